//! Where on a mesh a car can be put down: with ground under every wheel, and nothing through its body.

use super::Bodywork;
use crate::ground::Mesh;
use crate::math::{Basis, Bounded, Vec2, Vec3};
use crate::world::VehicleBody;

/// Places are tried this far apart, up to this many steps away.
const STEP_M: f64 = 0.5;
const MOST_STEPS: u32 = 14;
/// A wheel's ground may be this far above or below the plane that the car stands on.
const UNEVEN_M: f64 = 0.6;
/// The body is tested from this far above that plane, since its springs take it over anything lower.
const CLEARANCE_M: f32 = 0.35;
/// Behind the car, to its sides, between those, and last ahead: as shares of its nose and of its left.
const WAYS: [[f64; 2]; 8] = [
    [-1.0, 0.0],
    [0.0, 1.0],
    [0.0, -1.0],
    [-1.0, 1.0],
    [-1.0, -1.0],
    [1.0, 0.0],
    [1.0, 1.0],
    [1.0, -1.0],
];

impl VehicleBody {
    /// For a car that has just been placed on the level, over ground of this height. It is lowered onto the nearest
    /// place where it can stand. If there is none, it is left as it is.
    pub fn find_footing(&mut self, mesh: &Mesh, height_m: f64) -> bool {
        let (level, velocity, nose) = (self.pose, self.velocity, self.nose());
        for step in 0..=MOST_STEPS {
            let apart_m = STEP_M * f64::from(step);
            for [ahead, aside] in WAYS.into_iter().take(if step == 0 { 1 } else { WAYS.len() }) {
                let shift: Vec2 = (nose * ahead + nose.left() * aside) * apart_m;
                let (x, z) = (level.position.x + shift.x, level.position.z - shift.y);
                let within_m = UNEVEN_M + 0.5 * apart_m;
                let above = Vec3::new(x, height_m + within_m, z);
                let Some((ground_m, normal)) = mesh.ground_below(above, 2.0 * within_m) else {
                    continue;
                };
                self.pose.position = Vec3::new(x, level.position.y, z);
                self.tilt_onto(ground_m, normal);
                if self.has_footing(mesh) {
                    return true;
                }
                (self.pose, self.velocity) = (level, velocity);
            }
        }
        false
    }

    fn has_footing(&self, mesh: &Mesh) -> bool {
        let (basis, origin) = (Basis::from(self.pose.orientation), self.pose.position);
        let road_m = -self.model.spec.body.centre_of_mass_height_m;
        let is_carried = |wheel: usize| {
            let rest = self.model.wheels[wheel / 4].rest.map(|it| it.lane(wheel % 4));
            let foot = origin + basis.to_world(Vec3 { y: road_m, ..rest }).map(f64::from);
            mesh.ground_below(foot + Vec3::new(0.0, UNEVEN_M, 0.0), 2.0 * UNEVEN_M).is_some()
        };
        let bodywork = Bodywork::new(&self.model.spec);
        let [wide_m, roof_m, nose_m, tail_m] =
            [Vec3::new(1.0, 0.0, 0.0), Vec3::UP, Vec3::FORWARD, -Vec3::FORWARD]
                .map(|way| bodywork.support_m(way));
        let floor_m = road_m + CLEARANCE_M;
        let middle = Vec3::new(0.0, roof_m + floor_m, tail_m - nose_m) * 0.5;
        let half_m = Vec3::new(2.0 * wide_m, (roof_m - floor_m).abs(), tail_m + nose_m) * 0.5;
        let (mut is_clear, reach_m) = (true, f64::from(middle.length() + half_m.length()));
        mesh.near(origin, Vec3::new(reach_m, reach_m, reach_m), |_, corners| {
            let local = |it: Vec3| {
                basis.to_local((it.map(f64::from) - origin).map(|it| it as f32)) - middle
            };
            is_clear = is_clear && !cuts_box(corners.map(local), half_m);
        });
        is_clear && (0..self.model.wheel_count()).all(is_carried)
    }
}

/// Whether a triangle meets a box round the origin: it does unless they lie apart along one of thirteen axes.
fn cuts_box([a, b, c]: [Vec3; 3], half_m: Vec3) -> bool {
    let faces = [Vec3::new(1.0, 0.0, 0.0), Vec3::UP, Vec3::FORWARD];
    let crossings = [b - a, c - b, a - c].map(|edge| faces.map(|face| face.cross(edge)));
    let is_apart = |axis: &Vec3| {
        let (reach, [a, b, c]) =
            (axis.map(f32::abs).dot(half_m), [a, b, c].map(|it| it.dot(*axis)));
        a.at_most(b).at_most(c) > reach || a.at_least(b).at_least(c) < -reach
    };
    !faces.iter().chain(crossings.as_flattened()).chain([&(b - a).cross(c - a)]).any(is_apart)
}
