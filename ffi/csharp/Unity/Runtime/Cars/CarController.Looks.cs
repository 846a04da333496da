#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gripline.Unity
{
    // What is seen of the car, and the box that it collides with.
    public sealed partial class CarController : IDrawnCar
    {
        private static readonly Color Paint = new Color(0.85f, 0.2f, 0.12f);

        // Serialised, so that a copy of a running car knows them for its own.
        [SerializeField, HideInInspector] private BoxCollider? box;
        [SerializeField, HideInInspector] private GameObject? blockout;
        [SerializeField, HideInInspector] private WheelRig rig = new WheelRig();
        [NonSerialized] private bool hasPose;
        [NonSerialized] private IReadOnlyList<string> warnings = Array.Empty<string>();

        private Action<float>? hit;

        event Action<float>? IDrawnCar.Hit { add => hit += value; remove => hit -= value; }

        CarDescription? IDrawnCar.Description => isFreed ? null : Core.Description;
        Transform?[] IDrawnCar.WheelMeshes => WheelMeshes;
        Transform IDrawnCar.Transform => transform;
        Vector3 IDrawnCar.CentreOfMass => Host!.CentreOfMass;
        Vector3 IDrawnCar.Velocity => Bodies.Velocity(body);
        bool IDrawnCar.IsRunning => hasPose && enabled && !body.isKinematic && Time.timeScale > 0;

        void IDrawnCar.ReadDents(System.Numerics.Vector3[] dents) => Core.Sim.ReadDents(dents);

        /// <summary>Draws a kinematic car as a replay has it.</summary>
        internal void Show(in CarPose pose, Records<Wheel> wheels)
        {
            hasPose = false;
            Quaternion turn = pose.Orientation.ToUnity();
            transform.SetPositionAndRotation(pose.Position.ToUnity() - turn * Host!.CentreOfMass, turn);
            for (int i = 0; i < wheels.Count; i++) rig.Pose(transform, Host.CentreOfMass, WheelMeshes, i, wheels[i]);
        }

        /// <summary>By now the transform is interpolated, so the wheels stay with the bodywork.</summary>
        private void LateUpdate()
        {
            if (!hasPose) return;
            for (int i = 0; i < Wheels.Count; i++) rig.Pose(transform, Host!.CentreOfMass, WheelMeshes, i, Wheels[i]);
        }

        private void Dress(CarDescription car)
        {
            if (!car.Warnings.SequenceEqual(warnings))
            {
                foreach (string warning in warnings = car.Warnings) Debug.LogWarning($"Gripline: {name}: {warning}", this);
            }
            if (box == null && !HasSolidCollider()) box = gameObject.AddComponent<BoxCollider>();
            Vector3 scale = transform.lossyScale, unscale = new Vector3(1 / scale.x, 1 / scale.y, 1 / scale.z);
            if (box != null)
            {
                var hull = new Hull(car);
                box.center = Vector3.Scale(Footprint + (hull.Centre - hull.Footprint).ToUnity(), unscale);
                box.size = Vector3.Scale(hull.SizeM.SizeToUnity(), unscale);
            }
            if (blockout != null) Destroy(blockout);
            else if (WheelMeshes.Length > 0 || GetComponentInChildren<Renderer>(true) != null) return;
            blockout = new GameObject("Blockout");
            blockout.transform.SetParent(transform, false);
            (blockout.transform.localPosition, blockout.transform.localScale) = (Vector3.Scale(Footprint, unscale), unscale);
            WheelMeshes = Blockout.Car(car, blockout.transform, Paint);
        }

        private bool HasSolidCollider()
        {
            bool found = false;
            foreach (Collider collider in GetComponentsInChildren<Collider>())
            {
                if (!collider.enabled || collider.isTrigger) continue;
                // By name, so that the package does not need the module that holds it.
                if (collider.GetType().Name == "WheelCollider") Report($"remove the WheelCollider from {collider.name}: it fights the car's own wheels");
                else if (Array.Exists(WheelMeshes, mesh => mesh != null && collider.transform.IsChildOf(mesh)))
                {
                    Report($"remove the collider from {collider.name}: a wheel's would drag on the ground");
                }
                else found = true;
            }
            return found;
        }
    }
}
