#nullable enable
using UnityEngine;
using UnityEngine.Rendering;

namespace Gripline.Unity
{
    /// <summary>Primitives that stand in for art. They have no colliders.</summary>
    internal static class Blockout
    {
        private const float WaistShare = 0.5f;
        private static readonly Vector3 CabinShares = new Vector3(0.8f, 1 - WaistShare, 0.45f);
        private static readonly Color Glass = new Color(0.15f, 0.2f, 0.25f);
        private static readonly Color Rubber = new Color(0.08f, 0.08f, 0.08f);
        private const float RopeWidthM = 0.04f;
        private static readonly Color Hemp = new Color(0.95f, 0.6f, 0.1f);
        private static Material? plain, translucent;

        /// <summary>Unlit, and blended by its vertices' colours. Unity puts its shader in every build unless told not to.</summary>
        public static Material Translucent
        {
            get
            {
                if (translucent != null) return translucent;
                Shader shader = Shader.Find("Sprites/Default");
                if (shader != null) return translucent = new Material(shader);
                throw new System.InvalidOperationException("Gripline: give the component a Material, or add Sprites/Default to the Always Included Shaders");
            }
        }

        /// <summary>Builds a car up from the origin of <paramref name="parent"/>, and gives its wheels.</summary>
        public static Transform[] Car(CarDescription car, Transform parent, Color paint, Material? material = null)
        {
            var hull = new Hull(car);
            Vector3 size = hull.SizeM.SizeToUnity(), centre = (hull.Centre - hull.Footprint).ToUnity();
            var lower = new Vector3(size.x - car.Wheels[0].WidthM, WaistShare * size.y, size.z);
            Vector3 cabin = Vector3.Scale(size, CabinShares);
            Shape(PrimitiveType.Cube, "Body", parent, paint, centre + Vector3.down * (cabin.y / 2), lower);
            Shape(PrimitiveType.Cube, "Cabin", parent, car.Coupling == null ? Glass : paint, centre + new Vector3(0, lower.y / 2, -cabin.z / 5), cabin);

            var wheels = new Transform[car.Wheels.Count];
            for (int i = 0; i < wheels.Length; i++)
            {
                WheelDescription wheel = car.Wheels[i];
                // Unity's cylinder stands on end, 1 across and 2 long.
                var scale = new Vector3(2 * wheel.RadiusM, wheel.WidthM / 2, 2 * wheel.RadiusM);
                wheels[i] = Shape(PrimitiveType.Cylinder, $"Wheel {i}", parent, Rubber, (wheel.RestPosition - hull.Footprint).ToUnity(), scale);
                wheels[i].localRotation = Quaternion.AngleAxis(90, Vector3.forward);
            }
            if (material == null) return wheels;
            foreach (Renderer part in parent.GetComponentsInChildren<Renderer>())
            {
                Paint(part, paint);
                (part.sharedMaterial, part.shadowCastingMode) = (material, ShadowCastingMode.Off);
            }
            return wheels;
        }

        public static Transform Rope(Transform parent) => Shape(PrimitiveType.Cube, "Rope", parent, Hemp, default, default);

        /// <summary>Both ends are in the world.</summary>
        public static void Stretch(Transform rope, Vector3 from, Vector3 to)
        {
            rope.SetPositionAndRotation((from + to) * 0.5f, Quaternion.FromToRotation(Vector3.forward, to - from));
            rope.localScale = new Vector3(RopeWidthM, RopeWidthM, (to - from).magnitude) * (1 / rope.parent.lossyScale.x);
        }

        /// <summary>Each of a primitive's components is named by its own class, or a build that strips engine code would leave it out.</summary>
        public static Transform Shape(PrimitiveType type, string name, Transform parent, Color colour, Vector3 position, Vector3 scale, Mesh? mesh = null)
        {
            GameObject shape = GameObject.CreatePrimitive(type);
            shape.name = name;
            if (mesh != null) shape.GetComponent<MeshFilter>().sharedMesh = mesh;
            Collider collider = type switch
            {
                PrimitiveType.Cylinder => shape.GetComponent<CapsuleCollider>(),
                PrimitiveType.Sphere => shape.GetComponent<SphereCollider>(),
                _ => shape.GetComponent<BoxCollider>(),
            };
            // Destroy waits for the end of the frame, and a physics tick may come first.
            collider.enabled = false;
            Object.Destroy(collider);

            Paint(shape.GetComponent<MeshRenderer>(), colour);
            shape.transform.SetParent(parent, false);
            (shape.transform.localPosition, shape.transform.localScale) = (position, scale);
            return shape.transform;
        }

        /// <summary>A copy of an object does not get its property block.</summary>
        public static void CopyPaint(Transform from, Transform to)
        {
            if (!from.TryGetComponent(out Renderer painted) || !to.TryGetComponent(out Renderer bare)) return;
            var paint = new MaterialPropertyBlock();
            painted.GetPropertyBlock(paint);
            bare.SetPropertyBlock(paint);
        }

        private static void Paint(Renderer renderer, Color colour)
        {
            // A scriptable pipeline has a default material only in the editor, and cannot draw the built-in one.
            RenderPipelineAsset pipeline = GraphicsSettings.currentRenderPipeline;
            if (pipeline != null && pipeline.defaultMaterial == null && pipeline.defaultShader != null)
            {
                if (plain == null || plain.shader != pipeline.defaultShader) plain = new Material(pipeline.defaultShader);
                renderer.sharedMaterial = plain;
            }
            var paint = new MaterialPropertyBlock();
            paint.SetColor("_Color", colour);
            paint.SetColor("_BaseColor", colour);
            renderer.SetPropertyBlock(paint);
        }
    }
}
