#nullable enable
using System;
using System.Linq;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>The middle of a road, which curves through this object's children in order. They need only be near the ground.</summary>
    [AddComponentMenu("Gripline/Road Path"), DisallowMultipleComponent]
    public sealed class RoadPath : MonoBehaviour
    {
        [Tooltip("Whether the last point joins the first.")]
        public bool Closed;
        [Tooltip("From edge to edge. Bots use all of it.")]
        [Min(1)] public float WidthM = 8;
        [Tooltip("How far beyond each edge a car may go.")]
        [Min(0)] public float RunOffM = 4;
        [Tooltip("Among streets, whether traffic goes along it in its own direction only.")]
        public bool OneWay;

        /// <summary>The last survey, and the tick and the layers that it was for, since many drivers start at once.</summary>
        private (Itinerary? Road, double TimeS, int Layers) surveyed;

        internal Numerics.Vector3[] Waypoints()
        {
            int least = Closed ? 3 : 2;
            if (transform.childCount < least) throw new ArgumentException($"the road {name} needs at least {least} child objects as its points");
            return Enumerable.Range(0, transform.childCount).Select(i => transform.GetChild(i).position.ToGripline()).ToArray();
        }

        /// <summary>The road, on the ground that a car stands on.</summary>
        internal Itinerary Survey(CarController car)
        {
            if (surveyed.Road != null && surveyed.TimeS == Time.fixedTimeAsDouble && surveyed.Layers == car.GroundLayers) return surveyed.Road;
            if (transform.IsChildOf(car.transform)) throw new ArgumentException($"the road {name} is under {car.name}, and moves with it; put it beside the car");
            // A level that a script has just built is not yet where physics has it.
            Physics.SyncTransforms();
            var surfaces = new SurfaceLookup(car.Core.Sim);
            Itinerary road = RoadSurvey.Through(Waypoints(), Closed, FindGround);
            (road.WidthM, road.RunOffM, road.OneWay) = (WidthM, RunOffM, OneWay);
            surveyed = (road, Time.fixedTimeAsDouble, car.GroundLayers);
            return road;

            bool FindGround(Numerics.Vector3 from, float lengthM, out GroundHit ground)
            {
                bool found = Scenery.Cast(car, from.ToUnity(), Vector3.down, lengthM, out RaycastHit hit);
                ground = found ? new GroundHit { DistanceM = hit.distance, Normal = hit.normal.ToGripline(), Surface = surfaces.At(hit) } : default;
                return found;
            }
        }
    }
}
