//! The venues that a verifier has built, and the hashes that find them.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::{Map, Value, json};

use super::fields;
use super::identity::{VENUE_FIELDS, driving_hash};
use crate::files::document::content_hash;
use crate::venue::Site;

/// This many venues that ghosts brought are kept, beside those that were given.
const MAX_REMEMBERED: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct KnownVenue {
    pub site: Arc<Site>,
    /// Of what changes the driving. A new ghost carries this one.
    pub driving_hash: String,
    /// Of the venue as it was written. A ghost that began as version 1 carries this one.
    source_hash: String,
    is_given: bool,
}

impl KnownVenue {
    /// One that is kept for good.
    pub fn given(site: Arc<Site>) -> Self {
        let hash = source_hash(site.source.as_object().unwrap_or(&Map::new()));
        Self { is_given: true, ..Self::brought(site, hash) }
    }

    /// One that was built from a ghost's set-up, which has this [`source_hash`].
    pub fn brought(site: Arc<Site>, source_hash: String) -> Self {
        Self { driving_hash: driving_hash(&site.source), site, source_hash, is_given: false }
    }

    pub fn has_hash(&self, hash: &str) -> bool {
        self.driving_hash == hash || self.source_hash == hash
    }
}

#[derive(Debug, Default)]
pub(super) struct VenueCache(Mutex<Vec<KnownVenue>>);

impl VenueCache {
    /// By either of its hashes.
    pub fn find(&self, hash: &str) -> Option<KnownVenue> {
        let venues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        venues.iter().find(|it| it.has_hash(hash)).cloned()
    }

    pub fn insert(&self, venue: KnownVenue) {
        let mut venues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        venues.retain(|it| it.source_hash != venue.source_hash || it.is_given);
        if venues.iter().filter(|it| !it.is_given).count() >= MAX_REMEMBERED {
            let oldest = venues.iter().position(|it| !it.is_given);
            oldest.into_iter().for_each(|oldest| _ = venues.remove(oldest));
        }
        if venues.iter().all(|it| it.source_hash != venue.source_hash) {
            venues.push(venue);
        }
    }
}

/// A hash of a set-up's venue as it is written, but for a course's name and description.
/// Stored ghosts depend on every byte that goes into it.
pub(super) fn source_hash(setup: &Map<String, Value>) -> String {
    let field = |key| (key, setup.get(key).cloned().unwrap_or_default());
    let mut source = Value::from_iter(VENUE_FIELDS.map(field));
    fields::remove_added_defaults(&mut source);
    for path in ["venue.course.name", "venue.course.description"] {
        fields::visit(&mut source, path, &mut |course, key| {
            course.insert(key.into(), Value::Null);
        });
    }
    content_hash(&json!(VENUE_FIELDS.map(|key| content_hash(&source[key]))))
}
