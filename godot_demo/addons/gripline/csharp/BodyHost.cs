#if GRIPLINE
#nullable enable
using System;
using System.Collections.Generic;
using Godot;
using Numerics = System.Numerics;

namespace Gripline.GodotNet
{
    /// <summary>A RigidBody3D as the binding's host.</summary>
    internal sealed class BodyHost : ICarHost
    {
        /// <summary>Jolt does not turn a body by less than this in a tick, though it keeps the angular velocity.</summary>
        private const float LeastTurnRad = 1e-6f;

        private readonly RigidBody3D body;
        /// <summary>IntersectRay makes a dictionary for each ray, and this node makes nothing.</summary>
        private RayCast3D? ray;
        private CarDescription car;
        private CollisionShape3D? hull;
        private PhysicsDirectBodyState3D? state;
        private BodyState? before, ticked;
        private (PhysicsDirectBodyState3D? Ground, Vector3 Arm, Vector3 Normal)[] loads = Array.Empty<(PhysicsDirectBodyState3D?, Vector3, Vector3)>();
        private (ulong Frame, Numerics.Vector3 Force, Numerics.Vector3 Torque)? pushed;
        private int nextWheel;

        public BodyHost(RigidBody3D body, CarDescription car) => (this.body, this.car) = (body, car);

        public BodyContacts Contacts { get; } = new BodyContacts();
        public SurfaceIds Surfaces { get; } = new SurfaceIds();

        public BodyState Body => state != null && ticked is BodyState now ? now : MotionOf(body.GlobalTransform, body.CenterOfMass, body.LinearVelocity, body.AngularVelocity);

        public static bool IsFree(Rid body) => PhysicsServer3D.BodyGetMode(body) >= PhysicsServer3D.BodyMode.Rigid;

        public static BodyState MotionOf(PhysicsDirectBodyState3D state) =>
            MotionOf(state.Transform, state.CenterOfMassLocal, state.LinearVelocity, state.AngularVelocity);

        public void Fit(CarDescription car)
        {
            this.car = car;
            (body.Mass, body.Inertia) = (car.MassKg, car.InertiaKgm2.ToGodot());
            // The car has its own drag, and a sleeping body has no gravity to balance the springs.
            body.LinearDampMode = body.AngularDampMode = RigidBody3D.DampMode.Replace;
            body.LinearDamp = body.AngularDamp = 0;
            body.CanSleep = false;
            body.MaxContactsReported = Math.Max(body.MaxContactsReported, BodyContacts.Points);
            if (loads.Length != car.Wheels.Count) Array.Resize(ref loads, car.Wheels.Count);
            Surfaces.Forget();
            FitHull();
        }

        /// <summary>Call it once the body is ready. Until then its own shapes may be missing, and Godot may refuse it a child.</summary>
        public void AddChildren()
        {
            if (ray == null) body.AddChild(ray = new RayCast3D { Enabled = false, TopLevel = true, Visible = false }, false, Node.InternalMode.Back);
            if (hull != null || body.GetShapeOwners().Length > 0) return;
            body.AddChild(hull = new CollisionShape3D(), false, Node.InternalMode.Back);
            FitHull();
        }

        public void Begin(PhysicsDirectBodyState3D state, uint groundMask)
        {
            BodyState now = MotionOf(state);
            // Told of a spin that never happens, a parked car would creep to keep its tyres still.
            if (now.AngularVelocity.Length() * state.Step <= LeastTurnRad) now.AngularVelocity = default;
            (this.state, before, ticked, nextWheel) = (state, ticked, now, 0);
            if (ray != null) ray.CollisionMask = groundMask;
        }

        /// <summary>The controller asks once for each wheel, in order.</summary>
        public bool CastRay(Numerics.Vector3 origin, Numerics.Vector3 direction, float lengthM, out GroundHit hit)
        {
            if (state == null || ray == null) throw new InvalidOperationException("a Godot car is ticked by its own _IntegrateForces");
            int wheel = nextWheel++;
            (hit, loads[wheel]) = (default, default);
            ray.Transform = new Transform3D(Basis.Identity, origin.ToGodot());
            ray.TargetPosition = (direction * lengthM).ToGodot();
            ray.ForceRaycastUpdate();
            if (!ray.IsColliding()) return false;

            (Vector3 point, Vector3 normal, GodotObject? collider) = (ray.GetCollisionPoint(), ray.GetCollisionNormal(), ray.GetCollider());
            hit.DistanceM = Numerics.Vector3.Distance(origin, point.ToGripline());
            hit.Normal = normal.ToGripline();
            hit.Surface = Surfaces.Of(collider, car);
            Rid rid = ray.GetColliderRid();
            if (!BodyContacts.IsSolid(collider) || PhysicsServer3D.BodyGetDirectState(rid) is not PhysicsDirectBodyState3D ground) return true;
            Vector3 arm = point - ground.Transform.Origin;
            hit.Velocity = ground.GetVelocityAtLocalPosition(arm).ToGripline();
            if (IsFree(rid)) loads[wheel] = (ground, arm, normal);
            return true;
        }

        public void TakeContacts(List<Contact> contacts)
        {
            if (state != null && before is BodyState was) Contacts.Read(body, state, was, Body, contacts);
        }

        public void Apply(Numerics.Vector3 force, Numerics.Vector3 torque)
        {
            state?.ApplyCentralForce(force.ToGodot());
            state?.ApplyTorque(torque.ToGodot());
            pushed = (Engine.GetPhysicsFrames(), force, torque);
        }

        /// <summary>A car that is respawned between its step and the server's, as from _PhysicsProcess, rests for that tick.</summary>
        public void Withdraw()
        {
            if (pushed is { } push && push.Frame == Engine.GetPhysicsFrames() && Engine.IsInPhysicsFrame())
            {
                body.ApplyCentralForce((-push.Force).ToGodot() - body.GetGravity() * body.Mass);
                body.ApplyTorque((-push.Torque).ToGodot());
            }
            pushed = null;
        }

        public void PushBack(ArraySegment<Wheel> wheels, CarDescription description)
        {
            for (int i = 0; i < nextWheel; i++)
            {
                (PhysicsDirectBodyState3D? ground, Vector3 arm, Vector3 normal) = loads[i];
                ground?.ApplyForce(wheels[i].PushOnGround(Body.Orientation, normal.ToGripline(), (float)(1 / ground.InverseMass), description).ToGodot(), arm);
            }
        }

        public void End() => state = null;

        /// <summary>Says that the body has moved without the car, so that its last contacts do not count.</summary>
        public void Forget() => ticked = null;

        private static BodyState MotionOf(Transform3D place, Vector3 centreOfMass, Vector3 velocity, Vector3 spin) => new BodyState
        {
            Position = (place * centreOfMass).ToGripline(),
            Orientation = place.Basis.GetRotationQuaternion().ToGripline(),
            Velocity = velocity.ToGripline(),
            AngularVelocity = spin.ToGripline(),
        };

        private void FitHull()
        {
            if (hull == null) return;
            var box = new Hull(car);
            hull.Shape = new BoxShape3D { Size = box.SizeM.ToGodot() };
            hull.Position = body.CenterOfMass + box.Centre.ToGodot();
        }
    }
}
#endif
