//! Works the players of every car's sound, in one call for each drawn frame.

use std::cell::RefCell;
use std::rc::Weak;

use godot::classes::AudioStreamPlayer3D;
use godot::global::linear_to_db;
use godot::prelude::*;
use gripline::contract::voice;
use gripline::effects::{self, Heard, VOICES, VoiceLevel};

use crate::shared::Settings;
use crate::source::{Source, is_running};

/// A car whose outputs have stood for this long is frozen, or its match is paused, or is a replay at its end.
const HELD_S: f32 = 0.1;

#[derive(Default)]
pub struct Mix {
    pub idle_rpm: f32,
    pub limiter_rpm: f32,
    pub hit_mps: f32,
    pub listening: Listening,
    voices: [VoiceLevel; VOICES],
}

/// The properties of a `GriplineCarSound3D`.
#[derive(Clone, Copy, Default)]
pub struct Listening {
    pub volume_db: f32,
    pub range_m: f32,
    pub is_close: bool,
}

impl Mix {
    pub fn follow(&mut self, gauges: &[f32], wheels: &[f32], dt: f32) -> [VoiceLevel; VOICES] {
        let (Self { idle_rpm, limiter_rpm, .. }, hit_mps) = (&*self, self.hit_mps);
        let car = Heard { gauges, wheels, idle_rpm: *idle_rpm, limiter_rpm: *limiter_rpm, hit_mps };
        effects::mix(&mut self.voices, &car, dt);
        self.hit_mps = 0.0;
        self.voices
    }
}

pub struct Member {
    node: Gd<Node3D>,
    source: Source,
    mix: Settings<Mix>,
    playing: RefCell<Playing>,
}

#[derive(Default)]
struct Playing {
    /// By voice, with the level that it was last given.
    players: Vec<(Gd<AudioStreamPlayer3D>, f32)>,
    /// See [`Source::tick`], and how long it has stood at that.
    tick: u32,
    held_s: f32,
}

pub fn play_all(sounds: &[Weak<Member>], dt: f32) {
    sounds
        .iter()
        .filter_map(Weak::upgrade)
        .filter(|it| is_running(&it.node))
        .for_each(|it| it.play(dt));
}

impl Member {
    pub fn new(
        node: Gd<Node3D>,
        source: Source,
        players: Vec<Gd<AudioStreamPlayer3D>>,
        mix: Settings<Mix>,
    ) -> Self {
        let players = players.into_iter().map(|it| (it, 0.0)).collect();
        Self { node, source, mix, playing: RefCell::new(Playing { players, ..Playing::default() }) }
    }

    fn play(&self, dt: f32) {
        let (playing, listening) = (&mut *self.playing.borrow_mut(), self.mix.lock().listening);
        let follow = |gauges: &[f32], wheels: &[f32]| self.mix.lock().follow(gauges, wheels, dt);
        let is_heard = self.is_in_earshot(listening)
            && !self.source.tick().is_some_and(|tick| playing.is_held(tick, dt));
        let voices = if is_heard {
            self.source.read(follow)
        } else {
            self.mix.lock().hit_mps = 0.0;
            follow(&[], &[])
        };
        for (code, ((player, was), voice)) in playing.players.iter_mut().zip(voices).enumerate() {
            let was_heard = std::mem::replace(was, voice.level) > 0.0;
            if voice.level > 0.0 {
                player.set_volume_db(listening.volume_db + linear_to_db(voice.level.into()) as f32);
                player.set_pitch_scale(voice.pitch);
                if code == voice::CRASH || !player.is_playing() {
                    player.play();
                }
            } else if was_heard && code != voice::CRASH {
                player.stop();
            }
        }
    }

    fn is_in_earshot(&self, Listening { range_m, is_close, .. }: Listening) -> bool {
        let is_near = || {
            let camera = self.node.get_viewport().and_then(|it| it.get_camera_3d());
            let place = self.node.get_global_position();
            camera.is_none_or(|it| it.get_global_position().distance_to(place) < range_m)
        };
        self.node.is_visible_in_tree() && (is_close || is_near())
    }
}

impl Playing {
    fn is_held(&mut self, tick: u32, dt: f32) -> bool {
        self.held_s =
            if std::mem::replace(&mut self.tick, tick) == tick { self.held_s + dt } else { 0.0 };
        self.held_s > HELD_S
    }
}
