using System;
using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    // What a host asks of a car about the ground, and about what its body touched.
    public sealed unsafe partial class PhysicsSim
    {
        private float[]? touchRecords;

        /// <summary>Has the wheels meet a ground, as well as whatever their rays find, or with null only that.</summary>
        /// <param name="ground">It is no part of a checkpoint or a save.</param>
        /// <param name="wheelLayers">They stand on pieces that are on any of these.</param>
        /// <param name="hullLayers">The car keeps its body from passing at speed through those that are also on any of these.</param>
        /// <param name="ignoredBodies">It passes through these.</param>
        public void SetGround(SharedGround? ground, uint wheelLayers = uint.MaxValue, uint hullLayers = uint.MaxValue, int[]? ignoredBodies = null)
        {
            fixed (int* ignored = ignoredBodies)
            {
                handle.Check(Native.gripline_sim_set_ground(
                    Handle, ground?.Kept.Id ?? 0, wheelLayers, hullLayers, (uint*)ignored, (nuint)(ignoredBodies?.Length ?? 0)));
            }
            GC.KeepAlive(ground);
        }

        /// <summary>
        /// What a wheel did in the last step to the rigid body under it, which has this mass. Hold the force over the tick.
        /// It makes no garbage.
        /// </summary>
        public (Vector3 Force, Vector3 Position) PushOnGround(int wheel, float massKg)
        {
            Vector3* push = stackalloc Vector3[2];
            handle.Check(Native.gripline_sim_push_on_ground(Handle, (uint)wheel, massKg, (float*)push, Slots.PushOutput.Stride));
            return (push[0], push[1]);
        }

        /// <summary>The id of the surface that a name suggests to this car, as <c>M_Gravel</c> does, or null if it suggests none.</summary>
        public int? SurfaceOf(string material)
        {
            int surface;
            fixed (byte* name = Native.Utf8(material)) handle.Check(Native.gripline_sim_surface_of(Handle, name, &surface));
            return surface < 0 ? (int?)null : surface;
        }

        /// <summary>
        /// As <see cref="WriteContacts"/>, with one contact for each body that was touched in the last tick, which lasted
        /// <paramref name="dt"/>. The inputs must already hold the body's motion.
        /// </summary>
        public void MergeTouches(IReadOnlyList<TouchPoint> touches, float dt, float[] inputs)
        {
            int count = Math.Min(Native.Given(touches, nameof(touches)).Count, Slots.TouchCapacity);
            touchRecords ??= new float[Slots.TouchCapacity * Slots.TouchInput.Stride];
            for (int i = 0; i < count; i++) touches[i].Write(new Record(touchRecords, i * Slots.TouchInput.Stride));
            fixed (float* records = touchRecords, written = Native.Given(inputs, nameof(inputs)))
            {
                handle.Check(Native.gripline_sim_merge_touches(
                    Handle, records, (nuint)(count * Slots.TouchInput.Stride), dt, written, (nuint)inputs.Length));
            }
        }
    }
}
