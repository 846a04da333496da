//! A server of a test's own, and runs to send it.

use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gripline::{Match, Phase};
use gripline_server::protocol::{Joined, Notice, Page, PastBoard, Request};
use gripline_server::{Client, Config, Heard, Secret, Server, Store};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const CONFIG: &str = include_str!("../../../tests/fixtures/server-v1.json");
pub const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures");

pub struct Host {
    server: Server,
    folder: TempDir,
}

impl Host {
    pub fn open() -> Self {
        Self::start(TempDir::new().unwrap(), None)
    }

    /// Its database is `times.sqlite` in the folder.
    pub fn start(folder: TempDir, secret: Option<Secret>) -> Self {
        Self::serve(CONFIG, folder, secret)
    }

    /// An open server of other rooms and boards.
    pub fn with(config: &str) -> Self {
        Self::serve(config, TempDir::new().unwrap(), None)
    }

    /// The files that `config` names are fixtures.
    pub fn serve(config: &str, folder: TempDir, secret: Option<Secret>) -> Self {
        let config = Config::new(config, Path::new(FIXTURES)).unwrap();
        let store = Store::open(&folder.path().join("times.sqlite")).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        Self { server: Server::start(listener, config, store, secret).unwrap(), folder }
    }

    pub fn restart(self, secret: Option<Secret>) -> Self {
        drop(self.server);
        Self::start(self.folder, secret)
    }

    pub fn restart_with(self, config: &str) -> Self {
        drop(self.server);
        Self::serve(config, self.folder, None)
    }

    pub fn address(&self) -> String {
        self.server.address().to_string()
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("times.sqlite")
    }

    pub fn connect(&self) -> Client {
        Client::connect(&self.address()).unwrap()
    }

    /// `word` is the name on an open server, and the token on one that has a secret.
    pub fn hello(&self, word: &str) -> Client {
        let mut client = self.connect();
        assert!(matches!(client.ask(&hello(word)).unwrap(), Notice::Welcome(_)));
        client
    }

    pub fn join(&self, word: &str, room: &str) -> (Client, Joined) {
        self.enter(word, room, false)
    }

    pub fn spectate(&self, room: &str) -> Client {
        self.enter("Owl", room, true).0
    }

    fn enter(&self, word: &str, room: &str, spectate: bool) -> (Client, Joined) {
        let mut client = self.hello(word);
        match client.ask(&Request::Join { room: room.into(), spectate }).unwrap() {
            Notice::Joined(joined) => (client, joined),
            other => panic!("{other:?}"),
        }
    }
}

pub fn hello(word: &str) -> Request {
    Request::Hello { protocol: 1, name: Some(word.into()), token: Some(word.into()) }
}

pub fn board(client: &mut Client, skip: u32, count: u32) -> Page {
    page(client, &Request::Board { board: "ring".into(), skip, count })
}

pub fn past_boards(client: &mut Client) -> Vec<PastBoard> {
    match client.ask(&Request::PastBoards { skip: 0, count: 100 }).unwrap() {
        Notice::PastBoards { boards, .. } => boards,
        other => panic!("{other:?}"),
    }
}

pub fn page(client: &mut Client, request: &Request) -> Page {
    match client.ask(request).unwrap() {
        Notice::Board(page) => page,
        other => panic!("{other:?}"),
    }
}

pub fn submit(client: &mut Client, game: &Match) -> Notice {
    client.ask(&Request::Submit { ghost: game.ghost().unwrap().to_json() }).unwrap()
}

/// Waits for the first message that `pick` takes.
#[track_caller]
pub fn until<T>(client: &mut Client, mut pick: impl FnMut(Heard) -> Option<T>) -> T {
    let since = Instant::now();
    loop {
        assert!(since.elapsed() < Duration::from_secs(60), "it never came");
        match client.poll().unwrap().map(&mut pick) {
            Some(Some(picked)) => return picked,
            Some(None) => {}
            None => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// Asserts that the server says `bye`, with these words.
#[track_caller]
pub fn is_dismissed(client: &mut Client, words: &str) {
    let since = Instant::now();
    while since.elapsed() < Duration::from_secs(60) {
        if let Err(error) = client.poll() {
            let error = error.to_string();
            return assert!(error.contains("said bye") && error.contains(words), "{error}");
        }
        std::thread::yield_now();
    }
    panic!("it was not dismissed");
}

#[track_caller]
pub fn is_refused(client: &mut Client, request: &Request, words: &str) {
    let error = client.ask(request).unwrap_err().to_string();
    assert!(error.contains("was refused") && error.contains(words), "{error}");
}

#[track_caller]
pub fn is_unranked(verdict: Notice, words: &str) {
    assert!(
        matches!(&verdict, Notice::Unranked { reason } if reason.contains(words)),
        "{verdict:?}"
    );
}

/// The board's match, with a bot that is held to a speed.
pub fn lap_setup(limit_mps: f64) -> Value {
    let mut setup = serde_json::from_str::<Value>(CONFIG).unwrap()["boards"][0]["match"].take();
    setup["seats"][0]["driver"] = json!("racer");
    setup["seats"][0]["speed_limit_mps"] = json!(limit_mps);
    setup
}

/// A finished match, recorded.
pub fn driven(setup: &Value) -> Match {
    let mut game = Match::new(&setup.to_string()).unwrap();
    game.command(r#"{"command": "record"}"#).unwrap();
    while game.phase() != Phase::Over {
        game.tick(&[]).unwrap();
    }
    game
}

pub fn lap(limit_mps: f64) -> Match {
    driven(&lap_setup(limit_mps))
}

pub fn time_s(game: &Match) -> f64 {
    game.standing(0).finish_s.unwrap()
}
