//! Ghosts, their verification, and input relay.

use gripline::contract::{ghost_output, pose_output};
use gripline::math::Vec3;
use gripline::{Ghost, GhostRecorder, Rejection, Verifier};

use super::*;
use crate::game::on_map;

fn solo(laps: u32, seat: Value) -> Match {
    let rules = json!({ "laps": laps, "countdown_s": 1 });
    let mut game = set_up(
        json!({ "venue": { "circuit": ring(40.0, 14.0) }, "rules": rules, "conditions": { "air_c": 9 }, "seats": [seat] }),
    );
    game.order(json!({ "command": "record" }));
    game
}

/// A bot's two laps, in a worn car.
pub fn lap() -> Match {
    let mut game = solo(
        2,
        json!({ "car": "kart", "driver": "racer", "tyre_wear": [0.1, 0.2, 0.3], "tyre_c": 50, "health": { "engine": 0.8 } }),
    );
    game.finish();
    game
}

/// Keeps to the ring with keys, looking fifteen times a second.
fn keys(game: &mut Match, before: Controls) -> Controls {
    if !game.ticks().is_multiple_of(8) {
        return before;
    }
    let (point, velocity) = (game.point(0), game.velocity(0));
    let out_m = (point + velocity * 0.6).length() - 40.0;
    Controls {
        throttle: f32::from(velocity.length() < 13.0),
        steer: f32::from(out_m < -2.0) - f32::from(out_m > 0.5),
        ..COAST
    }
}

fn refusal(ghost: &Ghost, spoil: impl FnOnce(&mut Value)) -> Rejection {
    let mut file: Value = serde_json::from_str(&ghost.to_json()).unwrap();
    spoil(&mut file);
    Verifier::default().verify(&Ghost::new(&file.to_string()).unwrap()).unwrap_err()
}

#[test]
fn a_ghost_verifies_and_a_changed_time_input_road_car_or_start_is_refused() {
    let game = lap();
    let ghost = Ghost::new(&game.ghost().unwrap().to_json()).unwrap();
    assert_eq!(
        (Some(ghost.time_s()), Verifier::default().verify(&ghost)),
        (game.standing(0).finish_s, Ok(game.identity().unwrap()))
    );
    for (pointer, reason) in [
        ("/time_s", "it claims"),
        ("/steps", "steps"),
        ("/trace/40/1", "trace[40]"),
        ("/setup/venue/circuit/points/30/0", "venue"),
        ("/setup/conditions/air_c", "venue"),
        ("/setup/seats/0/car/body/mass_kg", "by step 120"),
        ("/setup/seats/0/car/assists/steering_ramp_s", "by step 120"),
        ("/setup/seats/0/tyre_c/0", "by step 120"),
        ("/setup/rules/laps", "by step 120"),
    ] {
        let refusal = refusal(&ghost, |file| {
            let number = file.pointer_mut(pointer).unwrap();
            *number = json!(number.as_f64().unwrap() + 1.0);
        });
        assert!(
            matches!(&refusal, Rejection::Refuted(why) if why.contains(reason)),
            "{pointer}: {refusal}"
        );
    }
    for place in [1, 301, 2001] {
        let swap = |text: &str| {
            format!(
                "{}{}{}",
                &text[..place],
                if &text[place..=place] == "A" { "g" } else { "A" },
                &text[place + 1..]
            )
        };
        assert!(matches!(
            refusal(&ghost, |file| file["inputs"] = swap(file["inputs"].as_str().unwrap()).into()),
            Rejection::Refuted(_)
        ));
    }
}

#[test]
fn another_revision_opens_and_draws_but_cannot_be_judged() {
    let (mut file, stored): (Value, _) = (
        serde_json::from_str(&fixture("ghost-v1.json")).unwrap(),
        Ghost::new(&fixture("ghost-v1.json")).unwrap(),
    );
    assert_eq!(serde_json::from_str::<Value>(&stored.to_json()).unwrap()["trace"], file["trace"]);
    let is_current = file["revision"] == lap().physics_revision();
    assert_eq!(Verifier::default().verify(&stored).is_ok(), is_current);

    file["revision"] = json!(0);
    let old = Ghost::new(&file.to_string()).unwrap();
    // It is under way, on its ring of 40 m, within 7 m of the middle.
    assert!(
        (33.0..47.0).contains(&on_map(&old.at(9.0)).length())
            && old.at(9.0)[ghost_output::SPEED_MPS] > 10.0
    );
    assert!(
        matches!(Verifier::default().verify(&old), Err(Rejection::CannotJudge(why)) if why.contains("revision 0"))
    );
}

#[test]
fn a_venue_given_by_its_hash_needs_a_verifier_that_knows_it() {
    let (game, verifier) = (lap(), Verifier::default());
    let ghost = Ghost::new(&game.ghost().unwrap().without_venue().to_json()).unwrap();
    assert!(matches!(verifier.verify(&ghost), Err(Rejection::CannotJudge(_))));
    verifier.add_venue(&game);
    assert_eq!(verifier.verify(&ghost), Ok(game.identity().unwrap()));

    let identity = |laps, car| solo(laps, json!({ "car": car })).identity().unwrap();
    let usual = identity(2, json!("kart"));
    assert_eq!(identity(2, json!({ "base": "kart", "assists": "arcade" })), usual);
    assert!(
        identity(3, json!("kart")).venue != usual.venue
            && identity(2, json!({ "base": "kart", "engine": "i4" })).car != usual.car
    );
}

#[test]
fn a_ghost_is_drawn_where_its_car_was_and_its_gap_is_smooth_across_the_line() {
    let ghost = lap().ghost().unwrap();
    let mut replay = ghost.replay().unwrap();
    while replay.advance(&[], 0.013).unwrap() > 0 && replay.phase() != Phase::Over {
        let drawn = ghost.beside(&replay, 0).unwrap();
        assert!((on_map(&drawn) - replay.point(0)).length() < 0.01, "at tick {}", replay.ticks());
        assert!(replay.ticks() < 240 || drawn[ghost_output::GAP_S].abs() < 0.005);
    }

    let slower = || solo(2, json!({ "car": "kart", "driver": "racer", "pace": 0.8 }));
    let (mut game, mut alone, mut gap_s) = (slower(), slower(), 0.0);
    while game.phase() != Phase::Over {
        [&mut game, &mut alone].into_iter().for_each(|game| game.tick(&[]).unwrap());
        let now_s = ghost.beside(&game, 0).unwrap()[ghost_output::GAP_S];
        assert!(
            game.ticks() < 240 || (now_s - gap_s).abs() < 0.006,
            "{gap_s} to {now_s} in tick {}",
            game.ticks()
        );
        gap_s = now_s;
    }
    assert!(
        (f64::from(gap_s) - (game.standing(0).finish_s.unwrap() - ghost.time_s())).abs() < 0.002
            && gap_s > 1.0
    );
    assert_eq!(game.hash(), alone.hash());
}

#[test]
fn two_minutes_on_a_keyboard_take_under_5_kb_and_relay_exactly() {
    let mut game = solo(6, json!({ "car": { "base": "hatchback", "assists": "arcade" } }));
    let setup = game.solo_setup().unwrap();
    let (mut peer, mut sent, mut controls, mut changes) =
        (Match::relayed(&setup).unwrap(), Vec::new(), COAST, 0);
    while game.phase() != Phase::Over {
        let now = Controls {
            buttons: if game.ticks() == 3000 { Controls::RECOVER } else { 0 },
            ..keys(&mut game, controls)
        };
        (changes, controls) = (changes + u32::from(now != controls), now);
        game.tick(&[controls]).unwrap();
        if game.ticks().is_multiple_of(60) || game.phase() == Phase::Over {
            let bytes = game.take_inputs().to_vec();
            bytes.chunks(3).for_each(|piece| peer.feed_inputs(piece).unwrap());
            sent.extend(bytes);
            peer.advance(&[], 1.0).unwrap();
            assert_eq!(peer.hash(), game.hash());
        }
    }
    let ghost = game.ghost().unwrap();
    let (relayed, _) = Verifier::default().drive(&setup, &sent).unwrap();
    assert_eq!((relayed.time_us(), relayed.run_id()), (ghost.time_us(), ghost.run_id()));

    let file: Value = serde_json::from_str(&ghost.to_json()).unwrap();
    let bytes = file["inputs"].as_str().unwrap().len();
    println!("{changes} changes in {} s take {bytes} bytes", ghost.time_s());
    assert!(
        ghost.time_s() > 115.0 && changes > 500 && bytes < 5000,
        "{changes} changes in {} s take {bytes} bytes",
        ghost.time_s()
    );
}

#[test]
fn a_rescued_bots_run_verifies_and_a_commanded_one_makes_no_ghost() {
    let mut game = solo(
        1,
        json!({ "car": { "base": "kart", "steering.lock_rad": 0, "damage.scale": 0 }, "driver": "racer", "position": [40, 0], "heading_rad": -1.57 }),
    );
    assert!(
        game.finish()[0].rescues > 0 && Verifier::default().verify(&game.ghost().unwrap()).is_ok()
    );

    let mut game = solo(1, json!({ "car": "kart", "driver": "racer" }));
    assert!(game.ghost().unwrap_err().to_string().contains("has not finished"));
    game.order(json!({ "command": "impulse", "seat": 0, "impulse_ns": [0, 100] }));
    game.finish();
    assert!(game.ghost().unwrap_err().to_string().contains("no command"));
}

#[test]
fn a_hosted_car_records_a_trace_that_draws_and_gives_a_gap() {
    let mut rig = rig("coupe", &[]).at_hz(50.0);
    let (mut recorder, mut path) = (GhostRecorder::new(&rig.sim, "Heron"), Vec::new());
    // It goes round its circle more than once.
    rig.watch(25.0, Controls { throttle: 0.25, steer: 0.3, ..COAST }, |rig| {
        recorder.add(rig.inputs(), rig.dt).unwrap();
        path.push(Vec3::from([9, 10, 11].map(|slot| f64::from(rig.inputs()[slot]))));
    });
    let (ghost, mut near_m) = (Ghost::new(&recorder.ghost().unwrap().to_json()).unwrap(), 0.0);
    for (tick, point) in path.into_iter().enumerate() {
        let time_s = tick as f64 / 50.0;
        assert!((f64::from(ghost.at(time_s)[pose_output::POSITION_X]) - point.x).abs() < 0.01);
        let drawn = ghost.chased_by(time_s + 2.0, point, near_m);
        near_m = drawn[ghost_output::PLAYER_DISTANCE_M].into();
        assert!(time_s < 1.5 || (drawn[ghost_output::GAP_S] - 2.0).abs() < 0.01, "at {time_s} s");
    }
    assert!(
        near_m > 150.0
            && matches!(Verifier::default().verify(&ghost), Err(Rejection::CannotJudge(_)))
    );
}

#[test]
fn a_ghost_that_claims_an_absurd_time_is_drawn_with_a_finite_gap() {
    let mut file: Value = serde_json::from_str(&fixture("ghost-v1.json")).unwrap();
    for time_s in [-1e39, 1e39] {
        file["time_s"] = time_s.into();
        let drawn = Ghost::new(&file.to_string()).unwrap().against(1.0, 5.0);
        assert!(drawn.iter().all(|it| it.is_finite()), "{time_s}");
    }
}

/// Ghosts that release 0.1 wrote, and the first of version 2.
const STORED: [&str; 5] = [
    "ghost-v1.json",
    "boosted-ghost-v1.json",
    "stage-ghost-v1.json",
    "course-ghost-v1.json",
    "ghost-v2.json",
];

#[test]
fn a_stored_ghost_opens_whole_and_verifies_while_its_revision_lasts() {
    for name in STORED {
        let (mut file, ghost): (Value, _) =
            (serde_json::from_str(&fixture(name)).unwrap(), Ghost::new(&fixture(name)).unwrap());
        file["version"] = json!(2);
        file["setup"]["rules"]["boost"] = json!(name.starts_with("boosted"));
        let written = serde_json::from_str(&ghost.to_json()).unwrap();
        super::stored::assert_holds(&written, &file, name);
        assert_eq!(Ghost::new(&ghost.to_json()).unwrap(), ghost);

        let official = Match::new(&file["setup"].to_string()).unwrap();
        let knowing = Verifier::default();
        knowing.add_venue(&official);
        let bare = ghost.clone().without_venue();
        assert_eq!(knowing.identify(&bare), Ok(official.identity().unwrap()), "{name}");
        for verdict in [Verifier::default().verify(&ghost), knowing.verify(&bare)] {
            if file["revision"] == official.physics_revision() {
                assert_eq!(verdict, Ok(official.identity().unwrap()), "{name}");
                assert_eq!(ghost.replay().unwrap().finish()[0].finish_s, Some(ghost.time_s()));
            } else {
                assert!(matches!(verdict, Err(Rejection::CannotJudge(_))), "{name}");
            }
        }
    }
}

/// A lap on keys, with a countdown of 120 ticks and boost held in some ticks.
fn boosting(rule: bool, thrust_n: f32, held: std::ops::Range<u64>) -> Ghost {
    let car = json!({ "base": "hatchback", "assists": "arcade", "aero.boost_thrust_n": thrust_n });
    let rules = json!({ "laps": 1, "countdown_s": 1, "boost": rule });
    let mut game = set_up(
        json!({ "venue": { "circuit": ring(40.0, 14.0) }, "rules": rules, "seats": [{ "car": car }] }),
    );
    game.order(json!({ "command": "record" }));
    let mut controls = COAST;
    while game.phase() != Phase::Over {
        controls =
            Controls { boost: held.contains(&game.ticks()).into(), ..keys(&mut game, controls) };
        game.tick(&[controls]).unwrap();
    }
    game.ghost().unwrap()
}

#[test]
fn a_version_1_ghost_gets_the_rule_of_boost_only_if_it_used_boost() {
    let plain = Verifier::default().verify(&boosting(false, 3500.0, 0..0)).unwrap();
    for (thrust_n, held, is_used) in
        [(3500.0, 0..120, false), (3500.0, 120..121, true), (0.0, 0..600, false)]
    {
        let mut file: Value =
            serde_json::from_str(&boosting(true, thrust_n, held).to_json()).unwrap();
        file["version"] = json!(1);
        file["setup"]["rules"].as_object_mut().unwrap().remove("boost");
        let ghost = Ghost::new(&file.to_string()).unwrap();
        assert_eq!(ghost.has_boost(), is_used);
        assert_eq!(Verifier::default().verify(&ghost).unwrap() != plain, is_used);
    }
}

#[test]
fn boost_gains_nothing_without_its_rule_and_a_boosted_run_cannot_disown_it() {
    let [plain, pressed, boosted] = [(false, 0..0), (false, 0..400), (true, 0..400)]
        .map(|(rule, held)| boosting(rule, 3500.0, held));
    assert!(pressed.time_us() == plain.time_us() && boosted.time_us() < plain.time_us());
    let (verifier, disowned) = (Verifier::default(), boosted.without_boost());
    assert_eq!(verifier.identify(&disowned), verifier.verify(&plain));
    assert!(matches!(verifier.verify(&disowned), Err(Rejection::Refuted(_))));
}

#[test]
fn a_ghost_of_a_later_version_is_refused_by_name() {
    let later = fixture("ghost-v2.json").replacen("\"version\":2", "\"version\":3", 1);
    assert!(Ghost::new(&later).unwrap_err().to_string().contains("version is 3"));
}
