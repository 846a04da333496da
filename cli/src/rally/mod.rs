//! `gripline rally`.

mod event;
mod list;
mod run;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ArgGroup;
use gripline::{Shelf, StageSpec};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::chart::RoadBook;
use crate::files;
use crate::game::crew::Crew;
use crate::game::{self, field, keepsakes, telemetry};
use crate::lookup::{self, Source};
use crate::output::Format;
use crate::quantity;
use event::{Championship, Rally};
use list::List;
use run::Run;

const USUAL_STAGE: &str = "pinewood-1";

#[derive(clap::Args)]
#[command(
    after_help = field::listed("Rallies", Shelf::Rallies) + "\n\n" + &field::listed("Themes", Shelf::Themes),
    group(ArgGroup::new("venue").args(["stage", "rally", "championship", "list"]).conflicts_with_all(["theme", "length"])),
    group(ArgGroup::new("several").args(["rally", "championship", "list"]).conflicts_with_all(["road_book", "ghost", telemetry::Options::GROUP])),
)]
pub struct Arguments {
    /// An official stage's id, or a stage's JSON file [default: pinewood-1]
    #[arg(long)]
    stage: Option<PathBuf>,
    /// Make a stage from this whole number. With --stage, --rally or --championship it only varies the bot
    #[arg(long)]
    seed: Option<u64>,
    /// The country of a stage that is made: a name from below [default: forest]
    #[arg(long)]
    theme: Option<String>,
    /// The length of a stage that is made: 3000, 3km or 2mi [default: 3000]
    #[arg(long, value_parser = length_m, allow_negative_numbers = true)]
    length: Option<u32>,
    /// Drive a rally's stages with a service between them: a name from below, or a rally's JSON file
    #[arg(long)]
    rally: Option<PathBuf>,
    /// Drive all six rallies, each in a new car
    #[arg(long)]
    championship: bool,
    /// List the official stages, and drive none
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    crew: Crew,
    /// Draw the stage's map, its heights and its notes
    #[arg(long, value_name = "OUT.svg", aliases = ["roadbook", "plot", "map", "svg"])]
    road_book: Option<PathBuf>,
    /// Write the run, for `gripline verify`, for a server's board and for a game to draw
    #[arg(long, value_name = "OUT.json")]
    ghost: Option<PathBuf>,
    /// Write the whole stage, for `gripline replay` and for a game to play back. A rally's go in OUT.1.json and so on
    #[arg(long, value_name = "OUT.json", conflicts_with_all = ["championship", "list"])]
    record: Option<PathBuf>,
    #[command(flatten)]
    telemetry: telemetry::Options,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    if arguments.list {
        format.print(&List::new()?)
    } else if arguments.championship {
        let names = Vec::from_iter(Shelf::Rallies.names());
        let rallies = names.par_iter().map(|name| arguments.drive_rally(Path::new(name)));
        format.print(&Championship::new(rallies.collect::<Result<_>>()?))
    } else if let Some(rally) = &arguments.rally {
        format.print(&arguments.drive_rally(rally)?)
    } else {
        format.print(&arguments.drive_stage()?)
    }
}

impl Arguments {
    fn drive_stage(&self) -> Result<Run> {
        let venue = json!({ "stage": self.stage_spec()? });
        let place = self.stage.as_deref().unwrap_or(Path::new("the stage"));
        let mut game = self.crew.enter(&venue, None, place, self.seed.unwrap_or_default())?;
        game::check_outputs(&[
            &self.road_book,
            &self.ghost,
            &keepsakes::venue_of(&self.ghost),
            &self.record,
            &self.telemetry.csv,
        ])?;
        keepsakes::begin(&mut game, &self.record, &self.ghost)?;

        let mut feed = self.telemetry.start(&game)?;
        let run = Run::drive(&mut game, &self.crew, |game| feed.watch(game))?;
        self.ghost.iter().try_for_each(|path| keepsakes::write_ghost(&game, path))?;
        feed.finish()?;
        if let Some((path, stage)) = self.road_book.as_ref().zip(game.stage()) {
            let subtitle = format!("{} {}", run.outline(), run.outcome());
            let book = RoadBook { title: run.title(), subtitle, stage, surfaces: &run.names };
            files::replace_file(path, book.to_string().as_bytes())?;
        }
        self.record.iter().try_for_each(|path| keepsakes::write_recording(&game, path))?;
        Ok(run)
    }

    fn stage_spec(&self) -> Result<StageSpec> {
        if let Some(stage) = &self.stage {
            return lookup::stage(stage);
        }
        if self.seed.is_none() && self.theme.is_none() && self.length.is_none() {
            return Ok(StageSpec::new(USUAL_STAGE)?);
        }
        self.theme.as_deref().map(|it| Shelf::Themes.find(it)).transpose().context("--theme")?;
        let seed = self.seed.unwrap_or_default().to_string();
        let fields = json!({ "seed": seed, "theme": self.theme, "length_m": self.length });
        Ok(StageSpec::new(&fields.to_string())?)
    }

    fn drive_rally(&self, argument: &Path) -> Result<Rally> {
        let rally: Value = match lookup::source(Shelf::Rallies, argument)? {
            Source::BuiltIn(name) => name.into(),
            Source::File(path) => {
                let (text, place) = (lookup::object_text(path)?, || path.display().to_string());
                gripline::check_json(&text).with_context(place)?;
                serde_json::from_str(&text).with_context(place)?
            }
        };
        let venue = json!({ "rally": rally });
        let mut game = self.crew.enter(&venue, None, argument, self.seed.unwrap_or_default())?;
        game::check_outputs(&[&self.record])?;
        keepsakes::begin(&mut game, &self.record, &None)?;
        Rally::drive(&mut game, &self.crew, |game, number| {
            let path = self.record.as_ref().map(|it| it.with_extension(format!("{number}.json")));
            game::check_outputs(&[&path])?;
            path.iter().try_for_each(|path| keepsakes::write_recording(game, path))
        })
    }
}

fn length_m(text: &str) -> Result<u32, String> {
    let length_m = Some(quantity::distance_m(text)?.round() as u32);
    let length_m = length_m.filter(|it| (500..=30_000).contains(it));
    length_m.ok_or_else(|| "a stage is from 500 m to 30 km".to_owned())
}
