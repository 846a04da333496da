using System;
using System.Runtime.InteropServices;

namespace Gripline
{
    /// <summary>
    /// Frees a car when it is disposed or collected. The id has 64 bits even where a pointer has 32,
    /// so it has a field of its own. Calls take no reference count, because the library itself
    /// refuses a freed id.
    /// </summary>
    internal sealed class SimHandle : SafeHandle
    {
        public SimHandle(ulong id, bool owned) : base(IntPtr.Zero, owned) => Id = id;

        public ulong Id { get; }

        public override bool IsInvalid => Id == 0;

        protected override bool ReleaseHandle() => Native.gripline_sim_free(Id) == Status.Ok;
    }
}
