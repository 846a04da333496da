//! Pads and pickups, which give a car boost as it drives over them.

use super::{Events, Footprint, MAX_SEATS, MatchEvent, TICK_HZ, Vehicle, World};
use crate::contract::{event_kind, pad_output, put};
use crate::math::{Vec2, Vec3};

/// A car that is further over or under a pad than this misses it.
const REACH_M: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pad {
    /// On the ground.
    pub position: Vec3<f64>,
    /// A car whose centre of mass comes this near takes it.
    pub radius_m: f64,
    /// What it adds to the tank, and the burst that it gives.
    pub boost: f32,
    pub burst_s: f32,
    /// How long it is then gone. With 0 it stays, and serves every car.
    pub gone_ticks: u32,
    /// The most that it fills a tank to.
    pub capacity: f32,
    /// It only changes how it is drawn.
    pub is_big: bool,
}

impl Pad {
    pub const MAX_COUNT: usize = 256;

    /// Lets a tick pass. The nearest car that has a use for it takes it.
    #[inline]
    pub fn offer(
        &self,
        number: usize,
        wait_ticks: &mut u32,
        footprints: &[Footprint],
        vehicles: &mut [Vehicle],
        events: &mut Events,
    ) {
        *wait_ticks = wait_ticks.saturating_sub(1);
        let centre = Vec2::from_world(self.position);
        let squared = |car: &Footprint| (car.position - centre).dot(car.position - centre);
        let cars = footprints.iter().take_while(|it| it.key < MAX_SEATS);
        let near = cars.filter(|it| {
            squared(it) < self.radius_m * self.radius_m
                && (it.height_m - self.position.y).abs() < REACH_M
        });
        if self.gone_ticks == 0 {
            // It stays under a car for many ticks, and serves that as it arrives.
            for car in near {
                let from = Vec2::from_world(vehicles[car.key].body.rigid.before.position) - centre;
                if from.dot(from) >= self.radius_m * self.radius_m {
                    self.give(number, car.key, vehicles, events);
                }
            }
        } else if *wait_ticks == 0 {
            let wanting = near.filter(|it| {
                self.burst_s > 0.0 || vehicles[it.key].body.car.assists.boost.level < self.capacity
            });
            if let Some(car) = wanting.min_by(|a, b| squared(a).total_cmp(&squared(b))) {
                *wait_ticks = self.gone_ticks;
                self.give(number, car.key, vehicles, events);
            }
        }
    }

    fn give(&self, number: usize, seat: usize, vehicles: &mut [Vehicle], events: &mut Events) {
        let body = &mut vehicles[seat].body;
        let boost = &mut body.car.assists.boost;
        boost.burst(&body.model, self.burst_s);
        let gained = boost.fill(self.boost, self.capacity);
        events.push(
            MatchEvent::of_car(event_kind::PAD, seat, Vec2::from_world(self.position))
                .with(number as u32, gained),
        );
    }

    pub fn record(&self, wait_ticks: u32) -> [f32; pad_output::STRIDE] {
        let mut out = [0.0; pad_output::STRIDE];
        put(&mut out, pad_output::POSITION_X, self.position.single().to_array());
        put(
            &mut out,
            pad_output::RADIUS_M,
            [
                self.radius_m as f32,
                self.is_big.into(),
                wait_s(wait_ticks),
                self.boost,
                self.burst_s,
            ],
        );
        out
    }
}

/// Rounded up to a tenth, so that it is 0 only when it is over, and is cheap to send.
pub(crate) fn wait_s(ticks: u32) -> f32 {
    ticks.div_ceil(TICK_HZ / 10) as f32 / 10.0
}

impl World {
    /// The footprints must have been gathered.
    #[inline]
    pub(super) fn offer_pads(&mut self, events: &mut Events) {
        for (number, (pad, wait_ticks)) in self.pads.iter().zip(&mut self.pad_ticks).enumerate() {
            pad.offer(number, wait_ticks, &self.footprints, &mut self.vehicles, events);
        }
    }
}
