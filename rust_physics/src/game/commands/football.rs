//! Commands for a game of football.

use garde::Validate;
use serde::Deserialize;

use super::seats::take_seat;
use super::{Answer, Fields, nothing_more};
use crate::error::Error;
use crate::files::json;
use crate::game::football::Football;
use crate::game::game::Match;
use crate::game::setup::Point;
use crate::math::{Bounded, Vec2};

fn football(game: &mut Match) -> Result<&mut Football, Error> {
    game.football.as_deref_mut().ok_or_else(|| Error::data("this is for a game of football"))
}

/// For a change that the next kickoff would undo.
fn in_play(game: &mut Match) -> Result<&mut Football, Error> {
    let football = football(game)?;
    match football.is_after_goal() {
        true => Err(Error::data("a goal is being shown; wait for the kickoff")),
        false => Ok(football),
    }
}

/// It does nothing unless a replay is showing.
pub(super) fn skip_replay(game: &mut Match, fields: Fields) -> Answer {
    nothing_more(&fields)?;
    football(game)?.skip_replay();
    Ok(None)
}

pub(super) fn place_ball(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    #[garde(allow_unvalidated)]
    struct Given {
        position: Point,
        velocity: Option<Point>,
        #[garde(range(min = -60.0, max = 60.0))]
        spin_radps: Option<f64>,
    }
    let Given { position, velocity, spin_radps } = json::tidied(fields.into())?;
    in_play(game)?;
    game.venue.check_inside(position.map)?;
    game.place_ball(
        position.map,
        velocity.map_or(Vec2::ZERO, |it| it.map),
        spin_radps.unwrap_or(0.0),
    );
    Ok(None)
}

pub(super) fn set_boost(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Given {
        #[garde(range(min = 0.0))]
        boost: f32,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    let (Given { boost }, football) = (json::tidied(fields.into())?, in_play(game)?);
    football.players[index].boost = boost.at_most(football.rules.tank);
    Ok(None)
}
