//! Fuel, charge, motors, and the ways of gearing them.

use gripline::contract::{output, wheel_output};
use gripline::math::Vec3;
use gripline::{Controls, FlatOut, Rig};
use serde_json::json;

use crate::driving::*;
use crate::game::{Play, set_up};

const USE: &str = r#"{"conditions.fuel_use": 1}"#;
const HYBRID: &str =
    r#"{"axles[1].motor": {"torque_nm": 1200, "power_w": 40000}, "battery.capacity_kwh": 1}"#;

#[test]
fn fuel_is_used_only_when_asked_and_at_a_real_rate() {
    let litres_in_100_km = |changes: &str| {
        let mut rig = rig("hatchback", &[changes]).at_hz(60.0).rolling(27.8);
        rig.cruise(72.0, 27.8, 0.0);
        50.0 * (1.0 - rig.out(output::FUEL)) * 35.0 / 0.74
    };
    assert_eq!(litres_in_100_km("{}"), 0.0);
    assert!((4.5..7.0).contains(&litres_in_100_km(USE)), "{}", litres_in_100_km(USE));
}

#[test]
fn an_empty_tank_makes_a_car_lighter_and_stops_it_until_it_is_filled() {
    let gained_mps = |fuel: f32| {
        let mut rig =
            rig("hatchback", &[USE, NO_LOSSES, r#"{"fuel.capacity_kg": 236}"#]).rolling(20.0);
        rig.sim.refill(fuel, 1.0).unwrap();
        rig.hold(1.0, Controls { boost: 1.0, clutch: 1.0, ..COAST });
        rig.speed_mps() - 20.0
    };
    // What spins weighs as 39 kg.
    assert_near(gained_mps(0.0) / gained_mps(1.0), 1219.0 / 983.0, 0.01, "acceleration");

    for car in ["hatchback", "electric"] {
        let mut rig = rig(car, &[USE]);
        rig.sim.refill(0.0, 0.0).unwrap();
        rig.hold(3.0, FLAT_OUT);
        assert!(rig.speed_mps() < 0.3 && rig.out(output::ENGINE_RUNNING) == 0.0, "{car}");
        assert!(rig.sim.refill(1.5, 1.0).unwrap_err().to_string().contains("fuel is 1.5"));
        rig.sim.refill(0.5, 0.5).unwrap();
        rig.hold(4.0, FLAT_OUT);
        assert!(rig.speed_mps() > 5.0, "{car}");
    }
}

#[test]
fn a_motor_pushes_by_its_power_and_wins_charge_back_as_it_brakes() {
    let mut rig = rig("hatchback", &[HYBRID, USE]).rolling(20.0);
    rig.hold(2.0, FLAT_OUT);
    assert_near(rig.out(output::MOTOR_POWER_W), 40_000.0, 0.01, "power");
    assert_near(1.0 - rig.out(output::CHARGE), 2.0 * 40_000.0 / 0.9 / 3.6e6, 0.01, "charge used");
    let before = rig.out(output::CHARGE);
    rig.hold(1.0, Controls { brake: 0.6, ..COAST });
    assert_near(rig.out(output::CHARGE) - before, 0.6 * 40_000.0 * 0.9 / 3.6e6, 0.02, "charge won");

    let time_s =
        |changes| FlatOut::run(&spec("hatchback", &[changes]), 0).unwrap().zero_to_100_s.unwrap();
    assert!(time_s(HYBRID) < 0.75 * time_s("{}"));
    let mut icy = crate::driving::rig("hatchback", &[HYBRID]).on("ice").rolling(10.0);
    icy.hold(2.0, FLAT_OUT);
    assert!(
        (0.0..0.3).contains(&icy.wheel(2, wheel_output::SLIP_RATIO)),
        "traction control holds it"
    );
}

#[test]
fn a_save_keeps_the_fuel_the_heat_and_the_ratio() {
    let mut rig =
        rig("hatchback", &[HYBRID, USE, r#"{"gearbox": "cvt"}"#]).on("wet_tarmac").rolling(25.0);
    rig.hold(1.0, Controls { brake: 0.5, steer: 0.05, ..COAST });
    rig.hold(1.0, FLAT_OUT);
    let mut copy = rig.clone();
    copy.sim.reset(0.0).unwrap();
    copy.sim.refill(1.0, 1.0).unwrap();
    copy.sim.load_save(&rig.sim.save()).unwrap();
    [&mut rig, &mut copy].into_iter().for_each(|it| it.hold(0.5, FLAT_OUT));
    assert_eq!(rig.outputs(), copy.outputs());
}

#[test]
fn a_match_uses_fuel_if_its_conditions_ask_and_a_command_refills_it() {
    let seats = json!([{ "car": "coupe", "driver": "racer", "fuel": 0.5 }]);
    let mut game =
        set_up(json!({ "venue": "oval", "conditions": { "fuel_use": 20 }, "seats": seats }));
    let fuel = |game: &mut gripline::Match| {
        game.record(gripline::contract::record_kind::GAUGES, 0)[output::FUEL]
    };
    game.play(15.0, &[]);
    // A tank of 48 kg at 43 MJ/kg, burnt 20 times as fast as is real, by an engine that is 37 % efficient at best.
    let work_j = f64::from(0.5 - fuel(&mut game)) * 48.0 * 43e6 / 20.0 * 0.37;
    let (kinetic_j, flat_out_j) = (0.5 * 1520.0 * game.velocity(0).length().powi(2), 246e3 * 15.0);
    assert!((kinetic_j..flat_out_j).contains(&work_j), "{work_j} J");
    game.command(r#"{"command": "refill", "seat": 0}"#).unwrap();
    assert_eq!(fuel(&mut game), 1.0);
}

#[test]
fn a_cvt_holds_peak_power_flat_out_and_low_revs_at_a_cruise() {
    let mut rig = rig("hatchback", &[r#"{"gearbox": "cvt"}"#]);
    let peak_rpm = rig.sim.spec().engine.peak_power().1;
    rig.until(FLAT_OUT, |it| it.speed_mps() > 20.0);
    rig.watch(5.0, FLAT_OUT, |it| assert_near(it.out(output::RPM), peak_rpm, 0.05, "revs"));
    rig.cruise(25.0, 20.0, 0.0);
    assert!(
        rig.out(output::RPM) < 2200.0 && rig.out(output::GEAR) == 1.0,
        "{}",
        rig.out(output::RPM)
    );
}

#[test]
fn a_supercharger_adds_torque_at_once_and_a_governor_holds_a_speed() {
    let kicked = |changes| {
        let mut rig = rig("hatchback", &[changes]).rolling(25.0);
        rig.hold(0.1, FLAT_OUT);
        (rig.out(output::ENGINE_TORQUE_NM), rig.out(output::TURBO_PA))
    };
    let (blown, plain) =
        (kicked(r#"{"engine.supercharger": {"pressure_pa": 50000}}"#), kicked("{}"));
    assert_near(blown.0 / plain.0, 1.37, 0.01, "torque");
    assert_near(blown.1, 50_000.0, 0.001, "boost");
    let top_kmh = FlatOut::run(&spec("coupe", &[r#"{"drivetrain.governor_mps": 40}"#]), 0)
        .unwrap()
        .top_speed_kmh;
    assert!((142.0..144.2).contains(&top_kmh), "{top_kmh}");
}

#[test]
fn on_a_steady_hill_the_gear_settles() {
    for car in ["hatchback", "van", "boxtruck", "pickup", "coupe", "suv", "rally"] {
        for (grade, pedal) in [0.05, 0.1, 0.15, 0.2, 0.25, 0.3]
            .into_iter()
            .flat_map(|grade| [0.3, 0.5, 0.7, 1.0].map(|pedal| (grade, pedal)))
        {
            let mut rig = rig(car, &[]).at_hz(60.0);
            rig.ground_normal = Vec3::new(0.0, 1.0, grade) * (1.0 / f32::hypot(1.0, grade));
            let (mut rig, climbing) = (rig.rolling(3.0), Controls { throttle: pedal, ..COAST });
            let (mut gear, mut way, mut reversals) = (1.0, 0.0, 0);
            rig.watch(60.0, climbing, |it: &Rig| {
                let step =
                    it.out(output::GEAR) - std::mem::replace(&mut gear, it.out(output::GEAR));
                reversals += u32::from(step * way < 0.0);
                way = if step == 0.0 { way } else { step };
            });
            assert!(reversals <= 2, "{car} on {grade} at {pedal}: {reversals}");
        }
    }
}

#[test]
fn the_gear_settles_under_a_driver_who_holds_a_speed_too() {
    for car in ["hatchback", "van", "coupe", "suv"] {
        for (grade, kmh) in [0.0, 0.06, 0.12, 0.2]
            .into_iter()
            .flat_map(|grade| [30.0, 50.0, 70.0, 90.0].map(|kmh| (grade, kmh)))
        {
            let mut rig = rig(car, &[]).at_hz(60.0);
            rig.ground_normal = Vec3::new(0.0, 1.0, grade) * (1.0 / f32::hypot(1.0, grade));
            let (mut rig, mut trim, mut shifts) = (rig.rolling(kmh / 3.6), 0.0_f32, 0);
            for tick in 0..90 * 60 {
                let wanted = 0.5 * (kmh / 3.6 - rig.speed_mps());
                trim = (trim + wanted * rig.dt).clamp(0.0, 1.0);
                rig.step(&Controls { throttle: wanted + trim, ..COAST }).unwrap();
                shifts += usize::from(tick > 30 * 60)
                    * rig.events(gripline::contract::event_kind::SHIFT).len();
            }
            assert!(shifts <= 1, "{car} on {grade} at {kmh} km/h: {shifts}");
            assert!(
                grade > 0.0 || kmh < 90.0 || rig.out(output::GEAR) >= 5.0,
                "{car} cruises in a high gear"
            );
        }
    }
}

#[test]
fn a_motor_neither_over_revs_the_engine_nor_drags_one_that_has_no_fuel() {
    let mut rig = rig("hatchback", &[HYBRID]);
    rig.watch(20.0, FULL_BRAKE, |it| assert!(it.out(output::RPM) < 6800.0));
    let mut rig = crate::driving::rig("hatchback", &[HYBRID, USE]).rolling(15.0);
    rig.sim.refill(0.0, 1.0).unwrap();
    rig.hold(10.0, FLAT_OUT);
    assert!(rig.speed_mps() > 25.0 && rig.out(output::RPM) == 0.0, "{}", rig.speed_mps());
}

#[test]
fn the_brake_key_reverses_on_when_the_car_already_rolls_backwards() {
    let mut rig = rig("hatchback", &[]);
    rig.hold(0.5, COAST);
    rig.velocity.z = 8.0;
    rig.hold(0.5, COAST);
    assert_eq!(rig.out(output::GEAR), 1.0);
    rig.watch(3.0, FULL_BRAKE, |it| assert!(it.speed_mps() < -6.0));
    assert_eq!(rig.out(output::GEAR), -1.0);
}

#[test]
fn a_locked_axle_does_not_hold_a_car_to_a_crawl_at_full_lock() {
    for car in ["drift", "buggy", "kart", "coupe", "suv", "hatchback"] {
        let mut rig = rig(car, &[r#"{"differentials": "locked"}"#]);
        rig.hold(6.0, Controls { steer: 1.0, ..FLAT_OUT });
        let (kmh, radps) = (3.6 * rig.velocity.length(), rig.angular_velocity.y.abs());
        assert!(kmh > 15.0 || radps > 1.2, "{car}: {kmh} km/h, {radps} rad/s");
    }
}
