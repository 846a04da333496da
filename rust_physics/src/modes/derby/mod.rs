//! A derby's scores, and when it ends.

use std::cmp::Reverse;

use serde::Serialize;

use super::contest::STALL_US;
use super::{Contest, GameMode, ModeKind, Phase, Rules, Standing, check_order, set_for_seat};
use crate::driver::{Battlefield, Bot, Rival, Senses};
use crate::error::Error;
use crate::files::document::ensure;
use crate::vehicle::damage::Part;
use crate::venue::Venue;
use crate::world::{Credit, TICK_HZ, Vehicle, World};

const POINTS_FOR_A_PART: f32 = 100.0;
const POINTS_FOR_A_WRECK: u32 = 250;
const POINTS_FOR_WINNING: u32 = 500;

/// A derby is getting somewhere each time that its running cars have together lost this many whole parts' worth.
const HEADWAY: f32 = 0.1;

/// With no time limit, it is decided on score after this long. On ice, cars could take hours to wreck each other.
const LONGEST_US: u64 = 1_200_000_000;

/// A car that goes faster than this cannot be recovered out of harm's way.
pub(super) const RECOVERING_MPS: f64 = 1.0;

/// One car's derby.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Tally {
    /// In whole parts' worth.
    pub dealt: f32,
    pub wrecks: u32,
    pub has_won: bool,
}

impl Tally {
    pub fn score(&self) -> u32 {
        ((POINTS_FOR_A_PART * self.dealt) as u32)
            .saturating_add(POINTS_FOR_A_WRECK.saturating_mul(self.wrecks))
            .saturating_add(POINTS_FOR_WINNING * u32::from(self.has_won))
    }
}

/// When a derby last got somewhere, and the health of all its running cars then.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Headway {
    pub health: f32,
    pub time_us: u64,
}

impl Headway {
    fn has_stalled(&mut self, world: &World, time_us: u64) -> bool {
        let cars = world.vehicles.iter().filter(|it| it.is_in_play() && it.wreck.is_none());
        let health =
            cars.flat_map(|it| Part::ALL.iter().map(|&part| it.body.damage.health(part))).sum();
        // A derby's first look finds no health noted, and so does one that was saved before it was noted.
        if self.health == 0.0 || health <= self.health - HEADWAY {
            *self = Self { health, time_us };
        } else if health > self.health {
            self.health = health;
        }
        time_us.saturating_sub(self.time_us) >= STALL_US
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Derby {
    /// By seat.
    pub tallies: Vec<Tally>,
    pub order: Vec<usize>,
    pub headway: Headway,
    /// With no rules, cars are put in order, but earn nothing and never win.
    #[serde(skip)]
    pub is_scored: bool,
    /// The cars in play, as bots size them up.
    #[serde(skip)]
    pub rivals: Vec<Rival>,
}

impl Derby {
    pub fn new(rules: &Rules) -> Self {
        Self { is_scored: rules.mode == ModeKind::Derby, ..Self::default() }
    }
}

impl GameMode for Derby {
    fn reset(&mut self) {
        self.order.clear();
        self.headway = Headway::default();
    }

    fn enter(&mut self, seat: usize, _: &World, _: &Contest) {
        set_for_seat(&mut self.tallies, seat, Tally::default());
        self.withdraw(seat);
        self.order.push(seat);
    }

    fn withdraw(&mut self, seat: usize) {
        self.order.retain(|&it| it != seat);
    }

    fn brief_bots(&mut self, world: &World) {
        self.rivals.clear();
        self.rivals.extend(world.vehicle_footprints().iter().map(|car| {
            let body = &world.vehicles[car.key].body;
            Rival::new(car, &body.model, &body.damage)
        }));
    }

    fn direct(&self, bot: &mut Bot, senses: Senses, world: &World, venue: &Venue) {
        let own = world.footprints.partition_point(|it| it.key < senses.body.key);
        bot.fight(senses, Battlefield { arena: venue.arena(), world }, &self.rivals, own);
    }

    fn credit(&mut self, credit: Credit) {
        match credit {
            _ if !self.is_scored => {}
            Credit::Damage { by, worth } => self.tallies[by].dealt += worth,
            Credit::Wreck { by } => self.tallies[by].wrecks += 1,
        }
    }

    /// Those that run come first, by score, and then the wrecks, the latest first. Level scores go to the healthier engine.
    fn after_step(&mut self, phase: Phase, world: &mut World, contest: &mut Contest) {
        if phase != Phase::Running {
            return;
        }
        self.order.sort_unstable_by_key(|&seat| {
            let Vehicle { body, wreck, .. } = &world.vehicles[seat];
            let engine = body.damage.health(Part::Engine).to_bits();
            (
                Reverse((
                    wreck.map_or(u64::MAX, |it| it.time_us),
                    self.tallies[seat].score(),
                    engine,
                )),
                seat,
            )
        });
        let is_out_of_time =
            contest.clock.time_us() >= contest.clock.deadline_us.unwrap_or(LONGEST_US);
        if self.is_scored && (world.cars_running() <= 1 || is_out_of_time) {
            let winner = self.order.first().copied();
            winner.into_iter().for_each(|seat| self.tallies[seat].has_won = true);
            contest.end(winner);
        } else if self.is_scored
            && contest.clock.deadline_us.is_none()
            && contest.clock.played_ticks % u64::from(TICK_HZ) == 1
            && self.headway.has_stalled(world, contest.clock.time_us())
        {
            contest.end(None);
        }
    }

    fn may_recover(&self, speed_mps: f64) -> bool {
        !self.is_scored || speed_mps <= RECOVERING_MPS
    }

    fn order(&self) -> &[usize] {
        &self.order
    }

    fn report(&self, seat: usize, _: &Contest, standing: &mut Standing) {
        let tally = &self.tallies[seat];
        (standing.score, standing.damage_dealt, standing.wrecks) =
            (tally.score(), tally.dealt, tally.wrecks);
    }

    fn winner(&self, _: &Contest) -> Option<usize> {
        self.tallies.iter().position(|it| it.has_won)
    }

    fn check(&self, world: &World, _: &Contest) -> Result<(), Error> {
        ensure(self.tallies.len() == world.vehicles.len(), "tallies does not match the seats")?;
        check_order(&self.order, world.vehicles.len())
    }
}
