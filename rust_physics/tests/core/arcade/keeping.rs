//! Body assists in ghosts, saves, rollback and leaderboards.

use gripline::contract::event_kind;
use gripline::{CarSpec, Match, Phase, PhysicsSim, Rig, Verifier};
use serde_json::{Value, json};

use super::player::Player;
use super::{car, keys};
use crate::game::set_up;

fn kart_race(seats: Value) -> Match {
    let pads = json!([{"distance_m": 50, "burst_s": 1, "radius_m": 6}, {"distance_m": 330, "boost": 40, "gone_s": 4, "radius_m": 6}]);
    set_up(
        json!({"venue": {"circuit": "test_loop", "pads": pads}, "rules": {"laps": 1}, "seats": seats}),
    )
}

#[test]
fn a_kart_race_verifies_as_a_ghost() {
    let mut game = kart_race(json!([{"car": car("kart", "kart_racer")}]));
    game.command(r#"{"command": "record"}"#).unwrap();
    let (mut player, mut kinds) = (Player::new(&game, true, 16.0), Vec::new());
    while game.phase() != Phase::Over {
        assert!(game.ticks() < 120 * 200);
        let keys = player.keys(&mut game);
        game.tick(&[gripline::Controls { boost: 1.0, ..keys }]).unwrap();
        kinds.extend(game.events().map(|it| it.kind));
    }
    assert!(
        [event_kind::DRIFT_STAGE, event_kind::PAD, event_kind::BOOST]
            .iter()
            .all(|it| kinds.contains(it))
    );
    let (ghost, verifier) =
        (gripline::Ghost::new(&game.ghost().unwrap().to_json()).unwrap(), Verifier::default());
    // The second time, the verifier knows the venue.
    for _ in 0..2 {
        verifier.verify(&ghost).unwrap();
    }
}

#[test]
fn a_kart_race_passes_the_sync_test_and_goes_on_the_same_from_a_save() {
    let seats = json!([{"car": car("kart", "kart_racer")}, {"car": car("kart", "kart_racer"), "driver": "racer", "count": 3}]);
    let mut game = kart_race(seats);
    let mut player = Player::new(&game, true, 16.0);
    for frame in 0..500 {
        let (checkpoint, save) = (game.checkpoint(), (frame % 25 == 0).then(|| game.save()));
        let given = Vec::from_iter((0..8).map(|_| {
            let keys = player.keys(&mut game);
            game.tick(&[keys]).unwrap();
            keys
        }));
        let hash = game.hash();
        game.restore(&checkpoint);
        for again in save.map(|it| Match::new(&it).unwrap()).iter_mut().chain([&mut game]) {
            given.iter().for_each(|it| again.tick(&[*it]).unwrap());
            assert_eq!(again.hash(), hash, "frame {frame}");
        }
    }
}

#[test]
fn a_hosted_car_is_saved_in_the_middle_of_a_drift() {
    let mut rig = Rig::new(
        PhysicsSim::new(r#"{"version": 1, "base": "coupe", "assists": "kart_racer"}"#).unwrap(),
    );
    rig.place(0.0, 20.0).unwrap();
    (0..300).for_each(|_| rig.step(&keys(1.0, 1.0, 1.0)[0]).unwrap());
    let mut loaded = rig.clone();
    loaded.sim = PhysicsSim::new("van").unwrap();
    loaded.sim.load_save(&rig.sim.save()).unwrap();
    for rig in [&mut rig, &mut loaded] {
        (0..100).for_each(|_| rig.step(&keys(1.0, 0.0, 0.0)[0]).unwrap());
    }
    assert_eq!((rig.position, rig.orientation), (loaded.position, loaded.orientation));
}

#[test]
fn boards_rank_together_only_cars_with_equal_body_assists() {
    let board =
        |assists: Value| kart_race(json!([{"car": car("coupe", assists)}])).identity().unwrap().car;
    let plain = board("simulation".into());
    assert_eq!(
        [board("sport".into()), board("arcade".into()), board(json!({"body": {"drift": 0}}))],
        [&*plain; 3]
    );
    assert_eq!(board("street".into()), board(json!({"base": "street", "abs": 0})));
    assert_ne!(board("street".into()), plain);
    assert_ne!(board("street".into()), board(json!({"base": "street", "body.yaw_help": 0.5})));
}

#[test]
fn a_preset_takes_the_place_of_the_one_before_but_for_the_shifting() {
    let car = CarSpec::new("coupe")
        .unwrap()
        .with(r#"{"assists": {"base": "kart_racer", "shifting": "sequential"}}"#)
        .unwrap();
    let street = car.with(r#"{"assists": "street"}"#).unwrap().assists;
    assert!(street.body.unwrap().hop_m == 0.0 && street.shifting == car.assists.shifting);
    let sport = car
        .with(r#"{"assists": "arcade"}"#)
        .unwrap()
        .with(r#"{"assists": "sport"}"#)
        .unwrap()
        .assists;
    assert!(sport.body.is_none() && sport.roll_control == 0.0);
}
