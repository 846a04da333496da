//! What a host gives: pieces of shared ground, and models to fit a car to.

use gripline::{Error, Fit, GroundFilter, ModelPart, PhysicsSim, SharedGround, text};

use crate::files::drive;

pub fn pieces() -> Vec<Vec<u8>> {
    let others = [
        r#"{"shape": "mesh", "faces": "clockwise", "layers": 3}"#,
        r#"{"shape": "height_field", "columns": 3, "axes": [[9, 0, 0], [0, 0.01, 0], [0, 0, 9]], "position": [-9, 0, -9]}"#,
        r#"{"shape": "convex", "kind": "vehicle"}"#,
        r#"{"shape": "capsule", "radius_m": 2, "height_m": 5, "position": [0, -2.5, 0], "kind": "loose"}"#,
    ];
    include_str!("../../tests/fixtures/ground.jsonl")
        .lines()
        .take(2)
        .chain(others)
        .map(Vec::from)
        .collect()
}

pub fn piece(bytes: &[u8]) -> Result<(), Error> {
    const VALUES: [f32; 9] = [-9.0, 0.0, 9.0, 9.0, 0.0, 9.0, 0.0, 0.1, -20.0];
    let (ground, mut sim) = (SharedGround::new(), PhysicsSim::new("hatchback")?);
    ground.add_json(&text::decode(bytes), &VALUES, &[], &[])?;
    sim.set_ground(Some(&ground), &GroundFilter::default());
    drive(sim)
}

pub fn models() -> Vec<Vec<u8>> {
    vec![include_bytes!("../../tests/fixtures/van.gltf").into()]
}

pub fn model(bytes: &[u8]) -> Result<(), Error> {
    let fit = Fit::new(&ModelPart::read(bytes, |_| Ok(vec![0; 64]))?, "")?;
    drive(PhysicsSim::from_spec(&fit.car)?)
}
