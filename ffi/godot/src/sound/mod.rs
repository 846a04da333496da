//! The class behind `GriplineCarSound3D`. Its doc comments are also its page in Godot's help.

use godot::classes::AudioStreamWav;
use godot::classes::audio_stream_wav::{Format, LoopMode};
use godot::prelude::*;
use gripline::contract::voice;
use gripline::effects::{self, CLIP_RATE_HZ, Heard, VOICES, VoiceLevel};

/// Works out how loud and how high each of a car's sounds is. `GriplineCarSound3D` plays them for you.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct GriplineSoundMix {
    /// From the car's description.
    #[var]
    idle_rpm: f32,
    /// From the car's description.
    #[var]
    limiter_rpm: f32,
    /// Set it to the closing speed of an impact. The next `follow` sounds the crash, and sets it back to 0.
    #[var]
    hit_mps: f32,
    voices: [VoiceLevel; VOICES],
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
        let car = Heard {
            gauges: gauges.as_slice(),
            wheels: wheels.as_slice(),
            idle_rpm: self.idle_rpm,
            limiter_rpm: self.limiter_rpm,
            hit_mps: std::mem::take(&mut self.hit_mps),
        };
        effects::mix(&mut self.voices, &car, delta);
        self.voices.map(|it| Vector2::new(it.level, it.pitch)).into()
    }
}
