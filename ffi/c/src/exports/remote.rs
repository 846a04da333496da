//! A hosted car, shown to peers that do not simulate it.

use std::ffi::c_char;

use gripline::net::{CarReceiver, CarSender};

use crate::buffers::{Floats, answer, create};
use crate::guard::status_of;
use crate::handle::Kind;
use crate::sims;
use crate::table::Table;

static SENDERS: Table<CarSender> = Table::new(Kind::SENDER);
static RECEIVERS: Table<CarReceiver> = Table::new(Kind::RECEIVER);

/// Makes a sender, which turns a hosted car's steps into snapshots for its peers.
///
/// # Safety
/// `sender` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sender_new(sender: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("sender", sender, || SENDERS.insert(CarSender::new())) }
}

/// Frees a sender.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sender_free(sender: u64) -> i32 {
    status_of(|| SENDERS.remove(sender).map(drop))
}

/// Adds a peer, and gives its id.
///
/// # Safety
/// `id` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sender_join(sender: u64, id: *mut u32) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { answer([id], || Ok([SENDERS.with(sender, CarSender::join)??])) }
}

/// Forgets a peer. An unknown id is refused.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sender_leave(sender: u64, id: u32) -> i32 {
    SENDERS.leave(sender, id, CarSender::leave)
}

/// How long it is since a peer joined or was last heard, so that you can drop it.
///
/// # Safety
/// `silence_s` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sender_silence(sender: u64, id: u32, silence_s: *mut f64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SENDERS.silence(sender, id, silence_s, CarSender::silence_s) }
}

/// Takes a packet from a peer. One that is late or repeated is ignored, and a refused one changes
/// nothing.
///
/// # Safety
/// `packet` is null or holds `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sender_receive(
    sender: u64,
    id: u32,
    packet: *const u8,
    size: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SENDERS.receive(sender, packet, size, |it, bytes| it.receive(id, bytes)) }
}

/// The next packet that is due to a peer. Call it until `*size` is 0. `capacity` must be at least
/// `GRIPLINE_PACKET_CAPACITY`.
///
/// # Safety
/// `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sender_packet(
    sender: u64,
    id: u32,
    packet: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SENDERS.packet(sender, packet, capacity, size, |it| it.packet(id)) }
}

/// Notes what `gripline_sim_step` was just given, and gave. Call it after every step.
///
/// # Safety
/// `inputs` is null or holds `input_count` floats. `outputs` is null or holds `output_count`
/// floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sender_record(
    sender: u64,
    sim: u64,
    inputs: *const f32,
    input_count: usize,
    outputs: *const f32,
    output_count: usize,
    dt: f32,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        status_of(|| {
            let inputs = Floats::new("inputs", inputs, input_count)?.read();
            let outputs = Floats::new("outputs", outputs, output_count)?.read();
            Ok(SENDERS.with(sender, |sender| {
                sims::with(sim, |sim| sender.record(sim, &inputs, &outputs, dt))
            })???)
        })
    }
}

/// Makes a receiver, which draws another's hosted car. Each joining needs a new one.
///
/// # Safety
/// `receiver` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_receiver_new(receiver: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("receiver", receiver, || RECEIVERS.insert(CarReceiver::new())) }
}

/// Frees a receiver.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_receiver_free(receiver: u64) -> i32 {
    status_of(|| RECEIVERS.remove(receiver).map(drop))
}

/// Takes a packet from the car's owner. One that is late or repeated is ignored.
///
/// # Safety
/// `packet` is null or holds `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_receiver_receive(
    receiver: u64,
    packet: *const u8,
    size: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { RECEIVERS.receive(receiver, packet, size, CarReceiver::receive) }
}

/// Lets a frame of 0 to 60 seconds pass, and draws the car anew. `*output_count` gets how many
/// outputs it has, which is 0 until it is ready.
///
/// # Safety
/// `output_count` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_receiver_advance(
    receiver: u64,
    dt: f64,
    output_count: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([output_count], || {
            RECEIVERS.with(receiver, |receiver| {
                receiver.advance(dt)?;
                Ok([receiver.outputs().len()])
            })?
        })
    }
}

/// The acknowledgement for the owner, or a `*size` of 0 if none is due. `capacity` must be at least
/// `GRIPLINE_PACKET_CAPACITY`.
///
/// # Safety
/// `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_receiver_packet(
    receiver: u64,
    packet: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { RECEIVERS.packet(receiver, packet, capacity, size, CarReceiver::packet) }
}

/// The `GRIPLINE_POSE_OUTPUT_` slots, whose revision goes up when the owner changes the car. `pose`
/// gets the slots that fit, and the rest of it is zeroed.
///
/// # Safety
/// `pose` is null or has room for `float_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_receiver_pose(
    receiver: u64,
    pose: *mut f32,
    float_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { RECEIVERS.floats(receiver, "pose", pose, float_count, CarReceiver::pose) }
}

/// The outputs, laid out as a step's. Each event is in them for one advance, and slots that are not
/// sent read as zero. `outputs` gets the slots that fit, and the rest of it is zeroed.
///
/// # Safety
/// `outputs` is null or has room for `float_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_receiver_outputs(
    receiver: u64,
    outputs: *mut f32,
    float_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { RECEIVERS.floats(receiver, "outputs", outputs, float_count, CarReceiver::outputs) }
}

/// The dents, laid out as by `gripline_sim_dents`. `dents` gets the slots that fit, and the rest of
/// it is zeroed.
///
/// # Safety
/// `dents` is null or has room for `float_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_receiver_dents(
    receiver: u64,
    dents: *mut f32,
    float_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { RECEIVERS.floats(receiver, "dents", dents, float_count, CarReceiver::dents) }
}

/// As `gripline_sim_describe`. It is "" until the receiver is ready. The buffer is filled as by
/// `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_receiver_describe(
    receiver: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { RECEIVERS.json(receiver, json, capacity, needed, CarReceiver::describe) }
}

/// The newest snapshot as JSON, for debugging. The buffer is filled as by `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_receiver_snapshot(
    receiver: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { RECEIVERS.json(receiver, json, capacity, needed, CarReceiver::snapshot_json) }
}
