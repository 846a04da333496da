using System;
using System.Runtime.InteropServices;

namespace Gripline
{
    /// <summary>
    /// Frees what the library made when it is disposed or collected. The id has 64 bits even where a
    /// pointer has 32, so it has a field of its own. Calls take no reference count, because the library
    /// itself refuses a freed id.
    /// </summary>
    internal sealed unsafe class NativeHandle : SafeHandle
    {
        private readonly Func<ulong, Status>? free;

        /// <summary>With no <paramref name="free"/>, something else owns it.</summary>
        private NativeHandle(ulong id, Func<ulong, Status>? free) : base(IntPtr.Zero, free != null) =>
            (Id, this.free) = (id, free);

        public delegate Status Maker(ulong* id);
        public delegate Status TextMaker(byte* text, ulong* id);
        public delegate Status Deriver(ulong from, ulong* id);
        public delegate Status TextTaker(ulong id, byte* text);
        public delegate Status TextReader(ulong id, byte* text, nuint capacity, nuint* needed);
        public delegate Status RecordReader(ulong id, uint kind, float* records, nuint capacity, nuint* needed);

        public ulong Id { get; }

        public override bool IsInvalid => Id == 0;

        public static NativeHandle Make(Maker make, Func<ulong, Status> free)
        {
            Library.Load();
            ulong id;
            Native.Check(make(&id));
            return new NativeHandle(id, free);
        }

        public static Maker FromText(TextMaker make, string? text) => id =>
        {
            fixed (byte* bytes = Native.Utf8(text)) return make(bytes, id);
        };

        public static NativeHandle Borrow(ulong id)
        {
            Library.Load();
            return new NativeHandle(id, null);
        }

        /// <summary>Keeps the finaliser from freeing it during the call that gave this status.</summary>
        public Status KeptAlive(Status status)
        {
            GC.KeepAlive(this);
            return status;
        }

        public void Check(Status status) => Native.Check(KeptAlive(status));

        /// <summary>Makes something from this one.</summary>
        public Maker Derive(Deriver make) => id => KeptAlive(make(Id, id));

        public void GiveText(TextTaker take, string? text)
        {
            fixed (byte* bytes = Native.Utf8(text)) Check(take(Id, bytes));
        }

        public string ReadText(TextReader read) =>
            Native.ReadJson((text, capacity, needed) => KeptAlive(read(Id, text, capacity, needed)));

        protected override bool ReleaseHandle() => free?.Invoke(Id) == Status.Ok;
    }
}
