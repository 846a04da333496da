//! Cars worked out from a brochure's figures measure as the brochure says.

use gripline::contract::{output, wheel_output};
use gripline::math::{Random, Vec3};
use gripline::specs::DriveLayout::{self, All, Front, Rear};
use gripline::{Brochure, CarSpec, Controls, PhysicsSim, Rig, RoadTest, Shelf};
use serde_json::json;

const TOP_SPEED_TOLERANCE: f32 = 0.02;

fn with_parts(mut brochure: Brochure, engine: &str, gearbox: &str) -> Brochure {
    let named = |name: &str| (!name.is_empty()).then(|| name.to_owned());
    (brochure.engine, brochure.gearbox) = (named(engine), named(gearbox));
    brochure
}

fn car(brochure: &Brochure) -> Result<CarSpec, String> {
    let json = brochure.to_car_json("made").map_err(|error| error.to_string())?;
    Ok(CarSpec::new(&json).unwrap())
}

fn drive(rig: &mut Rig, seconds: u32, controls: Controls) {
    for _ in 0..240 * seconds {
        rig.step(&controls).unwrap();
    }
}

/// What is wrong with the car, if anything, and its road test.
fn judge(brochure: &Brochure, spec: &CarSpec) -> (Vec<String>, RoadTest) {
    let mut faults = Vec::new();
    let mut near = |what: &str, got: f32, want: f32, tolerance: f32| {
        if (got - want).abs() > tolerance {
            faults.push(format!("{what} is {got}, not {want}"));
        }
    };
    let Brochure { mass_kg, power_kw, wheelbase_m, top_speed_kmh, .. } = *brochure;
    let test = RoadTest::run(spec, 0).unwrap();
    near("top speed", test.top_speed_kmh, top_speed_kmh, TOP_SPEED_TOLERANCE * top_speed_kmh);
    near("the stop", test.brake_60_to_0_m.unwrap_or(f32::MAX), 15.0, 3.5);
    near("the skid pad", test.skidpad_g, 0.75, 0.35);
    near("power", spec.engine.peak_power().0 / 1000.0, power_kw, 0.001 * power_kw);
    near("mass", spec.body.mass_kg, mass_kg, 0.0);
    near("wheelbase", spec.axles[0].ahead_m - spec.axles[1].ahead_m, wheelbase_m, 0.002);

    let mut rig = Rig::new(PhysicsSim::from_spec(spec).unwrap());
    drive(&mut rig, 2, Controls::default());
    near("speed at rest", rig.velocity.length(), 0.0, 1e-3);
    if let Some(share) = brochure.front_weight_share {
        let front_n = rig.wheel(0, wheel_output::LOAD_N) + rig.wheel(1, wheel_output::LOAD_N);
        near("the front's share", front_n / (9.81 * mass_kg), share, 0.002);
    }

    // A stable car straightens by itself after a flick of the wheel at speed, and then stops straight.
    let speed_mps = 0.8 * top_speed_kmh / 3.6;
    rig.place(0.0, speed_mps).unwrap();
    let steer = 3.0 * wheelbase_m / (speed_mps * speed_mps * spec.steering.lock_rad);
    drive(&mut rig, 1, Controls { throttle: 0.2, steer, ..Controls::default() });
    drive(&mut rig, 3, Controls::default());
    near("yaw after a flick", rig.angular_velocity.y, 0.0, 0.01);
    drive(&mut rig, 1, Controls { brake: 1.0, ..Controls::default() });
    near("yaw under braking", rig.angular_velocity.y, 0.0, 0.05);
    near("the body's uprightness", rig.orientation.rotate(Vec3::UP).y, 1.0, 0.01);
    near("the engine's running", rig.outputs()[output::ENGINE_RUNNING], 1.0, 0.0);
    (faults, test)
}

#[test]
fn each_class_of_car_measures_as_its_brochure_says() {
    // The last two are the times to 100 km/h between which such cars are sold.
    let classes = [
        ("city car", 1000.0, 51.0, Front, 2.35, 160.0, "", "", 12.0, 16.5),
        ("diesel estate", 1560.0, 110.0, Front, 2.79, 215.0, "diesel", "manual6", 8.0, 11.0),
        ("hot hatch", 1430.0, 180.0, Front, 2.63, 250.0, "turbo4", "", 5.8, 7.8),
        ("roadster", 1100.0, 135.0, Rear, 2.31, 219.0, "", "", 6.0, 7.8),
        ("limited saloon", 1900.0, 280.0, Rear, 2.98, 250.0, "", "auto", 4.6, 6.5),
        ("supercar", 1550.0, 530.0, Rear, 2.67, 340.0, "", "sequential", 2.8, 4.4),
        ("hypercar", 2050.0, 1100.0, All, 2.71, 420.0, "", "sequential", 2.3, 3.4),
        ("electric car", 1850.0, 150.0, Rear, 2.77, 160.0, "electric", "", 6.5, 9.0),
        ("electric saloon", 2200.0, 500.0, All, 2.96, 250.0, "electric", "", 2.8, 4.4),
        ("off-roader", 2400.0, 220.0, All, 3.02, 191.0, "diesel", "auto", 6.5, 9.0),
        ("van", 2300.0, 96.0, Front, 3.3, 160.0, "diesel", "", 13.0, 19.0),
    ];
    let mut all_faults = Vec::new();
    for (class, kg, kw, layout, wheelbase_m, kmh, engine, gearbox, least_s, most_s) in classes {
        let brochure = with_parts(Brochure::new(kg, kw, layout, wheelbase_m, kmh), engine, gearbox);
        let spec = car(&brochure).unwrap();
        let (mut faults, test) = judge(&brochure, &spec);
        println!("{class}: {kmh} km/h given; {test:?}, drag area {}", spec.aero.drag_area_m2);
        if !test.zero_to_100_s.is_some_and(|time_s| (least_s..most_s).contains(&time_s)) {
            faults.push(format!("0 to 100 km/h takes {:?}", test.zero_to_100_s));
        }
        all_faults.extend(faults.iter().map(|fault| format!("{class}: {fault}")));
    }
    assert!(all_faults.is_empty(), "{all_faults:#?}");
}

fn pick<T>(random: &mut Random, items: impl IntoIterator<Item = T>) -> T {
    let mut items = Vec::from_iter(items);
    items.swap_remove(random.bits() as usize % items.len())
}

fn log_between(random: &mut Random, low: f32, high: f32) -> f32 {
    random.between(low.ln(), high.ln()).exp()
}

/// Judges `count` brochures, and returns how many were refused.
fn judge_random(count: usize, figures: impl Fn(&mut Random, DriveLayout) -> Brochure) -> usize {
    let mut random = Random::new(3);
    let (mut all_faults, mut refused, mut worst) = (Vec::new(), 0, 0.0_f32);
    for _ in 0..count {
        let layout = pick(&mut random, [Front, Rear, All]);
        let brochure = figures(&mut random, layout);
        match car(&brochure) {
            Ok(spec) => {
                let (faults, test) = judge(&brochure, &spec);
                worst = worst.max((test.top_speed_kmh / brochure.top_speed_kmh - 1.0).abs());
                if !faults.is_empty() {
                    all_faults.push(format!("{}: {}", json!(brochure), faults.join("; ")));
                }
            }
            Err(message) => {
                // A refusal speaks of the figures that were given, never of fields made from them.
                let given = json!(brochure);
                if !given
                    .as_object()
                    .unwrap()
                    .keys()
                    .any(|key| message.starts_with(&format!("{key} is")))
                {
                    all_faults.push(format!("{given}: {message}"));
                }
                refused += 1;
            }
        }
    }
    println!("{refused} of {count} refused; top speed is within {:.2} %", 100.0 * worst);
    assert!(all_faults.is_empty(), "{}", all_faults.join("\n"));
    refused
}

#[test]
fn believable_random_brochures_all_make_sound_cars() {
    let refused = judge_random(60, |random, layout| {
        let kg = random.between(800.0, 3000.0).round();
        let kw =
            (kg * log_between(random, 0.045, if layout == Front { 0.16 } else { 0.35 })).round();
        // Road cars do about 44 km/h times the cube root of their power, unless they are held back.
        let kmh = (random.between(33.0, 44.0) * kw.cbrt()).round();
        let engine = pick(random, ["", "", "turbo4", "diesel", "rotary", "electric"]);
        let gearbox =
            if engine == "electric" { "" } else { pick(random, ["", "auto", "sequential"]) };
        let wheelbase_m = random.between(2.3, 3.3);
        with_parts(Brochure::new(kg, kw, layout, wheelbase_m, kmh), engine, gearbox)
    });
    assert_eq!(refused, 0);
}

#[test]
fn any_figures_in_range_make_a_sound_car_or_are_refused_by_name() {
    const COUNT: usize = 200;
    let refused = judge_random(COUNT, |random, layout| {
        let (kg, kw) = (log_between(random, 300.0, 20_000.0), log_between(random, 5.0, 2000.0));
        let (wheelbase_m, kmh) = (random.between(1.5, 7.0), log_between(random, 50.0, 500.0));
        let mut brochure = Brochure::new(kg, kw, layout, wheelbase_m, kmh);
        brochure.front_weight_share = random.chance(0.5).then(|| random.between(0.3, 0.7));
        let engine = pick(random, Shelf::Engines.names());
        with_parts(brochure, engine, pick(random, Shelf::Gearboxes.names()))
    });
    assert!(refused < 3 * COUNT / 4, "{refused} were refused");
}

#[test]
fn a_file_with_a_brochure_is_the_car_that_would_be_written_with_its_own_changes() {
    let brochure = Brochure::new(1300.0, 110.0, Front, 2.6, 210.0);
    let written = car(&brochure).unwrap().with(r#"{"tyres": "snow"}"#).unwrap();
    let file = json!({"version": 1, "name": "made", "brochure": brochure, "tyres": "snow"});
    assert_eq!(CarSpec::new(&file.to_string()).unwrap(), written);
}

#[test]
fn impossible_figures_are_refused_by_name() {
    let usual = || Brochure::new(1300.0, 110.0, Front, 2.6, 210.0);
    for (brochure, words) in [
        (
            Brochure::new(1300.0, 50.0, Front, 2.6, 300.0),
            "top_speed_kmh is 300, which takes at least",
        ),
        (Brochure::new(1.3, 110.0, Front, 2.6, 210.0), "mass_kg is 1.3; it must be at least 300"),
        (Brochure::new(1300.0, 110.0, Front, 2600.0, 210.0), "wheelbase_m is 2600"),
        (Brochure::new(1300.0, f32::NAN, Front, 2.6, 210.0), "power_kw"),
        (Brochure::new(400.0, 450.0, Rear, 2.6, 480.0), "more grip than the driven wheels have"),
        (Brochure::new(6000.0, 200.0, Front, 1.9, 120.0), "wheelbase_m is 1.9; a car of this mass"),
        (Brochure::new(20_000.0, 50.0, Rear, 6.0, 50.0), "it must be from 100 to"),
        (
            with_parts(Brochure::new(3000.0, 60.0, Rear, 3.0, 130.0), "", "direct"),
            "too little to move",
        ),
        (
            with_parts(Brochure::new(9000.0, 200.0, Rear, 4.0, 55.0), "kart", "auto"),
            "too slow to gear",
        ),
        (with_parts(usual(), "v9", ""), "engine: \"v9\" is not among"),
        (with_parts(usual(), "", "belt"), "gearbox: \"belt\" is not among"),
    ] {
        let message = car(&brochure).unwrap_err();
        assert!(message.contains(words), "{message}");
    }
}
