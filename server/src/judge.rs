//! Driving a claimed run again, and holding it to the official list.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use gripline::{Ghost, Match, RunInputs, Verifier};

use crate::config::Board;
use crate::limits;
use crate::protocol::seconds;

/// A run, as a client tells it.
pub enum Claim {
    Ghost(String),
    Relayed { board: Arc<Board>, setup: Arc<str>, inputs: Vec<u8>, time_s: f64 },
}

/// A run that has been driven again.
pub struct Verified {
    pub board: Arc<Board>,
    /// A hash of the path driven.
    pub id: String,
    pub time_us: u64,
    pub inputs: RunInputs,
    pub ghost: String,
}

pub struct Judge {
    pub verifier: Verifier,
    pub boards: Vec<Arc<Board>>,
}

impl Judge {
    pub fn new(boards: Vec<Arc<Board>>, official: &[Match]) -> Self {
        let verifier = Verifier::for_added_meshes();
        official.iter().for_each(|game| verifier.add_venue(game));
        Self { verifier, boards }
    }

    /// The error is the reason to leave it unranked.
    pub fn verify(&self, claim: &Claim) -> Result<Verified> {
        let (ghost, board) = match claim {
            Claim::Ghost(json) => {
                let ghost = Ghost::new(json)?;
                check_length(&ghost)?;
                let Some(board) = self.board_of(&ghost)? else {
                    let is_for_boost =
                        ghost.has_boost() && self.board_of(&ghost.without_boost())?.is_some();
                    ensure!(!is_for_boost, "it has boost, which the board's rules do not give");
                    bail!("its venue, rules and car are not on the official list");
                };
                self.verifier.verify(&ghost)?;
                (ghost, board)
            }
            Claim::Relayed { board, setup, inputs, time_s } => {
                let (ghost, identity) = self.verifier.drive(setup, inputs)?;
                check_length(&ghost)?;
                ensure!(
                    identity == board.key,
                    "its venue, rules or car is not that of {}",
                    board.name
                );
                ensure!(
                    (time_s * 1e6).round() == ghost.time_us() as f64,
                    "it claims {time_s:?} s, and its inputs drive {} s",
                    seconds(ghost.time_us())
                );
                (ghost, board)
            }
        };
        let inputs = RunInputs::new(&ghost);
        let (id, time_us, ghost) = (ghost.run_id(), ghost.time_us(), ghost.to_json());
        ensure!(ghost.len() <= limits::MESSAGE_BYTES, "its ghost is over 2 MiB");
        Ok(Verified { board: board.clone(), id, time_us, inputs, ghost })
    }

    fn board_of(&self, ghost: &Ghost) -> Result<Option<&Arc<Board>>> {
        let key = self.verifier.identify(ghost)?;
        Ok(self.boards.iter().find(|it| it.key == key))
    }
}

fn check_length(ghost: &Ghost) -> Result<()> {
    let ticks = ghost.steps();
    ensure!(
        ticks <= limits::RUN_TICKS,
        "it is {ticks} ticks long; the limit is {}",
        limits::RUN_TICKS
    );
    Ok(())
}
