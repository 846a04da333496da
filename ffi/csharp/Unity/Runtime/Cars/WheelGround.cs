#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>What one wheel's ray meets.</summary>
    internal sealed class WheelGround
    {
        private Rigidbody? ground;

        /// <summary>Its ray's number in this tick's batch, or -1.</summary>
        public int Ray { get; set; } = -1;
        public bool Found { get; private set; }
        public bool IsFixed => ground is null;
        public RaycastHit Hit { get; private set; }

        public bool Read(RayBatch rays, Rigidbody own, SurfaceLookup surfaces, SceneGround? shared, out GroundHit found)
        {
            (found, ground) = (default, null);
            RaycastHit hit = default;
            Found = Ray >= 0 && rays.Nearest(Ray, own, out hit);
            Hit = hit;
            if (!Found) return false;
            ground = hit.rigidbody;
            // The wheel meets a shared collider by itself, so the ray brings only its surface.
            bool isShared = shared != null && shared.Has(hit.collider);
            found.DistanceM = isShared ? -1 : hit.distance;
            found.Normal = hit.normal.ToGripline();
            if (ground != null) found.Velocity = ground.GetPointVelocity(hit.point).ToGripline();
            found.Surface = surfaces.At(hit, isShared);
            return true;
        }

        public void PushBack(PhysicsSim car, int wheel)
        {
            if (ground == null || ground.isKinematic) return;
            var (force, position) = car.PushOnGround(wheel, ground.mass);
            ground.AddForceAtPosition(force.ToUnity(), position.ToUnity());
        }
    }
}
