using System;
using System.Runtime.CompilerServices;

namespace Gripline.Tests
{
    internal static class Garbage
    {
        /// <summary>The action allocates nothing in 2,000 runs after its first.</summary>
        public static void IsNotMadeBy(Action action, [CallerLineNumber] int line = 0)
        {
            Check.That(BytesAllocatedBy(() => GC.KeepAlive(new byte[8])) > 0, "this runtime counts nothing", line);
            long bytes = BytesAllocatedBy(action);
            Check.That(bytes == 0, $"{bytes} bytes", line);
        }

        private static long BytesAllocatedBy(Action action)
        {
            action();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int i = 0; i < 2000; i++) action();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
