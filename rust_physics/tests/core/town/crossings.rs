//! Bots on paths of their own, which know nothing of each other's.

use gripline::Match;
use gripline::contract::{driver_mode, event_kind};
use gripline::math::Vec2;
use serde_json::{Value, json};

use super::{flow, mode};
use crate::game::{Play, of_kind, plain};

fn commuters(paths: &[(Value, Vec2, f64)]) -> Match {
    let seat = |(_, start, heading_rad): &(Value, Vec2, f64)| json!({"driver": "commuter", "position": start, "heading_rad": heading_rad});
    let mut game = plain(paths.iter().map(seat).collect());
    for (seat, (path, ..)) in paths.iter().enumerate() {
        game.order(json!({"command": "follow", "seat": seat, "path": path}));
    }
    game
}

/// Through the origin, from this far before it.
fn straight(heading_rad: f64, from_m: f64) -> (Value, Vec2, f64) {
    let way = Vec2::from_heading(heading_rad);
    (json!({"points": [way * -200.0, way * 200.0]}), way * -from_m - way.left() * 2.0, heading_rad)
}

#[test]
fn commuters_on_crossing_paths_never_meet_and_all_get_through() {
    for angle_deg in [90.0_f64, -90.0, 55.0, 125.0] {
        for lead_m in (-6..=6).map(|it| 2.5 * f64::from(it)) {
            let mut game = commuters(&[
                straight(0.0, 100.0),
                straight(angle_deg.to_radians(), 100.0 + lead_m),
            ]);
            let flow = flow(&mut game, 30);
            assert!(flow.hits == 0 && flow.least_m > 200.0, "{angle_deg}, {lead_m}: {flow:?}");
        }
    }
    let mut game =
        commuters(&[0.0, 1.0, 2.0, 3.0].map(|it| straight(it * std::f64::consts::FRAC_PI_2, 60.0)));
    let flow = flow(&mut game, 40);
    assert!(flow.hits == 0 && flow.least_m > 150.0, "four at once: {flow:?}");
}

#[test]
fn forty_commuters_on_loops_that_cross_neither_collide_nor_jam() {
    // Each loop is two streets 60 m apart, joined outside the town. Five lie each way, so there are a hundred crossings.
    let mut paths = Vec::new();
    for (index, is_turned) in (0..10).map(|it| (f64::from(it / 2), it % 2 == 1)) {
        let at = |x: f64, y: f64| {
            if is_turned {
                Vec2::new(y, 120.0 * index + x)
            } else {
                Vec2::new(120.0 * index + x, y)
            }
        };
        let sides = (0..=30).map(|it| -30.0 + 20.0 * f64::from(it));
        let points = Vec::from_iter(
            sides
                .clone()
                .map(|y| at(0.0, y))
                .chain([at(30.0, 600.0)])
                .chain(sides.rev().map(|y| at(60.0, y)))
                .chain([at(30.0, -60.0)]),
        );
        for (x, y, way) in
            [(0.0, 30.0, 1.0), (0.0, 330.0, 1.0), (60.0, 210.0, -1.0), (60.0, 510.0, -1.0)]
        {
            let nose = at(x, y + way) - at(x, y);
            paths.push((
                json!({"points": points, "closed": true}),
                at(x, y) - nose.left() * 2.0,
                nose.heading_rad(),
            ));
        }
    }
    let flow = flow(&mut commuters(&paths), 600);
    println!("{flow:?}");
    assert!(
        flow.hits == 0 && flow.rescues == 0 && flow.longest_wait_s < 45.0 && flow.least_m > 2000.0,
        "{flow:?}"
    );
}

#[test]
fn a_queue_waits_at_a_closed_line_and_goes_when_it_opens() {
    let mut game = commuters(&[
        straight(0.0, 100.0),
        straight(0.0, 130.0),
        straight(std::f64::consts::PI, 100.0),
    ]);
    let id =
        game.order(json!({"command": "add_line", "position": [2, 0], "heading_rad": 0})).unwrap();
    assert_eq!(flow(&mut game, 90).hits, 0);
    // The nose is 2 m ahead of the centre of mass, and stops a metre short.
    let (first, second) = (game.point(0), game.point(1));
    assert!(
        (-4.5..-2.0).contains(&first.y) && second.y < first.y - 5.0 && (second.x - 2.0).abs() < 0.3,
        "{first:?}, {second:?}"
    );
    assert_eq!(mode(&mut game, 0), driver_mode::AT_LINE);
    assert!(game.point(2).y < -150.0, "it stops only the traffic that it faces");

    let mut loaded = Match::new(&game.save()).unwrap();
    for game in [&mut game, &mut loaded] {
        game.play(1.0, &[]);
        game.order(json!({"command": "set_line", "id": id, "closed": false}));
        game.play(15.0, &[]);
    }
    assert!(game.point(1).y > 20.0 && game.hash() == loaded.hash());
}

#[test]
fn a_line_that_closes_too_late_to_stop_for_is_driven_through() {
    let mut game = commuters(&[straight(0.0, 190.0)]);
    while game.point(0).y < -10.0 {
        game.play(0.05, &[]);
    }
    game.order(json!({"command": "add_line", "position": [2, 0], "heading_rad": 0}));
    game.play(2.0, &[]);
    assert!(game.velocity(0).length() > 14.0);
}

#[test]
fn it_stops_for_someone_who_crosses_and_for_a_crate_and_in_time_goes_round_that() {
    for start_s in (0..12).map(|it| 4.0 + 0.7 * f64::from(it)) {
        let mut game = commuters(&[straight(0.0, 150.0)]);
        let id = game.order(json!({"command": "add_prop", "position": [12, 0], "radius_m": 0.3, "height_m": 1.7, "mass_kg": 75})).unwrap();
        let mut events = game.play(start_s, &[]);
        for step in 0..900 {
            game.order(json!({"command": "set_motion", "prop": id, "position": [12.0 - 1.5 * f64::from(step) / 60.0, 0.85, 0], "velocity": [-1.5, 0, 0]}));
            events.extend(game.play(1.0 / 60.0, &[]));
        }
        game.play(5.0, &[]);
        assert!(
            of_kind(&events, event_kind::IMPACT).is_empty() && game.point(0).y > 10.0,
            "{start_s}: {:?}",
            game.point(0)
        );
    }
    let mut game = commuters(&[straight(0.0, 100.0)]);
    game.order(
        json!({"command": "add_prop", "position": [2, 0], "size_m": [1, 1, 1], "mass_kg": 40}),
    );
    let flow = flow(&mut game, 40);
    assert!(flow.hits == 0 && flow.longest_wait_s >= 2.0 && game.point(0).y > 20.0, "{flow:?}");
}
