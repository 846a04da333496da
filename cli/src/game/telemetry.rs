//! The options that log one car, or show it on a dashboard.

use std::fs::File;
use std::io::Seek;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::ArgGroup;
use gripline::Match;
use gripline_telemetry::{Settings, Telemetry, address};

use crate::files;

/// A run that has fallen this far behind the clock goes on from there, and does not rush to catch up.
const MAX_LAG: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[group(skip)]
#[command(group(ArgGroup::new(Options::GROUP).multiple(true)))]
pub struct Options {
    /// Write one car's motion, gauges and every wheel's readings
    #[arg(long = "telemetry", value_name = "OUT.csv", group = Options::GROUP)]
    pub csv: Option<PathBuf>,
    /// Send that car's OutGauge packets here, as in 127.0.0.1:4444, and run in real time
    #[arg(long, value_name = "IP:PORT", value_parser = destination, group = Options::GROUP)]
    outgauge: Option<String>,
    /// End each OutGauge packet with this number, which makes it 96 bytes and not 92
    #[arg(long, value_name = "ID", requires = "outgauge", allow_negative_numbers = true)]
    outgauge_id: Option<i32>,
    /// Send that car's Forza "Dash" packets here, and run in real time
    #[arg(long, value_name = "IP:PORT", value_parser = destination, group = Options::GROUP)]
    forza: Option<String>,
    /// Which car that is, from 0
    #[arg(long, value_name = "SEAT", default_value = "0", requires = Options::GROUP)]
    telemetry_seat: usize,
    /// Its rows and packets a second, up to 120
    #[arg(long, value_name = "HZ", default_value = "60", requires = Options::GROUP,
        value_parser = clap::value_parser!(u32).range(1..=i64::from(Match::TICK_HZ)))]
    telemetry_rate: u32,
}

/// The options at work. With none given, it does nothing.
pub struct Feed {
    telemetry: Option<Telemetry>,
    seat: usize,
    /// The rows wait in a nameless file, so that the named one is replaced whole or not at all.
    draft: Option<(PathBuf, File)>,
    /// When the next tick is due, if anyone is watching live.
    due: Option<Instant>,
}

impl Options {
    /// Every option that turns telemetry on.
    pub const GROUP: &str = "telemetry_outputs";

    pub fn start(&self, game: &Match) -> Result<Feed> {
        let (seat, seats) = (self.telemetry_seat, game.seat_count());
        let is_live = self.outgauge.is_some() || self.forza.is_some();
        let mut feed = Feed { telemetry: None, seat, draft: None, due: is_live.then(Instant::now) };
        if !is_live && self.csv.is_none() {
            return Ok(feed);
        }
        ensure!(
            seat < seats,
            "--telemetry-seat is {seat}; seats count from 0, and there are {seats}"
        );
        let mut settings = Settings::default();
        (settings.csv, settings.rate_hz) = (self.csv.clone(), self.telemetry_rate.into());
        (settings.outgauge, settings.outgauge_id) = (self.outgauge.clone(), self.outgauge_id);
        settings.forza = self.forza.clone();
        feed.telemetry = Some(Telemetry::with_file(&settings, |path| {
            feed.draft.insert((path.to_owned(), tempfile::tempfile()?)).1.try_clone()
        })?);
        Ok(feed)
    }
}

impl Feed {
    /// Call it after every tick.
    pub fn watch(&mut self, game: &Match) -> Result<()> {
        if let Some(due) = &mut self.due {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            let from = if due.elapsed() > MAX_LAG { Instant::now() } else { *due };
            *due = from + Duration::from_secs(1) / Match::TICK_HZ;
        }
        Ok(self.telemetry.as_mut().map_or(Ok(()), |it| it.record_seat(game, self.seat))?)
    }

    pub fn finish(self) -> Result<()> {
        self.telemetry.map_or(Ok(()), |mut it| it.flush())?;
        let Some((path, mut draft)) = self.draft else { return Ok(()) };
        draft.rewind().with_context(|| format!("cannot write {}", path.display()))?;
        files::replace_file(&path, draft)
    }
}

fn destination(text: &str) -> Result<String, gripline_telemetry::Error> {
    address(text).map(|address| address.to_string())
}
