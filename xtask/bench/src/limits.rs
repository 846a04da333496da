//! What it costs to refuse input that is past a limit, and to take input of ten times the usual size.

use gripline::{
    CarSpec, CircuitSpec, CourseSpec, Error, Ghost, Match, Phase, PhysicsSim, Tyre, Verifier,
};
use serde_json::{Value, json};

use crate::Outcome;
use crate::attack::hills;
use crate::memory::peak_mb;
use crate::race::{race, ring};
use crate::replay::timed;
use crate::report::{self, Series};

const MIB: usize = 1 << 20;
const ROUNDS: usize = 5;

type Reader = fn(&str) -> Result<(), Error>;
const CAR: Reader = |text| CarSpec::new(text).map(drop);
const TIR: Reader = |text| Tyre::from_tir(text).map(drop);
const CIRCUIT: Reader = |text| gripline::Circuit::new(&CircuitSpec::new(text)?).map(drop);
const COURSE: Reader = |text| CourseSpec::new(text).map(drop);
const MATCH: Reader = |text| Match::new(text).map(drop);
const GHOST: Reader = |text| Ghost::new(text).map(drop);
const CAR_SAVE: Reader = |text| PhysicsSim::new("kart")?.load_save(text);

/// Text with `@` replaced by so many of `item`, with commas between.
fn many(text: &str, item: &str, count: usize) -> String {
    text.replace('@', &vec![item; count].join(","))
}

fn on(venue: Value) -> String {
    json!({ "version": 1, "venue": venue, "seats": [{ "driver": "bot" }] }).to_string()
}

/// A lone bot's run, recorded to its end.
fn run_of(laps: u32) -> Result<Match, Error> {
    let seats = json!([{ "driver": "bot" }]);
    let setup =
        json!({ "version": 1, "venue": "test_loop", "rules": { "laps": laps }, "seats": seats });
    let mut game = Match::new(&setup.to_string())?;
    game.command(r#"{"command": "record"}"#)?;
    while game.phase() != Phase::Over {
        game.advance(&[], 1.0)?;
    }
    Ok(game)
}

/// Each is made only when its turn comes. Most are as large as their files may be, and so cost the most to read.
fn refusals() -> Outcome {
    let ghost: Value = serde_json::from_str(&run_of(1)?.ghost()?.to_json())?;
    let ghost_with = |field: &str, value: Value| {
        let mut changed = ghost.clone();
        changed[field] = value;
        changed.to_string()
    };
    let course =
        |fields: &str| format!(r#"{{"version": 1, "start": {{"position": [0, 0, 0]}}, {fields}}}"#);
    let in_setup = |course: &str| on(json!({ "course": "@" })).replace(r#""@""#, course);
    let triangles = || {
        course(&format!(
            r#""vertices": [0,0,0,1,0,0,0,0,1], "triangles": "{}""#,
            "A".repeat(60 * MIB)
        ))
    };
    let cases: [(&str, Reader, &dyn Fn() -> String); 26] = [
        ("a car's size", CAR, &|| many("{@}", " ", MIB)),
        ("a torque curve", CAR, &|| {
            many(r#"{"version": 1, "base": "coupe", "engine.torque_curve": [@]}"#, "[1,1]", 170_000)
        }),
        ("axles", CAR, &|| many(r#"{"version": 1, "base": "coupe", "axles": [@]}"#, "{}", 190_000)),
        ("depth", CAR, &|| format!(r#"{{"a": {}"#, "[".repeat(MIB / 2))),
        ("a .tir file's size", TIR, &|| "A = 1\n".repeat(MIB)),
        ("a circuit's points", CIRCUIT, &|| {
            many(r#"{"version": 1, "points": [@]}"#, "[10.5,10.5]", 330_000)
        }),
        ("a circuit's rows", CIRCUIT, &|| format!("x_m,y_m\n{}", "1,2\n".repeat(2 * MIB - 9))),
        ("a CSV line", CIRCUIT, &|| format!("x_m,y_m\n{}", ",".repeat(8 * MIB - 9))),
        ("names", MATCH, &|| {
            json!({ "version": 1, "seats": vec![json!({ "name": "a".repeat(MIB - 9) }); 63] })
                .to_string()
        }),
        ("a circuit's length", CIRCUIT, &|| {
            r#"{"version": 1, "points": [[0,0],[9e7,0],[0,9e7]]}"#.into()
        }),
        ("GeoJSON's lines", CIRCUIT, &|| {
            many(r#"{"type": "MultiLineString", "coordinates": [@]}"#, "[[0,0],[1,1]]", 140_000)
        }),
        ("values", MATCH, &|| many(r#"{"version": 1, "seats": [@]}"#, "0", 31 * MIB)),
        ("seats", MATCH, &|| many(r#"{"version": 1, "seats": [@]}"#, r#"{"car":"van"}"#, 166_000)),
        ("seats by count", MATCH, &|| r#"{"version": 1, "seats": [{"count": 4000000000}]}"#.into()),
        ("a name", MATCH, &|| {
            json!({ "version": 1, "seats": [{ "name": "a".repeat(63 * MIB) }] }).to_string()
        }),
        ("pillars", MATCH, &|| {
            many(
                &on(json!({ "arena": { "version": 1, "radius_m": 50, "pillars": "@" } }))
                    .replace(r#""@""#, "[@]"),
                r#"{"position":[1,1],"radius_m":1}"#,
                99_000,
            )
        }),
        ("a stage's length", MATCH, &|| on(json!({ "stage": { "seed": 1, "length_m": 1e9 } }))),
        ("a set-up's size", MATCH, &|| " ".repeat(65 * MIB)),
        ("blocks", COURSE, &|| {
            many(r#"{"version": 1, "blocks": [@]}"#, r#"{"length_m":9}"#, 166_000)
        }),
        ("the blocks' length", MATCH, &|| {
            in_setup(&many(r#"{"blocks": [@]}"#, r#"{"length_m":999}"#, 2000))
        }),
        ("triangles", COURSE, &triangles),
        ("triangles in a set-up", MATCH, &|| in_setup(&triangles())),
        ("a ghost's size", GHOST, &|| " ".repeat(33 * MIB)),
        ("a ghost's ticks", GHOST, &|| ghost_with("steps", json!(4e9))),
        ("a ghost's trace", GHOST, &|| ghost_with("trace", json!(vec![[0; 10]; 100_000]))),
        ("a save's list", CAR_SAVE, &|| {
            many(r#"{"format": "car_save", "version": 1, "state": [@]}"#, r#"{"a":0}"#, 166_000)
        }),
    ];
    let (mut slowest, mut largest) = ((0.0, ""), (0.0, ""));
    for (name, read, make) in cases {
        let text = make();
        let (held_mb, (micros, outcome)) = peak_mb(|| timed(|| read(&text)));
        outcome.err().ok_or(format!("{name}: it was not refused"))?;
        let (time_s, held_mb) = (micros / 1e6, held_mb + text.len() as f64 / 1e6);
        slowest = if time_s > slowest.0 { (time_s, name) } else { slowest };
        largest = if held_mb > largest.0 { (held_mb, name) } else { largest };
    }
    println!(
        "Of {} inputs past a limit, the slowest to refuse takes {:.2} s ({}), and the largest holds {:.0} MB ({}).",
        cases.len(),
        slowest.0,
        slowest.1,
        largest.0,
        largest.1
    );
    Ok(())
}

/// `work` is given 0 for the usual size, and 1 for ten times that.
fn tenfold(title: &str, usual: &str, work: impl Fn(usize) -> Result<(), Error>) -> Outcome {
    let (mut times, mut peaks_mb) = (<[Series; 2]>::default(), [0.0; 2]);
    for size in [0, 1].repeat(ROUNDS) {
        let (held_mb, (micros, outcome)) = peak_mb(|| timed(|| work(size)));
        outcome?;
        times[size].push(micros);
        peaks_mb[size] = held_mb;
    }
    report::row(title, &times[1], usual, &times[0]);
    println!(
        "{title} takes {:.1} MB, or {:.1} times as much.",
        peaks_mb[1],
        peaks_mb[1] / peaks_mb[0]
    );
    Ok(())
}

pub fn run(car: &CarSpec) -> Outcome {
    refusals()?;
    tenfold("Setting up a circuit of 45 km", "Of 4.5 km", |size| {
        race(car, &ring([14, 140][size]), 1).map(drop)
    })?;
    tenfold("Setting up a stage of 30 km", "Of 3 km", |size| {
        MATCH(&on(json!({ "stage": { "seed": 1, "length_m": ([3000, 30_000][size]) } })))
    })?;
    tenfold("Setting up a million triangles", "100,000", |size| hills([224, 708][size]).map(drop))?;
    tenfold("Setting up 60 bots, and their first second", "6 bots", |size| {
        race(car, &ring(7), [6, 60][size])?.advance(&[], 1.0).map(drop)
    })?;
    let (ghosts, verifier) =
        ([run_of(2)?.ghost()?.to_json(), run_of(20)?.ghost()?.to_json()], Verifier::default());
    tenfold("Verifying a ghost of 20 laps", "Of 2 laps", |size| {
        assert!(verifier.verify(&Ghost::new(&ghosts[size])?).is_ok(), "a ghost was refused");
        Ok(())
    })
}
