//! Holds what is offered today to a list of what was released.

use std::path::Path;
use std::{env, fs};

/// With `GRIPLINE_RELEASING` set, it then adds what is new to the list.
#[track_caller]
pub fn assert_offered(list: &Path, today: Vec<String>) {
    let released = fs::read_to_string(list).unwrap();
    let gone = Vec::from_iter(released.lines().filter(|line| !today.iter().any(|it| it == line)));
    assert!(gone.is_empty(), "{} promises these:\n{}", list.display(), gone.join("\n"));
    match env::var_os("GRIPLINE_RELEASING") {
        Some(_) => fs::write(list, today.join("\n") + "\n").unwrap(),
        None => assert!(!released.is_empty(), "{} is empty", list.display()),
    }
}
