//! The ground under a body of our own, as a plane for each wheel.

use super::pose::Pose;
use super::spatial::{Disc, Nearby};
use crate::ground::Spot;
use crate::math::{Basis, Bounded, Lanes, Vec3};
use crate::vehicle::{Car, CarModel, Footing, MAX_GROUPS, WheelGround};

/// A wheel does not stand on ground that is steeper than this cosine to the car's own up.
const MIN_ALIGNMENT: f32 = 0.1;
/// A car's length over its wheelbase.
const OVERHANG: f32 = 1.7;

/// What a car drives on for one tick.
#[derive(Clone, Copy)]
pub(crate) enum Terrain<'a> {
    /// The plane at height zero.
    Level,
    Relief(&'a Relief),
    Mesh(&'a Nearby),
}

/// Four planes: their normals, and how far the centre of mass is above each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Planes {
    pub normal: Vec3<Lanes>,
    pub above_m: Lanes,
}

/// Uneven ground, in world axes, as it was found with the centre of mass at `origin`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Relief {
    origin: Vec3<f64>,
    wheels: [Planes; MAX_GROUPS],
    body: (Vec3, f32),
    lowered_m: f32,
}

impl Relief {
    /// The ground under the centre of mass, which is what the bodywork meets.
    pub fn new(origin: Vec3<f64>, under: Spot) -> Self {
        let body = (under.normal, (origin.y - under.height_m) as f32 * under.normal.y);
        Self { origin, wheels: Default::default(), body, lowered_m: 0.0 }
    }

    /// `spots` are straight below `points`.
    #[inline]
    pub fn lay(&mut self, group: usize, points: [Vec3<f64>; 4], spots: [Spot; 4]) {
        let above_m = |lane: usize| {
            let foot = Vec3 { y: spots[lane].height_m, ..points[lane] };
            (self.origin - foot).map(|it| it as f32).dot(spots[lane].normal)
        };
        // Over a brow the body's plane stands above the ground at the car's ends, so it is lowered to clear them.
        for (point, spot) in points.iter().zip(spots) {
            let foot = (Vec3 { y: spot.height_m, ..*point } - self.origin).map(|it| it as f32);
            self.lowered_m =
                self.lowered_m.at_least(-OVERHANG * (self.body.1 + self.body.0.dot(foot)));
        }
        let normal =
            [0, 1, 2].map(|axis| Lanes::from_fn(|lane| spots[lane].normal.to_array()[axis]));
        self.wheels[group] = Planes { normal: normal.into(), above_m: Lanes::from_fn(above_m) };
    }
}

/// The terrain in car axes, for one step.
pub(super) struct Underside<'a, const GROUPS: usize> {
    position: Vec3,
    basis: &'a Basis,
    wheels: [Planes; GROUPS],
    surfaces: [Lanes; MAX_GROUPS],
    is_solid: bool,
    /// The plane under the body.
    pub up: Vec3,
    pub height_m: f32,
}

impl<'a, const GROUPS: usize> Underside<'a, GROUPS> {
    #[inline(always)]
    pub fn new(
        terrain: Terrain,
        pose: &Pose,
        basis: &'a Basis,
        surfaces: &mut [Lanes; MAX_GROUPS],
        (model, car): (&CarModel, &Car),
    ) -> Self {
        let position = pose.position.map(|part| part as f32);
        let none = Planes { normal: Vec3::UP.splat(), above_m: Footing::NO_GROUND_M.into() };
        let (up, height_m, wheels) = match terrain {
            Terrain::Level => {
                let up = Vec3::new(basis.x.y, basis.y.y, basis.z.y).snap();
                let level = Planes { normal: up.splat(), above_m: position.y.into() };
                (up, position.y, [if up.y > MIN_ALIGNMENT { level } else { none }; GROUPS])
            }
            Terrain::Relief(Relief { origin, wheels, body, lowered_m }) => {
                let (moved, mut own) =
                    ((pose.position - *origin).map(|it| it as f32), [none; GROUPS]);
                for (own, planes) in own.iter_mut().zip(wheels) {
                    let normal = basis.to_local_lanes(planes.normal).map(Lanes::snap);
                    let stands = normal.y.above(MIN_ALIGNMENT);
                    own.above_m = stands
                        .select(planes.above_m + planes.normal.dot(moved.splat()), none.above_m);
                    own.normal = Vec3::new(
                        stands.keep(normal.x),
                        stands.select(normal.y, 1.0),
                        stands.keep(normal.z),
                    );
                }
                (basis.to_local(body.0).snap(), body.1 + lowered_m + body.0.dot(moved), own)
            }
            Terrain::Mesh(nearby) => {
                let mut own = [none; GROUPS];
                feel_mesh(nearby, (pose, basis), (model, car), (&mut own, surfaces));
                (Vec3::UP, Footing::NO_GROUND_M, own)
            }
        };
        Self {
            position,
            basis,
            wheels,
            surfaces: *surfaces,
            is_solid: matches!(terrain, Terrain::Mesh(_)),
            up,
            height_m,
        }
    }
}

/// A wheel that touches nothing keeps the surface that it had.
#[inline(never)]
fn feel_mesh(
    nearby: &Nearby,
    (pose, basis): (&Pose, &Basis),
    (model, car): (&CarModel, &Car),
    (planes, surfaces): (&mut [Planes], &mut [Lanes; MAX_GROUPS]),
) {
    let moved = (pose.position - nearby.origin).map(|it| it as f32);
    for (group, (planes, surfaces)) in
        planes.iter_mut().zip(surfaces).enumerate().take(model.wheels.len())
    {
        let found: [_; 4] = std::array::from_fn(|lane| {
            let wheel = Some(4 * group + lane).filter(|&wheel| wheel < model.wheel_count());
            let disc = wheel.map(|wheel| Disc::of(model, car, wheel, moved, basis));
            match disc.and_then(|disc| Some((disc, disc.touch(nearby, wheel?)?))) {
                Some((disc, touch)) => {
                    let above_m =
                        disc.radius_m - touch.depth_m - touch.normal.dot(disc.hub - moved);
                    (basis.to_local(touch.normal).snap(), above_m, touch.surface.into())
                }
                None => (Vec3::UP, Footing::NO_GROUND_M, surfaces.lane(lane)),
            }
        });
        let normal = [0, 1, 2].map(|axis| Lanes::new(found.map(|it| it.0.to_array()[axis])));
        (*planes, *surfaces) = (
            Planes { normal: normal.into(), above_m: Lanes::new(found.map(|it| it.1)) },
            Lanes::new(found.map(|it| it.2)),
        );
    }
}

impl<const GROUPS: usize> WheelGround for Underside<'_, GROUPS> {
    #[inline(always)]
    fn under(&self, group: usize, hubs: Vec3<Lanes>) -> Footing {
        let Planes { normal, above_m } = self.wheels[group];
        Footing {
            height_m: above_m + normal.dot(hubs),
            normal,
            velocity: Vec3::default(),
            surface: self.surfaces[group],
            is_solid: self.is_solid,
        }
    }

    #[inline(always)]
    fn pose(&self) -> (Vec3, &Basis) {
        (self.position, self.basis)
    }
}
