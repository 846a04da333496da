//! rapier2d, holding stand-ins for the few bodies and pieces of wall that are near each other.

use rapier2d_f64::prelude::*;

use super::hits::HitTracker;
use super::walls::Walls;
use crate::math::{Bounded, Vec2};
use crate::world::Footprint;
use crate::world::{MAX_SPEED_MPS, TICK_S};

/// Averaged with a body's own. Less would make riding the wall a way round a corner.
const WALL_FRICTION: f64 = 0.7;
const WALL_BOUNCE: f64 = 0.2;
/// Bodywork gives, so a point this much further off than one that presses is part of the same hit.
const CRUMPLE_M: f64 = 0.05;
/// Set in the user data of a wall's collider, beside its piece's index. A body's holds its index.
const IS_WALL: u128 = 1 << 64;

/// rapier's world is made anew in each tick, so that a save need hold none of it.
pub(super) struct Solver {
    world: PhysicsWorld,
    /// The key of each body in it, and its stand-in.
    stand_ins: Vec<(usize, RigidBodyHandle)>,
}

impl Default for Solver {
    fn default() -> Self {
        let mut world = PhysicsWorld { gravity: Vector::ZERO, ..PhysicsWorld::default() };
        let parameters = &mut world.integration_parameters;
        parameters.dt = TICK_S.into();
        // Contacts that are looked for ahead stop tunnelling. Every one must pass through `Joints`.
        parameters.max_ccd_substeps = 0;
        parameters.contact_recycling = false;
        Self { world, stand_ins: Vec::new() }
    }
}

impl Solver {
    /// Moves the `crowded` bodies through one tick, among these `pieces` of wall, which are sorted.
    pub fn step(
        &mut self,
        bodies: &[Footprint],
        crowded: &[bool],
        walls: &Walls,
        pieces: &[usize],
        hits: &mut HitTracker,
        mut pushed: impl FnMut(usize, &Footprint),
    ) {
        if !crowded.contains(&true) {
            return hits.end_tick(|body| *body, 0.0);
        }
        let world = &mut self.world;
        (world.islands, world.broad_phase, world.narrow_phase, world.bodies, world.colliders) =
            Default::default();
        self.stand_ins.clear();
        let chosen = || bodies.iter().enumerate().filter(|(index, _)| crowded[*index]);
        for (index, body) in chosen() {
            let rigid = RigidBodyBuilder::dynamic()
                .can_sleep(false)
                .soft_ccd_prediction(2.0 * f64::from(MAX_SPEED_MPS * TICK_S))
                .pose(Pose::from_parts(
                    vector(body.position),
                    Rotation::from_cos_sin_unchecked(body.nose.y, -body.nose.x),
                ))
                .linvel(vector(body.velocity))
                .angvel(body.spin_radps);
            self.stand_ins
                .push((body.key, world.insert(rigid, collider(body).user_data(index as u128)).0));
        }
        for &piece in pieces {
            let [from, to] = walls.piece(piece).ends.map(vector);
            let wall =
                ColliderBuilder::segment(from, to).friction(WALL_FRICTION).restitution(WALL_BOUNCE);
            world.insert_collider(
                wall.active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS)
                    .user_data(IS_WALL | piece as u128),
                None,
            );
        }
        world.step_with_events(&Joints(walls, bodies), &());
        let mut lost_j = 0.0;
        for (index, body) in chosen() {
            let after = self.solved(body);
            lost_j += body.energy_j() - after.energy_j();
            pushed(index, &after);
        }
        self.gather_hits(bodies, hits);
        hits.end_tick(|body| self.solved(body), lost_j);
    }

    /// A body as rapier left its stand-in.
    fn solved(&self, body: &Footprint) -> Footprint {
        self.stand_ins.binary_search_by_key(&body.key, |it| it.0).map_or(*body, |place| {
            let rigid = &self.world.bodies[self.stand_ins[place].1];
            Footprint {
                position: point(rigid.translation()),
                nose: point(*rigid.rotation() * Vector::Y).normalised(),
                velocity: point(rigid.linvel()),
                spin_radps: rigid.angvel(),
                ..*body
            }
        })
    }

    fn gather_hits(&self, bodies: &[Footprint], hits: &mut HitTracker) {
        for pair in self.world.contact_pairs() {
            let colliders = [pair.collider1, pair.collider2].map(|it| self.world.colliders.get(it));
            let [Some(first), Some(second)] = colliders else {
                continue;
            };
            let [a, b] = [first, second].map(|it| {
                bodies.get(usize::try_from(it.user_data).ok()?).filter(|_| it.user_data < IS_WALL)
            });
            let (own, other, sign) = match (a, b) {
                (Some(a), b) if b.is_none_or(|b| a.key < b.key) => (a, b, 1.0),
                (a, Some(b)) => (b, a, -1.0),
                _ => continue,
            };
            let bounce = first.restitution().at_least(second.restitution());
            for manifold in pair.manifolds().iter().filter(|it| !it.data.solver_contacts.is_empty())
            {
                let normal = point(manifold.data.normal) * sign;
                let points = manifold.points.iter().map(|it| (it, it.data.impulse));
                let pressing = points.clone().filter(|it| it.1 > 0.0);
                let reach_m =
                    pressing.map(|it| it.0.dist + CRUMPLE_M).fold(f64::MIN, Bounded::at_least);
                for (contact, impulse) in points.filter(|it| it.0.dist < reach_m) {
                    let local = point(contact.local_p1);
                    let point = a
                        .map_or(local, |a| a.middle() + a.nose * local.y - a.nose.left() * local.x);
                    hits.press(own, other, point, normal, impulse, bounce);
                }
            }
        }
    }
}

fn collider(
    &Footprint { outline, mass_kg, inertia_kgm2, material, train, .. }: &Footprint,
) -> ColliderBuilder {
    let [half_width_m, half_length_m] = outline.half_m.map(|half_m| half_m - outline.rounding_m);
    let shape = match half_width_m + half_length_m > 0.0 {
        true => ColliderBuilder::round_cuboid(half_width_m, half_length_m, outline.rounding_m),
        false => ColliderBuilder::ball(outline.rounding_m),
    };
    let middle = Vector::new(0.0, outline.ahead_m);
    shape
        .active_hooks(if train.is_some() {
            ActiveHooks::FILTER_CONTACT_PAIRS
        } else {
            ActiveHooks::empty()
        })
        .translation(middle)
        .mass_properties(MassProperties::new(-middle, mass_kg, inertia_kgm2))
        .friction(material.friction.into())
        .restitution(material.bounce.into())
        .restitution_combine_rule(CoefficientCombineRule::Max)
}

/// Drops the contacts that a wall has only because it is made of pieces, and those between vehicles that are hitched together.
struct Joints<'a>(&'a Walls, &'a [Footprint]);

impl PhysicsHooks for Joints<'_> {
    fn filter_contact_pair(&self, context: &PairFilterContext) -> Option<SolverFlags> {
        let body =
            |it: ColliderHandle| self.1.get(usize::try_from(context.colliders[it].user_data).ok()?);
        let is_hitched = body(context.collider1)
            .zip(body(context.collider2))
            .is_some_and(|(a, b)| a.is_hitched_to(b));
        (!is_hitched).then(SolverFlags::default)
    }

    fn modify_solver_contacts(&self, context: &mut ContactModificationContext) {
        let [first, second] =
            [context.collider1, context.collider2].map(|it| context.colliders[it].user_data);
        let (wall, outwards) = if first >= IS_WALL { (first, 1.0) } else { (second, -1.0) };
        let Some(contacts) = context.rigid_mut() else { return };
        let (piece, normal) =
            (self.0.piece((wall - IS_WALL) as usize), point(*contacts.normal) * outwards);
        let deepest = contacts.manifold.points.iter().min_by(|a, b| a.dist.total_cmp(&b.dist));
        let on_wall =
            deepest.map(|it| point(if outwards > 0.0 { it.local_p1 } else { it.local_p2 }));
        if on_wall.is_some_and(|on_wall| !piece.faces(normal, on_wall)) {
            contacts.solver_contacts.clear();
        }
    }
}

pub(super) fn vector(point: Vec2) -> Vector {
    Vector::new(point.x, point.y)
}

fn point(vector: Vector) -> Vec2 {
    Vec2::new(vector.x, vector.y)
}
