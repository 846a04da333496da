//! What lines a stage: cliffs, snowbanks, walls, and things that stand by themselves.

use std::ops::Range;

use serde::Serialize;

use super::Stage;
use super::plan::{Bend, StageLayout};
use super::relief::{CLIFF_END_M, CLIFF_M};
use crate::ground::WallLine;
use crate::math::{Bounded, Random, Vec2, eased};
use crate::road::Place;
use crate::venue::arena::circle;

/// Each is from the road's edge. Something solid within `TEMPTING_M` is in the way of a cut.
const WALL_M: f64 = 1.5;
const POST_M: f64 = 1.3;
const INSIDE_ROCK_M: f64 = 0.8;
const TEMPTING_M: f64 = 2.0;
const BALE_M: f64 = 2.0;
const WOODS_M: [f64; 2] = [3.0, 32.0];
const BEHIND_A_BANK_M: f64 = 5.0;
const SPECTATORS_M: f64 = 10.0;
const SCENERY_M: [f64; 2] = [16.0, 30.0];
/// Walls and snowbanks come in lengths like this.
const LINING_M: [f64; 2] = [60.0, 160.0];
const INSIDE_ROCKS: f32 = 0.3;
const SCENERY_PER_KM: f32 = 5.0;
const SOLID_PIECES: u32 = 8;
const WALL_HEIGHT_M: f32 = 1.0;

/// What lies beside a stage's road.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EdgeKind {
    /// Ground that can be driven on.
    #[default]
    Verge,
    /// The ground falls away.
    Cliff,
    /// It holds a car in, and does no harm.
    Snowbank,
    /// A stone wall.
    Wall,
}

/// What a [`Fixture`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FixtureKind {
    /// Its trunk is solid.
    Tree,
    /// Solid.
    Rock,
    /// Solid.
    Post,
    /// Where a bale starts. In a match it is a light prop.
    Bale,
    /// Room for a building or the like. Nothing is there to hit.
    Scenery,
    /// Room for a few people. Nothing is there to hit.
    Spectators,
}

/// Something that stands beside a stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fixture {
    /// What it is.
    pub kind: FixtureKind,
    /// Its middle, on the map.
    pub position: Vec2,
    /// The height of the ground there.
    pub ground_m: f64,
    /// Seen from above, it is a circle.
    pub radius_m: f64,
    /// How tall to draw it.
    pub height_m: f64,
    /// It faces the road.
    pub heading_rad: f64,
}

impl FixtureKind {
    /// Whether a car that hits it is stopped.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Tree | Self::Rock | Self::Post)
    }

    /// The least and the most radius, and the height over that.
    fn size(self) -> ([f64; 2], f64) {
        match self {
            Self::Tree => ([0.2, 0.4], 34.0),
            Self::Rock => ([0.45, 1.1], 1.2),
            Self::Post => ([0.1, 0.1], 11.0),
            Self::Bale => ([0.6, 0.6], 1.6),
            Self::Scenery => ([3.0, 5.0], 1.2),
            Self::Spectators => ([1.5, 2.5], 0.8),
        }
    }
}

/// One side of one metre of road.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Side {
    pub edge: EdgeKind,
    /// The share of a cliff's full depth.
    pub drop: f32,
    pub is_solid: bool,
}

impl Stage {
    /// What stops a car.
    pub(crate) fn solids(&self) -> Vec<WallLine> {
        let column = |it: &Fixture| WallLine {
            foot: circle(it.position, it.radius_m, SOLID_PIECES)
                .into_iter()
                .map(|point| point.at_height(it.ground_m))
                .collect(),
            height_m: it.height_m as f32,
            has_lid: true,
        };
        self.fixtures
            .iter()
            .filter(|it| it.kind.is_solid())
            .map(column)
            .chain(self.stone_walls())
            .collect()
    }

    pub(super) fn stone_walls(&self) -> impl Iterator<Item = WallLine> {
        let foot = |wall: &Vec<Vec2>| {
            wall.iter().map(|&point| point.at_height(self.height_at(point))).collect()
        };
        self.walls.iter().map(move |wall| WallLine {
            foot: foot(wall),
            height_m: WALL_HEIGHT_M,
            has_lid: false,
        })
    }

    pub(super) fn furnish(&mut self, plan: &StageLayout, random: &mut Random) {
        let theme = self.spec.theme.clone();
        for bend in &plan.bends {
            if random.chance(theme.cliffs) {
                self.cut_cliff(
                    bend.span.start - 2 * CLIFF_END_M..bend.span.end + 2 * CLIFF_END_M,
                    -bend.turn,
                );
            }
        }
        let mut from = 20;
        while from < self.sides.len() {
            let span = from..self.sides.len().min(from + random.within(LINING_M) as usize);
            from = span.end;
            if random.chance(theme.snowbanks) {
                let sides = self.sides[span].as_flattened_mut().iter_mut();
                sides
                    .filter(|side| side.edge == EdgeKind::Verge)
                    .for_each(|side| side.edge = EdgeKind::Snowbank);
            } else if random.chance(theme.walls) {
                self.build_wall(span, random.sign());
            }
        }
        plan.bends.iter().for_each(|bend| self.dress(bend, random));
        let scattered = [
            (FixtureKind::Scenery, SCENERY_PER_KM, SCENERY_M),
            (FixtureKind::Tree, theme.trees_per_km, WOODS_M),
            (FixtureKind::Rock, theme.rocks_per_km, WOODS_M),
        ];
        for (kind, per_km, [near_m, far_m]) in scattered {
            for _ in 0..(per_km * self.sides.len() as f32 / 1000.0) as u32 {
                let (distance_m, share) =
                    (random.within([0.0, self.centre.length_m()]), random.within([0.0, 1.0]));
                self.stand(
                    kind,
                    distance_m,
                    random.sign() * (near_m + (far_m - near_m) * share * share),
                    near_m,
                    random,
                );
            }
        }
        for distance_m in [8.0, self.length_m()] {
            self.stand(
                FixtureKind::Spectators,
                distance_m,
                random.sign() * SPECTATORS_M,
                SPECTATORS_M,
                random,
            );
        }
    }

    /// Unless another leg of the road is too near. `side` is 1 on the left.
    fn cut_cliff(&mut self, span: Range<usize>, side: f64) {
        let (rim_m, index) = (self.half_width_m() + CLIFF_M[3], usize::from(side < 0.0));
        let is_free = |along: usize| {
            let place = self.place_of(self.centre.point(along as f64, side * rim_m));
            place.is_some_and(|it| (it.distance_m - along as f64).abs() < 1.0)
        };
        if span.clone().step_by(2).all(is_free) {
            for along in span.clone() {
                let drop = eased(
                    (along - span.start).min(span.end - 1 - along) as f64 / CLIFF_END_M as f64,
                ) as f32;
                let own = &mut self.sides[along][index];
                (own.edge, own.drop) = (EdgeKind::Cliff, own.drop.at_least(drop));
            }
        }
    }

    fn build_wall(&mut self, span: Range<usize>, side: f64) {
        let (offset_m, index) = (side * (self.half_width_m() + WALL_M), usize::from(side < 0.0));
        if span.len() > 10
            && self.sides[span.clone()].iter().all(|sides| sides[index].edge == EdgeKind::Verge)
        {
            self.walls.push(
                span.clone()
                    .step_by(2)
                    .map(|along| self.centre.point(along as f64, offset_m))
                    .collect(),
            );
            for sides in &mut self.sides[span] {
                (sides[index].edge, sides[index].is_solid) = (EdgeKind::Wall, true);
            }
        }
    }

    /// Bales and people outside a slow bend, posts outside a middling one, and perhaps a rock inside.
    fn dress(&mut self, Bend { span, turn, grade }: &Bend, random: &mut Random) {
        let at = |share: f64| span.start as f64 + share * span.len() as f64;
        let (kind, outside_m) =
            if *grade < 2 { (FixtureKind::Bale, BALE_M) } else { (FixtureKind::Post, POST_M) };
        if *grade < 4 {
            for share in [0.4, 0.6, 0.8] {
                self.stand(kind, at(share), -turn * outside_m, outside_m, random);
            }
        }
        if *grade < 3 {
            self.stand(
                FixtureKind::Spectators,
                at(0.2),
                -turn * SPECTATORS_M,
                SPECTATORS_M,
                random,
            );
        }
        if random.chance(INSIDE_ROCKS) {
            self.stand(FixtureKind::Rock, at(0.5), turn * INSIDE_ROCK_M, INSIDE_ROCK_M, random);
        }
    }

    /// Puts something with its near side `outside_m` to the left of the road, or to the right if that is negative.
    /// It is left out if it would be within `least_m` of any leg, or down a cliff, in a bank or on something else.
    fn stand(
        &mut self,
        kind: FixtureKind,
        distance_m: f64,
        outside_m: f64,
        least_m: f64,
        random: &mut Random,
    ) {
        let (radius_m, tallness) = (random.within(kind.size().0), kind.size().1);
        let position = self
            .centre
            .point(distance_m, outside_m + (self.half_width_m() + radius_m).copysign(outside_m));
        let place = self.place_of(position).unwrap_or(Place::new(distance_m, super::REACH_M));
        let clear_m = self.outside_m(place, position) - radius_m;
        let has_room = match self.edge_at(place) {
            EdgeKind::Verge => true,
            EdgeKind::Cliff => clear_m > CLIFF_M[2],
            EdgeKind::Snowbank | EdgeKind::Wall => clear_m > BEHIND_A_BANK_M,
        };
        // Only the few that take up room are looked at, and those are placed first.
        let mut large = self.fixtures.iter().take_while(|it| it.kind != FixtureKind::Tree);
        let is_free = large.all(|it| {
            (it.position.y - position.y).abs() > 12.0
                || (it.position - position).length() > it.radius_m + radius_m + 0.5
        });
        if !(has_room && is_free && clear_m > least_m - 0.01) {
            return;
        }
        if kind.is_solid() && clear_m < TEMPTING_M {
            self.sides[place.distance_m as usize][usize::from(place.offset_m < 0.0)].is_solid =
                true;
        }
        let heading_rad = (self.centre.point(place.distance_m, 0.0) - position).heading_rad();
        let (ground_m, height_m) = (self.height_at(position), radius_m * tallness);
        self.fixtures.push(Fixture { kind, position, ground_m, radius_m, height_m, heading_rad });
    }
}
