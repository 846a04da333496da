//! Rubbish, and packets that have been tampered with.

use gripline::contract::record_kind;
use gripline::math::Random;
use gripline::net::{CarReceiver, SnapshotClient, packet_json};
use gripline::{Controls, Error};
use serde_json::{Value, json};

use super::snapshots_room::*;
use crate::driving::FLAT_OUT;
use crate::game::Play;

/// Gives a packet the right checksum again.
fn seal(packet: &mut [u8]) {
    if let Some((body, sum)) = packet.split_last_chunk_mut() {
        let add = |sum: u32, byte: &u8| (sum ^ u32::from(*byte)).wrapping_mul(16_777_619);
        *sum = body.iter().fold(2_166_136_261, add).to_le_bytes();
    }
}

fn mutated(packet: &[u8], random: &mut Random) -> Vec<u8> {
    let (mut packet, mut below) = (packet.to_vec(), |limit: usize| random.bits() as usize % limit);
    for _ in 0..=below(3) {
        // Half of them in the header.
        let at = [below(packet.len().min(24)), below(packet.len())][below(2)];
        match below(8) {
            0 => packet.truncate(at + 1),
            1 => packet.insert(at, below(256) as u8),
            2 => packet[at..].iter_mut().take(5).for_each(|it| *it = 0),
            3 => packet[at..].iter_mut().take(5).for_each(|it| *it = 255),
            _ => packet[at] ^= 1 << below(8),
        }
    }
    seal(&mut packet);
    packet
}

fn playing() -> Room {
    let mut game = derby();
    game.order(json!({ "command": "set_driver", "seat": 0, "driver": "person" }));
    let mut room = Room::new(game).with(Some(0), PERFECT);
    room.guests[0].controls = FLAT_OUT;
    room.guests[0].client.set_predicting(true);
    room
}

fn assert_says<T: std::fmt::Debug>(result: Result<T, Error>, words: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn rubbish_is_refused_and_changes_nothing() {
    let (mut clean, mut room, mut random) = (playing(), playing(), Random::new(1));
    for _ in 0..240 {
        clean.tick();
        room.tick();
        let Guest { id, client, up, .. } = &mut room.guests[0];
        let noise: Vec<_> = (0..random.bits() % 1500).map(|_| random.bits() as u8).collect();
        let mut bent = up.log.last().unwrap().1.clone();
        let at = random.bits() as usize % bent.len();
        bent[at] ^= 1 << (random.bits() % 8);
        for packet in [&noise[..], &bent, &[]] {
            assert!(room.server.receive(*id, packet).is_err() && client.receive(packet).is_err());
        }
        // An old packet is no error, and has no effect either.
        room.server.receive(*id, &up.log[0].1).unwrap();
    }
    assert_eq!(room.game.hash(), clean.game.hash());
    assert_eq!(room.guests[0].down.log, clean.guests[0].down.log);
    assert_eq!(room.guests[0].pose(0), clean.guests[0].pose(0));
}

#[test]
fn each_refusal_says_why() {
    let mut room = playing();
    room.run(1.0);
    let Room { server, game, guests, .. } = &mut room;
    let Guest { id, client, up, down, .. } = &mut guests[0];
    let [reply, snapshot] = [up, down].map(|it| it.log.last().unwrap().1.clone());
    assert_says(server.receive(*id, &snapshot), "for a client");
    assert_says(client.receive(&reply), "from a client");
    assert_says(CarReceiver::new().receive(&snapshot), "about a match, not a car");
    let mut newer = snapshot.clone();
    newer[0] += 1;
    seal(&mut newer);
    assert_says(client.receive(&newer), "version 5; this end speaks 4");
    assert_says(server.receive(7, &reply), "client 7 has not joined");
    let other = server.join(None).unwrap();
    assert_says(server.receive(other, &reply), "never sent");
    assert_says(server.join(Some(0)), "seat 0 is client 1's");
    assert_says(server.set_seat(other, Some(64)), "at most 64");
    assert_says(server.advance(game, &[], f64::NAN), "dt is NaN");
    assert_says(server.advance(game, &[FLAT_OUT; 65], 0.1), "65 seats");
    let wild = Controls { steer: f32::NAN, ..FLAT_OUT };
    assert_says(server.advance(game, &[FLAT_OUT, wild], 0.1), "controls[1]");
    assert_says(client.advance(&wild, 0.1), "finite");
    assert_says(client.read(99, &mut []), "record_kind");
    assert_eq!(game.ticks(), 120);
    (2..1024).for_each(|_| _ = server.join(None).unwrap());
    assert_says(server.join(None), "1024 clients");
}

#[test]
fn no_tampered_packet_panics_or_draws_what_is_not_finite() {
    let (mut room, mut random, mut taken) = (playing(), Random::new(6), [0; 2]);
    room.run(1.5);
    let Guest { id, down, up, .. } = &room.guests[0];
    for round in 0..120 {
        let mut client = SnapshotClient::new();
        client.set_predicting(true);
        for (index, (_, packet)) in down.log.iter().enumerate() {
            // Every other round begins soundly, so that the later packets get further.
            let is_spared = round % 2 == 0 && index < down.log.len() - 30;
            for _ in 0..if is_spared { 0 } else { 3 } {
                let packet = mutated(packet, &mut random);
                taken[0] += u32::from(client.receive(&packet).is_ok());
                _ = (round < 10).then(|| packet_json(&packet));
            }
            _ = client.receive(packet);
            // A scene that was changed may name a venue that cannot be built.
            assert!(client.advance(&FLAT_OUT, 1.0 / 30.0).is_ok() || !client.is_ready());
            client.packet();
            for kind in 0..=record_kind::DEBRIS {
                let records = client.records(kind).unwrap();
                assert!(records.len() < 1 << 16 && records.iter().all(|it| it.is_finite()));
            }
        }

        let (mut server, mut game) = (room.server.clone(), room.game.clone());
        for (_, packet) in &up.log {
            for _ in 0..20 {
                taken[1] += u32::from(server.receive(*id, &mutated(packet, &mut random)).is_ok());
            }
            server.advance(&mut game, &[], 1.0 / 30.0).unwrap();
            while server.packet(*id).is_some() {}
        }
    }
    assert!(taken.iter().all(|&it| it > 1000), "{taken:?} got past the checks");
}

#[test]
fn a_packet_can_be_read_as_json() {
    let mut room = playing();
    room.run(0.5);
    let [up, down] = [&room.guests[0].up, &room.guests[0].down].map(|link| {
        let parse = |it: &(f64, Vec<u8>)| serde_json::from_str(&packet_json(&it.1).unwrap());
        link.log.iter().map(parse).collect::<Result<Vec<Value>, _>>().unwrap()
    });
    assert_eq!(up[0]["reply"]["controls"]["throttle"], 1.0);
    assert_eq!(down[0]["scene"]["piece"], 0);
    let full = down.iter().find(|it| it["snapshot"].is_object()).unwrap();
    assert_eq!(full["snapshot"]["records"]["output"][7]["health_engine"], 1);
    let last = &down.last().unwrap()["snapshot"];
    assert!(last["changes"]["state_output"][0]["tick"].as_i64() > Some(0), "{last}");
}
