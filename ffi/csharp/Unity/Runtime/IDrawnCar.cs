#nullable enable
using System;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>What a camera or an effect reads of a <see cref="CarController"/> or a <see cref="MatchCar"/>.</summary>
    internal interface IDrawnCar
    {
        /// <summary>It hit something, at this closing speed.</summary>
        event Action<float>? Hit;

        /// <summary>Null until it has readings, and once it is gone.</summary>
        CarDescription? Description { get; }
        Gauges Gauges { get; }
        ArraySegment<Wheel> Wheels { get; }
        Transform?[] WheelMeshes { get; }
        Transform Transform { get; }
        /// <summary>In the object's own axes, unscaled.</summary>
        Vector3 CentreOfMass { get; }
        /// <summary>In Unity's world.</summary>
        Vector3 Velocity { get; }
        /// <summary>False while it is paused, frozen or disabled.</summary>
        bool IsRunning { get; }

        void ReadDents(Numerics.Vector3[] dents);
    }

    internal static class DrawnCars
    {
        /// <summary>The car on a component's object or above it. With none, the component is disabled and the error logged.</summary>
        public static IDrawnCar? Above(Behaviour part)
        {
            IDrawnCar? car = part.GetComponentInParent<IDrawnCar>();
            if (car != null) return car;
            Debug.LogError($"Gripline: {part.name}: {part.GetType().Name} needs a Car Controller or a Match Car on its object or above it", part);
            part.enabled = false;
            return null;
        }

        /// <summary>The car as it is drawn in this frame, in Gripline's axes.</summary>
        public static BodyState InWorld(this IDrawnCar car) => new BodyState
        {
            Position = (car.Transform.position + car.Transform.rotation * car.CentreOfMass).ToGripline(),
            Orientation = car.Transform.rotation.ToGripline(),
            Velocity = car.Velocity.ToGripline(),
        };

        public static bool IsWheel(this IDrawnCar car, Transform part)
        {
            foreach (Transform? wheel in car.WheelMeshes)
            {
                if (wheel != null && part.IsChildOf(wheel)) return true;
            }
            return false;
        }
    }
}
