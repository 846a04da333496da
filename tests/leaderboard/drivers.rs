//! Stand-ins for people on a circuit, for the core's tests of copied runs and the server's.
//!
//! All follow one line at one pace, and differ only by their noise. That makes their runs far
//! more alike than people's are.

use gripline::contract::{pose_output, record_kind};
use gripline::math::{Random, Vec2};
use gripline::{Controls, Match, Phase};
use serde_json::{Value, json};

const SPEED_MPS: f32 = 11.0;
const AIM_M: f64 = 9.0;
/// Far longer than any lap here, so that a driver who is lost fails the test.
const MAX_TICKS: u64 = 300 * Match::TICK_HZ as u64;

#[derive(Clone, Copy, Debug)]
pub enum Device {
    /// On or off, and decided 15 times a second.
    Keys,
    /// Read 60 times a second, with a tremor of 1 % of full steer.
    Pad,
    /// Read in every tick. It has no tremor, and wanders by about 1 % of full steer.
    Wheel,
}

pub const DEVICES: [Device; 3] = [Device::Keys, Device::Pad, Device::Wheel];

pub struct Run {
    pub game: Match,
    pub controls: Vec<Controls>,
}

pub struct Driver {
    device: Device,
    random: Random,
    wander: f32,
    held: Controls,
}

impl Driver {
    pub fn new(device: Device, seed: u64) -> Self {
        Self { device, random: Random::new(seed), wander: 0.0, held: Controls::default() }
    }

    pub fn drive(self, setup: &Value) -> Run {
        self.drive_after(setup, &[])
    }

    /// Plays the `given` controls, and then drives what is left of the run.
    pub fn drive_after(mut self, setup: &Value, given: &[Controls]) -> Run {
        let mut setup = setup.clone();
        let car = setup["seats"][0]["car"].take();
        setup["seats"][0]["car"] = if car.is_string() { json!({ "base": car }) } else { car };
        setup["seats"][0]["car"]["assists"] = json!("arcade");
        let (mut game, mut controls) = (Match::new(&setup.to_string()).unwrap(), Vec::new());
        game.command(r#"{"command": "record"}"#).unwrap();
        while game.phase() != Phase::Over {
            assert!(game.ticks() < MAX_TICKS, "a driver on {:?} is lost", self.device);
            let now = given.get(controls.len()).copied().unwrap_or_else(|| self.decide(&mut game));
            game.tick(&[now]).unwrap();
            controls.push(now.quantised());
        }
        Run { game, controls }
    }

    fn decide(&mut self, game: &mut Match) -> Controls {
        let every_ticks = match self.device {
            Device::Keys => 8,
            Device::Pad => 2,
            Device::Wheel => 1,
        };
        if !game.ticks().is_multiple_of(every_ticks) {
            return self.held;
        }
        let pose = game.records(record_kind::POSES).unwrap();
        let on_map = |slot: usize| Vec2::new(pose[slot].into(), (-pose[slot + 2]).into());
        let (point, velocity) = (on_map(pose_output::POSITION_X), on_map(pose_output::VELOCITY_X));
        let nose = Vec2::from_heading(pose[pose_output::HEADING_RAD].into());
        let centre = game.circuit().unwrap().centre();
        let aim = centre.point(centre.nearest(point).distance_m + AIM_M, 0.0);
        let steer = -nose.cross((aim - point).normalised()) as f32;
        let lack_mps = SPEED_MPS - velocity.length() as f32;

        let [hand, foot] = [(); 2].map(|()| self.random.between(-1.0, 1.0));
        self.wander += 0.002 * hand - 0.01 * self.wander;
        let (steer, throttle) = match self.device {
            Device::Keys => {
                let wanted = steer + 0.05 * hand;
                let key = f32::from(wanted > 0.1) - f32::from(wanted < -0.1);
                (key, f32::from(lack_mps + 0.3 * foot > 0.0))
            }
            Device::Pad => (steer + 0.01 * hand, 0.3 * lack_mps + 0.01 * foot),
            Device::Wheel => (steer + self.wander, 0.3 * lack_mps),
        };
        let is_stuck = lack_mps > SPEED_MPS - 1.0 && game.ticks() % 600 > 590;
        let buttons = if is_stuck { Controls::RECOVER } else { 0 };
        self.held = Controls { steer, throttle, buttons, ..Controls::default() };
        self.held
    }
}

/// A way to pass another's run off as one's own.
pub struct Disguise {
    pub name: &'static str,
    pub apply: fn(&mut Vec<Controls>),
}

fn each(controls: &mut [Controls], change: impl Fn(&mut Controls, &mut Random)) {
    let mut random = Random::new(7);
    controls.iter_mut().for_each(|it| change(it, &mut random));
}

/// Up to five bits of the steering, and two of the throttle.
fn jitter(controls: &mut [Controls]) {
    each(controls, |it, random| {
        it.steer += random.between(-32.0, 32.0) / 32_000.0;
        it.throttle += random.between(-3.0, 3.0) / 250.0;
    });
}

pub const DISGUISES: [Disguise; 10] = [
    Disguise {
        name: "its last three ticks changed",
        apply: |run| run.iter_mut().rev().take(3).for_each(|it| it.throttle = 1.0 - it.throttle),
    },
    Disguise {
        name: "its last quarter driven afresh",
        apply: |run| run.truncate(run.len() * 3 / 4),
    },
    Disguise {
        name: "its start changed",
        apply: |run| each(&mut run[..150], |it, random| it.throttle = random.between(0.8, 1.0)),
    },
    Disguise {
        name: "its middle changed",
        apply: |run| {
            let middle = run.len() / 2;
            each(&mut run[middle..][..30], |it, random| it.steer += random.between(-0.2, 0.2));
        },
    },
    Disguise {
        name: "a late start",
        apply: |run| drop(run.splice(..0, [Controls::default(); 37])),
    },
    Disguise { name: "an early start", apply: |run| drop(run.drain(..5)) },
    Disguise {
        name: "a tick put in or taken out every two seconds",
        apply: |run| {
            for tick in (240..run.len() - 240).step_by(480) {
                run.insert(tick, run[tick]);
                run.remove(tick + 240);
            }
        },
    },
    Disguise {
        name: "its idle controls jittered",
        apply: |run| {
            each(run, |it, random| {
                (it.boost, it.clutch) = (random.between(0.0, 1.0), random.between(0.0, 0.01));
                (it.gear_lever, it.buttons) = (random.bits() as i8, random.bits() as u32 & 0xF8);
            });
        },
    },
    Disguise { name: "its least bits jittered", apply: |run| jitter(run) },
    Disguise {
        name: "a late start, jitter and another end",
        apply: |run| {
            run.truncate(run.len() * 9 / 10);
            run.splice(..0, [Controls::default(); 11]);
            jitter(run);
        },
    },
];
