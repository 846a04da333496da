//! Bots. They read the car and the road, and produce [`Controls`](crate::Controls) and nothing else.

mod assisted;
pub(crate) mod bot;
mod crossing;
pub(crate) mod derby;
pub(crate) mod drift;
pub(crate) mod football;
mod give_way;
pub(crate) mod habits;
mod hosted;
mod itinerary;
pub(crate) mod learning;
pub(crate) mod lookahead;
mod lorries;
pub(crate) mod manners;
mod neighbours;
pub(crate) mod passing;
mod personality;
pub(crate) mod pilot;
pub(crate) mod pursuit;
pub(crate) mod recovery;
mod restart;
pub(crate) mod road_map;
pub(crate) mod settings;
pub(crate) mod sightseeing;

pub(crate) mod streets;
mod sweep;
pub(crate) mod traffic;
mod view;

pub(crate) use bot::{Bot, Roads};
pub(crate) use derby::{Battlefield, Rival};
pub(crate) use football::{Footballer, MAX_PLAYERS, Play, TeamSheet};
pub use hosted::Driver;
pub(crate) use itinerary::Itinerary;
pub(crate) use manners::StopLine;
pub use personality::PersonalitySpec;
pub(crate) use restart::clear_spot;
pub(crate) use road_map::{KnownRoad, RoadMap};
pub(crate) use settings::{Settings, Tuning};
pub(crate) use streets::Streets;

pub(crate) use view::Senses;
