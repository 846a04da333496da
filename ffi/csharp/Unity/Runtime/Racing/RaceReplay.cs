#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Shows a recording on the cars of a <see cref="HostedRace"/>, which are kinematic meanwhile.</summary>
    internal sealed class RaceReplay
    {
        private readonly Frozen?[] cars;

        public RaceReplay(string recording, IReadOnlyList<CarController?> field)
        {
            Match = new Match(recording);
            if (Match.State.SeatCount != field.Count)
            {
                Match.Dispose();
                throw new ArgumentException($"the recording is not of {field.Count} cars", nameof(recording));
            }
            cars = field.Select(car => car != null ? new Frozen(car) : null).ToArray();
        }

        public Match Match { get; }

        public void Advance(float dt)
        {
            Match.Advance(default, dt);
            for (int seat = 0; seat < cars.Length; seat++)
            {
                if (cars[seat] is Frozen it && it.Car != null && Match.Poses[seat].Present) it.Car.Show(Match.Poses[seat], Match.WheelsOf(seat));
            }
        }

        public void End()
        {
            foreach (Frozen? car in cars) car?.Thaw();
            Match.Dispose();
        }

        private sealed class Frozen
        {
            private readonly Rigidbody body;
            private readonly Vector3 position, velocity, spin;
            private readonly Quaternion rotation;
            private readonly RigidbodyInterpolation interpolation;
            private readonly bool wasKinematic;

            public Frozen(CarController car)
            {
                (Car, body) = (car, car.GetComponent<Rigidbody>());
                (position, rotation, velocity, spin) = (body.position, body.rotation, Bodies.Velocity(body), body.angularVelocity);
                (interpolation, wasKinematic) = (body.interpolation, body.isKinematic);
                if (!wasKinematic) Move(default, default);
                // Interpolation would overwrite the transform.
                (body.isKinematic, body.interpolation) = (true, RigidbodyInterpolation.None);
            }

            public CarController Car { get; }

            public void Thaw()
            {
                if (Car == null || body == null) return;
                body.transform.SetPositionAndRotation(position, rotation);
                (body.position, body.rotation, body.isKinematic, body.interpolation) = (position, rotation, wasKinematic, interpolation);
                if (!wasKinematic) Move(velocity, spin);
            }

            private void Move(Vector3 linear, Vector3 angular)
            {
                Bodies.SetVelocity(body, linear);
                body.angularVelocity = angular;
            }
        }
    }
}
