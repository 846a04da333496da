//! The bodywork as a box: where each part lies, and which of them share a hit.

use super::part::{Part, SOLID_PARTS};
use crate::math::{Bounded, Vec3};
use crate::vehicle::corner::AxleSpec;
use crate::vehicle::spec::CarSpec;

/// Seen from above, every car is taken as 2 wide and this long, so that a kart and a truck share hits alike.
const PLAN_LENGTH: f32 = 4.0;
/// On that plan: where a corner lies across the car, and how far each kind of part feels a hit.
const CORNER_ACROSS: f32 = 0.8;
const CORNER_REACH: f32 = 1.5;
const SIDE_REACH: f32 = 1.6;
const TYRE_REACH: f32 = 1.1;
/// Along the flank, a tyre feels a hit as if it were only this share as far.
const TYRE_NEARNESS: f32 = 0.75;
/// About what a tyre at an end takes of a hit on itself.
const TYRE_SHARE: f32 = 0.5;
/// The engine's share of a hit on its end. It fades in between these shares of the way there from the middle.
pub(crate) const ENGINE_SHARE: f32 = 0.3;
const ENGINE_END: [f32; 2] = [0.1, 0.5];
/// The bodywork begins this share of the car's height above the road.
const SILL_SHARE: f32 = 0.15;
/// A panel's share of the car's mass.
const PANEL_MASS_SHARE: f32 = 0.012;

/// In car axes, from the centre of mass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shell {
    pub middle: Vec3,
    pub half_m: Vec3,
}

/// A part as a thing by itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub position: Vec3,
    pub size_m: Vec3,
    pub mass_kg: f32,
}

impl Shell {
    pub fn of(spec: &CarSpec) -> Self {
        let [width_m, height_m, length_m] = spec.body.size_m;
        let ahead_m = 0.5 * (spec.axles[0].ahead_m + spec.axles[spec.axles.len() - 1].ahead_m)
            + spec.body.shape().ahead_m;
        let above_m = 0.5 * (1.0 + SILL_SHARE) * height_m - spec.body.centre_of_mass_height_m;
        Self {
            middle: Vec3::new(0.0, above_m, -ahead_m),
            half_m: Vec3::new(width_m, (1.0 - SILL_SHARE) * height_m, length_m) * 0.5,
        }
    }

    /// Where a point lies in the box, from -1 to 1 on each axis.
    pub fn within(&self, point: Vec3) -> Vec3 {
        (point - self.middle)
            .scaled_by(self.half_m.map(|it| 1.0 / it))
            .map(|it| it.within(-1.0, 1.0))
    }

    /// Each part's share of a hit at a point. They add up to 1.
    pub fn shares(&self, spec: &CarSpec, point: Vec3) -> [f32; SOLID_PARTS] {
        let hit = self.within(point);
        let mut shares: [f32; SOLID_PARTS] = std::array::from_fn(|code| {
            let part = Part::ALL[code];
            let (across, along, reach) = match part {
                Part::Engine => return 0.0,
                Part::LeftSide | Part::RightSide => (1.0, 0.0, SIDE_REACH),
                _ if part.is_tyre() => {
                    (1.0, self.within(self.piece(spec, part).position).z, TYRE_REACH)
                }
                _ => (CORNER_ACROSS, end(part), CORNER_REACH),
            };
            let length = PLAN_LENGTH * if part.is_tyre() { TYRE_NEARNESS } else { 1.0 };
            let apart = Vec3::new(hit.x - side(part) * across, 0.0, 0.5 * length * (hit.z - along));
            (1.0 - apart.length() / reach).at_least(0.0)
        });
        let ([from, full], towards) = (ENGINE_END, -hit.z * spec.damage.engine_ahead());
        let engine = ENGINE_SHARE * ((towards - from) / (full - from)).within(0.0, 1.0);
        let per_weight = (1.0 - engine) / shares.iter().sum::<f32>();
        shares = shares.map(|weight| weight * per_weight);
        shares[Part::Engine as usize] = engine;
        shares
    }

    /// The share of a hit that an axle's left (0) or right (1) tyre takes, when it is no part.
    pub fn tyre_share(&self, axle: &AxleSpec, side: usize, point: Vec3) -> f32 {
        let (hit, along) = (self.within(point), self.within(Vec3::FORWARD * axle.ahead_m).z);
        let across = if axle.wheel_count() == 1 { 0.0 } else { [-1.0, 1.0][side] };
        let apart =
            Vec3::new(hit.x - across, 0.0, 0.5 * PLAN_LENGTH * TYRE_NEARNESS * (hit.z - along));
        TYRE_SHARE * (1.0 - apart.length() / TYRE_REACH).at_least(0.0)
    }

    /// One of the parts that take hits.
    pub fn piece(&self, spec: &CarSpec, part: Part) -> Piece {
        let boxed = |at: [f32; 3], size: [f32; 3], mass_share: f32| Piece {
            position: self.middle + self.half_m.scaled_by(at.into()),
            size_m: self.half_m.scaled_by(size.into()),
            mass_kg: mass_share * spec.body.mass_kg,
        };
        match part {
            Part::Engine => {
                boxed([0.0, -0.2, -0.65 * spec.damage.engine_ahead()], [0.8, 0.9, 0.4], 0.12)
            }
            Part::LeftSide | Part::RightSide => {
                boxed([0.96 * side(part), -0.4, 0.0], [0.08, 0.9, 0.55], PANEL_MASS_SHARE)
            }
            _ if part.is_tyre() => {
                let axle = &spec.axles[if end(part) < 0.0 { 0 } else { spec.axles.len() - 1 }];
                let (wheel, above_m) = (&axle.wheel, spec.body.centre_of_mass_height_m);
                Piece {
                    position: Vec3::new(
                        0.5 * side(part) * axle.track_m,
                        wheel.radius_m - above_m,
                        -axle.ahead_m,
                    ),
                    size_m: Vec3::new(wheel.width_m, 2.0 * wheel.radius_m, 2.0 * wheel.radius_m),
                    mass_kg: 0.5 * wheel.mass_kg,
                }
            }
            _ => boxed(
                [0.55 * side(part), -0.6, 0.92 * end(part)],
                [0.9, 0.4, 0.16],
                PANEL_MASS_SHARE,
            ),
        }
    }
}

/// -1 on the left and 1 on the right.
fn side(part: Part) -> f32 {
    use Part::*;
    if matches!(part, FrontLeft | RearLeft | LeftSide | FrontLeftTyre | RearLeftTyre) {
        -1.0
    } else {
        1.0
    }
}

/// -1 at the front and 1 at the rear, as Z is.
fn end(part: Part) -> f32 {
    use Part::*;
    if matches!(part, FrontLeft | FrontRight | FrontLeftTyre | FrontRightTyre) { -1.0 } else { 1.0 }
}
