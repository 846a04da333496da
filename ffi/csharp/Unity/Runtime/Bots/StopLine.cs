#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>While it is closed, a bot that drives along this object's +Z stops before it. One that is too near to stop goes through.</summary>
    [AddComponentMenu("Gripline/Stop Line"), DisallowMultipleComponent]
    public sealed class StopLine : MonoBehaviour
    {
        [Tooltip("Whether it stops traffic.")]
        public bool IsClosed = true;
        [Tooltip("Across the road, about this object.")]
        [Min(0.1f)] public float WidthM = 8;

        private void OnEnable() => Traffic.Lines.Add(this);

        private void OnDisable() => Traffic.Lines.Remove(this);
    }
}
