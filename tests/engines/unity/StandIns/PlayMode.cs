using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIns;

namespace UnityEngine
{
    /// <summary>Unity's loop, with one physics tick to a frame, and what a test may see of it.</summary>
    public static class PlayMode
    {
        private const BindingFlags Own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        public static readonly BoxWorld World = new BoxWorld();
        public static readonly List<GameObject> Objects = new List<GameObject>();
        public static readonly List<Object> Doomed = new List<Object>();
        public static readonly List<string> Errors = new List<string>(), Notes = new List<string>();
        public static readonly HashSet<KeyCode> Keys = new HashSet<KeyCode>();
        public static readonly List<(Vector3 Centre, float Radius)> GizmoSpheres = new List<(Vector3, float)>();
        public static int Batches, NativeArrays;
        public static readonly List<Pad> Pads = new List<Pad>();
        /// <summary>In pixels from the bottom left. One that is not down was lifted in this frame.</summary>
        public static readonly List<(Vector2 Place, bool IsDown)> Fingers = new List<(Vector2, bool)>();
        public static readonly List<(Rect Place, string Text)> Gui = new List<(Rect, string)>();
        /// <summary>It stands for every primitive's mesh.</summary>
        public static readonly Mesh Cube = new Mesh
        {
            vertices = Enumerable.Range(0, 8).Select(it => new Vector3((it & 1) - 0.5f, (it >> 1 & 1) - 0.5f, (it >> 2) - 0.5f)).ToArray(),
        };
        public static Vector3 Gravity;
        public static Rect SafeArea;
        public static bool IsAllCulled, IsPhone;
        public static Rendering.RenderPipelineAsset Pipeline;

        private static readonly List<Script> Scripts = new List<Script>(), Due = new List<Script>();
        private static readonly Collision Reused = new Collision();

        /// <summary>By their numbers in the Input Manager.</summary>
        public enum Button { South = 0, East = 1, LeftShoulder = 4, RightShoulder = 5, Back = 6 }

        public sealed class Pad
        {
            public readonly HashSet<Button> Buttons = new HashSet<Button>();
            public Vector2 Stick;
            public float LeftTrigger, RightTrigger;
        }

        public static void DrawGui()
        {
            Gui.Clear();
            Scripts.ToList().ForEach(script => Send(script.Behaviour, "OnGUI"));
        }

        /// <summary>Tells a body's scripts of a contact that the small world would not find, as speculative collision does.</summary>
        public static void ReportContact(Collider own, Collider other, Vector3 point, Vector3 normal, float separation, Vector3 impulse)
        {
            Reused.Point = new ContactPoint { point = point, normal = normal, separation = separation, impulse = impulse, thisCollider = own, otherCollider = other };
            Tell(own);
        }

        public static void Run(float seconds)
        {
            for (int i = 0; i < Math.Round(seconds / Time.fixedDeltaTime); i++) Frame();
        }

        public static void Frame()
        {
            for (int i = 0; i < Scripts.Count; i++)
            {
                if (Scripts[i].HasStarted) continue;
                Scripts[i].HasStarted = true;
                Send(Scripts[i].Behaviour, "Start");
                i = -1;
            }
            Time.frameCount++;
            if (Time.timeScale > 0)
            {
                Time.fixedTimeAsDouble += Time.fixedDeltaTime;
                SyncColliders();
                Each(script => script.FixedUpdate);
                Simulate();
            }
            Each(script => script.Update);
            Each(script => script.LateUpdate);
            Bury();
        }

        public static void Simulate()
        {
            SyncColliders();
            World.Step(Time.fixedDeltaTime);
            foreach (GameObject it in Objects)
            {
                if (it.GetComponent<Rigidbody>() is not Rigidbody body) continue;
                it.transform.SetPositionAndRotation(body.position, body.rotation);
                body.Synced = (it.transform.position, it.transform.rotation);
            }
            foreach (StandIns.Touch touch in World.Touches)
            {
                Collide(touch.Corner, touch.Face, touch, 1);
                Collide(touch.Face, touch.Corner, touch, -1);
            }
        }

        /// <summary>Unloads the scene.</summary>
        public static void Clear()
        {
            Doomed.AddRange(Objects);
            Bury();
            Errors.Clear();
            Notes.Clear();
            Keys.Clear();
            Pads.Clear();
            Fingers.Clear();
            World.Ignored.Clear();
            SyncColliders();
            (Pipeline, IsAllCulled, IsPhone, Gravity, SafeArea, Time.timeScale) = (null, false, false, Vector3.down, new Rect(0, 0, 1920, 1080), 1);
        }

#if UNITY_EDITOR
        /// <summary>The main object that an importer makes of a file, if any.</summary>
        public static Object Import(string path)
        {
            Type type = typeof(Object).Assembly.GetTypes().Single(it =>
                it.GetCustomAttribute<UnityEditor.AssetImporters.ScriptedImporterAttribute>()?.fileExtensions.Any(path.EndsWith) == true);
            var context = new UnityEditor.AssetImporters.AssetImportContext { assetPath = path };
            ((UnityEditor.AssetImporters.ScriptedImporter)Activator.CreateInstance(type)).OnImportAsset(context);
            return context.mainObject;
        }

        /// <summary>Scripts keep the fields that Unity can serialise, private ones included, and lose the rest. Statics stay.</summary>
        public static void Reload(Action meanwhile)
        {
            UnityEditor.AssemblyReloadEvents.Announce();
            Scripts.ToList().ForEach(script => Send(script.Behaviour, "OnDisable"));
            meanwhile();
            foreach (Script script in Scripts)
            {
                object fresh = Activator.CreateInstance(script.Behaviour.GetType(), true);
                foreach (FieldInfo field in fresh.GetType().GetFields(Own | BindingFlags.DeclaredOnly))
                {
                    if (field.IsInitOnly || field.IsNotSerialized || !IsSerialisable(field.FieldType)) field.SetValue(script.Behaviour, field.GetValue(fresh));
                }
            }
            Scripts.ToList().ForEach(script => Send(script.Behaviour, "OnEnable"));
        }

        private static bool IsSerialisable(Type type) =>
            type.IsArray ? IsSerialisable(type.GetElementType())
            : type.IsGenericType ? type.GetGenericTypeDefinition() == typeof(List<>) && IsSerialisable(type.GenericTypeArguments[0])
            : type.IsPrimitive || type == typeof(string) || typeof(Object).IsAssignableFrom(type) || type.Namespace == "UnityEngine"
                || (type.IsSerializable && type.Assembly == typeof(Object).Assembly);
#endif

        public static void Send(Object target, string message) => Handler<Action>(target, message)?.Invoke();

        public static Component Add(GameObject owner, Type type)
        {
            Type needed = type.GetCustomAttribute<RequireComponent>()?.m_Type0;
            if (needed != null && !owner.Components.Any(needed.IsInstanceOfType)) Add(owner, needed);
            var component = (Component)Activator.CreateInstance(type, true);
            component.gameObject = owner;
            owner.Components.Add(component);
            if (component is Rigidbody body) (body.position, body.rotation) = (owner.transform.position, owner.transform.rotation);
            if (component is not MonoBehaviour behaviour) return component;
            var script = new Script(behaviour);
            Scripts.Insert(Scripts.FindLastIndex(other => other.Order <= script.Order) + 1, script);
            Send(behaviour, "Awake");
            Send(behaviour, "OnEnable");
            return component;
        }

        /// <summary>It copies one script with its public fields, and the children that those name.</summary>
        public static Object Copy(Component original, Transform parent)
        {
            Transform Like(Transform it, Transform under)
            {
                Transform made = new GameObject(it.name).transform;
                made.SetParent(under, false);
                (made.localPosition, made.localRotation) = (it.localPosition, it.localRotation);
                return made;
            }
            if (original is Transform alone) return Like(alone, parent);
            Component copy = Add(Like(original.transform, parent).gameObject, original.GetType());
            foreach (FieldInfo field in original.GetType().GetFields())
            {
                object value = field.GetValue(original);
                field.SetValue(copy, value is Transform[] children ? children.Select(it => Like(it, copy.transform)).ToArray() : value);
            }
            return copy;
        }

        private static T Handler<T>(Object target, string name) where T : Delegate =>
            (T)target.GetType().GetMethod(name, Own)?.CreateDelegate(typeof(T), target);

        private static void Each(Func<Script, Action> handler)
        {
            Due.Clear();
            foreach (Script script in Scripts) Due.Add(script);
            foreach (Script script in Due)
            {
                if (script.HasStarted && script.Behaviour.isActiveAndEnabled) handler(script)?.Invoke();
            }
        }

        internal static void SyncColliders()
        {
            Queries.Colliders.Clear();
            World.Joints.Clear();
            World.Solids.Clear();
            World.Boxes.Clear();
            foreach (GameObject it in Objects)
            {
                Transform at = it.transform;
                if (it.GetComponent<Rigidbody>() is Rigidbody body)
                {
                    bool moved = body.Synced is not var (position, rotation) || position != at.position || rotation.Raw != at.rotation.Raw;
                    if (moved) (body.position, body.rotation, body.Synced) = (at.position, at.rotation, (at.position, at.rotation));
                    World.Solids.Add(body.Solid);
                }
                if (it.GetComponent<ConfigurableJoint>() is ConfigurableJoint joint && joint.connectedBody != null)
                {
                    World.Joints.Add((it.GetComponent<Rigidbody>().Solid, joint.anchor.Raw, joint.connectedBody.Solid, joint.connectedAnchor.Raw));
                }
                if (it.GetComponent<Collider>() is not { enabled: true } any || !it.activeInHierarchy) continue;
                Queries.Colliders.Add(any);
                if (any is not BoxCollider collider) continue;
                (Box box, Rigidbody owner) = (collider.Box, collider.attachedRigidbody);
                Transform frame = owner is null ? at : owner.transform;
                (collider.Fixed.Position, collider.Fixed.Rotation) = (at.position.Raw, at.rotation.Raw);
                (box.Owner, box.Solid, box.IsTrigger, box.Layers) = (collider, owner?.Solid ?? collider.Fixed, collider.isTrigger, 1u << it.layer);
                box.Middle = (Quaternion.Inverse(frame.rotation) * (at.position - frame.position) + Vector3.Scale(collider.center, at.lossyScale)).Raw;
                box.Size = Vector3.Scale(collider.size, at.lossyScale).Raw;
                World.Boxes.Add(box);
            }
        }

        private static void Collide(Box own, Box other, in StandIns.Touch touch, float sign)
        {
            var collider = (Collider)own.Owner;
            Reused.Point = new ContactPoint
            {
                point = new Vector3(touch.Point), normal = new Vector3(touch.Normal * sign), thisCollider = collider, otherCollider = (Collider)other.Owner,
                separation = -touch.Depth,
            };
            Reused.relativeVelocity = new Vector3(touch.LinearMeeting * -sign);
            Tell(collider);
        }

        private static void Tell(Collider collider)
        {
            foreach (Script script in Scripts)
            {
                if (script.Behaviour.gameObject == collider.attachedRigidbody?.gameObject) script.Collide?.Invoke(Reused);
            }
        }

        private static void Bury()
        {
            for (int i = 0; i < Doomed.Count; i++)
            {
                Object doomed = Doomed[i];
                if (doomed == null) continue;
                if (doomed is GameObject whole)
                {
                    // As in Unity, every script of an object is disabled before any of its components is destroyed.
                    foreach (MonoBehaviour script in whole.Components.OfType<MonoBehaviour>().ToArray()) script.enabled = false;
                    Doomed.AddRange(whole.Components.Concat<Object>(Objects.Where(it => ReferenceEquals(it.transform.parent, whole.transform))));
                    Objects.Remove(whole);
                }
                if (doomed is MonoBehaviour behaviour)
                {
                    behaviour.enabled = false;
                    Send(behaviour, "OnDestroy");
                    Scripts.RemoveAll(script => script.Behaviour == behaviour);
                }
                if (doomed is Component part) part.gameObject.Components.Remove(part);
                doomed.IsDestroyed = true;
            }
            Doomed.Clear();
        }

        private sealed class Script
        {
            public readonly MonoBehaviour Behaviour;
            public readonly int Order;
            public readonly Action FixedUpdate, Update, LateUpdate;
            public readonly Action<Collision> Collide;
            public bool HasStarted;

            public Script(MonoBehaviour it)
            {
                (Behaviour, Order) = (it, it.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0);
                (FixedUpdate, Update, LateUpdate) = (Handler<Action>(it, "FixedUpdate"), Handler<Action>(it, "Update"), Handler<Action>(it, "LateUpdate"));
                Collide = Handler<Action<Collision>>(it, "OnCollisionEnter");
            }
        }
    }
}
