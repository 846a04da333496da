#nullable enable
using System;
using System.Linq;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>Reads a course from the objects under a root, as they stand now.</summary>
    internal static class SceneCourse
    {
        /// <summary>The course is in the axes of the runner that draws it.</summary>
        /// <exception cref="ArgumentException">The scene is no course. The message names the object.</exception>
        public static CourseBuilder Read(Transform root, Transform runner)
        {
            var course = new CourseBuilder { Name = root.name };
            Numerics.Matrix4x4.Invert(ColliderShapes.Frame(runner.position, runner.rotation), out Numerics.Matrix4x4 toRunner);
            using var namer = new PhysicsSim(CarController.DefaultCar);
            Collider[] solids = root.GetComponentsInChildren<Collider>().Where(it => ColliderShapes.IsStatic(it) && it.GetComponentInParent<MatchCar>() == null).ToArray();
            if (solids.Length == 0) throw new ArgumentException($"the course {root.name} has no static collider to drive on");
            foreach (Collider solid in solids)
            {
                try
                {
                    foreach (GroundPiece piece in ColliderShapes.Read(solid, namer, GroundSurface.Of(solid)?.Name, takesHulls: false))
                    {
                        course.Add(piece, ColliderShapes.Frame(solid) * toRunner);
                    }
                }
                catch (Exception refusal) when (refusal is GriplineException or NotSupportedException)
                {
                    throw new ArgumentException($"{solid.name}: {refusal.Message}");
                }
            }
            AddMarkers(course, root, toRunner);
            if (root.GetComponentsInChildren<RoadPath>().FirstOrDefault() is RoadPath road)
            {
                course.Road = new Itinerary(road.Waypoints().Select(point => Numerics.Vector3.Transform(point, toRunner)), road.Closed) { WidthM = road.WidthM };
            }
            return course.Start != null || course.Road != null
                ? course
                : throw new ArgumentException($"the course {root.name} has no start; put a Course Marker of that kind, or a Road Path, under it");
        }

        public static void AddMarkers(CourseBuilder course, Transform root, Numerics.Matrix4x4 toCourse)
        {
            foreach (CourseMarker marker in root.GetComponentsInChildren<CourseMarker>())
            {
                var gate = new CourseGate
                {
                    Position = Numerics.Vector3.Transform(marker.transform.position.ToGripline(), toCourse),
                    Forward = Numerics.Vector3.TransformNormal(marker.transform.forward.ToGripline(), toCourse),
                    RadiusM = marker.RadiusM,
                };
                if (marker.Kind == MarkerKind.Checkpoint) course.Checkpoints.Add(gate);
                else if (marker.Kind == MarkerKind.Start && course.Start == null) course.Start = gate;
                else if (marker.Kind == MarkerKind.Finish && course.Finish == null) course.Finish = gate;
                else throw new ArgumentException($"{marker.name}: there is already a marker of the kind {marker.Kind}");
            }
        }
    }
}
