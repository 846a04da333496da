using System;
using System.Collections;
using System.Collections.Generic;

namespace Gripline
{
    /// <summary>A match's records of one kind. Indexing it and <c>foreach</c> make no garbage.</summary>
    public readonly struct Records<T> : IReadOnlyList<T>
    {
        private readonly float[] values;
        private readonly int first;
        private readonly int stride;
        private readonly Func<Record, T> read;

        internal Records(float[] values, int first, int count, int stride, Func<Record, T> read) =>
            (this.values, this.first, Count, this.stride, this.read) = (values, first, count, stride, read);

        /// <summary>How many there are.</summary>
        public int Count { get; }

        /// <summary>One of them, from 0.</summary>
        public T this[int index] => (uint)index < Count
            ? read(new Record(values, (first + index) * stride))
            : throw new ArgumentOutOfRangeException(nameof(index), index, $"there are {Count} records");

        /// <summary>Goes through them in order.</summary>
        public Enumerator GetEnumerator() => new Enumerator(this);

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal Records<T> Slice(int start, int count) => start + count <= Count
            ? new Records<T>(values, first + start, count, stride, read)
            : throw new ArgumentException($"there are only {Count} records; is that from another match?");

        /// <summary>A place among the records.</summary>
        public struct Enumerator : IEnumerator<T>
        {
            private readonly Records<T> records;
            private int index;

            internal Enumerator(Records<T> records) => (this.records, index) = (records, -1);

            /// <inheritdoc/>
            public T Current => records[index];

            object? IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext() => ++index < records.Count;

            /// <inheritdoc/>
            public void Reset() => index = -1;

            /// <inheritdoc/>
            public void Dispose() { }
        }
    }
}
