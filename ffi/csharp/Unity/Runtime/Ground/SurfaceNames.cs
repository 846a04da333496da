#nullable enable
using System;
using System.Linq;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Picks the names that a collider's surfaces are read from. The car says whether a name suggests one.</summary>
    internal static class SurfaceNames
    {
        private const string Plain = "tarmac";

        /// <summary>For each of so many submeshes: its physics material if that suggests a surface, or else what it is drawn with.</summary>
        public static string[] OfParts(Collider collider, int count, PhysicsSim car)
        {
            var physical = collider.sharedMaterial;
            if (physical != null && car.SurfaceOf(physical.name) != null) return Enumerable.Repeat(physical.name, count).ToArray();
            Material[] drawn = collider.TryGetComponent(out Renderer renderer) ? renderer.sharedMaterials : Array.Empty<Material>();
            return Enumerable.Range(0, count).Select(part => drawn.ElementAtOrDefault(drawn.Length == count ? part : 0))
                .Select(material => material != null ? material.name : Plain).ToArray();
        }

        /// <summary>Unity calls a new layer <c>NewLayer</c>, so its texture's name often says more.</summary>
        public static string OfLayer(TerrainLayer layer, PhysicsSim car) =>
            layer == null ? Plain : car.SurfaceOf(layer.name) == null && layer.diffuseTexture != null ? layer.diffuseTexture.name : layer.name;
    }
}
