//! A room that stores each player's inputs and forwards them. It drives nothing.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use bytes::Bytes;

use super::{Member, Play, tell_all};
use crate::config::Board;
use crate::judge::Claim;
use crate::limits;
use crate::protocol::{self, Finished, Notice, Request, Seated};
use crate::session::Input;

/// The most that one member is sent in a beat, give or take a set-up, so that catching up stalls no one.
const BEAT_BYTES: usize = 32 << 10;

struct Run {
    /// Counts the room's runs, from 1.
    serial: u64,
    driver: Seated,
    setup: Arc<str>,
    /// The `run` notice, which all members share.
    notice: Bytes,
    inputs: Vec<u8>,
    is_claimed: bool,
}

/// How much of a seat's run a member has been sent.
#[derive(Clone, Copy, Default)]
struct Cursor {
    serial: u64,
    bytes: usize,
}

pub struct RelayPlay {
    board: Arc<Board>,
    /// By seat.
    runs: Vec<Option<Run>>,
    started: u64,
    /// By member and seat. A slow member only falls behind, and nothing is queued for it.
    cursors: BTreeMap<u64, Vec<Cursor>>,
    verdicts: Vec<Finished>,
}

impl RelayPlay {
    pub fn new(board: Arc<Board>, seats: usize) -> Self {
        let runs = (0..seats).map(|_| None).collect();
        Self { board, runs, started: 0, cursors: BTreeMap::new(), verdicts: Vec::new() }
    }

    fn open_run(&mut self, member: &Member) -> Result<&mut Run> {
        let run = member.seat.and_then(|seat| self.runs[seat].as_mut());
        run.filter(|it| !it.is_claimed).context("there is no run; a player sends start first")
    }

    fn request(&mut self, member: &mut Member, request: Request) -> Result<()> {
        let driver = member.seated().context("a spectator has no car")?;
        match request {
            Request::Start { setup } => {
                ensure!(setup.len() <= limits::SETUP_BYTES, "setup is over 1 MiB");
                self.started += 1;
                let notice =
                    Notice::Run(protocol::Run { driver: driver.clone(), setup: setup.clone() })
                        .to_bytes();
                let (seat, serial, setup) = (driver.seat, self.started, setup.into());
                self.runs[seat] = Some(Run {
                    serial,
                    driver,
                    setup,
                    notice,
                    inputs: Vec::new(),
                    is_claimed: false,
                });
            }
            Request::Finish { time_s } => {
                let board = self.board.clone();
                let run = self.open_run(member)?;
                let (setup, inputs) = (run.setup.clone(), run.inputs.clone());
                run.is_claimed =
                    member.session.finish(Claim::Relayed { board, setup, inputs, time_s });
            }
            _ => {}
        }
        Ok(())
    }

    fn forward(&mut self, member: &mut Member) {
        let (link, mut room) = (&mut member.session.link, BEAT_BYTES);
        let Some(cursors) = self.cursors.get_mut(&member.id).filter(|_| link.is_clear()) else {
            return;
        };
        for (run, cursor) in self.runs.iter().zip(cursors) {
            let is_due = |it: &&Run| room > 0 && member.seat != Some(it.driver.seat);
            let Some(run) = run.as_ref().filter(is_due) else { continue };
            if cursor.serial != run.serial {
                link.tell_text(run.notice.clone());
                *cursor = Cursor { serial: run.serial, bytes: 0 };
                room = room.saturating_sub(run.notice.len());
            }
            let size = room.min(run.inputs.len() - cursor.bytes);
            if size > 0 {
                link.send([&[run.driver.seat as u8], &run.inputs[cursor.bytes..][..size]].concat());
                (cursor.bytes, room) = (cursor.bytes + size, room - size);
            }
        }
    }
}

impl Play for RelayPlay {
    fn seats(&self) -> usize {
        self.runs.len()
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn admit(&mut self, member: &mut Member) -> Result<()> {
        self.cursors.insert(member.id, vec![Cursor::default(); self.runs.len()]);
        Ok(())
    }

    fn release(&mut self, member: &Member) {
        self.cursors.remove(&member.id);
        if let Some(seat) = member.seat {
            self.runs[seat] = None;
        }
    }

    fn receive(&mut self, member: &mut Member, input: Input) -> Result<()> {
        match input {
            Input::Bytes(bytes) if bytes.is_empty() => {}
            Input::Bytes(bytes) => {
                let run = self.open_run(member)?;
                ensure!(
                    run.inputs.len() + bytes.len() <= limits::INPUT_BYTES,
                    "the run's inputs are over 1 MiB"
                );
                run.inputs.extend_from_slice(&bytes);
            }
            Input::Request(request) => {
                let name = request.name();
                self.request(member, request)
                    .unwrap_or_else(|error| member.session.refuse(name, error));
            }
            Input::Verdict(verdict) => {
                let (time_s, rank, reason) = match verdict {
                    Notice::Ranked(it) if it.board == self.board.name => {
                        (Some(it.time_s), Some(it.rank), None)
                    }
                    Notice::Unranked { reason } => (None, None, Some(reason)),
                    _ => return Ok(()),
                };
                self.verdicts.extend(member.seated().map(|driver| Finished {
                    driver,
                    time_s,
                    rank,
                    reason,
                }));
            }
        }
        Ok(())
    }

    fn advance(&mut self, members: &mut [Member], _: f64) -> Result<()> {
        members.iter_mut().for_each(|member| self.forward(member));
        self.verdicts.drain(..).for_each(|it| tell_all(members, &Notice::Finished(it)));
        Ok(())
    }
}
