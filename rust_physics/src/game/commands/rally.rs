//! Commands for a run against the clock, and between a rally's stages.

use garde::Validate;
use serde::Deserialize;

use super::seats::{only_seat, take_seat};
use super::{Answer, Fields, nothing_more};
use crate::files::json;
use crate::game::game::Match;

/// In whole milliseconds.
pub(super) fn par(game: &mut Match, fields: Fields) -> Answer {
    game.par_s(only_seat(game, fields)?).map(|par_s| Some((par_s * 1e3 + 0.5) as u32))
}

/// It answers with the seconds that are left.
pub(super) fn service(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Given {
        #[garde(length(max = 64))]
        parts: Option<Vec<serde_json::Value>>,
    }
    let index = take_seat(game, &mut fields, "seat")?;
    let parts = json::tidied::<Given>(fields.into())?.parts;
    let parts =
        parts.map(|names| names.iter().map(super::damage::part).collect::<Result<Vec<_>, _>>());
    let parts = parts.transpose()?;
    game.service(index, parts.as_deref()).map(Some)
}

/// It answers with the new stage's index.
pub(super) fn next_stage(game: &mut Match, fields: Fields) -> Answer {
    nothing_more(&fields)?;
    game.next_stage().map(Some)
}
