using System;
using System.Collections.Generic;
using System.Numerics;

namespace StandIns
{
    /// <summary>A rigid body. One of no mass keeps its velocity whatever it meets.</summary>
    public sealed class Solid
    {
        /// <summary>Of its origin, which need not be its centre of mass.</summary>
        public Vector3 Position;
        public Quaternion Rotation = Quaternion.Identity;
        public Vector3 Velocity, Spin, Force, Torque, LocalCentre, Inertia = Vector3.One;
        public float MassKg, Damping, GravityMps2 = 9.81f;
        public bool IsFree, IsAsleep;

        public bool IsStirred => Velocity != default || Spin != default || Force != default || Torque != default;
        public Vector3 Centre => Position + Vector3.Transform(LocalCentre, Rotation);
        public float PerKg => IsFree ? 1 / MassKg : 0;

        public Vector3 VelocityAt(Vector3 point) => Velocity + Vector3.Cross(Spin, point - Centre);

        public Vector3 SpinFrom(Vector3 moment) =>
            IsFree ? Vector3.Transform(Vector3.Transform(moment, Quaternion.Conjugate(Rotation)) / Inertia, Rotation) : Vector3.Zero;

        public void Push(Vector3 force, Vector3 point) => (Force, Torque) = (Force + force, Torque + Vector3.Cross(point - Centre, force));
    }

    public sealed class Box
    {
        public Solid Solid = null!;
        public object Owner = null!;
        /// <summary>In its solid's axes.</summary>
        public Vector3 Middle, Size;
        public bool IsTrigger;
        public uint Layers = 1;

        public Vector3 Local(Vector3 point) => Vector3.Transform(point - Solid.Position, Quaternion.Conjugate(Solid.Rotation)) - Middle;

        /// <summary>As in both engines, a ray that starts inside does not meet it.</summary>
        public bool Meets(Vector3 from, Vector3 direction, float length, out float distance, out Vector3 normal)
        {
            Vector3 start = Local(from), along = Vector3.Transform(direction, Quaternion.Conjugate(Solid.Rotation));
            float leaves = length;
            (distance, normal) = (-1, default);
            foreach (Vector3 axis in BoxWorld.Axes)
            {
                float at = Vector3.Dot(start, axis), rate = Vector3.Dot(along, axis), half = Vector3.Dot(Size, axis) / 2;
                if (rate == 0 && Math.Abs(at) > half) return false;
                if (rate == 0) continue;
                float side = -Math.Sign(rate), enters = (side * half - at) / rate;
                if (enters > distance) (distance, normal) = (enters, Vector3.Transform(axis * side, Solid.Rotation));
                leaves = Math.Min(leaves, (-side * half - at) / rate);
            }
            return distance >= 0 && distance <= leaves;
        }
    }

    /// <summary>A corner of one box inside another, with the velocities from before the solver. The normal points at the corner's.</summary>
    public struct Touch
    {
        public Box Corner, Face;
        public Vector3 Point, Normal, CornerVelocity, FaceVelocity, LinearMeeting;
        public float Depth;
    }

    /// <summary>
    /// The physics behind both engines' stand-ins: boxes with no friction. Its sums are the same in either
    /// handedness. Like the engines, it finds contacts, solves them, and then moves the bodies.
    /// </summary>
    public sealed class BoxWorld
    {
        public static readonly Vector3[] Axes = { Vector3.UnitX, Vector3.UnitY, Vector3.UnitZ };

        public readonly List<Solid> Solids = new List<Solid>();
        public readonly List<Box> Boxes = new List<Box>();
        public readonly List<Touch> Touches = new List<Touch>();
        /// <summary>Ball joints, each with its point in both solids' axes. What they join does not collide.</summary>
        public readonly List<(Solid A, Vector3 OnA, Solid B, Vector3 OnB)> Joints = new List<(Solid, Vector3, Solid, Vector3)>();
        public readonly HashSet<(Box, Box)> Ignored = new HashSet<(Box, Box)>();

        public void Step(float dt)
        {
            FindTouches();
            foreach (Solid it in Solids)
            {
                it.IsAsleep &= !it.IsStirred;
                if (it.IsFree && !it.IsAsleep) it.Velocity = (it.Velocity + (it.Force / it.MassKg - Vector3.UnitY * it.GravityMps2) * dt) / (1 + it.Damping * dt);
                it.Spin += it.SpinFrom(it.Torque) * dt;
                it.Force = it.Torque = default;
            }
            for (int pass = 0; pass < 20; pass++)
            {
                foreach (Touch touch in Touches) Solve(touch, dt);
                foreach (var (a, onA, b, onB) in Joints) Hold(a, a.Position + Vector3.Transform(onA, a.Rotation), b, b.Position + Vector3.Transform(onB, b.Rotation), dt);
            }
            foreach (Solid it in Solids)
            {
                Vector3 centre = it.Centre + it.Velocity * dt;
                it.Rotation = Quaternion.Normalize(new Quaternion(it.Spin * (dt / 2), 1) * it.Rotation);
                it.Position = centre - Vector3.Transform(it.LocalCentre, it.Rotation);
            }
        }

        private void FindTouches()
        {
            Touches.Clear();
            foreach (Box a in Boxes)
            {
                foreach (Box b in Boxes)
                {
                    if (a.Solid == b.Solid || a.IsTrigger || b.IsTrigger || !(a.Solid.IsFree || b.Solid.IsFree) || PassThrough(a, b)) continue;
                    for (int corner = 0; corner < 8; corner++)
                    {
                        Vector3 local = a.Middle + a.Size * (new Vector3(corner & 1, corner >> 1 & 1, corner >> 2) - new Vector3(0.5f));
                        TryTouch(a, b, a.Solid.Position + Vector3.Transform(local, a.Solid.Rotation));
                    }
                }
            }
        }

        private bool PassThrough(Box a, Box b)
        {
            foreach (var (one, _, other, _) in Joints)
            {
                if ((one == a.Solid && other == b.Solid) || (one == b.Solid && other == a.Solid)) return true;
            }
            return Ignored.Count > 0 && (Ignored.Contains((a, b)) || Ignored.Contains((b, a)));
        }

        private static void Hold(Solid a, Vector3 onA, Solid b, Vector3 onB, float dt)
        {
            foreach (Vector3 axis in Axes)
            {
                Vector3 aLever = Vector3.Cross(onA - a.Centre, axis), bLever = Vector3.Cross(onB - b.Centre, axis);
                float parting = Vector3.Dot(a.VelocityAt(onA) - b.VelocityAt(onB) + (onA - onB) * (0.2f / dt), axis);
                float impulse = -parting / (a.PerKg + b.PerKg + Vector3.Dot(aLever, a.SpinFrom(aLever)) + Vector3.Dot(bLever, b.SpinFrom(bLever)));
                (a.Velocity, a.Spin) = (a.Velocity + axis * (impulse * a.PerKg), a.Spin + a.SpinFrom(aLever) * impulse);
                (b.Velocity, b.Spin) = (b.Velocity - axis * (impulse * b.PerKg), b.Spin - b.SpinFrom(bLever) * impulse);
            }
        }

        private void TryTouch(Box a, Box b, Vector3 point)
        {
            var touch = new Touch { Corner = a, Face = b, Point = point, Depth = float.MaxValue };
            Vector3 inside = b.Local(point);
            foreach (Vector3 axis in Axes)
            {
                float at = Vector3.Dot(inside, axis), depth = Vector3.Dot(b.Size, axis) / 2 - Math.Abs(at);
                if (!(depth >= 0)) return;
                if (depth < touch.Depth) (touch.Depth, touch.Normal) = (depth, Vector3.Transform(at < 0 ? -axis : axis, b.Solid.Rotation));
            }
            (touch.CornerVelocity, touch.FaceVelocity) = (a.Solid.VelocityAt(point), b.Solid.VelocityAt(point));
            touch.LinearMeeting = a.Solid.Velocity - b.Solid.Velocity;
            Touches.Add(touch);
        }

        private static void Solve(in Touch touch, float dt)
        {
            (Solid a, Solid b, Vector3 normal) = (touch.Corner.Solid, touch.Face.Solid, touch.Normal);
            Vector3 aLever = Vector3.Cross(touch.Point - a.Centre, normal), bLever = Vector3.Cross(touch.Point - b.Centre, normal);
            float parting = Vector3.Dot(a.VelocityAt(touch.Point) - b.VelocityAt(touch.Point), normal);
            float perKg = a.PerKg + b.PerKg + Vector3.Dot(aLever, a.SpinFrom(aLever)) + Vector3.Dot(bLever, b.SpinFrom(bLever));
            float impulse = Math.Max(0, Math.Min(0.1f * touch.Depth / dt, 0.3f) - parting) / perKg;
            (a.Velocity, a.Spin) = (a.Velocity + normal * (impulse * a.PerKg), a.Spin + a.SpinFrom(aLever) * impulse);
            (b.Velocity, b.Spin) = (b.Velocity - normal * (impulse * b.PerKg), b.Spin - b.SpinFrom(bLever) * impulse);
        }
    }
}
