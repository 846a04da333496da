//! What a car can do at one point of a road.

use super::Path;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2};

/// Springs take up what is shorter, so a dip is averaged this far to each side.
const DIP_SPAN_M: f64 = 4.0;
/// They also take up a longer ripple that is only a centimetre or two high: the facets of a coarse mesh, and the noise of a
/// survey. Each is what differs from the trend over a span, by up to so much. Its height is that times (wavelength / 2 pi)^2.
const FACETS: (f64, f64) = (10.0, 4e-3);
const NOISE: (f64, f64) = (20.0, 1.5e-3);
/// A crest that is this much sharper than its average is a brow, such as the top of a ramp, which no spring takes up.
const BROW_PER_M: f64 = 0.01;
/// A centre line rounds a brow off over several metres, but a car pitches through its whole angle in one wheelbase. That is
/// about this many times what is left of it, and at most this: an angle of 0.6 in 2.5 m.
const BROW_GAIN: f64 = 6.0;
const SHARPEST_BROW_PER_M: f64 = 0.24;
/// However badly a bend is cambered, it can be crept round at the root of this.
const CREEPING_M2PS2: f32 = 4.0;

/// How a road lies against gravity, and how it bends out of its own surface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Relief {
    /// The upward part of each of its axes: ahead, to the left, and its normal.
    pub slope: f32,
    pub tilt: f32,
    pub upright: f32,
    /// One over the radius. A dip is positive, and a crest negative.
    pub dip: f32,
}

impl Relief {
    pub const LEVEL: Self = Self { slope: 0.0, tilt: 0.0, upright: 1.0, dip: 0.0 };

    /// At each point of a path.
    pub fn along(path: &Path) -> Vec<Self> {
        let near = spread(path, own_dips(path), DIP_SPAN_M);
        let less_mean = |dips: &[f64], span_m| {
            let means = spread(path, dips.to_vec(), span_m);
            Vec::from_iter(dips.iter().zip(means).map(|(dip, mean)| dip - mean))
        };
        let less = |dips: &[f64], ripples: Vec<f64>, most_per_m: f64| {
            Vec::from_iter(
                dips.iter().zip(ripples).map(|(dip, it)| dip - it.within(-most_per_m, most_per_m)),
            )
        };
        // Taking the mean away twice leaves a real hump, which is longer, almost whole.
        let smooth = less(&near, less_mean(&less_mean(&near, FACETS.0), FACETS.0), FACETS.1);
        let dips = less(&smooth, less_mean(&smooth, NOISE.0), NOISE.1);
        let relief = |(frame, dip): (&super::Frame, f64)| Self {
            slope: frame.forward.y as f32,
            tilt: frame.left.y as f32,
            upright: frame.up.y as f32,
            dip: crate::math::snap(dip as f32),
        };
        path.frames().iter().zip(dips).map(relief).collect()
    }

    /// What each point of a road's centre line adds to its `dip`, where it has a brow. None is positive.
    pub fn brows(centre: &Path) -> impl Iterator<Item = f32> {
        let near = spread(centre, own_dips(centre), DIP_SPAN_M);
        own_dips(centre).into_iter().zip(near).map(|(own, near)| {
            let beyond_per_m = own - near.at_most(0.0) + BROW_PER_M;
            (BROW_GAIN * beyond_per_m).within(-SHARPEST_BROW_PER_M, 0.0) as f32
        })
    }
}

fn own_dips(path: &Path) -> Vec<f64> {
    path.dips().iter().map(|&it| it.into()).collect()
}

/// Averages dips over a span to each side.
fn spread(path: &Path, dips: Vec<f64>, span_m: f64) -> Vec<f64> {
    let is_level = dips.iter().all(|it| *it == 0.0);
    let steps = if is_level { 0.0 } else { (span_m / path.spacing_m()).at_most(20.0) };
    super::averaged(dips, path.is_closed(), (0.5 * steps * steps) as usize)
}

/// A friction ellipse, which grows with what presses the car on the road. Speeds go in and come out squared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GripLimits {
    /// On the level, with no downforce.
    pub cornering_mps2: f32,
    pub braking_mps2: f32,
    pub downforce_s2_per_m2: f32,
    pub drag_per_m: f32,
    pub relief: Relief,
}

impl GripLimits {
    /// What each unit of squared speed adds to the load.
    #[inline]
    fn pressing_s2_per_m2(&self) -> f32 {
        self.downforce_s2_per_m2 + self.relief.dip * (1.0 / STANDARD_GRAVITY_MPS2)
    }

    /// The tyres' load, as a share of the car's weight.
    #[inline]
    pub fn load(&self, squared: f32) -> f32 {
        (self.relief.upright + self.pressing_s2_per_m2() * squared).at_least(0.1)
    }

    /// What the tyres must give to the left, to hold a bend.
    #[inline]
    pub fn sideways_mps2(&self, squared: f32, curvature: f32) -> f32 {
        squared * curvature + STANDARD_GRAVITY_MPS2 * self.relief.tilt
    }

    /// Where what the tyres must give is all that they can: `v^2 k + g tilt = a (upright + v^2 pressing)`.
    #[inline]
    pub fn fastest_squared(&self, curvature: f32) -> f32 {
        let bend = curvature.abs() - self.cornering_mps2 * self.pressing_s2_per_m2();
        let spare_mps2 = self.cornering_mps2 * self.relief.upright
            - STANDARD_GRAVITY_MPS2 * self.relief.tilt * curvature.signum();
        if bend > 1e-6 { (spare_mps2 / bend).at_least(CREEPING_M2PS2) } else { 1e6 }
    }

    /// The most that the tyres can add along the path while they hold a bend.
    #[inline]
    pub fn spare_mps2(&self, squared: f32, curvature: f32) -> f32 {
        self.braking_mps2 * self.spare_share(squared, curvature)
    }

    /// The same, as a share of its braking on the level.
    #[inline]
    pub fn spare_share(&self, squared: f32, curvature: f32) -> f32 {
        // A plan calls this for one point after another, and need not wait for the division.
        let (load, used) = (
            self.load(squared),
            self.sideways_mps2(squared, curvature) * (1.0 / self.cornering_mps2),
        );
        (load * load - used * used).at_least(0.0).sqrt()
    }

    /// What the air and the slope take.
    #[inline]
    pub fn resisting_mps2(&self, squared: f32) -> f32 {
        self.drag_per_m * squared + STANDARD_GRAVITY_MPS2 * self.relief.slope
    }

    #[inline]
    pub fn slowing_mps2(&self, squared: f32, curvature: f32) -> f32 {
        self.spare_mps2(squared, curvature) + self.resisting_mps2(squared)
    }
}
