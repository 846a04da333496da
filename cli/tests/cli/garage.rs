//! `gripline car list`, `show`, `new` and `schema`.

use std::f64::consts::TAU;

use gripline::specs::DriveLayout;
use gripline::{Brochure, CarSpec, Shelf};
use serde_json::{Value, json};

use crate::desk::Desk;

const ESTATE: &str = "--mass 1560 --power 110kW --layout front --wheelbase 2.8 --top-speed 215";

/// The numbers in the row with this label.
#[track_caller]
fn row(sheet: &str, label: &str) -> Vec<f64> {
    let rest =
        sheet.lines().find_map(|line| line.strip_prefix(&format!("  {label}  "))).expect(label);
    rest.split([' ', ',', '(']).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn the_list_explains_everything_that_is_built_in() {
    let desk = Desk::new();
    let (text, json) = (desk.text("car list"), desk.json("car list"));
    for shelf in Shelf::ALL.iter().filter(|shelf| shelf.is_for_cars()) {
        assert_eq!(json[shelf.label()].as_array().unwrap().len(), shelf.names().count());
        for (index, name) in shelf.names().enumerate() {
            let (entry, about) = (&json[shelf.label()][index], shelf.description(name).unwrap());
            assert_eq!([&entry["name"], &entry["description"]], [name, &about]);
            assert!(
                text.lines().any(|line| line.contains(name) && line.ends_with(&about)),
                "{name}"
            );
        }
    }
    assert_eq!(json["surfaces"][15]["id"], gripline::contract::surface::ICE);
}

#[test]
fn a_cars_sheet_has_the_figures_that_are_worked_out_by_hand() {
    let desk = Desk::new();
    let car = json!({
        "version": 1, "base": "coupe", "body.mass_kg": 1500,
        "axles": [{"ahead_m": 1.0}, {"ahead_m": -1.5}],
        "axles[*].wheel": {"radius_m": 0.3, "mass_kg": 50, "tyre_n_per_m": 200_000},
        "axles[*].suspension.spring_n_per_m": 50_000,
        "engine": {"torque_curve": [[1000, 200], [5000, 400], [6000, 200]], "limiter_rpm": 6000},
        "gearbox.ratios": [3, 1], "drivetrain.final_drive": 4,
    });
    desk.write("car.json", car.to_string());
    let sheet = desk.text("car show car.json");
    assert_eq!(row(&sheet, "Weight split"), [60.0, 40.0]);
    assert_eq!(row(&sheet, "Wheelbase"), [2.5]);
    // 400 N m at 5,000 rpm is 209.4 kW.
    assert_eq!(row(&sheet, "Power"), [209.0, 281.0, 5000.0, 140.0]);
    assert_eq!(row(&sheet, "Torque"), [400.0, 5000.0]);
    // 6,000 rpm through 12 to 1 on a radius of 0.3 m is 15.7 m/s.
    assert_eq!([row(&sheet, "Gear 1"), row(&sheet, "Gear 2")], [[3.0, 57.0], [1.0, 170.0]]);
    // Spring and tyre in series are 40 N/mm.
    let ride_hz = row(&sheet, "Ride frequency");
    for (axle, sprung_kg) in [400.0_f64, 250.0].into_iter().enumerate() {
        assert!((ride_hz[axle] - (40_000.0 / sprung_kg).sqrt() / TAU).abs() < 0.011, "{ride_hz:?}");
    }
    assert!(sheet.contains("rear-wheel drive"), "{sheet}");
}

#[test]
fn every_car_is_explained_and_its_json_loads_as_the_same_car() {
    let desk = Desk::new();
    for name in Shelf::Cars.names() {
        let sheet = desk.text(&format!("car show {name}"));
        assert!(sheet.starts_with(name) && !sheet.contains("NaN"), "{sheet}");
        let file = desk.text(&format!("car show {name} --json"));
        assert_eq!(CarSpec::new(&file).unwrap(), CarSpec::new(name).unwrap());
    }
    desk.write("eight.json", include_str!("../../../examples/eight_wheeler.json"));
    let split = row(&desk.text("car show eight.json"), "Weight split");
    assert!(split.len() == 4 && (split.iter().sum::<f64>() - 100.0).abs() <= 2.0, "{split:?}");
}

#[test]
fn a_changed_car_is_shown_with_its_changes_and_needs_no_other_file() {
    let desk = Desk::new();
    let command = "car show hatchback --set engine=v8 --set body.mass_kg=1400 --tyres tyre.tir";
    let sheet = desk.text(command);
    assert!(sheet.contains("v8: naturally") && sheet.contains("from a .tir file"), "{sheet}");
    let car = CarSpec::new(&desk.json(command).to_string()).unwrap();
    assert_eq!((car.engine.name.as_str(), car.body.mass_kg), ("v8", 1400.0));
    assert!(car.axles[1].tyre.tir.is_some());
}

#[test]
fn every_part_is_explained_and_its_json_is_a_car_with_that_part() {
    let desk = Desk::new();
    let coupe = CarSpec::new(r#"{"version": 1, "base": "coupe"}"#).unwrap();
    for shelf in Shelf::ALL.iter().filter(|shelf| shelf.is_for_cars() && **shelf != Shelf::Cars) {
        for name in shelf.names() {
            let command = format!("car show {}/{name}", shelf.label());
            let text = desk.text(&command);
            assert!(text.contains(&shelf.description(name).unwrap()), "{text}");
            assert!(text.contains("\n      "), "no field is explained: {text}");
            let change = match shelf.key() {
                Some(key) => json!({key: name}),
                None => json!({"surfaces": {name: name}}),
            };
            let shown = CarSpec::new(&desk.json(&command).to_string()).unwrap();
            assert_eq!(shown, coupe.with(&change.to_string()).unwrap(), "{command}");
        }
    }
}

#[test]
fn a_name_on_two_shelves_means_the_car_or_must_say_which() {
    let desk = Desk::new();
    assert!(desk.text("car show Kart").contains("Also of this name: engines/kart"));
    assert!(desk.text("car show v8").starts_with("engines/v8"));
    desk.refuses("car show snow", "tyres/snow or surfaces/snow");
    desk.refuses("car show v9", "v9: no such file");
    desk.refuses("car show v8 --set idle_rpm=900", "v8 is not one");
}

#[test]
fn a_new_car_is_the_brochures_and_measures_as_reported() {
    let desk = Desk::new();
    let options = "--engine diesel --gearbox auto --front-weight 58%";
    let report = desk.json(&format!("car new estate.json {ESTATE} {options}"));
    assert!((report["top_speed_kmh"].as_f64().unwrap() / 215.0 - 1.0).abs() < 0.02, "{report}");
    assert_eq!(desk.json("car test estate.json")["zero_to_100_s"], report["zero_to_100_s"]);

    let mut brochure = Brochure::new(1560.0, 110.0, DriveLayout::Front, 2.8, 215.0);
    (brochure.engine, brochure.gearbox) = (Some("diesel".into()), Some("auto".into()));
    brochure.front_weight_share = Some(0.58);
    let parse = |json: &str| serde_json::from_str::<Value>(json).unwrap();
    let file = desk.read("estate.json");
    assert_eq!(parse(&file), parse(&brochure.to_car_json("estate").unwrap()));
    assert!(file.lines().count() < 130 && file.lines().all(|line| line.len() <= 100), "{file}");
}

#[test]
fn a_brochure_may_be_in_other_units() {
    let desk = Desk::new();
    let figures = "--mass 3000lb --power 200hp --layout RWD --wheelbase 100in --top-speed 140mph";
    let top_kmh = desk.json(&format!("car new us.json {figures}"))["top_speed_kmh"].as_f64();
    assert!((top_kmh.unwrap() / 225.3 - 1.0).abs() < 0.02);
    let sheet = desk.text("car show us.json");
    assert_eq!([row(&sheet, "Mass"), row(&sheet, "Wheelbase")], [[1361.0], [2.54]]);
    assert_eq!(row(&sheet, "Power")[..2], [149.0, 200.0]);

    let figures = "--mass 3,000lbs --power 200hp --layout 4x4 --wheelbase 2,54 --top-speed 200";
    desk.json(&format!("car new commas.json {figures}"));
    let sheet = desk.text("car show commas.json");
    assert_eq!([row(&sheet, "Mass"), row(&sheet, "Wheelbase")], [[1361.0], [2.54]]);
}

#[test]
fn a_refused_brochure_leaves_the_file_as_it_was() {
    let desk = Desk::new();
    desk.write("car.json", "old");
    for (good, bad, words) in [
        ("110kW", "110", "150hp, 112kW or 152PS"),
        ("1560", "1,560,0", "--mass"),
        ("2.8", "2,800", "wheelbase_m is 2800"),
        ("1560", "NaN", "--mass"),
        ("2.8", "2800", "wheelbase_m is 2800"),
        ("215", "400", "top_speed_kmh is 400"),
        ("front", "middle", "front, rear, all"),
        ("215", "215 --engine w16", "not among the built-in engines"),
        ("215", "215 --front-weight 58", "front_weight_share is 58"),
    ] {
        desk.refuses(&format!("car new car.json --force {}", ESTATE.replace(good, bad)), words);
    }
    assert_eq!(desk.read("car.json"), "old");
}

#[test]
fn the_schema_is_the_librarys() {
    let (desk, schema) = (Desk::new(), CarSpec::schema() + "\n");
    assert_eq!([desk.text("car schema"), desk.text("car schema --json")], [schema.as_str(); 2]);
}
