//! Shared ground for scripts that own their bodies. Its doc comments are also its page in Godot's help.

use godot::classes::Shape3D;
use godot::prelude::*;
use gripline::{PieceSpec, SharedGround};
use gripline_abi::Failure;

use super::geometry::Geometry;
use super::motion::placement_at;
use crate::json;
use crate::status::{given, holder_methods, invalid, whole};

/// Shapes that the wheels of a `PhysicsSim` meet with their true radius and width.
///
/// Add pieces, and give it to `PhysicsSim.set_ground`. `GriplineCar3D` needs none: it shares the colliders near it.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineGround {
    #[init(val = Some(SharedGround::new()))]
    held: Option<SharedGround>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineGround {
    /// Adds a piece from a dictionary such as `{"shape": "box", "size_m": Vector3(4, 0.1, 1), "materials": ["kerb"]}`.
    /// `values` holds a mesh's vertices, a height field's heights or a convex shape's points. `triangles` holds a mesh's
    /// indices, and `materials` a number for each triangle or cell. Returns the piece's number, or 0 if it is refused.
    #[func]
    fn add(
        &mut self,
        piece: Variant,
        values: PackedFloat32Array,
        triangles: PackedInt32Array,
        materials: PackedByteArray,
    ) -> i64 {
        let triangles = Vec::from_iter(triangles.as_slice().iter().map(|it| it.cast_unsigned()));
        let added = self.attempt(|ground| {
            let piece = json::to_text(&piece, "piece")?;
            Ok(ground.add_json(&piece, values.as_slice(), &triangles, materials.as_slice())?)
        });
        added.unwrap_or(0).into()
    }

    /// Adds one of Godot's shapes, of the surface that a material's name suggests. Returns the piece's number, or 0.
    #[func]
    fn add_shape(
        &mut self,
        shape: Option<Gd<Shape3D>>,
        place: Transform3D,
        material: String,
    ) -> i64 {
        let added = self.attempt(|ground| {
            let shape = given(shape, "shape")?;
            let geometry = Geometry::read(shape.get_rid(), Some(&shape));
            let built =
                geometry.build().ok_or_else(|| invalid("shape has no surface, or is too large"))?;
            let (mut spec, at) =
                (PieceSpec::made_of(&[&material]), placement_at(place * geometry.frame()));
            (spec.position, spec.axes, spec.faces) = (at.position, at.axes, geometry.faces());
            Ok(ground.add(&built, &spec)?)
        });
        added.unwrap_or(0).into()
    }

    /// Moves a piece, or gives it a velocity, by a record of `GriplineSlots.PLACEMENT_INPUT_` slots. Returns the status.
    #[func]
    fn place(&mut self, piece: i64, placement: PackedFloat32Array) -> i32 {
        self.act(|ground| {
            let placement = gripline::PiecePlacement::from_record(placement.as_slice())?;
            Ok(ground.place(whole(piece, "piece")?, &placement)?)
        })
    }

    /// Takes a piece away. A later one may be given its number. Returns the status.
    #[func]
    fn remove(&mut self, piece: i64) -> i32 {
        self.act(|ground| Ok(ground.remove(whole(piece, "piece")?)?))
    }

    /// Three corners for each triangle of one of Godot's shapes, as wheels meet it.
    #[func]
    fn faces_of(shape: Option<Gd<Shape3D>>) -> PackedVector3Array {
        let geometry = shape.map_or(Geometry::Empty, |it| Geometry::read(it.get_rid(), Some(&it)));
        let (triangles, frame) =
            (geometry.build().map(|it| it.triangles()).unwrap_or_default(), geometry.frame());
        triangles.as_flattened().iter().map(|&it| frame * Vector3::from_array(it)).collect()
    }
}

holder_methods!(GriplineGround, SharedGround);

impl GriplineGround {
    pub(crate) fn shared(&self) -> Option<SharedGround> {
        self.held.clone()
    }
}
