//! `gripline car test`.

use gripline::{CarSpec, RoadTest};

use crate::desk::{Desk, MADE_UP, curves_inside_their_charts};

#[test]
fn the_json_holds_the_librarys_own_figures() {
    let json = Desk::new().json("car test Hatchback");
    let want = RoadTest::run(&CarSpec::new("hatchback").unwrap(), 0).unwrap();
    for (key, figure) in [
        ("zero_to_100_s", want.zero_to_100_s.unwrap()),
        ("brake_60_to_0_m", want.brake_60_to_0_m.unwrap()),
        ("top_speed_kmh", want.top_speed_kmh),
        ("skidpad_g", want.skidpad_g),
    ] {
        assert_eq!(json[key].as_f64().unwrap() as f32, figure, "{key}");
    }
}

#[test]
fn a_car_that_never_reaches_100_has_null_for_its_time() {
    let desk = Desk::new();
    desk.write("slow.json", r#"{"version": 1, "base": "hatchback", "gearbox.ratios": [3.45]}"#);
    assert!(desk.json("car test slow.json").get("zero_to_100_s").unwrap().is_null());
    assert!(desk.text("car test slow.json").contains("never"));
}

#[test]
fn tyres_come_from_a_name_a_file_or_beside_the_cars_file() {
    let desk = Desk::new();
    let skidpad_g =
        |car: &str| desk.json(&format!("car test {car}"))["skidpad_g"].as_f64().unwrap();
    assert!(skidpad_g("hatchback --tyres sport") > skidpad_g("hatchback --tyres road"));

    desk.write("cars/icy.tir", MADE_UP.replace("LMUY = 1.03", "LMUY = 0.4"));
    let icy_g = skidpad_g("hatchback --tyres cars/icy.tir");
    assert!((0.3..0.45).contains(&icy_g), "{icy_g} g on a friction of 0.4");
    let car = r#"{"version": 1, "base": "hatchback", "tyres": {"tir_file": "icy.tir"}}"#;
    desk.write("cars/icy.json", car);
    assert_eq!(skidpad_g("cars/icy.json"), icy_g);
}

#[test]
fn the_surface_and_the_settings_reach_the_car() {
    let desk = Desk::new();
    let changes =
        r#"{"tyres": "snow", "engine": "v8", "body.mass_kg": 1400, "gearbox.ratios": [3, 1]}"#;
    let spec = CarSpec::new("hatchback").unwrap().with(changes).unwrap();
    let want = RoadTest::run(&spec, spec.surface_id("snow").unwrap()).unwrap();
    let settings =
        "--set body.mass_kg=9 --set engine=v8 --set gearbox.ratios=[3,1] --set body.mass_kg=1400";
    for surface in ["Snow", "14"] {
        let json =
            desk.json(&format!("car test hatchback --tyres snow --surface {surface} {settings}"));
        assert_eq!(json["top_speed_kmh"].as_f64().unwrap() as f32, want.top_speed_kmh);
        assert_eq!(json["skidpad_g"].as_f64().unwrap() as f32, want.skidpad_g);
        assert_eq!([&json["surface"], &json["set"]["engine"]], ["snow", "v8"]);
    }
    let own = "--set surfaces.oil={\"base\":\"ice\",\"id\":40} --surface oil";
    assert!(desk.json(&format!("car test coupe {own}"))["skidpad_g"].as_f64().unwrap() < 0.3);
}

#[test]
fn the_plot_has_every_curve_inside_its_chart_even_for_a_car_that_cannot_move() {
    let desk = Desk::new();
    let stuck =
        r#"{"version": 1, "base": "van", "name": "<R&D>", "engine.torque_curve": [[0, 0]]}"#;
    desk.write("stuck.json", stuck);
    for car in ["kart", "boxtruck --surface ice", "stuck.json"] {
        desk.json(&format!("car test {car} --plot out.svg"));
        let svg = desk.read("out.svg");
        for heading in ["Speed from rest", "Grip diagram", "Power: ", "Torque: "] {
            assert!(svg.contains(heading), "{car}: {heading}");
        }
        let curves = curves_inside_their_charts(&svg);
        assert!(curves.len() >= 5 && curves.iter().all(|curve| curve.len() >= 2), "{car}");
    }
    assert!(desk.read("out.svg").contains("&lt;R&amp;D&gt;"));
    desk.refuses("car test stuck.json --plot stuck.json", "is an input");
    assert_eq!(desk.read("stuck.json"), stuck);
}

#[test]
fn bad_input_is_status_2_and_a_message_that_says_where() {
    let desk = Desk::new();
    desk.write("cut.json", "{\n\"version\": 1,");
    desk.write("light.json", r#"{"version": 1, "base": "coupe", "body.mass_kg": -5}"#);
    desk.write("bad.tir", "PDX1 = one");
    for (command, words) in [
        (
            "car test yacht --json",
            "yacht: no such file, and not among the built-in cars: hatchback",
        ),
        ("car test cut.json --json", "line 2"),
        ("car test light.json", "light.json: body.mass_kg"),
        ("car test coupe --tyres felt", "not among the built-in tyres"),
        ("car test coupe --tyres bad.tir", "bad.tir: line 1: PDX1"),
        ("car test coupe --surface lava", "--surface: \"lava\" is not a surface"),
        ("car test coupe --set engine", "engine=v8"),
        ("car test coupe --set engine=v9", "--set: engine: \"v9\" is not among"),
        ("car test coupe --set body.mass=1400", "unknown field `mass`"),
        ("car test coupe --set body.mass_kg=1,400", "body.mass_kg"),
        ("car test coupe --set gearbox.ratios=[3,", "not valid JSON"),
        ("car test", "<CAR>"),
        ("fly", "fly"),
    ] {
        desk.refuses(command, words);
    }
}

#[test]
fn a_car_is_fitted_to_a_model_and_nothing_is_overwritten_or_written_for_what_is_no_car() {
    let desk = Desk::new();
    desk.write("van.gltf", include_bytes!("../../../tests/fixtures/van.gltf"));
    desk.write("track.glb", include_bytes!("../../../tests/fixtures/course.glb"));
    let fitted = desk.json("car fit van.gltf van.json --mass 2t");
    assert_eq!(
        fitted["wheels"],
        serde_json::json!([["Wheel_FL"], ["Wheel_FR"], ["Wheel_RL"], ["Wheel_RR"]])
    );
    let car = gripline::CarSpec::load(desk.path("van.json")).unwrap();
    assert!((car.axles[0].ahead_m - car.axles[1].ahead_m - 3.0).abs() < 0.01);
    assert_eq!(
        (car.body.mass_kg, car.axles[0].track_m, car.axles[0].wheel.radius_m),
        (2000.0, 1.6, 0.35)
    );
    desk.refuses("car fit van.gltf van.json", "--force");
    desk.refuses("car fit track.glb other.json", "track.glb: the model needs two to eight axles");
    assert!(!desk.path("other.json").exists());
}

#[test]
fn rolling_resistance_that_runs_away_with_speed_is_held_at_its_measured_value() {
    let desk = Desk::new();
    let tir = include_str!("../../../tests/fixtures/made_up.tir");
    desk.write("slow.tir", tir.replace("QSY4 = 6e-05", "QSY4 = 0.01"));
    // QSY1 + QSY3 + QSY4, which is the formula at the test speed.
    let held = tir.replace("QSY1 = 0.0095", "QSY1 = 0.0206").replace("QSY3 = 0.0011", "QSY3 = 0");
    desk.write("held.tir", held.replace("QSY4 = 6e-05", "QSY4 = 0"));
    desk.write(
        "held.json",
        r#"{"version": 1, "base": "coupe", "tyres": {"tir_file": "held.tir"}}"#,
    );
    desk.write(
        "slow.json",
        r#"{"version": 1, "base": "coupe", "tyres": {"tir_file": "slow.tir"}}"#,
    );
    let (status, report, errors) = desk.run("car test slow.json --json");
    assert!(
        status == Some(0) && errors.contains("slow.json: axles[0].tyre: its rolling resistance"),
        "{errors}"
    );
    let [slow, held] = [serde_json::from_str(&report).unwrap(), desk.json("car test held.json")]
        .map(|it| it["top_speed_kmh"].as_f64().unwrap());
    assert!((slow / held - 1.0).abs() < 1e-3, "{slow} against {held} km/h");
}

#[test]
fn car_test_reports_the_manoeuvres_and_show_gives_the_geometry_as_percentages() {
    let desk = Desk::new();
    let handling = &desk.json("car test hatchback")["handling"];
    assert!(
        handling["sine_with_dwell"]["passed"] == true
            && handling["understeer_deg_per_g"].as_f64().unwrap() > 2.0
    );
    // 0.06 x 77 % x 2.62 m / 0.48 m, and 0.08 x 2.62 m / 0.48 m.
    let sheet = desk.text("car show coupe");
    assert!(sheet.contains("25 % anti-dive") && sheet.contains("44 % anti-squat"), "{sheet}");
}

#[test]
fn compare_measures_how_far_a_car_is_from_a_recorded_run() {
    let desk = Desk::new();
    // At 2 m/s, a wheelbase of 2.62 m turns at 0.0766 rad/s for 0.1 rad of steer.
    let rows = (0..=100).map(|step| {
        let share = (step as f32 / 50.0).min(1.0);
        format!(
            "{},{},2,0,0,{},{},0\n",
            step as f32 / 10.0,
            0.1 * share,
            0.0766 * share,
            0.1 * share
        )
    });
    desk.write(
        "turn.csv",
        format!(
            "t,steer_rad,hold_mps,throttle,brake,yaw_rate,roll,pitch\n{}",
            rows.collect::<String>()
        ),
    );
    let run = &desk.json("car compare coupe turn.csv --plot turn.svg")["runs"][0];
    assert!(
        run["yaw_rate_error"].as_f64().unwrap() < 0.04 && run["roll_error"].as_f64().unwrap() > 0.7,
        "{run}"
    );
    assert!(desk.read("turn.svg").contains("turn: yaw rate"));
    desk.write("bad.csv", "t,steer_rad,hold_mps,throttle,brake,yaw_rate,roll,pitch\n1,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0\n");
    desk.refuses("car compare coupe bad.csv", "bad.csv: the times must rise");
    let stop = |heading: &str| {
        format!(
            "t,steer_rad,hold_mps,throttle,{heading},yaw_rate,roll,pitch\n1000,0.0001,20,0,0,0,0,0\n1001,0.0001,0,0,50,0,0,0.02\n"
        )
    };
    desk.write("stop.csv", stop("brake"));
    desk.refuses("car compare coupe stop.csv", "stop.csv: line 3: brake is 50");
    desk.write("stop.csv", stop("brake (%)"));
    let run = &desk.json("car compare coupe stop.csv")["runs"][0];
    assert!(run["roll_error"].is_null() && run["pitch_error"].is_number(), "{run}");
}
