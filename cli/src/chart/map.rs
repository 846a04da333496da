//! A circuit or an arena from above, with north up. A [`Map`] displays as a whole SVG file.

use std::fmt::{self, Formatter};

use gripline::math::Vec2;
use gripline::route::Road;
use gripline::{Circuit, Shelf, Strip, StripKind};

use super::arena::Arena;
use super::markup::{self, label, rule};
use super::view::{View, WIDTH};
use super::{
    BASELINE, CHART_SIZE, Chart, GAP, LINE_HEIGHT, MARGIN, PLOT_SIZE, SWATCH_WIDTH, key, pen,
};

pub(super) const STYLE: &str = "\
    .map{fill:none;stroke-linejoin:round}\
    .mark{stroke:#1f2328}.name{font-weight:600;fill:#1f2328;text-anchor:middle}\
    .wall{stroke:#57606a;stroke-width:3}.pillar{fill:#57606a}\
    .hit{stroke:#1f2328;fill:#ffd33d;fill-opacity:.6}\
    .note{stroke:#b3001b;stroke-width:3}.remark{fill:#b3001b}.halo{stroke:white;stroke-width:3}";
/// Pale, so that lines show on them. A surface that is not here takes the first.
const SURFACE_COLOURS: [(&str, &[&str]); 12] = [
    ("#c4c9cf", &["tarmac"]),
    ("#dcdad4", &["old_tarmac", "dirty_tarmac", "concrete", "cobbles"]),
    ("#a9bfd6", &["wet_tarmac"]),
    ("#5aa2f0", &["water"]),
    ("#e5534b", &["kerb"]),
    ("#dcefd0", &["grass", "astroturf"]),
    ("#d2b494", &["dirt"]),
    ("#9a7855", &["mud"]),
    ("#ecdfbd", &["gravel", "gravel_trap"]),
    ("#f3d382", &["sand"]),
    ("#dff1fa", &["snow"]),
    ("#8fd9ea", &["ice"]),
];

// Sizes are in pixels.
/// On average, with some to spare.
pub(super) const LETTER_WIDTH: f32 = 6.5;
const MAX_SCALE_BAR: f32 = 160.0;
const MARK_LENGTH: f32 = 12.0;
/// A mark stands no further than this from the middle of the road, in metres.
const MAX_MARK_M: f32 = 80.0;
const WALL_WIDTH: f32 = 0.6;
const TRAIL_WIDTH: f32 = 1.4;

pub struct Map<'a> {
    pub title: String,
    pub subtitle: String,
    pub venue: Venue<'a>,
    pub trails: Vec<Trail>,
    pub notes: Vec<Note>,
    /// These go under the map. Their series take the trails' colours, in order.
    pub charts: Vec<Chart>,
}

pub enum Venue<'a> {
    Road {
        road: &'a Road,
        /// Where each sector but the last ends.
        sectors_m: &'a [f64],
        circuit: Option<&'a Circuit>,
    },
    Arena(Arena<'a>),
}

impl<'a> Venue<'a> {
    pub fn of_circuit(circuit: &'a Circuit) -> Self {
        Self::Road { road: circuit.road(), sectors_m: circuit.sectors_m(), circuit: Some(circuit) }
    }
}

/// A stretch or a single place, picked out in red, with words at its start.
pub struct Note {
    pub text: String,
    pub points: Vec<Vec2>,
}

/// A line over the venue, with an entry in the key: a racing line, or where a car went.
pub struct Trail {
    pub label: String,
    pub points: Vec<Vec2>,
}

impl fmt::Display for Map<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let (view, strips) = match &self.venue {
            Venue::Road { road, circuit, .. } => {
                let mut strips = circuit.map_or(Vec::new(), Circuit::geometry);
                strips.retain(|it| !matches!(it.kind, StripKind::Land | StripKind::Bridge));
                let edges = if circuit.is_none() { edges(road).concat() } else { Vec::new() };
                (
                    View::fit(
                        strips.iter().flat_map(|it| it.left.iter().chain(&it.right)).chain(&edges),
                    ),
                    strips,
                )
            }
            Venue::Arena(arena) => (arena.view(&self.trails), Vec::new()),
        };
        let longest = self.trails.iter().map(|it| it.label.chars().count()).max().unwrap_or(0);
        let key_width = LETTER_WIDTH * longest as f32 + SWATCH_WIDTH + 3.0 * GAP;
        let columns = (((WIDTH - 2.0 * MARGIN) / key_width) as usize).max(1);
        let key_top = view.bottom + LINE_HEIGHT;
        let charts_top = key_top + LINE_HEIGHT * self.trails.len().div_ceil(columns) as f32 + GAP;
        let height = charts_top + if self.charts.is_empty() { 0.0 } else { CHART_SIZE[1] };
        markup::page(f, [WIDTH, height], &self.title, &self.subtitle)?;
        writeln!(f, "<style>{STYLE}</style>\n<g class=\"map\">")?;
        match &self.venue {
            Venue::Road { circuit: Some(_), .. } => draw_ground(f, &view, &strips)?,
            Venue::Road { road, .. } => draw_road(f, &view, road)?,
            Venue::Arena(arena) => arena.draw_ground(f, &view)?,
        }
        strips.iter().try_for_each(|strip| draw_strip(f, &view, strip))?;
        for (index, trail) in self.trails.iter().enumerate() {
            let x = MARGIN + key_width * (index % columns) as f32;
            key(f, index, [x, key_top + LINE_HEIGHT * (index / columns) as f32], &trail.label)?;
            writeln!(f, r#"<g {} stroke-width="{TRAIL_WIDTH}">"#, pen(index))?;
            writeln!(f, "<polyline points=\"{}\"/>\n</g>", view.points(&trail.points))?;
        }
        match &self.venue {
            Venue::Road { road, sectors_m, .. } => draw_marks(f, &view, road, sectors_m)?,
            Venue::Arena(arena) => arena.draw_hits(f, &view)?,
        }
        draw_notes(f, &view, &self.notes)?;
        draw_scale(f, &view)?;
        writeln!(f, "</g>")?;
        self.draw_charts(f, charts_top)?;
        writeln!(f, "</svg>")
    }
}

/// Each note's words go at the first corner of its dot that is on the page and free.
fn draw_notes(f: &mut Formatter, view: &View, notes: &[Note]) -> fmt::Result {
    let mut taken: Vec<(&str, [f32; 3])> = Vec::new();
    for Note { text, points } in notes {
        let Some([x, y]) = points.first().map(|&first| view.place(first)) else { continue };
        writeln!(f, r#"<polyline class="note" points="{}"/>"#, view.points(points))?;
        writeln!(f, r#"<circle class="note" cx="{x:.1}" cy="{y:.1}" r="2"/>"#)?;
        let width = LETTER_WIDTH * text.chars().count() as f32;
        let rows = [y - GAP, y + 2.0 * GAP];
        let corners =
            [x + GAP, x - GAP - width].map(|left| rows.map(|row| [left, left + width, row]));
        let is_free = |&&[left, right, row]: &&[f32; 3]| {
            let is_apart = |(_, it): &(_, [f32; 3])| {
                right < it[0] || it[1] < left || (row - it[2]).abs() > 2.0 * GAP
            };
            left > 0.0 && right < WIDTH && taken.iter().all(is_apart)
        };
        taken.push((text, *corners.as_flattened().iter().find(is_free).unwrap_or(&corners[0][0])));
    }
    taken.iter().try_for_each(|&(text, [left, _, row])| {
        ["halo", "remark"].iter().try_for_each(|class| label(f, class, [left, row], text))
    })
}

impl Map<'_> {
    /// Side by side, across the page.
    fn draw_charts(&self, f: &mut Formatter, top: f32) -> fmt::Result {
        let width = (WIDTH - MARGIN) / self.charts.len() as f32;
        let size = [PLOT_SIZE[0] + width - CHART_SIZE[0], PLOT_SIZE[1]];
        self.charts.iter().enumerate().try_for_each(|(index, chart)| {
            Chart { size, ..chart.clone() }.draw(f, [MARGIN + width * index as f32, top])
        })
    }
}

/// The start, with an arrow the way the cars go, and where each later sector begins.
fn draw_marks(f: &mut Formatter, view: &View, road: &Road, sectors_m: &[f64]) -> fmt::Result {
    let (centre, length_m) = (road.centre(), f64::from(MARK_LENGTH) / view.px_per_m);
    // To the outside of the lap, where there is most room.
    let side = usize::from(centre.curvatures().iter().sum::<f32>() > 0.0);
    for (sector, &at_m) in [0.0].iter().chain(sectors_m).enumerate() {
        let wall_m = road
            .limits_m()
            .nth((at_m / centre.spacing_m()) as usize)
            .map_or(0.0, |it| it[side].min(MAX_MARK_M));
        let way = centre.direction(at_m);
        let out = way.left() * [1.0, -1.0][side];
        let foot = centre.point(at_m, 0.0) + out * f64::from(wall_m);
        let place = |outwards: f64, onwards: f64| {
            view.place(foot + (out * outwards + way * onwards) * length_m)
        };
        rule(f, "mark", place(0.0, 0.0), place(1.0, 0.0))?;
        let name = if sector == 0 { "Start".to_owned() } else { format!("S{}", sector + 1) };
        let [x, y] = place(2.0 + out.x.abs(), 0.0);
        label(f, "name", [x, y + BASELINE], &name)?;
        if sector == 0 {
            rule(f, "mark", place(1.0, 0.0), place(1.0, 2.5))?;
            rule(f, "mark", place(0.7, 1.9), place(1.0, 2.5))?;
            rule(f, "mark", place(1.3, 1.9), place(1.0, 2.5))?;
        }
    }
    Ok(())
}

pub(super) fn colour(surface: u8) -> &'static str {
    let name = Shelf::Surfaces.names().nth(surface.into()).unwrap_or_default();
    SURFACE_COLOURS.iter().find(|(_, names)| names.contains(&name)).unwrap_or(&SURFACE_COLOURS[0]).0
}

/// All that is between the walls, since the strips of run-off stop short of them at a crossing.
fn draw_ground(f: &mut Formatter, view: &View, strips: &[Strip]) -> fmt::Result {
    let of = |kind| strips.iter().filter(move |strip| strip.kind == kind);
    let fill = of(StripKind::RunOff).next().map_or("none", |strip| colour(strip.surface));
    let walls = of(StripKind::Wall).map(|wall| format!("M{}Z", view.points(&wall.left)));
    writeln!(f, r#"<path fill="{fill}" fill-rule="evenodd" d="{}"/>"#, String::from_iter(walls))
}

/// To the left and to the right.
fn edges(road: &Road) -> [Vec<Vec2>; 2] {
    let centre = road.centre();
    [0, 1].map(|side| {
        let point = |(index, widths_m): (usize, [f32; 2])| {
            centre.point(
                index as f64 * centre.spacing_m(),
                f64::from(widths_m[side]) * [1.0, -1.0][side],
            )
        };
        let mut points = Vec::from_iter(road.widths_m().enumerate().map(point));
        points.extend(points.first().copied().filter(|_| centre.is_closed()));
        points
    })
}

/// The road that was found on a mesh, or that a stage has.
fn draw_road(f: &mut Formatter, view: &View, road: &Road) -> fmt::Result {
    let [left, right] = edges(road);
    let outline = Vec::from_iter(left.into_iter().chain(right.into_iter().rev()));
    writeln!(
        f,
        r#"<polygon fill="{}" points="{}"/>"#,
        colour(crate::plan::main_surface(road)),
        view.points(&outline)
    )
}

fn draw_strip(f: &mut Formatter, view: &View, strip: &Strip) -> fmt::Result {
    let colour = match strip.kind {
        StripKind::CentreLine => return Ok(()),
        StripKind::Wall => {
            let points = view.points(&strip.left);
            write!(f, r##"<polygon stroke="#57606a" stroke-width="{WALL_WIDTH}" "##)?;
            return writeln!(f, r#"points="{points}"/>"#);
        }
        StripKind::StartLine => "#1f2328",
        _ => colour(strip.surface),
    };
    let outline = Vec::from_iter(strip.left.iter().chain(strip.right.iter().rev()).copied());
    writeln!(f, r#"<polygon fill="{colour}" points="{}"/>"#, view.points(&outline))
}

pub(super) fn draw_scale(f: &mut Formatter, view: &View) -> fmt::Result {
    let px = |metres: u32| (f64::from(metres) * view.px_per_m) as f32;
    let round_m = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let metres = round_m.take_while(|&metres| px(metres) <= MAX_SCALE_BAR).last().unwrap_or(1);
    let (right, y) = (WIDTH - MARGIN, 3.0 * LINE_HEIGHT - BASELINE);
    rule(f, "mark", [right - px(metres), y], [right, y])?;
    label(f, "middle", [right - 0.5 * px(metres), y - GAP], &format!("{metres} m"))
}
