//! Rollback between a few peers: each steps the whole match, guesses the others' controls, and goes back
//! when it guessed wrong.
//!
//! A packet holds every input that some peer has not acknowledged, so any may be lost, repeated or late.

use std::collections::VecDeque;

use crate::codec::{InputReader, InputWriter};
use crate::error::{Error, ErrorKind};
use crate::files::document::ensure;
use crate::game::frames::{Presses, check_frame};
use crate::game::{Checkpoint, Match};
use crate::math::Bounded;
use crate::modes::Phase;
use crate::vehicle::Controls;
use crate::world::MatchEvent;

const PROTOCOL: u8 = 0xB1;
/// No packet holds more ticks than this, and no peer may be further ahead.
const MAX_UNSENT: u64 = 128;
/// Peers compare hashes this often, and keep this many of their own.
const CHECK_EVERY: u64 = Match::TICK_HZ as u64;
const CHECKS_KEPT: usize = 16;
/// A peer that guesses this many more ticks than another does lets time pass this much more slowly.
const AHEAD_TICKS: u64 = 3;
const SLOWED: f64 = 0.95;

#[derive(Clone, Debug)]
struct Peer {
    seat: usize,
    /// By tick, from the session's `base`.
    inputs: VecDeque<Controls>,
    /// What it last said: how many of our ticks it has, how many it guesses, and a hash at a tick.
    acknowledged: u64,
    guessing: u64,
    check: (u64, u64),
}

/// One peer's match. Every seat with a person in it is a peer, and all start from the same set-up or save.
#[derive(Clone, Debug)]
pub struct Rollback {
    game: Match,
    players: Vec<Peer>,
    /// Its own index among them.
    own: usize,
    window: u64,
    /// Ticks are counted from the session's start, when the match was at `start`.
    start: u64,
    base: u64,
    /// From before each tick that is not yet certain, and the first of those that was guessed wrong.
    checkpoints: VecDeque<Checkpoint>,
    wrong_from: Option<u64>,
    checks: VecDeque<(u64, u64)>,
    desync: Option<u64>,
    /// The tick by which the match, as it is guessed, was over.
    over_by: Option<u64>,
    presses: Presses,
    spare_ticks: f64,
    packet: Vec<u8>,
}

impl Rollback {
    /// The most peers.
    pub const MAX_PEERS: usize = 8;
    /// The most ticks that may be guessed, and that its own controls may be delayed by.
    pub const MAX_WINDOW: u32 = 60;

    /// This peer drives `seat`. Its controls act `delay` ticks late, which spares the others that much guessing.
    /// It waits for them once it has guessed `window` ticks.
    ///
    /// # Errors
    /// If no person drives the seat, there are too many peers, or a number is out of range.
    pub fn new(game: Match, seat: usize, delay: u32, window: u32) -> Result<Self, Error> {
        let player = |seat| Peer {
            seat,
            inputs: VecDeque::new(),
            acknowledged: 0,
            guessing: 0,
            check: (0, 0),
        };
        let mut players: Vec<_> =
            (0..game.seat_count()).filter(|&it| game.is_driven_by_hand(it)).map(player).collect();
        let own = players.iter().position(|it| it.seat == seat).ok_or_else(|| {
            Error::new(ErrorKind::InvalidInput, format!("seat is {seat}; no person drives it"))
        })?;
        ensure(
            players.len() <= Self::MAX_PEERS,
            &format!(
                "seats holds {} people; rollback takes at most {}",
                players.len(),
                Self::MAX_PEERS
            ),
        )?;
        ensure(
            delay <= Self::MAX_WINDOW && (1..=Self::MAX_WINDOW).contains(&window),
            &format!("delay must be 0 to {0} ticks, and window 1 to {0}", Self::MAX_WINDOW),
        )?;
        ensure(game.is_live(), "a match that is paused or is a replay cannot be played online")?;
        players[own].inputs.resize(delay as usize, Controls::default());
        Ok(Self {
            start: game.ticks(),
            over_by: (game.phase() == Phase::Over).then_some(0),
            game,
            players,
            own,
            window: window.into(),
            base: 0,
            checkpoints: VecDeque::new(),
            wrong_from: None,
            checks: VecDeque::new(),
            desync: None,
            presses: Presses::default(),
            spare_ticks: 0.0,
            packet: Vec::new(),
        })
    }

    /// The match as it is guessed to be now.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Ends the session. To go on after a peer has left, give its seat a bot and start again from one peer's save.
    pub fn into_game(self) -> Match {
        self.game
    }

    /// As [`Match::read`]. `CANCELLED` events take back those that were guessed wrong.
    ///
    /// # Errors
    /// If there is no such kind.
    pub fn read(&mut self, kind: usize, out: &mut [f32]) -> Result<usize, Error> {
        self.game.read(kind, out)
    }

    /// As [`Match::records`].
    ///
    /// # Errors
    /// If there is no such kind.
    pub fn records(&mut self, kind: usize) -> Result<Vec<f32>, Error> {
        self.game.records(kind)
    }

    /// As [`Match::events`].
    pub fn events(&mut self) -> impl Iterator<Item = MatchEvent> {
        self.game.events()
    }

    /// The match's ticks up to here are certain.
    pub fn confirmed_ticks(&self) -> u64 {
        self.game.ticks() - self.checkpoints.len() as u64
    }

    /// Whether the match ended in a tick that is certain. Every peer then has the same results.
    pub fn is_over(&self) -> bool {
        self.over_by.is_some_and(|tick| self.start + tick <= self.confirmed_ticks())
    }

    /// The first tick at which a peer's hash was found to differ. Their set-ups or their versions do.
    pub fn desync_tick(&self) -> Option<u64> {
        self.desync
    }

    /// Puts right what was guessed wrong, and then lets a frame's time pass. It says how many new ticks that held:
    /// none while it waits for a peer.
    ///
    /// # Errors
    /// As for [`Match::advance`].
    pub fn advance(&mut self, controls: &Controls, dt_s: f64) -> Result<u32, Error> {
        let controls = *controls;
        check_frame(&[controls], dt_s)?;
        self.presses.see(controls.buttons);
        let now = self.now();
        if let Some(tick) = self.wrong_from.take() {
            let kept = self.checkpoints.len() - (now - tick) as usize;
            self.game.roll_back(&self.checkpoints[kept]);
            self.checkpoints.truncate(kept);
            self.over_by = self.over_by.filter(|&over_by| over_by <= tick);
            (tick..now).try_for_each(|_| self.step())?;
        }
        let is_ahead =
            self.others().any(|it| now.saturating_sub(self.known(it)) > it.guessing + AHEAD_TICKS);
        self.spare_ticks += dt_s * f64::from(Match::TICK_HZ) * if is_ahead { SLOWED } else { 1.0 };
        self.confirm();
        while self.spare_ticks >= 1.0 - 1e-4 && !self.must_wait() {
            let buttons = self.presses.deal();
            self.players[self.own].inputs.push_back(Controls { buttons, ..controls }.quantised());
            self.step()?;
            self.confirm();
            self.spare_ticks -= 1.0;
        }
        self.spare_ticks = self.spare_ticks.within(0.0, 1.0);
        self.game.blend_to(self.spare_ticks as f32);
        Ok((self.now() - now) as u32)
    }

    /// What to send to every other peer, after each frame. It is under 1,300 bytes, so it may pass a snapshot's limit.
    pub fn packet(&mut self) -> &[u8] {
        let own = &self.players[self.own];
        let first = self.others().map(|it| it.acknowledged).min().unwrap_or(self.known(own));
        let mut writer = InputWriter::with(std::mem::take(&mut self.packet));
        let (check_tick, hash) = self.checks.back().copied().unwrap_or_default();
        writer.bytes.extend([PROTOCOL, self.own as u8, self.checkpoints.len() as u8]);
        writer.bytes.extend(hash.to_le_bytes());
        let counts =
            [check_tick, first].into_iter().chain(self.players.iter().map(|it| self.known(it)));
        writer.bytes.extend(counts.flat_map(|count| (count as u32).to_le_bytes()));
        own.inputs
            .iter()
            .skip((first - self.base) as usize)
            .for_each(|&controls| writer.push(controls));
        self.packet = writer.bytes;
        &self.packet
    }

    /// Takes another peer's packet. It is trusted to say whose it is.
    ///
    /// # Errors
    /// If it is no packet of this session. Nothing has then changed.
    pub fn receive(&mut self, packet: &[u8]) -> Result<(), Error> {
        let rubbish = || {
            Error::new(
                ErrorKind::InvalidInput,
                "the packet is not from a peer of this rollback session",
            )
        };
        let Some((&[PROTOCOL, sender, guessing, ref hash @ ..], rest)) =
            packet.split_first_chunk::<11>()
        else {
            return Err(rubbish());
        };
        let (counts, bytes) =
            rest.split_at_checked(4 * (2 + self.players.len())).ok_or_else(rubbish)?;
        let count = |index: usize| u64::from(u32::from_le_bytes(counts.as_chunks().0[index]));
        let (sender, mut reader) = (usize::from(sender), InputReader::default());
        let player = self.players.get(sender).filter(|_| sender != self.own).ok_or_else(rubbish)?;
        let (first, last, acknowledged, known) =
            (count(1), count(2 + sender), count(2 + self.own), self.known(player));
        let held =
            std::iter::from_fn(|| reader.next(bytes)).take(MAX_UNSENT as usize + 1).count() as u64;
        let own_known = self.known(&self.players[self.own]);
        if first > known
            || first + held != last
            || held > MAX_UNSENT
            || acknowledged > own_known
            || last > own_known + 2 * MAX_UNSENT
        {
            return Err(rubbish());
        }

        let (guess, mut reader, now) =
            (self.input(player, known), InputReader::default(), self.now());
        let player = &mut self.players[sender];
        for (tick, controls) in
            (first..).zip(std::iter::from_fn(|| reader.next(bytes))).filter(|it| it.0 >= known)
        {
            player.inputs.push_back(controls);
            if controls != guess && tick < now {
                self.wrong_from = Some(self.wrong_from.map_or(tick, |earlier| earlier.min(tick)));
            }
        }
        if last >= known {
            player.guessing = guessing.into();
        }
        player.acknowledged = player.acknowledged.max(acknowledged);
        player.check = player.check.max((count(0), u64::from_le_bytes(*hash)));
        Ok(())
    }

    fn now(&self) -> u64 {
        self.game.ticks() - self.start
    }

    fn others(&self) -> impl Iterator<Item = &Peer> {
        self.players.iter().filter(|it| it.seat != self.players[self.own].seat)
    }

    /// How many of its ticks are here.
    fn known(&self, player: &Peer) -> u64 {
        self.base + player.inputs.len() as u64
    }

    /// A player is guessed to go on as it last was.
    fn input(&self, player: &Peer, tick: u64) -> Controls {
        player
            .inputs
            .get((tick - self.base) as usize)
            .or(player.inputs.back())
            .copied()
            .unwrap_or_default()
    }

    fn must_wait(&self) -> bool {
        let own_known = self.known(&self.players[self.own]);
        self.checkpoints.len() as u64 >= self.window
            || self.others().any(|it| own_known - it.acknowledged >= MAX_UNSENT)
    }

    fn step(&mut self) -> Result<(), Error> {
        let mut controls = [Controls::default(); Match::MAX_SEATS];
        self.players
            .iter()
            .for_each(|player| controls[player.seat] = self.input(player, self.now()));
        self.checkpoints.push_back(self.game.checkpoint());
        self.game.tick(&controls)?;
        self.over_by = self.over_by.or((self.game.phase() == Phase::Over).then(|| self.now()));
        Ok(())
    }

    /// Lets go of what is certain, and compares hashes of it.
    fn confirm(&mut self) {
        let certain =
            self.players.iter().map(|it| self.known(it)).min().unwrap_or(0).min(self.now());
        while let Some(checkpoint) =
            self.checkpoints.pop_front_if(|it| it.ticks() - self.start < certain)
        {
            let tick = checkpoint.ticks() - self.start;
            if tick % CHECK_EVERY == 1 {
                self.checks.push_back((tick, checkpoint.hash().bits()));
                self.checks.drain(..self.checks.len().saturating_sub(CHECKS_KEPT));
            }
        }
        let differs = |&&(tick, hash): &&(u64, u64)| {
            self.others().any(|it| it.check.0 == tick && it.check.1 != hash)
        };
        self.desync = self.desync.or(self.checks.iter().find(differs).map(|it| self.start + it.0));
        let needed =
            self.others().map(|it| it.acknowledged).fold(certain.saturating_sub(1), u64::min);
        for player in &mut self.players {
            player.inputs.drain(..needed.saturating_sub(self.base) as usize);
        }
        self.base = self.base.max(needed);
    }
}
