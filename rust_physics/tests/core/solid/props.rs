//! Props, platforms, triggers and rays.

use super::*;

fn far_car() -> Value {
    json!([{ "position": [500, 0] }])
}

/// A plane that falls to the east by this slope, through the origin.
fn slope(fall: f32) -> Match {
    let corners =
        [[-200.0, -50.0], [200.0, -50.0], [0.0, 300.0]].map(|[x, z]: [f32; 2]| [x, -fall * x, z]);
    let course = json!({ "vertices": corners, "start": { "position": [0, 0, 100] } });
    set_up(json!({ "venue": { "course": course }, "rules": "none", "seats": [{}] }))
}

#[test]
fn a_stack_of_five_boxes_comes_to_rest_sleeps_and_falls_when_the_lowest_goes() {
    let mut game = yard(far_car());
    for level in 0..5_u8 {
        let (level, turn) = (f32::from(level), 0.2 * f32::from(level));
        command(
            &mut game,
            "add_prop",
            json!({ "position": [0.03 * level, 1.1 * level, 0], "size_m": [1, 1, 1], "heading_rad": turn, "mass_kg": 20 }),
        );
    }
    game.play(4.0, &[]);
    let resting = game.records(record_kind::PROPS).unwrap();
    for level in 0..5 {
        let (own, below_m) = (
            base(&mut game, level),
            if level == 0 { 0.0 } else { base(&mut game, level - 1).y + 1.0 },
        );
        assert!(
            (own.y - below_m).abs() < 0.01 && (own.x - 0.03 * level as f32).abs() < 0.03,
            "{own:?}"
        );
    }
    game.play(2.0, &[]);
    assert_eq!(game.records(record_kind::PROPS).unwrap(), resting);
    command(&mut game, "remove", json!({ "id": 1 }));
    game.play(3.0, &[]);
    assert!(base(&mut game, 0).y.abs() < 0.01 && base(&mut game, 3).y < 3.01);
}

#[test]
fn a_ball_rolls_down_a_slope_at_five_sevenths_and_a_box_holds_until_its_friction_is_passed() {
    let angle_rad = 0.3_f32.atan();
    let mut game = slope(0.3);
    command(
        &mut game,
        "add_prop",
        json!({ "position": [0, 0.03, 0], "radius_m": 0.5, "ball": true, "mass_kg": 10 }),
    );
    for (z, friction) in [(5, 0.35), (10, 0.2)] {
        let id = command(
            &mut game,
            "add_prop",
            json!({ "position": [0, 0, z], "size_m": [1, 0.2, 1], "mass_kg": 10, "ground_friction": friction }),
        );
        let (sine, cosine) = (-0.5 * angle_rad).sin_cos();
        command(
            &mut game,
            "set_motion",
            json!({ "prop": id, "position": [0, 0.1 / angle_rad.cos(), z], "orientation": [0, 0, sine, cosine] }),
        );
    }
    game.play(3.0, &[]);
    let mut speed_mps =
        |index| vector(&game.record(record_kind::PROPS, index), prop_output::VELOCITY_X).length();
    // Its rolling resistance is a fiftieth of its weight.
    assert_near(speed_mps(0), 3.0 * G * (5.0 / 7.0 * angle_rad.sin() - 0.02), 0.04, "the ball");
    assert_eq!(speed_mps(1), 0.0);
    assert_near(speed_mps(2), 3.0 * G * (angle_rad.sin() - 0.2 * angle_rad.cos()), 0.04, "the box");
}

#[test]
fn a_convex_hull_tumbles_and_comes_to_rest_on_a_face() {
    let (mut game, mut random) = (yard(far_car()), Random::new(4));
    // A regular tetrahedron, whose middle is 1 / sqrt(3) from each face.
    let points = [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]];
    let id = command(
        &mut game,
        "add_prop",
        json!({ "position": [0, 0], "points": points, "mass_kg": 30 }),
    );
    command(
        &mut game,
        "set_motion",
        json!({ "prop": id, "position": [0, 4, 0], "orientation": any_way_up(&mut random), "angular_velocity": [3, 1, 2] }),
    );
    game.play(6.0, &[]);
    // The box round it is 2 m tall.
    assert_near(base(&mut game, 0).y + 1.0, 1.0 / 3.0_f32.sqrt(), 0.02, "its middle's height");
}

#[test]
fn a_light_prop_is_never_pushed_through_a_wall() {
    let mut random = Random::new(5);
    for round in 0..40 {
        let mut game = yard(json!([{ "car": "boxtruck" }]));
        command(&mut game, "add_wall", json!({ "points": [[-90, 12], [90, 12]], "height_m": 300 }));
        let (x, y, size_m) =
            (random.between(-1.0, 1.0), random.between(8.0, 11.0), random.between(0.6, 1.2));
        let mut prop = json!({ "position": [x, y], "mass_kg": 0.1, "radius_m": 0.5 * size_m, "ball": round % 3 == 0 });
        if round % 3 == 1 {
            prop = json!({ "position": [x, y], "mass_kg": 0.1, "size_m": [size_m, size_m, size_m], "heading_rad": x });
        }
        command(&mut game, "add_prop", prop);
        command(&mut game, "respawn", json!({ "seat": 0, "speed_mps": random.between(2.0, 40.0) }));
        for _ in 0..360 {
            game.tick(&[FLAT_OUT]).unwrap();
            assert!(
                base(&mut game, 0).z > -12.0 && base(&mut game, 0).y > -0.5 * size_m,
                "round {round}"
            );
        }
    }
}

#[test]
fn a_platform_carries_a_parked_car_and_a_prop_up_and_along() {
    let mut game = yard(json!([{}]));
    command(
        &mut game,
        "add_platform",
        json!({ "position": [0, 1, 0], "size_m": [10, 0.4, 12], "to": [20, 9, 0], "period_s": 20 }),
    );
    command(&mut game, "set_motion", json!({ "seat": 0, "position": [0, 1.95, 0] }));
    command(
        &mut game,
        "add_prop",
        json!({ "position": [3, 1.4, 0], "size_m": [1, 1, 1], "mass_kg": 20 }),
    );
    game.play(10.0, &[Controls { brake: 1.0, clutch: 1.0, ..HANDBRAKE }]);
    let ride_m = game.car(0).unwrap().body.centre_of_mass_height_m;
    for (got, wanted) in [
        (base(&mut game, 0), [20.0, 9.0, 0.0]),
        (base(&mut game, 1), [23.0, 9.4, 0.0]),
        (position(&mut game, 0), [20.0, 9.4 + ride_m, 0.0]),
    ] {
        assert!((got - wanted.into()).length() < 0.06, "{got:?}");
    }
}

#[test]
fn a_platform_that_comes_down_on_a_car_stops_or_turns_back_and_neither_crushes_nor_throws_it() {
    let lift =
        json!({ "position": [0, 3, 0], "size_m": [6, 0.4, 8], "to": [0, 0, 0], "period_s": 8 });
    let press = json!({ "position": [0, 3, 0], "size_m": [6, 0.4, 8], "velocity": [0, -1, 0] });
    for (platform, turns_back) in [(lift, true), (press, false)] {
        let mut game = yard(json!([{}]));
        game.play(1.0, &[HANDBRAKE]);
        let parked = position(&mut game, 0);
        let roof_m = 9.0 - reach_m(&game, Vec3::UP * 9.0, Vec3::UP * -1.0, Body::Car(0)).unwrap();
        let hull_m =
            roof_m - reach_m(&game, Vec3::UP * 0.01, Vec3::UP, Body::Car(0)).unwrap() - 0.01;
        let id = command(&mut game, "add_platform", platform);
        let (mut lowest_m, mut highest_since_m, mut car_m) = (f32::MAX, 0.0_f32, parked.y);
        for _ in 0..8 * 120 {
            game.tick(&[HANDBRAKE]).unwrap();
            let height_m = base(&mut game, 0).y;
            highest_since_m =
                if height_m < lowest_m - 0.05 { height_m } else { highest_since_m.max(height_m) };
            lowest_m = lowest_m.min(height_m);
            highest_since_m =
                if height_m > roof_m && lowest_m > roof_m { 0.0 } else { highest_since_m };
            car_m = car_m.max(position(&mut game, 0).y);
        }
        // The springs give until the hull is on the ground. Each of the two contacts may overlap by 3 cm.
        assert!(
            (hull_m - 0.06..roof_m).contains(&lowest_m),
            "{lowest_m} m over a hull of {hull_m} m"
        );
        assert!(
            if turns_back { highest_since_m > 2.99 } else { highest_since_m < roof_m },
            "{highest_since_m}"
        );
        command(&mut game, "remove", json!({ "id": id }));
        for _ in 0..3 * 120 {
            game.tick(&[HANDBRAKE]).unwrap();
            car_m = car_m.max(position(&mut game, 0).y);
        }
        // A damped spring overshoots by less than it was pressed.
        assert!(car_m - parked.y < roof_m - hull_m, "it rose to {car_m} m");
        assert!((position(&mut game, 0) - parked).length() < 0.1);
    }
}

#[test]
fn a_trigger_with_a_height_tells_of_a_car_in_it_and_not_of_one_over_it() {
    let mut game = yard(json!([{}, { "position": [50, 0] }]));
    let id =
        command(&mut game, "add_trigger", json!({ "position": [0, 4, -10], "size_m": [6, 3, 6] }));
    command(&mut game, "respawn", json!({ "seat": 0, "speed_mps": 20 }));
    command(
        &mut game,
        "set_motion",
        json!({ "seat": 1, "position": [0, 6.5, 0], "velocity": [0, 0, -20] }),
    );
    let entered = of_kind(&game.play(1.0, &[]), event_kind::ENTER);
    assert_eq!(
        Vec::from_iter(entered.iter().map(|it| (Some(it.number), it.body))),
        [(id, Some(Body::Car(1)))]
    );
}

#[test]
fn walls_and_patches_go_on_a_mesh_and_follow_its_slope() {
    let mut game = slope(0.1);
    command(&mut game, "add_wall", json!({ "points": [[-60, -70], [60, -70]], "height_m": 1.5 }));
    command(
        &mut game,
        "add_patch",
        json!({ "position": [0, -100], "radius_m": 5, "surface": "ice" }),
    );
    let hit = |game: &Match, x: f32, y: f32| {
        game.cast_ray([x, y, 80.0], [x, y, 60.0], |_| true).unwrap().map(|it| it.distance_m)
    };
    assert_eq!(
        [hit(&game, 40.0, -3.0), hit(&game, 40.0, -2.0), hit(&game, -40.0, 5.0)],
        [Some(10.0), None, Some(10.0)]
    );
    game.play(0.1, &[]);
    assert_eq!(
        game.record(record_kind::WHEELS, 0)[gripline::contract::wheel_output::SURFACE] as usize,
        gripline::contract::surface::ICE
    );
}

#[test]
fn a_ray_meets_the_nearest_of_ground_wall_prop_and_car() {
    let mut game = yard(json!([{}]));
    let id = command(
        &mut game,
        "add_prop",
        json!({ "position": [10, 0], "radius_m": 1, "ball": true, "mass_kg": 5 }),
    )
    .unwrap();
    let cast = |from, to, meets: fn(Body) -> bool| {
        game.cast_ray(from, to, meets)
            .unwrap()
            .map(|it| (it.body, it.distance_m, it.normal.to_array()))
    };
    assert_eq!(
        cast([20.0, 1.0, 0.0], [0.0, 1.0, 0.0], |_| true),
        Some((Some(Body::Prop(id)), 9.0, [1.0, 0.0, 0.0]))
    );
    assert_eq!(
        cast([0.0, 9.0, 0.0], [0.0, -1.0, 0.0], |_| false),
        Some((None, 9.0, [0.0, 1.0, 0.0]))
    );
    let (body, distance_m, _) = cast([0.0, 9.0, 0.0], [0.0, -1.0, 0.0], |_| true).unwrap();
    assert!(
        body == Some(Body::Car(0))
            && (9.0 - distance_m - game.car(0).unwrap().body.size_m[1]).abs() < 0.01
    );
    assert_eq!(cast([0.0, 9.0, 0.0], [0.0, 19.0, 0.0], |_| true), None);
    assert!(
        game.cast_ray([f32::NAN; 3], [0.0; 3], |_| true)
            .unwrap_err()
            .to_string()
            .contains("the ray is from")
    );
}

#[test]
fn a_bad_prop_or_platform_is_refused_by_name() {
    let mut game = yard(far_car());
    for (fields, words) in [
        (
            json!({ "command": "add_prop", "position": [0, 0], "mass_kg": 1, "points": [[0, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]] }),
            "points enclose no space",
        ),
        (
            json!({ "command": "add_prop", "position": [0, 0], "mass_kg": 1, "size_m": [1, 1], "ball": true }),
            "a radius_m and ball",
        ),
        (json!({ "command": "add_prop", "position": [0, 0], "size_m": [1, 1] }), "mass_kg"),
        (
            json!({ "command": "add_platform", "position": [0, 0], "size_m": [1, 1], "to": [0, 5] }),
            "give to with period_s",
        ),
        (json!({ "command": "set_motion", "prop": 7 }), "no prop has that id"),
    ] {
        let error = game.command(&fields.to_string()).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let error = crate::game::plain(far_car())
        .command(r#"{"command": "add_platform", "position": [0, 0], "size_m": [1, 1]}"#)
        .unwrap_err();
    assert!(
        error.to_string().contains("flat contact")
            && game.records(record_kind::PROPS).unwrap().is_empty()
    );
}
