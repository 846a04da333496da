//! The broad phase: which bodies' spheres may meet within a tick.

use crate::math::Vec3;
use crate::world::{Bodies, TICK_S};

/// Room for a wheel below its hull, and for what a tick's forces add.
const SLACK_M: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
struct Sphere {
    key: usize,
    centre: Vec3,
    radius_m: f32,
    /// Along a diagonal, since roads and grids so often lie along an axis.
    from_m: f32,
}

impl Sphere {
    #[inline]
    fn meets(&self, other: &Self) -> bool {
        let (apart, reach_m) = (self.centre - other.centre, self.radius_m + other.radius_m);
        apart.dot(apart) < reach_m * reach_m
    }
}

#[derive(Debug, Default)]
pub(crate) struct Pairs {
    /// The keys of each, the lower first, in order. At least one of them is awake.
    pub all: Vec<[usize; 2]>,
    awake: Vec<Sphere>,
    asleep: Vec<Sphere>,
    /// The places of those that are awake, by `from_m`. It seldom changes, so it is kept.
    order: Vec<usize>,
}

impl Pairs {
    /// From where they began the tick.
    pub fn find(&mut self, bodies: &Bodies) {
        let Self { all, awake, asleep, order } = self;
        all.clear();
        awake.clear();
        asleep.clear();
        all.reserve(256);
        awake.reserve(256);
        asleep.reserve(256);
        let mut widest_m = 0.0;
        bodies.each(|key, body| {
            let step = body.velocity * TICK_S;
            let (centre, radius_m) = (
                body.before.position.single() + step * 0.5,
                body.collider.reach_m() + 0.5 * step.length() + SLACK_M,
            );
            let sphere = Sphere {
                key,
                centre,
                radius_m,
                from_m: 0.8 * centre.x + 0.6 * centre.z - radius_m,
            };
            if body.is_asleep {
                asleep.push(sphere);
            } else {
                awake.push(sphere);
                widest_m = crate::math::Bounded::at_least(widest_m, 2.0 * radius_m);
            }
        });
        if order.len() != awake.len() {
            order.clear();
            order.reserve(256);
            order.extend(0..awake.len());
        }
        if !order.is_sorted_by(|&a, &b| awake[a].from_m <= awake[b].from_m) {
            order.sort_unstable_by(|&a, &b| awake[a].from_m.total_cmp(&awake[b].from_m));
        }
        let mut scan = |own: &Sphere, others: &[usize]| {
            let to_m = own.from_m + 2.0 * own.radius_m + SLACK_M;
            for other in others.iter().map(|&it| &awake[it]).take_while(|it| it.from_m < to_m) {
                let pair = [own.key.min(other.key), own.key.max(other.key)];
                if own.meets(other) && bodies.can_meet(pair) {
                    all.push(pair);
                }
            }
        };
        order.iter().enumerate().for_each(|(place, &own)| scan(&awake[own], &order[place + 1..]));
        for own in asleep.iter() {
            let from_m = own.from_m - widest_m - SLACK_M;
            scan(own, &order[order.partition_point(|&it| awake[it].from_m < from_m)..]);
        }
        all.sort_unstable();
    }
}
