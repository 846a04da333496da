//! A bad step is refused with a message, and changes nothing.

use gripline::contract::{input, output, wheel_input, wheel_input_index, wheel_output_index};
use gripline::math::Random;
use gripline::{ErrorKind, PhysicsSim};

use crate::driving::*;

const DT: f32 = 1.0 / 60.0;

/// A car in mid-drive, and good inputs for it.
fn driving() -> (PhysicsSim, Vec<f32>) {
    let mut rig = rig("coupe", &[]);
    rig.hold(1.0, FLAT_OUT);
    (rig.sim.clone(), rig.inputs().to_vec())
}

fn step(sim: &mut PhysicsSim, inputs: &[f32]) -> Vec<f32> {
    let mut outputs = vec![f32::NAN; sim.output_count()];
    sim.step(inputs, DT, &mut outputs).unwrap();
    outputs
}

#[track_caller]
fn assert_refused(spoil: impl Fn(&mut Vec<f32>), dt: f32, kind: ErrorKind, words: &str) {
    let (mut sim, good) = driving();
    let expected = step(&mut sim.clone(), &good);
    let (mut bad, mut outputs) = (good.clone(), vec![1.0; sim.output_count() + 3]);
    spoil(&mut bad);
    let error = sim.step(&bad, dt, &mut outputs).unwrap_err();
    assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
    assert!(outputs.iter().all(|&value| value == 0.0));
    assert_eq!(step(&mut sim, &good), expected);
}

#[test]
fn nan_or_infinity_in_any_slot_is_refused_by_name() {
    for (slot, name) in driving().0.describe().inputs.iter().enumerate() {
        for bad in [f32::NAN, f32::NEG_INFINITY] {
            assert_refused(
                |inputs| inputs[slot] = bad,
                DT,
                ErrorKind::InvalidInput,
                &format!("{slot} ({name})"),
            );
        }
    }
}

#[test]
fn senseless_inputs_and_ticks_are_refused() {
    let invalid = ErrorKind::InvalidInput;
    assert_refused(
        |inputs| inputs[input::ORIENTATION_X..][..4].fill(0.0),
        DT,
        invalid,
        "quaternion",
    );
    assert_refused(|inputs| inputs[input::VELOCITY_Y] = 1e30, DT, invalid, "at most 2000");
    assert_refused(
        |inputs| inputs[wheel_input_index(2, wheel_input::NORMAL_Y)] = 0.0,
        DT,
        invalid,
        "wheel2.normal",
    );
    assert_refused(|inputs| inputs.truncate(53), DT, ErrorKind::ShortInput, "needs 54");
    for dt in [0.0, -DT, 10.0, f32::NAN] {
        assert_refused(|_| {}, dt, ErrorKind::InvalidTimeStep, "dt is");
    }
    assert_eq!(driving().0.reset(f32::NAN).unwrap_err().kind(), invalid);
}

#[test]
fn a_short_output_buffer_gets_the_slots_that_fit_and_extra_inputs_are_ignored() {
    let (mut sim, mut inputs) = driving();
    let whole = step(&mut sim.clone(), &inputs);
    inputs.extend([0.0; 9]);
    let mut short = [0.0; 7];
    sim.step(&inputs, DT, &mut short).unwrap();
    assert_eq!(short, whole[..7]);
}

#[test]
fn any_inputs_within_the_limits_give_finite_outputs() {
    let mut random = Random::new(5);
    for car in every_car() {
        let mut sim = PhysicsSim::new(car).unwrap();
        let mut outputs = vec![0.0; sim.output_count()];
        for _ in 0..5000 {
            let size = [1.0, 30.0, 499.0][random.bits() as usize % 3];
            let mut inputs: Vec<f32> =
                (0..sim.input_count()).map(|_| random.between(-size, size)).collect();
            if random.chance(0.9) {
                inputs[input::POSITION_X..=input::ORIENTATION_W]
                    .copy_from_slice(&[0., 0., 0., 0., 0., 0., 1.]);
            }
            for wheel in 0..4 {
                inputs[wheel_input_index(wheel, wheel_input::SURFACE)] =
                    (random.bits() % 17) as f32;
            }
            sim.step(&inputs, random.between(1e-5, 0.05), &mut outputs).unwrap();
            assert!(outputs.iter().all(|value| value.is_finite()), "{car}");
        }
    }
}

#[test]
fn the_description_names_every_slot_once() {
    let sim = PhysicsSim::new("hatchback").unwrap();
    let description = sim.describe();
    assert_eq!((description.inputs.len(), description.outputs.len()), (54, sim.output_count()));
    assert_eq!(description.outputs[output::SPEED_MPS], "speed_mps");
    assert_eq!(description.outputs[wheel_output_index(3, 7)], "wheel3.load_n");
    let unique: std::collections::BTreeSet<_> = description.outputs.iter().collect();
    assert_eq!(unique.len(), sim.output_count());
}
