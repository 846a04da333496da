//! `gripline join`: a scripted client, which drives in a room or reads the leaderboard.

mod drive;
mod footballer;
mod pilot;
pub mod report;

use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use gripline::{Ghost, text};
use gripline_server::protocol::{self, Notice, PastBoard, Request, Welcome};
use gripline_server::{Client, limits};

use self::report::{Board, Drive, Drives, Offer, Verdict};
use crate::output::Format;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("errand").args(["list", "board", "past_board", "entry", "submit"]).conflicts_with_all(["room", "count"])))]
pub struct Arguments {
    /// The server, as ws://HOST:PORT, HOST:PORT or HOST
    #[arg(default_value = "127.0.0.1")]
    address: String,
    /// The room to drive one match or run in [default: the first]
    #[arg(long)]
    room: Option<String>,
    /// The player's name on an open server. It also varies the driving
    #[arg(long, default_value = "Wren")]
    name: String,
    /// The player's token, for a server that has a secret
    #[arg(long, conflicts_with_all = ["name", "count"])]
    token: Option<String>,
    /// How many clients drive, each with its own connection and a number after its name
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    count: u8,
    /// List the rooms, the boards and the past boards
    #[arg(long)]
    list: bool,
    /// List a board's best 100 times
    #[arg(long, value_name = "NAME")]
    board: Option<String>,
    /// List the best 100 times of a past board, such as one of an earlier physics revision
    #[arg(long, value_name = "NUMBER")]
    past_board: Option<u32>,
    /// Print the ghost of an entry on a board
    #[arg(long, value_name = "NUMBER")]
    entry: Option<u32>,
    /// Send a ghost file to be verified and ranked
    #[arg(long, value_name = "FILE")]
    submit: Option<PathBuf>,
}

/// Says no if a ghost that it sent is unranked.
pub fn run(arguments: &Arguments, format: Format) -> Result<bool> {
    let request = if let Some(board) = arguments.board.clone() {
        Request::Board { board, skip: 0, count: limits::PAGE_ENTRIES }
    } else if let Some(id) = arguments.past_board {
        Request::PastBoard { id, skip: 0, count: limits::PAGE_ENTRIES }
    } else if let Some(entry) = arguments.entry {
        Request::Ghost { entry }
    } else if let Some(path) = &arguments.submit {
        let ghost = text::read(path, limits::MESSAGE_BYTES)?;
        Ghost::new(&ghost).with_context(|| path.display().to_string())?;
        Request::Submit { ghost }
    } else if arguments.list {
        let (mut client, Welcome { rooms, boards, past_boards, .. }) =
            arguments.greet(&arguments.name)?;
        let past_boards = list_past_boards(&mut client, past_boards)?;
        return format.print(&Offer { rooms, boards, past_boards }).map(|()| true);
    } else {
        return format.print(&Drives { drives: arguments.drive_all()? }).map(|()| true);
    };
    match arguments.greet(&arguments.name)?.0.ask(&request)? {
        Notice::Board(page) => format.print(&Board(page)).map(|()| true),
        Notice::Ghost { ghost, .. } => Format::Text.print(&ghost).map(|()| true),
        verdict => {
            let verdict = Verdict::of(verdict)?;
            format.print(&verdict).map(|()| matches!(verdict, Verdict::Ranked(_)))
        }
    }
}

fn list_past_boards(client: &mut Client, total: usize) -> Result<Vec<PastBoard>> {
    let mut all = Vec::new();
    while all.len() < total {
        let request = Request::PastBoards { skip: all.len() as u32, count: limits::PAGE_ENTRIES };
        match client.ask(&request)? {
            Notice::PastBoards { boards, .. } if !boards.is_empty() => all.extend(boards),
            _ => bail!("the server did not list its past boards"),
        }
    }
    Ok(all)
}

impl Arguments {
    fn greet(&self, name: &str) -> Result<(Client, Welcome)> {
        let mut client = Client::connect(&self.address)?;
        let (name, token) = (Some(name.to_owned()), self.token.clone());
        match client.ask(&Request::Hello { protocol: protocol::VERSION, name, token })? {
            Notice::Welcome(welcome) => Ok((client, welcome)),
            _ => bail!("the server did not answer hello"),
        }
    }

    /// One that fails leaves the others to drive on.
    fn drive_all(&self) -> Result<Vec<Drive>> {
        if self.count == 1 {
            return Ok(vec![self.drive(&self.name)?]);
        }
        thread::scope(|scope| {
            let start = |number| {
                let name = format!("{} {number}", self.name);
                scope.spawn(move || self.drive(&name).context(name))
            };
            let threads: Vec<_> = (1..=self.count).map(start).collect();
            threads
                .into_iter()
                .map(|it| it.join().map_err(|_| anyhow!("a client panicked"))?)
                .collect()
        })
    }

    fn drive(&self, name: &str) -> Result<Drive> {
        let (mut client, Welcome { player, rooms, .. }) = self.greet(name)?;
        let first = || rooms.into_iter().next().map(|it| it.name);
        let room = self.room.clone().or_else(first).context("the server has no rooms")?;
        match client.ask(&Request::Join { room, spectate: false })? {
            Notice::Joined(joined) => drive::drive(&mut client, player, joined),
            _ => bail!("the server did not answer join"),
        }
    }
}
