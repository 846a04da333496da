//! Rooms whose match the server steps.

use std::thread;
use std::time::{Duration, Instant};

use gripline::Controls;
use gripline::contract::{pose_output, record_kind};
use gripline::net::SnapshotClient;
use gripline_server::protocol::Notice;
use gripline_server::{Client, Heard};

use serde_json::{Value, json};

use crate::host::*;

struct Player {
    client: Client,
    view: SnapshotClient,
    controls: Controls,
    news: Vec<Notice>,
}

impl Player {
    fn new(client: Client) -> Self {
        Self {
            client,
            view: SnapshotClient::new(),
            controls: Controls::default(),
            news: Vec::new(),
        }
    }

    fn speed_mps(&mut self, seat: usize) -> f32 {
        let poses = self.view.records(record_kind::POSES).unwrap();
        let pose = poses.chunks(pose_output::STRIDE).nth(seat);
        pose.map_or(0.0, |it| it[pose_output::VELOCITY_X].hypot(it[pose_output::VELOCITY_Z]))
    }
}

/// Runs frames at the room's speed until the first player sees something.
#[track_caller]
fn play(players: &mut [&mut Player], mut is_done: impl FnMut(&mut Player) -> bool) {
    let (since, mut last) = (Instant::now(), Instant::now());
    while !is_done(players[0]) {
        assert!(since.elapsed() < Duration::from_secs(60), "{:?}", players[0].news);
        thread::sleep(Duration::from_millis(10));
        let dt = std::mem::replace(&mut last, Instant::now()).elapsed();
        for Player { client, view, controls, news } in &mut *players {
            while let Some(heard) = client.poll().unwrap() {
                match heard {
                    Heard::Bytes(packet) => view.receive(&packet).unwrap(),
                    Heard::Notice(notice) => news.push(notice),
                }
            }
            view.advance(controls, dt.as_secs_f64() * 5.0).unwrap();
            view.packet().into_iter().for_each(|packet| client.send(packet).unwrap());
        }
    }
}

#[test]
fn a_match_waits_for_its_drivers_and_each_drives_only_their_own_car() {
    let host = Host::open();
    let [mut wren, mut kite] = ["Wren", "Kite"].map(|it| Player::new(host.join(it, "pair").0));
    let mut owl = Player::new(host.spectate("pair"));
    wren.controls.throttle = 1.0;
    owl.controls.throttle = 1.0;
    let waiting = Notice::Waiting { drivers: 1, needed: 2 };
    play(&mut [&mut owl, &mut wren], |it| it.view.is_ready() && it.news.contains(&waiting));
    assert!(!owl.news.contains(&Notice::Started) && owl.speed_mps(0) == 0.0);

    play(&mut [&mut owl, &mut wren, &mut kite], |it| it.speed_mps(0) > 8.0);
    assert!(owl.speed_mps(1) < 0.1 && owl.news.contains(&Notice::Started));
}

#[test]
fn a_room_on_a_mesh_sends_it_to_a_client_that_predicts_its_own_car() {
    let game: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/mesh-v1.json")).unwrap();
    let host = Host::with(
        &json!({ "version": 1, "rooms": [{ "name": "hills", "match": game, "speed": 5 }] })
            .to_string(),
    );
    let mut wren = Player::new(host.join("Wren", "hills").0);
    wren.controls.throttle = 1.0;
    wren.view.set_predicting(true);
    play(&mut [&mut wren], |it| it.view.is_ready() && it.speed_mps(0) > 8.0);
    // The start is 6 m up, on a road that is banked.
    let hit = wren.view.cast_ray([110.0, 20.0, 0.0], [110.0, -20.0, 0.0]).unwrap().unwrap();
    assert!((hit.distance_m - 14.0).abs() < 0.3, "{hit:?}");
}

#[test]
fn bots_finish_for_clients_that_stall_or_vanish_and_the_next_match_is_theirs_again() {
    let host = Host::open();
    let [mut wren, mut kite] = ["Wren", "Kite"].map(|it| Player::new(host.join(it, "pair").0));
    let mut owl = Player::new(host.spectate("pair"));
    play(&mut [&mut owl, &mut wren, &mut kite], |it| it.news.contains(&Notice::Started));
    drop(kite);
    // Wren's socket stays open, and is neither read nor written.
    play(&mut [&mut owl], |it| matches!(it.news.last(), Some(Notice::Waiting { .. })));
    let results = owl.news.iter().find_map(|it| match it {
        Notice::Results { results, .. } => results["cars"].as_array(),
        _ => None,
    });
    assert!(
        results.unwrap().iter().all(|car| car["finish_s"].is_f64() && car["driver"] != "person")
    );

    let (swift, joined) = host.join("Swift", "pair");
    assert_eq!(joined.seat, Some(1));
    play(&mut [&mut owl, &mut wren, &mut Player::new(swift)], |it| {
        it.news.last() == Some(&Notice::Started)
    });
}
