using System;
using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    public sealed unsafe partial class PhysicsSim
    {
        /// <summary>
        /// Says that it tows a trailer. Call it in each tick, before they step, with the handbrake that this car is being given.
        /// Join the bodies with a joint of your own, from <see cref="CarDescription.Hitch"/> to <see cref="CarDescription.Coupling"/>.
        /// </summary>
        public void Tow(PhysicsSim trailer, float handbrake = 0) => handle.Check(Native.gripline_sim_tow(Handle, trailer.Handle, handbrake));

        /// <summary>The trailer that comes with it, as a car file in the same weather, or null if it has none.</summary>
        public string? TrailerJson()
        {
            var spec = new Json(SpecJson());
            if (spec["trailer"].IsNull) return null;
            JsonWriter trailer = new JsonWriter().Begin();
            foreach (Json field in spec["trailer"].Fields)
            {
                if (field.Name is not ("conditions" or "surfaces")) trailer.Raw(field.Name, field.Source);
            }
            return trailer.Raw("conditions", spec["conditions"].OptionalSource).Raw("surfaces", spec["surfaces"].OptionalSource).EndText();
        }

        /// <summary>Says that it no longer tows a trailer. The trailer puts down its stand, and holds its brakes on.</summary>
        public void Uncouple(PhysicsSim trailer) => handle.Check(Native.gripline_sim_uncouple(Handle, trailer.Handle));

        /// <summary>
        /// What a rope from its hitch to another's nose does, once both have stepped. The force acts on this car at
        /// <c>From</c>, and its opposite on the other at <c>To</c>. It makes no garbage.
        /// </summary>
        public (Vector3 Force, Vector3 From, Vector3 To) RopePull(PhysicsSim towed, float lengthM)
        {
            Vector3* pulls = stackalloc Vector3[4];
            handle.Check(Native.gripline_sim_rope_pull(Handle, towed.Handle, lengthM, (float*)pulls, 2 * Slots.PushOutput.Stride));
            return (pulls[0], pulls[1], pulls[3]);
        }

        /// <summary>
        /// Gives a wheel a drive torque, a brake and a steering angle of the game's own, until it is given others. Each is added to
        /// what the driver gives. Positive drives it forwards, and turns it to the right.
        /// </summary>
        public void SetWheel(int wheel, float driveNm, float brakeNm = 0, float steerRad = 0) =>
            handle.Check(Native.gripline_sim_set_wheel(Handle, (uint)wheel, driveNm, brakeNm, steerRad));

        /// <summary>Sets the health of any wheel's tyre, from 1 (whole) to 0 (gone).</summary>
        public void SetTyreHealth(int wheel, float health) => handle.Check(Native.gripline_sim_set_tyre_health(Handle, (uint)wheel, health));
    }
}
