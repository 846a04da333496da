//! A match whose cars are a host's: it is given their motion, and gives them their controls.

use std::sync::Arc;

use serde_json::json;

use super::{Entry, Match, frames};
use crate::contract::gauges::kind_and_value;
use crate::contract::{event_kind, input, read_controls, write_controls};
use crate::error::{Error, ErrorKind};
use crate::files::document::{ensure, to_value};
use crate::hosted::Before;
use crate::hosted::{Motion, PhysicsSim, inputs};
use crate::vehicle::{CarModel, Controls};
use crate::world::{Body, ContactKind, FAR_M, MAX_SEATS, MatchEvent, Pose, RigidBody, TICK_S};

/// A car that is this far from where its speed was taking it was put there by the host.
const JUMP_M: f64 = 2.0;

impl Match {
    /// Whether its `rules.contact` is `hosted`, so that [`Match::host`] takes the place of [`Match::advance`].
    pub fn is_hosted(&self) -> bool {
        self.world.contact == ContactKind::Hosted && self.session.playback.is_none()
    }

    /// Runs the rules for one tick of a host that moves the cars itself. Call it before they step.
    ///
    /// `sims` has a car for each seat, and `inputs` has as many floats for each, with its body's motion and any person's
    /// controls. Those controls are replaced by what is to act: a bot's, or the brakes in a countdown.
    ///
    /// It gives a bit for each seat whose car must be put somewhere, on the grid or back on the road. That car has been
    /// reset, and its new motion is in its inputs. Give its body that motion before you cast its rays.
    ///
    /// # Errors
    /// If the match is not hosted, there is not a car for each seat, or an input is not valid. Nothing has then changed.
    pub fn host(
        &mut self,
        sims: &mut [PhysicsSim],
        inputs: &mut [f32],
        dt_s: f64,
    ) -> Result<u64, Error> {
        self.host_with(sims.len(), inputs, dt_s, |seat, action| {
            action(&mut sims[seat]);
            Ok::<_, Error>(())
        })
    }

    /// The same for `count` cars, each of which `lend` gives to an action.
    ///
    /// # Errors
    /// As for [`Match::host`], or as `lend` gives.
    #[doc(hidden)]
    pub fn host_with<E: From<Error>>(
        &mut self,
        count: usize,
        inputs: &mut [f32],
        dt_s: f64,
        mut lend: impl FnMut(usize, &mut dyn FnMut(&mut PhysicsSim)) -> Result<(), E>,
    ) -> Result<u64, E> {
        let stride = self.check_hosting(count, inputs.len(), dt_s)?;
        let (mut given, mut motions) = ([Controls::default(); MAX_SEATS], [None; MAX_SEATS]);
        for (seat, inputs) in
            inputs.chunks(stride).enumerate().filter(|it| self.world.vehicles[it.0].is_seated())
        {
            let within = |error: Error| error.within(format_args!("seat {seat}"));
            let motion = inputs::motion(inputs).map_err(within)?;
            ensure(motion.position.length() < FAR_M, "its car is over 1,000 km from 0")
                .map_err(within)?;
            (given[seat], motions[seat]) = (
                inputs.first_chunk::<{ input::STRIDE }>().map(read_controls).unwrap_or_default(),
                Some(motion),
            );
            lend(seat, &mut |_| ())?;
        }
        let seated =
            || motions.iter().enumerate().filter_map(|(seat, it)| Some((seat, it.as_ref()?)));
        let behind_s = self.session.frames.spare_s()
            + if self.session.frames.is_paused { 0.0 } else { dt_s as f32 };
        for (seat, motion) in seated() {
            let mut outcome = Ok(());
            lend(seat, &mut |sim| {
                outcome = self
                    .match_cars(seat, sim)
                    .map(|()| self.follow_car(seat, sim, motion, behind_s))
            })?;
            outcome.map_err(|error| error.within(format_args!("seat {seat}")))?;
        }
        self.settle();
        self.pass(&given[..count], dt_s);
        let mut placed = 0;
        for (seat, _) in seated() {
            lend(seat, &mut |sim| {
                placed |=
                    u64::from(self.direct_car(seat, sim, given[seat], &mut inputs[seat * stride..]))
                        << seat
            })?;
        }
        Ok(placed)
    }

    /// Gives how many inputs each car has.
    fn check_hosting(&self, count: usize, floats: usize, dt_s: f64) -> Result<usize, Error> {
        ensure(
            self.is_hosted(),
            "this match moves its own cars; to move them yourself, set rules.contact to hosted",
        )?;
        frames::check_frame(&[], dt_s)?;
        let (seats, stride) =
            (self.seat_count(), floats.checked_div(count).unwrap_or(input::STRIDE));
        if count != seats || stride * count != floats || stride < input::STRIDE {
            let message = format!(
                "there are {count} cars and {floats} inputs; give a car for each of {seats} seats, and as many inputs for each, at least {}",
                input::STRIDE
            );
            return Err(Error::new(ErrorKind::ShortInput, message));
        }
        Ok(stride)
    }

    /// The seat takes on the host's car, which takes on the match's conditions and its bot's assists.
    fn match_cars(&mut self, seat: usize, sim: &mut PhysicsSim) -> Result<(), Error> {
        let old = &self.session.seating.seats[seat];
        if old.hosted.as_ref().is_none_or(|it| !Arc::ptr_eq(it, &sim.model))
            && old.entry.fitted.spec != sim.model.spec
        {
            let entry = Entry::new(
                self.site().admit(CarModel::clone(&sim.model))?,
                old.entry.personality.clone(),
            )?;
            let (command, vehicle) = (
                json!({ "command": "change_car", "seat": seat, "car": to_value(&entry.own.spec) }),
                &mut self.world.vehicles[seat],
            );
            let height_m = vehicle.body.rigid.pose.position.y;
            vehicle.body.replace(
                entry.fitted.clone(),
                vehicle.body.point(),
                vehicle.body.nose(),
                0.0,
            );
            vehicle.body.lower_onto(&self.world.ground, Some(height_m));
            let old = &mut self.session.seating.seats[seat];
            (old.entry, old.revision) = (entry, old.revision + 1);
            self.record_command(&command.to_string());
        }
        let body = &mut self.world.vehicles[seat].body;
        if !Arc::ptr_eq(&body.model, &sim.model) {
            sim.change_to(&body.model.spec)?;
            body.handover.end();
            body.model = sim.model.clone();
        }
        self.session.seating.seats[seat].hosted = Some(sim.model.clone());
        Ok(())
    }

    /// Puts a seat's car where the host's was `behind_s` ago, from where the coming ticks take it to where that is now.
    fn follow_car(&mut self, seat: usize, sim: &PhysicsSim, motion: &Motion, behind_s: f32) {
        let (vehicle, contest, hosted) =
            (&mut self.world.vehicles[seat], &mut self.session.contest, &sim.hosted);
        if vehicle.needs_placing {
            return;
        }
        let (body, now) = (
            &mut vehicle.body,
            Pose { position: motion.position.double(), orientation: motion.orientation },
        );
        let pose = now.moved(motion.velocity, motion.spin, -behind_s);
        vehicle.was_moved |= (pose.position - body.rigid.pose.position).norm() > JUMP_M;
        (body.rigid.pose, body.rigid.velocity, body.rigid.spin) =
            (pose, motion.velocity, motion.spin);
        body.car.copy_from(&hosted.car);
        body.damage.copy_harm(&hosted.damage);
        if let Before::Tick(tick) = &hosted.before
            && !tick.corrected
        {
            body.car.powertrain.engine.work_j *= TICK_S / tick.dt;
            for (kind, value) in hosted.car.events.as_slice().iter().map(kind_and_value) {
                contest.events.push(MatchEvent::of_car(kind, seat, body.point()).with(0, value));
            }
            for it in hosted.impacts.as_slice() {
                let event = |kind, value| MatchEvent {
                    value,
                    body: Some(Body::Car(seat)),
                    ..MatchEvent::at(kind, it.point.double())
                };
                let impact = it.is_impact.then(|| MatchEvent {
                    damage: [it.damage, 0.0],
                    energy_j: it.new_j,
                    ..event(event_kind::IMPACT, it.closing_mps)
                });
                impact
                    .into_iter()
                    .chain(it.is_scrape.then(|| event(event_kind::SCRAPE, it.sliding_mps)))
                    .for_each(|it| contest.events.push(it));
            }
        }
        contest.tell_mishaps(seat, &mut self.world);
    }

    /// Says whether the car must be put somewhere.
    fn direct_car(
        &mut self,
        seat: usize,
        sim: &mut PhysicsSim,
        given: Controls,
        inputs: &mut [f32],
    ) -> bool {
        let (vehicle, contest) = (&mut self.world.vehicles[seat], &self.session.contest);
        if self.session.seating.seats[seat].bot.is_none() {
            vehicle.controls = given;
        }
        write_controls(&vehicle.driven_controls(&contest.conditions(contest.phase())), inputs);
        if contest.rules.slipstream {
            inputs[input::SLIPSTREAM] = vehicle.body.car.slipstream;
        }
        sim.hosted.car.assists.boost = vehicle.body.car.assists.boost;
        let needs_placing = std::mem::take(&mut vehicle.needs_placing);
        if needs_placing {
            let RigidBody { pose, velocity, spin, .. } = vehicle.body.rigid;
            inputs::write_motion(
                &Motion {
                    position: pose.position.single(),
                    orientation: pose.orientation,
                    velocity,
                    spin,
                },
                inputs,
            );
            sim.hosted.take_over(&vehicle.body.car, &vehicle.body.damage);
        }
        needs_placing
    }
}
