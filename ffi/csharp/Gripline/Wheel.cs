using System;
using System.Numerics;

namespace Gripline
{
    public readonly partial struct Wheel
    {
        /// <summary>Steer, lean and rotation as one turn in car axes, for a mesh whose axle lies along X.</summary>
        public Quaternion Orientation =>
            Quaternion.CreateFromAxisAngle(Vector3.UnitY, -SteerRad)
            * Quaternion.CreateFromAxisAngle(Vector3.UnitZ, -LeanRad)
            * Quaternion.CreateFromAxisAngle(Vector3.UnitX, -RotationRad);

        /// <summary>The mean of the tread's three zones, degrees Celsius.</summary>
        public float TreadC => (InnerC + MiddleC + OuterC) / 3;

        /// <summary>The factors on grip from heat, pressure, wear and the surface, together.</summary>
        public float Grip => HeatGrip * PressureGrip * WearGrip * SurfaceGrip;

        /// <summary>
        /// The tyre's push on the ground in world axes, N, from the car's orientation and the ground's normal. The load is held
        /// to 10 g of that body, which would otherwise be shot out from under the wheel if it were light. One that is lighter than
        /// a corner of the car gets less of the grip, which is too stiff to hold it steady over a tick.
        /// </summary>
        public Vector3 PushOnGround(Quaternion car, Vector3 normal, float groundMassKg, CarDescription description)
        {
            const float MostMps2 = 100;
            Vector3 axle = Vector3.Transform(new Vector3(MathF.Cos(SteerRad), 0, MathF.Sin(SteerRad)), car);
            Vector3 ahead = Vector3.Cross(normal, axle);
            if (ahead != Vector3.Zero) ahead = Vector3.Normalize(ahead);
            Vector3 grip = ahead * ForwardForceN + Vector3.Cross(normal, ahead) * LeftForceN;
            float share = MathF.Min(groundMassKg * description.Wheels.Count / description.MassKg, 1);
            return -(normal * MathF.Min(LoadN, MostMps2 * groundMassKg) + grip * share);
        }

        /// <summary>A view of each wheel in a step's outputs.</summary>
        internal static Wheel[] AllIn(float[] outputs)
        {
            var wheels = new Wheel[(outputs.Length - Slots.FirstWheelOutput) / Slots.WheelOutput.Stride];
            for (int i = 0; i < wheels.Length; i++)
            {
                wheels[i] = new Wheel(new Record(outputs, Slots.FirstWheelOutput + i * Slots.WheelOutput.Stride));
            }
            return wheels;
        }
    }
}
