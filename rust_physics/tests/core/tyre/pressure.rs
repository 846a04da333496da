//! The pressure terms of Magic Formula 6.1 and 6.2, against the printed ones.

use gripline::contract::wheel_output;
use gripline::math::Random;
use gripline::{Controls, PhysicsSim, Rig, Tyre, TyrePoint};
use serde_json::json;

use super::book::Book;
use super::{edited, random_points, worst_share};

const NAMES: [&str; 5] = ["Fx", "Fy", "Mx", "My", "Mz"];
/// Of each column's peak, or on a car of the wheel's load.
const TOLERANCE: f64 = 1e-4;
const NOMINAL_PA: f32 = 230_000.0;
/// Made up, each with a value of its own.
const TERMS: [(&str, f32); 13] = [
    ("PPX1", -0.42),
    ("PPX2", 0.31),
    ("PPX3", -0.19),
    ("PPX4", -0.23),
    ("PPY1", 0.37),
    ("PPY2", 0.81),
    ("PPY3", -0.16),
    ("PPY4", -0.27),
    ("PPY5", -0.58),
    ("PPZ1", 0.66),
    ("PPZ2", 0.47),
    ("PPMX1", -0.35),
    ("QSY8", -0.44),
];

/// The made-up tyre as this version, with the terms that are `kept`.
fn tir(version: &str, kept: impl Fn(&str) -> bool) -> String {
    let line = |&(name, value)| format!("{name} = {}\n", if kept(name) { value } else { 0.0 });
    let terms: String = TERMS.iter().map(line).collect();
    format!("{}\nNOMPRES = {NOMINAL_PA}\n{terms}", edited(&[("FITTYP", version)]))
}

/// Each point has a pressure of its own, from 0.4 to 1.8 times the nominal one.
fn errors(tir: &str, book: &Book, count: usize) -> [f64; 5] {
    let (tyre, mut random) = (Tyre::from_tir(tir).unwrap(), Random::new(61));
    let pair = |point| {
        let pressure_pa = NOMINAL_PA * random.between(0.4, 1.8);
        let got = tyre.at_pressure(pressure_pa).unwrap().forces(point);
        ([got.fx_n, got.fy_n, got.mx_nm, got.my_nm, got.mz_nm], book.inflated(point, pressure_pa))
    };
    let pairs: Vec<_> = random_points(count).map(pair).collect();
    std::array::from_fn(|i| worst_share(pairs.iter().map(|(got, want)| (got[i], want[i]))))
}

#[test]
fn forces_and_moments_follow_the_published_pressure_terms() {
    for version in ["61", "62"] {
        let tir = tir(version, |_| true);
        for (name, error) in NAMES.into_iter().zip(errors(&tir, &Book::new(&tir), 10_000)) {
            println!("{version}, any pressure: {name} is within {:.5} % of peak", 100.0 * error);
            assert!(error < TOLERANCE, "{version}: {name} is off by {error} of its peak");
        }
    }
}

#[test]
fn each_pressure_term_acts_by_itself() {
    let without_terms = Book::new(&tir("61", |_| false));
    for (term, _) in TERMS {
        let tir = tir("61", |name| name == term);
        let worst = |book| errors(&tir, book, 500).into_iter().fold(0.0, f64::max);
        let book = Book::new(&tir);
        assert!(worst(&book) < TOLERANCE, "{term} is off by {} of a peak", worst(&book));
        assert!(worst(&without_terms) > 5.0 * TOLERANCE, "{term} is idle");
    }
}

#[test]
fn a_pressure_is_refused_without_terms_or_far_from_the_nominal_one() {
    let refusal = |kept: bool, pressure_pa| {
        let tyre = Tyre::from_tir(&tir("61", |_| kept)).unwrap();
        tyre.at_pressure(pressure_pa).unwrap_err().to_string()
    };
    assert!(refusal(false, NOMINAL_PA).contains("no pressure terms"));
    for pressure_pa in [2.3, 0.0, -NOMINAL_PA, 1e7, f32::NAN] {
        assert!(refusal(true, pressure_pa).contains("from 23000 to 2300000"), "{pressure_pa}");
    }
}

/// The coupe on the made-up tyres, with nothing but pressure to change their grip.
fn coupe(tir: &str) -> Rig {
    let conditions = json!({"heat": false, "wear": false});
    let car =
        json!({"version": 1, "base": "coupe", "tyres": {"tir": tir}, "conditions": conditions});
    Rig::new(PhysicsSim::new(&car.to_string()).unwrap())
}

/// Sets the pressure as the car drives, and holds it at one speed until it settles.
fn settle(rig: &mut Rig, pressure_pa: f32, controls: &Controls) {
    const SPEED_MPS: f32 = 16.7;
    if rig.speed_mps() == 0.0 {
        rig.place(0.0, SPEED_MPS).unwrap();
    }
    rig.change(&json!({"axles[*].wheel.pressure_pa": pressure_pa}).to_string()).unwrap();
    for _ in 0..720 {
        rig.step(controls).unwrap();
        rig.velocity = rig.velocity * (SPEED_MPS / rig.velocity.length());
    }
}

/// How far the left wheels' forces are from the book's at a pressure, over their load.
fn worst_on_car(rig: &Rig, book: &Book, pressure_pa: impl Fn(f32) -> f32) -> f64 {
    let error = |wheel| {
        let read = |slot| rig.wheel(wheel, slot);
        let point = TyrePoint {
            load_n: read(wheel_output::LOAD_N),
            slip_ratio: read(wheel_output::SLIP_RATIO),
            slip_angle_rad: read(wheel_output::SLIP_ANGLE_RAD),
            camber_rad: camber_rad(rig, wheel),
        };
        let [fx, fy, ..] = book.inflated(point, pressure_pa(read(wheel_output::PRESSURE_PA)));
        let [along, across] = [wheel_output::FORWARD_FORCE_N, wheel_output::LEFT_FORCE_N]
            .map(|it| f64::from(read(it)));
        (along - fx).hypot(across - fy) / f64::from(point.load_n)
    };
    error(0).max(error(2))
}

/// The wheel's lean from the ground's normal, which takes in the body's roll and pitch.
fn camber_rad(rig: &Rig, wheel: usize) -> f32 {
    let [steer, lean] =
        [wheel_output::STEER_RAD, wheel_output::LEAN_RAD].map(|it| rig.wheel(wheel, it));
    let axle = [lean.cos() * steer.cos(), -lean.sin(), lean.cos() * steer.sin()];
    -rig.orientation.rotate(axle.into()).y.asin()
}

#[test]
fn on_a_car_the_force_follows_the_terms_as_the_pressure_changes() {
    let tir = tir("61", |_| true);
    let book = Book::new(&tir);
    for (steer, brake) in [(0.15, 0.0), (0.0, 0.4), (0.1, 0.25)] {
        let mut rig = coupe(&tir);
        for pressure_pa in [150_000.0, 310_000.0, 180_000.0] {
            settle(&mut rig, pressure_pa, &Controls { steer, brake, ..Controls::default() });
            let read_pa = rig.wheel(0, wheel_output::PRESSURE_PA);
            assert!((read_pa / pressure_pa - 1.0).abs() < 0.05, "{read_pa} for {pressure_pa} Pa");
            let error = worst_on_car(&rig, &book, |read_pa| read_pa);
            let if_ignored = worst_on_car(&rig, &book, |_| NOMINAL_PA);
            println!(
                "on a car at {pressure_pa} Pa: within {:.4} % of load; the terms make {:.1} %",
                100.0 * error,
                100.0 * if_ignored
            );
            assert!(
                error < TOLERANCE && if_ignored > 0.01,
                "{error}, and {if_ignored} without terms"
            );
        }
    }
}

#[test]
fn a_car_follows_the_terms_only_in_their_range_and_while_the_effect_is_on() {
    let tir = tir("61", |_| true) + "PRESMIN = 170000\nPRESMAX = 280000\n";
    let (book, turning) = (Book::new(&tir), Controls { steer: 0.15, ..Controls::default() });
    let mut rig = coupe(&tir);
    for (set_pa, followed_pa) in [(90_000.0, 170_000.0), (500_000.0, 280_000.0)] {
        settle(&mut rig, set_pa, &turning);
        assert!(worst_on_car(&rig, &book, |_| followed_pa) < TOLERANCE, "{set_pa} Pa");
    }
    rig.change(r#"{"conditions.pressure": false}"#).unwrap();
    settle(&mut rig, 180_000.0, &turning);
    assert!(worst_on_car(&rig, &book, |_| NOMINAL_PA) < TOLERANCE);
}
