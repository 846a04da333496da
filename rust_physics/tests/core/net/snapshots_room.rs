//! A server and its clients, joined by pretend networks.

use gripline::contract::{pose_output, record_kind, state_output};
use gripline::math::Random;
use gripline::net::{MAX_SNAPSHOT_PACKET_BYTES, SnapshotClient, SnapshotServer};
use gripline::{Controls, Match, MatchEvent};
use serde_json::json;

use crate::game::{race, set_up};

pub const TICK_S: f64 = 1.0 / 120.0;

/// A network, each way. A packet's delay is up to `jitter_s` more or less, so some overtake others.
#[derive(Clone, Copy, Debug)]
pub struct Net {
    pub delay_s: f64,
    pub jitter_s: f32,
    pub loss: f32,
}

pub const PERFECT: Net = Net { delay_s: 0.0, jitter_s: 0.0, loss: 0.0 };
pub const SLOW: Net = Net { delay_s: 0.15, jitter_s: 0.03, loss: 0.0 };
pub const LOSSY: Net = Net { loss: 0.05, ..SLOW };

pub struct Link {
    pub net: Net,
    random: Random,
    on_the_way: Vec<(f64, Vec<u8>)>,
    /// Every packet that was put in, with when.
    pub log: Vec<(f64, Vec<u8>)>,
}

impl Link {
    pub fn new(net: Net, seed: u64) -> Self {
        Self { net, random: Random::new(seed), on_the_way: Vec::new(), log: Vec::new() }
    }

    pub fn send(&mut self, now_s: f64, packet: &[u8]) {
        assert!(packet.len() <= MAX_SNAPSHOT_PACKET_BYTES);
        self.log.push((now_s, packet.to_vec()));
        let Net { delay_s, jitter_s, loss } = self.net;
        let due_s = now_s + delay_s + f64::from(self.random.between(-jitter_s, jitter_s));
        if !self.random.chance(loss) {
            self.on_the_way.push((due_s, packet.to_vec()));
        }
    }

    pub fn arrivals(&mut self, now_s: f64) -> Vec<Vec<u8>> {
        self.on_the_way.sort_by(|a, b| a.0.total_cmp(&b.0));
        let count = self.on_the_way.partition_point(|it| it.0 <= now_s);
        self.on_the_way.drain(..count).map(|it| it.1).collect()
    }

    pub fn bytes(&self) -> usize {
        self.log.iter().map(|it| it.1.len()).sum()
    }
}

pub struct Guest {
    pub id: u32,
    pub client: SnapshotClient,
    pub controls: Controls,
    pub down: Link,
    pub up: Link,
    pub events: Vec<MatchEvent>,
}

pub struct Room {
    pub game: Match,
    pub server: SnapshotServer,
    pub guests: Vec<Guest>,
    pub now_s: f64,
    pub events: Vec<MatchEvent>,
    /// The server's poses and gauges after each tick, from 0.
    pub poses: Vec<Vec<f32>>,
    pub gauges: Vec<Vec<f32>>,
}

pub fn racers(count: usize) -> Match {
    race("parkland".into(), 3, json!([{ "driver": "racer", "count": count }]))
}

pub fn derby() -> Match {
    let seats = ["brawler", "hauler", "terrier", "wagon"]
        .map(|car| json!({ "car": car, "driver": "bot", "count": 2 }));
    set_up(json!({ "rules": { "mode": "derby", "countdown_s": 0 }, "seats": seats }))
}

impl Room {
    pub fn new(mut game: Match) -> Self {
        let [poses, gauges] =
            [record_kind::POSES, record_kind::GAUGES].map(|it| vec![game.records(it).unwrap()]);
        let server = SnapshotServer::new();
        Self { game, server, guests: Vec::new(), now_s: 0.0, events: Vec::new(), poses, gauges }
    }

    pub fn with(mut self, seat: Option<usize>, net: Net) -> Self {
        let id = self.server.join(seat).unwrap();
        let [down, up] = [0, 1].map(|way| Link::new(net, 2 * u64::from(id) + way));
        let (client, controls) = (SnapshotClient::new(), Controls::default());
        self.guests.push(Guest { id, client, controls, down, up, events: Vec::new() });
        self
    }

    pub fn tick(&mut self) {
        self.now_s += TICK_S;
        self.server.tick(&mut self.game, &[]).unwrap();
        self.events.extend(self.game.events());
        self.poses.push(self.game.records(record_kind::POSES).unwrap());
        self.gauges.push(self.game.records(record_kind::GAUGES).unwrap());
        for Guest { id, client, controls, down, up, events } in &mut self.guests {
            while let Some(packet) = self.server.packet(*id) {
                down.send(self.now_s, packet);
            }
            client.advance(controls, TICK_S).unwrap();
            down.arrivals(self.now_s).iter().for_each(|it| client.receive(it).unwrap());
            events.extend(client.events());
            client.packet().into_iter().for_each(|it| up.send(self.now_s, it));
            up.arrivals(self.now_s).iter().for_each(|it| self.server.receive(*id, it).unwrap());
        }
    }

    pub fn run(&mut self, seconds: f64) {
        (0..(seconds / TICK_S).round() as u32).for_each(|_| self.tick());
    }

    /// Pauses the match until every client has caught up.
    pub fn settle(&mut self) {
        self.game.command(r#"{"command": "pause"}"#).unwrap();
        self.run(1.5);
    }
}

impl Guest {
    /// The moment that it draws, in ticks.
    pub fn drawn_ticks(&mut self) -> f64 {
        let state = self.client.records(record_kind::STATE).unwrap();
        f64::from(state[state_output::TICK]) - 1.0 + f64::from(state[state_output::BLEND])
    }

    pub fn pose(&mut self, seat: usize) -> Vec<f32> {
        let poses = self.client.records(record_kind::POSES).unwrap();
        poses[seat * pose_output::STRIDE..][..pose_output::STRIDE].to_vec()
    }
}

/// Between two records that begin with a position.
pub fn apart_m(a: &[f32], b: &[f32]) -> f32 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f32>().sqrt()
}

/// The records of a list by tick, at a moment between two.
pub fn at(history: &[Vec<f32>], ticks: f64) -> Vec<f32> {
    let (from, share) = (ticks as usize, ticks.fract() as f32);
    history[from].iter().zip(&history[from + 1]).map(|(a, b)| a + (b - a) * share).collect()
}

pub fn percentile(values: &mut [f32], share: f64) -> f32 {
    values.sort_by(f32::total_cmp);
    values[((values.len() - 1) as f64 * share) as usize]
}
