//! A shape in its place.

use garde::Validate;
use serde::Deserialize;

use super::GroundShape;
use super::shape::Geometry;
use crate::contract::placement_input;
use crate::error::{Error, ErrorKind};
use crate::files::document::ensure;
use crate::ground::{HeightField, Quad, Triangle};
use crate::hosted::contacts::MAX_ID;
use crate::hosted::inputs::{MAX_SPEED_MPS, MAX_SPIN_RADPS};
use crate::math::{Aabb, Affine, Vec3};

const FURTHEST_M: f32 = 1e7;

/// Which side of a mesh's triangles stops a car's body. Wheels stand on either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Faces {
    /// Both sides.
    #[default]
    Both,
    /// The side from which their corners turn left.
    Anticlockwise,
    /// The side from which they turn right.
    Clockwise,
}

/// What kind of body a piece is part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceKind {
    /// No car can move it. The host still may.
    #[default]
    Fixed,
    /// A rigid body that a car can push.
    Loose,
    /// Another vehicle. A wheel can stand on top of one, but does not climb its side.
    Vehicle,
}

/// What a piece of [shared ground](super::SharedGround) is, beside its shape.
#[derive(Clone, Debug, PartialEq, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct PieceSpec {
    /// Where the shape's origin is in the world.
    pub position: [f32; 3],
    /// Where its X, Y and Z point. Their lengths scale it.
    pub axes: [[f32; 3]; 3],
    /// The name of each of the shape's materials. Each car takes one as the surface that it suggests, or else as tarmac.
    /// If there are none, the shape's numbers are the ids of surfaces.
    #[garde(length(max = 256), inner(length(chars, max = 200)))]
    pub materials: Vec<String>,
    /// Whether the surface is instead what each wheel's `SURFACE` input says.
    pub surface_from_inputs: bool,
    /// The host's own number for the body that it is part of. Outputs and events give it back.
    #[garde(range(max = MAX_ID as u32))]
    pub body: u32,
    /// A bit for each layer that it is on.
    pub layers: u32,
    /// Which side stops a car's body.
    pub faces: Faces,
    /// What kind of body it is part of.
    pub kind: PieceKind,
}

impl Default for PieceSpec {
    fn default() -> Self {
        let PiecePlacement { position, axes, .. } = PiecePlacement::default();
        Self {
            position,
            axes,
            materials: Vec::new(),
            surface_from_inputs: false,
            body: 0,
            layers: 1,
            faces: Faces::Both,
            kind: PieceKind::Fixed,
        }
    }
}

impl PieceSpec {
    /// At the origin, with these materials.
    pub fn made_of(materials: &[&str]) -> Self {
        Self { materials: materials.iter().map(|&it| it.into()).collect(), ..Self::default() }
    }
}

/// Where a piece is as a tick begins, and how it moves. A conveyor has a velocity, and stays where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PiecePlacement {
    /// As [`PieceSpec::position`].
    pub position: [f32; 3],
    /// As [`PieceSpec::axes`].
    pub axes: [[f32; 3]; 3],
    /// Its body's centre of mass, in the world.
    pub centre: [f32; 3],
    /// Of that point.
    pub velocity: [f32; 3],
    /// In world axes.
    pub angular_velocity: [f32; 3],
}

impl Default for PiecePlacement {
    fn default() -> Self {
        Self::at([0.0; 3], Affine::IDENTITY.axes.map(Vec3::to_array))
    }
}

impl PiecePlacement {
    /// At rest.
    pub fn at(position: [f32; 3], axes: [[f32; 3]; 3]) -> Self {
        Self { position, axes, centre: position, velocity: [0.0; 3], angular_velocity: [0.0; 3] }
    }

    /// From a [`placement_input`] record.
    ///
    /// # Errors
    /// If it is too short.
    #[doc(hidden)]
    pub fn from_record(record: &[f32]) -> Result<Self, Error> {
        use placement_input::*;
        if record.len() < STRIDE {
            return Err(Error::new(
                ErrorKind::ShortInput,
                format!("the placement has {} floats; it needs {STRIDE}", record.len()),
            ));
        }
        let vector = |x: usize| [record[x], record[x + 1], record[x + 2]];
        Ok(Self {
            position: vector(POSITION_X),
            axes: [RIGHT_X, UP_X, BACK_X].map(vector),
            centre: vector(CENTRE_X),
            velocity: vector(VELOCITY_X),
            angular_velocity: vector(ANGULAR_VELOCITY_X),
        })
    }

    fn check(&self) -> Result<Affine, Error> {
        let limits = [
            ("position", &self.position[..], FURTHEST_M),
            ("axes", self.axes.as_flattened(), 1e4),
            ("centre", &self.centre, FURTHEST_M),
            ("velocity", &self.velocity, MAX_SPEED_MPS),
            ("angular_velocity", &self.angular_velocity, MAX_SPIN_RADPS),
        ];
        let is_within =
            |(_, values, most): &(&str, &[f32], f32)| values.iter().all(|it| it.abs() <= *most);
        if let Some((name, values, most)) = limits.iter().find(|it| !is_within(it)) {
            return Err(Error::new(
                ErrorKind::InvalidInput,
                format!("{name} is {values:?}; each number must be within {most} of 0"),
            ));
        }
        let affine = Affine {
            axes: self.axes.map(|it| Vec3::from(it).snap()),
            origin: Vec3::from(self.position).snap(),
        };
        match affine.determinant().abs() > 1e-12 {
            true => Ok(affine),
            false => Err(Error::new(
                ErrorKind::InvalidInput,
                format!("axes is {:?}, which squashes the shape flat", self.axes),
            )),
        }
    }
}

#[derive(Debug)]
pub(super) struct Piece {
    pub shape: GroundShape,
    /// Its materials are in `materials`, and its place is in `placement`.
    pub spec: PieceSpec,
    /// The place of each among the ground's.
    pub materials: Vec<u16>,
    pub placement: PiecePlacement,
    pub affine: Affine,
    /// A height field is quicker to search once it is in its place.
    field: Option<HeightField>,
    /// If it moves, this holds all that it reaches in a short tick.
    pub bounds: Aabb,
    pub is_moving: bool,
}

impl Piece {
    /// Its materials have yet to be given.
    pub fn new(shape: &GroundShape, spec: &PieceSpec) -> Result<Self, Error> {
        spec.validate().map_err(|it| Error::data(it.to_string().trim()))?;
        let (count, last) = (spec.materials.len(), shape.last_material);
        ensure(
            count == 0 || count > last.into(),
            &format!(
                "materials has {count} names, and the shape has a material {last}, counted from 0"
            ),
        )?;
        let mut piece = Self {
            shape: shape.clone(),
            spec: PieceSpec { materials: Vec::new(), ..*spec },
            materials: Vec::new(),
            placement: PiecePlacement::default(),
            affine: Affine::IDENTITY,
            field: None,
            bounds: Aabb::default(),
            is_moving: false,
        };
        piece.place(&PiecePlacement::at(spec.position, spec.axes)).map(|()| piece)
    }

    pub fn own_bounds(&self) -> Aabb {
        let [low, high] = self.shape.bounds().map(Vec3::from);
        // A height field may be all holes.
        if low.x <= high.x { Aabb { low, high } } else { Aabb::of([Vec3::ZERO]) }
    }

    pub fn place(&mut self, placement: &PiecePlacement) -> Result<(), Error> {
        const SHORT_TICK_S: f32 = 1.0 / 30.0;
        (self.affine, self.placement) = (placement.check()?, *placement);
        let [velocity, spin] = [placement.velocity, placement.angular_velocity].map(Vec3::from);
        self.is_moving =
            self.spec.kind != PieceKind::Fixed || velocity != Vec3::ZERO || spin != Vec3::ZERO;
        self.bounds = self.affine.bounds(&self.own_bounds()).swept(velocity * SHORT_TICK_S);
        if let Geometry::HeightField(field) = &*self.shape.geometry {
            self.field = Some(field.placed(&self.affine));
        }
        Ok(())
    }

    /// Every triangle whose box touches this one, in the world.
    #[inline]
    pub fn near(&self, bounds: &Aabb, mut visit: impl FnMut(u32, Triangle)) {
        self.quads_near(bounds, |quad| quad.each_near(bounds, &mut visit));
    }

    /// Those and some more, in fours.
    #[inline]
    pub fn quads_near(&self, bounds: &Aabb, visit: impl FnMut(&Quad)) {
        match (&*self.shape.geometry, &self.field) {
            (Geometry::Mesh(mesh), _) => mesh.near_when_placed(&self.affine, bounds, visit),
            (_, Some(field)) => Quad::batch(|add| field.near(bounds, add), visit),
            _ => {}
        }
    }

    /// Whether a body that comes from this side of a triangle is stopped by it. The side is that of its normal, or not.
    pub fn stops(&self, from_front: bool) -> bool {
        let sees_anticlockwise = from_front == (self.affine.determinant() > 0.0);
        self.spec.faces != if sees_anticlockwise { Faces::Clockwise } else { Faces::Anticlockwise }
    }
}
