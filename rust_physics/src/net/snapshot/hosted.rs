//! A hosted car, shown to peers that do not simulate it.

use super::receiver::Receiver;
use super::scene::Note;
use super::schema::HOSTED;
use super::sender::Sender;
use super::{SLACK_S, SNAPSHOT_HZ, check_dt, debug};
use crate::contract::{
    FIRST_EVENT_OUTPUT, FIRST_WHEEL_OUTPUT, event_output, input, output, pose_output, record_kind,
    wheel_output,
};
use crate::error::{Error, ErrorKind};
use crate::hosted::{PhysicsSim, inputs};
use crate::math::{Bounded, Quat, Vec2, Vec3};
use crate::vehicle::specs::CarSpec;

const PERIOD_S: f64 = 1.0 / SNAPSHOT_HZ as f64;

/// Turns the steps of a hosted car into 30 snapshots a second for each [`CarReceiver`].
#[derive(Clone, Debug)]
pub struct CarSender {
    sender: Sender<()>,
    /// The car that was last described, its description, and how many there were before it.
    car: Option<(CarSpec, Note, u32)>,
    now_s: f64,
    due_s: f64,
}

impl Default for CarSender {
    fn default() -> Self {
        Self::new()
    }
}

impl CarSender {
    /// One with no peers.
    pub fn new() -> Self {
        Self { sender: Sender::new(&HOSTED), car: None, now_s: 0.0, due_s: 0.0 }
    }

    /// Adds a peer, and gives its id.
    ///
    /// # Errors
    /// If there are 1,024 already.
    pub fn join(&mut self) -> Result<u32, Error> {
        self.sender.join(())
    }

    /// Forgets a peer, and says whether there was one.
    pub fn leave(&mut self, id: u32) -> bool {
        self.sender.peers.remove(&id).is_some()
    }

    /// How long it is since a peer joined or was last heard.
    pub fn silence_s(&self, id: u32) -> Option<f64> {
        self.sender.silence_s(id)
    }

    /// Takes a peer's acknowledgement.
    ///
    /// # Errors
    /// If there is no such peer, or the packet is not one of its own. Nothing has then changed.
    pub fn receive(&mut self, id: u32, packet: &[u8]) -> Result<(), Error> {
        self.sender.receive(id, packet).map(drop)
    }

    /// The next packet that is due to a peer. Call it until it gives none.
    pub fn packet(&mut self, id: u32) -> Option<&[u8]> {
        self.sender.packet(id)
    }

    /// Notes what [`PhysicsSim::step`] was just given, and gave. Call it after every step.
    ///
    /// # Errors
    /// If the arrays or `dt` are not those of a step. Nothing has then changed.
    pub fn record(
        &mut self,
        sim: &PhysicsSim,
        inputs: &[f32],
        outputs: &[f32],
        dt: f32,
    ) -> Result<(), Error> {
        let dt_s = f64::from(dt);
        check_dt(dt_s)?;
        let motion = inputs::motion(inputs)?;
        let Some(outputs) = outputs.get(..sim.output_count()) else {
            let (given, needed) = (outputs.len(), sim.output_count());
            let message = format!("{given} outputs were given; this car has {needed}");
            return Err(Error::new(ErrorKind::ShortInput, message));
        };
        let (head, wheels) = outputs.split_at(FIRST_WHEEL_OUTPUT);
        let events = head[FIRST_EVENT_OUTPUT..].chunks(event_output::STRIDE);
        events.take(head[output::EVENT_COUNT] as usize).for_each(|it| self.sender.add_event(it));

        // The inputs give the body as it was when the step began.
        let began_s = self.now_s;
        self.now_s += dt_s;
        if began_s + SLACK_S < self.due_s {
            return Ok(());
        }
        self.due_s = (self.due_s + PERIOD_S).at_least(began_s + 0.5 * PERIOD_S);
        let mut pose = [0.0; pose_output::STRIDE];
        write_motion(&mut pose, motion.position, motion.orientation, motion.velocity, motion.spin);
        pose[pose_output::PRESENT] = 1.0;
        pose[pose_output::WHEEL_COUNT] = (wheels.len() / wheel_output::STRIDE) as f32;
        pose[pose_output::SLIPSTREAM] = inputs[input::SLIPSTREAM].within(0.0, 1.0);
        pose[pose_output::REVISION] = self.describe(sim) as f32;
        self.sender.capture(began_s, |table, steps| match table.kind {
            record_kind::POSES => table.quantise(&pose, steps),
            record_kind::GAUGES => table.quantise(head, steps),
            record_kind::WHEELS => table.quantise(wheels, steps),
            _ => table.quantise(sim.dents().as_flattened(), steps),
        });
        Ok(())
    }

    /// Brings each peer's scene up to date, and gives the car's revision.
    fn describe(&mut self, sim: &PhysicsSim) -> u32 {
        let (old, mut is_new) = (self.car.as_ref().map(|it| it.2), false);
        self.car.take_if(|it| it.0 != *sim.spec());
        let (_, note, revision) = self.car.get_or_insert_with(|| {
            is_new = true;
            let note = sim.describe().to_json().as_bytes().into();
            (sim.spec().clone(), note, old.map_or(0, |it| it + 1))
        });
        for scene in self.sender.peers.values_mut().map(|it| &mut it.scene) {
            if is_new || scene.wanted.revision == 0 {
                scene.set(vec![note.clone()]);
            }
        }
        *revision
    }
}

/// Draws another's hosted car from a [`CarSender`]'s packets, 85 ms behind them.
#[derive(Clone, Debug)]
pub struct CarReceiver {
    receiver: Receiver,
    outputs: Vec<f32>,
}

impl Default for CarReceiver {
    fn default() -> Self {
        Self::new()
    }
}

impl CarReceiver {
    /// One that has heard nothing yet. Each joining needs a new one.
    pub fn new() -> Self {
        Self { receiver: Receiver::new(&HOSTED), outputs: Vec::new() }
    }

    /// Takes a packet from the car's owner. One that is late or repeated is ignored.
    ///
    /// # Errors
    /// If it is not such a packet. Nothing that is drawn has then changed.
    pub fn receive(&mut self, packet: &[u8]) -> Result<(), Error> {
        self.receiver.receive(packet)
    }

    /// Lets a frame's time pass, and draws the car anew.
    ///
    /// # Errors
    /// If `dt_s` is not from 0 to 60. Nothing has then changed.
    pub fn advance(&mut self, dt_s: f64) -> Result<(), Error> {
        check_dt(dt_s)?;
        self.receiver.advance(dt_s);
        if !self.is_ready() {
            return Ok(());
        }
        let mut outputs = std::mem::take(&mut self.outputs);
        outputs.clear();
        outputs.extend_from_slice(self.drawn(record_kind::GAUGES));
        outputs.resize(FIRST_WHEEL_OUTPUT, 0.0);
        let rooms = outputs[FIRST_EVENT_OUTPUT..].as_chunks_mut().0.iter_mut();
        let events = std::iter::from_fn(|| self.receiver.event::<{ event_output::STRIDE }>());
        let count = rooms.zip(events).map(|(room, event)| *room = event).count();
        outputs[output::EVENT_COUNT] = count as f32;
        outputs.extend_from_slice(self.drawn(record_kind::WHEELS));
        self.outputs = outputs;
        Ok(())
    }

    /// The acknowledgement for the owner, if one is due. There are 10 a second.
    pub fn packet(&mut self) -> Option<&[u8]> {
        self.receiver.packet(None, false)
    }

    /// Whether it has the car's description and a snapshot. Until then its arrays are empty.
    pub fn is_ready(&self) -> bool {
        self.receiver.is_ready()
    }

    /// The car's [`Description`](crate::Description), as JSON.
    pub fn describe(&self) -> String {
        self.receiver.describe()
    }

    /// One [`pose_output`] record. Its revision goes up when the owner changes the car.
    pub fn pose(&self) -> &[f32] {
        self.drawn(record_kind::POSES)
    }

    /// The outputs, laid out as a step's. Each event is in them for one advance. Slots that are not
    /// sent read as zero.
    pub fn outputs(&self) -> &[f32] {
        &self.outputs
    }

    /// A [`dent_output`](crate::contract::dent_output) record for each node.
    pub fn dents(&self) -> &[f32] {
        self.drawn(record_kind::DENTS)
    }

    /// The newest snapshot as JSON, with every slot that is sent by name, for debugging.
    pub fn snapshot_json(&self) -> String {
        debug::snapshot_json(&HOSTED, self.receiver.timeline.frames.back())
    }

    fn drawn(&self, kind: usize) -> &[f32] {
        HOSTED.table_of(kind).map_or(&[], |place| &self.receiver.timeline.records[place])
    }
}

/// Fills the slots of a pose that follow from the body's motion.
pub(super) fn write_motion(
    pose: &mut [f32; pose_output::STRIDE],
    position: Vec3,
    orientation: Quat,
    velocity: Vec3,
    spin: Vec3,
) {
    use pose_output::*;
    pose[POSITION_X..=POSITION_Z].copy_from_slice(&position.to_array());
    pose[ORIENTATION_X..=ORIENTATION_W].copy_from_slice(&orientation.to_array());
    pose[VELOCITY_X..=VELOCITY_Z].copy_from_slice(&velocity.to_array());
    pose[ANGULAR_VELOCITY_X..=ANGULAR_VELOCITY_Z].copy_from_slice(&spin.to_array());
    let [nose, going] = [orientation.rotate(Vec3::FORWARD), velocity].map(Vec2::from_world);
    pose[HEADING_RAD] = nose.heading_rad() as f32;
    pose[SLIP_RAD] = libm::atan2(nose.cross(going), nose.dot(going).abs().at_least(1.0)) as f32;
}
