//! Checkpoints, and the comparison of two runs.

use godot::prelude::*;
use gripline::{Checkpoint, Difference, SimCheckpoint};
use gripline_abi::Failure;

use crate::game::Match;
use crate::json;
use crate::status::{invalid, keep, status_methods};

enum Kept {
    Match(Checkpoint),
    Sim(Box<SimCheckpoint>),
}

/// A `Match` or a `PhysicsSim` as it was, to the last bit. Their `checkpoint` makes one, and their
/// `restore` takes it, any number of times. It lives only in memory.
#[derive(GodotClass)]
#[class(base = RefCounted, no_init)]
pub struct GriplineCheckpoint {
    kept: Kept,
}

#[godot_api]
impl GriplineCheckpoint {
    /// The match's tick, or -1 for a hosted car's.
    #[func]
    fn get_tick(&self) -> i64 {
        self.game().map_or(-1, |it| it.ticks().cast_signed())
    }
}

impl GriplineCheckpoint {
    pub(crate) fn of_match(game: &gripline::Match) -> Gd<Self> {
        Gd::from_object(Self { kept: Kept::Match(game.checkpoint()) })
    }

    pub(crate) fn of_sim(sim: &gripline::PhysicsSim) -> Gd<Self> {
        Gd::from_object(Self { kept: Kept::Sim(Box::new(sim.checkpoint())) })
    }

    pub(crate) fn game(&self) -> Result<&Checkpoint, Failure> {
        match &self.kept {
            Kept::Match(checkpoint) => Ok(checkpoint),
            Kept::Sim(_) => Err(invalid("the checkpoint is a PhysicsSim's, not a Match's")),
        }
    }

    pub(crate) fn sim(&self) -> Result<&SimCheckpoint, Failure> {
        match &self.kept {
            Kept::Sim(checkpoint) => Ok(checkpoint),
            Kept::Match(_) => Err(invalid("the checkpoint is a Match's, not a PhysicsSim's")),
        }
    }
}

/// Finds where two runs part: the `tick`, the `field` of a save, and the two `values`.
///
/// The answer is empty if they agree, and `null` if the call is refused.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineDifference {
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineDifference {
    /// Between two matches as they stand.
    #[func]
    fn between(&mut self, first: Option<Gd<Match>>, second: Option<Gd<Match>>) -> Variant {
        self.find(|| Ok(Difference::between(&copy(first)?, &copy(second)?)))
    }

    /// Between the texts of two saves, of matches or of hosted cars.
    #[func]
    fn between_saves(&mut self, first: String, second: String) -> Variant {
        self.find(|| Ok(Difference::between_saves(&first, &second)?))
    }

    /// Plays copies of two replays side by side, from where they stand, until they differ or end.
    #[func]
    fn in_replays(&mut self, first: Option<Gd<Match>>, second: Option<Gd<Match>>) -> Variant {
        self.find(|| Ok(Difference::in_replays(&mut copy(first)?, &mut copy(second)?)))
    }
}

status_methods!(GriplineDifference);

impl GriplineDifference {
    fn find(&mut self, search: impl FnOnce() -> Result<Option<Difference>, Failure>) -> Variant {
        let found = keep(&mut self.failure, || match search()? {
            Some(difference) => json::to_dictionary(&serde_json::json!(difference).to_string()),
            None => Ok(VarDictionary::new()),
        });
        found.map(|it| it.to_variant()).unwrap_or_default()
    }
}

fn copy(game: Option<Gd<Match>>) -> Result<gripline::Match, Failure> {
    Match::lend(game, |game| Ok(game.clone()))
}
