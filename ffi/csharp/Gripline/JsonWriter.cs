using System;
using System.Collections.Generic;
using System.Globalization;
using System.Numerics;
using System.Text;

namespace Gripline
{
    /// <summary>
    /// Writes one JSON object at a time into buffers that it keeps, so that a command makes no garbage.
    /// A field whose value is null is left out.
    /// </summary>
    internal sealed class JsonWriter
    {
        private const int LongestNumber = 32;

        private char[] text = new char[256];
        private byte[] bytes = Array.Empty<byte>();
        private int length;

        public JsonWriter Begin()
        {
            length = 0;
            return Append("{");
        }

        /// <summary>The object in UTF-8, ending with a NUL. It lasts until the next one ends.</summary>
        public byte[] End()
        {
            Close().Append("\0");
            int most = Encoding.UTF8.GetMaxByteCount(text.Length);
            if (bytes.Length < most) bytes = new byte[most];
            Encoding.UTF8.GetBytes(text, 0, length, bytes, 0);
            return bytes;
        }

        /// <summary>The same as a string, with no NUL.</summary>
        public string EndText() => new string(Close().text, 0, length);

        public JsonWriter Open(string key) => Key(key).Append("{");
        public JsonWriter Close() => Append("}");
        public JsonWriter OpenList(string key) => Key(key).Append("[");
        public JsonWriter OpenItem() => Comma().Append("{");
        public JsonWriter CloseList() => Append("]");
        public JsonWriter Null(string key) => Key(key).Append("null");
        public JsonWriter Flag(string key, bool value) => Key(key).Append(value ? "true" : "false");
        public JsonWriter Whole(string key, int value) => Key(key).Append(value);
        public JsonWriter Bits(string key, uint value) => Raw(key, value.ToString(CultureInfo.InvariantCulture));
        public JsonWriter Exact(string key, double value) => Raw(key, value.ToString("G17", CultureInfo.InvariantCulture));
        public JsonWriter Raw(string key, string? json) => json == null ? this : Key(key).Append(json);
        public JsonWriter Number(string key, float? value) => value is float it ? Key(key).Append(key, it) : this;
        public JsonWriter Point(string key, Vector3? value) => value is Vector3 it ? Key(key).Append(key, it) : this;
        public JsonWriter Text(string key, string? value) => value == null ? this : Key(key).Quote(value);

        /// <summary>As text, since not every reader of JSON keeps 64 bits of a number.</summary>
        public JsonWriter Seed(ulong? value) => Text("seed", value?.ToString(CultureInfo.InvariantCulture));

        public JsonWriter Pair(string key, Vector2? value) =>
            value is Vector2 it ? Key(key).Append("[").Append(key, it.X).Append(",").Append(key, it.Y).Append("]") : this;

        public JsonWriter NameOrObject(string key, string value)
        {
            if (value == null) throw new GriplineException(Status.NullPointer, $"{key} is null");
            string trimmed = value.TrimStart('\uFEFF').TrimStart();
            if (!trimmed.StartsWith('{')) return Text(key, trimmed);
            Native.RefuseNul(value);
            return Key(key).Append(trimmed);
        }

        public JsonWriter Points(string key, IEnumerable<Vector3>? values)
        {
            if (values == null) return this;
            Key(key).Append("[");
            foreach (Vector3 value in values) Comma().Append(key, value);
            return Append("]");
        }

        public JsonWriter Numbers(string key, IEnumerable<float>? values)
        {
            if (values == null) return this;
            Key(key).Append("[");
            foreach (float value in values) Comma().Append(key, value);
            return Append("]");
        }

        public JsonWriter Wholes(string key, IEnumerable<int>? values)
        {
            if (values == null) return this;
            Key(key).Append("[");
            foreach (int value in values) Comma().Append(value);
            return Append("]");
        }

        public JsonWriter Texts(string key, IEnumerable<string>? values)
        {
            if (values == null) return this;
            Key(key).Append("[");
            foreach (string value in values) Comma().Quote(value);
            return Append("]");
        }

        private JsonWriter Key(string key) => Comma().Quote(key).Append(":");

        private JsonWriter Comma() => text[length - 1] is '{' or '[' ? this : Append(",");

        private JsonWriter Quote(string value)
        {
            Append("\"");
            foreach (char letter in value)
            {
                if (letter is < ' ' or '"' or '\\') Append("\\u").Append(((int)letter).ToString("x4"));
                else Room(1)[length++] = letter;
            }
            return Append("\"");
        }

        private JsonWriter Append(string key, Vector3 value) =>
            Append("[").Append(key, value.X).Append(",").Append(key, value.Y).Append(",").Append(key, value.Z).Append("]");

        /// <summary>Nine digits give the float back exactly, and are the same nine on every runtime.</summary>
        private JsonWriter Append(string key, float value)
        {
            if (!float.IsFinite(value)) throw NotFinite(key, value);
            value.TryFormat(Room(LongestNumber).AsSpan(length), out int written, "G9", CultureInfo.InvariantCulture);
            length += written;
            return this;
        }

        private JsonWriter Append(int value)
        {
            value.TryFormat(Room(LongestNumber).AsSpan(length), out int written, default, CultureInfo.InvariantCulture);
            length += written;
            return this;
        }

        private JsonWriter Append(string value)
        {
            value.CopyTo(0, Room(value.Length), length, value.Length);
            length += value.Length;
            return this;
        }

        private char[] Room(int more)
        {
            if (length + more > text.Length) Array.Resize(ref text, 2 * (length + more));
            return text;
        }

        private static GriplineException NotFinite(string key, float value) =>
            new GriplineException(Status.InvalidData, FormattableString.Invariant($"{key} holds {value}; it must be finite"));
    }
}
