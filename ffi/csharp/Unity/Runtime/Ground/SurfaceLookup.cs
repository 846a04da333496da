#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>One car's surface at a ray's hit. It remembers the colliders that it has met, since reading a name makes garbage.</summary>
    internal sealed class SurfaceLookup
    {
        private const int MostRemembered = 256;

        private readonly PhysicsSim car;
        private readonly Dictionary<string, int> labelIds = new Dictionary<string, int>();
        private readonly Dictionary<Collider, Known> colliders = new Dictionary<Collider, Known>();
        private int revision;

        public SurfaceLookup(PhysicsSim car) => this.car = car;

        /// <summary>Says that the car has other surfaces now.</summary>
        public void Clear()
        {
            labelIds.Clear();
            colliders.Clear();
        }

        /// <summary>Shared ground knows its own materials, so for that only a <see cref="GroundSurface"/> is read.</summary>
        public int At(in RaycastHit hit, bool isShared = false)
        {
            if (revision != GroundSurface.Revision || colliders.Count >= MostRemembered) colliders.Clear();
            revision = GroundSurface.Revision;
            Collider collider = hit.collider;
            if (!colliders.TryGetValue(collider, out Known known)) known = colliders[collider] = new Known(collider, car);
            return known.Label != null ? IdOf(known.Label, hit) : isShared ? Surface.Tarmac : known.ByMaterial(hit);
        }

        private int IdOf(GroundSurface label, in RaycastHit hit)
        {
            string name = label.NameAt(hit) ?? "";
            if (labelIds.TryGetValue(name, out int id)) return id;
            int? found = car.SurfaceOf(name.Replace('\0', ' '));
            if (found == null)
            {
                Debug.LogError($"Gripline: {label.name} counts as tarmac: \"{name}\" is not one of {string.Join(", ", car.Describe().Surfaces.Keys)}", label);
            }
            return labelIds[name] = found ?? Surface.Tarmac;
        }

        private sealed class Known
        {
            /// <summary>Of each submesh or terrain layer.</summary>
            private readonly int[] surfaces;
            private readonly int[] triangleCounts = Array.Empty<int>();
            private readonly TerrainData? terrain;

            public Known(Collider collider, PhysicsSim car)
            {
                Label = GroundSurface.Of(collider);
                if (collider is MeshCollider { convex: false } solid && solid.sharedMesh != null)
                {
                    triangleCounts = Enumerable.Range(0, solid.sharedMesh.subMeshCount).Select(part => (int)solid.sharedMesh.GetIndexCount(part) / 3).ToArray();
                }
                if (collider is TerrainCollider land && land.terrainData != null && land.terrainData.terrainLayers.Length > 0) terrain = land.terrainData;
                IEnumerable<string> names = terrain != null
                    ? terrain.terrainLayers.Select(layer => SurfaceNames.OfLayer(layer, car))
                    : SurfaceNames.OfParts(collider, Math.Max(triangleCounts.Length, 1), car);
                surfaces = names.Select(name => car.SurfaceOf(name) ?? Surface.Tarmac).ToArray();
            }

            public GroundSurface? Label { get; }

            public int ByMaterial(in RaycastHit hit)
            {
                if (surfaces.Length == 1) return surfaces[0];
                int part = 0;
                if (terrain != null) part = TerrainPaint.LayerAt(terrain, hit.point - hit.collider.transform.position);
                else for (int left = hit.triangleIndex; part < triangleCounts.Length && left >= triangleCounts[part]; part++) left -= triangleCounts[part];
                return surfaces[Math.Min(part, surfaces.Length - 1)];
            }
        }
    }
}
