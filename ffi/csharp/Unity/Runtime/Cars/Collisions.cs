#nullable enable
using System.Collections.Generic;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>Turns Unity's collisions into the touches that hurt a car.</summary>
    internal sealed class Collisions
    {
        private const int IdMask = 0xFFFFFF;
        private const int MostRemembered = 256;

        private readonly List<TouchPoint> touches = new List<TouchPoint>(Slots.ContactCapacity);
        /// <summary>The other body in each.</summary>
        private readonly List<Rigidbody?> bodies = new List<Rigidbody?>(Slots.ContactCapacity);
        private readonly Dictionary<int, GameObject> others = new Dictionary<int, GameObject>();

        public static int IdOf(GameObject body) => body.GetHashCode() & IdMask;

        public GameObject? Other(int id) => others.TryGetValue(id, out GameObject other) && other != null ? other : null;

        /// <summary>The state is the car's at the start of the tick that found the collision.</summary>
        public void Add(Collision collision, in BodyState before)
        {
            GameObject other = collision.gameObject;
            if (other.TryGetComponent(out DebrisBody _)) return;
            int id = IdOf(other);
            if (others.Count >= MostRemembered && touches.Count == 0) others.Clear();
            others[id] = other;

            Rigidbody body = collision.rigidbody;
            for (int i = 0; i < collision.contactCount; i++)
            {
                ContactPoint point = collision.GetContact(i);
                // Unity also reports points that were only near, which under speculative collision may be metres apart.
                if (point.separation > 0 && point.impulse.sqrMagnitude == 0) continue;
                Numerics.Vector3 velocity = body == null ? default : VelocityBefore(collision, body, point.point, before);
                (Numerics.Vector3 place, Numerics.Vector3 normal) = (point.point.ToGripline(), point.normal.ToGripline());
                touches.Add(new TouchPoint
                {
                    Position = place,
                    Normal = Numerics.Vector3.Dot(normal, place - before.Position) > 0 ? -normal : normal,
                    Velocity = velocity - before.VelocityAt(place),
                    OtherId = id,
                    Bounce = Bodies.Bounce(point.thisCollider, point.otherCollider),
                });
                bodies.Add(body);
            }
        }

        public void MoveTo(List<TouchPoint> taken)
        {
            for (int i = 0; i < touches.Count; i++)
            {
                (TouchPoint touch, Rigidbody? body) = (touches[i], bodies[i]);
                // What the game has destroyed since, such as a crate that broke, must not count as a wall.
                if (body is not null && body == null) continue;
                if (body != null && !body.isKinematic)
                {
                    (touch.OtherMassKg, touch.OtherInertiaKgm2) = (body.mass, body.inertiaTensor.SizeToGripline());
                    touch.OtherCentre = (body.worldCenterOfMass - Bodies.Velocity(body) * Time.fixedDeltaTime).ToGripline();
                    touch.OtherOrientation = (body.rotation * body.inertiaTensorRotation).ToGripline();
                }
                taken.Add(touch);
            }
            Forget();
        }

        public void Forget()
        {
            touches.Clear();
            bodies.Clear();
        }

        /// <summary>By now the solver has changed a free body's velocity. Of what it was, Unity tells only the linear part.</summary>
        private static Numerics.Vector3 VelocityBefore(Collision collision, Rigidbody body, Vector3 point, in BodyState own)
        {
            if (body.isKinematic) return body.GetPointVelocity(point).ToGripline();
            if (body.TryGetComponent(out CarController car) && car.Host?.Ticked is BodyState noted) return noted.VelocityAt(point.ToGripline());
            return own.Velocity + collision.relativeVelocity.ToGripline();
        }
    }
}
