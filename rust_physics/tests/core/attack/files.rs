//! Courses from glTF, arrays and blocks.

use gripline::contract::triangle_output;
use gripline::math::Random;
use gripline::{CourseSpec, Error};

use super::*;

const GLTF: &str = include_str!("../../../../tests/fixtures/course.gltf");
const GLB: &[u8] = include_bytes!("../../../../tests/fixtures/course.glb");

fn read(bytes: &[u8]) -> Result<CourseSpec, Error> {
    CourseSpec::from_bytes(bytes, |_| Ok(Vec::new()))
}

fn race_on(course: &impl serde::Serialize) -> Result<Match, Error> {
    Match::new(
        &json!({ "version": 1, "venue": { "course": course }, "seats": [{ "driver": "bot" }] })
            .to_string(),
    )
}

#[test]
fn a_gltf_and_a_glb_give_one_course_whose_materials_are_surfaces_and_empties_markers() {
    let (course, binary) = (read(GLTF.as_bytes()).unwrap(), read(GLB).unwrap());
    assert_eq!(
        (course.hash(), CourseSpec::new(&course.to_json()).unwrap().hash()),
        (binary.hash(), binary.hash())
    );
    assert_eq!(
        (course.checkpoints.len(), &course.surfaces[..]),
        (2, &["tarmac".to_owned(), "ice".to_owned()][..])
    );
    let mut game = race_on(&course).unwrap();
    let triangles = game.records(record_kind::TRIANGLES).unwrap();
    assert!(
        triangles.chunks(triangle_output::STRIDE).any(|it| it[triangle_output::SURFACE] == 15.0)
    );
    assert!(game.finish()[0].finish_s.is_some() && position(&mut game).z < -119.0);
}

#[test]
fn a_courses_identity_is_its_content() {
    let mut course = CourseSpec::new("stunt").unwrap();
    let hash = course.hash();
    let identity = |course: &CourseSpec| race_on(course).unwrap().identity().unwrap();
    let board = identity(&course);
    (course.name, course.description) = ("another".into(), "reworded".into());
    assert_eq!((course.hash(), identity(&course)), (hash.clone(), board.clone()));
    course.blocks[1].bank_deg += 1.0;
    assert!(course.hash() != hash && identity(&course) != board);
}

#[test]
fn a_missing_marker_or_a_broken_mesh_is_named() {
    let error_of = |from: &str, to: &str| {
        assert!(GLTF.contains(from), "{from}");
        read(GLTF.replacen(from, to, 1).as_bytes())
            .and_then(|course| race_on(&course))
            .unwrap_err()
            .to_string()
    };
    for (from, to, words) in [
        ("\"start\"", "\"begin\"", "start is missing"),
        ("\"finish\"", "\"end\"", "finish is missing"),
        ("\"checkpoint.002\"", "\"checkpoint_3\"", "checkpoint_2 is missing"),
        ("\"name\" : \"Road\"", "\"name\" : \"checkpoint_3\"", "\"checkpoint_3\" is a mesh"),
        (
            "\"mesh\" : 0",
            "\"mesh\": 0, \"weights\": [0.5]",
            "node \"Road\": its mesh has a shape key",
        ),
        (
            "\"mesh\" : 0",
            "\"mesh\": 0, \"extensions\": {\"EXT_mesh_gpu_instancing\": {}}",
            "it is instanced",
        ),
        ("{", "o Cube {", "export the model as .glb"),
        ("\"finish\"", "\"Start.001\"", "already such a marker"),
        ("\"count\" : 4", "\"count\" : 4000", "node \"Road\": accessors[0] runs past"),
        (
            "\"count\" : 4",
            "\"count\" : 3",
            "node \"Road\": its mesh has a triangle with a vertex missing",
        ),
    ] {
        assert!(error_of(from, to).contains(words), "{}", error_of(from, to));
    }
    let (start, floor) =
        (json!({ "position": [0, 0, 0] }), json!([[-9, 0, 9], [9, 0, 9], [0, 0, -9]]));
    for (course, words) in [
        (
            json!({ "vertices": floor, "triangles": [0, 1, 3], "start": start }),
            "triangle 0 names vertex 3",
        ),
        (json!({ "vertices": [0, 0, 0, 1], "start": start }), "vertices has 4 numbers"),
        (
            json!({ "vertices": floor, "triangle_surfaces": [99], "start": start }),
            "triangle_surfaces[0] is 99",
        ),
        (json!({ "vertices": floor, "start": { "position": [50, 0, 0] } }), "start has no ground"),
        (
            json!({ "closed": true, "blocks": [{ "length_m": 50, "checkpoint": true }] }),
            "must end at its start",
        ),
        (json!({ "blocks": [{ "length_m": 50, "surface": "lava" }] }), "blocks[0].surface"),
    ] {
        assert!(
            race_on(&course).unwrap_err().to_string().contains(words),
            "{:?}",
            race_on(&course)
        );
    }
}

#[test]
fn a_list_of_over_a_million_numbers_is_refused_before_it_is_built_and_wrapped_base64_is_read() {
    let listed = format!(r#"{{"vertices": [{}0]}}"#, "0,".repeat(1_000_000));
    let refusal = CourseSpec::new(&listed).unwrap_err().to_string();
    assert!(refusal.contains("limit of 1000000 values") && refusal.contains("Base64"), "{refusal}");
    let name = "я".repeat(200);
    let wrapped = json!({ "name": name, "vertices": "AACAPwAA\r\nAEA=" }).to_string();
    assert_eq!(CourseSpec::new(&wrapped).unwrap().vertices, [1.0, 2.0]);
}

#[test]
fn a_glb_with_any_byte_changed_is_refused_or_can_be_driven() {
    let (mut random, mut refused) = (Random::new(2), 0);
    for _ in 0..300 {
        let mut bytes = GLB[..GLB.len() - usize::from(random.chance(0.05))].to_vec();
        let place = random.bits() as usize % bytes.len();
        bytes[place] = if bytes[place].is_ascii_digit() {
            b'0' + (random.bits() % 10) as u8
        } else {
            random.bits() as u8
        };
        match read(&bytes).and_then(|course| race_on(&course)) {
            Ok(mut game) => {
                assert!(game.advance(&[], 0.2).is_ok() && position(&mut game).length().is_finite())
            }
            Err(_) => refused += 1,
        }
    }
    // Both outcomes were met.
    assert!((1..300).contains(&refused), "{refused}");
}
