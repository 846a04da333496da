//! Driving in each kind of room, at the room's own speed.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gripline::contract::record_kind;
use gripline::math::Random;
use gripline::net::SnapshotClient;
use gripline::{Controls, Match, Phase};
use gripline_server::protocol::{Joined, Notice, Request};
use gripline_server::{Client, Heard, limits};
use serde_json::Value;

use super::footballer::Footballer;
use super::pilot::{Pilot, pace};
use super::report::{Drive, Game, Outcome, Verdict};

const FRAME: Duration = Duration::from_micros(16_667);
/// How often a relayed car is steered, in ticks.
const STEER_EVERY: u64 = 4;
/// The most that its hand shakes, as a share of full steer.
const TREMOR: f32 = 0.02;

pub fn drive(client: &mut Client, player: String, joined: Joined) -> Result<Drive> {
    let Joined { room, seat, speed, setup, .. } = joined;
    let seat = seat.context("the server gave no seat")?;
    let frames = Frames { last: Instant::now(), speed };
    let outcome = match setup {
        Some(setup) => Outcome::Run(relay(client, &player, &setup, frames)?),
        None => from_snapshots(client, &player, seat, frames)?,
    };
    Ok(Drive { player, room, seat, outcome })
}

struct Frames {
    last: Instant,
    speed: f64,
}

impl Frames {
    /// Waits for the next, and says how much of the match's time has passed.
    fn next_s(&mut self) -> f64 {
        thread::sleep(FRAME.saturating_sub(self.last.elapsed()));
        let before = std::mem::replace(&mut self.last, Instant::now());
        (self.last - before).as_secs_f64().min(1.0) * self.speed
    }
}

/// Drives until a match that it has been in is over.
fn from_snapshots(
    client: &mut Client,
    player: &str,
    seat: usize,
    mut frames: Frames,
) -> Result<Outcome> {
    let (mut view, mut pilot, mut has_started) = (SnapshotClient::new(), None, false);
    let mut footballer = Footballer::new(seat);
    loop {
        let dt_s = frames.next_s();
        while let Some(heard) = client.poll()? {
            match heard {
                Heard::Bytes(packet) => view.receive(&packet)?,
                Heard::Notice(Notice::Started) => has_started = true,
                Heard::Notice(Notice::Results { mut results, .. }) if has_started => {
                    let own = results.pointer_mut(&format!("/cars/{seat}")).map(|it| it.take());
                    let own = own.unwrap_or_default();
                    return Ok(match results.get_mut("score").map(Value::take) {
                        Some(score) => Outcome::Game(Game::new(score, own)?),
                        None => Outcome::Match(serde_json::from_value(own)?),
                    });
                }
                Heard::Notice(_) => {}
            }
        }
        let mut controls = Controls::default();
        if view.is_ready() {
            let mut read = |kind| view.records(kind);
            let pilot = match &mut pilot {
                Some(pilot) => pilot,
                None => pilot.insert(Pilot::new(player, seat, &mut read)?),
            };
            let (state, poses) = (read(record_kind::STATE)?, read(record_kind::POSES)?);
            controls = (footballer.steer(&poses, &mut read, dt_s)?)
                .unwrap_or_else(|| pilot.steer(&state, &poses, dt_s as f32));
        }
        view.advance(&controls, dt_s)?;
        view.events().for_each(drop);
        if let Some(packet) = view.packet() {
            client.send(packet)?;
        }
    }
}

/// Stages and courses have ice and jumps that the pilot cannot see, so there it takes advice, with the assists that keys need.
fn set_up(setup: &str) -> Result<Match> {
    let game = Match::new(setup)?;
    if !matches!(game.mode(), "rally" | "attack") {
        return Ok(game);
    }
    let mut setup: Value = serde_json::from_str(&game.solo_setup()?)?;
    let seat = &mut setup["seats"][0];
    (seat["advice"], seat["car"]["assists"]) = (true.into(), "sport".into());
    Ok(Match::new(&setup.to_string())?)
}

/// Drives one run in a match of its own, streams its inputs, and claims its time.
fn relay(client: &mut Client, player: &str, setup: &str, mut frames: Frames) -> Result<Verdict> {
    let mut game = set_up(setup).context("the room's set-up")?;
    game.command(r#"{"command": "record"}"#)?;
    client.say(&Request::Start { setup: game.solo_setup()? })?;
    let mut pilot = Pilot::new(player, 0, &mut |kind| game.records(kind))?;
    let (mut controls, mut due_ticks) = (Controls::default(), 0.0);
    let mut random = Random::new(pace(player).to_bits());
    while game.phase() != Phase::Over {
        due_ticks += frames.next_s() * f64::from(Match::TICK_HZ);
        // Steered by the tick and not by the frame, so that one name always drives the same run.
        while game.phase() != Phase::Over && game.ticks() < due_ticks as u64 {
            if let Some(keys) = game.advice(0) {
                // The throttle is eased by its own amount in each tick, so that no two names drive one run.
                let ease = pace(&format!("{player} {}", game.ticks())) as f32;
                controls = Controls { throttle: keys.throttle * ease, ..keys };
            } else if game.ticks().is_multiple_of(STEER_EVERY) {
                let (state, poses) =
                    (game.records(record_kind::STATE)?, game.records(record_kind::POSES)?);
                controls = pilot.steer(&state, &poses, STEER_EVERY as f32 / Match::TICK_HZ as f32);
                // Without this, two names of nearly one pace would drive copies of each other's run.
                controls.steer += random.between(-TREMOR, TREMOR);
            }
            game.tick(&[controls])?;
        }
        ensure!(game.ticks() <= limits::RUN_TICKS, "the run is too long to be ranked");
        match game.take_inputs() {
            [] => {}
            inputs => client.send(inputs)?,
        }
        while client.poll()?.is_some() {}
    }
    let time_s = game.standing(0).finish_s.context("the car did not finish")?;
    Verdict::of(client.ask(&Request::Finish { time_s })?)
}
