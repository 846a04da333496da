//! The glTF format: what is read, what is passed over, and what is refused.

use base64::prelude::*;
use gripline::{CourseSpec, Error};
use serde_json::{Value, json};

const GLTF: &str = include_str!("../../../../tests/fixtures/course.gltf");
const GLB: &[u8] = include_bytes!("../../../../tests/fixtures/course.glb");

fn read(bytes: &[u8]) -> Result<CourseSpec, Error> {
    CourseSpec::from_bytes(bytes, |_| Ok(Vec::new()))
}

/// The fixture, with one field of the object at `pointer` set, or with `null` removed.
fn edited(pointer: &str, key: &str, value: Value) -> Result<CourseSpec, Error> {
    let mut model: Value = serde_json::from_str(GLTF).unwrap();
    let fields = model.pointer_mut(pointer).unwrap().as_object_mut().unwrap();
    _ = if value.is_null() { fields.remove(key) } else { fields.insert(key.into(), value) };
    read(model.to_string().as_bytes())
}

/// One triangle, whose vertices are 16 bytes apart, under two turned and scaled parents.
fn nested(index_type: u32, index_bytes: usize) -> Value {
    let points = [[1.0_f32, 0.0, 0.0, 9.0], [0.0, 1.0, 0.0, 9.0], [0.3, 0.7, 1.1, 9.0]];
    let mut bytes = Vec::from_iter(points.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
    bytes
        .extend([2_u32, 0, 1].iter().flat_map(|it| it.to_le_bytes().into_iter().take(index_bytes)));
    json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [
            { "children": [1], "matrix": [0, 0, -2, 0, 0, 2, 0, 0, 2, 0, 0, 0, 10, 20, 30, 1] },
            { "children": [2], "rotation": [0.5, 0.5, 0.5, 0.5], "translation": [1, 0, 0] },
            { "mesh": 0, "scale": [3, 5, 7] },
        ],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "indices": 1 }] }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3" },
            { "bufferView": 1, "componentType": index_type, "count": 3, "type": "SCALAR" },
        ],
        "bufferViews": [
            { "buffer": 0, "byteLength": 44, "byteStride": 16 },
            { "buffer": 0, "byteOffset": 48, "byteLength": 3 * index_bytes },
        ],
        "buffers": [{ "uri": format!("data:;base64,{}", BASE64_STANDARD.encode(bytes)) }],
    })
}

#[test]
fn transforms_compose_from_the_root_and_indices_have_any_width() {
    for (index_type, index_bytes) in [(5121, 1), (5123, 2), (5125, 4)] {
        let course = read(nested(index_type, index_bytes).to_string().as_bytes()).unwrap();
        // (x, y, z) is scaled to (3x, 5y, 7z), turned and moved to (7z + 1, 3x, 5y), and then
        // placed at (10 + 10y, 20 + 6x, 28 - 14z).
        assert_eq!(course.vertices[..6], [10.0, 26.0, 28.0, 20.0, 20.0, 28.0]);
        assert_eq!(course.triangles, [2, 0, 1]);
    }
}

#[test]
fn a_turned_model_has_the_hash_that_release_0_1_gave_it() {
    let rotation = json!([0.02, 0.31, -0.013, 0.9504]);
    assert_eq!(
        edited("/nodes/2", "rotation", rotation).unwrap().hash(),
        "08337e206b745c773e7b87ff7424516e"
    );
}

#[test]
fn a_fault_outside_the_geometry_changes_nothing() {
    let hash = read(GLB).unwrap().hash();
    for (pointer, key, value) in [
        ("", "extensionsRequired", json!(["KHR_texture_basisu", "VENDOR_anything"])),
        ("", "textures", json!([{ "source": 99 }])),
        ("", "cameras", json!("none")),
        ("", "scenes", json!([{ "nodes": [0, 1, 2, 3, 4, 7, 8] }, { "name": "Empty" }])),
        ("", "scene", Value::Null),
        ("/accessors/0", "min", Value::Null),
        ("/accessors/0", "type", Value::Null),
        ("/accessors/1", "sparse", json!({})),
        ("/bufferViews/0", "byteStride", json!(0)),
        ("/bufferViews/0", "byteLength", json!(48.0)),
        ("/materials/0", "pbrMetallicRoughness", json!({ "baseColorFactor": [1, 1, 1] })),
        ("/meshes/0/primitives/0/attributes", "_CUSTOM", json!(99)),
        ("/nodes/0", "extras", json!("any JSON")),
    ] {
        assert_eq!(edited(pointer, key, value).map(|it| it.hash()), Ok(hash.clone()), "{key}");
    }
    for total_length in [0, u32::MAX] {
        let bytes = [&GLB[..8], &total_length.to_le_bytes(), &GLB[12..]].concat();
        assert_eq!(read(&bytes).map(|it| it.hash()), Ok(hash.clone()));
    }
}

#[test]
fn a_fault_in_the_geometry_names_its_node_or_field() {
    let (primitive, past) = ("/meshes/0/primitives/0", "node \"Road\": accessors[0] runs past");
    for (pointer, key, value, words) in [
        ("", "scene", json!(3), "it names scenes[3], and there are 1"),
        ("", "extensionsRequired", json!(["KHR_draco_mesh_compression"]), "compression off"),
        ("/nodes/5", "children", json!([7]), "nodes[7] is in the scene twice"),
        ("/nodes/1", "scale", json!([1, "2", 3]), "nodes[1]: scale[1]"),
        ("", "meshes", json!([5]), "meshes[0]: expected an object"),
        ("/nodes/0", "mesh", json!(9), "node \"Road\": it names meshes[9]"),
        ("/meshes/0", "weights", json!([0, 1]), "node \"Road\": its mesh has a shape key"),
        (primitive, "attributes", json!({ "POSITION": 99 }), "\"Road\": it names accessors[99]"),
        (primitive, "mode", json!(5), "node \"Road\": its mesh is of strips"),
        ("/accessors/3", "componentType", json!(5126), "accessors[3] has the wrong componentType"),
        ("/accessors/0", "sparse", json!({}), "accessors[0] is sparse"),
        ("/accessors/0", "count", json!(0), "a triangle with a vertex missing"),
        ("/accessors/0", "count", json!(u64::MAX), past),
        ("/accessors/0", "byteOffset", json!(u64::MAX), past),
        ("/bufferViews/0", "byteStride", json!(u32::MAX), past),
        ("/buffers/0", "uri", json!("%2E%2E/mesh.bin"), "buffers[0]: uri is \"../mesh.bin\""),
    ] {
        let refusal = edited(pointer, key, value).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn buffers_count_together_towards_the_limit() {
    let mut model = nested(5121, 1);
    model["buffers"] = json!([{ "uri": "a.bin" }, { "uri": "a.bin" }]);
    let over_half = |_: &str| Ok(vec![0; CourseSpec::MAX_FILE_BYTES / 2 + 1]);
    let refusal = CourseSpec::from_bytes(model.to_string().as_bytes(), over_half).unwrap_err();
    assert_eq!(refusal.to_string(), "buffers[1]: the buffers together are over 256 MiB");
}
