//! Flight, loops, banking and hard hits.

use std::f32::consts::TAU;

use gripline::PhysicsSim;

use super::*;

const VACUUM: &str = r#"{"aero.air_density_kg_per_m3": 0}"#;

/// Of the chassis, and of the wheels about their axles, in world axes.
fn momenta(game: &mut Match) -> [Vec3; 2] {
    let (spec, turn) = (game.car(0).unwrap().clone(), orientation(game));
    let inertia = Vec3::from(PhysicsSim::from_spec(&spec).unwrap().describe().inertia_kgm2);
    let spin = turn.inverse().rotate(vector(game, pose_output::ANGULAR_VELOCITY_X));
    let spins = wheels(game, wheel_output::SPIN_RADPS);
    let rolling =
        (0..4).map(|wheel| spins[wheel] * spec.axles[wheel / 2].wheel.inertia_kgm2).sum::<f32>();
    [spin.scaled_by(inertia), Vec3::new(-rolling, 0.0, 0.0)].map(|it| turn.rotate(it))
}

fn aloft(speed_mps: f32, spin: [f32; 3]) -> Match {
    let mut game = Soup::plain().with(car("rally", &[NO_REACTION, VACUUM, NO_TOE_OR_CAMBER]));
    roll_at(&mut game, speed_mps);
    set_motion(&mut game, json!({ "position": [0, 500, 0] }));
    // The hubs fall to their stops first.
    game.play(0.5, &[DECLUTCHED]);
    set_motion(&mut game, json!({ "angular_velocity": spin }));
    game
}

#[test]
fn a_tumbling_car_keeps_its_angular_momentum_whatever_its_driver_does() {
    for controls in [DECLUTCHED, FLAT_OUT, FULL_BRAKE] {
        let mut game = aloft(20.0, [1.0, 2.0, -1.5]);
        let [chassis, spinning] = momenta(&mut game);
        for _ in 0..8 {
            game.play(0.5, &[controls]);
            let now = momenta(&mut game);
            let drift =
                (now[0] + now[1] - chassis - spinning).length() / (chassis + spinning).length();
            assert!(drift < 0.005, "{drift} under {controls:?}");
        }
    }
}

#[test]
fn braking_drops_the_nose_and_throttle_lifts_it_by_what_the_wheels_give_or_take() {
    for (controls, sign) in [(FULL_BRAKE, -1.0), (FLAT_OUT, 1.0)] {
        let mut game = aloft(20.0, [0.0; 3]);
        let before = momenta(&mut game)[1];
        game.play(1.5, &[controls]);
        let [chassis, after] = momenta(&mut game);
        assert_near(chassis.x, before.x - after.x, 0.01, "the chassis's share");
        assert!(
            sign * chassis.x > 20.0 && sign * orientation(&mut game).rotate(Vec3::FORWARD).y > 0.01
        );
    }
}

#[test]
fn a_loop_is_cleared_above_the_speed_worked_by_hand_and_fallen_from_well_below() {
    const RADIUS_M: f32 = 12.0;
    // The sum is for a rigid car. On its usual springs this one would ground as it met 6 g.
    const STIFF: &str = r#"{"axles[*]": {"wheel.tyre_n_per_m": 600000, "suspension": {"spring_n_per_m": 300000,
        "bump_damping_ns_per_m": 9000, "rebound_damping_ns_per_m": 9000}}}"#;
    // The way in ends where the loop does, so one is enough.
    let soup =
        Soup::default().road(&[[-10.0, 0.0], [20.0, 0.0]]).sheet([240, 1], |along, across| {
            let (sin, cos) = (0.8 * TAU * along).sin_cos();
            [20.0 * across - 10.0, RADIUS_M * (1.0 - cos), -20.0 - RADIUS_M * sin]
        });
    // At the top v^2 = g r, where r is that of the centre of mass. It has risen by 2 r.
    let least_mps = (5.0 * G * (RADIUS_M - 0.5)).sqrt();
    for (share, clears) in [(1.05, true), (0.8, false)] {
        let mut game = soup.with(car("rally", &[NO_LOSSES, STIFF]));
        roll_at(&mut game, share * least_mps);
        let mut is_over_the_top = false;
        watch(&mut game, 4.0, DECLUTCHED, |game| {
            let is_pressed = wheels(game, wheel_output::LOAD_N).iter().sum::<f32>() > 0.0;
            is_over_the_top |=
                is_pressed && position(game).y > 2.0 * RADIUS_M - 0.7 && position(game).z > -20.0;
        });
        assert_eq!(is_over_the_top, clears, "at {share} of {least_mps} m/s");
    }
}

#[test]
fn a_banked_turn_at_its_neutral_speed_needs_no_side_force() {
    let (radius_m, bank_rad) = (60.0_f32, 0.5_f32);
    let soup = Soup::default().sheet([1440, 1], |along, across| {
        let (out_m, (sin, cos)) = (24.0 * across - 12.0, (TAU * along).sin_cos());
        [(radius_m + out_m) * cos - radius_m, out_m * bank_rad.tan(), -(radius_m + out_m) * sin]
    });
    let neutral_mps = (G * radius_m * bank_rad.tan()).sqrt();
    let [slow, neutral, fast] = [0.7, 1.0, 1.3].map(|share| {
        let (mut game, mut sums) = (soup.with(car("rally", &[VACUUM])), [0.0; 2]);
        roll_at(&mut game, share * neutral_mps);
        for tick in 0..1800 {
            let (from_middle, moving) =
                (position(&mut game) + Vec3::new(radius_m, 0.0, 0.0), velocity(&mut game));
            let outwards = Vec3::new(from_middle.x, 0.0, from_middle.z);
            let steer = -0.06
                - 0.02 * (outwards.length() - radius_m)
                - 0.03 * moving.dot(outwards.normalised());
            game.tick(&[Controls {
                steer,
                throttle: (0.1 + share * neutral_mps - moving.length()).clamp(0.0, 1.0),
                ..COAST
            }])
            .unwrap();
            if tick > 1200 {
                sums = [0, 1].map(|it| {
                    sums[it]
                        + wheels(&mut game, [wheel_output::LEFT_FORCE_N, wheel_output::LOAD_N][it])
                            .iter()
                            .sum::<f32>()
                });
            }
        }
        sums[0] / sums[1]
    });
    // tan(atan(share^2 tan(bank)) - bank) is -0.24 and 0.25.
    assert!(
        neutral.abs() < 0.015
            && slow * fast < 0.0
            && [slow, fast].iter().all(|it| (0.2..0.3).contains(&it.abs())),
        "{slow} {neutral} {fast}"
    );
}

#[test]
fn nothing_tunnels_at_400_kmh() {
    let wall = |rows| {
        Soup::plain().sheet([rows; 2], |up, across| [40.0 * across - 20.0, 40.0 * up, -30.0])
    };
    let pole = Soup::plain().sheet([1, 1], |up, across| [0.1 * across, 9.0 * up, -30.0]);
    for (index, soup) in [wall(1), wall(120), pole].iter().enumerate() {
        for step in 0..8 {
            let (mut game, turn) = (
                soup.with(car("rally", &[])),
                Quat::from_axis_angle(Vec3::new(0.6, 0.8, 0.0), 0.4 * step as f32),
            );
            set_motion(
                &mut game,
                json!({ "position": [0, 2.5, -0.03 * f64::from(step)], "orientation": turn.to_array(), "velocity": [0, 0, -111.2] }),
            );
            // A pole may be glanced off, but not gone through.
            watch(&mut game, 1.0, COAST, |game| {
                assert!(
                    position(game).y > 0.0 && (index == 2 || position(game).z > -30.0),
                    "{index}, {step}"
                )
            });
            assert!(velocity(&mut game).length() < 90.0, "{index}, {step}");
        }
    }
    for step in 0..8 {
        let (mut game, turn) = (
            Soup::plain().with(car("kart", &[])),
            Quat::from_axis_angle(Vec3::FORWARD, 0.45 * step as f32),
        );
        set_motion(
            &mut game,
            json!({ "position": [0, 5.0 + 0.03 * f64::from(step), 0], "orientation": turn.to_array(), "velocity": [0, -111.2, 0] }),
        );
        watch(&mut game, 1.0, COAST, |game| assert!(position(game).y > -0.3, "{step}"));
    }
}

#[test]
fn a_10_m_drop_settles_without_gaining_energy_whichever_way_up() {
    for roll_rad in [0.0, 0.6, 1.6, 3.1] {
        let mut game = Soup::plain().with(car("rally", &[]));
        set_motion(
            &mut game,
            json!({ "position": [0, 10.5, 0], "orientation": Quat::from_axis_angle(Vec3::FORWARD, roll_rad).to_array() }),
        );
        let mut after_m = 0.0_f32;
        watch(&mut game, 10.0, HANDBRAKE, |game| {
            let head_m = position(game).y + velocity(game).dot(velocity(game)) / (2.0 * G);
            assert!(head_m < 10.51, "{roll_rad}: {head_m}");
            after_m = if game.ticks() > 200 { after_m.max(head_m) } else { 0.0 };
        });
        assert!(
            after_m < 7.0
                && velocity(&mut game).length() < 0.01
                && (0.4..1.0).contains(&position(&mut game).y),
            "{roll_rad}: {after_m}"
        );
        game.order(json!({ "command": "right", "seat": 0 }));
        assert!(orientation(&mut game).rotate(Vec3::UP).y > 0.999);
    }
}
