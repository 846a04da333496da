//! Everything that changes a match, other than the controls.

mod damage;
mod football;
mod rally;
mod scenery;
mod seats;

use garde::Validate;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::game::Match;
use crate::error::Error;
use crate::files::json::{self, Seed};
use crate::files::text::{self, excerpt};

type Fields = Map<String, Value>;
/// The seat or the id that a command made.
type Answer = Result<Option<u32>, Error>;
/// It changes nothing unless it succeeds.
type Command = fn(&mut Match, Fields) -> Answer;

/// A replay takes the first few commands, and a recording leaves out the first few.
const WATCHING: usize = 3;
const UNRECORDED: usize = 8;
const COMMANDS: &[(&str, Command)] = &[
    ("pause", |game, fields| pause(game, &fields, true)),
    ("resume", |game, fields| pause(game, &fields, false)),
    ("seek", seek),
    ("record", record),
    ("rematch", rematch),
    ("advise", advise),
    ("par", rally::par),
    ("next_stage", rally::next_stage),
    ("service", rally::service),
    ("skip_replay", football::skip_replay),
    ("place_ball", football::place_ball),
    ("set_boost", football::set_boost),
    ("set_driver", seats::set_driver),
    ("swap", seats::swap),
    ("tune", seats::tune),
    ("follow", seats::follow),
    ("change_car", seats::change_car),
    ("renew_tyres", seats::renew_tyres),
    ("set_health", damage::set_health),
    ("repair", damage::repair),
    ("right", seats::right),
    ("respawn", seats::respawn),
    ("set_motion", seats::set_motion),
    ("spawn", seats::spawn),
    ("remove_car", seats::remove_car),
    ("impulse", scenery::impulse),
    ("add_wall", scenery::add_wall),
    ("add_prop", scenery::add_prop),
    ("add_patch", scenery::add_patch),
    ("add_trigger", scenery::add_trigger),
    ("remove", scenery::remove),
];

impl Match {
    /// Carries out a JSON object such as `{"command": "respawn", "seat": 0}` before the next tick.
    /// It gives the seat that `spawn` filled, or the id of what was added.
    ///
    /// # Errors
    /// If the command is not valid. The message names the field, and nothing has changed.
    pub fn command(&mut self, command: &str) -> Result<Option<u32>, Error> {
        let mut fields = json::object(text::accept(command)?)?;
        let whole = self.tape.is_some().then(|| Value::Object(fields.clone()));
        let (place, name, command) = take_command(&mut fields)?;
        if self.playback.is_some() && place >= WATCHING {
            return Err(Error::data(format!("{name}: a replay takes only pause, resume and seek")));
        }
        if self.venue.course.is_some()
            && ["add_wall", "add_prop", "add_patch", "follow"].contains(&name)
        {
            return Err(Error::data(format!("{name}: a course has only its own mesh")));
        }
        let answer = command(self, fields).map_err(|error| error.within(name))?;
        if place >= UNRECORDED {
            self.is_pristine = false;
            whole.into_iter().for_each(|whole| self.tape_command(whole));
        }
        Ok(answer)
    }

    /// One that a recording holds.
    pub(super) fn replay_command(&mut self, mut fields: Fields) -> Answer {
        match take_command(&mut fields)? {
            (UNRECORDED.., _, command) => command(self, fields),
            (_, name, _) => Err(Error::data(format!("{name} is never recorded"))),
        }
    }
}

/// Its place in the list, and its name.
fn take_command(fields: &mut Fields) -> Result<(usize, &'static str, Command), Error> {
    let given = fields.shift_remove("command").unwrap_or_default();
    let place = COMMANDS
        .iter()
        .position(|(name, _)| given.as_str().is_some_and(|it| it.eq_ignore_ascii_case(name)));
    place.map(|place| (place, COMMANDS[place].0, COMMANDS[place].1)).ok_or_else(|| {
        let known = COMMANDS.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        Error::data(format!("command is {}; give one of {known}", excerpt(&given.to_string())))
    })
}

fn record(game: &mut Match, fields: Fields) -> Answer {
    nothing_more(&fields)?;
    game.start_tape();
    Ok(None)
}

fn seek(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Given {
        #[garde(skip)]
        tick: f64,
    }
    game.seek(json::tidied::<Given>(fields.into())?.tick as u64).map(|()| None)
}

fn nothing_more(fields: &Fields) -> Result<(), Error> {
    fields
        .keys()
        .next()
        .map_or(Ok(()), |key| Err(Error::data(format!("unknown field `{}`", excerpt(key)))))
}

fn pause(game: &mut Match, fields: &Fields, is_paused: bool) -> Answer {
    nothing_more(fields)?;
    game.is_paused = is_paused;
    Ok(None)
}

fn rematch(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Given {
        #[garde(skip)]
        seed: Option<Seed>,
    }
    game.seed = json::tidied::<Given>(fields.into())?.seed.map_or(game.seed, |seed| seed.0);
    game.restart();
    Ok(None)
}

fn advise(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Given {
        #[garde(skip)]
        advice: Option<bool>,
    }
    let index = seats::take_seat(game, &mut fields, "seat")?;
    game.advise(index, json::tidied::<Given>(fields.into())?.advice.unwrap_or(true)).map(|()| None)
}
