//! A match's server.

use super::controls::Hands;
use super::scene::{MAX_SCENE_BYTES, Note};
use super::schema::{ADDITIONS_NOTE, GRID, MATCH, SEAT_NOTE, VENUE_NOTE};
use super::sender::Sender;
use super::venue::{self, Offer};
use super::{SLACK_S, SNAPSHOT_HZ, check_dt};
use crate::contract::record_kind;
use crate::error::{Error, ErrorKind};
use crate::files::document::ensure;
use crate::game::{Match, SceneMark};
use crate::math::Bounded;
use crate::store::write_additions;
use crate::vehicle::Controls;
use crate::world::ContactKind;

const TICK_S: f64 = 1.0 / Match::TICK_HZ as f64;
/// A client that has said nothing for this long has its pedals up.
const LET_GO_S: f64 = 1.0;

#[derive(Clone, Debug, Default)]
struct Participant {
    seat: Option<usize>,
    hands: Hands,
    /// Whether its scene is up to date.
    is_briefed: bool,
    /// The revision of its scene that first named this venue, and whether it has asked for that since.
    offered: u32,
    wants_venue: bool,
}

/// Steps a [`Match`] with its clients' controls, and makes 30 snapshots a second for each.
///
/// ```
/// use gripline::net::{SnapshotClient, SnapshotServer};
/// use gripline::{Controls, Match};
///
/// let mut game = Match::new(r#"{"version": 1, "seats": [{"car": "kart"}]}"#)?;
/// let (mut server, mut client) = (SnapshotServer::new(), SnapshotClient::new());
/// let id = server.join(Some(0))?;
/// for _ in 0..60 {
///     server.advance(&mut game, &[], 1.0 / 60.0)?;
///     while let Some(packet) = server.packet(id) {
///         client.receive(packet)?;
///     }
///     client.advance(&Controls { throttle: 1.0, ..Controls::default() }, 1.0 / 60.0)?;
///     if let Some(packet) = client.packet() {
///         server.receive(id, packet)?;
///     }
/// }
/// assert!(client.is_ready());
/// # Ok::<(), gripline::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SnapshotServer {
    sender: Sender<Participant>,
    mark: SceneMark,
    /// The scene that all share. It is empty when it must be made again.
    notes: Vec<Note>,
    offer: Option<Offer>,
    /// Its own, which go on through a pause or a rematch.
    ticks: u64,
    spare_s: f64,
    floats: Vec<f32>,
}

impl Default for SnapshotServer {
    fn default() -> Self {
        Self::new()
    }
}

impl SnapshotServer {
    /// One with no clients.
    pub fn new() -> Self {
        Self {
            sender: Sender::new(&MATCH),
            mark: SceneMark::default(),
            notes: Vec::new(),
            offer: None,
            ticks: 0,
            spare_s: 0.0,
            floats: Vec::new(),
        }
    }

    /// Adds a client that drives a seat, or with `None` watches, and gives its id. Ids begin at 1, and
    /// none is used twice. The seat's driver must be `person` for the controls to act.
    ///
    /// # Errors
    /// If the seat is over 63 or is another client's, or there are 1,024 clients.
    pub fn join(&mut self, seat: Option<usize>) -> Result<u32, Error> {
        self.check_free(seat, None)?;
        self.sender.join(Participant { seat, ..Participant::default() })
    }

    /// Moves a client to another seat, or to none.
    ///
    /// # Errors
    /// If there is no such client, or the seat is over 63 or is another client's.
    pub fn set_seat(&mut self, id: u32, seat: Option<usize>) -> Result<(), Error> {
        self.check_free(seat, Some(id))?;
        let player = &mut self.sender.peer(id)?.own;
        (player.seat, player.is_briefed) = (seat, false);
        player.hands.forget();
        Ok(())
    }

    fn check_free(&self, seat: Option<usize>, asker: Option<u32>) -> Result<(), Error> {
        let Some(index) = seat else { return Ok(()) };
        let mut others = self.sender.peers.iter().filter(|(id, _)| Some(**id) != asker);
        let message = match others.find(|(_, peer)| peer.own.seat == seat) {
            Some((id, _)) => format!("seat {index} is client {id}'s"),
            None if index < Match::MAX_SEATS => return Ok(()),
            None => format!("seat is {index}; a match has at most {}", Match::MAX_SEATS),
        };
        Err(Error::new(ErrorKind::InvalidInput, message))
    }

    /// Forgets a client, and says whether there was one. Its seat takes the host's controls again.
    pub fn leave(&mut self, id: u32) -> bool {
        self.sender.peers.remove(&id).is_some()
    }

    /// The seat that a client drives.
    pub fn seat(&self, id: u32) -> Option<usize> {
        self.sender.peers.get(&id)?.own.seat
    }

    /// How long it is since a client joined or was last heard, so that its owner can drop it.
    pub fn silence_s(&self, id: u32) -> Option<f64> {
        self.sender.silence_s(id)
    }

    /// Takes a packet from a client. One that is late or repeated is ignored.
    ///
    /// # Errors
    /// If there is no such client, or the packet is not one of its own. Nothing has then changed.
    pub fn receive(&mut self, id: u32, packet: &[u8]) -> Result<(), Error> {
        if let Some(command) = self.sender.receive(id, packet)? {
            let peer = self.sender.peer(id)?;
            peer.own.hands.command = command;
            peer.lead_ticks = Some(command.tick.wrapping_sub(self.ticks as u32) as i32);
        }
        Ok(())
    }

    /// The next packet that is due to a client. Call it until it gives none, after each advance.
    pub fn packet(&mut self, id: u32) -> Option<&[u8]> {
        self.sender.packet(id)
    }

    /// As [`Match::tick`], where `controls` is for the seats that no client has.
    ///
    /// # Errors
    /// As for [`SnapshotServer::advance`].
    pub fn tick(&mut self, game: &mut Match, controls: &[Controls]) -> Result<(), Error> {
        self.advance(game, controls, TICK_S)?;
        game.blend_to(1.0);
        Ok(())
    }

    /// As [`Match::advance`], where `controls` is for the seats that no client has. Go on calling it
    /// while the match is paused. The match's events are copied, and left for its owner to read.
    ///
    /// # Errors
    /// As for [`Match::advance`], or if the scene is too large to send. Nothing has then changed.
    pub fn advance(
        &mut self,
        game: &mut Match,
        controls: &[Controls],
        dt_s: f64,
    ) -> Result<u32, Error> {
        check_dt(dt_s)?;
        self.notice(game);
        self.brief(game)?;
        let mut all = [Controls::default(); Match::MAX_SEATS];
        if controls.len() > all.len() {
            // For its refusal.
            return game.advance(controls, dt_s);
        }
        all[..controls.len()].copy_from_slice(controls);
        self.take_controls(&mut all, |hands| hands.held());
        game.advance(&all, 0.0)?;

        let mut stepped = 0;
        self.spare_s += dt_s;
        while self.spare_s + SLACK_S >= TICK_S {
            self.take_controls(&mut all, Hands::deal);
            stepped += game.advance(&all, TICK_S)?;
            (self.ticks, self.spare_s) = (self.ticks + 1, self.spare_s - TICK_S);
            if self.ticks.is_multiple_of((Match::TICK_HZ / SNAPSHOT_HZ).into()) {
                self.capture(game);
            }
        }
        self.notice(game);
        game.blend_to((self.spare_s / TICK_S).at_least(0.0) as f32);
        Ok(stepped)
    }

    /// Copies the match's new events. Advancing does so too, so it is needed only between giving the
    /// match a command and reading its events.
    pub fn notice(&mut self, game: &Match) {
        if self.mark.renew(game) {
            self.notes.clear();
        }
        self.mark.news(game).for_each(|event| self.sender.add_event(&event));
    }

    fn take_controls(&mut self, all: &mut [Controls], controls: fn(&mut Hands) -> Controls) {
        for Participant { seat, hands, .. } in self.sender.peers.values_mut().map(|it| &mut it.own)
        {
            let controls = controls(hands);
            seat.iter().for_each(|&seat| all[seat] = controls);
        }
    }

    fn capture(&mut self, game: &mut Match) {
        game.blend_to(1.0);
        let floats = &mut self.floats;
        self.sender.capture(self.ticks as f64 * TICK_S, |table, steps| {
            floats.resize(game.read(table.kind, &mut []).unwrap_or(0), 0.0);
            if game.read(table.kind, floats).is_ok() {
                table.quantise(floats, steps);
            }
        });
        for Participant { hands, .. } in self.sender.silent_for(LET_GO_S) {
            let gear_lever = hands.command.controls.gear_lever;
            hands.command.controls = Controls { gear_lever, ..Controls::default() };
        }
    }

    /// Brings each client's scene up to date.
    fn brief(&mut self, game: &mut Match) -> Result<(), Error> {
        /// Room for a client's own car, and for the walls and patches that it is predicted among.
        const MAX_OWN_BYTES: usize = 1 << 20;
        if self.offer.take_if(|it| !it.is_of(game.site())).is_some() {
            self.sender.peers.values_mut().for_each(|it| {
                (it.own.offered, it.own.wants_venue) = (it.scene.wanted.revision + 1, false)
            });
        }
        let (offer, is_new) =
            (self.offer.get_or_insert_with(|| Offer::new(game.site())), self.notes.is_empty());
        if is_new {
            let (description, most) =
                (game.describe(), MAX_SCENE_BYTES - venue::MAX_BYTES - 2 * MAX_OWN_BYTES - 4096);
            let size = description.len();
            ensure(
                size <= most,
                &format!(
                    "the match's description takes {size} bytes; the most that can be sent is {most}"
                ),
            )?;
            let additions = Some(write_additions(&game.world.scenery))
                .filter(|it| it.len() < MAX_OWN_BYTES)
                .unwrap_or_default();
            let grid = GRID.as_note(&game.records(record_kind::GRID)?)?;
            self.notes = vec![
                description.as_bytes().into(),
                Note::default(),
                offer.hash.clone(),
                Note::default(),
                grid,
                additions.into(),
            ];
        }
        for peer in self.sender.peers.values_mut() {
            let asks = peer.lacks >= peer.own.offered.max(1)
                && !std::mem::replace(&mut peer.own.wants_venue, true);
            if !(is_new || asks || !peer.own.is_briefed) {
                continue;
            }
            let mut notes = self.notes.clone();
            notes[VENUE_NOTE] = offer.setup(peer.own.wants_venue);
            match peer.own.seat {
                Some(seat) => {
                    let (rules, car) = (
                        &game.session.contest.rules,
                        game.car(seat).filter(|_| game.is_predictable()).map(|it| it.to_json()),
                    );
                    let car = car.filter(|it| it.len() < MAX_OWN_BYTES).unwrap_or_default();
                    notes[SEAT_NOTE] = [
                        seat as u8,
                        rules.boost.into(),
                        (rules.contact == ContactKind::Flat).into(),
                    ]
                    .into_iter()
                    .chain(car.bytes())
                    .collect();
                }
                None => notes[ADDITIONS_NOTE] = Note::default(),
            }
            peer.scene.set(notes);
            peer.own.is_briefed = true;
        }
        Ok(())
    }
}
