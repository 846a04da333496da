#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Moves this object as a ghost's run, beside a player, and gives the gap between them. It touches nothing.</summary>
    [AddComponentMenu("Gripline/Ghost Car"), DisallowMultipleComponent]
    // After a match has advanced.
    [DefaultExecutionOrder(150)]
    public sealed class GhostCar : MonoBehaviour
    {
        [Tooltip("A ghost's JSON, to show from the start.")]
        public TextAsset? File;
        [Tooltip("A Car Controller, whose respawns restart the run, or a Match Runner, whose clock it keeps to.")]
        public Transform? Player;
        [Tooltip("Draws a translucent car. Turn it off to put your own model under this object, with its origin on the road between the axles.")]
        public bool DrawsCar = true;
        public Color Colour = new Color(0.35f, 0.85f, 1, 0.4f);

        private Ghost? ghost;
        private CarDescription? car;
        [NonSerialized] private CarController? chased;
        private ErrorLog errors;
        private Transform[] wheels = Array.Empty<Transform>();
        private GameObject? blockout;
        private Vector3 footprint;
        private double timeS, rolledM;
        private float lastDt;

        /// <summary>Its pose and its gap in this frame. Null while there is no ghost or no player.</summary>
        public GhostPose? Pose { get; private set; }

        /// <summary>How long ago the ghost was where the player is. It is negative when the player is ahead.</summary>
        public float GapS => Pose?.GapS ?? 0;

        /// <summary>Shows a ghost from its start, or with null none. The ghost is freed from here.</summary>
        public void Show(Ghost? run)
        {
            if (run != ghost) ghost?.Dispose();
            (ghost, car) = (run, run?.Describe().Car);
            footprint = car != null ? new Hull(car).Footprint.ToUnity() : default;
            Restart();
            Destroy(blockout);
            (blockout, wheels) = (null, Array.Empty<Transform>());
            if (car == null || !DrawsCar) return;
            blockout = new GameObject("Blockout");
            blockout.transform.SetParent(transform, false);
            wheels = Blockout.Car(car, blockout.transform, Colour, Blockout.Translucent);
        }

        /// <summary>Starts the run again beside a <see cref="CarController"/>.</summary>
        public void Restart() => (timeS, lastDt, Pose) = (0, 0, null);

        private void OnEnable() => Reload.Before += Free;

        private void Start()
        {
            try
            {
                if (ghost == null && File != null) Show(new Ghost(File.text));
            }
            catch (GriplineException refusal)
            {
                errors.Report(this, $"{File!.name}: {refusal.Message}");
            }
            Chase();
        }

        private void OnDisable()
        {
            Reload.Before -= Free;
            Listen(null);
        }

        private void OnDestroy() => Free();

        private void Free() => Show(null);

        private void LateUpdate()
        {
            Chase();
            MatchRunner? runner = Player != null && Player.TryGetComponent(out MatchRunner found) ? found : null;
            if (Player != null && chased == null && runner == null) errors.Report(this, $"GhostCar's Player, {Player.name}, has no Car Controller or Match Runner");
            if (chased != null)
            {
                // An interpolated car is drawn up to a tick late.
                double shownS = timeS - lastDt + Math.Clamp(Time.timeAsDouble - Time.fixedTimeAsDouble, 0, lastDt);
                Pose = ghost?.ChasedBy(shownS, chased.BodyState.Position, Pose?.PlayerDistanceM ?? 0);
            }
            else Pose = runner != null && runner.Match is { State: { SeatCount: > 0 } } match ? ghost?.Beside(match, runner.PlayerSeat ?? 0) : null;
            if (blockout != null) blockout.SetActive(Pose != null);
            if (Pose is GhostPose pose) Draw(pose, runner);
        }

        private void Draw(in GhostPose pose, MatchRunner? runner)
        {
            Quaternion turn = pose.Orientation.ToUnity();
            Vector3 place = pose.Position.ToUnity() + turn * footprint;
            if (runner == null) transform.SetPositionAndRotation(place, turn);
            else transform.SetPositionAndRotation(runner.transform.TransformPoint(place), runner.transform.rotation * turn);
            rolledM += pose.SpeedMps * Time.deltaTime;
            for (int i = 0; i < wheels.Length; i++)
            {
                (WheelDescription wheel, Quaternion upright) = (car!.Wheels[i], Quaternion.AngleAxis(90, Vector3.forward));
                wheels[i].localRotation = Quaternion.AngleAxis(wheel.Axle == 0 ? pose.SteerRad * Mathf.Rad2Deg : 0, Vector3.up)
                    * Quaternion.AngleAxis((float)(rolledM / wheel.RadiusM * Mathf.Rad2Deg % 360), Vector3.right) * upright;
            }
        }

        private void Chase() => Listen(Player != null && Player.TryGetComponent(out CarController player) ? player : null);

        private void Listen(CarController? player)
        {
            if (ReferenceEquals(player, chased)) return;
            if (chased is not null)
            {
                chased.Stepped -= Step;
                chased.Respawned -= Restart;
            }
            chased = player;
            Restart();
            if (chased is null) return;
            chased.Stepped += Step;
            chased.Respawned += Restart;
        }

        private void Step(float dt) => (timeS, lastDt) = (timeS + dt, dt);

        private void Restart(CarController respawned) => Restart();
    }
}
