//! Going on from the middle of a crash.

use super::*;

/// Four cars and three props that are about to meet in the middle of an arena, or on a hump there.
fn crash(seed: u64, contact: &str) -> Match {
    let (mut random, arena) = (
        Random::new(seed),
        if contact == "flat" || seed.is_multiple_of(2) {
            json!({ "arena": { "version": 1, "radius_m": 40 } })
        } else {
            json!({ "arena": { "base": "rampyard", "ramps": [{ "position": [0, 0], "width_m": 30, "height_m": 1, "deck_m": 4 }] } })
        },
    );
    let seats = json!([{ "car": "brawler", "count": 2 }, { "car": "terrier", "driver": "bot" }, { "car": "hauler", "driver": "bot" }]);
    let mut game = set_up(
        json!({ "seed": seed, "venue": arena, "rules": { "contact": contact, "countdown_s": 0, "damage": 2 }, "seats": seats }),
    );
    for seat in 0..4_u8 {
        let heading_rad = 1.57 * f32::from(seat) + random.between(-0.2, 0.2);
        let position = [7.0 * heading_rad.sin(), -7.0 * heading_rad.cos()];
        command(
            &mut game,
            "respawn",
            json!({ "seat": seat, "position": position, "heading_rad": heading_rad + random.between(-0.2, 0.2), "speed_mps": random.between(8.0, 25.0) }),
        );
    }
    for shape in [
        json!({ "size_m": [0.8, 0.8, 0.8] }),
        json!({ "radius_m": 0.4 }),
        json!({ "radius_m": 0.4, "ball": true }),
    ] {
        let mut prop = json!({ "position": [random.between(-2.0, 2.0), random.between(-2.0, 2.0)], "mass_kg": random.between(1.0, 200.0) });
        prop.as_object_mut().unwrap().extend(shape.as_object().unwrap().clone());
        command(&mut game, "add_prop", prop);
    }
    game
}

#[test]
fn a_save_a_checkpoint_and_a_rollback_from_mid_crash_each_run_on_to_the_same_bits() {
    for (seed, contact) in (0..200).flat_map(|seed| [(seed, "solid"), (seed, "flat")]) {
        let mut game = crash(seed, contact);
        let is_crash = |it: &gripline::MatchEvent| {
            it.kind == event_kind::IMPACT && matches!(it.other, Some(Body::Car(_)))
        };
        assert!(
            (0..1200).any(|_| game.play(1.0 / 120.0, &[FLAT_OUT; 2]).iter().any(is_crash)),
            "seed {seed}, {contact}"
        );
        (0..seed % 8).for_each(|_| game.tick(&[FLAT_OUT; 2]).unwrap());
        let (checkpoint, mut loaded, mut restored) =
            (game.checkpoint(), Match::new(&game.save()).unwrap(), yard(json!([{}])));
        restored.restore(&checkpoint);
        let mut rolled = game.clone();
        rolled.play(0.1, &[FULL_BRAKE; 2]);
        rolled.roll_back(&checkpoint);
        let hashes = [&mut game, &mut loaded, &mut restored, &mut rolled]
            .map(|it| (it.play(1.0, &[FLAT_OUT; 2]), it.hash()).1);
        assert_eq!(hashes, [hashes[0]; 4], "seed {seed}, {contact}");
    }
}

#[test]
fn a_warm_tick_with_solid_contact_allocates_nothing() {
    for seed in 0..10 {
        let mut game = crash(seed, "solid");
        game.tick(&[]).unwrap();
        assert_eq!(
            crate::allocations::allocations(|| _ = game.advance(&[FLAT_OUT; 2], 5.0).unwrap()),
            0,
            "seed {seed}"
        );
        assert!(game.events().filter(|it| it.kind == event_kind::IMPACT).count() > 3);
    }
}

#[test]
fn eight_rollback_peers_in_contact_stay_in_sync_at_200_ms_with_5_percent_loss() {
    const TICKS: u64 = 720;
    let start = || {
        set_up(
            json!({ "venue": { "arena": { "base": "rampyard", "radius_m": 30, "tyre_stacks": [] } }, "rules": { "countdown_s": 0 }, "seats": [{ "car": "brawler", "count": 8 }] }),
        )
    };
    let controls = |seat: usize, tick: u64| Controls {
        steer: ((tick / 30 + seat as u64) % 3) as f32 * 0.05 - 0.05,
        ..FLAT_OUT
    };
    let mut peers: Vec<_> =
        (0..8).map(|seat| gripline::net::Rollback::new(start(), seat, 0, 30).unwrap()).collect();
    let (mut random, mut in_flight) = (Random::new(9), Vec::<(u64, usize, Vec<u8>)>::new());
    for frame in 0..TICKS + 100 {
        in_flight
            .extract_if(.., |it| it.0 <= frame)
            .for_each(|(_, to, packet)| peers[to].receive(&packet).unwrap());
        for (seat, peer) in peers.iter_mut().enumerate() {
            let tick = peer.game().ticks();
            peer.advance(&controls(seat, tick), if tick < TICKS { 1.0 / 120.0 } else { 0.0 })
                .unwrap();
            in_flight.extend(
                (0..8)
                    .filter(|&to| to != seat && !random.chance(0.05))
                    .map(|to| (frame + 12, to, peer.packet().to_vec())),
            );
        }
    }
    let mut alone = start();
    (0..TICKS).for_each(|tick| {
        alone.tick(&Vec::from_iter((0..8).map(|seat| controls(seat, tick)))).unwrap()
    });
    assert!(
        alone.events().filter(|it| it.kind == event_kind::IMPACT && it.other.is_some()).count() > 8
    );
    for peer in &peers {
        assert_eq!(
            (peer.confirmed_ticks(), peer.game().hash(), peer.desync_tick()),
            (TICKS, alone.hash(), None)
        );
    }
}
