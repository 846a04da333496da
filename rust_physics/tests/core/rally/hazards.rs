//! What a stage does to a car.

use gripline::contract::recovery_cause;

use super::*;

/// The middle of the first 60 m that is straight and has this on its left.
fn beside(game: &Match, edge: EdgeKind) -> f64 {
    let stage = game.stage().unwrap();
    let suits = |at: u32| {
        stage.edges(at.into())[0] == edge
            && (edge == EdgeKind::Cliff || stage.centre().curvature(at.into()) == 0.0)
    };
    f64::from((100..2900).find(|&from| (from..from + 60).all(suits)).unwrap() + 30)
}

/// Sends the car at the first such fixture from 6 m nearer the road, and gives its speed 0.6 s later.
fn run_into(kind: FixtureKind) -> (Match, f64) {
    let mut game = bare(json!({ "trees_per_km": 20, "twist": 1 }), json!({}));
    let fixture = *game.stage().unwrap().fixtures().iter().find(|it| it.kind == kind).unwrap();
    let outwards = -Vec2::from_heading(fixture.heading_rad);
    game.order(json!({ "command": "respawn", "seat": 0, "position": fixture.position - outwards * 6.0, "heading_rad": outwards.heading_rad(), "speed_mps": 16 }));
    assert!(!of_kind(&game.play(0.6, &[]), event_kind::IMPACT).is_empty());
    let speed_mps = game.velocity(0).dot(outwards);
    (game, speed_mps)
}

#[test]
fn a_tree_stops_and_hurts_a_car_and_a_bale_costs_it_little() {
    let ((tree, after_tree_mps), (bale, after_bale_mps)) =
        (run_into(FixtureKind::Tree), run_into(FixtureKind::Bale));
    assert!(after_tree_mps < 0.5 && lost(&tree, Part::Engine) > 0.15, "{after_tree_mps}");
    assert!(
        after_bale_mps > 13.5 && Part::ALL.iter().all(|&part| lost(&bale, part) < 0.005),
        "{after_bale_mps}"
    );
}

#[test]
fn a_hit_hurts_what_it_reaches() {
    use Part::*;

    use crate::damage::{NORTH, SOUTH, WEST, hit_wall, yard};
    for (heading_rad, wanted) in [
        (NORTH, vec![Engine, Steering]),
        (WEST, vec![Suspension, Steering, FrontRightTyre]),
        (SOUTH, vec![Suspension, Brakes]),
    ] {
        let mut game = yard(&[json!("rally")]);
        hit_wall(&mut game, heading_rad, 11.5);
        let tyres = lost(&game, FrontRightTyre) + lost(&game, RearRightTyre);
        let hurt = [Engine, Steering, Suspension, Brakes, FrontRightTyre]
            .map(|part| (part, if part == FrontRightTyre { tyres } else { lost(&game, part) }));
        assert!(
            hurt.iter().all(|(part, lost)| (*lost > 0.06) == wanted.contains(part)),
            "{heading_rad}: {hurt:?}"
        );
    }
}

#[test]
fn braking_takes_longer_on_gravel_and_longer_again_on_snow() {
    let stops_m = ["tarmac", "gravel", "snow"].map(|surface| {
        let mut game = bare(
            json!({ "road": { surface: 1 } }),
            json!({ "car": { "base": "rally", "assists.auto_reverse": false } }),
        );
        put(&mut game, (1.0, 0.0), 0.0, 15.0);
        game.play(9.0, &[FULL_BRAKE]);
        game.standing(0).distance_m - 1.0
    });
    assert!(stops_m[1] > 1.2 * stops_m[0] && stops_m[2] > 1.5 * stops_m[1], "{stops_m:?}");
}

#[test]
fn a_jump_throws_the_car_as_far_as_ballistics_says_with_no_grip_on_the_way() {
    let mut flights_m = Vec::new();
    for speed_mps in [24.0, 30.0, 36.0] {
        let mut game = bare(json!({ "jumps": 1 }), json!({}));
        let stage = game.stage().unwrap().clone();
        let lip_m = stage.notes().iter().find(|it| it.kind == NoteKind::Jump).unwrap().start_m;
        put(&mut game, (lip_m - 35.0, 0.0), 0.0, speed_mps);
        while of_kind(
            &game.play(1.0 / 120.0, &[Controls { throttle: 0.3, ..COAST }]),
            event_kind::TAKE_OFF,
        )
        .is_empty()
        {
            assert!(game.ticks() < 400);
        }
        let (pose, from, velocity) =
            (game.record(record_kind::POSES, 0), game.point(0), game.velocity(0));
        while of_kind(
            &game.play(1.0 / 120.0, &[Controls { steer: 1.0, ..COAST }]),
            event_kind::LANDING,
        )
        .is_empty()
        {}
        let (flown, landed_m) =
            (game.point(0) - from, f64::from(game.record(record_kind::POSES, 0)[1]));

        // A stone that is thrown alike comes down to the height at which the first wheel touched.
        let (up_mps, drop_m) =
            (f64::from(pose[pose_output::VELOCITY_Y]), f64::from(pose[1]) - landed_m);
        let stone_m =
            velocity.length() * (up_mps + (up_mps * up_mps + 2.0 * 9.81 * drop_m).sqrt()) / 9.81;
        assert!(
            (flown.length() / stone_m - 1.0).abs() < 0.05,
            "{} m, and a stone {stone_m}",
            flown.length()
        );
        assert!(
            flown.cross(velocity.normalised()).abs() < 0.02
                && (0.5..1.0).contains(&(landed_m - stage.height_at(game.point(0))))
        );
        flights_m.push(flown.length());
    }
    assert!(flights_m.is_sorted() && flights_m[0] > 5.0, "{flights_m:?}");
}

#[test]
fn a_heavy_or_a_crooked_landing_hurts_the_suspension() {
    let land = |velocity: [f32; 3]| {
        let mut game =
            bare(json!({}), json!({ "car": { "base": "rally", "aero.side_area_m2": null } }));
        let ground_m = game.stage().unwrap().heights_m()[20];
        game.order(json!({ "command": "set_motion", "seat": 0, "position": [0, ground_m + 1.9, -20], "velocity": velocity }));
        game.play(0.6, &[]);
        lost(&game, Part::Suspension)
    };
    assert_eq!(land([0.0, 0.0, -10.0]), 0.0);
    let (heavy, crooked) = (land([0.0, -8.0, -10.0]), land([5.0, 0.0, -5.0]));
    assert!(heavy > 0.1 && crooked > 0.1, "{heavy}, {crooked}");
}

#[test]
fn a_snowbank_holds_the_car_in_unhurt() {
    let mut game = bare(json!({ "snowbanks": 1, "road": { "snow": 1 } }), json!({}));
    let at_m = beside(&game, EdgeKind::Snowbank);
    put(&mut game, (at_m - 20.0, 0.0), 0.6, 30.0);
    let (mut events, mut furthest_m) = (Vec::new(), 0.0_f64);
    for _ in 0..40 {
        events.extend(game.play(0.05, &[]));
        let point = game.point(0);
        furthest_m = furthest_m.max(game.stage().unwrap().centre().nearest(point).offset_m);
    }
    // Its side reaches the bank, and its middle stays within a car's width of the road's edge.
    let beyond_m = furthest_m - game.stage().unwrap().half_width_m();
    assert!((-0.9..1.8).contains(&beyond_m), "{beyond_m}");
    assert!(
        game.velocity(0).length() < 30.0 * 0.6_f64.cos(),
        "it keeps less than its speed along the bank"
    );
    assert!(
        !of_kind(&events, event_kind::BANK).is_empty()
            && Part::ALL.iter().all(|&part| lost(&game, part) == 0.0)
    );
}

#[test]
fn a_snowbank_slows_a_car_that_comes_through_it_from_behind() {
    let [open_mps, banked_mps] = [0, 1].map(|snowbanks| {
        let snow = json!({ "snowbanks": snowbanks, "road": { "snow": 1 }, "verge": "snow" });
        let mut game = bare(snow, json!({}));
        put(&mut game, (200.0, 10.0), -0.6, 25.0);
        let banks = of_kind(&game.play(0.5, &[DECLUTCHED]), event_kind::BANK);
        assert!(banks.len() == snowbanks && banks.iter().all(|it| it.value > 5.0), "{banks:?}");
        game.velocity(0).length()
    });
    assert!(banked_mps < 0.7 * open_mps, "{banked_mps} and {open_mps}");
}

#[test]
fn no_speed_carries_a_car_over_a_cliff() {
    let mut game = bare(json!({ "cliffs": 1 }), json!({}));
    let at_m = beside(&game, EdgeKind::Cliff);
    put(&mut game, (at_m, 0.0), 1.5, 50.0);
    let events = game.play(0.5, &[]);
    assert_eq!(of_kind(&events, event_kind::RECOVERY)[0].number, recovery_cause::FELL as u32);
}

#[test]
fn a_ford_splashes_and_slows_the_car() {
    let mut game = bare(json!({ "fords": 1 }), json!({}));
    let ford_m =
        game.stage().unwrap().notes().iter().find(|it| it.kind == NoteKind::Ford).unwrap().start_m;
    let [(dry_mps, none), (wet_mps, splashes)] = [1.0, ford_m - 15.0].map(|from_m| {
        put(&mut game, (from_m, 0.0), 0.0, 25.0);
        let splashes = of_kind(&game.play(2.0, &[DECLUTCHED]), event_kind::SPLASH).len();
        (game.velocity(0).length(), splashes)
    });
    assert!(wet_mps < dry_mps - 2.0 && (none, splashes) == (0, 1), "{wet_mps} and {dry_mps}");
}

#[test]
fn a_cliff_means_damage_and_a_recovery() {
    let mut game = bare(json!({ "cliffs": 1 }), json!({}));
    let at_m = beside(&game, EdgeKind::Cliff);
    put(&mut game, (at_m, 0.0), 1.4, 12.0);
    let events = game.play(2.0, &[]);
    assert_eq!(
        (
            of_kind(&events, event_kind::CLIFF).len(),
            of_kind(&events, event_kind::RECOVERY)[0].number
        ),
        (1, recovery_cause::FELL as u32)
    );
    assert!(
        lost(&game, Part::Suspension) > 0.2
            && lost(&game, Part::Engine) > 0.05
            && game.standing(0).penalty_s == 5.0
    );
    let point = game.point(0);
    assert!(game.stage().unwrap().centre().nearest(point).offset_m.abs() < 0.2);
}

#[test]
fn leaving_the_course_earns_nothing_and_after_3_s_costs_5() {
    let mut game = bare(json!({ "verge": "tarmac" }), json!({}));
    let at_m = beside(&game, EdgeKind::Verge);
    put(&mut game, (at_m - 25.0, 0.0), 0.6, 15.0);
    while !game.standing(0).off_course {
        game.tick(&[]).unwrap();
    }
    let left = game.standing(0);
    assert!(
        of_kind(&game.play(2.95, &[]), event_kind::RECOVERY).is_empty()
            && game.standing(0).distance_m == left.distance_m
    );
    assert_eq!(
        of_kind(&game.play(0.05, &[]), event_kind::RECOVERY)[0].number,
        recovery_cause::OFF_COURSE as u32
    );
    let back = game.standing(0);
    assert!(
        (back.distance_m - left.distance_m).abs() < 0.01
            && (back.lap_s - left.lap_s - 8.0).abs() < 1e-5
            && !back.off_course
    );
    game.play(0.5, &[Controls { buttons: Controls::RECOVER, ..COAST }]);
    assert_eq!((game.standing(0).recoveries, game.standing(0).penalty_s), (2, 10.0));
}
