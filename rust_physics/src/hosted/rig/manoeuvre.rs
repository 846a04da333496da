//! Driving a car through given inputs, and what it does.

use serde::Serialize;

use super::Rig;
use super::driver::{TIME_LIMIT_S, test_rig, ticks};
use crate::contract::output;
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Basis, Bounded, Lanes, Vec2, Vec3, lerp};
use crate::vehicle::Controls;
use crate::vehicle::specs::CarSpec;

const SETTLING_S: f32 = 4.0;
/// Throttle for each m/s that the car is too slow, at once and each second.
const CRUISE_GAIN: f32 = 0.5;

/// What the driver does at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cue {
    /// From the start.
    pub time_s: f32,
    /// The mean angle of the front wheels, positive to the left.
    pub steer_rad: f32,
    /// The speed that the throttle holds, or 0 for none.
    pub hold_mps: f32,
    /// While no speed is held, 0 to 1.
    pub throttle: f32,
    /// 0 to 1.
    pub brake: f32,
}

/// What a car is doing at one moment. The signs are ISO 8855's: a left turn, roll to the right and nose down are positive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Response {
    /// From the start.
    pub time_s: f32,
    /// The driver's steer, as the mean angle of the front wheels.
    pub steer_rad: f32,
    /// Over the ground.
    pub speed_mps: f32,
    /// How fast it turns.
    pub yaw_radps: f32,
    /// Level acceleration along its nose.
    pub forwards_mps2: f32,
    /// Level acceleration across it.
    pub left_mps2: f32,
    /// Of the body.
    pub roll_rad: f32,
    /// Of the body.
    pub pitch_rad: f32,
    /// How far it has turned since the start.
    pub turned_rad: f32,
    /// How far it is from where it started: to the left, and ahead.
    pub moved_m: [f32; 2],
    /// The torque at the rim, positive to the right.
    pub rim_nm: f32,
}

/// A car that has settled at a speed, and its driver.
#[derive(Clone)]
pub(super) struct Trial {
    pub rig: Rig,
    pub now: Response,
    cruise: f32,
}

impl Trial {
    pub fn new(mut rig: Rig, speed_mps: f32) -> Result<Self, Error> {
        rig.place(0.0, speed_mps)?;
        let mut trial = Self { rig, now: Response::default(), cruise: 0.0 };
        for _ in 0..ticks(&trial.rig, SETTLING_S) {
            trial.step(&Cue { hold_mps: speed_mps, ..Cue::default() })?;
        }
        // The ground is the same everywhere, so it starts again from the origin, facing -Z.
        let rig = &mut trial.rig;
        let back = crate::math::Quat::from_axis_angle(
            Vec3::UP,
            -Vec2::from_world(-Basis::from(rig.orientation).z).heading_rad() as f32,
        );
        (rig.orientation, rig.velocity) = (back * rig.orientation, back.rotate(rig.velocity));
        (rig.position.x, rig.position.z) = (0.0, 0.0);
        trial.now = Response { time_s: 0.0, turned_rad: 0.0, moved_m: [0.0; 2], ..trial.now };
        Ok(trial)
    }

    pub fn step(&mut self, cue: &Cue) -> Result<Response, Error> {
        let (rig, mut throttle) = (&mut self.rig, cue.throttle);
        if cue.hold_mps > 0.0 {
            let wanted = CRUISE_GAIN * (cue.hold_mps - rig.velocity.length());
            self.cruise = (self.cruise + wanted * rig.dt).within(0.0, 1.0);
            throttle = wanted + self.cruise;
        }
        let steer = -cue.steer_rad / rig.sim.spec().steering.lock_rad.at_least(0.01);
        rig.step(&Controls { throttle, brake: cue.brake, steer, ..Controls::default() })?;

        let (basis, outputs) = (Basis::from(rig.orientation), rig.outputs());
        let mps2 = Vec3::new(outputs[output::FORCE_X], 0.0, outputs[output::FORCE_Z])
            * (1.0 / rig.description().mass_kg);
        let level = |it: f32| it.abs().at_least(1e-6);
        let tangents = [
            -basis.x.y / level(basis.y.y),
            basis.z.y / level((1.0 - basis.z.y * basis.z.y).at_least(0.0).sqrt()),
            0.0,
            0.0,
        ];
        let [roll_rad, pitch_rad, ..] = Lanes::new(tangents).atan().to_array();
        self.now = Response {
            time_s: self.now.time_s + rig.dt,
            steer_rad: cue.steer_rad,
            speed_mps: rig.velocity.length(),
            yaw_radps: rig.angular_velocity.y,
            forwards_mps2: -mps2.dot(basis.z),
            left_mps2: mps2.dot(basis.z.cross(Vec3::UP)),
            roll_rad,
            pitch_rad,
            turned_rad: self.now.turned_rad + rig.angular_velocity.y * rig.dt,
            moved_m: [-rig.position.x as f32, -rig.position.z as f32],
            rim_nm: outputs[output::STEERING_TORQUE_NM],
        };
        Ok(self.now)
    }

    /// One response for each tick, until the driver gives no cue.
    pub fn drive(
        mut self,
        mut driver: impl FnMut(&Response) -> Option<Cue>,
    ) -> Result<Vec<Response>, Error> {
        let mut all = vec![self.now];
        while let Some(cue) = driver(&self.now).filter(|_| self.now.time_s < TIME_LIMIT_S) {
            all.push(self.step(&cue)?);
        }
        Ok(all)
    }
}

impl Response {
    /// Drives a car through these cues on level tarmac, with this many ticks a second, and gives its response at each.
    /// It first settles for 4 s at the first `hold_mps`. Steer and brake move evenly between cues.
    ///
    /// # Errors
    /// If the spec or the rate is not valid, or the times do not rise from 0 to at most 400 s.
    pub fn to_cues(spec: &CarSpec, cues: &[Cue], tick_hz: f32) -> Result<Vec<Self>, Error> {
        let (Some(first), Some(last)) = (cues.first(), cues.last()) else {
            return Err(Error::data("there is no row to drive"));
        };
        ensure(
            (4.0..=2000.0).contains(&tick_hz),
            &format!("the rate is {tick_hz} Hz; it must be from 4 to 2000"),
        )?;
        ensure(
            first.time_s >= 0.0
                && last.time_s <= TIME_LIMIT_S
                && cues.is_sorted_by(|a, b| a.time_s < b.time_s),
            &format!("the times must rise, from 0 or more to {TIME_LIMIT_S} s or less"),
        )?;
        let dt = 1.0 / tick_hz;
        let cue_at = |time_s: f32| {
            let next = cues.partition_point(|it| it.time_s <= time_s);
            let (from, to) = (cues[next.saturating_sub(1)], cues[next.min(cues.len() - 1)]);
            let share = ((time_s - from.time_s) / (to.time_s - from.time_s).at_least(1e-6))
                .within(0.0, 1.0);
            Cue {
                steer_rad: lerp(from.steer_rad, to.steer_rad, share),
                brake: lerp(from.brake, to.brake, share),
                ..from
            }
        };
        // A cue is held over a tick, so it is taken from the middle.
        let mut middles_s =
            (0..=(last.time_s * tick_hz) as u32).map(|tick| (tick as f32 + 0.5) * dt);
        let all = Trial::new(Rig { dt, ..test_rig(spec, 0)? }, first.hold_mps)?
            .drive(|_| middles_s.next().map(cue_at))?;
        let at = |cue: &Cue| {
            let tick = ((cue.time_s * tick_hz) as usize).min(all.len().saturating_sub(2));
            all[tick]
                .towards(&all[(tick + 1).min(all.len() - 1)], cue.time_s * tick_hz - tick as f32)
        };
        Ok(cues.iter().map(at).collect())
    }

    fn towards(&self, next: &Self, share: f32) -> Self {
        let mix = |read: fn(&Self) -> f32| lerp(read(self), read(next), share);
        Self {
            time_s: mix(|it| it.time_s),
            steer_rad: mix(|it| it.steer_rad),
            speed_mps: mix(|it| it.speed_mps),
            yaw_radps: mix(|it| it.yaw_radps),
            forwards_mps2: mix(|it| it.forwards_mps2),
            left_mps2: mix(|it| it.left_mps2),
            roll_rad: mix(|it| it.roll_rad),
            pitch_rad: mix(|it| it.pitch_rad),
            turned_rad: mix(|it| it.turned_rad),
            moved_m: [mix(|it| it.moved_m[0]), mix(|it| it.moved_m[1])],
            rim_nm: mix(|it| it.rim_nm),
        }
    }

    /// How far one trace is from a reference: the RMS difference in their changes from the start, over the reference's greatest change.
    pub fn error(own: &[f32], reference: &[f32]) -> f32 {
        let (mut sum, mut peak) = (0.0, f32::MIN_POSITIVE);
        for (ours, theirs) in own.iter().zip(reference) {
            let (change, apart) =
                (theirs - reference[0], (ours - own[0]) - (theirs - reference[0]));
            (sum, peak) = (sum + apart * apart, change.abs().at_least(peak));
        }
        (sum / own.len().max(1) as f32).sqrt() / peak
    }
}
