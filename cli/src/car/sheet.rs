//! A car explained for a person, as a data sheet.

use std::f32::consts::TAU;
use std::fmt::Write;

use anyhow::Result;
use gripline::contract::wheel_output;
use gripline::specs::{AxleSpec, DifferentialKind, DifferentialSpec, DriveLayout, GearboxKind};
use gripline::{CarSpec, Controls, PhysicsSim, Rig};
use serde::Serialize;

use super::{peak_power, peak_torque};

/// The car stands for this many ticks before its wheels are weighed.
const STANDING_TICKS: u32 = 240;
const KMH_PER_M_RPM: f32 = 3.6 * TAU / 60.0;

pub fn explain(spec: &CarSpec, title: &str) -> Result<String> {
    let mut rig = Rig::new(PhysicsSim::from_spec(spec)?);
    for _ in 0..STANDING_TICKS {
        rig.step(&Controls { handbrake: 1.0, ..Controls::default() })?;
    }
    let mut sheet = Sheet { spec, rig: &rig, text: format!("{title}\n") };
    if !spec.description.is_empty() {
        writeln!(sheet.text, "{}", spec.description)?;
    }
    sheet.body();
    sheet.fittings();
    if spec.has_engine() {
        sheet.powertrain();
        sheet.gears();
    }
    sheet.axles();
    sheet.assists();
    Ok(sheet.text)
}

struct Sheet<'a> {
    spec: &'a CarSpec,
    /// The car at rest.
    rig: &'a Rig,
    text: String,
}

impl Sheet<'_> {
    fn heading(&mut self, heading: &str) {
        self.text += &format!("\n{heading}\n");
    }

    fn row(&mut self, label: &str, value: impl AsRef<str>) {
        self.text += &format!("  {label:<22}{}\n", value.as_ref().trim_end());
    }

    fn body(&mut self) {
        let CarSpec { body, axles, aero, brakes, .. } = self.spec;
        let [width, height, length] = body.size_m;
        let loads_n = Vec::from_iter(
            (0..axles.len()).map(|axle| load_n(self.rig, axle) * axles[axle].wheel_count() as f32),
        );
        let percent = |load_n: &f32| format!("{:.0}", 100.0 * load_n / loads_n.iter().sum::<f32>());
        let split = Vec::from_iter(loads_n.iter().map(percent)).join(" / ");
        let downforce_m2 = aero.front_downforce_area_m2 + aero.rear_downforce_area_m2;
        self.heading("Body");
        self.row("Mass", format!("{:.0} kg", body.mass_kg));
        self.row("Weight split", format!("{split} %, from the front"));
        self.row("Size", format!("{length:.2} m long, {width:.2} wide, {height:.2} high"));
        self.row(
            "Wheelbase",
            format!("{:.2} m", axles[0].ahead_m - axles[axles.len() - 1].ahead_m),
        );
        self.row("Centre of mass", format!("{:.2} m up", body.centre_of_mass_height_m));
        self.row("Drag area", format!("{:.2} m²", aero.drag_area_m2));
        if downforce_m2 != 0.0 {
            self.row("Downforce area", format!("{downforce_m2:.2} m²"));
        }
        let bias = 100.0 * brakes.front_bias;
        self.row("Brakes", format!("{:.0} N m, {bias:.0} % at the front", brakes.torque_nm));
    }

    /// What only some vehicles have.
    fn fittings(&mut self) {
        let CarSpec { motorcycle, drivetrain, hitch, coupling, trailer, .. } = self.spec;
        if let Some(it) = motorcycle {
            self.row(
                "Steering axis",
                format!(
                    "{:.1}° of rake, {:.0} mm of trail",
                    it.rake_rad.to_degrees(),
                    1000.0 * it.trail_m
                ),
            );
        }
        if let Some(it) = drivetrain.skid_steering {
            self.row("Skid steering", format!("up to {} m/s between the sides", it.turn_mps));
        }
        for (label, it) in [("Hitch", hitch), ("Coupling", coupling)] {
            it.iter().for_each(|it| {
                self.row(label, format!("{}, {:.2} m up", word(it.kind), it.height_m))
            });
        }
        if let Some(it) = trailer {
            self.row(
                "Trailer",
                named(
                    &it.name,
                    &format!("{:.0} kg, which is not in the figures here", it.body.mass_kg),
                ),
            );
        }
    }

    fn powertrain(&mut self) {
        let CarSpec { engine, drivetrain, body, .. } = self.spec;
        let kind = match &engine.turbo {
            _ if engine.is_electric() => "electric motor".to_owned(),
            Some(turbo) => format!("turbocharged, {:.0} kPa of boost", turbo.pressure_pa / 1000.0),
            None => engine.supercharger.map_or("naturally aspirated".to_owned(), |it| {
                format!("supercharged, {:.0} kPa of boost", it.pressure_pa / 1000.0)
            }),
        };
        self.heading("Powertrain");
        self.row("Engine", named(&engine.name, &kind));
        let kw_per_tonne = engine.peak_power().0 / body.mass_kg;
        self.row("Power", format!("{}, {kw_per_tonne:.0} kW a tonne", peak_power(engine)));
        self.row("Torque", peak_torque(engine));
        self.row("Range", format!("{:.0} to {:.0} rpm", engine.idle_rpm, engine.limiter_rpm));
        let (front, rear) = (("front", &drivetrain.front), ("rear", &drivetrain.rear));
        let (layout, differentials) = match drivetrain.layout {
            DriveLayout::Front => ("front-wheel drive".to_owned(), vec![front]),
            DriveLayout::Rear => ("rear-wheel drive".to_owned(), vec![rear]),
            _ => (
                format!("all-wheel drive, {:.0} % to the front", 100.0 * drivetrain.front_share),
                vec![front, ("centre", &drivetrain.centre), rear],
            ),
        };
        self.row("Layout", layout);
        let each = differentials.iter().map(|(place, it)| format!("{place} {}", differential(it)));
        self.row("Differentials", Vec::from_iter(each).join(", "));
        for (number, motor) in
            (1..).zip(&self.spec.axles).filter_map(|(number, it)| Some((number, it.motor?)))
        {
            self.row(
                &format!("Motor on axle {number}"),
                format!(
                    "{:.0} kW, {:.0} N m at the wheels",
                    motor.power_w / 1000.0,
                    motor.torque_nm
                ),
            );
        }
        let extras = [
            ("Tank", self.spec.fuel.map(|it| format!("{:.0} kg", it.capacity_kg))),
            ("Battery", self.spec.battery.map(|it| format!("{:.0} kWh", it.capacity_kwh))),
            ("Governor", drivetrain.governor_mps.map(|it| format!("{:.0} km/h", 3.6 * it))),
        ];
        extras
            .into_iter()
            .filter_map(|(label, it)| Some((label, it?)))
            .for_each(|(label, it)| self.row(label, it));
    }

    fn gears(&mut self) {
        let CarSpec { gearbox, drivetrain, engine, .. } = self.spec;
        let driven = Vec::from_iter(self.rig.description().wheels.iter().filter(|it| it.driven));
        let radius_m = driven.iter().map(|it| it.radius_m).sum::<f32>() / driven.len() as f32;
        let kind = match gearbox.ratios.len() {
            1 => "one speed".to_owned(),
            _ if gearbox.kind == GearboxKind::Cvt => {
                "continuously variable, between these ratios".to_owned()
            }
            _ => format!("{}, {} s a shift", word(gearbox.kind), gearbox.shift_s),
        };
        self.heading("Gears");
        self.row("Gearbox", named(&gearbox.name, &kind));
        self.row("Final drive", format!("{:.2}", drivetrain.final_drive));
        let forward =
            (1..).zip(&gearbox.ratios).map(|(gear, ratio)| (format!("Gear {gear}"), ratio));
        for (label, ratio) in forward.chain([("Reverse".to_owned(), &gearbox.reverse_ratio)]) {
            let kmh =
                KMH_PER_M_RPM * radius_m * engine.limiter_rpm / (ratio * drivetrain.final_drive);
            self.row(&label, format!("{ratio:.2}, {kmh:>3.0} km/h at the limiter"));
        }
    }

    /// A row with a column for each axle.
    fn columns(&mut self, label: &str, cell: impl Fn(usize, &AxleSpec) -> String) {
        let cells = self.spec.axles.iter().enumerate().map(|(index, axle)| cell(index, axle));
        self.row(label, cells.map(|cell| format!("{cell:<17} ")).collect::<String>());
    }

    fn axles(&mut self) {
        let rig = self.rig;
        self.heading("Axles, from the front");
        self.columns("Wheels", |_, axle| word(axle.wheels));
        self.columns("Track", |_, axle| format!("{:.2} m", axle.track_m));
        self.columns("Ride frequency", |index, axle| {
            format!("{:.2} Hz", ride_hz(rig, index, axle))
        });
        self.columns("Spring", |_, it| format!("{:.1} N/mm", it.suspension.spring_n_per_m / 1e3));
        self.columns("Anti-roll bar", |_, axle| {
            format!("{:.1} N/mm", axle.suspension.anti_roll_n_per_m / 1e3)
        });
        self.columns("Camber", |_, it| format!("{:.1}°", it.suspension.camber_rad.to_degrees()));
        let spec = self.spec;
        self.columns("Roll centre", |_, AxleSpec { suspension, .. }| {
            let kind = if suspension.solid_axle.is_some() { ", solid" } else { "" };
            format!("{:.0} mm{kind}", 1000.0 * suspension.roll_centre_height_m.unwrap_or(0.0))
        });
        self.columns("Under braking", |index, it| {
            anti(spec.anti_braking(index), if it.ahead_m > 0.0 { "dive" } else { "lift" })
        });
        self.columns("Under power", |index, it| {
            anti(spec.anti_driving(index), if it.ahead_m > 0.0 { "lift" } else { "squat" })
        });
        self.columns("Tyres", |_, AxleSpec { tyre, .. }| match &tyre.tir {
            _ if !tyre.name.is_empty() => tyre.name.clone(),
            Some(_) => "from a .tir file".to_owned(),
            None => word(tyre.law),
        });
        self.columns("Width and diameter", |_, AxleSpec { wheel, .. }| {
            format!("{:.0} by {:.0} mm", 1000.0 * wheel.width_m, 2000.0 * wheel.radius_m)
        });
        self.columns("Pressure", |index, _| {
            format!(
                "{:.0} kPa",
                rig.wheel(first_wheel(rig, index), wheel_output::PRESSURE_PA) / 1000.0
            )
        });
        self.columns("Full grip", |_, AxleSpec { tyre, .. }| {
            format!("{:.0} to {:.0} °C", tyre.working_range_c[0], tyre.working_range_c[1])
        });
    }

    fn assists(&mut self) {
        let assists = &self.spec.assists;
        self.heading("Assists");
        if !assists.name.is_empty() {
            self.row("Preset", &assists.name);
        }
        for (label, value, unit) in [
            ("ABS", assists.abs, "of 1"),
            ("Traction control", assists.traction_control, "of 1"),
            ("Stability control", assists.stability_control, "of 1"),
            ("Countersteer help", assists.countersteer, "of 1"),
            ("Speed-sensitive lock", assists.speed_sensitive_lock, "of 1"),
            ("Steering ramp", assists.steering_ramp_s, "s"),
        ] {
            self.row(label, if value > 0.0 { format!("{value} {unit}") } else { "off".to_owned() });
        }
        self.row("Shifting", word(assists.shifting));
        self.row("Clutch", if assists.auto_clutch { "automatic" } else { "by the pedal" });
    }
}

fn anti(share: f32, motion: &str) -> String {
    format!("{:.0} % anti-{motion}", (100.0 * share).round() + 0.0)
}

/// The load on one wheel of an axle.
fn load_n(rig: &Rig, axle: usize) -> f32 {
    let [left, right] = [0, rig.sim.spec().axles[axle].wheel_count() - 1]
        .map(|side| rig.wheel(first_wheel(rig, axle) + side, wheel_output::LOAD_N));
    left.midpoint(right)
}

fn first_wheel(rig: &Rig, axle: usize) -> usize {
    rig.description().wheels.partition_point(|it| it.axle < axle)
}

/// A corner's sprung mass bounces on its spring and its tyre in series.
fn ride_hz(rig: &Rig, index: usize, axle: &AxleSpec) -> f32 {
    let (car, load_n) = (rig.description(), load_n(rig, index));
    let hub_height_m =
        car.centre_of_mass_height_m + car.wheels[first_wheel(rig, index)].rest_position[1];
    let m_per_n =
        1.0 / axle.suspension.spring_n_per_m + (axle.wheel.radius_m - hub_height_m) / load_n;
    let sprung_kg = load_n / rig.gravity.length() - axle.wheel.mass_kg;
    1.0 / (TAU * (m_per_n * sprung_kg).sqrt())
}

fn differential(spec: &DifferentialSpec) -> String {
    match spec.kind {
        DifferentialKind::LimitedSlip => format!("limited-slip ({} to 1)", spec.bias),
        kind => word(kind),
    }
}

fn named(name: &str, kind: &str) -> String {
    if name.is_empty() || kind.starts_with(name) {
        kind.to_owned()
    } else {
        format!("{name}: {kind}")
    }
}

/// A choice as a car file spells it.
fn word(choice: impl Serialize) -> String {
    serde_json::json!(choice).as_str().unwrap_or_default().to_owned()
}
