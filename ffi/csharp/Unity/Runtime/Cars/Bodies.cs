#nullable enable
using UnityEngine;
#if UNITY_6000_0_OR_NEWER
using Combine = UnityEngine.PhysicsMaterialCombine;
#else
using Combine = UnityEngine.PhysicMaterialCombine;
#endif

namespace Gripline.Unity
{
    /// <summary>Whatever Unity 6 renamed.</summary>
    internal static class Bodies
    {
#if UNITY_6000_0_OR_NEWER
        public static Vector3 Velocity(Rigidbody body) => body.linearVelocity;
        public static void SetVelocity(Rigidbody body, Vector3 velocity) => body.linearVelocity = velocity;
        public static void Damp(Rigidbody body, float linear, float angular) => (body.linearDamping, body.angularDamping) = (linear, angular);
#else
        public static Vector3 Velocity(Rigidbody body) => body.velocity;
        public static void SetVelocity(Rigidbody body, Vector3 velocity) => body.velocity = velocity;
        public static void Damp(Rigidbody body, float linear, float angular) => (body.drag, body.angularDrag) = (linear, angular);
#endif

        /// <summary>A pair's restitution. Of two ways to combine it, Unity takes the one that is tested first here.</summary>
        public static float Bounce(Collider one, Collider other)
        {
            ((float a, Combine aWay), (float b, Combine bWay)) = (Bounce(one), Bounce(other));
            if (aWay == Combine.Maximum || bWay == Combine.Maximum) return Mathf.Max(a, b);
            if (aWay == Combine.Multiply || bWay == Combine.Multiply) return a * b;
            return aWay == Combine.Minimum || bWay == Combine.Minimum ? Mathf.Min(a, b) : (a + b) / 2;
        }

        private static (float, Combine) Bounce(Collider collider)
        {
            var material = collider.sharedMaterial;
            return material != null ? (Mathf.Clamp01(material.bounciness), material.bounceCombine) : (0, Combine.Average);
        }
    }
}
