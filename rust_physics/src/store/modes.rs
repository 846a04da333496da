//! Each mode's state as it is stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::modes::football::reel::Reel;
use super::stored::{Stored, Trimmed, stored};
use super::world::Pose;
use crate::error::Error;
use crate::files::document::to_value;
use crate::math::{Vec2, Vec3};
use crate::modes::{self, Derby, FootballRules, Free, ModeKind, PlayerStats, Rally, football};
use crate::road;
use crate::road::Place;
use crate::venue::{RallySpec, Site};
use crate::world::{ContactKind, World};

stored! {
    struct Clock for modes::Clock {
        ticks: u64, go_tick: u64, played_ticks: u64, deadline_us: Option<u64>,
        ended_us: Option<u64>,
    };
    struct Progress for road::progress::Progress {
        place: Place, total_m: f64, is_off_course: bool, point: Vec2, claimed_m: f64, driven_m: f64,
    };
    struct Laps for road::laps::Laps {
        done: u32, sectors: usize, lap_began_us: u64, sector_began_us: u64, last_us: Option<u64>,
        best_us: Option<u64>, last_sector_us: Option<u64>,
    };
    struct Runner for modes::timing::Runner {
        progress: Progress, laps: Laps, finish_us: Option<u64>, final_m: Option<f64>,
        penalty_us: u64, is_wrong_way: bool, backwards_ticks: u32, clock_us: u64, marks: usize,
        marks_us: Trimmed<u64>,
    } => { facing: 1.0 };
    struct StageRun for modes::rally::StageRun {
        recoveries: u32, next_note: usize, off_course_ticks: u32, is_in_bank: bool,
        is_in_ford: bool, serviced_s: Option<u32>,
    };
    struct CourseRun for modes::attack::CourseRun { recoveries: u32 };
    struct Headway for modes::derby::Headway { health: f32, time_us: u64 };
    struct Tally for modes::derby::Tally { dealt: f32, wrecks: u32, has_won: bool };
    enum Period for football::Period { Kickoff, Play, Goal, Replay, Over };
    struct Player for football::Player {
        stats: PlayerStats, is_boosting: bool, dodge_ticks: Option<u32>,
        has_kicked: bool, was_pressing: bool, away_ticks: u32, motion: [Vec3; 2], wants_skip: bool,
        met_tick: Option<u64>, counted_tick: Option<u64>,
    };
    struct Goal for football::Goal {
        team: u8, scorer: Option<usize>, assist: Option<usize>, own_goal: Option<usize>,
    };
    struct Still for football::reel::Still {
        pose: Pose, velocity: Vec3, spin: Vec3, steer_rad: f32, is_there: bool, is_boosting: bool,
        is_airborne: bool,
    };
    struct Timing for modes::Timing { runners: Vec<Runner>, order: Vec<usize> };
    struct ReelFrame for football::reel::ReelFrame {
        tick: u64, ball: [Vec2; 2], cars: [Option<Still>; 8],
    };
    struct Race for modes::Race { timing: Timing };
    struct Attack for modes::Attack { timing: Timing, runs: Vec<CourseRun> };
}

#[derive(Serialize, Deserialize)]
pub(super) struct Rules {
    mode: ModeKind,
    laps: Option<u32>,
    countdown_ticks: u64,
    finish_within_us: u64,
    time_limit_us: Option<u64>,
    slipstream: bool,
    boost: bool,
    damage: f32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    detail_m: Option<f32>,
    /// Only if it is not the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    contact: Option<ContactKind>,
}

impl Rules {
    pub fn store(live: &modes::Rules) -> Self {
        let modes::Rules {
            mode,
            laps,
            countdown_ticks,
            finish_within_us,
            time_limit_us,
            slipstream,
            boost,
            damage,
            detail_m,
            contact,
            is_usual_contact,
        } = *live;
        Self {
            mode,
            laps,
            countdown_ticks,
            finish_within_us,
            time_limit_us,
            slipstream,
            boost,
            damage,
            detail_m,
            contact: (!is_usual_contact).then_some(contact),
        }
    }

    pub fn load(self, site: &Site) -> modes::Rules {
        let Self {
            mode,
            laps,
            countdown_ticks,
            finish_within_us,
            time_limit_us,
            slipstream,
            boost,
            damage,
            detail_m,
            contact,
        } = self;
        let (contact, is_usual_contact) =
            (contact.unwrap_or(mode.usual_contact(site)), contact.is_none());
        modes::Rules {
            mode,
            laps,
            countdown_ticks,
            finish_within_us,
            time_limit_us,
            slipstream,
            boost,
            damage,
            detail_m,
            contact,
            is_usual_contact,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct PlayerAndTank {
    #[serde(flatten)]
    player: Player,
    /// What its car's tank holds.
    boost: f32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Football {
    rules: FootballRules,
    players: Vec<PlayerAndTank>,
    order: Vec<usize>,
    winner: Option<usize>,
    period: Period,
    period_ticks: u32,
    owed: f32,
    is_overtime: bool,
    kickoffs: u32,
    score: [u32; 2],
    last_goal: Option<Goal>,
    pad_ticks: Trimmed<u32>,
    last_touch: Option<(usize, bool)>,
    ball_velocity: Vec2,
    lodged: (Vec2, u32),
    reel: Vec<ReelFrame>,
}

impl Football {
    fn store(live: &modes::Football, world: &World) -> Self {
        let modes::Football {
            rules,
            winner,
            period_ticks,
            owed,
            is_overtime,
            kickoffs,
            score,
            last_touch,
            ball_velocity,
            lodged,
            ..
        } = *live;
        Self {
            rules,
            winner,
            period_ticks,
            owed,
            is_overtime,
            kickoffs,
            score,
            last_touch,
            ball_velocity,
            lodged,
            players: (live.players.iter().zip(&world.vehicles))
                .map(|(player, it)| PlayerAndTank {
                    player: Stored::store(player),
                    boost: it.body.car.assists.boost.level,
                })
                .collect(),
            order: live.order.clone(),
            period: Stored::store(&live.period),
            last_goal: Stored::store(&live.last_goal),
            pad_ticks: Stored::store(&live.pad_ticks),
            reel: live.reel.frames.iter().map(Stored::store).collect(),
        }
    }

    fn load(self, world: &mut World) -> Result<modes::Football, Error> {
        for (stored, vehicle) in self.players.iter().zip(&mut world.vehicles) {
            vehicle.body.car.assists.boost.level = stored.boost;
        }
        let Self {
            order,
            winner,
            period_ticks,
            owed,
            is_overtime,
            kickoffs,
            score,
            last_touch,
            ball_velocity,
            lodged,
            ..
        } = self;
        let rules = FootballRules::changed(Some(to_value(&self.rules)))?;
        let mut reel = Reel::new(rules.replay_s);
        reel.frames.extend(self.reel.load());
        Ok(modes::Football {
            rules,
            order,
            winner,
            period_ticks,
            owed,
            is_overtime,
            kickoffs,
            score,
            last_touch,
            ball_velocity,
            lodged,
            reel,
            players: self.players.into_iter().map(|it| it.player.load()).collect(),
            period: self.period.load(),
            last_goal: self.last_goal.load(),
            pad_ticks: self.pad_ticks.load(),
            sheet: None,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mode {
    Free,
    Race(Race),
    Rally {
        timing: Timing,
        runs: Vec<StageRun>,
        spec: Option<RallySpec>,
        earlier_us: Vec<Vec<Option<u64>>>,
    },
    Attack(Attack),
    Derby {
        tallies: Vec<Tally>,
        order: Vec<usize>,
        headway: Option<Headway>,
    },
    Football(Box<Football>),
}

impl Mode {
    pub fn store(live: &modes::Mode, world: &World) -> Self {
        match live {
            modes::Mode::Free(_) => Self::Free,
            modes::Mode::Race(race) => Self::Race(Stored::store(race)),
            modes::Mode::Rally(rally) => Self::Rally {
                timing: Stored::store(&rally.timing),
                runs: Stored::store(&rally.runs),
                spec: rally.spec.as_deref().cloned(),
                earlier_us: rally.earlier_us.clone(),
            },
            modes::Mode::Attack(attack) => Self::Attack(Stored::store(attack)),
            modes::Mode::Derby(derby) => Self::Derby {
                tallies: Stored::store(&derby.tallies),
                order: derby.order.clone(),
                headway: Some(Stored::store(&derby.headway)),
            },
            modes::Mode::Football(football) => {
                Self::Football(Box::new(Football::store(football, world)))
            }
        }
    }

    pub fn load(
        self,
        rules: &modes::Rules,
        site: &Site,
        world: &mut World,
    ) -> Result<modes::Mode, Error> {
        rules.mode.check_venue(site)?;
        Ok(match (self, rules.played_on(&site.venue)) {
            (Self::Free, ModeKind::None) => modes::Mode::Free(Free),
            (Self::Race(race), ModeKind::Race) => modes::Mode::Race(race.load()),
            (Self::Rally { timing, runs, spec, earlier_us }, ModeKind::Rally) => {
                modes::Mode::Rally(Rally {
                    timing: timing.load(),
                    runs: runs.load(),
                    spec: spec.map(Arc::new),
                    earlier_us,
                })
            }
            (Self::Attack(attack), ModeKind::Attack) => modes::Mode::Attack(attack.load()),
            (Self::Derby { tallies, order, headway }, ModeKind::Derby) => {
                modes::Mode::Derby(Derby {
                    tallies: tallies.load(),
                    order,
                    headway: headway.map(Stored::load).unwrap_or_default(),
                    ..Derby::new(rules)
                })
            }
            (Self::Football(football), ModeKind::Football) => {
                modes::Mode::Football(Box::new(football.load(world)?))
            }
            _ => return Err(Error::data("it does not match the rules")),
        })
    }
}
