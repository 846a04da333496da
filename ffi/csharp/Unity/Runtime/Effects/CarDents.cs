#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>
    /// Bends the meshes under this object, but for the wheels, as its car is dented. A mesh needs Read/Write on, and a vertex
    /// every 20 cm or so. Your mesh is never changed: a bent copy takes its place until the car is repaired.
    /// </summary>
    [AddComponentMenu("Gripline/Car Dents"), DisallowMultipleComponent]
    public sealed class CarDents : MonoBehaviour
    {
        [Tooltip("The height of the folds in dented metal, as a share of the dent's depth.")]
        [Range(0, 0.5f)] public float Crumple = Lattice.SteelCrumple;

        private readonly Numerics.Vector3[] dents = new Numerics.Vector3[Slots.DentNodes];
        private readonly Dictionary<MeshFilter, BentMesh> bent = new Dictionary<MeshFilter, BentMesh>();
        private readonly List<MeshFilter> filters = new List<MeshFilter>();
        private readonly HashSet<Mesh> unreadable = new HashSet<Mesh>();
        private IDrawnCar? car;
        private (CarDescription? Car, int Revision) shown;

        /// <summary>Bends the meshes again in this frame or the next. Call it after you add or swap one.</summary>
        public void Refresh() => Straighten();

        private void LateUpdate()
        {
            car ??= DrawnCars.Above(this);
            if (car?.Description is not CarDescription description || (shown.Car == description && shown.Revision == car.Gauges.DentRevision)) return;
            car.ReadDents(dents);
            if (shown.Car != description || Array.TrueForAll(dents, dent => dent == default)) Straighten();
            shown = (description, car.Gauges.DentRevision);
            if (Array.TrueForAll(dents, dent => dent == default)) return;
            GetComponentsInChildren(filters);
            foreach (MeshFilter filter in filters)
            {
                if (!car.IsWheel(filter.transform) && CopyOf(filter) is BentMesh mesh) mesh.Bend(description.Lattice, dents, ToCar(filter.transform, car), Crumple);
            }
        }

        private void OnDisable() => Straighten();

        private BentMesh? CopyOf(MeshFilter filter)
        {
            if (bent.TryGetValue(filter, out BentMesh known)) return known;
            Mesh mesh = filter.sharedMesh;
            if (mesh == null) return null;
            if (mesh.isReadable) return bent[filter] = new BentMesh(filter);
            if (unreadable.Add(mesh)) Debug.LogWarning($"Gripline: {filter.name} will not dent: turn on Read/Write in the import settings of its mesh {mesh.name}", filter);
            return null;
        }

        private void Straighten()
        {
            foreach (BentMesh mesh in bent.Values) mesh.Restore();
            bent.Clear();
            shown = default;
        }

        /// <summary>The mesh keeps Unity's axes, so this holds the mirror.</summary>
        private static Numerics.Matrix4x4 ToCar(Transform mesh, IDrawnCar car)
        {
            Quaternion toOwn = Quaternion.Inverse(car.Transform.rotation);
            Numerics.Vector3 Axis(Vector3 axis) => (toOwn * mesh.TransformVector(axis)).ToGripline();
            (Numerics.Vector3 x, Numerics.Vector3 y, Numerics.Vector3 z) = (Axis(Vector3.right), Axis(Vector3.up), Axis(Vector3.forward));
            Numerics.Vector3 at = (toOwn * (mesh.position - car.Transform.position) - car.CentreOfMass).ToGripline();
            return new Numerics.Matrix4x4(x.X, x.Y, x.Z, 0, y.X, y.Y, y.Z, 0, z.X, z.Y, z.Z, 0, at.X, at.Y, at.Z, 1);
        }

        private sealed class BentMesh
        {
            private readonly MeshFilter filter;
            private readonly Mesh original, copy;
            private readonly Vector3[] restVertices, restNormals, vertices, normals;

            public BentMesh(MeshFilter filter)
            {
                (this.filter, original) = (filter, filter.sharedMesh);
                (restVertices, restNormals, vertices, normals) = (original.vertices, original.normals, original.vertices, original.normals);
                filter.sharedMesh = copy = Instantiate(original);
            }

            public void Bend(Lattice lattice, Numerics.Vector3[] dents, in Numerics.Matrix4x4 toCar, float crumple)
            {
                restVertices.CopyTo(vertices, 0);
                restNormals.CopyTo(normals, 0);
                lattice.Bend(dents, toCar, Raw(vertices), Raw(normals), crumple);
                (copy.vertices, copy.normals) = (vertices, normals);
                copy.RecalculateBounds();
            }

            public void Restore()
            {
                if (filter != null && filter.sharedMesh == copy) filter.sharedMesh = original;
                Destroy(copy);
            }

            private static Span<Numerics.Vector3> Raw(Vector3[] vectors) => MemoryMarshal.Cast<Vector3, Numerics.Vector3>(vectors.AsSpan());
        }
    }
}
