using System;
using System.Numerics;

namespace Gripline
{
    /// <summary>
    /// One car's run, to store, draw and drive again. Its poses make no garbage. Draw each on one thread at a
    /// time; another may verify it meanwhile.
    /// </summary>
    public sealed unsafe class Ghost : IDisposable
    {
        private const int Stride = Slots.GhostOutput.Stride;

        private readonly NativeHandle handle;
        private readonly float[] values = new float[Stride];

        /// <summary>Opens a ghost of any physics revision. That proves nothing about its time: see <see cref="Verifier"/>.</summary>
        public Ghost(string json) : this(NativeHandle.FromText(Native.gripline_ghost_new, json)) { }

        internal Ghost(NativeHandle.Maker make) => handle = NativeHandle.Make(make, Native.gripline_ghost_free);

        /// <summary>Opens a ghost's file.</summary>
        public static Ghost Load(string path) => new Ghost(NativeHandle.FromText(Native.gripline_ghost_load, path));

        /// <summary>Its handle in the C ABI.</summary>
        public ulong Handle => handle.Id;

        /// <summary>The whole ghost, to store or send.</summary>
        public string ToJson() => handle.ReadText(Native.gripline_ghost_json);

        /// <summary>What it claims, and its car's size.</summary>
        public GhostDescription Describe() => new GhostDescription(new Json(handle.ReadText(Native.gripline_ghost_describe)));

        /// <summary>A hash of the path that it drove. A copy has the same one, even under another name.</summary>
        public string RunId() => handle.ReadText(Native.gripline_ghost_run_id);

        /// <summary>A smaller copy that gives its venue only by hash, for a verifier that has been given that venue.</summary>
        public Ghost WithoutVenue() => new Ghost(handle.Derive(Native.gripline_ghost_without_venue));

        /// <summary>The run as a match that drives itself. A hosted car's ghost is refused, and so is one without its venue.</summary>
        public Match Replay() => new Match(handle.Derive(Native.gripline_ghost_replay));

        /// <summary>Where to draw it at a time since the start, with no gap.</summary>
        public GhostPose At(double timeS)
        {
            fixed (float* record = values) return Pose(Native.gripline_ghost_at(Handle, timeS, record, Stride));
        }

        /// <summary>The same, with the gap to a player who has got this far by this time.</summary>
        public GhostPose Against(double timeS, double distanceM)
        {
            fixed (float* record = values) return Pose(Native.gripline_ghost_against(Handle, timeS, distanceM, record, Stride));
        }

        /// <summary>The same, with the gap to a seat of a match, in step with its blended poses.</summary>
        public GhostPose Beside(Match match, int seat)
        {
            fixed (float* record = values)
            {
                return Pose(Native.Using(match, Native.gripline_ghost_beside(Handle, Native.Given(match, nameof(match)).Handle, seat, record, Stride)));
            }
        }

        /// <summary>
        /// The same, with the gap to a hosted player. <paramref name="nearM"/> is the last call's
        /// <see cref="GhostPose.PlayerDistanceM"/>, or 0 at the start.
        /// </summary>
        public GhostPose ChasedBy(double timeS, Vector3 position, double nearM)
        {
            fixed (float* record = values)
            {
                return Pose(Native.gripline_ghost_chased_by(Handle, timeS, position.X, position.Y, position.Z, nearM, record, Stride));
            }
        }

        /// <summary>Frees it.</summary>
        public void Dispose() => handle.Dispose();

        private GhostPose Pose(Status status)
        {
            handle.Check(status);
            return new GhostPose(new Record(values, 0));
        }
    }

    /// <summary>What a ghost says of itself.</summary>
    public sealed class GhostDescription
    {
        internal GhostDescription(Json json)
        {
            (Mode, Revision, Name) = (json["mode"].Text, (int)json["revision"].Exact, json["name"].Text);
            (TimeS, Steps) = (json["time_s"].Exact, (int)json["steps"].Exact);
            (VenueHash, HasVenue) = (json["venue_hash"].Text, json["has_venue"].Flag);
            Car = json["car"].IsNull ? null : new CarDescription(json["car"]);
        }

        /// <summary>Such as <c>race</c>.</summary>
        public string Mode { get; }
        /// <summary>That mode's physics revision when it was driven.</summary>
        public int Revision { get; }
        /// <summary>The driver's name.</summary>
        public string Name { get; }
        /// <summary>The time that it claims.</summary>
        public double TimeS { get; }
        /// <summary>How many ticks it claims, the countdown included.</summary>
        public int Steps { get; }
        /// <summary>A content hash of its venue.</summary>
        public string VenueHash { get; }
        /// <summary>Whether it holds its venue, and not only that hash.</summary>
        public bool HasVenue { get; }
        /// <summary>Its car's size and wheels, or null if this version cannot read that car.</summary>
        public CarDescription? Car { get; }
    }
}
