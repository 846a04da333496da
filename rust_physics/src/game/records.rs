//! A match as flat arrays.

use super::recording::TracePlayer;
use super::{Match, Seating, Session};
use crate::contract::{
    driver_output, fill, match_event_output, phase, pose_output, put, record_kind, state_output,
};
use crate::error::{Error, ErrorKind};
use crate::modes::{Contest, Phase};
use crate::road::seconds;
use crate::vehicle::Controls;
use crate::world::TICK_HZ;

/// A float counts exactly up to here.
const WRAP: u64 = 1 << 24;

impl Match {
    /// Fills `out` with as many whole records of a [`record_kind`] as fit, and says how many floats
    /// all of them take. It allocates nothing. Events that are written are taken, and the rest wait.
    ///
    /// # Errors
    /// If there is no such kind.
    pub fn read(&mut self, kind: usize, out: &mut [f32]) -> Result<usize, Error> {
        if kind == record_kind::EVENTS {
            let unread = &mut self.session.contest.events.unread;
            let (needed, taken) = (
                unread.len() * match_event_output::STRIDE,
                unread.len().min(out.len() / match_event_output::STRIDE),
            );
            fill(out, unread.drain(..taken), |event| event.record());
            return Ok(needed);
        }
        self.read_at(kind, self.session.frames.blend, out).ok_or_else(|| {
            let message = format!("the kind of record is {kind}; it must be a record_kind code");
            Error::new(ErrorKind::InvalidInput, message)
        })
    }

    /// As [`Match::read`], into a new array of the right length.
    ///
    /// # Errors
    /// As for [`Match::read`].
    pub fn records(&mut self, kind: usize) -> Result<Vec<f32>, Error> {
        let mut all = vec![0.0; self.read(kind, &mut [])?];
        self.read(kind, &mut all).map(|_| all)
    }

    /// Any kind but events, drawn `blend` of the way through the last tick.
    pub(super) fn read_at(&self, kind: usize, blend: f32, out: &mut [f32]) -> Option<usize> {
        let Session { contest, seating: Seating { seats, .. }, .. } = &self.session;
        let floats = (self
            .traced()
            .filter(|_| kind != record_kind::STATE)
            .and_then(|it| it.read(kind, blend, out)))
        .or_else(|| self.mode.read(kind, blend, &self.world, contest, out))
        .or_else(|| self.world.read(kind, blend, out))
        .or_else(|| contest.site.read(kind, out))
        .or_else(|| self.read_session(kind, out))?;
        if kind == record_kind::POSES {
            let poses = out
                .as_chunks_mut::<{ pose_output::STRIDE }>()
                .0
                .iter_mut()
                .take(floats / pose_output::STRIDE);
            poses
                .zip(seats)
                .for_each(|(pose, seat)| pose[pose_output::REVISION] = seat.revision as f32);
        }
        Some(floats)
    }

    fn read_session(&self, kind: usize, out: &mut [f32]) -> Option<usize> {
        let seats = 0..self.seat_count();
        Some(match kind {
            record_kind::STATE => fill(out, std::iter::once(self), Self::state),
            record_kind::STANDINGS => fill(out, seats, |seat| self.standing(seat).record()),
            record_kind::DRIVERS => fill(out, seats, |seat| self.driver_record(seat)),
            record_kind::ADVICE => fill(out, seats, |seat| self.advice_record(seat)),
            record_kind::GRID => {
                fill(out, self.world.vehicles.iter(), |it| self.site().slot(&it.start))
            }
            record_kind::FOOTBALL..=record_kind::PLAYERS => 0,
            _ => return None,
        })
    }

    pub(crate) fn state(&self) -> [f32; state_output::STRIDE] {
        let Session {
            contest: Contest { rules, clock, events, .. },
            frames,
            recorder,
            playback,
            ..
        } = &self.session;
        let (mut out, tick) = ([0.0; state_output::STRIDE], |tick: u64| (tick % WRAP) as f32);
        let waiting_s = rules.countdown_ticks.saturating_sub(clock.ticks) as f32 / TICK_HZ as f32;
        let left_us = clock.deadline_us.map(|it| it.saturating_sub(clock.time_us()));
        let span = recorder.as_ref().map(|it| it.span()).or(playback.as_ref().map(|it| it.span()));
        let leader = self.traced().map_or(self.mode.order().first().copied(), TracePlayer::leader);
        out[state_output::PHASE] = match self.phase() {
            Phase::Countdown => phase::COUNTDOWN,
            Phase::Running => phase::RUNNING,
            Phase::Over => phase::OVER,
        } as f32;
        out[state_output::PAUSED] = frames.is_paused.into();
        out[state_output::TICK] = tick(clock.ticks);
        out[state_output::TIME_S] = seconds(clock.time_us()) as f32 - waiting_s;
        out[state_output::BLEND] = frames.blend;
        out[state_output::SEAT_COUNT] = self.seat_count() as f32;
        out[state_output::LAPS] = rules.laps.unwrap_or(0) as f32;
        out[state_output::LEADER] = leader.map_or(-1.0, |seat| seat as f32);
        out[state_output::TIME_LEFT_S] = left_us.map_or(-1.0, |it| seconds(it) as f32);
        out[state_output::EVENT_COUNT] = events.unread.len() as f32;
        out[state_output::EVENTS_DROPPED] = events.dropped as f32;
        out[state_output::CARS_RUNNING] = self.cars_running() as f32;
        put(&mut out, state_output::FIRST_TICK, span.map_or([-1.0; 2], |span| span.map(tick)));
        out[state_output::STRAYED_TICK] =
            playback.as_ref().and_then(|it| it.strayed_at).map_or(-1.0, tick);
        out[state_output::RECORDING] = self.is_recording().into();
        out[state_output::TRACED] = self.traced().is_some().into();
        out
    }

    fn driver_record(&self, seat: usize) -> [f32; driver_output::STRIDE] {
        let (Controls { throttle, brake, steer, handbrake, .. }, mut out) =
            (self.world.vehicles[seat].controls, [0.0; driver_output::STRIDE]);
        out[driver_output::LEADER..=driver_output::LEADER_GAP_M].fill(-1.0);
        put(&mut out, driver_output::THROTTLE, [throttle, brake, steer, handbrake]);
        self.session.seating.seats[seat].bot.iter().for_each(|bot| bot.write(&mut out));
        out
    }
}
