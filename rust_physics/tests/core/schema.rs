//! The car file's JSON Schema, under a real validator, against what the reader takes.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use gripline::specs::DriveLayout;
use gripline::{Brochure, CarSpec, Shelf};
use jsonschema::Validator;
use serde_json::{Value, json};

static SCHEMA: LazyLock<Value> = LazyLock::new(|| parse(&CarSpec::schema()));
static VALIDATOR: LazyLock<Validator> = LazyLock::new(|| jsonschema::draft7::new(&SCHEMA).unwrap());

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[track_caller]
fn assert_both_take(car: &Value) {
    CarSpec::new(&car.to_string()).unwrap_or_else(|error| panic!("{error}: {car}"));
    VALIDATOR.validate(car).unwrap_or_else(|error| panic!("{}: {error}", error.instance_path()));
}

#[track_caller]
fn assert_both_refuse(car: &Value) {
    assert!(CarSpec::new(&car.to_string()).is_err(), "the reader takes {car}");
    assert!(!VALIDATOR.is_valid(car), "the schema takes {car}");
}

fn coupe_with(mut changes: Value) -> Value {
    (changes["version"], changes["base"]) = (1.into(), "coupe".into());
    changes
}

fn brochure() -> Value {
    let figures = json!({"mass_kg": 1500, "power_kw": 110, "layout": "front", "wheelbase_m": 2.7,
        "top_speed_kmh": 210, "engine": "diesel", "gearbox": "auto", "front_weight_share": 0.6});
    json!({"version": 1, "brochure": figures})
}

#[test]
fn the_schema_is_valid_draft_7() {
    jsonschema::draft7::meta::validate(&SCHEMA).unwrap();
}

#[test]
fn every_built_in_car_and_part_passes_by_name_and_written_out() {
    for name in Shelf::Cars.names() {
        assert_both_take(&parse(Shelf::Cars.find(name).unwrap()));
        assert_both_take(&parse(&CarSpec::new(name).unwrap().to_json()));
    }
    for &shelf in Shelf::ALL.iter().filter(|shelf| shelf.is_for_cars() && **shelf != Shelf::Cars) {
        for name in shelf.names() {
            for part in [name.into(), json!({"base": name}), parse(shelf.find(name).unwrap())] {
                assert_both_take(&coupe_with(match shelf.key() {
                    Some(key) => json!({key: part}),
                    None => json!({"surfaces": {name: part}}),
                }));
            }
        }
    }
}

#[test]
fn the_examples_and_the_fixture_pass() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let examples = fs::read_dir(root.join("examples")).unwrap().map(|entry| entry.unwrap().path());
    let mut files = Vec::from_iter(examples.filter(|it| it.extension() == Some("json".as_ref())));
    assert!(files.len() >= 2);
    files.push(root.join("tests/fixtures/car-v1.json"));
    for file in files {
        assert_both_take(&parse(&fs::read_to_string(file).unwrap()));
    }
}

#[test]
fn a_brochure_passes_and_so_does_the_file_made_from_one() {
    assert_both_take(&brochure());
    let made = Brochure::new(1600.0, 300.0, DriveLayout::All, 2.8, 280.0).to_car_json("made");
    assert_both_take(&parse(&made.unwrap()));
}

#[test]
fn paths_and_nulls_pass() {
    for changes in [
        json!({"axles[*].wheel.pressure_pa": 250_000, "body.mass_kg": 1400}),
        json!({"aero": null, "engine": {"turbo": null}, "body": {"inertia_kgm2": null}}),
        json!({"assists": {"abs": null, "shifting": null}, "axles": [{}, {"track_m": 1.6}]}),
        json!({"tyres": {"coefficients": {"PDX3": null}, "affinity": {"ice": null}}}),
        json!({"surfaces": {"oil": {"base": "ice", "id": 40}, "mud": null}}),
    ] {
        assert_both_take(&coupe_with(changes));
    }
}

#[test]
fn typos_and_wrong_kinds_of_value_fail() {
    for changes in [
        json!({"bodi": {}}),
        json!({"body": {"mass": 1400}}),
        json!({"body": {"mass_kg": "1400"}}),
        json!({"body": {"size_m": [1.8, 1.3]}}),
        json!({"engine": "v9"}),
        json!({"engine": {"base": "v9"}}),
        json!({"engine": {"redline": 7000}}),
        json!({"tyres": "slicks"}),
        json!({"differentials": "welded"}),
        json!({"drivetrain": {"layout": "rwd"}}),
        json!({"axles": [{"wheel": {"radius": 0.3}}, {}]}),
        json!({"axles": []}),
        json!({"assists": {"auto_clutch": 1}}),
        json!({"surfaces": {"ice": {"grip": 0.2}}}),
    ] {
        assert_both_refuse(&coupe_with(changes));
    }
    assert_both_refuse(&json!({"base": "coupe"}));
    assert_both_refuse(&json!({"version": 2, "base": "coupe"}));
    assert_both_refuse(&json!({"version": 1, "base": "coup"}));
    for (key, value) in [("engine", json!("v9")), ("power_hp", json!(150)), ("mass_kg", json!(5))] {
        let mut car = brochure();
        car["brochure"][key] = value;
        assert_both_refuse(&car);
    }
    let mut car = brochure();
    car["base"] = "coupe".into();
    assert_both_refuse(&car);
}

fn number_pointers(value: &Value, pointer: &str) -> Vec<String> {
    let below = |key: String, value| number_pointers(value, &format!("{pointer}/{key}"));
    match value {
        Value::Number(_) => vec![pointer.to_owned()],
        Value::Array(items) => items.iter().take(1).flat_map(|it| below("0".into(), it)).collect(),
        Value::Object(fields) if !pointer.ends_with("/coefficients") => {
            fields.iter().flat_map(|(key, it)| below(key.clone(), it)).collect()
        }
        _ => Vec::new(),
    }
}

/// The bound that the schema says a value is past, if any, among the choices that it allows.
fn bound_passed(error: &jsonschema::ValidationError) -> Option<f64> {
    use jsonschema::error::ValidationErrorKind::{AnyOf, Maximum, Minimum};
    match error.kind() {
        Minimum { limit } | Maximum { limit } => limit.as_f64(),
        AnyOf { context } => context.iter().flatten().find_map(bound_passed),
        _ => None,
    }
}

#[test]
fn every_number_has_the_same_range_in_the_schema_as_in_the_reader() {
    let optional = json!({
        "body.inertia_kgm2": [2000, 2200, 500],
        "tyres": {"relaxation_length_m": [0.2, 0.4], "rolling_resistance": 0.01},
        "axles[0]": {"steer_share": 1, "suspension.stop_n_per_m": 4e5},
        "axles[0].wheel": {"tyre_n_per_m": 2e5, "pressure_pa": 2e5, "best_pressure_pa": 2e5},
        "clutch.capacity_nm": 700,
        "conditions.new_tyre_c": 60,
        "surfaces.ice": "ice",
    });
    let car = parse(&CarSpec::new("rally").unwrap().with(&optional.to_string()).unwrap().to_json());
    let pointers = number_pointers(&car, "");
    assert!(pointers.len() > 90, "{}", pointers.len());
    for pointer in pointers.iter().filter(|it| *it != "/version" && !it.ends_with("/id")) {
        let with = |value: f64| {
            let mut car = car.clone();
            *car.pointer_mut(pointer).unwrap() = value.into();
            car
        };
        for far in [-1e15, 1e15] {
            let bound = VALIDATOR.iter_errors(&with(far)).find_map(|error| bound_passed(&error));
            let bound = bound.unwrap_or_else(|| panic!("{pointer} may be {far}"));
            assert!(VALIDATOR.is_valid(&with(bound)), "{pointer} may not be {bound}");
            let just_past = with(bound + far.signum() * 1e-4 * bound.abs().max(0.01));
            assert_both_refuse(&just_past);
            // At the bound a rule between fields may still refuse it, but in other words.
            let rule = |car: &Value| {
                let message = CarSpec::new(&car.to_string()).err()?.to_string();
                Some(message.split_once("; ")?.1.to_owned())
            };
            assert_ne!(rule(&with(bound)), rule(&just_past), "the reader's {pointer} stops short");
        }
    }
}
