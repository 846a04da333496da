//! Everything that changes a match, other than the controls.

mod bodies;
mod damage;
mod football;
mod rally;
mod scenery;
mod seats;
mod towing;

use garde::Validate;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Adviser, Match, Session};
use crate::error::Error;
use crate::files::json::{self, Seed};
use crate::files::text::{self, excerpt};

type Fields = Map<String, Value>;
/// The seat or the id that a command made.
type Answer = Result<Option<u32>, Error>;
/// It changes nothing unless it succeeds.
type Handler = fn(&mut Match, Fields) -> Answer;

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// It changes only what is watched, so a replay takes it.
    Viewing,
    /// It starts the match or its recording again, or only asks, so it is not recorded.
    Session,
    Play,
}

const COMMANDS: &[(&str, Scope, Handler)] = &[
    ("pause", Scope::Viewing, |game, fields| pause(game, &fields, true)),
    ("resume", Scope::Viewing, |game, fields| pause(game, &fields, false)),
    ("seek", Scope::Viewing, seek),
    ("record", Scope::Session, record),
    ("rematch", Scope::Session, rematch),
    ("advise", Scope::Session, advise),
    ("par", Scope::Session, rally::par),
    ("next_stage", Scope::Session, rally::next_stage),
    ("service", Scope::Play, rally::service),
    ("skip_replay", Scope::Play, football::skip_replay),
    ("place_ball", Scope::Play, football::place_ball),
    ("set_boost", Scope::Play, seats::set_boost),
    ("set_driver", Scope::Play, seats::set_driver),
    ("swap", Scope::Play, seats::swap),
    ("tune", Scope::Play, seats::tune),
    ("follow", Scope::Play, seats::follow),
    ("change_car", Scope::Play, seats::change_car),
    ("renew_tyres", Scope::Play, seats::renew_tyres),
    ("refill", Scope::Play, seats::refill),
    ("couple", Scope::Play, towing::couple),
    ("uncouple", Scope::Play, towing::uncouple),
    ("set_wheel", Scope::Play, towing::set_wheel),
    ("set_health", Scope::Play, damage::set_health),
    ("repair", Scope::Play, damage::repair),
    ("right", Scope::Play, seats::right),
    ("respawn", Scope::Play, seats::respawn),
    ("set_motion", Scope::Play, bodies::set_motion),
    ("spawn", Scope::Play, seats::spawn),
    ("remove_car", Scope::Play, seats::remove_car),
    ("impulse", Scope::Play, bodies::impulse),
    ("add_wall", Scope::Play, scenery::add_wall),
    ("add_prop", Scope::Play, bodies::add_prop),
    ("add_platform", Scope::Play, bodies::add_platform),
    ("add_patch", Scope::Play, scenery::add_patch),
    ("add_trigger", Scope::Play, scenery::add_trigger),
    ("add_line", Scope::Play, scenery::add_line),
    ("set_line", Scope::Play, scenery::set_line),
    ("remove", Scope::Play, scenery::remove),
];

/// These act on what a host that moves the cars has for itself.
const MOVING_THINGS: [&str; 13] = [
    "couple",
    "uncouple",
    "set_wheel",
    "set_boost",
    "refill",
    "change_car",
    "renew_tyres",
    "set_health",
    "repair",
    "set_motion",
    "impulse",
    "add_prop",
    "add_platform",
];

impl Match {
    /// Carries out a JSON object such as `{"command": "respawn", "seat": 0}` before the next tick.
    /// It gives the seat that `spawn` filled, or the id of what was added.
    ///
    /// # Errors
    /// If the command is not valid. The message names the field, and nothing has changed.
    pub fn command(&mut self, command: &str) -> Result<Option<u32>, Error> {
        let fields = json::object(text::accept(command)?)?;
        let (name, scope, _) = find_command(&fields)?;
        if self.session.playback.is_some() && scope != Scope::Viewing {
            return Err(Error::data(format!("{name}: a replay takes only pause, resume and seek")));
        } else if self.is_hosted() && MOVING_THINGS.contains(&name) {
            return Err(Error::data(format!(
                "{name}: in a hosted match the cars and the world are yours, so do that to them directly"
            )));
        }
        self.carry_out(fields)
    }

    /// One that a recording holds.
    pub(super) fn replay_command(&mut self, fields: Fields) -> Answer {
        match find_command(&fields)? {
            (_, Scope::Play, _) => self.carry_out(fields),
            (name, ..) => Err(Error::data(format!("{name} is never recorded"))),
        }
    }

    fn carry_out(&mut self, mut fields: Fields) -> Answer {
        let (name, scope, command) = find_command(&fields)?;
        let line = self
            .session
            .recorder
            .as_ref()
            .filter(|_| scope == Scope::Play)
            .map(|_| Value::Object(fields.clone()).to_string());
        fields.shift_remove("command");
        let answer = command(self, fields).map_err(|error| error.within(name))?;
        if scope == Scope::Play {
            self.session.is_pristine = false;
            self.world.wake_vehicles();
        }
        self.settle();
        line.into_iter().for_each(|line| self.record_command(&line));
        Ok(answer)
    }
}

fn find_command(fields: &Fields) -> Result<(&'static str, Scope, Handler), Error> {
    let given = fields.get("command").unwrap_or(&Value::Null);
    let found = COMMANDS
        .iter()
        .find(|(name, ..)| given.as_str().is_some_and(|it| it.eq_ignore_ascii_case(name)));
    found.copied().ok_or_else(|| {
        let known = COMMANDS.iter().map(|(name, ..)| *name).collect::<Vec<_>>().join(", ");
        Error::data(format!("command is {}; give one of {known}", excerpt(&given.to_string())))
    })
}

fn record(game: &mut Match, fields: Fields) -> Answer {
    nothing_more(&fields)?;
    game.start_recording();
    Ok(None)
}

fn seek(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(skip)]
        tick: f64,
    }
    game.seek(json::tidied::<Arguments>(fields.into())?.tick as u64).map(|()| None)
}

fn nothing_more(fields: &Fields) -> Result<(), Error> {
    fields
        .keys()
        .next()
        .map_or(Ok(()), |key| Err(Error::data(format!("unknown field `{}`", excerpt(key)))))
}

fn pause(game: &mut Match, fields: &Fields, is_paused: bool) -> Answer {
    nothing_more(fields)?;
    game.session.frames.is_paused = is_paused;
    Ok(None)
}

fn rematch(game: &mut Match, fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(skip)]
        seed: Option<Seed>,
    }
    game.session.contest.seed = json::tidied::<Arguments>(fields.into())?
        .seed
        .map_or(game.session.contest.seed, |seed| seed.0);
    game.restart();
    Ok(None)
}

fn advise(game: &mut Match, mut fields: Fields) -> Answer {
    #[derive(Deserialize, Validate)]
    #[serde(deny_unknown_fields)]
    struct Arguments {
        #[garde(skip)]
        advice: Option<bool>,
    }
    let index = seats::take_seat(game, &mut fields, "seat")?;
    let is_wanted = json::tidied::<Arguments>(fields.into())?.advice.unwrap_or(true);
    let Match { world, mode, session: Session { seating, contest, .. } } = game;
    if is_wanted {
        seating.map_road(world, &contest.site)?;
    }
    let mut adviser = is_wanted.then(Adviser::new);
    adviser.iter_mut().for_each(|it| seating.orient_bot(&mut it.bot, index, world, mode));
    seating.seats[index].adviser = adviser;
    Ok(None)
}
