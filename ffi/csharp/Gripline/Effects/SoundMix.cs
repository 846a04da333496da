using System;

namespace Gripline
{
    /// <summary>The volume and pitch of each of one car's sounds. A frame makes no garbage.</summary>
    public sealed unsafe class SoundMix
    {
        /// <summary>The sample rate of every clip.</summary>
        public const int ClipRateHz = 22050;
        /// <summary>How many <see cref="Voice"/>s there are.</summary>
        public const int Voices = (int)Voice.Crash + 1;

        private readonly float[] voices = new float[Voices * Slots.VoiceOutput.Stride];
        private readonly float[] gaugeRecord = new float[Slots.Output.Stride];
        private float[] wheelRecords = Array.Empty<float>();
        private float hitMps;

        /// <summary>With every voice silent.</summary>
        public SoundMix() => Library.Load();

        /// <summary>The mono samples of a voice, for an engine with <see cref="CarDescription.Cylinders"/>. All but the crash loop.</summary>
        public static float[] Clip(Voice voice, int cylinders)
        {
            Library.Load();
            nuint count;
            Native.Check(Native.gripline_sound_clip((uint)voice, (uint)cylinders, null, 0, &count));
            var samples = new float[count];
            fixed (float* room = samples) Native.Check(Native.gripline_sound_clip((uint)voice, (uint)cylinders, room, count, null));
            return samples;
        }

        /// <summary>A factor on a voice's amplitude, from 0 to 1. The crash's is above 0 only in a frame in which it should start.</summary>
        public float Level(Voice voice) => voices[(int)voice * Slots.VoiceOutput.Stride + Slots.VoiceOutput.Level];

        /// <summary>A factor on a voice's speed.</summary>
        public float Pitch(Voice voice) => voices[(int)voice * Slots.VoiceOutput.Stride + Slots.VoiceOutput.Pitch];

        /// <summary>Tells of an impact. The hardest is heard in the next frame.</summary>
        public void Hit(float closingMps) => hitMps = Math.Max(hitMps, closingMps);

        /// <summary>Lets a frame pass, with the readings of a hosted car or of a seat of a match.</summary>
        public void Follow(CarDescription car, Gauges gauges, ArraySegment<Wheel> wheels, float dt)
        {
            const int Stride = Slots.WheelOutput.Stride;
            if (wheelRecords.Length != wheels.Count * Stride) wheelRecords = new float[wheels.Count * Stride];
            gauges.Record.CopyTo(gaugeRecord, 0, gaugeRecord.Length);
            for (int i = 0; i < wheels.Count; i++) wheels[i].Record.CopyTo(wheelRecords, i * Stride, Stride);
            Mix(gaugeRecord, wheelRecords, Native.Given(car, nameof(car)).IdleRpm, car.LimiterRpm, dt);
        }

        /// <summary>Lets a frame pass in which the car is not heard, so that every sound fades.</summary>
        public void Fade(float dt)
        {
            hitMps = 0;
            Mix(Array.Empty<float>(), Array.Empty<float>(), 0, 0, dt);
        }

        private void Mix(float[] gauges, float[] wheels, float idleRpm, float limiterRpm, float dt)
        {
            fixed (float* car = gauges, tyres = wheels, levels = voices)
            {
                Native.Check(Native.gripline_sound_mix(
                    car, (nuint)gauges.Length, tyres, (nuint)wheels.Length, idleRpm, limiterRpm, hitMps, dt, levels, (nuint)voices.Length));
            }
            hitMps = 0;
        }
    }
}
