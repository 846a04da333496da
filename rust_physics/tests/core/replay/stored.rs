//! Files from a release. Each must open whole for good, so none of these fixtures may be rewritten.

use gripline::{
    CourseSpec, Difference, Ghost, GhostRecorder, PhysicsSim, PitchSpec, RallySpec, StageSpec,
};

use super::saves::furnished;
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

#[test]
fn a_save_of_each_mode_opens_whole_and_plays_on() {
    for mode in MODES.into_iter().chain(["match"]) {
        assert_opens_whole(&format!("{mode}-save"), |file| {
            let mut game = Match::new(file).unwrap();
            let again = game.save();
            assert_eq!(game.advance(&[], 1.0).unwrap(), Match::TICK_HZ, "{mode}");
            again
        });
    }
}

#[test]
fn a_hosted_cars_save_and_ghost_open_whole() {
    assert_opens_whole("car-save", |file| {
        let mut sim = PhysicsSim::new("van").unwrap();
        sim.load_save(file).unwrap();
        assert_eq!(Difference::between_saves(&sim.save(), file).unwrap(), None);
        let refusal = sim.load_save(&fixture("match-save-v1.json")).unwrap_err();
        assert!(refusal.to_string().contains("this is no car_save"));
        sim.save()
    });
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
fn a_replay_plays_to_its_end() {
    let mut replay = Match::new(&fixture("replay-v1.json")).unwrap();
    assert_eq!(u64::from(replay.advance(&[], 60.0).unwrap()), stored("replay")["ticks"]);
    let is_current = stored("replay")["revision"] == replay.physics_revision();
    assert!(
        replay.seat_count() == 3
            && (!is_current || replay.results().cars[0].standing.damage_dealt > 0.0)
    );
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
    let write = |name: &str, text: String| {
        let path = format!("{}/../tests/fixtures/{name}-v1.json", env!("CARGO_MANIFEST_DIR"));
        if !std::fs::exists(&path).unwrap() {
            std::fs::write(path, text + "\n").unwrap();
        }
    };
    let (mut rig, mut derby) = (rig("kart", &[]), brawl(1));
    let mut recorder = GhostRecorder::new(&rig.sim, "Player");
    for _ in 0..480 {
        rig.step(&FLAT_OUT).unwrap();
        recorder.add(rig.inputs(), rig.dt).unwrap();
    }
    write("car-save", rig.sim.save());
    write("hosted-ghost", recorder.ghost().unwrap().to_json());
    derby.order(json!({ "command": "record" }));
    drive(&mut derby, 1300);
    write("replay", derby.recording().unwrap());
    let mut yard = set_up(json!({ "rules": "none", "seats": [{ "car": "kart" }] }));
    for command in [
        json!({ "command": "record" }),
        json!({ "command": "spawn", "car": "kart", "position": [20, 0] }),
        json!({ "command": "change_car", "seat": 0, "car": "van" }),
    ] {
        yard.order(command);
        drive(&mut yard, 30);
    }
    write("commanded-replay", yard.recording().unwrap());
    write("ghost", super::ghosts::lap().ghost().unwrap().to_json());
    write("match-save", furnished().save());
    for mode in MODES {
        let mut game = Match::new(&stored(mode).to_string()).unwrap();
        game.advance(&[FLAT_OUT], 5.0).unwrap();
        write(&format!("{mode}-save"), game.save());
    }
    write("pitch", text(PitchSpec::new("colosseum").unwrap()));
    write("stage", text(StageSpec::new("pinewood-1").unwrap()));
    write("rally-of-stages", text(RallySpec::new("dunes").unwrap()));
    write("course", text(CourseSpec::new("stunt").unwrap()));
}
