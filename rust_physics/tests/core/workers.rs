//! Many hosted cars in one call.

use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::Duration;

use gripline::contract::{input, wheel_input, wheel_input_index};
use gripline::math::Random;
use gripline::{
    Controls, Detail, ErrorKind, GroundFilter, GroundShape, PhysicsSim, PieceSpec, Rig, Share,
    SharedGround, Workers,
};

use crate::allocations::allocations;
use crate::driving::*;

const DT: f32 = 1.0 / 60.0;
/// Room for eight wheels.
const INPUTS: usize = 86;
const OUTPUTS: usize = 448;

/// Cars of every kind, each at its own speed and lock.
fn rigs(count: usize) -> Vec<Rig> {
    let kinds = Vec::from_iter(every_car().map(|car| rig(car, &[]).at_hz(60.0)));
    (0..count).map(|index| kinds[index % kinds.len()].clone().rolling(index as f32 * 0.1)).collect()
}

/// Steps each rig by itself, and gives all their inputs and outputs.
fn one_by_one(rigs: &mut [Rig]) -> [Vec<f32>; 2] {
    let [mut inputs, mut outputs] = [Vec::new(), Vec::new()];
    for (index, rig) in rigs.iter_mut().enumerate() {
        rig.step(&Controls { steer: index as f32 * 0.002, ..FLAT_OUT }).unwrap();
        inputs.extend(rig.inputs());
        inputs.resize((index + 1) * INPUTS, 0.0);
        outputs.extend(rig.outputs());
        outputs.resize((index + 1) * OUTPUTS, 0.0);
    }
    [inputs, outputs]
}

fn sims(rigs: &[Rig]) -> Vec<PhysicsSim> {
    rigs.iter().map(|rig| rig.sim.clone()).collect()
}

fn same_bits(a: &[f32], b: &[f32]) -> bool {
    a.iter().map(|it| it.to_bits()).eq(b.iter().map(|it| it.to_bits()))
}

#[test]
fn many_cars_give_the_same_bits_as_one_by_one_at_any_thread_count() {
    let mut rigs = rigs(261);
    let mut crowds = [0, 1, 2, 3, 8].map(|threads| (Workers::new(threads), sims(&rigs)));
    for tick in 0..20 {
        let [inputs, expected] = one_by_one(&mut rigs);
        for (workers, sims) in &mut crowds {
            let mut outputs = vec![f32::NAN; expected.len()];
            assert_eq!(workers.step(sims, &inputs, DT, &mut outputs), Ok(vec![]));
            assert!(same_bits(&outputs, &expected), "tick {tick}");
        }
    }
}

/// A floor of 1 m triangles, with steps and creases of a few centimetres, and a surface of its own for each.
fn rough_ground(seed: u64) -> SharedGround {
    let (mut random, mut vertices, mut surfaces) = (Random::new(seed), Vec::new(), Vec::new());
    for (x, z) in (-20..20).flat_map(|x| (-80..10).map(move |z| (x as f32, z as f32))) {
        let y = if random.chance(0.03) { 0.04 } else { 0.0 };
        for corner in [0, 1, 2, 2, 1, 3] {
            vertices.extend([x + (corner & 1) as f32, y, z + (corner >> 1) as f32]);
        }
        surfaces.extend([if x > 0.0 { random.between(0.0, 16.0) as u8 } else { 0 }; 2]);
    }
    let (ground, shape) =
        (SharedGround::new(), GroundShape::mesh(&vertices, &[], &surfaces).unwrap());
    ground.add(&shape, &PieceSpec::default()).unwrap();
    ground
}

/// Each drive is on level ground, and its inputs are given again to copies that stand on other ground.
#[test]
fn unlike_cars_on_unlike_ground_keep_the_same_state_together_as_alone() {
    let tir = serde_json::json!({ "tyres": { "tir": include_str!("../../../tests/fixtures/made_up.tir") } });
    let changes = [
        "{}",
        r#"{"axles[0].tyre.law": "friction_circle"}"#,
        &tir.to_string(),
        r#"{"assists": "kart_racer"}"#,
    ];
    let kinds = changes
        .iter()
        .flat_map(|change| ROAD_CARS.iter().chain(&["kart"]).map(|car| rig(car, &[change])));
    let (mut random, grounds) = (Random::new(7), [rough_ground(1), rough_ground(2)]);
    let mut rigs =
        Vec::from_iter(kinds.map(|it| it.at_hz(60.0).rolling(random.between(0.0, 20.0))));
    let mut together = sims(&rigs);
    for (index, sim) in together.iter_mut().enumerate() {
        sim.set_ground(
            [Some(&grounds[0]), None, Some(&grounds[0]), Some(&grounds[1]), None][index % 5],
            &GroundFilter::default(),
        );
        sim.set_detail(if index % 3 == 0 { Detail::Low } else { Detail::Full });
        sim.set_tyre_health(index % 4, if index % 7 == 0 { 0.0 } else { 1.0 }).unwrap();
    }
    let (mut alone, workers, mut controls) =
        (together.clone(), Workers::new(1), vec![COAST; rigs.len()]);
    for tick in 0..150 {
        let (mut inputs, mut expected) = (Vec::new(), Vec::new());
        for ((rig, sim), controls) in rigs.iter_mut().zip(&mut alone).zip(&mut controls) {
            if random.chance(0.03) {
                let pedal = random.between(-1.0, 1.0);
                (controls.throttle, controls.brake) = (pedal.max(0.0), (-pedal).max(0.0));
                controls.steer = random.between(-0.3, 0.3);
            }
            rig.step(controls).unwrap();
            let (mut own, mut outputs) = (rig.inputs().to_vec(), vec![0.0; OUTPUTS]);
            own.resize(sim.input_count(), 0.0);
            for wheel in (0..4).filter(|_| sim.has_ground()) {
                own[wheel_input_index(wheel, wheel_input::DISTANCE_M)] = -1.0;
            }
            sim.step(&own, DT, &mut outputs).unwrap();
            inputs.extend(own);
            expected.extend(outputs);
        }
        let mut outputs = vec![f32::NAN; expected.len()];
        assert_eq!(workers.step(&mut together, &inputs, DT, &mut outputs), Ok(vec![]));
        assert!(same_bits(&outputs, &expected), "tick {tick}");
        assert!(together.iter().zip(&alone).all(|(a, b)| a.hash() == b.hash()), "tick {tick}");
    }
}

#[test]
fn a_stride_of_six_gets_each_car_its_force_and_torque() {
    let mut rigs = rigs(40);
    let (mut sims, [inputs, expected]) = (sims(&rigs), one_by_one(&mut rigs));
    let mut outputs = [f32::NAN; 40 * 6];
    assert_eq!(Workers::new(1).step(&mut sims, &inputs, DT, &mut outputs), Ok(vec![]));
    assert!(
        outputs.chunks(6).zip(expected.chunks(OUTPUTS)).all(|(own, all)| same_bits(own, &all[..6]))
    );
}

#[test]
fn a_refused_car_is_left_as_it_was_and_stops_no_other() {
    let mut rigs = rigs(200);
    let (mut sims, before) = (sims(&rigs), rigs[3].sim.hash());
    let [mut inputs, mut expected] = one_by_one(&mut rigs);
    for car in [199, 3, 70] {
        inputs[car * INPUTS + input::VELOCITY_Y] = f32::NAN;
        expected[car * OUTPUTS..][..OUTPUTS].fill(0.0);
    }
    let mut outputs = vec![1.0; expected.len()];
    let refused = Workers::new(4).step(&mut sims, &inputs, DT, &mut outputs).unwrap();
    assert_eq!(Vec::from_iter(refused.iter().map(|it| it.0)), [3, 70, 199]);
    assert!(refused[0].1.to_string().contains("velocity_y"));
    assert!(same_bits(&outputs, &expected));
    assert_eq!(sims[3].hash(), before);
}

#[test]
fn arrays_that_cannot_be_shared_evenly_step_no_car() {
    let mut rigs = rigs(3);
    let (mut sims, workers) = (sims(&rigs), Workers::default());
    let (before, [inputs, mut outputs]) = (sims[0].hash(), one_by_one(&mut rigs));
    let error = workers.step(&mut sims, &inputs[1..], DT, &mut outputs).unwrap_err();
    assert!(error.kind() == ErrorKind::ShortInput && error.to_string().contains("inputs has 257"));
    assert!(outputs.iter().all(|&it| it == 0.0));
    assert!(workers.step(&mut sims, &inputs, DT, &mut []).is_err());
    assert_eq!(sims[0].hash(), before);
    assert_eq!(workers.step(&mut [], &[], DT, &mut []), Ok(vec![]));
}

#[test]
fn a_few_cars_stay_on_the_calling_thread_and_allocate_nothing() {
    let mut rigs = rigs(63);
    let (mut sims, workers) = (sims(&rigs), Workers::new(8));
    let [inputs, mut outputs] = one_by_one(&mut rigs);
    // Starting or waking a thread would allocate.
    assert_eq!(allocations(|| drop(workers.step(&mut sims, &inputs, DT, &mut outputs))), 0);
    assert_eq!(sims[62].hash(), rigs[62].sim.hash());
}

#[test]
fn many_cars_are_stepped_on_as_many_threads_as_were_asked_for() {
    let (seen, arrival) = (Mutex::new(Vec::new()), Condvar::new());
    let wait_for_three = |_: &mut [Share<i32, ()>]| {
        let (mut seen, own) = (seen.lock().unwrap(), thread::current().id());
        if !seen.contains(&own) {
            seen.push(own);
            arrival.notify_all();
            drop(arrival.wait_timeout_while(seen, Duration::from_secs(20), |seen| seen.len() < 3));
        }
    };
    Workers::new(3)
        .step_with(&mut [0; 999], &[0.0; 999], DT, &mut [0.0; 999], wait_for_three)
        .unwrap();
    let seen = seen.into_inner().unwrap();
    assert!(seen.len() == 3 && seen.contains(&thread::current().id()), "{seen:?}");
}
