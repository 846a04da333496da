//! Bending a mesh round a car's dents.

use crate::error::{Error, ErrorKind};
use crate::math::{Affine, Basis, Bounded, Lanes, Vec3};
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
    /// X, Y and Z, and a spare lane.
    moves: [Lanes; NODES],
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
        Ok(Self {
            least: least.into(),
            per_m,
            moves: moves.map(|[x, y, z]| Lanes::new([x, y, z, 0.0])),
        })
    }

    /// Whether any node has moved.
    pub fn is_dented(&self) -> bool {
        self.moves.iter().any(|it| *it != Lanes::ZERO)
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
        let [x_row, y_row, z_row] =
            [y.cross(z), z.cross(x), x.cross(y)].map(|row| row * (1.0 / determinant));
        let to_mesh = Basis { x: x_row, y: y_row, z: z_row };
        let moved = |points| {
            to_mesh.to_local_lanes(self.moved(to_car.points(points), crumple.within(0.0, 1.0)))
        };
        let (patch, mut normals) = (Lanes::splat(PATCH_M / x.length()), normals.chunks_mut(4));
        for vertices in vertices.chunks_mut(4) {
            let (points, normals) = (in_lanes(vertices), normals.next().unwrap_or_default());
            let by = moved(points);
            let is_moved =
                by.dot(by).above(0.0) & (by.dot(by) + points.dot(points)).below(f32::INFINITY);
            for (lane, vertex) in
                vertices.iter_mut().enumerate().filter(|it| is_moved.bits() >> it.0 & 1 == 1)
            {
                *vertex = (points + by).lane(lane).to_array();
            }
            if normals.is_empty() || !is_moved.any() {
                continue;
            }
            let (normal, zero) = (in_lanes(normals), Lanes::ZERO);
            let is_level = normal.y.abs().below(0.7);
            let across =
                unit(normal.cross(Vec3::new(zero, is_level.keep(1.0), (!is_level).keep(-1.0))));
            let bent = |edge: Vec3<Lanes>| {
                edge + (moved(points + edge) - moved(points - edge)) * Lanes::splat(0.5)
            };
            let turned = unit(bent(across * patch).cross(bent(normal.cross(across) * patch)));
            let is_turned = is_moved & (turned.dot(turned) - 1.0).abs().below(0.01);
            let own = normals.iter_mut().take(vertices.len()).enumerate();
            for (lane, normal) in own.filter(|it| is_turned.bits() >> it.0 & 1 == 1) {
                *normal = turned.lane(lane).to_array();
            }
        }
    }

    /// Blends the eight nodes round each point. One outside the box moves as the nearest point of it does.
    fn moved(&self, points: Vec3<Lanes>, crumple: f32) -> Vec3<Lanes> {
        let places = (points - self.least.splat()).scaled_by(self.per_m.splat());
        let split = |place: Lanes, nodes: usize| {
            let place = place.within(0.0, (nodes - 1) as f32);
            let cell = place.floor().at_most((nodes - 2) as f32);
            (cell, place - cell)
        };
        let [(x, right), (y, up), (z, back)] =
            [split(places.x, LATTICE[0]), split(places.y, LATTICE[1]), split(places.z, LATTICE[2])];
        let firsts = x + LATTICE[0] as f32 * (y + LATTICE[1] as f32 * z);
        let blend = |from: Lanes, to: Lanes, share: f32| from + (to - from) * share;
        let mut rows = [Lanes::ZERO; 4];
        for (lane, moved) in rows.iter_mut().enumerate() {
            let row =
                |first: usize| blend(self.moves[first], self.moves[first + 1], right.lane(lane));
            let layer = |first: usize| blend(row(first), row(first + LATTICE[0]), up.lane(lane));
            let first = firsts.lane(lane) as u16 as usize;
            *moved = blend(layer(first), layer(first + LATTICE[0] * LATTICE[1]), back.lane(lane));
        }
        let [x, y, z, _] = Lanes::transpose(rows);
        let smooth = Vec3::new(x, y, z);
        let fold = |across: Vec3| {
            let phase = across.splat().dot(points);
            4.0 * ((phase - phase.floor()).within(0.0, 1.0) - 0.5).abs() - 1.0
        };
        let folds = Vec3::new(fold(FOLDS_PER_M[0]), fold(FOLDS_PER_M[1]), fold(FOLDS_PER_M[2]));
        smooth + folds * (crumple * smooth.dot(smooth).sqrt().at_most(FOLDED_M))
    }
}

/// Of one to four. The last stands in for any that are missing.
#[inline]
fn in_lanes(vectors: &[[f32; 3]]) -> Vec3<Lanes> {
    let vector = |lane: usize| Vec3::from(vectors[lane.min(vectors.len() - 1)]);
    Vec3::from_lanes([vector(0), vector(1), vector(2), vector(3)])
}

#[inline]
fn unit(vectors: Vec3<Lanes>) -> Vec3<Lanes> {
    vectors * (1.0 / vectors.dot(vectors).sqrt())
}
