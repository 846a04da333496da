//! The geometry of a glTF 2.0 model: named nodes, their world transforms and their triangles.
//!
//! This uses the `gltf` crate's JSON types and its accessor iterator. Its `Document` is not used:
//! that refuses a model for a fault in a texture or a missing `min`, and panics on a bad index.

use std::borrow::Cow;

use base64::prelude::*;
use gltf::accessor::util::{Item, ItemIter};
use gltf::json::accessor::{ComponentType, GenericComponentType};
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::{Checked::Valid, USize64};
use gltf::json::{self as schema, Accessor, Index};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::document::ensure;
use super::json;
use super::text::{self, excerpt};
use crate::error::Error;
use crate::math::{Affine, Quat, Vec3};

/// Of all a model's buffers together.
const MAX_BUFFER_MIB: usize = super::json::MAX_BYTES >> 20;
/// These extensions hide the geometry.
const COMPRESSIONS: &str = "KHR_draco_mesh_compression KHR_mesh_quantization \
    EXT_meshopt_compression KHR_meshopt_compression";
/// The fields that are parsed. A fault in any other is no reason to refuse a model.
const GEOMETRY_FIELDS: &str = "name nodes children mesh matrix translation rotation scale weights \
    attributes indices material mode bufferView buffer byteOffset byteLength byteStride \
    componentType count";

/// Reads a file that a model names.
pub(crate) type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, Error>;

/// It is worked out with our own maths, so it has the same bits everywhere.
fn local_transform(node: &schema::Node) -> Affine {
    if let Some(matrix) = node.matrix {
        let column = |at: usize| Vec3::new(matrix[at], matrix[at + 1], matrix[at + 2]);
        return Affine { axes: [0, 4, 8].map(column), origin: column(12) };
    }
    let [x, y, z, w] = node.rotation.unwrap_or_default().0;
    let rotation = Quat { xyz: Vec3::new(x, y, z), w };
    let [x, y, z] = node.scale.unwrap_or([1.0; 3]);
    let axes = [[x, 0.0, 0.0], [0.0, y, 0.0], [0.0, 0.0, z]];
    let origin = node.translation.unwrap_or_default().into();
    Affine { axes: axes.map(|axis| rotation.rotate(axis.into())), origin }
}

/// A node of the model's scene.
pub(crate) struct Node<'a> {
    pub name: &'a str,
    /// It is empty for a root.
    pub parent_name: &'a str,
    pub world: Affine,
    pub has_mesh: bool,
    index: usize,
}

/// The part of a node's mesh that has one material, in world space.
pub(crate) struct Triangles<'a> {
    pub material: Option<&'a str>,
    pub vertices: Vec<[f32; 3]>,
    /// Three for each triangle.
    pub indices: Vec<u32>,
}

pub(crate) struct Model<'a> {
    document: Value,
    scenes: Vec<schema::Scene>,
    nodes: Vec<schema::Node>,
    /// By mesh.
    primitives: Vec<Vec<Primitive>>,
    accessors: Vec<Accessor>,
    views: Vec<schema::buffer::View>,
    buffers: Vec<Cow<'a, [u8]>>,
}

/// The JSON of a .glb or of a text file, and a .glb's binary chunk. `refusal` is the message for a file that is neither.
pub(crate) fn open<'a>(
    bytes: &'a [u8],
    refusal: &str,
) -> Result<(Map<String, Value>, &'a [u8]), Error> {
    let (json, binary) = unpack(bytes)?;
    let json = text::decode_up_to(json, json::MAX_BYTES);
    let json = text::accept_up_to(&json, json::MAX_BYTES)?;
    ensure(
        !json.starts_with("version https://git-lfs"),
        "it is a Git LFS pointer, and not the file; run git lfs pull",
    )?;
    ensure(json.trim_start().starts_with(['{', '/']), refusal)?;
    Ok((json::object(json)?, binary))
}

/// A .glb's JSON and its binary chunk. Any other file is all JSON.
///
/// Unlike `gltf::Glb`, it does not rely on the header's total length, which exporters get wrong.
fn unpack(bytes: &[u8]) -> Result<(&[u8], &[u8]), Error> {
    fn chunk(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        bytes.get(8..)?.split_at_checked(u32::from_le_bytes(*bytes.first_chunk()?) as usize)
    }
    let Some(header) = bytes.strip_prefix(b"glTF") else { return Ok((bytes, &[])) };
    let chunks = header
        .get(8..)
        .and_then(chunk)
        .and_then(|(json, rest)| Some((json, if rest.is_empty() { rest } else { chunk(rest)?.0 })));
    chunks.ok_or_else(|| Error::data("it is a .glb that has been cut short"))
}

impl<'a> Model<'a> {
    /// `document` and `binary` are what [`open`] gives.
    pub fn new(mut document: Value, binary: &'a [u8], read: ReadFile) -> Result<Self, Error> {
        let version = document["asset"]["version"].as_str().unwrap_or_default();
        ensure(version.starts_with("2."), "asset.version must be 2.0")?;
        json::make_whole(&mut document);
        let is_required = |name: &&str| match &document["extensionsRequired"] {
            Value::Array(names) => names.iter().any(|it| it == name),
            _ => false,
        };
        if let Some(name) = COMPRESSIONS.split(' ').find(is_required) {
            return Err(Error::data(format!("it needs {name}; export it with compression off")));
        }
        let mut room = MAX_BUFFER_MIB << 20;
        let buffers = list(&document, "buffers", |buffer| {
            let uri = buffer["uri"].as_str();
            let bytes = uri.map_or(Ok(binary.into()), |uri| load(uri, read).map(Cow::from))?;
            let full =
                || Error::data(format!("the buffers together are over {MAX_BUFFER_MIB} MiB"));
            room = room.checked_sub(bytes.len()).ok_or_else(full)?;
            Ok(bytes)
        })?;
        Ok(Self {
            scenes: list(&document, "scenes", parse)?,
            nodes: list(&document, "nodes", parse)?,
            primitives: list(&document, "meshes", |mesh| list(mesh, "primitives", parse))?,
            accessors: list(&document, "accessors", parse)?,
            views: list(&document, "bufferViews", parse)?,
            buffers,
            document,
        })
    }

    /// Gives `visit` each node of the default scene, depth first. An error names the node.
    pub fn visit(&self, mut visit: impl FnMut(&Node) -> Result<(), Error>) -> Result<(), Error> {
        let scene: Option<Index<()>> =
            json::shaped(&self.document["scene"]).map_err(|error| error.within("scene"))?;
        let roots = &find(&self.scenes, "scenes", scene.unwrap_or(Index::new(0)))?.nodes;
        let mut waiting: Vec<_> =
            roots.iter().rev().map(|&root| (root, Affine::IDENTITY, "")).collect();
        let mut is_seen = vec![false; self.nodes.len()];
        while let Some((index, parent, parent_name)) = waiting.pop() {
            let (node, index) = (find(&self.nodes, "nodes", index)?, index.value());
            if std::mem::replace(&mut is_seen[index], true) {
                return Err(Error::data(format!("nodes[{index}] is in the scene twice")));
            }
            let Affine { axes, origin } = local_transform(node);
            let world =
                Affine { axes: axes.map(|it| parent.vector(it)), origin: parent.point(origin) };
            let name = node.name.as_deref().unwrap_or_default();
            visit(&Node { name, parent_name, world, has_mesh: node.mesh.is_some(), index })
                .map_err(|error| error.within(format_args!("node \"{}\"", excerpt(name))))?;
            waiting.extend(node.children.iter().flatten().rev().map(|&child| (child, world, name)));
        }
        Ok(())
    }

    /// Gives `take` a node's triangles. It leaves out points, lines, and materials that `skips` names.
    pub fn triangles(
        &self,
        node: &Node,
        skips: impl Fn(&str) -> bool,
        mut take: impl FnMut(Triangles) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(mesh) = self.nodes[node.index].mesh else { return Ok(()) };
        let materials = self.document["materials"].as_array().map_or(&[][..], Vec::as_slice);
        let mut is_empty = true;
        for primitive in find(&self.primitives, "meshes", mesh)? {
            let material = primitive.material.map(|it| find(materials, "materials", it));
            let material = material.transpose()?.map(|it| it["name"].as_str().unwrap_or_default());
            match primitive.mode {
                Valid(Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip) => continue,
                _ if material.is_some_and(&skips) => continue,
                mode => ensure(
                    mode == Valid(Mode::Triangles),
                    "its mesh is of strips or fans; export plain triangles",
                )?,
            }
            let vertices = self.vertices(primitive, &node.world)?;
            let indices = self.indices(primitive, vertices.len())?;
            is_empty &= indices.is_empty();
            take(Triangles { material, vertices, indices })?;
        }
        let fields = &self.document["nodes"][node.index];
        let is_instanced = fields["extensions"].get("EXT_mesh_gpu_instancing").is_some();
        ensure(is_empty || !is_instanced, "it is instanced; export with GPU Instances off")?;
        let usual_weights = &self.document["meshes"][mesh.value()]["weights"];
        let mut weights = fields["weights"].as_array().or(usual_weights.as_array()).into_iter();
        let is_morphed = weights.any(|it| it.iter().any(|weight| *weight != 0.0_f32));
        ensure(is_empty || !is_morphed, "its mesh has a shape key in use; apply it")
    }

    fn vertices(&self, primitive: &Primitive, world: &Affine) -> Result<Vec<[f32; 3]>, Error> {
        let positions = primitive.attributes.get(&Valid(Semantic::Positions));
        let positions = *positions.ok_or_else(|| Error::data("its mesh has no POSITION"))?;
        let points = self.elements::<[f32; 3]>(positions, ComponentType::F32)?;
        let vertices: Vec<_> = points.map(|it| world.point(it.into()).to_array()).collect();
        let is_finite = vertices.as_flattened().iter().all(|it| it.is_finite());
        ensure(is_finite, "its mesh has a vertex that is not a number").map(|()| vertices)
    }

    fn indices(&self, primitive: &Primitive, vertex_count: usize) -> Result<Vec<u32>, Error> {
        use ComponentType::{U8, U16, U32};
        let indices: Vec<u32> = match primitive.indices {
            None => (0..vertex_count as u32).collect(),
            Some(index) => match component_type(find(&self.accessors, "accessors", index)?) {
                Some(U8) => self.elements::<u8>(index, U8)?.map(u32::from).collect(),
                Some(U16) => self.elements::<u16>(index, U16)?.map(u32::from).collect(),
                _ => self.elements(index, U32)?.collect(),
            },
        };
        let is_whole =
            indices.len().is_multiple_of(3) && indices.iter().all(|&it| it < vertex_count as u32);
        ensure(is_whole, "its mesh has a triangle with a vertex missing").map(|()| indices)
    }

    fn elements<T: Item>(
        &self,
        index: Index<Accessor>,
        of: ComponentType,
    ) -> Result<ItemIter<'_, T>, Error> {
        let accessor = find(&self.accessors, "accessors", index)?;
        let fault = |what: &str| Error::data(format!("accessors[{index}] {what}"));
        if component_type(accessor) != Some(of) {
            return Err(fault("has the wrong componentType"));
        }
        let is_dense = self.document["accessors"][index.value()]["sparse"].is_null();
        let view = accessor.buffer_view.filter(|_| is_dense);
        let view = view.ok_or_else(|| fault("is sparse or has no bufferView"))?;
        let view = find(&self.views, "bufferViews", view)?;
        let stride = view.byte_stride.unwrap_or_default().0.max(size_of::<T>());
        let size = |it: USize64| usize::try_from(it.0).unwrap_or(usize::MAX);
        let span = |last: usize| last.saturating_mul(stride).saturating_add(size_of::<T>());
        let bytes = self.buffers.get(view.buffer.value()).and_then(|buffer| {
            buffer
                .get(view.byte_offset.map_or(0, size)..)?
                .get(..size(view.byte_length))?
                .get(accessor.byte_offset.map_or(0, size)..)?
                .get(..size(accessor.count).checked_sub(1).map_or(0, span))
        });
        Ok(ItemIter::new(bytes.ok_or_else(|| fault("runs past the end of its buffer"))?, stride))
    }
}

fn component_type(accessor: &Accessor) -> Option<ComponentType> {
    if let Valid(GenericComponentType(it)) = accessor.component_type { Some(it) } else { None }
}

fn find<'a, T, Of>(list: &'a [T], name: &str, index: Index<Of>) -> Result<&'a T, Error> {
    let missing = || format!("it names {name}[{index}], and there are {}", list.len());
    list.get(index.value()).ok_or_else(|| Error::data(missing()))
}

/// Reads each item of a list that may be left out. An error names the item.
fn list<T>(
    parent: &Value,
    key: &str,
    mut read: impl FnMut(&Value) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    ensure(parent.get(key).is_none_or(Value::is_array), &format!("{key} must be a list"))?;
    let read_item = |(index, item): (usize, &Value)| {
        // Some JSON writers give an empty object as `[]`.
        ensure(item.is_object() || *item == json!([]), "expected an object, in { and }")
            .and_then(|()| read(item))
            .map_err(|error| error.within(format_args!("{key}[{index}]")))
    };
    parent[key].as_array().into_iter().flatten().enumerate().map(read_item).collect()
}

/// One of the crate's types. What it requires and the model leaves out, as the `nodes` of an empty
/// scene, counts as empty.
fn parse<T: DeserializeOwned>(item: &Value) -> Result<T, Error> {
    let mut fields = json!({ "nodes": [], "attributes": {}, "buffer": 0, "byteLength": 0,
        "count": 0, "componentType": 0, "type": "" });
    for key in GEOMETRY_FIELDS.split(' ') {
        item.get(key).into_iter().for_each(|value| fields[key] = value.clone());
    }
    json::shaped(&fields)
}

/// The bytes that a buffer's URI holds or names.
fn load(uri: &str, read: ReadFile) -> Result<Vec<u8>, Error> {
    if let Some((_, data)) = uri.strip_prefix("data:").and_then(|it| it.split_once(";base64,")) {
        return BASE64_STANDARD.decode(data).map_err(|it| Error::data(format!("not Base64: {it}")));
    }
    let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
    let is_inside = !name.starts_with(['/', '\\'])
        && !name.contains(':')
        && name.split(['/', '\\']).all(|part| part != "..");
    let advice = "it must name a file in or below the model's folder";
    ensure(is_inside, &format!("uri is \"{}\"; {advice}", excerpt(&name)))?;
    read(&name)
}
