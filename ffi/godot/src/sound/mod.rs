//! The class behind `GriplineCarSound3D`. Its doc comments are also its page in Godot's help.

mod playing;

use std::rc::Rc;

use godot::classes::audio_stream_wav::{Format, LoopMode};
use godot::classes::{AudioStreamPlayer3D, AudioStreamWav};
use godot::prelude::*;
use gripline::contract::voice;
use gripline::effects::{self, CLIP_RATE_HZ};

use self::playing::{Listening, Mix};
pub use self::playing::{Member, play_all};
use crate::fleet;
use crate::shared::{Property, Settings};
use crate::source::Source;

/// Works out how loud and how high each of a car's sounds is. `GriplineCarSound3D` plays them for you.
#[derive(GodotClass)]
#[class(base = RefCounted)]
pub struct GriplineSoundMix {
    /// From the car's description.
    #[var]
    idle_rpm: Property<Mix, f32>,
    /// From the car's description.
    #[var]
    limiter_rpm: Property<Mix, f32>,
    /// Set it to the closing speed of an impact. The next `follow` sounds the crash, and sets it back to 0.
    #[var]
    hit_mps: Property<Mix, f32>,
    mix: Settings<Mix>,
    /// While it works a node's players.
    member: Option<Rc<Member>>,
}

#[godot_api]
impl IRefCounted for GriplineSoundMix {
    fn init(_: Base<RefCounted>) -> Self {
        let mix = Settings::<Mix>::default();
        Self {
            idle_rpm: mix.property(|it| &mut it.idle_rpm),
            limiter_rpm: mix.property(|it| &mut it.limiter_rpm),
            hit_mps: mix.property(|it| &mut it.hit_mps),
            mix,
            member: None,
        }
    }
}

#[godot_api]
impl GriplineSoundMix {
    /// The sound of one `GriplineSlots.VOICE_` code. `cylinders` is from the car's description. It is null if there is no such
    /// voice, or there are over 16 cylinders.
    #[func]
    fn make_clip(code: i64, cylinders: i64) -> Option<Gd<AudioStreamWav>> {
        let code = usize::try_from(code).ok()?;
        let samples = effects::clip(code, usize::try_from(cylinders).ok()?).ok()?;
        let mut stream = AudioStreamWav::new_gd();
        stream.set_format(Format::FORMAT_16_BITS);
        stream.set_mix_rate(CLIP_RATE_HZ as i32);
        // The mixer reads the sample at a loop's end, so the first is there again.
        let again = samples.first().filter(|_| code != voice::CRASH);
        let bytes = samples
            .iter()
            .chain(again)
            .flat_map(|it| ((it * f32::from(i16::MAX)) as i16).to_le_bytes());
        stream.set_data(&bytes.collect());
        if again.is_some() {
            stream.set_loop_mode(LoopMode::FORWARD);
            stream.set_loop_end(samples.len() as i32);
        }
        Some(stream)
    }

    /// Moves on by a frame, and gives each voice's level and pitch. `wheels` holds the car's `WHEEL_OUTPUT_` records. With no
    /// `gauges`, every sound fades.
    #[func]
    fn follow(
        &mut self,
        gauges: PackedFloat32Array,
        wheels: PackedFloat32Array,
        delta: f32,
    ) -> PackedVector2Array {
        let voices = self.mix.lock().follow(gauges.as_slice(), wheels.as_slice(), delta);
        voices.map(|it| Vector2::new(it.level, it.pitch)).into()
    }

    /// From now on it follows `car` in each frame, and works a player for each voice. They are the children of `node`.
    #[func]
    fn _play(
        &mut self,
        node: Gd<Node3D>,
        car: Option<Gd<Node3D>>,
        players: Array<Gd<AudioStreamPlayer3D>>,
    ) {
        self.member = car.and_then(Source::of).map(|source| {
            let players = players.iter_shared().collect();
            fleet::add_sound(node.get_tree(), Member::new(node, source, players, self.mix.clone()))
        });
    }

    #[func]
    fn _listen(&mut self, volume_db: f32, range_m: f32, is_close: bool) {
        self.mix.lock().listening = Listening { volume_db, range_m, is_close };
    }
}
