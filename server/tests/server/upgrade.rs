//! A database that release 0.1 wrote.
//!
//! `boards-v1.sqlite` was served with `boards-v1.json`. Its circuit's file had another name at first:
//!
//! | Entry | Board | Player | |
//! |---|---|---|---|
//! | 1 | kidney, under the old name | Wren | Slower than entry 6 |
//! | 2 | the same | Kite | Used boost |
//! | 3 | the same | Owl | Held boost only in the countdown |
//! | 4 | the same | Heron | Faster than entry 7 |
//! | 5 | ring | Swift | Gives its venue only by its hash |
//! | 6, 7 | kidney | Wren, Heron | |

use std::fs;

use gripline::{Fingerprint, Ghost, Match, RunInputs};
use gripline_server::Client;
use gripline_server::protocol::{Notice, Page, Request};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::drivers::{Device, Driver};
use crate::host::*;

const BOARDS: &str = include_str!("../../../tests/fixtures/boards-v1.json");

fn old_database() -> TempDir {
    let folder = TempDir::new().unwrap();
    let fixture = include_bytes!("../../../tests/fixtures/boards-v1.sqlite");
    fs::write(folder.path().join("times.sqlite"), fixture).unwrap();
    folder
}

/// A board's times under revision 1, whether or not that is still the revision.
fn first_revision(client: &mut Client, name: &str) -> Page {
    let past = past_boards(client).into_iter().find(|it| it.name == name && it.revision == 1);
    let request = match past {
        Some(past) => Request::PastBoard { id: past.id, skip: 0, count: 20 },
        None => Request::Board { board: name.into(), skip: 0, count: 20 },
    };
    let page = page(client, &request);
    assert_eq!((&*page.board, page.revision), (name, 1));
    page
}

fn ranking(page: &Page) -> Vec<(u32, &str, u32)> {
    page.entries.iter().map(|it| (it.rank, &*it.player, it.entry)).collect()
}

/// A board's match, as a set-up that names no file.
fn setup_of(board: usize) -> Value {
    let setup = &serde_json::from_str::<Value>(BOARDS).unwrap()["boards"][board]["match"];
    let game = Match::with_files(&setup.to_string(), FIXTURES).unwrap();
    serde_json::from_str(&game.solo_setup().unwrap()).unwrap()
}

#[test]
fn the_boards_of_a_renamed_circuit_merge_and_a_boosted_time_is_listed_with_no_rank() {
    let mut host = Host::serve(BOARDS, old_database(), None);
    for _ in 0..2 {
        let mut client = host.hello("Tern");
        let kidney = first_revision(&mut client, "kidney");
        assert_eq!(ranking(&kidney), [(1, "Wren", 6), (2, "Owl", 3), (3, "Heron", 4)]);
        let unranked = Vec::from_iter(kidney.unranked.iter().map(|it| (it.entry, &*it.reason)));
        assert_eq!(unranked, [(2, "boost"), (1, "beaten"), (7, "beaten")]);
        assert_eq!(
            (kidney.total, kidney.unranked_total, kidney.unranked[0].time_s),
            (3, 3, 28.537318)
        );
        assert_eq!(ranking(&first_revision(&mut client, "ring")), [(1, "Swift", 5)]);
        host = host.restart_with(BOARDS);
    }
}

#[test]
fn every_ghost_is_served_as_it_was_stored_and_every_run_keeps_its_owner() {
    let folder = old_database();
    let database = Connection::open(folder.path().join("times.sqlite")).unwrap();
    let rows = |select: &str| -> Vec<(u32, String)> {
        let mut select = database.prepare(select).unwrap();
        select.query_map([], |it| it.try_into()).unwrap().map(Result::unwrap).collect()
    };
    let runs = "SELECT time_us, run || player FROM runs ORDER BY run";
    let (entries, owners) = (rows("SELECT id, ghost FROM entries"), rows(runs));
    assert_eq!((entries.len(), owners.len()), (7, 7));

    let host = Host::serve(BOARDS, folder, None);
    let mut client = host.hello("Tern");
    for (entry, ghost) in entries {
        assert_eq!(Ghost::new(&ghost).unwrap().has_boost(), entry == 2);
        assert_eq!(client.ask(&Request::Ghost { entry }).unwrap(), Notice::Ghost { entry, ghost });
    }
    assert_eq!(rows(runs), owners);
}

#[test]
fn a_player_with_a_boosted_time_can_rank_with_a_fair_one_and_keeps_both() {
    let host = Host::serve(BOARDS, old_database(), None);
    let mut kite = host.hello("Kite");
    let boosted = include_str!("../../../tests/fixtures/boosted-ghost-v1.json");
    is_unranked(kite.ask(&Request::Submit { ghost: boosted.into() }).unwrap(), "it has boost");
    let fair = Driver::new(Device::Pad, 1).drive(&setup_of(0));
    assert!(matches!(submit(&mut kite, &fair.game), Notice::Ranked(it) if it.entry == 8));
    assert_eq!(first_revision(&mut kite, "kidney").unranked[0].player, "Kite");
}

#[test]
fn an_old_entrys_inputs_are_known_to_be_its_players() {
    let host = Host::serve(BOARDS, old_database(), None);
    let Notice::Ghost { ghost, .. } = host.hello("Tern").ask(&Request::Ghost { entry: 3 }).unwrap()
    else {
        panic!()
    };
    let run = RunInputs::new(&Ghost::new(&ghost).unwrap());
    let found = "SELECT fingerprints.fingerprint FROM fingerprints
                 JOIN fingerprint_keys AS keys ON id = keys.fingerprint WHERE key = ? AND player = 'Owl'";
    let database = Connection::open(host.database()).unwrap();
    let bytes: Vec<u8> = database.query_row(found, [run.index_keys()[0]], |it| it.get(0)).unwrap();
    assert!(run.is_copy_of(&Fingerprint::from_bytes(&bytes).unwrap()));
}

#[test]
fn boards_that_are_not_on_the_list_are_past_boards_until_they_are() {
    let host = Host::start(old_database(), None);
    let mut client = host.hello("Tern");
    let past = past_boards(&mut client);
    // The ring's one ghost does not hold its venue's name, or enough to match it by.
    let listed = Vec::from_iter(past.iter().map(|it| (&*it.name, it.total, it.unranked_total)));
    assert_eq!(listed, [("rally", 1, 0), ("old-name/rally", 3, 3)]);
    assert_eq!(ranking(&first_revision(&mut client, "rally")), [(1, "Swift", 5)]);

    let host = host.restart_with(BOARDS);
    assert_eq!(ranking(&first_revision(&mut host.hello("Tern"), "ring")), [(1, "Swift", 5)]);
}

#[test]
fn a_board_keeps_its_times_when_its_circuit_and_its_car_are_renamed() {
    let mut setup = setup_of(0);
    let config = |setup: &Value| {
        json!({ "version": 1, "boards": [{ "name": "ring", "match": setup }] }).to_string()
    };
    let host = Host::with(&config(&setup));
    let [first, second] = [1, 2].map(|seed| Driver::new(Device::Pad, seed).drive(&setup).game);
    submit(&mut host.hello("Wren"), &first);
    for field in [
        "/venue/circuit/name",
        "/venue/circuit/description",
        "/seats/0/car/name",
        "/seats/0/car/engine/description",
    ] {
        *setup.pointer_mut(field).unwrap() = json!("reworded");
    }
    let host = host.restart_with(&config(&setup));
    let mut kite = host.hello("Kite");
    submit(&mut kite, &second);
    assert_eq!(board(&mut kite, 0, 20).total, 2);
}
