//! The `gripline` command.

mod attack;
mod car;
mod chart;
mod course;
mod derby;
mod files;
mod football;
mod game;
mod join;
mod json_layout;
mod lookup;
mod notes;
mod output;
mod plan;
mod quantity;
mod race;
mod rally;
mod replay;
mod serve;
mod town;
mod track;
mod tyre;
mod upgrade;
mod verify;
mod wheel;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use output::Format;

/// The exit status for bad input. Clap gives the same one to bad arguments.
const BAD_INPUT: u8 = 2;

/// Races, measures and plots Gripline's cars, tyres and circuits. With no command, it runs a short race.
#[derive(Parser)]
#[command(name = "gripline", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON object and nothing else
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Race bots round a circuit
    Race(race::Arguments),
    /// Let bots fight a destruction derby, to the last car
    Derby(derby::Arguments),
    /// Let the autopilot drive a stage, a rally or the championship
    Rally(rally::Arguments),
    /// Let the autopilot drive a course in three dimensions, against the clock
    Attack(attack::Arguments),
    /// Let two teams of bots play car football
    #[command(alias = "soccer")]
    Football(football::Arguments),
    /// Let bots drive through streets, and count their waits and collisions
    Town(town::Arguments),
    /// Drive ghosts again, and say whether each keeps to its claim
    Verify(verify::Arguments),
    /// Play a recording or a ghost
    Replay(replay::Play),
    /// Name the first tick and field in which two runs differ
    Diff(replay::Compare),
    /// Write a recording, a save or a ghost again in today's format
    Upgrade(upgrade::Arguments),
    /// Summarise, evaluate or plot a tyre
    #[command(alias = "tire")]
    Tyre(tyre::Arguments),
    /// List, explain, make or measure cars
    #[command(subcommand)]
    Car(car::Command),
    /// Check, measure or map a circuit, and find its racing line
    #[command(alias = "circuit")]
    Track(track::Arguments),
    /// Host online rooms, and a leaderboard of verified times
    Serve(serve::Arguments),
    /// Drive in a server's room as a scripted client, or read its leaderboard
    Join(join::Arguments),
    /// List steering wheels and pedals, and watch or calibrate one
    Wheel(wheel::Arguments),
}

fn main() -> ExitCode {
    let Arguments { command, json } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        // It quotes the arguments, and a file's name may hold anything.
        Err(error) if error.use_stderr() => {
            output::print_error(error.render());
            return ExitCode::from(BAD_INPUT);
        }
        Err(help) => help.exit(),
    };
    files::protect_inputs();
    let format = if json { Format::Json } else { Format::Text };
    let mut is_yes = true;
    let result = match command {
        Some(Command::Race(arguments)) => race::run(&arguments, format),
        Some(Command::Derby(arguments)) => derby::run(&arguments, format),
        Some(Command::Rally(arguments)) => rally::run(&arguments, format),
        Some(Command::Attack(arguments)) => attack::run(&arguments, format),
        Some(Command::Football(arguments)) => football::run(&arguments, format),
        Some(Command::Town(arguments)) => town::run(&arguments, format),
        Some(Command::Verify(arguments)) => verify::run(&arguments, format).map(|it| is_yes = it),
        Some(Command::Replay(arguments)) => replay::play(&arguments, format).map(|it| is_yes = it),
        Some(Command::Diff(arguments)) => replay::compare(&arguments, format).map(|it| is_yes = it),
        Some(Command::Upgrade(arguments)) => upgrade::run(&arguments, format),
        Some(Command::Tyre(arguments)) => tyre::run(&arguments, format),
        Some(Command::Car(command)) => car::run(&command, format),
        Some(Command::Track(arguments)) => track::run(&arguments, format),
        Some(Command::Serve(arguments)) => serve::run(&arguments, format),
        Some(Command::Join(arguments)) => join::run(&arguments, format).map(|it| is_yes = it),
        Some(Command::Wheel(arguments)) => wheel::run(&arguments, format),
        None => race::welcome(format),
    };
    match result {
        Ok(()) => ExitCode::from(u8::from(!is_yes)),
        Err(error) => {
            output::print_error(format_args!("error: {error:#}"));
            ExitCode::from(BAD_INPUT)
        }
    }
}

#[cfg(test)]
mod released;
