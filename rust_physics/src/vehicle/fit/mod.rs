//! Fitting a car to an artist's model.

mod forms;
mod scaling;
mod wheels;

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::CarModel;
use super::specs::{CarSpec, DriveLayout};
use crate::error::Error;
use crate::files::document::{ensure, to_value};
use crate::files::gltf::{self, Model};
use crate::files::{json, text};
use crate::math::{Aabb, Vec2, Vec3};

const MAX_PARTS: usize = 10_000;
const MAX_POINTS: usize = 6_000_000;
const FURTHEST_M: f32 = 1e5;

/// One mesh of a model.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ModelPart {
    /// Its name, after those of any nodes that it is under.
    pub name: String,
    /// Its vertices, in axes that all the parts share, in metres, with Y up.
    pub points: Vec<[f32; 3]>,
}

impl ModelPart {
    /// From its name and its vertices.
    pub fn new(name: &str, points: Vec<[f32; 3]>) -> Self {
        Self { name: name.into(), points }
    }

    /// Those of a .glb or .gltf file.
    ///
    /// # Errors
    /// If it cannot be read. The message names the file, and the node or field.
    pub fn load(path: impl AsRef<std::path::Path>) -> Result<Vec<Self>, Error> {
        let path = path.as_ref();
        let bytes = text::read_bytes(path, json::MAX_BYTES)?;
        Self::read(&bytes, |name| {
            text::read_bytes(&text::folder_of(path).join(name), json::MAX_BYTES)
        })
        .map_err(|error| error.within(path.display()))
    }

    /// The same from the file's bytes. `beside` gives a file that it names.
    ///
    /// # Errors
    /// As for [`ModelPart::load`].
    #[doc(hidden)]
    pub fn read(
        bytes: &[u8],
        beside: impl Fn(&str) -> Result<Vec<u8>, Error>,
    ) -> Result<Vec<Self>, Error> {
        let (fields, binary) =
            gltf::open(bytes, "it is no glTF model; export it as .glb or .gltf")?;
        let (model, mut parts, mut count) =
            (Model::new(fields.into(), binary, &beside)?, Vec::new(), 0);
        model.visit(|node| {
            let mut points = Vec::new();
            model.triangles(
                node,
                |_| false,
                |it| {
                    count += it.indices.len();
                    points.extend(it.indices.iter().map(|&index| it.vertices[index as usize]));
                    ensure(
                        count <= MAX_POINTS,
                        &format!("it takes the model past {} triangles", MAX_POINTS / 3),
                    )
                },
            )?;
            parts.extend(
                node.has_mesh.then(|| Self::new(&[node.parent_name, node.name].join("/"), points)),
            );
            Ok(())
        })?;
        Ok(parts)
    }
}

#[derive(Debug, Default, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
struct Options {
    base: Option<Value>,
    #[garde(range(min = 1.0, max = 100_000.0))]
    mass_kg: Option<f32>,
    layout: Option<DriveLayout>,
    #[garde(inner(inner(range(min = -1e6, max = 1e6))))]
    forward: Option<[f32; 3]>,
    #[garde(inner(inner(range(min = -1e6, max = 1e6))))]
    likely_forward: Option<[f32; 3]>,
}

/// One of a model's wheels.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FittedWheel {
    /// The indices of the parts that turn with it, the largest first.
    pub parts: Vec<usize>,
    /// Its middle, in the model's axes.
    pub hub: [f32; 3],
}

/// A car that has a model's shape, and how the model sits on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fit {
    /// The whole car.
    pub car: CarSpec,
    /// The name of the car that it was scaled from.
    pub base: String,
    /// The car's centre of mass, in the model's axes.
    pub centre_of_mass: [f32; 3],
    /// The way that the nose points in the model's axes, as a turn to the left about Y from -Z.
    pub heading_rad: f32,
    /// Front left, front right, then each axle behind.
    pub wheels: Vec<FittedWheel>,
}

/// Level axes in which the nose is along -Z.
#[derive(Clone, Copy, Debug)]
struct Facing {
    nose: Vec3,
}

impl Facing {
    fn right(self) -> Vec3 {
        self.nose.cross(Vec3::UP)
    }

    fn own(self, point: Vec3) -> Vec3 {
        Vec3::new(point.dot(self.right()), point.y, -point.dot(self.nose))
    }

    fn in_model(self, own: Vec3) -> Vec3 {
        self.right() * own.x + Vec3::UP * own.y - self.nose * own.z
    }

    fn bounds(self, part: &ModelPart) -> Aabb {
        Aabb::of(part.points.iter().map(|&it| self.own(it.into())))
    }
}

fn middle(bounds: &Aabb) -> Vec3 {
    (bounds.low + bounds.high) * 0.5
}

fn size(bounds: &Aabb) -> Vec3 {
    bounds.high - bounds.low
}

impl Fit {
    /// Finds a model's wheels, and scales a car to its wheelbase, track, wheels and bodywork.
    ///
    /// `options` is a JSON object, or empty. It may give a `base` car in place of the built-in one that is nearest in size,
    /// a `mass_kg`, a drive `layout`, and the way `forward` in the model's axes. Without that the wheels' names
    /// tell, and failing them `likely_forward`, which is +Z at first, as in glTF.
    ///
    /// # Errors
    /// If its axles are not found, or the model is of no car's size. The message says what was found.
    pub fn new(parts: &[ModelPart], options: &str) -> Result<Self, Error> {
        let options: Options = match options.trim() {
            "" => Options::default(),
            given => json::tidied(json::object(text::accept(given)?)?.into())?,
        };
        ensure(
            parts.len() <= MAX_PARTS,
            &format!("the model has {} parts; the limit is {MAX_PARTS}", parts.len()),
        )?;
        if let Some(part) = parts
            .iter()
            .find(|it| !it.points.as_flattened().iter().all(|it| it.abs() <= FURTHEST_M))
        {
            return Err(Error::data(format!(
                "part \"{}\" has a vertex that is not within {FURTHEST_M} m of 0",
                text::excerpt(&part.name)
            )));
        }
        let base = options
            .base
            .as_ref()
            .map(|it| CarModel::from_value(it, None).map(|it| it.spec))
            .transpose()
            .map_err(|error| error.within("base"))?;
        let (facing, axles) = wheels::find(
            parts,
            options.forward.or(options.likely_forward).map_or(-Vec3::FORWARD, Vec3::from),
            options.forward.is_some(),
            base.as_ref().is_some_and(|it| it.coupling.is_some()),
        )?;
        let measures = scaling::Measures::new(parts, facing, &axles, base.as_ref())?;
        let base = base.map_or_else(|| measures.nearest_car(), Ok)?;
        let model = CarModel::from_spec(&measures.scale(&base, &options))
            .map_err(|error| error.within("the fitted car"))?;
        // At rest, each hub is to be where the artist put it.
        let wheels = axles.concat();
        let offsets = wheels
            .iter()
            .zip((0..).map(|it| model.place_of(it)))
            .map(|(it, (group, lane))| middle(&it.bounds) - model.wheels[group].rest.lane(lane));
        let centre = offsets.fold(Vec3::ZERO, |sum, it| sum + it) * (1.0 / wheels.len() as f32);
        Ok(Self {
            base: base.name,
            centre_of_mass: facing.in_model(centre).to_array(),
            heading_rad: Vec2::from_world(facing.nose).heading_rad() as f32,
            wheels: wheels
                .iter()
                .map(|it| FittedWheel {
                    parts: it.parts.clone(),
                    hub: facing.in_model(middle(&it.bounds)).to_array(),
                })
                .collect(),
            car: model.spec,
        })
    }

    /// As one JSON object. Its `car` is a whole car file.
    pub fn to_json(&self) -> String {
        to_value(self).to_string()
    }
}
