#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// A car that is ready to drive: add it to an empty object, and press Play. As it starts, it adds each of the components below
    /// that the object lacks. Turn each off as your game gets its own.
    /// </summary>
    [AddComponentMenu("Gripline/Player Car"), RequireComponent(typeof(CarController)), DisallowMultipleComponent]
    // After scripts that build the level in their own Start.
    [DefaultExecutionOrder(50)]
    public sealed class PlayerCar : MonoBehaviour
    {
        [Tooltip("A model under this object, whose wheels and shape the car takes. Its meshes need Read/Write on.")]
        public Transform? Model;
        [Tooltip("Adds Car Input and Touch Controls.")]
        public bool TakesInput = true;
        [Tooltip("Gives the main camera a Chase Camera.")]
        public bool UsesCamera = true;
        [Tooltip("Adds sound, skid marks, dents and debris.")]
        public bool HasEffects = true;
        [Tooltip("Brings ground to a scene that has nothing to stand on, and a sun to one with no light. Turn it off if your level loads later.")]
        public bool CompletesScene = true;

        private void Start()
        {
            CarController car = GetComponent<CarController>();
            GetComponent<Rigidbody>().interpolation = RigidbodyInterpolation.Interpolate;
            if (Model != null) Fit(car, Model);
            // The level's colliders may have been moved since physics last saw them.
            Physics.SyncTransforms();
            if (CompletesScene) StandInWorld.Complete(car);
            car.LiftIfSunk();
            Need<TowHitch>();
            if (TakesInput) Need<TouchControls>();
            if (UsesCamera) ChaseCamera.OnMainCamera(transform);
            if (!HasEffects) return;
            Need<CarSound>();
            Need<SkidMarks>();
            Need<CarDents>();
            Need<CarDebris>();
        }

        private void Fit(CarController car, Transform model)
        {
            try
            {
                car.FitToModel(model);
            }
            catch (Exception refusal) when (refusal is GriplineException or ArgumentException)
            {
                Debug.LogError($"Gripline: {name}: {nameof(Model)}: {refusal.Message}", this);
            }
        }

        private void Need<T>() where T : Component
        {
            if (GetComponentInChildren<T>(true) == null) gameObject.AddComponent<T>();
        }
    }
}
