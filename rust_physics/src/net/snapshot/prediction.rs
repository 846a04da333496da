//! A client's own car, driven ahead of what the server has said.
//!
//! Each snapshot says how the car was at one of the client's own past ticks. The car is put right there,
//! and driven again through the controls since. What that moves it by fades out of the drawing.

use std::collections::VecDeque;

use super::SLACK_S;
use super::controls::{Command, Hands};
use super::frame::Frame;
use super::hosted::write_motion;
use super::schema::MATCH;
use super::timeline::Timeline;
use crate::contract::{
    driver_mode, driver_output, link_output, output, phase, pose_output, record_kind, state_output,
    wheel_output,
};
use crate::ground::Ground;
use crate::math::{Quat, Vec2, Vec3};
use crate::vehicle::{CarModel, Controls};
use crate::world::{
    BoostRule, Conditions, ContactKind, Events, GridSlot, Pose, Scenery, TICK_HZ, Vehicle,
    VehicleBody, World,
};

/// It looks no further ahead than this.
const MAX_TICKS: usize = TICK_HZ as usize;
/// A correction fades with this time constant. One longer than `JUMP_M` is shown at once.
const FADE_S: f64 = 0.12;
const JUMP_M: f64 = 8.0;
/// A car whose velocity was this far out has been hit or put down, and its wheels start afresh.
const UPSET_MPS: f32 = 5.0;
/// Each snapshot moves the estimate of the lead by this share. The lead in use follows once it is
/// `LEAD_SLACK_TICKS` out, since each change of it shifts the car along the road.
const LEAD_GAIN: f64 = 0.05;
const LEAD_SLACK_TICKS: f64 = 2.0;

#[derive(Clone)]
pub(super) struct Prediction {
    note: Vec<u8>,
    seat: usize,
    hands: Hands,
    /// It holds only the client's car, after `ticks` of the client's own.
    world: World,
    conditions: Conditions,
    events: Events,
    ticks: u64,
    /// The car at the start of each of the last ticks, and the controls in it.
    past: VecDeque<(VehicleBody, Controls)>,
    /// The client's tick less the server's: as estimated, and as used.
    lead: Option<(f64, i64)>,
    /// The last snapshot that it looked at, and whether that could be driven on from.
    snapshot: u32,
    is_live: bool,
    /// What is left to fade, as a move and a turn.
    error: Pose,
}

const NO_ERROR: Pose = Pose { position: Vec3::new(0.0, 0.0, 0.0), orientation: Quat::IDENTITY };

impl Prediction {
    /// `note` is a seat, whether boost gives thrust, whether contact is flat, and the car's JSON. There is none for a spectator.
    pub fn new(note: &[u8], sent: Command) -> Option<Self> {
        let ([seat, has_boost, is_flat], car) = note.split_first_chunk()?;
        let model = CarModel::from_value(&serde_json::from_slice(car).ok()?, None).ok()?;
        let (body, mut hands) =
            (VehicleBody::new(model.shared(), Vec2::ZERO, Vec2::NORTH), Hands::default());
        let mut world = World::new(
            Ground::default(),
            if *is_flat != 0 { ContactKind::Flat } else { ContactKind::None },
            Scenery::default(),
        );
        world.set_vehicle(
            0,
            Vehicle::new(
                body,
                GridSlot { point: Vec2::ZERO, nose: Vec2::NORTH, along_m: 0.0, height_m: None },
            ),
        );
        hands.command = sent;
        hands.forget();
        Some(Self {
            note: note.to_vec(),
            seat: (*seat).into(),
            hands,
            world,
            conditions: Conditions {
                boost: BoostRule::free_if(*has_boost != 0),
                ..Conditions::default()
            },
            events: Events::empty(),
            ticks: 0,
            past: VecDeque::with_capacity(MAX_TICKS),
            lead: None,
            snapshot: 0,
            is_live: false,
            error: NO_ERROR,
        })
    }

    pub fn is_for(&self, note: &[u8]) -> bool {
        self.note == note
    }

    /// Takes the ground, the walls and the patches of a world that has no bodies.
    pub fn set_ground(&mut self, world: &World) {
        (self.world.ground, self.world.scenery) = (world.ground.clone(), world.scenery.clone());
    }

    /// Drives up to now with the controls that the server was sent, and draws over the timeline's car.
    pub fn advance(
        &mut self,
        timeline: &mut Timeline,
        sent: Command,
        lead: Option<i32>,
        dt_s: f64,
    ) {
        let now = (timeline.now_s + SLACK_S) * f64::from(TICK_HZ);
        self.hands.command = sent;
        for _ in 0..(now as u64 - self.ticks).min(MAX_TICKS as u64) {
            if self.past.len() == MAX_TICKS {
                self.past.pop_front();
            }
            let controls = self.hands.deal();
            self.past.push_back((self.body().clone(), controls));
            self.drive(&controls);
        }
        self.ticks = now as u64;
        self.error = self.error.towards(&NO_ERROR, (dt_s / (FADE_S + dt_s)) as f32);

        let blend = now.fract() as f32;
        let Some(frame) = timeline.frames.back() else { return };
        if let Some(lead) = lead.filter(|_| frame.number != self.snapshot) {
            let shown = self.is_live.then(|| self.shown(blend));
            (self.snapshot, self.is_live) = (frame.number, self.correct(frame, lead).is_some());
            self.error = NO_ERROR;
            let pose = self.shown(blend);
            if let Some(shown) = shown {
                let position = shown.position - pose.position;
                let orientation = shown.orientation * pose.orientation.inverse();
                if position.dot(position) < JUMP_M * JUMP_M {
                    self.error = Pose { position, orientation };
                }
            }
        }
        // With no word from the server for so long, it is better to stand.
        self.is_live &= timeline.silence_s() < MAX_TICKS as f64 / f64::from(TICK_HZ);
        if self.is_live {
            self.draw(timeline, blend);
        }
    }

    fn body(&self) -> &VehicleBody {
        &self.world.vehicles[0].body
    }

    fn drive(&mut self, controls: &Controls) {
        self.world.vehicles[0].set_controls(*controls);
        self.world.gather_footprints();
        self.world.step(&self.conditions, &mut self.events);
        self.events.pending.clear();
    }

    fn shown(&self, blend: f32) -> Pose {
        let pose = self.body().rigid.drawn_pose(blend);
        Pose {
            position: pose.position + self.error.position,
            orientation: (self.error.orientation * pose.orientation).normalised(),
        }
    }

    /// Gives `None` if the controls do not drive the car, or the snapshot is too old.
    fn correct(&mut self, frame: &Frame, lead: i32) -> Option<()> {
        let lead = f64::from(lead);
        let (mean, used) = (self.lead)
            .filter(|(mean, _)| (lead - mean).abs() < 0.25 * MAX_TICKS as f64)
            .unwrap_or((lead, lead as i64));
        let mean = mean + LEAD_GAIN * (lead - mean);
        let is_out = (mean - used as f64).abs() > LEAD_SLACK_TICKS;
        let used = if is_out { mean.round() as i64 } else { used };
        self.lead = Some((mean, used));

        let then = (frame.time_s() * f64::from(TICK_HZ) + 0.5) as i64 + used;
        let age = ((self.ticks as i64 - then) as i32).max(0) as usize;
        let first = self.past.len().checked_sub(age)?;
        let mut body = self.past.get(first).map_or(self.body(), |it| &it.0).clone();
        put_right(&mut body, frame, self.seat)?;
        self.world.vehicles[0].body = body;
        self.world.forget_contacts(0);
        for place in first..self.past.len() {
            self.past[place].0.clone_from(&self.world.vehicles[0].body);
            let controls = self.past[place].1;
            self.drive(&controls);
        }
        Some(())
    }

    fn draw(&self, timeline: &mut Timeline, blend: f32) -> Option<()> {
        let body = self.body();
        let poses = timeline.of(record_kind::POSES)?;
        let record = poses.as_chunks_mut().0.get_mut(self.seat)?;
        let pose = self.shown(blend);
        let position = pose.position.map(|it| it as f32);
        write_motion(record, position, pose.orientation, body.rigid.velocity, body.rigid.spin);
        let [first, count] =
            [pose_output::FIRST_WHEEL, pose_output::WHEEL_COUNT].map(|it| record[it] as usize);

        let gauges = body.gauges();
        let drawn = timeline.of(record_kind::GAUGES)?.chunks_mut(output::STRIDE).nth(self.seat)?;
        for slot in [output::RPM, output::GEAR, output::SPEED_MPS, output::THROTTLE, output::BRAKE]
            .into_iter()
            .chain([output::ENGINE_LOAD, output::STEER, output::STEERING_WHEEL_RAD])
            .chain(output::DRIFT..=output::FEET_DOWN)
        {
            drawn[slot] = gauges[slot];
        }

        let drawn = timeline.of(record_kind::WHEELS)?.chunks_mut(wheel_output::STRIDE);
        for (drawn, wheel) in drawn.skip(first).take(count).zip(body.wheel_records()) {
            use wheel_output::*;
            for slot in (POSITION_X..=LEAN_RAD).chain([SPIN_RADPS, TRAVEL_M, SKID]) {
                drawn[slot] = wheel[slot];
            }
        }
        Some(())
    }
}

/// Gives a car what a snapshot knows of it, unless it is held, paused, wrecked, gone, a bot's, or on or tied to a body that the client does not know.
fn put_right(body: &mut VehicleBody, frame: &Frame, seat: usize) -> Option<()> {
    let state: [_; state_output::STRIDE] = frame.record(&MATCH, record_kind::STATE, 0)?;
    let pose: [_; pose_output::STRIDE] = frame.record(&MATCH, record_kind::POSES, seat)?;
    let gauges: [_; output::STRIDE] = frame.record(&MATCH, record_kind::GAUGES, seat)?;
    let driver: [_; driver_output::STRIDE] = frame.record(&MATCH, record_kind::DRIVERS, seat)?;
    let mut links = (0..)
        .map_while(|it| frame.record::<{ link_output::STRIDE }>(&MATCH, record_kind::LINKS, it));
    let is_linked = body.model.trailer.is_some()
        || links.any(|it| it[link_output::SEAT..=link_output::TOWED_SEAT].contains(&(seat as f32)));
    let is_driven = state[state_output::PHASE] != phase::COUNTDOWN as f32
        && state[state_output::PAUSED] == 0.0
        && pose[pose_output::PRESENT] == 1.0
        && pose[pose_output::CARRIED] == 0.0
        && !is_linked
        && gauges[output::WRECKED] == 0.0
        && driver[driver_output::MODE] == driver_mode::PERSON as f32;
    let (was, mut moved) = (body.rigid.velocity, body.clone());
    if !is_driven || !moved.take_motion(&pose) {
        return None;
    }
    if (moved.rigid.velocity - was).length() > UPSET_MPS {
        let nose = Vec2::from_heading(pose[pose_output::HEADING_RAD].into());
        body.take_gauges(&gauges);
        body.place(moved.point(), nose, nose.dot(Vec2::from_world(moved.rigid.velocity)) as f32);
    }
    body.take_motion(&pose);
    body.take_gauges(&gauges);
    Some(())
}
