//! A match's venue at each end. The server sends its set-up, and the client builds it again, to the same bits.

use std::sync::Arc;

use super::scene::{MAX_SCENE_BYTES, Note};
use crate::error::Error;
use crate::files::document::content_hash;
use crate::files::{json, text};
use crate::game::MatchSpec;
use crate::venue::Site;

/// A set-up up to this size is sent at once. A larger one is sent only to a client that lacks it, and one past the second never is.
const SMALL_BYTES: usize = 128 << 10;
pub(super) const MAX_BYTES: usize = MAX_SCENE_BYTES - (4 << 20);

/// What a server says of one venue.
#[derive(Clone, Debug)]
pub(super) struct Offer {
    site: Arc<Site>,
    /// A byte that says whether the set-up can be sent, and then its hash.
    pub hash: Note,
    setup: Note,
}

impl Offer {
    pub fn new(site: &Arc<Site>) -> Self {
        let setup = Some(site.source.to_string()).filter(|it| it.len() <= MAX_BYTES);
        let hash = [u8::from(setup.is_some())]
            .into_iter()
            .chain(content_hash(&site.source).bytes())
            .collect();
        Self { site: site.clone(), hash, setup: setup.unwrap_or_default().as_bytes().into() }
    }

    pub fn is_of(&self, site: &Arc<Site>) -> bool {
        Arc::ptr_eq(&self.site, site)
    }

    pub fn setup(&self, is_wanted: bool) -> Note {
        if is_wanted || self.setup.len() <= SMALL_BYTES {
            self.setup.clone()
        } else {
            Note::default()
        }
    }
}

/// The venues that a client was given, and the last that it was sent, each with its hash.
#[derive(Clone, Debug, Default)]
pub(super) struct Atlas {
    given: Vec<(String, Arc<Site>)>,
    sent: Option<(String, Arc<Site>)>,
}

impl Atlas {
    pub fn add(&mut self, site: Arc<Site>) {
        self.given.push((content_hash(&site.source), site));
    }

    /// From an [`Offer`]'s two notes. It is `None` if the set-up must be asked for.
    pub fn find(&mut self, hash: &[u8], setup: &[u8]) -> Result<Option<Arc<Site>>, Error> {
        let (can_be_sent, hash) =
            hash.split_first().map_or((false, Default::default()), |(flag, hash)| {
                (*flag != 0, String::from_utf8_lossy(hash))
            });
        if let Some((_, site)) = self.given.iter().chain(&self.sent).find(|it| it.0 == hash) {
            return Ok(Some(site.clone()));
        } else if setup.is_empty() {
            let fault = format!(
                "the server's venue is over {} MiB, which is too large to send; give this client the same one with add_venue",
                MAX_BYTES >> 20
            );
            return if can_be_sent { Ok(None) } else { Err(Error::data(fault)) };
        }
        let site = build(&String::from_utf8_lossy(setup))
            .map_err(|error| error.within("the server's venue"))?;
        Ok(Some(self.sent.insert((hash.into_owned(), site)).1.clone()))
    }
}

/// From a set-up, which can name no file.
pub(super) fn build(setup: &str) -> Result<Arc<Site>, Error> {
    MatchSpec::from_fields(json::object(text::accept_up_to(setup, json::MAX_BYTES)?)?)?
        .site(None)
        .map(Arc::new)
}
