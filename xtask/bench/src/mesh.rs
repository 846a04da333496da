//! A race on a hilly mesh, beside rapier3d's vehicles on the same triangles.

use gripline::math::Vec2;
use gripline::route::Path;
use gripline::{CarSpec, Circuit, CircuitSpec, Error, Match, StripKind};
use rapier3d::prelude::*;
use serde_json::json;

use crate::Outcome;
use crate::bodies::Bodies;
use crate::fleet::{FRAME_HZ, Fleet};
use crate::peer::Peer;
use crate::race::{FIELD, second};
use crate::replay::timed;
use crate::report::{self, Series};

const ROUNDS: usize = 151;
/// A triangle spans this many of a circuit's metres.
const STEP: usize = 2;
/// rapier's cars steer for the middle of the road, this far ahead.
const PURSUIT_M: f64 = 10.0;

/// `ridgeway` as an artist would model it.
pub struct Track {
    centre: Path,
    /// Each three are a triangle.
    vertices: Vec<[f32; 3]>,
    surfaces: Vec<u8>,
}

impl Track {
    pub fn new() -> Result<Self, Error> {
        let circuit = Circuit::new(&CircuitSpec::new("ridgeway")?)?;
        let (mut vertices, mut surfaces) = (Vec::new(), Vec::new());
        let is_solid = |kind| {
            matches!(kind, StripKind::Road | StripKind::RunOff | StripKind::Wall | StripKind::Land)
        };
        for strip in circuit.geometry().iter().filter(|it| is_solid(it.kind)) {
            let rung = |index: usize| {
                let [left_m, right_m] = strip.heights_m[index];
                [
                    strip.left[index].to_world(left_m + strip.wall_height_m),
                    strip.right[index].to_world(right_m),
                ]
                .map(|it| it.to_array())
            };
            let (last, step) =
                (strip.left.len() - 1, if strip.kind == StripKind::Land { 1 } else { STEP });
            for index in (0..last).step_by(step) {
                let ([a, b], [c, d]) = (rung(index), rung(last.min(index + step)));
                vertices.extend([a, b, c, b, d, c]);
                surfaces.extend([strip.surface; 2]);
            }
        }
        Ok(Self { centre: circuit.centre().clone(), vertices, surfaces })
    }

    fn position(&self, at_m: f64) -> [f32; 3] {
        self.centre.point(at_m, 0.0).to_world(self.centre.height_m(at_m) as f32).to_array()
    }

    /// With eight gates and no path.
    pub fn race(&self, car: &CarSpec, cars: usize, laps: u32) -> Result<Match, Error> {
        let gate = |eighth: u8| {
            let at_m = self.centre.length_m() * f64::from(eighth) / 8.0;
            json!({ "position": self.position(at_m), "forward": self.centre.direction(at_m).to_world(0.0).to_array() })
        };
        let setup = json!({
            "version": 1,
            "venue": { "course": { "closed": true, "start": gate(0), "checkpoints": Vec::from_iter((1..8).map(gate)) } },
            "rules": { "mode": "race", "laps": laps, "countdown_s": 0 },
            "seats": [{ "car": car, "driver": "racer", "count": cars }],
        });
        Match::on_mesh(&setup.to_string(), self.vertices.as_flattened(), &[], &self.surfaces)
    }

    fn peer(&self, spec: &CarSpec, places_m: &[f64]) -> Result<Peer, Error> {
        let triangles = Vec::from_iter(
            (0..self.surfaces.len() as u32).map(|it| [3 * it, 3 * it + 1, 3 * it + 2]),
        );
        let place = |index: usize| {
            let heading_rad = self.centre.direction(places_m[index]).heading_rad() as f32;
            Pose::new(
                Vector::from(self.position(places_m[index])) + Vector::Y * 0.3,
                Vector::Y * heading_rad,
            )
        };
        Peer::new(spec, 0.0, |car| {
            Bodies::new((&self.vertices, &triangles), FRAME_HZ, car, (0..FIELD).map(place))
        })
    }
}

pub fn run(car: &CarSpec) -> Outcome {
    let track = Track::new()?;
    let (centre, (found_us, game)) = (&track.centre, timed(|| track.race(car, FIELD, 99)));
    let starts_m =
        Vec::from_iter((0..FIELD).map(|it| centre.length_m() * it as f64 / FIELD as f64));
    let (mut peer, mut places_m) = (track.peer(car, &starts_m)?, starts_m.clone());
    let mut games = [game?, crate::race::race(car, &json!("ridgeway"), FIELD)?];
    let (mut ours, mut theirs) = (<[Series; 2]>::default(), Series::default());

    for _ in 0..ROUNDS {
        for (game, series) in games.iter_mut().zip(&mut ours) {
            series.push(second(game)? * f64::from(Match::TICK_HZ));
        }
        let tick = |_| {
            peer.steer(|index, body| {
                let on_map = |it: Vector| Vec2::new(it.x.into(), (-it.z).into());
                let (point, nose) =
                    (on_map(body.translation()), on_map(*body.rotation() * Vector::NEG_Z));
                let place = centre.follow(point, places_m[index]);
                places_m[index] += centre.ahead_m(places_m[index], place.distance_m);
                0.6 * nose
                    .cross((centre.point(place.distance_m + PURSUIT_M, 0.0) - point).normalised())
                    as f32
            });
            peer.run(1)
        };
        theirs.push((0..FRAME_HZ).map(tick).sum());
    }

    let driven_m = places_m.iter().zip(starts_m).map(|(now_m, start_m)| now_m - start_m);
    assert!(driven_m.fold(f64::MAX, f64::min) > 1000.0, "one of rapier's cars has left the road");
    assert!(
        games.iter().all(|game| (0..FIELD).all(|seat| game.standing(seat).distance_m > 1000.0)),
        "a car is not racing"
    );

    let [on_mesh, on_circuit] = ours.map(|it| it.mean());
    report::row(
        "24 bots on a hilly mesh, for a second",
        &on_mesh,
        "24 rapier3d vehicles at 60 Hz",
        &theirs.mean(),
    );
    report::row("The same road as a circuit", &on_circuit, "As a mesh", &on_mesh);
    println!(
        "A race on that mesh of {} triangles is set up, with its road found, in {:.2} s.",
        track.surfaces.len(),
        found_us / 1e6
    );
    Ok(())
}
