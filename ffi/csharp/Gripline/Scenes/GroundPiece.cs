using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Gripline
{
    /// <summary>The shape and materials of one of an engine's colliders, for a <see cref="SharedGround"/> or a <see cref="CourseBuilder"/>.</summary>
    public sealed class GroundPiece
    {
        private const int LongestName = 200;
        /// <summary>In a course, a round shape has this many sides.</summary>
        private const int Sides = 16;

        private readonly string shape;
        private Vector3? sizeM;
        private float? radiusM, heightM;

        private GroundPiece(string shape, IEnumerable<string> names) =>
            (this.shape, Names) = (shape, names.Select(name => name.Substring(0, Math.Min(name.Length, LongestName))).ToArray());

        /// <summary>From the shape's own axes to those of its body. It may scale.</summary>
        public Matrix4x4 Offset { get; set; } = Matrix4x4.Identity;

        internal string[] Names { get; }
        internal float[]? Values { get; private set; }
        internal int[]? Triangles { get; private set; }
        internal byte[]? Materials { get; private set; }
        /// <summary>It is 0 for all but a height field.</summary>
        internal int Columns { get; private set; }

        /// <summary>A box about the origin. Each material's name is taken as the surface that it suggests.</summary>
        public static GroundPiece Box(Vector3 sizeM, string material) => new GroundPiece("box", new[] { material }) { sizeM = sizeM };

        /// <summary>A capsule along Y, whose height includes its ends. With no more height than width, it is a sphere.</summary>
        public static GroundPiece Capsule(float radiusM, float heightM, string material) => heightM > 2 * radiusM
            ? new GroundPiece("capsule", new[] { material }) { radiusM = radiusM, heightM = heightM }
            : new GroundPiece("sphere", new[] { material }) { radiusM = radiusM };

        /// <summary>Triangles whose corners run clockwise as seen from the front, in parts that each have one material.</summary>
        public static GroundPiece Mesh(Vector3[] vertices, IReadOnlyList<(string Material, int[] Triangles)> parts)
        {
            string[] names = parts.Select(part => part.Material).Distinct().ToArray();
            if (names.Length > byte.MaxValue + 1) throw new GriplineException(Status.InvalidData, $"it has {names.Length} materials; the limit is 256");
            return new GroundPiece("mesh", names)
            {
                Values = Floats(vertices),
                Triangles = parts.SelectMany(part => part.Triangles).ToArray(),
                Materials = parts.SelectMany(part => Enumerable.Repeat((byte)Array.IndexOf(names, part.Material), part.Triangles.Length / 3)).ToArray(),
            };
        }

        /// <summary>The convex hull of some points.</summary>
        public static GroundPiece Convex(Vector3[] points, string material) => new GroundPiece("convex", new[] { material }) { Values = Floats(points) };

        internal static GroundPiece HeightField(int columns, float[] heights, byte[] cells, IEnumerable<string> names) =>
            new GroundPiece("height_field", names) { Columns = columns, Values = heights, Materials = cells };

        internal static Vector3[] AxesOf(in Matrix4x4 it) =>
            new[] { new Vector3(it.M11, it.M12, it.M13), new Vector3(it.M21, it.M22, it.M23), new Vector3(it.M31, it.M32, it.M33) };

        internal JsonWriter WriteShape(JsonWriter json)
        {
            json.Text("shape", shape).Texts("materials", Names).Point("size_m", sizeM).Number("radius_m", radiusM).Number("height_m", heightM);
            if (Columns > 0) json.Whole("columns", Columns);
            return json.Text("faces", shape == "mesh" ? "clockwise" : null);
        }

        /// <summary>Its surface as triangles, in its own axes.</summary>
        internal (Vector3[] Vertices, int[] Triangles) Tessellate()
        {
            if (shape == "mesh") return (MemoryMarshal.Cast<float, Vector3>(Values.AsSpan()).ToArray(), Triangles!);
            if (shape == "convex") throw new GriplineException(Status.InvalidData, "a course takes no convex hull; give its triangles as a mesh");
            if (sizeM is Vector3 size)
            {
                var square = new[] { new Vector2(1, 1), new Vector2(-1, 1), new Vector2(-1, -1), new Vector2(1, -1) };
                (Vector3[] corners, int[] faces) = Lathe(square, new[] { (0f, -1f), (1f, -1f), (1f, 1f), (0f, 1f) });
                return (corners.Select(corner => corner * size / 2).ToArray(), faces);
            }
            float radius = radiusM!.Value, straightM = (heightM ?? 2 * radius) / 2 - radius;
            IEnumerable<float> quarter = Enumerable.Range(0, Sides / 4 + 1).Select(i => i * 2 * MathF.PI / Sides);
            (float Out, float Up)[] top = quarter.Select(rad => (rad < MathF.PI / 2 ? radius * MathF.Cos(rad) : 0, straightM + radius * MathF.Sin(rad))).ToArray();
            return Lathe(
                Enumerable.Range(0, Sides).Select(i => new Vector2(MathF.Cos(i * 2 * MathF.PI / Sides), MathF.Sin(i * 2 * MathF.PI / Sides))).ToArray(),
                Enumerable.Reverse(top).Select(it => (it.Out, -it.Up)).Concat(top).Distinct().ToArray());
        }

        /// <summary>Stacks copies of a ring, each with a scale and a height. One of no scale is a point, which closes an end.</summary>
        private static (Vector3[], int[]) Lathe(Vector2[] ring, (float Out, float Up)[] levels)
        {
            var faces = new List<int>();
            for (int low = 0; low < (levels.Length - 1) * ring.Length; low++)
            {
                int level = low / ring.Length, next = level * ring.Length + (low + 1) % ring.Length;
                if (levels[level].Out > 0) faces.AddRange(new[] { low, next, next + ring.Length });
                if (levels[level + 1].Out > 0) faces.AddRange(new[] { low, next + ring.Length, low + ring.Length });
            }
            return (levels.SelectMany(level => ring.Select(it => new Vector3(it.X * level.Out, level.Up, it.Y * level.Out))).ToArray(), faces.ToArray());
        }

        private static float[] Floats(Vector3[] points) => MemoryMarshal.Cast<Vector3, float>(points.AsSpan()).ToArray();
    }
}
