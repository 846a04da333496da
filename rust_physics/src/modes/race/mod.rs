//! Laps of a closed road, or once along an open one.

use serde::Serialize;

use super::{Contest, GameMode, Phase, Respawn, Timing};
use crate::error::Error;
use crate::world::{MatchEvent, Placement, World};

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Race {
    pub timing: Timing,
}

impl GameMode for Race {
    fn enter(&mut self, seat: usize, world: &World, contest: &Contest) {
        self.timing.enter(seat, world, contest);
    }

    fn after_step(&mut self, phase: Phase, world: &mut World, contest: &mut Contest) {
        self.timing.follow_road(phase, world, contest);
    }

    /// At the nearest clear spot that gains it no distance.
    fn respawn(
        &mut self,
        seat: usize,
        on_path: Option<Placement>,
        why: Respawn,
        world: &mut World,
        contest: &mut Contest,
    ) {
        let point = match on_path {
            Some(placement) => {
                world.put_down(seat, placement);
                self.timing.relocate(seat, None, world, &contest.site);
                placement.point
            }
            None => self.timing.put_back(
                seat,
                self.timing.runners[seat].progress.total_m,
                world,
                &contest.site,
            ),
        };
        contest.events.push(MatchEvent::of_car(why.event_kind(), seat, point));
    }

    fn timing(&self) -> Option<&Timing> {
        Some(&self.timing)
    }

    fn timing_mut(&mut self) -> Option<&mut Timing> {
        Some(&mut self.timing)
    }

    fn check(&self, world: &World, contest: &Contest) -> Result<(), Error> {
        self.timing.check(world.vehicles.len(), contest.site.timing_lines())
    }
}
