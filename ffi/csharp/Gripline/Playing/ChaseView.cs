using System;
using System.Numerics;

namespace Gripline
{
    /// <summary>Where a camera trails a car, at a distance that suits its size. It never rolls, and it makes no garbage.</summary>
    public sealed class ChaseView
    {
        /// <summary>Behind the tail, above the road, and where it looks, in car heights.</summary>
        private const float BackHeights = 3.2f, UpHeights = 1.8f, AimHeights = 0.9f;
        /// <summary>A kart is followed as if it were this tall.</summary>
        private const float LeastHeightM = 1;
        /// <summary>It rises by this share of a trailer's length, to see over it.</summary>
        private const float TrailerRise = 0.2f;
        private const float WallGapM = 0.25f;

        private float? headingRad;

        /// <summary>A factor on its distance from the car.</summary>
        public float Distance { get; set; } = 1;
        /// <summary>How quickly it swings round after the car.</summary>
        public float SwingPerS { get; set; } = 4;
        /// <summary>Where the camera is.</summary>
        public Vector3 Eye { get; private set; }
        /// <summary>The point that it looks at.</summary>
        public Vector3 Aim { get; private set; }

        /// <summary>Has the next frame start straight behind the car.</summary>
        public void Snap() => headingRad = null;

        /// <summary>Lets a frame pass. In a held drift it trails the car's path, so that the road ahead stays in view.</summary>
        public void Follow(CarDescription car, in BodyState body, bool isDrifting, float dt)
        {
            Vector3 tail = isDrifting ? -body.Velocity : Vector3.Transform(Vector3.UnitZ, body.Orientation);
            float wantedRad = MathF.Atan2(tail.X, tail.Z), fromRad = headingRad is float last && float.IsFinite(last) ? last : wantedRad;
            float nowRad = wantedRad - MathF.IEEERemainder(wantedRad - fromRad, 2 * MathF.PI) * MathF.Exp(-SwingPerS * dt);
            headingRad = nowRad;

            Vector3 towed = car.Trailer?.SizeM ?? default;
            float tallM = Math.Max(car.SizeM.Y, towed.Y) + TrailerRise * towed.Z, longM = car.SizeM.Z + towed.Z;
            float heightM = Math.Max(tallM, Math.Min(LeastHeightM, longM)), backM = longM / 2 + BackHeights * heightM;
            Aim = body.Position + Vector3.UnitY * (AimHeights * car.SizeM.Y - car.CentreOfMassHeightM);
            Eye = Aim + new Vector3(MathF.Sin(nowRad) * backM, UpHeights * heightM - AimHeights * tallM, MathF.Cos(nowRad) * backM) * Distance;
        }

        /// <summary>Brings the eye in front of something that is this far from the aim, on the line between them.</summary>
        public void KeepBefore(float obstacleM) => Eye = Aim + Vector3.Normalize(Eye - Aim) * Math.Max(obstacleM - WallGapM, WallGapM);
    }
}
