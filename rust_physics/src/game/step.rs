//! One tick of a match.

use super::recording::Beginning;
use super::{Match, Session};
use crate::vehicle::Controls;
use crate::world::Conditions;

impl Match {
    pub(super) fn step(&mut self, given: &[Controls]) {
        let Self { world, mode, session: Session { contest, seating, .. } } = self;
        let before = Beginning {
            phase: contest.phase(),
            rescues: seating.seats.first().map(|it| it.rescues),
        };
        contest.events.tick = contest.clock.ticks + 1;
        contest.count_down();
        if let Some(phase) = mode.begin_tick(contest) {
            world.gather_footprints();
            seating.take_controls(given, phase, world, mode, contest);
            mode.before_step(phase, world, contest);
            contest.clock.advance(mode.runs_clock(contest));
            let far = contest.rules.detail_m.map_or(0, |it| seating.far_seats(world, it));
            world.step(&Conditions { far, ..contest.conditions(phase) }, &mut contest.events);
            world.credits.drain(..).for_each(|credit| mode.credit(credit));
            mode.after_step(phase, world, contest);
            seating.fetch_lost(world, mode, contest);
        } else {
            seating.hold_controls(given, world);
            mode.stand_still(&mut seating.people(world), world);
            contest.clock.advance(false);
        }
        mode.end_tick(world, contest);
        self.settle();
        self.session.contest.events.cancel_the_rest();
        self.record_tick(before);
    }

    /// After a tick or a command: tells the mode, the bots, the recording and the host what came of it.
    pub(super) fn settle(&mut self) {
        let Self { world, mode, session: Session { contest, seating, recorder, .. } } = self;
        world.credits.drain(..).for_each(|credit| mode.credit(credit));
        seating.orient_moved(world, mode);
        contest.events.lift(world);
        recorder.iter_mut().for_each(|it| it.note_events(&contest.events.pending));
        contest.events.publish();
    }
}
