//! A match's save: its venue, and its state.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::bot::{Bot, Settings, StopLine};
use super::contacts::Contacts;
use super::modes::{Clock, Mode, Rules};
use super::scenery::Scenery;
use super::stored::{Bits, Stored};
use super::vehicle::load_model;
use super::world::{Body, Debris, GridSlot, Link, Pose, Presence, Wreck};
use crate::driver::PersonalitySpec;
use crate::error::Error;
use crate::files::document::{ensure, to_value};
use crate::files::{document, json};
use crate::game;
use crate::game::{Entry, Match, MatchSpec, OwnPath, Seating, Session, StartCondition};
use crate::modes::Contest;
use crate::vehicle::{Controls, Fingers};
use crate::venue::Site;
use crate::world::{MAX_SEATS, Trailer, Vehicle, World};

pub(super) const FORMAT: &str = "match_save";
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct Save<Venue> {
    format: String,
    version: u32,
    /// A set-up with no seats.
    venue: Venue,
    state: State,
}

#[derive(Serialize, Deserialize)]
struct State {
    #[serde(flatten)]
    clock: Clock,
    seed: Bits,
    rules: Rules,
    seats: Vec<Seat>,
    scenery: Scenery,
    #[serde(default)]
    contacts: Contacts,
    /// Until each of the venue's pads returns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pad_ticks: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lines: Vec<StopLine>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    links: Vec<Link>,
    mode: Mode,
    grid_m: f64,
    /// How the bots' road map was made.
    mapped_width_m: Option<f32>,

    is_pristine: bool,
}

#[derive(Serialize, Deserialize)]
struct Seat {
    name: String,
    /// The car, without any assists that its bot adds.
    model: Value,
    /// A bot's personality.
    driver: Option<Value>,
    controls: Controls,
    settings: Settings,
    body: Body,
    /// With its pose before the last tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    trailer: Option<(Body, Pose)>,
    bot: Option<Bot>,
    adviser: Option<Adviser>,
    path: Option<Path>,
    presence: Presence,
    start: GridSlot,
    condition: StartCondition,
    before: Pose,
    rescues: u32,
    revision: u32,
    wreck: Option<Wreck>,
    scraped_s: f32,
    #[serde(default)]
    is_carried: bool,
    /// By part.
    debris: [Option<Debris>; 11],
}

#[derive(Serialize, Deserialize)]
struct Adviser {
    bot: Bot,
    fingers: [f32; 3],
    keys: Controls,
}

#[derive(Serialize, Deserialize)]
struct Path {
    /// As JSON text, since it may be too long to count value by value.
    itinerary: String,
    width_m: f32,
}

impl Seat {
    fn store(index: usize, seat: &game::Seat, world: &World) -> Self {
        let vehicle = &world.vehicles[index];
        Self {
            name: seat.name.clone(),
            model: to_value(&seat.entry.own.spec),
            driver: seat.entry.personality.as_ref().map(to_value),
            controls: vehicle.controls,
            settings: Stored::store(&seat.settings),
            body: Body::store(&vehicle.body),
            trailer: vehicle
                .trailer
                .as_ref()
                .map(|it| (Body::store(&it.body), Stored::store(&it.body.rigid.before))),
            bot: seat.bot.as_ref().map(Bot::store),
            adviser: seat.adviser.as_ref().map(|it| Adviser {
                bot: Bot::store(&it.bot),
                fingers: it.fingers.0,
                keys: it.keys,
            }),
            path: seat.path.as_ref().map(|it| Path {
                itinerary: serde_json::to_string(&it.itinerary).unwrap_or_default(),
                width_m: it.road.car_width_m(),
            }),
            presence: Stored::store(&vehicle.presence),
            start: Stored::store(&vehicle.start),
            condition: StartCondition::clone(&seat.condition),
            before: Stored::store(&vehicle.body.rigid.before),
            rescues: seat.rescues,
            revision: seat.revision,
            wreck: Stored::store(&vehicle.wreck),
            scraped_s: vehicle.scraped_s,
            is_carried: vehicle.is_carried,
            debris: std::array::from_fn(|part| {
                world
                    .debris
                    .iter()
                    .find(|it| (it.seat, it.part) == (index, part))
                    .map(Debris::store)
            }),
        }
    }

    /// The next of `count`, in a world that has its scenery. That is given its debris.
    fn load(self, count: usize, world: &mut World) -> Result<(game::Seat, Vehicle), Error> {
        let personality = self
            .driver
            .map(PersonalitySpec::from_value)
            .transpose()
            .map_err(|error| error.within("driver"))?;
        let (entry, settings) =
            (Entry::new(load_model(self.model)?, personality.map(Arc::new))?, self.settings.load());
        let body = self.body.load(entry.fitted.clone(), self.before.load())?;
        for (part, debris) in
            self.debris.into_iter().enumerate().filter_map(|(part, it)| Some((part, it?)))
        {
            world.debris.push(debris.load(world.vehicles.len(), part)?);
        }
        let trailer = self
            .trailer
            .zip(entry.fitted.trailer.clone())
            .map(|((body, before), model)| body.load(model, before.load()));
        let trailer = trailer.transpose().map_err(|error| error.within("trailer"))?;
        let vehicle = Vehicle {
            trailer: trailer.map(|body| Box::new(Trailer { body, near_m: None })),
            controls: self.controls,
            presence: self.presence.load(),
            wreck: self.wreck.load(),
            scraped_s: self.scraped_s,
            is_carried: self.is_carried,
            ..Vehicle::new(body, self.start.load())
        };
        let mut blamed = vehicle
            .body
            .damage
            .blamed()
            .map(|it| it as usize)
            .into_iter()
            .chain(vehicle.wreck.and_then(|it| it.by));
        ensure(blamed.all(|by| by < count), "it blames a seat that is not there")?;
        self.condition.check()?;
        let path = self.path.map(|it| {
            OwnPath::new(json::typed(&json::object(&it.itinerary)?.into())?, it.width_m, world)
        });
        let seat = game::Seat {
            bot: self
                .bot
                .zip(entry.personality.clone())
                .map(|(bot, personality)| bot.load(personality, settings)),
            adviser: self.adviser.map(|Adviser { bot, fingers, keys }| {
                let new = game::Adviser::new().bot;
                Box::new(game::Adviser {
                    bot: bot.load(new.personality, new.settings),
                    fingers: Fingers(fingers),
                    keys,
                })
            }),
            path: path.transpose().map_err(|error| error.within("path"))?,
            rescues: self.rescues,
            revision: self.revision,
            ..game::Seat::new(self.name, entry, self.condition, settings)
        };
        Ok((seat, vehicle))
    }
}

impl State {
    fn store(Match { world, mode, session }: &Match) -> Self {
        let Session { contest, seating, .. } = session;
        Self {
            clock: Stored::store(&contest.clock),
            seed: Bits(contest.seed),
            rules: Rules::store(&contest.rules),
            seats: seating
                .seats
                .iter()
                .enumerate()
                .map(|(index, seat)| Seat::store(index, seat, world))
                .collect(),
            scenery: Scenery::store(&world.scenery),
            mode: Mode::store(mode, world),
            grid_m: seating.grid_m,
            links: Stored::store(&world.links),
            mapped_width_m: seating.road_map.as_ref().map(|it| it.car_width_m()),
            contacts: Contacts::store(world),
            pad_ticks: world.pad_ticks.clone(),
            lines: Stored::store(&seating.lines),
            is_pristine: session.is_pristine,
        }
    }

    fn load(self, site: Site) -> Result<Match, Error> {
        let rules = self.rules.load(&site);
        let (mut world, count) = (site.world(rules.contact), self.seats.len());
        ensure(count <= MAX_SEATS, &format!("seats holds over {MAX_SEATS}"))?;
        let mut contest = Contest {
            clock: self.clock.load(),
            ..Contest::new(Arc::new(site), rules, self.seed.0)
        };
        contest.events.tick = contest.clock.ticks;
        self.scenery
            .load(&mut world.scenery, &world.ground)
            .map_err(|error| error.within("scenery"))?;
        world.pad_ticks.iter_mut().zip(self.pad_ticks).for_each(|(live, stored)| *live = stored);
        ensure(self.lines.len() <= crate::world::Scenery::MAX_EACH, "lines holds too many")?;
        let mut seating =
            Seating { lines: self.lines.load(), ..Seating::new(self.grid_m, &contest, &world)? };
        for (index, seat) in self.seats.into_iter().enumerate() {
            let (seat, vehicle) = seat
                .load(count, &mut world)
                .map_err(|error| error.within(format_args!("seats[{index}]")))?;
            seating.seats.push(seat);
            world.vehicles.push(vehicle);
        }
        for link in self.links.load() {
            world.check_link(&link).map_err(|error| error.within("links"))?;
            world.links.push(link);
        }
        world.mark_trains();
        self.contacts.load(&mut world);
        let mode = self.mode.load(&contest.rules, &contest.site, &mut world);
        let mode = mode
            .and_then(|mode| mode.check(&world, &contest).map(|()| mode))
            .map_err(|error| error.within("mode"))?;
        let has_bot = seating.seats.iter().any(|it| it.bot.is_some() || it.adviser.is_some());
        match self.mapped_width_m {
            Some(width_m) => seating.map_road_for(width_m, &world, &contest.site)?,
            None if has_bot => seating.map_road(&world, &contest.site)?,
            None => {}
        }
        world.gather_footprints();
        Ok(Match {
            world,
            mode,
            session: Session { is_pristine: self.is_pristine, ..Session::new(contest, seating) },
        })
    }
}

impl Match {
    /// The venue, the cars, the bots and everything about them, as JSON to store or send. [`Match::new`] loads it.
    pub fn save(&self) -> String {
        serde_json::to_string(&self.saved()).unwrap_or_default()
    }

    pub(super) fn saved(&self) -> Save<&Value> {
        Save {
            format: FORMAT.into(),
            version: VERSION,
            venue: &self.site().source,
            state: State::store(self),
        }
    }
}

pub(super) fn read(fields: Map<String, Value>) -> Result<Match, Error> {
    let (version, mut save) = (document::version(&fields, FORMAT, VERSION)?, Value::Object(fields));
    if version == 1 {
        super::version_1::match_save(&mut save);
    }
    document::check_sizes(&save["state"], "state")?;
    let Save { venue, state, .. } = document::parse(save)?;
    let site = MatchSpec::from_fields(venue)
        .and_then(|spec| spec.site(None))
        .map_err(|error| error.within("venue"))?;
    state.load(site).map_err(|error| error.within("state"))
}
