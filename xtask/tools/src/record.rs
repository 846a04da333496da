//! Records the drive and the matches that every host replays to prove that it gets the same bits.
//!
//! `drive.f32` holds, for each tick, `dt` and then the 54 inputs, as little-endian floats.
//! `drive.hash` is the [`OutputHash`] of every output of every tick, for the `rally` car.
//! `ground.f32` and `ground.hash` are the same for a drive on shared ground, whose pieces are the lines of `ground.jsonl`.
//! `match.hash` is the hash of `match-v1.json` after 4,800 ticks, with seat 0 at full throttle and a
//! steer of 0.1 throughout. Each other mode has the same pair of files, and so have four matches under solid contact:
//! `hills`, `ramps`, `mesh` and `vehicles`.
//! `rally.ghost.json` and `attack.ghost.json` are runs that every target must verify.
//! `revisions.json` holds, for each physics revision of each of those, a hash of how those cars then lie and move.

use anyhow::{Result, ensure};
use gripline::contract::{pose_output, record_kind, surface};
use gripline::math::{Random, Vec3};
use gripline::{Controls, GroundFilter, Match, OutputHash, PhysicsSim, Rig, SharedGround};
use serde_json::{Value, json};

use crate::root;

const TICKS: usize = 600;
const SURFACES: [usize; 5] =
    [surface::TARMAC, surface::GRAVEL, surface::TARMAC, surface::MUD, surface::ICE];
const RATES_HZ: [f32; 6] = [60.0, 30.0, 240.0, 50.0, 1000.0, 47.3];

pub fn run() -> Result<()> {
    let mut rig = Rig::new(PhysicsSim::new("rally")?);
    let (mut bytes, mut hash, mut random) = (Vec::new(), OutputHash::default(), Random::new(1));
    for tick in 0..TICKS {
        rig.dt = 1.0 / RATES_HZ[tick / 5 % RATES_HZ.len()];
        rig.surface = SURFACES[tick / 40 % SURFACES.len()] as u8;
        rig.slipstream = random.between(0.0, 1.0);
        if tick == 330 {
            rig.velocity += Vec3::UP * 2.5;
        }
        rig.step(&controls(tick, &mut random))?;
        bytes.extend([rig.dt].iter().chain(rig.inputs()).flat_map(|value| value.to_le_bytes()));
        hash.add(rig.outputs());
    }
    let fixtures = root().join("tests/fixtures");
    std::fs::write(fixtures.join("drive.f32"), bytes)?;
    std::fs::write(fixtures.join("drive.hash"), format!("{hash}\n"))?;

    record_on_shared_ground(&fixtures)?;
    for (name, venue) in [
        ("rally", json!({ "stage": { "seed": 1, "length_m": 500 } })),
        ("attack", json!("velodrome")),
    ] {
        let mut game = Match::new(
            &json!({ "version": 1, "venue": venue, "seats": [{ "driver": "bot" }] }).to_string(),
        )?;
        game.command(r#"{"command": "record"}"#)?;
        game.advance(&[], 60.0)?;
        std::fs::write(
            fixtures.join(format!("{name}.ghost.json")),
            game.ghost()?.to_json() + "\n",
        )?;
    }

    let mut revisions: Value =
        serde_json::from_slice(&std::fs::read(fixtures.join("revisions.json"))?)?;
    for name in
        ["match", "derby", "rally", "football", "attack", "hills", "ramps", "mesh", "vehicles"]
    {
        let mut game = Match::load(fixtures.join(format!("{name}-v1.json")))?;
        (0..4800).try_for_each(|_| {
            game.tick(&[Controls { throttle: 1.0, steer: 0.1, ..Controls::default() }])
        })?;
        std::fs::write(fixtures.join(format!("{name}.hash")), format!("{}\n", game.hash()))?;

        let (mode, revision, mut seen) =
            (game.mode(), game.physics_revision(), OutputHash::default());
        game.records(record_kind::POSES)?
            .chunks(pose_output::STRIDE)
            .for_each(|pose| seen.add(&pose[..pose_output::PRESENT]));
        let golden =
            &mut revisions[if name == "match" { mode } else { name }][revision.to_string()];
        ensure!(
            golden.is_null() || *golden == seen.to_string(),
            "a {mode} now goes differently: raise its number in modes/revision.rs, or if revision {revision} was never released, take it out of revisions.json"
        );
        *golden = seen.to_string().into();
    }
    Ok(std::fs::write(fixtures.join("revisions.json"), format!("{revisions:#}\n"))?)
}

fn record_on_shared_ground(fixtures: &std::path::Path) -> Result<()> {
    let (ground, mut rig) = (SharedGround::new(), Rig::new(PhysicsSim::new("rally")?));
    for piece in std::fs::read_to_string(fixtures.join("ground.jsonl"))?.lines() {
        ground.add_json(piece, &[], &[], &[])?;
    }
    rig.sim.set_ground(Some(&ground), &GroundFilter::default());
    rig.dt = 1.0 / 60.0;
    let (mut bytes, mut hash) = (Vec::new(), OutputHash::default());
    for _ in 0..TICKS {
        rig.step(&Controls { throttle: 0.4, ..Controls::default() })?;
        bytes.extend([rig.dt].iter().chain(rig.inputs()).flat_map(|value| value.to_le_bytes()));
        hash.add(rig.outputs());
    }
    std::fs::write(fixtures.join("ground.f32"), bytes)?;
    Ok(std::fs::write(fixtures.join("ground.hash"), format!("{hash}\n"))?)
}

/// A launch, a bend, a jump, a handbrake turn and a stop, over changing ground.
fn controls(tick: usize, random: &mut Random) -> Controls {
    let idle = Controls { steer: random.between(-0.02, 0.02), ..Controls::default() };
    match tick {
        0..200 => Controls { throttle: 1.0, ..idle },
        200..300 => Controls { throttle: 0.7, steer: idle.steer + 0.2, ..idle },
        300..390 => Controls { throttle: 1.0, boost: 1.0, ..idle },
        390..440 => Controls { handbrake: 1.0, steer: -0.6, ..idle },
        _ => Controls { brake: 1.0, ..idle },
    }
}
