//! A scratch folder to run the command in.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const MADE_UP: &str = include_str!("../../../tests/fixtures/made_up.tir");

/// It starts with the made-up tyre in `tyre.tir`. A command is its arguments with spaces between.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("tyre.tir", MADE_UP);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, command: &str) -> Command {
        let mut gripline = Command::new(env!("CARGO_BIN_EXE_gripline"));
        gripline.current_dir(self.0.path()).args(command.split_whitespace());
        gripline
    }

    /// The exit status, standard output and standard error.
    pub fn run(&self, command: &str) -> (Option<i32>, String, String) {
        let Output { status, stdout, stderr } = self.command(command).output().unwrap();
        (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    /// What a command that succeeds prints.
    #[track_caller]
    pub fn text(&self, command: &str) -> String {
        let (status, out, error) = self.run(command);
        assert_eq!((status, error.as_str()), (Some(0), ""), "{command}");
        out
    }

    /// The one object that a command prints with `--json`.
    #[track_caller]
    pub fn json(&self, command: &str) -> Value {
        Value::Object(serde_json::from_str(&self.text(&format!("{command} --json"))).unwrap())
    }

    /// Asserts status 2, nothing on standard output, and a message with these words.
    #[track_caller]
    pub fn refuses(&self, command: &str, words: &str) {
        let (status, out, error) = self.run(command);
        assert_eq!((status, out.as_str()), (Some(2), ""), "{command}: {error}");
        assert!(error.contains(words), "{command}: {error}");
    }
}

/// A plot's curves in pixels, having asserted that none leaves its chart.
#[track_caller]
pub fn curves_inside_their_charts(svg: &str) -> Vec<Vec<[f32; 2]>> {
    let point = |pair: &str| pair.split_once(',').map(|(x, y)| [x, y].map(|n| n.parse().unwrap()));
    let curves: Vec<Vec<[f32; 2]>> = (svg.split("<polyline points=\"").skip(1))
        .map(|rest| rest.split(' ').map_while(point).collect())
        .collect();
    let is_inside = |[x, y]: &[f32; 2]| (-0.5..400.5).contains(x) && (-0.5..300.5).contains(y);
    assert!(curves.iter().flatten().all(is_inside));
    curves
}
