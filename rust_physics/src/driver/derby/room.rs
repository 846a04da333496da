//! How far a car can go in a derby before it meets something that is not worth hitting.

use super::rival::Rival;
use crate::math::{Bounded, Vec2};
use crate::venue::ArenaSpec;
use crate::world::{Footprint, World};

const MARGIN_M: f64 = 0.3;
/// A lighter prop than this is just shoved aside.
const HEAVY_KG: f64 = 150.0;
/// The ways round are tried in steps of this angle, as its cosine and sine, to this many on each side.
const STEP: Vec2 = Vec2::new(0.965_925_826_289_068_3, 0.258_819_045_102_520_74);
const STEPS: usize = 9;

/// Where a derby is fought.
#[derive(Clone, Copy)]
pub(crate) struct Battlefield<'a> {
    pub arena: Option<&'a ArenaSpec>,
    pub world: &'a World,
}

pub(super) struct Room<'a> {
    pub field: Battlefield<'a>,
    pub me: &'a Footprint,
    pub rivals: &'a [Rival],
    pub props: &'a [Footprint],
}

impl Room<'_> {
    /// From the car's centre along a unit direction, to a wall, a drop, a pillar, a wreck or a heavy prop. The ground is felt only as far as `most_m`.
    pub fn clear_m(&self, way: Vec2, most_m: f64) -> f64 {
        let (from, half_m) = (self.me.position, self.me.outline.half_m[0] + MARGIN_M);
        let Battlefield { arena, world } = self.field;
        let to_ring_m = arena.map_or(f64::MAX, |arena| {
            let (out_m, wall_m) = (from.dot(way), arena.radius_m - 0.5 * half_m);
            (wall_m * wall_m - from.dot(from) + out_m * out_m).at_least(0.0).sqrt() - out_m
        });
        let felt_m = (arena.is_none() || !world.scenery.own_walls().is_empty())
            .then(|| world.room_m(from, Some(self.me.height_m), way, most_m).0);
        let to_wall_m =
            felt_m.filter(|&it| it < most_m).map_or(to_ring_m, |it| it.at_most(to_ring_m));
        let pillars = arena
            .into_iter()
            .flat_map(|it| &it.pillars)
            .map(|it| (it.position, it.radius_m, it.radius_m));
        let wrecks = self.rivals.iter().filter(|it| it.engine == 0.0).map(|it| &it.body);
        let heavy = self.props.iter().filter(|it| it.mass_kg >= HEAVY_KG);
        let bodies = wrecks
            .chain(heavy)
            .map(|it| (it.middle(), it.half_along(way.left()), it.half_along(way)));
        let in_the_way = pillars.chain(bodies).filter_map(|(middle, across_m, along_m)| {
            let apart = middle - from;
            (apart.dot(way) > 0.0 && way.cross(apart).abs() < across_m + half_m)
                .then(|| apart.dot(way) - along_m)
        });
        in_the_way.fold(to_wall_m, Bounded::at_most)
    }

    pub fn is_clear(&self, way: Vec2, distance_m: f64) -> bool {
        self.clear_m(way, distance_m) >= distance_m
    }

    /// The direction nearest to `wanted` that is clear for this far, trying the side that the car points to first.
    pub fn way_round(&self, wanted: Vec2, leading: Vec2, distance_m: f64) -> Vec2 {
        let side = if wanted.cross(leading) < 0.0 { -1.0 } else { 1.0 };
        let mut pair = [wanted; 2];
        for _ in 0..=STEPS {
            if let Some(&way) = pair.iter().find(|&&way| self.is_clear(way, distance_m)) {
                return way;
            }
            pair = [(pair[0], side), (pair[1], -side)]
                .map(|(way, side)| way * STEP.x + way.left() * (side * STEP.y));
        }
        wanted
    }
}
