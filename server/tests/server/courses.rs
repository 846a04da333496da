//! The board of a course.

use gripline::CourseSpec;
use gripline_server::Config;
use gripline_server::protocol::Notice;
use serde_json::{Value, json};

use crate::host::*;

fn run_on(course: &Value) -> gripline::Match {
    driven(&json!({ "version": 1, "venue": { "course": course }, "seats": [{ "driver": "bot" }] }))
}

#[test]
fn the_default_boards_rank_the_stunt_course_and_not_a_wider_one() {
    let host = Host::with(Config::DEFAULT);
    let (mut wren, run) = (host.hello("Wren"), run_on(&json!("stunt")));
    let verdict = submit(&mut wren, &run);
    let Notice::Ranked(ranked) = verdict else { panic!("{verdict:?}") };
    assert_eq!((&*ranked.board, ranked.rank, ranked.time_s), ("stunt", 1, time_s(&run)));

    let mut wider = CourseSpec::new("stunt").unwrap();
    wider.width_m += 1.0;
    is_unranked(submit(&mut wren, &run_on(&json!(wider))), "official list");
}

#[test]
fn a_board_ranks_its_own_mesh_under_any_name_and_no_other_mesh_is_built() {
    let file = std::fs::read(format!("{FIXTURES}/course.glb")).unwrap();
    let mut course = CourseSpec::from_bytes(&file, |_| unreachable!()).unwrap();
    let game = json!({ "version": 1, "venue": { "course": "course.glb" }, "seats": [{}] });
    let host = Host::with(
        &json!({ "version": 1, "boards": [{ "name": "own", "match": game }] }).to_string(),
    );
    let mut wren = host.hello("Wren");
    let verdict = submit(&mut wren, &run_on(&json!(course)));
    assert!(matches!(verdict, Notice::Ranked(_)), "{verdict:?}");
    course.vertices[1] += 0.01;
    is_unranked(
        submit(&mut wren, &run_on(&json!(course))),
        "a mesh that is not on the official list",
    );
}
