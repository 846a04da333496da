//! Ground that stands still.

use gripline::contract::{pose_output, record_kind};

use super::*;
use crate::allocations::allocations;
use crate::game::{Play, set_up};

#[test]
fn every_car_drives_on_a_shared_plane_as_it_does_on_its_hosts_rays() {
    for car in every_car() {
        let mut pair = [on(&plane(), car), rig(car, &[NO_REVERSE]).at_hz(60.0)];
        pair.iter_mut()
            .for_each(|it| it.hold(6.0, Controls { throttle: 0.3, steer: 0.03, ..COAST }));
        let [shared, cast] = pair;
        let gone_m = cast.distance_from(Vec3::default());
        assert!(gone_m > 5.0 && shared.distance_from(cast.position) < 0.005 * gone_m, "{car}");
    }
}

#[test]
fn over_kerbs_gaps_and_mixed_surfaces_it_agrees_with_a_matchs_car_within_2_percent() {
    let (mut vertices, mut numbers, mut names) = (Vec::new(), Vec::new(), Vec::new());
    for piece in PIECES.lines().map(|it| serde_json::from_str::<Value>(it).unwrap()) {
        let number = |name: &str| piece[name].as_f64().unwrap() as f32;
        let list = |value: &Value| serde_json::from_value::<[f32; 3]>(value.clone()).unwrap();
        type Turn = fn([f32; 3]) -> [f32; 3];
        let (shape, turn): (_, Turn) = match piece["shape"] == "box" {
            true => (GroundShape::cuboid(list(&piece["size_m"])), |it| it),
            false => {
                (GroundShape::cylinder(number("radius_m"), number("height_m")), |[x, y, z]| {
                    [y, -x, z]
                })
            }
        };
        for triangle in shape.unwrap().triangles() {
            vertices.extend(
                triangle
                    .map(|it| (Vec3::from(turn(it)) + list(&piece["position"]).into()).to_array()),
            );
            numbers.push(names.len());
        }
        names.push(format!(
            "{}.{:03}",
            piece["materials"][0].as_str().unwrap_or("tarmac"),
            names.len()
        ));
    }
    let course = json!({ "vertices": vertices, "triangle_surfaces": numbers, "surfaces": names, "materials": {}, "start": { "position": [0, 0, 0], "forward": [0, 0, -1] } });
    for car in ["rally", "hatchback", "pickup", "coupe", "van", "buggy", "electric"] {
        // In one gear. A kerb can tip an automatic into a shift, or just fail to, and the two cars would then part for that.
        let spec = spec(car, &[r#"{"assists.shifting": "sequential"}"#]);
        let mut game = set_up(
            json!({ "venue": { "course": course }, "rules": "none", "seats": [{ "car": spec }] }),
        );
        let (mut rig, mut surfaces) =
            (Rig::new(PhysicsSim::from_spec(&spec).unwrap()).at_hz(60.0), Vec::new());
        rig.sim.set_ground(Some(&recorded_ground()), &GroundFilter::default());
        let pose = game.record(record_kind::POSES, 0);
        (rig.position.x, rig.position.z) =
            (pose[pose_output::POSITION_X].into(), pose[pose_output::POSITION_Z].into());
        for _ in 0..5 {
            let controls = Controls { throttle: 0.45, ..COAST };
            game.play(2.0, &[controls]);
            rig.watch(2.0, controls, |it| surfaces.extend(it.wheels(wheel_output::SURFACE)));
            let pose = game.record(record_kind::POSES, 0);
            assert_near(rig.position.z as f32, pose[pose_output::POSITION_Z], 0.02, car);
            assert_near(rig.velocity.z, pose[pose_output::VELOCITY_Z], 0.02, car);
        }
        for met in [surface::TARMAC, surface::KERB, surface::GRAVEL, surface::GRASS] {
            assert!(surfaces.contains(&(met as f32)), "{car} met no surface {met}");
        }
    }
}

#[test]
fn a_gap_narrower_than_the_tyre_is_bridged_along_it_and_a_wider_one_is_not() {
    let drop_m = |gap_m: f32| {
        let slab = |side: f32| json!({ "shape": "box", "size_m": [20, 1, 90], "position": [0.755 + side * (10.0 + 0.5 * gap_m), -0.5, -48] });
        let start = json!({ "shape": "box", "size_m": [20, 1, 6], "position": [0, -0.5, 0] });
        let (mut rig, mut lowest_m) = (
            on(&ground_of(json!([start, slab(-1.0), slab(1.0)])), "hatchback").rolling(5.0),
            f32::MAX,
        );
        rig.hold(0.1, DECLUTCHED);
        let level_m = hub_height_m(&rig, 1);
        rig.watch(2.0, DECLUTCHED, |it| lowest_m = lowest_m.min(hub_height_m(it, 1)));
        level_m - lowest_m
    };
    assert!(drop_m(0.1) < 0.003 && drop_m(0.4) > 0.05, "{} {}", drop_m(0.1), drop_m(0.4));
}

#[test]
fn a_batten_is_felt_at_every_speed_and_wherever_the_ticks_fall() {
    let mut random = gripline::math::Random::new(18);
    for _ in 0..40 {
        let (speed_mps, ahead_m) = (random.between(2.0, 70.0), random.between(4.0, 6.0));
        let batten = json!({ "shape": "box", "size_m": [4, 0.08, 0.02], "position": [0, 0, -ahead_m], "body": 9 });
        let (mut rig, mut highest_m) = (
            on(&ground_of(json!([{ "shape": "plane" }, batten])), "coupe").rolling(speed_mps),
            0.0_f32,
        );
        rig.hold(0.02, DECLUTCHED);
        let level_m = hub_height_m(&rig, 0);
        rig.watch(7.0 / speed_mps, DECLUTCHED, |it| highest_m = highest_m.max(hub_height_m(it, 0)));
        assert!(
            highest_m > level_m + 0.001,
            "{speed_mps} m/s, {ahead_m} m: {}",
            highest_m - level_m
        );
    }
}

#[test]
fn a_car_that_is_shoved_comes_to_rest_on_shared_ground_and_on_a_mesh() {
    let mut rig = on(&plane(), "hatchback");
    rig.velocity = Vec3::new(2.0, 0.0, 1.0);
    rig.hold(6.0, FULL_BRAKE);
    rig.watch(1.0, FULL_BRAKE, |it| {
        assert!(it.angular_velocity.length() < 1e-3, "{:?}", it.angular_velocity)
    });

    let course = json!({ "vertices": [[-90, 0, 90], [90, 0, 90], [0, 0, -90]], "start": { "position": [0, 0, 0] } });
    let car = json!({ "version": 1, "base": "hatchback", "assists.auto_reverse": false });
    let mut game = set_up(
        json!({ "venue": { "course": course }, "rules": "none", "seats": [{ "car": car }] }),
    );
    game.order(json!({ "command": "set_motion", "seat": 0, "velocity": [2, 0, 1] }));
    game.play(6.0, &[FULL_BRAKE]);
    for _ in 0..20 {
        game.play(0.05, &[FULL_BRAKE]);
        assert!(game.velocity(0).length() < 1e-3, "{:?}", game.velocity(0));
    }
}

#[test]
fn a_height_field_with_more_columns_than_heights_is_refused() {
    for columns in [4, usize::MAX / 2 + 1, usize::MAX] {
        let error = GroundShape::height_field(columns, Vec::new(), &[]).unwrap_err();
        assert!(error.to_string().contains("whole rows"), "{error}");
    }
}

#[test]
fn each_triangle_and_cell_has_its_material_and_a_piece_may_leave_that_to_the_inputs() {
    let corners = [0.0, 0.0, 50.0, 0.0, 0.0, -50.0, -50.0, 0.0, 0.0, 50.0, 0.0, 0.0];
    let mesh = GroundShape::mesh(&corners, &[0, 1, 2, 1, 0, 3], &[0, 1]).unwrap();
    let field = GroundShape::height_field(3, vec![0.0; 6], &[0, 1]).unwrap();
    let (spec, mut stretched) = (
        PieceSpec::made_of(&["M_Gravel", "Snow.001"]),
        PieceSpec::made_of(&["M_Gravel", "Snow.001"]),
    );
    (stretched.position, stretched.axes) =
        ([-9.0, 0.0, -9.0], [[9.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 18.0]]);
    for (shape, spec) in [(&mesh, &spec), (&field, &stretched)] {
        let ground = SharedGround::new();
        let (piece, mut rig) = (ground.add(shape, spec).unwrap(), on(&ground, "coupe"));
        rig.hold(0.1, COAST);
        assert_eq!(
            rig.wheels(wheel_output::SURFACE),
            [surface::GRAVEL, surface::SNOW].map(|it| it as f32).repeat(2)
        );
        assert_eq!(
            [-1.0, 1.0].map(|x| ground.material_at(piece, [x, 0.01, 0.0])),
            [Some(0), Some(1)]
        );
    }
    let mut rig =
        on(&ground_of(json!([{ "shape": "plane", "surface_from_inputs": true }])), "coupe")
            .on("ice");
    rig.hold(0.1, COAST);
    assert_eq!(rig.wheel(3, wheel_output::SURFACE), surface::ICE as f32);
}

#[test]
fn layers_ignored_bodies_and_removal_each_take_a_piece_from_under_the_wheels() {
    let deck = json!({ "shape": "box", "size_m": [9, 0.1, 9], "position": [0, -0.05, 0], "layers": 2, "body": 7 });
    let floor = json!({ "shape": "plane", "position": [0, -0.1, 0], "body": 1 });
    for way in 0..3 {
        let ground = ground_of(json!([floor]));
        let (piece, mut rig, mut filter) =
            (add(&ground, deck.clone()), on(&ground, "coupe"), GroundFilter::default());
        // Tyres that scrub would hold it a little off its ride height.
        rig.change(PLAIN_SUSPENSION).unwrap();
        rig.hold(1.0, HANDBRAKE);
        let height_m = rig.position.y;
        assert_eq!(rig.wheels(wheel_output::GROUND_BODY), [7.0; 4]);
        match way {
            0 => filter.wheel_layers = 1,
            1 => filter.ignored_bodies.push(7),
            _ => ground.remove(piece).unwrap(),
        }
        rig.sim.set_ground(Some(&ground), &filter);
        rig.hold(3.0, HANDBRAKE);
        assert_eq!(rig.wheels(wheel_output::GROUND_BODY), [1.0; 4]);
        assert_near((height_m - rig.position.y) as f32, 0.1, 0.02, "the drop");
    }
}

#[test]
fn a_fast_car_is_stopped_before_its_middle_passes_a_thin_wall_and_is_hurt() {
    let wall = json!({ "shape": "box", "size_m": [40, 9, 0], "position": [0, 0, -20], "body": 3, "layers": 2 });
    for (speed_mps, hull_layers) in [(60.0, 3), (85.0, 3), (110.0, 3), (110.0, 1)] {
        let (ground, mut filter) =
            (ground_of(json!([{ "shape": "plane" }, wall])), GroundFilter::default());
        let (mut rig, mut hits) = (on(&ground, "coupe").at_hz(30.0).rolling(speed_mps), 0);
        filter.hull_layers = hull_layers;
        rig.sim.set_ground(Some(&ground), &filter);
        // The rig has no collider, so nothing else stops it. An engine would by the time that it has slowed.
        while rig.speed_mps() > 20.0 && rig.position.z > -30.0 {
            rig.step(&COAST).unwrap();
            hits += rig.events(event_kind::IMPACT).len();
        }
        assert_eq!(
            (rig.position.z > -19.5, hits > 0),
            (hull_layers == 3, hull_layers == 3),
            "{speed_mps}: {:?}",
            rig.position
        );
    }
}

#[test]
fn a_warm_step_on_hills_allocates_nothing() {
    let heights = (0..200 * 200)
        .map(|it| (0.11 * (it % 200) as f32).sin() * (0.07 * (it / 200) as f32).sin())
        .collect();
    let (ground, mut spec) = (SharedGround::new(), PieceSpec::default());
    (spec.position, spec.axes) =
        ([-200.0, -0.7, -200.0], [[2.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]]);
    ground.add(&GroundShape::height_field(200, heights, &[]).unwrap(), &spec).unwrap();
    let mut rig = on(&ground, "rally");
    rig.cruise(30.0, 14.0, 0.15);
    assert_eq!(allocations(|| rig.cruise(30.0, 14.0, 0.15)), 0);
    assert!(rig.out(output::WHEELS_ON_GROUND) == 4.0 && rig.speed_mps() > 12.0);
}

#[test]
fn a_bad_piece_is_refused_by_name_and_adds_nothing() {
    let ground = SharedGround::new();
    for (piece, values, words) in [
        (json!({ "shape": "cone" }), &[][..], "cone"),
        (json!({ "shape": "sphere", "radius_m": -1 }), &[], "radius_m"),
        (json!({ "shape": "plane", "postion": [0, 0, 0] }), &[], "postion"),
        (json!({ "shape": "plane", "axes": [[1, 0, 0], [1, 0, 0], [0, 0, 1]] }), &[], "axes"),
        (json!({ "shape": "mesh" }), &[0.0; 8], "vertices"),
        (json!({ "shape": "mesh" }), &[f32::NAN; 9], "vert"),
        (json!({ "shape": "height_field", "columns": 3 }), &[0.0; 7], "heights"),
        (json!({ "shape": "copy", "of": 4 }), &[], "no such piece"),
    ] {
        let message =
            ground.add_json(&piece.to_string(), values, &[], &[]).unwrap_err().to_string();
        assert!(message.contains(words), "{piece}: {message}");
    }
    assert!(ground.piece_count() == 0 && ground.remove(1).is_err());
}
