//! Gripline's vehicles on its own bodies, in a `Match`.

use gripline::contract::{pose_output, record_kind};
use gripline::math::Vec3;
use gripline::{CarSpec, Controls, Error, Match};
use serde_json::json;

use crate::fleet::{FRAME_HZ, Fleet};
use crate::hills::{self, CARS, Hills};

pub struct Own {
    game: Match,
    controls: Vec<Controls>,
    speed_mps: f32,
    poses: Vec<f32>,
    wheels: Vec<f32>,
}

impl Own {
    pub fn new(hills: &Hills, car: &CarSpec, speed_mps: f32, steer: f32) -> Result<Self, Error> {
        let seat = |index| {
            let [x, _, z] = hills::start(index);
            json!({ "car": car, "position": [x, -z], "heading_rad": 0 })
        };
        let setup = json!({
            "version": 1,
            "venue": { "course": { "start": { "position": [0, 0, 0] } } },
            "rules": "none",
            "seats": Vec::from_iter((0..CARS).map(seat)),
        });
        let (vertices, triangles) = (hills.vertices.as_flattened(), hills.triangles.as_flattened());
        let mut game = Match::on_mesh(&setup.to_string(), vertices, triangles, &[])?;
        Ok(Self {
            poses: game.records(record_kind::POSES)?,
            wheels: game.records(record_kind::WHEELS)?,
            game,
            controls: vec![Controls { steer, ..Controls::default() }; CARS],
            speed_mps,
        })
    }
}

impl Fleet for Own {
    fn frame(&mut self) {
        let Self { game, controls, speed_mps, poses, wheels } = self;
        (0..Match::TICK_HZ / FRAME_HZ).for_each(|_| game.tick(controls).expect("they are valid"));
        game.events().for_each(drop);
        game.read(record_kind::WHEELS, wheels)
            .and(game.read(record_kind::POSES, poses))
            .expect("they fit");
        for (pose, controls) in poses.chunks(pose_output::STRIDE).zip(controls) {
            controls.throttle =
                hills::throttle(*speed_mps, vector(pose, pose_output::VELOCITY_X).length());
        }
    }

    fn speeds_mps(&mut self) -> Vec<f32> {
        self.poses
            .chunks(pose_output::STRIDE)
            .filter(|it| it[pose_output::ANGULAR_VELOCITY_Y].abs() > 0.05)
            .map(|it| vector(it, pose_output::VELOCITY_X).length())
            .collect()
    }
}

fn vector(record: &[f32], first: usize) -> Vec3 {
    Vec3::new(record[first], record[first + 1], record[first + 2])
}
