using System;
using System.Numerics;

namespace Gripline
{
    /// <summary>
    /// A whole world: a venue, up to 64 cars, their bots and the rules. Stepping it and reading its
    /// records make no garbage. Use each on one thread at a time. A refused call throws
    /// <see cref="GriplineException"/> and changes nothing.
    /// </summary>
    public sealed unsafe partial class Match : MatchView
    {
        /// <summary>How many ticks make a second.</summary>
        public const int TickHz = 120;
        /// <summary>The most cars that a match holds.</summary>
        public const int MaxSeats = 64;

        private float[] inputs = new float[MaxSeats * Slots.ControlInput.Stride];

        /// <summary>Sets a match up from the JSON text of a set-up, a save or a recording. It reads no file.</summary>
        public Match(string setup) : this(NativeHandle.FromText(Native.gripline_match_new, setup)) { }

        /// <summary>Sets up a match whose cars and venue may be files, which are looked for in <paramref name="folder"/>.</summary>
        public Match(string setup, string folder) : this(id =>
        {
            fixed (byte* text = Native.Utf8(setup), path = Native.Utf8(folder)) return Native.gripline_match_new_with_files(text, path, id);
        }) { }

        internal Match(NativeHandle.Maker make) : this(NativeHandle.Make(make, Native.gripline_match_free)) { }

        private Match(NativeHandle handle) : base(handle, Native.gripline_match_read, Native.gripline_match_describe) =>
            Read(RecordKind.State, null, 0);

        /// <summary>Sets a match up from a JSON file, and the files that it names in its own folder.</summary>
        public static Match Load(string path) => new Match(NativeHandle.FromText(Native.gripline_match_load, path));

        /// <summary>
        /// Sets a match up on a mesh. The set-up's <c>venue.course</c> holds the markers. With no
        /// <paramref name="triangles"/>, each three vertices are one. <paramref name="surfaces"/> has an id for each
        /// triangle, and with none they are tarmac.
        /// </summary>
        public static Match OnMesh(string setup, Vector3[] vertices, int[]? triangles = null, byte[]? surfaces = null) =>
            new Match(id =>
            {
                fixed (Vector3* points = vertices)
                fixed (int* indices = triangles)
                fixed (byte* text = Native.Utf8(setup), ids = surfaces)
                {
                    return Native.gripline_match_new_on_mesh(
                        text, (float*)points, 3 * (nuint)vertices.Length,
                        (uint*)indices, (nuint)(triangles?.Length ?? 0), ids, (nuint)(surfaces?.Length ?? 0), id);
                }
            });

        /// <summary>
        /// Uses a match that something else owns. It is never freed from here. Call <see cref="MatchView.Refresh"/>
        /// when its owner has stepped it. Each event goes to whichever of the two reads it first.
        /// </summary>
        public static Match Borrow(ulong handle) => new Match(NativeHandle.Borrow(handle));

        /// <summary>
        /// Steps by 1/120 s, unless paused. The controls are by seat. Those of bots are ignored, and a
        /// seat with none has its pedals up.
        /// </summary>
        public void Tick(ReadOnlySpan<Controls> controls = default)
        {
            nuint count = BeginFrame(controls);
            fixed (float* floats = inputs) handle.Check(Native.gripline_match_tick(Handle, floats, count));
        }

        /// <summary>
        /// Lets a frame's time pass, and says how many ticks that held. Poses are blended between the last
        /// two. A button pressed in a frame that holds no tick acts in the next one.
        /// </summary>
        public int Advance(ReadOnlySpan<Controls> controls, double dt)
        {
            nuint count = BeginFrame(controls);
            fixed (float* floats = inputs)
            {
                uint ticks;
                handle.Check(Native.gripline_match_advance(Handle, floats, count, dt, &ticks));
                return (int)ticks;
            }
        }

        /// <summary>How every seat stands, with names and exact times.</summary>
        public MatchResults Results() => new MatchResults(handle.ReadText(Native.gripline_match_results));

        /// <summary>A hash of the state after the last tick. It is the same on every machine and in every binding.</summary>
        public string Hash() => handle.ReadText(Native.gripline_match_hash);

        /// <summary>The complete car in a seat, as JSON.</summary>
        public string CarJson(int seat) =>
            handle.ReadText((id, json, capacity, needed) => Native.gripline_match_car(id, seat, json, capacity, needed));

        /// <summary>The circuit's centre line, in the frame of the poses. Dispose of it when you have finished.</summary>
        public Route CentreLine() =>
            new Route(handle.Derive(Native.gripline_route_of_match));

        /// <summary>Where <see cref="BeginFrame"/> has put the controls.</summary>
        internal float[] Inputs => inputs;

        /// <summary>Lays the controls out, and counts their floats.</summary>
        internal nuint BeginFrame(ReadOnlySpan<Controls> controls)
        {
            Refresh();
            Span<Controls> seats = Spans.Indexable(controls);
            int count = seats.Length * Slots.ControlInput.Stride;
            if (count > inputs.Length) inputs = new float[count];
            for (int i = 0; i < seats.Length; i++) seats[i].WriteSeat(new Record(inputs, i * Slots.ControlInput.Stride));
            return (nuint)count;
        }

        private protected override Status Cast(float* from, float* to, int bodies, int skippedSeat, float* hit, nuint count) =>
            Native.gripline_match_cast_ray(Handle, from, to, bodies, skippedSeat, hit, count);
    }
}
