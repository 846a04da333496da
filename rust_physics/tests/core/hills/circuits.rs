//! Circuits with heights, banking and bridges.

use gripline::Shelf;
use gripline::math::Vec2;

use super::*;

/// The speed at which tyres of this friction just hold a banked turn.
fn banked_mps(radius_m: f64, friction: f64, banking_rad: f64) -> f64 {
    (f64::from(G) * radius_m * (friction + banking_rad.tan())
        / (1.0 - friction * banking_rad.tan()))
    .sqrt()
}

/// With no downforce, drag or top speed.
fn point_mass(friction: f32) -> Performance {
    let mut car = Performance::measure(&spec("coupe", &[]), 0).unwrap();
    (car.cornering_mps2, car.braking_mps2, car.downforce_s2_per_m2, car.drag_per_m) =
        (friction * G, friction * G, 0.0, 0.0);
    (car.top_speed_mps, car.acceleration_mps2) = (199.0, vec![friction * G; 100]);
    (car.slip_angle_rad, car.load_gain) = (0.0, 1.0);
    car
}

#[test]
fn a_plan_gains_from_banking_what_the_formula_says_and_a_bot_gains_nearly_as_much() {
    for banking_deg in [-10.0, 0.0, 10.0, 20.0] {
        let plan = SpeedPlan::new(circuit(&bowl(80.0, banking_deg)).centre(), &point_mass(0.9));
        assert_near(
            plan.speeds_mps[100],
            banked_mps(80.0, 0.9, f64::to_radians(banking_deg)) as f32,
            0.005,
            "the plan",
        );
    }
    let [level_s, banked_s] = [0.0, 15.0].map(|it| {
        finish_unaided(race_on(json!({ "circuit": bowl(60.0, it) }), 4, racers(1)))[0]
            .best_lap_s
            .unwrap()
    });
    let friction =
        f64::from(Performance::measure(&spec("coupe", &[]), 0).unwrap().cornering_mps2 / G);
    let gain = banked_mps(1.0, friction, 15_f64.to_radians()) / banked_mps(1.0, friction, 0.0);
    // Tyres lose friction under the added load, and some goes on drag.
    assert!(
        (0.93..1.0).contains(&(level_s / banked_s / gain)),
        "{level_s} s, {banked_s} s, {gain}"
    );
}

#[test]
fn a_plan_slows_for_a_crest_to_where_the_car_would_leave_it() {
    // Eight waves round a ring, whose crests have a radius of r^2 / (64 h).
    let mut ring = crate::game::ring(2000.0, 12.0);
    ring["heights_m"] =
        json!(Vec::from_iter((0..72).map(|step| 100.0 * (TAU * f64::from(step) / 9.0).cos())));
    let hilly = circuit(&ring);
    let plan = SpeedPlan::new(hilly.centre(), &point_mass(1.0));
    let radius_m = 1.0
        / (0..3)
            .map(|it| {
                [1.0, -2.0, 1.0][it] * -hilly.centre().height_m(10.0 * it as f64 - 10.0) / 100.0
            })
            .sum::<f64>();
    // The bend takes what grip is left: v^2 / 2000 = g - v^2 / radius.
    assert_near(
        plan.speeds_mps[0],
        (f64::from(G) / (1.0 / 2000.0 + 1.0 / radius_m)).sqrt() as f32,
        0.03,
        "on the crest",
    );
}

#[test]
fn the_ground_has_the_given_heights_and_banking_and_level_leaves_them_out() {
    let mut ring = bowl(100.0, 20.0);
    ring["heights_m"] = json!(Vec::from_iter(
        (0..72).map(|step| 30.0 + 8.0 * (TAU * f64::from(step) / 72.0).sin())
    ));
    let game = race_on(json!({ "circuit": ring }), 1, racers(1));
    for (angle_rad, out_m) in [(0.0, 0.0), (1.0, 5.0), (2.5, -5.0), (4.0, 3.0_f64)] {
        let point = Vec2::new(f64::cos(angle_rad), f64::sin(angle_rad)) * (100.0 + out_m);
        let hit = game
            .cast_ray(point.to_world(90.0).to_array(), point.to_world(0.0).to_array(), |_| false)
            .unwrap()
            .unwrap();
        let wanted_m = 30.0 + 8.0 * f64::sin(angle_rad) + out_m * 20_f64.to_radians().tan();
        assert!((f64::from(hit.position.y) - wanted_m).abs() < 0.01, "{hit:?}, not {wanted_m}");
    }
    assert_eq!(described(&game)["contact"], "solid");
    ring["level"] = true.into();
    assert!(
        circuit(&ring).is_level()
            && described(&race_on(json!({ "circuit": ring }), 1, racers(1)))["contact"] == "flat"
    );
}

#[test]
fn reversing_or_mirroring_keeps_the_outside_of_a_bend_high() {
    for (reversed, mirrored) in [(true, false), (false, true), (true, true)] {
        let mut ring = bowl(80.0, 15.0);
        (ring["reversed"], ring["mirrored"]) = (reversed.into(), mirrored.into());
        let circuit = circuit(&ring);
        assert_near(
            (circuit.centre().banking_rad(50.0) as f32) * circuit.centre().curvature(50.0).signum(),
            -15_f32.to_radians(),
            0.01,
            "the banking",
        );
    }
}

#[test]
fn at_a_bridge_one_car_passes_over_another_and_on_the_level_they_meet() {
    let ridgeway = circuit(&json!("ridgeway"));
    let ([[over_m, under_m]], centre) =
        (ridgeway.bridges_m().try_into().unwrap(), ridgeway.centre());
    assert!(ridgeway.crossings_m().is_empty() && ridgeway.walls().len() == 2);
    let hits = |level: bool| {
        // With no heights the crossing would be on the grid, so there the lap starts further on.
        let mut spec = json!(CircuitSpec::new("ridgeway").unwrap());
        spec["level"] = level.into();
        ["points", "heights_m", "banking_rad"]
            .iter()
            .for_each(|it| spec[it].as_array_mut().unwrap().rotate_left(2));
        let mut game = set_up(
            json!({ "venue": { "circuit": spec }, "rules": { "mode": "none", "contact": "solid" }, "seats": [{ "count": 2 }] }),
        );
        for (seat, at_m) in [over_m, under_m].into_iter().enumerate() {
            let position = centre
                .point(at_m - 15.0, 0.0)
                .to_world(centre.height_m(at_m - 15.0) as f32 * f32::from(!level))
                .to_array();
            game.order(json!({ "command": "respawn", "seat": seat, "position": position, "heading_rad": centre.direction(at_m).heading_rad(), "speed_mps": 15 }));
        }
        let hits = of_kind(&game.play(1.0, &[]), event_kind::IMPACT).len();
        assert!(level || (height_m(&mut game, 0) - height_m(&mut game, 1) - 8.0).abs() < 0.6);
        hits + of_kind(&game.play(1.0, &[]), event_kind::IMPACT).len()
    };
    assert!(hits(false) == 0 && hits(true) > 0);
    let error = Match::new(
        r#"{"version": 1, "venue": "ridgeway", "rules": {"contact": "flat"}, "seats": [{}]}"#,
    )
    .unwrap_err();
    assert!(error.to_string().contains("cannot tell a bridge"), "{error}");
}

#[test]
fn roads_that_cross_within_a_few_metres_of_height_share_one_plane() {
    let mut eight = json!(CircuitSpec::new("figure_eight").unwrap());
    let count = eight["points"].as_array().unwrap().len();
    eight["heights_m"] =
        json!(Vec::from_iter((0..count).map(|it| (TAU * it as f64 / count as f64).sin()
            + 5.0 * (2.0 * TAU * it as f64 / count as f64).cos())));
    let built = circuit(&eight);
    let [[first_m, second_m]] = built.crossings_m().try_into().unwrap();
    assert!((built.centre().height_m(first_m) - built.centre().height_m(second_m)).abs() < 0.02);
    finish_unaided(race_on(json!({ "circuit": eight }), 1, racers(1)));
}

#[test]
fn with_no_walls_a_car_drives_off_over_the_land_and_is_fetched_from_past_its_end() {
    let mut game = race_on(
        json!({ "circuit": { "base": "ridgeway", "walls": false } }),
        1,
        json!([{ "car": "rally" }]),
    );
    game.order(json!({ "command": "respawn", "seat": 0, "position": [150, 0], "heading_rad": 3.1, "speed_mps": 10 }));
    game.play(0.1, &[]);
    let events = game.play(10.0, &[Controls { throttle: 0.5, ..COAST }]);
    assert!(
        game.point(0).y < -80.0
            && height_m(&mut game, 0).abs() < 12.0
            && of_kind(&events, event_kind::RESPAWN).is_empty()
    );
    assert_eq!(
        of_kind(&game.play(25.0, &[Controls { throttle: 0.5, ..COAST }]), event_kind::RESPAWN)
            .len(),
        1
    );
}

#[test]
fn every_timed_mode_runs_on_every_road_and_a_derby_wherever_there_are_bounds() {
    let stage = json!({ "stage": { "seed": 1, "length_m": 500 } });
    for (venue, mode) in [json!("ridgeway"), json!("test_loop"), json!("velodrome"), stage]
        .iter()
        .flat_map(|it| ["race", "rally", "attack"].map(|mode| (it, mode)))
    {
        let mut game = set_up(
            json!({ "venue": venue, "rules": { "mode": mode, "laps": 1 }, "seats": [{ "car": "rally", "driver": "bot", "count": 2 }] }),
        );
        let is_apart = (game.point(0) - game.point(1)).length() > 2.0;
        assert_eq!(
            (is_apart, described(&game)["contact"] != "none"),
            (mode == "race", mode == "race"),
            "{venue} {mode}"
        );
        finish_unaided(game);
    }
    let floor = json!({ "vertices": [[-40, 0, 40], [40, 0, 40], [40, 0, -40], [-40, 0, -40]], "triangles": [0, 1, 2, 0, 2, 3], "start": { "position": [0, 0, 0] } });
    for venue in Shelf::Arenas.names().map(Value::from).chain([
        "ridgeway".into(),
        "velodrome".into(),
        "stadium".into(),
        json!({ "course": floor }),
    ]) {
        let mut game = set_up(
            json!({ "venue": venue, "rules": "derby", "seats": [{ "car": "brawler", "driver": "bot", "count": 5 }] }),
        );
        let events = game.play(60.0, &[]);
        let dealt: f32 = (0..5).map(|seat| game.standing(seat).damage_dealt).sum();
        assert!(
            dealt > 2.0 && of_kind(&events, event_kind::RESPAWN).len() < 5,
            "{venue}: {dealt}, {:?}",
            of_kind(&events, event_kind::RESPAWN)
        );
    }
}

#[test]
fn a_car_that_is_thrown_out_of_an_arena_is_put_back() {
    let mut game = set_up(json!({ "venue": "rampyard", "rules": "none", "seats": [{}] }));
    game.order(json!({ "command": "set_motion", "seat": 0, "position": [38, 5, 0], "velocity": [20, 3, 0] }));
    assert_eq!(of_kind(&game.play(3.0, &[]), event_kind::RESPAWN).len(), 1);
    assert!(game.point(0).length() < 45.0);
}

#[test]
fn football_is_played_under_solid_contact_too() {
    let goals = [1, 2, 3].map(|seed| {
        let mut game = set_up(json!({ "seed": seed, "rules": { "mode": "football", "contact": "solid" }, "seats": [{ "driver": "bot", "count": 4 }] }));
        of_kind(&game.play(240.0, &[]), event_kind::GOAL).len()
    });
    assert!(goals.iter().sum::<usize>() >= 6, "{goals:?}");
}

#[test]
fn on_the_surveyed_circuits_eight_racers_need_no_rescue_and_one_laps_within_5_percent_of_its_plan()
{
    for file in crate::public_data::files("tracks3d", "csv", "surveyed circuits") {
        let spec = json!(CircuitSpec::load(&file).unwrap());
        let built = circuit(&spec);
        finish_unaided(race_on(json!({ "circuit": spec }), 3, racers(8)));
        let (own_s, plan_s) = (lap_s(json!({ "circuit": spec })), planned_s(&built));
        assert!((1.0..1.05).contains(&(own_s / plan_s)), "{file:?}: {own_s} s, planned {plan_s}");
        let mesh = modelled(&built, |kind| with_grass(kind).filter(|_| kind != StripKind::Land));
        assert_near(lap_s(mesh.clone()) as f32, own_s as f32, 0.02, "as a mesh");
        finish_unaided(race_on(mesh, 3, racers(8)));
    }
}

#[test]
fn las_vegas_keeps_its_banking_and_mount_panorama_its_climb() {
    for file in crate::public_data::files("tracks3d", "csv", "surveyed circuits") {
        let built = Circuit::new(&CircuitSpec::load(&file).unwrap()).unwrap();
        let (centre, along_m) =
            (built.centre(), (0..built.centre().length_m() as u32).map(f64::from));
        if !built.name().starts_with("LVMS") {
            let [low_m, high_m] = along_m
                .map(|it| centre.height_m(it))
                .fold([f64::MAX, f64::MIN], |[low, high], it| [low.min(it), high.max(it)]);
            assert_near((high_m - low_m) as f32, 175.0, 0.01, "the climb");
            continue;
        }
        assert_near(
            along_m.map(|it| centre.banking_rad(it).to_degrees()).fold(0.0, f64::min) as f32,
            -20.0,
            0.01,
            "the banking",
        );
        // Where a turn is fully banked, its radius as seen from above gives the speed. The survey has ripples, so means are compared.
        let line = built.racing_line(1.8).unwrap();
        let plan = SpeedPlan::new(&line, &point_mass(0.8));
        let (mut planned, mut by_hand) = (0.0, 0.0);
        for (index, speed_mps) in plan.speeds_mps.iter().enumerate() {
            let at_m = index as f64 * line.spacing_m();
            if line.banking_rad(at_m).to_degrees() < -19.9 {
                let radius_m =
                    20.0 / line.direction(at_m - 10.0).cross(line.direction(at_m + 10.0));
                (planned, by_hand) = (
                    planned + speed_mps,
                    by_hand + banked_mps(radius_m, 0.8, 20_f64.to_radians()) as f32,
                );
            }
        }
        assert!(by_hand > 0.0);
        assert_near(planned, by_hand, 0.03, "the turns");
    }
}
