//! A day of random controls on each kind of ground, and a thousand matches. Any fault stops it with a panic.

use std::thread;

use gripline::contract::{pose_output, record_kind};
use gripline::math::{Random, Vec2};
use gripline::{Controls, Error, Match, Phase, PhysicsSim, Rig, Shelf};
use serde_json::{Value, json};

use crate::Outcome;
use crate::memory::held_bytes;

const HOURS: u64 = 24;
const MATCHES: u64 = 1000;
/// A match that is still going after this long has no end.
const PATIENCE_S: f64 = 1800.0;
/// What a warm match may still take, as rapier's lists find their size.
const GROWTH_BYTES: isize = 256 << 10;

fn any(shelf: Shelf, random: &mut Random) -> &'static str {
    shelf.names().nth(random.bits() as usize % shelf.names().count()).unwrap_or_default()
}

/// Each vehicle of the catalogue has its turn.
fn in_turn(turn: u64) -> &'static str {
    Shelf::Cars.names().nth(turn as usize % Shelf::Cars.names().count()).unwrap_or_default()
}

/// A trailer comes with a car to tow it.
fn driven(name: &str) -> Value {
    match name {
        "caravan" => json!({ "version": 1, "base": "suv", "trailer": name }),
        "semi_trailer" => json!("semi"),
        _ => json!(name),
    }
}

fn controls(random: &mut Random) -> Controls {
    let mut pedal = |chance| if random.chance(chance) { random.between(0.0, 1.5) } else { 0.0 };
    Controls {
        throttle: pedal(0.8),
        brake: pedal(0.2),
        steer: pedal(0.5) - pedal(0.5),
        handbrake: pedal(0.1),
        clutch: pedal(0.05),
        boost: pedal(0.1),
        gear_lever: 0,
        buttons: if random.chance(0.03) { random.bits() as u32 & 15 } else { 0 },
    }
}

/// Each hour has another car and tick, and goes over every surface.
fn hosted() -> Result<(), Error> {
    for hour in 0..HOURS {
        let mut random = Random::new(hour);
        let mut rig = Rig::new(PhysicsSim::new(in_turn(hour))?);
        let rate_hz = [30, 60, 240][hour as usize % 3];
        rig.dt = 1.0 / rate_hz as f32;
        let before = held_bytes();
        for second in 0..3600 {
            rig.surface = (second / 60 % 17) as u8;
            let held = controls(&mut random);
            (0..rate_hz).try_for_each(|_| rig.step(&held))?;
            assert!(rig.outputs().iter().all(|it| it.is_finite()), "hour {hour}");
            // The rig has no bodywork to lie on.
            if rig.position.y < 0.0 {
                rig.place(0.0, 0.0)?;
            }
        }
        assert_eq!(held_bytes(), before, "hour {hour}");
    }
    println!("{HOURS} hours of random controls in a hosted car: no fault.");
    Ok(())
}

fn check(game: &mut Match, setup: &Value) -> Result<(), Error> {
    game.events().for_each(drop);
    for kind in
        [record_kind::POSES, record_kind::TRAILERS, record_kind::GAUGES, record_kind::WHEELS]
    {
        assert!(game.records(kind)?.iter().all(|it| it.is_finite()), "{setup}");
    }
    for pose in game.records(record_kind::POSES)?.chunks(pose_output::STRIDE) {
        let [x, y, z] = [0, 1, 2].map(|axis| f64::from(pose[pose_output::POSITION_X + axis]));
        let point = Vec2::new(x, -z);
        let in_arena = game.arena().map(|it| it.clearance_m(point) > 0.0);
        let on_pitch = game.pitch().map(|it| it.clearance_m(point) > 0.0);
        let centre = game.circuit().map(|it| it.centre()).or(game.stage().map(|it| it.centre()));
        let by_road = centre.map(|it| {
            let place = it.nearest(point);
            (it.point(place.distance_m, 0.0) - point).length()
                < if game.stage().is_some() { 300.0 } else { 40.0 }
        });
        let is_inside = in_arena.or(on_pitch).or(by_road).unwrap_or(true) && y.abs() < 1000.0;
        assert!(is_inside, "a car is at {x}, {y}, {z} in tick {} of {setup}", game.ticks());
    }
    Ok(())
}

fn own_body(ground: &str, venues: &[Shelf]) -> Result<(), Error> {
    for hour in 0..HOURS {
        let mut random = Random::new(hour);
        let venue = any(venues[hour as usize % venues.len()], &mut random);
        let car = driven(in_turn(hour));
        let tows = car.is_object() || car == "semi";
        // Nothing is towed on a pitch.
        let venue = if tows && Shelf::Pitches.find(venue).is_ok() { "oval" } else { venue };
        let seats = json!([{ "car": car }]);
        // A stage has no walls: it is the rules that bring a car back.
        let rules = if Shelf::Rallies.find(venue).is_ok() { json!({}) } else { json!("none") };
        let setup = json!({ "version": 1, "venue": venue, "rules": rules, "seats": seats });
        let (mut game, mut warm) = (Match::new(&setup.to_string())?, 0);
        for second in 0..3600 {
            game.advance(&[controls(&mut random)], 1.0)?;
            check(&mut game, &setup)?;
            if game.phase() == Phase::Over {
                game.command(r#"{"command": "rematch"}"#)?;
            }
            warm = if second == 600 { held_bytes() } else { warm };
        }
        assert!(held_bytes() - warm < GROWTH_BYTES, "{} bytes more: {setup}", held_bytes() - warm);
    }
    println!("{HOURS} hours of random controls on {ground}: no fault.");
    Ok(())
}

/// Two of each vehicle meet for a minute on each kind of ground, under each kind of contact.
fn every_pairing() -> Result<(), Error> {
    let first = |shelf: Shelf| json!(shelf.names().next());
    let grounds = [
        json!("test_loop"),
        json!("ridgeway"),
        json!("bowl"),
        json!("rampyard"),
        first(Shelf::Pitches),
        first(Shelf::Rallies),
        first(Shelf::Courses),
    ];
    let (mut random, mut played) = (Random::new(0), 0);
    for (name, venue) in Shelf::Cars.names().flat_map(|it| grounds.iter().map(move |at| (it, at))) {
        for contact in ["solid", "flat", "none"] {
            let car = driven(name);
            // These two are refused: the ridgeway has a bridge, and nothing is towed on a pitch.
            if (contact, venue.as_str()) == ("flat", Some("ridgeway"))
                || (*venue == first(Shelf::Pitches) && (car.is_object() || car == "semi"))
            {
                continue;
            }
            let setup = json!({ "version": 1, "venue": venue, "rules": { "contact": contact }, "seats": [{ "car": car, "count": 2 }] });
            let mut game = Match::new(&setup.to_string()).inspect_err(|_| eprintln!("{setup}"))?;
            for _ in 0..60 {
                game.advance(&[controls(&mut random), controls(&mut random)], 1.0)?;
                check(&mut game, &setup)?;
            }
            played += 1;
        }
    }
    println!("{played} pairings of vehicle, ground and contact: no fault.");
    Ok(())
}

fn matches() -> Result<(), Error> {
    let before = held_bytes();
    for seed in 0..MATCHES {
        let mut random = Random::new(seed);
        let (venue, rules, count) = match seed % 5 {
            0 => (json!(any(Shelf::Circuits, &mut random)), json!({ "laps": 1 }), 3),
            1 => {
                (json!(any(Shelf::Arenas, &mut random)), json!({ "mode": "derby", "damage": 3 }), 3)
            }
            2 => (
                json!(any(Shelf::Pitches, &mut random)),
                json!({ "mode": "football", "time_limit_s": 30 }),
                2,
            ),
            3 => (
                json!({ "stage": { "seed": seed, "theme": any(Shelf::Themes, &mut random), "length_m": 1000 } }),
                json!({}),
                1,
            ),
            _ => (json!(any(Shelf::Courses, &mut random)), json!({}), 1),
        };
        let mut seat =
            json!({ "driver": "bot", "skill": random.between(0.0, 1.0), "count": count });
        if seed % 5 < 2 {
            seat["car"] = driven(in_turn(seed / 5));
        }
        let setup =
            json!({ "version": 1, "seed": seed, "venue": venue, "rules": rules, "seats": [seat] });
        let mut game = Match::new(&setup.to_string())?;
        while game.phase() != Phase::Over {
            game.advance(&[], 2.0)?;
            check(&mut game, &setup)?;
            assert!(
                (game.ticks() as f64) < PATIENCE_S * f64::from(Match::TICK_HZ),
                "no end: {setup}"
            );
        }
    }
    assert!(held_bytes() - before < GROWTH_BYTES, "{} bytes are left", held_bytes() - before);
    println!("{MATCHES} matches over all modes: each ended, with no fault.");
    Ok(())
}

pub fn run() -> Outcome {
    let jobs: [fn() -> Result<(), Error>; 5] = [
        hosted,
        every_pairing,
        || {
            own_body(
                "circuits, arenas, pitches and stages",
                &[Shelf::Circuits, Shelf::Arenas, Shelf::Pitches, Shelf::Rallies],
            )
        },
        || own_body("courses", &[Shelf::Courses]),
        matches,
    ];
    let outcomes = jobs.map(thread::spawn).map(thread::JoinHandle::join);
    outcomes.into_iter().try_for_each(|it| Ok(it.map_err(|_| "the soak found a fault")??))
}
