#if GRIPLINE
#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Godot;
using Numerics = System.Numerics;

namespace Gripline.GodotNet
{
    /// <summary>A RigidBody3D as the binding's host.</summary>
    internal sealed class BodyHost : ICarHost
    {
        /// <summary>Jolt does not turn a body by less than this in a tick, though it keeps the angular velocity.</summary>
        private const float LeastTurnRad = 1e-6f;
        /// <summary>Godot Physics has a least rate instead.</summary>
        private const float LeastSpinRadps = 1e-5f;

        private readonly RigidBody3D body;
        private CarDescription car;
        private CollisionShape3D? hull;
        private BodyState? ticked;
        private (ulong Frame, Numerics.Vector3 Force, Numerics.Vector3 Torque)? pushed;
        private bool isFitted, hasNews;
        private bool? isJolt;
        private int nextWheel;

        public BodyHost(RigidBody3D body, PhysicsSim sim, Action<string> report) => (this.body, car, Senses) = (body, sim.Describe(), new Senses(body, sim, report));

        public Senses Senses { get; }

        public BodyState Body => ticked ?? MotionOf(body.GlobalTransform, body.CenterOfMass, body.LinearVelocity, body.AngularVelocity);

        public void Fit(CarDescription car)
        {
            if (!isFitted || !car.Warnings.SequenceEqual(this.car.Warnings))
            {
                foreach (string warning in car.Warnings) GD.PushWarning($"CarController {body.Name}: {warning}");
            }
            (this.car, isFitted) = (car, true);
            (body.Mass, body.Inertia) = (car.MassKg, car.InertiaKgm2.ToGodot());
            // The car has its own drag, and a sleeping body has no gravity to balance the springs.
            body.LinearDampMode = body.AngularDampMode = RigidBody3D.DampMode.Replace;
            body.LinearDamp = body.AngularDamp = 0;
            body.CanSleep = false;
            FitHull();
        }

        /// <summary>Call it once the body is ready. Until then its own shapes may be missing, and Godot may refuse it a child.</summary>
        public void AddChildren()
        {
            if (hull != null || body.GetShapeOwners().Length > 0) return;
            body.AddChild(hull = new CollisionShape3D(), false, Node.InternalMode.Back);
            FitHull();
        }

        /// <summary>The node's own properties lag the server's after an impulse or a move.</summary>
        public void Begin(PhysicsDirectBodyState3D state, uint groundMask, float dt)
        {
            (hasNews, nextWheel) = (Senses.Look(groundMask, dt), 0);
            BodyState now = MotionOf(state.Transform, body.CenterOfMass, state.LinearVelocity, state.AngularVelocity);
            // Told of a spin that never happens, a parked car would creep to keep its tyres still.
            // Not told of one that does, it would never damp it.
            isJolt ??= state.GetClass().StartsWith("Jolt", StringComparison.Ordinal);
            if (now.AngularVelocity.Length() <= (isJolt.Value ? LeastTurnRad / dt : LeastSpinRadps)) now.AngularVelocity = default;
            ticked = now;
        }

        /// <summary>The controller asks once for each wheel, in order. A surface may come with no distance.</summary>
        public bool CastRay(Numerics.Vector3 origin, Numerics.Vector3 direction, float lengthM, out GroundHit hit)
        {
            if (ticked == null) throw new InvalidOperationException("a Godot car ticks itself");
            int first = Slots.FirstWheelInput + nextWheel++ * Slots.WheelInput.Stride;
            hit = !hasNews ? default : new GroundHit
            {
                DistanceM = Senses.Number(first + Slots.WheelInput.DistanceM),
                Normal = Senses.Vector(first + Slots.WheelInput.NormalX),
                Velocity = Senses.Vector(first + Slots.WheelInput.GroundVelocityX),
                Surface = (int)Senses.Number(first + Slots.WheelInput.Surface),
            };
            return hasNews;
        }

        public void TakeContacts(List<Contact> contacts)
        {
            int extra = Slots.FirstWheelInput + car.Wheels.Count * Slots.WheelInput.Stride;
            int count = hasNews ? (int)Senses.Number(extra + Slots.ExtraInput.ContactCount) : 0;
            for (int first = extra + Slots.ExtraInput.Stride; contacts.Count < count; first += Slots.ContactInput.Stride)
            {
                contacts.Add(new Contact
                {
                    Position = Senses.Vector(first + Slots.ContactInput.PositionX),
                    Normal = Senses.Vector(first + Slots.ContactInput.NormalX),
                    ClosingMps = Senses.Number(first + Slots.ContactInput.ClosingMps),
                    SlidingMps = Senses.Number(first + Slots.ContactInput.SlidingMps),
                    OtherId = (int)Senses.Number(first + Slots.ContactInput.OtherId),
                    OtherMassKg = Senses.Number(first + Slots.ContactInput.OtherMassKg),
                    Bounce = Senses.Number(first + Slots.ContactInput.Bounce),
                });
            }
        }

        public void Apply(Numerics.Vector3 force, Numerics.Vector3 torque)
        {
            body.ApplyCentralForce(force.ToGodot());
            body.ApplyTorque(torque.ToGodot());
            Senses.PushBack();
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

        public void End() => ticked = null;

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
            hull.Shape = new ConvexPolygonShape3D { Points = car.HullPoints.Select(it => it.ToGodot()).ToArray() };
            hull.Position = body.CenterOfMass;
        }
    }
}
#endif
