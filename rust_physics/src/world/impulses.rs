//! Sequential impulses, for solid and flat contact alike: prepare, warm start, solve, and relax.
//!
//! The first pass finds the velocities that bodies cross the tick at: each contact may close its gap, and an overlap is
//! pushed out. The second finds those that they end it with: the push is taken back, and what has hit rebounds.

use serde::Serialize;

use super::{Footprint, RigidBody, TICK_S};
use crate::math::{Basis, Bounded, Vec3};

/// Bodies this close count as touching, however slowly they close.
pub(super) const MARGIN_M: f32 = 0.02;
/// Bodies may rest this far into each other. This share of any more is taken out in each tick, up to this speed.
const SLOP_M: f32 = 0.003;
const CORRECTION: f32 = 0.3;
const MAX_PUSH_MPS: f32 = 4.0;
/// A contact that closes more slowly than this does not bounce.
pub(super) const LEAST_BOUNCE_MPS: f32 = 1.0;
/// A pass ends once no contact's speed changes by more than this, or after this many rounds.
const SETTLED_MPS: f32 = 2e-4;
const MAX_ROUNDS: usize = 16;
/// A point within this of where one was in the last tick, and within this cosine of its normal, is that one again.
const SAME_POINT_M: f32 = 0.1;
const SAME_WAY: f32 = 0.9;

#[derive(Clone, Copy, Debug)]
pub(super) struct ContactPoint {
    /// From each centre of mass.
    pub arms: [Vec3; 2],
    /// The way that the first is pushed.
    pub normal: Vec3,
    /// As the tick begins. It is negative where they overlap.
    pub gap_m: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    pub velocity: Vec3,
    pub spin: Vec3,
}

impl Motion {
    #[inline(always)]
    pub fn at(&self, arm: Vec3) -> Vec3 {
        self.velocity + self.spin.cross(arm)
    }
}

/// A body as the solver holds it, in world axes. The default is the ground.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SolverBody {
    /// `None` for what the solver does not move.
    pub key: Option<usize>,
    pub now: Motion,
    /// Before any contact, and when contacts were last looked for.
    pub first: Motion,
    pub checked: Motion,
    per_kg: f32,
    per_inertia: [Vec3; 3],
    /// Whether it has taken an impulse, and one from another body.
    pub is_pushed: bool,
    pub is_crowded: bool,
    /// Whether the platform's push that is being followed reaches it.
    pub is_in_chain: bool,
}

impl SolverBody {
    /// With no key, nothing moves it.
    pub fn new(body: &RigidBody, key: Option<usize>) -> Self {
        let (now, basis) = (
            Motion { velocity: body.velocity, spin: body.spin },
            Basis::from(body.before.orientation),
        );
        let fixed = Self { now, first: now, checked: now, ..Self::default() };
        let column =
            |axis: Vec3| basis.to_world(basis.to_local(axis).scaled_by(body.inertia.per_moment));
        let per_inertia = [Vec3::new(1.0, 0.0, 0.0), Vec3::UP, -Vec3::FORWARD].map(column);
        if key.is_some() {
            Self { key, per_kg: body.inertia.per_kg, per_inertia, ..fixed }
        } else {
            fixed
        }
    }

    /// One that can only slide and turn on the map.
    pub fn flat(body: &Footprint) -> Self {
        let spin = Vec3::UP * body.spin_radps as f32;
        let now = Motion { velocity: body.velocity.to_world(0.0), spin };
        Self {
            key: Some(body.key),
            per_kg: (1.0 / body.mass_kg) as f32,
            per_inertia: [Vec3::ZERO, Vec3::UP * (1.0 / body.inertia_kgm2) as f32, Vec3::ZERO],
            now,
            first: now,
            ..Self::default()
        }
    }

    #[inline(always)]
    fn turn(&self, moment: Vec3) -> Vec3 {
        self.per_inertia[0] * moment.x
            + self.per_inertia[1] * moment.y
            + self.per_inertia[2] * moment.z
    }

    /// One over the mass that a push in a unit direction meets at an arm.
    #[inline(always)]
    pub fn per_kg_at(&self, arm: Vec3, direction: Vec3) -> f32 {
        self.per_kg + arm.cross(direction).dot(self.turn(arm.cross(direction)))
    }

    #[inline(always)]
    fn push(&mut self, arm: Vec3, impulse_ns: Vec3) {
        self.now.velocity += impulse_ns * self.per_kg;
        self.now.spin += self.turn(arm.cross(impulse_ns));
    }
}

/// What a contact carried in the last tick, which is the best guess for this one.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct CachedImpulse {
    pub key: usize,
    /// `None` for the ground.
    pub other: Option<usize>,
    /// In the first body's own axes.
    pub point: Vec3,
    pub normal: Vec3,
    pub impulse_ns: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    pub pair: (usize, Option<usize>),
    /// Which of the pair's sets of points it is one of. Each set pushes one way.
    pub manifold: usize,
    /// Places among the solver's bodies.
    pub bodies: [usize; 2],
    pub point: ContactPoint,
    pub own_point: Vec3,
    pub friction: f32,
    pub bounce: f32,
    /// The least speed at which it may part.
    least_mps: f32,
    /// Along the normal, and along each tangent.
    masses_kg: [f32; 3],
    tangents: [Vec3; 2],
    pub impulses_ns: [f32; 3],
}

impl Contact {
    pub fn new(
        pair: (usize, Option<usize>),
        bodies: [usize; 2],
        point: ContactPoint,
        all: &[SolverBody],
    ) -> Self {
        let (first, ContactPoint { arms, normal, gap_m }) = (point.normal.perpendicular(), point);
        let tangents = [first, normal.cross(first)];
        let mass_kg = |way: Vec3| {
            1.0 / (all[bodies[0]].per_kg_at(arms[0], way) + all[bodies[1]].per_kg_at(arms[1], way))
        };
        let least_mps = match gap_m > 0.0 {
            true => -gap_m / TICK_S,
            false => (CORRECTION * (-gap_m - SLOP_M) / TICK_S).within(0.0, MAX_PUSH_MPS),
        };
        let masses_kg = [normal, tangents[0], tangents[1]].map(mass_kg);
        Self {
            pair,
            manifold: 0,
            bodies,
            point,
            own_point: Vec3::ZERO,
            friction: 0.0,
            bounce: 0.0,
            least_mps,
            masses_kg,
            tangents,
            impulses_ns: [0.0; 3],
        }
    }

    /// How the first body's point moves over the second's.
    #[inline(always)]
    pub fn relative(&self, all: &[SolverBody], motion: impl Fn(&SolverBody) -> &Motion) -> Vec3 {
        motion(&all[self.bodies[0]]).at(self.point.arms[0])
            - motion(&all[self.bodies[1]]).at(self.point.arms[1])
    }

    /// Before any contact acted.
    pub fn closing_mps(&self, all: &[SolverBody]) -> f32 {
        -self.relative(all, |it| &it.first).dot(self.point.normal)
    }

    pub fn impulse_ns(&self) -> Vec3 {
        let [normal, first, second] = self.impulses_ns;
        self.point.normal * normal + self.tangents[0] * first + self.tangents[1] * second
    }

    #[inline(always)]
    fn apply(&self, impulse_ns: Vec3, all: &mut [SolverBody]) {
        all[self.bodies[0]].push(self.point.arms[0], impulse_ns);
        all[self.bodies[1]].push(self.point.arms[1], -impulse_ns);
    }

    /// `cache` is in order of pair.
    pub fn warm_start(&mut self, cache: &[CachedImpulse], all: &mut [SolverBody]) {
        let first = cache.partition_point(|it| (it.key, it.other) < self.pair);
        let own = cache[first..].iter().take_while(|it| (it.key, it.other) == self.pair);
        let apart_m = |it: &&CachedImpulse| (it.point - self.own_point).length();
        let same = own
            .filter(|it| apart_m(it) < SAME_POINT_M && it.normal.dot(self.point.normal) > SAME_WAY);
        if let Some(last) = same.min_by(|a, b| apart_m(a).total_cmp(&apart_m(b))) {
            self.impulses_ns = [self.point.normal, self.tangents[0], self.tangents[1]]
                .map(|way| last.impulse_ns.dot(way));
            self.impulses_ns[0] = self.impulses_ns[0].at_least(0.0);
            self.apply(self.impulse_ns(), all);
        }
    }

    /// Says how much it changed the speed.
    #[inline(always)]
    fn solve(&mut self, all: &mut [SolverBody]) -> f32 {
        let ([was, across, along], normal) = (self.impulses_ns, self.point.normal);
        let pressing = (was
            + (self.least_mps - self.relative(all, |it| &it.now).dot(normal)) * self.masses_kg[0])
            .at_least(0.0);
        if pressing == 0.0 && self.impulses_ns == [0.0; 3] {
            return 0.0;
        }
        self.apply(normal * (pressing - was), all);
        // With one mass for both tangents, sliding friction is straight against the slide.
        let (sliding, mass_kg) =
            (self.relative(all, |it| &it.now), self.masses_kg[1].at_most(self.masses_kg[2]));
        let wanted = [
            across - sliding.dot(self.tangents[0]) * mass_kg,
            along - sliding.dot(self.tangents[1]) * mass_kg,
        ];
        let share = (self.friction * pressing
            / (wanted[0] * wanted[0] + wanted[1] * wanted[1]).sqrt().at_least(1e-9))
        .at_most(1.0);
        self.impulses_ns = [pressing, wanted[0] * share, wanted[1] * share].map(crate::math::snap);
        let more = [self.impulses_ns[1] - across, self.impulses_ns[2] - along];
        self.apply(self.tangents[0] * more[0] + self.tangents[1] * more[1], all);
        (pressing - was).abs() / self.masses_kg[0] + (more[0].abs() + more[1].abs()) / mass_kg
    }

    /// Between the passes. If it will end the tick just short of a hit, it leaves that to the next tick. The second pass would
    /// slow it to meet gently, and so take away its rebound.
    pub fn put_off(&mut self, all: &[SolverBody]) {
        if self.impulses_ns == [0.0; 3] && self.closing_mps(all) > LEAST_BOUNCE_MPS {
            self.masses_kg[0] = 0.0;
        }
    }

    /// Sets its aim for the second pass.
    fn relax(&mut self, all: &[SolverBody], fall_mps: f32) {
        let left_m =
            self.point.gap_m + self.relative(all, |it| &it.now).dot(self.point.normal) * TICK_S;
        let closing_mps = self.closing_mps(all) - fall_mps;
        self.least_mps = match self.impulses_ns[0] > 0.0 {
            true if closing_mps > LEAST_BOUNCE_MPS => self.bounce * closing_mps,
            true => 0.0,
            false => -left_m.at_least(0.0) / TICK_S,
        };
    }
}

pub(super) fn solve(contacts: &mut [Contact], all: &mut [SolverBody]) {
    for _ in 0..MAX_ROUNDS {
        if contacts.iter_mut().map(|it| it.solve(all)).fold(0.0, Bounded::at_least) < SETTLED_MPS {
            break;
        }
    }
}

/// `fall_mps` is what the tick's whole fall adds to a closing speed, though a body has not fallen so far when it hits.
pub(super) fn relax(contacts: &mut [Contact], all: &mut [SolverBody], fall_mps: f32) {
    contacts.iter_mut().for_each(|it| it.relax(all, fall_mps));
    solve(contacts, all);
}
