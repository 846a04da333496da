//! The handling manoeuvres of `car test`, as rows and as charts.

use gripline::{Handling, Response};

use crate::chart::{Chart, Series};

const G_MPS2: f32 = 9.81;
/// A line has at most about this many points.
const POINTS: usize = 400;

/// Each figure's label, and its value with its unit.
pub fn rows(it: &Handling) -> Vec<(&'static str, String)> {
    let row = |label, figure: Option<f32>, decimals: usize, unit: &str| {
        (
            label,
            figure
                .map_or(format!("{:>6}", "none"), |figure| format!("{figure:>6.decimals$} {unit}")),
        )
    };
    let sine = &it.sine_with_dwell;
    let (verdict, [soon, late]) =
        (if sine.passed { " passes" } else { " fails" }, sine.yaw_left.map(|it| 100.0 * it));
    vec![
        row("Understeer", it.understeer_deg_per_g, 1, "degrees a g"),
        row("Roll", it.roll_deg_per_g, 1, "degrees a g"),
        row("Dive", it.pitch_deg_per_g, 1, "degrees a g"),
        row("Yaw response", it.yaw_response_s, 2, "s"),
        (
            "Sine with dwell",
            format!(
                "{verdict:>6}: {soon:.0} and {late:.0} % of the yaw is left, {:.1} m aside",
                sine.aside_m
            ),
        ),
        row(
            "Split stop",
            Some(it.split_stop_deg),
            0,
            &format!("degrees, in {:.0} m", it.split_stop_m),
        ),
        row("Rim, parked", Some(it.parked_rim_nm), 1, "N m"),
        row("Rim, at 0.3 g", it.cornering_rim_nm, 1, "N m"),
    ]
}

fn series(label: &str, run: &[Response], point: fn(&Response) -> [f32; 2]) -> Series {
    Series {
        label: label.to_owned(),
        lines: vec![run.iter().step_by(1 + run.len() / POINTS).map(point).collect()],
    }
}

pub fn charts(it: &Handling) -> [Chart; 6] {
    let yaw = |run| series("Yaw, °/s", run, |it| [it.time_s, it.yaw_radps.to_degrees()]);
    let steer = |run| series("Steer, °", run, |it| [it.time_s, it.steer_rad.to_degrees()]);
    let ramp = |label, point| series(label, &it.ramp, point);
    let (sine, across) = (&it.sine_with_dwell.trace, "Lateral acceleration, g");
    let angles = vec![
        ramp("Steer", |it| [it.left_mps2 / G_MPS2, it.steer_rad.to_degrees()]),
        ramp("Roll", |it| [it.left_mps2 / G_MPS2, it.roll_rad.to_degrees()]),
    ];
    let stop = &it.split_stop;
    [
        Chart::new("Ramp of steer at 80 km/h", across, "Degrees", angles),
        Chart::new(
            "The rim in that ramp",
            across,
            "Torque, N m",
            vec![ramp("At the rim", |it| [it.left_mps2 / G_MPS2, it.rim_nm])],
        ),
        Chart::new("Step of steer to 0.4 g", "Time, s", "", vec![steer(&it.step), yaw(&it.step)]),
        Chart::new("The hardest sine with dwell", "Time, s", "", vec![steer(sine), yaw(sine)]),
        Chart::new(
            "Full stop, left wheels on snow",
            "Time, s",
            "Degrees",
            vec![series("Turned left", stop, |it| [it.time_s, it.turned_rad.to_degrees()])],
        ),
        Chart::new(
            "The path of that stop",
            "Ahead, m",
            "Left, m",
            vec![series("Centre of mass", stop, |it| [it.moved_m[1], it.moved_m[0]])],
        ),
    ]
    .map(Chart::with_origin)
}
