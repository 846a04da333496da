//! The Rust of release 0.1's manual, as it was written there, with only what it left to the reader filled in.

use gripline::contract::{input, output, pose_output, record_kind};
use gripline::route::{Performance, SpeedPlan};
use gripline::*;

type Outcome = Result<(), Box<dyn std::error::Error>>;

const FRAME_S: f64 = 1.0 / 60.0;
const TRIAL: &str =
    r#"{"version": 1, "venue": "test_loop", "rules": {"laps": 1}, "seats": [{"driver": "racer"}]}"#;
const TWO_PEOPLE: &str =
    r#"{"version": 1, "venue": "test_loop", "rules": {"countdown_s": 0}, "seats": [{"count": 2}]}"#;

fn throttle() -> Controls {
    Controls { throttle: 1.0, ..Controls::default() }
}

#[test]
fn a_hosted_car_is_changed_driven_hurt_and_sent() -> Outcome {
    use gripline::contract::{
        contact_input as c, contact_input_index, extra_input, wheel_input_index,
    };

    let mut sim = PhysicsSim::new("coupe")?;
    sim.change(r#"{"engine": "v12", "brakes.front_bias": 0.7, "conditions.road_c": 45}"#)?;
    let mut rig = Rig::new(sim.clone());
    rig.step(&Controls::default())?;
    let (mut inputs, mut outputs, dt) =
        (rig.inputs().to_vec(), vec![0.0; sim.output_count()], 1.0 / 60.0);
    let mut driver = Driver::new(
        &mut sim,
        r#"{"path": {"points": [[0, 0, 0], [0, 0, -200], [80, 4, -300]]}, "personality": "commuter", "lane_m": -1.8}"#,
    )?;
    let (mut sender, mut receiver) = (net::CarSender::new(), net::CarReceiver::new());
    let id = sender.join()?;
    for _ in 0..60 {
        driver.drive(&sim, &mut inputs, &[], dt)?;
        sim.step(&inputs, dt, &mut outputs)?;
        sender.record(&sim, &inputs, &outputs, dt)?;
        while let Some(packet) = sender.packet(id) {
            receiver.receive(packet)?;
        }
        receiver.advance(FRAME_S)?;
        receiver.packet().map(|packet| sender.receive(id, packet)).transpose()?;
    }
    assert!(inputs[input::THROTTLE] > 0.0 && outputs[output::FORCE_Z] < 0.0 && receiver.is_ready());

    inputs.resize(contact_input_index(4, 1, 0), 0.0);
    inputs[wheel_input_index(4, 0) + extra_input::CONTACT_COUNT] = 1.0;
    let contact = &mut inputs[contact_input_index(4, 0, 0)..];
    contact[c::POSITION_X..=c::POSITION_Z].copy_from_slice(&[-0.5, 0.5, -2.0]);
    contact[c::NORMAL_X..=c::NORMAL_Z].copy_from_slice(&[0.0, 0.0, 1.0]);
    contact[c::CLOSING_MPS] = 12.0;
    contact[c::OTHER_ID] = 7.0;
    contact[c::OTHER_MASS_KG] = 0.0;
    sim.step(&inputs, dt, &mut outputs)?;
    assert!(sim.health(Part::FrontLeft) < 1.0);
    Ok(())
}

#[test]
fn a_circuit_gives_a_line_and_a_plan() -> Outcome {
    let mut spec = CircuitSpec::new("test_loop")?;
    spec.reversed = true;
    let line = Circuit::new(&spec)?.racing_line(1.8)?;
    let plan = SpeedPlan::new(&line, &Performance::measure(&CarSpec::new("coupe")?, 0)?);
    assert!(plan.time_s > 0.0 && plan.braking_points[0].distance_m < line.length_m());
    Ok(())
}

#[test]
fn a_run_is_recorded_relayed_replayed_and_verified() -> Outcome {
    let mut game = Match::new(TRIAL)?;
    game.command(r#"{"command": "record"}"#)?;
    let mut theirs = Match::relayed(&game.solo_setup()?)?;
    while game.phase() != Phase::Over {
        game.advance(&[], 1.0)?;
        theirs.feed_inputs(game.take_inputs())?;
        theirs.advance(&[], 1.0)?;
    }
    assert_eq!(
        theirs.results().cars[0].standing.finish_s,
        game.results().cars[0].standing.finish_s
    );

    let mut replay = Match::new(&game.recording()?)?;
    replay.advance(&[], FRAME_S)?;
    replay.command(r#"{"command": "seek", "tick": 3600}"#)?;
    assert_eq!(replay.ticks(), 3600);
    let ghost = Ghost::new(&game.ghost()?.to_json())?;
    assert!(ghost.beside(&replay, 0)?[contract::ghost_output::GAP_S].abs() < 0.05);
    assert_eq!(Verifier::default().verify(&ghost)?, Match::new(TRIAL)?.identity()?);
    Ok(())
}

#[test]
fn two_peers_and_a_snapshot_client_see_a_car_move() -> Outcome {
    let session = |seat| net::Rollback::new(Match::new(TWO_PEOPLE)?, seat, 2, 20);
    let (mut own, mut other, mut game) = (session(0)?, session(1)?, Match::new(TWO_PEOPLE)?);
    let (mut server, mut client) = (net::SnapshotServer::new(), net::SnapshotClient::new());
    let id = server.join(Some(0))?;
    for _ in 0..180 {
        own.advance(&throttle(), FRAME_S)?;
        other.receive(own.packet())?;
        other.advance(&Controls::default(), FRAME_S)?;
        own.receive(other.packet())?;

        server.advance(&mut game, &[], FRAME_S)?;
        while let Some(packet) = server.packet(id) {
            client.receive(packet)?;
        }
        client.advance(&throttle(), FRAME_S)?;
        client.packet().map(|packet| server.receive(id, packet)).transpose()?;
    }
    let mut poses = [[0.0; 64 * pose_output::STRIDE]; 2];
    other.read(record_kind::POSES, &mut poses[0])?;
    client.read(record_kind::POSES, &mut poses[1])?;
    assert!(
        poses.iter().all(|it| it[pose_output::VELOCITY_X].hypot(it[pose_output::VELOCITY_Z]) > 5.0)
    );
    assert_eq!(own.desync_tick(), None);
    Ok(())
}
