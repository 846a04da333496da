//! Bending a mesh round a car's dents.

use crate::error::{Error, ErrorKind};
use crate::math::{Affine, Bounded, Vec3};
use crate::vehicle::damage::{LATTICE, NODES};

/// A normal is turned as a patch of this size is.
const PATCH_M: f32 = 0.04;
/// Folds run across these directions. Each one's length is its number of folds in a metre.
const FOLDS_PER_M: [Vec3; 3] =
    [Vec3::new(0.4, 1.1, 1.7), Vec3::new(1.3, 0.3, -1.4), Vec3::new(1.6, -1.2, 0.5)];
/// A dent that is deeper than this has no higher folds.
const FOLDED_M: f32 = 0.2;

/// A car's [`Lattice`](crate::Lattice), with how far each of its nodes has moved.
#[derive(Clone, Debug)]
pub struct DentedLattice {
    least: Vec3,
    /// Cells in a metre, along each axis.
    per_m: Vec3,
    moves: [Vec3; NODES],
}

/// Where a mesh lies on its car.
#[derive(Clone, Copy, Debug)]
pub struct MeshPlacement {
    /// Its origin, in car axes, from the centre of mass.
    pub position: [f32; 3],
    /// Its X, Y and Z, in car axes. They may be scaled or mirrored.
    pub axes: [[f32; 3]; 3],
}

impl DentedLattice {
    /// Takes the lattice's first and last nodes, and the car's [dents](crate::PhysicsSim::dents).
    ///
    /// # Errors
    /// If the two make no box, or there is not one finite dent for each node.
    pub fn new(least: [f32; 3], most: [f32; 3], dents: &[[f32; 3]]) -> Result<Self, Error> {
        let refuse = |message| Error::new(ErrorKind::InvalidInput, message);
        let size_m = (Vec3::from(most) - least.into()).to_array();
        if !size_m.iter().all(|it| it.is_normal() && *it > 0.0) {
            return Err(refuse("lattice needs the least and most that describe gives".into()));
        }
        let moves: [_; NODES] = dents.try_into().map_err(|_| {
            refuse(format!("dents has {} entries; the lattice has {NODES} nodes", dents.len()))
        })?;
        if let Some(node) = moves.iter().position(|it| !it.iter().all(|it| it.is_finite())) {
            return Err(refuse(format!("dents[{node}] is not finite")));
        }
        let per_m = [0, 1, 2].map(|axis| (LATTICE[axis] - 1) as f32 / size_m[axis]).into();
        Ok(Self { least: least.into(), per_m, moves: moves.map(Vec3::from) })
    }

    /// Whether any node has moved.
    pub fn is_dented(&self) -> bool {
        self.moves.iter().any(|it| *it != Vec3::ZERO)
    }

    /// Moves a mesh's vertices, and turns as many normals as it is given. Always start from the mesh with no dents.
    /// `crumple` is the height of the folds in dented metal, as a share of the dent's depth. A mesh that is scaled to nothing
    /// is left alone.
    pub fn bend(
        &self,
        placement: &MeshPlacement,
        crumple: f32,
        vertices: &mut [[f32; 3]],
        normals: &mut [[f32; 3]],
    ) {
        let to_car =
            Affine { axes: placement.axes.map(Vec3::from), origin: placement.position.into() };
        let ([x, y, z], determinant) = (to_car.axes, to_car.determinant());
        if !determinant.is_normal() {
            return;
        }
        let to_mesh = [y.cross(z), z.cross(x), x.cross(y)].map(|row| row * (1.0 / determinant));
        let moved = |point: Vec3| {
            let by = self.moved(to_car.point(point), crumple.within(0.0, 1.0));
            Vec3::from(to_mesh.map(|row| row.dot(by)))
        };
        let (patch, mut normals) = (PATCH_M / x.length(), normals.iter_mut());
        for vertex in vertices {
            let (point, normal) = (Vec3::from(*vertex), normals.next());
            let by = moved(point);
            if by == Vec3::ZERO || !by.length().is_finite() {
                continue;
            }
            *vertex = (point + by).to_array();
            let Some(normal) = normal else { continue };
            let across = Vec3::from(*normal).perpendicular();
            let [across, along] = [across, Vec3::from(*normal).cross(across)]
                .map(|edge| edge * patch)
                .map(|edge| edge + (moved(point + edge) - moved(point - edge)) * 0.5);
            let turned = across.cross(along);
            if turned.length().is_normal() {
                *normal = turned.normalised().to_array();
            }
        }
    }

    /// Blends the eight nodes round a point. One outside the box moves as the nearest point of it does.
    fn moved(&self, point: Vec3, crumple: f32) -> Vec3 {
        let places = (point - self.least).scaled_by(self.per_m).to_array();
        let [(x, right), (y, up), (z, back)] = [0, 1, 2].map(|axis| {
            let place = places[axis].within(0.0, (LATTICE[axis] - 1) as f32);
            let cell = (place as usize).min(LATTICE[axis] - 2);
            (cell, place - cell as f32)
        });
        let blend = |from: Vec3, to: Vec3, share: f32| from + (to - from) * share;
        let row = |y: usize, z: usize| {
            let first = x + LATTICE[0] * (y + LATTICE[1] * z);
            blend(self.moves[first], self.moves[first + 1], right)
        };
        let layer = |z: usize| blend(row(y, z), row(y + 1, z), up);
        let smooth = blend(layer(z), layer(z + 1), back);
        let folds = FOLDS_PER_M.map(|across| {
            let phase = across.dot(point);
            4.0 * (phase - phase.floor() - 0.5).abs() - 1.0
        });
        smooth + Vec3::from(folds) * (crumple * smooth.length().at_most(FOLDED_M))
    }
}
