//! What every client may ask for, in a room or not. The slow parts are left to workers.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::{Context, Result, ensure};
use bytes::Bytes;

use crate::ghosts::OutgoingGhosts;
use crate::judge::{Claim, Judge};
use crate::limits;
use crate::protocol::{Notice, PastBoard, RoomListing, brief};
use crate::store::Store;
use crate::token::Player;
use crate::workers::Workers;

const BUSY: &str = "the server is busy; try again";

/// Where a worker's answer will arrive.
pub type Pending = Receiver<Result<Answer>>;

pub enum Answer {
    Notice(Notice),
    /// A notice's text, which other clients may be sent too.
    Shared(Bytes),
}

struct Books {
    judge: Judge,
    store: Mutex<Store>,
    ghosts: Mutex<OutgoingGhosts>,
}

pub struct Office {
    books: Arc<Books>,
    judges: Workers,
    /// Apart from the judges, so that reading a board does not wait behind runs.
    clerk: Workers,
    /// No run is ranked on these, so the list never changes.
    past_boards: Vec<PastBoard>,
    /// Each with the count of players that its thread keeps.
    rooms: Vec<(RoomListing, Arc<AtomicUsize>)>,
}

impl Office {
    pub fn new(
        judge: Judge,
        mut store: Store,
        rooms: Vec<(RoomListing, Arc<AtomicUsize>)>,
    ) -> Result<Self> {
        let past_boards = store.register(&judge).context("cannot write to the database")?;
        // Half the cores, so that a rush of runs leaves the rooms theirs.
        let judges = thread::available_parallelism().map_or(1, |it| it.get().div_ceil(2));
        Ok(Self {
            books: Arc::new(Books { judge, store: Mutex::new(store), ghosts: Mutex::default() }),
            judges: Workers::start("judge", judges)?,
            clerk: Workers::start("clerk", 1)?,
            past_boards,
            rooms,
        })
    }

    pub fn rooms(&self) -> Vec<RoomListing> {
        let listing = |(room, players): &(RoomListing, Arc<AtomicUsize>)| RoomListing {
            players: players.load(Ordering::Relaxed),
            ..room.clone()
        };
        self.rooms.iter().map(listing).collect()
    }

    pub fn boards(&self) -> Vec<String> {
        self.books.judge.boards.iter().map(|it| it.name.clone()).collect()
    }

    pub fn past_board_count(&self) -> usize {
        self.past_boards.len()
    }

    pub fn past_boards(&self, skip: u32, count: u32) -> Result<Pending> {
        check_count(count)?;
        let boards = self.past_boards.iter().skip(skip as usize).take(count as usize).cloned();
        let list = Notice::PastBoards { total: self.past_boards.len(), boards: boards.collect() };
        self.clerk.ask(|| Ok(Answer::Notice(list))).context(BUSY)
    }

    pub fn past_page(&self, id: u32, skip: u32, count: u32) -> Result<Pending> {
        check_count(count)?;
        ensure!(self.past_boards.iter().any(|it| it.id == id), "there is no past board {id}");
        let books = self.books.clone();
        let read = move || Ok(Answer::Notice(Notice::Board(books.store().page(id, skip, count)?)));
        self.clerk.ask(read).context(BUSY)
    }

    pub fn page(&self, name: &str, skip: u32, count: u32) -> Result<Pending> {
        check_count(count)?;
        let board = self.books.judge.boards.iter().find(|it| it.name == name).cloned();
        let board = board.with_context(|| format!("there is no board named {name:?}"))?;
        let books = self.books.clone();
        let read = move || {
            let store = books.store();
            Ok(Answer::Notice(Notice::Board(store.page(
                store.board_id(&board.key)?,
                skip,
                count,
            )?)))
        };
        self.clerk.ask(read).context(BUSY)
    }

    pub fn ghost(&self, entry: u32) -> Result<Pending> {
        let books = self.books.clone();
        let fetch = move || {
            let ghost = books.store().ghost(entry)?;
            let ghost = ghost.with_context(|| format!("there is no entry {entry}"))?;
            let mut ghosts = books.ghosts.lock().unwrap_or_else(PoisonError::into_inner);
            ghosts.message(entry, ghost).map(Answer::Shared)
        };
        self.clerk.ask(fetch).context(BUSY)
    }

    pub fn judge(&self, player: &Player, claim: Claim) -> Result<Pending> {
        let (books, player) = (self.books.clone(), player.clone());
        let settle = move || {
            (books.settle(&player, &claim))
                .inspect_err(|error| log::error!("cannot store a run by {}: {error:#}", player.id))
                .context("the server could not store the run")
                .map(Answer::Notice)
        };
        self.judges.ask(settle).context(BUSY)
    }
}

fn check_count(count: u32) -> Result<()> {
    ensure!(
        count <= limits::PAGE_ENTRIES,
        "count is {count}; the limit is {}",
        limits::PAGE_ENTRIES
    );
    Ok(())
}

impl Books {
    /// A transaction that a panic cuts short is rolled back, so a poisoned lock guards a sound store.
    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The verdict is made only once it has been committed.
    fn settle(&self, player: &Player, claim: &Claim) -> Result<Notice> {
        let reason = match self.judge.verify(claim) {
            Ok(run) => match self.store().rank(player, &run)? {
                Some(ranked) => {
                    log::info!("{} drove {} in {} s", player.id, ranked.board, ranked.time_s);
                    return Ok(Notice::Ranked(ranked));
                }
                None => {
                    "its inputs are mostly those of a run that another player has sent".to_owned()
                }
            },
            Err(error) => brief(format_args!("{error:#}")),
        };
        log::warn!("a run by {} is unranked: {reason}", player.id);
        self.store().archive(player, claim, &reason)?;
        Ok(Notice::Unranked { reason })
    }
}
