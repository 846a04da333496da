//! `gripline car test`, and `gripline` alone.

use gripline::{CarSpec, RoadTest};

use crate::desk::{Desk, MADE_UP};

#[test]
fn with_no_arguments_it_road_tests_a_car() {
    let desk = Desk::new();
    let (text, json) = (desk.text(""), desk.json(""));
    let top_speed = format!("{:.0} km/h", json["top_speed_kmh"].as_f64().unwrap());
    assert!(text.starts_with("Road test: ") && text.contains(&top_speed), "{text}");
    let suggestions: Vec<_> = text.lines().filter_map(|l| l.strip_prefix("  gripline ")).collect();
    assert!(!suggestions.is_empty());
    for command in suggestions {
        desk.text(command);
    }
}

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
fn bad_input_is_status_2_and_a_message_that_says_where() {
    let desk = Desk::new();
    desk.write("cut.json", "{\n\"version\": 1,");
    desk.write("light.json", r#"{"version": 1, "base": "coupe", "body.mass_kg": -5}"#);
    desk.write("bad.tir", "PDX1 = one");
    for (command, words) in [
        ("car test tank --json", "tank: no such file, and not among the built-in cars: hatchback"),
        ("car test cut.json --json", "line 2"),
        ("car test light.json", "light.json: body.mass_kg"),
        ("car test coupe --tyres felt", "not among the built-in tyres"),
        ("car test coupe --tyres bad.tir", "bad.tir: line 1: PDX1"),
        ("car test", "<CAR>"),
        ("fly", "fly"),
    ] {
        desk.refuses(command, words);
    }
}
