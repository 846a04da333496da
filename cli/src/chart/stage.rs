//! A stage from above. It always heads north, so north is to the right and it reads across the page.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Formatter};
use std::ops::Range;

use gripline::math::Vec2;
use gripline::{EdgeKind, FixtureKind, Stage};

use super::map::{LETTER_WIDTH, colour, draw_scale};
use super::markup::{label, rule};
use super::road_book::{BADGE_RADIUS, badge};
use super::view::{View, WIDTH};
use super::{BASELINE, GAP, LINE_HEIGHT, MARGIN, SWATCH_WIDTH};

const EDGES: [(EdgeKind, &str, &str); 3] = [
    (EdgeKind::Cliff, "cliff", "#d1242f"),
    (EdgeKind::Snowbank, "snowbank", "#54aeff"),
    (EdgeKind::Wall, "wall", "#1f2328"),
];
const CASING: &str = "#424a53";

// Sizes are in pixels. The road is drawn wider than it is, so that its surface shows.
const ROAD_WIDTH: f32 = 6.0;
const EDGE_OFFSET: f32 = 6.5;
const EDGE_WIDTH: f32 = 2.0;
/// A note's number goes at the first of these distances from the road at which there is room.
const BADGE_OFFSETS: [f32; 3] = [21.0, 38.0, 55.0];
const LINE_REACH: f32 = 11.0;
/// Any more trees and rocks than this are thinned out.
const MAX_FIXTURES: usize = 1500;

pub struct StageMap<'a> {
    stage: &'a Stage,
    /// A point each metre, from the start to the finish, turned for the page.
    line: Vec<Vec2>,
    view: View,
}

fn turned(point: Vec2) -> Vec2 {
    Vec2::new(point.y, -point.x)
}

/// Each stretch over which a value stays the same.
fn stretches<T: PartialEq + Copy>(values: &[T]) -> impl Iterator<Item = (T, Range<usize>)> {
    values.chunk_by(|a, b| a == b).scan(0, |end, alike| {
        *end += alike.len();
        Some((alike[0], *end - alike.len()..*end + 1))
    })
}

impl<'a> StageMap<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        let points = stage.centre().points().iter().take(stage.length_m() as usize + 1);
        let line = Vec::from_iter(points.copied().map(turned));
        Self { stage, view: View::fit(line.iter()), line }
    }

    /// Under its key.
    pub fn bottom(&self) -> f32 {
        self.view.bottom + 1.5 * LINE_HEIGHT
    }

    pub fn draw(&self, f: &mut Formatter, names: &BTreeMap<u8, String>) -> fmt::Result {
        writeln!(f, r#"<g class="map">"#)?;
        self.draw_fixtures(f)?;
        let surfaces = &self.stage.road_surfaces()[..self.line.len() - 1];
        self.stroke(f, &self.line, CASING, ROAD_WIDTH + 2.0)?;
        for (id, span) in stretches(surfaces) {
            self.stroke(f, &self.line[span], colour(id), ROAD_WIDTH)?;
        }
        let name = |id: &u8| names.get(id).map_or(String::new(), |it| it.replace('_', " "));
        let used = BTreeSet::from_iter(surfaces).into_iter();
        let mut key = Vec::from_iter(used.map(|id| (name(id), colour(*id), ROAD_WIDTH)));
        for (edge, name, ink) in EDGES {
            if self.draw_edge(f, edge, ink)? {
                key.push((name.to_owned(), ink, EDGE_WIDTH));
            }
        }
        let taken = self.draw_lines(f)?;
        self.draw_numbers(f, taken)?;
        self.draw_key(f, &key)?;
        draw_scale(f, &self.view)?;
        writeln!(f, "</g>")
    }

    /// A point on the map, some pixels to the left of the road.
    fn beside(&self, at_m: f64, left_px: f32) -> Vec2 {
        turned(self.stage.centre().point(at_m, f64::from(left_px) / self.view.px_per_m))
    }

    fn stroke(&self, f: &mut Formatter, line: &[Vec2], ink: &str, width: f32) -> fmt::Result {
        let points = self.view.points(line);
        writeln!(f, r#"<polyline stroke="{ink}" stroke-width="{width}" points="{points}"/>"#)
    }

    fn draw_fixtures(&self, f: &mut Formatter) -> fmt::Result {
        let all = self.stage.fixtures();
        for fixture in all.iter().step_by(all.len().div_ceil(MAX_FIXTURES).max(1)) {
            let (class, radius) = match fixture.kind {
                FixtureKind::Tree => ("tree", 2.4),
                FixtureKind::Rock => ("rock", 1.6),
                _ => continue,
            };
            // Those along the run-out are left off, as it is.
            if self.line.last().is_some_and(|end| turned(fixture.position).x <= end.x) {
                let [x, y] = self.view.place(turned(fixture.position));
                writeln!(f, r#"<circle class="{class}" cx="{x:.1}" cy="{y:.1}" r="{radius}"/>"#)?;
            }
        }
        Ok(())
    }

    /// Says whether there is any.
    fn draw_edge(&self, f: &mut Formatter, edge: EdgeKind, ink: &str) -> Result<bool, fmt::Error> {
        let mut is_there = false;
        for (side, left_px) in [EDGE_OFFSET, -EDGE_OFFSET].into_iter().enumerate() {
            let along = (0..self.line.len() - 1).map(|at| self.stage.edges(at as f64)[side]);
            for (_, span) in stretches(&Vec::from_iter(along)).filter(|it| it.0 == edge) {
                let line = Vec::from_iter(span.map(|at| self.beside(at as f64, left_px)));
                self.stroke(f, &line, ink, EDGE_WIDTH)?;
                is_there = true;
            }
        }
        Ok(is_there)
    }

    /// The start, the splits and the finish. It gives the places that their names take up.
    fn draw_lines(&self, f: &mut Formatter) -> Result<Vec<[f32; 2]>, fmt::Error> {
        let splits = self.stage.splits_m().iter().zip(1..).map(|(&at, n)| (at, format!("S{n}")));
        let ends = [(0.0, "Start".to_owned()), (self.stage.length_m(), "Finish".to_owned())];
        let mut taken = Vec::new();
        for (at_m, name) in splits.chain(ends) {
            let place = |left_px| self.view.place(self.beside(at_m, left_px));
            rule(f, "mark", place(LINE_REACH), place(-LINE_REACH))?;
            let [x, y] = place(-2.2 * LINE_REACH);
            label(f, "name", [x, y + BASELINE], &name)?;
            taken.extend([[x - GAP, y], [x + GAP, y]]);
        }
        Ok(taken)
    }

    /// Outside its bend if there is room, and not at all if there is none anywhere near.
    fn draw_numbers(&self, f: &mut Formatter, mut taken: Vec<[f32; 2]>) -> fmt::Result {
        let step = ((f64::from(BADGE_RADIUS) / self.view.px_per_m) as usize).max(1);
        taken.extend(self.line.iter().step_by(step).map(|&it| self.view.place(it)));
        for (index, note) in self.stage.notes().iter().enumerate() {
            let at_m = note.start_m.midpoint(note.end_m).min(self.stage.length_m());
            let outwards = if self.stage.centre().curvature(at_m) > 0.0 { -1.0 } else { 1.0 };
            let place = |left_px| self.view.place(self.beside(at_m, left_px));
            let is_free = |[x, y]: &[f32; 2]| {
                taken.iter().all(|it| (it[0] - x).hypot(it[1] - y) > 2.0 * BADGE_RADIUS + 1.0)
            };
            let mut offsets = BADGE_OFFSETS.iter().flat_map(|it| [it * outwards, -it * outwards]);
            if let Some(left_px) = offsets.find(|&it| is_free(&place(it))) {
                rule(f, "leader", place(left_px.signum() * 0.7 * ROAD_WIDTH), place(left_px))?;
                badge(f, place(left_px), index, note)?;
                taken.push(place(left_px));
            }
        }
        Ok(())
    }

    fn draw_key(&self, f: &mut Formatter, key: &[(String, &str, f32)]) -> fmt::Result {
        let (mut x, y) = (MARGIN, self.view.bottom + GAP);
        for (name, ink, height) in key {
            let (top, edge) = (y - 0.5 * height, if *height < ROAD_WIDTH { *ink } else { CASING });
            write!(f, r#"<rect x="{x:.1}" y="{top:.1}" width="{SWATCH_WIDTH}" "#)?;
            writeln!(f, r#"height="{height}" fill="{ink}" stroke="{edge}"/>"#)?;
            label(f, "", [x + SWATCH_WIDTH + GAP, y + BASELINE], name)?;
            x += SWATCH_WIDTH + 3.0 * GAP + LETTER_WIDTH * name.chars().count() as f32;
        }
        label(f, "end", [WIDTH - MARGIN, y + BASELINE], "North \u{2192}")
    }
}
