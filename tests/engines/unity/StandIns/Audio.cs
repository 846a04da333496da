namespace UnityEngine
{
    public class AudioBehaviour : Behaviour { }
    public sealed class AudioListener : AudioBehaviour { }

#if UNITY_6000_0_OR_NEWER
    namespace Audio { public abstract class AudioResource : Object { } }
    public sealed class AudioClip : Audio.AudioResource
#else
    public sealed class AudioClip : Object
#endif
    {
        public int samples { get; private set; }
        public int frequency { get; private set; }

        public static AudioClip Create(string name, int lengthSamples, int channels, int frequency, bool stream) =>
            new AudioClip { name = name, samples = lengthSamples, frequency = frequency };

        public bool SetData(float[] data, int offsetSamples) => data.Length + offsetSamples == samples;
    }

    /// <summary>A clip never comes to its end here.</summary>
    public sealed class AudioSource : AudioBehaviour
    {
        public AudioClip clip { get; set; }
        public Audio.AudioMixerGroup outputAudioMixerGroup { get; set; }
        public float volume { get; set; }
        public float pitch { get; set; }
        public float spatialBlend { get; set; }
        public float minDistance { get; set; }
        public float dopplerLevel { get; set; }
        public bool loop { get; set; }
        public bool playOnAwake { get; set; }
        public bool isPlaying { get; private set; }

        public void Play() => isPlaying = clip != null;
        public void Stop() => isPlaying = false;
    }

    namespace Audio
    {
        public class AudioMixerGroup : Object { }
    }
}
