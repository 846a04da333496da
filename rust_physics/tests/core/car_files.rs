//! Reading car files.

use std::fs;
use std::path::Path;

use gripline::{CarSpec, PhysicsSim, Shelf};

use crate::driving::*;

#[track_caller]
fn assert_says(result: Result<CarSpec, gripline::Error>, words: &str) {
    let message = result.map(|spec| spec.name).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn every_car_reads_back_from_its_own_json() {
    for car in every_car() {
        let spec = CarSpec::new(car).unwrap();
        assert_eq!(spec.name, car);
        assert_eq!(CarSpec::new(&spec.to_json()).unwrap(), spec);
    }
}

#[test]
fn a_stored_version_1_car_opens_whole() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/car-v1.json");
    let stored: serde_json::Value =
        serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
    let read = serde_json::from_str(&CarSpec::load(path).unwrap().to_json()).unwrap();
    fn assert_holds(read: &serde_json::Value, stored: &serde_json::Value) {
        match stored {
            serde_json::Value::Object(fields) => {
                fields.iter().for_each(|(key, v)| assert_holds(&read[key], v))
            }
            serde_json::Value::Array(items) => {
                items.iter().enumerate().for_each(|(i, v)| assert_holds(&read[i], v))
            }
            _ => assert_eq!(read, stored),
        }
    }
    assert_holds(&read, &stored);
}

#[test]
fn an_error_names_the_field_and_what_is_wrong() {
    let coupe = CarSpec::new("coupe").unwrap();
    for (changes, words) in [
        (r#"{"gearbox.ratios[2]": -1.3}"#, "gearbox.ratios[2] is -1.3; it must be at least 0.1"),
        (r#"{"gearbox.ratios[2]": 9}"#, "gearbox.ratios[2] is 9; each must be less"),
        (r#"{"gearbox.ratios": []}"#, "gearbox.ratios is []; its length must be at least 1"),
        (r#"{"gearbox.ratios[9]": 1}"#, "gearbox.ratios: has 6 entries"),
        (r#"{"body.mass_kg": 1e99}"#, "body.mass_kg is 1e+99; it must be at most 100000"),
        (r#"{"body.mass_kg": "heavy"}"#, "body.mass_kg: invalid type"),
        (r#"{"body.mass_kg": null}"#, "body: missing field `mass_kg`"),
        (r#"{"body.mass": 900}"#, "unknown field `mass`, expected one of `mass_kg`"),
        (r#"{"body.mass_kg": 200}"#, "body.mass_kg is 200; with these wheels"),
        (r#"{"body.mass_kg": 50000}"#, "axles[0].wheel is squashed flat"),
        (r#"{"axles[1].ahead_m": 0.5}"#, "axles[1].ahead_m is 0.5; the centre of mass"),
        (r#"{"axles[1].wheel.radius_m": 0}"#, "axles[1].wheel.radius_m is 0"),
        (r#"{"axles[1].tyre": "bald"}"#, "axles[1].tyre: \"bald\" is not among the built-in tyres"),
        (r#"{"tyres.coefficients.PDX9": 1}"#, "axles[0].tyre: coefficients: PDX9 is not"),
        (r#"{"tyres.coefficients.PKY1": 20}"#, "PKY1"),
        (r#"{"tyres.tir_file": "road.tir"}"#, "cannot name a file"),
        (r#"{"engine.torque_curve[3]": [100, 1]}"#, "engine.torque_curve[3] is at 100 rpm"),
        (r#"{"assists.shifting": "cvt"}"#, "expected one of `automatic`"),
        (r#"{"version": 2}"#, "version is 2; this Gripline reads version 1"),
        ("{\n\"body\": ,}", "line 2"),
        ("{\n\"name\": \"é\" // mine\n}", "line 2 column 14; JSON has no comments"),
        ("{“name”: 1}", "use straight double quotes"),
        (" ", "expected a JSON object"),
        (r#"{"tires": "slick"}"#, "`tyres`, `differentials`, `base`"),
        (r#"{"tyres": "Mine.TIR"}"#, r#"for a file, write {"tir_file""#),
        (r#"{"base": "mine"}"#, "for a file, give its name with .json"),
        (r#"{"base": "mine.json"}"#, "only a car file may be based on a file"),
    ] {
        assert_says(coupe.with(changes), words);
    }
    assert_says(CarSpec::new("yacht"), "hatchback, coupe");
    assert_says(CarSpec::new("{}"), "version is missing");
    assert_says(CarSpec::new("[1]"), "expected a JSON object");
    assert_says(CarSpec::new(&" ".repeat(2 << 20)), "limit of 1024 KiB");
    assert_says(coupe.with(&format!(r#"{{"{}": 1}}"#, "a.".repeat(100_000))), "this deep");

    let mut edited = coupe;
    edited.brakes.front_bias = f32::NAN;
    assert!(PhysicsSim::from_spec(&edited).unwrap_err().to_string().contains("front_bias"));
}

#[test]
fn changes_apply_from_the_general_to_the_particular_in_any_order() {
    let car = r#"{"axles[1].tyre.grip": 0.7, "tyres.grip": 0.9, "tyres": "road", "base": "Coupe",
        "axles": [{"track_m": 1.7}, {}], "version": 1.0}"#;
    let (spec, coupe) = (CarSpec::new(car).unwrap(), CarSpec::new("coupe").unwrap());
    assert_eq!([spec.axles[0].tyre.grip, spec.axles[1].tyre.grip], [0.9, 0.7]);
    assert_eq!(
        spec.axles[0].tyre.coefficients,
        CarSpec::new("hatchback").unwrap().axles[0].tyre.coefficients
    );
    assert_eq!([spec.axles[0].track_m, spec.axles[1].track_m], [1.7, coupe.axles[1].track_m]);
    assert_eq!(spec.engine, coupe.engine);
}

#[test]
fn a_car_file_reads_as_windows_saves_it_and_brings_its_tir_file() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("car_files");
    fs::create_dir_all(folder.join("tyres")).unwrap();
    let tir = "FNOMIN=4000\nPCX1=1.6\nPDX1=0.7\nPKX1=20\nPCY1=1.3\nPDY1=0.7\nPKY1=-20\nPKY2=2\n";
    fs::write(folder.join("tyres/own.tir"), tir).unwrap();
    let json = "\u{FEFF}{\r\n\"version\": 1, \"base\": \"coupe\", \"tyres\": {\"tir_file\": \"tyres\\\\own.tir\"}}";
    let path = folder.join("car.json");
    fs::write(&path, json.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).unwrap();
    let tyre = &CarSpec::load(&path).unwrap().axles[1].tyre;
    assert!(tyre.tir.as_deref() == Some(tir) && tyre.coefficients.is_empty());

    fs::write(folder.join("tyres/own.tir"), tir.replace("0.7", "x")).unwrap();
    assert_says(CarSpec::load(&path), "own.tir: line 3");
    assert_says(CarSpec::load(folder.join("absent.json")), "absent.json");
    assert!(Shelf::Cars.find("COUPE").is_ok());
}

#[test]
fn a_file_may_be_based_on_another_file_but_not_on_itself() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("car_bases");
    fs::create_dir_all(folder.join("team")).unwrap();
    let write = |name: &str, base: &str, rest: &str| {
        fs::write(folder.join(name), format!(r#"{{"version": 1, "base": "{base}", {rest}}}"#))
            .unwrap();
        CarSpec::load(folder.join(name))
    };
    write("team/works.json", "coupe", r#""engine": "v12", "body.mass_kg": 1400"#).unwrap();
    let car = write("mine.json", "team/works.json", r#""body.mass_kg": 1300"#).unwrap();
    assert_eq!((car.engine.name.as_str(), car.body.mass_kg), ("v12", 1300.0));
    let described = write("team/works.json", "coupe", r#""description": "Ours.""#).unwrap();
    assert_eq!(described.description, "Ours.");
    for base in ["coupe", "team/works.json"] {
        assert_eq!(write("mine.json", base, r#""engine": "i4""#).unwrap().description, "");
    }
    assert_says(write("loop.json", "loop.json", r#""name": "loop""#), "is one its own base?");
    assert_says(write("lost.json", "absent.json", r#""name": "lost""#), "lost.json: base: ");
    assert_says(CarSpec::new(r#"{"version": 1, "base": "mine.json"}"#), "cannot name a file");
}

#[test]
fn a_key_given_twice_in_one_object_is_refused_with_its_line() {
    let coupe = CarSpec::new("coupe").unwrap();
    let twice = "{\"engine\": \"v8\",\r\n\"tyres\": null,\r\n\"engine\":\r\n\"i4\"}";
    assert_says(coupe.with(twice), r#""engine" is given again at line 3"#);
    let nested = r#"{"axles": [{}, {"track_m": 1.5, "track\u005fm": 1.6}]}"#;
    assert_says(coupe.with(nested), r#""track_m" is given again at line 1"#);
    assert!(coupe.with(r#"{"axles": [{"track_m": 1.5}, {"track_m": 1.6}]}"#).is_ok());
}

#[test]
fn words_and_built_in_surfaces_read_in_any_letter_case() {
    let typed = r#"{"version": 1, "name": "Mine",
        "brochure": {"mass_kg": 1400, "power_kw": 110, "layout": "FRONT", "wheelbase_m": 2.6,
            "top_speed_kmh": 210},
        "drivetrain.layout": "All", "differentials.kind": "Limited-Slip",
        "gearbox.kind": "Sequential", "assists.shifting": "H pattern",
        "tyres.law": "Friction_Circle", "surfaces": {"Ice": {"family": "Wet"}}}"#;
    let clean = typed.to_lowercase().replace('-', "_").replace("h pattern", "h_pattern");
    let clean = CarSpec::new(&clean.replace("mine", "Mine")).unwrap();
    assert_eq!(CarSpec::new(typed).unwrap(), clean);
}

#[test]
fn cars_share_their_constants_only_while_their_data_is_the_same() {
    let new =
        || gripline::PhysicsSim::new(r#"{"version": 1, "base": "van", "name": "twin"}"#).unwrap();
    let (first, mut second) = (new(), new());
    assert!(std::ptr::eq(first.spec(), second.spec()));
    second.change(r#"{"body.mass_kg": 2500}"#).unwrap();
    assert_eq!(
        [&first, &second, &new()].map(|it| it.spec().body.mass_kg),
        [2350.0, 2500.0, 2350.0]
    );
}

#[test]
fn an_unknown_key_is_answered_with_every_field_of_a_car_and_nothing_else_is() {
    let schema: serde_json::Value = serde_json::from_str(&CarSpec::schema()).unwrap();
    let refusal = |changes| CarSpec::new("coupe").unwrap().with(changes).unwrap_err().to_string();
    let message = refusal(r#"{"tires": "slick"}"#);
    // These two belong to a file, and not to a change.
    let keys = schema["properties"].as_object().unwrap().keys();
    for key in keys.filter(|key| !["$schema", "brochure"].contains(&key.as_str())) {
        assert!(message.contains(&format!("`{key}`")), "{key}: {message}");
    }
    let quoting = refusal(r#"{"body": "expected one of `version`"}"#);
    assert!(!quoting.contains("`tyres`"), "{quoting}");
}
