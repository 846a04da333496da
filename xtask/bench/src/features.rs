//! What a game asks for besides its ticks, small and large. The programs in `c`, `csharp` and `godot` time the same work.

use std::hint::black_box;

use gripline::contract::{DENT_NODES, FIRST_WHEEL_OUTPUT, input, record_kind, wheel_input_index};
use gripline::effects::{self, DentedLattice, Heard, MeshPlacement};
use gripline::net::{SnapshotClient, SnapshotServer};
use gripline::{Controls, Error, Match, PhysicsSim};

use crate::Outcome;
use crate::replay::timed;

const FRAME_S: f32 = 1.0 / 60.0;

/// Prints the title, and the median microseconds of seven rounds that each last a millisecond or more.
fn time<T>(title: &str, mut work: impl FnMut() -> Result<T, Error>) -> Outcome {
    let (mut count, mut rounds_us) = (1, Vec::new());
    while rounds_us.len() < 7 {
        let (us, outcome) = timed(|| (0..count).try_for_each(|_| work().map(black_box).map(drop)));
        outcome?;
        match us < 1000.0 {
            true => count *= 2,
            false => rounds_us.push(us / f64::from(count)),
        }
    }
    rounds_us.sort_by(f64::total_cmp);
    println!("{title}\t{}", rounds_us[3]);
    Ok(())
}

pub fn run() -> Outcome {
    ["coupe", "tank"].into_iter().try_for_each(car)?;
    [1000, 100_000].into_iter().try_for_each(dents)?;
    time("Making an engine's sound", || effects::clip(0, 8))?;
    [1, 64].into_iter().try_for_each(race)
}

fn car(name: &str) -> Outcome {
    let mut sim = PhysicsSim::new(name)?;
    let (mut inputs, mut outputs) = (vec![0.0; sim.input_count()], vec![0.0; sim.output_count()]);
    (inputs[input::ORIENTATION_W], inputs[input::THROTTLE]) = (1.0, 0.5);
    (0..sim.spec().wheel_count()).for_each(|it| inputs[wheel_input_index(it, 0)] = -1.0);
    time(&format!("A {name}: making it"), || PhysicsSim::new(name))?;
    time(&format!("A {name}: a step in the air, at 60 Hz"), || {
        sim.step(&inputs, FRAME_S, &mut outputs)
    })?;
    let ((gauges, wheels), mut voices) = (outputs.split_at(FIRST_WHEEL_OUTPUT), Default::default());
    let heard = Heard { gauges, wheels, idle_rpm: 800.0, limiter_rpm: 7000.0, hit_mps: 0.0 };
    time(&format!("A {name}: a frame of sound"), || {
        effects::mix(&mut voices, black_box(&heard), FRAME_S);
        Ok(voices)
    })?;
    time(&format!("A {name}: reading its dents"), || Ok(sim.dents()))?;
    time(&format!("A {name}: describing it"), || Ok(sim.describe()))?;
    time(&format!("A {name}: a checkpoint and back"), || {
        sim.restore(&sim.checkpoint());
        Ok(())
    })?;
    time(&format!("A {name}: saving and loading it"), || sim.load_save(&sim.save()))?;
    let mut is_high = false;
    time(&format!("A {name}: changing a part"), || {
        is_high = !is_high;
        sim.change(if is_high {
            r#"{"brakes.front_bias": 0.7}"#
        } else {
            r#"{"brakes.front_bias": 0.6}"#
        })
    })
}

fn dents(count: usize) -> Outcome {
    let lattice =
        DentedLattice::new([-1.0, -0.5, -2.0], [1.0, 1.0, 2.0], &[[0.0, 0.0, 0.05]; DENT_NODES])?;
    let placement = MeshPlacement {
        position: [0.0; 3],
        axes: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    };
    let whole = Vec::from_iter((0..count).map(|it| [0.5, 0.5, it as f32 / count as f32]));
    time(&format!("Denting {count} vertices"), || {
        let (mut vertices, mut normals) = (whole.clone(), vec![[0.0, 1.0, 0.0]; count]);
        lattice.bend(&placement, 0.22, &mut vertices, &mut normals);
        Ok((vertices, normals))
    })
}

fn race(count: usize) -> Outcome {
    let setup = format!(
        r#"{{"version": 1, "venue": "parkland", "seats": [{{"driver": "bot", "count": {count}}}]}}"#
    );
    time(&format!("A race of {count}: setting it up"), || Match::new(&setup))?;
    let (mut game, mut records) = (Match::new(&setup)?, vec![0.0; 20_000]);
    game.advance(&[], 10.0)?;
    time(&format!("A race of {count}: describing it"), || Ok(game.describe()))?;
    time(&format!("A race of {count}: a checkpoint and back"), || {
        game.restore(&game.checkpoint());
        Ok(())
    })?;
    time(&format!("A race of {count}: saving and loading it"), || Match::new(&game.save()))?;
    time(&format!("A race of {count}: reading poses, gauges and wheels"), || {
        let kinds = [record_kind::POSES, record_kind::GAUGES, record_kind::WHEELS];
        kinds.into_iter().try_for_each(|kind| game.read(kind, &mut records).map(drop))
    })?;
    time(&format!("A race of {count}: a frame"), || game.advance(&[], FRAME_S.into()))?;
    let (mut server, mut client) = (SnapshotServer::new(), SnapshotClient::new());
    let id = server.join(None)?;
    let mut serve = |frames: u32| {
        for _ in 0..frames {
            server.advance(&mut game, &[], FRAME_S.into())?;
            while let Some(packet) = server.packet(id) {
                client.receive(packet)?;
            }
            client.advance(&Controls::default(), FRAME_S.into())?;
            client.packet().map_or(Ok(()), |it| server.receive(id, it))?;
        }
        Ok(())
    };
    serve(60)?;
    time(&format!("A race of {count}: six frames, sent to a spectator"), || serve(6))
}
