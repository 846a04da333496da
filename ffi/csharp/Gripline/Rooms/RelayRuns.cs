using System;
using System.Collections.Generic;

namespace Gripline
{
    /// <summary>The other players' runs in a relay room, each driven again from its inputs.</summary>
    internal sealed class RelayRuns
    {
        /// <summary>A run that has more ticks than the first waiting jumps to where it has the second.</summary>
        private const int MostBehindTicks = 120, CaughtUpTicks = 12;

        private readonly Action<int, Match?> changed;

        public RelayRuns(Action<int, Match?> changed) => this.changed = changed;

        public Dictionary<int, Match> BySeat { get; } = new Dictionary<int, Match>();

        /// <summary>A peer's set-up is unchecked, and one that is not valid is not drawn.</summary>
        public void Start(int seat, string setup)
        {
            Drop(seat);
            try
            {
                BySeat[seat] = Match.Relayed(setup);
            }
            catch (GriplineException)
            {
                return;
            }
            changed(seat, BySeat[seat]);
        }

        public void Feed(int seat, ArraySegment<byte> inputs)
        {
            try
            {
                if (BySeat.TryGetValue(seat, out Match run)) run.FeedInputs(inputs);
            }
            catch (GriplineException)
            {
                Drop(seat);
            }
        }

        public void Advance(double dt, double speed)
        {
            foreach (Match run in BySeat.Values)
            {
                MatchState state = run.State;
                if (state.LastTick - state.Tick > MostBehindTicks * speed) run.Seek(state.LastTick - CaughtUpTicks);
                run.Advance(default, dt * speed);
            }
        }

        public void KeepOnly(Func<int, bool> stays)
        {
            foreach (int seat in new List<int>(BySeat.Keys))
            {
                if (!stays(seat)) Drop(seat);
            }
        }

        private void Drop(int seat)
        {
            if (!BySeat.Remove(seat, out Match run)) return;
            using (run) changed(seat, null);
        }
    }
}
