//! Not tipping, not spinning, and staying on a wall.

use gripline::math::{Random, Vec3};
use gripline::{Controls, PhysicsSim, Rig};
use serde_json::{Value, json};

use super::{TWELVE, car, keys, rolling, slip_deg, upright};
use crate::game::Play;

/// The furthest that a car leans, as a cosine, through swerves of every rhythm, and then through keys pressed at random.
fn least_upright(name: &str, assists: Value, tyres: Value) -> f32 {
    let (mut car, mut least) = (car(name, assists), 1.0_f32);
    car["tyres"] = tyres;
    for (seed, speed_mps) in [8.0, 14.0, 22.0, 32.0, 45.0].into_iter().enumerate() {
        for hold_s in [0.35, 0.5, 0.7, 1.0, 3.0, 0.0] {
            let (mut game, mut random) =
                (rolling(car.clone(), speed_mps), Random::new(seed as u64));
            for turn in 0..if hold_s == 0.0 { 30 } else { 6 } {
                let mut key = |chance| f32::from(random.chance(chance));
                let (controls, hold_s) = match hold_s {
                    0.0 => (
                        Controls {
                            throttle: key(0.8),
                            brake: key(0.15),
                            steer: key(0.5) - key(0.5),
                            handbrake: key(0.2),
                            ..Controls::default()
                        },
                        random.between(0.2, 1.2),
                    ),
                    _ => (keys(1.0, [1.0, -1.0][turn % 2], 0.0)[0], hold_s),
                };
                for _ in 0..(20.0 * hold_s) as u32 {
                    game.play(0.05, &[controls]);
                    least = least.min(upright(&mut game));
                }
            }
        }
    }
    least
}

#[test]
fn with_arcade_and_a_grip_of_2_no_car_rolls() {
    let mut faults = Vec::new();
    for tyres in
        [json!({"grip": 2}), json!({"grip": 2, "law": "friction_circle"}), json!({"grip": 1.3})]
    {
        let least = TWELVE.map(|it| (it, least_upright(it, "arcade".into(), tyres.clone())));
        println!("{tyres}: {least:.2?}");
        faults.extend(least.into_iter().filter(|it| it.1 < 0.9));
    }
    assert!(faults.is_empty(), "{faults:?}");
    assert!(
        least_upright(
            "van",
            json!({"base": "arcade", "roll_control": 0}),
            json!({"grip": 2, "law": "friction_circle"})
        ) < 0.0
    );
}

#[test]
fn the_tip_guard_holds_at_any_grip_with_no_other_help() {
    for name in ["van", "boxtruck", "kart", "buggy"] {
        let least = least_upright(
            name,
            json!({"base": "simulation", "body": {"tip_guard": 1}}),
            json!({"grip": 5}),
        );
        assert!(least > 0.94, "{name}: {least}");
    }
}

#[test]
fn yaw_help_keeps_a_car_from_spinning_under_power() {
    let most_deg = |strength: f32| {
        let mut game = rolling(
            car("muscle", json!({"base": "simulation", "body": {"yaw_help": strength}})),
            12.0,
        );
        (0..40)
            .map(|_| {
                game.play(0.1, &keys(1.0, 1.0, 0.0));
                slip_deg(&mut game).abs()
            })
            .fold(0.0, f64::max)
    };
    assert!(most_deg(0.0) > 60.0 && most_deg(1.0) < 20.0, "{}, {}", most_deg(0.0), most_deg(1.0));
}

#[test]
fn road_hold_keeps_a_moving_car_on_a_wall_or_a_ceiling_and_changes_nothing_on_a_hill() {
    let height_m = |strength: f32, normal: Vec3, speed_mps: f32| {
        let car = json!({"version": 1, "base": "coupe", "assists.body": {"road_hold": strength}});
        let mut rig = Rig::new(PhysicsSim::new(&car.to_string()).unwrap());
        rig.ground_normal = normal.normalised();
        rig.place(0.0, speed_mps).unwrap();
        (0..480).for_each(|_| rig.step(&Controls::default()).unwrap());
        (rig.position.dot(rig.ground_normal.map(f64::from)), rig.position.y)
    };
    for normal in [Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.2, -1.0, 0.0)] {
        let ((held_m, level_m), (free_m, fallen_m)) =
            (height_m(1.0, normal, 20.0), height_m(0.0, normal, 20.0));
        assert!(
            held_m < 0.6 && level_m.abs() < 1.0 && free_m + fallen_m.abs() > 10.0,
            "{normal:?}: {held_m} {level_m} {free_m}"
        );
        assert!(height_m(1.0, normal, 2.0).1 < -10.0, "a slow car falls off");
    }
    let hill = Vec3::new(0.0, 1.0, 0.3);
    assert_eq!(height_m(1.0, hill, 20.0), height_m(0.0, hill, 20.0));
}
