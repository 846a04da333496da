// Stand-ins for the members of Godot .NET that the addon and its manual use, under Godot's own signatures.
// What Godot does not have is internal, or in Game.
using System;
using N = System.Numerics;

namespace Godot
{
    public struct Vector3
    {
        public float X, Y, Z;

        public Vector3(float x, float y, float z) => (X, Y, Z) = (x, y, z);
        internal Vector3(N.Vector3 raw) : this(raw.X, raw.Y, raw.Z) { }

        public static Vector3 Zero => default;
        public static Vector3 Up => new Vector3(0, 1, 0);
        public static Vector3 Forward => new Vector3(0, 0, -1);
        internal readonly N.Vector3 Raw => new N.Vector3(X, Y, Z);

        public static Vector3 operator +(Vector3 left, Vector3 right) => new Vector3(left.Raw + right.Raw);
        public static Vector3 operator -(Vector3 left, Vector3 right) => new Vector3(left.Raw - right.Raw);
        public static Vector3 operator *(Vector3 vec, float scale) => new Vector3(vec.Raw * scale);
        public readonly float Dot(Vector3 with) => N.Vector3.Dot(Raw, with.Raw);
        public readonly Vector3 Cross(Vector3 with) => new Vector3(N.Vector3.Cross(Raw, with.Raw));
        public override readonly string ToString() => Raw.ToString();
    }

    public struct Quaternion
    {
        public float X, Y, Z, W;

        public Quaternion(float x, float y, float z, float w) => (X, Y, Z, W) = (x, y, z, w);
        internal Quaternion(N.Quaternion raw) : this(raw.X, raw.Y, raw.Z, raw.W) { }

        internal readonly N.Quaternion Raw => new N.Quaternion(X, Y, Z, W);
    }

    public struct Basis
    {
        internal N.Matrix4x4 Raw;

        public Basis(Quaternion quaternion) => Raw = N.Matrix4x4.CreateFromQuaternion(quaternion.Raw);
        public Basis(Vector3 axis, float angle) => Raw = N.Matrix4x4.CreateFromAxisAngle(axis.Raw, angle);

        public static Basis Identity => new Basis { Raw = N.Matrix4x4.Identity };

        public static Vector3 operator *(Basis basis, Vector3 vector) => new Vector3(N.Vector3.TransformNormal(vector.Raw, basis.Raw));
        public readonly Quaternion GetRotationQuaternion() => new Quaternion(N.Quaternion.CreateFromRotationMatrix(Raw));
    }

    public struct Transform3D
    {
        public Basis Basis;
        public Vector3 Origin;

        public Transform3D(Basis basis, Vector3 origin) => (Basis, Origin) = (basis, origin);

        public static Transform3D Identity => new Transform3D(Basis.Identity, default);

        public static Vector3 operator *(Transform3D transform, Vector3 vector) => transform.Origin + transform.Basis * vector;
        public readonly Transform3D Orthonormalized() => this;
        public readonly Transform3D TranslatedLocal(Vector3 offset) => new Transform3D(Basis, this * offset);
    }

    public readonly struct Rid
    {
        internal Rid(ulong id) => Id = id;

        public ulong Id { get; }
    }

    public sealed class StringName
    {
        private string text;

        public static implicit operator StringName(string from) => new StringName { text = from };
        public override string ToString() => text;
    }

    public struct Variant
    {
        private object held;
        private double number;

        public static implicit operator Variant(string from) => new Variant { held = from };
        public static implicit operator Variant(GodotObject from) => new Variant { held = from };
        public static implicit operator Variant(bool from) => new Variant { number = from ? 1 : 0 };
        public static implicit operator Variant(int from) => new Variant { number = from };
        public static implicit operator Variant(uint from) => new Variant { number = from };
        public static implicit operator Variant(ulong from) => new Variant { held = from };
        public static implicit operator Variant(float from) => new Variant { number = from };
        public bool AsBool() => number != 0;
        public int AsInt32() => (int)number;
        public ulong AsUInt64() => (ulong)held;
        public float AsSingle() => (float)number;
        public GodotObject AsGodotObject() => held as GodotObject;
        public string AsString() => (string)held;
    }

    public readonly struct Callable
    {
        internal Delegate Delegate { get; private init; }

        public static Callable From(Action action) => new() { Delegate = action };
        public static Callable From<T0>(Action<T0> action) => new() { Delegate = action };
        public void CallDeferred(params Variant[] args) => Game.Deferred.Add((Action)Delegate);
    }

    public enum Error : long { Ok, FileNotFound = 7 }
    public enum PropertyHint : long { None, Range, Layers3DPhysics = 11 }

    public sealed class ExportAttribute : Attribute { public ExportAttribute(PropertyHint hint = PropertyHint.None, string hintString = "") { } }
    public sealed class ExportGroupAttribute : Attribute { public ExportGroupAttribute(string name, string prefix = "") { } }
    public sealed class GlobalClassAttribute : Attribute { }
}
