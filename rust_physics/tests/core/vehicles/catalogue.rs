//! What every vehicle in the catalogue must do.

use gripline::contract::{pose_output, record_kind};
use gripline::{CarSpec, Controls, Match};
use serde_json::json;

use super::{PINNED, on_slope, pose};
use crate::driving::*;
use crate::game::{Play, race};

#[test]
fn each_reads_back_from_its_own_file() {
    for name in OTHER_VEHICLES {
        let spec = CarSpec::new(name).unwrap();
        assert_eq!((&*spec.name, &CarSpec::new(&spec.to_json()).unwrap()), (name, &spec));
    }
}

#[test]
fn each_parks_on_a_slope_hosted_and_in_a_match() {
    for name in OTHER_VEHICLES {
        let mut game = on_slope(json!(name), 0.15);
        game.play(10.0, &[HANDBRAKE]);
        let parked = game.point(0);
        game.play(30.0, &[HANDBRAKE]);
        assert!(
            (game.point(0) - parked).length() < 0.003 && parked.length() < 0.5,
            "{name} crept from {parked:?} to {:?}",
            game.point(0)
        );

        let mut rig = rig(name, &[NO_REVERSE]).at_hz(60.0);
        rig.ground_normal = gripline::math::Vec3::new(0.05, 1.0, 0.15).normalised();
        rig.place(0.0, 0.0).unwrap();
        rig.hold(10.0, FULL_BRAKE);
        let parked = rig.position;
        rig.hold(30.0, FULL_BRAKE);
        assert!(
            rig.distance_from(parked) < 0.003,
            "hosted, {name} crept {} m",
            rig.distance_from(parked)
        );
    }
}

#[test]
fn the_smallest_drives_at_any_tick() {
    let launched = |rate| {
        let mut rig = rig("rc_car", &[]).at_hz(rate);
        rig.hold(6.0, FLAT_OUT);
        rig
    };
    let finest_mps = launched(1000.0).speed_mps();
    assert!(finest_mps > 10.0, "such a buggy is sold as doing over 36 km/h");
    for rate in [30.0, 60.0, 240.0] {
        let mut rig = launched(rate);
        assert_near(rig.speed_mps(), finest_mps, 0.02, "the launch");
        rig.until(FULL_BRAKE, |it| it.speed_mps() < 1.5);
        rig.cruise(4.0, 1.5, 0.5);
        let by_hand_radps = rig.speed_mps() * 0.25_f32.tan() / 0.28;
        assert_near(-rig.angular_velocity.y, by_hand_radps, 0.1, "the turn");
    }
}

#[test]
fn bots_lap_real_circuits_in_each_with_no_rescue() {
    let (real, mut faults) =
        (crate::public_data::files("tracks", "csv", "other vehicles on real circuits"), Vec::new());
    for circuit in [json!("test_loop"), json!("figure_eight")]
        .into_iter()
        .chain(real.iter().step_by(6).map(|it| json!(it)))
    {
        for car in PINNED {
            let mut game = race(circuit.clone(), 1, json!([{"car": car, "driver": "racer"}]));
            let mut off_s = 0.0;
            let standing =
                game.watch(|game| off_s += 0.1 * f32::from(game.standing(0).off_course))[0];
            let name = game.circuit().unwrap().name().to_owned();
            println!(
                "{name} {car}: {:.1?} s, {} rescues, {off_s:.1} s off",
                standing.finish_s, standing.rescues
            );
            faults.extend(
                (standing.rescues > 0 || standing.finish_s.is_none()).then_some((name, car)),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn each_is_saved_rolled_back_and_replayed_to_the_bit() {
    for contact in ["solid", "flat", "none"] {
        let seats = ["semi", "motorbike", "trike", "tank", "rc_car"]
            .map(|car| json!({"car": car, "driver": "racer"}));
        let rules = json!({"laps": 3, "countdown_s": 1, "contact": contact});
        let mut game =
            crate::game::set_up(json!({"venue": "test_loop", "rules": rules, "seats": seats}));
        game.order(json!({"command": "record"}));
        game.play(14.0, &[]);
        let (checkpoint, mut loaded) = (game.checkpoint(), Match::new(&game.save()).unwrap());
        assert_eq!(loaded.hash(), game.hash());
        let go_on = |game: &mut Match| {
            game.play(2.0, &[Controls::default()]);
            game.order(json!({"command": "uncouple", "seat": 0}));
            game.play(3.0, &[]);
            game.hash()
        };
        let hash = go_on(&mut game);
        let mut replay = Match::new(&game.recording().unwrap()).unwrap();
        replay.play(19.0, &[]);
        game.roll_back(&checkpoint);
        assert_eq!([go_on(&mut game), go_on(&mut loaded), replay.hash()], [hash; 3], "{contact}");
        assert_eq!(pose(&mut replay, record_kind::TRAILERS)[pose_output::HITCHED], 0.0);
    }
}

#[test]
fn the_road_test_measures_a_motorcycle_and_a_tractor_as_they_drive() {
    let [bike, semi] = ["motorbike", "semi"]
        .map(|it| gripline::RoadTest::run(&CarSpec::new(it).unwrap(), 0).unwrap());
    // The rider leans on 0.74 of a grip of 1.18.
    assert_near(bike.skidpad_g, 0.74 * 1.18, 0.15, "the skid pad");
    assert!(semi.brake_60_to_0_m.unwrap() < 20.0);

    let mut game = super::alone(json!("semi"), 0.0);
    game.order(json!({"command": "uncouple", "seat": 0}));
    game.order(json!({"command": "respawn", "seat": 0, "position": [50, 0], "speed_mps": 17}));
    for _ in 0..20 {
        game.play(0.1, &[FULL_BRAKE]);
        let up = super::orientation(&pose(&mut game, record_kind::POSES))
            .rotate(gripline::math::Vec3::UP);
        assert!(up.y > 0.99, "without its trailer it stands on its nose");
    }
}
