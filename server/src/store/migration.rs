//! Bringing a database up to the newest schema.

use anyhow::{Result, bail};
use gripline::{Ghost, Identity, RunInputs, Verifier};
use rusqlite::{Connection, OptionalExtension, params};
use serde_json::Value;

use super::fingerprints;
use crate::limits;
use crate::token::Player;

/// "GRIP", in the file's header.
const APPLICATION_ID: i32 = 0x4752_4950;
const SCHEMA_VERSION: i32 = 2;

/// Why an entry has no rank, as clients are told it.
const USED_BOOST: &str = "boost";
const BEATEN: &str = "beaten";

/// The schema's version, which is 0 in an empty file. It writes nothing.
pub fn version(database: &Connection) -> Result<i32> {
    let number = |sql| database.query_row(sql, [], |row| row.get::<_, i32>(0));
    let tables = number("SELECT count(*) FROM sqlite_schema")?;
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (APPLICATION_ID, version @ 1..=SCHEMA_VERSION) => Ok(version),
        (APPLICATION_ID, version) => {
            bail!("its schema is version {version}; this Gripline reads up to {SCHEMA_VERSION}")
        }
        (0, 0) if tables == 0 => Ok(0),
        _ => bail!("it is another program's database"),
    }
}

/// Copies a database that is about to be upgraded to `NAME.vN.bak`, since the release that made it cannot open it afterwards.
pub fn back_up(database: &Connection) -> Result<()> {
    let (version, path) = (version(database)?, database.path().unwrap_or_default());
    let (backup, unfinished) =
        (format!("{path}.v{version}.bak"), format!("{path}.v{version}.part"));
    if (1..SCHEMA_VERSION).contains(&version) && !std::fs::exists(&backup)? {
        // SQLite writes into an empty file, and refuses what an interrupted copy left.
        std::fs::write(&unfinished, "")?;
        database.execute("VACUUM INTO ?", [&unfinished])?;
        std::fs::rename(unfinished, backup)?;
    }
    Ok(())
}

/// Call it in a transaction. It leaves boards for [`rehash_boards`].
pub fn upgrade(database: &Connection) -> Result<()> {
    let version = version(database)?;
    if version < 1 {
        database.execute_batch(include_str!("schema-1.sql"))?;
        database.pragma_update(None, "application_id", APPLICATION_ID)?;
    }
    if version < 2 {
        database.execute_batch(include_str!("schema-2.sql"))?;
        upgrade_entries(database)?;
        database.pragma_update(None, "user_version", 2)?;
    }
    Ok(())
}

/// Takes each entry's fingerprint, and unranks it if it used boost.
fn upgrade_entries(database: &Connection) -> Result<()> {
    let mut boosted = Vec::new();
    let mut select =
        database.prepare("SELECT id, player, name, signed, ghost FROM entries ORDER BY id")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let (entry, id, name, is_signed, ghost): (i64, _, _, _, String) = row.try_into()?;
        match Ghost::new(&ghost) {
            Ok(ghost) => {
                fingerprints::add(
                    database,
                    &Player { id, name, is_signed },
                    &RunInputs::new(&ghost),
                )?;
                boosted.extend(ghost.has_boost().then_some(entry));
            }
            Err(error) => log::warn!("entry {entry} is kept, but its ghost does not open: {error}"),
        }
    }
    boosted.into_iter().try_for_each(|entry| unrank(database, entry, USED_BOOST))
}

/// Gives each board that has version 1's hashes the identity of its ghosts, and merges boards that
/// then have the same one. A board whose ghosts all name an unknown venue waits for a later call.
pub fn rehash_boards(database: &Connection, verifier: &Verifier) -> Result<()> {
    database.execute(
        "DELETE FROM boards WHERE has_old_hashes AND id NOT IN
         (SELECT board FROM entries UNION SELECT board FROM unranked_entries UNION SELECT board FROM runs)",
        [],
    )?;
    for board in ids(database, "SELECT id FROM boards WHERE has_old_hashes", [])? {
        let Some(Identity { venue, car, .. }) = identify(database, board, verifier)? else {
            log::warn!(
                "past board {board} cannot be matched to the official list until its venue is on it"
            );
            continue;
        };
        let twin = "SELECT twin.id FROM boards AS twin JOIN boards AS own USING (mode, revision)
                    WHERE (own.id, twin.venue, twin.car) = (?, ?, ?)";
        match database.query_row(twin, params![board, venue, car], |row| row.get(0)).optional()? {
            Some(twin) => merge(database, board, twin)?,
            None => {
                let rehash =
                    "UPDATE boards SET venue = ?, car = ?, has_old_hashes = 0 WHERE id = ?";
                database.execute(rehash, params![venue, car, board])?;
            }
        }
    }
    Ok(())
}

/// A board's identity, from the first of its ghosts that tells it. It also names the board.
fn identify(database: &Connection, board: i64, verifier: &Verifier) -> Result<Option<Identity>> {
    let mut select = database.prepare(
        "SELECT ghost FROM entries WHERE board = ?1 UNION ALL SELECT ghost FROM unranked_entries WHERE board = ?1",
    )?;
    let (mut name, mut identity) = (String::new(), None);
    for text in select.query_map([board], |row| row.get::<_, String>(0))? {
        let text = text?;
        // Version 1's matches gave no rule of boost, so a board is one of those that give none.
        let ghost = Ghost::new(&text).ok().map(Ghost::without_boost);
        (name, identity) = (name_of(&text), ghost.and_then(|it| verifier.identify(&it).ok()));
        if identity.is_some() {
            break;
        }
    }
    database.execute("UPDATE boards SET name = ? WHERE id = ?", params![name, board])?;
    Ok(identity)
}

/// The names of a ghost's venue and car, as in `test_loop/coupe`.
fn name_of(ghost: &str) -> String {
    let ghost: Value = serde_json::from_str(ghost).unwrap_or_default();
    let (venue, car) = (&ghost["setup"]["venue"], &ghost["setup"]["seats"][0]["car"]);
    let names =
        [&venue["circuit"]["name"], &venue["course"]["name"], &venue["stage"]["id"], &car["name"]];
    let names =
        Vec::from_iter(names.into_iter().filter_map(Value::as_str).filter(|it| !it.is_empty()));
    names.join("/").chars().filter(|it| !it.is_control()).take(limits::NAME_CHARS).collect()
}

/// Moves all that one board holds to another. A player who is on both keeps their better rank.
fn merge(database: &Connection, from: i64, into: i64) -> Result<()> {
    let beaten = "SELECT own.id FROM entries AS own JOIN entries AS other USING (player, signed)
                  WHERE own.board IN (?1, ?2) AND other.board IN (?1, ?2)
                  AND (other.time_us, other.id) < (own.time_us, own.id)";
    for entry in ids(database, beaten, [from, into])? {
        unrank(database, entry, BEATEN)?;
    }
    for update in [
        "UPDATE entries SET board = ?2 WHERE board = ?1",
        "UPDATE unranked_entries SET board = ?2 WHERE board = ?1",
        "UPDATE OR REPLACE runs SET board = ?2 WHERE board = ?1",
    ] {
        database.execute(update, [from, into])?;
    }
    database.execute("DELETE FROM boards WHERE id = ?", [from])?;
    Ok(())
}

fn unrank(database: &Connection, entry: i64, reason: &str) -> Result<()> {
    database.execute(
        "INSERT INTO unranked_entries (id, board, player, signed, name, time_us, reason, ghost)
         SELECT id, board, player, signed, name, time_us, ?, ghost FROM entries WHERE id = ?",
        params![reason, entry],
    )?;
    database.execute("DELETE FROM entries WHERE id = ?", [entry])?;
    Ok(())
}

fn ids(database: &Connection, select: &str, values: impl rusqlite::Params) -> Result<Vec<i64>> {
    Ok(database.prepare(select)?.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
}
