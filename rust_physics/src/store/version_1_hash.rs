//! The hash that a version 1 recording holds for every five seconds: every field of the state, in a fixed order.
//!
//! It can agree only while a mode is at revision 1.

use crate::game::Match;
use crate::math::OutputHash;
use crate::modes::attack::CourseRun;
use crate::modes::derby::Tally;
use crate::modes::{Contest, Mode, Rules};
use crate::world::{Presence, Vehicle, VehicleBody};

pub(super) fn of(Match { world, mode, session }: &Match) -> u64 {
    let (hash, Contest { rules, clock, seed, .. }) = (&mut OutputHash::default(), &session.contest);
    let Rules {
        laps, countdown_ticks, finish_within_us, slipstream, time_limit_us, damage, ..
    } = *rules;
    hash.add_state(&(
        clock.ticks,
        clock.ended_us,
        seed,
        rules.mode,
        laps,
        countdown_ticks,
        finish_within_us,
        slipstream,
        time_limit_us,
        damage,
    ));
    hash.add_state(&(session.seating.grid_m, world.vehicles.len()));
    for (index, (seat, vehicle)) in session.seating.seats.iter().zip(&world.vehicles).enumerate() {
        let tally = match mode {
            Mode::Derby(derby) => derby.tallies[index],
            Mode::Football(football) => {
                Tally { has_won: football.winner == Some(index), ..Tally::default() }
            }
            _ => Tally::default(),
        };
        add_body(&vehicle.body, hash);
        hash.add_state(&(&seat.bot, seat.settings, vehicle.is_seated()));
        if vehicle.presence == Presence::Away {
            hash.add_state(&true);
        }
        let Vehicle { start, before, controls, wreck, scraped_s, has_debris, debris, .. } = vehicle;
        hash.add_state(&(
            start,
            before,
            controls,
            seat.rescues,
            wreck,
            tally,
            scraped_s,
            has_debris,
            debris,
        ));
    }
    let runners = mode.timing().map_or(&[][..], |it| &it.runners);
    hash.add_state(&(&world.scenery, runners.len()));
    for (seat, runner) in runners.iter().enumerate() {
        hash.add_state(&(
            runner.progress,
            runner.laps,
            runner.finish_us,
            runner.final_m,
            runner.penalty_us,
        ));
        if let Mode::Attack(attack) = mode {
            hash.add_state(&Some::<CourseRun>(attack.runs[seat]));
        }
        hash.add_state(&(
            runner.is_wrong_way,
            runner.backwards_ticks,
            runner.clock_us,
            runner.marks,
            &runner.marks_us[..],
        ));
    }
    hash.add_state(&(mode.order(), clock.deadline_us));
    match mode {
        Mode::Rally(rally) => hash.add_state(&Some((&rally.runs, &rally.earlier_us))),
        Mode::Football(it) => {
            hash.add_state(&Some((
                it.rules,
                &it.players,
                clock.played_ticks,
                clock.go_tick,
                it.period,
                it.period_ticks,
                it.owed,
            )));
            hash.add_state(&(
                it.is_overtime,
                it.kickoffs,
                it.score,
                it.last_goal,
                it.pad_ticks,
                it.last_touch,
                it.ball_velocity,
                it.lodged,
            ));
        }
        _ => {}
    }
    hash.bits()
}

fn add_body(body: &VehicleBody, hash: &mut OutputHash) {
    let VehicleBody { car, handover, hull, pose, velocity, spin, surfaces, wrench, damage, .. } =
        body;
    hash.add_state(&(car.wheels, car, handover.fading.len()));
    handover.fading.iter().for_each(|old| hash.add_state(&(old.car.wheels, old)));
    hash.add_state(&(
        handover.old_share,
        handover.above_m,
        hull,
        pose,
        velocity,
        spin,
        surfaces,
        wrench,
        damage,
    ));
}
