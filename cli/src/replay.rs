//! `gripline replay` and `gripline diff`: playing recordings, and comparing runs.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gripline::contract::{record_kind, state_output};
use gripline::{Difference, Ghost, MAX_STORED_BYTES, Match, PhysicsSim, Results, Verifier, text};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::files;
use crate::lookup::USUAL_CAR;
use crate::output::{Format, one_line, stopwatch};
use crate::verify::find_venue;

#[derive(clap::Args)]
pub struct Play {
    /// A recording, as `--record` writes it, or a ghost
    file: PathBuf,
    /// Stop after this tick [default: its last]
    #[arg(long)]
    tick: Option<u32>,
    /// Write the match as it then stands
    #[arg(long, value_name = "OUT.json")]
    save: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Compare {
    /// A recording, a ghost or a save
    first: PathBuf,
    /// Another. A save is compared only with a save
    second: PathBuf,
}

enum Run {
    /// With why it does not verify, if it is such a ghost.
    Replay(Box<Match>, Option<String>),
    Save(String),
}

fn open(path: &Path) -> Result<Run> {
    #[derive(Deserialize)]
    struct Head {
        format: Option<String>,
    }
    let text = text::read(path, MAX_STORED_BYTES)?;
    let run = || {
        gripline::check_json(&text)?;
        Ok(match serde_json::from_str::<Head>(&text)?.format.as_deref() {
            Some("ghost") => {
                let (ghost, verifier) = (Ghost::new(&text)?, Verifier::default());
                find_venue(&verifier, &ghost, path);
                Run::Replay(
                    verifier.replay(&ghost)?.into(),
                    verifier.verify(&ghost).err().map(|it| it.to_string()),
                )
            }
            Some("replay") => Run::Replay(Match::new(&text)?.into(), None),
            Some("match_save") => Match::new(&text).map(|_| Run::Save(text.clone()))?,
            Some("car_save") => {
                PhysicsSim::new(USUAL_CAR)?.load_save(&text).map(|()| Run::Save(text.clone()))?
            }
            _ => bail!("its format is not that of a recording, a ghost or a save"),
        })
    };
    run().with_context(|| path.display().to_string())
}

#[derive(Serialize)]
struct Played {
    tick: u64,
    strayed_tick: Option<u64>,
    /// Whether it was drawn from its trace, since other physics recorded it.
    traced: bool,
    refusal: Option<String>,
    #[serde(flatten)]
    results: Results,
}

/// Says whether it went as it was recorded.
pub fn play(Play { file, tick, save }: &Play, format: Format) -> Result<bool> {
    let Run::Replay(mut game, refusal) = open(file)? else {
        bail!("{}: a save has no inputs to play", file.display())
    };
    game.command(&json!({ "command": "seek", "tick": tick.unwrap_or(u32::MAX) }).to_string())?;
    let state = game.records(record_kind::STATE)?;
    if save.is_some() && state[state_output::TRACED] == 1.0 {
        bail!(
            "{}: another physics revision recorded it, and its trace holds too little for a save",
            file.display()
        );
    }
    save.iter().try_for_each(|path| files::replace_file(path, game.save().as_bytes()))?;
    let strayed = state[state_output::STRAYED_TICK];
    let played = Played {
        tick: game.ticks(),
        strayed_tick: (strayed >= 0.0).then_some(strayed as u64),
        traced: state[state_output::TRACED] == 1.0,
        refusal,
        results: game.results(),
    };
    format.print(&played).map(|()| played.strayed_tick.is_none() && played.refusal.is_none())
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Results { hash, time_s, cars, .. } = &self.results;
        writeln!(f, "After tick {}, at {}, the hash is {hash}.", self.tick, stopwatch(*time_s))?;
        let mut order: Vec<_> = cars.iter().filter(|car| car.standing.position > 0).collect();
        order.sort_by_key(|car| car.standing.position);
        for car in order {
            writeln!(
                f,
                "{:>3}  {} ({})",
                car.standing.position,
                one_line(&car.name),
                one_line(&car.car)
            )?;
        }
        if self.traced {
            writeln!(f, "Another physics revision recorded it, so it was played from its trace.")?;
        }
        if let Some(reason) = &self.refusal {
            writeln!(f, "The ghost does not verify, since {}.", one_line(reason))?;
        }
        self.strayed_tick
            .map_or(Ok(()), |tick| writeln!(f, "By tick {tick} it had strayed from its recording."))
    }
}

#[derive(Serialize)]
struct Compared {
    same: bool,
    #[serde(flatten)]
    difference: Option<Difference>,
}

/// Says whether they are the same.
pub fn compare(Compare { first, second }: &Compare, format: Format) -> Result<bool> {
    let difference = match (open(first)?, open(second)?) {
        (Run::Replay(mut first, _), Run::Replay(mut second, _)) => {
            Difference::in_replays(&mut first, &mut second)
        }
        (Run::Save(first), Run::Save(second)) => Difference::between_saves(&first, &second)?,
        _ => bail!(
            "only one is a save; make another with `gripline replay FILE --tick N --save OUT.json`"
        ),
    };
    let compared = Compared { same: difference.is_none(), difference };
    format.print(&compared).map(|()| compared.same)
}

impl fmt::Display for Compared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.difference {
            Some(difference) => writeln!(f, "They differ: {}.", one_line(&difference.to_string())),
            None => writeln!(f, "They are the same."),
        }
    }
}
