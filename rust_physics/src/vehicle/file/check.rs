//! From JSON to a spec whose fields agree with each other.

use serde_json::Value;

use crate::error::Error;
use crate::files::json::typed;
use crate::files::text::excerpt;
use crate::math::Bounded;
use crate::vehicle::spec::CarSpec;

const MIN_IDLE_RPM: f32 = 100.0;
const MIN_TRACK_M: f32 = 0.03;
/// The spec's own fields, and then the keys that merging uses up.
const KEYS: &str = "version name description body axles steering engine clutch gearbox drivetrain \
    fuel battery brakes aero assists damage motorcycle hitch coupling trailer conditions surfaces tyres differentials base";

pub(super) fn car(car: &Value) -> Result<CarSpec, Error> {
    let mut keys = car.as_object().into_iter().flat_map(|fields| fields.keys());
    if let Some(key) = keys.find(|key| !KEYS.split(' ').any(|it| it == *key)) {
        let (key, known) = (excerpt(key), KEYS.replace(' ', "`, `"));
        return Err(Error::data(format!(
            "{key}: unknown field `{key}`, expected one of `{known}`"
        )));
    }
    if !car["engine"].is_null() && car["gearbox"].is_null() {
        return Err(Error::data("gearbox is missing; an engine needs one"));
    }
    let mut spec: CarSpec = typed(car)?;
    spec.axles.iter_mut().filter(|it| it.wheel_count() == 1).for_each(|it| it.track_m = 0.0);
    check_form(&spec)
        .and_then(|()| check_relations(&spec))
        .and_then(|()| super::surfaces::check(&spec))
        .map_err(Error::data)?;
    Ok(spec)
}

/// Whether its wheels, its steering and its couplings make a kind of vehicle that can stand.
fn check_form(spec: &CarSpec) -> Result<(), String> {
    let axles = &spec.axles;
    if let Some(index) =
        axles.iter().position(|it| it.wheel_count() == 2 && it.track_m < MIN_TRACK_M)
    {
        return Err(format!(
            "axles[{index}].track_m is {}; a pair of wheels needs at least {MIN_TRACK_M}",
            axles[index].track_m
        ));
    }
    let is_single_track = spec.wheel_count() == axles.len();
    let is_uneven = axles
        .iter()
        .any(|it| it.wheel_count() == 1 || it.wheel.radius_m != axles[0].wheel.radius_m);
    let faults = [
        (
            axles.len() == 1 && spec.coupling.is_none(),
            "axles has one entry; give another, or a coupling to make it a trailer",
        ),
        (
            is_single_track && spec.motorcycle.is_none(),
            "every axle has a single wheel, so it would fall over; give it motorcycle, or a pair of wheels",
        ),
        (
            spec.motorcycle.is_some()
                && !(is_single_track && axles.len() == 2 && spec.coupling.is_none()),
            "motorcycle needs two axles whose wheels are single, and no coupling",
        ),
        (
            spec.drivetrain.skid_steering.is_some() && (is_uneven || !spec.has_engine()),
            "drivetrain.skid_steering needs an engine, and pairs of wheels that all have one radius_m",
        ),
        (
            spec.coupling.is_some() && spec.has_engine(),
            "coupling makes it a trailer, which has no engine; give \"engine\": null",
        ),
        (
            spec.coupling.is_some_and(|it| it.ahead_m <= axles[0].ahead_m.at_least(0.0)),
            "coupling.ahead_m must be ahead of the axles and of the centre of mass. For a model that faces the other way, give forward",
        ),
        (
            spec.coupling.is_some() && spec.trailer.is_some(),
            "a trailer cannot come with a trailer of its own; couple another to it in the game",
        ),
        (spec.trailer.as_ref().is_some_and(|it| it.coupling.is_none()), "trailer has no coupling"),
        (
            spec.trailer
                .as_ref()
                .and_then(|it| it.coupling)
                .is_some_and(|it| it.kind != spec.own_hitch().kind),
            "trailer.coupling.kind is not hitch.kind; both must be ball, or both fifth_wheel",
        ),
    ];
    faults.iter().find(|it| it.0).map_or(Ok(()), |it| Err(it.1.into()))
}

/// The rules that involve more than one field.
fn check_relations(spec: &CarSpec) -> Result<(), String> {
    let ahead_m: Vec<f32> = spec.axles.iter().map(|axle| axle.ahead_m).collect();
    if let Some((index, value)) = first_out_of_order(&ahead_m, |before, this| this < before) {
        return Err(format!("axles[{index}].ahead_m is {value}; list axles from front to back"));
    }
    let last = ahead_m.len() - 1;
    for (index, misplaced) in [(0, ahead_m[0] <= 0.0), (last, ahead_m[last] >= 0.0)] {
        if misplaced && spec.coupling.is_none() {
            return Err(format!(
                "axles[{index}].ahead_m is {}; the centre of mass must lie between the axles",
                ahead_m[index]
            ));
        }
    }
    if let Some((index, value)) =
        first_out_of_order(&spec.gearbox.ratios, |before, this| this < before)
    {
        return Err(format!(
            "gearbox.ratios[{index}] is {value}; each must be less than the one before"
        ));
    }
    let engine = &spec.engine;
    let rpm: Vec<f32> = engine.torque_curve.iter().map(|point| point[0]).collect();
    if let Some((index, value)) = first_out_of_order(&rpm, |before, this| this > before) {
        return Err(format!(
            "engine.torque_curve[{index}] is at {value} rpm; list points by rising rpm"
        ));
    }
    if !engine.is_electric() && engine.idle_rpm < MIN_IDLE_RPM {
        return Err(format!(
            "engine.idle_rpm is {}; it must be at least {MIN_IDLE_RPM}, or 0 for a motor",
            engine.idle_rpm
        ));
    }
    for (index, axle) in spec.axles.iter().enumerate() {
        let [low, high] = axle.tyre.working_range_c;
        if low > high {
            return Err(format!(
                "axles[{index}].tyre.working_range_c is [{low}, {high}]; put the lower first"
            ));
        }
    }
    if let Some(fuel) = spec.fuel.filter(|it| it.capacity_kg > 0.5 * spec.body.mass_kg) {
        return Err(format!(
            "fuel.capacity_kg is {}; it must be at most half of body.mass_kg, which includes it",
            fuel.capacity_kg
        ));
    }
    if engine.is_electric() && engine.supercharger.is_some() {
        return Err(
            "engine.supercharger is given, but idle_rpm is 0, which makes it an electric motor"
                .into(),
        );
    }
    if engine.limiter_rpm < 1.5 * engine.idle_rpm {
        let limiter = engine.limiter_rpm;
        return Err(format!(
            "engine.limiter_rpm is {limiter}; it must be at least 1.5 times idle_rpm"
        ));
    }
    Ok(())
}

fn first_out_of_order(values: &[f32], in_order: fn(f32, f32) -> bool) -> Option<(usize, f32)> {
    (1..values.len()).find(|&i| !in_order(values[i - 1], values[i])).map(|i| (i, values[i]))
}
