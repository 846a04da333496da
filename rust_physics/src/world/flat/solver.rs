//! rapier2d, holding stand-ins for the few bodies and pieces of wall that are near each other.

use rapier2d_f64::prelude::*;

use super::footprint::{Footprint, Material, Outline};
use super::hits::HitTracker;
use super::walls::Walls;
use crate::math::{Bounded, Vec2};
use crate::world::{MAX_SPEED_MPS, TICK_S};

/// Averaged with a body's own. Less would make riding the wall a way round a corner.
const WALL_FRICTION: f64 = 0.7;
const WALL_BOUNCE: f64 = 0.2;
/// Bodywork gives, so a point this much further off than one that presses is part of the same hit.
const CRUMPLE_M: f64 = 0.05;
/// Set in the user data of a wall's collider, beside its piece's index. A body's holds its index.
const IS_WALL: u128 = 1 << 64;

#[derive(Clone, Copy)]
struct StandIn {
    body: RigidBodyHandle,
    collider: ColliderHandle,
    made_as: (Outline, Material),
    wanted: bool,
}

pub(super) struct Solver {
    world: PhysicsWorld,
    /// By key.
    stand_ins: Vec<Option<StandIn>>,
    pieces: Vec<(usize, ColliderHandle)>,
    pub hits: HitTracker,
}

impl Default for Solver {
    fn default() -> Self {
        let mut world = PhysicsWorld { gravity: Vector::ZERO, ..PhysicsWorld::default() };
        let parameters = &mut world.integration_parameters;
        parameters.dt = TICK_S.into();
        // Contacts that are looked for ahead stop tunnelling. Every one must pass through `Joints`.
        parameters.max_ccd_substeps = 0;
        parameters.contact_recycling = false;
        Self { world, stand_ins: Vec::new(), pieces: Vec::new(), hits: HitTracker::default() }
    }
}

impl Clone for Solver {
    /// The pipelines are only workspace.
    fn clone(&self) -> Self {
        let world = PhysicsWorld {
            gravity: self.world.gravity,
            integration_parameters: self.world.integration_parameters,
            islands: self.world.islands.clone(),
            broad_phase: self.world.broad_phase.clone(),
            narrow_phase: self.world.narrow_phase.clone(),
            bodies: self.world.bodies.clone(),
            colliders: self.world.colliders.clone(),
            ..PhysicsWorld::default()
        };
        Self {
            world,
            stand_ins: self.stand_ins.clone(),
            pieces: self.pieces.clone(),
            hits: self.hits.clone(),
        }
    }
}

impl Solver {
    pub fn drop_walls(&mut self) {
        self.pieces.drain(..).for_each(|(_, collider)| _ = self.world.remove_collider(collider));
    }

    /// Moves the `crowded` bodies through one tick, among these `pieces` of wall, which are sorted.
    pub fn step(
        &mut self,
        bodies: &[Footprint],
        apart: usize,
        crowded: &[bool],
        walls: &Walls,
        pieces: &[usize],
        mut pushed: impl FnMut(usize, &Footprint),
    ) {
        self.hits.begin_tick();
        if !crowded.contains(&true) {
            return self.hits.end_tick(|body| *body, 0.0);
        }
        let chosen = || bodies.iter().enumerate().filter(|(index, _)| crowded[*index]);
        chosen().for_each(|(index, body)| self.stand_in_for(index, body, body.key < apart));
        for stand_in in self.stand_ins.iter_mut().flatten() {
            if !std::mem::take(&mut stand_in.wanted)
                && self.world.bodies[stand_in.body].is_enabled()
            {
                self.world.bodies[stand_in.body].set_enabled(false);
            }
        }
        self.raise_walls(walls, pieces);

        self.world.step_with_events(&Joints(walls), &());

        let mut lost_j = 0.0;
        for (index, body) in chosen() {
            let after = solved(&self.world, &self.stand_ins, body);
            lost_j += body.energy_j() - after.energy_j();
            pushed(index, &after);
        }
        self.gather_hits(bodies);
        self.hits.end_tick(|body| solved(&self.world, &self.stand_ins, body), lost_j);
    }

    fn stand_in_for(&mut self, index: usize, body: &Footprint, is_apart: bool) {
        if self.stand_ins.len() <= body.key {
            self.stand_ins.resize(body.key + 1, None);
        }
        let (slot, made_as) = (&mut self.stand_ins[body.key], (body.outline, body.material));
        if let Some(outdated) = slot.take_if(|it| it.made_as != made_as) {
            self.world.remove_body(outdated.body);
        }
        let stand_in = slot.get_or_insert_with(|| {
            let furthest_m = 2.0 * f64::from(MAX_SPEED_MPS * TICK_S);
            let rigid =
                RigidBodyBuilder::dynamic().can_sleep(false).soft_ccd_prediction(furthest_m);
            let groups = match is_apart {
                true => InteractionGroups::all()
                    .with_memberships(Group::GROUP_1)
                    .with_filter(!Group::GROUP_1),
                false => InteractionGroups::all(),
            };
            let (body, collider) =
                self.world.insert(rigid, collider(made_as).collision_groups(groups));
            StandIn { body, collider, made_as, wanted: false }
        });
        stand_in.wanted = true;
        if self.world.colliders[stand_in.collider].user_data != index as u128 {
            self.world.colliders[stand_in.collider].user_data = index as u128;
        }
        let rigid = &mut self.world.bodies[stand_in.body];
        rigid.set_enabled(true);
        let rotation = Rotation::from_cos_sin_unchecked(body.nose.y, -body.nose.x);
        rigid.set_position(Pose::from_parts(vector(body.position), rotation), true);
        rigid.set_linvel(vector(body.velocity), true);
        rigid.set_angvel(body.spin_radps, true);
    }

    fn raise_walls(&mut self, walls: &Walls, wanted: &[usize]) {
        self.pieces.retain(|(piece, collider)| {
            wanted.binary_search(piece).is_ok() || self.world.remove_collider(*collider).is_none()
        });
        for &piece in wanted {
            if !self.pieces.iter().any(|(raised, _)| *raised == piece) {
                let [from, to] = walls.piece(piece).ends.map(vector);
                let wall = ColliderBuilder::segment(from, to)
                    .friction(WALL_FRICTION)
                    .restitution(WALL_BOUNCE)
                    .active_hooks(ActiveHooks::MODIFY_SOLVER_CONTACTS)
                    .user_data(IS_WALL | piece as u128);
                self.pieces.push((piece, self.world.insert_collider(wall, None)));
            }
        }
    }

    fn gather_hits(&mut self, bodies: &[Footprint]) {
        for pair in self.world.contact_pairs() {
            let colliders = [pair.collider1, pair.collider2].map(|it| self.world.colliders.get(it));
            let [Some(first), Some(second)] = colliders.map(|it| it.filter(|it| it.is_enabled()))
            else {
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
                // A point that was not solved still holds the impulse of an earlier tick.
                let points = manifold.points.iter().enumerate().map(|(index, it)| {
                    let mut solved = manifold.data.solver_contacts.iter();
                    let is_solved = solved.any(|it| it.contact_indices()[0] as usize == index);
                    (it, if is_solved { it.data.impulse } else { 0.0 })
                });
                let pressing = points.clone().filter(|it| it.1 > 0.0);
                let reach_m =
                    pressing.map(|it| it.0.dist + CRUMPLE_M).fold(f64::MIN, Bounded::at_least);
                for (contact, impulse) in points.filter(|it| it.0.dist < reach_m) {
                    let local = point(contact.local_p1);
                    let point = a
                        .map_or(local, |a| a.middle() + a.nose * local.y - a.nose.left() * local.x);
                    self.hits.press(own, other, point, normal, impulse, bounce);
                }
            }
        }
    }
}

/// A body as rapier left its stand-in.
fn solved(world: &PhysicsWorld, stand_ins: &[Option<StandIn>], body: &Footprint) -> Footprint {
    stand_ins[body.key].map_or(*body, |stand_in| {
        let rigid = &world.bodies[stand_in.body];
        Footprint {
            position: point(rigid.translation()),
            nose: point(*rigid.rotation() * Vector::Y).normalised(),
            velocity: point(rigid.linvel()),
            spin_radps: rigid.angvel(),
            ..*body
        }
    })
}

fn collider((outline, material): (Outline, Material)) -> ColliderBuilder {
    let [half_width_m, half_length_m] = outline.half_m.map(|half_m| half_m - outline.rounding_m);
    let shape = match half_width_m + half_length_m > 0.0 {
        true => ColliderBuilder::round_cuboid(half_width_m, half_length_m, outline.rounding_m),
        false => ColliderBuilder::ball(outline.rounding_m),
    };
    let middle = Vector::new(0.0, outline.ahead_m);
    shape
        .translation(middle)
        .mass_properties(MassProperties::new(-middle, material.mass_kg, material.inertia_kgm2))
        .friction(material.friction)
        .restitution(material.bounce)
        .restitution_combine_rule(CoefficientCombineRule::Max)
}

/// Drops the contacts that a wall has only because it is made of pieces.
struct Joints<'a>(&'a Walls);

impl PhysicsHooks for Joints<'_> {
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
