//! Sound, bent meshes, debris and steering aids: what the engines' nodes share.

use gripline::contract::{
    DENT_NODES, FIRST_WHEEL_OUTPUT, output, surface, throw_output, voice, wheel_output,
};
use gripline::effects::{
    CLIP_RATE_HZ, DentedLattice, Heard, MeshPlacement, VOICES, VoiceLevel, clip, mix,
};
use gripline::{Controls, Part, PhysicsSim, Rig};

const AS_THE_CAR: MeshPlacement =
    MeshPlacement { position: [0.0; 3], axes: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]] };

#[test]
fn an_engines_strongest_note_is_its_rate_of_firing() {
    for cylinders in [2, 4, 6, 8, 12] {
        let wave = clip(voice::PULLING, cylinders).unwrap();
        // At 3,000 rpm a four-stroke engine has 25 cycles a second.
        let strength = |order: &usize| {
            let step = std::f64::consts::TAU * 25.0 * *order as f64 / f64::from(CLIP_RATE_HZ);
            let sum = |part: fn(f64) -> f64| -> f64 {
                wave.iter()
                    .enumerate()
                    .map(|(at, it)| f64::from(*it) * part(step * at as f64))
                    .sum()
            };
            sum(f64::sin).hypot(sum(f64::cos)) as u64
        };
        assert_eq!((1..26).max_by_key(strength), Some(cylinders));
    }
}

#[test]
fn no_loop_clips_or_clicks_where_it_joins() {
    for (code, cylinders) in (0..voice::CRASH).flat_map(|it| [(it, 0), (it, 1), (it, 16)]) {
        let wave = clip(code, cylinders).unwrap();
        let steepest = wave.windows(2).map(|it| (it[1] - it[0]).abs()).fold(0.0, f32::max);
        assert!((wave[0] - wave[wave.len() - 1]).abs() <= steepest, "{code} {cylinders}");
        assert!((wave.iter().map(|it| it.abs()).fold(0.0, f32::max) - 0.8).abs() < 1e-6);
    }
    assert!(clip(VOICES, 4).unwrap_err().to_string().contains("voice is 6"));
    assert!(clip(0, 17).unwrap_err().to_string().contains("cylinders is 17"));
}

#[test]
fn a_mix_follows_the_engine_and_the_ground_and_fades_to_silence() {
    let mut rig = Rig::new(PhysicsSim::new("coupe").unwrap());
    (0..240).for_each(|_| rig.step(&Controls { throttle: 1.0, ..Controls::default() }).unwrap());
    let (mut outputs, car) = (rig.outputs().to_vec(), PhysicsSim::new("coupe").unwrap().describe());
    let mut voices = [VoiceLevel::default(); VOICES];
    let mut hear = |outputs: &[f32], hit_mps| {
        let wheels = outputs.get(FIRST_WHEEL_OUTPUT..).unwrap_or_default();
        let (idle_rpm, limiter_rpm) = (car.idle_rpm, car.limiter_rpm);
        mix(&mut voices, &Heard { gauges: outputs, wheels, idle_rpm, limiter_rpm, hit_mps }, 1.0);
        voices
    };
    outputs[FIRST_WHEEL_OUTPUT + wheel_output::SKID] = 1.0;
    let heard = hear(&outputs, 7.5);
    assert_eq!(heard[voice::PULLING].pitch, outputs[output::RPM] / 3000.0);
    assert!(heard[voice::PULLING].level > heard[voice::COASTING].level);
    assert!(heard[voice::SQUEAL].level > 0.0 && heard[voice::CRUNCH].level == 0.0);
    assert_eq!(heard[voice::CRASH].level, 0.5);

    for wheel in outputs[FIRST_WHEEL_OUTPUT..].chunks_mut(wheel_output::STRIDE) {
        wheel[wheel_output::SURFACE] = surface::GRAVEL as f32;
    }
    let heard = hear(&outputs, 0.0);
    assert!(heard[voice::CRUNCH].level > 0.0);
    assert_eq!([voice::SQUEAL, voice::CRASH].map(|it| heard[it].level), [0.0; 2]);
    assert!(hear(&[], 0.0).iter().all(|it| it.level == 0.0));
    outputs.fill(f32::NAN);
    assert!(hear(&outputs, f32::NAN).iter().all(|it| it.level == 0.0 && it.pitch.is_finite()));
}

/// Each node moves back by a tenth of its X. That is a shear, which blending between nodes gives exactly.
fn sheared() -> DentedLattice {
    let dents: Vec<_> =
        (0..DENT_NODES).map(|it| [0.0, 0.0, 0.1 * ((it % 5) as f32 - 2.0)]).collect();
    DentedLattice::new([-2.0; 3], [2.0; 3], &dents).unwrap()
}

#[test]
fn a_sheared_lattice_shears_a_mesh_and_its_normals_in_any_axes() {
    let turned = [-0.1, 0.0, 1.0].map(|it: f32| it / 1.01_f32.sqrt());
    // As a left-handed engine would hold a mesh that is modelled in centimetres.
    let mirrored = MeshPlacement {
        position: [0.5, 0.0, 0.0],
        axes: [[0.01, 0.0, 0.0], [0.0, 0.01, 0.0], [0.0, 0.0, -0.01]],
    };
    for (placement, from, to, side) in [
        (AS_THE_CAR, [1.5, 0.3, 0.0], [1.5, 0.3, 0.15], 1.0),
        (mirrored, [100.0, 30.0, 0.0], [100.0, 30.0, -15.0], -1.0),
    ] {
        let (mut vertices, mut normals) = ([from], [[0.0, 0.0, side]]);
        sheared().bend(&placement, 0.0, &mut vertices, &mut normals);
        let expected = to.into_iter().chain([turned[0], 0.0, side * turned[2]]);
        for (found, expected) in [vertices[0], normals[0]].as_flattened().iter().zip(expected) {
            assert!((found - expected).abs() < 1e-4, "{vertices:?} {normals:?}");
        }
    }
}

#[test]
fn a_lattice_that_does_not_fit_is_refused_and_a_flat_mesh_is_left_alone() {
    let refusal = |most, dents: &[[f32; 3]]| {
        DentedLattice::new([0.0; 3], most, dents).unwrap_err().to_string()
    };
    assert!(refusal([1.0, 0.0, 1.0], &[[0.0; 3]; DENT_NODES]).contains("lattice needs"));
    assert!(refusal([1.0; 3], &[[0.0; 3]]).contains("135 nodes"));
    assert!(refusal([1.0; 3], &[[f32::NAN; 3]; DENT_NODES]).contains("dents[0]"));
    let mut vertices = [[1.0; 3]];
    sheared().bend(
        &MeshPlacement { axes: [[0.0; 3]; 3], ..AS_THE_CAR },
        0.2,
        &mut vertices,
        &mut [],
    );
    assert_eq!(vertices, [[1.0; 3]]);
}

#[test]
fn a_part_is_thrown_outwards_and_upwards_at_two_and_a_half_metres_a_second() {
    let mut sim = PhysicsSim::new("hatchback").unwrap();
    assert!(sim.throw_part(Part::LeftSide).unwrap_err().to_string().contains("not stepped"));
    let mut rig = Rig::new(sim.clone());
    rig.step(&Controls::default()).unwrap();
    sim.step(rig.inputs(), 0.01, &mut []).unwrap();
    let thrown = sim.throw_part(Part::FrontLeft).unwrap();
    let [x, y, z] = [0, 1, 2].map(|axis| thrown[throw_output::VELOCITY_X + axis]);
    assert!(
        x < 0.0 && z < 0.0 && (x.hypot(z) - 2.5).abs() < 1e-3 && (y - 2.5).abs() < 1e-3,
        "{thrown:?}"
    );
    assert!(sim.throw_part(Part::Suspension).is_err());
}

#[test]
fn only_a_car_whose_assists_nobody_chose_takes_steering_aids() {
    let aided = |car: &str| {
        let mut sim = PhysicsSim::new(car).unwrap();
        sim.aid_steering("arcade").unwrap();
        (sim.spec().assists.steering_ramp_s, sim.spec().assists.abs)
    };
    // The ramp is the arcade preset's, and the ABS is still the road preset's.
    assert_eq!(aided("hatchback"), (0.3, 0.8));
    assert_eq!(aided(r#"{"version": 1, "base": "hatchback", "assists": "simulation"}"#).0, 0.0);
    assert!(PhysicsSim::new("coupe").unwrap().aid_steering("yacht").is_err());
}
