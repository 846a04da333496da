using System;
using System.Numerics;

namespace Gripline
{
    /// <summary>One stretch of a tyre's mark: a flat strip just above the ground.</summary>
    public struct SkidMark
    {
        /// <summary>The middle of each end.</summary>
        public Vector3 From, To;
        /// <summary>From its middle line to its right edge.</summary>
        public Vector3 HalfWidth;
        /// <summary>From 0 to 1.</summary>
        public float Darkness;
    }

    /// <summary>The marks that one car's tyres leave as they slide. The newest take the place of the oldest, with no garbage.</summary>
    public sealed class SkidTrail
    {
        private const float LengthM = 0.5f, LeastSkid = 0.1f;
        /// <summary>A mark darkens and fades at this rate, so that a flickering skid leaves no dashes.</summary>
        private const float FadingPerS = 4;
        /// <summary>A mark lies clear of the paint on a road, which is looked for this far below a tyre.</summary>
        private const float LiftM = 0.025f, ReachM = 0.3f;
        /// <summary>A car that moves this much further in a frame than its speed explains was put there.</summary>
        private const float JumpM = 2;

        private readonly SkidMark[] marks;
        private (Vector3? End, float Skid)[] tyres = Array.Empty<(Vector3?, float)>();
        private Vector3 lastPosition;

        /// <summary>With room for this many marks, each half a metre long or more.</summary>
        public SkidTrail(int capacity = 1500) =>
            marks = new SkidMark[capacity > 0 ? capacity : throw new ArgumentOutOfRangeException(nameof(capacity), capacity, "give at least 1")];

        /// <summary>How many marks it keeps.</summary>
        public int Capacity => marks.Length;
        /// <summary>How many have been laid, the replaced ones included.</summary>
        public long Laid { get; private set; }

        /// <summary>The mark with this number, or the later one that has taken its place.</summary>
        public SkidMark this[long number] => marks[number % marks.Length];

        /// <summary>Ends every mark, so that none joins two places that the car did not drive between.</summary>
        public void Lift() => Array.Clear(tyres, 0, tyres.Length);

        /// <summary>Lets a frame pass. With a <paramref name="match"/>, the marks are laid on its ground.</summary>
        public void Follow(CarDescription car, in BodyState body, ArraySegment<Wheel> wheels, float dt, MatchView? match = null)
        {
            if (tyres.Length != wheels.Count) tyres = new (Vector3?, float)[wheels.Count];
            if (Vector3.Distance(body.Position, lastPosition) > JumpM + body.Velocity.Length() * dt) Lift();
            lastPosition = body.Position;
            for (int i = 0; i < tyres.Length; i++)
            {
                (Wheel wheel, WheelDescription size) = (wheels[i], car.Wheels[i]);
                float skid = tyres[i].Skid = wheel.Skid + (tyres[i].Skid - wheel.Skid) * MathF.Exp(-FadingPerS * dt);
                if (skid < LeastSkid || wheel.LoadN <= 0)
                {
                    tyres[i].End = null;
                    continue;
                }
                Vector3 up = Vector3.Transform(Vector3.UnitY, body.Orientation), hub = body.Position + Vector3.Transform(wheel.Position, body.Orientation);
                Vector3 foot = hub - up * size.RadiusM;
                // A flat tyre's radius is not its own, and a car leans more than the road does.
                if (match?.CastRay(hub, foot - up * ReachM, bodies: false) is RayHit ground) (foot, up) = (ground.Position, ground.Normal);
                foot += up * LiftM;
                Vector3 end = tyres[i].End ??= foot, right = Vector3.Cross(foot - end, up);
                if (right.Length() < LengthM) continue;
                marks[Laid++ % marks.Length] = new SkidMark { From = end, To = foot, HalfWidth = Vector3.Normalize(right) * (size.WidthM / 2), Darkness = skid };
                tyres[i].End = foot;
            }
        }
    }
}
