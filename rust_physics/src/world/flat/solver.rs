//! Pushes apart the few bodies that touch, with the impulses that solid contact uses.

use super::hits::HitTracker;
use super::narrow::{RoundedBox, Touch};
use super::walls::WallSegment;
use crate::math::{Bounded, Vec2, snap};
use crate::world::impulses::{self, Contact, ContactPoint, MARGIN_M, SolverBody};
use crate::world::{Footprint, TICK_S};

/// Averaged with a body's own. Less would make riding the wall a way round a corner.
const WALL_FRICTION: f32 = 0.7;
const WALL_BOUNCE: f32 = 0.2;
/// Bodywork gives, so a point this much further off than one that presses is part of the same hit.
const CRUMPLE_M: f32 = 0.05;
/// Room for a large crash, so that a tick allocates nothing.
const CONTACTS_A_BODY: usize = 16;

/// Its contacts name their bodies by their indices among the footprints.
#[derive(Default)]
pub(super) struct Solver {
    contacts: Vec<Contact>,
    /// The walls, and then each footprint.
    bodies: Vec<SolverBody>,
    solved: Vec<Footprint>,
}

impl Solver {
    pub fn begin_tick(&mut self, bodies: usize) {
        self.contacts.clear();
        self.bodies.clear();
        self.solved.clear();
        self.contacts.reserve(CONTACTS_A_BODY * bodies);
        self.bodies.reserve(bodies + 1);
        self.solved.reserve(bodies);
    }

    pub fn add_pair(&mut self, all: &[Footprint], first: usize, second: usize) {
        let (own, other) = (&all[first], &all[second]);
        let step = (own.velocity - other.velocity) * f64::from(TICK_S);
        let margin_m = f64::from(MARGIN_M) + swing_m(own) + swing_m(other);
        let touches = RoundedBox::from(own).touches(&other.into(), step, margin_m);
        self.add(all, (first, Some(second)), &touches);
    }

    /// How much further the bodies that it touches may knock one in this tick.
    pub fn knock_m(&self, index: usize) -> f64 {
        let own = self
            .contacts
            .iter()
            .filter(|it| it.pair.1.is_some() && it.bodies.contains(&(index + 1)));
        let most_mps = own.map(|it| it.closing_mps(&self.bodies)).fold(0.0, Bounded::at_least);
        f64::from(most_mps * TICK_S)
    }

    /// It leaves out the contacts that a wall has only because it is made of pieces.
    pub fn add_wall(&mut self, all: &[Footprint], index: usize, piece: &WallSegment, knock_m: f64) {
        let body = &all[index];
        let (step, margin_m) =
            (body.velocity * f64::from(TICK_S), f64::from(MARGIN_M) + swing_m(body) + knock_m);
        let touches = RoundedBox::from(body).touches(&piece.into(), step, margin_m);
        let is_real = |it: &Touch| piece.faces(-it.normal, it.point + it.normal * it.gap_m);
        if touches.iter().min_by(|a, b| a.gap_m.total_cmp(&b.gap_m)).is_some_and(is_real) {
            self.add(all, (index, None), &touches);
        }
    }

    fn add(&mut self, all: &[Footprint], pair: (usize, Option<usize>), touches: &[Touch]) {
        let (own, other, manifold) = (&all[pair.0], pair.1.map(|it| &all[it]), self.contacts.len());
        let (friction, bounce) = other
            .map_or((WALL_FRICTION, WALL_BOUNCE), |it| (it.material.friction, it.material.bounce));
        for &Touch { point, normal, gap_m } in touches {
            if self.bodies.is_empty() {
                self.bodies.push(SolverBody::default());
                self.bodies.extend(all.iter().map(SolverBody::flat));
            }
            let far = other.map_or(Vec2::ZERO, |it| point + normal * gap_m - it.position);
            let point = ContactPoint {
                arms: [point - own.position, far].map(|it| it.to_world(0.0).snap()),
                normal: (-normal).to_world(0.0).snap(),
                gap_m: snap(gap_m as f32),
            };
            let places = [pair.0 + 1, pair.1.map_or(0, |it| it + 1)];
            let mut contact = Contact::new(pair, places, point, &self.bodies);
            contact.manifold = manifold;
            contact.friction = 0.5 * (own.material.friction + friction);
            contact.bounce = own.material.bounce.at_least(bounce);
            self.contacts.push(contact);
        }
    }

    /// Calls `pushed` with the index and the end-of-tick state of each body that took an impulse.
    pub fn end_tick(
        &mut self,
        all: &[Footprint],
        hits: &mut HitTracker,
        mut pushed: impl FnMut(usize, &Footprint),
    ) {
        let Self { contacts, bodies, solved } = self;
        if contacts.is_empty() {
            return hits.end_tick(0.0);
        }
        impulses::solve(contacts, bodies);
        solved.extend(all.iter().zip(&bodies[1..]).map(|(body, it)| {
            let turn_rad = f64::from(it.now.spin.y * TICK_S);
            Footprint {
                position: body.position + Vec2::from_world(it.now.velocity * TICK_S),
                nose: (body.nose + body.nose.left() * turn_rad).normalised(),
                ..*body
            }
        }));
        note_pushes(contacts, bodies);
        contacts.iter_mut().for_each(|it| it.put_off(bodies));
        impulses::relax(contacts, bodies, 0.0);
        note_pushes(contacts, bodies);
        let mut lost_j = 0.0;
        for (index, (after, it)) in
            solved.iter_mut().zip(&bodies[1..]).enumerate().filter(|it| it.1.1.is_pushed)
        {
            after.velocity = Vec2::from_world(it.now.velocity.snap());
            after.spin_radps = snap(it.now.spin.y).into();
            lost_j += all[index].energy_j() - after.energy_j();
            pushed(index, after);
        }
        for manifold in contacts.chunk_by(|a, b| a.manifold == b.manifold) {
            press(manifold, all, hits);
        }
        hits.end_tick(lost_j);
    }
}

/// How much further its turning may carry its skin in a tick.
fn swing_m(body: &Footprint) -> f64 {
    body.spin_radps.abs() * body.outline.reach_m() * f64::from(TICK_S)
}

fn note_pushes(contacts: &[Contact], bodies: &mut [SolverBody]) {
    let places = contacts.iter().filter(|it| it.impulses_ns[0] > 0.0).flat_map(|it| it.bodies);
    places.for_each(|place| bodies[place].is_pushed = true);
}

fn press(manifold: &[Contact], all: &[Footprint], hits: &mut HitTracker) {
    let pressing = manifold.iter().filter(|it| it.impulses_ns[0] > 0.0);
    let reach_m = pressing.map(|it| it.point.gap_m + CRUMPLE_M).fold(f32::MIN, Bounded::at_least);
    for it in manifold.iter().filter(|it| it.point.gap_m < reach_m) {
        let (own, other) = (&all[it.pair.0], it.pair.1.map(|index| &all[index]));
        let point = own.position + Vec2::from_world(it.point.arms[0]);
        let normal = -Vec2::from_world(it.point.normal);
        hits.press(own, other, point, normal, it.impulses_ns[0].into(), it.bounce.into());
    }
}
