//! A circuit as ribbons, for a host to build meshes from.

use super::Circuit;
use crate::math::Bounded;
use crate::venue::strip::{Strip, StripKind, runs};

/// The start line is painted this far past the line itself.
const START_LINE_M: f64 = 1.0;

impl Circuit {
    /// Everything there is to draw, in the order to paint it: any land and bridges, run-off, road, kerbs, the start line,
    /// walls and the centre line. At a crossing, one road lies over the other's run-off.
    pub fn geometry(&self) -> Vec<Strip> {
        let (count, centre) = (self.widths_m.len(), self.centre());
        // `offsets_m` gives a point's left and right edges.
        let ribbon =
            |kind, surface, [from, to]: [usize; 2], offsets_m: &dyn Fn(usize) -> [f32; 2]| {
                let rung =
                    |index: usize| offsets_m(index).map(|offset_m| self.beside(index, offset_m));
                Strip::raised(kind, surface, (from..=to).map(|index| rung(index % count)))
            };
        let outside = |index: usize, side: usize, by_m: [f32; 2]| {
            let [inner_m, outer_m] = by_m.map(|it| self.widths_m[index][side] + it);
            [[outer_m, inner_m], [-inner_m, -outer_m]][side]
        };
        let road = |index: usize| [self.widths_m[index][0], -self.widths_m[index][1]];

        let mut strips = Vec::new();
        if let Some(land) = self.land() {
            strips.extend(land.strips(self.run_off_surface).chain(land.earthworks(self)));
        }
        // On a banking the run-off is curved from side to side.
        let lines_m: &[f32] =
            if self.is_level() { &[0.0, f32::MAX] } else { &[0.0, 2.0, 4.0, f32::MAX] };
        for (side, ends_m) in (0..2).flat_map(|side| lines_m.windows(2).map(move |it| (side, it))) {
            let run_off = |at: usize| {
                outside(
                    at,
                    side,
                    [0, 1].map(|end| {
                        ends_m[end].at_most(self.limits_m[at][side] - self.widths_m[at][side])
                    }),
                )
            };
            strips.push(ribbon(StripKind::RunOff, self.run_off_surface, [0, count], &run_off));
        }
        for (surface, ends) in runs(count, |index| self.road_surfaces[index]) {
            strips.push(ribbon(StripKind::Road, surface, ends, &road));
        }
        for side in 0..2 {
            let kerb_m = |index: usize| self.kerbs_m[index % count][side];
            let kerb = |index: usize| outside(index, side, [0.0, kerb_m(index)]);
            let runs = runs(count, |index| kerb_m(index) + kerb_m(index + 1) > 0.0);
            for (_, ends) in runs.into_iter().filter(|&(is_kerb, _)| is_kerb) {
                strips.push(ribbon(StripKind::Kerb, self.kerb_surface, ends, &kerb));
            }
        }
        let (surface, painted) = (self.road_surfaces[0], START_LINE_M / centre.spacing_m() + 0.5);
        strips.push(ribbon(StripKind::StartLine, surface, [0, painted as usize], &road));
        strips.extend(self.wall_lines.iter().map(|wall| Strip::wall(surface, wall)));
        strips.push(ribbon(StripKind::CentreLine, surface, [0, count], &|_| [0.0; 2]));
        strips
    }
}
