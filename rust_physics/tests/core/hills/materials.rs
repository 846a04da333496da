//! What an artist's materials and markers become.

use gripline::CourseSpec;

use super::*;

const GLTF: &str = include_str!("../../../../tests/fixtures/course.gltf");

fn course(text: &str, changes: Value) -> Result<Value, gripline::Error> {
    let mut course: Value = serde_json::from_str(
        &CourseSpec::from_bytes(text.as_bytes(), |_| Ok(Vec::new()))?.to_json(),
    )
    .unwrap();
    course.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Match::new(&json!({ "version": 1, "venue": { "course": course }, "seats": [{}] }).to_string())
        .map(|it| described(&it)["course"].take())
}

/// The line of the description for the ice, when that is named otherwise.
fn material(name: &str, changes: Value) -> Value {
    let course = course(&GLTF.replace("Ice.001", name), changes).unwrap();
    course["materials"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap().clone()
}

#[test]
fn a_material_becomes_the_evident_surface_or_else_tarmac() {
    for (name, surface) in [
        ("Asphalt", "tarmac"),
        ("M_Gravel", "gravel"),
        ("DirtRoad02", "dirt"),
        ("mat-wet_tarmac.003", "wet_tarmac"),
        ("CURBS", "kerb"),
        ("Terrain", "grass"),
        ("Road_Leaves", "tarmac"),
        ("Dirt_Leaves", "dirt"),
        ("Road_Lake_Side", "tarmac"),
        ("Lake", "water"),
        ("Flag_Stone", "concrete"),
        ("MI_GravelTrap", "gravel_trap"),
    ] {
        let line = material(name, json!({}));
        assert_eq!((&line["surface"], &line["by"]), (&json!(surface), &json!("name")), "{name}");
    }
    // A word counts only when it is whole.
    for name in ["Material", "Material.001", "Police", "Sandwich", "道路"] {
        let line = material(name, json!({}));
        assert_eq!(
            (&line["surface"], &line["by"]),
            (&json!("tarmac"), &json!("default")),
            "{name}"
        );
    }
}

#[test]
fn a_set_up_maps_names_and_what_is_left_out_is_listed() {
    assert_eq!(material("Rock.002", json!({ "materials": { "rock": "ice" } }))["surface"], "ice");
    assert!(material("Tree_Leaves", json!({}))["surface"].is_null());
    let [whole, thinned] = [json!({}), json!({ "materials": { "Slab": "decor" } })]
        .map(|it| course(&GLTF.replace("Ice.001", "Slab"), it).unwrap()["triangles"].as_u64());
    assert_eq!(
        whole.unwrap() - thinned.unwrap(),
        material("Slab", json!({}))["triangles"].as_u64().unwrap()
    );
    assert!(
        course(&GLTF.replace("Ice.001", "Decor_Tree"), json!({})).unwrap()["left_out"]
            .as_array()
            .unwrap()
            .contains(&json!("Decor_Tree"))
    );
    for (materials, words) in [
        (json!({ "Lava": "ice" }), "no material is named \"Lava\""),
        (json!({ "ice": "jam" }), "materials.ice: \"jam\" is not a surface"),
    ] {
        let error = course(GLTF, json!({ "materials": materials })).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_checkpoint_is_known_however_it_is_spelt() {
    let usual = course(GLTF, json!({})).unwrap()["checkpoints_m"].take();
    for name in ["CP2", "cp_02", "check_point_2", "Check Point 2", "CheckPoint2"] {
        assert_eq!(
            course(&GLTF.replace("checkpoint.002", name), json!({})).unwrap()["checkpoints_m"],
            usual,
            "{name}"
        );
    }
    assert_ne!(
        course(&GLTF.replace("checkpoint.002", "CPU"), json!({})).unwrap()["checkpoints_m"],
        usual
    );
}

/// 513 rows of 513 heights are 1.4 MB of Base64, which is more than a set-up's other text may be.
#[test]
fn a_terrain_of_the_usual_size_may_be_given_beside_a_mesh() {
    let heights_m = "AAAA".repeat(513 * 513 * 4 / 3);
    let field = json!({ "origin": [-256, 0, -256], "columns": 513, "heights_m": heights_m });
    let course = json!({ "height_fields": [field], "start": { "position": [0, 1, 0] } });
    let setup =
        json!({ "version": 1, "venue": { "course": course }, "rules": "none", "seats": [{}] });
    let game = Match::on_mesh(&setup.to_string(), &[], &[], &[]).unwrap();
    assert_eq!(described(&game)["course"]["triangles"], 2 * 512 * 512);
}
