//! Commands for a game of football.

use garde::Validate;
use serde::Deserialize;

use super::seats::take_seat;
use super::{Answer, Fields, nothing_more};
use crate::error::Error;
use crate::files::json;
use crate::game::{Match, Point};
use crate::math::{Bounded, Vec2};
use crate::modes::{Football, Mode};

fn football(mode: &mut Mode) -> Result<&mut Football, Error> {
    match mode {
        Mode::Football(football) => Ok(football),
        _ => Err(Error::data("this is for a game of football")),
    }
}

/// For a change that the next kickoff would undo.
fn in_play(mode: &mut Mode) -> Result<&mut Football, Error> {
    let football = football(mode)?;
    match football.is_after_goal() {
        true => Err(Error::data("a goal is being shown; wait for the kickoff")),
        false => Ok(football),
    }
}

/// It does nothing unless a replay is showing.
pub(super) fn skip_replay(game: &mut Match, fields: Fields) -> Answer {
    nothing_more(&fields)?;
    football(&mut game.mode)?.skip_replay();
    Ok(None)
}

pub(super) fn place_ball(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Arguments {
        position: Point,
        velocity: Option<Point>,
        #[garde(range(min = -60.0, max = 60.0))]
        spin_radps: Option<f64>,
    }
    let Arguments { position, velocity, spin_radps } = json::tidied(fields.into())?;
    let football = in_play(&mut game.mode)?;
    game.session.contest.site.venue.check_inside(position.map)?;
    football.place_ball(
        position.map,
        velocity.map_or(Vec2::ZERO, |it| it.map),
        spin_radps.unwrap_or(0.0),
        &mut game.world,
    );
    Ok(None)
}

pub(super) fn set_boost(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(range(min = 0.0))]
        boost: f32,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    let (Arguments { boost }, football) = (json::tidied(fields.into())?, in_play(&mut game.mode)?);
    football.players[index].boost = boost.at_most(football.rules.tank);
    Ok(None)
}
