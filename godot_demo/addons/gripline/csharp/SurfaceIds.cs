#if GRIPLINE
#nullable enable
using System;
using System.Collections.Generic;
using Godot;

namespace Gripline.GodotNet
{
    /// <summary>Which surface each collider is made of. Reading metadata or groups makes garbage, so each is asked once.</summary>
    internal sealed class SurfaceIds
    {
        private const int MostRemembered = 4096;
        private const string GroupPrefix = "gripline_surface_";
        private static readonly StringName Meta = "gripline_surface";

        private readonly Dictionary<ulong, int> ids = new Dictionary<ulong, int>();

        public void Forget() => ids.Clear();

        public int Of(GodotObject? collider, CarDescription car)
        {
            if (collider == null) return Surface.Tarmac;
            if (ids.TryGetValue(collider.GetInstanceId(), out int id)) return id;
            if (ids.Count == MostRemembered) Forget();
            return ids[collider.GetInstanceId()] = Given(collider) is Variant given ? Find(given, collider, car) : Surface.Tarmac;
        }

        private static Variant? Given(GodotObject collider)
        {
            if (collider.HasMeta(Meta)) return collider.GetMeta(Meta);
            if (collider is not Node node) return null;
            foreach (StringName group in node.GetGroups())
            {
                string name = group.ToString();
                if (name.StartsWith(GroupPrefix, StringComparison.Ordinal)) return (Variant)name.Substring(GroupPrefix.Length);
            }
            return node.GetParent() is Node parent ? Given(parent) : null;
        }

        private static int Find(Variant given, GodotObject collider, CarDescription car)
        {
            if (given.VariantType == Variant.Type.Int && car.SurfaceName(given.AsInt32()) != null) return given.AsInt32();
            string name = given.AsString();
            foreach (KeyValuePair<string, int> surface in car.Surfaces)
            {
                if (string.Equals(surface.Key, name, StringComparison.OrdinalIgnoreCase)) return surface.Value;
            }
            GD.PushError($"{Meta} of {(collider as Node)?.Name} counts as tarmac: {name} is not one of {string.Join(", ", car.Surfaces.Keys)}");
            return Surface.Tarmac;
        }
    }
}
#endif
