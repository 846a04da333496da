using System.Collections.Generic;
using System.Linq;

namespace Gripline
{
    /// <summary>A match's course: a triangle mesh with gates.</summary>
    public sealed class CourseDescription
    {
        internal CourseDescription(Json json)
        {
            (Name, Hash, Closed) = (json["name"].Text, json["hash"].Text, json["closed"].Flag);
            LengthM = json["length_m"].Exact;
            CheckpointsM = json["checkpoints_m"].Items.Select(place => place.Exact).ToArray();
            Materials = json["materials"].Items.Select(material => new CourseMaterial(material)).ToArray();
            LeftOut = json["left_out"].Items.Select(name => name.Text).ToArray();
            UnreachedGates = json["unreached_gates"].Items.Select(gate => (int)gate.Number).ToArray();
            OffRoadGates = json["off_road_gates"].Items.Select(gate => (int)gate.Number).ToArray();
            JumpsM = json["jumps_m"].Items.Select(gap => (gap.Items.First().Exact, gap.Items.Last().Exact)).ToArray();
        }

        /// <summary>What it is called.</summary>
        public string Name { get; }
        /// <summary>Of its mesh and gates. It is the course's identity.</summary>
        public string Hash { get; }
        /// <summary>Whether it is driven in laps.</summary>
        public bool Closed { get; }
        /// <summary>From the start to the finish, or once round.</summary>
        public double LengthM { get; }
        /// <summary>How far along each checkpoint is.</summary>
        public IReadOnlyList<double> CheckpointsM { get; }
        /// <summary>What each material became.</summary>
        public IReadOnlyList<CourseMaterial> Materials { get; }
        /// <summary>The names of what was left out of the model that it came from.</summary>
        public IReadOnlyList<string> LeftOut { get; }
        /// <summary>The gates that no way was found to, with the start as 0. The road goes straight to them.</summary>
        public IReadOnlyList<int> UnreachedGates { get; }
        /// <summary>The gates that the only way to leaves the road.</summary>
        public IReadOnlyList<int> OffRoadGates { get; }
        /// <summary>How far along each gap that must be jumped begins and ends.</summary>
        public IReadOnlyList<(double From, double To)> JumpsM { get; }
    }

    /// <summary>One of a course's materials.</summary>
    public sealed class CourseMaterial
    {
        internal CourseMaterial(Json json) => (Name, Surface, Triangles) =
            (json["name"].Text, json["surface"].IsNull ? null : json["surface"].Text, (int)json["triangles"].Number);

        /// <summary>As the model has it.</summary>
        public string Name { get; }
        /// <summary>The surface that it became, or null if it was left out.</summary>
        public string? Surface { get; }
        /// <summary>How many triangles have it.</summary>
        public int Triangles { get; }
    }
}
