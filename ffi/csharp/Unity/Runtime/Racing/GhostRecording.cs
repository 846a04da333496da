#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Records the run of the car on this object, from its start and afresh from each respawn.</summary>
    [AddComponentMenu("Gripline/Ghost Recording"), RequireComponent(typeof(CarController)), DisallowMultipleComponent]
    public sealed class GhostRecording : MonoBehaviour
    {
        [Tooltip("The name that the ghost carries.")]
        public string DriverName = "Player";

        private CarController car = null!;
        private GhostRecorder? recorder;

        /// <summary>Drops the run so far, and records from the next tick.</summary>
        public void Restart()
        {
            if (recorder == null) return;
            car.Core.Recorder = null;
            recorder.Dispose();
            recorder = null;
        }

        /// <summary>The run so far. Give it to a <see cref="GhostCar"/>, or keep its <c>ToJson</c> and dispose of it.</summary>
        public Ghost ToGhost() => recorder?.Ghost() ?? throw new InvalidOperationException($"{name} has recorded nothing yet");

        private void OnEnable()
        {
            car = GetComponent<CarController>();
            car.Respawned += Restart;
            Fleet.Preparing += Begin;
        }

        private void OnDisable()
        {
            car.Respawned -= Restart;
            Fleet.Preparing -= Begin;
            Restart();
        }

        private void Restart(CarController respawned) => Restart();

        private void Begin(float dt)
        {
            if (recorder != null || !car.isActiveAndEnabled) return;
            car.FollowAsset();
            car.Core.Recorder = recorder = new GhostRecorder(car.Core.Sim, DriverName);
        }
    }
}
