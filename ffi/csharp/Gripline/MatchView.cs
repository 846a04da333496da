using System;
using System.Numerics;

namespace Gripline
{
    /// <summary>
    /// What is drawn of a <see cref="Match"/>, a <see cref="SnapshotClient"/> or a <see cref="Rollback"/>
    /// session, so that one piece of code can draw them all. Reading its records makes no garbage.
    /// </summary>
    public abstract unsafe class MatchView : IDisposable
    {
        private const int UsualEventCount = 256;
        private const int UsualDebrisCount = 128;
        private const int HullCorners = 16;

        private protected readonly NativeHandle handle;
        private readonly NativeHandle.RecordReader read;
        private readonly NativeHandle.TextReader describe;
        /// <summary>These count frames, and frames and commands together, so that each record is read once in each.</summary>
        private long frame, revision;
        private (long Scene, int FirstSeat) venueKey;
        private long venue;
        private readonly float[] hit = new float[Slots.RayOutput.Stride];

        private readonly RecordBuffer<MatchState> state =
            new(RecordKind.State, Slots.StateOutput.Stride, 1, it => new MatchState(it));
        private readonly RecordBuffer<CarPose> poses =
            new(RecordKind.Poses, Slots.PoseOutput.Stride, 0, it => new CarPose(it));
        private readonly RecordBuffer<Gauges> gauges =
            new(RecordKind.Gauges, Slots.Output.Stride, 0, it => new Gauges(it));
        private readonly RecordBuffer<Wheel> wheels =
            new(RecordKind.Wheels, Slots.WheelOutput.Stride, 0, it => new Wheel(it));
        private readonly RecordBuffer<Standing> standings =
            new(RecordKind.Standings, Slots.StandingOutput.Stride, 0, it => new Standing(it));
        private readonly RecordBuffer<DriverState> drivers =
            new(RecordKind.Drivers, Slots.DriverOutput.Stride, 0, it => new DriverState(it));
        private readonly RecordBuffer<Prop> props =
            new(RecordKind.Props, Slots.PropOutput.Stride, 0, it => new Prop(it));
        private readonly RecordBuffer<CarPose> trailers =
            new(RecordKind.Trailers, Slots.PoseOutput.Stride, 0, it => new CarPose(it));
        private readonly RecordBuffer<Link> links =
            new(RecordKind.Links, Slots.LinkOutput.Stride, 0, it => new Link(it));
        private readonly RecordBuffer<Vector3> dents =
            new(RecordKind.Dents, Slots.DentOutput.Stride, 0, it => it.Vector(Slots.DentOutput.MoveX));
        private readonly RecordBuffer<Vector3> hulls =
            new(RecordKind.Hulls, Slots.CornerOutput.Stride, 0, it => it.Vector(Slots.CornerOutput.PositionX));
        private readonly RecordBuffer<Debris> debris =
            new(RecordKind.Debris, Slots.DebrisOutput.Stride, UsualDebrisCount, it => new Debris(it));
        private readonly RecordBuffer<MatchEvent> events =
            new(RecordKind.Events, Slots.MatchEventOutput.Stride, UsualEventCount, it => new MatchEvent(it));
        private readonly RecordBuffer<Strip> strips =
            new(RecordKind.Strips, Slots.StripOutput.Stride, 0, it => new Strip(it));
        private readonly RecordBuffer<Rung> rungs =
            new(RecordKind.Rungs, Slots.RungOutput.Stride, 0, it => new Rung(it));
        private readonly RecordBuffer<GridSlot> grid =
            new(RecordKind.Grid, Slots.GridOutput.Stride, 0, it => new GridSlot(it));
        private readonly RecordBuffer<Controls> advice =
            new(RecordKind.Advice, Slots.ControlInput.Stride, 0, it => new Controls(it));
        private readonly RecordBuffer<RoadPoint> road =
            new(RecordKind.Road, Slots.RoadOutput.Stride, 0, it => new RoadPoint(it));
        private readonly RecordBuffer<Fixture> fixtures =
            new(RecordKind.Fixtures, Slots.FixtureOutput.Stride, 0, it => new Fixture(it));
        private readonly RecordBuffer<Triangle> triangles =
            new(RecordKind.Triangles, Slots.TriangleOutput.Stride, 0, it => new Triangle(it));
        private readonly RecordBuffer<Gate> gates = new(RecordKind.Gates, Slots.GateOutput.Stride, 0, it => new Gate(it));
        private readonly RecordBuffer<Note> notes =
            new(RecordKind.Notes, Slots.NoteOutput.Stride, 0, it => new Note(it));
        private readonly RecordBuffer<FootballState> football =
            new(RecordKind.Football, Slots.FootballOutput.Stride, 1, it => new FootballState(it));
        private readonly RecordBuffer<Ball> ball =
            new(RecordKind.Ball, Slots.BallOutput.Stride, 1, it => new Ball(it));
        private readonly RecordBuffer<Pad> pads =
            new(RecordKind.Pads, Slots.PadOutput.Stride, 0, it => new Pad(it));
        private readonly RecordBuffer<Player> players =
            new(RecordKind.Players, Slots.PlayerOutput.Stride, 0, it => new Player(it));

        private protected MatchView(NativeHandle handle, NativeHandle.RecordReader read, NativeHandle.TextReader describe) =>
            (this.handle, this.read, this.describe) = (handle, read, describe);

        /// <summary>Its handle in the C ABI.</summary>
        public ulong Handle => handle.Id;

        /// <summary>The phase, the clock and the leader.</summary>
        public MatchState State => state.Of(this, revision) is { Count: > 0 } states ? states[0] : default;
        /// <summary>Where to draw each seat's car.</summary>
        public Records<CarPose> Poses => poses.Of(this, revision);
        /// <summary>Each seat's speed, rpm, gear and the rest.</summary>
        public Records<Gauges> Gauges => gauges.Of(this, revision);
        /// <summary>Every wheel of every seat in turn.</summary>
        public Records<Wheel> Wheels => wheels.Of(this, revision);
        /// <summary>Each seat's place in the race or the derby.</summary>
        public Records<Standing> Standings => standings.Of(this, revision);
        /// <summary>What each seat's driver is doing.</summary>
        public Records<DriverState> Drivers => drivers.Of(this, revision);
        /// <summary>Where to draw each prop.</summary>
        public Records<Prop> Props => props.Of(this, revision);
        /// <summary>Where to draw each trailer that came with a seat's car.</summary>
        public Records<CarPose> Trailers => trailers.Of(this, revision);
        /// <summary>Each hitch and rope.</summary>
        public Records<Link> Links => links.Of(this, revision);
        /// <summary>Where to draw each part that has fallen off.</summary>
        public Records<Debris> Debris => debris.Of(this, revision);
        /// <summary>Where each seat starts.</summary>
        public Records<GridSlot> Grid => grid.Of(this, revision);
        /// <summary>The ribbons and lines of the venue, in the order to paint them.</summary>
        public Records<Strip> Strips => strips.Of(this, Venue);
        /// <summary>For each seat that has an adviser, the keys that it would hold. They can be passed straight back.</summary>
        public Records<Controls> Advice => advice.Of(this, revision);
        /// <summary>Each metre of the road.</summary>
        public Records<RoadPoint> Road => road.Of(this, Venue);
        /// <summary>What stands beside a stage.</summary>
        public Records<Fixture> Fixtures => fixtures.Of(this, Venue);
        /// <summary>A course's mesh.</summary>
        public Records<Triangle> Triangles => triangles.Of(this, Scene);
        /// <summary>A course's start, each checkpoint, and its finish.</summary>
        public Records<Gate> Gates => gates.Of(this, Scene);
        /// <summary>The road's pace notes. <see cref="MatchDescription.Notes"/> has their words.</summary>
        public Records<Note> Notes => notes.Of(this, Venue);
        /// <summary>In football, the period and the score.</summary>
        public FootballState? Football => football.Of(this, revision) is { Count: > 0 } all ? all[0] : null;
        /// <summary>In football, where to draw the ball.</summary>
        public Ball? Ball => ball.Of(this, revision) is { Count: > 0 } all ? all[0] : null;
        /// <summary>The boost pads of a pitch, or those of the venue's <c>pads</c>.</summary>
        public Records<Pad> Pads => pads.Of(this, revision);
        /// <summary>In football, each seat's team, boost and statistics.</summary>
        public Records<Player> Players => players.Of(this, revision);

        /// <summary>
        /// What has happened since events were last asked for, oldest first. Once asked for, they stay
        /// the same until the next tick or advance.
        /// </summary>
        public Records<MatchEvent> Events => events.Of(this, frame);

        /// <summary>One seat's wheels: front left, front right, then each axle behind.</summary>
        public Records<Wheel> WheelsOf(int seat)
        {
            CarPose pose = Poses[seat];
            return Wheels.Slice(pose.FirstWheel, pose.WheelCount);
        }

        /// <summary>
        /// How far each node of a seat's <see cref="Lattice"/> has moved, in car axes. Ask when its
        /// <see cref="Gripline.Gauges.DentRevision"/> changes.
        /// </summary>
        public Records<Vector3> DentsOf(int seat) => (uint)seat < State.SeatCount
            ? dents.Of(this, revision).Slice(seat * Slots.DentNodes, Slots.DentNodes)
            : throw new ArgumentOutOfRangeException(nameof(seat), seat, $"there are {State.SeatCount} seats");

        /// <summary>The 16 corners of a seat's hull, in car axes. A client is not sent them.</summary>
        public Records<Vector3> HullOf(int seat) => (uint)seat < State.SeatCount
            ? hulls.Of(this, revision).Slice(seat * HullCorners, HullCorners)
            : throw new ArgumentOutOfRangeException(nameof(seat), seat, $"there are {State.SeatCount} seats");

        /// <summary>
        /// The first thing on the line between two points up to 10 km apart, or null. It meets the ground and the walls. With
        /// <paramref name="bodies"/> it also meets props, and every car but that of <paramref name="skippedSeat"/>; a client
        /// meets neither. It makes no garbage.
        /// </summary>
        public RayHit? CastRay(Vector3 from, Vector3 to, bool bodies = true, int? skippedSeat = null)
        {
            fixed (float* floats = hit)
            {
                handle.Check(Cast(&from.X, &to.X, bodies ? 1 : 0, skippedSeat ?? Native.NoSeat, floats, (nuint)hit.Length));
            }
            return new RayHit(new Record(hit, 0)) is { DistanceM: >= 0 } met ? met : null;
        }

        private protected abstract Status Cast(float* from, float* to, int bodies, int skippedSeat, float* hit, nuint count);

        /// <summary>The pairs of points across one of the <see cref="Strips"/>.</summary>
        public Records<Rung> RungsOf(in Strip strip) => rungs.Of(this, Venue).Slice(strip.FirstRung, strip.RungCount);

        /// <summary>Says that something else has stepped or changed the match, so that its records are read again.</summary>
        public void Refresh() => (frame, revision) = (frame + 1, revision + 1);

        /// <summary>The venue, the seats and their cars' sizes. Ask again when a pose's revision changes.</summary>
        /// <exception cref="InvalidOperationException">It is a client that is not ready.</exception>
        public MatchDescription Describe() => new MatchDescription(Json.OnceReady(handle.ReadText(describe)));

        /// <summary>Frees it. Later calls get <see cref="Status.InvalidHandle"/>.</summary>
        public virtual void Dispose()
        {
            handle.Dispose();
            Refresh();
        }

        /// <summary>It changes whenever the venue may have.</summary>
        private protected long Scene { get; set; }

        /// <summary>
        /// The same, counting the move to a rally's next stage. A replay or another owner may make that move too,
        /// and it shows in every seat's revision.
        /// </summary>
        private long Venue
        {
            get
            {
                (long, int) now = (Scene, Poses is { Count: > 0 } all ? all[0].Revision : 0);
                if (now != venueKey) (venueKey, venue) = (now, venue + 1);
                return venue;
            }
        }

        /// <summary>Has all but the events read again.</summary>
        private protected void Revise() => revision++;

        /// <summary>Says how many floats all the records take.</summary>
        internal int Read(RecordKind kind, float* records, int capacity)
        {
            nuint needed;
            handle.Check(read(Handle, (uint)kind, records, (nuint)capacity, &needed));
            return (int)needed;
        }
    }
}
