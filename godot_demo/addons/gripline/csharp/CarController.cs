#if GRIPLINE
#nullable enable
using System;
using Godot;

namespace Gripline.GodotNet
{
    /// <summary>
    /// A rigid body that drives like a car, nose along -Z. Set <see cref="Throttle"/>, <see cref="Brake"/> and
    /// <see cref="Steer"/>. Its centre of mass is its origin, unless you give another. A tick makes no garbage.
    /// </summary>
    public partial class CarController : RigidBody3D
    {
        private const string DefaultCar = "hatchback";

        private string car = DefaultCar;
        private Gripline.CarController? core;
        private BodyHost host = null!;
        private PhysicsDirectBodyState3D? state;
        private string? lastRefusal;
        private ulong lastFrame;
        private bool isFreed, isWeightless;

        // In any other mode, Godot refuses a centre of mass.
        public CarController() => CenterOfMassMode = CenterOfMassModeEnum.Custom;

        /// <summary>A shift, an impact, a puncture or the like.</summary>
        public event Action<CarEvent>? Happened;

        /// <summary>The car was stepped, over this many seconds, and its readings are new.</summary>
        public event Action<float>? Stepped;

        /// <summary>A catalogue name, the path of a JSON file, or JSON text. A bad one is logged, and leaves the car as it was.</summary>
        [Export]
        public string Car
        {
            get => car;
            set
            {
                if (core == null) car = value;
                else if (Become(value)) car = value;
            }
        }

        /// <summary>The physics layers that the wheels stand on.</summary>
        [Export(PropertyHint.Layers3DPhysics)] public uint GroundMask { get; set; } = 1;
        /// <summary>Children to pose as wheels: front left, front right, then each axle behind. Each axle is on X.</summary>
        [Export] public Node3D[] WheelNodes { get; set; } = Array.Empty<Node3D>();

        [ExportGroup("Controls")]
        [Export(PropertyHint.Range, "0,1")] public float Throttle { get; set; }
        [Export(PropertyHint.Range, "0,1")] public float Brake { get; set; }
        /// <summary>-1 is left and 1 is right.</summary>
        [Export(PropertyHint.Range, "-1,1")] public float Steer { get; set; }
        [Export(PropertyHint.Range, "0,1")] public float Handbrake { get; set; }
        /// <summary>The pedal: 1 is pressed.</summary>
        [Export(PropertyHint.Range, "0,1")] public float Clutch { get; set; }
        /// <summary>1 shifts up and -1 down, once each time it leaves 0.</summary>
        [Export(PropertyHint.Range, "-1,1")] public int Shift { get; set; }
        /// <summary>Read only in H-pattern mode: -1 is reverse and 0 is neutral.</summary>
        [Export] public int GearLever { get; set; }
        [Export(PropertyHint.Range, "0,1")] public float Boost { get; set; }

        /// <summary>The engine-free controller, for changes, damage, saves and ghosts. This node ticks it and frees it.</summary>
        public Gripline.CarController Core => core ??= Build();

        /// <summary>Speed, rpm, gear and the rest.</summary>
        public Gauges Gauges => Core.Gauges;

        /// <summary>Front left, front right, then each axle behind.</summary>
        public ArraySegment<Wheel> Wheels => Core.Wheels;

        /// <summary>Stands the car on new tyres at a place on the road, rolling along its nose. Its damage stays.</summary>
        public void Respawn(Transform3D place, float speedMps = 0)
        {
            Core.Sim.Reset(speedMps);
            host.Withdraw();
            GlobalTransform = place.Orthonormalized().TranslatedLocal(Vector3.Up * Core.Description.CentreOfMassHeightM - CenterOfMass);
            ForceUpdateTransform();
            (LinearVelocity, AngularVelocity) = (GlobalTransform.Basis * Vector3.Forward * speedMps, Vector3.Zero);
            ResetPhysicsInterpolation();
            host.Senses.Forget();
        }

        /// <summary>Has a change to a collider's metadata or groups count in the next tick. Otherwise that takes up to 0.05 s.</summary>
        public void ForgetSurfaces() => host?.Senses.Refresh();

        /// <summary>What the car met in an impact or a scrape, or was wrecked by. Null for other events, and if that is gone.</summary>
        public GodotObject? OtherIn(CarEvent happened) =>
            happened.Kind is EventKind.Impact or EventKind.Scrape or EventKind.Wrecked ? host?.Senses.Collider(happened.Number) : null;

        /// <summary>
        /// It sets the car up and steps it here, so that a subclass can have its own _Ready and _PhysicsProcess. One that
        /// overrides this must call it.
        /// </summary>
        public override void _Notification(int what)
        {
            if (what == NotificationPhysicsProcess)
            {
                // The physics space is not safe to use from a process group's own thread.
                if (OS.GetThreadCallerId() == OS.GetMainThreadId()) Step();
                else Callable.From(Step).CallDeferred();
            }
            else if (what == NotificationReady)
            {
                _ = Core;
                host.AddChildren();
                SetPhysicsProcess(true);
            }
            else if (what == NotificationExitWorld)
            {
                state = null;
                host?.Senses.Leave();
            }
            else if (what == NotificationPredelete)
            {
                host?.Senses.Dispose();
                core?.Dispose();
                isFreed = true;
            }
        }

        private void Step()
        {
            if (core == null || isFreed || !IsInsideTree()) return;
            float dt = (float)GetPhysicsProcessDeltaTime();
            SetWeightless(dt == 0);
            state ??= PhysicsServer3D.BodyGetDirectState(GetRid());
            if (Freeze || dt == 0 || state == null) return;
            ulong frame = Engine.GetPhysicsFrames();
            // It has been frozen, paused or out of the tree.
            if (frame != lastFrame + 1)
            {
                core.Sim.Resync();
                host.Senses.Forget();
            }
            lastFrame = frame;
            if (!Tick(state, dt)) return;
            PoseWheels();
            foreach (CarEvent happened in core.Events) Happened?.Invoke(happened);
            Stepped?.Invoke(dt);
        }

        /// <summary>While the clock is stopped, Jolt adds up each tick's weight, and spends it all in the next step.</summary>
        private void SetWeightless(bool value)
        {
            if (value != isWeightless) PhysicsServer3D.BodySetParam(GetRid(), PhysicsServer3D.BodyParameter.GravityScale, value ? 0 : GravityScale);
            isWeightless = value;
        }

        private bool Tick(PhysicsDirectBodyState3D state, float dt)
        {
            var controls = new Controls
            {
                Throttle = Throttle, Brake = Brake, Steer = Steer, Handbrake = Handbrake,
                Clutch = Clutch, Shift = Shift, GearLever = GearLever, Boost = Boost,
            };
            host.Begin(state, GroundMask, dt);
            try
            {
                Core.Tick(controls, dt);
                lastRefusal = null;
                return true;
            }
            catch (GriplineException refusal)
            {
                Report(refusal.Message);
                return false;
            }
            finally
            {
                host.End();
            }
        }

        private void PoseWheels()
        {
            for (int i = 0; i < Math.Min(WheelNodes.Length, Wheels.Count); i++)
            {
                Node3D node = WheelNodes[i];
                if (!IsInstanceValid(node)) continue;
                (node.Position, node.Quaternion) = (CenterOfMass + Wheels[i].Position.ToGodot(), Wheels[i].Orientation.ToGodot());
            }
        }

        private Gripline.CarController Build()
        {
            if (isFreed) throw new ObjectDisposedException(nameof(CarController), "the car has been freed");
            Extension.Bind();
            PhysicsSim? sim = Open(car);
            if (sim == null) (sim, car) = (new PhysicsSim(DefaultCar), DefaultCar);
            return new Gripline.CarController(sim, host = new BodyHost(this, sim, message => GD.PushError($"CarController {Name}: {message}")));
        }

        private bool Become(string wanted)
        {
            using PhysicsSim? fresh = Open(wanted);
            if (fresh == null) return false;
            fresh.Reset(IsInsideTree() ? (float)LinearVelocity.Dot(GlobalTransform.Basis * Vector3.Forward) : 0);
            Core.LoadSave(fresh.Save());
            return true;
        }

        /// <summary>A file inside an exported game's pack has no path that the library could open.</summary>
        private PhysicsSim? Open(string wanted)
        {
            try
            {
                if (!wanted.EndsWith(".json", StringComparison.OrdinalIgnoreCase)) return new PhysicsSim(wanted);
                string path = ProjectSettings.GlobalizePath(wanted);
                bool isPacked = !System.IO.File.Exists(path) && Godot.FileAccess.FileExists(wanted);
                return isPacked ? new PhysicsSim(Godot.FileAccess.GetFileAsString(wanted)) : PhysicsSim.Load(path);
            }
            catch (GriplineException refusal)
            {
                Report(refusal.Message);
                return null;
            }
        }

        /// <summary>Says a thing once, however many ticks it lasts.</summary>
        private void Report(string message)
        {
            if (message != lastRefusal) GD.PushError($"CarController {Name}: {message}");
            lastRefusal = message;
        }
    }
}
#endif
