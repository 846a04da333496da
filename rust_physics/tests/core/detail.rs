//! Long steps, low detail and sleep.

use gripline::contract::{output, pose_output, record_kind, wheel_output, wheel_output_index};
use gripline::{Controls, Detail, Match, Rig};
use serde_json::{Value, json};

use crate::driving::*;
use crate::game::{Play, set_up};

/// Pulls away, weaves, takes a long bend, and slows.
fn errand(rig: &mut Rig, mut each_second: impl FnMut(u8, &mut Rig)) {
    for second in 0..24 {
        each_second(second, rig);
        let (throttle, brake, steer) = match second {
            0..8 => (0.4, 0.0, 0.0),
            8..12 => (0.15, 0.0, if second % 2 == 0 { 0.03 } else { -0.03 }),
            12..21 => (0.15, 0.0, 0.04),
            _ => (0.0, 0.1, 0.0),
        };
        rig.hold(1.0, Controls { throttle, brake, steer, ..COAST });
    }
}

#[test]
fn full_and_low_detail_keep_to_the_speed_and_path_of_short_steps() {
    for name in every_car() {
        // A host at 240 Hz leaves no room for a long step.
        let drives = [(240.0, Detail::Full), (60.0, Detail::Full), (60.0, Detail::Low)].map(
            |(rate_hz, detail)| {
                let (mut rig, mut trace) = (rig(name, &[NO_REVERSE]).at_hz(rate_hz), Vec::new());
                rig.sim.set_detail(detail);
                errand(&mut rig, |_, rig| trace.push((rig.position, rig.velocity.length())));
                trace
            },
        );
        let length_m: f32 = drives[0].iter().map(|it| it.1).sum();
        let top_mps = drives[0].iter().map(|it| it.1).fold(0.0, f32::max);
        for (drive, share) in drives[1..].iter().zip([0.015, 0.05]) {
            let errors = drive.iter().zip(&drives[0]).map(|(it, exact)| {
                [
                    (it.0.x - exact.0.x).hypot(it.0.z - exact.0.z) as f32 / length_m,
                    (it.1 - exact.1).abs() / top_mps,
                ]
            });
            let worst =
                errors.fold([0.0_f32; 2], |most, it| [most[0].max(it[0]), most[1].max(it[1])]);
            println!(
                "{name}, within {share}: path {:.2} %, speed {:.2} %",
                100.0 * worst[0],
                100.0 * worst[1]
            );
            assert!(worst[0] < share && worst[1] < share, "{name}: {worst:?}");
        }
    }
}

#[test]
fn a_change_of_detail_in_a_bend_gives_no_jolt() {
    for name in every_car() {
        let mut rig = rig(name, &[]).at_hz(60.0).rolling(15.0);
        rig.cruise(8.0, 15.0, 0.05);
        let held = Controls { throttle: rig.out(output::THROTTLE), steer: 0.05, ..COAST };
        for detail in [Detail::Low, Detail::Full] {
            let force = |rig: &Rig| {
                [0, 1, 2].map(|it| rig.outputs()[output::FORCE_X + it] / rig.description().mass_kg)
            };
            let mut unchanged = rig.clone();
            rig.sim.set_detail(detail);
            for _ in 0..30 {
                let [ours, theirs] = [&mut rig, &mut unchanged].map(|it| {
                    it.step(&held).unwrap();
                    force(it)
                });
                // A passenger feels a step of about 0.03 g.
                assert!(
                    (0..3).all(|it| (ours[it] - theirs[it]).abs() < 0.3),
                    "{name}: {ours:?}, {theirs:?}"
                );
            }
        }
    }
}

#[test]
fn a_hosted_car_says_when_it_is_at_rest_and_its_tyres_cool_while_it_sleeps() {
    let mut rig = rig("coupe", &[NO_REVERSE]).at_hz(60.0).rolling(30.0);
    rig.hold(1.0, COAST);
    assert_eq!(rig.outputs()[output::AT_REST], 0.0);
    rig.hold(14.0, HANDBRAKE);
    assert_eq!(rig.outputs()[output::AT_REST], 1.0);

    let (mut sleeper, mut outputs) = (rig.sim.clone(), rig.outputs().to_vec());
    let tread = wheel_output_index(2, wheel_output::MIDDLE_C);
    let hot_c = outputs[tread];
    (0..3600).for_each(|_| sleeper.rest(1.0 / 60.0, &mut outputs).unwrap());
    rig.hold(60.0, HANDBRAKE);
    assert!(outputs[tread] < hot_c - 5.0 && outputs[output::AT_REST] == 1.0);
    assert_near(outputs[tread], rig.outputs()[tread], 0.01, "the tread");

    sleeper.set_health(gripline::Part::FrontLeftTyre, 0.0).unwrap();
    sleeper.rest(1.0 / 60.0, &mut outputs).unwrap();
    assert_eq!(outputs[output::AT_REST], 0.0);
}

#[test]
fn a_held_brake_keeps_a_car_awake_only_while_it_is_selecting_reverse() {
    let mut rig = rig("coupe", &[]).at_hz(60.0);
    for controls in [Controls { brake: 1.0, ..HANDBRAKE }, Controls { brake: 0.03, ..COAST }] {
        rig.hold(10.0, controls);
        assert_eq!(rig.out(output::AT_REST), 1.0, "{controls:?}");
    }
    rig.hold(0.1, Controls { brake: 1.0, ..COAST });
    assert_eq!((rig.out(output::AT_REST), rig.out(output::GEAR)), (0.0, 1.0));
    rig.hold(0.25, Controls { brake: 1.0, ..COAST });
    rig.hold(20.0, HANDBRAKE);
    assert_eq!((rig.out(output::AT_REST), rig.out(output::GEAR)), (1.0, -1.0));
}

#[test]
fn every_parked_car_comes_to_rest_with_every_engine() {
    let engines =
        gripline::Shelf::Engines.names().map(|it| ("suv", format!(r#"{{"engine": "{it}"}}"#)));
    for (name, change) in every_car().map(|it| (it, "{}".to_owned())).chain(engines) {
        let mut rig = rig(name, &[&change]).at_hz(60.0);
        rig.hold(1.0, Controls { throttle: 1.0, clutch: 1.0, ..HANDBRAKE });
        rig.hold(20.0, HANDBRAKE);
        assert_eq!(rig.out(output::AT_REST), 1.0, "{name} with {change}");
    }
}

fn pose(game: &mut Match, seat: usize) -> Vec<f32> {
    game.record(record_kind::POSES, seat)[..pose_output::PRESENT].to_vec()
}

fn is_still(game: &mut Match, seat: usize) -> bool {
    pose(game, seat)[pose_output::VELOCITY_X..].iter().all(|it| *it == 0.0)
}

#[test]
fn a_parked_car_in_a_match_sleeps_and_wakes_at_a_pedal_a_command_or_a_touch() {
    let parked = |contact: &str| {
        let seats = json!([{"position": [0, 0], "heading_rad": 0}, {"position": [0, -20], "heading_rad": 0}]);
        let mut game = set_up(json!({"rules": {"contact": contact}, "seats": seats}));
        game.play(5.0, &[]);
        assert!(is_still(&mut game, 0) && is_still(&mut game, 1));
        assert_eq!(Match::new(&game.save()).unwrap().hash(), game.hash());
        game
    };
    for contact in ["flat", "solid"] {
        let mut game = parked(contact);
        game.play(5.0, &[COAST, FLAT_OUT]);
        assert!(game.point(0).y > 3.0, "{contact}: {:?}", game.point(0));
    }
    let mut game = parked("solid");
    let height_m = pose(&mut game, 0)[pose_output::POSITION_Y];
    game.order(json!({"command": "set_health", "seat": 0, "wheel": 0, "health": 0}));
    game.play(2.0, &[]);
    assert!(pose(&mut game, 0)[pose_output::POSITION_Y] < height_m - 0.01);
}

fn field(detail_m: Value) -> Match {
    let rules = json!({"laps": 2, "countdown_s": 0, "contact": "none", "slipstream": false, "detail_m": detail_m});
    let seats = json!([{}, {"car": "hatchback", "driver": "commuter"}, {"car": "van", "driver": "commuter"}]);
    set_up(json!({"venue": "ridgeway", "rules": rules, "seats": seats}))
}

#[test]
fn far_bots_in_a_match_go_as_near_ones_do_and_are_saved_in_any_tick() {
    let mut games = [json!(null), json!(50)].map(field);
    games.iter_mut().for_each(|it| drop(it.play(60.0, &[HANDBRAKE])));
    for seat in 1..3 {
        let [full_m, low_m] = games.each_ref().map(|it| it.standing(seat).distance_m as f32);
        assert!(full_m > 500.0 && full_m != low_m);
        assert_near(low_m, full_m, 0.05, "the distance");
    }
    let game = &mut games[1];
    for _ in 0..2 {
        game.tick(&[HANDBRAKE]).unwrap();
        let (mut loaded, checkpoint) = (Match::new(&game.save()).unwrap(), game.checkpoint());
        for it in [&mut *game, &mut loaded] {
            it.play(2.0, &[HANDBRAKE]);
        }
        assert_eq!(loaded.hash(), game.hash());
        game.roll_back(&checkpoint);
    }
}

#[test]
fn at_speed_a_weave_in_full_detail_turns_a_car_as_short_steps_do() {
    for (name, size) in ["coupe", "hatchback", "muscle", "rally"]
        .into_iter()
        .flat_map(|it| [(it, 0.002), (it, 0.008)])
    {
        let [exact, own] = [240_u16, 60].map(|rate_hz| {
            let mut rig =
                rig(name, &[r#"{"assists": "simulation"}"#]).at_hz(rate_hz.into()).rolling(42.0);
            rig.cruise(2.0, 42.0, 0.0);
            let throttle = rig.out(output::THROTTLE);
            Vec::from_iter((0..240_u8).map(|frame| {
                let steer = size * (0.1 * f32::from(frame)).sin();
                (0..rate_hz / 60)
                    .for_each(|_| rig.step(&Controls { throttle, steer, ..COAST }).unwrap());
                rig.angular_velocity.y
            }))
        });
        let size_of =
            |all: &mut dyn Iterator<Item = f32>| all.map(|it| it * it).sum::<f32>().sqrt();
        let error = size_of(&mut own.iter().zip(&exact).map(|(a, b)| a - b))
            / size_of(&mut exact.into_iter());
        println!("{name} {size}: {error}");
        // This is the bound on the yaw rate beside Chrono's.
        assert!(error < 0.03, "{name}, {size}: {error}");
    }
}
