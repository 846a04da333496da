using System.Numerics;

namespace Gripline
{
    /// <summary>A box round a car's body, to collide with or to draw. Points are in car axes, from the centre of mass.</summary>
    public readonly struct Hull
    {
        /// <summary>How high its floor is, in wheel radii, so that it clears the road on the bump stops. A box cannot rise at its ends, as the hull in Godot does.</summary>
        private const float FloorRadii = 0.8f;

        /// <summary>The box for this car at rest.</summary>
        public Hull(CarDescription car)
        {
            WheelDescription first = car.Wheels[0], last = car.Wheels[car.Wheels.Count - 1];
            float floorM = System.MathF.Min(FloorRadii * first.RadiusM, car.SizeM.Y / 2);
            Footprint = new Vector3(0, -car.CentreOfMassHeightM, (first.RestPosition.Z + last.RestPosition.Z) / 2);
            SizeM = car.SizeM - Vector3.UnitY * floorM;
            Centre = Footprint + Vector3.UnitY * (floorM + SizeM.Y / 2);
        }

        /// <summary>The point on the road midway between the first and last axles.</summary>
        public Vector3 Footprint { get; }
        /// <summary>The middle of the box.</summary>
        public Vector3 Centre { get; }
        /// <summary>Its width, height and length.</summary>
        public Vector3 SizeM { get; }
    }
}
