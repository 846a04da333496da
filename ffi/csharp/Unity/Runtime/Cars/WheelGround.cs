#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>What one wheel stands on.</summary>
    internal sealed class WheelGround
    {
        private readonly HashSet<string> unknownNames;
        private Collider? lastCollider;
        private GroundSurface? surface;
        private int surfaceRevision;
        private Rigidbody? ground;

        /// <summary>A car's wheels share the names that they have complained of.</summary>
        public WheelGround(HashSet<string> unknownNames) => this.unknownNames = unknownNames;

        /// <summary>Its ray's number in this tick's batch, or -1.</summary>
        public int Ray { get; set; } = -1;
        public bool Found { get; private set; }
        public RaycastHit Hit { get; private set; }

        public bool Read(RayBatch rays, Rigidbody own, CarDescription car, out GroundHit found)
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

        public void PushBack(in Wheel wheel, in BodyState car, CarDescription description)
        {
            if (ground == null || ground.isKinematic) return;
            ground.AddForceAtPosition(wheel.PushOnGround(car.Orientation, Hit.normal.ToGripline(), ground.mass, description).ToUnity(), Hit.point);
        }

        private int SurfaceAt(in RaycastHit hit, CarDescription car)
        {
            Collider collider = hit.collider;
            if (collider != lastCollider || surfaceRevision != GroundSurface.Revision)
            {
                (lastCollider, surfaceRevision) = (collider, GroundSurface.Revision);
                surface = collider.GetComponentInParent<GroundSurface>();
            }
            if (surface == null || !surface.enabled) return Surface.Tarmac;
            string name = surface.NameAt(hit) ?? "";
            if (car.Surfaces.TryGetValue(name, out int id)) return id;
            if (unknownNames.Add(name))
            {
                Debug.LogError($"Gripline: {surface.name} counts as tarmac: \"{name}\" is not one of {string.Join(", ", car.Surfaces.Keys)}", surface);
            }
            return Surface.Tarmac;
        }
    }
}
