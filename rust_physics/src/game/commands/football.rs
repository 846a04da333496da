//! Commands for a game of football.

use garde::Validate;
use serde::Deserialize;

use super::{Answer, Fields, nothing_more};
use crate::error::Error;
use crate::files::json;
use crate::game::{Match, Point};
use crate::math::Vec2;
use crate::modes::{Football, Mode};

fn football(mode: &mut Mode) -> Result<&mut Football, Error> {
    match mode {
        Mode::Football(football) => Ok(football),
        _ => Err(Error::data("this is for a game of football")),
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
    let football = football(&mut game.mode)?;
    football.check_in_play()?;
    game.session.contest.site.venue.check_inside(position.map)?;
    football.place_ball(
        position.map,
        velocity.map_or(Vec2::ZERO, |it| it.map),
        spin_radps.unwrap_or(0.0),
        &mut game.world,
    );
    Ok(None)
}
