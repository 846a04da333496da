//! Who scores, and who wins.

use gripline::{Body, Controls};

use super::*;

fn three() -> Match {
    bare(json!([{ "car": "wagon", "count": 3 }]))
}

/// Seat 0 drives north into seat 1, which faces this way at this speed along the map.
fn ram(game: &mut Match, heading_rad: f64, north_mps: f64) -> gripline::MatchEvent {
    let reach_m = if heading_rad == WEST { 3.5 } else { 5.4 };
    send(game, 0, [0.0, -reach_m], NORTH, [0.0, 10.0]);
    send(game, 1, [0.0, 0.0], heading_rad, [0.0, north_mps]);
    of_kind(&game.play(0.3, &[]), event_kind::IMPACT)[0]
}

#[test]
fn a_car_scores_100_for_each_parts_worth_that_it_deals_and_nothing_for_being_hit() {
    for (heading_rad, north_mps, both_score) in
        [(WEST, 0.0, false), (NORTH, 3.0, false), (SOUTH, -10.0, true)]
    {
        let mut game = three();
        let hit = ram(&mut game, heading_rad, north_mps);
        assert!(hit.damage.iter().all(|&worth| worth > 0.05));
        assert_eq!((hit.body, hit.other), (Some(Body::Car(0)), Some(Body::Car(1))));
        let earned = [hit.damage[1], if both_score { hit.damage[0] } else { 0.0 }, 0.0];
        for (seat, worth) in earned.into_iter().enumerate() {
            assert!(
                (game.standing(seat).score as f32 - 100.0 * worth).abs() < 2.0,
                "seat {seat} of {:?}",
                game.results()
            );
        }
    }
}

#[test]
fn a_wreck_earns_250_for_the_last_car_that_hit_it_within_eight_seconds() {
    for (wait_s, by) in [(7.5, Some(0)), (8.1, None)] {
        let mut game = three();
        ram(&mut game, WEST, 0.0);
        send(&mut game, 0, [30.0, 0.0], NORTH, [0.0; 2]);
        game.play(wait_s, &[]);
        let before = game.standing(0).score;
        set_health(&mut game, 1, Part::Engine, 0.0);
        let wrecked = of_kind(&game.play(0.1, &[]), event_kind::WRECKED)[0];
        assert_eq!((wrecked.other, game.standing(1).wrecked_by), (by.map(Body::Car), by));
        assert_eq!(game.standing(0).score - before, if by.is_some() { 250 } else { 0 });

        // Hitting a wreck earns nothing more.
        let before = game.standing(0).score;
        assert!(ram(&mut game, NORTH, 0.0).damage[1] > 0.0 && game.standing(0).score == before);
    }
}

#[test]
fn the_last_car_running_wins_500_and_the_results_then_stand() {
    let mut game = three();
    ram(&mut game, WEST, 0.0);
    set_health(&mut game, 0, Part::Engine, 0.0);
    game.play(1.0, &[]);
    assert_eq!(game.phase(), Phase::Running);
    set_health(&mut game, 2, Part::Engine, 0.1);
    set_health(&mut game, 1, Part::Engine, 0.0);
    let over = of_kind(&game.play(0.1, &[]), event_kind::OVER);
    assert_eq!((over.len(), over[0].body, game.results().winner), (1, Some(Body::Car(2)), Some(2)));
    let standings = game.finish();
    assert_eq!(
        (standings.iter().map(|it| it.position).collect::<Vec<_>>(), standings[2].score),
        (vec![3, 2, 1], 500)
    );

    game.play(40.0, &[FLAT_OUT; 3]);
    assert!(game.finish() == standings && game.cars_running() == 1);
}

#[test]
fn at_a_time_limit_the_best_score_wins() {
    let rules = json!({ "mode": "derby", "countdown_s": 1, "time_limit_s": 5 });
    let mut game = set_up(
        json!({ "venue": "quarry", "rules": rules, "seats": [{ "car": "wagon", "count": 3 }] }),
    );
    game.play(1.0, &[]);
    ram(&mut game, WEST, 0.0);
    game.play(4.69, &[]);
    assert_eq!(game.phase(), Phase::Running);
    game.play(0.01, &[]);
    assert_eq!((game.results().winner, game.results().time_s), (Some(0), 5.0));
}

#[test]
fn recovery_rights_a_car_where_it_is_and_is_no_way_to_flee() {
    let (mut game, recover) = (three(), [Controls { buttons: Controls::RECOVER, ..COAST }]);
    send(&mut game, 0, [10.0, 0.0], NORTH, [0.0, 10.0]);
    game.play(0.1, &[]);
    assert!(of_kind(&game.play(0.1, &recover), event_kind::RESPAWN).is_empty());
    send(&mut game, 0, [58.5, 0.0], NORTH, [0.0; 2]);
    game.play(0.1, &[]);
    assert_eq!(of_kind(&game.play(0.1, &recover), event_kind::RESPAWN).len(), 1);
    // It is moved off the wall, by less than one and a half of its lengths.
    assert!((52.0..58.0).contains(&game.point(0).x), "{:?}", game.point(0));
}
