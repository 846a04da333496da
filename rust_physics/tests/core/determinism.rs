//! The recorded drive and race that every host replays.

use gripline::contract::{pose_output, record_kind};
use gripline::{Controls, Match, OutputHash, PhysicsSim};

fn check_drive(mut sim: PhysicsSim, drive: &[u8], wanted: &str) {
    let values: Vec<f32> = drive.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    let (mut outputs, mut hash) = (vec![f32::NAN; sim.output_count()], OutputHash::default());
    for tick in values.chunks(1 + sim.input_count()) {
        sim.step(&tick[1..], tick[0], &mut outputs).unwrap();
        hash.add(&outputs);
    }
    assert_eq!(
        hash.to_string(),
        wanted.trim(),
        "if the physics was meant to change, run `cargo xtask record`"
    );
}

#[test]
fn the_recorded_drive_gives_its_hash() {
    let drive = include_bytes!("../../../tests/fixtures/drive.f32");
    check_drive(
        PhysicsSim::new("rally").unwrap(),
        drive,
        include_str!("../../../tests/fixtures/drive.hash"),
    );
}

#[test]
fn the_recorded_drive_on_shared_ground_gives_its_hash() {
    let mut sim = PhysicsSim::new("rally").unwrap();
    sim.set_ground(Some(&crate::hosted::recorded_ground()), &gripline::GroundFilter::default());
    let drive = include_bytes!("../../../tests/fixtures/ground.f32");
    check_drive(sim, drive, include_str!("../../../tests/fixtures/ground.hash"));
}

#[test]
fn the_recorded_matches_give_their_hashes() {
    let fixtures = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures");
    for name in
        ["match", "derby", "rally", "football", "attack", "hills", "ramps", "mesh", "vehicles"]
    {
        let mut game = Match::load(fixtures.join(format!("{name}-v1.json"))).unwrap();
        for _ in 0..4800 {
            game.tick(&[Controls { throttle: 1.0, steer: 0.1, ..Controls::default() }]).unwrap();
        }
        assert_eq!(
            game.hash().to_string(),
            std::fs::read_to_string(fixtures.join(format!("{name}.hash"))).unwrap().trim(),
            "if the physics or the bots were meant to change, run `cargo xtask record`"
        );

        let revisions: serde_json::Value =
            serde_json::from_str(include_str!("../../../tests/fixtures/revisions.json")).unwrap();
        let mut seen = OutputHash::default();
        game.records(record_kind::POSES)
            .unwrap()
            .chunks(pose_output::STRIDE)
            .for_each(|pose| seen.add(&pose[..pose_output::PRESENT]));
        assert_eq!(
            revisions[if name == "match" { game.mode() } else { name }]
                [game.physics_revision().to_string()],
            seen.to_string(),
            "the physics changed, and its revision did not"
        );
    }
}

/// Sets flush-to-zero and denormals-are-zero for this thread, as some hosts do.
#[cfg(target_arch = "x86_64")]
fn flush_denormals() {
    let mut flags = 0_u32;
    // SAFETY: only this thread's rounding flags change, and the thread ends with the check that wants them.
    unsafe {
        std::arch::asm!("stmxcsr [{0}]", "or dword ptr [{0}], 0x8040", "ldmxcsr [{0}]", in(reg) &raw mut flags);
    }
    assert_eq!(std::hint::black_box(f32::MIN_POSITIVE) * std::hint::black_box(0.5), 0.0);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_hashes_hold_on_two_threads_at_once_with_flush_to_zero_on() {
    let replay = || {
        flush_denormals();
        the_recorded_drive_gives_its_hash();
        the_recorded_drive_on_shared_ground_gives_its_hash();
        the_recorded_matches_give_their_hashes();
    };
    [replay; 2].map(std::thread::spawn).into_iter().for_each(|thread| thread.join().unwrap());
}
