using System;
using StandIns;
using Unity.Collections;
using Unity.Jobs;

namespace UnityEngine
{
    public enum RigidbodyInterpolation { None, Interpolate }
    public enum QueryTriggerInteraction { UseGlobal, Ignore }
    public enum CollisionDetectionMode { Continuous = 1 }
    public enum ConfigurableJointMotion { Locked, Limited }

    public class Physics
    {
        public const int DefaultRaycastLayers = ~4;

        public static Vector3 gravity => new Vector3(0, -9.81f, 0);

        public static void SyncTransforms() => PlayMode.SyncColliders();
        public static bool GetIgnoreLayerCollision(int layer1, int layer2) => false;
        public static void IgnoreCollision(Collider collider1, Collider collider2, bool ignore) =>
            _ = ignore ? PlayMode.World.Ignored.Add((collider1.Box, collider2.Box)) : PlayMode.World.Ignored.Remove((collider1.Box, collider2.Box));
    }

    /// <summary>There is only one.</summary>
    public struct PhysicsScene
    {
        public static bool operator ==(PhysicsScene lhs, PhysicsScene rhs) => true;
        public static bool operator !=(PhysicsScene lhs, PhysicsScene rhs) => false;
        public override bool Equals(object other) => other is PhysicsScene;
        public override int GetHashCode() => 0;

        public int OverlapSphere(Vector3 position, float radius, Collider[] results, int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            int count = 0;
            foreach (Collider it in Queries.Colliders)
            {
                if (count < results.Length && Queries.Takes(it, layerMask, queryTriggerInteraction) && Queries.IsWithin(it, position, radius)) results[count++] = it;
            }
            return count;
        }

        public int Raycast(
            Vector3 origin, Vector3 direction, RaycastHit[] raycastHits, float maxDistance = float.PositiveInfinity,
            int layerMask = Physics.DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = QueryTriggerInteraction.UseGlobal)
        {
            int count = 0;
            foreach (Collider it in Queries.Colliders)
            {
                if (count == raycastHits.Length || it == null || !Queries.Takes(it, layerMask, queryTriggerInteraction)) continue;
                if (Queries.Meets(it, origin, direction, maxDistance, out RaycastHit hit)) raycastHits[count++] = hit;
            }
            return count;
        }
    }

    public class ArticulationBody : Behaviour { }
    public struct SoftJointLimit { public float limit { get; set; } }

    public class Joint : Component
    {
        public Rigidbody connectedBody { get; set; }
        public Vector3 anchor { get; set; }
        public Vector3 connectedAnchor { get; set; }
        public Vector3 axis { get; set; }
        public bool autoConfigureConnectedAnchor { get; set; } = true;
        public bool enableCollision { get; set; }
    }

    /// <summary>It holds its anchors together, and limits no angle.</summary>
    public class ConfigurableJoint : Joint
    {
        public Vector3 secondaryAxis { get; set; }
        public ConfigurableJointMotion xMotion { get; set; }
        public ConfigurableJointMotion yMotion { get; set; }
        public ConfigurableJointMotion zMotion { get; set; }
        public ConfigurableJointMotion angularXMotion { get; set; }
        public ConfigurableJointMotion angularYMotion { get; set; }
        public ConfigurableJointMotion angularZMotion { get; set; }
        public SoftJointLimit lowAngularXLimit { get; set; }
        public SoftJointLimit highAngularXLimit { get; set; }
        public SoftJointLimit angularYLimit { get; set; }
        public SoftJointLimit angularZLimit { get; set; }
    }

    public static class PhysicsSceneExtensions { public static PhysicsScene GetPhysicsScene(this SceneManagement.Scene scene) => default; }

    public struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }

    public class Rigidbody : Component
    {
        internal readonly Solid Solid = new Solid { MassKg = 1, IsFree = true };
        /// <summary>Where the transform was when they last agreed.</summary>
        internal (Vector3, Quaternion)? Synced;

#if UNITY_6000_0_OR_NEWER
        public Vector3 linearVelocity { get => new Vector3(Solid.Velocity); set => Solid.Velocity = value.Raw; }
        public float linearDamping { get => Solid.Damping; set => Solid.Damping = value; }
        public float angularDamping { get; set; } = 0.05f;
#else
        public Vector3 velocity { get => new Vector3(Solid.Velocity); set => Solid.Velocity = value.Raw; }
        public float drag { get => Solid.Damping; set => Solid.Damping = value; }
        public float angularDrag { get; set; } = 0.05f;
#endif
        public Vector3 angularVelocity { get => new Vector3(Solid.Spin); set => Solid.Spin = value.Raw; }
        public Vector3 position { get => new Vector3(Solid.Position); set => Solid.Position = value.Raw; }
        public Quaternion rotation { get => new Quaternion(Solid.Rotation); set => Solid.Rotation = value.Raw; }
        public float mass { get => Solid.MassKg; set => Solid.MassKg = value; }
        public bool isKinematic { get => !Solid.IsFree; set => Solid.IsFree = !value; }
        public bool useGravity { get => Solid.GravityMps2 != 0; set => Solid.GravityMps2 = value ? 9.81f : 0; }
        public Vector3 centerOfMass { get => new Vector3(Solid.LocalCentre); set => Solid.LocalCentre = value.Raw; }
        public Vector3 worldCenterOfMass => new Vector3(Solid.Centre);
        public Vector3 inertiaTensor { get => new Vector3(Solid.Inertia); set => Solid.Inertia = value.Raw; }
        public Quaternion inertiaTensorRotation { get; set; } = Quaternion.identity;
        public float maxAngularVelocity { get; set; } = 7;
        public float sleepThreshold { get; set; } = 0.005f;
        public RigidbodyInterpolation interpolation { get; set; }
        public CollisionDetectionMode collisionDetectionMode { get; set; }
        public bool detectCollisions { get; set; } = true;
        public LayerMask excludeLayers { get; set; }

        public Vector3 GetPointVelocity(Vector3 worldPoint) => new Vector3(Solid.VelocityAt(worldPoint.Raw));
        public void Sleep() => (Solid.IsAsleep, Solid.Velocity, Solid.Spin, Solid.Force, Solid.Torque) = (true, default, default, default, default);
        public bool IsSleeping() => Solid.IsAsleep && !Solid.IsStirred;
        public void WakeUp() => Solid.IsAsleep = false;
        public Vector3 GetAccumulatedForce() => new Vector3(Solid.Force);
        public Vector3 GetAccumulatedTorque() => new Vector3(Solid.Torque);
        public void AddForce(Vector3 force) => Solid.Force += force.Raw;
        public void AddTorque(Vector3 torque) => Solid.Torque += torque.Raw;
        public void AddForceAtPosition(Vector3 force, Vector3 position) => Solid.Push(force.Raw, position.Raw);
    }

#if UNITY_6000_0_OR_NEWER
    public enum PhysicsMaterialCombine { Average, Multiply, Minimum, Maximum }

    public class PhysicsMaterial : Object
    {
        public float bounciness { get; set; }
        public PhysicsMaterialCombine bounceCombine { get; set; }
    }
#else
    public enum PhysicMaterialCombine { Average, Multiply, Minimum, Maximum }

    public class PhysicMaterial : Object
    {
        public float bounciness { get; set; }
        public PhysicMaterialCombine bounceCombine { get; set; }
    }
#endif

    public class Collider : Component
    {
        internal readonly Solid Fixed = new Solid();
        internal readonly Box Box = new Box();

        public bool enabled { get; set; } = true;
        public bool isTrigger { get; set; }
        public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>();
        public ArticulationBody attachedArticulationBody => GetComponentInParent<ArticulationBody>();
#if UNITY_6000_0_OR_NEWER
        public PhysicsMaterial sharedMaterial { get; set; }
#else
        public PhysicMaterial sharedMaterial { get; set; }
#endif
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
        public float height { get; set; } = 2;
        public int direction { get; set; } = 1;
    }

    public class SphereCollider : Collider
    {
        public Vector3 center { get; set; }
        public float radius { get; set; } = 0.5f;
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh { get; set; }
        public bool convex { get; set; }
    }

    public class BoxCollider : Collider
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; } = Vector3.one;
    }

    public class WheelCollider : Collider { }

    public struct ContactPoint
    {
        public Vector3 point { get; internal set; }
        public Vector3 normal { get; internal set; }
        public float separation { get; internal set; }
        public Vector3 impulse { get; internal set; }
        public Collider thisCollider { get; internal set; }
        public Collider otherCollider { get; internal set; }
    }

    /// <summary>Each has one point here.</summary>
    public class Collision
    {
        internal ContactPoint Point;

        public Vector3 relativeVelocity { get; internal set; }
        public int contactCount => 1;
        public Rigidbody rigidbody => Point.otherCollider.attachedRigidbody;
        public GameObject gameObject => rigidbody != null ? rigidbody.gameObject : Point.otherCollider.gameObject;

        public ContactPoint GetContact(int index) => Point;
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
        public Rigidbody rigidbody => collider != null ? collider.attachedRigidbody : null;
        public int triangleIndex { get; internal set; }
        public Vector3 point { get; set; }
        public Vector3 normal { get; set; }
        public float distance { get; set; }
    }

    public struct QueryParameters
    {
        public int layerMask;
        public QueryTriggerInteraction hitTriggers;

        public QueryParameters(
            int layerMask = Physics.DefaultRaycastLayers, bool hitMultipleFaces = false,
            QueryTriggerInteraction hitTriggers = QueryTriggerInteraction.UseGlobal, bool hitBackfaces = false) =>
            (this.layerMask, this.hitTriggers) = (layerMask, hitTriggers);
    }

    public struct RaycastCommand
    {
        public QueryParameters queryParameters;

        public RaycastCommand(PhysicsScene physicsScene, Vector3 from, Vector3 direction, QueryParameters queryParameters, float distance = float.MaxValue) =>
            (this.from, this.direction, this.queryParameters, this.distance) = (from, direction, queryParameters, distance);

        public Vector3 from { get; set; }
        public Vector3 direction { get; set; }
        public float distance { get; set; }

        /// <summary>As in Unity, hits are unsorted, and only the first unused result is cleared.</summary>
        public static JobHandle ScheduleBatch(
            NativeArray<RaycastCommand> commands, NativeArray<RaycastHit> results, int minCommandsPerJob, int maxHits, JobHandle dependsOn = new JobHandle())
        {
            PlayMode.Batches++;
            for (int i = 0; i < commands.Length; i++)
            {
                (RaycastCommand ray, int count) = (commands[i], 0);
                foreach (Collider it in Queries.Colliders)
                {
                    if (count == maxHits || !Queries.Takes(it, ray.queryParameters.layerMask, ray.queryParameters.hitTriggers)) continue;
                    if (Queries.Meets(it, ray.from, ray.direction, ray.distance, out RaycastHit hit)) results[i * maxHits + count++] = hit;
                }
                if (count < maxHits) results[i * maxHits + count] = default;
            }
            return default;
        }
    }
}

namespace Unity.Jobs
{
    public struct JobHandle { public void Complete() { } }
}

namespace Unity.Collections
{
    public enum Allocator { Persistent = 4 }
    public enum NativeArrayOptions { ClearMemory = 1 }

    public struct NativeArray<T> : IDisposable where T : struct
    {
        private ArraySegment<T> items;

        public NativeArray(int length, Allocator allocator, NativeArrayOptions options = NativeArrayOptions.ClearMemory)
        {
            items = new T[length];
            UnityEngine.PlayMode.NativeArrays++;
        }

        public int Length => items.Count;
        public bool IsCreated => items.Array != null;
        public T this[int index] { get => items[index]; set => items[index] = value; }

        public NativeArray<T> GetSubArray(int start, int length) => new NativeArray<T> { items = items.Slice(start, length) };

        public void Dispose()
        {
            items = IsCreated ? default : throw new ObjectDisposedException("NativeArray");
            UnityEngine.PlayMode.NativeArrays--;
        }
    }
}
