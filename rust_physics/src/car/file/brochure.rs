//! A whole car from the few figures in a brochure, by the rules of thumb that road cars keep to.

use std::f32::consts::TAU;

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::VERSION;
use crate::car::specs::{AeroSpec, CarSpec, DriveLayout, EngineSpec, GearboxSpec, TyreSpec};
use crate::catalogue::Shelf;
use crate::error::Error;
use crate::json::object;
use crate::math::{Bounded, RADPS_PER_RPM, STANDARD_GRAVITY_MPS2 as G};
use crate::tyre::TEST_SPEED_MPS;

/// Over this many watts a kilogram, a car has sport tyres, firmer springs and a limited-slip axle.
const SPORTING_W_PER_KG: f32 = 120.0;
/// The built-in engine that is scaled, by the most power that it stands for.
const ENGINES_BY_KW: [(f32, &str); 3] = [(150.0, "i4"), (290.0, "v6"), (420.0, "v8")];
/// Drag coefficients: the sleekest that is believed, a usual one, and the bluntest. A car that would
/// have to be blunter is limited by its gearing, and not by the air.
const DRAG_COEFFICIENTS: [f32; 3] = [0.18, 0.33, 0.6];
const FRONTAL_SHARE: f32 = 0.84;
/// The share of the limiter's speed at which a motor reaches top speed.
const MOTOR_TOP_REVS: f32 = 0.95;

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
    /// If a figure is out of range, or the power cannot reach the top speed. The message names it.
    pub fn to_car_json(&self, name: &str) -> Result<String, Error> {
        let checked: Self = crate::json::typed(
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
        let (drag_area_m2, top_ratio) =
            self.drag_and_gearing(&shape, &engine, &part(Shelf::Tyres, tyres)?, efficiency)?;

        // The brakes can lock every wheel, and lock the front ones first.
        let weight_nm = self.mass_kg * G * shape.radius_m;
        let front_bias = (shape.front_share + 1.2 * shape.height_m / self.wheelbase_m).at_most(0.9);
        let limited_slip = if shape.sporting { "lsd" } else { "open" };
        let curve: Vec<_> = engine.torque_curve.iter().map(|point| point.map(rounded)).collect();
        let Value::Object(fields) = json!({
            "version": VERSION,
            "name": "",
            "body": {"mass_kg": rounded(self.mass_kg), "size_m": shape.size_m.map(rounded), "centre_of_mass_height_m": rounded(shape.height_m)},
            "axles": [self.axle(&shape, true), self.axle(&shape, false)],
            "tyres": tyres,
            "engine": {"base": engine_name, "description": "", "torque_curve": curve, "inertia_kgm2": rounded(engine.inertia_kgm2), "braking_nm": rounded(engine.braking_nm)},
            "gearbox": gearbox_name,
            "drivetrain": {
                "layout": self.layout,
                "final_drive": rounded(top_ratio / gearbox.ratios.last().unwrap_or(&1.0)),
                "efficiency": rounded(efficiency),
                "centre": limited_slip,
                "rear": limited_slip,
            },
            "brakes": {"torque_nm": rounded(1.4 * weight_nm), "front_bias": rounded(front_bias), "handbrake_torque_nm": rounded(0.7 * weight_nm)},
            "aero": {"drag_area_m2": rounded(drag_area_m2), "boost_thrust_n": rounded(3.0 * self.mass_kg)},
        }) else {
            return Ok(Map::new());
        };
        Ok(fields)
    }

    fn shape(&self) -> Shape {
        // Lengths grow slowly with mass, from those of a 1,400 kg saloon.
        let bulk = (self.mass_kg / 1400.0).sqrt().sqrt();
        let sporting = 1000.0 * self.power_kw > SPORTING_W_PER_KG * self.mass_kg;
        let height_m = bulk * if sporting { 1.32 } else { 1.5 };
        let usual_front_share = match self.layout {
            DriveLayout::Front => 0.61,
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

    /// Springs give a ride frequency, a little higher at the back so that the car rides flat.
    fn axle(&self, shape: &Shape, front: bool) -> Value {
        let share = if front { shape.front_share } else { 1.0 - shape.front_share };
        let (corner_kg, wheel_kg) = (0.5 * share * self.mass_kg, 0.026 * self.mass_kg);
        let ride_radps =
            TAU * (if shape.sporting { 1.55 } else { 1.35 } + if front { 0.0 } else { 0.15 });
        let spring = (corner_kg - wheel_kg) * ride_radps * ride_radps;
        let critical = 2.0 * spring / ride_radps;
        // The rear tyres are never the smaller, and never the harder worked.
        let rated_share =
            shape.front_share.at_least(1.0 - shape.front_share) * if front { 1.0 } else { 1.1 };
        json!({
            "ahead_m": rounded(self.wheelbase_m * if front { 1.0 - share } else { share - 1.0 }),
            "track_m": rounded(0.86 * shape.size_m[0]),
            "wheel": {
                "radius_m": rounded(shape.radius_m),
                "width_m": rounded(shape.radius_m * if shape.sporting { 0.76 } else { 0.65 }),
                "mass_kg": rounded(wheel_kg),
                "inertia_kgm2": rounded(0.3 * wheel_kg * shape.radius_m * shape.radius_m),
                "rated_load_n": rounded(0.5 * rated_share * self.mass_kg * G),
            },
            "suspension": {
                "spring_n_per_m": rounded(spring),
                "bump_damping_ns_per_m": rounded(0.3 * critical),
                "rebound_damping_ns_per_m": rounded(0.47 * critical),
                "bump_travel_m": 0.09,
                "droop_travel_m": 0.1,
                "anti_roll_n_per_m": rounded(spring * if front { 0.65 } else { 0.3 }),
                "camber_rad": if front { -0.012 } else { -0.022 },
                "camber_gain_rad_per_m": -0.45,
                "toe_rad": if front { 0.0 } else { 0.002 },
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

    /// The drag area that uses up the power at top speed, and top gear's overall ratio.
    fn drag_and_gearing(
        &self,
        shape: &Shape,
        engine: &EngineSpec,
        tyre: &TyreSpec,
        efficiency: f32,
    ) -> Result<(f32, f32), Error> {
        let coefficient = |name: &str| tyre.coefficients.get(name).copied().unwrap_or(0.0);
        let (speed_mps, weight_n) = (self.top_speed_kmh / 3.6, self.mass_kg * G);
        let pace = speed_mps / TEST_SPEED_MPS;
        let rolling_n = weight_n
            * (coefficient("QSY1")
                + coefficient("QSY3") * pace
                + coefficient("QSY4") * pace * pace * pace * pace);
        let driven_n = weight_n
            * match self.layout {
                DriveLayout::Front => shape.front_share,
                DriveLayout::Rear => 1.0 - shape.front_share,
                DriveLayout::All => 1.0,
            };
        let rim_mps = |push_n: f32| speed_mps * (1.0 + push_n / (coefficient("PKX1") * driven_n));
        let drag_n_per_m2 = 0.5 * AeroSpec::default().air_density_kg_per_m3 * speed_mps * speed_mps;
        let [sleekest_m2, usual_m2, bluntest_m2] =
            DRAG_COEFFICIENTS.map(|it| it * FRONTAL_SHARE * shape.size_m[0] * shape.size_m[1]);

        let rpm = if engine.is_electric() {
            MOTOR_TOP_REVS * engine.limiter_rpm
        } else {
            engine.peak_power().1
        };
        let power_w = efficiency * engine.steady_torque_nm(rpm) * rpm * RADPS_PER_RPM;
        let drag_n = power_w / rim_mps(power_w / speed_mps - rolling_n) - rolling_n;
        let (area_m2, rpm) = match drag_n / drag_n_per_m2 {
            area_m2 if area_m2 > bluntest_m2 => (usual_m2, engine.limiter_rpm),
            area_m2 if area_m2 >= sleekest_m2 => (area_m2, rpm),
            _ => {
                let needed_n = sleekest_m2 * drag_n_per_m2 + rolling_n;
                let needed_kw = self.power_kw * needed_n * rim_mps(needed_n) / power_w;
                return Err(Error::data(format!(
                    "top_speed_kmh is {}, which takes at least {needed_kw:.0} kW; power_kw is {:.0}",
                    self.top_speed_kmh, self.power_kw
                )));
            }
        };
        Ok((area_m2, rpm * RADPS_PER_RPM * shape.radius_m / rim_mps(area_m2 * drag_n_per_m2)))
    }
}

fn part<T: serde::de::DeserializeOwned + Validate<Context = ()>>(
    shelf: Shelf,
    name: &str,
) -> Result<T, Error> {
    crate::json::typed(&Value::Object(object(shelf.find(name)?)?))
}

/// To four figures, which is what a person would write.
fn rounded(value: f32) -> Value {
    let short: f64 = format!("{value:.3e}").parse().unwrap_or_default();
    short.to_string().parse().unwrap_or_default()
}
