//! `gripline wheel`: lists game controllers, and watches or calibrates one.

use std::fmt;
use std::io::{Write, stderr, stdin, stdout};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use gripline_wheel::{Calibration, Control, DeviceInfo, Reading, WheelDevice};
use serde::Serialize;

use crate::files::{allow_update, check_files, replace_file};
use crate::output::{Format, one_line, table};

const TICK: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the attached game controllers. This is the default
    List,
    /// Show a device's controls, axes and buttons whenever they change
    Watch(Watch),
    /// Learn each control in turn, and write a calibration file
    Learn {
        /// The file to write. If it exists, what is not learnt again is kept
        #[arg(value_name = "OUT.json")]
        file: PathBuf,
        /// An id or a name from the list [default: the first with force feedback]
        device: Option<String>,
    },
}

#[derive(clap::Args)]
struct Watch {
    /// An id or a name from the list [default: the first with force feedback]
    device: Option<String>,
    /// A file from `gripline wheel learn`
    #[arg(long, value_name = "FILE")]
    calibration: Option<PathBuf>,
    /// Stop after this long [default: at Ctrl-C, or with --json at once]
    #[arg(long)]
    seconds: Option<f32>,
    /// Send this steering torque in N m. Positive should turn the rim to the right. Hold the rim first
    #[arg(long, value_name = "NM", allow_negative_numbers = true, requires = "seconds")]
    torque: Option<f32>,
}

#[derive(Serialize)]
struct List {
    devices: Vec<DeviceInfo>,
}

#[derive(Serialize)]
struct State {
    #[serde(flatten)]
    reading: Reading,
    force: f32,
    clipping: f32,
    axes: Vec<f32>,
    buttons_down: Vec<usize>,
}

#[derive(Serialize)]
struct Learnt {
    file: String,
    learnt: Vec<&'static str>,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    match &arguments.command {
        None | Some(Command::List) => format.print(&List { devices: gripline_wheel::list()? }),
        Some(Command::Watch(arguments)) => watch(arguments, format),
        Some(Command::Learn { file, device }) => format.print(&learn(file, device.as_deref())?),
    }
}

fn open(device: Option<&str>, calibration: Option<&Path>) -> Result<WheelDevice> {
    let mut wheel = WheelDevice::open(device.unwrap_or_default())?;
    if let Some(path) = calibration {
        let json = gripline::text::read(path, Calibration::MAX_BYTES)?;
        (Calibration::from_json(&json).and_then(|it| wheel.calibrate(it)))
            .with_context(|| path.display().to_string())?;
    }
    Ok(wheel)
}

fn watch(arguments: &Watch, format: Format) -> Result<()> {
    let usual_s = if format == Format::Json { 0.0 } else { f32::INFINITY };
    let length_s = arguments.seconds.unwrap_or(usual_s);
    ensure!(length_s >= 0.0, "--seconds is {length_s}; it must be 0 or more");
    let mut wheel = open(arguments.device.as_deref(), arguments.calibration.as_deref())?;
    let (began, mut shown) = (Instant::now(), String::new());
    loop {
        wheel.poll()?;
        if let Some(torque_nm) = arguments.torque {
            wheel.send_torque(torque_nm, TICK.as_secs_f32())?;
        }
        let (state, is_over) = (State::of(&wheel), began.elapsed().as_secs_f32() >= length_s);
        let line = state.to_string();
        if format == Format::Text && line != shown {
            if writeln!(stdout(), "{line}").is_err() {
                return Ok(());
            }
            shown = line;
        }
        match format {
            Format::Json if is_over => return format.print(&state),
            Format::Text if is_over => return Ok(()),
            _ => thread::sleep(TICK),
        }
    }
}

fn learn(file: &Path, device: Option<&str>) -> Result<Learnt> {
    check_files([file])?;
    let mut wheel = open(device, file.is_file().then_some(file))?;
    let (sender, entered) = mpsc::channel();
    thread::spawn(move || stdin().lines().map_while(Result::ok).try_for_each(|_| sender.send(())));
    writeln!(stderr(), "Press Enter after each step, or at once to skip it.")?;
    let mut learnt = Vec::new();
    for &control in Control::ALL {
        wheel.learn(control)?;
        writeln!(stderr(), "{}.", control.instruction())?;
        while entered.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            wheel.poll()?;
        }
        wheel.poll()?;
        match wheel.finish_learning() {
            Ok(()) => learnt.push(control.name()),
            Err(_) => writeln!(stderr(), "  Skipped: nothing moved far enough.")?,
        }
    }
    if learnt.is_empty() {
        bail!("no control was learnt, so {} is not written", file.display());
    }
    allow_update(file);
    replace_file(file, wheel.calibration().to_json().as_bytes())?;
    Ok(Learnt { file: file.display().to_string(), learnt })
}

impl State {
    fn of(wheel: &WheelDevice) -> Self {
        let buttons = wheel.buttons();
        Self {
            reading: wheel.reading(),
            force: wheel.force(),
            clipping: wheel.clipping(),
            axes: wheel.axes().to_vec(),
            buttons_down: (0..buttons.len()).filter(|&index| buttons[index]).collect(),
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Reading { steer, throttle, brake, clutch, handbrake, shift, .. } = self.reading;
        write!(f, "steer {steer:+.3}  throttle {throttle:.2}  brake {brake:.2}  ")?;
        write!(f, "clutch {clutch:.2}  handbrake {handbrake:.2}  shift {shift:+}  ")?;
        write!(
            f,
            "force {:+.2}  axes {:.2?}  buttons {:?}",
            self.force, self.axes, self.buttons_down
        )
    }
}

impl fmt::Display for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.devices.is_empty() {
            return writeln!(f, "No game controller is attached.");
        }
        let row = |it: &DeviceInfo| {
            let force = if it.force_feedback { "yes" } else { "no" };
            let usb = format!("{:04x}:{:04x}", it.vendor, it.product);
            vec![it.id.clone(), one_line(&it.name), usb, force.to_owned()]
        };
        table(f, &["id", "name", "USB", "force feedback"], 0..=2, self.devices.iter().map(row))?;
        let mut problems =
            self.devices.iter().filter_map(|it| Some((&it.name, it.problem.as_ref()?)));
        problems.try_for_each(|(name, problem)| writeln!(f, "{}: {problem}", one_line(name)))
    }
}

impl fmt::Display for Learnt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Learnt {}, and wrote {}.", self.learnt.join(", "), one_line(&self.file))
    }
}
