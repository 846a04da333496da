//! What the tests drive with.

use gripline::contract::{event_output, event_output_index, output};
use gripline::math::Vec3;
use gripline::{CarSpec, Controls, PhysicsSim, Rig, Shelf};

pub const G: f32 = 9.81;
pub const COAST: Controls = Controls {
    throttle: 0.0,
    brake: 0.0,
    steer: 0.0,
    handbrake: 0.0,
    clutch: 0.0,
    boost: 0.0,
    gear_lever: 0,
    buttons: 0,
};
pub const FLAT_OUT: Controls = Controls { throttle: 1.0, ..COAST };
pub const FULL_BRAKE: Controls = Controls { brake: 1.0, ..COAST };
pub const HANDBRAKE: Controls = Controls { handbrake: 1.0, ..COAST };
pub const DECLUTCHED: Controls = Controls { clutch: 1.0, ..COAST };

pub const NO_REVERSE: &str = r#"{"assists.auto_reverse": false}"#;
pub const NO_AIDS: &str = r#"{"assists": {"abs": 0, "traction_control": 0}}"#;
pub const NO_TYRE_EFFECTS: &str =
    r#"{"conditions": {"heat": false, "pressure": false, "wear": false}}"#;
pub const NO_LOSSES: &str = r#"{"aero.air_density_kg_per_m3": 0, "tyres.rolling_resistance": 0,
    "drivetrain.efficiency": 1, "engine.braking_nm": 0}"#;
pub const NO_TOE_OR_CAMBER: &str = r#"{"axles[*].suspension": {"camber_rad": 0,
    "camber_gain_rad_per_m": 0, "toe_rad": 0, "toe_gain_rad_per_m": 0}}"#;
pub const OPEN_DIFFERENTIALS: &str = r#"{"drivetrain": {"front": {"kind": "open"},
    "centre": {"kind": "open"}, "rear": {"kind": "open"}}}"#;

/// Each wheel rises straight up on a linear spring and damper, and nothing yields.
pub const PLAIN_SUSPENSION: &str = r#"{"drivetrain.mounting": null, "axles[*].suspension": {"roll_centre_height_m": null,
    "hub_slope": null, "braked_patch_slope": null, "compliance_steer_rad_per_kn": null, "compliance_camber_rad_per_kn": null,
    "spring_progression_per_m": null, "damper_knee": null, "solid_axle": null}}"#;
/// Each tyre rolls at its whole radius, and is as stiff at any pressure.
pub const PLAIN_WHEELS: &str =
    r#"{"axles[*].wheel": {"rolling_squash_share": null, "rated_pressure_pa": null}}"#;

pub const NO_REACTION: &str = r#"{"drivetrain.mounting": null}"#;

pub const FAMILY_CARS: [&str; 5] = ["hatchback", "van", "suv", "pickup", "electric"];
pub const ROAD_CARS: [&str; 7] =
    ["hatchback", "van", "suv", "pickup", "electric", "coupe", "muscle"];

/// All in the catalogue that are not cars of the usual size.
pub const OTHER_VEHICLES: [&str; 7] =
    ["motorbike", "trike", "tank", "semi", "semi_trailer", "caravan", "rc_car"];

pub fn every_car() -> impl Iterator<Item = &'static str> {
    Shelf::Cars.names().filter(|it| !OTHER_VEHICLES.contains(it))
}

/// The change that fits each built-in part and preset.
pub fn every_part() -> impl Iterator<Item = String> {
    let keyed = Shelf::ALL
        .iter()
        .filter(|&&shelf| shelf != Shelf::Cars)
        .filter_map(|&shelf| Some((shelf, shelf.key()?)));
    keyed
        .flat_map(|(shelf, key)| shelf.names().map(move |name| format!(r#"{{"{key}": "{name}"}}"#)))
}

pub fn spec(car: &str, changes: &[&str]) -> CarSpec {
    changes.iter().fold(CarSpec::new(car).unwrap(), |spec, changes| spec.with(changes).unwrap())
}

/// A built-in car with changes, at rest on the level.
pub fn rig(car: &str, changes: &[&str]) -> Rig {
    Rig::new(PhysicsSim::from_spec(&spec(car, changes)).unwrap())
}

pub trait Drive {
    fn rolling(self, speed_mps: f32) -> Self;
    fn at_hz(self, rate: f32) -> Self;
    fn on(self, surface: &str) -> Self;
    /// Holds the controls for a time, and calls `watch` after each tick.
    fn watch(&mut self, seconds: f32, controls: Controls, watch: impl FnMut(&Rig));
    fn hold(&mut self, seconds: f32, controls: Controls) {
        self.watch(seconds, controls, |_| {});
    }
    /// Holds the controls until `done`, and returns how long that took.
    fn until(&mut self, controls: Controls, done: impl Fn(&Rig) -> bool) -> f32;
    /// Holds a speed on the throttle.
    fn cruise(&mut self, seconds: f32, speed_mps: f32, steer: f32);
    fn out(&self, slot: usize) -> f32;
    fn vector(&self, first_slot: usize) -> Vec3;
    fn wheels(&self, slot: usize) -> Vec<f32>;
    /// The values of the last tick's events of one kind.
    fn events(&self, kind: usize) -> Vec<f32>;
    fn distance_from(&self, position: Vec3<f64>) -> f32;
    /// The angle between the nose and the direction of travel.
    fn slide_rad(&self) -> f32;
}

impl Drive for Rig {
    fn rolling(mut self, speed_mps: f32) -> Self {
        self.place(0.0, speed_mps).unwrap();
        self
    }

    fn on(mut self, surface: &str) -> Self {
        self.surface = self.sim.spec().surface_id(surface).unwrap();
        self
    }

    fn at_hz(mut self, rate: f32) -> Self {
        self.dt = 1.0 / rate;
        self
    }

    fn watch(&mut self, seconds: f32, controls: Controls, mut watch: impl FnMut(&Rig)) {
        for _ in 0..(seconds / self.dt).round().max(1.0) as u32 {
            self.step(&controls).unwrap();
            watch(self);
        }
    }

    fn until(&mut self, controls: Controls, done: impl Fn(&Rig) -> bool) -> f32 {
        for tick in 1..(120.0 / self.dt) as u32 {
            self.step(&controls).unwrap();
            if done(self) {
                return tick as f32 * self.dt;
            }
        }
        panic!("{} was still waiting after two minutes", self.description().name);
    }

    fn cruise(&mut self, seconds: f32, speed_mps: f32, steer: f32) {
        let mut trim = 0.0_f32;
        for _ in 0..(seconds / self.dt).round() as u32 {
            let error = speed_mps - self.speed_mps();
            trim = (trim + 0.3 * error * self.dt).clamp(0.0, 1.0);
            self.step(&Controls { throttle: trim + 0.4 * error, steer, ..COAST }).unwrap();
        }
    }

    fn out(&self, slot: usize) -> f32 {
        self.outputs()[slot]
    }

    fn vector(&self, first_slot: usize) -> Vec3 {
        Vec3::new(self.out(first_slot), self.out(first_slot + 1), self.out(first_slot + 2))
    }

    fn wheels(&self, slot: usize) -> Vec<f32> {
        (0..self.description().wheels.len()).map(|wheel| self.wheel(wheel, slot)).collect()
    }

    fn events(&self, kind: usize) -> Vec<f32> {
        let read = |event, slot| self.out(event_output_index(event, slot));
        (0..self.out(output::EVENT_COUNT) as usize)
            .filter(|&event| read(event, event_output::KIND) == kind as f32)
            .map(|event| read(event, event_output::VALUE))
            .collect()
    }

    fn distance_from(&self, position: Vec3<f64>) -> f32 {
        (self.position - position).map(|part| part as f32).length()
    }

    fn slide_rad(&self) -> f32 {
        self.own_velocity().x.atan2(self.speed_mps()).abs()
    }
}

/// Asserts that `got` is within `share` of `want`.
#[track_caller]
pub fn assert_near(got: f32, want: f32, share: f32, what: &str) {
    assert!(
        (got - want).abs() <= share * want.abs(),
        "{what}: {got}, not within {share} of {want}"
    );
}
