//! The tank, and what fills it.

use gripline::contract::{event_kind, output, pad_output, player_output, record_kind};
use gripline::{Controls, Match, PhysicsSim};
use serde_json::json;

use super::{car, gauge, rolling};
use crate::game::{Play, of_kind, set_up};

const BOOSTING: Controls = Controls {
    throttle: 0.0,
    brake: 0.0,
    steer: 0.0,
    handbrake: 0.0,
    clutch: 1.0,
    boost: 1.0,
    gear_lever: 0,
    buttons: 0,
};

#[test]
fn the_tank_gives_its_thrust_for_as_long_as_it_lasts() {
    let gained_mps = |level: f32| {
        let mut game = rolling(car("coupe", "kart_racer"), 10.0);
        game.order(json!({"command": "set_boost", "seat": 0, "boost": level}));
        game.play(2.0, &[BOOSTING]);
        assert_eq!(gauge(&mut game, output::BOOST_TANK), 0.0);
        game.velocity(0).length()
    };
    // A quarter of a tank is 1 s of 8 m/s^2. What spins and the extra drag take under a tenth.
    let gained = gained_mps(25.0) - gained_mps(0.0);
    assert!((7.2..8.0).contains(&gained), "{gained}");
}

#[test]
fn a_pickup_fills_one_car_and_goes_and_a_pad_gives_every_car_a_burst() {
    let pads = json!([{"position": [0, 20], "boost": 60, "gone_s": 6}, {"position": [0, 60], "burst_s": 1}]);
    let seats = json!([0, -10].map(|y| json!({"car": car("kart", "kart_racer"), "position": [0, y], "heading_rad": 0, "boost": 50})));
    let mut game = set_up(json!({"venue": {"pads": pads}, "seats": seats}));
    let events = game.play(7.0, &[Controls { throttle: 0.7, ..Controls::default() }; 2]);
    let taken =
        Vec::from_iter(of_kind(&events, event_kind::PAD).iter().map(|it| (it.number, it.value)));
    assert_eq!(taken, [(0, 50.0), (1, 0.0), (1, 0.0)]);
    assert!(game.records(record_kind::PADS).unwrap()[pad_output::WAIT_S] > 0.0);

    let mut loaded = Match::new(&game.save()).unwrap();
    for game in [&mut game, &mut loaded] {
        game.play(6.0, &[BOOSTING; 2]);
    }
    assert_eq!(game.hash(), loaded.hash());
    assert_eq!(game.records(record_kind::PADS).unwrap()[pad_output::WAIT_S], 0.0);
}

#[test]
fn football_burns_and_fills_the_car_s_own_tank() {
    let mut game = set_up(
        json!({"rules": {"mode": "football", "countdown_s": 0}, "seats": [{"car": car("striker", "kart_racer")}, {}]}),
    );
    game.order(json!({"command": "set_boost", "seat": 0, "add": 16}));
    game.play(0.5, &[BOOSTING]);
    // 34 at a kickoff, and 33 a second: the rules' rate alone.
    let level = gauge(&mut game, output::BOOST_TANK);
    assert!((level - 33.5).abs() < 0.01, "{level}");
    assert_eq!(
        (
            game.records(record_kind::PLAYERS).unwrap()[player_output::BOOST],
            gauge(&mut game, output::BOOSTING)
        ),
        (level, 1.0)
    );
}

#[test]
fn bad_boost_is_refused_by_name() {
    let mut sim = PhysicsSim::new(r#"{"version": 1, "base": "kart", "assists": "stunt"}"#).unwrap();
    sim.set_boost(250.0, 0.0).unwrap();
    for (level, burst_s, name) in
        [(-1.0, 0.0, "boost"), (f32::NAN, 0.0, "boost"), (1.0, 61.0, "burst_s")]
    {
        assert!(sim.set_boost(level, burst_s).unwrap_err().to_string().starts_with(name));
    }
    sim.reset(0.0).unwrap();
    assert_eq!(sim.boost(), 100.0);
    for (pad, message) in [
        (json!({"position": [0, 0]}), "give it boost"),
        (json!({"distance_m": 1e5, "boost": 5}), "m long"),
        (json!({"boost": 5}), "give a position"),
    ] {
        let error = Match::new(
            &json!({"version": 1, "venue": {"circuit": "oval", "pads": [pad]}, "seats": [{}]})
                .to_string(),
        )
        .unwrap_err()
        .to_string();
        assert!(error.contains("venue.pads[0]") && error.contains(message), "{error}");
    }
}
