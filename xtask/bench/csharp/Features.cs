using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using System.Numerics;
using Gripline;

/// <summary>The work of ../src/features.rs, through the C# binding. Its argument is the C library.</summary>
internal static class Features
{
    private const float FrameS = 1f / 60;

    private static void Main(string[] arguments)
    {
        Library.UseFile(arguments[0]);
        TimeCar("coupe");
        TimeCar("tank");
        TimeDents(1000);
        TimeDents(100000);
        Time("Making an engine's sound", () => SoundMix.Clip(Voice.Pulling, 8));
        TimeRace(1);
        TimeRace(64);
    }

    private static void Time(string title, Action work)
    {
        work();
        var roundsUs = new List<double>();
        for (int count = 1; roundsUs.Count < 7;)
        {
            var watch = Stopwatch.StartNew();
            for (int turn = 0; turn < count; turn++) work();
            double us = 1000 * watch.Elapsed.TotalMilliseconds;
            if (us < 1000) count *= 2;
            else roundsUs.Add(us / count);
        }
        roundsUs.Sort();
        Console.WriteLine($"{title}\t{roundsUs[3]}");
    }

    private static void TimeCar(string name)
    {
        using var sim = new PhysicsSim(name);
        CarDescription car = sim.Describe();
        float[] inputs = new float[sim.InputCount], outputs = new float[sim.OutputCount];
        (inputs[Slots.Input.OrientationW], inputs[Slots.Input.Throttle]) = (1, 0.5f);
        for (int slot = Slots.FirstWheelInput; slot < inputs.Length; slot += Slots.WheelInput.Stride) inputs[slot] = -1;
        using var game = new Match($"{{\"version\": 1, \"venue\": \"parkland\", \"seats\": [{{\"car\": \"{name}\"}}]}}");
        var (gauges, wheels) = (game.Gauges[0], new ArraySegment<Wheel>(Enumerable.Range(0, car.Wheels.Count).Select(it => game.Wheels[it]).ToArray()));
        var (sound, dents, isHigh) = (new SoundMix(), new Vector3[Slots.DentNodes], false);
        Time($"A {name}: making it", () => new PhysicsSim(name).Dispose());
        Time($"A {name}: a step in the air, at 60 Hz", () => sim.Step(inputs, FrameS, outputs));
        Time($"A {name}: a frame of sound", () => sound.Follow(car, gauges, wheels, FrameS));
        Time($"A {name}: reading its dents", () => sim.ReadDents(dents));
        Time($"A {name}: describing it", () => sim.Describe());
        Time($"A {name}: a checkpoint and back", () =>
        {
            using Checkpoint checkpoint = sim.Checkpoint();
            sim.Restore(checkpoint);
        });
        Time($"A {name}: saving and loading it", () => sim.LoadSave(sim.Save()));
        Time($"A {name}: changing a part", () => sim.Change((isHigh = !isHigh) ? "{\"brakes.front_bias\": 0.7}" : "{\"brakes.front_bias\": 0.6}"));
    }

    private static void TimeDents(int count)
    {
        using var sim = new PhysicsSim("coupe");
        Lattice lattice = sim.Describe().Lattice;
        Vector3[] dents = Enumerable.Repeat(0.05f * Vector3.UnitZ, Slots.DentNodes).ToArray();
        Vector3[] whole = Enumerable.Range(0, count).Select(it => new Vector3(0.5f, 0.5f, (float)it / count)).ToArray();
        Vector3[] vertices = new Vector3[count], normals = new Vector3[count];
        Time($"Denting {count} vertices", () =>
        {
            whole.CopyTo(vertices, 0);
            Array.Fill(normals, Vector3.UnitY);
            lattice.Bend(dents, Matrix4x4.Identity, vertices, normals);
        });
    }

    private static void TimeRace(int count)
    {
        string setup = $"{{\"version\": 1, \"venue\": \"parkland\", \"seats\": [{{\"driver\": \"bot\", \"count\": {count}}}]}}";
        Time($"A race of {count}: setting it up", () => new Match(setup).Dispose());
        using var game = new Match(setup);
        game.Advance(default, 10);
        Time($"A race of {count}: describing it", () => game.Describe());
        Time($"A race of {count}: a checkpoint and back", () =>
        {
            using Checkpoint checkpoint = game.Checkpoint();
            game.Restore(checkpoint);
        });
        Time($"A race of {count}: saving and loading it", () => new Match(game.Save()).Dispose());
        Time($"A race of {count}: reading poses, gauges and wheels", () =>
        {
            game.Refresh();
            _ = game.Poses.Count + game.Gauges.Count + game.Wheels.Count;
        });
        Time($"A race of {count}: a frame", () => game.Advance(default, FrameS));

        using var server = new SnapshotServer(game);
        using var client = new SnapshotClient();
        var (id, packet) = (server.Join(), new byte[2048]);
        void Serve(int frames)
        {
            for (int frame = 0, size; frame < frames; frame++)
            {
                server.Advance(default, FrameS);
                while ((size = server.Packet(id, packet)) > 0) client.Receive(packet.AsSpan(0, size));
                client.Advance(default, FrameS);
                if ((size = client.Packet(packet)) > 0) server.Receive(id, packet.AsSpan(0, size));
            }
        }
        Serve(60);
        Time($"A race of {count}: six frames, sent to a spectator", () => Serve(6));
    }
}
