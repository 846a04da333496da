//! The laps that the cars' own are compared with.

use gripline::CarSpec;
use gripline::route::{Path, SpeedPlan};

use super::setup::Race;
use crate::plan;

/// A speed plan on the racing line for one car's width.
pub struct Ideal {
    pub line: Path,
    pub plan: SpeedPlan,
}

/// One for each different car. A car that tows or is wider than the road has none, and nor has any on a road that is no lap.
pub struct Ideals(Vec<(CarSpec, Option<Ideal>)>);

impl Ideals {
    pub fn new(race: &Race) -> Self {
        let surface = plan::main_surface(&race.road);
        let ideal = |car: &CarSpec| {
            let line = race
                .road
                .racing_line(car.body.size_m[0])
                .ok()
                .filter(|it| it.is_closed() && car.trailer.is_none())?;
            Some(Ideal { plan: plan::lap(car, surface, &line).ok()?, line })
        };
        let mut ideals = Vec::new();
        for car in (0..race.game.seat_count()).filter_map(|seat| race.game.car(seat)) {
            if ideals.iter().all(|(known, _)| known != car) {
                ideals.push((car.clone(), ideal(car)));
            }
        }
        Self(ideals)
    }

    pub fn of(&self, car: &CarSpec) -> Option<&Ideal> {
        self.0.iter().find(|(known, _)| known == car)?.1.as_ref()
    }

    /// The ideal of a field whose cars are all alike.
    pub fn shared(&self) -> Option<&Ideal> {
        match &self.0[..] {
            [(_, ideal)] => ideal.as_ref(),
            _ => None,
        }
    }
}
