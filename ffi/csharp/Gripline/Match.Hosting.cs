using System;
using System.Collections.Generic;

namespace Gripline
{
    // A match whose cars are moved by the host.
    public sealed unsafe partial class Match
    {
        private float[] hostedInputs = Array.Empty<float>();

        /// <summary>
        /// Runs the rules of a match whose <c>rules.contact</c> is <c>hosted</c>, for one of your ticks. Call it before
        /// the cars tick. It makes no garbage.
        /// </summary>
        /// <param name="cars">One for each seat. That of a seat that was removed may be null.</param>
        /// <param name="controls">Each person's, by seat. They are replaced by what is to act: a bot's, or the brakes in a countdown.</param>
        /// <param name="dt">The tick's length.</param>
        /// <param name="place">It must give a seat's body this motion: on the grid, or back on the road. That car has been reset.</param>
        public void Host(IReadOnlyList<CarController?> cars, Span<Controls> controls, double dt, Action<int, BodyState> place)
        {
            const int Stride = Slots.Input.Stride;
            int count = Native.Given(cars, nameof(cars)).Count;
            Native.Given(place, nameof(place));
            if (controls.Length != count || count > MaxSeats)
            {
                throw new GriplineException(Status.ShortInput, $"there are {count} cars and {controls.Length} controls; give one of each for each seat");
            }
            if (hostedInputs.Length < count * Stride) hostedInputs = new float[count * Stride];
            ulong* sims = stackalloc ulong[MaxSeats];
            for (int seat = 0; seat < count; seat++)
            {
                var record = new Record(hostedInputs, seat * Stride);
                controls[seat].Write(record);
                cars[seat]?.WriteBody(record);
                sims[seat] = cars[seat]?.Sim.Handle ?? 0;
            }
            Refresh();
            ulong placed;
            fixed (float* floats = hostedInputs) handle.Check(Native.gripline_match_host(Handle, sims, (nuint)count, floats, Stride, dt, &placed));
            for (int seat = 0; seat < count; seat++)
            {
                var record = new Record(hostedInputs, seat * Stride);
                controls[seat] = Controls.OfCar(record);
                if (cars[seat] is CarController car) car.Slipstream = record.Number(Slots.Input.Slipstream);
                if ((placed >> seat & 1) != 0) place(seat, new BodyState(record));
            }
        }
    }
}
