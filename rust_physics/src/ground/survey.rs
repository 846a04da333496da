//! The wheel query: from a vehicle's pose to a plane under each wheel.
//!
//! Most of the time a wheel stands on one face of a smooth road, and that face is its plane. Only beside a step, a gap
//! or a sharp crease is the tyre's own shape needed.

use super::nearby::{Facet, Tag};
use super::quad::Boxes;
use super::tyre::{FORESIGHT_M, TyreContact, TyreShape};
use super::wheel::{Found, Wheels, normals_and_depths};
use super::{MIN_ALIGNMENT, Nearby, Patch, Sheet, Stance, WheelPlanes, patch_at};
use crate::math::{Basis, Bounded, Lanes, Vec2, Vec3};
use crate::vehicle::{Car, Footing};

/// No tyre is tested against more facets than this at once.
const MAX_FACETS: usize = 512;

/// Something that moves, and that a wheel may stand on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub position: Vec3<f64>,
    pub velocity: Vec3,
    pub spin: Vec3,
}

/// Where a wheel stands on a mover.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Support {
    pub mover: usize,
    pub point: Vec3<f64>,
}

/// What a wheel does to a mover in one step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    pub support: Support,
    pub impulse_ns: Vec3,
}

/// What is round one vehicle.
pub(crate) struct Survey<'a> {
    pub sheet: &'a Sheet,
    /// In place of a sheet, the planes that a host's rays found under this group of wheels.
    pub rays: Option<&'a WheelPlanes>,
    pub patches: &'a [Patch],
    pub nearby: &'a Nearby,
    pub movers: &'a [Mover],
    /// See [`Ribbon::spot`](super::Ribbon::spot).
    pub near_m: &'a mut Option<f64>,
    /// By wheel. It is empty unless they are wanted.
    pub supports: &'a mut [Option<Support>],
}

/// A tyre's shape is needed, and that was not allowed.
pub(crate) struct Rough;

impl Survey<'_> {
    /// Whether there is only a level plane.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        matches!(self.sheet, Sheet::Plane(_)) && self.nearby.is_empty()
    }

    /// The planes under one group of wheels, for the next `span_s`. Rough ground must be surveyed for each step, so unless
    /// that `is_one_step` it is refused. Among triangles, `found` gets what each wheel meets. `facets` is workspace.
    #[inline(always)]
    pub fn planes(
        &mut self,
        stance: &Stance,
        group: usize,
        span_s: f32,
        is_one_step: bool,
        found: &mut Found,
        facets: &mut Vec<Facet>,
    ) -> Result<WheelPlanes, Rough> {
        let Stance { model, car, body, basis, above_m } = *stance;
        let (wheels, own) = (&car.wheels[group], &model.wheels[group]);
        let sweep = body.velocity * span_s;
        let (mut hubs, mut axles, mut up) = (basis.to_world_lanes(wheels.hubs(own)), None, basis.y);
        if let Some(profile) = &own.profile {
            up = upright(basis, car.motorcycle.lean_rad);
            let stood = profile.stood_up(own.radius_m, hubs, basis.to_world_lanes(wheels.axle), up);
            (hubs, axles) = (stood[0], Some(stood[1]));
        }
        let hubs = hubs + (sweep * 0.5 - basis.y * above_m).splat();
        let hub = |lane: usize| body.position + hubs.lane(lane).double();
        let mut planes = WheelPlanes::default();

        if let (Sheet::Plane(map), true) = (self.sheet, self.nearby.is_empty()) {
            planes.normal.y = Lanes::ONE;
            planes.clearance_m = (body.position.y as f32).into();
            planes.surface =
                Lanes::from_fn(|lane| map.surface_at(Vec2::from_world(hub(lane))).into());
        } else {
            if self.rays.is_some() || !matches!(self.sheet, Sheet::None) {
                for lane in own.present.lanes() {
                    found[lane] = self.on_plane(lane, body.position, &hubs, own.radius_m);
                }
            }
            if !self.nearby.is_empty() {
                let reach_m = own.radius_m.at_least(0.5 * own.width_m)
                    + FORESIGHT_M
                    + span_s * wheels.suspension.speed_mps.abs();
                let (near_hubs, half_m) = (
                    body.position.single().splat() + hubs,
                    sweep.map(|it| reach_m + 0.5 * it.abs()),
                );
                let mut bounds = self
                    .nearby
                    .clipped(Boxes { low: near_hubs - half_m, high: near_hubs + half_m });
                bounds.low.x = own.present.select(bounds.low.x, f32::MAX);
                let wheels = Wheels {
                    origin: body.position,
                    hubs,
                    near_hubs,
                    axles: axles.unwrap_or_else(|| basis.to_world_lanes(wheels.axle)),
                    up,
                    radius_m: own.radius_m,
                    bounds,
                    reach_m: reach_m + 0.5 * sweep.length(),
                };
                let rough = wheels.meet(self.nearby, found);
                if rough != 0 && !is_one_step {
                    return Err(Rough);
                }
                for lane in (0..4).filter(|lane| rough >> lane & 1 == 1) {
                    let tyre = (lane, own.width_m.lane(lane));
                    found[lane] = self.roll(&wheels, tyre, (sweep, span_s), found[lane], facets);
                }
                planes.is_solid = true;
            }
            let depth_m;
            (planes.normal, depth_m) = normals_and_depths(found);
            planes.clearance_m = own.radius_m - depth_m - planes.normal.dot(hubs);
            planes.surface =
                Lanes::from_fn(|lane| found[lane].map_or(0, |it| it.tag.surface).into());
        }
        if !self.patches.is_empty() {
            let is_patched = |lane: usize| found[lane].is_none_or(|it| it.tag.mover.is_none());
            let patch =
                |lane: usize| patch_at(self.patches, hub(lane)).filter(|_| is_patched(lane));
            planes.surface =
                Lanes::from_fn(|lane| patch(lane).map_or(planes.surface.lane(lane), f32::from));
        }
        if !self.movers.is_empty() {
            self.stand_on_movers(&mut planes, group, found, hub, span_s);
        }
        // A wheel that touches nothing keeps the surface that it had.
        let stands = planes.normal.dot(basis.y.splat()).above(MIN_ALIGNMENT);
        planes.normal = Vec3::new(
            stands.select(planes.normal.x, up.x),
            stands.select(planes.normal.y, up.y),
            stands.select(planes.normal.z, up.z),
        );
        planes.clearance_m = stands.select(planes.clearance_m, Footing::NO_GROUND_M);
        planes.surface = stands.select(planes.surface, wheels.underfoot.id);
        Ok(planes)
    }

    /// A wheel on the sheet, or on what its ray found. The hubs are from `origin`.
    #[inline(always)]
    fn on_plane(
        &mut self,
        lane: usize,
        origin: Vec3<f64>,
        hubs: &Vec3<Lanes>,
        radius_m: Lanes,
    ) -> Option<TyreContact> {
        let (normal, above_m, surface) = match self.rays {
            Some(rays) if rays.clearance_m.lane(lane) < 0.5 * Footing::NO_GROUND_M => {
                let normal = rays.normal.lane(lane);
                let above_m = rays.clearance_m.lane(lane) + normal.dot(hubs.lane(lane));
                (normal, above_m, rays.surface.lane(lane) as u8)
            }
            Some(_) => return None,
            None => {
                let hub = origin + hubs.lane(lane).double();
                let spot = self.sheet.spot(hub, self.near_m)?;
                (spot.normal, spot.clearance_m(hub.y), spot.surface)
            }
        };
        let (depth_m, tag) = (radius_m.lane(lane) - above_m, Tag { surface, ..Tag::default() });
        Some(TyreContact { normal, depth_m, point: normal * -above_m, tag })
    }

    /// After a step on these planes, notes what the wheels did to the movers that they stand on.
    #[inline(never)]
    pub fn press(
        &self,
        car: &Car,
        planes: &[WheelPlanes],
        basis: &Basis,
        dt: f32,
        pushes: &mut Vec<Push>,
    ) {
        for (wheel, support) in
            self.supports.iter().enumerate().filter_map(|(wheel, it)| Some((wheel, (*it)?)))
        {
            let force_n = car.wheels[wheel / 4].ground_force_n(
                wheel % 4,
                basis.to_local(planes[wheel / 4].normal.lane(wheel % 4)),
            );
            pushes.push(Push { support, impulse_ns: basis.to_world(force_n) * -dt });
        }
    }

    #[inline(never)]
    fn stand_on_movers(
        &mut self,
        planes: &mut WheelPlanes,
        group: usize,
        found: &Found,
        hub: impl Fn(usize) -> Vec3<f64>,
        span_s: f32,
    ) {
        planes.velocity = Vec3::from_lanes(std::array::from_fn(|lane| {
            let support = found[lane].and_then(|it| {
                Some(Support { mover: it.tag.mover?.into(), point: hub(lane) + it.point.double() })
            });
            self.supports.get_mut(4 * group + lane).into_iter().for_each(|it| *it = support);
            support.map_or(Vec3::ZERO, |Support { mover, point }| {
                let Mover { position, velocity, spin } = self.movers[mover];
                velocity + spin.cross((point - position).single())
            })
        }));
        // A mover's triangles are where it will be half way through.
        planes.clearance_m += planes.normal.dot(planes.velocity) * (0.5 * span_s);
    }

    /// One wheel, of this width, by its tyre's shape. It moves by `sweep` in `span_s`.
    #[inline(never)]
    fn roll(
        &mut self,
        wheels: &Wheels,
        (lane, width_m): (usize, f32),
        (sweep, span_s): (Vec3, f32),
        face: Option<TyreContact>,
        facets: &mut Vec<Facet>,
    ) -> Option<TyreContact> {
        let sheet = self.on_plane(lane, wheels.origin, &wheels.hubs, wheels.radius_m);
        facets.clear();
        wheels.gather(lane, self.nearby, facets);
        facets.sort_unstable_by_key(Facet::id);
        facets.truncate(MAX_FACETS);
        // Camber does not move a tyre on a face, so nor may it on that face's edge.
        let upright = face.map_or(wheels.up, |it| it.normal);
        let axle = wheels.axles.lane(lane);
        let axle = (axle - upright * axle.dot(upright)).normalised();
        // On a mover, it is the wheel's motion over that which counts.
        let carried = facets
            .iter()
            .find_map(|it| it.tag.mover)
            .map_or(Vec3::ZERO, |it| self.movers[usize::from(it)].velocity);
        TyreShape::new(axle, wheels.up, wheels.radius_m.lane(lane), width_m).roll(
            sweep - carried * span_s,
            facets,
            sheet,
        )
    }
}

/// A motorcycle's up, had it no lean. Its wheels are surveyed as if they stood that way.
#[inline(never)]
fn upright(basis: &Basis, lean_rad: f32) -> Vec3 {
    basis.y * libm::cosf(lean_rad) + basis.x * libm::sinf(lean_rad)
}
