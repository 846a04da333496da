//! `gripline town`.

use std::fmt::{self, Display};
use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use gripline::contract::{driver_mode, driver_output, event_kind, pose_output, record_kind};
use gripline::{Body, Match};
use serde::Serialize;
use serde_json::json;

use crate::game::field::{self, Cars, items};
use crate::game::{self, PERIOD_TICKS, keepsakes};
use crate::output::Format;
use crate::{car, lookup};

/// A car stands below this speed, and is caught once a chaser is this near.
const STANDING_MPS: f32 = 0.5;
const CAUGHT_M: f32 = 5.0;
const USUAL_CARS: usize = 40;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many streets run each way
    #[arg(long, value_name = "N", default_value = "5", value_parser = value_parser!(u32).range(2..=12))]
    streets: u32,
    /// The distance between them, in metres
    #[arg(long, value_name = "M", default_value = "100", value_parser = value_parser!(u32).range(40..=500))]
    block: u32,
    /// How many cars [default: 40]
    #[arg(long, value_name = "N", value_parser = field::count(1))]
    cars: Option<u8>,
    /// A built-in car's name, or a car's JSON file. A list with commas is dealt round
    #[arg(long, default_value = "hatchback,van,suv,pickup")]
    car: Vec<PathBuf>,
    #[command(flatten)]
    car_changes: car::Changes,
    /// A built-in personality, or a personality's JSON file; or a list
    #[arg(long, default_value = "commuter", alias = "driver")]
    personality: Vec<PathBuf>,
    /// Add a chaser that goes after the first car, and does this when it has caught up
    #[arg(long, value_name = "TACTIC", value_parser = ["follow", "ram", "box_in"])]
    chase: Option<String>,
    /// Run a match's JSON file as it is written, in place of the options above
    #[arg(long, value_name = "FILE", conflicts_with_all = ["streets", "block", "cars", "car", "tyres", "set", "personality", "chase"])]
    setup: Option<PathBuf>,
    /// How long the traffic runs, in seconds
    #[arg(long, default_value = "120", value_parser = value_parser!(u64).range(1..=86_400))]
    seconds: u64,
    /// Varies the bots' turns: a whole number [default: 0, or the file's]
    #[arg(long)]
    seed: Option<u64>,
    /// Write it all, for `gripline replay` and for a game to play back
    #[arg(long, value_name = "OUT.json")]
    record: Option<PathBuf>,
}

#[derive(Default, Serialize)]
struct Report {
    cars: usize,
    time_s: f64,
    /// By all cars together.
    distance_km: f64,
    /// Of the cars that bots drive.
    longest_wait_s: f64,
    collisions: u32,
    rescues: u32,
    /// When a chaser first got to its quarry.
    caught_s: Option<f64>,
    #[serde(skip)]
    has_chaser: bool,
    #[serde(skip)]
    waits_s: Vec<f64>,
}

impl Arguments {
    fn grid(&self) -> Result<Match> {
        let side_m = (self.streets - 1) * self.block;
        let streets = (0..self.streets)
            .map(|it| it * self.block)
            .flat_map(|at| [[[at, 0], [at, side_m]], [[0, at], [side_m, at]]]);
        let cars = Cars::load(&items(&self.car), &self.car_changes, None)?;
        let drivers =
            items(&self.personality).into_iter().map(|it| Ok(json!(lookup::personality(it)?)));
        let mut seats = field::deal(
            (&cars.specs, &drivers.collect::<Result<Vec<_>>>()?, &[1.0]),
            self.cars,
            USUAL_CARS,
        );
        seats.extend(
            self.chase
                .iter()
                .map(|it| json!({ "car": "muscle", "driver": "chaser", "chase": 0, "tactic": it })),
        );
        let setup = json!({
            "version": 1, "seed": self.seed.unwrap_or_default().to_string(), "rules": "none", "surfaces": cars.surfaces, "seats": seats,
            "venue": { "streets": Vec::from_iter(streets.map(|it| json!({ "points": it }))) },
        });
        Ok(Match::new(&setup.to_string())?)
    }
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let mut town = match &arguments.setup {
        Some(path) => game::load(path, arguments.seed, Ok)?,
        None => arguments.grid()?,
    };
    game::check_outputs(&[&arguments.record])?;
    keepsakes::begin(&mut town, &arguments.record, &None)?;
    let (cars, last_tick) = (town.seat_count(), arguments.seconds * u64::from(Match::TICK_HZ));
    let mut report = Report { cars, waits_s: vec![0.0; cars], ..Report::default() };
    let how_far = |_: &Match, ticks| format!("Driving: {} %", 100 * ticks / last_tick);
    game::play_out(&mut town, |town, ticks| report.watch(town, ticks), Some(last_tick), how_far)?;
    arguments.record.iter().try_for_each(|path| keepsakes::write_recording(&town, path))?;
    format.print(&report)
}

impl Report {
    fn watch(&mut self, town: &mut Match, ticks: u64) -> Result<()> {
        for event in town.events() {
            self.collisions += u32::from(
                event.kind == event_kind::IMPACT && matches!(event.body, Some(Body::Car(_))),
            );
            self.rescues += u32::from(event.kind == event_kind::RESCUE);
        }
        if !ticks.is_multiple_of(PERIOD_TICKS) {
            return Ok(());
        }
        let period_s = PERIOD_TICKS as f64 / f64::from(Match::TICK_HZ);
        self.time_s = ticks as f64 / f64::from(Match::TICK_HZ);
        let drivers = town.records(record_kind::DRIVERS)?;
        let has_bot = drivers
            .chunks(driver_output::STRIDE)
            .map(|it| it[driver_output::MODE] != driver_mode::PERSON as f32);
        let poses = town.records(record_kind::POSES)?;
        for ((pose, has_bot), wait_s) in
            poses.chunks(pose_output::STRIDE).zip(has_bot).zip(&mut self.waits_s)
        {
            let speed_mps = pose[pose_output::VELOCITY_X].hypot(pose[pose_output::VELOCITY_Z]);
            self.distance_km += f64::from(speed_mps) * period_s / 1000.0;
            *wait_s = if has_bot && speed_mps < STANDING_MPS { *wait_s + period_s } else { 0.0 };
            self.longest_wait_s = self.longest_wait_s.max(*wait_s);
        }
        for chaser in drivers
            .chunks(driver_output::STRIDE)
            .filter(|it| it[driver_output::MODE] == driver_mode::CHASING as f32)
        {
            self.has_chaser = true;
            if chaser[driver_output::QUARRY_GAP_M] < CAUGHT_M {
                self.caught_s.get_or_insert(self.time_s);
            }
        }
        Ok(())
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { cars, time_s, distance_km, longest_wait_s, collisions, rescues, .. } = *self;
        let kmh = 3600.0 * distance_km / (time_s * cars as f64).max(1.0);
        writeln!(
            f,
            "Cars: {cars}, for {time_s:.0} s\nDriven: {distance_km:.1} km, at {kmh:.0} km/h"
        )?;
        writeln!(
            f,
            "Longest wait: {longest_wait_s:.1} s\nCollisions: {collisions}\nRescues: {rescues}"
        )?;
        match self.caught_s {
            Some(it) => writeln!(f, "Caught after: {it:.1} s"),
            None if self.has_chaser => writeln!(f, "Not caught"),
            None => Ok(()),
        }
    }
}
