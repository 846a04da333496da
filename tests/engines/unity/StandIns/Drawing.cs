using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public enum PrimitiveType { Sphere = 0, Cylinder = 2, Cube = 3 }
    public enum LightType { Directional = 1 }
    public enum LightShadows { Soft = 2 }
    public enum FilterMode { Point = 0 }
    public enum TextAnchor { MiddleCenter = 4 }

    public sealed class MeshFilter : Component { public Mesh sharedMesh { get; set; } }
    public sealed class Shader : Object { public static Shader Find(string name) => new Shader { name = name }; }
    public sealed class MaterialPropertyBlock { public void SetColor(string name, Color value) { } }
    public class MeshRenderer : Renderer { }
    public class GUIContent { }
    public sealed class GUISkin : ScriptableObject { public GUIStyle box { get; set; } }
    public class Texture : Object { public FilterMode filterMode { get; set; } }

    public sealed class Camera : Behaviour
    {
        public static Camera main
        {
            get
            {
                foreach (GameObject it in PlayMode.Objects)
                {
                    if (it.tag == "MainCamera") return it.GetComponent<Camera>();
                }
                return null;
            }
        }
    }

    public sealed class Screen
    {
        public static int height => 1080;
        public static Rect safeArea => PlayMode.SafeArea;
    }

    public class GUI
    {
        public static Color color { get; set; }
        public static GUISkin skin { get; set; } = new GUISkin();

        public static void Label(Rect position, string text) => PlayMode.Gui.Add((position, text));
        public static void Box(Rect position, string text, GUIStyle style) => PlayMode.Gui.Add((position, text));
    }

    public sealed class GUIStyle
    {
        public GUIStyle(GUIStyle other) { }

        public TextAnchor alignment { get; set; }
        public int fontSize { get; set; }
    }

    public sealed class Texture2D : Texture
    {
        public Texture2D(int width, int height) { }

        public void SetPixels(Color[] colors) { }
        public void Apply() { }
    }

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
        public Texture mainTexture { get; set; }
        public Vector2 mainTextureScale { get; set; }
    }

    public class Renderer : Component
    {
        public Material[] sharedMaterials { get; set; } = { new Material(new Shader()) { name = "Default-Material" } };
        public Material sharedMaterial { get => sharedMaterials[0]; set => sharedMaterials[0] = value; }
        public Rendering.ShadowCastingMode shadowCastingMode { get; set; }
        public Material material => sharedMaterial;
        public bool isVisible => !PlayMode.IsAllCulled;

        public void GetPropertyBlock(MaterialPropertyBlock properties) { }
        public void SetPropertyBlock(MaterialPropertyBlock properties) { }
    }

    public sealed class Mesh : Object
    {
        internal Vector3[] Points = Array.Empty<Vector3>();
        internal int[][] Parts = { Array.Empty<int>() };
        private Vector3[] faces = Array.Empty<Vector3>();
        private Mesh owner;

        public Rendering.IndexFormat indexFormat { get; set; }
        public bool isReadable { get; private set; } = true;
        public Bounds bounds { get; set; }
        public Color[] colors { get; set; }
        public int subMeshCount { get => Parts.Length; set => Array.Resize(ref Parts, value); }
        public int[] triangles { get => Readable(Parts).SelectMany(it => it).ToArray(); set => Parts = new[] { value }; }
        public Vector3[] normals { get => Readable(faces).ToArray(); set => faces = value.ToArray(); }

        /// <summary>As in Unity, it is copied both ways. A copy of the mesh never writes to the array that the two began with.</summary>
        public Vector3[] vertices
        {
            get => Readable(Points).ToArray();
            set
            {
                if (!ReferenceEquals(owner, this) || Points.Length != value.Length) (Points, owner) = (new Vector3[value.Length], this);
                value.CopyTo(Points, 0);
            }
        }

        public uint GetIndexCount(int submesh) => (uint)Parts[submesh].Length;
        public int[] GetTriangles(int submesh) => Readable(Parts)[submesh];
        public void SetTriangles(int[] triangles, int submesh) => Parts[submesh] = triangles;
        public void UploadMeshData(bool markNoLongerReadable) => isReadable &= !markNoLongerReadable;
        public void MarkDynamic() { }
        public void RecalculateBounds() { }
        public void RecalculateNormals() { }

        private T Readable<T>(T data) => isReadable ? data : throw new InvalidOperationException($"{name} is not readable");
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
        public enum ShadowCastingMode { Off }
        public sealed class GraphicsSettings : Object { public static RenderPipelineAsset currentRenderPipeline => PlayMode.Pipeline; }

        /// <summary>As URP's is in a player.</summary>
        public abstract class RenderPipelineAsset : ScriptableObject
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

    public enum MessageType { Info = 1, Error = 3 }
    [Flags] public enum GizmoType { Selected = 4, InSelectionHierarchy = 16, NonSelected = 32 }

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

    public abstract class GUIDrawer { }

    public abstract class PropertyDrawer : GUIDrawer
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

    public class AssetImporter : Object { }

    namespace AssetImporters
    {
        public class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string ext) => fileExtensions = new[] { ext }; public string[] fileExtensions { get; } }
        public abstract class ScriptedImporter : AssetImporter { public abstract void OnImportAsset(AssetImportContext ctx); }

        public class AssetImportContext
        {
            private readonly List<Object> added = new List<Object>();

            internal AssetImportContext() { }

            public string assetPath { get; internal set; }
            public Object mainObject { get; private set; }

            public void AddObjectToAsset(string identifier, Object obj) => added.Add(obj);
            public void SetMainObject(Object obj) => mainObject = added.Single(it => it == obj);
            public void LogImportError(string msg, Object obj = null) => PlayMode.Errors.Add(msg);
        }
    }
}
#endif
