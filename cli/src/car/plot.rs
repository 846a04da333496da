//! `car test --plot`: speed against time, the grip diagram, and the engine's curves.

use std::f32::consts::TAU;

use anyhow::Result;
use gripline::{CarSpec, FlatOut, GripDiagram};

use super::test::Report;
use super::{peak_power, peak_torque, torque_curve};
use crate::chart::{Chart, Figure, Series};

/// The last of the top speed takes minutes, so the trace ends a while after this share of it.
const SHOWN_SPEED_SHARE: f32 = 0.95;
const SHOWN_TIME_RATIO: f32 = 1.5;
/// Grip is measured at these shares of the top speed, rounded to a step.
const GRIP_SPEED_SHARES: [f32; 3] = [0.25, 0.5, 0.75];
const GRIP_SPEED_STEP_KMH: f32 = 10.0;
/// Any slower, and a car would stop before its braking was measured.
const MIN_GRIP_SPEED_KMH: f32 = 30.0;
const KW_PER_NM_RPM: f32 = TAU / 60_000.0;

pub fn figure(spec: &CarSpec, report: &Report) -> Result<Figure> {
    let run = FlatOut::run(spec, report.surface_id)?;
    let torque = torque_curve(&spec.engine);
    let power = torque.iter().map(|&[rpm, nm]| [rpm, nm * rpm * KW_PER_NM_RPM]).collect();
    let engine_chart = |title: String, y_label, line| {
        let series =
            Series { label: "Full throttle, at the flywheel".to_owned(), lines: vec![line] };
        Chart::new(&title, "Engine speed, rpm", y_label, vec![series]).with_origin()
    };
    let rows = report.rows().map(|(label, value)| format!("{label}: {}", value.trim_start()));
    Ok(Figure {
        title: report.title.clone(),
        subtitle: rows.join(" · "),
        charts: vec![
            speed(&run),
            grip(spec, report.surface_id, run.top_speed_kmh)?,
            engine_chart(format!("Power: {}", peak_power(&spec.engine)), "Power, kW", power),
            engine_chart(format!("Torque: {}", peak_torque(&spec.engine)), "Torque, N m", torque),
        ],
    })
}

fn speed(FlatOut { trace, top_speed_kmh, .. }: &FlatOut) -> Chart {
    let nearly_there = trace.iter().find(|[_, kmh]| *kmh > SHOWN_SPEED_SHARE * top_speed_kmh);
    let end_s = nearly_there.map_or(f32::MAX, |[time_s, _]| SHOWN_TIME_RATIO * time_s);
    let line: Vec<_> = trace.iter().copied().take_while(|[time_s, _]| *time_s <= end_s).collect();
    let top = [0.0, line.last().map_or(0.0, |last| last[0])].map(|time_s| [time_s, *top_speed_kmh]);
    let series = [("Flat out", line), ("Top speed", top.to_vec())]
        .map(|(label, line)| Series { label: label.to_owned(), lines: vec![line] });
    Chart::new("Speed from rest", "Time, s", "Speed, km/h", series.into())
}

fn grip(spec: &CarSpec, surface: u8, top_speed_kmh: f32) -> Result<Chart> {
    let mut speeds_kmh = Vec::from(GRIP_SPEED_SHARES.map(|share| {
        let steps = (share * top_speed_kmh / GRIP_SPEED_STEP_KMH).round();
        (steps * GRIP_SPEED_STEP_KMH).max(MIN_GRIP_SPEED_KMH)
    }));
    speeds_kmh.dedup();
    let series = speeds_kmh.into_iter().map(|speed_kmh| {
        let mut line = GripDiagram::run(spec, surface, speed_kmh)?.outline_g;
        line.extend(line.first().copied());
        Ok(Series { label: format!("{speed_kmh} km/h"), lines: vec![line] })
    });
    let (across, along) = ("Left and right, g", "Braking and driving, g");
    let chart =
        Chart::new("Grip diagram, on new tyres", across, along, series.collect::<Result<_>>()?);
    Ok(chart.with_origin().with_equal_scales())
}
