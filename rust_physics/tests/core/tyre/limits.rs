//! How much grip there is in combined slip, under both laws.

use gripline::{Shelf, Tyre, TyreForces, TyrePoint};

use super::{MADE_UP, fitting, random_points, upright, without};
use crate::driving::{assert_near, spec};

const CIRCLE_GRIP: f32 = 1.3;
const SLIDING_SHARE: f32 = 0.7;

fn on_coupe(change: &str) -> Tyre {
    spec("coupe", &[change]).tyre(0).unwrap()
}

fn friction_circle() -> Tyre {
    on_coupe(&format!(
        r#"{{"tyres": {{"law": "friction_circle", "grip": {CIRCLE_GRIP},
            "sliding_share": {SLIDING_SHARE}, "peak_slip_ratio": 0.1}}}}"#
    ))
}

/// The built-in tyres and the made-up one, as a car has them.
fn magic_formula_tyres() -> impl Iterator<Item = (&'static str, Tyre)> {
    let built_in = |name| (name, on_coupe(&format!(r#"{{"tyres": "{name}"}}"#)));
    Shelf::Tyres.names().map(built_in).chain([("made up", on_coupe(&fitting(MADE_UP)))])
}

fn slips() -> impl Iterator<Item = f32> {
    (-100..=100).map(|step| step as f32 / 100.0)
}

/// The greatest combined force at a load, where 1 is the ellipse through the peaks in pure slip.
fn reach(tyre: &Tyre, load_n: f32) -> f32 {
    let at = |ratio, angle_rad| upright(tyre, load_n, ratio, angle_rad);
    let peak_x = slips().map(|slip| at(slip, 0.0).fx_n.abs()).fold(0.0, f32::max);
    let peak_y = slips().map(|slip| at(0.0, slip).fy_n.abs()).fold(0.0, f32::max);
    let all = slips().flat_map(|ratio| slips().map(move |angle_rad| at(ratio, angle_rad)));
    all.map(|f| (f.fx_n / peak_x).hypot(f.fy_n / peak_y)).fold(0.0, f32::max)
}

/// Each force falls as slip the other way grows. A full slide leaves under `most_left` of it.
pub fn assert_trades_grip(name: &str, tyre: &Tyre, most_left: f32) {
    for (load_ratio, sign) in [0.3, 1.0, 2.0].into_iter().flat_map(|r| [(r, 1.0), (r, -1.0)]) {
        let at = |ratio, angle| upright(tyre, load_ratio * tyre.nominal_load_n(), ratio, angle);
        let others = [0.0, 0.15, 0.3, 1.0].map(|slip| sign * slip);
        let fx_n = others.map(|angle_rad| at(0.08, angle_rad).fx_n);
        let fy_n = others.map(|ratio| -at(ratio, 0.08).fy_n);
        for forces in [fx_n, fy_n] {
            let falls = forces.is_sorted_by(|a, b| a >= b) && forces[3] < most_left * forces[0];
            assert!(falls, "{name} at {load_ratio} of its load: {forces:?}");
        }
    }
}

#[test]
fn a_friction_circle_tyre_stays_inside_its_circle_and_resists_its_slip() {
    let tyre = friction_circle();
    for (point, scale) in random_points(20_000).zip([1e-3, 0.1, 1.0, 30.0].into_iter().cycle()) {
        let point = TyrePoint { load_n: point.load_n * scale, ..point };
        let TyreForces { fx_n, fy_n, .. } = tyre.forces(point);
        assert!(fx_n.hypot(fy_n) <= CIRCLE_GRIP * point.load_n * (1.0 + 1e-5), "{point:?}");
        assert!(fx_n * point.slip_ratio >= 0.0 && fy_n * point.slip_angle_rad <= 0.0, "{point:?}");
    }
}

#[test]
fn a_friction_circle_tyre_peaks_at_its_grip_and_slides_at_a_share_of_it() {
    let (tyre, load_n) = (friction_circle(), 3000.0);
    assert_near(upright(&tyre, load_n, 0.1, 0.0).fx_n, CIRCLE_GRIP * load_n, 1e-4, "peak");
    for (ratio, angle_rad) in [(-1.0, 0.0), (0.0, 1.2), (0.8, -0.7)] {
        let forces = upright(&tyre, load_n, ratio, angle_rad);
        let sliding_n = SLIDING_SHARE * CIRCLE_GRIP * load_n;
        assert_near(forces.fx_n.hypot(forces.fy_n), sliding_n, 1e-4, "sliding");
    }
}

#[test]
fn a_magic_formula_tyre_gives_up_grip_one_way_as_it_uses_it_the_other() {
    for (name, tyre) in magic_formula_tyres() {
        assert_trades_grip(name, &tyre, 0.5);
    }
}

#[test]
fn no_tyre_has_any_force_without_load() {
    let others = [("circle", friction_circle()), ("file", Tyre::from_tir(MADE_UP).unwrap())];
    for (name, tyre) in magic_formula_tyres().chain(others) {
        for point in random_points(100) {
            let at = |load_n| tyre.forces(TyrePoint { load_n, ..point });
            assert_eq!([at(0.0), at(-500.0)], [TyreForces::default(); 2], "{name}");
            assert!(at(0.01).fx_n.hypot(at(0.01).fy_n) < 0.03, "{name} jumps as it touches");
        }
    }
}

/// Followed that far, the file's friction would fall through zero and push the slide along.
#[test]
fn on_a_car_a_tyre_still_grips_far_beyond_its_measured_load_and_camber() {
    for (name, tyre) in magic_formula_tyres() {
        for (load_n, camber_rad) in [(1e5, 0.0), (4000.0, 1.2), (1e5, -1.2)] {
            let point = TyrePoint { load_n, camber_rad, slip_ratio: 0.2, slip_angle_rad: 0.2 };
            let forces = tyre.forces(point);
            for friction in [forces.fx_n / load_n, -forces.fy_n / load_n] {
                // Load and camber may each halve a friction of about 1, and neither may add half to it.
                assert!((0.2..1.5).contains(&friction), "{name}: {friction} at {point:?}");
            }
        }
    }
}

#[test]
fn a_file_with_no_combined_slip_gives_a_car_about_a_friction_ellipse() {
    let tir = without(&["RB", "RC", "RE", "RH", "RV"]);
    let (as_written, fitted) = (Tyre::from_tir(&tir).unwrap(), on_coupe(&fitting(&tir)));
    assert_trades_grip("filled in", &fitted, 0.5);
    for load_n in [1500.0, 4500.0, 8000.0] {
        assert!(reach(&as_written, load_n) > 1.41, "the file itself has both peaks at once");
        let reach = reach(&fitted, load_n);
        println!("at {load_n} N the filled-in limit reaches {reach:.3} of the ellipse");
        assert!(reach < 1.1, "{reach} at {load_n} N");

        let both = |ratio, angle| [&fitted, &as_written].map(|t| upright(t, load_n, ratio, angle));
        let ([x, file_x], [y, file_y]) = (both(0.1, 0.0), both(0.0, 0.1));
        assert_near(x.fx_n, file_x.fx_n, 1e-5, "pure Fx");
        assert_near(y.fy_n, file_y.fy_n, 1e-5, "pure Fy");
        let [slide, _] = both(-0.3, 0.3);
        assert!(slide.fx_n.hypot(slide.fy_n) > 0.7 * load_n, "too little grip is left: {slide:?}");
    }
}
