using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Gripline
{
    /// <summary>A start, a checkpoint or a finish.</summary>
    public struct CourseGate
    {
        /// <summary>Its middle.</summary>
        public Vector3 Position;
        /// <summary>The way that cars pass through it.</summary>
        public Vector3 Forward;
        /// <summary>How near a car must pass.</summary>
        public float RadiusM;

        internal readonly JsonWriter Write(JsonWriter json) => json.Point("position", Position).Point("forward", Forward).Number("radius_m", RadiusM).Close();
    }

    /// <summary>Gathers a scene's colliders and gates, or only a road, and sets a match up on them.</summary>
    public sealed class CourseBuilder
    {
        private readonly List<Vector3> vertices = new List<Vector3>();
        private readonly List<int> triangles = new List<int>();
        private readonly List<byte> triangleMaterials = new List<byte>();
        private readonly List<string> materials = new List<string>();
        private readonly List<(GroundPiece Piece, Matrix4x4 Place, byte[] Cells)> heightFields = new();

        /// <summary>What the course is called.</summary>
        public string Name { get; set; } = "course";
        /// <summary>Where cars start. With a <see cref="Road"/> it may be left out.</summary>
        public CourseGate? Start { get; set; }
        /// <summary>With none, a course that has a checkpoint is driven in laps.</summary>
        public CourseGate? Finish { get; set; }
        /// <summary>In the order that they are passed.</summary>
        public List<CourseGate> Checkpoints { get; } = new List<CourseGate>();
        /// <summary>The middle of the road, in place of a search for it. With no pieces, a road is laid along it.</summary>
        public Itinerary? Road { get; set; }

        /// <summary>Adds the piece of a body that stands here. It may not be a convex hull.</summary>
        public void Add(GroundPiece piece, Matrix4x4 frame)
        {
            Matrix4x4 place = Native.Given(piece, nameof(piece)).Offset * frame;
            byte[] own = piece.Names.Select(NumberOf).ToArray();
            if (piece.Columns > 0)
            {
                heightFields.Add((piece, place, piece.Materials!.Select(material => own[material]).ToArray()));
                return;
            }
            (Vector3[] corners, int[] faces) = piece.Tessellate();
            int first = vertices.Count;
            vertices.AddRange(corners.Select(corner => Vector3.Transform(corner, place)));
            triangles.AddRange(faces.Select(index => first + index));
            triangleMaterials.AddRange(Enumerable.Range(0, faces.Length / 3).Select(face => own[piece.Materials?[face] ?? 0]));
        }

        /// <summary>
        /// Sets a match up on this course, in place of any that the set-up names. Its <c>venue</c> keeps its pads and the
        /// like, and its course's <c>materials</c> and <c>width_m</c>.
        /// </summary>
        public Match ToMatch(string setup)
        {
            Json given = Json.Object(Native.Given(setup, nameof(setup)), "the set-up");
            JsonWriter json = new JsonWriter().Begin();
            foreach (Json field in given.Fields.Where(field => field.Name != "venue")) json.Raw(field.Name, field.Source);
            json.Open("venue");
            foreach (Json field in given["venue"].Fields)
            {
                if (field.Name is not ("circuit" or "arena" or "stage" or "rally" or "pitch" or "course")) json.Raw(field.Name, field.Source);
            }
            WriteCourse(json.Open("course"), given["venue"]["course"]);
            string whole = json.Close().Close().EndText();
            return triangles.Count > 0 ? Match.OnMesh(whole, vertices.ToArray(), triangles.ToArray(), triangleMaterials.ToArray()) : new Match(whole);
        }

        internal bool IsClosed => Finish == null && (Road?.Closed ?? Checkpoints.Count > 0);

        private void WriteCourse(JsonWriter json, Json given)
        {
            json.Text("name", Name).Flag("closed", IsClosed);
            Start?.Write(json.Open("start"));
            Finish?.Write(json.Open("finish"));
            json.OpenList("checkpoints");
            foreach (CourseGate gate in Checkpoints) gate.Write(json.OpenItem());
            json.CloseList().Numbers("path", Flat(Road?.Points));
            if (given["width_m"].IsNull) json.Number("width_m", Road?.WidthM);
            else json.Raw("width_m", given["width_m"].Source);
            if (materials.Count == 0)
            {
                json.Numbers("path_normals", Flat(Road?.Normals)).Wholes("path_surfaces", Road?.Surfaces).Number("run_off_m", Road?.RunOffM);
                return;
            }
            json.Texts("surfaces", materials).Raw("materials", given["materials"].OptionalSource ?? "{}").OpenList("height_fields");
            foreach ((GroundPiece piece, Matrix4x4 place, byte[] cells) in heightFields)
            {
                json.OpenItem().Point("origin", place.Translation).Points("axes", GroundPiece.AxesOf(place)).Whole("columns", piece.Columns)
                    .Text("heights_m", Convert.ToBase64String(MemoryMarshal.AsBytes(piece.Values.AsSpan()).ToArray()))
                    .Text("cell_surfaces", Convert.ToBase64String(cells)).Close();
            }
            json.CloseList();
        }

        private static IEnumerable<float>? Flat(IEnumerable<Vector3>? points) => points?.SelectMany(it => new[] { it.X, it.Y, it.Z });

        private byte NumberOf(string material)
        {
            if (!materials.Contains(material))
            {
                if (materials.Count > byte.MaxValue) throw new GriplineException(Status.InvalidData, $"{material} takes the course past 256 materials");
                materials.Add(material);
            }
            return (byte)materials.IndexOf(material);
        }
    }
}
