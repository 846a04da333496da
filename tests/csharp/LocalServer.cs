#nullable enable
using System;
using System.Diagnostics;
using System.IO;
using System.Text.RegularExpressions;
using System.Threading;

namespace Gripline.Tests
{
    /// <summary><c>gripline serve</c> on a free port of the loopback, from the program that GRIPLINE names.</summary>
    internal sealed class LocalServer : IDisposable
    {
        /// <summary>The relay room is a straight of 60 m.</summary>
        private const string Rooms = @"{""version"": 1,
            ""boards"": [{""name"": ""dash"", ""match"": {""version"": 1, ""venue"": {""course"": {""blocks"": [{""length_m"": 60}]}}, ""seats"": [{""car"": ""coupe""}]}}],
            ""rooms"": [{""name"": ""trial"", ""board"": ""dash"", ""speed"": 4},
                {""name"": ""race"", ""speed"": 4, ""match"": {""version"": 1, ""venue"": ""test_loop"", ""rules"": {""laps"": 1}, ""seats"": [{""count"": 2}]}}]}";
        private const int PatienceS = 60;

        private readonly string folder = Path.Combine(Path.GetTempPath(), $"gripline-server-{Guid.NewGuid()}");
        private readonly Process process;

        public LocalServer()
        {
            string program = Environment.GetEnvironmentVariable("GRIPLINE") ?? throw new Exception("set GRIPLINE to the gripline program");
            Directory.CreateDirectory(folder);
            File.WriteAllText(Path.Combine(folder, "rooms.json"), Rooms);
            process = Process.Start(new ProcessStartInfo(program, "serve rooms.json --listen 127.0.0.1 --port 0")
            {
                WorkingDirectory = folder, UseShellExecute = false, RedirectStandardOutput = true, RedirectStandardError = true,
            });
            Address = Regex.Match(process.StandardOutput.ReadLine() ?? throw new Exception(process.StandardError.ReadToEnd()), @"ws://\S+").Value;
            process.BeginErrorReadLine();
        }

        public string Address { get; }

        /// <summary>Runs frames of this length in real time until something holds.</summary>
        public static void Until(Func<bool> holds, Action frame, double frameS = 0.02, [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
        {
            var clock = Stopwatch.StartNew();
            for (int frames = 1; !holds(); frames++)
            {
                Check.That(clock.Elapsed.TotalSeconds < PatienceS, "it never happened", line);
                frame();
                Thread.Sleep(TimeSpan.FromSeconds(Math.Max(frames * frameS - clock.Elapsed.TotalSeconds, 0)));
            }
        }

        public void Stop()
        {
            if (!process.HasExited) process.Kill();
            process.WaitForExit();
        }

        public void Dispose()
        {
            Stop();
            process.Dispose();
            Directory.Delete(folder, recursive: true);
        }
    }
}
