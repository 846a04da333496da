//! A run that is only its inputs: one car, from the start, with no command given.

use std::sync::Arc;

use serde_json::{Value, json};

use super::{MAX_TICKS, Playback, Recording, not_recording};
use crate::codec::{InputReader, InputWriter};
use crate::error::Error;
use crate::files::document;
use crate::game::Match;

impl Match {
    /// A set-up that names no file and no built-in thing, for this one car as it starts, with a person in it.
    ///
    /// # Errors
    /// If there is not just one car, or a command has changed the match.
    pub fn solo_setup(&self) -> Result<String, Error> {
        self.solo_value().map(|setup| setup.to_string())
    }

    pub(crate) fn solo_value(&self) -> Result<Value, Error> {
        let ((rules, seat), mut setup) = (self.solo_parts()?, self.site().source.clone());
        (setup["seed"], setup["rules"], setup["seats"]) =
            (self.session.contest.seed.to_string().into(), rules, json!([seat]));
        Ok(setup)
    }

    /// The rules and the seat of that set-up.
    pub(crate) fn solo_parts(&self) -> Result<(Value, Value), Error> {
        let ([seat], true) = (
            &self.session.seating.seats[..],
            self.session.is_pristine || self.solo_inputs().is_ok(),
        ) else {
            return Err(not_solo());
        };
        let mut own = document::to_value(&seat.condition);
        crate::files::json::tidy(&mut own);
        (own["name"], own["car"]) =
            (seat.name.as_str().into(), document::to_value(&seat.entry.fitted.spec));
        Ok((self.session.contest.rules.to_value(), own))
    }

    pub(crate) fn solo_inputs(&self) -> Result<&[u8], Error> {
        let solo = self.session.recorder.as_ref().ok_or_else(not_recording)?.solo.as_ref();
        solo.filter(|_| self.seat_count() == 1).map(|it| &it.bytes[..]).ok_or_else(not_solo)
    }

    /// The only car's inputs since the last call, at most nine bytes for each tick, for [`Match::feed_inputs`].
    /// There are none unless it has recorded from its start with no command given, nor after the finish.
    pub fn take_inputs(&mut self) -> &[u8] {
        self.session
            .recorder
            .as_mut()
            .and_then(|it| it.solo.as_mut())
            .map_or(&[], InputWriter::take)
    }

    /// A match from a [`Match::solo_setup`] that goes only as far as the inputs that it has been fed.
    ///
    /// # Errors
    /// As for [`Match::new`], or if it has not just one seat, with a person in it.
    pub fn relayed(setup: &str) -> Result<Self, Error> {
        Self::new(setup)?.into_relayed()
    }

    pub(crate) fn into_relayed(mut self) -> Result<Self, Error> {
        if self.seat_count() != 1
            || !self.is_driven_by_hand(0)
            || self.ticks() > 0
            || !self.session.is_pristine
        {
            return Err(Error::data("seats must hold one car, with a person in it, at its start"));
        }
        self.begin_playback(Arc::new(Recording {
            revision: self.physics_revision(),
            ticks: 0,
            start: Arc::new(self.copy()),
            commands: String::new(),
            inputs: vec![Vec::new()],
            hashes: Vec::new(),

            trace: None,
        }));
        self.session.playback.iter_mut().for_each(|it| it.arrived = Some(InputReader::default()));
        Ok(self)
    }

    /// Takes more of a relayed run's inputs. They may be cut anywhere, but must all come, in order.
    ///
    /// # Errors
    /// If it is not a relayed run, or would be over two hours long. Nothing is then taken.
    pub fn feed_inputs(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let Some(Playback { recording, arrived: Some(arrived), .. }) =
            self.session.playback.as_deref_mut()
        else {
            return Err(Error::data("only a relayed run takes inputs"));
        };
        let (recording, mut reader) = (Arc::make_mut(recording), *arrived);
        let (all, room) = (&mut recording.inputs[0], (MAX_TICKS - recording.ticks) as usize);
        let before = all.len();
        all.extend(bytes.iter().take(9 * (room + 1)));
        let ticks = std::iter::from_fn(|| reader.next(all)).take(room + 1).count();
        if ticks > room {
            all.truncate(before);
            return Err(Error::data(format!("the inputs go on for over {MAX_TICKS} ticks")));
        }
        (recording.ticks, *arrived) = (recording.ticks + ticks as u64, reader);
        Ok(())
    }
}

fn not_solo() -> Error {
    Error::data(
        "this is for a match of one car, to which no command has been given but record, rematch, pause and resume",
    )
}
