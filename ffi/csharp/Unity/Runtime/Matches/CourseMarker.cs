#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>What a <see cref="CourseMarker"/> marks.</summary>
    public enum MarkerKind
    {
        /// <summary>Checkpoints are passed in the order of the hierarchy.</summary>
        Checkpoint,
        /// <summary>Where cars start. With checkpoints and no finish, the course is driven in laps.</summary>
        Start,
        /// <summary>The end of a course that has no laps.</summary>
        Finish,
    }

    /// <summary>A gate of a <see cref="MatchRunner"/>'s course or of a <see cref="HostedRace"/>. Cars pass through it along its +Z.</summary>
    [AddComponentMenu("Gripline/Course Marker"), DisallowMultipleComponent]
    public sealed class CourseMarker : MonoBehaviour
    {
        public MarkerKind Kind;
        [Tooltip("How near a car must pass.")]
        [Min(1)] public float RadiusM = 10;
    }
}
