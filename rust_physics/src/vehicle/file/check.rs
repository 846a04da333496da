//! From JSON to a spec whose fields agree with each other.

use serde_json::Value;

use crate::error::Error;
use crate::files::json::typed;
use crate::files::text::excerpt;
use crate::vehicle::spec::CarSpec;

const MIN_IDLE_RPM: f32 = 100.0;
/// The spec's own fields, and then the keys that merging uses up.
const KEYS: &str = "version name description body axles steering engine clutch gearbox drivetrain \
    fuel battery brakes aero assists damage conditions surfaces tyres differentials base";

pub(super) fn car(car: &Value) -> Result<CarSpec, Error> {
    let mut keys = car.as_object().into_iter().flat_map(|fields| fields.keys());
    if let Some(key) = keys.find(|key| !KEYS.split(' ').any(|it| it == *key)) {
        let (key, known) = (excerpt(key), KEYS.replace(' ', "`, `"));
        return Err(Error::data(format!(
            "{key}: unknown field `{key}`, expected one of `{known}`"
        )));
    }
    let spec = typed(car)?;
    check_relations(&spec).and_then(|()| super::surfaces::check(&spec)).map_err(Error::data)?;
    Ok(spec)
}

/// The rules that involve more than one field.
fn check_relations(spec: &CarSpec) -> Result<(), String> {
    let ahead_m: Vec<f32> = spec.axles.iter().map(|axle| axle.ahead_m).collect();
    if let Some((index, value)) = first_out_of_order(&ahead_m, |before, this| this < before) {
        return Err(format!("axles[{index}].ahead_m is {value}; list axles from front to back"));
    }
    let last = ahead_m.len() - 1;
    for (index, misplaced) in [(0, ahead_m[0] <= 0.0), (last, ahead_m[last] >= 0.0)] {
        if misplaced {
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
