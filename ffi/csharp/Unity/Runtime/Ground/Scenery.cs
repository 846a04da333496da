#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Single rays that see through cars and loose bodies.</summary>
    internal static class Scenery
    {
        private static readonly RaycastHit[] Hits = new RaycastHit[32];

        /// <summary>The nearest hit on a car's ground layers, in its physics scene. It makes no garbage.</summary>
        public static bool Cast(CarController car, Vector3 from, Vector3 direction, float lengthM, out RaycastHit nearest)
        {
            int count = car.gameObject.scene.GetPhysicsScene().Raycast(from, direction, Hits, lengthM, car.GroundLayers, QueryTriggerInteraction.Ignore);
            bool found = false;
            nearest = default;
            for (int i = 0; i < count; i++)
            {
                if (IsFirm(Hits[i].collider) && (!found || Hits[i].distance < nearest.distance)) (found, nearest) = (true, Hits[i]);
            }
            return found;
        }

        public static bool IsFirm(Collider collider)
        {
            Rigidbody body = collider.attachedRigidbody;
            return body == null || (body.isKinematic && !body.TryGetComponent(out CarController _));
        }
    }
}
