using System;

namespace Gripline
{
    public sealed unsafe partial class Match
    {
        private NativeHandle? relay;

        /// <summary>A match from a <see cref="SoloSetup"/> that goes only as far as <see cref="FeedInputs"/> has let it.</summary>
        public static Match Relayed(string setup) =>
            new Match(NativeHandle.FromText(Native.gripline_match_new_relayed, setup));

        /// <summary>Keeps its whole state in memory, but for unread events and the pause.</summary>
        public Checkpoint Checkpoint() =>
            new Checkpoint(handle.Derive(Native.gripline_match_checkpoint));

        /// <summary>
        /// Goes back, or forward, to a checkpoint of any match. Unread events from after it are dropped, and
        /// whatever then happens is told as new.
        /// </summary>
        public void Restore(Checkpoint checkpoint) => Arrive(checkpoint, Native.gripline_match_restore(Handle, Native.Given(checkpoint, nameof(checkpoint)).Kept.Id));

        /// <summary>
        /// As <see cref="Restore"/>, for stepping the same ticks again. An event that happens again is not told
        /// twice, and one that does not is taken back by <see cref="EventKind.Cancelled"/>.
        /// </summary>
        public void RollBack(Checkpoint checkpoint) => Arrive(checkpoint, Native.gripline_match_roll_back(Handle, Native.Given(checkpoint, nameof(checkpoint)).Kept.Id));

        /// <summary>The whole match as JSON to store or send. The constructor loads it.</summary>
        public string Save() => handle.ReadText(Native.gripline_match_save);

        /// <summary>What has been recorded since <see cref="Record"/>, as JSON. The constructor plays it back.</summary>
        public string Recording() => handle.ReadText(Native.gripline_match_recording);

        /// <summary>The ghost of a finished race of one car that was recorded from its start.</summary>
        public Ghost Ghost() => new Ghost(handle.Derive(Native.gripline_match_ghost));

        /// <summary>What a time in this match of one car would be ranked under.</summary>
        public Identity Identity() => new Identity(new Json(handle.ReadText(Native.gripline_match_identity)));

        /// <summary>A set-up that names no file and no built-in thing, for its one car as it starts.</summary>
        public string SoloSetup() => handle.ReadText(Native.gripline_match_solo_setup);

        /// <summary>
        /// Takes the only car's inputs since the last call, at most nine bytes for each tick, and says how many
        /// bytes it wrote. Those that do not fit wait, until the next <see cref="Record"/> or <see cref="Rematch"/>.
        /// Call <see cref="Record"/> before the first tick. It makes no garbage.
        /// </summary>
        public int TakeInputs(Span<byte> bytes)
        {
            if (bytes.IsEmpty) return 0;
            relay ??= NativeHandle.Make(handle.Derive(Native.gripline_relay_new), Native.gripline_relay_free);
            fixed (byte* room = bytes)
            {
                nuint size;
                handle.Check(Native.gripline_relay_take(relay.Id, room, (nuint)bytes.Length, &size));
                return (int)size;
            }
        }

        /// <summary>Takes more of a relayed run's inputs. They may be cut anywhere, but must all come, in order.</summary>
        public void FeedInputs(ReadOnlySpan<byte> bytes)
        {
            Revise();
            fixed (byte* inputs = Spans.Indexable(bytes))
            {
                handle.Check(Native.gripline_match_feed_inputs(Handle, inputs, (nuint)bytes.Length));
            }
        }

        /// <summary>Frees the match. Later calls get <see cref="Status.InvalidHandle"/>.</summary>
        public override void Dispose()
        {
            EndRelay();
            base.Dispose();
        }

        private void EndRelay()
        {
            relay?.Dispose();
            relay = null;
        }

        private void Arrive(Checkpoint checkpoint, Status status)
        {
            handle.Check(checkpoint.Kept.KeptAlive(status));
            Scene++;
            Refresh();
        }
    }
}
