//! Building stages, verifying runs on them, and whether the autopilot finishes them.

use gripline::{Match, Phase, Shelf, Stage, StageSpec};
use serde_json::{Value, json};

use crate::Outcome;
use crate::replay::{Run, timed};
use crate::report::{self, Series};

const OTHERS: usize = 200;

fn start(stage: &Value) -> Result<Match, gripline::Error> {
    Match::new(
        &json!({ "version": 1, "venue": { "stage": stage }, "seats": [{ "driver": "bot" }] })
            .to_string(),
    )
}

pub fn run() -> Outcome {
    let (official, [mut alone, mut whole]) = (StageSpec::official(), <[Series; 2]>::default());
    for spec in official.iter().filter(|it| it.length_m == 3600).cycle().take(36) {
        alone.push(timed(|| Stage::new(spec)).0);
        whole.push(timed(|| start(&json!(spec.id))).0);
    }
    report::row("Building a stage of 3.6 km", &alone, "A match on it, with its bot", &whole);
    Run::new(start(&json!("pinewood-2"))?)?.beside_driving("Verifying a minute of a stage")
}

pub fn finishes() -> Outcome {
    let official = StageSpec::official();
    let themes: Vec<_> = Shelf::Themes.names().collect();
    let others = (0..OTHERS)
        .map(|index| json!({ "seed": 1000 + index, "theme": themes[index % themes.len()] }));
    let mut clean = 0;
    for stage in official.iter().map(|it| json!(it.id)).chain(others) {
        let mut game = start(&stage)?;
        while game.phase() != Phase::Over && game.results().time_s < 900.0 {
            game.advance(&[], 5.0)?;
        }
        clean +=
            usize::from(game.standing(0).finish_s.is_some() && game.standing(0).recoveries == 0);
    }
    println!(
        "\nThe autopilot finishes {clean} of {} stages with no recovery.",
        official.len() + OTHERS
    );
    Ok(())
}
