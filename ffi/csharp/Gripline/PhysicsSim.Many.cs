using System;
using System.Collections.Generic;

namespace Gripline
{
    public sealed unsafe partial class PhysicsSim
    {
        [ThreadStatic]
        private static ulong[]? listedHandles;

        /// <summary>
        /// <see cref="TryStep"/> for each car, across cores, to the same bits as one by one. The inputs and the
        /// outputs each hold as many floats for every car, in order. It makes no garbage once it has seen as many cars.
        /// </summary>
        /// <param name="sims">A car that is null, disposed of, or listed for the second time is refused.</param>
        /// <param name="inputs">What follows a car's last wheel is its contacts, so leave it zero if there are none.</param>
        /// <param name="dt">The length of the tick.</param>
        /// <param name="outputs">A refused car gets zeros, is left as it was, and stops no other.</param>
        /// <param name="statuses">It gets each car's status, unless it is empty.</param>
        /// <returns>The first refusal, with its message in <see cref="Library.LastError"/>, or <see cref="Status.Ok"/>.</returns>
        /// <exception cref="ArgumentException">A length does not fit the number of cars. None has stepped.</exception>
        public static Status StepMany(
            IReadOnlyList<PhysicsSim> sims, ReadOnlySpan<float> inputs, float dt, Span<float> outputs, Span<Status> statuses = default)
        {
            int count = (sims ?? throw new ArgumentNullException(nameof(sims))).Count;
            if (count == 0) return Status.Ok;
            nuint inputStride = Stride(inputs.Length, count, nameof(inputs)), outputStride = Stride(outputs.Length, count, nameof(outputs));
            if (!statuses.IsEmpty && statuses.Length < count)
            {
                throw new ArgumentException($"there are {statuses.Length} statuses for {count} cars", nameof(statuses));
            }
            if (listedHandles == null || listedHandles.Length < count) listedHandles = new ulong[2 * count];
            for (int car = 0; car < count; car++) listedHandles[car] = sims[car]?.Handle ?? 0;
            Library.Load();
            fixed (ulong* handles = listedHandles)
            fixed (float* read = Spans.Indexable(inputs), written = outputs)
            fixed (Status* fared = statuses)
            {
                return Native.Using(sims, Native.gripline_sim_step_many(
                    handles, (nuint)count, read, inputStride, dt, written, outputStride, statuses.IsEmpty ? null : (int*)fared));
            }
        }

        /// <summary>
        /// Sets how many threads <see cref="StepMany"/> may use, counting the caller's: up to 256, or 0, the default,
        /// for one for each core. It waits for the old ones to end.
        /// </summary>
        public static void SetThreads(int threads)
        {
            if (threads < 0) throw new GriplineException(Status.InvalidInput, $"threads is {threads}; none is negative");
            Library.Load();
            Native.Check(Native.gripline_set_threads((uint)threads));
        }

        private static nuint Stride(int floats, int cars, string name) => floats > 0 && floats % cars == 0
            ? (nuint)(floats / cars)
            : throw new ArgumentException($"there are {floats} floats; give as many, and at least 1, for each of {cars} cars", name);
    }
}
