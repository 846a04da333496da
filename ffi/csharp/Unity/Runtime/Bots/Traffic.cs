#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>What bots mind: the cars, then the other obstacles, then the closed lines. All bots share one list in a tick.</summary>
    internal static class Traffic
    {
        public static readonly List<TrafficObstacle> Obstacles = new List<TrafficObstacle>();
        public static readonly List<StopLine> Lines = new List<StopLine>();

        private static Obstacle[] records = Array.Empty<Obstacle>();

        public static ReadOnlySpan<Obstacle> Gather()
        {
            int count = 0, most = Fleet.Cars.Count + Obstacles.Count + Lines.Count;
            if (records.Length < most) records = new Obstacle[2 * most];
            for (; count < Fleet.Cars.Count; count++) records[count] = Fleet.Cars[count].Core.AsObstacle();
            foreach (TrafficObstacle it in Obstacles) records[count++] = At(it.transform, it.Velocity, it.WidthM, it.LengthM);
            foreach (StopLine line in Lines)
            {
                if (!line.IsClosed) continue;
                records[count] = At(line.transform, default, line.WidthM, 0);
                records[count++].IsStopLine = true;
            }
            return new ReadOnlySpan<Obstacle>(records, 0, count);
        }

        /// <summary>An object's place in the next list, which changes as others come and go.</summary>
        public static int? IndexOf(Transform wanted)
        {
            for (int i = 0; i < Fleet.Cars.Count; i++)
            {
                if (Fleet.Cars[i].transform == wanted) return i;
            }
            for (int i = 0; i < Obstacles.Count; i++)
            {
                if (Obstacles[i].transform == wanted) return Fleet.Cars.Count + i;
            }
            return null;
        }

        private static Obstacle At(Transform place, Vector3 velocity, float widthM, float lengthM) => new Obstacle(
            new BodyState { Position = place.position.ToGripline(), Orientation = place.rotation.ToGripline(), Velocity = velocity.ToGripline() },
            new Numerics.Vector3(widthM, 0, lengthM));
    }
}
