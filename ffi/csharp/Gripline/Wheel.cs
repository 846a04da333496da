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
    }
}
