//! What a server needs to know of a match, to show it to others.

use std::sync::Arc;

use super::Match;
use crate::contract::match_event_output;
use crate::venue::Site;
use crate::world::MatchEvent;

/// Enough of a match to tell when its description, venue, grid, walls or patches have changed, and which events are new.
#[derive(Clone, Debug, Default)]
pub(crate) struct SceneMark {
    site: Option<Arc<Site>>,
    seed: u64,
    revisions: Vec<u32>,
    /// Of walls and of patches: how many, and the id of the last.
    additions: [(usize, Option<u32>); 2],
    next_event: u64,
}

impl SceneMark {
    fn is_at(&self, game: &Match) -> bool {
        self.site.as_ref().is_some_and(|it| Arc::ptr_eq(it, game.site()))
    }

    /// Marks the match as it is, and says whether it had changed.
    pub fn renew(&mut self, game: &Match) -> bool {
        let revisions = game.session.seating.seats.iter().map(|seat| seat.revision);
        let (walls, patches) = (game.world.scenery.own_walls(), &game.world.scenery.patches);
        let additions = [
            (walls.len(), walls.last().map(|it| it.0)),
            (patches.len(), patches.last().map(|it| it.id)),
        ];
        let is_same = self.is_at(game)
            && self.additions == additions
            && self.seed == game.session.contest.seed
            && revisions.clone().eq(self.revisions.iter().copied());
        if !is_same {
            let next_event = if self.is_at(game) { self.next_event } else { 0 };
            let (site, revisions) = (Some(game.site().clone()), revisions.collect());
            *self =
                Self { site, seed: game.session.contest.seed, revisions, additions, next_event };
        }
        !is_same
    }

    /// The unread events that it has not given before. They stay unread.
    pub fn news<'a>(
        &mut self,
        game: &'a Match,
    ) -> impl Iterator<Item = [f32; match_event_output::STRIDE]> + use<'a> {
        let unread = &game.session.contest.events.unread;
        let first = unread.partition_point(|it| it.sequence < self.next_event);
        self.next_event = unread.back().map_or(self.next_event, |it| it.sequence + 1);
        unread.range(first..).map(MatchEvent::record)
    }
}

impl Match {
    /// Whether a client could drive its own car from what a snapshot tells of it.
    pub(crate) fn is_predictable(&self) -> bool {
        self.mode.leaves_cars_alone() && !self.is_hosted()
    }
}
