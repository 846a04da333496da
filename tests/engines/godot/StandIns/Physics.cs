using System.Linq;
using StandIns;
using N = System.Numerics;

namespace Godot
{
    public class Shape3D : GodotObject { }
    public class BoxShape3D : Shape3D { public Vector3 Size { get; set; } }
    public class ConvexPolygonShape3D : Shape3D { public Vector3[] Points { get; set; } }

    public class CollisionShape3D : Node3D
    {
        internal readonly Box Box = new();
        internal N.Vector3 Middle;
        private Shape3D shape;

        public Shape3D Shape
        {
            get => shape;
            set
            {
                // This world has only boxes, so a convex shape is its bounds.
                N.Vector3[] points = (shape = value) is BoxShape3D box
                    ? new[] { box.Size.Raw / 2, -box.Size.Raw / 2 }
                    : ((ConvexPolygonShape3D)value).Points.Select(it => it.Raw).ToArray();
                (N.Vector3 least, N.Vector3 most) = (points.Aggregate(N.Vector3.Min), points.Aggregate(N.Vector3.Max));
                (Middle, Box.Size) = ((least + most) / 2, most - least);
            }
        }
    }

    public class CollisionObject3D : Node3D
    {
        internal readonly Solid Solid = new() { GravityMps2 = 9.8f };
        internal readonly PhysicsDirectBodyState3D State;
        internal bool IsWeightless;

        internal CollisionObject3D() => State = new PhysicsDirectBodyState3D(Solid);

        public uint CollisionLayer { get; set; } = 1;
        public uint CollisionMask { get; set; } = 1;
        public override Transform3D Transform { get => State.Transform; set => (Solid.Position, Solid.Rotation) = (value.Origin.Raw, value.Basis.GetRotationQuaternion().Raw); }

        public Rid GetRid() => new Rid(GetInstanceId());
        public int[] GetShapeOwners() => Children.OfType<CollisionShape3D>().Select((_, owner) => owner).ToArray();
    }

    public class StaticBody3D : CollisionObject3D { }

    public class RigidBody3D : CollisionObject3D
    {
        public RigidBody3D() => (Solid.IsFree, Solid.MassKg) = (true, 1);

        public enum CenterOfMassModeEnum : long { Auto, Custom }
        public enum DampMode : long { Combine, Replace }

        public float Mass { get => Solid.MassKg; set => Solid.MassKg = value; }
        public float GravityScale { get => Solid.GravityMps2 / 9.8f; set => Solid.GravityMps2 = 9.8f * value; }
        public Vector3 Inertia { get => new(Solid.Inertia); set => Solid.Inertia = value.Raw; }
        public CenterOfMassModeEnum CenterOfMassMode { get; set; }
        public Vector3 CenterOfMass { get => new(Solid.LocalCentre); set => Solid.LocalCentre = value.Raw; }
        public Vector3 LinearVelocity { get => new(Solid.Velocity); set => Solid.Velocity = value.Raw; }
        public Vector3 AngularVelocity { get => new(Solid.Spin); set => Solid.Spin = value.Raw; }
        public DampMode LinearDampMode { get; set; }
        public DampMode AngularDampMode { get; set; }
        public float LinearDamp { get; set; }
        public float AngularDamp { get; set; }
        public bool CanSleep { get; set; } = true;
        public bool Freeze { get => !Solid.IsFree; set => Solid.IsFree = !value; }

        public Vector3 GetGravity() => new(0, -Solid.GravityMps2, 0);
        public void ApplyCentralForce(Vector3 force) => Solid.Force += force.Raw;
        public void ApplyTorque(Vector3 torque) => Solid.Torque += torque.Raw;
    }

    public class PhysicsDirectBodyState3D : GodotObject
    {
        private readonly Solid solid;

        internal PhysicsDirectBodyState3D(Solid solid) => this.solid = solid;

        public string GetClass() => "JoltPhysicsDirectBodyState3D";

        public Transform3D Transform => new(new Basis(new Quaternion(solid.Rotation)), new Vector3(solid.Position));
        public Vector3 LinearVelocity => new(solid.Velocity);
        public Vector3 AngularVelocity => new(solid.Spin);
    }

    public static class PhysicsServer3D
    {
        public enum BodyParameter : long { GravityScale = 5 }

        public static PhysicsDirectBodyState3D BodyGetDirectState(Rid body) => Of(body).State;
        public static void BodySetParam(Rid body, BodyParameter param, Variant value) => Of(body).IsWeightless = value.AsSingle() == 0;

        private static CollisionObject3D Of(Rid body) => (CollisionObject3D)GodotObject.InstanceFromId(body.Id);
    }
}
