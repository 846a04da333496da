//! A tyre among steps, kerbs and gaps. Its tread is flat, and its shoulders are rounded.

use super::nearby::{Facet, Tag};
use crate::math::{Bounded, Vec3};

/// Ground this near counts, since the suspension looks a step ahead.
pub(super) const FORESIGHT_M: f32 = 0.04;
/// A second contact must stand this far above the plane of the first. So the triangles of one smooth road give only one.
pub(super) const APART_M: f32 = 0.004;
/// A face reaches this far past its sides, so that rounding leaves no crack.
pub(super) const SEAM_M: f32 = 0.001;
/// What is less than this share of the radius below the hub is left to the hull.
const LEAST_DROP: f32 = 0.2;
/// Each shoulder takes this share of the width, and at least this share of the radius.
const SHOULDER: [f32; 2] = [0.2, 0.1];
/// A moving tyre is tried at places this share of its radius apart, up to this many.
const SAMPLE_SHARE: f32 = 0.25;
const MAX_SAMPLES: f32 = 16.0;

/// In world axes. Its hub is the origin.
#[derive(Clone, Copy, Debug)]
pub(super) struct TyreShape {
    axle: Vec3,
    up: Vec3,
    radius_m: f32,
    /// Half the flat of the tread.
    flat_m: f32,
    /// The radius over a shoulder's width.
    stretch: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TyreContact {
    pub normal: Vec3,
    /// How far the tyre is pressed in. It is negative where it is clear.
    pub depth_m: f32,
    pub point: Vec3,
    pub tag: Tag,
}

fn deeper(best: Option<TyreContact>, it: TyreContact) -> Option<TyreContact> {
    best.filter(|best| best.depth_m >= it.depth_m).or(Some(it))
}

impl TyreShape {
    pub fn new(axle: Vec3, up: Vec3, radius_m: f32, width_m: f32) -> Self {
        let shoulder_m = (SHOULDER[0] * width_m).within(SHOULDER[1] * radius_m, radius_m);
        Self {
            axle,
            up,
            radius_m,
            flat_m: (0.5 * width_m - shoulder_m).at_least(0.0),
            stretch: radius_m / shoulder_m,
        }
    }

    /// The one plane that stands for all that it meets while it moves by `sweep`, through the origin. `sheet` is any
    /// ground that is not of facets.
    pub fn roll(
        &self,
        sweep: Vec3,
        facets: &[Facet],
        sheet: Option<TyreContact>,
    ) -> Option<TyreContact> {
        let samples = (sweep.length() / (SAMPLE_SHARE * self.radius_m))
            .within(0.0, MAX_SAMPLES - 1.0) as u32
            + 1;
        let (mut deepest, mut pressed, mut sum_m) = (None, Vec3::ZERO, 0.0);
        for sample in 0..samples {
            let hub = sweep * ((sample as f32 + 0.5) / samples as f32 - 0.5);
            let sheet = sheet.map(|it| TyreContact {
                depth_m: it.depth_m - it.normal.dot(hub),
                point: it.point - hub,
                ..it
            });
            let Some(contact) = self.touch(hub, facets, sheet) else { continue };
            let depth_m = contact.depth_m.at_least(0.0);
            (deepest, pressed, sum_m) =
                (deeper(deepest, contact), pressed + contact.normal * depth_m, sum_m + depth_m);
        }
        // The tyre is a spring, so the mean depth gives the mean force.
        deepest.map(|it| match pressed.length() > 1e-6 {
            true => {
                TyreContact { normal: pressed.normalised(), depth_m: sum_m / samples as f32, ..it }
            }
            false => it,
        })
    }

    fn touch(
        &self,
        hub: Vec3,
        facets: &[Facet],
        sheet: Option<TyreContact>,
    ) -> Option<TyreContact> {
        // The deepest, and the deepest of those that stand above its plane.
        let mut contacts = arrayvec::ArrayVec::<TyreContact, 32>::from_iter(sheet);
        for contact in facets.iter().filter_map(|facet| {
            self.on(&Facet { corners: facet.corners.map(|it| it - hub), ..*facet })
        }) {
            if let Err(full) = contacts.try_push(contact) {
                let shallowest = contacts.iter_mut().min_by(|a, b| a.depth_m.total_cmp(&b.depth_m));
                shallowest
                    .filter(|it| it.depth_m < contact.depth_m)
                    .into_iter()
                    .for_each(|it| *it = full.element());
            }
        }
        let first = contacts.iter().copied().fold(None, deeper)?;
        let stands_out = |it: &TyreContact| {
            it.depth_m > 0.0 && (it.point - first.point).dot(first.normal) > APART_M
        };
        let Some(second) = contacts.iter().copied().filter(stands_out).fold(None, deeper) else {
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

    fn on(&self, facet: &Facet) -> Option<TyreContact> {
        let [a, b, c] = facet.corners;
        // Judged from above the hub, so that a wheel which is driven in past its middle is still pushed back.
        let side = (0.5 * self.radius_m * facet.normal.dot(self.up) - facet.normal.dot(a)).signum();
        let (normal, lean) = (facet.normal * side, facet.normal.dot(self.axle) * side);
        let leaning = normal + self.axle * (lean * (1.0 / (self.stretch * self.stretch) - 1.0));
        let share = leaning.dot(normal).sqrt();
        let depth_m = self.radius_m * share + self.flat_m * lean.abs() + normal.dot(a);
        if depth_m < -FORESIGHT_M {
            return None;
        }
        let lowest = leaning * (-self.radius_m / share) - self.axle * self.flat_m.copysign(lean)
            + normal * depth_m;
        let sides = [(a, b), (b, c), (c, a)];
        let is_inside = sides.iter().all(|&(from, to)| {
            (to - from).cross(facet.normal).dot(lowest - from) <= SEAM_M * (to - from).length()
        });
        if is_inside {
            return (normal.dot(self.up) > LEAST_DROP).then_some(TyreContact {
                normal,
                depth_m,
                point: lowest,
                tag: facet.tag,
            });
        }
        let point = sides
            .into_iter()
            .flat_map(|(from, to)| self.nearest(from, to))
            .min_by(|a, b| self.apart_m2(*a).total_cmp(&self.apart_m2(*b)))?;
        let (stretched, apart_m) =
            (self.stretched(point), self.apart_m2(point).sqrt().at_least(1e-6));
        let gradient = (stretched + self.axle * ((self.stretch - 1.0) * stretched.dot(self.axle)))
            * (-1.0 / apart_m);
        let steepness = gradient.length().at_least(1.0);
        let depth_m = (self.radius_m - apart_m) / steepness;
        (depth_m > -FORESIGHT_M && -point.dot(self.up) > LEAST_DROP * self.radius_m).then(|| {
            TyreContact { normal: gradient * (1.0 / steepness), depth_m, point, tag: facet.tag }
        })
    }

    /// With the tread's flat taken out and its shoulders stretched, the tyre is a ball.
    #[inline]
    fn stretched(&self, point: Vec3) -> Vec3 {
        let aside_m = point.dot(self.axle);
        point
            + self.axle
                * ((aside_m - aside_m.within(-self.flat_m, self.flat_m)) * self.stretch - aside_m)
    }

    #[inline]
    fn apart_m2(&self, point: Vec3) -> f32 {
        self.stretched(point).dot(self.stretched(point))
    }

    /// The points of an edge that are nearest to each shoulder, and to the flat. One of them is the nearest to the tyre.
    fn nearest(&self, from: Vec3, to: Vec3) -> [Vec3; 3] {
        [(-self.flat_m, self.stretch), (self.flat_m, self.stretch), (0.0, 0.0)].map(
            |(aside_m, stretch)| {
                let [start, along] = [from - self.axle * aside_m, to - from]
                    .map(|it| it + self.axle * ((stretch - 1.0) * it.dot(self.axle)));
                from + (to - from)
                    * (-start.dot(along) / along.dot(along).at_least(1e-12)).within(0.0, 1.0)
            },
        )
    }
}
