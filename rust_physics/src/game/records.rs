//! A match as flat arrays. Each is made when it is read, so what is not drawn costs nothing.

use super::events::{Body, MatchEvent};
use super::game::{Match, Phase};
use super::scenery::Loose;
use super::seat::Seat;
use super::venue::Venue;
use crate::contract::gauges::{write_car, write_damage, write_wheels};
use crate::contract::{
    debris_output, driver_output, match_event_output, output, phase, pose_output, prop_output,
    record_kind, standing_output, state_output, wheel_output,
};
use crate::error::{Error, ErrorKind};
use crate::math::{Bounded, Lanes, Vec2, Vec3};
use crate::road::seconds;
use crate::vehicle::{Controls, MAX_GROUPS};
use crate::world::planar::{Debris, Pose, TICK_HZ, TICK_S, VehicleBody};

/// A float counts exactly up to here.
const WRAP: u64 = 1 << 24;

impl Match {
    /// Fills `out` with as many whole records of a [`record_kind`] as fit, and says how many floats
    /// all of them take. It allocates nothing. Events that are written are taken, and the rest wait.
    ///
    /// # Errors
    /// If there is no such kind.
    pub fn read(&mut self, kind: usize, out: &mut [f32]) -> Result<usize, Error> {
        if let Some(floats) = self.read_football(kind, out) {
            return Ok(floats);
        }
        let seats = self.seats.iter();
        Ok(match kind {
            record_kind::STATE => fill(out, std::iter::once(&*self), Self::state),
            record_kind::POSES => {
                fill(out, numbered(seats, |it| it.body.model.wheel_count()), |(first, seat)| {
                    seat.pose(
                        first,
                        seat.drawn_pose(self.blend),
                        [seat.body.velocity, seat.body.spin],
                    )
                })
            }
            record_kind::GAUGES => fill(out, seats, Seat::gauges),
            record_kind::WHEELS => fill(out, seats.flat_map(Seat::wheels), |wheel| {
                rolled_back(wheel, 1.0 - self.blend)
            }),
            record_kind::STANDINGS => fill(out, 0..seats.len(), |seat| self.standing_record(seat)),
            record_kind::DRIVERS => fill(out, seats, Seat::driver),
            record_kind::PROPS => fill(
                out,
                self.scenery.props.iter().flatten().skip(self.football.is_some().into()),
                |loose| prop(loose, self.blend, &self.venue),
            ),
            record_kind::EVENTS => {
                let needed = self.events.unread.len() * match_event_output::STRIDE;
                let taken = (out.len() / match_event_output::STRIDE).min(self.events.unread.len());
                fill(out, self.events.unread.drain(..taken), event);
                needed
            }
            record_kind::FOOTBALL..=record_kind::PLAYERS => 0,
            record_kind::ADVICE => fill(out, 0..seats.len(), |seat| self.advice_record(seat)),
            record_kind::GRID => {
                fill(out, seats, |seat| self.venue.slot(seat.start.0, seat.start.1))
            }
            record_kind::DENTS => fill(
                out,
                seats.flat_map(|it| it.body.damage.dents.displacements(&it.body.model.spec)),
                |node| node,
            ),
            record_kind::DEBRIS => fill(out, self.debris(), |it| debris(it, self.blend)),
            _ => self.venue.read(kind, out).ok_or_else(|| {
                let message =
                    format!("the kind of record is {kind}; it must be a record_kind code");
                Error::new(ErrorKind::InvalidInput, message)
            })?,
        })
    }

    /// As [`Match::read`], into a new array of the right length.
    ///
    /// # Errors
    /// As for [`Match::read`].
    pub fn records(&mut self, kind: usize) -> Result<Vec<f32>, Error> {
        let mut all = vec![0.0; self.read(kind, &mut [])?];
        self.read(kind, &mut all).map(|_| all)
    }

    /// Each part that has fallen off, with its seat and its code.
    pub(super) fn debris(&self) -> impl Iterator<Item = ([usize; 2], &Debris)> {
        self.seats.iter().enumerate().filter(|(_, seat)| seat.has_debris).flat_map(
            |(index, seat)| {
                seat.debris
                    .iter()
                    .enumerate()
                    .filter_map(move |(part, it)| Some(([index, part], it.as_ref()?)))
            },
        )
    }

    /// A seat's car, what its driver is doing, and whether it is there and time is passing.
    pub(crate) fn seated(&self, seat: usize) -> Option<(&VehicleBody, Controls, bool)> {
        self.seats.get(seat).map(|it| (&it.body, it.controls, it.is_there() && !self.is_paused))
    }

    pub(crate) fn state(&self) -> [f32; state_output::STRIDE] {
        let mut out = [0.0; state_output::STRIDE];
        let waiting_s =
            self.rules.countdown_ticks.saturating_sub(self.ticks) as f32 / TICK_HZ as f32;
        let left_us = self.race.deadline_us.map(|it| it.saturating_sub(self.time_us()));
        out[state_output::PHASE] = match self.phase() {
            Phase::Countdown => phase::COUNTDOWN,
            Phase::Running => phase::RUNNING,
            Phase::Over => phase::OVER,
        } as f32;
        out[state_output::PAUSED] = self.is_paused.into();
        out[state_output::TICK] = (self.ticks % WRAP) as f32;
        out[state_output::TIME_S] = seconds(self.time_us()) as f32 - waiting_s;
        out[state_output::BLEND] = self.blend;
        out[state_output::SEAT_COUNT] = self.seats.len() as f32;
        out[state_output::LAPS] = self.rules.laps.unwrap_or(0) as f32;
        out[state_output::LEADER] = self.race.order.first().map_or(-1.0, |&seat| seat as f32);
        out[state_output::TIME_LEFT_S] = left_us.map_or(-1.0, |it| seconds(it) as f32);
        out[state_output::EVENT_COUNT] = self.events.unread.len() as f32;
        out[state_output::EVENTS_DROPPED] = self.events.dropped as f32;
        put(
            &mut out,
            state_output::FIRST_TICK,
            self.tape_span().map_or([-1.0; 2], |span| span.map(|tick| (tick % WRAP) as f32)),
        );
        out[state_output::STRAYED_TICK] = self
            .playback
            .as_ref()
            .and_then(|it| it.strayed_at)
            .map_or(-1.0, |tick| (tick % WRAP) as f32);
        out[state_output::CARS_RUNNING] = self.cars_running() as f32;
        out
    }

    fn standing_record(&self, seat: usize) -> [f32; standing_output::STRIDE] {
        let (standing, mut out) = (self.standing(seat), [0.0; standing_output::STRIDE]);
        let time = |time_s: Option<f64>| time_s.unwrap_or(-1.0) as f32;
        out[standing_output::POSITION] = standing.position as f32;
        out[standing_output::LAPS] = standing.laps as f32;
        out[standing_output::SECTOR] = standing.sector as f32;
        out[standing_output::DISTANCE_M] = standing.distance_m as f32;
        out[standing_output::LAP_S] = standing.lap_s as f32;
        out[standing_output::LAST_LAP_S] = time(standing.last_lap_s);
        out[standing_output::BEST_LAP_S] = time(standing.best_lap_s);
        out[standing_output::LAST_SECTOR_S] = time(standing.last_sector_s);
        out[standing_output::FINISH_S] = time(standing.finish_s);
        out[standing_output::GAP_S] = time(standing.gap_s);
        out[standing_output::INTERVAL_S] = time(standing.interval_s);
        out[standing_output::LAPS_BEHIND] = standing.laps_behind as f32;
        out[standing_output::WRONG_WAY] = standing.wrong_way.into();
        out[standing_output::OFF_COURSE] = standing.off_course.into();
        out[standing_output::RESCUES] = standing.rescues as f32;
        out[standing_output::FINISHED] = standing.finish_s.is_some().into();
        out[standing_output::SCORE] = standing.score as f32;
        out[standing_output::DAMAGE_DEALT] = standing.damage_dealt;
        out[standing_output::WRECKS] = standing.wrecks as f32;
        out[standing_output::WRECKED_S] = time(standing.wrecked_s);
        out[standing_output::WRECKED_BY] = standing.wrecked_by.map_or(-1.0, |seat| seat as f32);
        out[standing_output::RECOVERIES] = standing.recoveries as f32;
        out[standing_output::PENALTY_S] = standing.penalty_s as f32;
        out[standing_output::NEXT_NOTE] = standing.next_note as f32;
        out[standing_output::TOTAL_S] = time(standing.total_s);
        out[standing_output::SERVICE_LEFT_S] = standing.service_left_s as f32;
        out[standing_output::OVERALL_POSITION] = standing.overall_position as f32;
        out
    }
}

impl Seat {
    pub(super) fn drawn_pose(&self, blend: f32) -> Pose {
        if blend == 1.0 { self.body.pose } else { self.before.towards(&self.body.pose, blend) }
    }

    pub(super) fn pose(
        &self,
        first_wheel: usize,
        pose: Pose,
        [velocity, spin]: [Vec3; 2],
    ) -> [f32; pose_output::STRIDE] {
        let (body, mut out) = (&self.body, [0.0; pose_output::STRIDE]);
        put(&mut out, pose_output::VELOCITY_X, velocity.to_array());
        put(&mut out, pose_output::ANGULAR_VELOCITY_X, spin.to_array());
        let nose = Vec2::from_world(pose.orientation.rotate(Vec3::FORWARD));
        let velocity = Vec2::from_world(velocity);
        put(&mut out, pose_output::POSITION_X, pose.position.map(|part| part as f32).to_array());
        put(&mut out, pose_output::ORIENTATION_X, pose.orientation.to_array());
        out[pose_output::PRESENT] = self.is_there().into();
        out[pose_output::FIRST_WHEEL] = first_wheel as f32;
        out[pose_output::WHEEL_COUNT] = body.model.wheel_count() as f32;
        out[pose_output::HEADING_RAD] = nose.heading_rad() as f32;
        out[pose_output::SLIP_RAD] =
            libm::atan2(nose.cross(velocity), nose.dot(velocity).abs().at_least(1.0)) as f32;
        out[pose_output::SLIPSTREAM] = body.car.slipstream;
        out[pose_output::REVISION] = self.revision as f32;
        out
    }

    pub(super) fn gauges(&self) -> [f32; output::STRIDE] {
        let (body, mut out) = (&self.body, [0.0; output::STRIDE]);
        match body.model.wheels.len() {
            1 => write_car::<1>(&body.model, &body.car, &body.wrench, TICK_S, &mut out),
            _ => write_car::<MAX_GROUPS>(&body.model, &body.car, &body.wrench, TICK_S, &mut out),
        }
        write_damage(&body.damage, &mut out);
        out
    }

    pub(super) fn wheels(&self) -> impl Iterator<Item = [f32; wheel_output::STRIDE]> {
        let groups =
            self.body.model.wheels.iter().zip(&self.body.car.wheels).flat_map(|(model, wheels)| {
                let mut records = [[0.0; wheel_output::STRIDE]; 4];
                write_wheels(model, wheels, &mut records);
                records
            });
        groups.take(self.body.model.wheel_count())
    }

    fn driver(&self) -> [f32; driver_output::STRIDE] {
        let mut out = [0.0; driver_output::STRIDE];
        out[driver_output::LEADER..=driver_output::LEADER_GAP_M].fill(-1.0);
        let controls = &self.controls;
        put(
            &mut out,
            driver_output::THROTTLE,
            [controls.throttle, controls.brake, controls.steer, controls.handbrake],
        );
        self.bot.iter().for_each(|bot| bot.write(&mut out));
        out
    }
}

/// Makes the records that fit, and counts the floats of all.
pub(super) fn fill<T, const STRIDE: usize>(
    out: &mut [f32],
    items: impl Iterator<Item = T>,
    record: impl Fn(T) -> [f32; STRIDE],
) -> usize {
    let mut rooms = out.as_chunks_mut().0.iter_mut();
    items.map(|item| rooms.next().map(|room| *room = record(item))).count() * STRIDE
}

/// Each item, with the sum of the sizes of those before it.
pub(super) fn numbered<'a, T: 'a>(
    items: impl Iterator<Item = &'a T>,
    size: fn(&T) -> usize,
) -> impl Iterator<Item = (usize, &'a T)> {
    items.scan(0, move |sum, item| Some((std::mem::replace(sum, *sum + size(item)), item)))
}

pub(super) fn put<const N: usize>(out: &mut [f32], first: usize, values: [f32; N]) {
    out[first..first + N].copy_from_slice(&values);
}

/// A wheel as it was turned `ticks` ago, to match its car's blended pose.
pub(super) fn rolled_back(
    mut wheel: [f32; wheel_output::STRIDE],
    ticks: f32,
) -> [f32; wheel_output::STRIDE] {
    let rotation_rad =
        wheel[wheel_output::ROTATION_RAD] - wheel[wheel_output::SPIN_RADPS] * ticks * TICK_S;
    wheel[wheel_output::ROTATION_RAD] =
        Lanes::new([rotation_rad; 4]).wrapped(std::f32::consts::TAU).lane(0);
    wheel
}

fn prop(loose: &Loose, blend: f32, venue: &Venue) -> [f32; prop_output::STRIDE] {
    let (Loose { before, prop, .. }, blend) = (loose, f64::from(blend));
    let (body, mut out) = (&prop.body, [0.0; prop_output::STRIDE]);
    put(
        &mut out,
        prop_output::POSITION_X,
        venue.slot(before.position.lerp(body.position, blend), before.nose.lerp(body.nose, blend)),
    );
    put(&mut out, prop_output::VELOCITY_X, body.velocity.to_world(0.0).to_array());
    put(&mut out, prop_output::WIDTH_M, body.outline.half_m.map(|it| 2.0 * it as f32));
    out[prop_output::ID] = loose.id as f32;
    out[prop_output::ROUND] = body.outline.is_round().into();
    out
}

fn debris((whose, debris): ([usize; 2], &Debris), blend: f32) -> [f32; debris_output::STRIDE] {
    let (pose, mut out) =
        (debris.before.towards(&debris.pose, blend), [0.0; debris_output::STRIDE]);
    put(&mut out, debris_output::POSITION_X, pose.position.map(|part| part as f32).to_array());
    put(&mut out, debris_output::ORIENTATION_X, pose.orientation.to_array());
    put(&mut out, debris_output::SEAT, whose.map(|it| it as f32));
    put(&mut out, debris_output::SIZE_X, debris.size_m.to_array());
    out
}

pub(super) fn event(event: MatchEvent) -> [f32; match_event_output::STRIDE] {
    let seat_and_prop = |body: Option<Body>| match body {
        Some(Body::Car(seat)) => [seat as f32, -1.0],
        Some(Body::Prop(id)) => [-1.0, id as f32],
        None => [-1.0; 2],
    };
    let mut out = [0.0; match_event_output::STRIDE];
    out[match_event_output::KIND] = event.kind as f32;
    out[match_event_output::VALUE] = event.value;
    out[match_event_output::NUMBER] = event.number as f32;
    out[match_event_output::TICK] = (event.tick % WRAP) as f32;
    out[match_event_output::SEQUENCE] = (event.sequence % WRAP) as f32;
    put(&mut out, match_event_output::SEAT, seat_and_prop(event.body));
    put(&mut out, match_event_output::OTHER_SEAT, seat_and_prop(event.other));
    put(&mut out, match_event_output::POSITION_X, event.point.to_world(event.height_m).to_array());
    put(&mut out, match_event_output::DAMAGE, event.damage);
    out[match_event_output::ENERGY_J] = event.energy_j;
    out
}
