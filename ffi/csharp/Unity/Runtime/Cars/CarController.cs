#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// Drives this object's Rigidbody as a car, nose along +Z. Set <see cref="Throttle"/>, <see cref="Brake"/> and
    /// <see cref="Steer"/>. With no collider it gets a box, and with nothing to draw it gets a plain body and wheels.
    /// </summary>
    [AddComponentMenu("Gripline/Car Controller"), RequireComponent(typeof(Rigidbody)), DisallowMultipleComponent]
    // After scripts that set the controls in their own FixedUpdate.
    [DefaultExecutionOrder(100)]
    public sealed partial class CarController : MonoBehaviour
    {
        [Tooltip("With none, it is the hatchback.")]
        public CarAsset? Car;
        [Tooltip("The layers that the wheels stand on.")]
        public LayerMask GroundLayers = Physics.DefaultRaycastLayers;
        [Tooltip("The wheels meet static colliders with their true radius and width. If this is off, each wheel is one ray.")]
        public bool SharesGround = true;
        [Tooltip("The point on the road midway between the first and last axles, in metres from this object's origin. It is read once.")]
        public Vector3 Footprint;
        [Tooltip("Front left, front right, then each axle behind. Each has its pivot at its hub, and starts pointing straight ahead.")]
        public Transform?[] WheelMeshes = Array.Empty<Transform>();
        [Tooltip("Further than this from the main camera, it is stepped in low detail. Below 0 it never is, and at 0 always.")]
        public float DetailM = -1;
        [Tooltip("A parked car is not stepped, and its Rigidbody sleeps, until it is touched or a control moves.")]
        public bool SleepsWhenParked = true;

        [Header("Controls")]
        [Range(0, 1)] public float Throttle;
        [Range(0, 1)] public float Brake;
        [Tooltip("-1 is left and 1 is right.")]
        [Range(-1, 1)] public float Steer;
        [Range(0, 1)] public float Handbrake;
        [Tooltip("The pedal: 1 is pressed.")]
        [Range(0, 1)] public float Clutch;
        [Tooltip("1 shifts up and -1 down, once each time it leaves 0.")]
        [Range(-1, 1)] public int Shift;
        [Tooltip("Read only in H-pattern mode: -1 is reverse and 0 is neutral.")]
        public int GearLever;
        [Range(0, 1)] public float Boost;

        private Gripline.CarController? core;
        private Rigidbody body = null!;
        // Unity carries a private string over a reload of the scripts, and with it the car's whole state.
        private string saveOverReload = "";
        [NonSerialized] private (CarAsset? Asset, int Revision) built;
        private ErrorLog errors;
        [NonSerialized] private bool isFreed;

        /// <summary>A shift, an impact, a puncture or the like. Its position is in Gripline's <see cref="Axes"/>.</summary>
        public event Action<CarEvent>? Happened;

        /// <summary>The car was stepped, over this many seconds, and its readings are new.</summary>
        public event Action<float>? Stepped;

        /// <summary>The car was put somewhere: by a script, a race, a rescue or the player.</summary>
        public event Action<CarController>? Respawned;

        /// <summary>Its <see cref="Core"/> is about to be freed.</summary>
        internal event Action? Freeing;

        /// <summary>
        /// The engine-free controller, for damage, saves, ghosts and the rest. It works in Gripline's <see cref="Axes"/>,
        /// and this component ticks it and frees it.
        /// </summary>
        public Gripline.CarController Core => core ??= Build();

        /// <summary>Speed, rpm, gear and the rest.</summary>
        public Gauges Gauges => Core.Gauges;

        /// <summary>Front left, front right, then each axle behind.</summary>
        public ArraySegment<Wheel> Wheels => Core.Wheels;

        /// <summary>All the controls at once.</summary>
        public Controls Controls
        {
            get => new Controls
            {
                Throttle = Throttle, Brake = Brake, Steer = Steer, Handbrake = Handbrake,
                Clutch = Clutch, Shift = Shift, GearLever = GearLever, Boost = Boost,
            };
            set
            {
                (Throttle, Brake, Steer, Handbrake) = (value.Throttle, value.Brake, value.Steer, value.Handbrake);
                (Clutch, Shift, GearLever, Boost) = (value.Clutch, value.Shift, value.GearLever, value.Boost);
            }
        }

        /// <summary>If there is one, it drives, minds the other cars, and is put back when it is stuck. It is freed with the car.</summary>
        public Driver? Bot { get; set; }

        internal RigidbodyHost? Host { get; private set; }

        /// <summary>Changes parts or numbers as it drives, as in <c>{"engine": "v8"}</c>, until <see cref="Car"/> next changes.</summary>
        /// <exception cref="GriplineException">The change was refused, and the car is as it was.</exception>
        public void Change(string changes)
        {
            FollowAsset();
            Core.Change(changes);
        }

        /// <summary>Stands the car on new tyres at a point on the road, rolling along its nose. Its damage stays.</summary>
        public void Respawn(Vector3 position, Quaternion rotation, float speedMps = 0)
        {
            Core.Sim.Reset(speedMps);
            Place(position, rotation, speedMps);
        }

        /// <summary>Puts the car on its wheels on the ground under it, heading as it was. With no ground there, it is righted where it is.</summary>
        public void Recover()
        {
            Vector3 middle = BodyState.Position.ToUnity();
            bool found = Scenery.Cast(this, middle, Vector3.down, RecoveryDepthM, out RaycastHit ground);
            StandOn(found ? ground.point : middle, found ? ground.normal : Vector3.up, Core.AsObstacle().HeadingRad);
        }

        /// <summary>What a wheel's ray met in the latest tick, if anything. The wheel touches it if its load is above 0.</summary>
        public bool GetGroundHit(int wheel, out RaycastHit hit)
        {
            if ((uint)wheel >= Wheels.Count) throw new ArgumentOutOfRangeException(nameof(wheel), wheel, $"there are {Wheels.Count} wheels");
            hit = Host!.Grounds[wheel].Hit;
            return Host.Grounds[wheel].Found;
        }

        /// <summary>What the car met in an impact or a scrape, or was wrecked by. Null for other events, and if that is gone.</summary>
        public GameObject? OtherIn(in CarEvent happened) =>
            happened.Kind is EventKind.Impact or EventKind.Scrape or EventKind.Wrecked ? Other(happened.Number) : null;

        /// <summary>Shared ground stops a fast car itself, before Unity has found a collision.</summary>
        private GameObject? Other(int id) => Host?.Collisions.Other(id) ?? Host?.Link.Shared?.Find(id);

        private void Reset()
        {
            if (TryGetComponent(out Rigidbody added)) added.interpolation = RigidbodyInterpolation.Interpolate;
        }

        private void OnEnable()
        {
            Fleet.Join(this);
            if (core != null) Host!.Fit(core.Description);
        }

        private void OnDisable()
        {
            Fleet.Leave(this);
            Idle();
        }

        private void OnDestroy() => Free();

        private void FixedUpdate() => Fleet.StepOncePerTick();

        private void OnCollisionEnter(Collision collision) => Host?.Collide(collision);

        private void OnCollisionStay(Collision collision) => Host?.Collide(collision);

        private Gripline.CarController Build()
        {
            if (isFreed) throw new ObjectDisposedException(nameof(CarController), "the car has been destroyed");
            body = GetComponent<Rigidbody>();
            built = Wanted();
            var sim = new PhysicsSim(ValidSpec() ?? DefaultCar);
            if (!string.IsNullOrEmpty(saveOverReload)) sim.LoadSave(saveOverReload);
            saveOverReload = "";
            Host = new RigidbodyHost(body, Footprint, sim);
            Host.Fitted += Dress;
            Reload.Before += FreeForReload;
            return new Gripline.CarController(sim, Host);
        }

        private void FreeForReload()
        {
            saveOverReload = Core.Sim.Save();
            Free();
        }

        /// <summary>The controller stays, so that other scripts can still reach it as they are disabled.</summary>
        private void Free()
        {
            Reload.Before -= FreeForReload;
            Freeing?.Invoke();
            Bot?.Dispose();
            core?.Dispose();
            (Bot, hasPose, isFreed) = (null, false, true);
        }

        private void Report(string message) => errors.Report(this, message);
    }
}
