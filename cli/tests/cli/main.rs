//! The `gripline` command, run as a user runs it.

mod attack;
mod car;
mod derby;
mod desk;
mod football;
mod garage;
mod ghosts;
mod inputs;
mod points;
mod race;
mod race_files;
mod rally;
mod released;
mod serve;
mod telemetry;
mod terminal;
mod town;
mod track;
mod tuning;
mod tyre;
#[cfg(target_os = "linux")]
mod wheel;
