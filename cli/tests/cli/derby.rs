//! `gripline derby`.

use gripline::{Match, Part, Shelf};
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::race::{column, results};

const PIT: &str = r#"{"version": 1, "radius_m": 20, "pillars": [{"position": [3, 4], "radius_m": 1}],
    "patches": [{"position": [-5, 0], "radius_m": 4, "surface": "ice"}]}"#;

#[track_caller]
fn assert_is_the_librarys(derby: &Value, mut game: Match) {
    let want = results(&mut game);
    for (field, its) in [("hash", "hash"), ("winner", "winner"), ("duration_s", "time_s")] {
        assert_eq!(derby[field], want[its], "{field}");
    }
    for field in ["car", "position", "score", "damage_dealt", "wrecks", "wrecked_s", "wrecked_by"] {
        assert_eq!(column(derby, field), column(&want, field), "{field}");
    }
    for &part in Part::ALL {
        let health = derby["cars"][1]["health"][part.name()].as_f64().map(|it| it as f32);
        assert_eq!(health, game.health(1, part), "{part:?}");
    }
}

#[test]
fn six_cars_from_one_that_the_seed_picks_fight_to_the_last() {
    let derby = Desk::new().json("derby --seed 7");
    let seats = ["terrier", "wagon", "scarab", "brawler", "hauler", "terrier"]
        .map(|car| json!({"car": car, "driver": "bot"}));
    let setup = json!({"version": 1, "seed": 7, "rules": "derby", "seats": seats});
    assert_is_the_librarys(&derby, Match::new(&setup.to_string()).unwrap());
    let wrecked = column(&derby, "wrecked_s");
    assert!(wrecked.as_array().unwrap().iter().filter(|it| it.is_number()).count() >= 5);
    assert!(derby["winner"].is_u64() && derby["called_off"].is_null());
}

#[test]
fn every_option_reaches_the_match_and_lists_are_dealt_round_the_seats() {
    let desk = Desk::new();
    desk.write("pit.json", PIT);
    desk.write("mine.json", r#"{"version": 1, "base": "van", "name": "mine"}"#);
    let derby = desk.json(
        "derby --arena pit.json --surface gravel --cars 3 --car kart --car mine.json --seed 3 \
        --set damage.armour=2 --skill 1,0.5,20% --time-limit 0.5min --damage 0.5",
    );
    let seats = [("kart", 1.0), ("mine.json", 0.5), ("kart", 0.2)].map(|(car, skill)| {
        json!({"car": {"base": car, "damage.armour": 2}, "driver": "bot", "skill": skill})
    });
    let setup = json!({
        "version": 1, "seed": 3, "venue": {"arena": "pit.json", "surface": "gravel"},
        "rules": {"time_limit_s": 30, "damage": 0.5}, "seats": seats,
    });
    assert_is_the_librarys(&derby, Match::with_files(&setup.to_string(), desk.path("")).unwrap());
    assert_eq!([&derby["arena"], &derby["duration_s"]], [&json!("pit"), &json!(30.0)]);
    assert_eq!(column(&derby, "skill"), json!([1.0, 0.5, 0.2]));
}

#[test]
fn the_report_and_the_plot_tell_who_wrecked_whom_and_names_stay_text() {
    let desk = Desk::new();
    desk.write("pit.json", PIT);
    // Only the car that stands can be hurt.
    let tank = json!({"base": "brawler", "damage.scale": 0});
    let seats =
        json!([{"name": "<b>\n", "car": "van"}, {"name": "Ram", "car": tank, "driver": "bot"}]);
    let (venue, rules) = (json!({"arena": "pit.json"}), json!({"damage": 100}));
    let setup = json!({"version": 1, "venue": venue, "rules": rules, "seats": seats});
    desk.write("duel.json", setup.to_string());
    let derby = desk.json("derby --setup duel.json --plot duel.svg");
    assert_is_the_librarys(&derby, Match::load(desk.path("duel.json")).unwrap());

    let text = desk.text("derby --setup duel.json");
    assert!(text.contains("Ram (brawler) wrecks <b>  (van).\n"), "{text}");
    assert!(text.contains("Ram (brawler) wins, as the last car running."), "{text}");
    let health = text.lines().rfind(|line| line.starts_with("  Ram")).unwrap();
    assert!(health.split_whitespace().skip(1).eq(["100"; 14]), "{text}");

    let svg = desk.read("duel.svg");
    assert!(svg.contains("&lt;b&gt;\u{FFFD} wrecked, ") && !svg.contains("<b>"));
    // The floor is 900 pixels across and its middle is at (600, 590), so a metre is 22.5.
    assert!(svg.contains(r#"class="pillar" cx="667.5" cy="500.0" r="22.5""#));
    assert!(svg.contains(r#"class="hit""#));
    // The winner's engine stays at the top of its chart, and the other falls to the bottom.
    let lines = svg.split_once(">Engines<").unwrap().1.split("<polyline points=\"").skip(1);
    let ends = lines.map(|line| line.split_once(" \"").unwrap().0.rsplit_once(',').unwrap().1);
    assert_eq!(Vec::from_iter(ends.take(2)), ["0.0", "300.0"]);
}

#[test]
fn cars_that_cannot_be_hurt_are_given_up_on_unless_there_is_a_time_limit() {
    let (desk, command) = (Desk::new(), "derby --cars 2 --set damage.scale=0");
    let derby = desk.json(command);
    // Five minutes after the first tick, in which their health is first noted.
    assert_eq!([&derby["duration_s"], &derby["winner"]], [&json!(300.008333), &Value::Null]);
    assert!(derby["called_off"].as_str().unwrap().contains("a time limit"));
    assert!(desk.text(command).contains("5:00.008  Called off: the running cars lost under 0.1"));
    let text = desk.text("derby --cars 2 --damage 0 --time-limit 310");
    assert!(text.contains("5:10.000") && text.contains("wins on score, at the time limit"));
}

#[test]
fn the_help_and_the_list_of_venues_have_the_arenas() {
    let desk = Desk::new();
    for text in ["derby --help", "track"].map(|command| desk.text(command)) {
        assert!(Shelf::Arenas.names().all(|name| text.contains(&format!("\n  {name} "))), "{text}");
    }
}

#[test]
fn bad_input_is_refused_before_the_start_and_leaves_the_plot_alone() {
    let desk = Desk::new();
    desk.write("old.svg", "old");
    desk.write("pit.json", PIT);
    desk.write("tiny.json", r#"{"version": 1, "radius_m": 2}"#);
    desk.write("lava.json", r#"{"base": "bowl", "surface": "lava"}"#);
    desk.write("race.json", r#"{"version": 1, "venue": "oval", "seats": [{}]}"#);
    for (arguments, words) in [
        ("--cars 1", "--cars"),
        ("--cars 65", "--cars"),
        ("--cars 64 --arena pit.json", "pit.json: seats holds 64 cars; this venue's grid takes"),
        ("--arena oval", "oval: no such file, and not among the built-in arenas: bowl, quarry"),
        ("--arena tiny.json", "tiny.json: radius_m"),
        ("--arena lava.json", "\"lava\" is not a surface"),
        ("--car yacht", "yacht: no such file"),
        ("--skill 2", "a skill is from 0 to 1"),
        ("--damage 0", "nobody could win; give a --time-limit"),
        ("--damage nan", "a factor from 0"),
        ("--time-limit 0", "from 0.01 to 1000000 s"),
        ("--time-limit soon", "write it like 90"),
        ("--setup race.json", "race.json: this match is no derby"),
        ("--setup race.json --damage 2", "cannot be used with"),
    ] {
        desk.refuses(&format!("derby {arguments} --plot old.svg"), words);
        assert_eq!(desk.read("old.svg"), "old");
    }
    desk.refuses("derby --arena pit.json --plot pit.json", "pit.json is an input");
}
