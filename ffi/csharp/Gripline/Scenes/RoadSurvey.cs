using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Gripline
{
    /// <summary>Turns a few waypoints, which are seldom exactly on the ground, into a road that lies on it.</summary>
    public static class RoadSurvey
    {
        private const double SpacingM = 4;
        /// <summary>The ground is looked for from this far above where it is expected, to this far below.</summary>
        private const float AboveM = 2, BelowM = 5;

        /// <summary>Casts a ray straight down, and says whether it met ground.</summary>
        public delegate bool GroundFinder(Vector3 from, float lengthM, out GroundHit hit);

        /// <summary>The curve through the waypoints, with the ground's height, banking and surface every few metres.</summary>
        public static Itinerary Through(IReadOnlyList<Vector3> waypoints, bool closed, GroundFinder findGround)
        {
            using Route curve = Route.Through(waypoints, closed, SpacingM);
            // The curve is flat, so the waypoints' heights are spread along it by the straight distances between them.
            Vector3[] ends = (closed ? waypoints.Append(waypoints[0]) : waypoints).ToArray();
            float[] legsM = ends.Skip(1).Select((end, i) => new Vector2(end.X - ends[i].X, end.Z - ends[i].Z).Length()).ToArray();
            float stepM = (float)(legsM.Sum() * curve.SpacingM / curve.LengthM), alongM = 0, riseM = 0;
            var (points, normals, surfaces) = (new List<Vector3>(), new List<Vector3>(), new List<int>());
            int leg = 0;
            foreach (Vector3 flat in curve.Points)
            {
                for (; leg < legsM.Length - 1 && alongM >= legsM[leg]; leg++) alongM -= legsM[leg];
                float drawnM = ends[leg].Y + (ends[leg + 1].Y - ends[leg].Y) * Math.Min(alongM / Math.Max(legsM[leg], float.Epsilon), 1);
                // Between two waypoints it follows a hill or a dip, by looking where the last point was found.
                bool isFound = findGround(flat + Vector3.UnitY * (drawnM + riseM + AboveM), AboveM + BelowM, out GroundHit hit);
                riseM = isFound ? riseM + AboveM - hit.DistanceM : 0;
                points.Add(flat + Vector3.UnitY * (drawnM + riseM));
                normals.Add(isFound ? hit.Normal : Vector3.UnitY);
                surfaces.Add(isFound ? hit.Surface : Surface.Tarmac);
                alongM += stepM;
            }
            return new Itinerary(points, closed) { Normals = normals, Surfaces = surfaces };
        }
    }
}
