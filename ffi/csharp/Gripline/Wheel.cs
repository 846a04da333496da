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

        internal Record Record => record;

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
