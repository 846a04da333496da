//! A course from a glTF model: meshes give triangles, materials name surfaces, and empties name markers.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::spec::{CourseSpec, GateSpec, usual_radius_m};
use crate::error::Error;
use crate::files::document::ensure;
pub(super) use crate::files::gltf::unpack;
use crate::files::gltf::{Model, Node, ReadFile, Triangles};
use crate::files::text::excerpt;

pub(super) fn read(
    fields: Map<String, Value>,
    binary: &[u8],
    beside: ReadFile,
) -> Result<CourseSpec, Error> {
    let model = Model::new(fields.into(), binary, beside)?;
    let mut builder = Builder::default();
    model.visit(|node| {
        if !node.has_mesh {
            return builder.add_marker(node);
        }
        let number = checkpoint_suffix(node.name).and_then(|it| it.parse().ok());
        builder.solid_checkpoints.extend(number.map(|it| (it, excerpt(node.name))));
        let is_decor = |material: &str| plain(material).starts_with("decor");
        model.triangles(node, is_decor, |triangles| builder.add_triangles(&triangles))
    })?;
    builder.finish()
}

/// A name less the `.001` that Blender gives a copy.
fn plain(name: &str) -> String {
    let stem = name
        .rsplit_once('.')
        .filter(|(_, copy)| copy.bytes().all(|it| it.is_ascii_digit()))
        .map_or(name, |it| it.0);
    stem.trim().to_ascii_lowercase().replace([' ', '-'], "_")
}

/// What follows `checkpoint` in a name that begins with it.
fn checkpoint_suffix(name: &str) -> Option<String> {
    let name = name.trim().to_ascii_lowercase();
    Some(name.strip_prefix("checkpoint")?.trim_start_matches(['_', '.', ' ', '-']).to_owned())
}

#[derive(Default)]
struct Builder {
    course: CourseSpec,
    checkpoints: BTreeMap<u32, GateSpec>,
    /// The meshes that are named as checkpoints are.
    solid_checkpoints: BTreeMap<u32, String>,
}

impl Builder {
    fn add_marker(&mut self, node: &Node) -> Result<(), Error> {
        let gate = GateSpec {
            position: node.world.origin.to_array(),
            forward: (-node.world.axes[2]).to_array(),
            radius_m: usual_radius_m() * node.world.axes[0].length(),
        };
        let old = match (plain(node.name).as_str(), checkpoint_suffix(node.name).as_deref()) {
            (name @ ("start" | "start_finish"), _) => {
                self.course.closed = name == "start_finish";
                self.course.start.replace(gate)
            }
            ("finish", _) => self.course.finish.replace(gate),
            (_, Some("")) => self.checkpoints.insert(0, gate),
            (_, Some("s") | None) => None,
            (_, Some(number)) => {
                let number = number.parse().map_err(|_| {
                    Error::data("a checkpoint's name must end in its number, as checkpoint_2 does")
                })?;
                self.checkpoints.insert(number, gate)
            }
        };
        ensure(old.is_none(), "there is already such a marker")
    }

    fn add_triangles(&mut self, added: &Triangles) -> Result<(), Error> {
        let CourseSpec { vertices, triangles, triangle_surfaces, surfaces, .. } = &mut self.course;
        let (first, most) = (vertices.len() / 3, CourseSpec::MAX_TRIANGLES);
        ensure(
            (triangles.len() + added.indices.len()).max(first + added.vertices.len()) <= 3 * most,
            &format!("it takes the course past {most} triangles"),
        )?;
        let name = plain(added.material.unwrap_or("tarmac"));
        let surface = surfaces.iter().position(|it| *it == name).unwrap_or_else(|| {
            surfaces.push(name);
            surfaces.len() - 1
        });
        let surface = u8::try_from(surface)
            .map_err(|_| Error::data("it takes the course past 256 materials"))?;
        vertices.extend(added.vertices.as_flattened());
        triangles.extend(added.indices.iter().map(|index| first as u32 + index));
        triangle_surfaces.resize(triangles.len() / 3, surface);
        Ok(())
    }

    fn finish(self) -> Result<CourseSpec, Error> {
        let Self { mut course, mut checkpoints, solid_checkpoints } = self;
        if let Some((_, name)) = solid_checkpoints.iter().find(|it| !checkpoints.contains_key(it.0))
        {
            return Err(Error::data(format!(
                "node \"{name}\" is a mesh, which is solid; mark the checkpoint with an empty of that number"
            )));
        }
        // Some editors call the copy of `checkpoint` `checkpoint2`.
        if !checkpoints.contains_key(&1) {
            let unnumbered = checkpoints.remove(&0);
            checkpoints.extend(unnumbered.map(|gate| (1, gate)));
        }
        let mut numbers = (u32::from(!checkpoints.contains_key(&0))..).zip(checkpoints.keys());
        if let Some((wanted, _)) = numbers.find(|(wanted, number)| wanted != *number) {
            let fault = format!("checkpoint_{wanted} is missing, and a later one is there");
            return Err(Error::data(fault));
        }
        course.checkpoints = checkpoints.into_values().collect();
        garde::Validate::validate(&course).map_err(|it| Error::data(it.to_string().trim()))?;
        Ok(course)
    }
}
