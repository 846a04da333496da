//! A plastic lattice round the body.
//!
//! From each node of the skin, a column of cells runs in to the middle. The cells of a column are in
//! series, so the soft ones take most of its crush. Its force grows with its crush and never gives any
//! back, as in Campbell's model of a crash: the work done on it is `k * crush^2 / 2`. So the whole state
//! is the square of each column's crush, which only grows, and the nodes are placed when they are read.

use serde::Serialize;

use super::part::Part;
use super::shell::Shell;
use super::spec::DamageSpec;
use crate::math::{Bounded, Vec3};
use crate::vehicle::spec::CarSpec;

/// Nodes along X, Y and Z.
pub(crate) const LATTICE: [usize; 3] = [5, 3, 9];
pub(crate) const NODES: usize = LATTICE[0] * LATTICE[1] * LATTICE[2];
/// The floor has none.
pub(crate) const COLUMNS: usize =
    2 * LATTICE[1] * (LATTICE[0] + LATTICE[2]) + LATTICE[0] * LATTICE[2];

/// For each axis, the share of a column's crush by which each node moves, from the skin inwards. An end's
/// first two cells are its crumple zone, and a flank's first is its doors. The rest is the cabin.
const MOVES: [&[f32]; 3] = [&[1.0, 0.12], &[1.0], &[1.0, 0.5, 0.1, 0.04]];
/// For each axis, a column's stiffness for each kilogram of car, in 1/s^2. An end's fifteen make 1.2 MN/m
/// for a car of 1,400 kg.
const STIFFNESS: [f32; 3] = [32.0, 30.0, 57.0];
/// A column that ends in the cabin, which is this share of the length, is stiffer by this.
const CABIN: f32 = 0.5;
const CABIN_STIFFENING: f32 = 1.25;
/// No cell is crushed by more than this share of its length, so the lattice never turns inside out.
const MOST_OF_A_CELL: f32 = 0.85;
/// A hit spreads this far over the skin on each axis, as a share of the box's half.
const SPREAD: Vec3 = Vec3::new(1.7, 2.6, 0.6);

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Dents {
    /// In the order of [`columns`].
    #[serde(serialize_with = "crate::math::hash_slice")]
    pub crush_m2: [f32; COLUMNS],
    /// Goes up with each change.
    #[serde(skip)]
    pub revision: u32,
}

#[derive(Clone, Copy)]
struct CrushColumn {
    axis: usize,
    /// Its node on the skin, by index and from -1 to 1.
    node: [usize; 3],
    at: [f32; 3],
}

fn columns() -> impl Iterator<Item = CrushColumn> {
    (0..NODES).flat_map(|index| {
        let node = [
            index % LATTICE[0],
            index / LATTICE[0] % LATTICE[1],
            index / (LATTICE[0] * LATTICE[1]),
        ];
        let at = [0, 1, 2].map(|axis| 2.0 * node[axis] as f32 / (LATTICE[axis] - 1) as f32 - 1.0);
        let is_skin = move |&axis: &usize| at[axis] == 1.0 || (at[axis] == -1.0 && axis != 1);
        (0..3).filter(is_skin).map(move |axis| CrushColumn { axis, node, at })
    })
}

impl Dents {
    pub const NONE: Self = Self { crush_m2: [0.0; COLUMNS], revision: 0 };

    /// Each face that the hit pushes in takes its part of the energy, spread round the point.
    pub fn crush(&mut self, spec: &CarSpec, point: Vec3, inwards: Vec3, energy_j: f32) {
        let (hit, inwards) = (Shell::of(spec).within(point), inwards.to_array());
        let weight = |column: CrushColumn| {
            let mut apart =
                (Vec3::from(column.at) - hit).scaled_by(SPREAD.map(|it| 1.0 / it)).to_array();
            apart[column.axis] = 0.0;
            let near = (1.0 - Vec3::from(apart).dot(apart.into())).at_least(0.0);
            if inwards[column.axis] * column.at[column.axis] < 0.0 { near * near } else { 0.0 }
        };
        let mut weights = [0.0; 3];
        columns().for_each(|column| weights[column.axis] += weight(column));
        for (column, crush_m2) in columns().zip(&mut self.crush_m2).filter(|it| weight(it.0) > 0.0)
        {
            let CrushColumn { axis, at, .. } = column;
            let work_j = energy_j * inwards[axis] * inwards[axis] * weight(column) / weights[axis];
            let stiffening = if at[2].abs() <= CABIN { CABIN_STIFFENING } else { 1.0 };
            *crush_m2 += crate::math::snap(
                2.0 * work_j / (STIFFNESS[axis] * stiffening * spec.body.mass_kg),
            );
        }
        self.revision += 1;
    }

    /// Takes the place of others that a host may be showing. The revision changes if the look does.
    pub fn follow(&mut self, shown: &Self, is_same_car: bool) {
        self.revision = shown.revision + u32::from(!is_same_car || self.crush_m2 != shown.crush_m2);
    }

    /// Beats out the columns that belong to a panel, or all of them.
    pub fn straighten(&mut self, panel: Option<Part>) {
        for (column, crush_m2) in columns().zip(&mut self.crush_m2) {
            let [x, _, z] = column.at;
            let belongs = |panel| match panel {
                Part::FrontLeft => x <= 0.0 && z < -CABIN,
                Part::FrontRight => x >= 0.0 && z < -CABIN,
                Part::RearLeft => x <= 0.0 && z > CABIN,
                Part::RearRight => x >= 0.0 && z > CABIN,
                Part::LeftSide => x <= 0.0 && z.abs() <= CABIN,
                Part::RightSide => x >= 0.0 && z.abs() <= CABIN,
                _ => false,
            };
            if panel.is_none_or(belongs) {
                *crush_m2 = 0.0;
            }
        }
        self.revision += 1;
    }

    /// The mean depth of each face's dents, as the usual `dent_scale` shows them: at the low end of each axis, and at the high.
    pub fn mean_depths_m(&self, spec: &CarSpec) -> [[f32; 2]; 3] {
        let (mut depths_m, half_m) = ([[0.0; 2]; 3], Shell::of(spec).half_m.to_array());
        for (CrushColumn { axis, at, .. }, crush_m2) in
            columns().zip(self.crush_m2).filter(|it| it.1 > 0.0)
        {
            depths_m[axis][usize::from(at[axis] > 0.0)] +=
                depth_m(axis, half_m[axis], crush_m2, DamageSpec::default().dent_scale)
                    * (LATTICE[axis] as f32 / NODES as f32);
        }
        depths_m
    }

    /// How far each node has moved, in car axes. X runs fastest, then Y, then Z.
    pub fn displacements(&self, spec: &CarSpec) -> [[f32; 3]; NODES] {
        let (mut moved, half_m) = ([[0.0; 3]; NODES], Shell::of(spec).half_m.to_array());
        for (column, crush_m2) in columns().zip(self.crush_m2).filter(|it| it.1 > 0.0) {
            let CrushColumn { axis, mut node, at } = column;
            let depth_m = depth_m(axis, half_m[axis], crush_m2, spec.damage.dent_scale);
            for share in MOVES[axis] {
                moved[node[0] + LATTICE[0] * (node[1] + LATTICE[1] * node[2])][axis] -=
                    at[axis] * share * depth_m;
                node[axis] = if at[axis] > 0.0 { node[axis] - 1 } else { node[axis] + 1 };
            }
        }
        moved
    }
}

/// How deep a column's dent looks, in a body that is twice `half_m` along its axis.
fn depth_m(axis: usize, half_m: f32, crush_m2: f32, scale: f32) -> f32 {
    let cell_m = 2.0 * half_m / (LATTICE[axis] - 1) as f32;
    let most_m = MOST_OF_A_CELL * cell_m / (1.0 - MOVES[axis].get(1).unwrap_or(&0.0));
    let shown_m2 = f64::from(crush_m2) * f64::from(scale * scale);
    // This form cannot fall as the crush grows, however it is rounded.
    most_m * (1.0 - 1.0 / (1.0 + shown_m2 / f64::from(most_m * most_m))).sqrt() as f32
}
