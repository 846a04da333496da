//! Which way a bot takes through the streets, a junction at a time.

use serde::Serialize;

use super::junctions::{LEAD_M, SAME_M};
use super::{Exit, Streets, Way};
use crate::math::{Bounded, Random, Vec2};
use crate::road::{Path, Place};
use crate::world::Footprint;

/// A junction is behind a car once that is this far past its middle.
const PASSED_M: f64 = 4.0;
/// It takes a turn only if it could brake for that, at this rate, to this speed by this far before the junction.
const BRAKING_MPS2: f64 = 5.0;
const TURNING_MPS: f64 = 7.0;
const TURNING_M: f64 = 6.0;
/// In a pursuit it chooses this long before it would have to brake, by where each way leads in this distance.
const LATE_S: f64 = 1.2;
const LEADS_M: f64 = 30.0;
/// Slowing for a turn then counts as this much of that.
const TURN_COST_M: f64 = 10.0;
/// Going straight on is as likely as this many turns.
const STRAIGHT_ON: f32 = 2.0;
/// It turns round this near the end of a dead end, once it is this slow.
const END_M: f64 = 8.0;
const STOPPED_MPS: f64 = 1.0;
const MAX_CHOICES: usize = 12;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Route {
    pub way: usize,
    /// The junction at which it has chosen to go straight on.
    pub straight_on_m: Option<f64>,
    /// Whether it last went on with nothing to chase or flee.
    pub is_by_chance: bool,
}

/// How far on a distance lies, going forwards only round a closed path.
fn onwards_m(path: &Path, from_m: f64, to_m: f64) -> f64 {
    let ahead_m = path.ahead_m(from_m, to_m);
    if path.is_closed() && ahead_m < -PASSED_M { ahead_m + path.length_m() } else { ahead_m }
}

impl Way {
    /// Whether there is another junction to come after this distance.
    fn leads_on(&self, from_m: f64) -> bool {
        self.road.map.middle.is_closed()
            || self.exits.iter().any(|it| it.junction_m > from_m + SAME_M)
    }
}

impl Route {
    /// Takes another way if it is time to, and gives the car's place on that. `appeal` scores where a way leads; with none, it chooses by chance.
    pub fn go_on(
        &mut self,
        streets: &Streets,
        place: Place,
        car: &Footprint,
        appeal: Option<&dyn Fn(Vec2) -> f64>,
        random: &mut Random,
    ) -> Place {
        let (way, speed_mps) = (&streets.ways[self.way], car.velocity.length());
        let middle = &way.road.map.middle;
        self.is_by_chance = appeal.is_none();
        let next = match (way.onward, way.opposite) {
            (Some(it), _) => (place.distance_m > it.joined_m).then_some((it.way, it.distance_m)),
            (_, Some(opposite))
                if !middle.is_closed()
                    && place.distance_m > middle.length_m() - END_M
                    && speed_mps < STOPPED_MPS =>
            {
                Some((opposite, END_M))
            }
            _ => self
                .choose(streets, place.distance_m, speed_mps, appeal, random)
                .map(|it| (it.turn, middle.ahead_m(it.start_m, place.distance_m))),
        };
        next.map_or(place, |(way, distance_m)| {
            (self.way, self.straight_on_m) = (way, None);
            streets.ways[way].road.map.middle.track(car.in_world(), distance_m)
        })
    }

    fn choose(
        &mut self,
        streets: &Streets,
        here_m: f64,
        speed_mps: f64,
        appeal: Option<&dyn Fn(Vec2) -> f64>,
        random: &mut Random,
    ) -> Option<Exit> {
        let way = &streets.ways[self.way];
        let middle = &way.road.map.middle;
        let ahead_m = |it: &Exit| onwards_m(middle, here_m, it.junction_m);
        let first = way
            .exits
            .iter()
            .filter(|it| ahead_m(it) > -PASSED_M)
            .min_by(|a, b| ahead_m(a).total_cmp(&ahead_m(b)))?;
        let braking_m = TURNING_M
            + (speed_mps * speed_mps - TURNING_MPS * TURNING_MPS).at_least(0.0)
                / (2.0 * BRAKING_MPS2);
        let choosing_m =
            if appeal.is_some() { braking_m + LEADS_M + LATE_S * speed_mps } else { LEAD_M };
        let is_chosen = self
            .straight_on_m
            .is_some_and(|it| middle.ahead_m(it, first.junction_m).abs() < SAME_M);
        if is_chosen
            || ahead_m(first) > choosing_m.at_most(middle.ahead_m(first.start_m, first.junction_m))
        {
            return None;
        }
        self.straight_on_m = Some(first.junction_m);

        // Each choice, with where it leads and whether that is more than a dead end.
        let mut choices = arrayvec::ArrayVec::<_, MAX_CHOICES>::new();
        let goes_on = middle.is_closed() || middle.length_m() > first.junction_m + END_M + SAME_M;
        if goes_on {
            choices.push((
                None,
                middle.point(first.junction_m + LEADS_M, 0.0),
                way.leads_on(first.junction_m),
            ));
        }
        for exit in way.exits.iter().filter(|it| {
            (0.0..SAME_M).contains(&(ahead_m(it) - ahead_m(first)))
                && (!goes_on || ahead_m(it) > braking_m)
        }) {
            let onward = streets.ways[exit.turn].onward?;
            let next = &streets.ways[onward.way];
            _ = choices.try_push((
                Some(*exit),
                next.road.map.middle.point(onward.distance_m + 0.5 * LEADS_M, 0.0),
                next.leads_on(onward.distance_m),
            ));
        }
        if choices.iter().any(|it| it.2) && appeal.is_none() {
            choices.retain(|it| it.2);
        }
        match appeal {
            Some(appeal) => {
                choices
                    .iter()
                    .map(|it| (it.0, appeal(it.1) - it.0.map_or(0.0, |_| TURN_COST_M)))
                    .max_by(|a, b| a.1.total_cmp(&b.1))?
                    .0
            }
            None if choices.is_empty() => None,
            None => {
                let weights: [f32; MAX_CHOICES] = std::array::from_fn(|index| {
                    choices
                        .get(index)
                        .map_or(0.0, |it| if it.0.is_none() { STRAIGHT_ON } else { 1.0 })
                });
                choices[random.pick(&weights[..choices.len()])].0
            }
        }
    }
}
