using System;
using System.Linq;
using System.Numerics;

namespace Gripline.Tests
{
    internal static class RouteTests
    {
        private const float RadiusM = 50;

        /// <summary>It starts on +X heading for -Z, and turns left.</summary>
        private static Route NewCircle() => Route.Through(
            Enumerable.Range(0, 72).Select(i => i * MathF.PI / 36).Select(rad => RadiusM * new Vector3(MathF.Cos(rad), 0, -MathF.Sin(rad))),
            closed: true);

        public static void StraightLinesAreResampledEvenlyOnTheGround()
        {
            using Route route = Route.Along(new[] { new Vector3(0, 7, 0), new Vector3(4, 7, 0), new Vector3(4, 7, 2) }, spacingM: 2);
            Check.That(route is { LengthM: 6, SpacingM: 2, Closed: false });
            Check.That(route.Points.SequenceEqual(new[] { Vector3.Zero, new Vector3(2, 0, 0), new Vector3(4, 0, 0), new Vector3(4, 0, 2) }));
            Check.That(route.Curvatures[2] < 0, "from +X to +Z is a right turn");
        }

        public static void ACircleHasItsCurvatureLanesAndNearestPoints()
        {
            using Route circle = NewCircle(), lane = circle.Lane(5);
            foreach (float curvature in circle.Curvatures) Check.Near(curvature, 1 / RadiusM, 2e-4f);
            foreach (Vector3 point in lane.Points) Check.Near(point.Length(), RadiusM - 5, 0.02f);
            var (position, headingRad, _) = circle.At(circle.LengthM / 4, offsetM: -3);
            Check.Near(Vector3.Distance(position, -53 * Vector3.UnitZ), 0, 0.02f);
            Check.Near(headingRad, MathF.PI / 2, 1e-3f);
            var (distanceM, offsetM) = circle.Nearest(position);
            Check.Near((float)distanceM, RadiusM * MathF.PI / 2, 0.02f);
            Check.Near((float)offsetM, -3, 0.02f);
            Check.Near((float)circle.Follow(position, distanceM - 5).DistanceM, (float)distanceM, 1e-3f);
            Garbage.IsNotMadeBy(() => circle.Follow(circle.At(9).Position, circle.Nearest(position).DistanceM));
        }

        public static void TheRacingLineRoundARingTakesItsOutside()
        {
            using Route circle = NewCircle(), even = circle.RacingLine(2, roadWidthM: 12);
            using Route uneven = circle.RacingLine(2, circle.Points.Select(_ => (Left: 9f, Right: 3f)));
            foreach (Vector3 point in even.Points) Check.Near(point.Length(), RadiusM + 5, 0.2f);
            foreach (Vector3 point in uneven.Points) Check.Near(point.Length(), RadiusM + 2, 0.2f);
        }

        public static void APlanBrakesForEachOfTheOvalsTurnsAndIsSlowerOnGravel()
        {
            using Route centre = Route.Load("rust_physics/data/circuits/oval.json"), line = centre.RacingLine(1.8f);
            SpeedPlan plan = line.Plan("coupe");
            Check.That(plan.BrakingPoints.Count(it => it.FromMps > it.ToMps + 3) == 2, plan.BrakingPoints.Count);
            foreach (BrakingPoint point in plan.BrakingPoints)
            {
                Check.That(plan.SpeedsMps[(int)Math.Round(point.DistanceM / line.SpacingM)] == point.FromMps);
            }
            Check.Near((float)plan.TimeS, plan.SpeedsMps.Sum(mps => (float)line.SpacingM / mps), 0.05f);
            Check.That(line.Plan("coupe", "gravel").TimeS > 1.1 * plan.TimeS);
        }

        public static void WhatIsNoRouteIsRefused()
        {
            using Route circle = NewCircle();
            Check.Refuses(() => Route.Through(new Vector3[0]), Status.InvalidData, "0 different points");
            Check.Refuses(() => Route.Load("absent.csv"), Status.Io, "absent.csv");
            Check.Refuses(() => circle.RacingLine(2), Status.InvalidData, "widths");
            Check.Refuses(() => circle.Nearest(new Vector3(float.NaN)), Status.InvalidInput, "NaN");
            Check.Refuses(() => circle.Plan("tractor"), Status.InvalidData, "tractor");
            circle.Dispose();
            Check.Refuses(() => circle.At(0), Status.InvalidHandle, "freed");
        }

        public static void AStagesRouteIsOpenAndACircuitsIsClosed()
        {
            foreach ((string mode, bool closed) in new[] { ("rally", false), ("match", true) })
            {
                using Match match = Match.Load($"tests/fixtures/{mode}-v1.json");
                using Route route = match.CentreLine(), lane = route.Lane(1);
                Check.That(route.Closed == closed && lane.Closed == closed, mode);
            }
        }
    }
}
