//! The g-g diagram: every mix of driving, braking and cornering that a car can hold at one speed.
//!
//! For each position of the pedals the car is towed at that speed, so that its gear, boost and pitch
//! settle, while the steering is wound on. Every so often a copy of it is let go and measured.

use super::Rig;
use super::driver::{KMH_PER_MPS, hold_straight, is_sliding, test_rig, ticks};
use crate::contract::output;
use crate::error::Error;
use crate::math::{Basis, Bounded, STANDARD_GRAVITY_MPS2, Vec3};
use crate::vehicle::Controls;
use crate::vehicle::specs::CarSpec;

/// Positions of each pedal, and of the steering each way. Both are spaced by their squares, since
/// on ice or at speed all that matters is near zero.
const PEDAL_STEPS: i16 = 14;
const STEER_STEPS: i16 = 50;
const SETTLING_S: f32 = 3.0;
const STEER_STEP_S: f32 = 0.25;
/// Long enough to average over bumps and the limiter's cuts, and short enough to stay near the speed.
const MEASURING_S: f32 = 0.4;
/// The cosine of the lean at which a car is taken to be rolling over.
const MIN_UPRIGHT: f32 = 0.97;

/// The limits of a car's acceleration, on new tyres, with its assists as in a road test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GripDiagram {
    /// The convex outline of all that was measured, anticlockwise. A point is `[right, forwards]`
    /// in g, across and along the car's path. It is empty if the car cannot run at that speed.
    pub outline_g: Vec<[f32; 2]>,
}

impl GripDiagram {
    /// Measures a car at one speed, on a level plane of the surface with this id.
    ///
    /// # Errors
    /// If the spec or the speed is not valid, or the car has no such surface.
    pub fn run(spec: &CarSpec, surface: u8, speed_kmh: f32) -> Result<Self, Error> {
        let (mut rig, speed_mps) = (test_rig(spec, surface)?, speed_kmh / KMH_PER_MPS);
        rig.place(0.0, speed_mps)?;
        let mut points = Vec::new();
        for step in -PEDAL_STEPS..=PEDAL_STEPS {
            let pedal = signed_square(step, PEDAL_STEPS);
            let (throttle, brake) = (pedal.at_least(0.0), (-pedal).at_least(0.0));
            let pedals = Controls { throttle, brake, ..Controls::default() };
            let mut rig = rig.clone();
            for _ in 0..ticks(&rig, SETTLING_S) {
                let steer = hold_straight(&rig);
                tow(&mut rig, &Controls { steer, ..pedals }, speed_mps)?;
            }
            for side in [-1, 1] {
                wind_on(rig.clone(), pedals, side, speed_mps, &mut points)?;
            }
        }
        Ok(Self { outline_g: convex_outline(points) })
    }
}

fn signed_square(step: i16, steps: i16) -> f32 {
    let share = f32::from(step) / f32::from(steps);
    share * share.abs()
}

/// One tick, pulled along its path at the centre of mass. That loads the wheels as accelerating does.
fn tow(rig: &mut Rig, controls: &Controls, speed_mps: f32) -> Result<(), Error> {
    rig.step(controls)?;
    let path = path(rig);
    rig.velocity = Vec3::new(path.x * speed_mps, rig.velocity.y, path.z * speed_mps);
    Ok(())
}

/// The unit vector along which the car moves over the ground.
fn path(rig: &Rig) -> Vec3 {
    let level = Vec3::new(rig.velocity.x, 0.0, rig.velocity.z);
    level * (1.0 / level.length().at_least(f32::EPSILON))
}

/// Steers further and further to one side, up to full lock or until control is lost.
fn wind_on(
    mut rig: Rig,
    mut controls: Controls,
    side: i16,
    speed_mps: f32,
    points: &mut Vec<[f32; 2]>,
) -> Result<(), Error> {
    for step in 0..=STEER_STEPS {
        controls.steer = signed_square(side * step, STEER_STEPS);
        for _ in 0..ticks(&rig, STEER_STEP_S) {
            tow(&mut rig, &controls, speed_mps)?;
        }
        // No real stop or start lasts as long as a towed one, so its heat is not kept.
        rig.sim.renew_tyres();
        match let_go(rig.clone(), &controls)? {
            Some(point) => points.push(point),
            None => break,
        }
    }
    Ok(())
}

/// The mean acceleration of the car by itself, or `None` if it slides or rolls over.
fn let_go(mut rig: Rig, controls: &Controls) -> Result<Option<[f32; 2]>, Error> {
    let count = ticks(&rig, MEASURING_S);
    let (mut right_n, mut forwards_n) = (0.0, 0.0);
    for _ in 0..count {
        let path = path(&rig);
        rig.step(controls)?;
        let force = Vec3::new(rig.outputs()[output::FORCE_X], 0.0, rig.outputs()[output::FORCE_Z]);
        right_n += force.dot(path.cross(Vec3::UP));
        forwards_n += force.dot(path);
    }
    let upright = Basis::from(rig.orientation).to_local(Vec3::UP).y > MIN_UPRIGHT;
    let in_control = upright && rig.speed_mps() > 0.0 && !is_sliding(&rig, rig.velocity.length());
    let weight_n = rig.description().mass_kg * STANDARD_GRAVITY_MPS2;
    Ok(in_control.then(|| [right_n, forwards_n].map(|sum_n| sum_n / (count as f32 * weight_n))))
}

/// Andrew's monotone chain: the lower half from left to right, then the upper half back.
fn convex_outline(mut points: Vec<[f32; 2]>) -> Vec<[f32; 2]> {
    points.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let mut outline = Vec::new();
    for _ in 0..2 {
        let mut half: Vec<[f32; 2]> = Vec::new();
        for &[x, y] in &points {
            while let [.., [ax, ay], [bx, by]] = half[..]
                && (bx - ax) * (y - ay) <= (by - ay) * (x - ax)
            {
                half.pop();
            }
            half.push([x, y]);
        }
        half.pop();
        outline.extend(half);
        points.reverse();
    }
    outline
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_outline_keeps_only_the_corners() {
        let square = [[0.0, 0.0], [2.0, 0.0], [2.0, 2.0], [0.0, 2.0]];
        let others = [[1.0, 1.0], [1.0, 0.0], [2.0, 2.0], [0.5, 1.9]];
        assert_eq!(super::convex_outline([others, square].concat()), square);
    }
}
