//! The two ends of a match's snapshots.

use godot::prelude::*;
use gripline::net::{SnapshotClient, SnapshotServer};
use gripline_abi::Failure;

use crate::game::Match;
use crate::records;
use crate::status::{holder_methods, whole};

/// In place of a seat.
const SPECTATOR: i64 = -1;

/// Gives the methods by which a class that sends snapshots deals with each who has joined.
macro_rules! sender_methods {
    ($class:ident) => {
        #[godot_api(secondary)]
        impl $class {
            /// Forgets one who has joined, and says whether there was one.
            #[func]
            fn leave(&mut self, id: i64) -> bool {
                self.look(|sender| Ok(sender.leave(whole(id, "id")?)))
            }

            /// How long it is since one joined or was last heard, or -1 if there is none.
            #[func]
            fn get_silence_s(&mut self, id: i64) -> f64 {
                self.look(|sender| Ok(sender.silence_s(whole(id, "id")?))).unwrap_or(-1.0)
            }

            /// Takes a packet from one. Returns the status. A bad packet changes nothing.
            #[func]
            fn receive(&mut self, id: i64, packet: PackedByteArray) -> i32 {
                self.act(|sender| Ok(sender.receive(whole(id, "id")?, packet.as_slice())?))
            }

            /// Takes the packets that are due to one. Send each by itself.
            #[func]
            fn take_packets(&mut self, id: i64) -> Array<PackedByteArray> {
                self.look(|sender| {
                    let (id, mut packets) = (whole(id, "id")?, Array::new());
                    while let Some(packet) = sender.packet(id) {
                        packets.push(&PackedByteArray::from(packet));
                    }
                    Ok(packets)
                })
            }
        }
    };
}

/// Gives the methods that the classes that draw snapshots share.
macro_rules! receiver_methods {
    ($class:ident) => {
        #[godot_api(secondary)]
        impl $class {
            /// Takes a packet from the sender. Returns the status. A bad packet changes nothing.
            #[func]
            fn receive(&mut self, packet: PackedByteArray) -> i32 {
                self.act(|receiver| Ok(receiver.receive(packet.as_slice())?))
            }

            /// The packet for the sender, after each advance. It is empty if none is due.
            #[func]
            fn take_packet(&mut self) -> PackedByteArray {
                self.look(|receiver| Ok($crate::records::packet(receiver.packet())))
            }

            /// Whether it has heard enough to be read. Until then its records and description are empty.
            #[func]
            fn is_ready(&mut self) -> bool {
                self.look(|receiver| Ok(receiver.is_ready()))
            }

            /// The newest snapshot as JSON, for debugging.
            #[func]
            fn get_snapshot_json(&mut self) -> String {
                self.look(|receiver| Ok(receiver.snapshot_json()))
            }
        }
    };
}

pub(crate) use {receiver_methods, sender_methods};

/// Steps a `Match` with its clients' controls, and makes 30 snapshots a second for each.
///
/// Each frame, `receive` what has come, `advance`, and send each client its `take_packets`.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineSnapshotServer {
    #[init(val = Some(SnapshotServer::new()))]
    held: Option<SnapshotServer>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineSnapshotServer {
    /// Adds a client that drives a person's seat, or with -1 watches. Returns its id, or -1 if refused.
    #[func]
    fn join(&mut self, seat: i64) -> i64 {
        self.attempt(|server| Ok(server.join(seat_of(seat)?)?)).map_or(-1, i64::from)
    }

    /// Moves a client to another seat, or with -1 to none. Returns the status.
    #[func]
    fn set_seat(&mut self, id: i64, seat: i64) -> i32 {
        self.act(|server| Ok(server.set_seat(whole(id, "id")?, seat_of(seat)?)?))
    }

    /// The seat that a client drives, or -1.
    #[func]
    fn get_seat(&mut self, id: i64) -> i64 {
        self.look(|server| Ok(server.seat(whole(id, "id")?))).map_or(SPECTATOR, |seat| seat as i64)
    }

    /// In place of `game.advance`, even while it is paused. `controls` is for the seats that no client
    /// has. The match's events are left to be read. Returns the status.
    #[func]
    fn advance(&mut self, game: Option<Gd<Match>>, controls: PackedFloat32Array, dt: f64) -> i32 {
        self.act(|server| {
            let controls = gripline::Match::controls(controls.as_slice())?;
            Match::lend(game, |game| Ok(server.advance(game, &controls, dt).map(drop)?))
        })
    }

    /// Copies the match's new events. Call it between giving a command and taking the events. Returns
    /// the status.
    #[func]
    fn notice(&mut self, game: Option<Gd<Match>>) -> i32 {
        self.act(|server| {
            Match::lend(game, |game| {
                server.notice(game);
                Ok(())
            })
        })
    }
}

holder_methods!(GriplineSnapshotServer, SnapshotServer);
sender_methods!(GriplineSnapshotServer);

fn seat_of(seat: i64) -> Result<Option<usize>, Failure> {
    (seat != SPECTATOR).then(|| whole(seat, "seat")).transpose()
}

/// Draws a match from a server's snapshots, and sends it a player's controls.
///
/// Each joining needs a new one. It is read as a `Match` is, and `GriplineMatch3D.draw` takes one.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineSnapshotClient {
    #[init(val = Some(SnapshotClient::new()))]
    held: Option<SnapshotClient>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineSnapshotClient {
    /// Lets a frame pass with the player's one `CONTROL_INPUT_` record, or none. Returns the status.
    #[func]
    fn advance(&mut self, controls: PackedFloat32Array, dt: f64) -> i32 {
        self.act(|client| Ok(client.advance(&records::own_controls(&controls)?, dt)?))
    }

    /// Whether it draws its own car where the controls will have taken it. It starts off.
    #[func]
    fn set_predicting(&mut self, is_predicting: bool) {
        self.held.iter_mut().for_each(|client| client.set_predicting(is_predicting));
    }

    /// The seat that it drives, or -1.
    #[func]
    fn get_seat(&mut self) -> i64 {
        self.look(|client| Ok(client.seat())).map_or(SPECTATOR, |seat| seat as i64)
    }

    /// It changes when the description, the venue, the grid or its seat does. It is 0 until ready.
    #[func]
    fn get_scene_revision(&mut self) -> i64 {
        self.look(|client| Ok(client.scene_revision().into()))
    }

    /// As `Match.read`. Slots that are not sent read as zero.
    #[func]
    fn read(&mut self, kind: i64) -> PackedFloat32Array {
        self.attempt(|client| records::read(kind, |kind, out| client.read(kind, out)))
            .unwrap_or_default()
    }

    /// As `Match.cast_ray`, among the ground and the walls alone. It meets nothing until it is ready.
    #[func]
    fn cast_ray(&mut self, from: Vector3, to: Vector3) -> PackedFloat32Array {
        records::ray(self.attempt(|client| Ok(client.cast_ray(from.to_array(), to.to_array())?)))
    }

    /// Gives it a match's venue, so that a server with the same one need not send it. One whose set-up
    /// is over 12 MiB is never sent. Returns the status.
    #[func]
    fn add_venue(&mut self, game: Option<Gd<Match>>) -> i32 {
        self.act(|client| {
            Match::lend(game, |game| {
                client.add_venue_of(game);
                Ok(())
            })
        })
    }

    /// As `Match.take_events`: those that the drawing has reached, each once.
    #[func]
    fn take_events(&mut self) -> Array<VarDictionary> {
        self.look(|client| Ok(client.events().map(records::event).collect()))
    }

    /// As `Match.describe`.
    #[func]
    fn describe(&mut self) -> VarDictionary {
        self.look(|client| records::description(&client.describe()))
    }
}

holder_methods!(GriplineSnapshotClient, SnapshotClient);
receiver_methods!(GriplineSnapshotClient);
