//! A car's gauges, wheels and events as slots.

use super::layout::{event_kind, output, wheel_output};
use crate::math::{Bounded, Lanes};
use crate::tyre::PEAK_NORMALISED_SLIP;
use crate::vehicle::body_assists::BodyAssists;
use crate::vehicle::damage::{Damage, Mishap, PARTS, Part};
use crate::vehicle::{Car, CarModel, Event, Wheels, WheelsModel, Wrench};

/// A tyre begins to skid at the first multiple of its peak slip, and skids fully from the second,
/// if it slides at `FULL_SKID_MPS` or more and carries `FULL_SKID_LOAD` of its resting load.
const SKID_SLIP: [f32; 2] = [0.8, 2.0];
const FULL_SKID_MPS: f32 = 3.0;
const FULL_SKID_LOAD: f32 = 0.5;

#[inline(always)]
pub(crate) fn kind_and_value(event: &Event) -> (usize, f32) {
    match *event {
        Event::Shift { gear } => (event_kind::SHIFT, gear.into()),
        Event::Limiter { rpm } => (event_kind::LIMITER, rpm),
        Event::Stall => (event_kind::STALL, 0.0),
        Event::Landing { speed_mps, .. } => (event_kind::LANDING, speed_mps),
        Event::Drift { steer } => (event_kind::DRIFT, steer),
        Event::DriftStage { stage } => (event_kind::DRIFT_STAGE, stage),
        Event::DriftEnd { stage } => (event_kind::DRIFT_END, stage),
        Event::Boost { burst_s } => (event_kind::BOOST, burst_s),
        Event::Hop { speed_mps } => (event_kind::HOP, speed_mps),
        Event::Righting => (event_kind::RIGHTING, 0.0),
    }
}

/// `out` starts as zeros.
#[inline(always)]
pub(crate) fn write_car<const GROUPS: usize>(
    model: &CarModel,
    car: &Car,
    wrench: &Wrench,
    dt: f32,
    out: &mut [f32; output::STRIDE],
) {
    let (engine, spec) = (&car.powertrain.engine, &model.spec);
    out[output::FORCE_X..=output::FORCE_Z].copy_from_slice(&wrench.force.to_array());
    out[output::TORQUE_X..=output::TORQUE_Z].copy_from_slice(&wrench.torque.to_array());
    out[output::RPM] = engine.rpm().at_least(0.0);
    out[output::GEAR] = car.powertrain.gearbox.gear.into();
    out[output::SPEED_MPS] = car.progress.speed_mps;
    out[output::TURBO_PA] =
        spec.engine.turbo.as_ref().map_or(0.0, |turbo| turbo.pressure_pa * engine.boost)
            + spec.engine.supercharger.map_or(0.0, |it| it.boost_pa(engine.rpm()) * engine.load);
    out[output::ENGINE_LOAD] = engine.load;
    out[output::ENGINE_TORQUE_NM] = engine.torque_nm;
    out[output::ENGINE_RUNNING] = engine.running.into();
    out[output::LIMITER] = (engine.cut_s > 0.0).into();
    out[output::CLUTCH_ENGAGEMENT] = car.powertrain.clutch.engagement;
    out[output::THROTTLE] = car.pedals.throttle;
    out[output::BRAKE] = car.pedals.brake;
    out[output::TRACTION_CONTROL] = engine.held_back;
    out[output::STEERING_WHEEL_RAD] = car.steer_rad(model) * spec.steering.ratio;
    out[output::STEER] = car.steer;
    out[output::STEERING_TORQUE_NM] = car.steering_torque_nm(model);
    out[output::FUEL] = spec.fuel.map_or(0.0, |_| (1.0 - car.spent.fuel) as f32);
    out[output::CHARGE] = spec.battery.map_or(0.0, |_| (1.0 - car.spent.charge) as f32);
    if model.wheels[..GROUPS].iter().any(|it| it.motors.is_some()) {
        out[output::MOTOR_POWER_W] = car.motors_w(model);
    }
    out[output::STABILITY_CONTROL] = car.stabilising.abs();
    out[output::IGNITION_CUT] = car.powertrain.ignition_cut.into();
    out[output::DRAG_N] = car.aero.drag_n;
    out[output::DOWNFORCE_N] = car.aero.downforce_n;
    out[output::ENGINE_POWER_W] = engine.work_j / dt;
    let BodyAssists { drift, flight, glance, boost } = &car.assists;
    out[output::BOOST_TANK] = boost.level;
    out[output::BOOSTING] = boost.thrust();
    if model.body_assists.is_some() {
        out[output::DRIFT] = 0.0 - drift.turn;
        out[output::DRIFT_CHARGE] = drift.charge;
        out[output::BURST_S] = boost.burst_s;
        out[output::AIR_S] = flight.air_s;
        out[output::RIGHTING] = (flight.righting_s > 0.0).into();
        out[output::GLANCING] = (glance.left_s > 0.0).into();
    }
    if model.motorcycle.is_some() {
        (out[output::LEAN_RAD], out[output::FEET_DOWN]) =
            (0.0 - car.motorcycle.lean_rad, car.motorcycle.feet);
    }
    for wheels in (0..GROUPS).map(|group| &car.wheels[group]) {
        out[output::ABS] = out[output::ABS].at_least(wheels.readings.abs_release.largest());

        out[output::WHEELS_ON_GROUND] += wheels.readings.load_n.above(0.0).keep(1.0).sum();
    }
}

#[inline(always)]
pub(crate) fn write_wheels(
    model: &WheelsModel,
    wheels: &Wheels,
    records: &mut [[f32; wheel_output::STRIDE]],
) {
    let Wheels { carcass, readings, suspension, axle, life, underfoot, .. } = wheels;
    let hubs = wheels.hubs(model);
    let mut slots = [Lanes::ZERO; wheel_output::STRIDE];
    slots[wheel_output::POSITION_X] = hubs.x;
    slots[wheel_output::POSITION_Y] = hubs.y;
    slots[wheel_output::POSITION_Z] = hubs.z;
    slots[wheel_output::STEER_RAD] = axle.z.atan2(axle.x);
    slots[wheel_output::LEAN_RAD] = -axle.y * (1.0 + axle.y * axle.y * (1.0 / 6.0));
    slots[wheel_output::ROTATION_RAD] = wheels.rotation_rad;
    slots[wheel_output::SPIN_RADPS] = wheels.spin_radps;
    slots[wheel_output::LOAD_N] = readings.load_n;
    slots[wheel_output::TRAVEL_M] = suspension.travel_m;
    slots[wheel_output::TRAVEL_MPS] = suspension.speed_mps;
    slots[wheel_output::SLIP_RATIO] = carcass.ratio;
    slots[wheel_output::SLIP_ANGLE_RAD] = carcass.tan_angle.atan();
    slots[wheel_output::FORWARD_FORCE_N] = readings.forward_n;
    slots[wheel_output::LEFT_FORCE_N] = readings.left_n;
    slots[wheel_output::ALIGNING_MOMENT_NM] = carcass.grip.mz_nm;
    slots[wheel_output::OVERTURNING_MOMENT_NM] = carcass.grip.mx_nm;
    slots[wheel_output::DRIVE_TORQUE_NM] = wheels.drive_nm + wheels.motor_nm;
    slots[wheel_output::BRAKE_C] = wheels.brake_heat_k + model.brakes.air_c;
    slots[wheel_output::BRAKE_BITE] =
        model.brakes.discs.as_ref().map_or(Lanes::ONE, |it| it.bite(wheels.brake_heat_k));
    slots[wheel_output::TYRE_HEALTH] = Lanes::ONE;
    slots[wheel_output::WET_GRIP] = wheels.wet_grip();
    slots[wheel_output::BRAKE_TORQUE_NM] = readings.brake_nm;
    slots[wheel_output::SKID] = skid(model, wheels);
    slots[wheel_output::SURFACE] = underfoot.id;
    slots[wheel_output::INNER_C..=wheel_output::OUTER_C].copy_from_slice(&life.heat.tread_c);
    slots[wheel_output::CARCASS_C] = life.heat.carcass_c;
    slots[wheel_output::PRESSURE_PA] = life.pressure_pa;
    slots[wheel_output::WEAR] = life.wear;
    slots[wheel_output::HEAT_GRIP..=wheel_output::WEAR_GRIP].copy_from_slice(&life.grip);
    slots[wheel_output::SURFACE_GRIP] = underfoot.grip[0];
    slots[wheel_output::HEATING_W] = life.heat.heating_w;
    slots[wheel_output::COOLING_W] = life.heat.cooling_w;

    let mut spare = None;
    let four = match records.first_chunk_mut::<4>().filter(|_| model.present.all()) {
        Some(four) => four,
        None => spare.insert([[0.0; wheel_output::STRIDE]; 4]),
    };
    for (block, &rows) in slots.as_chunks().0.iter().enumerate() {
        for (record, column) in four.iter_mut().zip(Lanes::transpose(rows)) {
            record.as_chunks_mut().0[block] = column.to_array();
        }
    }
    if let Some(spare) = spare {
        model.present.lanes().zip(records).for_each(|(lane, record)| *record = spare[lane]);
    }
}

/// For a car's wheels' records, once they have been written.
#[inline(always)]
pub(crate) fn write_tyre_health(
    model: &CarModel,
    damage: &Damage,
    records: &mut [[f32; wheel_output::STRIDE]],
) {
    if damage.has_hurt_tyre() {
        for (wheel, record) in records.iter_mut().enumerate() {
            let (group, lane) = model.place_of(wheel);
            record[wheel_output::TYRE_HEALTH] = damage.tyre_health(&model.spec, 4 * group + lane);
        }
    }
}

#[inline(always)]
fn skid(model: &WheelsModel, wheels: &Wheels) -> Lanes {
    let readings = &wheels.readings;
    let [start, full] = SKID_SLIP.map(|share| share * PEAK_NORMALISED_SLIP);
    let slip = (wheels.carcass.effort_squared().sqrt() - start) * (1.0 / (full - start));
    let along_mps = wheels.spin_radps * model.rolling_radius_m - readings.forward_mps;
    let sliding =
        (along_mps.squared() + readings.left_mps.squared()).sqrt() * (1.0 / FULL_SKID_MPS);
    let load = readings.load_n / (model.resting_load_n * FULL_SKID_LOAD);
    slip.within(0.0, 1.0) * sliding.at_most(1.0) * load.at_most(1.0)
}

#[inline(always)]
pub(crate) fn write_damage(damage: &Damage, out: &mut [f32; output::STRIDE]) {
    out[output::HEALTH_FRONT_LEFT..][..PARTS].copy_from_slice(&damage.health);
    out[output::SMOKE] = damage.smoke();
    out[output::FIRE] = damage.is_burning().into();
    out[output::WRECKED] = damage.is_wrecked().into();
    out[output::ABSORBED_J] = damage.absorbed_j;
    out[output::DENT_REVISION] = (damage.dents.revision % (1 << 24)) as f32;
}

/// Its [`event_kind`], and the part that it is about.
pub(crate) fn kind_and_part(mishap: Mishap) -> (usize, Part) {
    let engine = Part::Engine;
    match mishap {
        Mishap::Puncture(tyre) => (event_kind::PUNCTURE, tyre),
        Mishap::PartOff(part) => (event_kind::PART_OFF, part),
        Mishap::Smoke => (event_kind::SMOKE, engine),
        Mishap::Fire => (event_kind::FIRE, engine),
        Mishap::Wrecked { .. } => (event_kind::WRECKED, engine),
    }
}
