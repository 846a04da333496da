using System;
using System.Runtime.InteropServices;

namespace Gripline
{
    internal static class Spans
    {
        /// <summary>Mono 6 cannot bind a ReadOnlySpan's own pinning method or indexer from netstandard2.1.</summary>
        public static Span<T> Indexable<T>(ReadOnlySpan<T> items) =>
            MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(items), items.Length);
    }
}
