//! A bot on a host's rigid body.

use gripline::contract::{driver_mode, input, obstacle_input};
use gripline::math::{Quat, Vec2, Vec3};
use gripline::{Controls, Driver, Rig};
use serde_json::{Value, json};

use super::*;
use crate::driving::*;
use crate::game::*;

struct Hosted {
    rig: Rig,
    driver: Driver,
}

impl Hosted {
    fn new(car: &str, hz: f32, setup: Value) -> Self {
        let mut rig = rig(car, &[]).at_hz(hz);
        rig.step(&COAST).unwrap();
        Self { driver: Driver::new(&mut rig.sim, &setup.to_string()).unwrap(), rig }
    }

    fn drive(&mut self, seconds: f32, others: &[f32]) -> [f32; driver_output::STRIDE] {
        for _ in 0..(seconds / self.rig.dt) as u32 {
            let (rig, mut inputs) = (&mut self.rig, [0.0; input::STRIDE]);
            inputs[input::POSITION_X..][..3]
                .copy_from_slice(&rig.position.map(|it| it as f32).to_array());
            inputs[input::ORIENTATION_X..][..4].copy_from_slice(&rig.orientation.to_array());
            inputs[input::VELOCITY_X..][..3].copy_from_slice(&rig.velocity.to_array());
            inputs[input::ANGULAR_VELOCITY_X..][..3]
                .copy_from_slice(&rig.angular_velocity.to_array());
            self.driver.drive(&rig.sim, &mut inputs, others, rig.dt).unwrap();
            let mut record = [0.0; gripline::contract::control_input::STRIDE];
            record[..8].copy_from_slice(&inputs[..8]);
            let controls: Controls = Match::controls(&record).unwrap()[0];
            rig.step(&controls).unwrap();
        }
        self.driver.state()
    }

    fn point(&self) -> Vec2 {
        Vec2::from_world(self.rig.position)
    }
}

/// A circle of 60 m radius that starts at the origin, heading north.
fn circle() -> Value {
    let points = ring(60.0, 10.0)["points"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it[0].as_f64().unwrap() - 60.0, it[1]]))
        .collect::<Vec<_>>();
    json!({ "points": points, "closed": true })
}

#[test]
fn it_laps_a_closed_path_and_times_itself_at_any_tick() {
    for hz in [30.0, 60.0, 500.0] {
        let state = Hosted::new(
            "hatchback",
            hz,
            json!({ "path": circle(), "lane_m": 0, "speed_limit_mps": 15 }),
        )
        .drive(60.0, &[]);
        assert_eq!(state[driver_output::LAPS], 2.0);
        assert_near(
            state[driver_output::BEST_LAP_S],
            std::f32::consts::TAU * 60.0 / 15.0,
            0.015,
            "the lap",
        );
    }
}

#[test]
fn it_laps_a_circuit_as_fast_as_in_a_match() {
    let mut game = race(json!("test_loop"), 3, json!([{ "driver": "racer" }]));
    let mut hosted = Hosted::new("coupe", 60.0, json!({ "circuit": "test_loop" }));
    let centre = game.circuit().unwrap().centre();
    hosted.rig.place(centre.direction(-20.0).heading_rad() as f32, 0.0).unwrap();
    hosted.rig.position += centre.point(-20.0, 0.0).to_world(0.0).map(f64::from);
    let best_s = hosted.drive(145.0, &[])[driver_output::BEST_LAP_S];
    assert_near(best_s, game.finish()[0].best_lap_s.unwrap() as f32, 0.015, "the best lap");
}

#[test]
fn it_goes_round_an_obstacle_and_stops_at_the_end_of_an_open_path() {
    let mut hosted = Hosted::new(
        "van",
        60.0,
        json!({ "path": { "points": [[0, 0, 0], [0, 0, -200]] }, "personality": "commuter", "lane_m": 0 }),
    );
    let mut others = [0.0; 2 * obstacle_input::STRIDE];
    others[obstacle_input::POSITION_Z] = -80.0;
    // The second is on a bridge.
    others[obstacle_input::STRIDE..][..3].copy_from_slice(&[0.0, 30.0, -150.0]);
    for _ in 0..450 {
        hosted.drive(0.1, &others);
        let Vec2 { x, y } = hosted.point();
        assert!((y - 80.0).abs() > 4.5 || x.abs() > 1.95, "it hit, at {x}, {y}");
        assert!(y < 130.0 || x.abs() < 0.5, "it swerved, at {x}, {y}");
    }
    let state = hosted.drive(10.0, &others);
    assert_eq!(
        [driver_output::LAPS, driver_output::MODE, driver_output::TRIES].map(|it| state[it]),
        [1.0, driver_mode::WAITING as f32, 0.0]
    );
    assert!((hosted.point().y - 200.0).abs() < 2.5 && hosted.rig.speed_mps().abs() < 0.05);
}

#[test]
fn it_asks_for_a_rescue_and_counts_it_when_the_host_obliges() {
    let mut hosted = Hosted::new("coupe", 60.0, json!({ "path": circle() }));
    hosted.drive(5.0, &[]);
    (hosted.rig.gravity, hosted.rig.velocity, hosted.rig.angular_velocity) =
        (Vec3::ZERO, Vec3::ZERO, Vec3::ZERO);
    hosted.rig.orientation = hosted.rig.orientation * Quat::from_axis_angle(Vec3::FORWARD, 3.0);
    assert_eq!(hosted.drive(1.8, &[])[driver_output::WANTS_RESCUE], 0.0);
    let state = hosted.drive(0.4, &[]);
    assert_eq!([state[driver_output::WANTS_RESCUE], state[driver_output::RESCUE_Y]], [1.0, 0.48]);

    hosted.rig.gravity = Vec3::UP * -G;
    hosted.rig.place(state[driver_output::RESCUE_HEADING_RAD], 0.0).unwrap();
    hosted.rig.position =
        Vec3::new(state[driver_output::RESCUE_X], 0.48, state[driver_output::RESCUE_Z])
            .map(f64::from);
    let state = hosted.drive(20.0, &[]);
    assert_eq!(
        [driver_output::WANTS_RESCUE, driver_output::RESCUES, driver_output::LAPS]
            .map(|it| state[it]),
        [0.0, 1.0, 1.0]
    );
}

#[test]
fn a_bot_in_a_match_takes_a_path_too() {
    let mut game = plain(json!([{ "driver": "commuter", "lane_m": 0 }]));
    game.play(3.0, &[]);
    assert!(game.point(0).length() < 0.01);
    game.order(json!({ "command": "follow", "seat": 0, "path": circle() }));
    game.play(20.0, &[]);
    assert!(
        ((game.point(0) - Vec2::new(-60.0, 0.0)).length() - 60.0).abs() < 1.0
            && game.velocity(0).length() > 13.0
    );
}

#[test]
fn bad_input_is_refused_by_its_field() {
    let Hosted { mut rig, mut driver } = Hosted::new("coupe", 60.0, json!({ "path": circle() }));
    for (setup, message) in [
        (json!({}), "give a path or a circuit"),
        (json!({ "path": { "points": [[0, 0], [1]] } }), "path.points[1]"),
        (json!({ "path": { "points": [[0, 0], [0, 100], [0, 0]] } }), "doubles back at"),
        (json!({ "path": { "points": [[0, 0], [0, 9]], "surfaces": [99] } }), "surfaces[0] is 99"),
        (json!({ "path": circle(), "skill": 3 }), "skill is 3"),
        (json!({ "circuit": "oval", "personality": "ace" }), "personality: \"ace\""),
    ] {
        let error = Driver::new(&mut rig.sim, &setup.to_string()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let mut inputs = rig.inputs().to_vec();
    assert!(
        driver.tune(r#"{"speed": 3}"#).is_err()
            && driver.drive(&rig.sim, &mut inputs, &[], 0.0).is_err()
    );
    assert!(driver.drive(&rig.sim, &mut inputs[..9], &[], 0.01).is_err());
    let error =
        driver.drive(&rig.sim, &mut inputs, &[f32::NAN; obstacle_input::STRIDE], 0.01).unwrap_err();
    assert!(error.to_string().contains("others[0].position_x"));
    driver.drive(&rig.sim, &mut inputs, &[], 0.01).unwrap();
}

#[test]
fn a_motorcycle_asks_for_a_rescue_at_a_lean_that_a_car_may_come_down_from() {
    for (name, wants_rescue) in [("motorbike", 1.0), ("coupe", 0.0)] {
        let mut hosted = Hosted::new(name, 60.0, json!({ "path": circle() }));
        for _ in 0..150 {
            let Rig { orientation, velocity, angular_velocity, .. } = &mut hosted.rig;
            *orientation = Quat::from_axis_angle(Vec3::FORWARD, 1.2);
            (*velocity, *angular_velocity) = (Vec3::ZERO, Vec3::ZERO);
            hosted.drive(0.02, &[]);
        }
        assert_eq!(hosted.driver.state()[driver_output::WANTS_RESCUE], wants_rescue, "{name}");
    }
}
