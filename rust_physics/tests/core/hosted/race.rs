//! A match's rules, for cars that a host moves.

use gripline::contract::{input, pose_output, record_kind};
use gripline::math::Quat;
use gripline::{Match, Phase};

use super::*;
use crate::game::{Play, set_up};

fn height_m(x: f32, z: f32) -> f32 {
    3.0 * (x / 40.0).sin() * (z / 55.0).cos()
}

/// Its cars pass through each other, since a rig has no collider.
struct Host {
    game: Match,
    rigs: Vec<Rig>,
    placings: usize,
}

impl Host {
    fn new(seats: Value, count: usize) -> Self {
        let heights = (0..161 * 161)
            .map(|it| height_m(2.0 * (it % 161) as f32 - 160.0, 2.0 * (it / 161) as f32 - 160.0));
        let (ground, mut spec) = (SharedGround::new(), PieceSpec::default());
        (spec.position, spec.axes) =
            ([-160.0, 0.0, -160.0], [[2.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 2.0]]);
        ground
            .add(&GroundShape::height_field(161, heights.collect(), &[]).unwrap(), &spec)
            .unwrap();
        let point = |step: u8| {
            let (sin, cos) = (f32::from(step) * std::f32::consts::TAU / 120.0).sin_cos();
            [110.0 * cos, height_m(110.0 * cos, -60.0 * sin), -60.0 * sin]
        };
        let course =
            json!({ "path": Vec::from_iter((30..150).map(point)), "closed": true, "width_m": 12 });
        let rules = json!({ "mode": "race", "laps": 2, "contact": "hosted" });
        let game = set_up(json!({ "venue": { "course": course }, "rules": rules, "seats": seats }));
        Self { game, rigs: vec![on(&ground, "hatchback"); count], placings: 0 }
    }

    fn tick(&mut self, throttle: f32) {
        let motion = |it: &Rig| {
            let [velocity, spin, turn] =
                [it.velocity, it.angular_velocity, it.orientation.xyz].map(Vec3::to_array);
            [
                &[throttle][..],
                &[0.0; 8],
                &it.position.to_array().map(|it| it as f32),
                &turn,
                &[it.orientation.w],
                &velocity,
                &spin,
            ]
            .concat()
        };
        let (mut inputs, rigs) =
            (Vec::from_iter(self.rigs.iter().flat_map(motion)), &mut self.rigs);
        let lend = |seat: usize, action: &mut dyn FnMut(&mut PhysicsSim)| {
            action(&mut rigs[seat].sim);
            Ok::<_, gripline::Error>(())
        };
        let placed = self
            .game
            .host_with(inputs.len() / input::STRIDE, &mut inputs, 1.0 / 60.0, lend)
            .unwrap();
        for (seat, (rig, record)) in rigs.iter_mut().zip(inputs.chunks(input::STRIDE)).enumerate() {
            let vector = |x: usize| Vec3::new(record[x], record[x + 1], record[x + 2]);
            if placed >> seat & 1 == 1 {
                (rig.position, rig.orientation) = (
                    vector(input::POSITION_X).map(f64::from),
                    Quat { xyz: vector(input::ORIENTATION_X), w: record[input::ORIENTATION_W] },
                );
                (rig.velocity, rig.angular_velocity) =
                    (vector(input::VELOCITY_X), vector(input::ANGULAR_VELOCITY_X));
                self.placings += 1;
            }
            let [throttle, brake, steer, handbrake, clutch] = *record.first_chunk().unwrap();
            rig.step(&Controls { throttle, brake, steer, handbrake, clutch, ..COAST }).unwrap();
        }
    }
}

#[test]
fn eight_bots_race_over_hills_from_the_grid_to_results_and_the_replay_shows_them_all() {
    let mut host = Host::new(json!([{ "car": "hatchback", "driver": "racer", "count": 8 }]), 8);
    host.game.order(json!({ "command": "record" }));
    let (mut laps, mut at_20_s) = (0, Vec::new());
    while host.game.phase() != Phase::Over {
        host.tick(0.0);
        assert!(host.game.ticks() < 120 * 150, "{:#?}", host.game.results());
        assert!(
            host.game.phase() != Phase::Countdown
                || host.rigs.iter().all(|it| it.speed_mps().abs() < 0.3)
        );
        laps += host.game.events().filter(|it| it.kind == event_kind::LAP).count();
        if host.game.ticks() == 120 * 20 {
            at_20_s = host.game.records(record_kind::POSES).unwrap();
        }
    }
    let mut standings = Vec::from_iter((0..8).map(|it| host.game.standing(it)));
    standings.sort_by_key(|it| it.position);
    assert!(
        standings.iter().all(|it| it.finish_s.is_some() && it.rescues == 0)
            && standings.is_sorted_by_key(|it| it.finish_s),
        "{standings:#?}"
    );
    assert_eq!((laps, host.placings), (16, 8));

    let mut replay = Match::new(&host.game.recording().unwrap()).unwrap();
    replay.order(json!({ "command": "seek", "tick": 120 * 20 }));
    let shown = replay.records(record_kind::POSES).unwrap();
    assert_eq!(shown.len(), at_20_s.len());
    for (shown, was) in shown.chunks(pose_output::STRIDE).zip(at_20_s.chunks(pose_output::STRIDE)) {
        assert!((0..3).all(|it| (shown[it] - was[it]).abs() < 0.3), "{shown:?} {was:?}");
    }
}

#[test]
fn a_person_is_held_in_the_countdown_gains_nothing_by_a_teleport_and_can_be_respawned() {
    let mut host = Host::new(json!([{ "car": "hatchback" }]), 1);
    while host.game.phase() == Phase::Countdown {
        assert!(host.rigs[0].speed_mps().abs() < 0.3);
        host.tick(1.0);
    }
    (0..180).for_each(|_| host.tick(1.0));
    let (gone_m, place) = (host.game.standing(0).distance_m, host.rigs[0].position);
    assert!(host.rigs[0].speed_mps() > 8.0);
    host.rigs[0].position = Vec3::new(0.0, 1.0, 60.0);
    (0..60).for_each(|_| host.tick(0.0));
    assert!(host.game.standing(0).distance_m < gone_m + 1.0, "{:?}", host.game.standing(0));
    host.game.order(json!({ "command": "respawn", "seat": 0 }));
    host.tick(0.0);
    assert!(
        host.placings == 2 && host.rigs[0].distance_from(place) < 12.0,
        "{:?}",
        host.rigs[0].position
    );
}

#[test]
fn a_hosted_match_refuses_what_is_the_hosts_and_an_owned_one_refuses_a_host() {
    let Host { mut game, rigs, .. } = Host::new(json!([{}]), 1);
    let (mut sims, mut inputs) = ([rigs[0].sim.clone()], [0.0; input::STRIDE]);
    let message = |outcome: Result<u64, gripline::Error>| outcome.unwrap_err().to_string();
    assert!(message(game.host(&mut sims, &mut inputs, 0.01)).contains("seat 0"));
    assert!(message(game.host(&mut [], &mut inputs, 0.01)).contains("a car for each"));
    assert!(
        message(crate::game::plain(json!([{}])).host(&mut sims, &mut inputs, 0.01))
            .contains("hosted")
    );
    assert!(
        game.tick(&[]).is_err() && game.command(r#"{"command": "repair", "seat": 0}"#).is_err()
    );
    assert_eq!(game.ticks(), 0);
}
