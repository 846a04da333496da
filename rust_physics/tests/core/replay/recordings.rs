//! Whole matches, recorded and played back.

use gripline::{Difference, OutputHash};

use super::*;

/// Fifteen seconds of a derby with commands in it, and the hash after every tick and its commands.
pub fn recorded(swerve_at: u64) -> (String, Vec<OutputHash>) {
    let (mut game, mut hashes) = (brawl(2), Vec::new());
    game.order(json!({ "command": "record" }));
    for tick in 0..1800 {
        match tick {
            400 => _ = game.order(json!({ "command": "set_driver", "seat": 1, "driver": "bot" })),
            700 => _ = game.order(json!({ "command": "spawn", "car": "terrier" })),
            900 => _ = game.order(json!({ "command": "repair", "seat": 0 })),
            _ => {}
        }
        hashes.push(game.hash());
        let mut controls = [0, 1, 2, 3, 4].map(|seat| fidget(seat, tick));
        controls[0].steer += 0.1 * f32::from(tick == swerve_at);
        game.tick(&controls).unwrap();
    }
    hashes.push(game.hash());
    (game.recording().unwrap(), hashes)
}

#[test]
fn a_replay_gives_the_same_bits_at_any_frame_rate_paused_or_sought() {
    let (recording, hashes) = recorded(u64::MAX);
    let (mut replay, mut random) = (Match::new(&recording).unwrap(), Random::new(4));
    while replay.ticks() < 1800 {
        let is_paused = random.chance(0.1);
        replay.order(json!({ "command": if is_paused { "pause" } else { "resume" } }));
        replay.advance(&[FULL_BRAKE], random.between(0.0, 0.1).into()).unwrap();
        assert_eq!(replay.hash(), hashes[replay.ticks() as usize]);
    }
    for tick in [0, 1799, 701, 699, 1200, 1201, 5000] {
        replay.order(json!({ "command": "seek", "tick": tick }));
        assert_eq!(
            (replay.ticks(), replay.hash()),
            (tick.min(1800), hashes[tick.min(1800) as usize])
        );
        assert_eq!(replay.events().count(), 0);
    }
    assert_eq!(
        [state_output::LAST_TICK, state_output::STRAYED_TICK].map(|it| state(&mut replay, it)),
        [1800.0, -1.0]
    );
    assert!(
        replay
            .command(r#"{"command": "rematch"}"#)
            .unwrap_err()
            .to_string()
            .contains("only pause, resume and seek")
    );
}

#[test]
fn two_runs_are_told_apart_at_their_first_tick_and_field_and_a_spoilt_one_says_so() {
    let [first, second] = [u64::MAX, 777].map(|tick| recorded(tick).0);
    let [mut a, mut b] = [&first, &second].map(|it| Match::new(it).unwrap());
    let difference = Difference::in_replays(&mut a, &mut b).unwrap();
    assert_eq!(
        (difference.tick, difference.field.as_str()),
        (778, "state.seats[0].controls.steer")
    );

    let [mut spoilt, other] = [first, second].map(|it| serde_json::from_str::<Value>(&it).unwrap());
    spoilt["inputs"] = other["inputs"].clone();
    let mut replay = Match::new(&spoilt.to_string()).unwrap();
    replay.advance(&[], 60.0).unwrap();
    assert_eq!(state(&mut replay, state_output::STRAYED_TICK), 1200.0);
}

#[test]
fn a_recording_begun_in_mid_match_and_rewound_holds_what_was_kept() {
    let mut game = brawl(1);
    drive(&mut game, 500);
    game.order(json!({ "command": "record" }));
    drive(&mut game, 100);
    let checkpoint = game.checkpoint();
    game.play(2.0, &[FULL_BRAKE]);
    game.restore(&checkpoint);
    drive(&mut game, 700);
    let mut replay = Match::new(&game.recording().unwrap()).unwrap();
    assert_eq!(
        (replay.ticks(), replay.advance(&[], 60.0).unwrap(), replay.hash()),
        (500, 800, game.hash())
    );
}

#[test]
fn a_recording_goes_on_through_a_restore_to_before_it_began() {
    let mut game = brawl(1);
    let checkpoint = game.checkpoint();
    game.order(json!({ "command": "record" }));
    game.play(2.0, &[FULL_BRAKE]);
    game.restore(&checkpoint);
    drive(&mut game, 700);
    let mut replay = Match::new(&game.recording().unwrap()).unwrap();
    assert_eq!((replay.advance(&[], 60.0).unwrap(), replay.hash()), (700, game.hash()));
}

#[test]
fn a_recording_with_a_command_in_every_tick_lasts_two_hours_and_says_when_it_stops() {
    const TWO_HOURS: u64 = 2 * 3600 * 120;
    let (mut game, mut stops) = (set_up(json!({ "rules": "none", "seats": [{}] })), Vec::new());
    game.order(json!({ "command": "record" }));
    for _ in 0..TWO_HOURS + 10 {
        game.command(r#"{"command": "repair", "seat": 0, "part": "brakes"}"#).unwrap();
        game.tick(&[]).unwrap();
        stops.extend(
            game.events()
                .filter(|it| it.kind == event_kind::RECORDING_STOPPED)
                .map(|it| (it.tick, it.number)),
        );
        if game.ticks().abs_diff(TWO_HOURS) < 2 {
            assert_eq!(
                state(&mut game, state_output::RECORDING),
                f32::from(game.ticks() < TWO_HOURS)
            );
        }
    }
    assert_eq!(stops, [(TWO_HOURS, 0)]);
    let recording = game.recording().unwrap();
    assert_eq!(recording.matches("repair").count() as u64, TWO_HOURS);
    assert_eq!(
        state(&mut Match::new(&recording).unwrap(), state_output::LAST_TICK),
        TWO_HOURS as f32
    );
}

#[test]
fn text_and_lists_past_their_limits_are_refused_before_they_are_copied() {
    let long = |mib: usize| "A".repeat(mib << 20);
    let mesh = json!({ "course": { "triangles": long(31) } });
    for (setup, words) in [
        (json!({ "seats": [{ "name": long(2) }] }), "name passes the limit of 1024 KiB"),
        (json!({ "seats": vec![json!({ "name": long(1) }); 25] }), "text pass the limit of 24 MiB"),
        (Value::from_iter((0..=10_000).map(|it| (it.to_string(), 0))), "limit of 10000 fields"),
        (json!({ "version": 1, "seats": vec![json!({}); 65] }), "seats has 65 entries"),
        (json!({ "seats": vec![json!({}); 200_000] }), "the limit of 1000000 values"),
        (json!({ "version": 1, "venue": mesh }), "triangles has 2031616; the limit is 2000000"),
    ] {
        let refusal = Match::new(&setup.to_string()).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}
