//! The thread that accepts connections, learns who is calling, and sends them to rooms.

use std::io::ErrorKind;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SendError, Sender};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::{Context, Result, bail, ensure};
use tungstenite::handshake::server::NoCallback;
use tungstenite::handshake::{HandshakeError, MidHandshake};
use tungstenite::{ServerHandshake, WebSocket};

use crate::limits;
use crate::link::{Link, Metered};
use crate::office::Office;
use crate::protocol::{self, Notice, Request, Welcome};
use crate::room::Arrival;
use crate::session::{self, Input, Session};
use crate::token::{Player, Secret};

const POLL_EVERY: Duration = Duration::from_millis(10);

type Handshake = ServerHandshake<Metered, NoCallback>;

/// Someone who has not yet been welcomed.
enum Caller {
    Shaking(MidHandshake<Handshake>),
    Connected(Link),
}

impl Caller {
    fn after(step: Result<WebSocket<Metered>, HandshakeError<Handshake>>) -> Option<Self> {
        match step {
            Ok(socket) => Some(Self::Connected(Link::new(socket))),
            Err(HandshakeError::Interrupted(rest)) => Some(Self::Shaking(rest)),
            Err(HandshakeError::Failure(_)) => None,
        }
    }
}

pub struct Lobby {
    listener: TcpListener,
    secret: Option<Secret>,
    office: Arc<Office>,
    doors: Vec<(String, Sender<Arrival>)>,
    /// Sessions that rooms have let go.
    returning: Receiver<Session>,
    callers: Vec<(Instant, Caller)>,
    sessions: Vec<Session>,
    tickets: Arc<()>,
}

impl Lobby {
    pub fn new(
        listener: TcpListener,
        secret: Option<Secret>,
        office: Office,
        doors: Vec<(String, Sender<Arrival>)>,
        returning: Receiver<Session>,
    ) -> Self {
        let (office, callers, sessions) = (Arc::new(office), Vec::new(), Vec::new());
        Self {
            listener,
            secret,
            office,
            doors,
            returning,
            callers,
            sessions,
            tickets: Arc::new(()),
        }
    }

    pub fn run(mut self, is_stopping: &AtomicBool) {
        while !is_stopping.load(Ordering::Relaxed) {
            self.accept();
            for (since, caller) in mem::take(&mut self.callers) {
                let caller = self.greet(caller).filter(|_| since.elapsed() < limits::HELLO_WITHIN);
                self.callers.extend(caller.map(|it| (since, it)));
            }
            self.sessions.extend(self.returning.try_iter());
            self.sessions =
                mem::take(&mut self.sessions).into_iter().filter_map(|it| self.serve(it)).collect();
            thread::sleep(POLL_EVERY);
        }
    }

    fn accept(&mut self) {
        for _ in 0..limits::CONNECTIONS {
            let stream = match self.listener.accept() {
                Ok((stream, _)) => stream,
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                Err(error) => return log::warn!("cannot accept a connection: {error}"),
            };
            let open = self.callers.len() + Arc::strong_count(&self.tickets) - 1;
            if let Some(stream) = Metered::new(stream).ok().filter(|_| open < limits::CONNECTIONS) {
                let config = Some(Link::config(limits::HELLO_BYTES));
                let caller = Caller::after(tungstenite::accept_with_config(stream, config));
                self.callers.extend(caller.map(|it| (Instant::now(), it)));
            }
        }
    }

    /// Gives back a caller who is still to be welcomed.
    fn greet(&mut self, caller: Caller) -> Option<Caller> {
        let mut link = match caller {
            Caller::Shaking(rest) => return Caller::after(rest.handshake()),
            Caller::Connected(link) => link,
        };
        let request = link.read().and_then(|message| session::parse(&mut link, &message));
        match request.map(|it| self.identify(it)) {
            Some(Ok(player)) => {
                self.welcome(link, player);
                return None;
            }
            Some(Err(error)) => link.dismiss(format_args!("{error:#}")),
            None => {}
        }
        link.flush();
        (!link.is_gone()).then_some(Caller::Connected(link))
    }

    fn identify(&self, request: Request) -> Result<Player> {
        let Request::Hello { protocol, name, token } = request else { bail!("say hello first") };
        ensure!(
            protocol == protocol::VERSION,
            "this server speaks protocol {}, not {protocol}",
            protocol::VERSION
        );
        match &self.secret {
            Some(secret) => secret.check(&token.context("this server needs a token")?),
            None => Player::open(name.context("this server is open, and needs a name")?),
        }
    }

    fn welcome(&mut self, mut link: Link, player: Player) {
        link.allow_large_messages();
        link.tell(&Notice::Welcome(Welcome {
            protocol: protocol::VERSION,
            player: player.id.clone(),
            name: player.name.clone(),
            signed: player.is_signed,
            rooms: self.office.rooms(),
            boards: self.office.boards(),
            past_boards: self.office.past_board_count(),
        }));
        self.sessions.push(Session::new(link, player, self.office.clone(), self.tickets.clone()));
    }

    /// Gives back a session that stays in the lobby.
    fn serve(&self, mut session: Session) -> Option<Session> {
        while let Some(input) = session.poll() {
            match input {
                Input::Request(Request::Join { room, spectate }) => {
                    if let Some((_, door)) = self.doors.iter().find(|(name, _)| *name == room) {
                        SendError(Arrival { session, .. }) =
                            door.send(Arrival { session, spectate }).err()?;
                        session.refuse("join", "the room has stopped");
                    } else {
                        session.refuse("join", format_args!("there is no room named {room:?}"));
                    }
                }
                Input::Request(request) => session.refuse(request.name(), "join a room first"),
                // They were on their way when the client left a room.
                Input::Bytes(_) | Input::Verdict(_) => {}
            }
        }
        session.link.flush();
        (!session.link.is_gone()).then_some(session)
    }
}
