//! What each wheel stood on in the last tick, and what it did to that.

use super::Before;
use super::PhysicsSim;
use crate::error::{Error, ErrorKind};
use crate::ground::WheelPlanes;
use crate::math::{Basis, Bounded, Lanes, Vec3};
use crate::vehicle::{Car, CarModel, MAX_GROUPS};

/// A wheel presses on a loose body with at most this acceleration, and this gain of speed in a tick, or a light one would be
/// shot away.
const MOST_PRESS_MPS2: f32 = 100.0;
const MOST_PRESS_MPS: f32 = 0.5;

/// What a wheel does to the body under it. Hold it over the tick, as the car's own force is held.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GroundPush {
    /// In world axes.
    pub force_n: [f32; 3],
    /// Where it acts, in the world.
    pub position: [f32; 3],
}

/// The ground's forces on one wheel, summed over some steps.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    body: u32,
    load_n: Vec3,
    grip_n: Vec3,
    /// From where the tick began, times the load, and the sum of those loads.
    moment_nm: Vec3,
    weight_n: f32,
}

/// It is no part of the car's state.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Footholds {
    /// The ground's normals in the last step.
    pub normals: [Vec3<Lanes>; MAX_GROUPS],
    /// The host's number for the shared body under each wheel, or 0.
    pub bodies: [[u32; 4]; MAX_GROUPS],
    /// Near shared ground that moves, the push is the mean over the tick. Elsewhere it is that of the last step.
    pub is_tallying: bool,
    steps: u8,
    tallies: [Tally; 4 * MAX_GROUPS],
}

/// A car in one step, and how far it has come since the tick began.
struct Moment<'a> {
    model: &'a CarModel,
    car: &'a Car,
    basis: &'a Basis,
    moved: Vec3,
}

impl Tally {
    fn add(
        &mut self,
        Moment { model, car, basis, moved }: &Moment,
        wheel: usize,
        normal: Vec3,
        carried: Vec3,
    ) {
        let (group, lane) = model.place_of(wheel);
        let wheels = &car.wheels[group];
        let load_n = wheels.readings.load_n.lane(lane);
        let hub = basis.to_world(wheels.hubs(&model.wheels[group]).lane(lane));
        let point = *moved - carried + hub
            - normal
                * wheels
                    .readings
                    .height_m
                    .lane(lane)
                    .within(0.0, model.wheels[group].radius_m.lane(lane));
        self.load_n += normal * load_n;
        self.grip_n +=
            basis.to_world(wheels.ground_force_n(lane, basis.to_local(normal))) - normal * load_n;
        (self.moment_nm, self.weight_n) = (self.moment_nm + point * load_n, self.weight_n + load_n);
    }
}

impl Footholds {
    #[inline(always)]
    pub fn begin_tick(&mut self) {
        (self.bodies, self.is_tallying, self.steps) = (Default::default(), false, 0);
    }

    /// See [`Footholds::bodies`].
    #[inline(always)]
    pub fn by_wheel(&self, model: &CarModel) -> impl Iterator<Item = u32> {
        (0..model.wheel_count())
            .map(|wheel| model.place_of(wheel))
            .map(|(group, lane)| self.bodies[group][lane])
    }

    /// After a step that began `from_s` into the tick. A wheel that goes from one body to another is counted on the last.
    #[inline(never)]
    pub fn tally(
        &mut self,
        model: &CarModel,
        car: &Car,
        basis: &Basis,
        moved: Vec3,
        planes: &[WheelPlanes],
        from_s: f32,
    ) {
        if self.steps == 0 {
            self.tallies = Default::default();
        }
        self.steps += 1;
        for (wheel, tally) in self.tallies.iter_mut().enumerate().take(model.wheel_count()) {
            let (group, lane) = model.place_of(wheel);
            let (planes, body) = (&planes[group], self.bodies[group][lane]);
            if tally.body != body {
                *tally = Tally { body, ..Tally::default() };
            }
            tally.add(
                &Moment { model, car, basis, moved },
                wheel,
                planes.normal.lane(lane),
                planes.velocity.lane(lane) * from_s,
            );
        }
    }
}

impl PhysicsSim {
    /// The `GROUND_BODY` output of each wheel.
    #[doc(hidden)]
    pub fn ground_bodies(&self) -> impl Iterator<Item = u32> {
        self.footholds.by_wheel(&self.model)
    }

    /// What a wheel did in the last step to the rigid body that it stood on, which has this mass.
    ///
    /// So that a light body is not shot away, the load is at most 100 N for each of its kilograms, and 30 N at 60 Hz. One that is lighter than
    /// a corner of the car gets that share of the grip, which is too stiff to hold it steady over a tick.
    ///
    /// # Errors
    /// If there is no such wheel, or the mass is not over 0.
    pub fn push_on_ground(&self, wheel: usize, mass_kg: f32) -> Result<GroundPush, Error> {
        let (model, footholds, count) = (&*self.model, &self.footholds, self.model.wheel_count());
        if wheel >= count || mass_kg.is_nan() || mass_kg <= 0.0 {
            let message = format!(
                "wheel is {wheel} and mass_kg is {mass_kg}; the car has {count} wheels, counted from 0, and a mass must be over 0"
            );
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        let Before::Tick(tick) = &self.hosted.before else { return Ok(GroundPush::default()) };
        let mut tally = Tally::default();
        match footholds.steps {
            0 => {
                let moment = Moment {
                    model,
                    car: &self.hosted.car,
                    basis: &tick.start.orientation.into(),
                    moved: Vec3::ZERO,
                };
                let (group, lane) = model.place_of(wheel);
                tally.add(&moment, wheel, footholds.normals[group].lane(lane), Vec3::ZERO);
            }
            _ => tally = footholds.tallies[wheel],
        }
        let share = 1.0 / f32::from(footholds.steps.max(1));
        let most_mps2 = (MOST_PRESS_MPS / tick.dt).at_most(MOST_PRESS_MPS2);
        let pressed = (most_mps2 * mass_kg / tally.load_n.length().at_least(1e-6)).at_most(share);
        let gripped = share * (mass_kg * model.per_mass * count as f32).at_most(1.0);
        Ok(GroundPush {
            force_n: (-(tally.load_n * pressed + tally.grip_n * gripped)).snap().to_array(),
            position: (tick.start.position
                + tally.moment_nm * (1.0 / tally.weight_n.at_least(1e-6)))
            .to_array(),
        })
    }
}
