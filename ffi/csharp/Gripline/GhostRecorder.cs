using System;

namespace Gripline
{
    /// <summary>
    /// Makes a hosted car's ghost, which can be drawn but not verified. Set it as a
    /// <see cref="CarController.Recorder"/>, or give it each step yourself.
    /// </summary>
    public sealed unsafe class GhostRecorder : IDisposable
    {
        private readonly NativeHandle handle;

        /// <summary>For this car and driver's name, with its clock at 0.</summary>
        public GhostRecorder(PhysicsSim sim, string name) => handle = NativeHandle.Make(
            NativeHandle.FromText(
                (text, id) => Native.Using(sim, Native.gripline_recorder_new(Native.Given(sim, nameof(sim)).Handle, text, id)), name),
            Native.gripline_recorder_free);

        /// <summary>Takes the inputs and the length of one step. It makes no garbage.</summary>
        public void Add(ReadOnlySpan<float> inputs, float dt)
        {
            fixed (float* read = Spans.Indexable(inputs))
            {
                handle.Check(Native.gripline_recorder_add(handle.Id, read, (nuint)inputs.Length, dt));
            }
        }

        /// <summary>The run so far. It needs at least one step.</summary>
        public Ghost Ghost() => new Ghost(handle.Derive(Native.gripline_recorder_ghost));

        /// <summary>Frees it.</summary>
        public void Dispose() => handle.Dispose();
    }
}
