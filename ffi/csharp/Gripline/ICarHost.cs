using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    /// <summary>
    /// An engine's rigid body, ray casts and contacts. Everything is in world axes, right-handed, and the car's
    /// nose is along its own -Z.
    /// </summary>
    public interface ICarHost
    {
        /// <summary>The body's motion at the start of this tick.</summary>
        BodyState Body { get; }

        /// <summary>
        /// Gives the body this car's mass and inertia, and leaves its motion alone. It is called when the
        /// controller is made, and after each change.
        /// </summary>
        void Fit(CarDescription car);

        /// <summary>Finds the ground along a unit direction, ignoring the car's own colliders and any <see cref="SharedGround"/>.</summary>
        bool CastRay(Vector3 origin, Vector3 direction, float lengthM, out GroundHit hit);

        /// <summary>
        /// Adds to an empty list the contacts that the body has had since the last call, and forgets them.
        /// A car whose host adds none is never hurt by a hit.
        /// </summary>
        void TakeContacts(List<Contact> contacts);

        /// <summary>Holds a force and a torque about the centre of mass over this tick. Gravity is not in them.</summary>
        void Apply(Vector3 force, Vector3 torque);
    }

    /// <summary>A rigid body's motion.</summary>
    public struct BodyState
    {
        /// <summary>The centre of mass, m.</summary>
        public Vector3 Position;
        /// <summary>From car axes to world axes.</summary>
        public Quaternion Orientation;
        /// <summary>Of the centre of mass, m/s.</summary>
        public Vector3 Velocity;
        /// <summary>In rad/s.</summary>
        public Vector3 AngularVelocity;

        internal BodyState(Record inputs)
        {
            (Position, Orientation) = (inputs.Vector(Slots.Input.PositionX), inputs.Rotation(Slots.Input.OrientationX));
            (Velocity, AngularVelocity) = (inputs.Vector(Slots.Input.VelocityX), inputs.Vector(Slots.Input.AngularVelocityX));
        }

        /// <summary>Of the body at a point in the world, m/s.</summary>
        public readonly Vector3 VelocityAt(Vector3 point) => Velocity + Vector3.Cross(AngularVelocity, point - Position);

        internal readonly void Write(Record inputs)
        {
            inputs.Set(Slots.Input.PositionX, Position);
            inputs.Set(Slots.Input.OrientationX, new Vector3(Orientation.X, Orientation.Y, Orientation.Z));
            inputs.Set(Slots.Input.OrientationW, Orientation.W);
            inputs.Set(Slots.Input.VelocityX, Velocity);
            inputs.Set(Slots.Input.AngularVelocityX, AngularVelocity);
        }
    }

    /// <summary>What a wheel's ray found.</summary>
    public struct GroundHit
    {
        /// <summary>From the ray's origin.</summary>
        public float DistanceM;
        /// <summary>The ground's normal.</summary>
        public Vector3 Normal;
        /// <summary>The ground's own velocity at the hit, m/s.</summary>
        public Vector3 Velocity;
        /// <summary>The surface's id, from <see cref="CarDescription.Surfaces"/>. 0 is dry tarmac.</summary>
        public int Surface;

        internal static GroundHit None => new GroundHit { DistanceM = -1 };

        internal readonly void Write(Record inputs)
        {
            inputs.Set(Slots.WheelInput.DistanceM, DistanceM);
            inputs.Set(Slots.WheelInput.NormalX, Normal);
            inputs.Set(Slots.WheelInput.GroundVelocityX, Velocity);
            inputs.Set(Slots.WheelInput.Surface, Surface);
        }
    }
}
