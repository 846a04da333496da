#nullable enable
using System;
using UnityEngine;
using UnityEngine.Rendering;

namespace Gripline.Unity
{
    /// <summary>Draws the marks that the tyres of the car on this object or above it leave as they slide.</summary>
    [AddComponentMenu("Gripline/Skid Marks"), DisallowMultipleComponent]
    public sealed class SkidMarks : MonoBehaviour
    {
        private const int Corners = 4;

        [Tooltip("Of the darkest mark.")]
        public Color Colour = new Color(0.03f, 0.025f, 0.02f, 0.5f);
        [Tooltip("It must blend by the vertices' colours. With none, it is Unity's sprite shader.")]
        public Material? Material;

        private readonly SkidTrail trail = new SkidTrail();
        private IDrawnCar? car;
        [NonSerialized] private Vector3[] vertices = Array.Empty<Vector3>();
        [NonSerialized] private Color[] colours = Array.Empty<Color>();
        // Unity carries these over a reload of the scripts.
        private GameObject? marks;
        private Mesh? mesh;

        /// <summary>How many marks have been laid, the replaced ones included.</summary>
        public long Laid => trail.Laid;

        private void LateUpdate()
        {
            car ??= DrawnCars.Above(this);
            if (car?.Description is not CarDescription description || !car.IsRunning) return;
            long first = trail.Laid;
            var seated = car as MatchCar;
            // Ground that moves would leave the marks behind.
            if (seated is not null ? seated.Latest.Carried : !((CarController)car).Host!.IsOnFixedGround) trail.Lift();
            else trail.Follow(description, seated is not null ? seated.InMatch : car.InWorld(), car.Wheels, Time.deltaTime, seated?.View);
            if (trail.Laid > first) Draw(first, seated is not null ? seated.transform.parent : null);
        }

        private void OnDisable() => trail.Lift();

        private void OnDestroy()
        {
            Destroy(marks);
            Destroy(mesh);
        }

        private void Draw(long first, Transform? parent)
        {
            if (vertices.Length == 0 || marks == null) Build(parent);
            for (long number = first; number < trail.Laid; number++)
            {
                (SkidMark mark, int at) = (trail[number], (int)(number % trail.Capacity) * Corners);
                (Vector3 from, Vector3 to, Vector3 right) = (mark.From.ToUnity(), mark.To.ToUnity(), mark.HalfWidth.ToUnity());
                // The marks that are not yet laid are single points, which are kept here so as not to stretch the bounds.
                if (number == 0) Array.Fill(vertices, from);
                (vertices[at], vertices[at + 1], vertices[at + 2], vertices[at + 3]) = (from - right, to - right, to + right, from + right);
                Array.Fill(colours, new Color(Colour.r, Colour.g, Colour.b, Colour.a * mark.Darkness), at, Corners);
            }
            (mesh!.vertices, mesh.colors) = (vertices, colours);
            mesh.RecalculateBounds();
        }

        private void Build(Transform? parent)
        {
            OnDestroy();
            (vertices, colours) = (new Vector3[Corners * trail.Capacity], new Color[Corners * trail.Capacity]);
            int[] quad = { 0, 1, 2, 0, 2, 3 }, triangles = new int[quad.Length * trail.Capacity];
            for (int i = 0; i < triangles.Length; i++) triangles[i] = i / quad.Length * Corners + quad[i % quad.Length];
            mesh = new Mesh { name = "Skid Marks", vertices = vertices, triangles = triangles };
            mesh.MarkDynamic();
            marks = new GameObject("Skid Marks");
            marks.transform.SetParent(parent, false);
            marks.AddComponent<MeshFilter>().sharedMesh = mesh;
            MeshRenderer drawn = marks.AddComponent<MeshRenderer>();
            drawn.shadowCastingMode = ShadowCastingMode.Off;
            drawn.sharedMaterial = Material != null ? Material : Blockout.Translucent;
        }
    }
}
