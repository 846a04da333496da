//! Times Gripline beside its peers.

fn main() {}
