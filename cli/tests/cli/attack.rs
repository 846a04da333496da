//! `gripline attack`.

use serde_json::{Value, json};

use crate::desk::{Desk, curves_inside_their_charts};

const GLTF: &str = include_str!("../../../tests/fixtures/course.gltf");
const GLB: &[u8] = include_bytes!("../../../tests/fixtures/course.glb");

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|it| it.as_f64().unwrap()).collect()
}

#[test]
fn the_stunt_course_is_finished_and_its_ghost_and_recording_hold() {
    let desk = Desk::new();
    let run = desk.json("attack --course stunt --ghost run.json --record all.json --plot run.svg");
    let (finish_s, splits_s) = (run["finish_s"].as_f64().unwrap(), numbers(&run["splits_s"]));
    let checkpoints = numbers(&run["course"]["checkpoints_m"]).len();
    assert!(checkpoints > 0 && splits_s.len() == checkpoints && run["recoveries"] == 0, "{run}");
    assert!(splits_s.is_sorted() && splits_s[checkpoints - 1] < finish_s, "{run}");
    assert_eq!(desk.json("verify run.json")["ghosts"][0]["time_s"], finish_s);
    assert_eq!(desk.json("replay all.json")["hash"], run["hash"]);

    let text = desk.text("attack");
    assert!(text.contains(run["hash"].as_str().unwrap()), "{text}");
    assert!(text.contains(&format!("{:.3}  Checkpoint 1.", splits_s[0])), "{text}");

    // Each of two views has every gate. With no recovery, each of four charts has one whole line.
    let curves = curves_inside_their_charts(&desk.read("run.svg"));
    assert_eq!(curves.iter().filter(|it| it.len() == 25).count(), 2 * (checkpoints + 2));
    assert_eq!(curves.iter().filter(|it| it.len() as f64 >= 10.0 * finish_s).count(), 4);

    let mut ghost: Value = serde_json::from_str(&desk.read("run.json")).unwrap();
    ghost["time_s"] = json!(finish_s - 0.001);
    desk.write("run.json", ghost.to_string());
    assert_eq!(desk.run("verify run.json").0, Some(1));
}

#[test]
fn a_gltf_and_a_glb_give_one_run_whose_ghost_needs_neither() {
    let desk = Desk::new();
    desk.write("art/course.gltf", GLTF);
    desk.write("course.glb", GLB);
    let text = desk.json("attack --course art/course.gltf");
    let binary = desk.json("attack --course course.glb --ghost run.json");
    assert!(text["finish_s"].is_f64() && text["finish_s"] == binary["finish_s"], "{text}");
    assert_eq!(text["course"]["hash"], binary["course"]["hash"]);
    std::fs::remove_file(desk.path("course.glb")).unwrap();
    assert_eq!(desk.json("verify run.json")["verified"], true);
}

#[test]
fn a_large_mesh_goes_beside_its_ghost() {
    let desk = Desk::new();
    let square = |index: u32| {
        let (x, z) = (f64::from(index % 100) - 50.0, 20.0 - f64::from(index / 100));
        [(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)]
            .map(|(east, north)| [x + f64::from(east), 0.0, z - f64::from(north)])
    };
    let course = json!({
        "vertices": Vec::from_iter((0..15_000).flat_map(square)),
        "start": { "position": [0, 0, 0] },
        "finish": { "position": [0, 0, -60] },
    });
    desk.write("plain.json", course.to_string());
    let run = desk.json("attack --course plain.json --ghost run.json");
    assert!(run["course"]["triangles"] == 30_000 && run["course"]["name"] == "plain");
    assert!(desk.read("run.json").len() < 100_000);
    assert_eq!(desk.json("verify run.json")["verified"], true);

    std::fs::rename(desk.path("run.venue.json"), desk.path("moved.json")).unwrap();
    let (status, text, _) = desk.run("verify run.json");
    assert!(status == Some(1) && text.contains("cannot be judged"), "{text}");
    assert_eq!(desk.json("verify run.json --venue moved.json")["verified"], true);
}

#[test]
fn laps_add_up_and_less_skill_is_slower() {
    let desk = Desk::new();
    let [quick, slow] = [1.0, 0.3].map(|skill| {
        desk.json(&format!("attack --course velodrome --laps 2 --car coupe --skill {skill}"))
    });
    let (laps_s, finish_s) = (numbers(&quick["laps_s"]), quick["finish_s"].as_f64().unwrap());
    assert!(quick["car"] == "coupe" && laps_s.len() == 2 && laps_s[1] < laps_s[0], "{quick}");
    assert!((laps_s[0] + laps_s[1] - finish_s).abs() < 0.002, "{quick}");
    assert!(slow["finish_s"].as_f64().unwrap() > finish_s, "{slow}");
}

#[test]
fn a_run_that_falls_for_ever_is_called_off() {
    let desk = Desk::new();
    let blocks = json!([{ "length_m": 20 }, { "length_m": 300, "gap": true }, { "length_m": 20 }]);
    desk.write("chasm.json", json!({ "blocks": blocks }).to_string());
    let run = desk.json("attack --course chasm.json");
    assert!(run["finish_s"].is_null() && run["recoveries"].as_u64() > Some(5), "{run}");
    assert!(run["unfinished"].as_str().unwrap().contains("no headway"), "{run}");
}

#[test]
fn courses_are_listed_and_bad_input_is_named() {
    let desk = Desk::new();
    let courses = desk.json("attack --list")["courses"].take();
    assert!(courses.as_array().unwrap().iter().any(|it| it["name"] == "stunt"), "{courses}");
    assert!(desk.text("track").contains("gripline attack --course NAME"));

    desk.write("course.glb", GLB);
    desk.write("short.glb", &GLB[..100]);
    desk.write("endless.gltf", GLTF.replacen("\"finish\"", "\"end\"", 1));
    for (command, words) in [
        ("track stunt", "give it to `gripline race --track`"),
        ("attack --course oval", "try `gripline race --track oval`"),
        ("attack --course absent.glb", "not among the built-in courses"),
        ("attack --course short.glb", "short.glb"),
        ("attack --course endless.gltf", "finish is missing"),
        ("attack --laps 2", "no laps"),
        ("attack --laps 0", "--laps"),
        ("attack --course course.glb --ghost course.glb", "is an input"),
        ("attack --list --ghost run.json", "cannot be used with"),
    ] {
        desk.refuses(command, words);
    }
}

#[test]
fn a_fault_in_a_course_names_its_file_once_whatever_the_file_is_called() {
    let desk = Desk::new();
    // The last is named as the field is that holds a course in a set-up.
    for name in ["short.glb", "models/short.glb", "course"] {
        desk.write(name, &GLB[..100]);
        let expected = format!("error: {name}: it is a .glb that has been cut short\n");
        assert_eq!(desk.run(&format!("attack --course {name}")).2, expected);
    }
    desk.write("endless.gltf", GLTF.replacen("\"finish\"", "\"end\"", 1));
    let error = desk.run("attack --course endless.gltf").2;
    assert_eq!(error.matches("endless.gltf").count(), 1, "{error}");
}
