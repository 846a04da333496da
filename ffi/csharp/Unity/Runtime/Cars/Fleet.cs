#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Steps every enabled <see cref="CarController"/> together, so that their rays are one job and their steps one call.</summary>
    public static class Fleet
    {
        private static readonly List<CarController> Members = new List<CarController>();
        private static readonly List<CarController> Ticking = new List<CarController>();
        private static readonly RayBatch Rays = new RayBatch();
        private static readonly CarBatch Steps = new CarBatch();
        private static double steppedAtS = double.NaN;
        private static bool stepping;

        static Fleet() => Reload.Before += Rays.Dispose;

        /// <summary>If you call <c>Physics.Simulate</c> yourself, set this, and call <see cref="Step"/> before each.</summary>
        public static bool Manual { get; set; }

        /// <summary>Before the cars step: first the races, which may move cars, and then the hitches and drivers.</summary>
        internal static event Action<float>? Racing, Preparing;

        /// <summary>The enabled cars.</summary>
        public static IReadOnlyList<CarController> Cars => Members;

        /// <summary>Gives each car's Rigidbody its forces for the coming physics tick. It makes no garbage.</summary>
        public static void Step(float dt)
        {
            if (stepping) throw new InvalidOperationException("Fleet.Step cannot be called from a car's own event");
            stepping = true;
            try
            {
                SceneGround.TickAll(dt);
                Listeners.Tell(Racing, dt, null);
                Listeners.Tell(Preparing, dt, null);
                if (!Gather(dt)) return;
                CastRays();
                Tick(dt);
                foreach (CarController car in Ticking) car.Announce(dt);
            }
            finally
            {
                Ticking.Clear();
                Steps.Clear();
                stepping = false;
            }
        }

        internal static void StepOncePerTick()
        {
            if (Manual || steppedAtS == Time.fixedTimeAsDouble) return;
            steppedAtS = Time.fixedTimeAsDouble;
            Step(Time.fixedDeltaTime);
        }

        internal static void Join(CarController car) => Members.Add(car);

        internal static void Leave(CarController car)
        {
            Members.Remove(car);
            if (Members.Count > 0) return;
            Rays.Dispose();
            SceneGround.FreeAll();
        }

        /// <summary>The editor can enter play mode without reloading, and statics then keep their values.</summary>
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void BeginPlay() => (Manual, steppedAtS) = (false, double.NaN);

        private static bool Gather(float dt)
        {
            Camera camera = Camera.main;
            Vector3? eye = camera != null ? camera.transform.position : null;
            foreach (CarController car in Members)
            {
                if (car.Prepare(eye, dt)) Ticking.Add(car);
            }
            return Ticking.Count > 0;
        }

        private static void CastRays()
        {
            int wheels = 0;
            foreach (CarController car in Ticking) wheels += car.Wheels.Count;
            Rays.Begin(wheels);
            foreach (CarController car in Ticking) car.Host!.Aim(Rays, car.GroundLayers);
            Rays.Cast();
        }

        private static void Tick(float dt)
        {
            ReadOnlySpan<Obstacle> others = Ticking.Exists(car => car.Bot != null) ? Traffic.Gather() : default;
            for (int i = 0; i < Ticking.Count; i++)
            {
                if (!Ticking[i].Join(Steps, others, dt)) Ticking.RemoveAt(i--);
            }
            Steps.Step(dt);
            for (int i = Ticking.Count - 1; i >= 0; i--)
            {
                if (!Ticking[i].Finish(Steps.Refusals[i], dt)) Ticking.RemoveAt(i);
            }
        }
    }
}
