using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Object
    {
        internal bool IsDestroyed;

        private string ownName = "";

        public string name
        {
            get => this is Component part ? part.gameObject.ownName : ownName;
            set => (this is Component part ? part.gameObject : this).ownName = value;
        }

        /// <summary>As in Unity, what has been destroyed equals null.</summary>
        public static bool operator ==(Object x, Object y) => ReferenceEquals(x is { IsDestroyed: false } ? x : null, y is { IsDestroyed: false } ? y : null);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => ~base.GetHashCode();

        public static void Destroy(Object obj) => PlayMode.Doomed.Add(obj);
        public static T FindAnyObjectByType<T>() where T : Object => PlayMode.Objects.SelectMany(it => it.Components).OfType<T>().FirstOrDefault();
        public static T Instantiate<T>(T original) where T : Object => (T)original.MemberwiseClone();
        public static T Instantiate<T>(T original, Transform parent) where T : Object => (T)PlayMode.Copy((Component)(Object)original, parent);
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public class TextAsset : Object
    {
        public TextAsset(string text) => this.text = text;

        public string text { get; }
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> Components = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            Components.Add(transform = new Transform { gameObject = this });
            PlayMode.Objects.Add(this);
        }

        public Transform transform { get; }
        public int layer { get; set; }
        public string tag { get; set; }
        public bool activeSelf { get; private set; } = true;
        public bool activeInHierarchy => activeSelf && (transform.parent is null || transform.parent.gameObject.activeInHierarchy);
        public SceneManagement.Scene scene => default;

        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var made = new GameObject(type.ToString());
            made.AddComponent<MeshFilter>().sharedMesh = PlayMode.Cube;
            PlayMode.Add(made, type switch { PrimitiveType.Cylinder => typeof(CapsuleCollider), PrimitiveType.Sphere => typeof(SphereCollider), _ => typeof(BoxCollider) });
            made.AddComponent<MeshRenderer>();
            return made;
        }

        public void SetActive(bool value)
        {
            if (activeSelf == value) return;
            activeSelf = value;
            foreach (MonoBehaviour script in transform.GetComponentsInChildren<MonoBehaviour>().Where(it => it.enabled)) PlayMode.Send(script, value ? "OnEnable" : "OnDisable");
        }

        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;
        public T AddComponent<T>() where T : Component => (T)PlayMode.Add(this, typeof(T));

        public T GetComponent<T>()
        {
            foreach (Component component in Components)
            {
                if (component is T found) return found;
            }
            return default;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();
        public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;
        public T GetComponentInParent<T>() => GetComponent<T>() ?? (transform.parent is null ? default : transform.parent.GetComponentInParent<T>());
        public T GetComponentInChildren<T>(bool includeInactive) => GetComponentsInChildren<T>().FirstOrDefault();
        public void GetComponentsInChildren<T>(List<T> results)
        {
            results.Clear();
            results.AddRange(GetComponentsInChildren<T>());
        }

        public T[] GetComponentsInChildren<T>() =>
            PlayMode.Objects.Where(it => it.transform.IsChildOf(transform)).SelectMany(it => it.Components).OfType<T>().ToArray();
    }

    public class Behaviour : Component
    {
        private bool isEnabled = true;

        public bool isActiveAndEnabled => isEnabled && gameObject.activeInHierarchy;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                if (isEnabled != value) PlayMode.Send(this, (isEnabled = value) ? "OnEnable" : "OnDisable");
            }
        }
    }

    public class MonoBehaviour : Behaviour { public bool useGUILayout { get; set; } = true; }

    public class Transform : Component
    {
        public Transform parent { get; private set; }
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;
        public Vector3 lossyScale => parent is null ? localScale : Vector3.Scale(parent.lossyScale, localScale);
        public Vector3 forward => rotation * Vector3.forward;
        public int childCount => Children.Count();
        private IEnumerable<Transform> Children => PlayMode.Objects.Select(it => it.transform).Where(it => ReferenceEquals(it.parent, this));

        public Vector3 position
        {
            get => parent is null ? localPosition : parent.position + parent.rotation * Vector3.Scale(parent.lossyScale, localPosition);
            set => localPosition = parent is null ? value : parent.InverseTransformPoint(value);
        }

        public Quaternion rotation
        {
            get => parent is null ? localRotation : parent.rotation * localRotation;
            set => localRotation = parent is null ? value : Quaternion.Inverse(parent.rotation) * value;
        }

        public Transform GetChild(int index) => Children.ElementAt(index);
        public Vector3 TransformVector(Vector3 vector) => rotation * Vector3.Scale(lossyScale, vector);
        public Vector3 TransformPoint(Vector3 position) => this.position + TransformVector(position);
        public Vector3 InverseTransformPoint(Vector3 position) => new Vector3((Quaternion.Inverse(rotation) * (position - this.position)).Raw / lossyScale.Raw);

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            (Vector3 place, Quaternion turn, Vector3 scale) = (position, rotation, lossyScale);
            this.parent = parent;
            if (worldPositionStays) (position, rotation, localScale) = (place, turn, new Vector3(scale.Raw / parent.lossyScale.Raw));
        }
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) => (this.position, this.rotation) = (position, rotation);
        public bool IsChildOf(Transform parent) => this == parent || (this.parent is not null && this.parent.IsChildOf(parent));
    }

    public class Time
    {
        public static float deltaTime => fixedDeltaTime * timeScale;
        public static float unscaledDeltaTime => fixedDeltaTime;
        /// <summary>A frame is drawn just before the next tick, when an interpolated body has reached its latest pose.</summary>
        public static double timeAsDouble => fixedTimeAsDouble + fixedDeltaTime;
        public static float timeScale { get; set; } = 1;
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static int frameCount { get; internal set; }
        public static double fixedTimeAsDouble { get; internal set; }
    }

    public class Debug
    {
        public static void Log(object message) => PlayMode.Notes.Add(message.ToString());
        public static void LogWarning(object message, Object context) => PlayMode.Notes.Add(message.ToString());
        public static void LogError(object message, Object context) => PlayMode.Errors.Add(message.ToString());
        public static void LogException(Exception exception, Object context) => PlayMode.Errors.Add(exception.ToString());
    }

    public class Application
    {
        public static string streamingAssetsPath => "examples";
        public static string persistentDataPath => System.IO.Path.GetTempPath();
        public static bool isMobilePlatform => PlayMode.IsPhone;
    }

    namespace SceneManagement
    {
        public struct Scene { }
    }
}
