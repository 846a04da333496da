//! Cars against cars and walls.

use gripline::PhysicsSim;

use super::*;

const INERTIA_KGM2: [f32; 3] = [2000.0, 2400.0, 600.0];

/// The momentum of two cars, and their kinetic energy.
fn totals(game: &mut Match, masses_kg: [f32; 2]) -> (Vec3, f32) {
    (0..2).fold((Vec3::ZERO, 0.0), |(momentum, energy_j), seat| {
        let (velocity, spin) =
            (velocity(game, seat), pose(game, seat, pose_output::ANGULAR_VELOCITY_X));
        let spin = orientation(game, seat).inverse().rotate(spin);
        let own_j = 0.5
            * (masses_kg[seat] * velocity.dot(velocity)
                + spin.dot(spin.scaled_by(INERTIA_KGM2.into())));
        (momentum + velocity * masses_kg[seat], energy_j + own_j)
    })
}

#[test]
fn two_cars_that_meet_in_the_air_keep_their_momentum_and_gain_no_energy() {
    let masses_kg = [1100.0, 1900.0];
    let car = |mass_kg: f32| {
        let [pitch, yaw, roll] = INERTIA_KGM2;
        let body = json!({ "body": { "mass_kg": mass_kg, "inertia_kgm2": [pitch, yaw, roll] } });
        json!({ "car": spec("coupe", &[NO_LOSSES, &body.to_string()]) })
    };
    let (mut random, mut hits) = (Random::new(3), 0);
    for _ in 0..100 {
        let mut game = yard(json!(masses_kg.map(car)));
        for (seat, side) in [(0, -1.0), (1, 1.0)] {
            let [y, z, speed_mps] =
                [random.between(-0.4, 0.4), random.between(-1.0, 1.0), random.between(5.0, 30.0)];
            let motion = json!({ "seat": seat, "position": [4.0 * side, 500.0 + y, z], "orientation": any_way_up(&mut random), "velocity": [-side * speed_mps, 0, 0] });
            command(&mut game, "set_motion", motion);
        }
        let ((momentum, energy_j), scale) = (
            totals(&mut game, masses_kg),
            [0, 1].map(|it| masses_kg[it] * velocity(&mut game, it).length()),
        );
        hits += usize::from(!of_kind(&game.play(0.75, &[]), event_kind::IMPACT).is_empty());
        // Both have fallen for as long, which is taken out.
        let (fall, mass_kg) = (Vec3::UP * (-G * 0.75), masses_kg[0] + masses_kg[1]);
        let (after, after_j) = totals(&mut game, masses_kg);
        let (after, after_j) =
            (after - fall * mass_kg, after_j - after.dot(fall) + 0.5 * mass_kg * fall.dot(fall));
        assert!(
            (after - momentum).length() < 0.01 * (scale[0] + scale[1]),
            "{momentum:?} became {after:?}"
        );
        assert!(after_j < 1.001 * energy_j, "{energy_j} J became {after_j}");
    }
    assert!(hits > 90, "{hits}");
}

/// The directions of a hull's edges, and its corners, in the world.
fn hull(game: &mut Match, seat: usize) -> [Vec<Vec3>; 2] {
    let (middle, turn, all) =
        (position(game, seat), orientation(game, seat), game.records(record_kind::HULLS).unwrap());
    let corners = Vec::from_iter(
        all[48 * seat..][..48].chunks(3).map(|it| middle + turn.rotate(vector(it, 0))),
    );
    let edges = [(0, 1), (1, 2)].into_iter().chain((0..12).map(|it| (it, it + 4)));
    [edges.map(|(a, b)| (corners[a] - corners[b]).normalised()).collect(), corners]
}

/// The least that one hull must move to be clear of another, which is always across two edges.
fn overlap_m(game: &mut Match, seats: [usize; 2]) -> f32 {
    let [[own_edges, own], [other_edges, other]] = seats.map(|seat| hull(game, seat));
    let edges = [own_edges, other_edges].concat();
    let axes = edges
        .iter()
        .flat_map(|a| edges.iter().map(|b| a.cross(*b)))
        .filter(|it| it.length() > 0.01)
        .map(Vec3::normalised);
    let reach_m = |corners: &[Vec3], axis: Vec3| {
        corners.iter().map(|it| it.dot(axis)).fold(f32::MIN, f32::max)
    };
    axes.map(|axis| reach_m(&own, axis) + reach_m(&other, -axis)).fold(f32::MAX, f32::min)
}

#[test]
fn a_pile_of_64_cars_comes_to_rest_with_under_3_cm_of_overlap() {
    let mut game =
        yard(json!([{ "car": "brawler", "count": 32 }, { "car": "hatchback", "count": 32 }]));
    command(
        &mut game,
        "add_wall",
        json!({ "points": [[-7, -7], [7, -7], [7, 7], [-7, 7]], "closed": true, "height_m": 100 }),
    );
    let mut random = Random::new(1);
    for seat in 0..64_u8 {
        let [x, z] = [f32::from(seat % 2), f32::from(seat / 2 % 2)].map(|it| 6.4 * it - 3.2);

        command(
            &mut game,
            "set_motion",
            json!({ "seat": seat, "position": [x, 3.0 + 5.0 * f32::from(seat / 4), z], "orientation": any_way_up(&mut random) }),
        );
    }
    let held = [Controls { brake: 1.0, handbrake: 1.0, clutch: 1.0, ..COAST }; 64];
    game.play(60.0, &held);
    let before: Vec<_> = (0..64).map(|seat| position(&mut game, seat)).collect();
    game.play(2.0, &held);
    let places: Vec<_> = (0..64).map(|seat| position(&mut game, seat)).collect();
    let moved_m =
        places.iter().zip(before).map(|(&now, was)| (now - was).length()).fold(0.0, f32::max);
    let near = (0..64)
        .flat_map(|a| (0..64).map(move |b| [a, b]))
        .filter(|&[a, b]| a != b && (places[a] - places[b]).length() < 5.0);
    let deepest_m = near.map(|pair| overlap_m(&mut game, pair)).fold(0.0, f32::max);
    let top_m = places.iter().map(|it| it.y).fold(0.0, f32::max);
    println!("moved {moved_m} m in 2 s, overlap {deepest_m} m, top {top_m} m");
    // The floor holds about 15 cars.
    assert!(top_m > 4.0 && places.iter().all(|it| it.x.abs().max(it.z.abs()) < 7.0 && it.y > 0.0));
    assert!(moved_m < 0.02 && deepest_m < 0.03);
}

#[test]
fn nothing_tunnels_at_400_kmh() {
    const SPEED_MPS: f32 = 400.0 / 3.6;
    let mut random = Random::new(2);
    for _ in 0..60 {
        let mut game = yard(
            json!([{ "car": "kart" }, { "car": "kart", "position": [200, 0] }, { "car": "kart", "position": [200, 30] }]),
        );
        command(
            &mut game,
            "add_wall",
            json!({ "points": [[-150, 20], [150, 20]], "height_m": 100 }),
        );
        let [x, z] = [random.between(-60.0, 60.0), random.between(0.0, 1.0)];
        let velocity = Vec3::new(x, 0.0, -(SPEED_MPS * SPEED_MPS - x * x).sqrt()).to_array();
        command(
            &mut game,
            "set_motion",
            json!({ "seat": 0, "position": [0, 3, z], "orientation": any_way_up(&mut random), "velocity": velocity }),
        );
        for (index, shape) in
            [json!({ "size_m": [0.05, 0.05, 0.05] }), json!({ "radius_m": 0.05, "ball": true })]
                .into_iter()
                .enumerate()
        {
            let mut prop =
                json!({ "position": [10 + 5 * index, 3, z], "mass_kg": 0.1, "velocity": velocity });
            prop.as_object_mut().unwrap().extend(shape.as_object().unwrap().clone());
            command(&mut game, "add_prop", prop);
        }
        // And two cars head on, each at that speed.
        for (seat, side) in [(1, 1.0), (2, -1.0)] {
            command(
                &mut game,
                "set_motion",
                json!({ "seat": seat, "position": [200, 50, side * (10.0 + z)], "velocity": [0, 0, -side * SPEED_MPS] }),
            );
        }
        game.play(0.5, &[]);
        assert!(
            [position(&mut game, 0), base(&mut game, 0), base(&mut game, 1)]
                .iter()
                .all(|it| it.z > -20.0 && it.y > -0.03)
        );
        assert!(position(&mut game, 1).z > position(&mut game, 2).z);
    }
}

#[test]
fn a_car_jumps_over_a_wall_with_a_top_and_is_stopped_by_it_on_the_ground() {
    let north_m = |height_m: f32, climb_mps: f32| {
        let mut game = yard(json!([{}]));
        command(&mut game, "add_wall", json!({ "points": [[-9, 12], [9, 12]], "height_m": 1 }));
        command(
            &mut game,
            "set_motion",
            json!({ "seat": 0, "position": [0, height_m, 0], "velocity": [0, climb_mps, -20] }),
        );
        game.play(2.0, &[]);
        -position(&mut game, 0).z
    };
    // It is 0.6 s to the wall, by when the arc is 1.8 m up.
    assert!(north_m(0.6, 6.0) > 25.0 && north_m(0.5, 0.0) < 12.0);
}

#[test]
fn a_car_that_is_dropped_on_another_stays_there_and_weighs_it_down() {
    let mut game = yard(json!([{ "car": "van" }, { "car": "kart" }]));
    game.play(2.0, &[HANDBRAKE]);
    let (below, sprung_m) = (position(&mut game, 0), game.record(record_kind::POSES, 0)[1]);
    command(&mut game, "set_motion", json!({ "seat": 1, "position": [below.x, 3.0, below.z] }));
    game.play(5.0, &[HANDBRAKE, Controls { brake: 1.0, clutch: 1.0, ..HANDBRAKE }]);
    let roof_m = game.car(0).unwrap().body.size_m[1];
    assert!(
        (roof_m..roof_m + 0.5).contains(&position(&mut game, 1).y)
            && velocity(&mut game, 1).length() < 0.02
    );
    assert_eq!(game.record(record_kind::POSES, 1)[pose_output::CARRIED], 1.0);
    // Four springs share the kart's weight.
    let rate_n_per_m: f32 =
        game.car(0).unwrap().axles.iter().map(|it| 2.0 * it.suspension.spring_n_per_m).sum();
    assert_near(
        sprung_m - position(&mut game, 0).y,
        game.car(1).unwrap().body.mass_kg * G / rate_n_per_m,
        0.35,
        "the van's sag",
    );
}

#[test]
fn a_car_that_slides_sideways_into_a_low_wall_tips() {
    let mut game = yard(json!([{ "car": "van" }]));
    command(&mut game, "add_wall", json!({ "points": [[3, -9], [3, 9]], "height_m": 0.45 }));
    command(&mut game, "set_motion", json!({ "seat": 0, "velocity": [16, 0, 0] }));
    let upright =
        (0..240).map(|_| (game.tick(&[]).unwrap(), orientation(&mut game, 0).rotate(Vec3::UP).y).1);
    assert!(upright.fold(1.0, f32::min) < 0.3);
}

#[test]
fn a_crash_hurts_as_much_as_under_flat_contact_and_shortens_the_hull() {
    let [(flat_j, _), (solid_j, shortened_m)] = ["flat", "solid"].map(|contact| {
        let mut game = set_up(json!({ "rules": { "mode": "none", "contact": contact, "damage": 1 }, "seats": [{ "car": "brawler" }] }));
        let nose_m = |game: &mut Match| {
            command(game, "respawn", json!({ "seat": 0, "position": [0, 0], "heading_rad": 0 }));
            let middle = position(game, 0);
            9.0 - reach_m(game, middle + Vec3::FORWARD * 9.0, middle, Body::Car(0)).unwrap()
        };
        let before_m = nose_m(&mut game);
        command(&mut game, "add_wall", json!({ "points": [[-9, 10], [9, 10]] }));
        command(&mut game, "respawn", json!({ "seat": 0, "position": [0, 6], "speed_mps": 20 }));
        let hits = of_kind(&game.play(1.0, &[]), event_kind::IMPACT);
        (hits.iter().map(|it| it.energy_j).sum::<f32>(), before_m - nose_m(&mut game))
    });
    assert_near(solid_j, flat_j, 0.1, "the hit's energy");
    assert!(shortened_m > 0.1, "{shortened_m}");
}

#[test]
fn a_car_on_its_roof_slides_as_far_as_its_hulls_friction_says() {
    for friction in [0.2, 0.6] {
        let mut game = yard(
            json!([{ "car": spec("coupe", &[NO_LOSSES, &format!(r#"{{"body.hull_friction": {friction}}}"#)]) }]),
        );
        command(
            &mut game,
            "set_motion",
            json!({ "seat": 0, "position": [0, 0.9, 0], "orientation": [0, 0, 1, 0] }),
        );
        game.play(1.0, &[]);
        command(&mut game, "set_motion", json!({ "seat": 0, "velocity": [0, 0, -10] }));
        game.play(8.0, &[]);
        assert_near(-position(&mut game, 0).z, 100.0 / (2.0 * friction * G), 0.04, "the slide");
    }
}

#[test]
fn under_no_contact_cars_pass_through_each_other_but_not_through_a_wall() {
    let mut game = set_up(
        json!({ "rules": { "mode": "none", "contact": "none" }, "seats": [{}, { "position": [0, 10] }] }),
    );
    command(&mut game, "add_wall", json!({ "points": [[-9, 30], [9, 30]] }));
    game.play(6.0, &[FLAT_OUT]);
    // Its middle is within its own length of the wall.
    assert!(
        (26.0..30.0).contains(&-position(&mut game, 0).z)
            && (position(&mut game, 1).z + 10.0).abs() < 0.1
    );
}

/// `cargo xtask bench crashes` works the file's figures out, with the same hulls, masses, friction and bounce.
/// rapier's own settings move its velocities by 2 % of the closing speed, and its spins by 6 %, so no closer bound has a meaning.
#[test]
fn crashes_agree_with_rapier3d_on_the_same_shapes() {
    let file: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/crashes.json")).unwrap();
    let given =
        |value: &Value| Vec3::from(serde_json::from_value::<[f32; 3]>(value.clone()).unwrap());
    for crash in file["crashes"].as_array().unwrap() {
        let mut game = Match::new(&file["setup"].to_string()).unwrap();
        for seat in 0..2 {
            let mut motion = crash["cars"][seat].clone();
            motion["seat"] = seat.into();
            command(&mut game, "set_motion", motion);
        }
        game.play(file["time_s"].as_f64().unwrap(), &[]);
        let closing_mps =
            (given(&crash["cars"][0]["velocity"]) - given(&crash["cars"][1]["velocity"])).length();
        for seat in 0..2 {
            let (theirs, spin) =
                (&crash["rapier3d"][seat], pose(&mut game, seat, pose_output::ANGULAR_VELOCITY_X));
            // A spin counts as the speed that has as much energy.
            let (car, turn) = (
                PhysicsSim::from_spec(game.car(seat).unwrap()).unwrap().describe(),
                orientation(&mut game, seat)
                    .inverse()
                    .rotate(spin - given(&theirs["angular_velocity"])),
            );
            let misses_mps = [
                (velocity(&mut game, seat) - given(&theirs["velocity"])).length(),
                (turn.dot(turn.scaled_by(car.inertia_kgm2.into())) / car.mass_kg).sqrt(),
            ];
            println!("{} {seat}: {misses_mps:?} of {closing_mps} m/s", crash["name"]);
            assert!(
                misses_mps[0] < 0.03 * closing_mps && misses_mps[1] < 0.1 * closing_mps,
                "{}, seat {seat}: {misses_mps:?}",
                crash["name"]
            );
        }
    }
}
