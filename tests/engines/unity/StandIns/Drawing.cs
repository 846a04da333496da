using System;

namespace UnityEngine
{
    public enum PrimitiveType { Sphere, Cylinder, Cube }
    public enum LightType { Directional }
    public enum LightShadows { Soft }

    public sealed class Camera : Behaviour { public static Camera main => PlayMode.MainCamera; }
    public sealed class MeshFilter : Component { public Mesh sharedMesh { get; set; } }
    public sealed class Shader : Object { }
    public sealed class MaterialPropertyBlock { public void SetColor(string name, Color value) { } }
    public class MeshRenderer : Renderer { }
    public class GUI { public static void Label(Rect position, string text) { } }
    public class GUIContent { }

    public sealed class Light : Behaviour
    {
        public LightType type { get; set; }
        public LightShadows shadows { get; set; }
    }

    public class Material : Object
    {
        public Material(Shader shader) => this.shader = shader;

        public Shader shader { get; set; }
        public Color color { get; set; }
    }

    public class Renderer : Component
    {
        public Material sharedMaterial { get; set; } = new Material(new Shader());
        public Material material => sharedMaterial;
        public bool isVisible => !PlayMode.IsAllCulled;

        public void SetPropertyBlock(MaterialPropertyBlock properties) { }
    }

    public sealed class Mesh : Object
    {
        public Rendering.IndexFormat indexFormat { get; set; }
        public Vector3[] vertices { get; set; }
        public int[] triangles { get; set; }

        public void RecalculateNormals() { }
    }

    public sealed class Gizmos
    {
        public static Color color { get; set; }
        public static Matrix4x4 matrix { get; set; }

        public static void DrawWireSphere(Vector3 center, float radius) => PlayMode.GizmoSpheres.Add((matrix.Position + center, radius));
        public static void DrawWireCube(Vector3 center, Vector3 size) { }
        public static void DrawRay(Vector3 from, Vector3 direction) { }
    }

    namespace Rendering
    {
        public enum IndexFormat { UInt16, UInt32 }
        public sealed class GraphicsSettings { public static RenderPipelineAsset currentRenderPipeline => PlayMode.Pipeline; }

        /// <summary>As URP's is in a player.</summary>
        public class RenderPipelineAsset : ScriptableObject
        {
            public virtual Material defaultMaterial => null;
            public virtual Shader defaultShader { get; } = new Shader();
        }
    }
}

#if UNITY_EDITOR
namespace UnityEditor
{
    using UnityEngine;
    using Object = UnityEngine.Object;

    public enum MessageType { Info, Error }
    [Flags] public enum GizmoType { Selected = 4, InSelectionHierarchy = 16 }

    public class CustomEditor : Attribute { public CustomEditor(Type inspectedType) { } }
    public sealed class CustomPropertyDrawer : Attribute { public CustomPropertyDrawer(Type type) { } }
    public sealed class DrawGizmo : Attribute { public DrawGizmo(GizmoType gizmo) { } }
    public class SerializedProperty { public string stringValue { get; set; } }

    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload;

        internal static void Announce() => beforeAssemblyReload?.Invoke();
    }

    public class Editor : ScriptableObject
    {
        public Object target { get; set; }

        public bool DrawDefaultInspector() => false;
        public virtual void OnInspectorGUI() { }
    }

    public abstract class PropertyDrawer
    {
        public PropertyAttribute attribute { get; internal set; }

        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) { }
    }

    public sealed class EditorGUI
    {
        public static bool PropertyField(Rect position, SerializedProperty property, GUIContent label) => false;

        /// <summary>The user always picks the first.</summary>
        public static int Popup(Rect position, int selectedIndex, string[] displayedOptions) => displayedOptions.Length > 0 ? 0 : selectedIndex;
    }

    public sealed class EditorGUILayout
    {
        public static void HelpBox(string message, MessageType type) => (type == MessageType.Error ? PlayMode.Errors : PlayMode.Notes).Add(message);
    }
}
#endif
