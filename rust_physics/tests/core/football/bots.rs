//! How bots play. The bench plays 40 seeds of each.

use gripline::contract::{driver_mode, driver_output};

use super::*;

/// Each team's goals, and the own goals among them.
fn goals(seeds: u64, skills: [f32; 2]) -> ([u32; 2], u32) {
    let mut all = ([0; 2], 0);
    for mut game in (0..seeds).map(|seed| bots(seed, 2, skills)) {
        game.finish();
        all.0 = [0, 1].map(|team| all.0[team] + game.score().unwrap()[team]);
        all.1 += (0..4).map(|seat| game.player(seat).unwrap().own_goals).sum::<u32>();
    }
    all
}

#[test]
fn two_top_bots_beat_two_beginners_by_two_goals_a_game() {
    let ([beginners, top], _) = goals(5, [0.0, 1.0]);
    assert!(top >= beginners + 2 * 5, "{top} to {beginners}");
}

#[test]
fn equal_teams_both_score_and_seldom_against_themselves() {
    let ([blue, orange], own) = goals(12, [1.0; 2]);
    // Three standard deviations of a fair coin.
    let is_fair = blue.abs_diff(orange).pow(2) < 9 * (blue + orange);
    assert!(
        is_fair && blue + orange > 24 && 4 * own < blue + orange,
        "{blue} to {orange}, with {own} own goals"
    );
}

#[test]
fn advice_that_is_taken_as_keys_a_frame_late_still_scores() {
    let goals = [0, 1, 2].map(|seed| {
        let mut game = set_up(json!({ "seed": seed, "venue": "stadium", "seats": [{ "advice": true }, { "driver": "bot", "skill": 0.2 }] }));
        crate::rally::follow_advice(&mut game);
        game.player(0).unwrap().goals
    });
    assert!(goals[0] + goals[1] + goals[2] >= 6, "{goals:?}");
}

#[test]
fn a_team_shares_out_its_jobs_and_on_no_pitch_does_a_bot_orbit() {
    for pitch in gripline::Shelf::Pitches.names() {
        let mut game = set_up(
            json!({ "venue": pitch, "rules": { "time_limit_s": 50, "football": { "overtime_s": 0 } }, "seats": [{ "driver": "bot", "count": 6 }] }),
        );
        let (mut looks, mut agreed, mut challengers, mut turned) =
            (0, 0, [false; 6], [(Vec2::ZERO, 0.0_f32); 6]);
        game.watch(|game| {
            if shown(game, football_output::PERIOD) != period::PLAY as f32 {
                return;
            }
            let mut jobs = [0, 1, 2]
                .map(|seat| game.record(record_kind::DRIVERS, seat)[driver_output::MODE] as usize);
            (0..3).for_each(|seat| challengers[seat] |= jobs[seat] == driver_mode::CHALLENGING);
            jobs.sort_unstable();
            (looks, agreed) = (
                looks + 1,
                agreed
                    + u32::from(
                        jobs == [
                            driver_mode::CHALLENGING,
                            driver_mode::SHADOWING,
                            driver_mode::COVERING,
                        ],
                    ),
            );
            for (seat, (spot, turned_rad)) in turned.iter_mut().enumerate() {
                *turned_rad +=
                    0.1 * game.record(record_kind::POSES, seat)[pose_output::ANGULAR_VELOCITY_Y];
                if (game.point(seat) - *spot).length() > 14.0 {
                    (*spot, *turned_rad) = (game.point(seat), 0.0);
                }
                assert!(
                    turned_rad.abs() < 3.0 * std::f32::consts::TAU,
                    "{pitch}: seat {seat} at {spot:?}"
                );
            }
        });
        assert!(
            10 * agreed > 8 * looks && challengers[..3] == [true; 3],
            "{pitch}: {agreed} of {looks}"
        );
    }
}
