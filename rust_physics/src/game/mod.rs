//! A match: a world, a mode and a session.

mod advice;
mod checkpoint;
mod commands;
mod condition;
mod describe;
mod drivers;
pub(crate) mod frames;
mod hosting;
mod observe;

pub(crate) mod recording;
mod records;
mod remote;
mod report;
mod seat;
mod seating;
mod session;
mod setup;
mod step;

use std::fmt;
use std::sync::Arc;

pub(crate) use advice::Adviser;
pub use checkpoint::Checkpoint;
pub(crate) use condition::StartCondition;

pub(crate) use remote::SceneMark;
pub use report::{Entrant, Results};
pub(crate) use seat::{Entry, OwnPath, Seat};
pub(crate) use seating::Seating;
pub(crate) use session::Session;
pub(crate) use setup::MatchSpec;

use crate::error::Error;
use crate::ground::Ray;
use crate::math::OutputHash;
use crate::modes::{Mode, Phase};
use crate::road::Road;
use crate::vehicle::damage::Part;
use crate::vehicle::specs::CarSpec;
use crate::venue::{ArenaSpec, Circuit, PitchSpec, Point, Site, Stage};
use crate::world::{Body, MAX_SEATS, MatchEvent, RayHit, TICK_HZ, Vehicle, World};

/// A whole world, stepped 120 times a second: a venue, up to 64 cars, their bots, and the rules.
///
/// ```
/// let mut race = gripline::Match::new(r#"{
///     "version": 1, "venue": "oval", "rules": {"laps": 1},
///     "seats": [{"car": "kart", "driver": "racer", "count": 2}]
/// }"#)?;
/// while race.phase() != gripline::Phase::Over {
///     race.advance(&[], 1.0 / 60.0)?;
/// }
/// assert!(race.results().cars.iter().all(|car| car.standing.laps == 1));
/// # Ok::<(), gripline::Error>(())
/// ```
#[derive(Clone)]
pub struct Match {
    pub(crate) world: World,
    pub(crate) mode: Mode,
    pub(crate) session: Session,
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match")
            .field("ticks", &self.ticks())
            .field("seats", &self.seat_count())
            .finish_non_exhaustive()
    }
}

impl Match {
    /// How many ticks make a second.
    pub const TICK_HZ: u32 = TICK_HZ;
    /// The most cars that it holds.
    pub const MAX_SEATS: usize = MAX_SEATS;

    pub(crate) fn site(&self) -> &Arc<Site> {
        &self.session.contest.site
    }

    /// The circuit, if the venue has one, in the match's own frame.
    pub fn circuit(&self) -> Option<&Circuit> {
        self.site().venue.circuit()
    }

    /// The road of a circuit or a stage, or the one that was found on a course.
    pub fn road(&self) -> Option<&Road> {
        self.site().road()
    }

    /// The stage, if the venue is one.
    pub fn stage(&self) -> Option<&Stage> {
        self.site().venue.stage()
    }

    /// The pitch, if the venue is one.
    pub fn pitch(&self) -> Option<&PitchSpec> {
        self.site().venue.pitch()
    }

    /// The arena, if the venue is one.
    pub fn arena(&self) -> Option<&ArenaSpec> {
        self.site().venue.arena()
    }

    /// The health of a part of a seat's car, from 1 (whole) to 0 (destroyed).
    pub fn health(&self, seat: usize, part: Part) -> Option<f32> {
        self.world.vehicles.get(seat).map(|it| it.body.damage.health(part))
    }

    /// The car in a seat, as it drives now.
    pub fn car(&self, seat: usize) -> Option<&CarSpec> {
        self.world.vehicles.get(seat).map(|it| &it.body.model.spec)
    }

    /// How many seats there are, empty ones included.
    pub fn seat_count(&self) -> usize {
        self.world.vehicles.len()
    }

    /// How many cars are not wrecked.
    pub fn cars_running(&self) -> usize {
        self.world.cars_running()
    }

    /// Ticks since the set-up or the last rematch.
    pub fn ticks(&self) -> u64 {
        self.session.contest.clock.ticks
    }

    /// The stage that it is at.
    pub fn phase(&self) -> Phase {
        self.session.contest.phase()
    }

    /// The first thing on the line from one point of the world to another, as it is drawn: the ground, a wall, or a body for
    /// which `meets` is true. A body that the line begins inside is passed over. It allocates nothing.
    ///
    /// # Errors
    /// If a point is not finite, or is over 1,000 km out, or the two are over 10 km apart.
    pub fn cast_ray(
        &self,
        from: [f32; 3],
        to: [f32; 3],
        meets: impl Fn(Body) -> bool,
    ) -> Result<Option<RayHit>, Error> {
        Ok(Ray::between(from, to)?
            .and_then(|ray| self.world.cast(&ray, self.session.frames.blend, meets)))
    }

    /// Takes the events that have not been read, oldest first. Each is given once.
    pub fn events(&mut self) -> impl Iterator<Item = MatchEvent> {
        std::iter::from_fn(|| self.session.contest.events.unread.pop_front())
    }

    /// A hash of the whole state after the last tick, bots included. It does not depend on frame times, on names,
    /// or on what has been read or recorded.
    pub fn hash(&self) -> OutputHash {
        let (mut hash, Session { contest, seating, .. }) = (OutputHash::default(), &self.session);
        hash.add_state(&(contest, seating, &self.mode, &self.world));
        self.world
            .vehicles
            .iter()
            .flat_map(Vehicle::bodies)
            .for_each(|it| it.car.hash_optional(&it.handover, &mut hash));
        hash
    }
}
