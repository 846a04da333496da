//! A course from a glTF model: meshes give triangles, materials name surfaces, and empties name markers.

use std::cell::RefCell;

use serde_json::{Map, Value};

use super::{CourseBuilder, CourseSpec};
use crate::error::Error;
use crate::files::document::ensure;

use crate::files::gltf::{Model, ReadFile, Triangles};
use crate::surface::is_decor;

pub(super) fn read(
    fields: Map<String, Value>,
    binary: &[u8],
    beside: ReadFile,
) -> Result<CourseSpec, Error> {
    let model = Model::new(fields.into(), binary, beside)?;
    let builder = RefCell::new(CourseBuilder::default());
    model.visit(|node| {
        if !node.has_mesh {
            let (position, [right, _, back]) = (node.world.origin.to_array(), node.world.axes);
            let forward = (-back).to_array();
            return builder.borrow_mut().add_marker(node.name, position, forward, right.length());
        }
        builder.borrow_mut().add_solid(node.name, node.name);
        let skips = |material: &str| {
            is_decor(material).then(|| builder.borrow_mut().leave_out(material)).is_some()
        };
        model.triangles(node, skips, |added| add_triangles(&mut builder.borrow_mut(), &added))
    })?;
    let builder = builder.into_inner();
    match builder.unmarked_checkpoint() {
        Some(name) => Err(Error::data(format!(
            "node \"{name}\" is a mesh, which is solid; mark the checkpoint with an empty of that number"
        ))),
        None => builder.finish(),
    }
}

fn add_triangles(builder: &mut CourseBuilder, added: &Triangles) -> Result<(), Error> {
    let Some(surface) = builder.add_material(added.material.unwrap_or("tarmac"))? else {
        return Ok(());
    };
    let CourseSpec { vertices, triangles, triangle_surfaces, .. } = &mut builder.course;
    let (first, most) = (vertices.len() / 3, CourseSpec::MAX_TRIANGLES);
    ensure(
        (triangles.len() + added.indices.len()).max(first + added.vertices.len()) <= 3 * most,
        &format!("it takes the course past {most} triangles"),
    )?;
    vertices.extend(added.vertices.as_flattened());
    triangles.extend(added.indices.iter().map(|index| first as u32 + index));
    triangle_surfaces.resize(triangles.len() / 3, surface);
    Ok(())
}
