//! A course from glTF 2.0: meshes give triangles, materials name surfaces, and empties name markers.
//!
//! Only geometry is read, with every index checked, so that a broken file gets an error that names the node.

use std::borrow::Cow;
use std::collections::BTreeMap;

use base64::prelude::*;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::spec::{CourseSpec, GateSpec, usual_radius_m};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;
use crate::files::packed::Packed;
use crate::files::text::excerpt;
use crate::math::{Quat, Vec3};

const FLOAT: u32 = 5126;
/// The component types of indices, and their sizes.
const INDEX_TYPES: [(u32, usize); 3] = [(5121, 1), (5123, 2), (5125, 4)];
const TRIANGLES: u32 = 4;
/// These extensions hide the geometry.
const COMPRESSIONS: [&str; 4] = [
    "KHR_draco_mesh_compression",
    "EXT_meshopt_compression",
    "KHR_meshopt_compression",
    "KHR_mesh_quantization",
];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Document {
    extensions_required: Vec<String>,
    scene: usize,
    scenes: Vec<Item>,
    nodes: Vec<Item>,
    meshes: Vec<Item>,
    materials: Vec<Item>,
    accessors: Vec<Item>,
    buffer_views: Vec<Item>,
    buffers: Vec<Item>,
}

/// The fields that are read, of any of those.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Item {
    name: String,
    nodes: Vec<usize>,
    children: Vec<usize>,
    mesh: Option<usize>,
    matrix: Option<[f32; 16]>,
    translation: [f32; 3],
    rotation: Option<[f32; 4]>,
    scale: Option<[f32; 3]>,
    primitives: Vec<Item>,
    attributes: BTreeMap<String, usize>,
    indices: Option<usize>,
    material: Option<usize>,
    mode: Option<u32>,
    buffer_view: Option<usize>,
    byte_offset: usize,
    byte_length: usize,
    byte_stride: Option<usize>,
    component_type: u32,
    count: usize,
    sparse: Option<serde::de::IgnoredAny>,
    buffer: usize,
    uri: Option<String>,
    extensions: BTreeMap<String, serde::de::IgnoredAny>,
    weights: Option<Vec<f32>>,
}

/// Its three axes, and its origin.
type Transform = [Vec3; 4];
type Beside<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Error>;

fn turn(by: &Transform, vector: Vec3) -> Vec3 {
    by[0] * vector.x + by[1] * vector.y + by[2] * vector.z
}

fn find<'a>(list: &'a [Item], name: &str, index: usize) -> Result<&'a Item, Error> {
    list.get(index).ok_or_else(|| {
        Error::data(format!("it names {name}[{index}], and there are {}", list.len()))
    })
}

/// A name less the `.001` that Blender gives a copy.
fn plain(name: &str) -> String {
    let stem = name
        .rsplit_once('.')
        .filter(|(_, copy)| copy.bytes().all(|it| it.is_ascii_digit()))
        .map_or(name, |it| it.0);
    stem.trim().to_ascii_lowercase().replace([' ', '-'], "_")
}

/// A .glb's JSON and its binary chunk. Any other file is all JSON.
pub(super) fn unpack(bytes: &[u8]) -> Result<(&[u8], &[u8]), Error> {
    fn chunk(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        bytes.get(8..)?.split_at_checked(u32::read(bytes.get(..4)?) as usize)
    }
    let Some(header) = bytes.strip_prefix(b"glTF") else { return Ok((bytes, &[])) };
    let chunks = header
        .get(8..)
        .and_then(chunk)
        .and_then(|(json, rest)| Some((json, if rest.is_empty() { rest } else { chunk(rest)?.0 })));
    chunks.ok_or_else(|| Error::data("it is a .glb that has been cut short"))
}

pub(super) fn read(
    fields: Map<String, Value>,
    binary: &[u8],
    beside: Beside,
) -> Result<CourseSpec, Error> {
    ensure(
        fields["asset"]["version"].as_str().is_some_and(|it| it.starts_with("2.")),
        "asset.version must be 2.0",
    )?;
    let mut document = Value::Object(fields);
    json::make_whole(&mut document);
    let document: Document = json::shaped(&document)?;
    if let Some(name) =
        document.extensions_required.iter().find(|it| COMPRESSIONS.contains(&it.as_str()))
    {
        return Err(Error::data(format!("it needs {name}; export it with compression off")));
    }
    let mut reader = Reader {
        document: &document,
        buffers: Vec::new(),
        course: CourseSpec::default(),
        checkpoints: BTreeMap::new(),
        solid_checkpoints: BTreeMap::new(),
    };
    let mut room = CourseSpec::MAX_FILE_BYTES;
    for (index, item) in document.buffers.iter().enumerate() {
        let bytes = buffer(item, binary, beside)
            .map_err(|error| error.within(format_args!("buffers[{index}]")))?;
        room = room
            .checked_sub(bytes.len())
            .ok_or_else(|| Error::data("its buffers are over 64 MiB"))?;
        reader.buffers.push(bytes);
    }
    let identity = [Vec3::new(1.0, 0.0, 0.0), Vec3::UP, -Vec3::FORWARD, Vec3::ZERO];
    let mut waiting: Vec<_> = find(&document.scenes, "scenes", document.scene)?
        .nodes
        .iter()
        .rev()
        .map(|&node| (node, identity))
        .collect();
    let mut is_seen = vec![false; document.nodes.len()];
    while let Some((index, parent)) = waiting.pop() {
        let node = find(&document.nodes, "nodes", index)?;
        ensure(
            !std::mem::replace(&mut is_seen[index], true),
            &format!("nodes[{index}] is in the scene twice"),
        )?;
        let mut placed = local(node).map(|column| turn(&parent, column));
        placed[3] += parent[3];
        reader
            .add(node, &placed)
            .map_err(|error| error.within(format_args!("node \"{}\"", excerpt(&node.name))))?;
        waiting.extend(node.children.iter().rev().map(|&child| (child, placed)));
    }
    let Reader { mut course, mut checkpoints, solid_checkpoints, .. } = reader;
    if let Some((_, name)) = solid_checkpoints.iter().find(|it| !checkpoints.contains_key(it.0)) {
        return Err(Error::data(format!(
            "node \"{name}\" is a mesh, which is solid; mark the checkpoint with an empty of that number"
        )));
    }
    // Some editors call the copy of `checkpoint` `checkpoint2`.
    if !checkpoints.contains_key(&1) {
        let unnumbered = checkpoints.remove(&0);
        checkpoints.extend(unnumbered.map(|gate| (1, gate)));
    }
    let first = u32::from(!checkpoints.contains_key(&0));
    if let Some((wanted, _)) =
        (first..).zip(checkpoints.keys()).find(|(wanted, number)| wanted != *number)
    {
        return Err(Error::data(format!(
            "checkpoint_{wanted} is missing, and a later one is there"
        )));
    }
    course.checkpoints = checkpoints.into_values().collect();
    garde::Validate::validate(&course).map_err(|report| Error::data(report.to_string().trim()))?;
    Ok(course)
}

fn buffer<'a>(item: &Item, binary: &'a [u8], beside: Beside) -> Result<Cow<'a, [u8]>, Error> {
    let Some(uri) = &item.uri else { return Ok(binary.into()) };
    if let Some((_, data)) = uri.strip_prefix("data:").and_then(|it| it.split_once(";base64,")) {
        return BASE64_STANDARD
            .decode(data)
            .map(Cow::from)
            .map_err(|error| Error::data(format!("not Base64: {error}")));
    }
    let mut parts = uri.split('%');
    let mut name = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        match part
            .split_at_checked(2)
            .and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest)))
        {
            Some((byte, rest)) => name.extend([byte].into_iter().chain(rest.bytes())),
            None => name.extend([b'%'].into_iter().chain(part.bytes())),
        }
    }
    let name = String::from_utf8_lossy(&name);
    let is_inside = !name.starts_with(['/', '\\'])
        && !name.contains(':')
        && name.split(['/', '\\']).all(|part| part != "..");
    ensure(
        is_inside,
        &format!(
            "uri is \"{}\"; it must name a file in or below the course's folder",
            excerpt(&name)
        ),
    )?;
    beside(&name).map(Cow::from)
}

fn local(node: &Item) -> Transform {
    if let Some(matrix) = node.matrix {
        return [0, 4, 8, 12]
            .map(|first| Vec3::new(matrix[first], matrix[first + 1], matrix[first + 2]));
    }
    let ([x, y, z, w], scale) =
        (node.rotation.unwrap_or([0.0, 0.0, 0.0, 1.0]), node.scale.unwrap_or([1.0; 3]));
    let turned = |axis: Vec3| Quat { xyz: Vec3::new(x, y, z), w }.rotate(axis);
    [
        turned(Vec3::new(scale[0], 0.0, 0.0)),
        turned(Vec3::new(0.0, scale[1], 0.0)),
        turned(Vec3::new(0.0, 0.0, scale[2])),
        node.translation.into(),
    ]
}

struct Reader<'a> {
    document: &'a Document,
    buffers: Vec<Cow<'a, [u8]>>,
    course: CourseSpec,
    checkpoints: BTreeMap<u32, GateSpec>,
    /// The meshes that are named as checkpoints are.
    solid_checkpoints: BTreeMap<u32, String>,
}

impl Reader<'_> {
    fn add(&mut self, node: &Item, placed: &Transform) -> Result<(), Error> {
        let lower = node.name.trim().to_ascii_lowercase();
        let number = lower
            .strip_prefix("checkpoint")
            .map(|rest| rest.trim_start_matches(['_', '.', ' ', '-']));
        if let Some(mesh) = node.mesh {
            let number = number.and_then(|it| it.parse().ok());
            self.solid_checkpoints.extend(number.map(|it| (it, excerpt(&node.name))));
            return self.add_mesh(node, find(&self.document.meshes, "meshes", mesh)?, placed);
        }
        let gate = GateSpec {
            position: placed[3].to_array(),
            forward: (-placed[2]).to_array(),
            radius_m: usual_radius_m() * placed[0].length(),
        };
        let old = match (plain(&node.name).as_str(), number) {
            (name @ ("start" | "start_finish"), _) => {
                self.course.closed = name == "start_finish";
                self.course.start.replace(gate)
            }
            ("finish", _) => self.course.finish.replace(gate),
            (_, Some("")) => self.checkpoints.insert(0, gate),
            (_, Some("s")) | (_, None) => None,
            (_, Some(number)) => {
                let number = number.parse().map_err(|_| {
                    Error::data("a checkpoint's name must end in its number, as checkpoint_2 does")
                })?;
                self.checkpoints.insert(number, gate)
            }
        };
        ensure(old.is_none(), "there is already such a marker")
    }

    fn add_mesh(&mut self, node: &Item, mesh: &Item, placed: &Transform) -> Result<(), Error> {
        let before = self.course.triangles.len();
        mesh.primitives.iter().try_for_each(|primitive| self.add_triangles(primitive, placed))?;
        let is_decor = self.course.triangles.len() == before;
        ensure(
            is_decor || !node.extensions.contains_key("EXT_mesh_gpu_instancing"),
            "it is instanced; export with GPU Instances off",
        )?;
        let mut weights = node.weights.as_ref().or(mesh.weights.as_ref()).into_iter().flatten();
        ensure(
            is_decor || weights.all(|it| *it == 0.0),
            "its mesh has a shape key in use; apply it",
        )
    }

    fn add_triangles(&mut self, primitive: &Item, placed: &Transform) -> Result<(), Error> {
        let material = primitive
            .material
            .map(|index| find(&self.document.materials, "materials", index))
            .transpose()?;
        let name = material.map_or("tarmac".to_owned(), |it| plain(&it.name));
        match primitive.mode.unwrap_or(TRIANGLES) {
            // Points and lines, and what is only to be seen.
            mode if mode < TRIANGLES || name.starts_with("decor") => return Ok(()),
            mode => {
                ensure(mode == TRIANGLES, "its mesh is of strips or fans; export plain triangles")?
            }
        }
        let positions = *primitive
            .attributes
            .get("POSITION")
            .ok_or_else(|| Error::data("its mesh has no POSITION"))?;
        let point = |bytes: &[u8]| {
            (turn(placed, [0, 4, 8].map(|at| f32::read(&bytes[at..at + 4])).into()) + placed[3])
                .to_array()
        };
        let points: Vec<_> = self.elements(positions, &[(FLOAT, 12)])?.map(point).collect();
        let index =
            |bytes: &[u8]| bytes.iter().rfold(0, |index, &byte| index << 8 | u32::from(byte));
        let indices: Vec<u32> = match primitive.indices {
            Some(accessor) => self.elements(accessor, &INDEX_TYPES)?.map(index).collect(),
            None => (0..points.len() as u32).collect(),
        };
        ensure(
            points.as_flattened().iter().all(|it| it.is_finite()),
            "its mesh has a vertex that is not a number",
        )?;
        ensure(
            indices.len().is_multiple_of(3)
                && indices.iter().all(|&it| (it as usize) < points.len()),
            "its mesh has a triangle with a vertex missing",
        )?;

        let CourseSpec { vertices, triangles, triangle_surfaces, surfaces, .. } = &mut self.course;
        let (first, most) = (vertices.len() as u32 / 3, CourseSpec::MAX_TRIANGLES);
        ensure(
            (triangles.len() + indices.len()).max(vertices.len() / 3 + points.len()) <= 3 * most,
            &format!("it takes the course past {most} triangles"),
        )?;
        let surface = surfaces.iter().position(|it| *it == name).unwrap_or_else(|| {
            surfaces.push(name);
            surfaces.len() - 1
        });
        let surface = u8::try_from(surface)
            .map_err(|_| Error::data("it takes the course past 256 materials"))?;
        vertices.extend(points.as_flattened());
        triangles.extend(indices.iter().map(|index| first + index));
        triangle_surfaces.resize(triangles.len() / 3, surface);
        Ok(())
    }

    /// The bytes of each element of an accessor, which has one of these component types and sizes.
    fn elements(
        &self,
        index: usize,
        types: &[(u32, usize)],
    ) -> Result<impl Iterator<Item = &[u8]>, Error> {
        let accessor = find(&self.document.accessors, "accessors", index)?;
        let fault = |what: &str| Error::data(format!("accessors[{index}] {what}"));
        let size = types
            .iter()
            .find(|it| it.0 == accessor.component_type)
            .ok_or_else(|| fault("has the wrong componentType"))?
            .1;
        let view = accessor
            .buffer_view
            .filter(|_| accessor.sparse.is_none())
            .ok_or_else(|| fault("is sparse or has no bufferView"))?;
        let view = find(&self.document.buffer_views, "bufferViews", view)?;
        let stride = view.byte_stride.unwrap_or(size).max(size);
        let bytes = self.buffers.get(view.buffer).and_then(|it| {
            it.get(view.byte_offset..)?.get(..view.byte_length)?.get(accessor.byte_offset..)
        });
        let needed = accessor
            .count
            .checked_sub(1)
            .map_or(0, |last| last.saturating_mul(stride).saturating_add(size));
        let bytes = bytes
            .and_then(|it| it.get(..needed))
            .ok_or_else(|| fault("runs past the end of its buffer"))?;
        Ok(bytes.chunks(stride).map(move |it| &it[..size]))
    }
}
