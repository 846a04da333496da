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
}

impl Pairs {
    /// From where they began the tick.
    pub fn find(&mut self, bodies: &Bodies) {
        let Self { all, awake, asleep } = self;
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
        awake.sort_unstable_by(|a, b| a.from_m.total_cmp(&b.from_m));
        let mut scan = |own: &Sphere, others: &[Sphere]| {
            let near = others
                .iter()
                .take_while(|it| it.from_m < own.from_m + 2.0 * own.radius_m + SLACK_M);
            let met = near
                .filter(|it| own.meets(it))
                .map(|it| [own.key.min(it.key), own.key.max(it.key)]);
            all.extend(met.filter(|&pair| bodies.can_meet(pair)));
        };
        awake.iter().enumerate().for_each(|(place, own)| scan(own, &awake[place + 1..]));
        for own in asleep.iter() {
            scan(
                own,
                &awake[awake.partition_point(|it| it.from_m < own.from_m - widest_m - SLACK_M)..],
            );
        }
        all.sort_unstable();
    }
}
