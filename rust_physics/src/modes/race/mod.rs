//! Laps of a closed road.

use serde::Serialize;

use super::{Contest, GameMode, Phase, Timing};
use crate::driver::clear_spot;
use crate::error::Error;
use crate::math::Bounded;
use crate::road::Place;
use crate::world::{MatchEvent, Placement, World};

/// A car that is put back keeps this far from the road's edge.
const EDGE_M: f64 = 0.5;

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
        kind: usize,
        world: &mut World,
        contest: &mut Contest,
    ) {
        let Some(circuit) = contest.site.venue.circuit() else { return };
        let (placement, total_m) = on_path.map(|it| (it, None)).unwrap_or_else(|| {
            let (centre, from_m) = (circuit.centre(), self.timing.runners[seat].progress.total_m);
            let car = world.vehicles[seat].body.footprint(seat);
            let [left_m, right_m] = circuit.widths_m()[centre.between(from_m).indices[0]];
            let aside_m =
                (f64::from(left_m.at_most(right_m)) - car.outline.half_m[0] - EDGE_M).at_least(0.0);
            let Place { distance_m, offset_m } =
                clear_spot(centre, from_m, aside_m, &car, &world.footprints);
            (
                Placement::at_rest(
                    centre.point(distance_m, offset_m),
                    centre.direction(distance_m),
                ),
                Some(distance_m),
            )
        });
        world.put_down(seat, placement);
        self.timing.relocate(seat, placement.point, total_m, &contest.site);
        contest.events.push(MatchEvent::of_car(kind, seat, placement.point));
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
