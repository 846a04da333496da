//! The leaderboard and the archive of failed runs, in one SQLite file.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use gripline::Identity;
use rusqlite::TransactionBehavior::Immediate;
use rusqlite::{Connection, OptionalExtension, params};

use crate::config::Board;
use crate::judge::{Claim, Verified};
use crate::limits;
use crate::protocol::{Entry, Page, Ranked, seconds};
use crate::token::Player;

/// "GRIP", in the file's header.
const APPLICATION_ID: i32 = 0x4752_4950;
const SCHEMA_VERSION: i32 = 1;
/// How long a write waits for another program, such as a backup, to let go of the file.
const BUSY_WAIT: Duration = Duration::from_secs(5);

/// An open database. What a call has written is on the disk when it returns.
pub struct Store(Connection);

impl Store {
    /// Opens a database, or makes one where there is none.
    ///
    /// # Errors
    /// If the file is something else, or from a later Gripline. It is then left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || Self::prepare(Connection::open(path)?);
        open().with_context(|| path.display().to_string())
    }

    fn prepare(mut database: Connection) -> Result<Self> {
        database.busy_timeout(BUSY_WAIT)?;
        // A commit is the removal of the journal, which only EXTRA waits for.
        database.pragma_update(None, "synchronous", "EXTRA")?;
        let change = database.transaction_with_behavior(Immediate)?;
        let number = |sql| change.query_row(sql, [], |row| row.get::<_, i32>(0));
        let tables = number("SELECT count(*) FROM sqlite_schema")?;
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (APPLICATION_ID, SCHEMA_VERSION) => {}
            (APPLICATION_ID, version) => {
                bail!("its schema is version {version}; this Gripline reads {SCHEMA_VERSION}")
            }
            (0, 0) if tables == 0 => {
                change.execute_batch(include_str!("schema.sql"))?;
                change.pragma_update(None, "application_id", APPLICATION_ID)?;
                change.pragma_update(None, "user_version", SCHEMA_VERSION)?;
            }
            _ => bail!("it is another program's database"),
        }
        change.commit()?;
        Ok(Self(database))
    }

    /// The row that stands for a board, which is made if it is new.
    pub(crate) fn board_id(&self, key: &Identity) -> Result<i64> {
        let key = params![key.mode, key.revision, key.venue, key.car];
        let insert =
            "INSERT OR IGNORE INTO boards (mode, revision, venue, car) VALUES (?, ?, ?, ?)";
        self.0.execute(insert, key)?;
        let select = "SELECT id FROM boards WHERE (mode, revision, venue, car) = (?, ?, ?, ?)";
        Ok(self.0.query_row(select, key, |row| row.get(0))?)
    }

    /// Keeps a run, and its ghost if it is the player's best. It gives `None` for another's run.
    pub(crate) fn rank(&mut self, player: &Player, run: &Verified) -> Result<Option<Ranked>> {
        let (board, Player { id, name, is_signed }) = (self.board_id(&run.board.key)?, player);
        let change = self.0.transaction_with_behavior(Immediate)?;
        let mut others =
            change.prepare("SELECT 1 FROM runs WHERE run = ? AND (player, signed) != (?, ?)")?;
        if others.exists(params![run.id, id, is_signed])? {
            return Ok(None);
        }
        drop(others);
        change.execute(
            "INSERT OR IGNORE INTO runs (run, board, player, signed, time_us) VALUES (?, ?, ?, ?, ?)",
            params![run.id, board, id, is_signed, run.time_us],
        )?;
        change.execute(
            "DELETE FROM entries WHERE (board, player, signed) = (?, ?, ?) AND time_us > ?",
            params![board, id, is_signed, run.time_us],
        )?;
        change.execute(
            "INSERT OR IGNORE INTO entries (board, player, signed, name, time_us, ghost)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![board, id, is_signed, name, run.time_us, run.ghost],
        )?;
        let (entry, best_us, rank) = change.query_row(
            "SELECT id, time_us, (SELECT count(*) FROM entries AS other
                 WHERE other.board = own.board AND (other.time_us, other.id) <= (own.time_us, own.id))
             FROM entries AS own WHERE (board, player, signed) = (?, ?, ?)",
            params![board, id, is_signed],
            |row| row.try_into(),
        )?;
        change.commit()?;
        let [time_s, best_s] = [run.time_us, best_us].map(seconds);
        Ok(Some(Ranked { board: run.board.name.clone(), time_s, entry, rank, best_s }))
    }

    pub(crate) fn page(&self, board: &Board, skip: u32, count: u32) -> Result<Page> {
        let id = self.board_id(&board.key)?;
        let total = "SELECT count(*) FROM entries WHERE board = ?";
        let total = self.0.query_row(total, [id], |row| row.get(0))?;
        let mut select = self.0.prepare(
            "SELECT id, player, name, signed, time_us FROM entries WHERE board = ?
             ORDER BY time_us, id LIMIT ? OFFSET ?",
        )?;
        let mut rank = skip;
        let entries = select.query_map(params![id, count, skip], |row| {
            let (entry, player, name, signed, time_us) = row.try_into()?;
            rank += 1;
            Ok(Entry { entry, rank, player, name, signed, time_s: seconds(time_us) })
        })?;
        Ok(Page { board: board.name.clone(), total, entries: entries.collect::<Result<_, _>>()? })
    }

    /// An entry's ghost, as JSON, unless its player has since beaten it.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub(crate) fn ghost(&self, entry: u32) -> Result<Option<String>> {
        let select = "SELECT ghost FROM entries WHERE id = ?";
        Ok(self.0.query_row(select, [entry], |row| row.get(0)).optional()?)
    }

    /// Keeps a run that failed, and lets the oldest go.
    pub(crate) fn archive(&mut self, player: &Player, claim: &Claim, reason: &str) -> Result<()> {
        let (document, inputs, claimed_s) = match claim {
            Claim::Ghost(ghost) => (&**ghost, None, None),
            Claim::Relayed { setup, inputs, time_s, .. } => (&**setup, Some(inputs), Some(time_s)),
        };
        let bytes = document.len() + inputs.map_or(0, Vec::len);
        let change = self.0.transaction_with_behavior(Immediate)?;
        change.execute(
            "INSERT INTO archive (player, signed, reason, claimed_s, bytes, document, inputs)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![player.id, player.is_signed, reason, claimed_s, bytes, document, inputs],
        )?;
        change.execute(
            "DELETE FROM archive WHERE id IN (SELECT id FROM (
                 SELECT id, count(*) OVER newer AS runs, sum(bytes) OVER newer AS size
                 FROM archive WINDOW newer AS (ORDER BY id DESC)
             ) WHERE runs > ? OR size > ?)",
            [limits::ARCHIVED_RUNS, limits::ARCHIVED_BYTES],
        )?;
        Ok(change.commit()?)
    }
}
