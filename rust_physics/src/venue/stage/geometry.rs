//! A stage as ribbons, for a host to build meshes from.

use super::relief::{CLIFF_M, VERGE_M};
use super::{APRON_M, EdgeKind, Stage};
use crate::math::{Bounded, Vec2};
use crate::road::Place;
use crate::venue::cells::bounds;
use crate::venue::strip::{Strip, StripKind, runs};

/// The land is a grid of this size, which reaches this far to each side of the road.
const CELL_M: f64 = 8.0;
const LAND_M: f64 = 160.0;
/// Out from the road's edge: the lines that part the verge's ribbons, and a snowbank's foot, top and back.
const VERGE_LINES_M: [f64; 5] = [0.0, CLIFF_M[0], 3.3, 5.1, VERGE_M];
const BANK_M: [(f64, f64); 3] = [(Stage::BANK_FOOT_M, 0.0), (1.8, 0.9), (4.0, 0.0)];
/// Under the verge's ribbons the land's grid is sunk by this, so that it does not show through.
const SUNK_M: f64 = 0.35;

impl Stage {
    /// A snowbank begins this far from the road's edge.
    pub(crate) const BANK_FOOT_M: f64 = 0.5;

    /// Everything there is to draw, in the order to paint it: land, verges, road, lines, snowbanks, walls and the centre line.
    pub fn geometry(&self) -> Vec<Strip> {
        let (half_m, last) = (self.half_width_m(), self.surfaces.len() - 1);
        let mut strips = self.land();
        for lines in VERGE_LINES_M.windows(2) {
            for [left_m, right_m] in
                [[half_m + lines[1], half_m + lines[0]], [-half_m - lines[0], -half_m - lines[1]]]
            {
                strips.push(self.ribbon(
                    StripKind::RunOff,
                    self.verge,
                    [0, last],
                    2,
                    [(left_m, 0.0), (right_m, 0.0)],
                ));
            }
        }
        let road = [(half_m, 0.0), (-half_m, 0.0)];
        for (surface, ends) in runs(last, |index| self.surfaces[index]) {
            strips.push(self.ribbon(StripKind::Road, surface, ends, 1, road));
        }
        let splits = self.splits_m.iter().map(|&at_m| (StripKind::SplitLine, at_m));
        for (kind, at_m) in
            splits.chain([(StripKind::StartLine, 3.0), (StripKind::FinishLine, self.length_m())])
        {
            strips.push(self.ribbon(
                kind,
                self.surfaces[at_m as usize],
                [at_m as usize, at_m as usize + 1],
                1,
                road,
            ));
        }
        for (side, sign) in [(0, 1.0), (1, -1.0)] {
            let banks = runs(last, |index| self.sides[index][side].edge == EdgeKind::Snowbank);
            for (_, ends) in banks.into_iter().filter(|&(is_bank, _)| is_bank) {
                for face in BANK_M.windows(2) {
                    let edges = [face[1 - side], face[side]]
                        .map(|(out_m, up_m)| (sign * (half_m + out_m), up_m));
                    strips.push(self.ribbon(StripKind::Bank, self.verge, ends, 2, edges));
                }
            }
        }
        strips.extend(self.stone_walls().map(|wall| Strip::wall(self.verge, &wall)));
        strips.push(self.ribbon(
            StripKind::CentreLine,
            self.surfaces[0],
            [0, last],
            2,
            [(0.0, 0.0); 2],
        ));
        strips
    }

    /// Each edge is an offset, and a height above the ground. At an end of the road it takes in the apron.
    fn ribbon(
        &self,
        kind: StripKind,
        surface: u8,
        [from, to]: [usize; 2],
        step: usize,
        edges: [(f64, f64); 2],
    ) -> Strip {
        let (mut strip, end_m) =
            (Strip::level(kind, surface, Vec::new(), Vec::new()), self.centre.length_m());
        let before = (from == 0).then_some(-APRON_M);
        let after = (to as f64 == end_m).then_some(end_m + APRON_M);
        let along = (from..to).step_by(step).chain([to]).map(|index| index as f64);
        for along_m in before.into_iter().chain(along).chain(after) {
            let distance_m = along_m.within(0.0, end_m);
            let beyond = self.centre.direction(distance_m) * (along_m - distance_m);
            let [left, right] = edges.map(|(offset_m, up_m)| {
                let point = self.centre.point(distance_m, offset_m) + beyond;
                (point, (self.height_beside(Place::new(distance_m, offset_m), point) + up_m) as f32)
            });
            strip.left.push(left.0);
            strip.right.push(right.0);
            strip.heights_m.push([left.1, right.1]);
        }
        strip
    }

    /// Rows that run east. The road only goes north, so each row need only cover the road that is near it.
    fn land(&self) -> Vec<Strip> {
        let points = self.centre.points();
        let cell = |metres: f64| (metres / CELL_M).floor() as i32;
        let row = |row: i32| {
            let y = f64::from(row) * CELL_M;
            let [from, to] = [y - LAND_M - CELL_M, y + LAND_M + CELL_M]
                .map(|y| points.partition_point(|it| it.y < y));
            let [west, east] =
                bounds(&points[from.min(points.len() - 1)..to.max(from + 1).min(points.len())]);
            let columns = cell(west.x - LAND_M)..=cell(east.x + LAND_M);
            let [left, right] = [y + CELL_M, y].map(|y| {
                columns.clone().map(|x| Vec2::new(f64::from(x) * CELL_M, y)).collect::<Vec<_>>()
            });
            let heights_m = left
                .iter()
                .zip(&right)
                .map(|(&a, &b)| [a, b].map(|it| self.land_m(it) as f32))
                .collect();
            Strip { heights_m, ..Strip::level(StripKind::Land, self.verge, left, right) }
        };
        (cell(-LAND_M)..=cell(points[points.len() - 1].y + LAND_M)).map(row).collect()
    }

    /// Near the road, no higher than anything in the cells round it.
    fn land_m(&self, point: Vec2) -> f64 {
        let Some(place) = self.place_of(point) else { return self.hills.height_m(point) };
        let (own_m, outside_m) = (self.height_beside(place, point), self.outside_m(place, point));
        match outside_m < VERGE_M {
            true => {
                own_m.at_most(self.hills.height_m(point))
                    - SUNK_M * (1.0 + (1.0 - outside_m / VERGE_M).at_most(1.0))
            }
            false => own_m,
        }
    }
}
