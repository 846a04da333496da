//! Between a rally's stages: repairs against the clock, and the move to the next.

use std::sync::Arc;

use super::Rally;
use crate::error::Error;
use crate::files::document::to_value;
use crate::game::game::{Match, Phase};
use crate::game::scenery::Scenery;
use crate::game::seat::Entry;
use crate::game::setup::MatchSpec;
use crate::game::venue::Venue;
use crate::vehicle::CarModel;
use crate::vehicle::damage::Part;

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

    /// Of the stages before this one, unless the seat missed any.
    fn earlier_total_us(&self, seat: usize) -> Option<u64> {
        self.earlier_us.iter().map(|times| *times.get(seat)?).sum()
    }
}

impl Match {
    /// The sum of a seat's finished stages, unless it has missed one.
    pub(in crate::game) fn total_us(&self, seat: usize) -> Option<u64> {
        let stage_us =
            self.race.runners.get(seat)?.finish_us.or((self.phase() != Phase::Over).then_some(0));
        Some(self.rally.as_ref()?.earlier_total_us(seat)? + stage_us?)
    }

    /// From 1, among the cars that have finished this stage and every one before it. Otherwise 0.
    pub(in crate::game) fn overall_position(&self, seat: usize) -> usize {
        let rank =
            |seat: usize| Some((self.race.runners[seat].finish_us.and(self.total_us(seat))?, seat));
        let Some(own) = self.rally.as_ref().and_then(|_| rank(seat)) else { return 0 };
        1 + self.race.order.iter().filter_map(|&other| rank(other)).filter(|&it| it < own).count()
    }

    fn between_stages(&self) -> Result<&Rally, Error> {
        let rally = self.rally.as_ref().filter(|rally| rally.next().is_some());
        let rally = rally.ok_or_else(|| {
            Error::data("there is no next stage; this is for a venue with a rally, before its last")
        })?;
        crate::files::document::ensure(self.phase() == Phase::Over, "this stage is not over yet")
            .map(|()| rally)
    }

    /// Mends `parts` in turn for as long as there is time, and says how many seconds are left.
    pub(in crate::game) fn service(
        &mut self,
        index: usize,
        parts: Option<&[Part]>,
    ) -> Result<u32, Error> {
        let (had_s, usual) = (self.between_stages()?.service_left_s(index), JOBS.map(|job| job.0));
        let (body, mut left_s) = (&mut self.seats[index].body, had_s);
        let mut wear = body.car.tyre_wear(&body.model);
        for &part in parts.unwrap_or(&usual) {
            let (health, whole_s) = (
                body.damage.health(part),
                JOBS.iter().find(|job| job.0 == part).map_or(0.0, |job| job.1),
            );
            // The rear pair stands for every axle but the first.
            let corner = Part::TYRES.iter().position(|&tyre| tyre == part);
            let is_its = |wheel: usize| corner == Some(wheel.min(2 + wheel % 2));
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
        self.tell_mishaps(index);
        if let Some(run) = self.rally.as_mut().map(|rally| &mut rally.runs[index]) {
            run.serviced_s = Some(run.serviced_s.unwrap_or(0) + had_s - left_s);
        }
        Ok(left_s)
    }

    /// Services each car that has had none, and starts the next stage with the cars as they then are.
    pub(in crate::game) fn next_stage(&mut self) -> Result<u32, Error> {
        let mut source = self.venue.source.clone();
        source["venue"]["stage"] = to_value(&self.between_stages()?.next().map(|next| next.0));
        let venue = Venue::new(
            &MatchSpec::from_fields(source.as_object().cloned().unwrap_or_default())?,
            None,
        )?;
        let admitted = |entry: &Entry| {
            Entry::new(venue.admit(CarModel::clone(&entry.own))?, entry.personality.clone())
        };
        let entries =
            self.seats.iter().map(|seat| admitted(&seat.entry)).collect::<Result<Vec<_>, _>>()?;
        for (index, entry) in entries.into_iter().enumerate() {
            if self.between_stages()?.runs[index].serviced_s.is_none() {
                self.service(index, None)?;
            }
            let (start, seat) = (self.grid_slot(index, 1), &mut self.seats[index]);
            seat.given = Arc::new(crate::game::start::Given::carried(&seat.body));
            (seat.entry, seat.start, seat.path, seat.itinerary) = (entry, start, None, None);
            seat.revision += 1;
        }
        let times_us = self.race.runners.iter().map(|runner| runner.finish_us).collect();
        self.rally.get_or_insert_default().earlier_us.push(times_us);
        (self.scenery, self.venue, self.is_pristine) =
            (Scenery::new(&venue), Arc::new(venue), true);
        self.survey.is_patched = false;
        let had_course = self.road_map.take().is_some();
        self.survey_for_bots(had_course)?;
        self.restart();
        Ok(self.rally.as_ref().map_or(0, |rally| rally.earlier_us.len() as u32))
    }
}
