using System;
using System.IO;
using System.Runtime.InteropServices;

namespace Gripline.Tests
{
    /// <summary>The drive that every host replays: for each tick, dt and then the inputs.</summary>
    internal static class Recording
    {
        public const string Car = "rally";
        private const int InputCount = 54;
        private const ulong FnvOffset = 0xcbf29ce484222325;
        private const ulong FnvPrime = 0x100000001b3;

        private static readonly float[] Ticks = Load("drive");

        public static readonly string Hash = File.ReadAllText("tests/fixtures/drive.hash").Trim();

        public static float[] GoodInputs() => Ticks.AsSpan(1, InputCount).ToArray();

        public static float[] Load(string name) => MemoryMarshal.Cast<byte, float>(File.ReadAllBytes($"tests/fixtures/{name}.f32")).ToArray();

        public static string Replay(PhysicsSim sim, float[]? ticks = null)
        {
            ticks ??= Ticks;
            Span<float> outputs = stackalloc float[sim.OutputCount];
            ulong hash = FnvOffset;
            for (int at = 0; at < ticks.Length; at += 1 + InputCount)
            {
                sim.Step(ticks.AsSpan(at + 1, InputCount), ticks[at], outputs);
                foreach (byte value in MemoryMarshal.AsBytes(outputs)) hash = (hash ^ value) * FnvPrime;
            }
            return hash.ToString("x16");
        }
    }
}
