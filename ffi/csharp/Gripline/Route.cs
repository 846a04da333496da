using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Gripline
{
    /// <summary>
    /// An open or closed line on the ground, as evenly spaced points in the world. Heights are ignored,
    /// and come back as 0. Distances wrap round a closed route, and stop at the ends of an open one.
    /// It never changes, so threads may share it.
    /// </summary>
    public sealed unsafe class Route : IDisposable
    {
        private const uint ClosedFlag = 1, StraightFlag = 2;

        private readonly NativeHandle handle;

        internal Route(NativeHandle.Maker make)
        {
            handle = NativeHandle.Make(make, Native.gripline_route_free);
            double lengthM, spacingM;
            handle.Check(Native.gripline_route_length(Handle, &lengthM, &spacingM));
            (LengthM, SpacingM) = (lengthM, spacingM);

            nuint count;
            handle.Check(Native.gripline_route_curvatures(Handle, null, 0, &count));
            // An open route has one more point than it has gaps.
            Closed = Math.Round(lengthM / spacingM) == count;
            var (curvatures, map) = (new float[count], new double[2 * count]);
            fixed (float* floats = curvatures) handle.Check(Native.gripline_route_curvatures(Handle, floats, count, null));
            fixed (double* points = map) handle.Check(Native.gripline_route_points(Handle, points, 2 * count, null));
            Curvatures = curvatures;
            Points = Enumerable.Range(0, (int)count).Select(i => InWorld(map[2 * i], map[2 * i + 1])).ToArray();
        }

        /// <summary>Resamples the centripetal Catmull-Rom curve through some points, about every <paramref name="spacingM"/>.</summary>
        public static Route Through(IEnumerable<Vector3> points, bool closed = false, double spacingM = 1) =>
            Resample(points, closed, 0, spacingM);

        /// <summary>As <see cref="Through"/>, along straight lines between the points.</summary>
        public static Route Along(IEnumerable<Vector3> points, bool closed = false, double spacingM = 1) =>
            Resample(points, closed, StraightFlag, spacingM);

        /// <summary>The centre line of a circuit, given by a built-in name or by the text of a JSON, CSV or GeoJSON file.</summary>
        public static Route OfCircuit(string circuit) =>
            new Route(NativeHandle.FromText(Native.gripline_route_of_circuit, circuit));

        /// <summary>As <see cref="OfCircuit"/>, from a file.</summary>
        public static Route Load(string path) =>
            new Route(NativeHandle.FromText(Native.gripline_route_load, path));

        /// <summary>The route's handle in the C ABI.</summary>
        public ulong Handle => handle.Id;
        /// <summary>Whether its end joins its start.</summary>
        public bool Closed { get; }
        /// <summary>From start to end, or once round.</summary>
        public double LengthM { get; }
        /// <summary>From each point to the next.</summary>
        public double SpacingM { get; }
        /// <summary>A closed route's first is not repeated.</summary>
        public IReadOnlyList<Vector3> Points { get; }
        /// <summary>One over the radius at each point. Positive turns left.</summary>
        public IReadOnlyList<float> Curvatures { get; }

        /// <summary>
        /// The point <paramref name="offsetM"/> to the left of the route at a distance along it, and the
        /// route's heading and curvature there. It makes no garbage.
        /// </summary>
        public (Vector3 Position, float HeadingRad, float Curvature) At(double distanceM, double offsetM = 0)
        {
            double x, y, headingRad, curvature;
            handle.Check(Native.gripline_route_at(
                Handle, distanceM, offsetM, &x, &y, &headingRad, &curvature));
            return (InWorld(x, y), (float)headingRad, (float)curvature);
        }

        /// <summary>
        /// How far along the route its nearest place to a point is, and how far to the left the point lies.
        /// It looks at every point; to track a moving car, use <see cref="Follow"/>. Neither makes garbage.
        /// </summary>
        public (double DistanceM, double OffsetM) Nearest(Vector3 point)
        {
            double distanceM, offsetM;
            handle.Check(Native.gripline_route_nearest(Handle, point.X, -point.Z, &distanceM, &offsetM));
            return (distanceM, offsetM);
        }

        /// <summary>As <see cref="Nearest"/>, searching only from where the point last was, so that a crossing cannot claim it.</summary>
        public (double DistanceM, double OffsetM) Follow(Vector3 point, double fromM)
        {
            double distanceM, offsetM;
            handle.Check(Native.gripline_route_follow(Handle, point.X, -point.Z, fromM, &distanceM, &offsetM));
            return (distanceM, offsetM);
        }

        /// <summary>The route that runs <paramref name="offsetM"/> to the left of this one.</summary>
        public Route Lane(double offsetM) =>
            new Route(id => handle.KeptAlive(Native.gripline_route_lane(Handle, offsetM, id)));

        /// <summary>The line of least curvature that keeps a car on a circuit's road.</summary>
        public Route RacingLine(float carWidthM) => RacingLine(carWidthM, Array.Empty<(float, float)>());

        /// <summary>The same, on a road of one width whose middle is this route.</summary>
        public Route RacingLine(float carWidthM, float roadWidthM) =>
            RacingLine(carWidthM, new[] { (roadWidthM / 2, roadWidthM / 2) });

        /// <summary>The same, with the room to the left and right of each of the <see cref="Points"/>.</summary>
        public Route RacingLine(float carWidthM, IEnumerable<(float Left, float Right)> widthsM)
        {
            float[] room = widthsM.SelectMany(pair => new[] { pair.Left, pair.Right }).ToArray();
            return new Route(id =>
            {
                fixed (float* widths = room)
                {
                    return handle.KeptAlive(Native.gripline_route_racing_line(Handle, widths, (nuint)room.Length, carWidthM, id));
                }
            });
        }

        /// <summary>
        /// The fastest way along it for a car, given by a built-in name or JSON text. The car is first
        /// measured on a test rig, so plan while loading and not in a frame.
        /// </summary>
        public SpeedPlan Plan(string car, string surface = "tarmac")
        {
            var (speeds, braking) = (new float[Points.Count], new float[Points.Count / 2 * BrakingPoint.Stride]);
            nuint needed;
            double timeS;
            fixed (byte* carText = Native.Utf8(car), surfaceText = Native.Utf8(surface))
            fixed (float* speedRoom = speeds, brakingRoom = braking)
            {
                handle.Check(Native.gripline_route_plan(
                    Handle, carText, surfaceText, speedRoom, (nuint)speeds.Length, brakingRoom, (nuint)braking.Length, &needed, &timeS));
            }
            IEnumerable<BrakingPoint> points = Enumerable.Range(0, (int)needed / BrakingPoint.Stride)
                .Select(i => new BrakingPoint(new Record(braking, i * BrakingPoint.Stride)));
            return new SpeedPlan(speeds, points.ToArray(), timeS);
        }

        /// <summary>The calls for its bends and the distances between them, and for the finish of an open route.</summary>
        public IReadOnlyList<PaceNote> Notes() => PaceNote.AllOf(new Json(handle.ReadText(Native.gripline_route_notes)));

        /// <summary>Frees the route. Those that were made from it live on.</summary>
        public void Dispose() => handle.Dispose();

        private static Route Resample(IEnumerable<Vector3> points, bool closed, uint flags, double spacingM)
        {
            double[] map = points.SelectMany(point => new double[] { point.X, -point.Z }).ToArray();
            if (closed) flags |= ClosedFlag;
            return new Route(id =>
            {
                fixed (double* numbers = map) return Native.gripline_route_new(numbers, (nuint)map.Length, flags, spacingM, id);
            });
        }

        private static Vector3 InWorld(double x, double y) => new Vector3((float)x, 0, (float)-y);
    }
}
