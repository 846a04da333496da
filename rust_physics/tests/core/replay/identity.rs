//! What a board is kept under.

use gripline::{CourseSpec, Ghost, Identity, StageSpec, Verifier};

use super::*;

/// The whole set-up of a bot's run on each kind of venue that has a finish, in a car with a turbo
/// and a .tir file.
fn setups() -> [Value; 3] {
    let mut circuit = ring(30.0, 12.0);
    (circuit["sectors_m"], circuit["surface"]) = (json!([50]), json!("home"));
    let mut course = CourseSpec::new("velodrome").unwrap();
    course.blocks[0].speed_mps = Some(30.0);
    let mut stage = StageSpec::new("pinewood-1").unwrap();
    stage.length_m = 500;
    [json!({ "circuit": circuit }), json!({ "course": course }), json!({ "stage": stage })].map(|venue| {
        let car = json!({ "base": "rally", "axles[0].tyre.tir": fixture("made_up.tir") });
        let surfaces = json!({ "home": { "id": 40, "description": "Ours." } });
        let game = set_up(json!({ "venue": venue, "surfaces": surfaces, "rules": { "laps": 1 }, "seats": [{ "car": car }] }));
        serde_json::from_str(&game.solo_setup().unwrap()).unwrap()
    })
}

fn identity(setup: &Value) -> Result<Identity, gripline::Error> {
    Match::new(&setup.to_string())?.identity()
}

fn bots_run(setup: &Value) -> Match {
    let mut setup = setup.clone();
    setup["seats"][0]["driver"] = json!("bot");
    let mut game = set_up(setup);
    game.order(json!({ "command": "record" }));
    game.finish();
    game
}

/// Where each number, flag and text is. Of a list, only the first item is looked at.
fn pointers(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, it)| pointers(it, &format!("{path}/{key}"))).collect()
        }
        Value::Array(items) => {
            items.first().map_or(Vec::new(), |it| pointers(it, &format!("{path}/0")))
        }
        Value::Null => Vec::new(),
        _ => vec![path.to_owned()],
    }
}

fn change(setup: &mut Value, pointer: &str) {
    let field = setup.pointer_mut(pointer).unwrap();
    *field = match (&*field, pointer.rsplit('/').next().unwrap()) {
        (Value::Bool(flag), _) => json!(!flag),
        (Value::Number(number), "id" | "laps" | "length_m") => {
            json!(number.as_f64().unwrap() + 1.0)
        }
        (Value::Number(number), _) => {
            json!(number.as_f64().filter(|&it| it != 0.0).map_or(0.003, |it| 0.97 * it))
        }
        (Value::String(text), "tir") => json!(format!("$ Saved again as front.tir\n{text}")),
        (_, "seed") => json!("12345"),
        (_, "tyres") => json!("slick"),
        (_, "surface" | "run_off_surface" | "verge") => json!("sand"),
        _ => json!("another"),
    };
}

/// Whether a field may change with the board staying the same.
fn is_idle(pointer: &str) -> bool {
    const ENDINGS: [&str; 23] = [
        "/name",
        "/description",
        "/stage/id",
        "/theme/tyres",
        "/sectors_m/0",
        "/narrow_to_fit",
        "/blocks/0/speed_mps",
        "/parking_assist",
        "/assist_lag_s",
        "/assist_knee_nm",
        "/tyre_twist",
        "/steering/friction_nm",
        "/damping_nms_per_rad",
        "/scrub_radius_m",
        "/tir",
        "/dent_scale",
        "/turbo/pressure_pa",
        "/steering/ratio",
        "/power_assist",
        "/slipstream_share",
        "/boost_thrust_n",
        "/finish_within_s",
        "/rules/slipstream",
    ];
    pointer == "/seed" || ENDINGS.iter().any(|it| pointer.ends_with(it))
}

#[test]
fn what_an_identity_leaves_out_changes_neither_the_time_nor_the_path() {
    for setup in setups() {
        let mut changed = setup.clone();
        let idle = pointers(&setup, "").into_iter().filter(|it| is_idle(it));
        idle.for_each(|pointer| change(&mut changed, &pointer));
        assert_eq!(identity(&changed).unwrap(), identity(&setup).unwrap());

        let mut game = bots_run(&setup);
        let (ghost, inputs) = (game.ghost().unwrap(), game.take_inputs());
        let (again, _) = Verifier::default().drive(&changed.to_string(), inputs).unwrap();
        assert_eq!((again.time_us(), again.run_id()), (ghost.time_us(), ghost.run_id()));

        // The renamed venue is found by the hash of the first, and the run verifies on it.
        let verifier = Verifier::default();
        verifier.add_venue(&Match::new(&changed.to_string()).unwrap());
        assert_eq!(verifier.verify(&ghost.without_venue()), Ok(identity(&setup).unwrap()));
    }
}

#[test]
fn every_other_field_but_the_assists_changes_an_identity() {
    for (index, setup) in setups().iter().enumerate() {
        let (usual, mut tried) = (identity(setup).unwrap(), 0);
        // The car is the same in each. The venue's surfaces are laid over the car's.
        let is_due = |it: &String| {
            (index == 0 || it.starts_with("/venue"))
                && !is_idle(it)
                && !it.contains("/assists/")
                && !it.contains("/car/surfaces/home/id")
        };
        for pointer in pointers(setup, "").into_iter().filter(is_due) {
            let mut changed = setup.clone();
            change(&mut changed, &pointer);
            // Some changes are not valid, such as another `version`.
            if let Ok(other) = identity(&changed) {
                assert_ne!(other, usual, "{pointer}");
                tried += 1;
            }
        }
        assert!(tried > 5, "{tried}");
    }
}

#[test]
fn a_tyre_files_coefficients_count_and_so_does_thrust_where_the_rules_give_boost() {
    let [mut setup, ..] = setups();
    let usual = identity(&setup).unwrap();
    let mut regripped = setup.clone();
    regripped["seats"][0]["car"]["axles"][0]["tyre"]["tir"] =
        json!(fixture("made_up.tir").replace("1.13", "1.14"));
    assert_ne!(identity(&regripped).unwrap().car, usual.car);

    setup["rules"]["boost"] = json!(true);
    let boosted = identity(&setup).unwrap();
    change(&mut setup, "/seats/0/car/aero/boost_thrust_n");
    assert_ne!(identity(&setup).unwrap().car, boosted.car);
}

/// If this fails for a new field, list that in `store/fields.rs`. Do not change the hashes.
#[test]
fn a_stored_runs_identity_is_the_same_in_every_release() {
    let hashes = ["ghost-v1.json", "stage-ghost-v1.json", "course-ghost-v1.json"].map(|name| {
        let ghost = Ghost::new(&fixture(name)).unwrap();
        let Identity { venue, car, .. } = Verifier::default().identify(&ghost).unwrap();
        format!("{venue} {car}")
    });
    assert_eq!(
        hashes,
        [
            "ee3cfa1a9409dc37ab5acac64fccb813 79d6b0e32cb8d17c6970f5aa67150f33",
            "5463e52978e4f3d344a96324d9049a9e 98f5a78b3cca4596e77c2e89e85eecad",
            "a1171ea76605a7c40c8ee6abc280380f 9fc78c8c369d5d45bac836f573562d6f"
        ]
    );
}
