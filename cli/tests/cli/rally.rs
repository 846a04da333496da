//! `gripline rally`.

use gripline::{Match, Phase, Shelf};
use serde_json::{Value, json};

use crate::desk::Desk;

const SHORT: &str = "rally --seed 7 --length 600";

fn time_s(run: &Value) -> f64 {
    run["finish_s"].as_f64().unwrap()
}

#[test]
fn an_official_stage_is_the_match_that_a_game_would_run_and_its_ghost_verifies() {
    let desk = Desk::new();
    let run = desk.json("rally --stage corniche-1 --ghost run.json --record all.json");
    let setup = r#"{"version": 1, "venue": "corniche-1", "seats": [{"driver": "bot"}]}"#;
    let mut game = Match::new(setup).unwrap();
    while game.phase() != Phase::Over {
        game.tick(&[]).unwrap();
    }
    assert_eq!(run["hash"], game.hash().to_string());
    assert_eq!(Some(time_s(&run)), game.standing(0).finish_s);
    assert_eq!(run["notes"], json!(game.stage().unwrap().notes()));
    assert!(run["recoveries"] == 0 && run["official"] == true, "{run}");
    let splits_s: [f64; 3] = serde_json::from_value(run["splits_s"].clone()).unwrap();
    assert!(splits_s.is_sorted() && splits_s[2] < time_s(&run));

    let ghost: Value = serde_json::from_str(&desk.read("run.json")).unwrap();
    assert_eq!(ghost["time_s"], run["finish_s"]);
    assert_eq!(desk.json("verify run.json")["verified"], true);
    assert_eq!(desk.json("replay all.json")["hash"], run["hash"]);
}

#[test]
fn a_seed_makes_the_same_road_as_a_file_with_that_seed() {
    let desk = Desk::new();
    desk.write("mine.json", r#"{"theme": "winter", "seed": 7, "length_m": 600}"#);
    let made = desk.json("rally --seed 7 --theme winter --length 0.6km");
    assert_eq!(made, desk.json("rally --stage mine.json --seed 7"));
    assert!(made["official"] == false && made["theme"] == "winter" && made["length_m"] == 600.0);
    assert_ne!(made["notes"], desk.json("rally --seed 8 --theme winter --length 600")["notes"]);
}

#[test]
fn less_skill_a_van_or_the_wrong_tyres_cost_time() {
    let desk = Desk::new();
    let best_s = time_s(&desk.json(SHORT));
    for handicap in ["--skill 0.2", "--car van", "--tyres slick"] {
        assert!(time_s(&desk.json(&format!("{SHORT} {handicap}"))) > best_s, "{handicap}");
    }
    let text = desk.text(SHORT);
    let parts = ["Stage from seed 7", "600 m  finish", "Split 3.", "with no recovery"];
    assert!(parts.iter().all(|it| text.contains(it)), "{text}");
}

#[test]
fn a_car_that_cannot_move_is_called_off() {
    let desk = Desk::new();
    let stuck = format!("{SHORT} --theme desert --set engine=kart --set gearbox=direct");
    let run = desk.json(&stuck);
    assert!(
        run["finish_s"].is_null() && run["unfinished"] == "it made no headway in 300 s",
        "{run}"
    );
}

#[test]
fn a_rally_adds_up_its_stages_with_a_service_between_them() {
    let desk = Desk::new();
    desk.write("cup/second.json", r#"{"name": "Second", "seed": 2, "length_m": 500}"#);
    let stages = json!([{ "seed": 1, "length_m": 500 }, "second.json"]);
    desk.write("cup/cup.json", json!({ "service_s": 130, "stages": stages }).to_string());
    let rally = desk.json("rally --rally cup/cup.json --record all.json");
    let [first, second] = [0, 1].map(|index| &rally["stages"][index]);
    assert!((time_s(first) + time_s(second) - time_s(&rally)).abs() < 1e-9);
    // There is time to change two worn tyres, at a minute each.
    assert!((120..=130).contains(&first["service_s"].as_u64().unwrap()), "{first}");
    assert!(second["name"] == "Second" && second["service_s"].is_null());
    assert_eq!(desk.json("replay all.1.json")["hash"], first["hash"]);
    assert_eq!(desk.json("replay all.2.json")["hash"], rally["hash"]);
    desk.refuses("rally --rally cup/cup.json --record cup/second.json", "is an input");
}

#[test]
fn the_championship_is_every_stage_of_the_list() {
    let desk = Desk::new();
    let (list, championship) = (desk.json("rally --list"), desk.json("rally --championship"));
    let rallies = championship["rallies"].as_array().unwrap();
    let runs = Vec::from_iter(rallies.iter().flat_map(|it| it["stages"].as_array().unwrap()));
    let listed = Vec::from_iter(list["stages"].as_array().unwrap().iter().map(|it| &it["id"]));
    assert_eq!(Vec::from_iter(runs.iter().map(|it| &it["stage"])), listed);
    let sum_s: f64 = runs.iter().map(|it| time_s(it)).sum();
    assert!(runs.len() == 18 && (sum_s - time_s(&championship)).abs() < 1e-7);
    assert!(Shelf::Themes.names().all(|name| desk.text("rally --help").contains(name)));
}

#[test]
fn a_road_book_has_a_row_for_each_note_and_escapes_the_stages_name() {
    let desk = Desk::new();
    desk.write("mine.json", r#"{"name": "<b>Hill & Dale", "theme": "pass", "length_m": 900}"#);
    let run = desk.json("rally --stage mine.json --road-book book.svg");
    let (svg, notes) = (desk.read("book.svg"), run["notes"].as_array().unwrap());
    assert!(svg.contains("&lt;b&gt;Hill &amp; Dale") && !svg.contains("<b>"));
    assert!(svg.ends_with("</svg>\n") && !svg.contains("NaN"));
    let rows = Vec::from_iter(svg.split("<rect class=\"row").skip(1));
    assert_eq!(rows.len(), notes.len());
    for (row, note) in rows.iter().zip(notes) {
        let km = format!(">{:.2}<", note["start_m"].as_f64().unwrap() / 1000.0);
        let mut words = note["text"].as_str().unwrap().split(' ');
        assert!(row.contains(&km) && words.all(|it| row.contains(it)), "{row}");
        // An arrow starts straight up the page, and ends on the side that its bend turns to.
        let points = row.split("<polyline points=\"").nth(1).unwrap().split(' ');
        let xs = Vec::from_iter(points.map_while(|it| it.split_once(',')?.0.parse::<f32>().ok()));
        let across = xs[xs.len() - 1] - xs[0];
        assert_eq!(note["direction"] == "left", across < 0.0, "{note}");
    }
    for surface in run["surfaces_m"].as_object().unwrap().keys() {
        assert!(svg.contains(&format!(">{surface}</text>")), "{surface}");
    }
}

#[test]
fn a_circuit_has_notes_and_any_other_venue_points_to_its_command() {
    let desk = Desk::new();
    let sides = |command: &str| {
        let notes = desk.json(command)["notes"].take();
        Vec::from_iter(notes.as_array().unwrap().iter().map(|it| it["direction"].clone()))
    };
    let (own, mirrored) = (sides("track oval --notes"), sides("track oval --notes --mirror"));
    assert!(own.len() >= 2 && own.iter().all(|it| *it == own[0] && !mirrored.contains(it)));
    assert!(desk.text("track oval --notes").contains("Pace notes"));
    assert!(desk.json("track oval")["notes"].is_null());

    desk.refuses("track bowl", "gripline derby --arena bowl");
    desk.refuses("track dunes-2", "gripline rally --stage dunes-2");
    desk.refuses("race --track cage", "gripline football --pitch cage");
    desk.refuses("rally --stage dunes", "gripline rally --rally dunes");
}

#[test]
fn bad_input_is_refused_before_any_file_is_written() {
    let desk = Desk::new();
    desk.write("short.json", r#"{"length_m": 20}"#);
    desk.write("mine.json", r#"{"length_m": 500}"#);
    for (arguments, words) in [
        ("--stage dunes-4", "gripline rally --list"),
        ("--stage short.json", "short.json: length_m"),
        ("--theme moon", "--theme: \"moon\" is not among"),
        ("--length 31km", "from 500 m to 30 km"),
        ("--length -600", "from 500 m to 30 km"),
        ("--skill 2", "from 0 to 1"),
        ("--car cope", "cope: no such file"),
        ("--stage dunes-1 --theme moor", "cannot be used with"),
        ("--rally dunes", "cannot be used with"),
        ("--stage mine.json --ghost mine.json", "is an input"),
        ("--ghost absent/run.json", "cannot write"),
    ] {
        desk.refuses(&format!("rally {arguments} --road-book book.svg"), words);
    }
    desk.refuses("rally --rally short.json", "short.json: venue.rally");
    desk.refuses("rally --championship --record all.json", "cannot be used with");
    assert!(!desk.path("book.svg").exists());
}
