//! What is scaled beside the rest on a motorcycle, a trailer, a tow car or tracks.

use crate::math::{Bounded, STANDARD_GRAVITY_MPS2};
use crate::vehicle::damage::Shell;
use crate::vehicle::specs::{AxleSpec, CarSpec, HitchKind, ShapeSpec};

/// The fitted car's mass and its wheels' radius, over its base's.
pub(super) struct Factors {
    pub heavier: f32,
    pub larger: f32,
}

/// The share of a trailer's weight that is on its coupling.
pub(super) fn nose_share(trailer: &CarSpec) -> f32 {
    trailer.nose_weight_n() / (trailer.body.mass_kg * STANDARD_GRAVITY_MPS2)
}

/// From midway between a model's outer axles. A ball's drawbar is part of the model, so it couples at its tip.
pub(super) fn coupling_ahead_m(base: &CarSpec, length_m: f32, shape: &ShapeSpec) -> f32 {
    let (shell, kingpin) =
        (Shell::of(base), base.coupling.filter(|it| it.kind == HitchKind::FifthWheel));
    let behind_share = kingpin
        .map_or(0.0, |it| (shell.half_m.z - shell.middle.z - it.ahead_m) / base.body.size_m[2]);
    shape.ahead_m + (0.5 - behind_share) * length_m
}

/// `car` has the model's body and axles already.
pub(super) fn scale(car: &mut CarSpec, base: &CarSpec, Factors { heavier, larger }: Factors) {
    let ends_m = |it: &CarSpec| [0, it.axles.len() - 1].map(|index| it.axles[index].ahead_m);
    let ([first_m, last_m], [base_first_m, base_last_m]) = (ends_m(car), ends_m(base));
    let longer = (first_m - last_m) / (base_first_m - base_last_m).at_least(0.01);
    // The model shows no trailer.
    car.trailer = None;
    if !base.has_engine() {
        car.engine = base.engine.clone();
    }
    if let Some(hitch) = &mut car.hitch {
        (hitch.ahead_m, hitch.height_m) =
            (last_m + (hitch.ahead_m - base_last_m) * longer, hitch.height_m * larger);
    }
    if let Some(coupling) = &mut car.coupling {
        coupling.ahead_m = 0.5 * (first_m + last_m)
            + coupling_ahead_m(base, car.body.size_m[2], &car.body.shape());
        coupling.height_m *= larger;
    }
    if let Some(skid) = &mut car.drivetrain.skid_steering {
        (skid.torque_nm, skid.power_w) =
            (skid.torque_nm * heavier * larger, skid.power_w * heavier);
        let radius_m =
            car.axles.iter().map(|it| it.wheel.radius_m).sum::<f32>() / car.axles.len() as f32;
        car.axles.iter_mut().for_each(|it| it.wheel.radius_m = radius_m);
    }
    if let Some(own) = &mut car.motorcycle {
        // A model may have no rider, so its height is no guide.
        let (body, inertia) = (&mut car.body, heavier * longer * longer);
        body.centre_of_mass_height_m = longer * base.body.centre_of_mass_height_m;
        body.inertia_kgm2 = Some((base.body.inertia() * inertia).to_array());
        let widest_m =
            |it: &[AxleSpec]| it.iter().map(|it| it.wheel.width_m).fold(0.0, Bounded::at_least);
        own.crown_share *= (longer * widest_m(&base.axles) / widest_m(&car.axles)).at_most(1.0);
        (own.trail_m, own.damper_nms_per_rad) =
            (own.trail_m * longer, own.damper_nms_per_rad * inertia);
        (own.product_of_inertia_kgm2, own.rider.torque_nm) =
            (own.product_of_inertia_kgm2 * inertia, own.rider.torque_nm * heavier * longer);
        (own.fork_mass_kg, own.fork_centre_m, own.fork_inertia_kgm2) = (None, None, None);
    }
}
