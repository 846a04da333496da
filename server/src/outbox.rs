//! What waits to go to one client.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, IoSlice, Write};
use std::time::Instant;

use bytes::{Buf, Bytes};

use crate::limits;

/// What a piece costs beside its bytes, so that many small ones count for what they take.
const PIECE_BYTES: usize = 64;
const PIECES_IN_A_WRITE: usize = 64;

/// A queue of bytes that many clients may share. Each piece is let go once it has been written.
#[derive(Default)]
pub struct Outbox {
    pieces: VecDeque<Bytes>,
    bytes: usize,
    /// Since when the client has taken none of what waits for it.
    pub blocked: Option<Instant>,
}

impl Outbox {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Fails once more than the limit waits, not counting the largest piece.
    pub fn push(&mut self, piece: Bytes) -> io::Result<()> {
        if !piece.is_empty() {
            self.bytes += piece.len() + PIECE_BYTES;
            self.pieces.push_back(piece);
        }
        let largest = || self.pieces.iter().map(Bytes::len).max().unwrap_or(0);
        if self.bytes > limits::BACKLOG_BYTES && self.bytes - largest() > limits::BACKLOG_BYTES {
            return Err(io::Error::other("too much is waiting for the client to read it"));
        }
        Ok(())
    }

    /// Writes as much as the socket takes without blocking.
    pub fn drain(&mut self, socket: &mut impl Write) -> io::Result<()> {
        while !self.pieces.is_empty() {
            let slices = self.pieces.iter().take(PIECES_IN_A_WRITE).map(|it| IoSlice::new(it));
            match socket.write_vectored(&Vec::from_iter(slices)) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(size) => self.advance(size),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.blocked.get_or_insert_with(Instant::now);
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn advance(&mut self, mut size: usize) {
        (self.bytes, self.blocked) = (self.bytes - size, None);
        while let Some(piece) = self.pieces.front_mut() {
            if size < piece.len() {
                return piece.advance(size);
            }
            (size, self.bytes) = (size - piece.len(), self.bytes - PIECE_BYTES);
            self.pieces.pop_front();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_large_message_may_wait_and_only_the_backlog_behind_it() {
        let mut outbox = Outbox::default();
        outbox.push(vec![0; limits::REPLY_BYTES].into()).unwrap();
        let quarter = Bytes::from(vec![0; limits::BACKLOG_BYTES / 4]);
        let taken = (0..5).take_while(|_| outbox.push(quarter.clone()).is_ok()).count();
        assert_eq!(taken, 3);
    }
}
