//! Roughness that is too fine for a host's colliders: three waves through the world, so that the
//! same place has the same bump for every wheel, every time.

use crate::math::{Basis, Bounded, Lanes, Vec3};

/// Each wave's direction, over its length as a multiple of the shortest. No two share a period, and
/// each has a part along every axis, so a wall is as rough as a floor.
const WAVES: [Vec3; 3] =
    [Vec3::new(0.61, 0.23, 0.76), Vec3::new(-0.47, 0.19, 0.29), Vec3::new(0.13, -0.11, -0.31)];
/// The same, with a wave in each lane.
const ABREAST: Vec3<Lanes> = {
    let [a, b, c] = WAVES;
    let (x, y, z) = ([a.x, b.x, c.x, 0.0], [a.y, b.y, c.y, 0.0], [a.z, b.z, c.z, 0.0]);
    Vec3::new(Lanes::new(x), Lanes::new(y), Lanes::new(z))
};

/// The bumps under four wheels.
pub(crate) struct Bumps {
    pub height_m: Lanes,
    /// The gradient of the height, in the body's axes.
    pub slope: Vec3<Lanes>,
}

impl Bumps {
    /// At `points` on a body that is at `position` and turned by `basis`.
    #[inline(always)]
    pub fn at(
        position: Vec3,
        basis: &Basis,
        points: Vec3<Lanes>,
        height_m: Lanes,
        per_length: Lanes,
    ) -> Self {
        let (mut height, mut slope) = (Lanes::ZERO, Vec3::<Lanes>::default());
        let locals = basis.to_local_lanes(ABREAST);
        let at_centre = ABREAST.dot(position.splat());
        for wave in 0..WAVES.len() {
            let local = locals.map(|part| Lanes::splat(part.lane(wave)));
            let phase = ((at_centre.lane(wave) + local.dot(points)) * per_length).wrapped(1.0);
            // Two arcs of a parabola make a wave of height 1 whose slope never jumps.
            let from_crest = 0.25 - phase.abs().at_most(0.5);
            height += (1.0 - 16.0 * from_crest.squared()).times_sign_of(phase);
            slope += local * (32.0 * from_crest);
        }
        let each_m = height_m * (1.0 / WAVES.len() as f32);
        Self { height_m: height * each_m, slope: slope * (each_m * per_length) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Quat, Random};

    #[test]
    fn bumps_belong_to_the_place_and_their_slope_is_their_gradient() {
        const STEP_M: f32 = 0.002;
        let level = Basis::from(Quat::IDENTITY);
        let at = |position, basis, point: Vec3| {
            Bumps::at(position, basis, point.splat(), 0.03.into(), 0.5.into())
        };
        let mut random = Random::new(1);
        let mut highest_m = 0.0;
        for _ in 0..2000 {
            let place = Vec3::new(random.between(-20.0, 20.0), 0.0, random.between(-20.0, 20.0));
            let here = at(place, &level, Vec3::ZERO);
            let height_m = here.height_m.lane(0);
            highest_m = height_m.abs().at_least(highest_m);

            let turned = Basis::from(Quat::from_axis_angle(Vec3::UP, random.between(-3.0, 3.0)));
            let arm = Vec3::new(0.8, 0.0, -1.3);
            let from_afar = Bumps::at(
                place - turned.to_world(arm),
                &turned,
                arm.splat(),
                0.03.into(),
                0.5.into(),
            );
            assert!((from_afar.height_m.lane(0) - height_m).abs() < 1e-5);

            let beside = |x| at(place, &level, Vec3::new(x, 0.0, 0.0)).height_m.lane(0);
            let slope = (beside(STEP_M) - beside(-STEP_M)) / (2.0 * STEP_M);
            assert!((slope - here.slope.x.lane(0)).abs() < 5e-4);
        }
        assert!((0.025..=0.03).contains(&highest_m));
    }
}
