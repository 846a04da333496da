//! Snapshots of a match on a mesh.

use gripline::contract::wheel_output;

use super::*;
use crate::net::snapshots_room::{Net, PERFECT, Room, apart_m, percentile};

/// A round trip of 200 ms.
const FAR: Net = Net { delay_s: 0.1, jitter_s: 0.0, loss: 0.05 };

fn practice(venue: &Value) -> Match {
    set_up(
        json!({ "venue": venue, "rules": { "mode": "race", "countdown_s": 0 }, "seats": [{ "car": "coupe" }] }),
    )
}

fn wait_until_ready(room: &mut Room) -> f64 {
    while !room.guests.iter().all(|it| it.client.is_ready()) {
        assert!(room.now_s < 30.0);
        room.tick();
    }
    room.now_s
}

#[test]
fn on_a_mesh_a_clients_own_car_answers_within_a_frame_and_is_where_the_server_will_have_it() {
    let mut room = Room::new(practice(&ridgeway_mesh())).with(Some(0), FAR);
    room.guests[0].client.set_predicting(true);
    wait_until_ready(&mut room);
    // Up the hill, where a car that was predicted on the level would be metres out.
    let centre = room.game.road().unwrap().centre().clone();
    room.game.order(json!({ "command": "respawn", "seat": 0, "position": centre.point(545.0, 0.0), "heading_rad": centre.direction(560.0).heading_rad() }));
    room.guests[0].controls.throttle = 0.5;
    room.run(1.5);
    let first = room.poses.len();
    let drawn = Vec::from_iter((0..360).map(|_| (room.tick(), room.guests[0].pose(0)).1));
    // The controls take 100 ms, or 12 ticks, to get there.
    let mut errors_m =
        Vec::from_iter((0..340).map(|tick| apart_m(&drawn[tick], &room.poses[first + tick + 12])));
    assert!(
        drawn[340][1] - drawn[0][1] > 1.0 && percentile(&mut errors_m, 1.0) < 0.5,
        "{errors_m:?}"
    );
    room.guests[0].controls.steer = 1.0;
    room.run(1.0 / 60.0);
    assert!(
        room.guests[0].client.records(record_kind::WHEELS).unwrap()[wheel_output::STEER_RAD]
            > 0.005
    );
}

#[test]
fn a_large_venue_is_sent_to_a_client_that_lacks_it_and_not_to_one_that_has_it() {
    let (venue, other) = (ridgeway_mesh(), json!({ "version": 1, "venue": "oval" }));
    let mut room = Room::new(practice(&venue)).with(None, FAR).with(None, FAR);
    room.guests[0].client.add_venue(&other.to_string()).unwrap();
    room.guests[1].client.add_venue(&json!({ "version": 1, "venue": venue }).to_string()).unwrap();
    room.run(0.8);
    assert_eq!(
        room.guests.iter().map(|it| it.client.is_ready()).collect::<Vec<_>>(),
        [false, true]
    );
    wait_until_ready(&mut room);
    let size = venue.to_string().len();
    assert!(room.guests[0].down.bytes() > size && room.guests[1].down.bytes() < size / 10);
    for kind in [record_kind::TRIANGLES, record_kind::GATES, record_kind::ROAD] {
        let truth = room.game.records(kind).unwrap();
        assert!(
            !truth.is_empty()
                && room.guests.iter_mut().all(|it| it.client.records(kind).unwrap() == truth)
        );
    }
}

#[test]
fn a_client_meets_a_wall_that_the_game_adds_and_its_scene_is_not_built_again() {
    let mut room = Room::new(practice(&json!("ridgeway"))).with(Some(0), PERFECT);
    wait_until_ready(&mut room);
    let revision = room.guests[0].client.scene_revision();
    room.game.order(json!({ "command": "add_wall", "points": [[30, -9], [30, 9]] }));
    room.run(0.5);
    let hit = room.guests[0].client.cast_ray([10.0, 1.0, 0.0], [50.0, 1.0, 0.0]).unwrap();
    assert_eq!(
        (hit.map(|it| it.distance_m), room.guests[0].client.scene_revision()),
        (Some(20.0), revision)
    );
}
