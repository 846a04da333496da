//! Cars on triangle meshes, and time attack.

mod air;
mod files;
mod gltf;
mod ground;
mod runs;

use gripline::contract::{event_kind, pose_output, record_kind, wheel_output};
use gripline::math::{Quat, Vec3};
use gripline::{Controls, Match, Phase};
use serde_json::{Value, json};

use crate::driving::*;
use crate::game::{Play, of_kind, set_up};

/// Triangles, as nine numbers each.
#[derive(Clone, Default)]
struct Soup(Vec<f32>);

impl Soup {
    /// Quads between the points of a function, over so many rows and columns.
    fn sheet(mut self, [rows, columns]: [u32; 2], point: impl Fn(f32, f32) -> [f32; 3]) -> Self {
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let corners = [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)];
            self.0.extend(corners.iter().flat_map(|(down, over)| {
                point((row + down) as f32 / rows as f32, (column + over) as f32 / columns as f32)
            }));
        }
        self
    }

    /// A road 20 m wide along -Z, through these points of distance and height.
    fn road(self, profile: &[[f32; 2]]) -> Self {
        profile.windows(2).fold(self, |soup, ends| {
            soup.sheet([1, 1], |along, across| {
                [20.0 * across - 10.0, ends[along as usize][1], -ends[along as usize][0]]
            })
        })
    }

    fn plain() -> Self {
        Self::default()
            .sheet([1, 1], |along, across| [4000.0 * across - 2000.0, 0.0, 2000.0 - 4000.0 * along])
    }

    /// A car at the origin, with no rules.
    fn with(&self, car: Value) -> Match {
        let setup = json!({ "version": 1, "venue": { "course": { "start": { "position": [0, 0, 0] } } }, "rules": "none", "seats": [{ "car": car }] });
        Match::on_mesh(&setup.to_string(), &self.0, &[], &[]).unwrap()
    }
}

/// A car that the brake does not put into reverse, with these changes.
fn car(name: &str, changes: &[&str]) -> Value {
    json!(spec(name, &[&[NO_REVERSE], changes].concat()))
}

fn vector(game: &mut Match, first: usize) -> Vec3 {
    let pose = game.record(record_kind::POSES, 0);
    Vec3::new(pose[first], pose[first + 1], pose[first + 2])
}

fn position(game: &mut Match) -> Vec3 {
    vector(game, pose_output::POSITION_X)
}

fn velocity(game: &mut Match) -> Vec3 {
    vector(game, pose_output::VELOCITY_X)
}

fn orientation(game: &mut Match) -> Quat {
    Quat {
        xyz: vector(game, pose_output::ORIENTATION_X),
        w: game.record(record_kind::POSES, 0)[pose_output::ORIENTATION_W],
    }
}

fn wheels(game: &mut Match, slot: usize) -> [f32; 4] {
    [0, 1, 2, 3].map(|wheel| game.record(record_kind::WHEELS, wheel)[slot])
}

fn roll_at(game: &mut Match, speed_mps: f32) {
    game.order(json!({ "command": "respawn", "seat": 0, "speed_mps": speed_mps }));
}

fn set_motion(game: &mut Match, mut motion: Value) {
    (motion["command"], motion["seat"]) = ("set_motion".into(), 0.into());
    game.order(motion);
}

fn watch(game: &mut Match, seconds: f32, controls: Controls, mut look: impl FnMut(&mut Match)) {
    for _ in 0..(seconds * 120.0) as u32 {
        game.tick(&[controls]).unwrap();
        look(game);
    }
}
