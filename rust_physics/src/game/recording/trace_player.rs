//! Showing a recorded match from its trace, with no physics.

use std::sync::Arc;

use super::{Outcome, Recording, Trace};
use crate::codec::bits::Reader;
use crate::codec::{Base, Interpolation};
use crate::contract::{
    football_output, match_event_output, phase, pose_output, prop_output, record_kind, state_output,
};
use crate::math::Bounded;
use crate::modes::{Clock, PlayerStats, Standing};
use crate::world::{MAX_SEATS, MatchEvent, TICK_HZ, TICK_S, World, Wreck};

/// One frame, in whole steps, with the events since the frame before.
#[derive(Debug, Default)]
struct TraceFrame {
    tick: u64,
    tables: Vec<Vec<i32>>,
    events: Vec<MatchEvent>,
    /// Where the next begins.
    end: usize,
}

#[derive(Clone)]
pub(crate) struct TracePlayer {
    recording: Arc<Recording>,
    tick: u64,
    /// The last tick lies between these. `to` is at or after its end.
    from: Arc<TraceFrame>,
    to: Arc<TraceFrame>,
    /// Each wheel's record at `from`, since its rotation is not kept but added up.
    wheels: Vec<f32>,
}

impl TraceFrame {
    fn next(&self, trace: &Trace) -> Option<Self> {
        let bytes = &mut Reader::new(trace.frames.get(self.end..)?);
        let ticks = bytes.number(4).ok()?;
        let (mut tables, mut steps) = (vec![Vec::new(); trace.tables.len()], Vec::new());
        for (index, (traced, now)) in trace.tables.iter().zip(&mut tables).enumerate() {
            let steps = self.tables.get(index).map_or(&[][..], Vec::as_slice);
            Base { table: traced.table(), steps, age_s: f64::from(ticks) / f64::from(TICK_HZ) }
                .read(bytes, now)
                .ok()?;
        }
        let table = trace.events.table();
        Base::none(table).read(bytes, &mut steps).ok()?;
        let event = |steps: &[i32]| {
            let mut record = [0.0; match_event_output::STRIDE];
            table.restore(steps, &mut record);
            MatchEvent::from_record(record)
        };
        let events = steps.chunks(table.columns.len()).map(event).collect();
        Some(Self {
            tick: self.tick + u64::from(ticks),
            tables,
            events,
            end: trace.frames.len() - bytes.rest().len(),
        })
    }
}

impl TracePlayer {
    /// At its start, if the recording has a trace whose first frame is sound.
    pub fn new(recording: Arc<Recording>) -> Option<Self> {
        let first = Arc::new(TraceFrame::default().next(recording.trace.as_ref()?)?);
        Some(Self { recording, tick: 0, from: first.clone(), to: first, wheels: Vec::new() })
    }

    fn trace(&self) -> &Trace {
        self.recording.trace.as_ref().expect("a player is made only for a trace")
    }

    /// The tick of the last frame that has been reached. Commands from before it show.
    pub fn shown_tick(&self) -> u64 {
        if self.tick == self.to.tick { self.tick } else { self.from.tick }
    }

    pub fn is_at_end(&self) -> bool {
        self.tick == self.recording.ticks
    }

    /// Goes on by a tick, and tells its events. It gives `None` where the trace is damaged.
    pub fn advance(&mut self, mut tell: impl FnMut(MatchEvent)) -> Option<()> {
        self.tick += 1;
        let mut told_to = self.tick - 1;
        // Commands after the last tick are in one more frame.
        while self.to.tick < self.tick
            || (self.is_at_end() && self.to.end < self.trace().frames.len())
        {
            if self.to.tick == self.tick {
                self.to.events.iter().filter(|it| it.tick > told_to).copied().for_each(&mut tell);
            }
            let next = Arc::new(
                self.to
                    .next(self.trace())
                    .filter(|it| it.tick > self.to.tick || it.end == self.trace().frames.len())?,
            );
            let mut wheels = vec![
                0.0;
                self.draw(record_kind::WHEELS, self.to.tick as f64, &mut [])
                    .unwrap_or(0)
            ];
            self.draw(record_kind::WHEELS, self.to.tick as f64, &mut wheels);
            (self.from, self.wheels) = (std::mem::replace(&mut self.to, next), wheels);
            told_to = 0;
            self.to.events.iter().filter(|it| it.tick == 0).copied().for_each(&mut tell);
        }
        self.to
            .events
            .iter()
            .filter(|it| it.tick > told_to && it.tick <= self.tick)
            .copied()
            .for_each(tell);
        Some(())
    }

    /// As `Match::read`, if the kind is traced.
    pub fn read(&self, kind: usize, blend: f32, out: &mut [f32]) -> Option<usize> {
        self.draw(kind, self.tick as f64 - f64::from(1.0 - blend), out)
    }

    fn draw(&self, kind: usize, tick: f64, out: &mut [f32]) -> Option<usize> {
        let index = self.trace().tables.iter().position(|it| it.table().kind == kind)?;
        let (table, to) = (self.trace().tables[index].table(), &self.to.tables[index]);
        let [past_s, span_s] = [tick, self.to.tick as f64]
            .map(|it| (it - self.from.tick as f64).at_least(0.0) as f32 * TICK_S);
        let (from, share) =
            if past_s < span_s { (&self.from.tables[index], past_s / span_s) } else { (to, 0.0) };
        let floats = table.floats_in(from);
        let room = floats.min(out.len() / table.stride * table.stride);
        out[..room].fill(0.0);
        if kind == record_kind::WHEELS {
            out[..room].iter_mut().zip(&self.wheels).for_each(|(out, was)| *out = *was);
        }
        Interpolation { share, span_s, dt_s: past_s }.draw(&table, from, to, &mut out[..room]);
        if kind == record_kind::PROPS
            && table.columns.iter().all(|it| it.slot != prop_output::HEIGHT_M)
        {
            out[..room].as_chunks_mut().0.iter_mut().for_each(stand_upright);
        }
        Some(floats)
    }

    /// One record, as the last frame that has been reached holds it.
    fn record<const STRIDE: usize>(&self, kind: usize, index: usize) -> Option<[f32; STRIDE]> {
        let place = self.trace().tables.iter().position(|it| it.table().kind == kind)?;
        let (table, frame) = (
            self.trace().tables[place].table(),
            if self.tick == self.to.tick { &self.to } else { &self.from },
        );
        let mut record = [0.0; STRIDE];
        table.restore(frame.tables[place].chunks(table.columns.len()).nth(index)?, &mut record);
        Some(record)
    }

    fn state(&self) -> [f32; state_output::STRIDE] {
        self.record(record_kind::STATE, 0).unwrap_or_default()
    }

    /// The exact results, once they stand.
    fn outcome(&self) -> Option<&Outcome> {
        (self.is_at_end() || self.state()[state_output::PHASE] == phase::OVER as f32)
            .then(|| &self.trace().outcome)
    }

    pub fn standing(&self, seat: usize) -> Standing {
        let traced = || Some(Standing::from_record(&self.record(record_kind::STANDINGS, seat)?));
        self.outcome()
            .and_then(|it| it.standings.get(seat).copied())
            .or_else(traced)
            .unwrap_or_default()
    }

    pub fn winner(&self) -> Option<usize> {
        self.outcome()?.winner
    }

    pub fn leader(&self) -> Option<usize> {
        Some(self.state()[state_output::LEADER]).filter(|it| *it >= 0.0).map(|it| it as usize)
    }

    pub fn score(&self) -> Option<[u32; 2]> {
        let game: [_; football_output::STRIDE] = self.record(record_kind::FOOTBALL, 0)?;
        Some([football_output::BLUE, football_output::ORANGE].map(|slot| game[slot] as u32))
    }

    pub fn player(&self, seat: usize) -> Option<PlayerStats> {
        self.record(record_kind::PLAYERS, seat).as_ref().map(PlayerStats::from_record)
    }

    /// Gives the clock and the vehicles what the trace knows of them, for whatever asks those and not the records.
    pub fn apply(&self, world: &mut World, clock: &mut Clock) {
        let (mut state, mut poses) =
            ([0.0; state_output::STRIDE], [[0.0; pose_output::STRIDE]; MAX_SEATS]);
        self.read(record_kind::STATE, 1.0, &mut state);
        let count = self.read(record_kind::POSES, 1.0, poses.as_flattened_mut()).unwrap_or(0)
            / pose_output::STRIDE;
        clock.played_ticks =
            (state[state_output::TIME_S].within(0.0, 1e9) * TICK_HZ as f32 + 0.5) as u64;
        clock.ended_us = (state[state_output::PHASE] == phase::OVER as f32)
            .then_some(self.trace().outcome.time_us);
        let left_s = state[state_output::TIME_LEFT_S].at_most(1e9);
        clock.deadline_us = (left_s >= 0.0)
            .then(|| clock.time_us().saturating_add((f64::from(left_s) * 1e6) as u64));
        for (seat, (vehicle, pose)) in world.vehicles.iter_mut().zip(&poses[..count]).enumerate() {
            vehicle.body.take_motion(pose);

            self.record(record_kind::GAUGES, seat)
                .iter()
                .for_each(|gauges| vehicle.body.take_gauges(gauges));
            let Standing { wrecked_s, wrecked_by, .. } = self.standing(seat);
            vehicle.wreck = wrecked_s.map(|it| Wreck {
                time_us: (it * 1e6) as u64,
                by: wrecked_by.filter(|&by| by < count),
            });
        }
    }
}

impl Trace {
    pub fn has_first_frame(&self) -> bool {
        TraceFrame::default().next(self).is_some()
    }
}

/// For a trace that knows a prop only as seen from above.
fn stand_upright(prop: &mut [f32; prop_output::STRIDE]) {
    (prop[prop_output::ORIENTATION_Y], prop[prop_output::ORIENTATION_W]) =
        libm::sincosf(0.5 * prop[prop_output::HEADING_RAD]);
    prop[prop_output::HEIGHT_M] = prop[prop_output::WIDTH_M].at_most(prop[prop_output::LENGTH_M]);
}
