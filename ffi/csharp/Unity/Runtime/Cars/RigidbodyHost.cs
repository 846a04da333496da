#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>A Rigidbody as the binding's host. Its rays are aimed before the tick, and answered from the batch.</summary>
    internal sealed class RigidbodyHost : ITouchingHost
    {
        /// <summary>Unity's own limit of 7 would brake a tumble.</summary>
        private const float MostSpinRadps = 50;

        private readonly Rigidbody body;
        private readonly PhysicsSim sim;
        private CarDescription car;
        private RayBatch? rays;
        private double pushedAtS = double.NaN;
        private int nextWheel;

        public RigidbodyHost(Rigidbody body, Vector3 footprint, PhysicsSim sim) =>
            (this.body, Footprint, this.sim, car, Surfaces) = (body, footprint, sim, sim.Describe(), new SurfaceLookup(sim));

        public event Action<CarDescription>? Fitted;

        /// <summary>In the object's own axes. It counts from the next <see cref="Fit"/>.</summary>
        public Vector3 Footprint { get; set; }
        public Collisions Collisions { get; } = new Collisions();
        public SurfaceLookup Surfaces { get; }
        public GroundLink Link { get; } = new GroundLink();
        public WheelGround[] Grounds { get; private set; } = Array.Empty<WheelGround>();
        /// <summary>In the object's own axes.</summary>
        public Vector3 CentreOfMass { get; private set; }
        /// <summary>The body at the start of the latest tick, unless it has been put somewhere since.</summary>
        public BodyState? Ticked { get; private set; }

        public bool IsOnFixedGround => Array.TrueForAll(Grounds, it => it.IsFixed);

        public BodyState Body => new BodyState
        {
            Position = (body.position + body.rotation * CentreOfMass).ToGripline(),
            Orientation = body.rotation.ToGripline(),
            Velocity = Bodies.Velocity(body).ToGripline(),
            AngularVelocity = body.angularVelocity.SpinToGripline(),
        };

        public void Fit(CarDescription car)
        {
            if (!car.Surfaces.SequenceEqual(this.car.Surfaces)) Surfaces.Clear();
            this.car = car;
            Vector3 centre = Footprint - new Hull(car).Footprint.ToUnity();
            // The model eases a moving car to its new height, and expects the centre of mass to stay where it is meanwhile.
            if (Ticked != null && centre != CentreOfMass) body.position += body.rotation * (CentreOfMass - centre);
            CentreOfMass = centre;
            body.mass = car.MassKg;
            body.centerOfMass = centre;
            body.inertiaTensor = car.InertiaKgm2.SizeToUnity();
            body.inertiaTensorRotation = Quaternion.identity;
            body.maxAngularVelocity = MostSpinRadps;
            body.sleepThreshold = 0;
            Bodies.Damp(body, 0, 0);
            if (Grounds.Length != car.Wheels.Count) Grounds = car.Wheels.Select(_ => new WheelGround()).ToArray();
            Fitted?.Invoke(car);
        }

        public void Aim(RayBatch batch, int layers)
        {
            (rays, nextWheel, Ticked) = (batch, 0, Body);
            PhysicsScene scene = body.gameObject.scene.GetPhysicsScene();
            var query = new QueryParameters(layers, hitTriggers: QueryTriggerInteraction.Ignore);
            Quaternion turn = body.rotation;
            Vector3 centre = body.position + turn * CentreOfMass, down = turn * Vector3.down;
            for (int i = 0; i < Grounds.Length; i++)
            {
                WheelDescription wheel = car.Wheels[i];
                Vector3 origin = centre + turn * wheel.RayOrigin.ToUnity();
                Grounds[i].Ray = float.IsFinite(origin.sqrMagnitude) ? batch.Add(new RaycastCommand(scene, origin, down, query, wheel.RayLengthM)) : -1;
            }
        }

        /// <summary>The controller asks once for each wheel, in order, for the rays that <see cref="Aim"/> has cast.</summary>
        public bool CastRay(Numerics.Vector3 origin, Numerics.Vector3 direction, float lengthM, out GroundHit hit)
        {
            if (rays == null || nextWheel == Grounds.Length) throw new InvalidOperationException("a Unity car is ticked by Fleet.Step");
            return Grounds[nextWheel++].Read(rays, body, Surfaces, Link.Shared, out hit);
        }

        public void TakeContacts(List<Contact> contacts) { }

        public void TakeTouches(List<TouchPoint> touches) => Collisions.MoveTo(touches);

        public void Apply(Numerics.Vector3 force, Numerics.Vector3 torque)
        {
            body.AddForce(force.ToUnity());
            body.AddTorque(torque.SpinToUnity());
            pushedAtS = Time.fixedTimeAsDouble;
        }

        public void PushBack()
        {
            if (Ticked == null) return;
            for (int i = 0; i < Grounds.Length; i++) Grounds[i].PushBack(sim, i);
        }

        public void Collide(Collision collision)
        {
            if (Ticked is BodyState before) Collisions.Add(collision, before);
        }

        /// <summary>Puts the footprint at a point.</summary>
        public void Place(Vector3 position, Quaternion rotation, float speedMps)
        {
            Withdraw();
            Vector3 origin = position - rotation * Footprint;
            body.transform.SetPositionAndRotation(origin, rotation);
            (body.position, body.rotation) = (origin, rotation);
            Forget();
            Link.Hurry();
            if (body.isKinematic) return;
            Bodies.SetVelocity(body, rotation * Vector3.forward * speedMps);
            body.angularVelocity = Vector3.zero;
        }

        /// <summary>Says that the body has moved without the car, so that its contacts do not count.</summary>
        public void Forget()
        {
            Ticked = null;
            Collisions.Forget();
        }

        /// <summary>A car that is put somewhere between its step and Unity's, as a rescued bot is, rests for that tick.</summary>
        private void Withdraw()
        {
            if (pushedAtS != Time.fixedTimeAsDouble || body.isKinematic) return;
            pushedAtS = double.NaN;
            Vector3 force = body.GetAccumulatedForce();
            // Unity has already stepped, as it has by the time of a collision's callback.
            if (force == Vector3.zero) return;
            body.AddForce(-(body.useGravity ? force + Physics.gravity * body.mass : force));
            body.AddTorque(-body.GetAccumulatedTorque());
        }
    }
}
