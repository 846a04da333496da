using System;
using System.Collections.Generic;

namespace UnityEngine
{
    /// <summary>Rays meet boxes, meshes and terrains. Bodies meet only boxes.</summary>
    internal static class Queries
    {
        public static readonly List<Collider> Colliders = new List<Collider>();

        public static bool Takes(Collider collider, int layers, QueryTriggerInteraction triggers) =>
            (layers >> collider.gameObject.layer & 1) != 0 && !(collider.isTrigger && triggers == QueryTriggerInteraction.Ignore);

        public static bool Meets(Collider collider, Vector3 from, Vector3 direction, float length, out RaycastHit hit)
        {
            hit = new RaycastHit { collider = collider, distance = length };
            bool found = false;
            if (collider is BoxCollider && collider.Box.Meets(from.Raw, direction.Raw, length, out float far, out var normal))
            {
                (found, hit.distance, hit.normal) = (true, far, new Vector3(normal));
            }
            else if (collider is MeshCollider { sharedMesh: Mesh mesh })
            {
                Vector3 Corner(int index) => collider.transform.TransformPoint(mesh.Points[index]);
                int triangle = 0;
                foreach (int[] part in mesh.Parts)
                {
                    for (int i = 0; i < part.Length; i += 3, triangle++)
                    {
                        if (Meets(Corner(part[i]), Corner(part[i + 1]), Corner(part[i + 2]), from, direction, ref hit)) (found, hit.triangleIndex) = (true, triangle);
                    }
                }
            }
            else if (collider is TerrainCollider { terrainData: TerrainData land }) found = Meets(land, collider.transform.position, from, direction, ref hit);
            hit.point = from + direction * hit.distance;
            return found;
        }

        /// <summary>A box's true distance counts. Any other shape is taken to be near.</summary>
        public static bool IsWithin(Collider collider, Vector3 centre, float radius) => collider is not BoxCollider
            || System.Numerics.Vector3.Max(System.Numerics.Vector3.Abs(collider.Box.Local(centre.Raw)) - collider.Box.Size / 2, default).Length() <= radius;

        /// <summary>Only the cells round the ray's start are tried, which serves for rays that go down.</summary>
        private static bool Meets(TerrainData land, Vector3 origin, Vector3 from, Vector3 direction, ref RaycastHit hit)
        {
            int cells = land.holesResolution, column = (int)((from.x - origin.x) / land.size.x * cells), row = (int)((from.z - origin.z) / land.size.z * cells);
            Vector3 Corner(int x, int z) => origin + Vector3.Scale(land.size, new Vector3((float)x / cells, land.Heights[z, x], (float)z / cells));
            bool found = false;
            for (int z = Math.Max(row - 1, 0); z < Math.Min(row + 2, cells); z++)
            {
                for (int x = Math.Max(column - 1, 0); x < Math.Min(column + 2, cells); x++)
                {
                    if (land.Solid?[z, x] == false) continue;
                    found |= Meets(Corner(x, z), Corner(x, z + 1), Corner(x + 1, z + 1), from, direction, ref hit);
                    found |= Meets(Corner(x, z), Corner(x + 1, z + 1), Corner(x + 1, z), from, direction, ref hit);
                }
            }
            return found;
        }

        /// <summary>It counts from the front only, and if it is nearer than the hit so far.</summary>
        private static bool Meets(Vector3 a, Vector3 b, Vector3 c, Vector3 from, Vector3 direction, ref RaycastHit hit)
        {
            Vector3 normal = Vector3.Cross(b - a, c - a).normalized;
            float rate = Vector3.Dot(direction, normal), far = Vector3.Dot(a - from, normal) / rate;
            Vector3 point = from + direction * far;
            bool IsInside(Vector3 start, Vector3 end) => Vector3.Dot(Vector3.Cross(end - start, point - start), normal) >= -1e-4f;
            if (!(rate < 0 && far >= 0 && far <= hit.distance && IsInside(a, b) && IsInside(b, c) && IsInside(c, a))) return false;
            (hit.distance, hit.normal) = (far, normal);
            return true;
        }
    }
}
