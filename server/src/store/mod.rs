//! The leaderboard and the archive of failed runs, in one SQLite file.

mod fingerprints;
mod migration;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gripline::Identity;
use rusqlite::TransactionBehavior::Immediate;
use rusqlite::{Connection, OptionalExtension, params};

use crate::judge::{Claim, Judge, Verified};
use crate::limits;
use crate::protocol::{Entry, Page, PastBoard, Ranked, UnrankedEntry, seconds};
use crate::token::Player;

/// How long a write waits for another program that is writing. No reader makes it wait.
const BUSY_WAIT: Duration = Duration::from_secs(5);

/// An open database. What a call has written is on the disk when it returns.
pub struct Store(Connection);

impl Store {
    /// Opens a database, or makes one where there is none. One from an earlier Gripline is upgraded.
    ///
    /// # Errors
    /// If the file is something else, or from a later Gripline. It is then left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || Self::prepare(Connection::open(path)?);
        open().with_context(|| path.display().to_string())
    }

    fn prepare(mut database: Connection) -> Result<Self> {
        database.busy_timeout(BUSY_WAIT)?;
        // Before anything is written to a file that may not be ours.
        migration::back_up(&database)?;
        // With a write-ahead log, a reader sees the file as it was, and holds no writer up.
        let mode: String =
            database.pragma_update_and_check(None, "journal_mode", "WAL", |row| row.get(0))?;
        let is_temporary = database.path().is_none_or(str::is_empty);
        ensure!(
            mode == "wal" || is_temporary,
            "it cannot have a write-ahead log; put it on a local disk"
        );
        // A server is stopped by being killed, so each commit is copied to the main file at once,
        // unless a reader is in the way.
        database.pragma_update(None, "wal_autocheckpoint", 1)?;
        // The log grows while a reader stays, and this gives the space back afterwards.
        database.pragma_update(None, "journal_size_limit", 0)?;
        database.pragma_update(None, "synchronous", "FULL")?;
        // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
        database.pragma_update(None, "fullfsync", true)?;
        let change = database.transaction_with_behavior(Immediate)?;
        migration::upgrade(&change)?;
        change.commit()?;
        Ok(Self(database))
    }

    /// Gives each official board its row, and lists the other boards that have entries, newest first.
    pub(crate) fn register(&mut self, judge: &Judge) -> Result<Vec<PastBoard>> {
        let change = self.0.transaction_with_behavior(Immediate)?;
        migration::rehash_boards(&change, &judge.verifier)?;
        let mut official = BTreeSet::new();
        for board in &judge.boards {
            let Identity { mode, revision, venue, car, .. } = &board.key;
            change.execute(
                "INSERT OR IGNORE INTO boards (mode, revision, venue, car) VALUES (?, ?, ?, ?)",
                params![mode, revision, venue, car],
            )?;
            // Its earlier revisions take its name too.
            change.execute(
                "UPDATE boards SET name = ? WHERE (mode, venue, car) = (?, ?, ?)",
                params![board.name, mode, venue, car],
            )?;
            official.insert(board_id(&change, &board.key)?);
        }
        change.commit()?;

        let mut select = self.0.prepare(
            "SELECT id, name, mode, revision,
                 (SELECT count(*) FROM entries WHERE board = boards.id) AS total,
                 (SELECT count(*) FROM unranked_entries WHERE board = boards.id) AS unranked
             FROM boards WHERE total + unranked > 0 ORDER BY revision DESC, id DESC",
        )?;
        let boards = select.query_map([], |row| {
            let (id, name, mode, revision, total, unranked_total) = row.try_into()?;
            Ok(PastBoard { id, name, mode, revision, total, unranked_total })
        })?;
        let mut boards: Vec<_> = boards.collect::<Result<_, _>>()?;
        boards.retain(|it| !official.contains(&it.id));
        Ok(boards)
    }

    /// The row of a board that has been registered.
    pub(crate) fn board_id(&self, key: &Identity) -> Result<u32> {
        board_id(&self.0, key)
    }

    /// Keeps a run, and its ghost if it is the player's best. It gives `None` for another's run.
    pub(crate) fn rank(&mut self, player: &Player, run: &Verified) -> Result<Option<Ranked>> {
        let (board, Player { id, name, is_signed }) = (self.board_id(&run.board.key)?, player);
        let change = self.0.transaction_with_behavior(Immediate)?;
        // By its path, which also knows runs that have no fingerprint or too few moves for one.
        let owner = "SELECT (player, signed) = (?, ?) FROM runs WHERE run = ?";
        match change
            .query_row(owner, params![id, is_signed, run.id], |row| row.get(0))
            .optional()?
        {
            Some(true) => {}
            Some(false) => return Ok(None),
            None if fingerprints::is_anothers(&change, player, &run.inputs)? => return Ok(None),
            None => fingerprints::add(&change, player, &run.inputs)?,
        }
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

    /// `skip` and `count` apply to a board's ranked entries, and to its unranked ones.
    pub(crate) fn page(&self, id: u32, skip: u32, count: u32) -> Result<Page> {
        let (board, revision, total, unranked_total) = self.0.query_row(
            "SELECT name, revision, (SELECT count(*) FROM entries WHERE board = ?1),
                 (SELECT count(*) FROM unranked_entries WHERE board = ?1)
             FROM boards WHERE id = ?1",
            [id],
            |row| row.try_into(),
        )?;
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
        let entries = entries.collect::<Result<_, _>>()?;
        let mut select = self.0.prepare(
            "SELECT id, player, name, signed, time_us, reason FROM unranked_entries WHERE board = ?
             ORDER BY time_us, id LIMIT ? OFFSET ?",
        )?;
        let unranked = select.query_map(params![id, count, skip], |row| {
            let (entry, player, name, signed, time_us, reason) = row.try_into()?;
            Ok(UnrankedEntry { entry, player, name, signed, time_s: seconds(time_us), reason })
        })?;
        let unranked = unranked.collect::<Result<_, _>>()?;
        Ok(Page { board, revision, total, entries, unranked_total, unranked })
    }

    /// An entry's ghost, as JSON, unless its player has since beaten it.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub(crate) fn ghost(&self, entry: u32) -> Result<Option<String>> {
        let select = "SELECT ghost FROM entries WHERE id = ?1
                      UNION ALL SELECT ghost FROM unranked_entries WHERE id = ?1";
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

fn board_id(database: &Connection, key: &Identity) -> Result<u32> {
    let select = "SELECT id FROM boards WHERE (mode, revision, venue, car) = (?, ?, ?, ?)";
    let key = params![key.mode, key.revision, key.venue, key.car];
    Ok(database.query_row(select, key, |row| row.get(0))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These belong to a connection, so no other can see them.
    #[test]
    fn every_commit_is_synced_and_on_macos_flushed_from_the_drives_cache() {
        let folder = tempfile::TempDir::new().unwrap();
        let Store(database) = Store::open(&folder.path().join("times.sqlite")).unwrap();
        let setting = |name| database.pragma_query_value(None, name, |row| row.get(0));
        const FULL: i32 = 2;
        assert_eq!([setting("synchronous"), setting("fullfsync")], [Ok(FULL), Ok(1)]);
    }
}
