//! Files from a release. Each must open whole for good, so none of these fixtures may be rewritten.

use std::collections::BTreeSet;

use gripline::contract::pose_output;
use gripline::{CourseSpec, Difference, Ghost, PhysicsSim, PitchSpec, RallySpec, StageSpec};

use super::*;

/// Each has a set-up, and a save from five seconds in.
const MODES: [&str; 4] = ["derby", "football", "rally", "attack"];

fn stored(name: &str) -> Value {
    serde_json::from_str(&fixture(&format!("{name}-v1.json"))).unwrap()
}

/// Everything in the file is in what was read, though that may have gained fields.
#[track_caller]
pub fn assert_holds(read: &Value, file: &Value, path: &str) {
    match file {
        // It counts changes for the host, and loading is one.
        _ if path.ends_with(".dents.revision") => {}
        // It is written again in the newest version.
        _ if path == "hosted-ghost.version" => assert_eq!(read, 2),
        // A gap is not stored, but worked out from the road's length. A course's is now measured along a spline.
        Value::Number(old)
            if path.starts_with("attack-save.results")
                && (path.ends_with("gap_s") || path.ends_with("interval_s")) =>
        {
            assert!((read.as_f64().unwrap() - old.as_f64().unwrap()).abs() < 1e-3, "{path}");
        }
        // A course's bots had no map of the road.
        Value::Null if path == "attack.state.mapped_width_m" => {}
        Value::Object(fields) => {
            fields
                .iter()
                .for_each(|(key, it)| assert_holds(&read[key], it, &format!("{path}.{key}")));
        }
        Value::Array(items) => {
            assert_eq!(read.as_array().map(Vec::len), Some(items.len()), "{path}");
            (items.iter().enumerate())
                .for_each(|(i, it)| assert_holds(&read[i], it, &format!("{path}[{i}]")));
        }
        Value::Number(number) => assert_eq!(read.as_f64(), number.as_f64(), "{path}"),
        _ => assert_eq!(read, file, "{path}"),
    }
}

#[track_caller]
fn assert_opens_whole(name: &str, reopen: impl Fn(&str) -> String) {
    let again = reopen(&fixture(&format!("{name}-v1.json")));
    assert_holds(&serde_json::from_str(&again).unwrap(), &stored(name), name);
}

fn text(spec: impl serde::Serialize) -> String {
    serde_json::to_string(&spec).unwrap()
}

/// Every number in a value, but for those under the keys that are `left_out`.
fn numbers(value: &Value, left_out: &[&str], found: &mut BTreeSet<u64>) {
    match value {
        Value::Object(fields) => fields
            .iter()
            .filter(|it| !left_out.contains(&it.0.as_str()))
            .for_each(|(_, it)| numbers(it, left_out, found)),
        Value::Array(items) => items.iter().for_each(|it| numbers(it, left_out, found)),
        Value::Number(number) => _ = found.insert(number.as_f64().unwrap().to_bits()),
        _ => {}
    }
}

/// Every number of a version 1 save is in the migrated one, unless it can be worked out again. Points of walls and
/// paths are packed, and props take another form, so their own tests look for them.
#[track_caller]
fn assert_migrated_whole(name: &str, migrated: &str) {
    const DERIVED: [&str; 19] = [
        "props",
        "surfaces",
        "on_course",
        "hull",
        "harm",
        "underfoot",
        "purchase",
        "pressure_pa",
        "dpi",
        "grip",
        "fitted",
        "settings",
        "key",
        "room",
        "revision",
        "area",
        "own_walls",
        "itinerary",
        "list",
    ];
    let mut old = stored(name);
    // A second group of wheels is not in use under a car with four.
    fn trim(value: &mut Value) {
        value
            .get_mut("wheels")
            .and_then(Value::as_array_mut)
            .into_iter()
            .for_each(|it| it.truncate(1));
        match value {
            Value::Object(fields) => fields.values_mut().for_each(trim),
            Value::Array(items) => items.iter_mut().for_each(trim),
            _ => {}
        }
    }
    trim(&mut old);
    // A fallen part's mass follows from its car.
    for seat in old["state"]["seats"].as_array_mut().into_iter().flatten() {
        forget(&mut seat["debris"], &["mass_kg"]);
    }
    let [mut wanted, mut kept] = [(); 2].map(|()| BTreeSet::new());
    numbers(&old, &DERIVED, &mut wanted);
    numbers(&serde_json::from_str(migrated).unwrap(), &[], &mut kept);
    let lost = Vec::from_iter(wanted.difference(&kept).copied().map(f64::from_bits));
    assert!(wanted.len() > 100 && lost.is_empty(), "{name} lost {lost:?}");
}

fn results(game: &Match) -> Value {
    serde_json::from_str(&game.results().to_json()).unwrap()
}

/// The results and the poses are those that 0.1 showed for this file.
#[track_caller]
fn assert_seen_as_in_0_1(name: &str, game: &mut Match) {
    let poses = game.records(record_kind::POSES).unwrap();
    let poses =
        Vec::from_iter(poses.chunks(pose_output::STRIDE).map(|it| &it[..pose_output::PRESENT]));
    assert_holds(&json!({ "results": results(game), "poses": poses }), &stored("seen")[name], name);
}

#[test]
fn a_version_1_save_of_each_mode_opens_whole_and_plays_on() {
    for name in
        MODES.into_iter().chain(["match", "boosted", "crashed"]).map(|it| format!("{it}-save"))
    {
        let mut game = Match::new(&fixture(&format!("{name}-v1.json"))).unwrap();
        assert_migrated_whole(&name, &game.save());
        assert_seen_as_in_0_1(&name, &mut game);
        assert_eq!(Match::new(&game.save()).unwrap().hash(), game.hash(), "{name}");
        assert_eq!(game.advance(&[], 1.0).unwrap(), Match::TICK_HZ, "{name}");
    }
}

#[test]
fn a_version_1_save_keeps_its_walls_areas_and_paths() {
    let save: Value =
        serde_json::from_str(&gripline::upgrade(&fixture("match-save-v1.json")).unwrap()).unwrap();
    let (scenery, path) = (&save["state"]["scenery"], &save["state"]["seats"][2]["path"]);
    // It runs from (0, 0) to (5, 5) on the map.
    let game = Match::new(&save.to_string()).unwrap();
    let meets = |x: f32| {
        game.cast_ray([x, 1.0, 0.5 - x], [x, 1.0, -0.5 - x], |_| false)
            .unwrap()
            .is_some_and(|it| (it.distance_m - 0.5).abs() < 1e-6)
    };
    assert_eq!([-0.1, 0.1, 4.9, 5.1].map(meets), [false, true, true, false]);
    assert_eq!(
        scenery["patches"][0]["area"],
        json!({ "circle": { "centre": [0.0, 40.0], "radius_m": 6.0 } })
    );
    assert_eq!(
        scenery["triggers"][0]["area"]["polygon"].as_str().unwrap().len(),
        (4 * 16_usize).div_ceil(3) * 4
    );
    assert!(path["itinerary"].as_str().unwrap().contains("[[40.0,-20.0],[42.0,0.0],[35.0,25.0]]"));
}

#[test]
fn a_version_1_save_keeps_its_boost() {
    let speed_mps = |boost: f32| {
        let mut game = Match::new(&fixture("boosted-save-v1.json")).unwrap();
        game.play(1.0, &[Controls { boost, ..COAST }]);
        game.velocity(0).length()
    };
    assert!(speed_mps(1.0) > speed_mps(0.0) + 1.0);
}

#[test]
fn a_version_1_recording_shows_what_0_1_did_or_says_that_it_strays() {
    for name in ["replay", "commanded-replay", "boosted-replay"] {
        let file = fixture(&format!("{name}-v1.json"));
        let mut replay = Match::new(&file).unwrap();
        assert_eq!(u64::from(replay.advance(&[], 60.0).unwrap()), stored(name)["ticks"]);
        let is_true = stored(name)["revision"] == replay.physics_revision();
        assert_eq!(state(&mut replay, state_output::STRAYED_TICK) < 0.0, is_true, "{name}");
        match gripline::upgrade(&file) {
            Ok(_) if is_true => assert_seen_as_in_0_1(name, &mut replay),
            upgraded => {
                assert!(!is_true && upgraded.unwrap_err().to_string().contains("CHANGELOG.md"))
            }
        }
    }
}

#[test]
fn a_version_1_recording_that_was_changed_is_given_no_trace() {
    let mut spoilt = stored("boosted-replay");
    spoilt["start"]["state"]["seats"][0]["body"]["velocity"]["x"] = 1.into();
    let mut replay = Match::new(&spoilt.to_string()).unwrap();
    replay.advance(&[], 60.0).unwrap();
    assert!((0.0..=600.0).contains(&state(&mut replay, state_output::STRAYED_TICK)));
    assert!(gripline::upgrade(&spoilt.to_string()).is_err());
}

#[test]
fn an_upgraded_recording_shows_what_0_1_did_under_any_revision() {
    for name in ["replay", "boosted-replay"] {
        let mut replay =
            Match::new(&super::traces::of_another_revision(&fixture(&format!("{name}-v2.json"))))
                .unwrap();
        replay.advance(&[], 60.0).unwrap();
        let seen = &stored("seen")[name];
        assert_holds(&results(&replay), &seen["results"], name);
        for (seat, pose) in seen["poses"].as_array().unwrap().iter().enumerate() {
            let now = replay.record(record_kind::POSES, seat);
            // A trace keeps positions in steps of 1/256 m.
            assert!((0..3).all(|axis| (f64::from(now[axis]) - pose[axis].as_f64().unwrap()).abs() < 0.002), "{name}");
        }
    }
}

#[test]
fn a_version_2_save_opens_whole() {
    for name in MODES.into_iter().chain(["match", "crashed", "car"]) {
        let file = fixture(&format!("{name}-save-v2.json"));
        let again = serde_json::from_str(&gripline::upgrade(&file).unwrap()).unwrap();
        let mut old: Value = serde_json::from_str(&file).unwrap();
        // Walls and props take another form, and have tests of their own. The rest can be worked out again, or is no longer state.
        forget(&mut old["state"], &["walls", "props", "is_patched", "mark", "stunter"]);
        for seat in old["state"]["seats"].as_array_mut().into_iter().flatten() {
            seat["body"].as_object_mut().unwrap().remove("surfaces");
            forget(&mut seat["debris"], &["mass_kg"]);
        }
        assert_holds(&again, &old, name);
    }
}

fn forget(value: &mut Value, keys: &[&str]) {
    value
        .as_object_mut()
        .into_iter()
        .for_each(|it| it.retain(|key, _| !keys.contains(&key.as_str())));
    match value {
        Value::Object(fields) => fields.values_mut().for_each(|it| forget(it, keys)),
        Value::Array(items) => items.iter_mut().for_each(|it| forget(it, keys)),
        _ => {}
    }
}

#[test]
fn props_that_were_stored_as_seen_from_above_keep_their_places_motions_and_masses() {
    let mut count = 0;
    for name in MODES.into_iter().chain(["match", "crashed"]) {
        let old: Value = serde_json::from_str(&fixture(&format!("{name}-save-v2.json"))).unwrap();
        for version in [1, 2] {
            let new: Value = serde_json::from_str(
                &gripline::upgrade(&fixture(&format!("{name}-save-v{version}.json"))).unwrap(),
            )
            .unwrap();
            let (olds, news) = (
                old["state"]["scenery"]["props"].as_array().unwrap(),
                new["state"]["scenery"]["bodies"].as_array().unwrap(),
            );
            assert_eq!(olds.len(), news.len(), "{name}");
            for (old, new) in olds.iter().zip(news) {
                let (motion, number) = (&new["motion"], |it: &Value| it.as_f64().unwrap());
                let heading_rad = 2.0
                    * number(&motion["pose"]["orientation"]["xyz"]["y"])
                        .atan2(number(&motion["pose"]["orientation"]["w"]));
                let pairs = [
                    (&old["id"], number(&new["id"])),
                    (&old["material"]["mass_kg"], number(&new["mass_kg"])),
                    (&old["material"]["bounce"], number(&new["material"]["bounce"])),
                    (&old["drag"], number(&new["material"]["ground_friction"])),
                    (&old["start"]["position"][0], number(&new["start"]["pose"]["position"]["x"])),
                    (&old["now"]["position"][0], number(&motion["pose"]["position"]["x"])),
                    (&old["now"]["position"][1], -number(&motion["pose"]["position"]["z"])),
                    (&old["now"]["velocity"][1], -number(&motion["velocity"]["z"])),
                    (&old["now"]["nose"][1], heading_rad.cos()),
                    (&old["now"]["spin_radps"], number(&motion["spin"]["y"])),
                ];
                assert!(
                    pairs.iter().all(|(old, new)| (number(old) - new).abs() < 1e-5),
                    "{name}: {pairs:?}"
                );
                count += 1;
            }
        }
    }
    assert!(count > 8);
}

#[test]
fn a_hosted_cars_save_and_ghost_open_whole() {
    let (file, mut sim) = (fixture("car-save-v1.json"), PhysicsSim::new("van").unwrap());
    sim.load_save(&file).unwrap();
    assert_migrated_whole("car-save", &sim.save());
    assert_eq!(Difference::between_saves(&sim.save(), &file).unwrap(), None);
    let refusal = sim.load_save(&fixture("match-save-v1.json")).unwrap_err();
    assert!(refusal.to_string().contains("this is no car_save"));
    assert_opens_whole("hosted-ghost", |file| Ghost::new(file).unwrap().to_json());
}

#[test]
fn a_pitch_a_stage_a_rally_and_a_course_open_whole() {
    assert_opens_whole("pitch", |file| text(PitchSpec::new(file).unwrap()));
    assert_opens_whole("stage", |file| text(StageSpec::new(file).unwrap()));
    assert_opens_whole("rally-of-stages", |file| text(RallySpec::new(file).unwrap()));
    assert_opens_whole("course", |file| text(CourseSpec::new(file).unwrap()));
}

#[test]
fn a_replay_carries_out_its_commands() {
    let mut replay = Match::new(&fixture("commanded-replay-v1.json")).unwrap();
    assert_eq!(replay.seat_count(), 1);
    replay.advance(&[], 60.0).unwrap();
    assert_eq!((replay.seat_count(), replay.car(0).unwrap().name.as_str()), (2, "van"));
}

/// `cargo test -p gripline write_new_fixtures -- --ignored`, once for each new version of a format.
#[test]
#[ignore = "it writes those fixtures that are missing"]
fn write_new_fixtures() {
    let saves = MODES.into_iter().chain(["match", "crashed", "car"]).map(|it| format!("{it}-save"));
    for name in saves.chain(["replay".into(), "boosted-replay".into()]) {
        let path = format!("{}/../tests/fixtures/{name}-v2.json", env!("CARGO_MANIFEST_DIR"));
        if !std::fs::exists(&path).unwrap() {
            std::fs::write(
                path,
                gripline::upgrade(&fixture(&format!("{name}-v1.json"))).unwrap() + "\n",
            )
            .unwrap();
        }
    }
}

#[test]
fn a_file_with_a_bad_version_is_told_every_version_that_is_read() {
    for name in ["match-save-v1.json", "car-save-v1.json", "replay-v1.json", "ghost-v1.json"] {
        let mut file: Value = serde_json::from_str(&fixture(name)).unwrap();
        let refusal = |file: &Value| gripline::upgrade(&file.to_string()).unwrap_err().to_string();
        file["version"] = 3.into();
        assert_eq!(refusal(&file), "version is 3; this Gripline reads versions 1 to 2");
        file["version"] = "1".into();
        assert!(refusal(&file).ends_with("versions 1 to 2, written without quotes"), "{name}");
        file.as_object_mut().unwrap().remove("version");
        assert_eq!(refusal(&file), "version is missing");
    }
}
