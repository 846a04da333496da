using System.Numerics;

namespace Gripline
{
    /// <summary>One record within a flat array.</summary>
    internal readonly struct Record
    {
        private readonly float[] values;
        private readonly int start;

        public Record(float[] values, int start) => (this.values, this.start) = (values, start);

        public float Number(int slot) => values[start + slot];
        public int Whole(int slot) => (int)Number(slot);
        public bool Flag(int slot) => Number(slot) != 0;
        public Vector3 Vector(int x) => new Vector3(Number(x), Number(x + 1), Number(x + 2));
        public Quaternion Rotation(int x) => new Quaternion(Vector(x), Number(x + 3));

        public void CopyTo(float[] others, int first, int count) => System.Array.Copy(values, start, others, first, count);

        public void Set(int slot, float value) => values[start + slot] = value;
        public void Set(int x, Vector3 vector) => vector.CopyTo(values, start + x);
    }
}
