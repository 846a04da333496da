using System;
using System.Linq;
using System.Numerics;

namespace Gripline
{
    /// <summary>One part that takes hits, as a box, for debris, smoke and fire.</summary>
    public sealed class PartDescription
    {
        internal PartDescription(Json json, int code)
        {
            (Part, Name) = ((Part)code, json["name"].Text);
            (Position, SizeM, MassKg) = (json["position"].Vector, json["size_m"].Vector, json["mass_kg"].Number);
        }

        /// <summary>Which it is.</summary>
        public Part Part { get; }
        /// <summary>As in <c>front_left_tyre</c>.</summary>
        public string Name { get; }
        /// <summary>Its middle.</summary>
        public Vector3 Position { get; }
        /// <summary>Along the car's X, Y and Z.</summary>
        public Vector3 SizeM { get; }
        /// <summary>As debris. The car's own mass does not change.</summary>
        public float MassKg { get; }
    }

    /// <summary>The nodes that dents move, spaced evenly through a box. X runs fastest, then Y, then Z.</summary>
    public sealed class Lattice
    {
        /// <summary>The crumple that suits steel.</summary>
        public const float SteelCrumple = 0.22f;

        internal Lattice(Json json)
        {
            int[] counts = json["counts"].Items.Select(count => (int)count.Number).ToArray();
            Counts = (counts[0], counts[1], counts[2]);
            (Least, Most) = (json["least"].Vector, json["most"].Vector);
        }

        /// <summary>How many along each axis.</summary>
        public (int X, int Y, int Z) Counts { get; }
        /// <summary>The first node.</summary>
        public Vector3 Least { get; }
        /// <summary>The last.</summary>
        public Vector3 Most { get; }

        /// <summary>Where a node lies on a car with no dents.</summary>
        public Vector3 PositionOf(int node)
        {
            (int x, int y, int z) = Counts;
            var steps = new Vector3(node % x, node / x % y, node / (x * y));
            return Least + (Most - Least) * steps / new Vector3(x - 1, y - 1, z - 1);
        }

        /// <summary>Bends a mesh round a car's dents, in place. Always start from the mesh that has no dents.</summary>
        /// <param name="dents">How far each node has moved, as <see cref="PhysicsSim.ReadDents"/> gives it.</param>
        /// <param name="meshToCar">From the mesh's axes to the car's, at its centre of mass. It may scale and mirror.</param>
        /// <param name="vertices">In the mesh's axes.</param>
        /// <param name="normals">One for each vertex, or none.</param>
        /// <param name="crumple">The height of the folds, as a share of a dent's depth.</param>
        public unsafe void Bend(Span<Vector3> dents, in Matrix4x4 meshToCar, Span<Vector3> vertices, Span<Vector3> normals = default, float crumple = SteelCrumple)
        {
            if (!normals.IsEmpty && normals.Length != vertices.Length)
            {
                throw new ArgumentException($"there are {normals.Length} normals for {vertices.Length} vertices", nameof(normals));
            }
            float* bend = stackalloc float[Slots.BendInput.Stride];
            *(Vector3*)(bend + Slots.BendInput.LeastX) = Least;
            *(Vector3*)(bend + Slots.BendInput.MostX) = Most;
            *(Vector3*)(bend + Slots.BendInput.PositionX) = meshToCar.Translation;
            *(Vector3*)(bend + Slots.BendInput.RightX) = Vector3.TransformNormal(Vector3.UnitX, meshToCar);
            *(Vector3*)(bend + Slots.BendInput.UpX) = Vector3.TransformNormal(Vector3.UnitY, meshToCar);
            *(Vector3*)(bend + Slots.BendInput.BackX) = Vector3.TransformNormal(Vector3.UnitZ, meshToCar);
            bend[Slots.BendInput.Crumple] = crumple;
            fixed (Vector3* nodes = dents, points = vertices, faces = normals)
            {
                Native.Check(Native.gripline_dents_bend(
                    bend, Slots.BendInput.Stride, (float*)nodes, 3 * (nuint)dents.Length,
                    (float*)points, normals.IsEmpty ? null : (float*)faces, 3 * (nuint)vertices.Length));
            }
        }
    }
}
