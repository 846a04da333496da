//! A course as its file gives it: blocks, or a mesh with its markers.

use super::HeightFieldSpec;
use std::collections::BTreeMap;
use std::path::Path;

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, ErrorKind};
use crate::files::catalogue::Shelf;
use crate::files::document::{content_hash, ensure, to_value};
use crate::files::json::{self, Named};
use crate::files::text;
use crate::ground::Mesh;

const VERSION: u32 = 1;
pub(super) const MAX_LEFT_OUT: usize = 256;

/// A length of road. Each change comes in and goes out smoothly.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct BlockSpec {
    /// Along its middle.
    #[garde(range(min = 2.0, max = 5000.0))]
    pub length_m: f64,
    /// To the left.
    #[garde(range(min = -720.0, max = 720.0))]
    pub turn_deg: f64,
    /// Into the turn, at its middle. Near 90 it is a wallride.
    #[garde(range(min = -100.0, max = 100.0))]
    pub bank_deg: f64,
    /// What it adds to the road's slope. 360 is a loop.
    #[garde(range(min = -360.0, max = 360.0))]
    pub climb_deg: f64,
    /// How far it moves to the right, as a loop must to miss itself.
    #[garde(range(min = -1000.0, max = 1000.0))]
    pub shift_m: f64,
    /// How far it moves up, beside what its slope gives.
    #[garde(range(min = -1000.0, max = 1000.0))]
    pub rise_m: f64,
    /// Whether there is no road, as in a jump.
    pub gap: bool,
    /// Whether it has no low wall at each edge.
    pub open: bool,
    /// If absent, tarmac.
    pub surface: Option<String>,
    /// The fastest that the autopilot takes it.
    #[garde(range(min = 1.0, max = 300.0))]
    pub speed_mps: Option<f32>,
    /// Whether a checkpoint stands at its end.
    pub checkpoint: bool,
}

/// A start, a checkpoint or a finish: a disc that a car's centre of mass must pass through.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct GateSpec {
    /// Its middle, in the world, on the road or just above it.
    #[garde(inner(range(min = -100_000.0, max = 100_000.0)))]
    pub position: [f32; 3],
    /// The way through it, and the way that a car is put down there.
    #[garde(inner(range(min = -1e6, max = 1e6)))]
    #[serde(default = "ahead")]
    pub forward: [f32; 3],
    /// Its radius.
    #[garde(range(min = 0.5, max = 1000.0))]
    #[serde(default = "usual_radius_m")]
    pub radius_m: f32,
}

fn ahead() -> [f32; 3] {
    [0.0, 0.0, -1.0]
}

pub(super) fn usual_radius_m() -> f32 {
    10.0
}

/// A course in three dimensions. It has `blocks`, or a `path`, or markers with `vertices` or `height_fields`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct CourseSpec {
    /// The version of the format.
    pub version: u32,
    /// A short name.
    #[garde(length(chars, max = 200))]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    pub description: String,
    /// Whether it is driven in laps, with its start as its finish.
    pub closed: bool,
    /// Of the road that blocks make, and of a `path` where the ground shows no edge.
    #[garde(range(min = 4.0, max = 100.0))]
    pub width_m: f64,
    /// In order, from the origin along -Z.
    #[garde(length(max = 2000), dive)]
    pub blocks: Vec<BlockSpec>,
    /// x, y and z of each in turn.
    #[serde(with = "crate::files::packed")]
    pub vertices: Vec<f32>,
    /// Three indices of vertices for each. If empty, each three vertices are one. Both faces are solid.
    #[serde(with = "crate::files::packed")]
    pub triangles: Vec<u32>,
    /// For each triangle, an index into `surfaces`, or if that is empty a surface's id. One serves for all, and if there is none, all have the first.
    #[serde(with = "crate::files::packed")]
    pub triangle_surfaces: Vec<u8>,
    /// Names.
    #[garde(length(max = 256))]
    pub surfaces: Vec<String>,
    /// If it is there, `surfaces` are the names of materials. Each becomes what this maps it to, which is a surface or
    /// `decor`, or else what its name suggests, or else tarmac.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub materials: Option<BTreeMap<String, String>>,
    /// The names of what was left out of the model that it came from.
    #[garde(length(max = MAX_LEFT_OUT))]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
    /// Terrain, beside any mesh.
    #[garde(length(max = 1024), dive)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub height_fields: Vec<HeightFieldSpec>,
    /// x, y and z of each point along the middle of the road. If empty, the road is found from the gates.
    #[serde(with = "crate::files::packed", skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<f32>,
    /// With a `path` and no ground, a road is laid along it. This is the road's normal at each point, if it is banked.
    #[serde(with = "crate::files::packed", skip_serializing_if = "Vec::is_empty")]
    pub path_normals: Vec<f32>,
    /// The surface of such a road from each point to the next, as `triangle_surfaces` gives a triangle's.
    #[serde(with = "crate::files::packed", skip_serializing_if = "Vec::is_empty")]
    pub path_surfaces: Vec<u8>,
    /// The grass on each side of such a road, beyond which a car is off the course. If absent, 8.
    #[garde(range(min = 0.0, max = 200.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run_off_m: Option<f32>,
    /// Where cars start.
    #[garde(dive)]
    pub start: Option<GateSpec>,
    /// In order.
    #[garde(length(max = 256), dive)]
    pub checkpoints: Vec<GateSpec>,
    /// Unless it is `closed`.
    #[garde(dive)]
    pub finish: Option<GateSpec>,
}

impl Default for CourseSpec {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: String::new(),
            description: String::new(),
            closed: false,
            width_m: 12.0,
            blocks: Vec::new(),
            vertices: Vec::new(),
            triangles: Vec::new(),
            triangle_surfaces: Vec::new(),
            surfaces: Vec::new(),
            materials: None,
            left_out: Vec::new(),
            height_fields: Vec::new(),
            path: Vec::new(),
            path_normals: Vec::new(),
            path_surfaces: Vec::new(),
            run_off_m: None,
            start: None,
            checkpoints: Vec::new(),
            finish: None,
        }
    }
}

impl CourseSpec {
    /// The most triangles. There may be three times as many vertices.
    pub const MAX_TRIANGLES: usize = Mesh::MAX_TRIANGLES;
    /// The largest file that is read.
    pub const MAX_FILE_BYTES: usize = json::MAX_BYTES;

    /// A built-in course by name, or one from JSON text.
    ///
    /// # Errors
    /// If the name is unknown or a field is not valid. The message names it.
    pub fn new(name_or_json: &str) -> Result<Self, Error> {
        let given = text::accept_up_to(name_or_json, Self::MAX_FILE_BYTES)?.trim();
        Self::from_value(
            if given.starts_with('{') { json::object(given)?.into() } else { given.into() },
            None,
        )
    }

    /// From a file of our own JSON, a .gltf or a .glb.
    ///
    /// # Errors
    /// As for [`CourseSpec::new`], or if a file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::file(path.as_ref(), 0)
    }

    fn file(path: &Path, bases: usize) -> Result<Self, Error> {
        let beside =
            |name: &str| text::read_bytes(&text::folder_of(path).join(name), Self::MAX_FILE_BYTES);
        let bytes = text::read_bytes(path, Self::MAX_FILE_BYTES)?;
        let mut spec = Self::read(&bytes, beside, |mut fields| {
            // It does not take its base's name.
            if fields["name"].is_null() {
                fields["name"] = "".into();
            }
            Self::with_base(fields, Some(text::folder_of(path)), bases)
        })
        .map_err(|error| error.within(path.display()))?;
        if spec.name.is_empty() {
            spec.name = text::excerpt(&path.file_stem().unwrap_or_default().to_string_lossy());
        }
        Ok(spec)
    }

    /// As [`CourseSpec::load`], for a host that opens files itself. `beside` gives one that a .gltf names.
    ///
    /// # Errors
    /// As for [`CourseSpec::load`].
    pub fn from_bytes(
        bytes: &[u8],
        beside: impl Fn(&str) -> std::io::Result<Vec<u8>>,
    ) -> Result<Self, Error> {
        let beside =
            |name: &str| beside(name).map_err(|error| Error::new(ErrorKind::Io, error.to_string()));
        Self::read(bytes, beside, |fields| Self::with_base(fields, None, 0))
    }

    /// `own` reads our JSON.
    fn read(
        bytes: &[u8],
        beside: impl Fn(&str) -> Result<Vec<u8>, Error>,
        own: impl FnOnce(Value) -> Result<Self, Error>,
    ) -> Result<Self, Error> {
        let (fields, binary) = crate::files::gltf::open(
            bytes,
            "it is no course; give our JSON, or export the model as .glb or .gltf",
        )?;
        match fields.contains_key("asset") {
            true => super::gltf::read(fields, binary, &beside),
            false => own(fields.into()),
        }
    }

    /// As JSON, with its arrays in Base64.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Its identity: a hash of all but its name, its description and what was left out.
    pub fn hash(&self) -> String {
        let mut content = to_value(self);
        (content["name"], content["description"]) = Default::default();
        content.as_object_mut().map(|it| it.shift_remove("left_out"));
        content_hash(&content)
    }

    pub(crate) fn from_value(given: Value, folder: Option<&Path>) -> Result<Self, Error> {
        Self::with_base(given, folder, 0)
    }

    /// `bases` is how many lead here.
    fn with_base(given: Value, folder: Option<&Path>, bases: usize) -> Result<Self, Error> {
        ensure(
            bases <= json::MAX_BASES,
            &format!("over {} deep; is one its own base?", json::MAX_BASES),
        )?;
        let mut fields = match Named::of(given, folder, "a course")? {
            Named::BuiltIn(name) => json::object(Shelf::Courses.find(&name)?)?,
            Named::File(path) => return Self::file(&path, bases),
            Named::Fields(fields) => fields,
        };
        ensure(
            !fields.contains_key("asset"),
            "this is glTF, which is read from a file; give its path",
        )?;
        fields.get("version").map_or(Ok(()), |version| json::check_version(version, VERSION))?;
        // Before it is decoded: each triangle is 16 letters of Base64.
        let packed = fields.get("triangles").and_then(Value::as_str).unwrap_or_default();
        let count = packed.bytes().filter(u8::is_ascii_graphic).count() / 16;
        let most = Self::MAX_TRIANGLES;
        ensure(count <= most, &format!("triangles has {count}; the limit is {most}"))?;
        let Some(base) = fields.shift_remove("base").filter(|it| !it.is_null()) else {
            return json::tidied(fields.into());
        };
        let mut whole = to_value(
            &Self::with_base(base, folder, bases + 1).map_err(|error| error.within("base"))?,
        );
        json::overlay(&mut whole, fields.into());
        json::tidied(whole)
    }
}
