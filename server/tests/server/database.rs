//! The SQLite file.

use std::fs;

use gripline::Ghost;
use gripline_server::protocol::{Notice, Request};
use gripline_server::{Store, limits};
use rusqlite::Connection;
use tempfile::TempDir;

use crate::host::*;

#[test]
fn a_version_1_database_keeps_its_ghosts_and_takes_new_times() {
    let folder = TempDir::new().unwrap();
    let fixture = include_bytes!("../../../tests/fixtures/times-v1.sqlite");
    fs::write(folder.path().join("times.sqlite"), fixture).unwrap();
    let backup = folder.path().join("times.sqlite.v1.bak");
    let host = Host::start(folder, None);
    let kept = rusqlite::Connection::open(backup).unwrap();
    let number = |sql| kept.query_row(sql, [], |row| row.get::<_, i32>(0)).unwrap();
    assert!(number("PRAGMA user_version") == 1 && number("SELECT count(*) FROM entries") > 0);
    let mut client = host.hello("Kite");
    let Notice::Ghost { ghost, .. } = client.ask(&Request::Ghost { entry: 1 }).unwrap() else {
        panic!()
    };
    Ghost::new(&ghost).unwrap();
    assert!(matches!(submit(&mut client, &lap(10.0)), Notice::Ranked(it) if it.entry > 1));
}

#[test]
fn times_of_another_physics_revision_are_on_a_past_board_with_their_ghosts() {
    let host = Host::open();
    submit(&mut host.hello("Wren"), &lap(10.0));
    let host = host.restart(None);
    assert_eq!(board(&mut host.hello("Wren"), 0, 20).total, 1);
    Connection::open(host.database())
        .unwrap()
        .execute("UPDATE boards SET revision = revision - 1", [])
        .unwrap();
    let host = host.restart(None);
    let mut client = host.hello("Wren");
    let (today, past) = (board(&mut client, 0, 20), past_boards(&mut client));
    assert_eq!((today.total, past.len()), (0, 1));
    assert_eq!((&*past[0].name, past[0].revision, past[0].total), ("ring", today.revision - 1, 1));
    let entries =
        page(&mut client, &Request::PastBoard { id: past[0].id, skip: 0, count: 20 }).entries;
    let Notice::Ghost { ghost, .. } =
        client.ask(&Request::Ghost { entry: entries[0].entry }).unwrap()
    else {
        panic!()
    };
    assert_eq!(Ghost::new(&ghost).unwrap().time_s(), entries[0].time_s);
    is_refused(&mut client, &Request::PastBoard { id: 99, skip: 0, count: 20 }, "no past board 99");
    is_refused(&mut client, &Request::PastBoards { skip: 0, count: 101 }, "100");
}

#[test]
fn a_board_whose_car_has_changed_is_a_past_board_under_its_name() {
    let host = Host::open();
    submit(&mut host.hello("Wren"), &lap(10.0));
    let host = host.restart_with(&CONFIG.replace("coupe", "kart"));
    let past = past_boards(&mut host.hello("Wren"));
    assert_eq!(Vec::from_iter(past.iter().map(|it| (&*it.name, it.total))), [("ring", 1)]);
}

#[test]
fn a_program_that_is_reading_the_file_holds_no_time_up() {
    let host = Host::open();
    let reader = Connection::open(host.database()).unwrap();
    let count = || reader.query_row("SELECT count(*) FROM entries", [], |it| it.get(0));
    reader.execute_batch("BEGIN").unwrap();
    assert_eq!(count(), Ok(0));
    assert!(matches!(submit(&mut host.hello("Wren"), &lap(10.0)), Notice::Ranked(_)));
    let host = host.restart(None);
    assert!(matches!(submit(&mut host.hello("Kite"), &lap(11.0)), Notice::Ranked(_)));
    assert_eq!(count(), Ok(0));
    reader.execute_batch("COMMIT").unwrap();
    assert_eq!(count(), Ok(2));
}

#[test]
fn with_no_reader_the_main_file_alone_holds_every_acknowledged_time() {
    let (host, elsewhere) = (Host::open(), TempDir::new().unwrap());
    submit(&mut host.hello("Wren"), &lap(10.0));
    fs::copy(host.database(), elsewhere.path().join("times.sqlite")).unwrap();
    assert_eq!(board(&mut Host::start(elsewhere, None).hello("Wren"), 0, 20).total, 1);
}

#[test]
fn a_file_that_is_not_ours_to_read_is_refused_and_left_alone() {
    let folder = TempDir::new().unwrap();
    let [text, other, later] = ["a.txt", "b.sqlite", "c.sqlite"].map(|it| folder.path().join(it));
    fs::write(&text, "a list of birds\n".repeat(20)).unwrap();
    Connection::open(&other).unwrap().execute("CREATE TABLE birds (name)", []).unwrap();
    Store::open(&later).unwrap();
    Connection::open(&later).unwrap().pragma_update(None, "user_version", 3).unwrap();
    for (path, words) in
        [(text, "not a database"), (other, "another program's"), (later, "version 3")]
    {
        let before = fs::read(&path).unwrap();
        let fault = format!("{:#}", Store::open(&path).err().unwrap());
        assert!(fault.contains(words) && fault.contains(path.to_str().unwrap()), "{fault}");
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_time_that_cannot_be_stored_is_not_acknowledged() {
    let host = Host::open();
    let (mut client, database) = (host.hello("Wren"), Connection::open(host.database()).unwrap());
    let jam = "CREATE TRIGGER jam BEFORE INSERT ON entries BEGIN SELECT raise(FAIL, 'full'); END";
    database.execute_batch(jam).unwrap();
    let request = Request::Submit { ghost: lap(10.0).ghost().unwrap().to_json() };
    is_refused(&mut client, &request, "could not store");
    assert_eq!(database.query_row("SELECT count(*) FROM runs", [], |it| it.get(0)), Ok(0));
    database.execute_batch("DROP TRIGGER jam").unwrap();
    assert!(matches!(client.ask(&request).unwrap(), Notice::Ranked(_)));
}

#[test]
fn the_archive_keeps_the_newest_failures_within_its_limits() {
    let host = Host::open();
    let (mut client, database) = (host.hello("Wren"), Connection::open(host.database()).unwrap());
    let mut fail_after = |count: u32, bytes: u32| -> (u32, String) {
        let fill = "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
            INSERT INTO archive (player, signed, reason, bytes, document) SELECT '', 0, '', ?, '' FROM n";
        database.execute(fill, [count, bytes]).unwrap();
        is_unranked(client.ask(&Request::Submit { ghost: "boo".into() }).unwrap(), "");
        let newest =
            "SELECT (SELECT count(*) FROM archive), document FROM archive ORDER BY id DESC";
        database.query_row(newest, [], |it| it.try_into()).unwrap()
    };
    assert_eq!(fail_after(limits::ARCHIVED_RUNS, 1), (limits::ARCHIVED_RUNS, "boo".into()));
    assert_eq!(fail_after(4, limits::ARCHIVED_BYTES / 4), (4, "boo".into()));
}
