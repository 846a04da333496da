//! Ghosts that are on their way to clients.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use anyhow::{Result, ensure};
use bytes::Bytes;

use crate::limits;
use crate::protocol::Notice;

/// The `ghost` messages that some client has still to read, by entry. All who ask for one share it.
#[derive(Default)]
pub struct OutgoingGhosts(BTreeMap<u32, Weak<Bytes>>);

struct Shared(Arc<Bytes>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl OutgoingGhosts {
    /// The message for an entry's ghost. It fails for a large one while too many others wait.
    pub fn message(&mut self, entry: u32, ghost: String) -> Result<Bytes> {
        self.0.retain(|_, message| message.strong_count() > 0);
        if let Some(message) = self.0.get(&entry).and_then(Weak::upgrade) {
            return Ok(Bytes::from_owner(Shared(message)));
        }
        let message = Arc::new(Notice::Ghost { entry, ghost }.to_bytes());
        let waiting: usize = self.0.values().filter_map(Weak::upgrade).map(|it| it.len()).sum();
        ensure!(
            message.len() <= limits::BACKLOG_BYTES
                || waiting + message.len() <= limits::OUTGOING_GHOST_BYTES,
            "too many large ghosts are being sent; try again"
        );
        self.0.insert(entry, Arc::downgrade(&message));
        Ok(Bytes::from_owner(Shared(message)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_ghosts_are_shared_and_limited_until_they_have_been_read() {
        let (mut ghosts, large) =
            (OutgoingGhosts::default(), "x".repeat(limits::OUTGOING_GHOST_BYTES / 16));
        // With its other fields, each is a little over a sixteenth of the limit.
        let mut waiting =
            Vec::from_iter((0..20).map_while(|entry| ghosts.message(entry, large.clone()).ok()));
        assert_eq!(waiting.len(), 15);
        assert_eq!(ghosts.message(0, large.clone()).unwrap().as_ptr(), waiting[0].as_ptr());
        assert!(ghosts.message(99, "small".into()).is_ok());
        waiting.pop();
        assert!(ghosts.message(15, large).is_ok());
    }
}
