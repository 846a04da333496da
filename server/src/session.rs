//! A client that has been welcomed. It moves between the lobby's thread and the rooms'.

use std::sync::Arc;
use std::sync::mpsc::TryRecvError;

use anyhow::{Result, anyhow};
use tungstenite::{Bytes, Message};

use crate::judge::Claim;
use crate::link::Link;
use crate::office::{Answer, Office, Pending};
use crate::protocol::{Notice, Request, brief};
use crate::token::Player;

/// What a session leaves to the lobby or the room that it is in.
pub enum Input {
    Request(Request),
    Bytes(Bytes),
    /// What the client was just told about its `finish`.
    Verdict(Notice),
}

pub struct Session {
    pub link: Link,
    pub player: Player,
    office: Arc<Office>,
    /// The request that a worker has. The next waits for it, which keeps their answers in order and
    /// gives no client more than one place in a queue.
    pending: Option<(&'static str, Pending)>,
    /// A request that came while a worker had another, or while the client was not reading.
    held: Option<Request>,
    /// Held only so that the lobby can count sessions, wherever they are.
    _ticket: Arc<()>,
}

impl Session {
    pub fn new(link: Link, player: Player, office: Arc<Office>, ticket: Arc<()>) -> Self {
        Self { link, player, office, pending: None, held: None, _ticket: ticket }
    }

    /// Answers what it can itself, and gives the next thing that it cannot.
    pub fn poll(&mut self) -> Option<Input> {
        if let Some(verdict) = self.collect() {
            return Some(Input::Verdict(verdict));
        }
        loop {
            let request = match self.held.take() {
                Some(request) => request,
                None => match self.link.read()? {
                    Message::Binary(bytes) => return Some(Input::Bytes(bytes)),
                    text => parse(&mut self.link, &text)?,
                },
            };
            if self.must_wait(&request) {
                self.held = Some(request);
                self.link.excuse_silence();
                return None;
            }
            let name = request.name();
            let asked = match request {
                Request::Hello { .. } => Err(anyhow!("hello has been said")),
                Request::Board { board, skip, count } => self.office.page(&board, skip, count),
                Request::PastBoards { skip, count } => self.office.past_boards(skip, count),
                Request::PastBoard { id, skip, count } => self.office.past_page(id, skip, count),
                Request::Ghost { entry } => self.office.ghost(entry),
                Request::Submit { ghost } => self.office.judge(&self.player, Claim::Ghost(ghost)),
                Request::Rooms => {
                    self.link.tell(&Notice::Rooms { rooms: self.office.rooms() });
                    continue;
                }
                request => return Some(Input::Request(request)),
            };
            self.wait_for(name, asked);
        }
    }

    /// Has a relayed run judged, and says whether a worker took it.
    pub fn finish(&mut self, claim: Claim) -> bool {
        self.wait_for("finish", self.office.judge(&self.player, claim));
        self.pending.is_some()
    }

    pub fn refuse(&mut self, request: &str, reason: impl ToString) {
        self.link.tell(&Notice::refused(request, brief(reason)));
    }

    /// A client that is not reading is given no more answers, so they cannot pile up.
    fn must_wait(&self, request: &Request) -> bool {
        use Request::{Board, Finish, Ghost, PastBoard, PastBoards, Submit};
        let needs_worker = matches!(
            request,
            Board { .. }
                | PastBoards { .. }
                | PastBoard { .. }
                | Ghost { .. }
                | Submit { .. }
                | Finish { .. }
        );
        self.link.is_blocked() || needs_worker && self.pending.is_some()
    }

    fn wait_for(&mut self, request: &'static str, asked: Result<Pending>) {
        match asked {
            Ok(pending) => self.pending = Some((request, pending)),
            Err(error) => self.refuse(request, error),
        }
    }

    /// Passes on a worker's answer, and gives it back if it is a verdict on `finish`.
    fn collect(&mut self) -> Option<Notice> {
        let &(request, ref pending) = self.pending.as_ref().filter(|_| !self.link.is_blocked())?;
        let notice = match pending.try_recv() {
            Ok(Ok(Answer::Notice(notice))) => notice,
            Ok(Ok(Answer::Shared(text))) => {
                self.pending = None;
                self.link.tell_text(text);
                return None;
            }
            Ok(Err(error)) => Notice::refused(request, error),
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Notice::refused(request, "the server failed"),
        };
        self.pending = None;
        self.link.tell(&notice);
        (request == "finish").then_some(notice)
    }
}

/// A client that sends what is not a request is dismissed.
pub fn parse(link: &mut Link, message: &Message) -> Option<Request> {
    let text = if let Message::Text(text) = message { text.as_str() } else { "" };
    serde_json::from_str(text)
        .map_err(|error| link.dismiss(format_args!("not a request: {error}")))
        .ok()
}
