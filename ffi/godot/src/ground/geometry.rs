//! A collision shape's data, as the physics server holds it, and the core's shape for that.

use godot::classes::physics_server_3d::ShapeType;
use godot::classes::{ConcavePolygonShape3D, PhysicsServer3D, Shape3D};
use godot::meta::PackedElement;
use godot::prelude::*;
use gripline::{Faces, GroundShape};

/// A height beyond this is a hole, as one that is not a number is.
const HIGHEST: f32 = 1e30;
/// To copy this many heights costs as much as to sort one triangle.
const HEIGHTS_PER_TRIANGLE: usize = 50;

/// An array that nothing writes to.
#[derive(Clone)]
pub struct Frozen<T: PackedElement>(pub PackedArray<T>);

// SAFETY: Godot counts the holders of an array's memory atomically, and copies it before any other holder writes.
unsafe impl<T: PackedElement + Send> Send for Frozen<T> {}

impl<T: PackedElement + PartialEq> PartialEq for Frozen<T> {
    fn eq(&self, other: &Self) -> bool {
        let (own, theirs) = (self.0.as_slice(), other.0.as_slice());
        std::ptr::eq(own, theirs) || own == theirs
    }
}

#[derive(Clone, PartialEq)]
pub enum Geometry {
    Triangles(Frozen<Vector3>, Faces),
    Heights(Frozen<f32>, usize),
    Convex(Frozen<Vector3>),
    Cuboid(Vector3),
    Sphere(f32),
    Capsule([f32; 2]),
    Cylinder([f32; 2]),
    Plane(Plane),
    /// It has no surface to stand on.
    Empty,
    /// An extension's own kind.
    Unknown,
}

pub fn floats(points: &[Vector3]) -> Vec<f32> {
    points.iter().flat_map(|it| it.to_array()).collect()
}

impl Geometry {
    /// Godot Physics copies a mesh each time that it is asked for it, and the shape's `resource` does not.
    pub fn read(shape: Rid, resource: Option<&Gd<Shape3D>>) -> Self {
        let triangles = |corners: PackedVector3Array, has_back: bool| match corners.is_empty() {
            true => Self::Empty,
            false => Self::Triangles(
                Frozen(corners),
                if has_back { Faces::Both } else { Faces::Clockwise },
            ),
        };
        if let Some(Ok(mesh)) = resource.map(|it| it.clone().try_cast::<ConcavePolygonShape3D>()) {
            return triangles(mesh.get_faces(), mesh.is_backface_collision_enabled());
        }
        let server = PhysicsServer3D::singleton();
        let (kind, data) = (server.shape_get_type(shape), server.shape_get_data(shape));
        let field = |name: &str| data.try_to::<VarDictionary>().ok()?.get(name);
        let round = || Some([field("radius")?.try_to().ok()?, field("height")?.try_to().ok()?]);
        let read = || match kind {
            ShapeType::CONCAVE_POLYGON => Some(triangles(
                field("faces")?.try_to().ok()?,
                field("backface_collision").is_some_and(|it| it.booleanize()),
            )),
            ShapeType::HEIGHTMAP => Some(Self::Heights(
                Frozen(field("heights")?.try_to().ok()?),
                field("width")?.try_to::<u32>().ok()? as usize,
            )),
            ShapeType::CONVEX_POLYGON => {
                let points: PackedVector3Array = data.try_to().ok()?;
                Some(if points.len() < 3 { Self::Empty } else { Self::Convex(Frozen(points)) })
            }
            ShapeType::BOX => data.try_to().ok().map(|half: Vector3| Self::Cuboid(half * 2.0)),
            ShapeType::SPHERE => data.try_to().ok().map(Self::Sphere),
            ShapeType::CAPSULE => round().map(Self::Capsule),
            ShapeType::CYLINDER => round().map(Self::Cylinder),
            ShapeType::WORLD_BOUNDARY => data.try_to().ok().map(Self::Plane),
            ShapeType::SEPARATION_RAY => Some(Self::Empty),
            _ => None,
        };
        read().unwrap_or(Self::Unknown)
    }

    /// How much work it is to build, in triangles.
    pub fn cost(&self) -> usize {
        match self {
            Self::Triangles(corners, _) => corners.0.len() / 3,
            Self::Heights(heights, _) => heights.0.len() / HEIGHTS_PER_TRIANGLE,
            Self::Convex(points) => 8 * points.0.len(),
            Self::Sphere(_) | Self::Capsule(_) => 1000,
            _ => 20,
        }
    }

    /// There is none if it is of no known kind, or is past one of the core's limits.
    pub fn build(&self) -> Option<GroundShape> {
        let built = match self {
            Self::Triangles(corners, _) => {
                GroundShape::mesh(&floats(corners.0.as_slice()), &[], &[])
            }
            Self::Heights(heights, columns) => {
                let holed = |&it: &f32| if it.abs() < HIGHEST { it } else { f32::NAN };
                let heights = heights.0.as_slice().iter().map(holed).collect();
                GroundShape::height_field(*columns, heights, &[])
            }
            Self::Convex(points) => GroundShape::convex(&floats(points.0.as_slice())),
            Self::Cuboid(size) => GroundShape::cuboid(size.to_array()),
            Self::Sphere(radius) => GroundShape::sphere(*radius),
            Self::Capsule([radius, height]) => GroundShape::capsule(*radius, *height),
            Self::Cylinder([radius, height]) => GroundShape::cylinder(*radius, *height),
            Self::Plane(_) => Ok(GroundShape::plane()),
            Self::Empty | Self::Unknown => return None,
        };
        built.ok()
    }

    /// Where the core's shape lies in the axes of Godot's.
    pub fn frame(&self) -> Transform3D {
        match self {
            Self::Heights(heights, columns) => {
                let rows = heights.0.len() / columns.max(&1);
                let size = Vector3::new(*columns as f32 - 1.0, 0.0, rows as f32 - 1.0);
                Transform3D::new(Basis::IDENTITY, size * -0.5)
            }
            Self::Plane(Plane { normal, d }) => {
                let up = normal.normalized_or_zero();
                let back = if up.x.abs() < 0.9 { Vector3::RIGHT } else { Vector3::UP }.cross(up);
                let back = back.normalized_or_zero();
                Transform3D::new(
                    Basis::from_cols(up.cross(back), up, back),
                    up * (d / normal.length()),
                )
            }
            _ => Transform3D::IDENTITY,
        }
    }

    pub fn faces(&self) -> Faces {
        if let Self::Triangles(_, faces) = self { *faces } else { Faces::Both }
    }

    /// The ends of a line that enters the built shape, in its axes.
    pub fn probe(&self, bounds: Aabb) -> [Vector3; 2] {
        let (inside, out) = match self {
            Self::Triangles(corners, _) => {
                let is_wide = |[a, b, c]: &&[Vector3; 3]| (*c - *a).cross(*b - *a).length() > 1e-4;
                let found = corners.0.as_slice().as_chunks().0.iter().find(is_wide);
                let [a, b, c] = found.copied().unwrap_or_default();
                ((a + b + c) / 3.0, (c - a).cross(b - a).normalized_or_zero() * 0.1)
            }
            Self::Convex(points) => {
                let sum: Vector3 = points.0.as_slice().iter().copied().sum();
                (sum / points.0.len() as f32, Vector3::UP * (bounds.size.y + 0.1))
            }
            // Clear of the edges between a height field's triangles.
            Self::Heights(..) => {
                (bounds.center() + Vector3::new(0.1, 0.0, 0.2), Vector3::UP * (bounds.size.y + 0.1))
            }
            _ => (bounds.center(), Vector3::UP * (bounds.size.y + 0.1)),
        };
        [inside + out, inside - out]
    }
}

pub fn bounds_of(shape: &GroundShape) -> Aabb {
    let [low, high] = shape.bounds().map(Vector3::from_array);
    // A height field may be all holes.
    if low.x <= high.x { Aabb::new(low, high - low) } else { Aabb::default() }
}
