//! Roads in three dimensions: circuits with heights, and roads that are found on meshes.

mod bots;
mod circuits;
mod files;
mod finding;
mod kits;
mod materials;
mod online;

use std::f64::consts::TAU;

use gripline::contract::{event_kind, pose_output, record_kind};
use gripline::route::{Performance, SpeedPlan};
use gripline::{Circuit, CircuitSpec, Controls, Match, Standing, StripKind};
use serde_json::{Value, json};

use crate::driving::*;
use crate::game::{Play, of_kind, set_up};

fn circuit(spec: &Value) -> Circuit {
    Circuit::new(&CircuitSpec::new(&spec.as_str().map_or(spec.to_string(), str::to_owned)).unwrap())
        .unwrap()
}

/// A circle that turns left, and is banked into the turn.
fn bowl(radius_m: f64, banking_deg: f64) -> Value {
    let mut ring = crate::game::ring(radius_m, 12.0);
    ring["banking_rad"] = json!(vec![-banking_deg.to_radians(); 72]);
    ring
}

fn race_on(venue: Value, laps: u32, seats: Value) -> Match {
    let rules = json!({ "mode": "race", "laps": laps, "countdown_s": 0, "finish_within_s": 3600 });
    set_up(json!({ "venue": venue, "rules": rules, "seats": seats }))
}

fn racers(count: usize) -> Value {
    json!([{ "car": "coupe", "driver": "racer", "count": count }])
}

#[track_caller]
fn finish_unaided(mut game: Match) -> Vec<Standing> {
    let standings = game.finish();
    assert!(standings.iter().all(|it| it.finish_s.is_some() && it.rescues == 0), "{standings:#?}");
    standings
}

/// The better of two laps by a lone racer.
#[track_caller]
fn lap_s(venue: Value) -> f64 {
    finish_unaided(race_on(venue, 2, racers(1)))[0].best_lap_s.unwrap()
}

fn planned_s(circuit: &Circuit) -> f64 {
    let car = spec("coupe", &[]);
    SpeedPlan::new(
        &circuit.racing_line(car.body.size_m[0]).unwrap(),
        &Performance::measure(&car, 0).unwrap(),
    )
    .time_s
}

fn height_m(game: &mut Match, seat: usize) -> f64 {
    game.record(record_kind::POSES, seat)[pose_output::POSITION_Y].into()
}

/// A circuit as an artist might model it, with eight gates. `material` names each part that is to be there.
fn modelled(circuit: &Circuit, material: impl Fn(StripKind) -> Option<&'static str>) -> Value {
    modelled_in_segments(circuit, 3, material)
}

fn modelled_in_segments(
    circuit: &Circuit,
    segment_m: usize,
    material: impl Fn(StripKind) -> Option<&'static str>,
) -> Value {
    let (mut vertices, mut numbers, mut names) = (Vec::new(), Vec::new(), Vec::new());
    for (strip, name) in circuit.geometry().iter().filter_map(|it| Some((it, material(it.kind)?))) {
        names.extend((!names.contains(&name)).then_some(name));
        let rung = |index: usize| {
            let [left_m, right_m] = strip.heights_m.get(index).copied().unwrap_or_default();
            [
                strip.left[index].to_world(left_m + strip.wall_height_m),
                strip.right[index].to_world(right_m),
            ]
            .map(|it| it.to_array())
        };
        let last = strip.left.len() - 1;
        let step =
            if matches!(strip.kind, StripKind::Road | StripKind::RunOff) { segment_m } else { 1 };
        for ([a, b], [c, d]) in
            (0..last).step_by(step).map(|index| (rung(index), rung(last.min(index + step))))
        {
            vertices.extend([a, b, c, b, d, c]);
            numbers.extend([names.iter().position(|it| *it == name); 2]);
        }
    }
    let gate = |eighth: u8| {
        let (centre, at_m) =
            (circuit.centre(), circuit.centre().length_m() * f64::from(eighth) / 8.0);
        json!({ "position": centre.point(at_m, 0.0).to_world(centre.height_m(at_m) as f32).to_array(), "forward": centre.direction(at_m).to_world(0.0).to_array() })
    };
    let checkpoints = Vec::from_iter((1..8).map(gate));
    let course = json!({ "closed": true, "vertices": vertices, "triangle_surfaces": numbers, "surfaces": names, "materials": {}, "start": gate(0), "checkpoints": checkpoints });
    json!({ "course": serde_json::from_str::<Value>(&gripline::CourseSpec::new(&course.to_string()).unwrap().to_json()).unwrap() })
}

fn with_grass(kind: StripKind) -> Option<&'static str> {
    match kind {
        StripKind::Road => Some("Asphalt"),
        StripKind::RunOff | StripKind::Land => Some("M_Grass"),
        StripKind::Wall | StripKind::Bridge => Some("Barrier"),
        _ => None,
    }
}

fn ridgeway_mesh() -> Value {
    modelled(&circuit(&json!("ridgeway")), |kind| {
        with_grass(kind).filter(|_| kind != StripKind::Land)
    })
}

fn described(game: &Match) -> Value {
    serde_json::from_str(&game.describe()).unwrap()
}
