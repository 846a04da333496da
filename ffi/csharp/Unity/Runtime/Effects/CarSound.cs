#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Audio;

namespace Gripline.Unity
{
    /// <summary>Engine, tyre, road and crash sound for the car on this object or above it. It needs no sound files.</summary>
    [AddComponentMenu("Gripline/Car Sound"), DisallowMultipleComponent]
    public sealed class CarSound : MonoBehaviour
    {
        /// <summary>It has its full volume this far from the listener.</summary>
        private const float NearM = 9;
        private const int MostCylinders = 16;

        /// <summary>By voice and cylinders. All cars share them.</summary>
        private static readonly Dictionary<(Voice, int), AudioClip> Clips = new Dictionary<(Voice, int), AudioClip>();

        [Tooltip("Of a four-stroke engine. 0 takes it from a built-in engine's name, or else is four.")]
        [Range(0, MostCylinders)] public int Cylinders;
        [Range(0, 1)] public float Volume = 1;
        [Tooltip("It is silent further than this from the main camera.")]
        [Min(NearM)] public float RangeM = 120;
        [Tooltip("Heard as from close by, wherever the listener is. It suits each player's car on a split screen.")]
        public bool IsClose;
        public AudioMixerGroup? Output;

        // Serialised, so that a copy of a running car knows them for its own.
        [SerializeField, HideInInspector] private AudioSource[] sources = Array.Empty<AudioSource>();
        private SoundMix? mix;
        private IDrawnCar? car;
        [NonSerialized] private int clipCylinders = -1;

        /// <summary>By <see cref="Voice"/>, from the first frame.</summary>
        public IReadOnlyList<AudioSource> Sources => sources;

        private void OnDisable()
        {
            if (car != null) car.Hit -= mix!.Hit;
            car = null;
            foreach (AudioSource source in sources)
            {
                if (source != null) source.Stop();
            }
        }

        private void OnDestroy() => Array.ForEach(sources, source => Destroy(source));

        private void LateUpdate()
        {
            mix ??= new SoundMix();
            if (car == null && (car = DrawnCars.Above(this)) != null) car.Hit += mix.Hit;
            if (car?.Description is not CarDescription description) return;
            Fit(Cylinders > 0 && description.Cylinders > 0 ? Math.Min(Cylinders, MostCylinders) : description.Cylinders);
            if (car.IsRunning && IsInRange()) mix.Follow(description, car.Gauges, car.Wheels, Time.unscaledDeltaTime);
            else mix.Fade(Time.unscaledDeltaTime);
            for (int voice = 0; voice < sources.Length; voice++) Play(sources[voice], mix.Level((Voice)voice), mix.Pitch((Voice)voice));
        }

        private bool IsInRange()
        {
            Camera camera = Camera.main;
            return IsClose || camera == null || (camera.transform.position - transform.position).magnitude < RangeM;
        }

        private void Play(AudioSource source, float level, float pitch)
        {
            if (level <= 0)
            {
                if (source.loop && source.isPlaying) source.Stop();
                return;
            }
            (source.volume, source.pitch, source.spatialBlend) = (Volume * level, pitch, IsClose ? 0 : 1);
            if (source.loop && source.isPlaying) return;
            source.outputAudioMixerGroup = Output;
            source.Play();
        }

        private void Fit(int cylinders)
        {
            if (cylinders == clipCylinders) return;
            clipCylinders = cylinders;
            Array.Resize(ref sources, SoundMix.Voices);
            for (var voice = Voice.Pulling; voice <= Voice.Crash; voice++)
            {
                ref AudioSource source = ref sources[(int)voice];
                if (source == null) source = gameObject.AddComponent<AudioSource>();
                // A chase camera's swings would bend the pitch.
                (source.playOnAwake, source.loop, source.minDistance, source.dopplerLevel) = (false, voice != Voice.Crash, NearM, 0);
                source.clip = ClipOf(voice, voice <= Voice.Coasting ? cylinders : 0);
            }
        }

        private static AudioClip ClipOf(Voice voice, int cylinders)
        {
            if (Clips.TryGetValue((voice, cylinders), out AudioClip clip) && clip != null) return clip;
            float[] samples = SoundMix.Clip(voice, cylinders);
            clip = Clips[(voice, cylinders)] = AudioClip.Create(voice.ToString(), samples.Length, 1, SoundMix.ClipRateHz, false);
            clip.SetData(samples, 0);
            return clip;
        }
    }
}
