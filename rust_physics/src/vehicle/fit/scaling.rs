//! A car of a model's size, that drives as its base does.

use super::forms::{self, Factors};
use super::wheels::{Wheel, centre, track_m};
use super::{Facing, ModelPart, Options, middle, size};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Aabb, Bounded, Vec3};
use crate::surface::words;
use crate::vehicle::file::brochure::to_four_figures;
use crate::vehicle::specs::{AxleSpec, BodySpec, CarSpec, ShapeSpec, WheelLayout};

const BASES: [&str; 7] = ["kart", "hatchback", "coupe", "suv", "van", "pickup", "boxtruck"];
const WHEELBASE_M: [f32; 2] = [0.6, 15.0];
/// Or this share of the wheelbase of a base that is given, if that is less.
const SMALLEST_SHARE: f32 = 0.3;
/// The centre of mass is no higher than these shares of the track and of the wheelbase. The car then slides before it tips.
const LOW_SHARES: [f32; 2] = [0.34, 0.25];
/// The roof is what lies above this share of the height.
const ROOF_SHARE: f32 = 0.88;
/// The belt is the top of what lies within this share of the length of either end.
const END_SHARE: f32 = 0.12;

struct Axle {
    /// Along the model, as the car faces.
    z: f32,
    track_m: f32,
    radius_m: f32,
    width_m: f32,
}

pub(super) struct Measures {
    axles: Vec<Axle>,
    size_m: [f32; 3],
    shape: ShapeSpec,
}

impl Measures {
    pub fn new(
        parts: &[ModelPart],
        facing: Facing,
        wheels: &[Vec<Wheel>],
        base: Option<&CarSpec>,
    ) -> Result<Self, Error> {
        let axle = |wheels: &Vec<Wheel>| {
            let both_m = size(&wheels[0].bounds) + size(&wheels[wheels.len() - 1].bounds);
            Axle {
                z: centre(wheels).z,
                track_m: track_m(wheels),
                radius_m: 0.25 * both_m.y,
                width_m: 0.5 * both_m.x,
            }
        };
        let axles = Vec::from_iter(wheels.iter().map(axle));
        let ([first, last], [least_m, most_m]) =
            ([axles[0].z, axles[axles.len() - 1].z], WHEELBASE_M);
        let least_m = base.map_or(least_m, |it| match it.coupling {
            Some(_) => 0.0,
            None => least_m.at_most(
                SMALLEST_SHARE * (it.axles[0].ahead_m - it.axles[it.axles.len() - 1].ahead_m),
            ),
        });
        ensure(
            (least_m..=most_m).contains(&(last - first)),
            &format!(
                "the model's wheelbase is {:.2} m; scale it so that this is from {least_m:.1} to {most_m} m",
                last - first
            ),
        )?;
        let stance = wheels.iter().flatten().fold(Aabb::default(), |all, it| all.with(it.bounds));
        // From the road, midway between the outer axles. A shadow or a backdrop is no bodywork.
        let origin = Vec3::new(middle(&stance).x, stance.low.y, 0.5 * (first + last));
        let is_bodywork = |part: &&ModelPart| {
            !words(&part.name).contains("_shadow")
                && facing.bounds(part).high.y > origin.y + 0.5 * axles[0].radius_m
        };
        let points = Vec::from_iter(
            parts
                .iter()
                .filter(is_bodywork)
                .flat_map(|it| &it.points)
                .map(|&it| facing.own(it.into()) - origin),
        );
        let within = |is_in: &dyn Fn(&Vec3) -> bool| Aabb::of(points.iter().copied().filter(is_in));
        let all =
            within(&|_| true).with(Aabb { low: stance.low - origin, high: stance.high - origin });
        let (height_m, length_m) = (all.high.y, size(&all).z);
        let roof =
            within(&|it| it.y >= ROOF_SHARE * height_m).with(Aabb::of([Vec3::UP * height_m]));
        let ends = [all.low.z, all.high.z]
            .map(|z| within(&|it| (it.z - z).abs() <= END_SHARE * length_m).high.y);
        let shape = ShapeSpec {
            ahead_m: -middle(&all).z,
            belt_height_m: ends[0].at_most(ends[1]).at_least(axles[0].radius_m),
            roof_width_m: size(&roof).x.at_least(0.1),
            roof_length_m: size(&roof).z.at_least(0.1),
            roof_ahead_m: middle(&all).z - middle(&roof).z,
        };
        Ok(Self { axles, size_m: [size(&all).x, height_m, length_m], shape })
    }

    /// The built-in one whose size differs by the least factor.
    pub fn nearest_car(&self) -> Result<CarSpec, Error> {
        match self.axles.iter().filter(|it| it.track_m == 0.0).count() {
            0 => {}
            singles if singles == self.axles.len() => return CarSpec::new("motorbike"),
            _ => return CarSpec::new("trike"),
        }
        let misfit = |car: &CarSpec| {
            (0..3)
                .map(|axis| car.body.size_m[axis] / self.size_m[axis])
                .map(|it| it + 1.0 / it)
                .sum::<f32>()
        };
        let mut all = BASES.into_iter().map(CarSpec::new).collect::<Result<Vec<_>, _>>()?;
        all.sort_by(|a, b| misfit(a).total_cmp(&misfit(b)));
        Ok(all.swap_remove(0))
    }

    /// How far ahead of the centre of mass each axle is, and how many are in front. Those take the base's share of the weight.
    fn balance(&self, base: &CarSpec) -> (Vec<f32>, usize) {
        if base.coupling.is_some() {
            let middle = 0.5 * (self.axles[0].z + self.axles[self.axles.len() - 1].z);
            let mean = self.axles.iter().map(|it| it.z).sum::<f32>() / self.axles.len() as f32;
            let centre = mean
                - forms::nose_share(base)
                    * (mean - middle + forms::coupling_ahead_m(base, self.size_m[2], &self.shape));
            return (self.axles.iter().map(|it| centre - it.z).collect(), 0);
        }
        if base.drivetrain.skid_steering.is_some() {
            let mean = self.axles.iter().map(|it| it.z).sum::<f32>() / self.axles.len() as f32;
            return (self.axles.iter().map(|it| mean - it.z).collect(), 0);
        }
        let gap_m = |index: &usize| self.axles[*index].z - self.axles[index - 1].z;
        let split = (1..self.axles.len()).max_by(|a, b| gap_m(a).total_cmp(&gap_m(b))).unwrap_or(1);
        let [front, rear] = [&self.axles[..split], &self.axles[split..]]
            .map(|group| group.iter().map(|it| it.z).sum::<f32>() / group.len() as f32);
        let [first_m, last_m] = [0, base.axles.len() - 1].map(|it| base.axles[it].ahead_m);
        let margin_m = 0.1 * gap_m(&split);
        let centre = (front + (rear - front) * first_m / (first_m - last_m))
            .within(self.axles[split - 1].z + margin_m, self.axles[split].z - margin_m);
        (self.axles.iter().map(|it| centre - it.z).collect(), split)
    }

    pub fn scale(&self, base: &CarSpec, options: &Options) -> CarSpec {
        let (mut car, BodySpec { mass_kg, size_m, centre_of_mass_height_m, .. }) =
            (base.clone(), base.body.clone());
        let [wider, taller, longer] = [0, 1, 2].map(|axis| self.size_m[axis] / size_m[axis]);
        // A small car is denser than a large one: mass goes as volume to the power of three quarters.
        let volume = wider * taller * longer;
        let heavier = options.mass_kg.map_or(volume / volume.sqrt().sqrt(), |it| it / mass_kg);
        let (ahead_m, split) = self.balance(base);
        let track_m = self
            .axles
            .iter()
            .map(|it| it.track_m)
            .filter(|it| *it > 0.0)
            .fold(f32::MAX, Bounded::at_most);
        let wheelbase_m = ahead_m[0] - ahead_m[ahead_m.len() - 1];
        let lowest_m = match base.coupling {
            Some(_) => 2.0 * LOW_SHARES[0] * track_m,
            None => (LOW_SHARES[0] * track_m).at_most(LOW_SHARES[1] * wheelbase_m),
        };
        car.body = BodySpec {
            mass_kg: heavier * mass_kg,
            size_m: self.size_m,
            centre_of_mass_height_m: (taller * centre_of_mass_height_m).at_most(lowest_m),
            inertia_kgm2: None,
            shape: Some(self.shape),
            ..base.body
        };
        let base_split =
            base.axles.iter().filter(|it| it.ahead_m > 0.0 && base.coupling.is_none()).count();
        let is_steered = base.drivetrain.skid_steering.is_none();
        let axle = |(index, (axle, ahead_m)): (usize, (&Axle, f32))| {
            let (like, crowd) = match index < split {
                _ if !is_steered => {
                    (&base.axles[0], self.axles.len() as f32 / base.axles.len() as f32)
                }
                true => (&base.axles[0], split as f32 / base_split as f32),
                false => (
                    &base.axles[base.axles.len() - 1],
                    (self.axles.len() - split) as f32 / (base.axles.len() - base_split) as f32,
                ),
            };
            let steer_share =
                (index > 0 && index < split && is_steered).then_some(0.75).or(like.steer_share);
            AxleSpec { ahead_m, steer_share, ..axle.scaled_from(like, heavier / crowd) }
        };
        car.axles = self.axles.iter().zip(ahead_m).enumerate().map(axle).collect();
        // The same road speed in each gear, and the same acceleration and braking.
        let larger = self.axles[self.axles.len() - 1].radius_m
            / base.axles[base.axles.len() - 1].wheel.radius_m;
        let CarSpec { engine, clutch, drivetrain, brakes, aero, fuel, battery, .. } = &mut car;
        let torques_nm =
            engine.torque_curve.iter_mut().map(|it| &mut it[1]).chain(&mut clutch.capacity_nm);
        torques_nm
            .chain([&mut engine.inertia_kgm2, &mut engine.braking_nm, &mut aero.boost_thrust_n])
            .for_each(|it| *it *= heavier);
        let preloads_nm = [&mut drivetrain.front, &mut drivetrain.centre, &mut drivetrain.rear]
            .map(|it| &mut it.preload_nm);
        preloads_nm
            .into_iter()
            .chain([&mut brakes.torque_nm, &mut brakes.handbrake_torque_nm])
            .for_each(|it| *it *= heavier * larger);
        [
            &mut aero.drag_area_m2,
            &mut aero.front_downforce_area_m2,
            &mut aero.rear_downforce_area_m2,
        ]
        .into_iter()
        .for_each(|it| *it *= wider * taller);
        aero.side_area_m2.iter_mut().for_each(|it| *it *= longer * taller);
        aero.side_centre_ahead_m.iter_mut().for_each(|it| *it *= longer);
        let stores = fuel
            .iter_mut()
            .map(|it| &mut it.capacity_kg)
            .chain(battery.iter_mut().map(|it| &mut it.capacity_kwh));
        stores
            .chain(brakes.discs.iter_mut().map(|it| &mut it.mass_kg))
            .for_each(|it| *it *= heavier);
        (drivetrain.final_drive, drivetrain.layout) =
            (drivetrain.final_drive * larger, options.layout.unwrap_or(drivetrain.layout));
        forms::scale(&mut car, base, Factors { heavier, larger });
        (car.name, car.description) =
            ("fitted".into(), format!("The {}, fitted to a model.", base.name));
        let mut fields = crate::files::document::to_value(&car);
        [
            "body",
            "axles",
            "engine",
            "clutch",
            "drivetrain",
            "brakes",
            "aero",
            "hitch",
            "coupling",
            "motorcycle",
        ]
        .iter()
        .for_each(|key| fields.get_mut(key).into_iter().for_each(round));
        crate::files::json::shaped(&fields).unwrap_or(car)
    }
}

impl Axle {
    /// It carries `heavier` times the load, and sags by the same share of its travel.
    fn scaled_from(&self, like: &AxleSpec, heavier: f32) -> AxleSpec {
        let (mut axle, larger) = (like.clone(), self.radius_m / like.wheel.radius_m);
        let (AxleSpec { wheel, suspension, .. }, longer) = (&mut axle, larger.within(0.5, 1.5));
        let (wheels, each) = match like.wheels {
            _ if self.track_m == 0.0 => (WheelLayout::Single, 1.0),
            WheelLayout::Twin => (WheelLayout::Twin, 2.0),
            _ => (WheelLayout::Pair, 1.0),
        };
        let heavier =
            heavier * like.wheel_count() as f32 / if self.track_m == 0.0 { 1.0 } else { 2.0 };
        (wheel.radius_m, wheel.width_m) = (self.radius_m, (self.width_m / each).at_least(0.02));
        (wheel.mass_kg, wheel.rated_load_n) =
            (wheel.mass_kg * heavier, wheel.rated_load_n * heavier);
        wheel.inertia_kgm2 = (wheel.inertia_kgm2 * heavier * larger * larger)
            .at_least(0.01_f32.at_most(like.wheel.inertia_kgm2));
        let rates = [&mut suspension.spring_n_per_m, &mut suspension.anti_roll_n_per_m].into_iter();
        rates
            .chain(&mut suspension.stop_n_per_m)
            .chain(&mut wheel.tyre_n_per_m)
            .for_each(|it| *it *= heavier / longer);
        [&mut suspension.bump_damping_ns_per_m, &mut suspension.rebound_damping_ns_per_m]
            .into_iter()
            .for_each(|it| *it *= heavier / longer.sqrt());
        [&mut suspension.bump_travel_m, &mut suspension.droop_travel_m]
            .into_iter()
            .for_each(|it| *it *= longer);
        suspension
            .roll_centre_height_m
            .iter_mut()
            .for_each(|it| *it *= self.track_m / like.track_m.at_least(0.01));
        suspension
            .spring_progression_per_m
            .iter_mut()
            .for_each(|it| *it = (*it / longer).at_most(100.0));
        let compliances = suspension
            .compliance_steer_rad_per_kn
            .iter_mut()
            .chain(&mut suspension.compliance_camber_rad_per_kn);
        compliances.for_each(|it| *it = (*it / heavier).within(-0.05, 0.05));
        if let Some(motor) = &mut axle.motor {
            (motor.torque_nm, motor.power_w) =
                (motor.torque_nm * heavier * larger, motor.power_w * heavier);
        }
        AxleSpec { wheels, track_m: self.track_m, ..axle }
    }
}

/// Every number but a tyre's own.
fn round(value: &mut serde_json::Value) {
    match value {
        serde_json::Value::Array(items) => items.iter_mut().for_each(round),
        serde_json::Value::Object(fields) => {
            fields.iter_mut().filter(|it| it.0 != "tyre").for_each(|it| round(it.1))
        }
        number if number.is_f64() => {
            *number = to_four_figures(number.as_f64().unwrap_or_default() as f32)
        }
        _ => {}
    }
}
