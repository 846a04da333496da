#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>What one wheel stands on.</summary>
    internal sealed class WheelGround
    {
        private readonly Dictionary<string, int> surfaceIds;
        private Collider? lastCollider;
        private GroundSurface? surface;
        private int surfaceRevision;
        private Rigidbody? ground;

        /// <summary>A car's wheels share the ids of the names that they have met.</summary>
        public WheelGround(Dictionary<string, int> surfaceIds) => this.surfaceIds = surfaceIds;

        /// <summary>Its ray's number in this tick's batch, or -1.</summary>
        public int Ray { get; set; } = -1;
        public bool Found { get; private set; }
        public bool IsFixed => ground is null;
        public RaycastHit Hit { get; private set; }

        public bool Read(RayBatch rays, Rigidbody own, PhysicsSim car, out GroundHit found)
        {
            (found, ground) = (default, null);
            RaycastHit hit = default;
            Found = Ray >= 0 && rays.Nearest(Ray, own, out hit);
            Hit = hit;
            if (!Found) return false;
            ground = hit.rigidbody;
            found.DistanceM = hit.distance;
            found.Normal = hit.normal.ToGripline();
            if (ground != null) found.Velocity = ground.GetPointVelocity(hit.point).ToGripline();
            found.Surface = SurfaceAt(hit, car);
            return true;
        }

        public void PushBack(PhysicsSim car, int wheel)
        {
            if (ground == null || ground.isKinematic) return;
            var (force, position) = car.PushOnGround(wheel, ground.mass);
            ground.AddForceAtPosition(force.ToUnity(), position.ToUnity());
        }

        private int SurfaceAt(in RaycastHit hit, PhysicsSim car)
        {
            Collider collider = hit.collider;
            if (collider != lastCollider || surfaceRevision != GroundSurface.Revision)
            {
                (lastCollider, surfaceRevision) = (collider, GroundSurface.Revision);
                surface = collider.GetComponentInParent<GroundSurface>();
            }
            if (surface == null || !surface.enabled) return Surface.Tarmac;
            string name = surface.NameAt(hit) ?? "";
            if (surfaceIds.TryGetValue(name, out int id)) return id;
            int? found = car.SurfaceOf(name.Replace('\0', ' '));
            if (found == null)
            {
                Debug.LogError($"Gripline: {surface.name} counts as tarmac: \"{name}\" is not one of {string.Join(", ", car.Describe().Surfaces.Keys)}", surface);
            }
            return surfaceIds[name] = found ?? Surface.Tarmac;
        }
    }
}
