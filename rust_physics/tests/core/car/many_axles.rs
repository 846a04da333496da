//! Cars with three and four axles.

use std::path::Path;

use gripline::contract::wheel_output;
use gripline::math::Vec3;
use gripline::{CarSpec, Controls, PhysicsSim, Rig};

use super::random_driving::assert_sane_under_random_controls;
use crate::driving::*;

fn trucks() -> [Rig; 2] {
    ["six", "eight"].map(|wheels| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("../examples/{wheels}_wheeler.json"));
        Rig::new(PhysicsSim::from_spec(&CarSpec::load(path).unwrap()).unwrap())
    })
}

#[test]
fn every_axle_carries_drives_brakes_and_warms() {
    for (mut rig, wheels) in trucks().into_iter().zip([6, 8]) {
        assert_eq!(rig.sim.input_count(), 22 + 8 * wheels);
        rig.hold(3.0, COAST);
        let loads_n = rig.wheels(wheel_output::LOAD_N);
        let weight_n = rig.description().mass_kg * G;
        assert_near(loads_n.iter().sum(), weight_n, 1e-4, "the weight");
        assert!(loads_n.iter().all(|load_n| *load_n > 0.8 * weight_n / wheels as f32));
        assert!(rig.wheels(wheel_output::PRESSURE_PA).iter().all(|pa| *pa > 500_000.0));
        rig.hold(5.0, FLAT_OUT);
        assert!(rig.wheels(wheel_output::DRIVE_TORQUE_NM).iter().all(|nm| *nm > 200.0));
        rig.hold(0.5, FULL_BRAKE);
        assert!(rig.wheels(wheel_output::BRAKE_TORQUE_NM).iter().all(|nm| *nm > 1000.0));
        assert!(rig.wheels(wheel_output::MIDDLE_C).iter().all(|c| *c > 20.1));
    }
}

#[test]
fn a_truck_turns_about_the_middle_of_its_unsteered_axles() {
    for (mut rig, wheelbase_m) in trucks().into_iter().zip([4.15, 4.95]) {
        rig.cruise(15.0, 2.0, 0.2);
        let radius_m = rig.speed_mps() / -rig.angular_velocity.y;
        // Two fixed axles scrub, which widens the turn a little.
        let widening = radius_m / (wheelbase_m / (0.2_f32 * 0.7).tan());
        assert!((1.0..1.15).contains(&widening), "{widening}");
    }
}

#[test]
fn a_truck_parks_on_a_slope_changes_its_parts_and_stays_sane() {
    for (seed, truck) in (0..).zip(trucks()) {
        let mut parked = truck.clone().at_hz(30.0);
        parked.ground_normal = Vec3::new(0.0, 1.0, 0.2).normalised();
        parked.place(0.7, 0.0).unwrap();
        parked.hold(5.0, HANDBRAKE);
        let settled = parked.position;
        parked.hold(60.0, HANDBRAKE);
        assert!(parked.distance_from(settled) < 0.001);

        for (part, rate) in every_part().zip([30.0, 240.0].into_iter().cycle()) {
            let mut rig = truck.clone().at_hz(rate).rolling(10.0);
            rig.hold(0.5, Controls { steer: 0.1, ..COAST });
            rig.change(&part).unwrap();
            rig.hold(0.6, COAST);
            assert_sane_under_random_controls(rig, seed, 10, &part);
        }
    }
}
