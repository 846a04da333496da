//! A tyre against triangles. It is an ellipsoid, as tall as the tyre and as wide.

use super::{Facet, Nearby};
use crate::math::{Basis, Bounded, Vec3};
use crate::vehicle::{Car, CarModel};

/// Ground this near counts, since the suspension looks a step ahead.
pub(super) const FORESIGHT_M: f32 = 0.04;
/// A second contact must stand this far above the plane of the first. So the triangles of one smooth road give only one.
const APART_M: f32 = 0.004;
/// A face reaches this far past its sides, so that rounding leaves no crack.
const SEAM_M: f32 = 0.001;
/// Ground that faces further down than this, in the car's axes, is left to the bodywork.
const OVERHEAD: f32 = -0.2;
/// Beside a face that the tyre stands on, one that is tilted by less than this cosine, and is no higher, is the same road.
const SMOOTH: f32 = 0.99;

/// A facet that a tyre may meet, with the outward normal and the offset of each side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tread {
    facet: Facet,
    sides: [(Vec3, f32); 3],
}

impl Tread {
    pub fn new(facet: Facet) -> Self {
        let [a, b, c] = facet.corners;
        let side = |(from, to): (Vec3, Vec3)| {
            let outwards = (to - from).cross(facet.normal);
            let outwards = outwards * (1.0 / outwards.length().at_least(1e-9));
            (outwards, outwards.dot(from))
        };
        Self { facet, sides: [(a, b), (b, c), (c, a)].map(side) }
    }

    /// A point over its plane is at least this far to one side of it.
    #[inline]
    fn outside_m(&self, point: Vec3) -> f32 {
        let [a, b, c] = self.sides.map(|(outwards, offset_m)| outwards.dot(point) - offset_m);
        a.at_least(b).at_least(c)
    }
}

/// In world axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Disc {
    pub hub: Vec3,
    axle: Vec3,
    up: Vec3,
    pub radius_m: f32,
    half_width_m: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TyreContact {
    pub normal: Vec3,
    /// How far the tyre is pressed in. It is negative where it is just clear.
    pub depth_m: f32,
    pub surface: u8,
    point: Vec3,
}

impl Disc {
    /// For a body that has `moved` since the tick began.
    #[inline]
    pub fn of(model: &CarModel, car: &Car, wheel: usize, moved: Vec3, basis: &Basis) -> Self {
        let (wheels, lane, spec) =
            (&car.wheels[wheel / 4], wheel % 4, &model.spec.axles[wheel / 2].wheel);
        Self {
            hub: moved
                + basis.to_world(wheels.hubs(&model.wheels[wheel / 4]).map(|it| it.lane(lane))),
            axle: basis.to_world(wheels.axle.map(|it| it.lane(lane))),
            up: basis.y,
            radius_m: spec.radius_m,
            half_width_m: (0.5 * spec.width_m).within(0.2 * spec.radius_m, spec.radius_m),
        }
    }

    /// Of the box round it, in world axes.
    #[inline]
    pub(super) fn half_extents_m(&self) -> Vec3 {
        let (tall, wide) = (self.radius_m * self.radius_m, self.half_width_m * self.half_width_m);
        self.axle.map(|part| (tall + (wide - tall) * part * part).at_least(wide).sqrt())
    }

    /// The one plane that stands for all that it touches.
    pub fn touch(&self, nearby: &Nearby, wheel: usize) -> Option<TyreContact> {
        let treads = &nearby.wheels[wheel];
        let deeper = |best: Option<TyreContact>, it: TyreContact| {
            if best.is_some_and(|best| best.depth_m >= it.depth_m) { best } else { Some(it) }
        };
        let is_above = |point: Vec3, first: &TyreContact, by_m: f32| {
            (point - first.point).dot(first.normal) > by_m
        };
        let rises = |facet: &Facet, first: &TyreContact, by_m: f32| {
            facet.corners.iter().any(|&it| is_above(it, first, by_m))
        };

        let face = treads.iter().filter_map(|tread| self.on_face(tread)).fold(None, deeper);
        // Most of the time, all the rest is more of the same road, or lies under its plane.
        let may_matter = |tread: &&Tread| {
            let (facet, Some(face)) = (&tread.facet, &face) else { return true };
            let lean = facet.normal.dot(face.normal);
            let higher_m = (facet.offset_m - facet.normal.dot(face.point)) * lean.signum();
            (lean.abs() < SMOOTH || higher_m > APART_M)
                && rises(facet, face, 0.1 * APART_M)
                && tread.outside_m(self.hub) < self.radius_m
        };
        let rest = treads.iter().filter(may_matter);
        if rest.clone().next().is_none() {
            return face;
        }
        let first = rest.filter_map(|tread| self.on_edge(&tread.facet)).fold(face, deeper)?;
        let higher = treads.iter().filter(|tread| rises(&tread.facet, &first, APART_M));
        let others =
            higher.filter_map(|tread| self.on_face(tread).or_else(|| self.on_edge(&tread.facet)));
        let Some(second) = others
            .filter(|it| it.depth_m > 0.0 && is_above(it.point, &first, APART_M))
            .fold(None, deeper)
        else {
            return Some(first);
        };
        // As at the foot of a kerb. The hub must move this way, and this far, to be clear of the deeper.
        let normal = (first.normal * first.depth_m + second.normal * second.depth_m).normalised();
        Some(TyreContact {
            normal,
            depth_m: first.depth_m / normal.dot(first.normal).at_least(0.5),
            ..first
        })
    }

    /// A vector with its part along the axle multiplied.
    #[inline]
    fn widened(&self, vector: Vec3, factor: f32) -> Vec3 {
        vector + self.axle * ((factor - 1.0) * vector.dot(self.axle))
    }

    /// The facet's normal on the car's side, how far the tyre is through its plane, and the tyre's lowest point from its hub.
    #[inline]
    fn on_plane(&self, facet: &Facet) -> Option<(Vec3, f32, Vec3)> {
        let above_m = facet.normal.dot(self.hub) - facet.offset_m;
        // Judged from above the hub, so that a wheel which is driven in past its middle is still pushed back.
        let side = (above_m + 0.5 * self.radius_m * facet.normal.dot(self.up)).signum();
        let (normal, narrow) = (facet.normal * side, self.half_width_m / self.radius_m);
        let leaning = self.widened(normal, narrow * narrow);
        let share = leaning.dot(normal).sqrt();
        let depth_m = self.radius_m * share - side * above_m;
        (depth_m > -FORESIGHT_M).then(|| (normal, depth_m, leaning * (-self.radius_m / share)))
    }

    #[inline]
    fn on_face(&self, tread: &Tread) -> Option<TyreContact> {
        // Only a lean moves the tyre's lowest point out from under its hub.
        let facet = &tread.facet;
        if tread.outside_m(self.hub)
            > 2.0 * self.radius_m * facet.normal.dot(self.axle).abs() + SEAM_M
        {
            return None;
        }
        let (normal, depth_m, lowest) = self.on_plane(facet)?;
        let point = self.hub + lowest * (1.0 - depth_m / -lowest.dot(normal));
        (tread.outside_m(point) <= SEAM_M && normal.dot(self.up) > OVERHEAD)
            .then_some(TyreContact { normal, depth_m, point, surface: facet.surface })
    }

    /// Stretched along its axle the tyre is a ball, which touches at the point that is nearest its middle.
    fn on_edge(&self, facet: &Facet) -> Option<TyreContact> {
        self.on_plane(facet)?;
        let wide = self.radius_m / self.half_width_m;
        let [a, b, c] = facet.corners.map(|it| self.widened(it - self.hub, wide));
        let on_line = |(from, to): (Vec3, Vec3)| {
            from + (to - from)
                * (-from.dot(to - from) / (to - from).dot(to - from)).within(0.0, 1.0)
        };
        let nearest = [(a, b), (b, c), (c, a)]
            .map(on_line)
            .into_iter()
            .reduce(|a, b| if b.dot(b) < a.dot(a) { b } else { a })?;
        let apart_m = nearest.length().at_least(1e-6);
        let gradient = self.widened(nearest * (-1.0 / apart_m), wide);
        let steepness = gradient.length().at_least(1.0);
        let (normal, depth_m) =
            (gradient * (1.0 / steepness), (self.radius_m - apart_m) / steepness);
        let point = self.hub + self.widened(nearest, 1.0 / wide);
        (depth_m > -FORESIGHT_M && normal.dot(self.up) > OVERHEAD).then_some(TyreContact {
            normal,
            depth_m,
            point,
            surface: facet.surface,
        })
    }
}
