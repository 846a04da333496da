#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Something other than a car that bots mind, or chase: a person, a crate or a barrier.</summary>
    [AddComponentMenu("Gripline/Traffic Obstacle"), DisallowMultipleComponent]
    public sealed class TrafficObstacle : MonoBehaviour
    {
        /// <summary>Something that seems to move faster than this was put where it is.</summary>
        private const float FastestMps = 150;

        [Min(0.1f)] public float WidthM = 0.8f;
        [Min(0.1f)] public float LengthM = 0.8f;

        private Vector3 lastPosition;

        /// <summary>It is measured from the transform, so anything may move it.</summary>
        internal Vector3 Velocity { get; private set; }

        private void OnEnable()
        {
            (lastPosition, Velocity) = (transform.position, default);
            Traffic.Obstacles.Add(this);
        }

        private void OnDisable() => Traffic.Obstacles.Remove(this);

        private void LateUpdate()
        {
            if (Time.deltaTime <= 0) return;
            Vector3 velocity = (transform.position - lastPosition) * (1 / Time.deltaTime);
            (lastPosition, Velocity) = (transform.position, velocity.magnitude < FastestMps ? velocity : default);
        }
    }
}
