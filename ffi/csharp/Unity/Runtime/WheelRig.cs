#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Poses wheel meshes, each from the turn that it had on the car when it was first posed.</summary>
    [Serializable]
    internal sealed class WheelRig
    {
        /// <summary>Unity tells of a wheel's coming into view a frame late, so an unseen one is posed once in this many.</summary>
        private const int UnseenFrames = 8;

        [SerializeField] private Transform?[] known = Array.Empty<Transform>();
        [SerializeField] private Quaternion[] rests = Array.Empty<Quaternion>();
        /// <summary>What draws each wheel. It is empty for a wheel that must be posed whether it is seen or not.</summary>
        [NonSerialized] private Renderer[]?[] renderers = Array.Empty<Renderer[]>();

        /// <summary>The centre of mass is in the car's own axes, unscaled. A wheel with no mesh is passed over.</summary>
        public void Pose(Transform car, Vector3 centreOfMass, Transform?[] meshes, int index, in Wheel wheel)
        {
            Transform? mesh = index < meshes.Length ? meshes[index] : null;
            if (mesh == null) return;
            if (index >= known.Length)
            {
                Array.Resize(ref known, meshes.Length);
                Array.Resize(ref rests, meshes.Length);
            }
            if (index >= renderers.Length) Array.Resize(ref renderers, meshes.Length);
            if (known[index] != mesh || renderers[index] is not Renderer[] drawn)
            {
                renderers[index] = mesh.IsChildOf(car) ? mesh.GetComponentsInChildren<Renderer>() : Array.Empty<Renderer>();
            }
            else if (Time.frameCount % UnseenFrames != 0 && drawn.Length > 0 && Array.TrueForAll(drawn, it => it != null && !it.isVisible)) return;
            Quaternion turn = car.rotation;
            if (known[index] != mesh) (known[index], rests[index]) = (mesh, Quaternion.Inverse(turn) * mesh.rotation);
            mesh.SetPositionAndRotation(
                car.position + turn * (centreOfMass + wheel.Position.ToUnity()), turn * wheel.Orientation.ToUnity() * rests[index]);
        }
    }
}
