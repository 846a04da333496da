//! From JSON to a spec whose fields agree with each other.

use serde_json::Value;

use super::merge::SHORTHANDS;
use crate::error::Error;
use crate::files::json::typed;
use crate::vehicle::spec::CarSpec;

const MIN_IDLE_RPM: f32 = 100.0;

pub(super) fn car(car: &Value) -> Result<CarSpec, Error> {
    let spec = typed(car).map_err(with_merged_keys)?;
    check_relations(&spec).and_then(|()| super::surfaces::check(&spec)).map_err(Error::data)?;
    Ok(spec)
}

/// The spec's list of its own fields lacks the keys that merging has already used up.
fn with_merged_keys(error: Error) -> Error {
    if !error.to_string().contains("expected one of `version`") {
        return error;
    }
    let shorthands = SHORTHANDS.map(|(key, _)| key).join("`, `");
    Error::data(format!("{error}, `{shorthands}`, `base`"))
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
