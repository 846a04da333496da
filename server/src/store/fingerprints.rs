//! Finding whose a run's inputs are. The core says what a copy is, and this finds what to compare.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use gripline::{Fingerprint, RunInputs};
use rusqlite::{Connection, params};

use crate::token::Player;

/// A key that this many runs share tells little, so later runs are not stored under it. That bounds
/// a search, however many runs there are.
const RUNS_FOR_A_KEY: u32 = 32;
/// A run is compared with this many of other players' runs, and at most as many of its player's own.
const COMPARED_RUNS: usize = 8;
/// A key's weight, which the runs that have it share.
const KEY_WEIGHT: usize = 1 << 16;

struct Candidate {
    id: i64,
    is_own: bool,
    /// Of the keys that it shares with the run.
    weight: usize,
}

pub fn add(database: &Connection, player: &Player, run: &RunInputs) -> Result<()> {
    database.execute(
        "INSERT INTO fingerprints (player, signed, fingerprint) VALUES (?, ?, ?)",
        params![player.id, player.is_signed, run.fingerprint().to_bytes()],
    )?;
    let id = database.last_insert_rowid();
    let mut insert = database.prepare(
        "INSERT OR IGNORE INTO fingerprint_keys (key, fingerprint) SELECT ?1, ?2
         WHERE (SELECT count(*) FROM fingerprint_keys WHERE key = ?1) < ?3",
    )?;
    for key in run.index_keys() {
        insert.execute(params![key, id, RUNS_FOR_A_KEY])?;
    }
    Ok(())
}

/// Whether a run is a copy of another player's, which they sent before this player sent one like it.
pub fn is_anothers(database: &Connection, player: &Player, run: &RunInputs) -> Result<bool> {
    let (own, others) = candidates(database, player, run)?.into_iter().partition(|it| it.is_own);
    let Some(theirs) = earliest_original(database, run, others)? else { return Ok(false) };
    Ok(earliest_original(database, run, own)?.is_none_or(|own| theirs < own))
}

fn candidates(database: &Connection, player: &Player, run: &RunInputs) -> Result<Vec<Candidate>> {
    let mut select = database.prepare(
        "SELECT id, (player, signed) = (?, ?) FROM fingerprint_keys AS keys
         JOIN fingerprints ON id = keys.fingerprint WHERE key = ?",
    )?;
    let mut found = BTreeMap::new();
    for key in run.search_keys() {
        let rows =
            select.query_map(params![player.id, player.is_signed, key], |row| row.try_into())?;
        let sharers: Vec<(i64, bool)> = rows.collect::<Result<_, _>>()?;
        for &(id, is_own) in &sharers {
            let candidate = found.entry(id).or_insert(Candidate { id, is_own, weight: 0 });
            candidate.weight += KEY_WEIGHT / sharers.len();
        }
    }
    Ok(found.into_values().collect())
}

/// Among the likeliest candidates, the id of the earliest that the run is a copy of.
fn earliest_original(
    database: &Connection,
    run: &RunInputs,
    mut candidates: Vec<Candidate>,
) -> Result<Option<i64>> {
    candidates.sort_by_key(|it| Reverse(it.weight));
    candidates.truncate(COMPARED_RUNS);
    candidates.sort_by_key(|it| it.id);
    let mut select = database.prepare("SELECT fingerprint FROM fingerprints WHERE id = ?")?;
    for Candidate { id, .. } in candidates {
        let bytes: Vec<u8> = select.query_row([id], |row| row.get(0))?;
        if run.is_copy_of(&Fingerprint::from_bytes(&bytes)?) {
            return Ok(Some(id));
        }
    }
    Ok(None)
}
