//! `gripline serve` and `gripline join`, as separate processes over loopback.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use gripline::Ghost;
use gripline_server::protocol::{Notice, Ranked, Request};
use gripline_server::{Client, Heard};
use serde_json::{Value, json};

use self::drivers::{Device, Driver};
use crate::desk::Desk;

#[path = "../../../tests/leaderboard/drivers.rs"]
#[allow(dead_code, reason = "These tests need honest runs only.")]
mod drivers;

const CONFIG: &str = include_str!("../../../tests/fixtures/server-v1.json");
const PATIENCE: Duration = Duration::from_secs(120);

/// A process that ends with its test.
struct Running(Child);

impl Running {
    fn start(desk: &Desk, command: &str) -> Self {
        let log = File::options().create(true).append(true).open(desk.path("log")).unwrap();
        Self(
            desk.command(command).arg("--json").stdout(Stdio::piped()).stderr(log).spawn().unwrap(),
        )
    }

    #[track_caller]
    fn report(&mut self, desk: &Desk) -> Value {
        let mut line = String::new();
        BufReader::new(self.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("{}", desk.read("log")))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// The server, and its address.
fn serve(desk: &Desk, arguments: &str) -> (Running, String) {
    let mut server = Running::start(desk, &format!("serve --port 0 {arguments}"));
    let url = server.report(desk)["url"].as_str().unwrap().to_owned();
    (server, url)
}

fn hello(url: &str, name: &str) -> anyhow::Result<Client> {
    let mut client = Client::connect(url)?;
    client.ask(&Request::Hello { protocol: 1, name: Some(name.into()), token: None })?;
    Ok(client)
}

fn join(url: &str, name: &str, spectate: bool) -> Client {
    let mut client = hello(url, name).unwrap();
    client.ask(&Request::Join { room: "race".into(), spectate }).unwrap();
    client
}

#[track_caller]
fn until<T>(client: &mut Client, pick: impl Fn(Notice) -> Option<T>) -> T {
    let since = Instant::now();
    loop {
        assert!(since.elapsed() < PATIENCE, "it never came");
        if let Heard::Notice(notice) = client.wait().unwrap()
            && let Some(picked) = pick(notice)
        {
            return picked;
        }
    }
}

#[test]
fn thirty_two_clients_race_while_one_joins_late_one_drops_and_one_sends_rubbish() {
    let desk = Desk::new();
    let ring = (0..12)
        .map(|it| f64::from(it * 30).to_radians().sin_cos())
        .map(|(y, x)| [55.0 * x, 55.0 * y]);
    let race = json!({
        "version": 1,
        "venue": { "circuit": { "points": Vec::from_iter(ring), "width_m": 16 } },
        "rules": { "laps": 1, "countdown_s": 1, "finish_within_s": 180, "damage": 0 },
        "seats": [{ "car": "coupe", "count": 32 }],
    });
    let room = json!({ "name": "race", "match": race, "start_with": 30, "speed": 3 });
    desk.write("server.json", json!({ "version": 1, "rooms": [room] }).to_string());
    let (_server, url) = serve(&desk, "server.json");

    let (mut owl, mut magpie) = (join(&url, "Owl", true), join(&url, "Magpie", false));
    let mut flock = Running::start(&desk, &format!("join {url} --count 29"));
    let dodo = Running::start(&desk, &format!("join {url} --name Dodo"));
    until(&mut owl, |it| (it == Notice::Started).then_some(()));
    let mut swift = Running::start(&desk, &format!("join {url} --name Swift"));
    let players = until(&mut owl, |it| match it {
        Notice::Players { players } if players.len() == 32 => Some(players),
        _ => None,
    });
    drop(dodo);
    magpie.send(&Vec::from_iter((0..=255).rev())).unwrap();
    let bye = std::iter::repeat_with(|| magpie.wait()).take(100_000).find_map(Result::err).unwrap();
    assert!(bye.to_string().contains("not a packet"), "{bye}");

    let results = until(&mut owl, |it| match it {
        Notice::Results { results, .. } => Some(results),
        _ => None,
    });
    for player in players {
        let (car, has_left) =
            (&results["cars"][player.seat], ["Dodo", "Magpie"].contains(&&*player.name));
        assert!(car["finish_s"].is_f64() && (car["driver"] != "person") == has_left, "{car}");
    }
    for (clients, count) in [(&mut flock, 29), (&mut swift, 1)] {
        let drives = clients.report(&desk)["drives"].as_array().unwrap().clone();
        let own = |it: &Value| &results["cars"][it["seat"].as_u64().unwrap() as usize]["finish_s"];
        assert_eq!(drives.iter().filter(|it| it["finish_s"] == *own(it)).count(), count);
    }
}

/// A lap of the board, which differs for each number.
fn ghost(number: u64) -> String {
    let setup = serde_json::from_str::<Value>(CONFIG).unwrap()["boards"][0]["match"].take();
    let game = Driver::new(Device::Pad, number).drive(&setup).game;
    // As it is once it has been read, which writes whole numbers without their ".0".
    Ghost::new(&game.ghost().unwrap().to_json()).unwrap().to_json()
}

/// The salt in the header of SQLite's write-ahead log. It changes as a transaction starts the log afresh.
fn salt(log: &[u8]) -> Option<&[u8]> {
    log.get(16..24)
}

/// Whether the log ends part of the way through a transaction. Its frames repeat its salt, and in
/// the last of a transaction the second number is not 0.
fn is_cut_short(log: &[u8]) -> bool {
    const HEADER_BYTES: usize = 32;
    const FRAME_BYTES: usize = 24 + 4096;
    let frames = log[HEADER_BYTES..].chunks_exact(FRAME_BYTES);
    let last = frames.take_while(|frame| Some(&frame[8..16]) == salt(log)).last();
    last.is_none_or(|frame| frame[4..8] == [0; 4])
}

#[test]
fn every_acknowledged_time_outlives_a_server_that_is_killed_mid_write() {
    let desk = Desk::new();
    desk.write("server.json", CONFIG);
    let log = || std::fs::read(desk.path("gripline-times.sqlite-wal")).unwrap();
    let (acknowledged, numbers) = (Mutex::new(Vec::new()), Mutex::new(0..));
    let send_runs = |url: &str| -> anyhow::Result<()> {
        loop {
            let number = numbers.lock().unwrap().next().unwrap();
            let ghost = ghost(number);
            let request = Request::Submit { ghost: ghost.clone() };
            let verdict = hello(url, &format!("Wren {number}"))?.ask(&request)?;
            let Notice::Ranked(ranked) = verdict else { panic!("{verdict:?}") };
            acknowledged.lock().unwrap().push((ranked, ghost));
        }
    };
    let (since, mut cut_writes) = (Instant::now(), 0);
    while cut_writes < 3 {
        let (server, url) = serve(&desk, "server.json");
        let enough = acknowledged.lock().unwrap().len() + 3;
        thread::scope(|scope| {
            (0..3).for_each(|_| drop(scope.spawn(|| send_runs(&url))));
            while since.elapsed() < PATIENCE && acknowledged.lock().unwrap().len() < enough {
                thread::sleep(Duration::from_millis(1));
            }
            let before = log();
            while since.elapsed() < PATIENCE && salt(&log()) == salt(&before) {
                thread::sleep(Duration::from_micros(20));
            }
            drop(server);
        });
        assert!(since.elapsed() < PATIENCE, "{}", desk.read("log"));
        cut_writes += u32::from(is_cut_short(&log()));
    }

    let (_server, url) = serve(&desk, "server.json");
    let mut owl = hello(&url, "Owl").unwrap();
    for (Ranked { entry, time_s, .. }, ghost) in acknowledged.into_inner().unwrap() {
        assert_eq!(owl.ask(&Request::Ghost { entry }).unwrap(), Notice::Ghost { entry, ghost });
        let mut page =
            |skip| match owl.ask(&Request::Board { board: "ring".into(), skip, count: 100 }) {
                Ok(Notice::Board(page)) => Some(page.entries).filter(|it| !it.is_empty()),
                other => panic!("{other:?}"),
            };
        let mut entries = (0..).step_by(100).map_while(&mut page).flatten();
        assert!(entries.any(|it| (it.entry, it.time_s) == (entry, time_s)));
    }
}

/// The bytes of a process's own memory, and of the system's buffers for the sockets on its port.
#[cfg(target_os = "linux")]
fn bytes_held(server: &Running, url: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.0.id())).unwrap();
    let resident = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    let resident_kib: u64 = resident.trim_end_matches("kB").trim().parse().unwrap();
    let port = format!(":{:04X}", url.rsplit(':').next().unwrap().parse::<u16>().unwrap());
    let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
    let rows = sockets.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    let queues = rows.filter(|row| row[1].ends_with(&port)).flat_map(|row| row[4].split(':'));
    1024 * resident_kib + queues.map(|it| u64::from_str_radix(it, 16).unwrap()).sum::<u64>()
}

#[test]
#[cfg(target_os = "linux")]
fn clients_that_ask_for_a_large_ghost_and_stop_reading_hold_under_half_a_megabyte_each() {
    const CLIENTS: u64 = 64;
    let desk = Desk::new();
    desk.write("server.json", CONFIG);
    let (server, url) = serve(&desk, "server.json");
    let mut large: Value = serde_json::from_str(&ghost(0)).unwrap();
    large["setup"]["$schema"] = "x".repeat(1 << 20).into();
    let verdict = hello(&url, "Wren").unwrap().ask(&Request::Submit { ghost: large.to_string() });
    let Ok(Notice::Ranked(Ranked { entry, .. })) = verdict else { panic!("{verdict:?}") };

    let before = bytes_held(&server, &url);
    let mut clients = Vec::from_iter((0..CLIENTS).map(|_| hello(&url, "Sloth").unwrap()));
    for client in &mut clients {
        (0..7).for_each(|_| client.say(&Request::Ghost { entry }).unwrap());
    }
    // Reads are answered in turn, so after twice seven of these each of theirs has had its chance.
    let (mut owl, mut most) = (hello(&url, "Owl").unwrap(), 0);
    for _ in 0..14 {
        _ = owl.ask(&Request::Ghost { entry });
        most = most.max(bytes_held(&server, &url).saturating_sub(before));
    }
    println!("each holds {} bytes", most / CLIENTS);
    // Two socket buffers of 128 KiB and a backlog of 128 KiB, with the rest for what all share.
    assert!(most / CLIENTS < 512 << 10, "each holds {} bytes", most / CLIENTS);
    assert!(
        clients.iter_mut().all(|it| matches!(it.wait(), Ok(Heard::Notice(Notice::Ghost { .. }))))
    );
}

#[test]
fn past_boards_are_listed_with_their_unranked_times_and_their_ghosts() {
    let desk = Desk::new();
    desk.write("server.json", CONFIG);
    desk.write("gripline-times.sqlite", include_bytes!("../../../tests/fixtures/boards-v1.sqlite"));
    let (_server, url) = serve(&desk, "server.json");
    let past = desk.json(&format!("join {url} --list"))["past_boards"][1].take();
    let line = format!("Past board {}: old-name/rally (race, revision 1; entries: 6)", past["id"]);
    assert!(desk.text(&format!("join {url} --list")).contains(&line), "{past}");

    let command = format!("join {url} --past-board {}", past["id"]);
    let (page, text) = (desk.json(&command), desk.text(&command));
    assert!(
        text.contains("the best 3 of 3") && text.contains("Unranked") && text.contains("boost"),
        "{text}"
    );
    let ghost = desk.text(&format!("join {url} --entry {}", page["unranked"][0]["entry"]));
    assert!(Ghost::new(&ghost).unwrap().has_boost());
    desk.refuses(&format!("join {url} --past-board 99"), "no past board");
}

#[test]
fn a_signed_player_drives_a_trial_and_its_ghost_cannot_be_borrowed() {
    let desk = Desk::new();
    desk.write("server.json", CONFIG);
    desk.write("key", "a key for tests and for nothing else\n");
    let (_server, url) = serve(&desk, "server.json --secret key");
    let [wren, cuckoo] = ["Wren", "Cuckoo"].map(|name| {
        format!("join {url} --token {}", desk.text(&format!("serve --secret key --mint {name}")))
    });
    desk.refuses(&format!("join {url}"), "needs a token");
    desk.refuses(&format!("{wren} --room attic"), "no room named");

    let drive = desk.json(&format!("{wren} --room trial"))["drives"][0].take();
    assert_eq!((&drive["verdict"], &drive["rank"]), (&json!("ranked"), &json!(1)), "{drive}");
    let entry = desk.json(&format!("{cuckoo} --board ring"))["entries"][0].take();
    assert_eq!((&entry["player"], &entry["time_s"]), (&json!("Wren"), &drive["time_s"]));
    desk.write("ghost.json", desk.text(&format!("{cuckoo} --entry {}", entry["entry"])));
    assert_eq!(
        Ghost::new(&desk.read("ghost.json")).unwrap().time_us() as f64 / 1e6,
        drive["time_s"]
    );
    let (status, text, _) = desk.run(&format!("{cuckoo} --submit ghost.json"));
    assert!(status == Some(1) && text.contains("another player"), "{text}");
    desk.refuses(&format!("{cuckoo} --submit server.json"), "server.json");
    assert!(desk.read("log").contains("a run by Cuckoo is unranked"));
}

#[test]
fn a_full_room_of_scripted_clients_all_rank() {
    let desk = Desk::new();
    desk.write("server.json", CONFIG.replace("\"seats\": 2", "\"seats\": 64"));
    let (_server, url) = serve(&desk, "server.json");
    let drives = desk.json(&format!("join {url} --count 64"));
    assert_eq!(desk.json(&format!("join {url} --board ring"))["total"], 64, "{drives}");
}

#[test]
fn two_clients_set_their_own_times_on_an_icy_stage() {
    let desk = Desk::new();
    let room = json!({ "name": "rally", "board": "glacier-1", "speed": 10 });
    let config = json!({ "version": 1, "boards": [{ "stages": "glacier-1" }], "rooms": [room] });
    desk.write("server.json", config.to_string());
    let (_server, url) = serve(&desk, "server.json");
    let drives = desk.json(&format!("join {url} --count 2"))["drives"].take();
    assert!(drives[0]["verdict"] == "ranked" && drives[1]["verdict"] == "ranked", "{drives}");
    assert_ne!(drives[0]["time_s"], drives[1]["time_s"]);
    assert_eq!(desk.json(&format!("join {url} --board glacier-1"))["total"], 2);
}

#[test]
fn two_clients_and_the_autopilots_ghost_are_ranked_on_the_stunt_course() {
    let desk = Desk::new();
    let mut config = desk.json("serve --example");
    config["rooms"] = json!([{ "name": "attack", "board": "stunt", "speed": 10 }]);
    desk.write("server.json", config.to_string());
    let (_server, url) = serve(&desk, "server.json");
    let drives = desk.json(&format!("join {url} --count 2"))["drives"].take();
    assert!(drives[0]["verdict"] == "ranked" && drives[1]["verdict"] == "ranked", "{drives}");
    assert_ne!(drives[0]["time_s"], drives[1]["time_s"]);
    desk.text("attack --ghost run.json");
    desk.text(&format!("join {url} --name Owl --submit run.json"));
    assert_eq!(desk.json(&format!("join {url} --board stunt"))["total"], 3);
    desk.text("race --track test_loop --car coupe --cars 1 --laps 1 --ghost lap.json");
    assert_eq!(desk.json(&format!("join {url} --submit lap.json"))["board"], "test_loop/coupe");
}

#[test]
fn two_clients_play_the_ball_in_a_football_room() {
    let desk = Desk::new();
    let rules = json!({ "time_limit_s": 40, "football": { "overtime_s": 1 } });
    let game = json!({ "version": 1, "venue": "cage", "rules": rules, "seats": [{}, {}] });
    let room = json!({ "name": "football", "match": game, "speed": 3, "start_with": 2 });
    desk.write("server.json", json!({ "version": 1, "rooms": [room] }).to_string());
    let (_server, url) = serve(&desk, "server.json");
    let drives = desk.json(&format!("join {url} --count 2"))["drives"].take();
    let both = |field: &str| [0, 1].map(|it| drives[it][field].as_u64().unwrap());
    assert!(drives[0]["driver"] == "person" && drives[1]["driver"] == "person", "{drives}");
    assert!(both("team").iter().sum::<u64>() == 1 && drives[0]["score"][1].is_u64(), "{drives}");
    // Who gets to the ball turns on the network's timing, but it lies still until one of them does.
    assert!(both("touches") != [0, 0], "{drives}");
}

#[test]
fn a_bare_server_is_open_on_loopback_with_the_rooms_of_its_example() {
    let desk = Desk::new();
    let (_server, url) = serve(&desk, "");
    assert!(url.starts_with("ws://127.0.0.1:"));
    let names = |it: Value| {
        Vec::from_iter(it["rooms"].as_array().unwrap().iter().map(|it| it["name"].clone()))
    };
    let rooms = ["race", "derby", "trial", "rally", "attack", "football"];
    assert_eq!(names(desk.json(&format!("join {url} --list"))), rooms);
    assert_eq!(names(desk.json("serve --example")), rooms);
    desk.refuses(&format!("serve --port {}", url.rsplit(':').next().unwrap()), "cannot listen");
}

#[test]
fn a_server_that_is_set_up_wrongly_does_not_start() {
    let desk = Desk::new();
    desk.write("key", "short");
    desk.write("server.json", r#"{"version": 1, "rooms": [{"name": "a"}]}"#);
    desk.refuses("serve --port 0 server.json", "server.json: rooms[0]");
    desk.refuses("serve --port 0 --secret key", "key: the secret is 5 bytes");
    desk.refuses("serve --port 0 --database tyre.tir", "tyre.tir: file is not a database");
    // The faulty file would stop it from listening even if this check did not.
    desk.refuses("serve --port 0 --listen 0.0.0.0 server.json", "give --secret, or --open");
}
