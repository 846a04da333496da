//! Between a rally's stages: repairs against the clock, and the move to the next.

use super::{Rally, ensure};
use crate::error::Error;
use crate::modes::{Contest, Phase};
use crate::vehicle::damage::Part;
use crate::venue::StageSpec;
use crate::world::World;

/// How long each part takes to mend from nothing, in the order that mechanics choose by themselves. A tyre is changed,
/// which takes the same time however bad it is.
const JOBS: [(Part, f32); 14] = [
    (Part::FrontLeftTyre, 60.0),
    (Part::FrontRightTyre, 60.0),
    (Part::RearLeftTyre, 60.0),
    (Part::RearRightTyre, 60.0),
    (Part::Engine, 1200.0),
    (Part::Steering, 600.0),
    (Part::Suspension, 900.0),
    (Part::Brakes, 480.0),
    (Part::FrontLeft, 300.0),
    (Part::FrontRight, 300.0),
    (Part::RearLeft, 300.0),
    (Part::RearRight, 300.0),
    (Part::LeftSide, 360.0),
    (Part::RightSide, 360.0),
];

impl Rally {
    /// The stage after this one, and the time for a service before it.
    fn next(&self) -> Option<(&crate::venue::StageSpec, u32)> {
        let spec = self.spec.as_ref()?;
        Some((spec.stages.get(self.earlier_us.len() + 1)?, spec.service_s))
    }

    pub fn service_left_s(&self, seat: usize) -> u32 {
        self.next().map_or(0, |(_, service_s)| {
            service_s.saturating_sub(self.runs[seat].serviced_s.unwrap_or(0))
        })
    }

    /// The sum of a seat's finished stages, unless it has missed one.
    pub(super) fn total_us(&self, seat: usize, contest: &Contest) -> Option<u64> {
        let stage_us = self
            .timing
            .runners
            .get(seat)?
            .finish_us
            .or((contest.phase() != Phase::Over).then_some(0));
        self.earlier_us.iter().map(|times| *times.get(seat)?).chain([stage_us]).sum()
    }

    /// From 1, among the cars that have finished this stage and every one before it. Otherwise 0.
    pub(super) fn overall_position(&self, seat: usize, contest: &Contest) -> usize {
        let rank = |seat: usize| {
            Some((self.timing.runners[seat].finish_us.and(self.total_us(seat, contest))?, seat))
        };
        let Some(own) = rank(seat) else { return 0 };
        1 + self.timing.order.iter().filter_map(|&other| rank(other)).filter(|&it| it < own).count()
    }

    /// The stage that comes next, once this one is over.
    pub fn next_stage(&self, contest: &Contest) -> Result<&StageSpec, Error> {
        let (stage, _) = self.next().ok_or_else(Self::no_next_stage)?;
        ensure(contest.phase() == Phase::Over, "this stage is not over yet").map(|()| stage)
    }

    pub fn no_next_stage() -> Error {
        Error::data("there is no next stage; this is for a venue with a rally, before its last")
    }

    /// Between stages: mends `parts` in turn for as long as there is time, and says how many seconds are left.
    pub fn service(
        &mut self,
        seat: usize,
        parts: Option<&[Part]>,
        world: &mut World,
        contest: &mut Contest,
    ) -> u32 {
        let (had_s, usual) = (self.service_left_s(seat), JOBS.map(|job| job.0));
        let (body, mut left_s) = (&mut world.vehicles[seat].body, had_s);
        let mut wear = body.car.tyre_wear(&body.model);
        for &part in parts.unwrap_or(&usual) {
            let (health, whole_s) = (
                body.damage.health(part),
                JOBS.iter().find(|job| job.0 == part).map_or(0.0, |job| job.1),
            );
            // The rear pair stands for every axle but the first.
            let corner = Part::TYRES.iter().position(|&tyre| tyre == part);
            let is_its = |wheel: usize| {
                let (group, lane) = body.model.place_of(wheel);
                corner == Some((4 * group + lane).min(2 + lane % 2))
            };
            let is_worn = wear.iter().enumerate().any(|(wheel, wear)| is_its(wheel) && *wear > 0.0);
            let needed_s = match corner {
                Some(_) => whole_s as u32 * u32::from(is_worn || health < 1.0),
                None => (whole_s * (1.0 - health)).ceil() as u32,
            };
            if needed_s <= left_s {
                left_s -= needed_s;
                body.damage.repair(Some(part));
                wear.iter_mut().enumerate().filter(|it| is_its(it.0)).for_each(|it| *it.1 = 0.0);
            } else if corner.is_none() {
                body.damage.set(part, health + std::mem::take(&mut left_s) as f32 / whole_s);
            }
        }
        body.car.age_tyres(&body.model, &wear, &[]);
        contest.tell_mishaps(seat, world);
        *self.runs[seat].serviced_s.get_or_insert(0) += had_s - left_s;
        left_s
    }

    /// Services each car that has had none, and keeps this stage's times.
    pub fn close_stage(&mut self, world: &mut World, contest: &mut Contest) {
        for seat in 0..self.runs.len() {
            if self.runs[seat].serviced_s.is_none() {
                self.service(seat, None, world, contest);
            }
        }
        self.earlier_us.push(self.timing.runners.iter().map(|runner| runner.finish_us).collect());
    }
}
