//! What the driver feels in the steering wheel.

use gripline::contract::{output, surface};
use gripline::{Controls, Rig};

use crate::driving::*;

fn rim_nm(rig: &Rig) -> f32 {
    rig.out(output::STEERING_TORQUE_NM)
}

#[test]
fn a_kerb_is_felt_and_a_60_hz_host_gets_the_same_from_it() {
    for car in ROAD_CARS {
        let rms_nm = |rate: f32| {
            let mut rig = rig(car, &[]).at_hz(rate).rolling(20.0);
            rig.left_surface = Some(surface::KERB as u8);
            let mut all = Vec::new();
            rig.watch(3.0, Controls { throttle: 0.2, ..COAST }, |it| all.push(rim_nm(it)));
            let mean = all.iter().sum::<f32>() / all.len() as f32;
            (all.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / all.len() as f32).sqrt()
        };
        assert!(rms_nm(60.0) > 0.3, "{car}: {}", rms_nm(60.0));
        assert_near(rms_nm(60.0), rms_nm(240.0), 0.2, car);
    }
}

#[test]
fn a_light_rim_that_is_let_go_swings_less_and_less() {
    const INERTIA_KGM2: f32 = 0.04;
    const DAMPING_NMS: f32 = 0.05;
    for (car, rate, kmh) in ROAD_CARS.into_iter().flat_map(|car| {
        [60.0, 240.0]
            .into_iter()
            .flat_map(move |rate| [0.0, 50.0, 100.0, 150.0].map(|kmh| (car, rate, kmh)))
    }) {
        let mut rig = rig(car, &[]).at_hz(rate).rolling(kmh / 3.6);
        let steering = &rig.sim.spec().steering;
        let (lock_rad, mut angle_rad, mut radps) = (steering.lock_rad * steering.ratio, 0.35, 0.0);
        rig.cruise(2.0, kmh / 3.6, angle_rad / lock_rad);
        // How far it moves in each of six seconds.
        let swings_rad = [(); 6].map(|()| {
            let (mut least, mut most) = (angle_rad, angle_rad);
            for _ in 0..rate as u32 {
                radps += (rim_nm(&rig) - DAMPING_NMS * radps) / INERTIA_KGM2 * rig.dt;
                angle_rad += radps * rig.dt;
                rig.step(&Controls {
                    steer: angle_rad / lock_rad,
                    throttle: kmh / 3.6 - rig.speed_mps(),
                    ..COAST
                })
                .unwrap();
                (least, most) = (least.min(angle_rad), most.max(angle_rad));
            }
            most - least
        });
        assert!(
            swings_rad[2] < 0.5 * swings_rad[0] + 0.005 && swings_rad[5] < 0.02,
            "{car} at {kmh} km/h and {rate} Hz: {swings_rad:?}"
        );
    }
}

#[test]
fn uneven_braking_pulls_by_the_scrub_radius_and_uneven_drive_by_the_hubs_offset() {
    let pull_nm = |changes: &str, controls: Controls| {
        let mut rig = rig("hatchback", &[changes]).rolling(12.0);
        rig.left_surface = Some(surface::ICE as u8);
        rig.hold(0.25, controls);
        rim_nm(&rig)
    };
    // The right wheel has the grip. Braking turns it out, and driving turns it in.
    let scrub = |metres: f32| format!(r#"{{"steering.scrub_radius_m": {metres}}}"#);
    assert!(pull_nm(&scrub(0.05), FULL_BRAKE) > pull_nm(&scrub(-0.02), FULL_BRAKE) + 1.0);
    let kingpin =
        |rad: f32| format!(r#"{{"steering.kingpin_rad": {rad}, "drivetrain.front": "locked"}}"#);
    assert!(pull_nm(&kingpin(0.25), FLAT_OUT) < pull_nm(&kingpin(0.0), FLAT_OUT) - 0.5);
}

#[test]
fn a_parked_tyre_twists_by_goughs_rule_and_lets_go_as_it_rolls() {
    let bare = r#"{"steering": {"power_assist": 0, "parking_assist": null, "assist_knee_nm": null, "friction_nm": null,
        "damping_nms_per_rad": null, "caster_rad": 0, "kingpin_rad": null, "scrub_radius_m": null},
        "tyres": {"law": "friction_circle", "grip": 0.8}}"#;
    let mut rig = rig("coupe", &[bare, NO_TYRE_EFFECTS]);
    rig.hold(1.0, COAST);
    rig.hold(1.0, Controls { steer: 0.2, ..COAST });
    let want_nm = 2.0 * 0.8 * 3955.0_f32.powf(1.5) / (3.0 * 220_000.0_f32.sqrt()) / 14.5;
    assert_near(-rim_nm(&rig), want_nm, 0.02, "parked");
    rig.cruise(3.0, 2.0, 0.2);
    assert!(rim_nm(&rig).abs() < 0.1 * want_nm);
}
