using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    /// <summary>A host that tells of each point that its body touched, and leaves it to the library to make contacts of them.</summary>
    public interface ITouchingHost : ICarHost
    {
        /// <summary>
        /// Adds to an empty list the points since the last call, and forgets them. The first <see cref="Slots.TouchCapacity"/>
        /// count, in place of any contacts.
        /// </summary>
        void TakeTouches(List<TouchPoint> touches);
    }

    /// <summary>One point at which an engine found the car's body touching another, at the start of its last tick, in world axes.</summary>
    public struct TouchPoint
    {
        /// <summary>The point, m.</summary>
        public Vector3 Position;
        /// <summary>Into the car.</summary>
        public Vector3 Normal;
        /// <summary>The other body's at the point, less the car's, before the engine's solver ran.</summary>
        public Vector3 Velocity;
        /// <summary>As <see cref="Contact.OtherId"/>.</summary>
        public int OtherId;
        /// <summary>The pair's restitution, 0 to 1.</summary>
        public float Bounce;
        /// <summary>The other body's mass, or 0 if it cannot move. The rest then do not count.</summary>
        public float OtherMassKg;
        /// <summary>Its centre of mass.</summary>
        public Vector3 OtherCentre;
        /// <summary>Its inertia about its principal axes. It cannot turn about one that has 0.</summary>
        public Vector3 OtherInertiaKgm2;
        /// <summary>From those axes to the world's.</summary>
        public Quaternion OtherOrientation;

        internal readonly void Write(Record touch)
        {
            touch.Set(Slots.TouchInput.PositionX, Position);
            touch.Set(Slots.TouchInput.NormalX, Normal);
            touch.Set(Slots.TouchInput.VelocityX, Velocity);
            touch.Set(Slots.TouchInput.OtherId, OtherId);
            touch.Set(Slots.TouchInput.Bounce, Bounce);
            touch.Set(Slots.TouchInput.OtherInverseMass, Inverse(OtherMassKg));
            touch.Set(Slots.TouchInput.OtherCentreX, OtherCentre);
            Vector3 inertia = OtherMassKg == 0 ? default : OtherInertiaKgm2;
            var turn = Matrix4x4.CreateFromQuaternion(OtherOrientation);
            Matrix4x4 tensor = Matrix4x4.Transpose(turn) * Matrix4x4.CreateScale(Inverse(inertia.X), Inverse(inertia.Y), Inverse(inertia.Z)) * turn;
            touch.Set(Slots.TouchInput.OtherInverseInertiaXx, new Vector3(tensor.M11, tensor.M22, tensor.M33));
            touch.Set(Slots.TouchInput.OtherInverseInertiaXy, new Vector3(tensor.M12, tensor.M13, tensor.M23));
        }

        private static float Inverse(float value) => value == 0 ? 0 : 1 / value;
    }
}
