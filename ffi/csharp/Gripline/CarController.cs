using System;
using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    /// <summary>Drives an engine's rigid body as a car. Call <c>Tick</c> once in each physics tick.</summary>
    public sealed class CarController : IDisposable
    {
        private readonly ICarHost host;
        private float[] inputs = Array.Empty<float>();
        private float[] outputs = Array.Empty<float>();
        private Wheel[] wheels = Array.Empty<Wheel>();
        private readonly List<Contact> contacts = new List<Contact>(Slots.ContactCapacity);
        private readonly List<TouchPoint> touches = new List<TouchPoint>();
        private float lastDt;
        private readonly CarEvent[] events = new CarEvent[Slots.EventCapacity];

        /// <summary>Takes over <paramref name="sim"/>, and disposes of it when this is disposed of.</summary>
        public CarController(PhysicsSim sim, ICarHost host)
        {
            Sim = sim ?? throw new ArgumentNullException(nameof(sim));
            this.host = host ?? throw new ArgumentNullException(nameof(host));
            Fit(Description = sim.Describe());
        }

        /// <summary>The car, for its damage, <see cref="PhysicsSim.RenewTyres"/>, <see cref="PhysicsSim.Reset"/> and <see cref="PhysicsSim.Resync"/>.</summary>
        public PhysicsSim Sim { get; }

        /// <summary>The car's mass, size, rays and surfaces. Each change replaces it.</summary>
        public CarDescription Description { get; private set; }

        /// <summary>How far the car is in another's wake, 0 to 1.</summary>
        public float Slipstream { get; set; }

        /// <summary>If there is one, it is given each tick. It stays yours to dispose of.</summary>
        public GhostRecorder? Recorder { get; set; }

        /// <summary>If there is one, it is given each tick. It stays yours to dispose of.</summary>
        public CarSender? Sender { get; set; }

        /// <summary>If there is one, it is given each tick. It stays yours to dispose of.</summary>
        public Telemetry? Telemetry { get; set; }

        /// <summary>Whether any of those three needs each tick, so that the car cannot rest.</summary>
        public bool IsRecorded => Sender != null || Recorder != null || Telemetry != null;

        /// <summary>Speed, rpm, gear and the rest.</summary>
        public Gauges Gauges => new Gauges(new Record(outputs, 0));

        /// <summary>Front left, front right, then each axle behind.</summary>
        public ArraySegment<Wheel> Wheels => new ArraySegment<Wheel>(wheels);

        /// <summary>What happened in the latest tick.</summary>
        public ArraySegment<CarEvent> Events => new ArraySegment<CarEvent>(events, 0, Gauges.EventCount);

        /// <summary>The car as bots should see it now.</summary>
        public Obstacle AsObstacle() => new Obstacle(host.Body, Description.SizeM);

        /// <summary>Reads the body and its contacts, casts the rays, steps the car and applies its force. It makes no garbage.</summary>
        /// <exception cref="GriplineException">The step was refused. No force was applied, and every reading is zero.</exception>
        public void Tick(in Controls controls, float dt)
        {
            Prepare(controls);
            Step(dt);
        }

        /// <summary>The same, with a bot at the controls. The obstacles may include this car.</summary>
        /// <exception cref="GriplineException">The bot or the step refused an input. No force was applied.</exception>
        public void Tick(Driver driver, ReadOnlySpan<Obstacle> obstacles, float dt)
        {
            Prepare(driver, obstacles, dt);
            Step(dt);
        }

        /// <summary>Takes the place of a tick while its body sleeps. If it returns false, wake the body and tick again.</summary>
        public bool Rest(float dt)
        {
            if (IsRecorded) return false;
            Sim.Rest(dt, outputs);
            return Gauges.AtRest > 0;
        }

        /// <summary>As <see cref="PhysicsSim.Change"/>, and then fits the host's body and the rays to the new car.</summary>
        /// <exception cref="GriplineException">The change was refused. The car and the body are as they were.</exception>
        public void Change(string changes)
        {
            Sim.Change(changes);
            Fit(Sim.Describe());
        }

        /// <summary>As <see cref="PhysicsSim.Checkpoint"/>.</summary>
        public Checkpoint Checkpoint()
        {
            Checkpoint checkpoint = Sim.Checkpoint();
            checkpoint.Car = Description;
            return checkpoint;
        }

        /// <summary>
        /// As <see cref="PhysicsSim.Restore"/>, and then fits the host's body if the car has changed since. Put the
        /// body back yourself. The readings follow at the next tick.
        /// </summary>
        public void Restore(Checkpoint checkpoint)
        {
            Sim.Restore(checkpoint);
            if (checkpoint.Car != Description) Fit(checkpoint.Car ?? Sim.Describe());
        }

        /// <summary>As <see cref="PhysicsSim.LoadSave"/>, and then fits the host's body and the rays to that car.</summary>
        public void LoadSave(string save)
        {
            Sim.LoadSave(save);
            Fit(Sim.Describe());
        }

        /// <summary>Frees the car.</summary>
        public void Dispose() => Sim.Dispose();

        internal BodyState Body => host.Body;
        internal float[] Inputs => inputs;
        internal float[] Outputs => outputs;

        internal BodyState WriteBody(Record car)
        {
            BodyState body = host.Body;
            body.Write(car);
            car.Set(Slots.Input.Slipstream, Slipstream);
            return body;
        }

        /// <summary>Fills the inputs, which is all of a tick that comes before the step.</summary>
        internal void Prepare(in Controls controls)
        {
            controls.Write(new Record(inputs, 0));
            Sense();
            TakeContacts();
        }

        internal void Prepare(Driver driver, ReadOnlySpan<Obstacle> obstacles, float dt)
        {
            if (driver?.Sim.Handle != Sim.Handle) throw new ArgumentException("give a driver that was made for this car", nameof(driver));
            Sense();
            driver.Drive(inputs, obstacles, dt);
            TakeContacts();
        }

        internal void Step(float dt)
        {
            Sim.Step(inputs, dt, outputs);
            Finish(dt);
        }

        /// <summary>All of a tick that comes after the step.</summary>
        internal void Finish(float dt)
        {
            lastDt = dt;
            CarEvent.ReadAll(outputs, events);
            host.Apply(Gauges.Force, Gauges.Torque);
            Sender?.Record(Sim, inputs, outputs, dt);
            Recorder?.Add(inputs, dt);
            Telemetry?.Record(Sim, inputs, dt);
        }

        private void Fit(CarDescription car)
        {
            Description = car;
            if (wheels.Length != car.Wheels.Count)
            {
                (inputs, outputs) = (new float[Sim.InputCapacity], new float[Sim.OutputCount]);
                wheels = Wheel.AllIn(outputs);
            }
            host.Fit(car);
        }

        private void Sense() => CastRays(WriteBody(new Record(inputs, 0)));

        private void TakeContacts()
        {
            contacts.Clear();
            host.TakeContacts(contacts);
            Sim.WriteContacts(contacts, inputs);
            touches.Clear();
            (host as ITouchingHost)?.TakeTouches(touches);
            if (touches.Count > 0 && lastDt > 0) Sim.MergeTouches(touches, lastDt, inputs);
        }

        private void CastRays(in BodyState body)
        {
            Quaternion orientation = Quaternion.Normalize(body.Orientation);
            Vector3 down = Vector3.Transform(-Vector3.UnitY, orientation);
            for (int i = 0; i < wheels.Length; i++)
            {
                WheelDescription wheel = Description.Wheels[i];
                Vector3 origin = body.Position + Vector3.Transform(wheel.RayOrigin, orientation);
                // The step will name what is wrong with such a body. The engine is spared its rays.
                bool castable = float.IsFinite(origin.LengthSquared());
                GroundHit hit = castable && host.CastRay(origin, down, wheel.RayLengthM, out GroundHit found)
                    ? found
                    : GroundHit.None;
                hit.Write(new Record(inputs, Slots.FirstWheelInput + i * Slots.WheelInput.Stride));
            }
        }
    }
}
