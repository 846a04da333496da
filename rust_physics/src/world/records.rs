//! A world as flat arrays. Each is made when it is read, so what is not drawn costs nothing.

use multiversion::multiversion;

use super::{
    Bodies, Debris, Form, Link, MAX_SPEED_MPS, Pose, Prop, TICK_S, Vehicle, VehicleBody, World,
};
use crate::contract::gauges::{write_car, write_damage, write_tyre_health, write_wheels};
use crate::contract::{
    debris_output, fill, link_output, numbered, output, pose_output, prop_output, put, record_kind,
    wheel_output,
};
use crate::math::{Bounded, Lanes, Quat, Vec2, Vec3};
use crate::vehicle::damage::PARTS;
use crate::vehicle::{MAX_WHEELS, by_groups};

/// Nothing in a match is further than this from its origin.
pub(crate) const FAR_M: f32 = 1e6;

impl World {
    /// As `Match::read`, if the kind is one of the world's. `blend` is how far through the last tick to draw.
    pub fn read(&self, kind: usize, blend: f32, out: &mut [f32]) -> Option<usize> {
        let vehicles = self.vehicles.iter();
        Some(match kind {
            record_kind::POSES => {
                fill(out, numbered(vehicles, |it| it.body.model.wheel_count()), |(first, it)| {
                    it.pose_record(
                        first,
                        it.body.rigid.drawn_pose(blend),
                        it.body.rigid.velocity,
                        it.body.rigid.spin,
                    )
                })
            }
            record_kind::TRAILERS => {
                let mut first: usize =
                    self.vehicles.iter().map(|it| it.body.model.wheel_count()).sum();
                let trailers = self.trailers().map(|(key, it)| {
                    first += it.model.wheel_count();
                    (key, it, first - it.model.wheel_count())
                });
                fill(out, trailers, |(key, it, first)| {
                    let mut out = it.pose_record(
                        first,
                        it.rigid.drawn_pose(blend),
                        it.rigid.velocity,
                        it.rigid.spin,
                    );
                    (out[pose_output::PRESENT], out[pose_output::SEAT]) =
                        (1.0, Bodies::seat(key) as f32);
                    out
                })
            }
            record_kind::LINKS => fill(out, self.links.iter(), |it| self.link_record(it, blend)),
            record_kind::GAUGES => fill(out, vehicles, |it| it.body.gauges()),
            record_kind::WHEELS => {
                let bodies = vehicles.map(|it| &it.body).chain(self.trailers().map(|it| it.1));
                let rooms = out.as_chunks_mut().0;
                let count = bodies.fold(0, |first, body| {
                    wheel_records(body, rooms.get_mut(first..).unwrap_or_default());
                    first + body.model.wheel_count()
                });
                if blend != 1.0 {
                    rooms.iter_mut().take(count).for_each(|it| roll_back(it, 1.0 - blend));
                }
                count * wheel_output::STRIDE
            }
            record_kind::PROPS => {
                fill(out, self.scenery.props.iter().flatten(), |it| it.record(blend))
            }
            record_kind::DENTS => fill(
                out,
                vehicles.flat_map(|it| it.body.damage.dents.displacements(&it.body.model.spec)),
                |node| node,
            ),
            record_kind::HULLS => {
                fill(out, vehicles.flat_map(|it| it.body.hull().corners()), Vec3::to_array)
            }
            record_kind::PADS => {
                fill(out, self.pads.iter().zip(&self.pad_ticks), |(pad, wait_ticks)| {
                    pad.record(*wait_ticks)
                })
            }
            record_kind::DEBRIS => fill(out, self.debris.iter(), |it| debris_record(it, blend)),
            _ => return None,
        })
    }

    fn link_record(&self, link: &Link, blend: f32) -> [f32; link_output::STRIDE] {
        let ([from, to], mut out) = (self.ends(link, blend), [0.0; link_output::STRIDE]);
        put(&mut out, link_output::SEAT, link.keys.map(|it| Bodies::seat(it) as f32));
        put(&mut out, link_output::FROM_X, from.to_array());
        put(&mut out, link_output::TO_X, to.to_array());
        put(&mut out, link_output::FORCE_X, link.pull.force.to_array());
        out[link_output::ROPE_M] = link.rope_m.unwrap_or(0.0);
        out
    }
}

impl Prop {
    pub fn record(&self, blend: f32) -> [f32; prop_output::STRIDE] {
        let (pose, bounds, mut out) = (
            self.rigid.drawn_pose(blend),
            self.rigid.collider.bounds(),
            [0.0; prop_output::STRIDE],
        );
        let (size_m, middle) =
            (bounds.high - bounds.low, pose.orientation.rotate((bounds.low + bounds.high) * 0.5));
        let base = pose.position.single() + middle - Vec3::UP * (0.5 * size_m.y);
        put(&mut out, prop_output::POSITION_X, base.to_array());
        put(&mut out, prop_output::VELOCITY_X, self.rigid.velocity.to_array());
        put(&mut out, prop_output::WIDTH_M, [size_m.x, size_m.z]);
        put(&mut out, prop_output::ORIENTATION_X, pose.orientation.to_array());
        out[prop_output::HEADING_RAD] =
            Vec2::from_world(pose.orientation.rotate(Vec3::FORWARD)).heading_rad() as f32;
        out[prop_output::HEIGHT_M] =
            if matches!(self.form, Form::Ball { .. }) { 0.0 } else { size_m.y };
        out[prop_output::ID] = self.id as f32;
        out[prop_output::ROUND] = self.is_round().into();
        out
    }
}

impl Vehicle {
    pub fn pose_record(
        &self,
        first_wheel: usize,
        pose: Pose,
        velocity: Vec3,
        spin: Vec3,
    ) -> [f32; pose_output::STRIDE] {
        let mut out = self.body.pose_record(first_wheel, pose, velocity, spin);
        out[pose_output::PRESENT] = self.is_in_play().into();
        out[pose_output::CARRIED] = self.is_carried.into();
        out
    }
}

impl VehicleBody {
    fn pose_record(
        &self,
        first_wheel: usize,
        pose: Pose,
        velocity: Vec3,
        spin: Vec3,
    ) -> [f32; pose_output::STRIDE] {
        let mut out = [0.0; pose_output::STRIDE];
        put(&mut out, pose_output::VELOCITY_X, velocity.to_array());
        put(&mut out, pose_output::ANGULAR_VELOCITY_X, spin.to_array());
        let nose = Vec2::from_world(pose.orientation.rotate(Vec3::FORWARD));
        let velocity = Vec2::from_world(velocity);
        put(&mut out, pose_output::POSITION_X, pose.position.map(|part| part as f32).to_array());
        put(&mut out, pose_output::ORIENTATION_X, pose.orientation.to_array());
        out[pose_output::FIRST_WHEEL] = first_wheel as f32;
        out[pose_output::WHEEL_COUNT] = self.model.wheel_count() as f32;
        let (across, along) = (nose.cross(velocity), nose.dot(velocity).abs().at_least(1.0));
        let [y, x] = [[-nose.x, across], [nose.y, along]]
            .map(|[a, b]| Lanes::new([a as f32, b as f32, 0.0, 0.0]));
        [out[pose_output::HEADING_RAD], out[pose_output::SLIP_RAD], _, _] = y.atan2(x).to_array();
        out[pose_output::SLIPSTREAM] = self.car.slipstream;
        out[pose_output::HITCHED] = self.train.is_some().into();
        out
    }

    /// Takes its place and motion from a `pose_output` that came from elsewhere, and says whether that was sane.
    pub fn take_motion(&mut self, pose: &[f32; pose_output::STRIDE]) -> bool {
        let vector = |first: usize| Vec3::new(pose[first], pose[first + 1], pose[first + 2]);
        let orientation =
            Quat { xyz: vector(pose_output::ORIENTATION_X), w: pose[pose_output::ORIENTATION_W] };
        let [position, velocity, spin] =
            [pose_output::POSITION_X, pose_output::VELOCITY_X, pose_output::ANGULAR_VELOCITY_X]
                .map(vector);
        let is_sane = (0.5..2.0).contains(&orientation.dot(orientation))
            && position.length() < FAR_M
            && velocity.length() + spin.length() < 2.0 * MAX_SPEED_MPS;
        if is_sane {
            self.rigid.move_to(Pose {
                position: position.double(),
                orientation: orientation.normalised(),
            });
            (self.rigid.velocity, self.rigid.spin) = (velocity, spin);
            self.car.slipstream = pose[pose_output::SLIPSTREAM].within(0.0, 1.0);
        }
        is_sane
    }

    /// The same for its health and its gear, from an `output`.
    pub fn take_gauges(&mut self, gauges: &[f32; output::STRIDE]) {
        let health: [f32; PARTS] =
            std::array::from_fn(|part| gauges[output::HEALTH_FRONT_LEFT + part].within(0.0, 1.0));
        self.damage.is_changed |= std::mem::replace(&mut self.damage.health, health) != health;
        let boost = &mut self.car.assists.boost;
        (boost.level, boost.burst_s) =
            (gauges[output::BOOST_TANK].at_least(0.0), gauges[output::BURST_S].at_least(0.0));
        let top_gear = self.model.spec.gearbox.gears() as f32;
        self.car.powertrain.gearbox.gear = gauges[output::GEAR].within(-1.0, top_gear) as i8;
    }

    pub fn gauges(&self) -> [f32; output::STRIDE] {
        let mut out = [0.0; output::STRIDE];
        by_groups!(self.model, write_car(&self.model, &self.car, &self.wrench, TICK_S, &mut out));
        write_damage(&self.damage, &mut out);
        out
    }

    pub fn wheel_records(&self) -> impl Iterator<Item = [f32; wheel_output::STRIDE]> {
        let mut records = [[0.0; wheel_output::STRIDE]; MAX_WHEELS];
        wheel_records(self, &mut records);
        records.into_iter().take(self.model.wheel_count())
    }
}

/// As many as fit.
#[multiversion(targets("x86_64+avx2"))]
fn wheel_records(body: &VehicleBody, records: &mut [[f32; wheel_output::STRIDE]]) {
    let count = records.len().min(body.model.wheel_count());
    let records = &mut records[..count];
    for (group, model) in body.model.wheels.iter().enumerate() {
        let own = records.get_mut(model.numbers.start..).unwrap_or_default();
        write_wheels(model, &body.car.wheels[group], own);
    }
    write_tyre_health(&body.model, &body.damage, records);
}

/// Turns a wheel as it was `ticks` ago, to match its car's blended pose.
pub(crate) fn roll_back(wheel: &mut [f32; wheel_output::STRIDE], ticks: f32) {
    let rotation_rad =
        wheel[wheel_output::ROTATION_RAD] - wheel[wheel_output::SPIN_RADPS] * ticks * TICK_S;
    wheel[wheel_output::ROTATION_RAD] =
        Lanes::new([rotation_rad; 4]).wrapped(std::f32::consts::TAU).lane(0);
}

fn debris_record(debris: &Debris, blend: f32) -> [f32; debris_output::STRIDE] {
    let (pose, mut out) = (debris.rigid.drawn_pose(blend), [0.0; debris_output::STRIDE]);
    put(&mut out, debris_output::POSITION_X, pose.position.map(|part| part as f32).to_array());
    put(&mut out, debris_output::ORIENTATION_X, pose.orientation.to_array());
    put(&mut out, debris_output::SEAT, [debris.seat, debris.part].map(|it| it as f32));
    put(&mut out, debris_output::SIZE_X, debris.rigid.collider.size_m().to_array());
    out
}
