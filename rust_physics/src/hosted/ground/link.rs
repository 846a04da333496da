//! One car's view of shared ground.

use std::sync::Arc;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::{Piece, PieceKind, Pieces, SharedGround};
use crate::ground::{
    Facet, Mover, Nearby, Sheet, Stance, Survey, Tag, Triangle, WheelPlanes, stands_on_vehicle,
};
use crate::hosted::Motion;
use crate::hosted::pushes::Footholds;
use crate::math::{Aabb, Affine, Basis, Bounded, Lanes, Mask, Vec3};
use crate::vehicle::damage::Damage;
use crate::vehicle::{CarModel, Detail, MAX_GROUPS};
use crate::world::{Hull, Pose};

const MAX_MOVERS: usize = 16;
/// Room for what a tick's forces add to the car's motion: this much, and this acceleration.
const MARGIN_M: f32 = 0.05;
const MARGIN_MPS2: f32 = 20.0;
/// Smooth ground is surveyed for up to this many steps at once, if the car moves and tilts no more than this in them, and else for half as many.
const SPAN_STEPS: i32 = 4;
const SPAN_M: f32 = 0.3;
const SPAN_RAD: f32 = 0.02;
/// In low detail it is for up to three times as many, if the car moves no more than this.
const LOW_DETAIL_SPAN_M: f32 = 0.8;

/// Which pieces of [shared ground](SharedGround) a car meets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GroundFilter {
    /// A bit for each layer that its wheels stand on. At first it is all of them.
    pub wheel_layers: u32,
    /// Those among them that its body collides with too. It is kept from passing through these at speed.
    pub hull_layers: u32,
    /// The bodies that it passes through. Its own belongs here, if that is shared.
    pub ignored_bodies: Vec<u32>,
}

impl Default for GroundFilter {
    fn default() -> Self {
        Self { wheel_layers: u32::MAX, hull_layers: u32::MAX, ignored_bodies: Vec::new() }
    }
}

impl GroundFilter {
    #[inline]
    fn takes(&self, piece: &Piece) -> bool {
        piece.spec.layers & self.wheel_layers != 0
            && !self.ignored_bodies.contains(&piece.spec.body)
    }
}

#[derive(Debug)]
pub(in crate::hosted) struct Link {
    pub ground: SharedGround,
    pub sight: Sight,
}

/// What one car sees of it.
#[derive(Debug)]
pub(in crate::hosted) struct Sight {
    filter: GroundFilter,
    pub(super) cache: Option<Box<Cache>>,
}

/// It changes no result.
#[derive(Debug)]
pub(super) struct Cache {
    /// The car that it is for, its hull when whole, and the box round that and the wheels.
    model: Arc<CarModel>,
    pub hull: Hull,
    bounds: Aabb,
    /// The car's surface for each of the ground's materials.
    surfaces: Vec<u8>,
    revision: Option<u64>,
    pub nearby: Nearby,
    facets: Vec<Facet>,
}

impl Clone for Link {
    fn clone(&self) -> Self {
        Self::new(&self.ground, &self.sight.filter)
    }
}

/// For one tick.
pub(in crate::hosted) struct View<'a> {
    pub(super) pieces: &'a Pieces,
    pub(super) filter: &'a GroundFilter,
    pub(super) cache: &'a mut Cache,
    /// The numbers of the moving pieces that are near.
    moving: ArrayVec<u32, MAX_MOVERS>,
    /// Of each wheel's inputs.
    given_surfaces: [Lanes; MAX_GROUPS],
    dt: f32,
}

impl Link {
    pub fn new(ground: &SharedGround, filter: &GroundFilter) -> Self {
        Self { ground: ground.clone(), sight: Sight { filter: filter.clone(), cache: None } }
    }

    /// Keeps its memory, and what it has found if that still holds.
    pub fn change(&mut self, ground: &SharedGround, filter: &GroundFilter) {
        if !self.ground.is(ground) {
            *self = Self::new(ground, filter);
        } else if self.sight.filter != *filter {
            self.sight.filter.clone_from(filter);
            self.sight.cache.iter_mut().for_each(|it| it.revision = None);
        }
    }
}

impl Sight {
    #[inline]
    pub fn prefetch(&self) {
        self.cache.iter().for_each(|it| it.nearby.prefetch());
    }

    /// Finds what the car may touch in this tick.
    #[inline(always)]
    pub fn view<'a>(
        &'a mut self,
        pieces: &'a Pieces,
        model: &Arc<CarModel>,
        body: &Motion,
        given_surfaces: [Lanes; MAX_GROUPS],
        above_m: f32,
        dt: f32,
    ) -> View<'a> {
        let filter = &self.filter;
        self.cache.take_if(|it| !Arc::ptr_eq(&it.model, model));
        let cache = self.cache.get_or_insert_with(|| Cache::new(model));
        if cache.surfaces.len() < pieces.materials.len() {
            let new = &pieces.materials[cache.surfaces.len()..];
            cache
                .surfaces
                .extend(new.iter().map(|it| model.spec.surface_of_material(it).unwrap_or(0)));
        }
        let Basis { x, y, z } = body.orientation.into();
        let turned_m = (body.spin.length() * dt).at_most(2.0) * cache.bounds.low.length();
        let bounds = Affine { axes: [x, y, z], origin: body.position }
            .bounds(&cache.bounds)
            .swept(body.velocity * dt);
        let bounds =
            bounds.grown(MARGIN_M + 0.5 * MARGIN_MPS2 * dt * dt + turned_m + above_m.abs());
        let (is_current, surfaces) =
            (cache.revision.replace(pieces.revision) == Some(pieces.revision), &cache.surfaces);
        cache.nearby.focus_with(is_current, &bounds, body.velocity, |bounds, add| {
            pieces.near(false, bounds, |number, piece| {
                if filter.takes(piece) {
                    piece.quads_near(bounds, |quad| {
                        let mut quad = *quad;
                        quad.surfaces =
                            quad.surfaces.map(|it| surface_of(piece, it, surfaces, model));
                        add(number, &quad);
                    });
                }
            });
        });
        let mut moving = ArrayVec::new();
        if !pieces.trees[1].is_empty() {
            // Of too many, it keeps those that cover the most of the car from above, such as the deck that it is on.
            let cover = |number: u32| {
                let near = pieces.get(number).map_or(bounds, |it| it.bounds);
                let size = near.high.least(bounds.high) - near.low.greatest(bounds.low);
                ((size.x * size.z).to_bits(), number)
            };
            pieces.near(true, &bounds, |number, piece| {
                if filter.takes(piece) && moving.try_push(number).is_err() {
                    let least = moving.iter_mut().min_by_key(|it| cover(**it));
                    least
                        .into_iter()
                        .filter(|it| cover(**it) < cover(number))
                        .for_each(|it| *it = number);
                }
            });
            moving.sort_unstable();
        }
        View { pieces, filter, cache, moving, given_surfaces, dt }
    }
}

impl Cache {
    #[cold]
    fn new(model: &Arc<CarModel>) -> Box<Self> {
        let hull = Hull::new(&model.spec, &Damage::NONE, 0.0);
        Box::new(Self {
            model: model.clone(),
            bounds: hull.bounds().with(model.wheel_bounds),
            hull,
            surfaces: Vec::new(),
            revision: None,
            nearby: Nearby::default(),
            facets: Vec::with_capacity(64),
        })
    }
}

#[inline]
fn surface_of(piece: &Piece, material: u8, surfaces: &[u8], model: &CarModel) -> u8 {
    match piece.materials.get(usize::from(material)) {
        Some(&name) => surfaces[usize::from(name)],
        None if material == 0 || model.wheels[0].surfaces.knows(material.into()) => material,
        None => 0,
    }
}

/// The part of a tick that is surveyed.
#[derive(Clone, Copy)]
pub(in crate::hosted) struct Span {
    /// When it begins.
    pub from_s: f32,
    pub step_s: f32,
    /// How many steps the tick has left.
    pub steps: i32,
    pub detail: Detail,
}

impl View<'_> {
    /// Finds the plane under each wheel, and says for how many steps those hold. `rays` are what the host found, as they are now.
    #[inline(always)]
    pub fn survey(
        &mut self,
        stance: &Stance,
        span: Span,
        rays: &[WheelPlanes],
        planes: &mut [WheelPlanes],
        footholds: &mut Footholds,
    ) -> i32 {
        survey(self, stance, span, rays, planes, footholds)
    }

    /// Gives the wheels the triangles of what moves, as it will be at a time in the tick.
    #[inline(never)]
    fn add_movers(
        &mut self,
        stance: &Stance,
        at_s: f32,
        span_s: f32,
    ) -> ArrayVec<Mover, MAX_MOVERS> {
        let (Cache { nearby, surfaces, .. }, Stance { model, body, basis, .. }) =
            (&mut *self.cache, *stance);
        nearby.forget_movers();
        let wheels = Affine { axes: [basis.x, basis.y, basis.z], origin: body.position.single() }
            .bounds(&model.wheel_bounds)
            .swept(body.velocity * span_s);
        let mut movers = ArrayVec::new();
        for (index, piece) in (0..).zip(self.moving.iter().filter_map(|&it| self.pieces.get(it))) {
            let [centre, velocity, spin] = [
                piece.placement.centre,
                piece.placement.velocity,
                piece.placement.angular_velocity,
            ]
            .map(|it| Vec3::from(it).snap());
            let pose = Pose { position: centre.double(), orientation: crate::math::Quat::IDENTITY }
                .moved(velocity, spin, at_s);
            let (turn, arm) =
                (Basis::from(pose.orientation), (body.position - pose.position).single());
            // An engine moves a body along a chord in each tick. So a car that is carried round has the chord's velocity, not the tangent's.
            let inwards = spin.cross(spin.cross(arm)) * (0.5 * self.dt);
            // The wheels are surveyed later in the tick, and the ground's velocity is wanted where they began it.
            let position = pose.position + ((body.velocity - velocity) * at_s).double();
            movers.push(Mover { position, velocity: velocity - inwards, spin });
            let [x, y, z] = piece.affine.axes;
            let own = Affine {
                axes: [x, y, z].map(Vec3::normalised),
                origin: piece.affine.origin + velocity * (at_s - 0.5 * span_s),
            };
            let Aabb { low, high } = piece.own_bounds();
            let scale = Vec3::new(x.length(), y.length(), z.length());
            let is_vehicle = piece.spec.kind == PieceKind::Vehicle;
            if is_vehicle
                && !stance.treads_are_near(
                    &own,
                    &Aabb { low: low.scaled_by(scale), high: high.scaled_by(scale) },
                    velocity,
                )
            {
                continue;
            }
            let reach = wheels.swept(velocity * -at_s).grown(
                (spin.length() * at_s).at_most(2.0)
                    * (arm.length() + model.wheel_bounds.low.length()),
            );
            nearby.add_mover(index, |add| {
                piece.near(&reach, |_, Triangle { corners, surface }| {
                    let corners = corners
                        .map(|it| (pose.position + turn.to_world(it - centre).double()).single());
                    let normal =
                        (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalised();
                    if !is_vehicle || stands_on_vehicle(normal, basis.y) {
                        add(Triangle {
                            corners,
                            surface: surface_of(piece, surface, surfaces, model),
                        });
                    }
                });
            });
        }
        movers
    }

    /// The piece that a wheel stands on, unless that is what its ray found.
    #[inline]
    fn piece(&self, tag: &Tag) -> Option<&Piece> {
        self.pieces.get(tag.mover.map_or((tag.id >> 32) as u32, |it| self.moving[usize::from(it)]))
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn survey(
    view: &mut View,
    stance: &Stance,
    span: Span,
    rays: &[WheelPlanes],
    planes: &mut [WheelPlanes],
    footholds: &mut Footholds,
) -> i32 {
    let (Stance { model, body, basis, .. }, most_s) = (*stance, SPAN_STEPS as f32 * span.step_s);
    let is_calm = body.velocity.length() * most_s < SPAN_M
        && body.spin.cross(basis.y).length() * most_s < SPAN_RAD;
    let most = match span.detail {
        Detail::Low => {
            let span_m = body.velocity.length() * most_s;
            SPAN_STEPS * (LOW_DETAIL_SPAN_M / span_m.at_least(1e-3)).within(1.0, 3.0) as i32
        }
        Detail::Full if is_calm => SPAN_STEPS,
        Detail::Full => SPAN_STEPS / 2,
    };
    let mut steps = span.steps.min(most);
    'spans: loop {
        let span_s = steps as f32 * span.step_s;
        let movers = match view.moving.is_empty() {
            true => ArrayVec::new(),
            false => view.add_movers(stance, span.from_s + 0.5 * span_s, span_s),
        };
        for (group, (planes, rays)) in planes.iter_mut().zip(rays).enumerate() {
            let (mut contacts, Cache { nearby, facets, .. }) = ([None; 4], &mut *view.cache);
            let mut survey = Survey {
                sheet: &Sheet::None,
                rays: Some(rays),
                patches: &[],
                nearby,
                movers: &movers,
                near_m: &mut None,
                supports: &mut [],
            };
            let Ok(found) = survey.planes(stance, group, span_s, steps == 1, &mut contacts, facets)
            else {
                steps = 1;
                continue 'spans;
            };
            let pieces =
                contacts.each_ref().map(|it| it.as_ref().and_then(|it| view.piece(&it.tag)));
            let by_ray = Mask::from_fn(|lane| contacts[lane].is_some() && pieces[lane].is_none());
            let asks = Mask::from_fn(|lane| {
                pieces[lane].is_some_and(|it| {
                    it.spec.surface_from_inputs
                        && model.wheels[0].surfaces.knows(view.given_surfaces[group].lane(lane))
                })
            });
            *planes = WheelPlanes {
                velocity: found.velocity + rays.velocity.map(|it| by_ray.keep(it)),
                surface: asks.select(view.given_surfaces[group], found.surface),
                ..found
            };
            footholds.bodies[group] = pieces.map(|it| it.map_or(0, |it| it.spec.body));
        }
        footholds.is_tallying = !movers.is_empty();
        return steps;
    }
}
