//! Leaning, balancing and falling.

use gripline::contract::{event_kind, output, record_kind, wheel_output};
use gripline::math::Vec3;
use gripline::{Controls, PhysicsSim, Rig};
use serde_json::json;

use crate::driving::*;
use crate::game::{Play, of_kind, race};

/// Positive to the right.
fn lean_rad(rig: &Rig) -> f32 {
    (-rig.orientation.rotate(Vec3::new(1.0, 0.0, 0.0)).y).asin()
}

#[test]
fn in_a_steady_turn_it_leans_as_its_speed_and_its_tyres_width_say() {
    for (speed_mps, steer) in
        [(6.0, 0.6), (10.0, -0.4), (15.0, 1.0), (25.0, 0.7), (30.0, -1.0), (45.0, 0.4)]
    {
        let mut rig = rig("motorbike", &[NO_TYRE_EFFECTS, r#"{"tyres.grip": 1.55}"#])
            .at_hz(60.0)
            .rolling(speed_mps);
        rig.cruise(12.0, speed_mps, steer);
        // The line from the tyres' patch to the centre of mass lies along the load. The patch is beside the wheel's plane.
        let ideal_rad = (rig.velocity.length() * -rig.angular_velocity.y / G).atan();
        let crown_m = 0.25 * (0.12 + 0.17);
        let height_m = (rig.position.y as f32 - crown_m) / lean_rad(&rig).cos();
        let hand_rad = ideal_rad + (crown_m * ideal_rad.sin() / height_m).asin();
        let [lean, hand, ideal] = [lean_rad(&rig), hand_rad, ideal_rad].map(f32::to_degrees);
        println!(
            "{speed_mps} m/s, steer {steer}: {lean:.1}, by hand {hand:.1}, on knife edges {ideal:.1}"
        );
        assert!((lean - hand).abs() < 2.0 && lean * steer > 5.0);
        assert!(steer.abs() < 1.0 || (lean.abs() - 55.0).abs() < 1.0 && (lean - ideal).abs() > 4.0);
        assert!((rig.out(output::LEAN_RAD) - lean_rad(&rig)).abs() < 0.02);
    }
}

#[test]
fn it_enters_a_turn_by_steering_the_other_way() {
    for speed_mps in [6.0, 15.0, 35.0] {
        let (mut rig, mut least) = (rig("motorbike", &[]).rolling(speed_mps), [0.0_f32; 2]);
        rig.cruise(1.0, speed_mps, 0.0);
        rig.watch(0.3, Controls { steer: 0.5, throttle: 0.1, ..COAST }, |rig| {
            least = [
                least[0].min(rig.wheel(0, wheel_output::STEER_RAD)),
                least[1].min(-rig.angular_velocity.y),
            ];
        });
        assert!(least[0] < -0.001 && least[1] < -0.01, "{least:?}");
        rig.cruise(3.0, speed_mps, 0.5);
        assert!(lean_rad(&rig) > 0.15 && rig.angular_velocity.y < -0.05);
    }
}

/// Meijaard, Papadopoulos, Ruina and Schwab (2007), Proc. R. Soc. A 463, table 1, on tyres that hardly slip.
fn benchmark_bicycle() -> PhysicsSim {
    // Each part's mass, its place ahead of the rear contact and above it, and its inertia in roll, pitch and yaw, and their product.
    let parts = [
        [2.0, 0.0, 0.3, 0.0603, 0.12, 0.0603, 0.0],
        [85.0, 0.3, 0.9, 9.2, 11.0, 2.8, 2.4],
        [4.0, 0.9, 0.7, 0.05892, 0.06, 0.00708, -0.00756],
        [3.0, 1.02, 0.35, 0.1405, 0.28, 0.1405, 0.0],
    ];
    let joined = |parts: &[[f64; 7]]| {
        let sum = |of: &dyn Fn(&[f64; 7]) -> f64| parts.iter().map(of).sum::<f64>();
        let mass = sum(&|it| it[0]);
        let [x, y] = [1, 2].map(|axis| sum(&|it| it[0] * it[axis]) / mass);
        let moment = |a: usize, b: usize| {
            sum(&|it| it[0] * (it[a] - [0.0, x, y][a]) * (it[b] - [0.0, x, y][b]))
        };
        let [roll, pitch, yaw, product] = [3, 4, 5, 6].map(|index| sum(&|it| it[index]));
        [
            mass,
            x,
            y,
            roll + moment(2, 2),
            pitch + moment(1, 1) + moment(2, 2),
            yaw + moment(1, 1),
            product + moment(1, 2),
        ]
    };
    let ([mass, x, y, roll, pitch, yaw, product], fork) = (joined(&parts), joined(&parts[2..]));
    let coefficients =
        json!({"PCX1": 1.5, "PDX1": 1, "PKX1": 20, "PCY1": 1.3, "PDY1": 1, "PKY1": -80, "PKY2": 1});
    let axle = |ahead_m: f64, [mass, _, radius, _, spin, ..]: [f64; 7]| {
        json!({
            "ahead_m": ahead_m, "wheels": "single",
            "wheel": {"radius_m": radius, "width_m": 0.03, "mass_kg": mass, "inertia_kgm2": spin, "rated_load_n": 500, "tyre_n_per_m": 400_000},
            "tyre": {"coefficients": coefficients, "rolling_resistance": 0, "relaxation_length_m": [0.3, 0.4]},
            "suspension": {"spring_n_per_m": 60_000, "bump_damping_ns_per_m": 1000, "rebound_damping_ns_per_m": 1000, "bump_travel_m": 0.05, "droop_travel_m": 0.05},
        })
    };
    let car = json!({
        "version": 1,
        "body": {"mass_kg": mass, "size_m": [0.5, 1.6, 1.7], "centre_of_mass_height_m": y, "inertia_kgm2": [pitch, yaw, roll]},
        "axles": [axle(1.02 - x, parts[3]), axle(-x, parts[0])],
        "motorcycle": {
            "rake_rad": std::f64::consts::PI / 10.0, "trail_m": 0.08, "product_of_inertia_kgm2": product,
            "fork_mass_kg": fork[0], "fork_centre_m": [fork[1] - 1.02, fork[2] - 0.35], "fork_inertia_kgm2": [fork[3], fork[5], fork[6]],
            "damper_nms_per_rad": 0, "crown_share": 0, "rider": {"torque_nm": 0, "feet_below_mps": 0},
        },
        "brakes": {"torque_nm": 0, "front_bias": 0.5, "handbrake_torque_nm": 0},
        "aero": {"air_density_kg_per_m3": 0},
        "conditions": {"heat": false, "pressure": false, "wear": false},
    });
    PhysicsSim::new(&car.to_string()).unwrap()
}

#[test]
fn the_benchmark_bicycle_balances_itself_between_the_published_speeds() {
    let is_stable = |speed_mps: f32| {
        let mut rig = Rig::new(benchmark_bicycle()).rolling(speed_mps);
        rig.hold(0.5, COAST);
        rig.angular_velocity.z = 0.05;
        let [_, early, _, late] = [(); 4].map(|()| {
            let mut most = 0.0_f32;
            rig.watch(4.0, COAST, |rig| most = most.max(lean_rad(rig).abs()));
            most
        });
        early < 0.2 && (late < early || late < 1e-5)
    };
    let band =
        Vec::from_iter((60..=160_u8).map(|it| f32::from(it) * 0.05).filter(|it| is_stable(*it)));
    let (weave_mps, capsize_mps) = (band[0], band[band.len() - 1]);
    println!("stable from {weave_mps} to {capsize_mps} m/s");
    assert_eq!(band.len(), 1 + ((capsize_mps - weave_mps) / 0.05).round() as usize, "{band:?}");
    assert_near(weave_mps, 4.292, 0.15, "the weave speed");
    assert_near(capsize_mps, 6.024, 0.15, "the capsize speed");
}

#[test]
fn the_rider_holds_it_up_at_rest_and_without_feet_it_falls() {
    for (change, stands) in [
        ("{}", true),
        (r#"{"motorcycle.rider.feet_below_mps": 0}"#, false),
        (r#"{"motorcycle.rider": {"feet_below_mps": 0, "upright_assist": 1}}"#, true),
    ] {
        let mut game = super::alone(
            serde_json::from_str(&spec("motorbike", &[change]).to_json()).unwrap(),
            0.0,
        );
        game.order(json!({"command": "impulse", "seat": 0, "impulse_ns": [60, 0, 0]}));
        game.play(5.0, &[]);
        let lean_rad = game.records(record_kind::GAUGES).unwrap()[output::LEAN_RAD].abs();
        assert!(if stands { lean_rad < 0.03 } else { lean_rad > 1.1 }, "{change}: {lean_rad}");
        assert!(game.velocity(0).length() < 0.05);
    }
}

#[test]
fn it_wheelies_and_stoppies_by_the_lever_rule_and_the_rider_catches_both() {
    let strong = r#"{"drivetrain.final_drive": 9, "tyres.grip": 1.4, "brakes.torque_nm": 1800, "assists.auto_reverse": false}"#;
    for (speed_mps, controls, lifted) in [(5.0, FLAT_OUT, 0), (30.0, FULL_BRAKE, 1)] {
        for (rider, flips) in [("{}", false), (r#"{"motorcycle.rider.wheelie_rad": 3.2}"#, true)] {
            let (mut rig, mut lifted_s, mut most_rad) =
                (rig("motorbike", &[strong, rider]).rolling(speed_mps), 0.0, 0.0_f32);
            for _ in 0..720 {
                rig.step(&controls).unwrap();
                lifted_s += f32::from(rig.wheel(lifted, wheel_output::LOAD_N) == 0.0) * rig.dt;
                most_rad = most_rad.max(rig.orientation.rotate(Vec3::FORWARD).y.abs().asin());
            }
            println!("wheel {lifted} {rider}: up for {lifted_s:.2} s, by {most_rad:.2} rad");
            assert!(lifted_s > 0.2 && (most_rad > 0.7) == flips);
        }
    }
}

#[test]
fn it_falls_when_the_rider_asks_more_of_the_tyres_than_they_have() {
    for (change, surface, falls) in [
        ("{}", "tarmac", false),
        ("{}", "gravel", false),
        (r#"{"motorcycle.rider.grip_share": 3}"#, "gravel", true),
    ] {
        let (mut rig, mut most_rad) =
            (rig("motorbike", &[change]).on(surface).rolling(18.0), 0.0_f32);
        for _ in 0..12 {
            rig.cruise(0.5, 18.0, 1.0);
            most_rad = most_rad.max(lean_rad(&rig).abs());
        }
        assert_eq!(most_rad > 1.15, falls, "{change} on {surface}: {most_rad}");
    }
}

#[test]
fn on_keys_it_laps_the_test_loop_without_a_fall() {
    (2..=7_u8).for_each(|ticks| lap_on_keys(f64::from(ticks) / 120.0));
}

/// The keys are read this often.
fn lap_on_keys(every_s: f64) {
    let mut game = race(json!("test_loop"), 2, json!([{"car": "motorbike", "advice": true}]));
    let (mut most_rad, mut events) = (0.0_f32, Vec::new());
    while game.standing(0).finish_s.is_none() {
        let keys = game.advice(0).unwrap();
        assert!(
            [keys.throttle, keys.brake, keys.steer.abs()].iter().all(|it| [0.0, 1.0].contains(it))
        );
        events.extend(game.play(every_s, &[keys]));
        most_rad = most_rad.max(game.records(record_kind::GAUGES).unwrap()[output::LEAN_RAD].abs());
        assert!(
            most_rad < 1.1 && game.ticks() < 120 * 200,
            "at {} s, {most_rad}",
            game.ticks() / 120
        );
    }
    println!("{:?}, leaning {most_rad:.2}", game.standing(0).best_lap_s);
    assert!(most_rad > 0.5 && of_kind(&events, event_kind::IMPACT).is_empty());
}

#[test]
fn no_mashing_of_keys_brings_it_down_on_open_tarmac() {
    for seed in 0..12 {
        let (mut rig, mut random) = (
            rig("motorbike", &[]).at_hz([30.0, 60.0, 240.0][seed as usize % 3]),
            gripline::math::Random::new(seed),
        );
        for _ in 0..120 {
            let [throttle, brake, left, right] =
                [0.7, 0.25, 0.4, 0.4].map(|it| f32::from(random.chance(it)));
            rig.watch(
                random.between(0.1, 1.2),
                Controls { throttle, brake, steer: right - left, ..COAST },
                |rig| {
                    assert!(
                        lean_rad(rig).abs() < 1.15,
                        "seed {seed} fell at {} m/s, {throttle} {brake} {}",
                        rig.speed_mps(),
                        right - left
                    );
                },
            );
        }
    }
}
