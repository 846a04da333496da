//! Contact in three dimensions.

mod crashes;
mod props;
mod saves;

use gripline::contract::{event_kind, pose_output, prop_output, record_kind};
use gripline::math::{Quat, Random, Vec3};
use gripline::{Body, Controls, Match};
use serde_json::{Value, json};

use crate::driving::*;
use crate::game::{Play, of_kind, set_up};

/// Cars on a plain.
fn yard(seats: Value) -> Match {
    set_up(json!({ "rules": { "mode": "none", "contact": "solid" }, "seats": seats }))
}

fn vector(record: &[f32], x: usize) -> Vec3 {
    Vec3::new(record[x], record[x + 1], record[x + 2])
}

fn pose(game: &mut Match, seat: usize, x: usize) -> Vec3 {
    vector(&game.record(record_kind::POSES, seat), x)
}

fn position(game: &mut Match, seat: usize) -> Vec3 {
    pose(game, seat, pose_output::POSITION_X)
}

fn velocity(game: &mut Match, seat: usize) -> Vec3 {
    pose(game, seat, pose_output::VELOCITY_X)
}

fn orientation(game: &mut Match, seat: usize) -> Quat {
    let record = game.record(record_kind::POSES, seat);
    Quat { xyz: vector(&record, pose_output::ORIENTATION_X), w: record[pose_output::ORIENTATION_W] }
}

/// The middle of the base of the prop that was added in this turn, from 0.
fn base(game: &mut Match, index: usize) -> Vec3 {
    vector(&game.record(record_kind::PROPS, index), prop_output::POSITION_X)
}

fn command(game: &mut Match, name: &str, mut fields: Value) -> Option<u32> {
    fields["command"] = name.into();
    game.order(fields)
}

fn any_way_up(random: &mut Random) -> [f32; 4] {
    [(); 4].map(|()| random.between(-1.0, 1.0))
}

/// How far along a line it first meets one body.
fn reach_m(game: &Match, from: Vec3, to: Vec3, body: Body) -> Option<f32> {
    let hit = game.cast_ray(from.to_array(), to.to_array(), |it| it == body).unwrap();
    hit.filter(|it| it.body.is_some()).map(|it| it.distance_m)
}
