//! Any number of wheels, with or without an engine.

use gripline::contract::{event_kind, record_kind, wheel_output};
use gripline::{CarSpec, Controls, PhysicsSim, Rig, WheelOrder};
use serde_json::{Value, json};

use super::{alone, wheels};
use crate::driving::*;
use crate::game::{Play, of_kind};

/// A lorry on evenly spaced axles.
fn lorry(axles: usize, layout: &str) -> Value {
    let mut car: Value =
        serde_json::from_str(&CarSpec::new("boxtruck").unwrap().to_json()).unwrap();
    let axle = |index: usize| {
        let mut axle = car["axles"][0].clone();
        (axle["ahead_m"], axle["wheels"]) =
            (json!(3.0 - 6.0 * index as f32 / (axles - 1) as f32), json!(layout));
        axle
    };
    car["axles"] = (0..axles).map(axle).collect();
    car["body"] =
        json!({"mass_kg": 3000 * axles, "size_m": [2.4, 3, 8], "centre_of_mass_height_m": 1});
    car
}

#[test]
fn two_to_eight_axles_of_pairs_or_twins_share_the_weight_hosted_and_in_a_match() {
    for (axles, layout) in (2..=8).flat_map(|it| [(it, "pair"), (it, "twin")]) {
        let (mut rig, mut game) = (
            Rig::new(PhysicsSim::new(&lorry(axles, layout).to_string()).unwrap()),
            alone(lorry(axles, layout), 0.0),
        );
        rig.hold(3.0, COAST);
        game.play(3.0, &[]);
        for loads_n in [rig.wheels(wheel_output::LOAD_N), wheels(&mut game, wheel_output::LOAD_N)] {
            assert_eq!(loads_n.len(), 2 * axles);
            loads_n
                .iter()
                .for_each(|it| assert_near(*it, 1500.0 * G, 0.002, &format!("{axles} {layout}")));
        }
        let (wheel, tyres) =
            (&rig.description().wheels[0], if layout == "twin" { 2.0 } else { 1.0 });
        assert_eq!((wheel.twin, wheel.width_m), (layout == "twin", tyres * 0.215));
        rig.hold(8.0, FLAT_OUT);
        game.play(8.0, &[FLAT_OUT]);
        assert_near(game.velocity(0).length() as f32, rig.speed_mps(), 0.03, "the speed");
    }
}

#[test]
fn a_three_wheeler_rests_by_the_lever_rule_with_its_single_wheel_at_either_end() {
    let reversed = r#"{"axles": [{"wheels": "pair", "track_m": 1.4, "ahead_m": 0.55}, {"wheels": "single", "ahead_m": -1.45}]}"#;
    for (change, shares) in [("{}", [0.275, 0.3625, 0.3625]), (reversed, [0.3625, 0.3625, 0.275])] {
        let mut rig = rig("trike", &[change]).at_hz(60.0);
        rig.hold(3.0, COAST);
        rig.wheels(wheel_output::LOAD_N)
            .iter()
            .zip(shares)
            .for_each(|(got, share)| assert_near(*got, share * 520.0 * G, 0.002, change));
        rig.hold(5.0, FLAT_OUT);
        assert!(
            rig.speed_mps() > 12.0
                && rig.position.x.abs() < 1.0
                && rig.outputs().len() == rig.sim.output_count(),
            "{:?}",
            rig.position
        );
        rig.cruise(4.0, 10.0, 0.15);
        assert!(rig.angular_velocity.y < -0.2);
    }
}

#[test]
fn a_game_drives_brakes_and_steers_each_wheel_of_a_cart_with_no_engine() {
    let mut rig = rig("hauler", &[NO_LOSSES, r#"{"engine": null, "gearbox": null}"#]).at_hz(60.0);
    assert!(!rig.sim.spec().has_engine() && !rig.sim.spec().to_json().contains("torque_curve"));
    rig.hold(2.0, FLAT_OUT);
    assert!(rig.velocity.length() < 1e-3);
    let order =
        |rig: &mut Rig, order| (0..4).for_each(|wheel| rig.sim.set_wheel(wheel, order).unwrap());
    // With every wheel turned square, it goes sideways.
    order(
        &mut rig,
        WheelOrder { drive_nm: 200.0, brake_nm: 0.0, steer_rad: std::f32::consts::FRAC_PI_2 },
    );
    rig.hold(5.0, COAST);
    let mass_kg = 2300.0 + 4.0 * 2.8 / (0.4 * 0.4);
    assert_near(rig.velocity.x, 5.0 * 4.0 * 200.0 / 0.4 / mass_kg, 0.01, "the speed");
    let saved = rig.sim.save();
    order(
        &mut rig,
        WheelOrder { drive_nm: 0.0, brake_nm: 400.0, steer_rad: std::f32::consts::FRAC_PI_2 },
    );
    assert_near(rig.until(COAST, |it| it.velocity.x < 0.0), 2.5, 0.03, "the stop");
    rig.sim.load_save(&saved).unwrap();
    assert_eq!(rig.sim.save(), saved);
    for (wheel, bad, cause) in [
        (4, WheelOrder::default(), "has 4 wheels"),
        (0, WheelOrder { brake_nm: f32::NAN, ..WheelOrder::default() }, "brake_nm"),
    ] {
        assert!(rig.sim.set_wheel(wheel, bad).unwrap_err().to_string().contains(cause));
    }

    let mut game = alone(json!({"base": "hauler", "engine": null}), 0.0);
    game.order(json!({"command": "set_wheel", "seat": 0, "wheel": 2, "drive_nm": 800}));
    game.play(3.0, &[]);
    assert!(game.velocity(0).y > 1.5);
}

#[test]
fn a_hit_or_a_command_punctures_a_wheel_between_the_ends() {
    let mut game = crate::game::set_up(json!({
        "rules": {"mode": "none", "damage": 1},
        "seats": [{"car": lorry(5, "pair"), "position": [0, 0], "heading_rad": 0}, {"car": "hauler", "position": [12, 0], "heading_rad": std::f32::consts::FRAC_PI_2}],
    }));
    game.order(json!({"command": "respawn", "seat": 1, "speed_mps": 40}));
    let events = game.play(2.0, &[]);
    let healths = wheels(&mut game, wheel_output::TYRE_HEALTH);
    assert!(healths[5] < 0.5 && healths[5] < healths[3] && healths[4] == 1.0, "{healths:?}");
    assert!(
        of_kind(&events, event_kind::PUNCTURE)
            .iter()
            .any(|it| it.body == Some(gripline::Body::Car(0)))
    );

    game.order(json!({"command": "repair", "seat": 0}));
    game.order(json!({"command": "set_health", "seat": 0, "wheel": 4, "health": 0.2}));
    game.play(3.0, &[Controls::default()]);
    let loads_n = wheels(&mut game, wheel_output::LOAD_N);
    assert!(loads_n[4] < 0.8 * loads_n[2], "{loads_n:?}");
    assert_eq!(
        gripline::Match::new(&game.save()).unwrap().records(record_kind::WHEELS).unwrap()
            [4 * wheel_output::STRIDE + wheel_output::TYRE_HEALTH],
        wheels(&mut game, wheel_output::TYRE_HEALTH)[4]
    );
}

#[test]
fn what_could_not_stand_is_refused_by_its_field() {
    for (mut car, cause) in [
        (json!({"base": "caravan", "coupling": null}), "one entry"),
        (json!({"base": "motorbike", "motorcycle": null}), "fall over"),
        (json!({"base": "trike", "motorcycle": {}}), "two axles"),
        (
            json!({"base": "kart", "drivetrain.skid_steering": {"turn_mps": 1, "torque_nm": 1, "power_w": 1}}),
            "one radius_m",
        ),
        (json!({"base": "caravan", "engine": "i4", "gearbox": "auto"}), "no engine"),
        (json!({"base": "coupe", "gearbox": null}), "gearbox is missing"),
        (json!({"base": "coupe", "trailer": "van"}), "trailer has no coupling"),
        (json!({"base": "coupe", "trailer": "semi_trailer"}), "hitch.kind"),
        (json!({"base": "semi", "trailer.body.mass_kg": 0}), "trailer: body.mass_kg"),
        (json!({"base": "motorbike", "motorcycle.fork_mass_kg": 400}), "fork_mass_kg"),
        (json!({"base": "coupe", "axles[0].track_m": 0}), "axles[0].track_m"),
        (lorry(9, "pair"), "at most 8"),
    ] {
        car["version"] = 1.into();
        let message = CarSpec::new(&car.to_string()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
