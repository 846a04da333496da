//! Wheels on triangles.

use super::*;

#[test]
fn a_road_of_2_triangles_and_one_of_200_000_give_the_same_run() {
    let ends = [[1, 1], [2000, 50]].map(|cuts| {
        let mut game = Soup::default()
            .sheet(cuts, |along, across| [40.0 * across - 20.0, 0.0, 10.0 - 600.0 * along])
            .with(car("coupe", &[]));
        game.play(8.0, &[FLAT_OUT]);
        let speed_mps = velocity(&mut game).length();
        game.play(1.0, &[Controls { steer: 0.02, ..COAST }]);
        game.play(5.0, &[FULL_BRAKE]);
        [speed_mps, position(&mut game).x, position(&mut game).z]
    });
    (0..3).for_each(|figure| assert_near(ends[1][figure], ends[0][figure], 0.01, "the fine road"));
}

#[test]
fn a_parked_car_holds_on_a_twenty_percent_slope() {
    let slope = Soup::default().sheet([7, 7], |along, across| {
        [20.0 * across - 10.0, 4.0 * along - 2.0, 10.0 - 20.0 * along]
    });
    for (name, heading_rad) in [("rally", 0.0), ("hatchback", 3.1), ("van", 1.57)] {
        let mut game = slope.with(car(name, &[]));
        game.order(json!({ "command": "respawn", "seat": 0, "heading_rad": heading_rad }));
        game.play(5.0, &[HANDBRAKE]);
        let from = position(&mut game);
        game.play(60.0, &[HANDBRAKE]);
        assert!((position(&mut game) - from).length() < 0.001, "{name}");
    }
}

#[test]
fn a_car_that_is_stopped_or_dropped_comes_to_rest_within_3_s() {
    for name in ["rally", "kart", "boxtruck"] {
        let [mut braked, mut dropped] = [(); 2].map(|()| Soup::plain().with(car(name, &[])));
        roll_at(&mut braked, 15.0);
        while velocity(&mut braked).z < -0.01 {
            braked.tick(&[FULL_BRAKE]).unwrap();
        }
        let height_m = position(&mut dropped).y + 0.3;
        set_motion(&mut dropped, json!({ "position": [0, height_m, 0] }));
        for (game, controls) in [(&mut braked, FULL_BRAKE), (&mut dropped, COAST)] {
            game.play(3.0, &[controls]);
            watch(game, 2.0, controls, |game| {
                assert!(
                    velocity(game).length() < 0.002
                        && vector(game, pose_output::ANGULAR_VELOCITY_X).length() < 0.002,
                    "{name}"
                )
            });
        }
    }
}

/// The front left hub's distance along the road, and its height.
fn hub(game: &mut Match) -> [f32; 2] {
    let own = game.record(record_kind::WHEELS, 0);
    let hub = position(game) + orientation(game).rotate(Vec3::new(own[0], own[1], own[2]));
    [-hub.z, hub.y]
}

#[test]
fn a_wheel_bridges_a_slot_and_climbs_a_kerb_as_a_round_thing_would() {
    let across = Soup::default().road(&[
        [-9.0, 0.0],
        [4.0, 0.0],
        [4.0, -1.0],
        [4.05, -1.0],
        [4.05, 0.0],
        [90.0, 0.0],
    ]);
    let along = [[-9.0, -0.805], [-0.755, 9.0]].iter().fold(Soup::default(), |soup, x| {
        soup.sheet([1, 1], |along, across| [x[across as usize], 0.0, 9.0 - 99.0 * along])
    });
    for (soup, speed_mps) in [(&across, 2.0), (&across, 25.0), (&along, 5.0)] {
        let mut game = soup.with(car("rally", &[]));
        let rest_m = hub(&mut game)[1];
        roll_at(&mut game, speed_mps);
        watch(&mut game, 2.5, DECLUTCHED, |game| {
            assert!((hub(game)[1] - rest_m).abs() < 0.012, "at {speed_mps} m/s: {:?}", hub(game))
        });
    }

    let mut game = Soup::default()
        .road(&[[-9.0, 0.0], [4.0, 0.0], [4.0, 0.1], [90.0, 0.1]])
        .with(car("rally", &[]));
    let rest_m = hub(&mut game)[1];
    roll_at(&mut game, 2.0);
    watch(&mut game, 4.0, Controls { throttle: 0.2, ..COAST }, |game| {
        // A circle of 0.32 m about the kerb's corner, less what the tyre gives. Spring, damper and weight
        // press it with up to 12 kN at 203 kN/m, which at the corner's slant is 5 cm more than at rest.
        let [along_m, height_m] = hub(game);
        let round_m = (0.1 + (0.32_f32.powi(2) - (4.0 - along_m).clamp(0.0, 0.32).powi(2)).sqrt())
            .max(0.32)
            - (0.32 - rest_m);
        assert!(
            (-0.05..0.02).contains(&(height_m - round_m)),
            "{height_m} m at {along_m}, not {round_m}"
        );
        assert!(velocity(game).y < 0.8);
    });
    assert!(hub(&mut game)[0] > 8.0);
}

#[test]
fn a_heavy_landing_reaches_the_rim_and_grip_does_not_follow_its_peak() {
    let mut game = Soup::plain().with(car("rally", &[]));
    set_motion(&mut game, json!({ "position": [0, 0.7, 0], "velocity": [6, -7, 0] }));
    let (mut lowest_m, mut most_n) = (1.0_f32, [0.0_f32; 2]);
    watch(&mut game, 0.1, COAST, |game| {
        lowest_m = lowest_m.min(hub(game)[1]);
        most_n = [0, 1].map(|it| {
            most_n[it]
                .max(wheels(game, [wheel_output::LOAD_N, wheel_output::LEFT_FORCE_N][it])[0].abs())
        });
    });
    // The sidewall is 35 % of 0.32 m.
    assert!(
        (0.19..0.225).contains(&lowest_m) && most_n[1] < 0.6 * most_n[0],
        "{lowest_m} m, {most_n:?}"
    );
}

#[test]
fn each_triangle_has_its_own_surface() {
    let soup = Soup::default().road(&[[-9.0, 0.0], [30.0, 0.0], [200.0, 0.0]]);
    let course = json!({ "start": { "position": [0, 0, 0] }, "surfaces": ["Tarmac", "ice"] });
    let setup =
        json!({ "version": 1, "venue": { "course": course }, "rules": "none", "seats": [{}] });
    let mut game = Match::on_mesh(&setup.to_string(), &soup.0, &[], &[0, 0, 1, 1]).unwrap();
    roll_at(&mut game, 20.0);
    game.play(1.5, &[]);
    assert_eq!(wheels(&mut game, wheel_output::SURFACE), [15.0, 15.0, 0.0, 0.0]);
    game.play(0.3, &[]);
    let before = velocity(&mut game).length();
    game.play(1.0, &[FULL_BRAKE]);
    // Rubber on ice has a friction of 0.05 to 0.2.
    assert!((0.5..2.0).contains(&(before - velocity(&mut game).length())));
}

/// 0 to 100 km/h, the stop from 25 m/s, and the most side acceleration as the steering is wound on at 20 m/s.
fn figures<Car>(
    fresh: impl Fn(f32) -> Car,
    step: impl Fn(&mut Car, Controls) -> [Vec3; 2],
) -> [f32; 3] {
    let (mut launch, mut stop, mut turn) = (fresh(0.0), fresh(25.0), fresh(20.0));
    let time_s = (1..).find(|_| step(&mut launch, FLAT_OUT)[1].length() > 100.0 / 3.6).unwrap()
        as f32
        / 120.0;
    let stop_m = std::iter::repeat_with(|| step(&mut stop, FULL_BRAKE))
        .find(|it| it[1].z > -0.05)
        .unwrap()[0]
        .length();
    let (mut velocity, mut grip_mps2) = (Vec3::FORWARD * 20.0, 0.0_f32);
    for quarter in 0..48 {
        let before = velocity;
        for _ in 0..30 {
            velocity = step(
                &mut turn,
                Controls {
                    steer: 0.005 * quarter as f32,
                    throttle: (0.3 * (20.5 - velocity.length())).clamp(0.0, 0.5),
                    ..COAST
                },
            )[1];
        }
        grip_mps2 = grip_mps2.max(4.0 * (velocity - before).length());
    }
    [time_s, stop_m, grip_mps2]
}

#[test]
fn on_the_flat_all_three_bodies_agree() {
    for name in ["hatchback", "coupe", "rally"] {
        let rolling = |mut game: Match, speed_mps| {
            roll_at(&mut game, speed_mps);
            game
        };
        let step = |game: &mut Match, controls| {
            game.tick(&[controls]).unwrap();
            [position(game), velocity(game)]
        };
        let spatial =
            figures(|speed_mps| rolling(Soup::plain().with(car(name, &[])), speed_mps), step);
        let planar = figures(
            |speed_mps| rolling(set_up(json!({ "seats": [{ "car": car(name, &[]) }] })), speed_mps),
            step,
        );
        let hosted = figures(
            |speed_mps| rig(name, &[NO_REVERSE]).at_hz(120.0).rolling(speed_mps),
            |rig, controls| {
                rig.step(&controls).unwrap();
                [rig.position.map(|it| it as f32), rig.velocity]
            },
        );
        for (figure, other) in (0..3).flat_map(|figure| [(figure, planar), (figure, hosted)]) {
            assert_near(
                spatial[figure],
                other[figure],
                0.03,
                &format!("{name}: {spatial:?} {planar:?} {hosted:?}"),
            );
        }
    }
}
