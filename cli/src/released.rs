//! The commands and flags of the last release are all still there.

use std::path::Path;

use clap::{Command, CommandFactory};

#[path = "../../tests/released/kept.rs"]
mod kept;

fn list(command: &Command, above: &str, lines: &mut Vec<String>) {
    let path = format!("{above}{} ", command.get_name());
    let names = command.get_all_aliases().chain([command.get_name()]);
    lines.extend(names.map(|name| format!("{above}{name}")));
    for (place, argument) in command.get_positionals().enumerate() {
        lines.push(format!("{path}argument {place} is {}", argument.get_id()));
    }
    for flag in command.get_arguments() {
        let value = if flag.get_action().takes_values() { " VALUE" } else { "" };
        let names = flag.get_long().into_iter().chain(flag.get_all_aliases().unwrap_or_default());
        lines.extend(names.map(|name| format!("{path}--{name}{value}")));
        lines.extend(flag.get_short().map(|letter| format!("{path}-{letter}{value}")));
    }
    command.get_subcommands().for_each(|inner| list(inner, &path, lines));
}

#[test]
fn every_released_command_and_flag_is_still_there() {
    let mut lines = Vec::new();
    list(&crate::Arguments::command(), "", &mut lines);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    kept::assert_offered(&folder.join("../tests/released/cli.txt"), lines);
}
