// Stand-ins for the members of Unity that the package, its sample and its manual use, under Unity's own signatures.
// What Unity does not have is internal, or in PlayMode.
using System;
using N = System.Numerics;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
    }

    public struct RectInt { }

    public struct Bounds
    {
        public Vector3 center { get; set; }
        public Vector3 size { get; set; }
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        internal Vector3(N.Vector3 raw) : this(raw.X, raw.Y, raw.Z) { }

        public static Vector3 zero => default;
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 down => new Vector3(0, -1, 0);
        public static Vector3 forward => new Vector3(0, 0, 1);
        public float magnitude => Raw.Length();
        public Vector3 normalized => magnitude > 1e-5f ? this * (1 / magnitude) : zero;
        public float sqrMagnitude => Raw.LengthSquared();
        internal N.Vector3 Raw => new N.Vector3(x, y, z);

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.Raw + b.Raw);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.Raw - b.Raw);
        public static Vector3 operator -(Vector3 a) => new Vector3(-a.Raw);
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.Raw * d);
        public static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).magnitude < 1e-5f;
        public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);
        public static float Dot(Vector3 lhs, Vector3 rhs) => N.Vector3.Dot(lhs.Raw, rhs.Raw);
        public static Vector3 Cross(Vector3 lhs, Vector3 rhs) => new Vector3(N.Vector3.Cross(lhs.Raw, rhs.Raw));
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.Raw * b.Raw);
        public override bool Equals(object other) => other is Vector3 it && Raw == it.Raw;
        public override int GetHashCode() => Raw.GetHashCode();
        public override string ToString() => Raw.ToString();
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
        internal Quaternion(N.Quaternion raw) : this(raw.X, raw.Y, raw.Z, raw.W) { }

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);
        internal N.Quaternion Raw => new N.Quaternion(x, y, z, w);

        /// <summary>90 degrees about up turns forward to right.</summary>
        public static Quaternion AngleAxis(float angle, Vector3 axis) =>
            new Quaternion(N.Quaternion.CreateFromAxisAngle(N.Vector3.Normalize(axis.Raw), angle * MathF.PI / 180));
        public static Quaternion FromToRotation(Vector3 fromDirection, Vector3 toDirection)
        {
            (Vector3 from, Vector3 to) = (fromDirection.normalized, toDirection.normalized);
            var halfway = new N.Quaternion(Vector3.Cross(from, to).Raw, 1 + Vector3.Dot(from, to));
            return halfway.Length() > 1e-6f ? new Quaternion(N.Quaternion.Normalize(halfway)) : AngleAxis(180, Vector3.up);
        }
        public static Quaternion LookRotation(Vector3 forward) =>
            new Quaternion(N.Quaternion.CreateFromYawPitchRoll(MathF.Atan2(forward.x, forward.z), -MathF.Asin(forward.normalized.y), 0));
        public static Quaternion Inverse(Quaternion rotation) => new Quaternion(N.Quaternion.Conjugate(rotation.Raw));
        public static Quaternion operator *(Quaternion lhs, Quaternion rhs) => new Quaternion(lhs.Raw * rhs.Raw);
        public static Vector3 operator *(Quaternion rotation, Vector3 point) => new Vector3(N.Vector3.Transform(point.Raw, rotation.Raw));
    }

    public struct Mathf
    {
        public const float Deg2Rad = MathF.PI / 180, Rad2Deg = 180 / MathF.PI;

        public static float Min(float a, float b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
        public static float Clamp01(float value) => Min(1, Max(0, value));
    }

    public struct Matrix4x4
    {
        internal Vector3 Position;

        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) => new Matrix4x4 { Position = pos };
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) => (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; }
        public float y { get; }
        public float width { get; }
        public float height { get; }
        public float xMax => x + width;
    }

    public struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b) : this(r, g, b, 1) { }
        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);

        public static Color white => new Color(1, 1, 1);
        public static Color gray => new Color(0.5f, 0.5f, 0.5f);
        public static Color yellow => new Color(1, 0.92f, 0.016f);

        public static Color HSVToRGB(float H, float S, float V) => default;
    }
}
