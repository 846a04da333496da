//! Our own body, and what it hits.

use gripline::contract::{event_kind, wheel_output};
use gripline::math::Random;
use gripline::{Body, RoadTest};

use super::*;
use crate::driving::*;

fn launch(game: &mut Match, seat: usize, position: [f64; 2], heading_rad: f64, speed_mps: f64) {
    game.order(json!({ "command": "respawn", "seat": seat, "position": position, "heading_rad": heading_rad, "speed_mps": speed_mps }));
}

#[test]
fn a_car_in_a_match_stops_as_it_does_on_the_rig_and_its_weight_moves_forward() {
    for car in every_car() {
        let mut game = plain(json!([{ "car": { "base": car, "assists.auto_reverse": false } }]));
        let front_n = |game: &mut Match| game.record(record_kind::WHEELS, 0)[wheel_output::LOAD_N];
        launch(&mut game, 0, [0.0; 2], 0.0, 60.0 / 3.6);
        game.play(1.0 / 120.0, &[FULL_BRAKE]);
        let resting_n = front_n(&mut game);
        game.play(0.8, &[FULL_BRAKE]);
        assert!(front_n(&mut game) > 1.15 * resting_n, "{car}");
        game.play(3.0, &[FULL_BRAKE]);
        let on_rig_m = RoadTest::stop_m(&spec(car, &[]), 0).unwrap().unwrap();
        assert_near(game.point(0).y as f32, on_rig_m, 0.01, car);
    }
}

#[test]
fn a_wall_of_many_pieces_is_as_smooth_as_one() {
    let slide = |pieces: u32| {
        let mut game = plain(json!([{}]));
        let points: Vec<_> = (0..=pieces)
            .map(|it| [3.0, 400.0 * f64::from(it) / f64::from(pieces) - 10.0])
            .collect();
        game.order(json!({ "command": "add_wall", "points": points }));
        launch(&mut game, 0, [1.5, 0.0], -0.05, 30.0);
        let leaning = [Controls { steer: 0.05, throttle: 0.4, ..COAST }];
        assert!(!of_kind(&game.play(2.0, &leaning), event_kind::IMPACT).is_empty());
        for _ in 0..600 {
            let before = game.velocity(0);
            assert!(of_kind(&game.play(1.0 / 120.0, &leaning), event_kind::IMPACT).is_empty());
            assert!((game.velocity(0) - before).length() < 0.05, "a snag at {:?}", game.point(0));
        }
        assert!(game.point(0).x > 2.0, "it left the wall");
        game.velocity(0).y as f32
    };
    // Friction builds up anew on each piece, so many pieces scrub a little less, and never more.
    let (many_mps, one_mps) = (slide(800), slide(1));
    assert!((one_mps..1.03 * one_mps).contains(&many_mps), "{many_mps} beside {one_mps}");
}

#[test]
fn a_curved_wall_guides_a_car_round() {
    let mut circuit = ring(80.0, 10.0);
    circuit["run_off_m"] = json!(0);
    let mut game = race(circuit, 9, json!([{}]));
    game.put(0, 0.0, -3.9, 25.0);
    let impacts =
        of_kind(&game.play(10.0, &[Controls { throttle: 0.5, ..COAST }]), event_kind::IMPACT);
    assert!(impacts.iter().all(|it| it.value < 3.0), "{impacts:?}");
    assert!(game.standing(0).distance_m > 180.0 && game.point(0).length() < 85.0);
}

#[test]
fn nothing_goes_through_a_wall_at_any_speed_or_angle() {
    let mut random = Random::new(17);
    for car in ["kart", "coupe", "boxtruck"].repeat(12) {
        let mut game = plain(json!([{ "car": car }]));
        game.order(json!({ "command": "add_wall", "points": [[-2000, 20], [0, 20], [2000, 20]] }));
        let [heading_rad, speed_mps] =
            [random.between(-1.3, 1.3), random.between(10.0, 150.0)].map(f64::from);
        launch(&mut game, 0, [0.0, 12.0], heading_rad, speed_mps);
        for _ in 0..30 {
            game.play(0.1, &[]);
            assert!(
                game.point(0).y < 20.0 && game.velocity(0).length() < 1.01 * speed_mps,
                "{car} at {speed_mps}, {heading_rad}"
            );
        }
    }
}

#[test]
fn nothing_can_be_pushed_through_a_wall_or_its_corners() {
    let mut random = Random::new(5);
    for run in 0..48 {
        let sides = [3, 4, 7, 40][run % 4];
        let corner = |side| {
            Vec2::from_heading(f64::from(side) * std::f64::consts::TAU / f64::from(sides)) * 16.0
        };
        let mut game = plain(json!([{ "car": (["kart", "rally", "boxtruck"][run % 3]) }]));
        game.order(json!({ "command": "add_wall", "points": (0..sides).map(corner).collect::<Vec<_>>(), "closed": true }));
        // The first go straight at a corner, and the next straight at a side.
        let heading_rad = match run / 12 {
            0 => 0.0,
            1 => std::f64::consts::PI / f64::from(sides),
            _ => random.between(-3.0, 3.0).into(),
        };
        launch(&mut game, 0, [0.0; 2], heading_rad, 0.0);
        for _ in 0..16 {
            let steer = if run < 36 { 0.0 } else { random.between(-1.0, 1.0) };
            game.play(0.5, &[Controls { boost: 1.0, steer, ..FLAT_OUT }]);
            let point = game.point(0);
            assert!((0..sides).all(|side| (corner(side + 1) - corner(side)).cross(point - corner(side)) > 0.0), "run {run}");
        }
    }
}

#[test]
fn a_collision_keeps_momentum_and_is_one_event() {
    let mut game = set_up(
        json!({ "venue": { "surface": "ice" }, "seats": [{ "car": "hatchback" }, { "car": "pickup" }] }),
    );
    launch(&mut game, 0, [0.0, 0.0], 0.0, 20.0);
    launch(&mut game, 1, [0.0, 7.0], 0.0, 0.0);
    let impacts = of_kind(&game.play(0.25, &[DECLUTCHED; 2]), event_kind::IMPACT);
    assert_eq!(
        impacts.iter().map(|it| (it.body, it.other)).collect::<Vec<_>>(),
        [(Some(Body::Car(0)), Some(Body::Car(1)))]
    );
    assert_near(impacts[0].value, 20.0, 0.01, "the closing speed");
    let [light, heavy] = [0, 1].map(|seat| game.velocity(seat).y as f32);
    assert_near(1180.0 * light + 2720.0 * heavy, 1180.0 * 20.0, 0.02, "momentum");
    assert!((0.0..0.25 * 20.0).contains(&(heavy - light)), "they part at {}", heavy - light);
}

#[test]
fn a_car_rebounds_from_a_wall_alike_wherever_in_a_tick_it_meets_it() {
    for step in 0..40 {
        let mut game = set_up(json!({ "venue": { "surface": "ice" }, "seats": [{}] }));
        game.order(json!({ "command": "add_wall", "points": [[-20, 4], [20, 4]] }));
        launch(&mut game, 0, [0.0, 0.005 * f64::from(step)], 0.0, 20.0);
        let impacts = of_kind(&game.play(0.12, &[DECLUTCHED]), event_kind::IMPACT);
        assert_eq!(impacts.len(), 1, "step {step}");
        assert_near(game.velocity(0).y as f32, -0.2 * 20.0, 0.03, "the rebound");
    }
}

#[test]
fn a_car_cannot_squeeze_a_light_prop_through_a_wall() {
    let mut random = Random::new(9);
    for run in 0..60 {
        let mut game = plain(json!([{ "car": (["coupe", "pickup", "boxtruck"][run % 3]) }]));
        game.order(json!({ "command": "add_wall", "points": [[-300, 20], [300, 20]] }));
        let (size_m, at) =
            (random.between(0.3, 1.2), [random.between(-0.5, 0.5), random.between(8.0, 19.3)]);
        let mass_kg = [1, 5, 20, 100][run % 4];
        game.order(json!({ "command": "add_prop", "position": at, "size_m": [size_m, size_m, size_m], "mass_kg": mass_kg }));
        launch(&mut game, 0, [0.0; 2], 0.0, random.between(3.0, 35.0).into());
        game.play(6.0, &[FLAT_OUT]);
        let north_m =
            -game.record(record_kind::PROPS, 0)[gripline::contract::prop_output::POSITION_Z];
        assert!(north_m < 20.0 && game.point(0).y < 20.0, "run {run}: {north_m}");
    }
}

#[test]
fn sixty_four_people_at_random_stay_finite_and_inside_the_walls() {
    let seats: Vec<_> =
        (0..6).flat_map(|_| every_car()).take(64).map(|car| json!({ "car": car })).collect();
    let (mut game, mut random) = (race(ring(110.0, 14.0), 3, json!(seats)), Random::new(2));
    for _ in 0..15 {
        let controls = [(); 64].map(|()| Controls {
            throttle: 1.0,
            boost: 1.0,
            steer: random.between(-0.5, 0.5),
            ..COAST
        });
        game.play(1.0, &controls);
        assert!(game.records(record_kind::WHEELS).unwrap().iter().all(|it| it.is_finite()));
        assert!((0..64).all(|seat| (game.point(seat).length() - 110.0).abs() < 15.0));
    }
}
