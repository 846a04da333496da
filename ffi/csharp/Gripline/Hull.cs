using System.Linq;
using System.Numerics;

namespace Gripline
{
    /// <summary>A box round a car's body, to collide with or to draw. Points are in car axes, from the centre of mass.</summary>
    public readonly struct Hull
    {
        /// <summary>The box for this car at rest.</summary>
        public Hull(CarDescription car)
        {
            WheelDescription first = car.Wheels[0], last = car.Wheels[car.Wheels.Count - 1];
            Footprint = new Vector3(0, -car.CentreOfMassHeightM, (first.RestPosition.Z + last.RestPosition.Z) / 2);
            // A box cannot rise at its ends, so it leaves out the floor, which would catch on ramps.
            Vector3[] corners = car.HullPoints.OrderBy(it => it.Y).Skip(4).ToArray();
            (Vector3 least, Vector3 most) = (corners.Aggregate(Vector3.Min), corners.Aggregate(Vector3.Max));
            (Centre, SizeM) = ((least + most) / 2, most - least);
        }

        /// <summary>The point on the road midway between the first and last axles.</summary>
        public Vector3 Footprint { get; }
        /// <summary>The middle of the box.</summary>
        public Vector3 Centre { get; }
        /// <summary>Its width, height and length.</summary>
        public Vector3 SizeM { get; }
    }
}
