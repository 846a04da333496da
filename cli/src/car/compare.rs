//! `gripline car compare`: a car beside a reference, on the reference's own inputs.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gripline::table::{Column, Table};
use gripline::{CarSpec, Cue, Response, text};
use serde::Serialize;

use super::changes::Changes;
use crate::chart::{Chart, Figure, Series};
use crate::output::{Format, one_line, table};
use crate::{files, lookup};

const DEGREE: f64 = std::f64::consts::PI / 180.0;
const ANGLE: &[(&str, f64)] = &[("rad", 1.0), ("deg", DEGREE)];
const COLUMNS: [Column; 8] = [
    Column { name: "t", aliases: &["time"], units: &[("s", 1.0), ("ms", 0.001)] },
    Column { name: "steer", aliases: &[], units: ANGLE },
    Column {
        name: "hold",
        aliases: &[],
        units: &[("mps", 1.0), ("m/s", 1.0), ("km/h", 1.0 / 3.6)],
    },
    Column { name: "throttle", aliases: &[], units: &[("%", 0.01)] },
    Column { name: "brake", aliases: &[], units: &[("%", 0.01)] },
    Column { name: "yaw_rate", aliases: &[], units: &[("rad/s", 1.0), ("deg/s", DEGREE)] },
    Column { name: "roll", aliases: &[], units: ANGLE },
    Column { name: "pitch", aliases: &[], units: ANGLE },
];
const QUANTITIES: [(&str, &str); 3] =
    [("yaw rate", "Degrees a second"), ("roll", "Degrees"), ("pitch", "Degrees")];
/// A run with no more steer than this is a straight one.
const STRAIGHT_RAD: f32 = 0.002;
const MAX_FILE_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in car's name, or a car's JSON file
    car: PathBuf,
    /// Files with the columns t, steer_rad, hold_mps, throttle, brake, yaw_rate, roll and pitch
    #[arg(required = true, value_name = "RUN.csv")]
    runs: Vec<PathBuf>,
    /// Ticks a second
    #[arg(long, default_value_t = 60.0)]
    hz: f32,
    #[command(flatten)]
    changes: Changes,
    /// Draw the car's curves over the reference's
    #[arg(long, value_name = "OUT.svg")]
    plot: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    runs: Vec<Run>,
}

/// Each error is a share of the reference's peak. Yaw rate and roll are judged if the run steers, and pitch if it does not.
#[derive(Serialize)]
struct Run {
    file: String,
    yaw_rate_error: Option<f32>,
    roll_error: Option<f32>,
    pitch_error: Option<f32>,
}

pub fn run(Arguments { car, runs, hz, changes, plot }: &Arguments, format: Format) -> Result<()> {
    let (spec, mut charts) = (changes.apply(car)?, Vec::new());
    let each = |path: &PathBuf| compare(&spec, path, *hz, &mut charts);
    let report = Report { runs: runs.iter().map(each).collect::<Result<_>>()? };
    if let Some(path) = plot {
        let title = format!("{} beside its reference", lookup::car_name(&spec, car));
        let subtitle = format!("At {hz} ticks a second. Each curve is the change from the start.");
        files::replace_file(path, Figure { title, subtitle, charts }.to_string().as_bytes())?;
    }
    format.print(&report)
}

fn compare(spec: &CarSpec, path: &Path, hz: f32, charts: &mut Vec<Chart>) -> Result<Run> {
    let (text, file) = (text::read(path, MAX_FILE_BYTES)?, path.display().to_string());
    let rows =
        Table::new(&text, &COLUMNS).and_then(|it| it.rows(&COLUMNS)).context(file.clone())?;
    ensure!(rows.len() > 1, "{file}: a run needs two rows or more");
    let lock_rad = f64::from(spec.steering.lock_rad);
    for row in &rows {
        for (column, least, most) in
            [(1, -lock_rad, lock_rad), (2, 0.0, 200.0), (3, 0.0, 1.0), (4, 0.0, 1.0)]
        {
            let (name, value) = (COLUMNS[column].name, row.values[column]);
            ensure!(
                (least..=most).contains(&value),
                "{file}: line {}: {name} is {value}; it must be from {least:.2} to {most:.2}, or its heading must give its unit",
                row.line
            );
        }
    }
    let start_s = rows[0].values[0];
    let rows = Vec::from_iter(rows.into_iter().map(|mut it| {
        it.values[0] -= start_s;
        it.values.map(|value| value as f32)
    }));
    let cues =
        Vec::from_iter(rows.iter().map(|&[time_s, steer_rad, hold_mps, throttle, brake, ..]| {
            Cue { time_s, steer_rad, hold_mps, throttle, brake }
        }));
    let own = Response::to_cues(spec, &cues, hz).context(file.clone())?;
    let steers = cues.iter().any(|it| it.steer_rad.abs() > STRAIGHT_RAD);
    let [yaw_rate_error, roll_error, pitch_error] = [0, 1, 2].map(|index| {
        let ((quantity, unit), is_judged) = (QUANTITIES[index], steers == (index < 2));
        let ours =
            Vec::from_iter(own.iter().map(|it| [it.yaw_radps, it.roll_rad, it.pitch_rad][index]));
        let theirs = Vec::from_iter(rows.iter().map(|it| it[5 + index]));
        let moves = theirs.iter().any(|it| (it - theirs[0]).abs() > 1e-6);
        let error = (is_judged && moves).then(|| Response::error(&ours, &theirs))?;
        let series = [("Reference", theirs), ("Gripline", ours)].map(|(label, values)| {
            let line = cues
                .iter()
                .zip(&values)
                .map(|(cue, it)| [cue.time_s, (it - values[0]).to_degrees()]);
            Series { label: label.to_owned(), lines: vec![line.collect()] }
        });
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        charts.push(Chart::new(
            &format!("{name}: {quantity}, {:.1} % apart", 100.0 * error),
            "Time, s",
            unit,
            series.into(),
        ));
        Some(error)
    });
    Ok(Run { file, yaw_rate_error, roll_error, pitch_error })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |it: &Run| {
            let percent = |error: Option<f32>| {
                error.map_or(String::new(), |it| format!("{:.1} %", 100.0 * it))
            };
            vec![
                one_line(&it.file),
                percent(it.yaw_rate_error),
                percent(it.roll_error),
                percent(it.pitch_error),
            ]
        };
        writeln!(f, "RMS error, as a share of the reference's peak\n")?;
        table(f, &["run", "yaw rate", "roll", "pitch"], 0..=0, self.runs.iter().map(row))
    }
}
