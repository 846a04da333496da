//! Contact in three dimensions. Bodies first move through the tick as if alone. Those that would have met something are
//! then taken back to its start, and moved again at the velocities that their contacts leave them.

mod detect;
mod hits;
mod jam;
mod narrow;
mod pairs;
mod sleep;

use pairs::Pairs;

use super::drive::Clearance;
use super::impulses::{self, CachedImpulse, Contact, ContactPoint, MARGIN_M, SolverBody};
use super::{Bodies, Collider, Hit, MAX_SEATS, RigidBody, TICK_S};
use crate::ground::{Facet, Nearby, Ray, Shapes, Sheet};
use crate::math::{Basis, Bounded, STANDARD_GRAVITY_MPS2, Vec3};

/// Points whose normals are within this cosine push as one face.
const SAME_FACE: f32 = 0.995;
const MAX_MANIFOLDS: usize = 8;
/// A hit may send a body at something else within the tick. That is looked for this many times.
const MAX_LOOKS: usize = 3;
/// However it is squeezed, a body's centre of mass stops this short of a wall or the ground.
const KEPT_OUT_M: f64 = 0.02;
/// Debris that is this far into something is let through it.
const CRUSHED_M: f32 = 0.1;

/// What does not move.
pub(crate) struct Statics<'a> {
    pub sheet: &'a Sheet,
    /// Those that vehicles meet here, and those that all else does.
    pub for_vehicles: &'a Shapes,
    pub for_others: &'a Shapes,
}

impl Statics<'_> {
    fn shapes(&self, key: usize) -> &Shapes {
        if Bodies::is_vehicle(key) { self.for_vehicles } else { self.for_others }
    }
}

/// A bit for each seat whose hull is known to be clear of each in this tick.
#[derive(Debug, Default)]
pub(crate) struct Clear {
    of_sheet: u64,
    of_shapes: u64,
}

impl Clear {
    #[inline]
    pub(super) fn note(&mut self, seats: u64, Clearance { of_sheet, of_shapes }: Clearance) {
        self.of_sheet |= if of_sheet { seats } else { 0 };
        self.of_shapes |= if of_shapes { seats } else { 0 };
    }
}

/// It holds nothing from one tick to the next that can change a result.
#[derive(Debug, Default)]
pub(crate) struct SolidSolver {
    pub pairs: Pairs,
    /// See [`SolidSolver::nearby_place`].
    pub nearby: Vec<Nearby>,
    facets: Vec<Facet>,
    pub clear: Clear,
    /// The keys of the bodies whose contacts are to be looked for, in order, and of those that have been woken meanwhile.
    fresh: Vec<usize>,
    woken: Vec<usize>,
    points: Vec<ContactPoint>,
    contacts: Vec<Contact>,
    bodies: Vec<SolverBody>,
    islands: Vec<(usize, f32)>,
}

impl SolidSolver {
    /// Each seat has its own, then all loose bodies share one, and then each trailer has its own.
    #[inline]
    pub fn nearby_place(key: usize, seats: usize) -> usize {
        key.checked_sub(Bodies::FIRST_TRAILER).map_or(key.min(seats), |seat| seats + 1 + seat)
    }

    /// Before anything moves.
    pub fn begin_tick(&mut self, bodies: &Bodies) {
        let trailers =
            bodies.vehicles.iter().rposition(|it| it.trailer.is_some()).map_or(0, |it| it + 1);
        self.nearby.resize_with(bodies.vehicles.len() + 1 + trailers, Nearby::default);
        self.pairs.find(bodies);
        self.clear = Clear::default();
        self.contacts.clear();
        self.bodies.clear();
        self.facets.clear();
        self.islands.clear();
        // Room for a large crash, so that a tick allocates nothing.
        let room = 16 * self.nearby.len() + 256;
        self.contacts.reserve(room);
        self.points.reserve(room);
        self.facets.reserve(512);
        self.bodies.reserve(room);
        self.woken.reserve(room);
        self.fresh.reserve(room);
        self.islands.reserve(room);
        self.bodies.push(SolverBody::default());
    }

    /// Once each body has moved as if alone.
    pub fn end_tick(
        &mut self,
        bodies: &mut Bodies,
        statics: &Statics,
        cache: &mut Vec<CachedImpulse>,
        hits: &mut Vec<Hit>,
    ) {
        self.fresh.clear();
        bodies.each(|key, body| self.fresh.extend((!body.is_asleep).then_some(key)));
        for _ in 0..MAX_LOOKS {
            let known = self.contacts.len();
            self.find_contacts(bodies, statics);
            if self.contacts.len() == known {
                break;
            }
            self.contacts[known..].iter_mut().for_each(|it| it.warm_start(cache, &mut self.bodies));
            impulses::solve(&mut self.contacts, &mut self.bodies);
            jam::stop_platforms(&mut self.contacts, &mut self.bodies, bodies);
            for solved in &mut self.bodies {
                let Some(key) = solved.key else { continue };
                let (body, was) =
                    (bodies.get_mut(key), std::mem::replace(&mut solved.checked, solved.now));
                (body.velocity, body.spin) = (solved.now.velocity.snap(), solved.now.spin.snap());
                body.limit_motion();
                self.fresh.extend(
                    ((body.velocity - was.velocity).length() * TICK_S > MARGIN_M).then_some(key),
                );
            }
            if self.fresh.is_empty() {
                break;
            }
            self.fresh.sort_unstable();
            self.pairs.find(bodies);
        }
        if !self.contacts.is_empty() {
            self.move_bodies(bodies, statics);
            self.contacts.sort_unstable_by_key(|it| {
                (it.pair, it.manifold, it.own_point.to_array().map(f32::to_bits))
            });
            hits::report(&self.contacts, &self.bodies, bodies, cache, hits);
            sleep::settle(&self.contacts, &self.bodies, &mut self.islands, bodies);
        }
        hits::remember(&self.contacts, &self.bodies, cache);
    }

    /// Of the fresh bodies, and of all that they wake. It leaves none fresh.
    #[inline]
    fn find_contacts(&mut self, bodies: &mut Bodies, statics: &Statics) {
        while !self.fresh.is_empty() {
            for place in 0..self.fresh.len() {
                let (key, body) = (self.fresh[place], bodies.get(self.fresh[place]));
                let may_meet = |clear: u64| key >= MAX_SEATS || clear >> key & 1 == 0;
                if !body.is_free() {
                    continue;
                } else if may_meet(self.clear.of_sheet) {
                    detect::on_sheet(body, statics.sheet, &mut self.points);
                }
                if may_meet(self.clear.of_shapes) && !statics.shapes(key).is_empty() {
                    let nearby = &mut self.nearby[Self::nearby_place(key, bodies.vehicles.len())];
                    detect::on_shapes(
                        body,
                        statics.shapes(key),
                        nearby,
                        &mut self.facets,
                        &mut self.points,
                    );
                }
                if !self.points.is_empty() {
                    self.add_contacts((key, None), bodies);
                }
            }
            self.clear = Clear::default();
            for place in 0..self.pairs.all.len() {
                let keys @ [key, other] = self.pairs.all[place];
                if keys.iter().any(|it| self.fresh.binary_search(it).is_ok()) {
                    let (own, theirs) = (bodies.get(key), bodies.get(other));
                    match own.collider {
                        // No wheel stands on debris, and a hull alone would pass over it.
                        Collider::Hull(hull) if Bodies::is_debris(other) => {
                            detect::between(
                                &RigidBody { collider: Collider::Hull(hull.skirted()), ..*own },
                                theirs,
                                &mut self.points,
                            );
                        }
                        _ => detect::between(own, theirs, &mut self.points),
                    }
                }
                if Bodies::is_debris(other) && self.points.iter().any(|it| it.gap_m < -CRUSHED_M) {
                    self.points.clear();
                } else if !self.points.is_empty() {
                    self.add_contacts((key, Some(other)), bodies);
                    for key in keys.into_iter().skip(Bodies::is_debris(other).into()) {
                        let body = bodies.get_mut(key);
                        self.woken.extend(
                            (body.is_free() && std::mem::take(&mut body.is_asleep)).then_some(key),
                        );
                    }
                }
            }
            self.fresh.clear();
            if !self.woken.is_empty() {
                self.fresh.append(&mut self.woken);
                self.fresh.sort_unstable();
                self.pairs.find(bodies);
            }
        }
    }

    /// Takes the points that have been found between a pair, but for those on a face that it has contacts on already.
    #[inline(never)]
    fn add_contacts(&mut self, pair: (usize, Option<usize>), bodies: &Bodies) {
        let (own, other) = (bodies.get(pair.0), pair.1.map(|key| bodies.get(key)));
        // Debris pushes nothing, or it would be a wedge that no car could drive over.
        let is_one_way = pair.1.is_some_and(Bodies::is_debris);
        let places = [
            self.place_of(pair.0, own, !is_one_way),
            pair.1.zip(other).map_or(0, |(key, body)| self.place_of(key, body, true)),
        ];
        let friction = other.map_or(own.material.ground_friction, |it| {
            0.5 * (own.material.friction + it.material.friction)
        });
        let bounce = other.map_or(0.0, |it| it.material.bounce).at_least(own.material.bounce);
        let (basis, known) = (Basis::from(own.before.orientation), self.contacts.len());
        for _ in 0..MAX_MANIFOLDS {
            let Some(normal) =
                self.points.iter().min_by(|a, b| a.gap_m.total_cmp(&b.gap_m)).map(|it| it.normal)
            else {
                break;
            };
            let mut rest = self.points.len();
            for place in (0..rest).rev() {
                if self.points[place].normal.dot(normal) > SAME_FACE {
                    rest -= 1;
                    self.points.swap(place, rest);
                }
            }
            if !self.contacts[..known]
                .iter()
                .any(|it| it.pair == pair && it.point.normal.dot(normal) > SAME_FACE)
            {
                let manifold = self.contacts.len();
                self.contacts.extend(narrow::reduced(&self.points[rest..]).into_iter().map(
                    |point| {
                        let mut contact = Contact::new(pair, places, point, &self.bodies);
                        (contact.manifold, contact.own_point) =
                            (manifold, basis.to_local(point.arms[0]).snap());
                        (contact.friction, contact.bounce) = (friction, bounce);
                        contact
                    },
                ));
            }
            self.points.truncate(rest);
        }
        self.points.clear();
    }

    fn place_of(&mut self, key: usize, body: &RigidBody, can_move: bool) -> usize {
        let key = Some(key).filter(|_| can_move && body.is_free());
        self.bodies.iter().position(|it| key.is_some() && it.key == key).unwrap_or_else(|| {
            self.bodies.push(SolverBody::new(body, key));
            self.bodies.len() - 1
        })
    }

    fn move_bodies(&mut self, bodies: &mut Bodies, statics: &Statics) {
        for contact in self.contacts.iter().filter(|it| it.impulses_ns[0] > 0.0) {
            for place in contact.bodies {
                self.bodies[place].is_pushed = true;
                self.bodies[place].is_crowded |= contact.pair.1.is_some();
            }
        }
        for (key, solved) in
            self.bodies.iter().filter(|it| it.is_pushed).filter_map(|it| Some((it.key?, it)))
        {
            let body = bodies.get_mut(key);
            body.pose = body.before.moved(body.velocity, body.spin, TICK_S);
            // Debris that a car has left astride a wall could be pushed out of its far side.
            if solved.is_crowded || Bodies::is_debris(key) {
                keep_out(body, statics.sheet, statics.shapes(key));
            }
        }
        impulses::relax(&mut self.contacts, &mut self.bodies, STANDARD_GRAVITY_MPS2 * TICK_S);
        for (key, solved) in self.bodies.iter().filter_map(|it| Some((it.key?, it))) {
            let body = bodies.get_mut(key);
            (body.velocity, body.spin) = (solved.now.velocity.snap(), solved.now.spin.snap());
            body.limit_motion();
        }
    }
}

/// No solver holds a light body against a heavy one, so what stands still has the last word.
fn keep_out(body: &mut RigidBody, sheet: &Sheet, shapes: &Shapes) {
    let step = body.pose.position - body.before.position;
    let ray = Ray {
        origin: body.before.position,
        direction: step.unit(),
        length_m: step.norm() + KEPT_OUT_M,
    };
    if let Some(hit) = shapes.cast(&ray, |_| true) {
        let cosine = -hit.normal.double().dot(ray.direction);
        body.pose.position =
            ray.point((hit.distance_m - KEPT_OUT_M / cosine.at_least(1e-3)).at_least(0.0));
    }
    if let Some(spot) =
        sheet.spot(Vec3 { y: body.before.position.y, ..body.pose.position }, &mut None)
    {
        body.pose.position.y = body.pose.position.y.at_least(spot.height_m + KEPT_OUT_M);
    }
}
