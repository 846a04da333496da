//! Bytes that only grow, and that are cheap to copy however many there are.

use std::sync::Arc;

const BLOCK_BYTES: usize = 4096;

/// Copies share their full blocks, so a checkpoint costs no more late in a recording than early.
#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    blocks: Arc<Vec<Arc<[u8]>>>,
    open: Vec<u8>,
    size: usize,
}

impl Log {
    pub fn extend(&mut self, bytes: &[u8]) {
        self.open.extend_from_slice(bytes);
        self.size += bytes.len();
        if self.open.len() >= BLOCK_BYTES {
            Arc::make_mut(&mut self.blocks).push(self.open.as_slice().into());
            self.open.clear();
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let mut all = Vec::with_capacity(self.size);
        self.blocks.iter().for_each(|block| all.extend_from_slice(block));
        all.extend_from_slice(&self.open);
        all
    }
}
