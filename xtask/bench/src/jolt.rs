//! Jolt's vehicles, in a program of its own that steps when it is told to.

use std::io::{BufRead, BufReader, Result, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use gripline::CarSpec;

use crate::fleet::{FRAME_HZ, Fleet};
use crate::hills::{self, CARS, Hills};

pub struct Jolt {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Jolt {
    /// There is none unless `cargo xtask bench jolt` has built it. It is a car, a motorcycle or a tank, as the `spec` is.
    pub fn start(hills: &Hills, spec: &CarSpec, speed_mps: f32) -> Result<Option<Self>> {
        let Some(program) = std::env::var_os("GRIPLINE_JOLT") else { return Ok(None) };
        let kind = match (&spec.motorcycle, &spec.drivetrain.skid_steering) {
            (Some(_), _) => "motorcycle",
            (_, Some(_)) => "tank",
            _ => "car",
        };
        let mut child =
            Command::new(program).arg(kind).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (axle, last) = (&spec.axles[0], &spec.axles[spec.axles.len() - 1]);
        let plan = [FRAME_HZ as f32, speed_mps, hills::STEER_RAD, spec.body.mass_kg];
        let wheels = [
            spec.axles.len() as f32,
            axle.track_m,
            axle.ahead_m - last.ahead_m,
            axle.wheel.radius_m,
        ];
        let mut text = format!("{}\n", list(plan.iter().chain(&spec.body.size_m).chain(&wheels)));
        let starts = Vec::from_iter((0..CARS).map(hills::start));
        for points in [&starts, &hills.vertices] {
            text += &format!("{} {}\n", points.len(), list(points.as_flattened()));
        }
        text += &format!("{} {}\n", hills.triangles.len(), list(hills.triangles.as_flattened()));
        child.stdin.as_mut().expect("it is piped").write_all(text.as_bytes())?;
        let answers = BufReader::new(child.stdout.take().expect("it is piped"));
        Ok(Some(Self { child, answers }))
    }

    /// After so many frames: the microseconds that they took, and the speed of each vehicle that is upright and turning.
    fn ask(&mut self, frames: u32) -> Vec<f32> {
        let (input, mut line) = (self.child.stdin.as_mut().expect("it is piped"), String::new());
        writeln!(input, "{frames}")
            .and_then(|()| self.answers.read_line(&mut line))
            .expect("Jolt's program is running");
        line.split_whitespace().map(|it| it.parse().expect("it prints numbers")).collect()
    }
}

impl Fleet for Jolt {
    fn frame(&mut self) {
        self.ask(1);
    }

    fn speeds_mps(&mut self) -> Vec<f32> {
        self.ask(0).split_off(1)
    }

    fn run(&mut self, frames: u32) -> f64 {
        self.ask(frames)[0].into()
    }
}

fn list(values: impl IntoIterator<Item: ToString>) -> String {
    Vec::from_iter(values.into_iter().map(|it| it.to_string())).join(" ")
}
