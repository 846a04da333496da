//! Round tyres on a leaning frame. Each is a torus, so it touches the road beside its own plane, and rolls on a smaller circle as it leans.

use super::{FRONT, Motorcycle, MotorcycleModel, MotorcycleSpec, REAR};
use crate::math::{Bounded, Lanes, Mask, Vec3};
use crate::tyre::ContactPatch;
use crate::vehicle::contact::Contact;
use crate::vehicle::corner::{Corners, WheelSpec};
use crate::vehicle::suspension::HubLoads;
use crate::vehicle::{Chassis, WheelGround, Wheels, WheelsModel};

/// A tyre counts as leaning no further than this cosine.
const FLAT: f32 = 0.2;

/// How the two wheels are shaped, and how they move on the frame.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    crown_m: Lanes,
    /// The line along which each hub rises.
    pub slide: Vec3<Lanes>,
    /// How far ahead of the steering axis each hub is.
    offset_m: Lanes,
}

impl Profile {
    pub fn new(spec: &MotorcycleSpec, corners: &Corners) -> Self {
        let is_front = Mask::from_fn(|lane| lane == FRONT);
        let (sin, cos) = (libm::sinf(spec.rake_rad), libm::cosf(spec.rake_rad));
        Self {
            crown_m: corners.each(|it| Self::crown_m(spec, &it.axle.wheel)),
            slide: Vec3::new(Lanes::ZERO, is_front.select(cos, 1.0), is_front.keep(sin)),
            offset_m: is_front.keep(corners.at(FRONT).loaded_radius_m() * sin - spec.trail_m * cos),
        }
    }

    pub(super) fn crown_m(spec: &MotorcycleSpec, wheel: &WheelSpec) -> f32 {
        (spec.crown_share * wheel.width_m).at_most(0.5 * wheel.radius_m)
    }

    /// A point of the steering axis, given where the front hub rests.
    pub(super) fn pivot(&self, rest: Vec3<Lanes>) -> Vec3 {
        rest.lane(FRONT)
            - self.slide.lane(FRONT).cross(Vec3::new(self.offset_m.lane(FRONT), 0.0, 0.0))
    }

    #[inline(never)]
    pub fn hubs(&self, rest: Vec3<Lanes>, wheels: &Wheels) -> Vec3<Lanes> {
        let turned = Vec3 { x: wheels.axle.x - 1.0, ..wheels.axle };
        rest + self.slide * wheels.suspension.travel_m + self.slide.cross(turned) * self.offset_m
    }

    /// Upright wheels that would touch level ground where these do: their hubs, and their axles. `up` is in the same axes as both.
    #[inline(never)]
    pub fn stood_up(
        &self,
        radius_m: Lanes,
        hubs: Vec3<Lanes>,
        axles: Vec3<Lanes>,
        up: Vec3,
    ) -> [Vec3<Lanes>; 2] {
        let (up, sin) = (up.splat(), axles.dot(up.splat()));
        let per_cos = 1.0 / (1.0 - sin.squared()).at_least(FLAT * FLAT).sqrt();
        [
            hubs + (up - (up - axles * sin) * per_cos) * (radius_m - self.crown_m),
            (axles - up * sin) * per_cos,
        ]
    }
}

impl Motorcycle {
    /// As [`Wheels::touch`].
    pub(in crate::vehicle) fn touch(
        &mut self,
        (own, model, profile): (&MotorcycleModel, &WheelsModel, &Profile),
        wheels: &mut Wheels,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
        felt_mps2: Lanes,
        dt: f32,
    ) -> Contact {
        let (is_front, right) =
            (Mask::from_fn(|lane| lane == FRONT), Vec3::new(1.0, 0.0, 0.0).splat());
        let steer_rad = is_front.keep(self.steer_rad);
        wheels.axle = right * steer_rad.cos() + profile.slide.cross(right) * steer_rad.sin();
        let (footing, axle) = (wheels.footing(model, 0, ground), wheels.axle);
        let (normal, sin) = (footing.normal, -axle.dot(footing.normal));
        let cos = (1.0 - sin.squared()).at_least(FLAT * FLAT).sqrt();
        let (ring_m, forward) =
            (model.radius_m - profile.crown_m, normal.cross(axle) * (1.0 / cos));
        let (reach_m, left) = (ring_m * cos + profile.crown_m, normal.cross(forward));
        let point = wheels.hubs(model)
            - (normal + axle * sin) * (ring_m / cos)
            - normal * (footing.height_m.within(Lanes::ZERO, reach_m) - ring_m * cos);
        let turning = profile.slide * is_front.keep(self.steer_radps);
        let velocity = chassis.velocity.splat()
            + chassis.spin.splat().cross(point)
            + turning.cross(point - own.fork.pivot.splat())
            - footing.velocity;
        let loads = HubLoads {
            squash_m: reach_m - footing.height_m,
            closing_mps: -velocity.dot(normal),
            alignment: normal.dot(profile.slide),
            other_n: wheels.lift_n + wheels.harm.sag_n
                - model.running.suspension.mass_kg * felt_mps2 * profile.slide.y,
            damping: wheels.harm.damping,
            has_rim: Mask::from_fn(|_| footing.is_solid),
        };
        let (load_n, hub_inertia_n) = wheels.bear(&model.running, &loads, dt.into());
        let velocity = velocity + profile.slide * wheels.suspension.speed_mps;

        // A smaller rolling circle is a lower gear between the wheel and the road.
        let geared = forward
            * (model.rolling_radius_m / (model.rolling_radius_m - profile.crown_m * (1.0 - cos)));
        let (forward_mps, left_mps) = (velocity.dot(geared).snap(), velocity.dot(left).snap());
        // Camber thrust is the slip angle that would give it, so that it shares the grip with all other slip.
        let thrust = own.spec.camber_thrust_per_rad * sin / cos.sqrt();
        let slip_mps = thrust * forward_mps.abs()
            / (model.running.tyres.friction * wheels.carcass.grip.sharpness_y);
        let patch = ContactPatch {
            load_n,
            camber_rad: Lanes::ZERO,
            forward_mps,
            left_mps: (left_mps + slip_mps).snap(),
        };

        let lane = if load_n.lane(FRONT) > load_n.lane(REAR) { FRONT } else { REAR };
        self.pitch_rad = if load_n.lane(lane) > 0.0 {
            libm::asinf(-normal.z.lane(lane).within(-1.0, 1.0))
        } else {
            0.0
        };
        let readings = &mut wheels.readings;
        (readings.height_m, readings.forward_mps, readings.left_mps) =
            (footing.height_m, forward_mps, left_mps);
        Contact {
            point,
            forward: geared,
            left,
            normal,
            hub_inertia_n,
            swing: turning.cross(axle),
            closing_mps: loads.closing_mps,
            over_ground_mps: footing.velocity.z - chassis.velocity.z,
            patch,
            pull: wheels.carcass.pull(&model.running.tyres, &patch, wheels.spin_radps, dt.into()),
        }
    }
}
