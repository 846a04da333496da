//! What a bot knows as it thinks.

use super::manners::StopLine;
use super::personality::PersonalitySpec;
use super::road_map::{Lane, RoadMap, Station};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec2, Vec3};
use crate::road::{Frame, Place};
use crate::vehicle::{Car, CarModel, Feel};
use crate::world::Footprint;

/// A car is flipped once its up is further than this cosine from that of the ground.
const LEAST_UPRIGHT: f32 = 0.3;
/// A fallen motorcycle is propped up by its own width.
const LEAST_UPRIGHT_MOTORCYCLE: f32 = 0.5;
/// A car that can right itself is given this long off its wheels to do so.
const RIGHTING_S: f32 = 7.0;
/// A car is beneath a path that a game drew only if it is this much further below.
const LOOSE_M: f64 = 0.5;
/// A lane is cramped by a bend that is this many times as tight as the racing line's, and takes this share of the tyres' friction.
const CRAMPED: f32 = 1.5;
const CRAMPED_GRIP_SHARE: f32 = 0.65;
/// It looks for one this long ahead, within these distances, at every this many stations.
const SOON_S: f32 = 3.5;
const SOON_M: [f32; 2] = [20.0, 96.0];
const SOON_STRIDE: usize = 4;

/// What the owner of a car's body tells its bot.
#[derive(Clone, Copy)]
pub(crate) struct Senses<'a> {
    pub model: &'a CarModel,
    pub car: &'a Car,
    pub body: &'a Footprint,
    /// Its own up, and how it turns, in the world.
    pub up: Vec3,
    pub spin: Vec3,
    /// Whatever it might hit. It may be among them itself.
    pub others: &'a [Footprint],
    pub lines: &'a [StopLine],
    /// What it chases or flees, if that is there.
    pub quarry: Option<&'a Footprint>,
}

impl Senses<'_> {
    /// On its side or its roof.
    pub fn is_flipped(&self) -> bool {
        self.up.y < self.least_upright() && !self.will_be_righted()
    }

    fn least_upright(&self) -> f32 {
        if self.model.motorcycle.is_some() { LEAST_UPRIGHT_MOTORCYCLE } else { LEAST_UPRIGHT }
    }

    /// Whether its car is off its wheels, and has not yet failed to get back on them by itself.
    pub fn will_be_righted(&self) -> bool {
        self.model.body_assists.is_some_and(|it| it.righting > 0.0)
            && (f32::MIN_POSITIVE..RIGHTING_S).contains(&self.car.assists.flight.air_s)
    }
}

/// The same, placed on the course.
pub(super) struct View<'a> {
    pub senses: Senses<'a>,
    pub course: &'a RoadMap,
    pub personality: &'a PersonalitySpec,
    pub feel: Feel,
    /// Since its last thought.
    pub dt: f32,
    pub distance_m: f64,
    pub offset_m: f32,
    pub station: &'a Station,
    /// The road's own axes there, and the car as seen from over the road, with that running north.
    pub frame: Frame,
    pub body: Footprint,
    /// Whether it is on its side or its roof, or has fallen from a raised road.
    pub is_helpless: bool,
    /// Over the ground, along the nose, and to its left.
    pub speed_mps: f32,
    pub forward_mps: f32,
    pub left_mps: f32,
    pub yaw_radps: f32,
    /// Half the car's width and length.
    pub half_m: [f32; 2],
    /// See [`GripLimits`](crate::road::GripLimits): its drag, then its downforce.
    pub air: [f32; 2],
}

impl<'a> View<'a> {
    pub fn new(
        senses: Senses<'a>,
        course: &'a RoadMap,
        personality: &'a PersonalitySpec,
        place: Place,
        dt: f32,
    ) -> Self {
        let (frame, station) =
            (course.middle.frame(place.distance_m), course.station(place.distance_m));
        let body = Footprint {
            spin_radps: senses.spin.double().dot(frame.up),
            ..senses.body.seen_from(&frame)
        };
        let is_beneath = course.road.has_heights
            && Place { height_m: place.height_m + LOOSE_M, ..place }.is_beneath(station.road_m);
        Self {
            is_helpless: is_beneath || senses.up.dot(frame.up.single()) < senses.least_upright(),
            frame,
            body,
            senses,
            course,
            personality,
            feel: senses.car.feel(senses.model),
            dt,
            distance_m: place.distance_m,
            offset_m: place.offset_m as f32,
            station,
            speed_mps: body.velocity.length() as f32,
            forward_mps: body.nose.dot(body.velocity) as f32,
            left_mps: body.nose.cross(body.velocity) as f32,
            yaw_radps: body.spin_radps as f32,
            air: senses.model.spec.aero.effects(senses.model.spec.body.mass_kg),
            half_m: body.outline.half_m.map(|half_m| half_m as f32),
        }
    }

    pub fn station_ahead(&self, ahead_m: f32) -> &'a Station {
        self.course.station(self.distance_m + f64::from(ahead_m))
    }

    /// The angle from the nose to the way the car is going, positive to the left.
    pub fn slip_rad(&self) -> f32 {
        libm::atanf(self.left_mps / self.forward_mps.abs().at_least(1.0))
    }

    /// Whether a wall closes the road just ahead.
    pub fn is_closed_ahead(&self) -> bool {
        (0..8_u8).any(|ahead_m| self.station_ahead(ahead_m.into()).most_m2ps2 == 0.0)
    }

    /// Whether a lane soon bends far more tightly than the racing line, and too tightly for this speed, as one does on the
    /// inside of a hairpin.
    pub fn is_cramped(&self, lane: &Lane, speed_mps: f32) -> bool {
        let (stations, middle) = (&self.course.stations, &self.course.middle);
        let first = middle.between(self.distance_m).indices[0];
        let ahead_m = (SOON_S * self.speed_mps).within(SOON_M[0], SOON_M[1]);
        let (mut own, mut line, mut index) = (0.0_f32, 0.0_f32, first);
        for _ in 0..(ahead_m / (SOON_STRIDE as f32 * middle.spacing_m() as f32)) as u32 {
            let Some(station) = stations.get(index) else { break };
            own = own.at_least(lane.bend_at(station).0.abs());
            line = line.at_least(station.line_curvature.abs());
            index += SOON_STRIDE;
            if middle.is_closed() && index >= stations.len() {
                index -= stations.len();
            }
        }
        let grip_mps2 = self.feel.friction * self.feel.ground * STANDARD_GRAVITY_MPS2;
        own > CRAMPED * line && own * speed_mps * speed_mps > CRAMPED_GRIP_SHARE * grip_mps2
    }

    pub fn is_off_road(&self) -> bool {
        self.offset_m > self.station.road_m[0] || -self.offset_m > self.station.road_m[1]
    }
}

/// The turn to the left that takes one direction to another.
pub(super) fn angle_rad(from: Vec2, to: Vec2) -> f32 {
    libm::atan2f(from.cross(to) as f32, from.dot(to) as f32)
}
