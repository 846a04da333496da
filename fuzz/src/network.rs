//! What arrives from a peer. A session is a byte that says who listens, and then packets, each after two bytes of size.

use std::sync::LazyLock;

use gripline::net::{
    CarReceiver, CarSender, Rollback, SnapshotClient, SnapshotServer, packet_json,
};
use gripline::{Error, Match, PhysicsSim, Rig};
use serde_json::json;

use crate::files::{driving, under_way};

const FRAME_S: f64 = 1.0 / 30.0;
const FRAMES: u32 = 16;
/// Who listens.
const CLIENT: u8 = 0;
const SERVER: u8 = 1;
const RECEIVER: u8 = 2;
const ROLLBACK: u8 = 3;
const RELAY: u8 = 4;

static DERBY: LazyLock<Match> = LazyLock::new(|| under_way("bowl"));
static PAIR: LazyLock<Match> = LazyLock::new(|| people(2));
static SOLO: LazyLock<Match> = LazyLock::new(|| {
    let setup = people(1).solo_setup().expect("it has one car");
    Match::relayed(&setup).expect("it has one car")
});

fn people(count: usize) -> Match {
    let setup = json!({ "version": 1, "venue": "test_loop", "rules": { "countdown_s": 0 }, "seats": [{ "count": count }] });
    Match::new(&setup.to_string()).expect("the venue is built in")
}

fn keep(session: &mut Vec<u8>, packet: &[u8]) {
    session.extend((packet.len() as u16).to_le_bytes().iter().chain(packet));
}

pub fn sessions() -> Vec<Vec<u8>> {
    recorded().expect("honest peers agree")
}

fn recorded() -> Result<Vec<Vec<u8>>, Error> {
    let mut sessions = Vec::new();
    for venue in ["bowl", "stadium", "test_loop"] {
        let (mut game, mut server, mut client) =
            (under_way(venue), SnapshotServer::new(), SnapshotClient::new());
        let (id, mut down, mut up) = (server.join(Some(0))?, vec![CLIENT], vec![SERVER]);
        for frame in 0..2 * FRAMES {
            server.advance(&mut game, &[], FRAME_S)?;
            while let Some(packet) = server.packet(id) {
                keep(&mut down, packet);
                client.receive(packet)?;
            }
            client.advance(&driving(frame), FRAME_S)?;
            if let Some(packet) = client.packet() {
                keep(&mut up, packet);
                server.receive(id, packet)?;
            }
        }
        sessions.push(down);
        sessions.extend((venue == "bowl").then_some(up));
    }

    let (mut rig, mut sender) = (Rig::new(PhysicsSim::new("coupe")?), CarSender::new());
    let (mut peer, mut solo) = (Rollback::new(PAIR.clone(), 1, 1, 8)?, people(1));
    let (id, [mut hosted, mut rolled, mut relayed]) =
        (sender.join()?, [RECEIVER, ROLLBACK, RELAY].map(|it| vec![it]));
    solo.command(r#"{"command": "record"}"#)?;
    for frame in 0..FRAMES {
        rig.step(&driving(frame))?;
        sender.record(&rig.sim, rig.inputs(), rig.outputs(), FRAME_S as f32)?;
        while let Some(packet) = sender.packet(id) {
            keep(&mut hosted, packet);
        }
        peer.advance(&driving(frame), 0.25 * FRAME_S)?;
        keep(&mut rolled, peer.packet());
        solo.advance(&[driving(frame + 10)], FRAME_S)?;
        keep(&mut relayed, solo.take_inputs());
    }
    sessions.extend([hosted, rolled, relayed]);
    Ok(sessions)
}

pub fn session(bytes: &[u8]) -> Result<(), Error> {
    let Some((who, mut rest)) = bytes.split_first() else { return Ok(()) };
    let packets = std::iter::from_fn(|| {
        let (size, after) = rest.split_first_chunk()?;
        let packet;
        (packet, rest) = after.split_at(usize::from(u16::from_le_bytes(*size)).min(after.len()));
        Some(packet)
    });
    // A refused packet does not end a session.
    let (packets, mut outcome) = (packets.take(200), Ok(()));
    let mut note = |received: Result<(), Error>| outcome = outcome.clone().and(received);
    let assert_finite = |values: &[f32]| assert!(values.iter().all(|it| it.is_finite()));
    match who % 5 {
        CLIENT => {
            let mut client = SnapshotClient::new();
            client.set_predicting(true);
            for packet in packets {
                note(client.receive(packet));
                client.advance(&driving(0), FRAME_S)?;
                _ = (client.packet(), packet_json(packet));
            }
            (0..32).for_each(|kind| assert_finite(&client.records(kind).unwrap_or_default()));
            _ = (client.describe(), client.snapshot_json());
        }
        SERVER => {
            let (mut game, mut server) = (DERBY.clone(), SnapshotServer::new());
            let id = server.join(Some(0))?;
            for packet in packets {
                for _ in 0..3 {
                    server.advance(&mut game, &[], FRAME_S)?;
                    while server.packet(id).is_some() {}
                }
                _ = server.receive(id, packet);
            }
        }
        RECEIVER => {
            let mut receiver = CarReceiver::new();
            for packet in packets {
                note(receiver.receive(packet));
                receiver.advance(FRAME_S)?;
                [receiver.pose(), receiver.outputs(), receiver.dents()]
                    .into_iter()
                    .for_each(assert_finite);
            }
            _ = (receiver.describe(), receiver.snapshot_json());
        }
        ROLLBACK => {
            let mut peer = Rollback::new(PAIR.clone(), 0, 1, 8)?;
            for packet in packets {
                note(peer.receive(packet));
                peer.advance(&driving(0), FRAME_S)?;
                peer.packet();
            }
        }
        _ => {
            let mut game = SOLO.clone();
            for packet in packets {
                note(game.feed_inputs(packet));
                game.advance(&[], FRAME_S)?;
            }
        }
    }
    outcome
}
