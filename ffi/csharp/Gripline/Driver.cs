using System;
using System.Collections.Generic;

namespace Gripline
{
    /// <summary>
    /// A bot for a car on the host's rigid body. Give it to <see cref="CarController"/>'s <c>Tick</c> in
    /// place of the controls. If its personality has its own assists, the car is changed to them.
    /// </summary>
    public sealed unsafe class Driver : IDisposable
    {
        private readonly NativeHandle handle;
        private readonly JsonWriter writer = new JsonWriter();
        private readonly float[] state = new float[Slots.DriverOutput.Stride];
        private float[] others = Array.Empty<float>();

        /// <summary>Makes a bot from JSON such as <c>{"circuit": "oval", "personality": "commuter"}</c>.</summary>
        public Driver(PhysicsSim sim, string setup) : this(sim, Native.Utf8(setup)) { }

        private Driver(PhysicsSim sim, byte[]? setup)
        {
            Sim = sim ?? throw new ArgumentNullException(nameof(sim));
            handle = NativeHandle.Make(Make, Native.gripline_driver_free);

            Status Make(ulong* id)
            {
                fixed (byte* text = setup) return Native.gripline_driver_new(sim.Handle, text, id);
            }
        }

        /// <summary>A bot that drives along a road. A personality is a built-in name or JSON text.</summary>
        public static Driver Along(PhysicsSim sim, Itinerary path, string personality = "racer", ulong? seed = null) =>
            new Driver(sim, (path ?? throw new ArgumentNullException(nameof(path))).Write(Setup(personality, seed)).End());

        /// <summary>A bot that laps a circuit, given by a built-in name or by the text of its file.</summary>
        public static Driver Round(PhysicsSim sim, string circuit, string personality = "racer", ulong? seed = null) =>
            new Driver(sim, Setup(personality, seed).Text("circuit", circuit).End());

        /// <summary>A bot that finds the nearest of these streets, and turns from one into another where they meet.</summary>
        public static Driver Through(PhysicsSim sim, IEnumerable<Itinerary> streets, string personality = "commuter", ulong? seed = null)
        {
            JsonWriter json = Setup(personality, seed).OpenList("streets");
            foreach (Itinerary street in streets ?? throw new ArgumentNullException(nameof(streets))) street.WriteStreet(json);
            return new Driver(sim, json.CloseList().End());
        }

        /// <summary>A bot with no road, which drives straight at the first obstacle until <see cref="Tune"/> names another.</summary>
        public static Driver Chasing(PhysicsSim sim, string personality = "chaser", ulong? seed = null) =>
            new Driver(sim, Setup(personality, seed).Whole("chase", 0).End());

        /// <summary>The car that it drives.</summary>
        public PhysicsSim Sim { get; }

        /// <summary>The bot's handle in the C ABI.</summary>
        public ulong Handle => handle.Id;

        /// <summary>What it is doing, its laps, and any rescue that it asks for. It makes no garbage.</summary>
        public DriverState State
        {
            get
            {
                fixed (float* outputs = state) handle.Check(Native.gripline_driver_state(Handle, outputs, (nuint)state.Length));
                return new DriverState(new Record(state, 0));
            }
        }

        /// <summary>Changes its settings. It makes no garbage, so it may be called in every frame.</summary>
        public void Tune(in Tuning tuning)
        {
            fixed (byte* settings = tuning.Write(writer.Begin()).End()) handle.Check(Native.gripline_driver_tune(Handle, settings));
        }

        /// <summary>
        /// For flat arrays: writes the controls into <paramref name="inputs"/>, once they hold the body's
        /// motion. Call it before each <see cref="PhysicsSim.Step"/>. The obstacles may include its own car.
        /// </summary>
        public void Drive(Span<float> inputs, ReadOnlySpan<Obstacle> obstacles, float dt)
        {
            Span<Obstacle> all = Spans.Indexable(obstacles);
            int count = all.Length * Slots.ObstacleInput.Stride;
            if (count > others.Length) others = new float[2 * count];
            for (int i = 0; i < all.Length; i++) all[i].Write(new Record(others, i * Slots.ObstacleInput.Stride));
            fixed (float* written = inputs, read = others)
            {
                float nothing;
                handle.Check(Native.gripline_driver_drive(
                    Handle, inputs.IsEmpty ? &nothing : written, (nuint)inputs.Length, read, (nuint)count, dt));
            }
            GC.KeepAlive(Sim);
        }

        /// <summary>Frees the bot, and not its car.</summary>
        public void Dispose() => handle.Dispose();

        private static JsonWriter Setup(string personality, ulong? seed) =>
            new JsonWriter().Begin().NameOrObject("personality", personality).Seed(seed);
    }
}
