using System.Linq;
using System.Numerics;

namespace Gripline.Tests
{
    internal static class AttackTests
    {
        private const string Sprint = @"{""version"": 1, ""seats"": [{}], ""rules"": {""countdown_s"": 0}, ""venue"": {""course"":
            {""start"": {""position"": [0, 0, -10]}, ""finish"": {""position"": [0, 0, -60]}}}}";
        private static readonly Vector3[] Corners = { new(-9, 0, 0), new(9, 0, 0), new(9, 0, -200), new(-9, 0, -200) };
        private static readonly int[] Halves = { 0, 1, 2, 0, 2, 3 };

        public static void ABuiltInCoursesRecordsAgreeWithItsDescription()
        {
            using var match = new Match(@"{""version"": 1, ""venue"": ""stunt"", ""seats"": [{}]}");
            MatchDescription description = match.Describe();
            Check.That(description is { Mode: MatchMode.Attack, Course: { Name: "stunt", Closed: false } });
            Check.That(match.Gates.Count == description.Course!.CheckpointsM.Count + 2);
            Check.Near(match.Gates.Last().DistanceM, (float)description.Course.LengthM, 0.01f);
            // Easing at most doubles the curvature of its 125 m loop, which as a circle would be 40 m high.
            Check.That(match.Triangles.Max(it => it.A.Y) - match.Triangles.Min(it => it.A.Y) is > 20 and < 45, "it has a loop");
        }

        public static void ACarIsSlowerOnAMeshOfIce()
        {
            double Time(int surface)
            {
                using Match match = Match.OnMesh(Sprint, Corners, Halves, new[] { (byte)surface, (byte)surface });
                for (int second = 0; second < 30; second++) match.Advance(new[] { new Controls { Throttle = 1 } }, 1);
                return match.Results().Cars[0].FinishS!.Value;
            }
            Check.That(Time(Surface.Ice) > 1.5 * Time(Surface.Tarmac));
            Check.Refuses(() => Match.OnMesh(Sprint, Corners, new[] { 0, 1, 4 }), Status.InvalidData, "triangle 0");
        }

        public static void ACarThatIsDroppedOnItsRoofStaysThere()
        {
            using Match match = Match.OnMesh(Sprint, Corners, Halves);
            match.SetMotion(0, new Vector3(0, 2, -20), new Quaternion(0, 0, 1, 0));
            for (int second = 0; second < 2; second++) match.Advance(default, 1);
            Check.That(Vector3.Transform(Vector3.UnitY, match.Poses[0].Orientation).Y < -0.9f && match.Poses[0].Position.Y < 1.5f);
        }
    }
}
