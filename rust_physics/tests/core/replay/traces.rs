//! A recording shows the same race after the physics has changed.

use gripline::contract::{ball_output, pose_output, wheel_output};
use gripline::{Difference, MatchEvent, Part};

use super::*;

/// As if other physics had made it: the revision differs, and driving its inputs would give another race.
pub fn of_another_revision(recording: &str) -> String {
    let mut file: Value = serde_json::from_str(recording).unwrap();
    file["revision"] = 1000.into();
    for seat in file["start"]["state"]["seats"].as_array_mut().unwrap() {
        seat["model"]["brakes"]["front_bias"] = 0.9.into();
        seat["model"]["steering"]["lock_rad"] = 0.1.into();
    }
    file.to_string()
}

fn gist(event: MatchEvent) -> impl PartialEq + std::fmt::Debug {
    (event.tick, event.kind, event.number, event.body, event.other, event.value)
}

/// Plays a recording as it was driven, and beside that from its trace. It gives the mean distance between their cars.
fn compare(recording: &str) -> f64 {
    let [mut driven, mut traced] =
        [recording, &of_another_revision(recording)].map(|it| Match::new(it).unwrap());
    let (mut sum_m, mut count, mut events) = (0.0, 0.0, [Vec::new(), Vec::new()]);
    while driven.advance(&[], 1.0 / 120.0).unwrap() + traced.advance(&[], 1.0 / 120.0).unwrap() == 2
    {
        assert_eq!((traced.ticks(), traced.phase()), (driven.ticks(), driven.phase()));
        events[0].extend(driven.events().map(gist));
        events[1].extend(traced.events().map(gist));
        let [a, b] = [&mut driven, &mut traced].map(|it| it.records(record_kind::POSES).unwrap());
        for (a, b) in a.chunks(pose_output::STRIDE).zip(b.chunks(pose_output::STRIDE)) {
            // A car that is put somewhere else is drawn there from the next frame, so that is left out of the mean.
            let apart_m =
                f64::from((0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f32>().sqrt());
            (sum_m, count) = (sum_m + if apart_m < 1.0 { apart_m } else { 0.0 }, count + 1.0);
        }
    }
    assert_eq!(events[0], events[1]);
    let [mut a, b] = [&driven, &traced].map(Match::results);
    a.hash.clone_from(&b.hash);
    assert_eq!(a, b);
    for seat in 0..driven.seat_count() {
        assert!((driven.point(seat) - traced.point(seat)).length() < 0.003);
        assert_eq!(driven.health(seat, Part::Engine), traced.health(seat, Part::Engine));
    }
    assert_eq!(
        [&mut driven, &mut traced].map(
            |it| [state_output::TRACED, state_output::STRAYED_TICK].map(|slot| state(it, slot))
        ),
        [[0.0, -1.0], [1.0, -1.0]]
    );
    sum_m / count
}

#[test]
fn a_derby_with_commands_is_the_same_from_its_trace() {
    assert!(compare(&super::recordings::recorded(u64::MAX).0) < 0.01);
}

#[test]
fn a_match_of_each_mode_is_the_same_from_its_trace() {
    for mode in ["match", "derby", "football", "rally", "attack"] {
        let mut game = Match::new(&fixture(&format!("{mode}-v1.json"))).unwrap();
        game.order(json!({ "command": "record" }));
        game.play(40.0, &[FLAT_OUT]);
        let mean_m = compare(&game.recording().unwrap());
        assert!(mean_m < 0.01, "{mode}: {mean_m}");
    }
}

#[test]
fn a_trace_can_be_sought_and_shows_the_ball_and_turning_wheels() {
    let mut game = Match::new(&fixture("football-v1.json")).unwrap();
    game.order(json!({ "command": "record" }));
    game.play(20.0, &[FLAT_OUT]);
    let recording = game.recording().unwrap();
    let [mut driven, mut traced] =
        [&recording, &of_another_revision(&recording)].map(|it| Match::new(it).unwrap());
    for tick in [2400, 1200, 0, 601, 1800] {
        for game in [&mut driven, &mut traced] {
            game.order(json!({ "command": "seek", "tick": tick }));
        }
        let [a, b] = [&mut driven, &mut traced]
            .map(|it| it.records(record_kind::BALL).unwrap()[ball_output::POSITION_Z]);
        assert!((a - b).abs() < 0.2 && driven.score() == traced.score(), "{tick}");
    }
    let before = traced.record(record_kind::WHEELS, 4);
    traced.tick(&[]).unwrap();
    let turned_rad = traced.record(record_kind::WHEELS, 4)[wheel_output::ROTATION_RAD]
        - before[wheel_output::ROTATION_RAD];
    let wanted_rad = before[wheel_output::SPIN_RADPS] / 120.0;
    assert!(
        wanted_rad.abs() > 0.01 && (turned_rad - wanted_rad).sin().abs() < 0.2 * wanted_rad.abs()
    );
}

#[test]
fn a_damaged_trace_is_refused_or_says_where_it_fails() {
    let file: Value =
        serde_json::from_str(&of_another_revision(&super::recordings::recorded(u64::MAX).0))
            .unwrap();
    let (frames, mut random) = (file["trace"]["frames"].as_str().unwrap(), Random::new(5));
    for _ in 0..20 {
        let (mut spoilt, cut) =
            (file.clone(), 4 * (random.bits() as usize % (frames.len() / 4 - 100)));
        spoilt["trace"]["frames"] =
            [&frames[..cut], "////", &frames[cut..cut + 200]].concat().into();
        if let Ok(mut replay) = Match::new(&spoilt.to_string()) {
            replay.advance(&[], 60.0).unwrap();
            assert!(state(&mut replay, state_output::STRAYED_TICK) >= 0.0);
            assert!(replay.records(record_kind::POSES).unwrap().iter().all(|it| it.is_finite()));
        }
    }
}

#[test]
fn a_trace_is_compared_with_another_trace_and_not_with_a_driven_replay() {
    let recorded = |later: Controls, revision: Option<u32>| {
        let mut game = Match::new(r#"{"version": 1, "seats": [{}]}"#).unwrap();
        game.order(json!({ "command": "record" }));
        game.play(2.0, &[FLAT_OUT]);
        game.play(2.0, &[later]);
        let mut file: Value = serde_json::from_str(&game.recording().unwrap()).unwrap();
        file["revision"] = revision.unwrap_or(game.physics_revision()).into();
        Match::new(&file.to_string()).unwrap()
    };
    let beside_trace =
        |mut other| Difference::in_replays(&mut recorded(FLAT_OUT, Some(1000)), &mut other);

    let driven = beside_trace(recorded(FLAT_OUT, None)).unwrap();
    assert_eq!(driven.to_string(), "after tick 0, traced is true in one and false in the other");
    assert_eq!(beside_trace(recorded(FLAT_OUT, Some(1000))), None);
    // The other brakes from tick 241, which the frame at tick 252 shows, and poses are blended towards that.
    let braking = Controls { brake: 1.0, ..Controls::default() };
    assert_eq!(beside_trace(recorded(braking, Some(1000))).unwrap().tick, 241);
}
