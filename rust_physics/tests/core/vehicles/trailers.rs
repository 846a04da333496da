//! Hitches and ropes in a match.

use gripline::contract::{link_output, pose_output, record_kind, wheel_output};
use gripline::math::{Vec2, Vec3};
use gripline::{Controls, Match};
use serde_json::{Value, json};

use super::{alone, orientation, pose, vector, wheels};
use crate::driving::*;
use crate::game::{Play, on_map, set_up};

fn link(game: &mut Match) -> Vec<f32> {
    game.records(record_kind::LINKS).unwrap()
}

/// From the tow car's heading to its trailer's.
fn swing_rad(game: &mut Match) -> f32 {
    let [tow, trailer] = [record_kind::POSES, record_kind::TRAILERS]
        .map(|it| Vec2::from_heading(pose(game, it)[pose_output::HEADING_RAD].into()));
    tow.cross(trailer).atan2(tow.dot(trailer)) as f32
}

fn cruise(game: &mut Match, seconds: f32, speed_mps: f64, steer: f32) {
    for _ in 0..(seconds * 20.0) as u32 {
        let missing_mps = (speed_mps - game.velocity(0).length()) as f32;
        game.play(
            0.05,
            &[Controls { throttle: (0.1 + 0.4 * missing_mps).clamp(0.0, 1.0), steer, ..COAST }],
        );
    }
}

fn suv_with(caravan: Value) -> Value {
    json!({"base": "suv", "trailer": caravan, "assists": {"stability_control": 0, "auto_reverse": false}})
}

#[test]
fn every_wheel_and_the_hitch_carry_what_statics_says() {
    for car in [json!("semi"), suv_with(json!("caravan"))] {
        let mut game = alone(car, 0.0);
        game.play(8.0, &[]);
        let tow = game.car(0).unwrap().clone();
        let (trailer, hitch_m) = (
            tow.trailer.as_deref().unwrap(),
            link(&mut game)[link_output::FROM_Z]
                - pose(&mut game, record_kind::POSES)[pose_output::POSITION_Z],
        );
        // Moments about the middle of the trailer's axles, and then about the tow car's rear axle.
        let (behind_m, count) =
            (-trailer.axles[trailer.axles.len() / 2].ahead_m, trailer.wheel_count());
        let nose_n =
            trailer.body.mass_kg * G * behind_m / (behind_m + trailer.coupling.unwrap().ahead_m);
        let (front_m, rear_m, weight_n) =
            (tow.axles[0].ahead_m, -tow.axles[1].ahead_m, tow.body.mass_kg * G);
        let front_n = (weight_n * rear_m + nose_n * (rear_m - hitch_m)) / (front_m + rear_m);
        let by_hand = [
            vec![0.5 * front_n; 2],
            vec![0.5 * (weight_n + nose_n - front_n); 2],
            vec![(trailer.body.mass_kg * G - nose_n) / count as f32; count],
        ]
        .concat();
        let loads_n = wheels(&mut game, wheel_output::LOAD_N);
        println!("{loads_n:.0?} {by_hand:.0?} {} {nose_n}", link(&mut game)[link_output::FORCE_Y]);
        assert_eq!(loads_n.len(), by_hand.len());
        loads_n
            .iter()
            .zip(by_hand)
            .for_each(|(got, want)| assert_near(*got, want, 0.01, &tow.name));
        assert_near(link(&mut game)[link_output::FORCE_Y], nose_n, 0.01, "the hitch");
    }
}

#[test]
fn in_a_slow_turn_a_trailer_cuts_in_by_what_geometry_says() {
    let one_axle = json!({"base": "semi", "trailer": {"body.mass_kg": 12000, "axles": [{"ahead_m": -2.6, "wheels": "twin", "wheel.mass_kg": 200}]}});
    for (car, steer, wheelbase_m, behind_m) in
        [(one_axle, 0.35, 7.6, 2.6), (suv_with(json!("caravan")), -0.5, 3.81, 0.26)]
    {
        let mut game = alone(car, 1.0);
        cruise(&mut game, 90.0, 1.0, steer);
        let (tow, trailer) =
            (pose(&mut game, record_kind::POSES), pose(&mut game, record_kind::TRAILERS));
        let centre = game.point(0)
            + game.velocity(0).left() * f64::from(1.0 / tow[pose_output::ANGULAR_VELOCITY_Y]);
        let axle = vector(&trailer, pose_output::POSITION_X)
            - orientation(&trailer).rotate(Vec3::FORWARD) * behind_m;
        let [hitch_m, axle_m] =
            [on_map(&link(&mut game)[link_output::FROM_X..]), on_map(&axle.to_array())]
                .map(|it| (it - centre).length() as f32);
        let by_hand_m = hitch_m - (hitch_m * hitch_m - wheelbase_m * wheelbase_m).sqrt();
        println!("cuts in by {} m, and by hand {by_hand_m} m", hitch_m - axle_m);
        assert_near(hitch_m - axle_m, by_hand_m, 0.03, "the cut");
    }
}

#[test]
fn a_tail_heavy_caravan_sways_above_a_critical_speed_and_a_nose_heavy_one_does_not() {
    // The factor by which a sway grows in six seconds.
    let growth = |behind_m: f32, speed_mps: f32| {
        let caravan = json!({"base": "caravan", "axles[0].ahead_m": -behind_m, "coupling.ahead_m": 3.81 - behind_m});
        let mut game = alone(suv_with(caravan), speed_mps);
        [(2.0, 0.0), (0.25, 0.01), (0.25, -0.01)]
            .into_iter()
            .for_each(|(seconds, steer)| cruise(&mut game, seconds, speed_mps.into(), steer));
        let [early, _, late] = [(); 3].map(|()| {
            let swings = (0..60).map(|_| {
                cruise(&mut game, 0.05, speed_mps.into(), 0.0);
                swing_rad(&mut game).abs()
            });
            swings.fold(0.0, f32::max)
        });
        late / early
    };
    let [tail_heavy, nose_heavy] = [-0.25, 0.35]
        .map(|it| [15.0, 20.0, 25.0, 30.0, 35.0].map(|speed_mps| growth(it, speed_mps)));
    println!("{tail_heavy:.2?} {nose_heavy:.2?}");
    assert!(tail_heavy[0] < 0.5 && tail_heavy[4] > 2.0 && nose_heavy.iter().all(|it| *it < 0.5));
}

#[test]
fn a_lorry_jack_knifes_when_only_its_drive_axle_locks() {
    for (controls, folds) in [(HANDBRAKE, true), (FULL_BRAKE, false)] {
        let mut game = alone(json!({"base": "semi", "assists.auto_reverse": false}), 20.0);
        cruise(&mut game, 3.0, 20.0, 0.03);
        let from = game.point(0);
        game.play(12.0, &[Controls { steer: 0.03, ..controls }]);
        println!("{} rad after {} m", swing_rad(&mut game), (game.point(0) - from).length());
        // Folded is past any angle that steering gives, and no further than the right angle at which it meets the cab.
        assert!(if folds {
            (1.0..1.65).contains(&swing_rad(&mut game).abs())
        } else {
            swing_rad(&mut game).abs() < 0.15
        });
        // With the trailer's brakes, it stops at over 0.55 g.
        assert!(folds || (game.point(0) - from).length() < 37.0);
    }
}

#[test]
fn the_hitch_holds_through_a_crash_under_every_kind_of_contact() {
    for contact in ["solid", "flat", "none"] {
        let seats = json!([{"car": "semi", "position": [0, 0], "heading_rad": 0}, {"car": "van", "position": [30, 52], "heading_rad": 1.57}]);
        let mut game =
            set_up(json!({"rules": {"mode": "none", "contact": contact}, "seats": seats}));
        game.order(json!({"command": "add_wall", "points": [[-30, 60], [30, 62]], "height_m": 4}));
        game.order(json!({"command": "respawn", "seat": 0, "speed_mps": 18}));
        for _ in 0..1200 {
            game.tick(&[COAST, Controls { throttle: 0.6, ..COAST }]).unwrap();
            let link = link(&mut game);
            assert!(
                (vector(&link, link_output::FROM_X) - vector(&link, link_output::TO_X)).length()
                    < 0.02,
                "{contact}: {link:?}"
            );
            assert!(
                game.point(0).y < 61.0 && game.velocity(0).length() < 19.0,
                "{contact}: {:?}",
                game.point(0)
            );
        }
        // The van meets the trailer's side, unless vehicles pass through each other.
        assert_eq!(game.point(1).x > -2.0, contact != "none", "{contact}: {:?}", game.point(1));
    }
}

#[test]
fn a_trailer_that_is_let_go_stands_and_is_coupled_again_by_backing_under_it() {
    let mut game = alone(json!("semi"), 0.0);
    game.play(1.0, &[]);
    let before = pose(&mut game, record_kind::TRAILERS);
    game.order(json!({"command": "uncouple", "seat": 0}));
    while game.point(0).y < 6.0 {
        game.play(0.1, &[Controls { throttle: 0.15, ..COAST }]);
    }
    game.play(3.0, &[HANDBRAKE]);
    let after = pose(&mut game, record_kind::TRAILERS);
    assert!(
        (vector(&after, 0) - vector(&before, 0)).length() < 0.05
            && after[pose_output::HITCHED] == 0.0,
        "{after:?}"
    );
    let couple = r#"{"command": "couple", "seat": 0}"#;
    assert!(game.command(couple).unwrap_err().to_string().contains("m apart"));
    while game.command(couple).is_err() {
        let brake = if game.velocity(0).length() < 1.0 { 0.3 } else { 0.0 };
        game.play(0.05, &[Controls { brake, ..COAST }]);
        assert!(game.ticks() < 120 * 60);
    }
    game.play(10.0, &[FLAT_OUT]);
    assert!(
        game.velocity(0).y > 5.0
            && pose(&mut game, record_kind::TRAILERS)[pose_output::VELOCITY_Z] < -5.0
    );
}

#[test]
fn seats_are_coupled_into_a_train_and_a_respawn_takes_it_along() {
    let mut game = set_up(
        json!({"seats": [{"car": "pickup"}, {"car": "caravan", "count": 2}, {"car": "semi_trailer"}]}),
    );
    let refusal = |game: &mut Match, command: Value| {
        game.command(&command.to_string()).unwrap_err().to_string()
    };
    for (command, cause) in [
        (json!({"command": "couple", "seat": 0}), "came with no trailer"),
        (json!({"command": "couple", "seat": 1, "with": 0, "fetch": true}), "no coupling"),
        (json!({"command": "couple", "seat": 0, "with": 3, "fetch": true}), "hitch.kind"),
        (json!({"command": "couple", "seat": 0, "with": 3, "rope_m": 0}), "rope_m"),
        (json!({"command": "uncouple", "seat": 0}), "tows nothing"),
    ] {
        assert!(refusal(&mut game, command).contains(cause), "{cause}");
    }
    (1..=2).for_each(|with| {
        _ = game.order(json!({"command": "couple", "seat": 0, "with": with, "fetch": true}))
    });
    assert!(
        refusal(&mut game, json!({"command": "couple", "seat": 2, "with": 1, "fetch": true}))
            .contains("towed already")
    );
    game.order(json!({"command": "respawn", "seat": 0, "position": [500, 0], "heading_rad": 0}));
    game.play(8.0, &[Controls { throttle: 0.6, ..COAST }]);
    assert!(game.velocity(2).y > 5.0 && (game.point(2) - game.point(0)).length() < 15.0);
    game.order(json!({"command": "remove_car", "seat": 1}));
    assert!(link(&mut game).is_empty());
}

#[test]
fn a_rope_pulls_only_when_it_is_taut() {
    let mut game = set_up(
        json!({"seats": [{"car": "pickup", "position": [0, 0], "heading_rad": 0}, {"car": "hatchback", "position": [0, -7], "heading_rad": 0}]}),
    );
    game.order(json!({"command": "couple", "seat": 0, "with": 1, "rope_m": 6}));
    let controls = [Controls { throttle: 0.3, ..COAST }, DECLUTCHED];
    while game.point(0).y < 3.0 {
        game.play(0.05, &controls);
    }
    assert!(game.velocity(1).length() < 0.01);
    game.play(8.0, &controls);
    let link = link(&mut game);
    assert_near(
        (vector(&link, link_output::FROM_X) - vector(&link, link_output::TO_X)).length(),
        6.0,
        0.005,
        "the rope",
    );
    assert!(game.velocity(1).y > 3.0 && (game.velocity(0) - game.velocity(1)).length() < 0.1);
}

#[test]
fn a_bot_swings_wide_so_that_its_trailer_follows_its_lane() {
    let seats = json!([{"car": "semi", "driver": "commuter", "lane_m": 0}]);
    let mut game = crate::game::race(crate::game::ring(22.0, 12.0), 9, seats);
    game.play(50.0, &[]);
    let (trailer, centre) =
        (pose(&mut game, record_kind::TRAILERS), game.circuit().unwrap().centre().clone());
    let axles = vector(&trailer, pose_output::POSITION_X)
        - orientation(&trailer).rotate(Vec3::FORWARD) * 2.6;
    // Had the tractor kept to the lane, they would be 1.5 m inside it.
    let offset_m = centre.nearest(on_map(&axles.to_array())).offset_m;
    assert!(offset_m.abs() < 0.6 && game.velocity(0).length() > 3.0, "{offset_m}");
}
