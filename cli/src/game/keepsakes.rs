//! The recording and the ghost of a match that a command runs.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gripline::Match;

use crate::files::replace_file;
use crate::output::print_error;
use crate::verify::venue_beside;

/// Starts to record if either is wanted.
pub fn begin(game: &mut Match, record: &Option<PathBuf>, ghost: &Option<PathBuf>) -> Result<()> {
    ensure!(
        ghost.is_none() || game.seat_count() == 1,
        "--ghost is for one car; add --cars 1, or use --record"
    );
    if record.is_some() || ghost.is_some() {
        game.command(r#"{"command": "record"}"#)?;
    }
    Ok(())
}

pub fn write_recording(game: &Match, path: &Path) -> Result<()> {
    if !game.is_recording() {
        print_error(format_args!(
            "note: the recording reached its limit before the match ended, so {} holds only the start",
            path.display()
        ));
    }
    replace_file(path, game.recording()?.as_bytes())
}

/// The other file that `--ghost` may write.
pub fn venue_of(ghost: &Option<PathBuf>) -> Option<PathBuf> {
    ghost.as_deref().map(venue_beside)
}

/// A large venue goes in a file of its own. A run may make no ghost, so write this before any other output.
pub fn write_ghost(game: &Match, path: &Path) -> Result<()> {
    let ghost = game.ghost().context("--ghost")?;
    if !ghost.has_venue() {
        replace_file(&venue_beside(path), game.save().as_bytes())?;
    }
    replace_file(path, ghost.to_json().as_bytes())
}
