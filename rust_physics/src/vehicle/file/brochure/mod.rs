//! A whole car from the few figures in a brochure, by the rules of thumb that road cars keep to.

mod gearing;

use std::f32::consts::TAU;

use garde::Validate;
use gearing::Drive;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::VERSION;
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::json::object;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2 as G};
use crate::vehicle::specs::{CarSpec, DriveLayout, EngineSpec, GearboxSpec};

/// The watts a kilogram that the rules hold for: from under a laden lorry's to over a Formula 1 car's.
const W_PER_KG: [f32; 2] = [5.0, 1200.0];
/// Over this many, a car has sport tyres, firmer springs and a limited-slip axle.
const SPORTING_W_PER_KG: f32 = 120.0;
/// Over this many, a rear-driven car has its engine behind the driver.
const MID_ENGINED_W_PER_KG: f32 = 260.0;
/// The built-in engine that is scaled, by the most power that it stands for.
const ENGINES_BY_KW: [(f32, &str); 3] = [(150.0, "i4"), (290.0, "v6"), (420.0, "v8")];
/// The centre of mass lies at least this many times its height from each axle, or the car tips over.
const MIN_REACH_PER_HEIGHT: f32 = 1.4;

/// The front axle's mass, times its wheels' radius, that is light enough to steer with no help.
const USUAL_EFFORT_KGM: f32 = 85.0;
/// A radial tyre's rolling radius loses this share of its squash, which is about 5 % of its radius.
const ROLLING_SQUASH_SHARE: f32 = 0.33;
const ROLLING_SHARE: f32 = 1.0 - 0.05 * ROLLING_SQUASH_SHARE;

/// What a brochure says about a car.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct Brochure {
    /// With the driver.
    #[garde(range(min = 300.0, max = 20_000.0))]
    pub mass_kg: f32,
    /// The engine's greatest power. One horsepower is 0.7457 kW.
    #[garde(range(min = 5.0, max = 2000.0))]
    pub power_kw: f32,
    /// Which wheels are driven.
    #[serde(deserialize_with = "crate::files::json::word")]
    pub layout: DriveLayout,
    /// From the front axle to the rear.
    #[garde(range(min = 1.5, max = 7.0))]
    pub wheelbase_m: f32,
    /// On the level.
    #[garde(range(min = 50.0, max = 500.0))]
    pub top_speed_kmh: f32,
    /// The built-in engine that is scaled to the power. If absent, a petrol one of about that size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub engine: Option<String>,
    /// A built-in gearbox. If absent, a manual one, or `direct` for a motor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gearbox: Option<String>,
    /// The share of the weight on the front axle. If absent, what is usual for the layout.
    #[garde(range(min = 0.3, max = 0.7))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub front_weight_share: Option<f32>,
}

/// What follows from the figures at once.
struct Shape {
    size_m: [f32; 3],
    height_m: f32,
    radius_m: f32,
    front_share: f32,
    sporting: bool,
}

impl Brochure {
    /// A brochure with only the figures that every one has.
    pub fn new(
        mass_kg: f32,
        power_kw: f32,
        layout: DriveLayout,
        wheelbase_m: f32,
        top_speed_kmh: f32,
    ) -> Self {
        Self {
            mass_kg,
            power_kw,
            layout,
            wheelbase_m,
            top_speed_kmh,
            engine: None,
            gearbox: None,
            front_weight_share: None,
        }
    }

    /// A car file to edit further. It names built-in parts where they will do.
    ///
    /// # Errors
    /// If a figure is out of range, or no car could have it beside the others. The message names it.
    pub fn to_car_json(&self, name: &str) -> Result<String, Error> {
        let checked: Self = crate::files::json::typed(
            &serde_json::from_str(&serde_json::to_string(self).unwrap_or_default())
                .unwrap_or_default(),
        )?;
        let mut fields = checked.fields()?;
        fields["name"] = name.into();
        let json = format!("{:#}", Value::Object(fields));
        CarSpec::new(&json).map(|_| json)
    }

    pub(super) fn fields(&self) -> Result<Map<String, Value>, Error> {
        let shape = self.shape();
        self.check_power().and_then(|()| self.check_wheelbase(&shape))?;
        let (engine_name, engine) = self.engine()?;
        let usual_gearbox = match engine.is_electric() {
            true => "direct",
            false if shape.sporting => "manual6",
            false => "manual5",
        };
        let gearbox_name = self.gearbox.as_deref().unwrap_or(usual_gearbox);
        let gearbox: GearboxSpec =
            part(Shelf::Gearboxes, gearbox_name).map_err(|e| e.within("gearbox"))?;
        let tyres = if shape.sporting { "sport" } else { "road" };
        let efficiency = if self.layout == DriveLayout::All { 0.86 } else { 0.9 };
        let tyre = part(Shelf::Tyres, tyres)?;
        let drive =
            Drive { figures: self, shape: &shape, engine: &engine, tyre: &tyre, efficiency };
        let top = drive.top_speed()?;
        let final_drive = drive.final_drive(&top, &gearbox)?;

        // The brakes can lock every wheel, and lock the front ones first.
        let weight_nm = self.mass_kg * G * shape.radius_m;
        let front_bias = (shape.front_share + 1.2 * shape.height_m / self.wheelbase_m).at_most(0.9);
        let mut drivetrain = json!({
            "layout": self.layout,
            "final_drive": to_four_figures(final_drive),
            "efficiency": to_four_figures(efficiency),
            "mounting": if self.layout == DriveLayout::Front { "transverse" } else { "longitudinal" },
        });
        let limited_slip: &[&str] = match self.layout {
            _ if !shape.sporting => &[],
            DriveLayout::Front => &["front"],
            DriveLayout::Rear => &["rear"],
            DriveLayout::All => &["centre", "rear"],
        };
        limited_slip.iter().for_each(|place| drivetrain[place] = "lsd".into());
        let curve: Vec<_> =
            engine.torque_curve.iter().map(|point| point.map(to_four_figures)).collect();
        let Value::Object(mut fields) = json!({
            "version": VERSION,
            "name": "",
            "body": {"mass_kg": exact(self.mass_kg), "size_m": shape.size_m.map(to_four_figures), "centre_of_mass_height_m": to_four_figures(shape.height_m)},
            "axles": [self.axle(&shape, true), self.axle(&shape, false)],
            "tyres": tyres,
            "steering": self.steering(&shape),
            "engine": {
                "base": engine_name,
                "name": "",
                "description": format!("The built-in {engine_name}, scaled to {:.0} kW.", self.power_kw),
                "torque_curve": curve,
                "inertia_kgm2": to_four_figures(engine.inertia_kgm2),
                "braking_nm": to_four_figures(engine.braking_nm),
            },
            "gearbox": gearbox_name,
            "drivetrain": drivetrain,
            "brakes": {"torque_nm": to_four_figures(1.4 * weight_nm), "front_bias": to_four_figures(front_bias), "handbrake_torque_nm": to_four_figures(0.7 * weight_nm),
                "discs": {"mass_kg": to_four_figures(self.mass_kg * if shape.sporting { 0.024 } else { 0.018 }), "fade_from_c": if shape.sporting { 500 } else { 400 }}},
            "aero": {"drag_area_m2": to_four_figures(top.drag_area_m2), "boost_thrust_n": to_four_figures(3.0 * self.mass_kg),
                "side_area_m2": to_four_figures(0.6 * shape.size_m[1] * shape.size_m[2]), "side_centre_ahead_m": to_four_figures(0.08 * self.wheelbase_m)},
        }) else {
            return Ok(Map::new());
        };
        match engine.is_electric() {
            true => fields.insert(
                "battery".into(),
                json!({"capacity_kwh": to_four_figures(0.036 * self.mass_kg)}),
            ),
            false => fields.insert(
                "fuel".into(),
                json!({"capacity_kg": to_four_figures(0.03 * self.mass_kg)}),
            ),
        };
        if !shape.sporting || engine.is_electric() {
            fields.insert("assists".into(), "road".into());
        }
        if top.is_limited {
            // A limiter that cuts in bursts would make the car surge, short of its top speed.
            fields["engine"]["limiter_cut_s"] = 0.into();
        }
        Ok(fields)
    }

    fn check_power(&self) -> Result<(), Error> {
        let Self { power_kw, mass_kg, .. } = *self;
        let [least_kw, most_kw] = W_PER_KG.map(|w_per_kg| w_per_kg * mass_kg / 1000.0);
        if (least_kw..=most_kw).contains(&power_kw) {
            return Ok(());
        }
        Err(Error::data(format!(
            "power_kw is {power_kw:.0}; for a mass_kg of {mass_kg:.0} it must be from {} to {}",
            least_kw.ceil(),
            most_kw.floor()
        )))
    }

    fn check_wheelbase(&self, shape: &Shape) -> Result<(), Error> {
        let nearer_share = shape.front_share.at_most(1.0 - shape.front_share);
        let least_m = MIN_REACH_PER_HEIGHT * shape.height_m / nearer_share;
        if self.wheelbase_m >= least_m {
            return Ok(());
        }
        Err(Error::data(format!(
            "wheelbase_m is {}; a car of this mass and weight split tips over under {least_m:.2}",
            self.wheelbase_m
        )))
    }

    fn shape(&self) -> Shape {
        // Lengths grow slowly with mass, from those of a 1,400 kg saloon.
        let bulk = (self.mass_kg / 1400.0).sqrt().sqrt();
        let w_per_kg = 1000.0 * self.power_kw / self.mass_kg;
        let sporting = w_per_kg > SPORTING_W_PER_KG;
        let height_m = bulk * if sporting { 1.32 } else { 1.5 };
        let usual_front_share = match self.layout {
            DriveLayout::Front => 0.61,
            DriveLayout::Rear if w_per_kg > MID_ENGINED_W_PER_KG => 0.42,
            DriveLayout::Rear => 0.52,
            DriveLayout::All => 0.55,
        };
        Shape {
            size_m: [1.8 * bulk.sqrt(), height_m, 1.62 * self.wheelbase_m],
            height_m: 0.36 * height_m,
            radius_m: 0.32 * bulk,
            front_share: self.front_weight_share.unwrap_or(usual_front_share),
            sporting,
        }
    }

    /// Power steering leaves the driver about the same effort in any car.
    fn steering(&self, shape: &Shape) -> Value {
        let effort = (USUAL_EFFORT_KGM / (shape.front_share * self.mass_kg * shape.radius_m))
            .within(0.03, 1.0);
        json!({
            "power_assist": to_four_figures(1.0 - effort),
            "parking_assist": to_four_figures(1.0 - 0.45 * effort),
            "assist_lag_s": 0.02,
            "assist_knee_nm": 5,
            "kingpin_rad": 0.2,
            "scrub_radius_m": 0.04,
            "tyre_twist": 1,
            "friction_nm": to_four_figures(0.25 / effort),
            "damping_nms_per_rad": to_four_figures((0.9 / effort).at_most(20.0)),
        })
    }

    /// Springs give a ride frequency, a little higher at the back so that the car rides flat.
    fn axle(&self, shape: &Shape, front: bool) -> Value {
        let share = if front { shape.front_share } else { 1.0 - shape.front_share };
        let (corner_kg, wheel_kg) = (0.5 * share * self.mass_kg, 0.026 * self.mass_kg);
        let ride_radps =
            TAU * (if shape.sporting { 1.55 } else { 1.35 } + if front { 0.0 } else { 0.15 });
        let spring = (corner_kg - wheel_kg) * ride_radps * ride_radps;
        let critical = 2.0 * spring / ride_radps;
        let per_kn = |deg_per_g: f32| {
            (deg_per_g.to_radians() * 1000.0 / (corner_kg * G)).within(-0.05, 0.05)
        };
        // The rear tyres are never the smaller, and never the harder worked.
        let rated_share =
            shape.front_share.at_least(1.0 - shape.front_share) * if front { 1.0 } else { 1.1 };
        json!({
            "ahead_m": to_four_figures(self.wheelbase_m * if front { 1.0 - share } else { share - 1.0 }),
            "track_m": to_four_figures(0.86 * shape.size_m[0]),
            "wheel": {
                "radius_m": to_four_figures(shape.radius_m),
                "width_m": to_four_figures(shape.radius_m * if shape.sporting { 0.76 } else { 0.65 }),
                "mass_kg": to_four_figures(wheel_kg),
                "inertia_kgm2": to_four_figures(0.3 * wheel_kg * shape.radius_m * shape.radius_m),
                "rated_load_n": to_four_figures(0.5 * rated_share * self.mass_kg * G),
                "rated_pressure_pa": 231_000,
                "rolling_squash_share": to_four_figures(ROLLING_SQUASH_SHARE),
            },
            "suspension": {
                "spring_n_per_m": to_four_figures(spring),
                "bump_damping_ns_per_m": to_four_figures(0.3 * critical),
                "rebound_damping_ns_per_m": to_four_figures(0.47 * critical),
                "bump_travel_m": 0.09,
                "droop_travel_m": 0.1,
                "anti_roll_n_per_m": to_four_figures(spring * if front { 0.65 } else { 0.3 }),
                "camber_rad": if front { -0.012 } else { -0.022 },
                "camber_gain_rad_per_m": -0.45,
                "toe_rad": if front { 0.0 } else { 0.002 },
                "roll_centre_height_m": to_four_figures(shape.height_m * if front { 0.12 } else { 0.22 }),
                "hub_slope": if front { 0.0 } else { -0.07 },
                "braked_patch_slope": if front { 0.06 } else { -0.22 },
                "compliance_steer_rad_per_kn": to_four_figures(per_kn(if !front { 0.2 } else if shape.sporting { -0.8 } else { -1.5 })),
                "compliance_camber_rad_per_kn": to_four_figures(per_kn(0.4)),
                "spring_progression_per_m": 4,
                "damper_knee": {"speed_mps": 0.5, "fast_share": 0.7},
            },
        })
    }

    /// A built-in engine's name, and that engine scaled to the power.
    fn engine(&self) -> Result<(&str, EngineSpec), Error> {
        let by_power = ENGINES_BY_KW.iter().find(|(most_kw, _)| self.power_kw <= *most_kw);
        let name = self.engine.as_deref().unwrap_or(by_power.map_or("v12", |(_, name)| name));
        let mut engine: EngineSpec = part(Shelf::Engines, name).map_err(|e| e.within("engine"))?;
        let scale = 1000.0 * self.power_kw / engine.peak_power().0;
        engine.torque_curve.iter_mut().for_each(|point| point[1] *= scale);
        engine.inertia_kgm2 *= scale;
        engine.braking_nm *= scale;
        Ok((name, engine))
    }
}

fn part<T: serde::de::DeserializeOwned + Validate<Context = ()>>(
    shelf: Shelf,
    name: &str,
) -> Result<T, Error> {
    crate::files::json::typed(&Value::Object(object(shelf.find(name)?)?))
}

/// That is what a person would write.
pub(crate) fn to_four_figures(value: f32) -> Value {
    exact(format!("{value:.3e}").parse().unwrap_or_default())
}

/// By way of text, so that 0.1 stays 0.1 and 1400 has no decimal point.
fn exact(value: f32) -> Value {
    value.to_string().parse().unwrap_or_default()
}
