//! What `gripline track` prints.

use std::fmt;

use anyhow::Result;
use gripline::route::Path;
use gripline::{Circuit, CircuitSpec, Shelf};
use serde::Serialize;

use super::pace::Pace;
use crate::notes::Notes;
use crate::output::one_line;

/// The length of car that the grid is counted for.
const CAR_LENGTH_M: f64 = 5.0;

#[derive(Serialize)]
pub struct Summary {
    #[serde(skip)]
    title: String,
    name: String,
    description: String,
    reversed: bool,
    mirrored: bool,
    #[serde(flatten)]
    centre: Shape,
    /// The least and the most.
    width_m: [f32; 2],
    narrowed_m: Vec<[f64; 2]>,
    crossings_m: Vec<[f64; 2]>,
    bridges_m: Vec<[f64; 2]>,
    /// The least and the most of each.
    height_m: [f64; 2],
    banking_deg: [f64; 2],
    sectors_m: Vec<f64>,
    grid_slots: usize,
    car_width_m: f32,
    line: Shape,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<Pace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<Notes>,
}

#[derive(Serialize)]
struct Shape {
    length_m: f64,
    tightest_radius_m: f32,
    tightest_at_m: f64,
    /// The integral of squared curvature.
    bending_per_m: f64,
}

impl Shape {
    fn of(path: &Path) -> Self {
        let curvatures = || path.curvatures().iter().map(|curvature| curvature.abs());
        let tightest = curvatures().enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
        let (index, curvature) = tightest.unwrap_or_default();
        Self {
            length_m: path.length_m(),
            tightest_radius_m: curvature.recip(),
            tightest_at_m: index as f64 * path.spacing_m(),
            bending_per_m: curvatures().map(|it| f64::from(it * it) * path.spacing_m()).sum(),
        }
    }
}

impl Summary {
    pub fn new(
        spec: &CircuitSpec,
        circuit: &Circuit,
        line: &Path,
        car_width_m: f32,
        plan: Option<Pace>,
    ) -> Self {
        let widths_m = || circuit.widths_m().iter().map(|[left_m, right_m]| left_m + right_m);
        let centre = circuit.centre();
        let range = |of: &dyn Fn(f64) -> f64| {
            let values =
                (0..centre.points().len()).map(|index| of(index as f64 * centre.spacing_m()));
            values.fold([f64::MAX, f64::MIN], |[low, high], it| [low.min(it), high.max(it)])
        };
        Self {
            bridges_m: circuit.bridges_m().to_vec(),
            height_m: range(&|at_m| centre.height_m(at_m)),
            banking_deg: range(&|at_m| centre.banking_rad(at_m).to_degrees()),
            title: super::title(spec),
            name: spec.name.clone(),
            description: spec.description.clone(),
            reversed: spec.reversed,
            mirrored: spec.mirrored,
            centre: Shape::of(circuit.centre()),
            width_m: [widths_m().fold(f32::MAX, f32::min), widths_m().fold(0.0, f32::max)],
            narrowed_m: circuit.narrowed_m().to_vec(),
            crossings_m: circuit.crossings_m().to_vec(),
            sectors_m: circuit.sectors_m().to_vec(),
            grid_slots: circuit.grid_slots(CAR_LENGTH_M),
            car_width_m,
            line: Shape::of(line),
            plan,
            notes: None,
        }
    }

    /// Its length and width, in words.
    pub fn outline(&self) -> String {
        let mut widths = Vec::from(self.width_m.map(|width_m| format!("{width_m:.1}")));
        widths.dedup();
        format!("{:.0} m long, {} m wide", self.centre.length_m, widths.join(" to "))
    }

    pub fn line_label(&self) -> String {
        format!("Racing line for a {} m car", self.car_width_m)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Circuit: {}", self.title)?;
        if !self.description.is_empty() {
            writeln!(f, "{}", one_line(&self.description))?;
        }
        let pairs = |pairs: &[[f64; 2]], word: &str| {
            Vec::from_iter(pairs.iter().map(|[a, b]| format!("{a:.0} {word} {b:.0} m")))
        };
        let bend = |Shape { tightest_radius_m, tightest_at_m, .. }: &Shape| {
            vec![format!("{tightest_radius_m:.1} m radius, at {tightest_at_m:.0} m")]
        };
        let rows = |f: &mut fmt::Formatter, rows: &[(&str, Vec<String>)]| {
            (rows.iter().filter(|(_, items)| !items.is_empty()))
                .try_for_each(|(label, items)| writeln!(f, "  {label:<16}{}", items.join(", ")))
        };
        let span = |[low, high]: [f64; 2], unit: &str| {
            Vec::from_iter(
                (low.abs().max(high.abs()) >= 0.05)
                    .then(|| format!("{low:.1} to {high:.1} {unit}")),
            )
        };
        let road = [
            ("Road", vec![self.outline()]),
            ("Tightest bend", bend(&self.centre)),
            ("Height", span(self.height_m, "m")),
            ("Banking", span(self.banking_deg, "degrees, where positive raises the left edge")),
            ("Bridges", pairs(&self.bridges_m, "with")),
            ("Narrowed", pairs(&self.narrowed_m, "to")),
            ("Crossings", pairs(&self.crossings_m, "with")),
            ("Sectors end", self.sectors_m.iter().map(|at_m| format!("{at_m:.0} m")).collect()),
            ("Grid", vec![format!("{} cars of {CAR_LENGTH_M} m", self.grid_slots)]),
        ];
        writeln!(f)?;
        rows(f, &road)?;
        let share = 100.0 * self.line.bending_per_m / self.centre.bending_per_m;
        let line = [
            ("Length", vec![format!("{:.0} m", self.line.length_m)]),
            ("Tightest bend", bend(&self.line)),
            ("Bending", vec![format!("{share:.0} % of the centre line's")]),
        ];
        writeln!(f, "\n{}", self.line_label())?;
        rows(f, &line)?;
        self.plan.iter().try_for_each(|plan| write!(f, "\n{plan}"))?;
        self.notes.iter().try_for_each(|notes| write!(f, "\n{notes}"))
    }
}

#[derive(Serialize)]
pub struct BuiltIn {
    circuits: Vec<Entry>,
    arenas: Vec<Entry>,
    rallies: Vec<Entry>,
    courses: Vec<Entry>,
    pitches: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    description: String,
}

impl BuiltIn {
    pub fn new() -> Result<Self> {
        let entries = |shelf: Shelf| {
            let entry = |name| Ok(Entry { name, description: shelf.description(name)? });
            shelf.names().map(entry).collect::<Result<_>>()
        };
        Ok(Self {
            circuits: entries(Shelf::Circuits)?,
            arenas: entries(Shelf::Arenas)?,
            rallies: entries(Shelf::Rallies)?,
            courses: entries(Shelf::Courses)?,
            pitches: entries(Shelf::Pitches)?,
        })
    }
}

impl fmt::Display for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shelves = [
            ("circuits (gripline track NAME)", &self.circuits),
            ("\narenas (gripline derby --arena NAME)", &self.arenas),
            ("\nrallies (gripline rally --rally NAME)", &self.rallies),
            ("\ncourses (gripline attack --course NAME)", &self.courses),
            ("\npitches (gripline football --pitch NAME)", &self.pitches),
        ];
        shelves.iter().try_for_each(|(heading, entries)| {
            writeln!(f, "{heading}")?;
            entries.iter().try_for_each(|it| writeln!(f, "  {:<14}{}", it.name, it.description))
        })
    }
}
