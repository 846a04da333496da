//! Driving a run again, and holding it to its claims.

use std::fmt;

use serde_json::{Map, Value, json};

use super::chain;
use super::ghost::{File, Ghost, HOSTED};
use super::identity::{Identity, driving_hash};
use super::trace::{INTERVAL_US, Trace};
use super::venues::{KnownVenue, VenueCache, source_hash};
use crate::codec::InputReader;
use crate::contract::event_kind;
use crate::error::Error;
use crate::files::document;
use crate::files::text::excerpt;
use crate::game::Match;
use crate::game::recording::MAX_TICKS;
use crate::modes::{Phase, revision};

const HASH_EVERY: u64 = Match::TICK_HZ as u64;
const TRACE_EVERY: u64 = INTERVAL_US as u64 * HASH_EVERY / 1_000_000;

/// Why a run is not verified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// It may be true, but cannot be driven here: it has another revision, an unknown venue, or only a trace.
    CannotJudge(String),
    /// It is not what its inputs give.
    Refuted(String),
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::CannotJudge(reason) | Self::Refuted(reason)) = self;
        f.write_str(reason)
    }
}

impl std::error::Error for Rejection {}

/// Verifies ghosts, on any venue and in any car. It keeps the venues that it builds, and many threads may share it.
///
/// Verified means that the inputs drive that time. It does not mean that a person gave them.
#[derive(Debug, Default)]
pub struct Verifier {
    venues: VenueCache,
    refuses_new_meshes: bool,
}

impl Verifier {
    /// One for ghosts from strangers. It builds a course's mesh only if it was [added](Self::add_venue), since
    /// finding the road on a mesh that was made to be slow can take minutes.
    #[must_use]
    pub fn for_added_meshes() -> Self {
        Self { refuses_new_meshes: true, ..Self::default() }
    }

    /// Keeps a match's venue for good, for ghosts that give only its hash.
    pub fn add_venue(&self, game: &Match) {
        self.venues.insert(KnownVenue::given(game.site().clone()));
    }

    /// As [`Ghost::replay`], on any venue that it knows.
    ///
    /// # Errors
    /// As for that.
    pub fn replay(&self, Ghost(claim): &Ghost) -> Result<Match, Error> {
        let set_up = self.set_up(claim.setup.clone(), Some(&claim.venue_hash));
        let mut game = set_up.map_err(|it| Error::data(it.to_string()))?.0.into_relayed()?;
        game.feed_inputs(&claim.inputs).map(|()| game)
    }

    /// Drives a ghost's inputs, and requires its finishing tick, time, hashes and trace all to agree exactly.
    ///
    /// # Errors
    /// With the first thing that does not.
    pub fn verify(&self, Ghost(claim): &Ghost) -> Result<Identity, Rejection> {
        let (mode, theirs) = (excerpt(&claim.mode), claim.revision);
        match revision::of(&claim.mode) {
            _ if claim.mode == HOSTED => Err("it is a trace of a hosted car, with no inputs to drive".to_owned()),
            None => Err(format!("its mode is \"{mode}\", which this Gripline does not have")),
            Some(ours) if ours != theirs => Err(format!("it was driven under physics revision {theirs} of {mode}, and this Gripline has revision {ours}")),
            Some(_) => Ok(()),
        }
        .map_err(Rejection::CannotJudge)?;
        let (Ghost(run), identity) = self.run(claim.setup.clone(), Some(claim), &claim.inputs)?;
        let differs_at = |count: usize, is_same: &dyn Fn(usize) -> bool| {
            (0..count).find(|&index| !is_same(index))
        };
        let fault = if run.mode != claim.mode {
            format!("it claims to be a {mode}, and its rules are those of a {}", run.mode)
        } else if run.steps != claim.steps {
            format!("it claims {} steps, and its inputs finish in {}", claim.steps, run.steps)
        } else if run.time_s != claim.time_s {
            format!("it claims {} s, and its inputs take {} s", claim.time_s, run.time_s)
        } else if run.hashes != claim.hashes {
            "its last hash is not the one that its inputs give".to_owned()
        } else if run.penalties != claim.penalties {
            "its penalties are not those that its inputs earn".to_owned()
        } else if let Some(row) = differs_at(run.trace.0.len().max(claim.trace.0.len()), &|row| {
            run.trace.0.get(row) == claim.trace.0.get(row)
        }) {
            format!("trace[{row}] is not where its inputs take the car")
        } else {
            return Ok(identity);
        };
        Err(Rejection::Refuted(fault))
    }

    /// What a ghost would be ranked under if it were true. It drives nothing, so a server can turn away one that
    /// is not on its list before it spends time on it. The revision is this Gripline's, whatever the ghost's is.
    ///
    /// # Errors
    /// If its set-up is not valid, or its venue is unknown.
    pub fn identify(&self, Ghost(claim): &Ghost) -> Result<Identity, Rejection> {
        let (game, venue_hash) = self.set_up(claim.setup.clone(), Some(&claim.venue_hash))?;
        Identity::new(&game, &venue_hash).map_err(bad_setup)
    }

    /// Makes the ghost of a relayed run, from its [`Match::solo_setup`] and all its inputs.
    ///
    /// # Errors
    /// If the set-up is not valid, or the inputs do not end in the tick that the car finishes in.
    pub fn drive(&self, setup: &str, inputs: &[u8]) -> Result<(Ghost, Identity), Rejection> {
        self.run(document::object(setup).map_err(bad_setup)?, None, inputs)
    }

    /// The match, and the hash of what changes the driving in its venue.
    fn set_up(
        &self,
        mut setup: Map<String, Value>,
        claimed: Option<&str>,
    ) -> Result<(Match, String), Rejection> {
        let has_venue = setup.contains_key("venue");
        let hash =
            claimed.filter(|_| !has_venue).map_or_else(|| source_hash(&setup), str::to_owned);
        let (game, venue) = match self.venues.find(&hash) {
            Some(venue) => {
                // Enough to tell which kind of venue it is.
                let kinds = venue.site.source["venue"]
                    .as_object()
                    .into_iter()
                    .flatten()
                    .filter(|it| !it.1.is_array());
                setup.insert("venue".into(), kinds.map(|(key, _)| (key, json!(""))).collect());
                let site = Some(venue.site.clone());
                (Match::from_setup(setup, None, site).map_err(bad_setup)?, venue)
            }
            None if self.refuses_new_meshes && self.has_new_mesh(&setup) => {
                return Err(Rejection::CannotJudge(
                    "its course is a mesh that is not on the official list".into(),
                ));
            }
            None if has_venue => {
                let game = Match::from_setup(setup, None, None).map_err(bad_setup)?;
                let venue = KnownVenue::brought(game.site().clone(), hash);
                self.venues.insert(venue.clone());
                (game, venue)
            }
            None => {
                return Err(Rejection::CannotJudge(format!(
                    "it gives its venue only by the hash {}, and no venue here has that",
                    excerpt(&hash)
                )));
            }
        };
        if claimed.is_some_and(|claimed| !venue.has_hash(claimed)) {
            return Err(Rejection::Refuted(
                "its venue is not the one that its venue_hash names".into(),
            ));
        }
        Ok((game, venue.driving_hash))
    }

    fn has_new_mesh(&self, setup: &Map<String, Value>) -> bool {
        let course = setup.get("venue").map_or(&Value::Null, |it| &it["course"]);
        let is_of_blocks = course["blocks"].as_array().is_some_and(|it| !it.is_empty());
        course.is_object()
            && !is_of_blocks
            && self.venues.find(&driving_hash(&setup.clone().into())).is_none()
    }

    /// With a `claim`, it stops at the first hash that differs.
    fn run(
        &self,
        setup: Map<String, Value>,
        claim: Option<&File>,
        inputs: &[u8],
    ) -> Result<(Ghost, Identity), Rejection> {
        let claimed_hash = claim.map(|it| it.venue_hash.as_str());
        let (mut game, driving_hash) = self.set_up(setup.clone(), claimed_hash)?;
        let identity = Identity::new(&game, &driving_hash).map_err(bad_setup)?;
        let venue_hash = claimed_hash.map_or(driving_hash, str::to_owned);
        if !game.is_driven_by_hand(0) || !game.has_finish() {
            return Err(bad_setup(Error::data(
                "its rules must have a finish, and its car a person in it",
            )));
        }
        // The chain starts from the whole set-up and takes in every input, so that no change goes unseen.
        let mut chain = chain::seed(&game, &setup, &venue_hash).map_err(bad_setup)?;
        let (mut reader, mut hashes, mut trace) =
            (InputReader::default(), Vec::new(), Trace::default());
        let (mut running, mut penalties) = (0, Vec::new());
        let mark = |trace: &mut Trace, game: &Match, ticks: u64| {
            let (pose, steer_rad) = game.car_pose(0);
            trace.push(
                ticks as f64 / f64::from(Match::TICK_HZ),
                pose,
                game.distance_driven_m(0),
                steer_rad,
            );
        };
        while game.phase() != Phase::Over {
            if game.phase() == Phase::Running {
                if running % TRACE_EVERY == 0 {
                    mark(&mut trace, &game, running);
                }
                running += 1;
            }
            let controls =
                reader.next(inputs).filter(|_| game.ticks() < MAX_TICKS).ok_or_else(|| {
                    Rejection::Refuted(format!(
                        "its inputs end after {} steps, before the finish",
                        game.ticks()
                    ))
                })?;
            chain.add_bytes(controls.to_bytes().into_iter());
            game.tick(&[controls]).map_err(bad_setup)?;
            let recoveries =
                game.events().filter(|it| it.kind == event_kind::RECOVERY && it.value > 0.0);
            penalties.extend(
                recoveries.map(|it| [running * 1_000_000 / HASH_EVERY, (it.value * 1e6) as u64]),
            );
            if game.ticks().is_multiple_of(HASH_EVERY) || game.phase() == Phase::Over {
                game.hash_car(0, &mut chain);
                hashes.push(chain.to_string());
                if claim.is_some_and(|claim| claim.hashes.get(hashes.len() - 1) != hashes.last()) {
                    return Err(Rejection::Refuted(format!(
                        "by step {} the car is not in the state that its hash claims; its inputs, car or set-up were changed",
                        game.ticks()
                    )));
                }
            }
        }
        mark(&mut trace, &game, running);
        let time_s = game
            .standing(0)
            .finish_s
            .ok_or_else(|| Rejection::Refuted("its car is wrecked before the finish".into()))?;
        if !reader.is_at_end(inputs) {
            return Err(Rejection::Refuted(format!(
                "its inputs go on after the finish, in step {}",
                game.ticks()
            )));
        }
        let (revision, steps, inputs) = (identity.revision, game.ticks(), inputs.to_vec());
        Ok((
            Ghost(File {
                revision,
                steps,
                venue_hash,
                inputs,
                hashes,
                penalties,
                ..File::new(game.mode(), time_s, setup, trace)
            }),
            identity,
        ))
    }
}

fn bad_setup(error: Error) -> Rejection {
    Rejection::Refuted(error.within("setup").to_string())
}
