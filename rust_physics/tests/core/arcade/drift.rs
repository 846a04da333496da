//! The held drift.

use gripline::contract::{event_kind, output, record_kind, wheel_output};
use gripline::{Controls, PhysicsSim, Rig};
use serde_json::json;

use super::{TWELVE, car, gauge, keys, rolling, slip_deg, upright};
use crate::game::{Play, of_kind, race};

#[test]
fn the_handbrake_and_the_steering_hold_a_drift_that_keeps_its_speed_and_ends_straight() {
    for preset in ["kart_racer", "street", "stunt", "open_world"] {
        for (name, speed_mps, steer) in
            TWELVE.into_iter().flat_map(|it| [(it, 12.0, 1.0), (it, 24.0, -1.0)])
        {
            let (mut game, what) = (
                rolling(car(name, preset), speed_mps),
                format!("{name} with {preset} at {speed_mps}"),
            );
            game.play(0.5, &keys(1.0, steer, 1.0));
            for _ in 0..50 {
                game.play(0.1, &keys(1.0, steer, 1.0));
                let slip = -f64::from(steer) * slip_deg(&mut game);
                assert!(
                    (15.0..50.0).contains(&slip) && upright(&mut game) > 0.94,
                    "{what}: {slip}, {}",
                    upright(&mut game)
                );
            }
            // Where the tyres have most of the say, they scrub some off.
            let kept = game.velocity(0).length() / f64::from(speed_mps);
            assert!(kept > if preset == "open_world" { 0.5 } else { 0.9 }, "{what}: {kept}");
            game.play(1.0, &keys(0.0, 0.0, 0.0));
            assert!(slip_deg(&mut game).abs() < 2.0, "{what}: {}", slip_deg(&mut game));
        }
    }
}

#[test]
fn the_steering_sets_the_radius_that_the_data_gives() {
    // 2.4 g steering in, a twentieth of that steering out, and half way between with the keys up.
    for (steer, share) in [(1.0, 1.0), (0.0, 0.525), (-1.0, 0.05)] {
        let mut game = rolling(car("coupe", "kart_racer"), 25.0);
        game.play(0.2, &keys(0.0, 1.0, 1.0));
        game.play(1.0, &keys(0.0, steer, 1.0));
        let before = game.velocity(0);
        game.play(0.1, &keys(0.0, steer, 1.0));
        let sideways_g = -before.normalised().cross(game.velocity(0)) / 0.981;
        assert!((sideways_g / (2.4 * share) - 1.0).abs() < 0.03, "{steer}: {sideways_g} g");
        let wanted_deg = f64::from(0.52 * (1.0 + 0.25 * steer)).to_degrees();
        assert!((slip_deg(&mut game) + wanted_deg).abs() < 1.5, "{steer}: {}", slip_deg(&mut game));
    }
}

#[test]
fn a_hosted_car_drifts_as_one_in_a_match_does_at_any_tick() {
    let mut game = rolling(car("muscle", "kart_racer"), 20.0);
    game.play(3.0, &keys(1.0, -1.0, 1.0));
    for hertz in [30.0, 60.0, 240.0] {
        let mut rig = Rig::new(
            PhysicsSim::new(r#"{"version": 1, "base": "muscle", "assists": "kart_racer"}"#)
                .unwrap(),
        );
        rig.dt = 1.0 / hertz;
        rig.place(0.0, 20.0).unwrap();
        (0..(3.0 * hertz) as u32).for_each(|_| rig.step(&keys(1.0, -1.0, 1.0)[0]).unwrap());
        let own = rig.own_velocity();
        assert!(
            (f64::from(own.x.atan2(-own.z).to_degrees()) - slip_deg(&mut game)).abs() < 2.0,
            "{hertz}: {own:?}"
        );
        assert!(
            (f64::from(own.length()) / game.velocity(0).length() - 1.0).abs() < 0.03,
            "{hertz}: {own:?}"
        );
        assert_eq!(rig.outputs()[output::DRIFT], -1.0);
    }
}

#[test]
fn a_drift_charges_three_stages_and_pays_them_out_as_a_burst() {
    let mut game = rolling(car("coupe", "kart_racer"), 20.0);
    let events = game.play(3.0, &keys(0.0, 1.0, 1.0));
    let stages = of_kind(&events, event_kind::DRIFT_STAGE);
    assert_eq!(Vec::from_iter(stages.iter().map(|it| it.value)), [1.0, 2.0, 3.0]);
    // Steering in, a stage takes 0.8 s over 1.3.
    assert!((stages[2].tick - stages[1].tick).abs_diff(74) <= 1);
    assert_eq!([event_kind::DRIFT, event_kind::HOP].map(|it| of_kind(&events, it).len()), [1, 1]);

    let before_mps = game.velocity(0).length();
    let events = game.play(1.35, &keys(0.0, 0.0, 0.0));
    assert_eq!(of_kind(&events, event_kind::DRIFT_END)[0].value, 3.0);
    assert!((of_kind(&events, event_kind::BOOST)[0].value - 1.35).abs() < 1e-5);
    // 8 m/s^2 for 1.35 s, less up to 2 m/s^2 of drag and engine braking, and what the first moment's angle wastes.
    let gained_mps = game.velocity(0).length() - before_mps;
    assert!((7.5..10.8).contains(&gained_mps), "{gained_mps}");
}

#[test]
fn a_street_slide_outlasts_a_tap_of_the_handbrake_and_fills_the_tank() {
    let mut game = rolling(car("muscle", "street"), 20.0);
    game.play(0.1, &keys(1.0, 1.0, 1.0));
    game.play(3.0, &keys(1.0, 1.0, 0.0));
    assert!(slip_deg(&mut game) < -30.0);
    assert!((gauge(&mut game, output::BOOST_TANK) - 3.1 * 22.0).abs() < 1.0);
    game.play(1.5, &keys(1.0, 0.0, 0.0));
    assert!(gauge(&mut game, output::DRIFT) == 0.0 && slip_deg(&mut game).abs() < 3.0);
}

#[test]
fn a_long_drift_does_not_cook_the_tyres_and_a_slow_handbrake_is_only_a_handbrake() {
    let mut game = rolling(car("muscle", "kart_racer"), 15.0);
    game.play(20.0, &keys(0.5, 1.0, 1.0));
    assert!(game.record(record_kind::WHEELS, 3)[wheel_output::MIDDLE_C] < 30.0);

    let mut game = rolling(car("muscle", "kart_racer"), 4.0);
    let events = game.play(3.0, &[Controls { steer: 1.0, handbrake: 1.0, ..Controls::default() }]);
    assert!(game.velocity(0).length() < 0.05 && of_kind(&events, event_kind::HOP).is_empty());
}

#[test]
fn bots_drift_and_boost_and_are_faster_for_it() {
    for preset in ["kart_racer", "street", "stunt", "open_world"] {
        for name in ["kart", "coupe", "van"] {
            let lap = |assists: &str| {
                let mut game = race(
                    json!("test_loop"),
                    2,
                    json!([{"car": car(name, assists), "driver": "racer", "boost": 100}]),
                );
                let mut events = Vec::new();
                let standing = game.watch(|game| events.extend(game.events())).remove(0);
                assert_eq!(standing.rescues, 0, "{name} with {assists}");
                (
                    standing.last_lap_s.unwrap(),
                    [event_kind::DRIFT, event_kind::BOOST, event_kind::IMPACT]
                        .map(|it| of_kind(&events, it).len()),
                )
            };
            let ((usual_s, _), (time_s, [drifts, boosts, hits])) = (lap("simulation"), lap(preset));
            println!(
                "{name} with {preset}: {time_s:.1} against {usual_s:.1}; {drifts} {boosts} {hits}"
            );
            let must_drift = ["kart_racer", "stunt"].contains(&preset);
            assert!(
                hits == 0 && (!must_drift || drifts >= 6),
                "{name} with {preset}: {drifts}, {hits}"
            );
            assert!(
                (preset == "open_world" || boosts > 0)
                    && time_s < usual_s * if must_drift { 1.0 } else { 1.05 },
                "{name} with {preset}: {time_s}, {usual_s}"
            );
        }
    }
}
