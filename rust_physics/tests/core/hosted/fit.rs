//! Fitting a car to a model.

use gripline::math::{Quat, Random};
use gripline::{Fit, ModelPart};

use super::*;

struct Shape {
    size_m: [f32; 3],
    axles_m: Vec<f32>,
    radius_m: f32,
}

const WIDTH_SHARE: f32 = 0.7;

/// A box on wheels, each of a tyre and a cap, with its nose along -Z until it is turned and moved. Then a spare wheel.
fn model(
    Shape { size_m: [x, y, z], axles_m, radius_m }: &Shape,
    is_named: bool,
    place: impl Fn(Vec3) -> Vec3,
) -> Vec<ModelPart> {
    let part = |name: &str, points: Vec<Vec3>| {
        ModelPart::new(name, points.into_iter().map(|it| place(it).to_array()).collect())
    };
    let wheel = |hub: Vec3, radius_m: f32| {
        let point = |step: u8| {
            let (sin, cos) = (f32::from(step / 2) * std::f32::consts::TAU / 24.0).sin_cos();
            hub + Vec3::new((f32::from(step % 2) - 0.5) * WIDTH_SHARE, sin, cos) * radius_m
        };
        (0..48).map(point).collect()
    };
    let corner = |it: u8| {
        Vec3::new(
            x * (f32::from(it & 1) - 0.5),
            if it & 2 == 0 { *radius_m } else { *y },
            z * (f32::from(it >> 2) - 0.5),
        )
    };
    let mut parts = vec![part("body", (0..8).map(corner).collect())];
    for (index, z) in axles_m.iter().enumerate() {
        for side in [-0.5, 0.5] {
            let hub = Vec3::new(side * (x - WIDTH_SHARE * radius_m), *radius_m, *z);
            let name = if !is_named {
                "Cylinder"
            } else if index == 0 {
                "Wheel_Front"
            } else {
                "Wheel_Rear"
            };
            parts.extend([
                part(name, wheel(hub, *radius_m)),
                part("cap", wheel(hub, 0.5 * radius_m)),
            ]);
        }
    }
    parts.push(part("spare wheel", wheel(Vec3::new(0.0, y - radius_m, 0.0), *radius_m)));
    parts
}

fn van() -> Shape {
    Shape { size_m: [1.9, 2.1, 4.8], axles_m: vec![-1.6, 1.4], radius_m: 0.34 }
}

/// It launches, and is thrown from lock to lock at 50 km/h. Then it stops.
#[track_caller]
fn check_it_drives(fit: &Fit) {
    let mut rig = Rig::new(PhysicsSim::from_spec(&fit.car).unwrap()).at_hz(60.0);
    let what = format!("{:?}, from {}", fit.car.body, fit.base);
    assert!(rig.until(FLAT_OUT, |it| it.speed_mps() > 14.0) < 12.0, "{what}");
    for steer in [1.0, -1.0, 1.0, 0.0] {
        rig.watch(1.5, Controls { throttle: 0.3, steer, ..COAST }, |it| {
            assert!(it.orientation.rotate(Vec3::UP).y > 0.95, "{what}")
        });
    }
    let speed_mps = rig.velocity.length();
    assert!(
        rig.until(FULL_BRAKE, |it| it.velocity.length() < 0.5) < 0.3 + speed_mps / 4.0,
        "{what}"
    );
}

#[test]
fn a_model_of_any_size_and_heading_gets_a_car_of_its_measures_that_stays_on_its_wheels() {
    let mut random = Random::new(18);
    for index in 0..30 {
        let length_m = random.between(1.5, 9.0);
        let width_m = (length_m * random.between(0.35, 0.6)).min(2.6);
        let radius_m = width_m * random.between(0.14, 0.22);
        let mut axles_m =
            vec![-random.between(0.25, 0.36) * length_m, random.between(0.25, 0.36) * length_m];
        if length_m > 7.0 {
            axles_m.insert(1, axles_m[1] - 2.2 * radius_m);
        }
        let shape = Shape {
            size_m: [width_m, width_m * random.between(0.6, 1.3), length_m],
            axles_m,
            radius_m,
        };
        let (heading_rad, origin) = (random.between(-3.0, 3.0), Vec3::new(3.0, -7.0, 11.0));
        let place = |it| origin + Quat::from_axis_angle(Vec3::UP, heading_rad).rotate(it);
        let fit =
            Fit::new(&model(&shape, true, place), "").unwrap_or_else(|it| panic!("{index}: {it}"));

        let (car, last) =
            (PhysicsSim::from_spec(&fit.car).unwrap().describe(), shape.axles_m.len() - 1);
        assert!((fit.heading_rad - heading_rad).abs() < 1e-3 && car.wheels.len() == 2 * last + 2);
        (0..3).for_each(|axis| assert_near(car.size_m[axis], shape.size_m[axis], 0.01, "the size"));
        for (number, (wheel, found)) in car.wheels.iter().zip(&fit.wheels).enumerate() {
            let rest = Vec3::from(fit.centre_of_mass) + place(wheel.rest_position.into()) - origin;
            assert!(
                (rest - found.hub.into()).length() < 0.01 * length_m,
                "{index}: {rest:?} {found:?}"
            );
            assert_eq!(found.parts, [1 + 2 * number, 2 + 2 * number]);
            assert_near(wheel.radius_m, radius_m, 0.01, "the radius");
            assert_near(wheel.width_m, WIDTH_SHARE * radius_m, 0.01, "the width");
        }
        check_it_drives(&fit);
    }
}

#[test]
fn with_no_names_to_tell_it_faces_plus_z_and_options_win() {
    let parts = model(&van(), false, |it| it);
    assert_near(
        Fit::new(&parts, "").unwrap().heading_rad.abs(),
        std::f32::consts::PI,
        1e-4,
        "as in glTF",
    );
    let fit = Fit::new(
        &parts,
        r#"{"forward": [0, 0, -1], "mass_kg": 2345, "base": "muscle", "layout": "all"}"#,
    )
    .unwrap();
    let car = PhysicsSim::from_spec(&fit.car).unwrap().describe();
    assert_eq!((fit.heading_rad, car.mass_kg, fit.base.as_str()), (0.0, 2345.0, "muscle"));
    assert!(car.wheels.iter().all(|it| it.driven));
}

#[test]
fn what_is_no_car_is_refused_with_the_cause() {
    let refusal = |parts: &[ModelPart], options| Fit::new(parts, options).unwrap_err().to_string();
    let parts = model(&van(), true, |it| it);
    assert!(refusal(&parts[..1], "").contains("each wheel a mesh of its own"));
    assert!(refusal(&parts[..6], "").contains("Wheel_Rear"));
    assert!(refusal(&model(&van(), true, |it| it * 100.0), "").contains("wheelbase is 300.00 m"));
    assert!(refusal(&model(&van(), true, |it| it * f32::NAN), "").contains("body"));
    assert!(refusal(&parts, r#"{"mass": 3}"#).contains("mass"));
}

#[test]
fn a_published_kits_truck_and_motorcycle_both_drive() {
    for file in crate::public_data::files("models", "glb", "published models") {
        let fit = Fit::new(&ModelPart::load(&file).unwrap(), "").unwrap();
        if file.to_string_lossy().contains("truck") {
            check_it_drives(&fit);
            continue;
        }
        assert_eq!((&*fit.base, fit.wheels.len()), ("motorbike", 2));
        let mut rig = Rig::new(PhysicsSim::from_spec(&fit.car).unwrap()).at_hz(60.0);
        assert!(rig.until(FLAT_OUT, |it| it.speed_mps() > 14.0) < 8.0);
        for steer in [1.0, -1.0, 0.0] {
            rig.watch(3.0, Controls { throttle: 0.2, steer, ..COAST }, |it| {
                assert!(it.orientation.rotate(Vec3::UP).y > 0.5, "it fell")
            });
            assert!(steer == 0.0 || rig.angular_velocity.y * steer < -0.1);
        }
        rig.until(FULL_BRAKE, |it| it.velocity.length() < 0.5);
        rig.hold(3.0, HANDBRAKE);
        assert!(rig.orientation.rotate(Vec3::UP).y > 0.98);
    }
}

#[test]
fn a_tank_a_trailer_and_a_trike_are_fitted_and_rest_on_the_models_wheels() {
    let tank =
        Shape { size_m: [3.0, 2.2, 6.0], axles_m: vec![-2.0, -1.0, 0.0, 1.0, 2.0], radius_m: 0.4 };
    let cart = Shape { size_m: [1.8, 1.6, 4.0], axles_m: vec![0.5], radius_m: 0.3 };
    let semi = Shape { size_m: [2.5, 3.8, 12.0], axles_m: vec![3.0, 4.3], radius_m: 0.5 };
    let mut trike = model(
        &Shape { size_m: [1.5, 1.2, 2.8], axles_m: vec![-1.0, 0.9], radius_m: 0.3 },
        true,
        |it| it,
    );
    trike.drain(1..5);
    trike.extend(
        model(
            &Shape { size_m: [WIDTH_SHARE * 0.3, 1.0, 1.0], axles_m: vec![-1.0], radius_m: 0.3 },
            true,
            |it| it,
        )
        .drain(1..3),
    );
    let whole = |shape: &Shape| model(shape, false, |it| it);
    for (parts, options, base, wheels) in [
        (whole(&tank), r#"{"base": "tank", "forward": [0, 0, -1]}"#, "tank", 10),
        (whole(&cart), r#"{"base": "caravan", "forward": [0, 0, -1]}"#, "caravan", 2),
        (whole(&semi), r#"{"base": "semi_trailer", "forward": [0, 0, -1]}"#, "semi_trailer", 4),
        (trike, "", "trike", 3),
    ] {
        let fit = Fit::new(&parts, options).unwrap_or_else(|it| panic!("{base}: {it}"));
        let mut rig = Rig::new(PhysicsSim::from_spec(&fit.car).unwrap()).at_hz(60.0);
        let car = rig.sim.describe();
        assert_eq!((&*fit.base, car.wheels.len()), (base, wheels));
        for (wheel, found) in car.wheels.iter().zip(&fit.wheels) {
            let gap =
                Vec3::from(fit.centre_of_mass) + wheel.rest_position.into() - found.hub.into();
            assert!(gap.length() < 0.05, "{base}: {gap:?}");
        }
        rig.hold(5.0, HANDBRAKE);
        assert!(
            rig.orientation.rotate(Vec3::UP).y > 0.999 && rig.velocity.length() < 0.01,
            "{base}"
        );
        if car.coupling.is_none() {
            assert!(rig.until(FLAT_OUT, |it| it.speed_mps() > 8.0) < 12.0, "{base}");
        }
    }
}

#[test]
fn a_given_way_forward_beats_the_names_and_one_letter_is_no_name() {
    let heading_rad = |names: [&str; 4], options: &str| {
        let places = [(-0.8, -1.3), (0.8, -1.3), (-0.8, 1.3), (0.8, 1.3)];
        let wheel = |(name, (x, z)): (&str, (f32, f32))| {
            gripline::ModelPart::new(name, vec![[x - 0.1, 0.0, z - 0.3], [x + 0.1, 0.6, z + 0.3]])
        };
        let mut parts = Vec::from_iter(names.into_iter().zip(places).map(wheel));
        parts.push(gripline::ModelPart::new("body", vec![[-0.9, 0.4, -2.2], [0.9, 1.5, 2.2]]));
        gripline::Fit::new(&parts, options).unwrap().heading_rad.abs().round()
    };
    let (named, lettered) = (
        ["wheel_FL", "wheel_FR", "wheel_RL", "wheel_RR"],
        ["wheel_A", "wheel_B", "wheel_E", "wheel_F"],
    );
    assert_eq!(heading_rad(named, r#"{"likely_forward": [0, 0, 1]}"#), 0.0);
    assert_eq!(heading_rad(named, r#"{"forward": [0, 0, 1]}"#), 3.0);
    assert_eq!(heading_rad(lettered, r#"{"likely_forward": [0, 0, -1]}"#), 0.0);
}
