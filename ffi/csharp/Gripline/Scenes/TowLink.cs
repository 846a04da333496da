using System;
using System.Numerics;

namespace Gripline
{
    /// <summary>One hosted car towing another, by its hitch or by a rope. The host makes the joint, or applies the rope's pull.</summary>
    public sealed class TowLink
    {
        /// <summary>How far a trailer may pitch on its hitch, and roll on a ball.</summary>
        public const float TiltRad = 0.7f;
        /// <summary>A trailer can be coupled from this share of its width away.</summary>
        private const float ReachShare = 0.4f;
        /// <summary>A car that is fetched stands at this share of its rope's length.</summary>
        private const float SlackShare = 0.9f;

        private readonly CarController car, towed;

        /// <summary>Couples the two, by a rope if <paramref name="ropeM"/> is over 0.</summary>
        /// <exception cref="GriplineException">They do not fit together, or they <paramref name="mustReach"/> and are too far apart.</exception>
        public TowLink(CarController car, CarController towed, float ropeM = 0, bool mustReach = false)
        {
            (this.car, this.towed, RopeM) = (Native.Given(car, nameof(car)), Native.Given(towed, nameof(towed)), Math.Max(ropeM, 0));
            float reachM = IsRope ? RopeM : ReachShare * towed.Description.SizeM.X, gapM = Vector3.Distance(Hitch, Eye);
            if (mustReach && gapM > reachM)
            {
                throw new GriplineException(Status.InvalidInput, FormattableString.Invariant($"the two are {gapM:0.00} m apart; bring them within {reachM:0.00} m"));
            }
            Tick(0);
        }

        /// <summary>The rope's length, or 0.</summary>
        public float RopeM { get; }
        /// <summary>Whether it is a rope, and so needs no joint.</summary>
        public bool IsRope => RopeM != 0;
        /// <summary>Where the tow car's hitch is in the world.</summary>
        public Vector3 Hitch => InWorld(car.Body, car.Description.Hitch.Position);
        /// <summary>Where the other's coupling or towing eye is.</summary>
        public Vector3 Eye => InWorld(towed.Body, towed.Description.TowingEye);

        /// <summary>The motion to give what is towed, to have it straight behind the car.</summary>
        public BodyState Behind()
        {
            BodyState body = car.Body;
            Vector3 middle = car.Description.Hitch.Position + Vector3.UnitZ * (SlackShare * RopeM) - towed.Description.TowingEye;
            if (IsRope) middle.Y = towed.Description.CentreOfMassHeightM - car.Description.CentreOfMassHeightM;
            return new BodyState { Position = InWorld(body, middle), Orientation = body.Orientation, Velocity = body.Velocity };
        }

        /// <summary>
        /// Call it before the cars step, with the tow car's handbrake. A hitch passes the brakes on, and gives no force. A rope
        /// gives what <see cref="PhysicsSim.RopePull"/> does. It makes no garbage.
        /// </summary>
        public (Vector3 Force, Vector3 From, Vector3 To) Tick(float handbrake)
        {
            if (IsRope) return car.Sim.RopePull(towed.Sim, RopeM);
            car.Sim.Tow(towed.Sim, handbrake);
            return default;
        }

        /// <summary>Lets go. Call it before either car is freed.</summary>
        public void Uncouple() => car.Sim.Uncouple(towed.Sim);

        private static Vector3 InWorld(in BodyState body, Vector3 point) => body.Position + Vector3.Transform(point, body.Orientation);
    }
}
