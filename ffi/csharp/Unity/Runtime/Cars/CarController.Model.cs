#nullable enable
using System.Linq;
using UnityEngine;

namespace Gripline.Unity
{
    // Fitting the car to an artist's model.
    public sealed partial class CarController
    {
        /// <summary>
        /// Finds the wheels of a model that lies under this object, and becomes a car of its shape. It turns the model to face
        /// +Z, and sets <see cref="Car"/>, <see cref="Footprint"/> and <see cref="WheelMeshes"/>. The meshes must be readable.
        /// </summary>
        /// <param name="model">Each wheel is a mesh of its own.</param>
        /// <param name="options">As for <see cref="Fit.To"/>. Unless the wheels' names tell, the model faces this object's +Z.
        /// Unless they give a base, it scales the <see cref="Car"/> that it has, if any.</param>
        /// <exception cref="GriplineException">The model is no car, and nothing has changed.</exception>
        public void FitToModel(Transform model, string options = "")
        {
            if (model == transform || !model.IsChildOf(transform)) throw new System.ArgumentException("the model must lie under the car", nameof(model));
            Quaternion toOwn = Quaternion.Inverse(transform.rotation);
            MeshFilter[] meshes = model.GetComponentsInChildren<MeshFilter>().Where(it => it.sharedMesh != null).ToArray();
            if (meshes.FirstOrDefault(it => !it.sharedMesh.isReadable) is MeshFilter closed)
            {
                throw new System.ArgumentException($"the mesh of {closed.name} is not readable; turn on Read/Write in the model's import settings");
            }
            System.Numerics.Vector3[] PointsOf(MeshFilter it) =>
                it.sharedMesh.vertices.Select(point => (toOwn * (it.transform.TransformPoint(point) - transform.position)).ToGripline()).ToArray();
            bool hasAsset = Car != null;
            options = Fit.WithDefaults(options, Vector3.forward.ToGripline(), hasAsset ? Car!.ToJson() : null, hasAsset && Car!.MassKg > 0 ? Car.MassKg : null);
            Fit fit = Fit.To(meshes.Select(it => ($"{it.transform.parent.name}/{it.name}", PointsOf(it))).ToArray(), options);

            Quaternion turn = Axes.HeadingToUnity(-fit.HeadingRad), inWorld = transform.rotation * turn * toOwn;
            model.SetPositionAndRotation(transform.position + inWorld * (model.position - transform.position), inWorld * model.rotation);
            if (blockout != null) Destroy(blockout);
            blockout = null;
            // A mesh's own pivot may be anywhere.
            WheelMeshes = fit.Wheels.Select(wheel =>
            {
                Transform hub = new GameObject("Hub").transform;
                hub.SetParent(transform, false);
                hub.position = transform.position + transform.rotation * (turn * wheel.Hub.ToUnity());
                foreach (int part in wheel.Parts) meshes[part].transform.SetParent(hub, true);
                return hub;
            }).ToArray();

            using var fitted = new PhysicsSim(fit.Car);
            Footprint = turn * fit.CentreOfMass.ToUnity() + new Hull(fitted.Describe()).Footprint.ToUnity();
            Car = ScriptableObject.CreateInstance<CarAsset>();
            Car.File = new TextAsset(fit.Car);
            if (Host == null) return;
            Host.Footprint = Footprint;
            Host.Forget();
            FollowAsset();
        }
    }
}
