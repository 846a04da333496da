//! The materials that are drawn on a collider, and the surfaces that they give its shapes.

use std::hash::{DefaultHasher, Hash, Hasher};

use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::{ArrayMesh, CsgShape3D, Material, Mesh, MeshInstance3D};
use godot::prelude::*;
use gripline::GroundShape;

use super::geometry::{Frozen, floats};
use super::names::Names;

/// A shape may stand this far out of the mesh that it was made for.
const SLACK_M: f32 = 0.5;

/// One material's part of a mesh.
#[derive(Clone, PartialEq)]
pub struct Drawn {
    mesh: Gd<Mesh>,
    part: i32,
    place: Transform3D,
    material: String,
}

/// Its name, or else its file's.
fn name_of(material: Option<Gd<Material>>) -> String {
    let name = |it: Gd<Material>| match it.get_name() {
        name if name.is_empty() && !it.is_built_in() => it.get_path().get_file().get_basename(),
        name => name,
    };
    material.map(name).unwrap_or_default().to_string()
}

impl Drawn {
    pub fn of_mesh(
        mesh: &Gd<Mesh>,
        place: Transform3D,
        material: impl Fn(i32) -> Option<Gd<Material>>,
    ) -> Vec<Self> {
        let arrays = mesh.clone().try_cast::<ArrayMesh>().ok();
        let is_solid = |&part: &i32| {
            arrays
                .as_ref()
                .is_none_or(|it| it.surface_get_primitive_type(part) == PrimitiveType::TRIANGLES)
        };
        let drawn =
            |part| Self { mesh: mesh.clone(), part, place, material: name_of(material(part)) };
        (0..mesh.get_surface_count()).filter(is_solid).map(drawn).collect()
    }

    /// Those that a node draws by itself, if it is a mesh or the root of some CSG shapes.
    pub fn of_node(node: &Gd<Node>, place: Transform3D) -> Vec<Self> {
        if let Ok(node) = node.clone().try_cast::<MeshInstance3D>() {
            let all = node
                .get_mesh()
                .map(|it| Self::of_mesh(&it, place, |part| node.get_active_material(part)));
            return all.unwrap_or_default();
        }
        let Ok(node) = node.clone().try_cast::<CsgShape3D>() else { return Vec::new() };
        let mesh = node.get_meshes().get(1).and_then(|it| it.try_to::<Gd<Mesh>>().ok());
        let of_mesh = |it: Gd<Mesh>| {
            Self::of_mesh(&it, place, |part| {
                node.get_material_override().or_else(|| it.surface_get_material(part))
            })
        };
        mesh.map(of_mesh).unwrap_or_default()
    }

    /// In a body's axes: those under it, and the mesh that an importer puts it under.
    pub fn of_body(body: &Gd<Node3D>, is_static: bool) -> Vec<Self> {
        let (mut all, mut waiting) =
            (Vec::new(), vec![(body.clone().upcast::<Node>(), Transform3D::IDENTITY)]);
        if let Some(parent) =
            body.get_parent().filter(|it| is_static && it.is_class("MeshInstance3D"))
        {
            all = Self::of_node(&parent, body.get_transform().affine_inverse());
        }
        while let Some((node, place)) = waiting.pop() {
            all.extend(Self::of_node(&node, place));
            for child in node.get_children().iter_shared() {
                if let Ok(child) = child.try_cast::<Node3D>()
                    && !child.is_class("CollisionObject3D")
                {
                    waiting.push((child.clone().upcast(), place * child.get_transform()));
                }
            }
        }
        all
    }

    pub fn bounds(&self) -> Aabb {
        self.place * self.mesh.get_aabb()
    }

    /// Its vertices, where it lies, and its indices.
    pub fn arrays(&self) -> (Transform3D, Frozen<Vector3>, Frozen<i32>) {
        let arrays = self.mesh.surface_get_arrays(self.part);
        let array = |kind: ArrayType| arrays.get(kind.ord() as usize).unwrap_or_default();
        (
            self.place,
            Frozen(array(ArrayType::VERTEX).try_to().unwrap_or_default()),
            Frozen(array(ArrayType::INDEX).try_to().unwrap_or_default()),
        )
    }
}

/// The surfaces of one shape.
pub struct Coat<'a> {
    /// The first is that of whatever no mesh covers. Tarmac's is empty.
    pub surfaces: Vec<String>,
    /// Each with its place among the surfaces. There are none if the first is everywhere.
    meshes: Vec<(&'a Drawn, u8)>,
}

impl<'a> Coat<'a> {
    pub fn plain(surface: String) -> Self {
        Self { surfaces: vec![surface], meshes: Vec::new() }
    }

    /// `table` has the surfaces that a game gives to some materials and tiles.
    pub fn new(
        drawn: &'a [Drawn],
        tile: &str,
        table: &[(String, String)],
        names: &mut Names,
    ) -> Self {
        let mut surface = |material: &str| {
            let listed =
                [material, tile].into_iter().find_map(|name| table.iter().find(|it| it.0 == name));
            match listed {
                Some((_, surface)) => names.of_surface(surface),
                None => names
                    .of_material(material)
                    .or_else(|| names.of_material(tile))
                    .unwrap_or_default(),
            }
        };
        let mut coat = Self::plain(surface(""));
        for mesh in drawn {
            let name = surface(&mesh.material);
            let number =
                coat.surfaces.iter().position(|it| *it == name).unwrap_or(coat.surfaces.len());
            coat.surfaces.extend((number == coat.surfaces.len()).then_some(name));
            coat.meshes.extend(u8::try_from(number).map(|it| (mesh, it)));
        }
        if coat.surfaces.len() == 1 {
            coat.meshes.clear();
        }
        coat
    }

    pub fn is_plain(&self) -> bool {
        self.meshes.is_empty()
    }

    /// Keeps what is drawn on a shape that has these bounds. One surface that covers it, as seen from above, is all of it.
    pub fn trim(&mut self, shape: Aabb) {
        self.meshes.retain(|it| it.0.bounds().grow(SLACK_M).intersects(shape));
        let cover = self.meshes.iter().map(|it| it.0.bounds().grow(SLACK_M)).reduce(Aabb::merge);
        let from_above =
            |it: Aabb| Rect2::from_components(it.position.x, it.position.z, it.size.x, it.size.z);
        let first = self.meshes.first().map_or(0, |it| it.1);
        let is_covered = cover.is_some_and(|it| from_above(it).encloses(from_above(shape)));
        if self.meshes.iter().all(|it| it.1 == first) && (first == 0 || is_covered) {
            *self = Self::plain(self.surfaces.swap_remove(first.into()));
        }
    }

    /// It is the same for coats that lie alike, and 0 for a plain one. `to_shape` is from the meshes' axes to the shape's.
    pub fn key(&self, to_shape: Transform3D) -> u64 {
        let mut hasher = DefaultHasher::new();
        for (it, number) in &self.meshes {
            let Transform3D { basis, origin } = to_shape * it.place;
            let place = basis.rows.into_iter().chain([origin]).flat_map(|it| it.to_array());
            place.for_each(|it| ((it * 1e3).round() as i64).hash(&mut hasher));
            (it.mesh.instance_id(), it.part, number).hash(&mut hasher);
        }
        if self.is_plain() { 0 } else { hasher.finish() }
    }

    /// The work of giving each of a shape's triangles its number, and how many triangles the meshes have.
    pub fn plan(
        &self,
        shape: GroundShape,
        to_shape: Transform3D,
    ) -> (usize, impl FnOnce() -> Option<GroundShape> + Send + use<>) {
        let meshes = Vec::from_iter(self.meshes.iter().map(|(it, number)| (it.arrays(), *number)));
        let count = meshes
            .iter()
            .map(|((_, points, indices), _)| points.0.len().max(indices.0.len()) / 3)
            .sum();
        let work = move || {
            let (mut corners, mut numbers) = (Vec::new(), Vec::new());
            for ((place, points, indices), number) in &meshes {
                let (place, points) = (to_shape * *place, points.0.as_slice());
                match indices.0.as_slice() {
                    [] => corners.extend(points.iter().map(|&it| place * it)),
                    indices => corners.extend(
                        indices.iter().filter_map(|&it| Some(place * *points.get(it as usize)?)),
                    ),
                }
                numbers.resize(corners.len() / 3, *number);
                corners.truncate(3 * numbers.len());
            }
            let model = GroundShape::mesh(&floats(&corners), &[], &numbers);
            Some(model.map(|it| shape.with_materials_of(&it)).unwrap_or(shape))
        };
        (count, work)
    }
}
