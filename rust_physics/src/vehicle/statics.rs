//! How a vehicle's weight rests on its axles, and whether they can carry it.

use super::corner::{AxleSpec, Corner};
use super::spec::CarSpec;
use crate::error::Error;
use crate::math::STANDARD_GRAVITY_MPS2;

/// A tyre with no stiffness given is squashed by this share of its radius at its rated load.
const USUAL_SQUASH_SHARE: f32 = 0.06;
/// A tyre's vertical damping over its stiffness, when none is given.
const USUAL_TYRE_DAMPING_S: f32 = 0.001;
/// A car may rest on this share of a tyre's radius at most.
const MAX_RESTING_SQUASH_SHARE: f32 = 0.25;
/// The wheels may make up this share of the body's mass and of its inertia. The step takes the
/// body's acceleration from the step before, which settles only while the body outweighs them.
const MAX_UNSPRUNG_SHARE: f32 = 0.6;

pub(super) fn corners(spec: &CarSpec) -> Result<Vec<Corner>, Error> {
    check_unsprung_mass(spec)?;
    (0..spec.axles.len()).map(|index| corner(spec, index)).collect()
}

fn corner(spec: &CarSpec, index: usize) -> Result<Corner, Error> {
    let axle = spec.axles[index].as_stepped();
    let (wheel, tyre) = (&axle.wheel, spec.fitted_tyre(index)?.side_by_side(axle.tyres_each()));
    let tyre_n_per_m = (wheel.tyre_n_per_m.or(tyre.vertical_stiffness_n_per_m()))
        .unwrap_or(wheel.rated_load_n / (USUAL_SQUASH_SHARE * wheel.radius_m))
        * wheel.mount(&tyre).firmness();
    let resting_load_n = axle_load_n(spec, &axle) / axle.wheel_count() as f32;
    if resting_load_n <= wheel.mass_kg * STANDARD_GRAVITY_MPS2 {
        return Err(Error::data(format!(
            "axles[{index}].ahead_m is {}, where the axle carries none of the body; \
             move the axles to either side of the centre of mass",
            axle.ahead_m
        )));
    }
    if resting_load_n > tyre_n_per_m * wheel.radius_m * MAX_RESTING_SQUASH_SHARE {
        return Err(Error::data(format!(
            "axles[{index}].wheel is squashed flat by its {resting_load_n:.0} N of body.mass_kg; \
             raise its rated_load_n or tyre_n_per_m"
        )));
    }
    let is_ahead = |it: &AxleSpec| it.ahead_m > 0.0 && spec.coupling.is_none();
    let (is_front, is_skid_steered) = (is_ahead(&axle), spec.drivetrain.skid_steering.is_some());
    let wheels = |is_counted: &dyn Fn(&AxleSpec) -> bool| {
        spec.axles.iter().filter(|it| is_counted(it)).map(AxleSpec::wheel_count).sum::<usize>()
            as f32
    };
    let share_of_end = 1.0 / wheels(&|it| is_ahead(it) == is_front);
    Ok(Corner {
        tyre_n_per_m,
        tyre_damping_ns_per_m: (tyre.vertical_damping_ns_per_m())
            .unwrap_or(USUAL_TYRE_DAMPING_S * tyre_n_per_m),
        tyre,
        resting_load_n,
        steer_share: axle
            .steer_share
            .unwrap_or(f32::from(index == 0 && is_front && !is_skid_steered)),
        share_of_end,
        drive_share: match is_skid_steered {
            _ if !spec.has_engine() => 0.0,
            true => 1.0 / wheels(&|_| true),
            false => share_of_end * spec.drivetrain.share_of_end(is_front),
        },
        is_front,
        brake_bias: match is_front {
            _ if spec.coupling.is_some() => 1.0,
            true => spec.brakes.front_bias,
            false => 1.0 - spec.brakes.front_bias,
        },
        slide: spec.motorcycle.filter(|_| index == 0).map_or(1.0, |it| libm::cosf(it.rake_rad)),
        axle,
    })
}

/// A trailer's axles share what its coupling leaves. Otherwise load varies linearly along the car, so that it balances in force and in
/// pitch; for two axles that is the lever rule. A vehicle's own trailer is counted in.
fn axle_load_n(spec: &CarSpec, axle: &AxleSpec) -> f32 {
    let count = spec.axles.len() as f32;
    if spec.coupling.is_some() {
        return (spec.body.mass_kg * STANDARD_GRAVITY_MPS2 - spec.nose_weight_n()) / count;
    }
    let sum: f32 = spec.axles.iter().map(|axle| axle.ahead_m).sum();
    let sum_of_squares: f32 = spec.axles.iter().map(|axle| axle.ahead_m * axle.ahead_m).sum();
    let share_of = |ahead_m: f32| {
        (sum_of_squares - sum * axle.ahead_m + ahead_m * (count * axle.ahead_m - sum))
            / (count * sum_of_squares - sum * sum)
    };
    let towed_n = spec
        .trailer
        .as_ref()
        .map_or(0.0, |it| it.nose_weight_n() * share_of(spec.own_hitch().ahead_m));
    share_of(0.0) * spec.body.mass_kg * STANDARD_GRAVITY_MPS2 + towed_n
}

fn check_unsprung_mass(spec: &CarSpec) -> Result<(), Error> {
    let total = |arm_m: fn(&AxleSpec) -> f32| -> f32 {
        spec.axles
            .iter()
            .map(|it| {
                it.wheel_count() as f32 * it.tyres_each() * it.wheel.mass_kg * arm_m(it) * arm_m(it)
            })
            .sum()
    };
    let inertia = spec.body.inertia();
    for (field, body, wheels) in [
        ("mass_kg", spec.body.mass_kg, total(|_| 1.0)),
        ("inertia_kgm2[0]", inertia.x, total(|axle| axle.ahead_m)),
        ("inertia_kgm2[2]", inertia.z, total(|axle| 0.5 * axle.track_m)),
    ] {
        if wheels > MAX_UNSPRUNG_SHARE * body {
            let (least, places) = (wheels / MAX_UNSPRUNG_SHARE, if body < 10.0 { 4 } else { 0 });
            return Err(Error::data(format!(
                "body.{field} is {body}; with these wheels' mass_kg it must be at least {least:.places$}"
            )));
        }
    }
    Ok(())
}
