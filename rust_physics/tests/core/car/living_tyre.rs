//! Heat, pressure and wear.

use std::f32::consts::TAU;

use gripline::contract::wheel_output::*;
use gripline::{Controls, Rig};

use crate::driving::*;

const SLICKS: &str = r#"{"tyres": "slick"}"#;
const BURNOUT: Controls = Controls { throttle: 1.0, brake: 0.45, ..COAST };

fn tread_c(rig: &Rig, wheel: usize) -> f32 {
    [INNER_C, MIDDLE_C, OUTER_C].map(|zone| rig.wheel(wheel, zone)).iter().sum::<f32>() / 3.0
}

/// By the heat capacities that docs/guides/tyres.md gives.
fn stored_j(rig: &Rig, wheel: usize) -> f64 {
    let size = &rig.description().wheels[wheel];
    let j_per_m2 = 6000.0 * tread_c(rig, wheel) + 24_000.0 * rig.wheel(wheel, CARCASS_C);
    f64::from(j_per_m2 * TAU * size.radius_m * size.width_m)
}

/// What a tyre's forces dissipate, from its slip and the speed of its tread alone.
fn sliding_w(rig: &Rig, wheel: usize) -> f32 {
    let hub = rig.vector(gripline::contract::wheel_output_index(wheel, POSITION_X));
    let radius_m = rig.description().wheels[wheel].radius_m;
    let patch = gripline::math::Vec3 { y: hub.y - radius_m, ..hub };
    let velocity = rig.velocity + rig.angular_velocity.cross(rig.orientation.rotate(patch));
    let own = rig.orientation.inverse().rotate(velocity);
    let (sin, cos) = rig.wheel(wheel, STEER_RAD).sin_cos();
    let (forward_mps, left_mps) = (own.x * sin - own.z * cos, -own.x * cos - own.z * sin);
    rig.wheel(wheel, FORWARD_FORCE_N) * (rig.wheel(wheel, SPIN_RADPS) * radius_m - forward_mps)
        - rig.wheel(wheel, LEFT_FORCE_N) * left_mps
}

/// Bends each way near the limit, hard braking and full throttle.
fn hard_driving(second: u32) -> Controls {
    let side = if second % 32 < 16 { 1.0 } else { -1.0 };
    match second % 16 {
        0..5 => FLAT_OUT,
        5 => FULL_BRAKE,
        _ => Controls { throttle: 0.4, steer: 0.55 * side, ..COAST },
    }
}

const AT_THE_LIMIT: &str = r#"{"assists": {"speed_sensitive_lock": 1, "steering_ramp_s": 0.5,
    "countersteer": 0.8, "stability_control": 0.5}}"#;

#[test]
fn heat_in_is_heat_stored_plus_heat_lost() {
    const ROLLING: f32 = 0.012;
    let rolling = format!(r#"{{"tyres.rolling_resistance": {ROLLING}}}"#);
    let burnout: fn(u32) -> Controls = |second| if second < 40 { BURNOUT } else { HANDBRAKE };
    for (changes, driver) in
        [(AT_THE_LIMIT, hard_driving as fn(u32) -> Controls), (NO_AIDS, burnout)]
    {
        let mut rig = rig("coupe", &[PLAIN_WHEELS, changes, &rolling]);
        rig.step(&COAST).unwrap();
        let before_j = [0, 1, 2, 3].map(|wheel| stored_j(&rig, wheel));
        let (mut in_j, mut reported_j, mut lost_j) = (0.0, 0.0, 0.0);
        for second in 0..120 {
            rig.watch(1.0, driver(second), |rig| {
                for wheel in 0..4 {
                    let tread_mps = rig.wheel(wheel, SPIN_RADPS).abs()
                        * rig.description().wheels[wheel].radius_m;
                    let flexing_w = ROLLING * rig.wheel(wheel, LOAD_N) * tread_mps;
                    in_j += f64::from((sliding_w(rig, wheel) + flexing_w) * rig.dt);
                    reported_j += f64::from(rig.wheel(wheel, HEATING_W) * rig.dt);
                    lost_j += f64::from(rig.wheel(wheel, COOLING_W) * rig.dt);
                }
            });
        }
        let kept_j: f64 = (0..4).map(|wheel| stored_j(&rig, wheel) - before_j[wheel]).sum();
        println!("in {in_j:.0} J, stored {kept_j:.0} J, lost {lost_j:.0} J");
        assert!(kept_j > 0.15 * in_j && lost_j > 0.15 * in_j);
        assert_near((kept_j + lost_j) as f32, in_j as f32, 0.01, "the balance");
        assert_near(reported_j as f32, in_j as f32, 0.01, "the heating output");
    }
}

#[test]
fn cold_slicks_come_in_over_a_few_hard_minutes_and_go_off_when_abused() {
    let stop_m = |rig: &Rig| {
        let mut rig = rig.clone();
        rig.until(FULL_BRAKE, |rig| rig.speed_mps() < 0.1);
        rig.until(Controls { throttle: 0.5, ..COAST }, |rig| rig.speed_mps() > 17.0);
        let from = rig.position;
        rig.until(FULL_BRAKE, |rig| rig.speed_mps() < 0.1);
        rig.distance_from(from)
    };
    let mut rig =
        rig("coupe", &[SLICKS, AT_THE_LIMIT, NO_REVERSE, r#"{"brakes.torque_nm": 10000}"#]);
    let cold_m = stop_m(&rig);
    let mut seconds = 0;
    while rig.wheels(HEAT_GRIP).iter().any(|&grip| grip < 0.98) {
        rig.hold(1.0, hard_driving(seconds));
        seconds += 1;

        assert!(seconds < 300, "still cold: {:?}", rig.wheels(HEAT_GRIP));
    }
    println!("in after {seconds} s; stops in {cold_m} m cold and {} m warm", stop_m(&rig));
    assert!(seconds > 60 && stop_m(&rig) < 0.88 * cold_m);

    rig.change(NO_AIDS).unwrap();
    rig.change(r#"{"engine": "v8"}"#).unwrap();
    rig.until(FULL_BRAKE, |rig| rig.speed_mps() < 0.1);
    rig.hold(20.0, Controls { brake: 0.35, ..BURNOUT });
    assert!(tread_c(&rig, 2) > 150.0 && rig.wheel(2, HEAT_GRIP) < 0.7, "{}", tread_c(&rig, 2));
}

#[test]
fn a_burnout_wears_more_for_each_joule_than_cornering() {
    let wear_per_j = |mut rig: Rig, controls| {
        let mut energy_j = 0.0;
        rig.watch(15.0, controls, |rig| energy_j += sliding_w(rig, 3) * rig.dt);
        rig.wheel(3, WEAR) / energy_j
    };
    let cornering = wear_per_j(
        rig("coupe", &[]).rolling(15.0),
        Controls { throttle: 0.2, steer: -0.15, ..COAST },
    );
    let burnout = wear_per_j(rig("coupe", &[NO_AIDS]), BURNOUT);
    // The sport tyre lasts 240 MJ for each square metre, and slow sliding adds little to that.
    assert!((1.0..1.3).contains(&(cornering * 2.4e8 * TAU * 0.335 * 0.265)), "{cornering}");
    assert!(burnout > 3.0 * cornering, "{burnout} and {cornering}");
}

#[test]
fn pressure_follows_the_carcass_by_the_gas_law() {
    let mut rig = rig("coupe", &[NO_AIDS, r#"{"axles[*].wheel.pressure_pa": 200000}"#]);
    rig.hold(45.0, BURNOUT);
    let carcass_c = rig.wheel(2, CARCASS_C);
    assert!(carcass_c > 40.0);
    let expected_pa = 301_325.0 * (carcass_c + 273.15) / 293.15 - 101_325.0;
    assert_near(rig.wheel(2, PRESSURE_PA), expected_pa, 1e-5, "pressure");
}

#[test]
fn letting_air_out_costs_grip_and_pumping_it_back_restores_it() {
    let mut rig = rig("coupe", &[]);
    // The coupe's tyres are best at 242 kPa. A quarter less costs 0.8 of a sixteenth.
    for (pa, grip) in [(181_500, 0.95), (121_000, 0.8), (242_000, 1.0)] {
        rig.change(&format!(r#"{{"axles[0].wheel.pressure_pa": {pa}}}"#)).unwrap();
        rig.hold(1.0, COAST);
        assert_near(rig.wheel(0, PRESSURE_GRIP), grip, 1e-3, "grip");
    }
    let truck = rig.sim.spec().with(r#"{"base": "boxtruck"}"#).unwrap();
    assert_eq!(truck, gripline::CarSpec::new("boxtruck").unwrap());
}

/// How much each zone of one tyre warms on a straight.
fn warming_c(changes: &str, wheel: usize) -> [f32; 3] {
    let mut rig = rig("coupe", &[NO_TOE_OR_CAMBER, changes]).rolling(40.0);
    rig.cruise(30.0, 40.0, 0.0);
    [INNER_C, MIDDLE_C, OUTER_C].map(|zone| rig.wheel(wheel, zone) - 20.0)
}

#[test]
fn camber_and_pressure_decide_which_zone_works() {
    for wheel in 0..4 {
        let [inner, middle, outer] =
            warming_c(r#"{"axles[*].suspension.camber_rad": -0.05}"#, wheel);
        assert!(inner > 1.1 * middle && middle > 1.1 * outer, "{inner} {middle} {outer}");
    }
    let [inner, _, outer] = warming_c(r#"{"axles[*].suspension.camber_rad": 0.05}"#, 0);
    assert!(outer > 1.2 * inner);
    let at = |pa| {
        warming_c(
            &format!(
                r#"{{"axles[*].wheel": {{"pressure_pa": {pa}, "best_pressure_pa": 220000}}}}"#
            ),
            0,
        )
    };
    let ([soft_edge, soft_middle, _], [hard_edge, hard_middle, _]) = (at(140_000), at(300_000));
    assert!(soft_edge > 1.2 * soft_middle && hard_middle > 1.2 * hard_edge);
}

#[test]
fn heat_leaves_by_still_air_rotation_wind_and_road() {
    let cooling_w = |prepare: fn(&mut Rig), conditions: &str| {
        let warm = r#"{"conditions.new_tyre_c": 80}"#;
        let mut rig = rig("coupe", &[NO_LOSSES, warm, conditions]);
        prepare(&mut rig);
        rig.hold(0.06, DECLUTCHED);
        rig.wheel(0, COOLING_W)
    };
    fn fly(rig: &mut Rig, tread_mps: f32, air_mps: f32) {
        rig.place(0.0, tread_mps).unwrap();
        (rig.position.y, rig.velocity.z) = (10.0, -air_mps);
    }
    // The tread, and two sidewalls with a rim that loses five times as much, 60 degrees above the air.
    let m2k = 60.0 * (TAU * 0.33 * 0.235 + 6.0 * TAU * 0.51 * 0.33 * 0.33);
    assert_near(cooling_w(|rig| fly(rig, 0.0, 0.0), "{}"), 10.0 * m2k, 0.01, "still air");
    assert_near(cooling_w(|rig| fly(rig, 30.0, 0.0), "{}"), 28.0 * m2k, 0.01, "rotation");
    assert_near(cooling_w(|rig| fly(rig, 0.0, 30.0), "{}"), 37.0 * m2k, 0.01, "wind");
    let hot_air = r#"{"conditions.air_c": 50}"#;
    assert_near(cooling_w(|rig| fly(rig, 0.0, 0.0), hot_air), 5.0 * m2k, 0.01, "hot air");
    let on_road = |road_c| cooling_w(|_| {}, &format!(r#"{{"conditions.road_c": {road_c}}}"#));
    assert_near(on_road(80), 10.0 * m2k, 0.01, "a road as hot as the tyre");
    assert!(on_road(0) > on_road(80) + 500.0);
}

#[test]
fn each_effect_scales_grip_and_can_be_switched_off() {
    let tyre = r#"{"tyres": {"law": "friction_circle", "grip": 1, "sliding_share": 1,
        "working_range_c": [150, 200], "cold_grip": 0.8, "life_j_per_m2": 1000},
        "axles[*].wheel": {"pressure_pa": 150000, "best_pressure_pa": 200000}}"#;
    // The pressure is a quarter low, and 0.8 of a sixteenth is 5 %.
    for (effect, slot, factor) in
        [("heat", HEAT_GRIP, 0.8), ("pressure", PRESSURE_GRIP, 0.95), ("wear", WEAR_GRIP, 0.7)]
    {
        let only = format!(r#"{{"conditions.{effect}": true}}"#);
        for (switch, factor) in [(only.as_str(), factor), ("{}", 1.0)] {
            let mut rig = rig("coupe", &[tyre, NO_AIDS, NO_TYRE_EFFECTS, switch]).rolling(15.0);
            rig.hold(0.6, FULL_BRAKE);
            assert_near(
                -rig.wheel(0, FORWARD_FORCE_N) / rig.wheel(0, LOAD_N),
                factor,
                0.002,
                effect,
            );
            assert_near(rig.wheel(0, slot), factor, 0.002, effect);
        }
    }
}

#[test]
fn heat_and_wear_are_the_same_at_any_tick_rate() {
    let [fast, slow] = [1000.0, 30.0].map(|rate| {
        let mut rig = rig("coupe", &[]).at_hz(rate).rolling(18.0);
        rig.cruise(30.0, 18.0, 0.13);
        [tread_c(&rig, 0) - 20.0, rig.wheel(0, WEAR)]
    });
    assert_near(slow[0], fast[0], 0.02, "heat");
    assert_near(slow[1], fast[1], 0.02, "wear");
}

#[test]
fn tyres_last_through_a_change_or_a_teleport_but_not_a_pit_stop() {
    let mut worn = rig("coupe", &[NO_AIDS]);
    worn.hold(10.0, BURNOUT);
    let wear_after = |event: fn(&mut Rig)| {
        let mut rig = worn.clone();
        event(&mut rig);
        rig.step(&COAST).unwrap();
        (rig.wheel(2, WEAR) > 0.01, tread_c(&rig, 2) > 60.0)
    };
    assert_eq!(
        wear_after(|rig| rig.change(r#"{"engine": "v8", "tyres.grip": 0.9}"#).unwrap()),
        (true, true)
    );
    assert_eq!(wear_after(|rig| rig.change(r#"{"axles[0].tyre": "road"}"#).unwrap()), (true, true));
    assert_eq!(wear_after(|rig| (rig.position.x, rig.velocity.z) = (500.0, -30.0)), (true, true));
    assert_eq!(wear_after(|rig| rig.change(SLICKS).unwrap()), (false, false));
    assert_eq!(wear_after(|rig| rig.sim.renew_tyres()), (false, false));
    assert_eq!(wear_after(|rig| rig.place(0.0, 0.0).unwrap()), (false, false));
}

#[test]
fn a_stint_of_twenty_minutes_costs_a_road_car_under_3_percent_and_slicks_last_120_km() {
    use gripline::contract::{event_kind, record_kind};
    use serde_json::json;

    use crate::game::{Play, of_kind, race};

    let stint = |car: serde_json::Value| {
        let mut game = race(json!("test_loop"), 99, json!([{ "car": car, "driver": "racer" }]));
        let laps_s = Vec::from_iter(
            of_kind(&game.play(1200.0, &[]), event_kind::LAP).iter().map(|it| it.value),
        );
        let wear =
            (0..4).map(|wheel| game.record(record_kind::WHEELS, wheel)[WEAR]).fold(0.0, f32::max);
        (
            laps_s[laps_s.len() - 1] / laps_s.iter().copied().fold(f32::MAX, f32::min),
            game.standing(0).distance_m as f32 / wear,
        )
    };
    for car in ["van", "electric", "muscle"] {
        let slower = stint(json!(car)).0;
        assert!(slower < 1.03, "{car}: {slower}");
    }
    let life_m = stint(json!({ "base": "coupe", "tyres": "slick" })).1;
    assert!(life_m > 120_000.0, "{life_m}");
}
