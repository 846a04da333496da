//! A vehicle's bodywork as a convex shape: four rectangles, one above another.
//!
//! Between the second and the third the sides are upright, so that bumpers meet square and do not wedge.

use crate::math::{Aabb, Bounded, Lanes, Vec3};
use crate::vehicle::damage::{Damage, Part, Shell};
use crate::vehicle::specs::{AxleSpec, CarSpec};

/// The floor clears the ground until the springs are on their stops and the tyres are squashed by this share of their radius.
const SQUASH_SHARE: f32 = 0.3;
/// The floor's share of the track.
const FLOOR_SHARE: f32 = 0.8;
/// A motorcycle is widest at this share of its width above the road, so that it can lean.
const LEANING_SHARE: f32 = 1.1;
/// The least that one rectangle is above the next.
const TIER_M: f32 = 0.02;

#[derive(Clone, Copy, Debug)]
struct Tier {
    /// Its left and right, its height, and its front and rear.
    x: [f32; 2],
    y: f32,
    z: [f32; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hull {
    tiers: [Tier; 4],
    /// Where the ground is while the car stands on it.
    ground_y: f32,
    /// No part is further than this from the centre of mass.
    pub reach_m: f32,
    /// See [`Handover::above_m`](crate::vehicle::Handover::above_m).
    pub lowered_m: f32,
}

impl Hull {
    /// Each face is drawn in by its dents, and by the panels that it has lost.
    pub fn new(spec: &CarSpec, damage: &Damage, lowered_m: f32) -> Self {
        let ([width_m, height_m, length_m], above_m) =
            (spec.body.size_m, spec.body.centre_of_mass_height_m + lowered_m);
        let least =
            |of: fn(&AxleSpec) -> f32| spec.axles.iter().map(of).fold(f32::MAX, Bounded::at_most);
        let lone_m = if spec.axles.len() == 1 { spec.axles[0].wheel.radius_m } else { 0.0 };
        let axles_z =
            [-spec.axles[0].ahead_m - lone_m, -spec.axles[spec.axles.len() - 1].ahead_m + lone_m];
        let (shell, dents_m) = (Shell::of(spec), damage.dents.mean_depths_m(spec));
        let lost_m = |parts: &[Part], axis: usize| {
            let lost = parts.iter().filter(|&&part| damage.health(part) == 0.0);
            lost.map(|&part| shell.piece(spec, part).size_m.to_array()[axis]).sum::<f32>()
                / parts.len() as f32
        };
        let ends = |middle: f32, size_m: f32, axis: usize, parts: [&[Part]; 2]| {
            [0, 1].map(|end| {
                middle
                    + [-1.0, 1.0][end]
                        * (0.5 * size_m - dents_m[axis][end] - lost_m(parts[end], axis))
                            .at_least(0.25 * size_m)
            })
        };
        let x = ends(0.0, width_m, 0, [&[Part::LeftSide], &[Part::RightSide]]);
        let z = ends(
            shell.middle.z,
            length_m,
            2,
            [&[Part::FrontLeft, Part::FrontRight], &[Part::RearLeft, Part::RearRight]],
        );
        let z = [(z[0] + spec.overhang_m()).at_most(z[1] - TIER_M), z[1]];
        let floor_m = least(|it| it.suspension.bump_travel_m + SQUASH_SHARE * it.wheel.radius_m);
        let leaning_m =
            spec.motorcycle.map_or(0.0, |_| (LEANING_SHARE * width_m).at_most(0.8 * height_m));
        let bumper_m = least(|it| it.wheel.radius_m).at_least(leaning_m).at_least(floor_m + TIER_M);
        let shape = spec.body.shape();
        let belt_m = shape.belt_height_m.at_most(height_m - TIER_M).at_least(bumper_m + TIER_M);
        let [wide, long] = [shape.roof_width_m / width_m, shape.roof_length_m / length_m]
            .map(|it| it.at_most(1.0));
        let middle_z = shell.middle.z + 0.5 * spec.overhang_m();
        let roof_z = z.map(|it| middle_z + long * (it - middle_z));
        let roof_z =
            roof_z.map(|it| it - shape.roof_ahead_m.within(roof_z[1] - z[1], roof_z[0] - z[0]));
        let (floor_x, roof_m) = (
            0.5 * FLOOR_SHARE * least(|it| it.track_m.at_least(0.5 * it.wheel.width_m)),
            (height_m - dents_m[1][1]).at_least(belt_m + TIER_M),
        );
        let tiers = [
            Tier {
                x: [x[0].at_least(-floor_x), x[1].at_most(floor_x)],
                y: floor_m - above_m,
                z: axles_z.map(|it| it.within(z[0], z[1])),
            },
            Tier { x, y: bumper_m - above_m, z },
            Tier { x, y: belt_m - above_m, z },
            Tier { x: x.map(|it| wide * it), y: roof_m - above_m, z: roof_z },
        ];
        Self { tiers, ground_y: -above_m, reach_m: 0.0, lowered_m }.measured()
    }

    /// With upright sides down to the ground, in place of the wheels.
    #[must_use]
    pub fn skirted(mut self) -> Self {
        self.tiers[0] = Tier { y: self.ground_y, ..self.tiers[1] };
        self.measured()
    }

    fn measured(self) -> Self {
        Self { reach_m: self.bounds().reach_m(), ..self }
    }

    #[inline(always)]
    pub fn bounds(&self) -> Aabb {
        let [floor, Tier { x, z, .. }, _, roof] = self.tiers;
        Aabb { low: Vec3::new(x[0], floor.y, z[0]), high: Vec3::new(x[1], roof.y, z[1]) }
    }

    /// How far it reaches along each of four directions.
    #[inline(always)]
    pub fn support_m(&self, way: Vec3<Lanes>) -> Lanes {
        let [a, b, c, d] = self.tiers.map(
            #[inline(always)]
            |Tier { x, y, z }| {
                (way.x * x[0]).at_least(way.x * x[1])
                    + way.y * y
                    + (way.z * z[0]).at_least(way.z * z[1])
            },
        );
        a.at_least(b).at_least(c.at_least(d))
    }

    /// Ring by ring, from the floor up.
    pub fn corners(self) -> impl Iterator<Item = Vec3> {
        self.tiers.into_iter().flat_map(|Tier { x, y, z }| Self::ring(x, y, z))
    }

    /// A rectangle's corners, turning left as seen from above.
    pub(super) fn ring(x: [f32; 2], y: f32, z: [f32; 2]) -> [Vec3; 4] {
        [(1, 1), (1, 0), (0, 0), (0, 1)].map(|(side, end)| Vec3::new(x[side], y, z[end]))
    }
}
