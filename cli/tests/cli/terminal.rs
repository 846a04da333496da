//! Names and errors reach a terminal as plain text.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use gripline_server::Client;
use gripline_server::protocol::Request;
use serde_json::{Value, json};

use crate::desk::Desk;

/// It sets the window's title, clears the screen by ESC and by CSI, and turns the writing round.
const HOSTILE: &str =
    "a\u{1B}]0;b\u{7}\u{1B}[2J\u{9B}2J\u{7F}\r\u{202E}\u{2067}\u{200F}\u{61C}\u{2028}zed";

#[track_caller]
fn assert_plain(printed: &str) {
    let is_hostile = |letter: char| !letter.is_ascii_graphic() && HOSTILE.contains(letter);
    assert!(printed.contains("zed") && !printed.contains(is_hostile), "{printed:?}");
}

fn desk_with_hostile_names() -> Desk {
    let desk = Desk::new();
    let named =
        |base| json!({ "version": 1, "base": base, "name": HOSTILE, "description": HOSTILE });
    desk.write("car.json", named("kart").to_string());
    desk.write("track.json", named("oval").to_string());
    desk
}

#[test]
fn names_are_printed_as_plain_text_and_json_keeps_them_whole() {
    let desk = desk_with_hostile_names();
    for command in [
        "car show car.json",
        "car test car.json",
        "track track.json --car car.json",
        "race --track track.json --car car.json --cars 1 --laps 1",
        "rally --length 500 --car car.json",
    ] {
        assert_plain(&desk.text(command));
        let printed = desk.text(&format!("{command} --json"));
        assert_plain(&printed);
        let plainly_written = serde_json::from_str::<Value>(&printed).unwrap().to_string();
        assert!(plainly_written.contains(&json!(HOSTILE).to_string()), "{command}: {printed}");
    }
}

#[test]
fn errors_quote_fields_files_and_arguments_as_plain_text() {
    let desk = Desk::new();
    desk.write("car.json", json!({ "version": 1, "base": HOSTILE }).to_string());
    for arguments in [
        &["car", "show", "car.json"][..],
        &["car", "test", HOSTILE],
        &["verify", HOSTILE],
        &["race", "--laps", HOSTILE],
        &[HOSTILE],
    ] {
        let output = desk.command("").args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert_plain(&String::from_utf8([output.stdout, output.stderr].concat()).unwrap());
    }
}

#[test]
fn the_servers_log_names_a_room_in_plain_text() {
    // Control characters are refused in a name, and this one is not.
    let room = "\u{202E}zed";
    let desk = Desk::new();
    let game = json!({ "version": 1, "venue": "oval", "seats": [{}] });
    let config = json!({ "version": 1, "rooms": [{ "name": room, "match": game }] });
    desk.write("server.json", config.to_string());
    let mut server = desk.command("serve server.json --port 0 --json");
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut listening = String::new();
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut listening).unwrap();
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map_while(Result::ok);
    let (sender, logged) = mpsc::channel();
    thread::spawn(move || sender.send(log.find(|line| line.contains("Wren joined"))));
    let join = || {
        let report: Value = serde_json::from_str(&listening)?;
        let mut client = Client::connect(report["url"].as_str().unwrap_or_default())?;
        client.ask(&Request::Hello { protocol: 1, name: Some("Wren".into()), token: None })?;
        client.ask(&Request::Join { room: room.into(), spectate: false })?;
        anyhow::Ok(client)
    };
    let joined = join().map(|_client| logged.recv_timeout(Duration::from_secs(120)));
    _ = (server.kill(), server.wait());
    assert_plain(&joined.unwrap().unwrap().unwrap());
    assert_plain(&listening);
}
