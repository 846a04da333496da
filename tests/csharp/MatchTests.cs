using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Threading.Tasks;

namespace Gripline.Tests
{
    internal static class MatchTests
    {
        private const string RaceFile = "tests/fixtures/match-v1.json";
        private const int RaceTicks = 4800;
        private static readonly string RaceHash = File.ReadAllText("tests/fixtures/match.hash").Trim();
        private static readonly string[] Recorded = { "match", "derby", "rally", "football", "attack", "hills", "ramps", "mesh", "vehicles" };
        private static readonly Controls[] Player = { new Controls { Throttle = 1, Steer = 0.1f } };

        internal static string Replay(Match match)
        {
            for (int tick = 0; tick < RaceTicks; tick++) match.Tick(Player);
            return match.Hash();
        }

        public static void EachRecordedMatchGivesItsRecordedHash()
        {
            foreach (string name in Recorded)
            {
                using Match match = Match.Load($"tests/fixtures/{name}-v1.json");
                string hash = Replay(match);
                Check.That(hash == File.ReadAllText($"tests/fixtures/{name}.hash").Trim(), $"{name}: {hash}");
            }
        }

        public static void TheRecordedRaceGivesTheRecordedHashOnEachThread()
        {
            using Match loaded = Match.Load(RaceFile), fromText = new Match(File.ReadAllText(RaceFile));
            Task<string> other = Task.Run(() => Replay(fromText));
            string hash = Replay(loaded);
            Check.That(hash == RaceHash && other.Result == RaceHash, hash);
        }

        public static void NeitherFramesNorRefusalsChangeTheHash()
        {
            using Match match = Match.Load(RaceFile);
            Check.Refuses(() => match.Tick(new[] { default, new Controls { Brake = float.NaN } }), Status.InvalidInput, "controls[1].brake");
            Check.Refuses(() => match.Tick(new Controls[Match.MaxSeats + 1]), Status.InvalidInput, "65 seats");
            Check.Refuses(() => match.Advance(Player, -1), Status.InvalidTimeStep, "dt");
            Check.Refuses(() => match.Respawn(8), Status.InvalidData, "seat is 8");
            Check.Refuses(() => match.CarJson(8), Status.InvalidInput, "seat is 8");
            int ticks = Enumerable.Range(0, RaceTicks * 144 / Match.TickHz).Sum(_ => match.Advance(Player, 1.0 / 144));
            Check.That(ticks == RaceTicks && match.Hash() == RaceHash, match.Hash());
        }

        public static void ARaceRunsToResultsThatAgreeWithItsRecordsAndEvents()
        {
            using var match = new Match(@"{""version"": 1, ""venue"": ""oval"", ""rules"": {""laps"": 1},
                ""seats"": [{""name"": ""Égret"", ""driver"": ""racer""}, {""car"": ""van""}]}");
            Check.That(match.State.Phase == Phase.Countdown && match.State.TimeS == -3 && match.Results().Winner == null);
            var events = new List<MatchEvent>();
            for (int second = 0; second < 200 && match.State.Phase != Phase.Over; second++)
            {
                match.Advance(default, 1);
                events.AddRange(match.Events);
            }
            MatchResults results = match.Results();
            Entrant winner = results.Cars[0];
            Check.That(results.Phase == Phase.Over && results.Winner == 0 && results.Hash == match.Hash(), results.JsonText);
            Check.That(winner is { Name: "Égret", Car: "coupe", Driver: "racer", Position: 1, Laps: 1 }, results.JsonText);
            Check.That(results.Cars[1] is { Seat: 1, FinishS: null, Position: 2 }, results.JsonText);
            Check.That(match.Standings[0].Finished && match.Standings[0].FinishS == (float)winner.FinishS!.Value);
            Check.That(match.Drivers[0].Mode != DriverMode.Person && match.Drivers[1].Mode == DriverMode.Person);
            MatchEvent finish = events.Single(it => it.Kind == EventKind.Finish);
            Check.That(finish is { Seat: 0, Number: 1 } && finish.Value == match.Standings[0].FinishS);
        }

        public static void APoseAgreesWithItsGaugesAndWheels()
        {
            using var match = new Match(@"{""version"": 1, ""seats"": [{""car"": ""kart""}, {""heading_rad"": -1}]}");
            match.Advance(new[] { default, Driving.FullThrottle }, 3);
            CarPose pose = match.Poses[1];
            Vector3 nose = Vector3.Transform(-Vector3.UnitZ, pose.Orientation);
            Check.Near(Vector3.Distance(nose, new Vector3(MathF.Sin(1), 0, -MathF.Cos(1))), 0, 0.05f);
            Check.Near(Vector3.Dot(pose.Velocity, nose), match.Gauges[1].SpeedMps, 0.1f);
            float radiusM = match.Describe().Seats[1].Car.Wheels[0].RadiusM;
            Check.Near(match.WheelsOf(1)[0].SpinRadps * radiusM, match.Gauges[1].SpeedMps, 0.5f);
            Check.That(match.Gauges[1].SpeedMps > 5 && match.Wheels.Count == 8 && match.WheelsOf(1).Count == 4);
            Check.Throws<ArgumentOutOfRangeException>(() => _ = match.WheelsOf(0)[4]);
            Check.Throws<ArgumentOutOfRangeException>(() => _ = match.Poses[-1]);
        }

        public static void NoEventIsLostOrRepeatedHoweverManyWait()
        {
            using var match = new Match(@"{""version"": 1, ""seats"": [{}]}");
            var events = new List<MatchEvent>();
            foreach (int presses in new[] { 1, 700, 0, 3 })
            {
                for (int i = 0; i < 2 * presses; i++) match.Tick(new[] { new Controls { Recover = i % 2 == 0 } });
                match.Tick();
                events.AddRange(match.Events);
                match.RenewTyres(0);
                Check.That(match.Events.Count(it => it.Kind == EventKind.Respawn) == presses, presses);
            }
            Check.That(events.Select(it => it.Sequence).SequenceEqual(Enumerable.Range(0, events.Count)));
        }

        public static void TheVenuesGeometryMatchesItsDescription()
        {
            using var match = new Match(@"{""version"": 1, ""venue"": ""circuits/oval.json"", ""seats"": [{""car"": ""cars/van.json""}]}", "rust_physics/data");
            MatchDescription description = match.Describe();
            Check.That(description is { Laps: 3, Circuit: { Name: "oval" }, Origin: (0, 0) } && description.Seats[0].Car.Name == "van");
            Rung[] line = match.RungsOf(match.Strips.Single(it => it.Kind == StripKind.CentreLine)).ToArray();
            Check.Near(line.Zip(line.Skip(1), (a, b) => Vector3.Distance(a.Left, b.Left)).Sum(), (float)description.Circuit!.LengthM, 1);
            Strip road = match.Strips.First(it => it.Kind == StripKind.Road);
            Check.That(road.Surface == description.Surfaces["tarmac"]);
            foreach (Rung rung in match.RungsOf(road)) Check.Near(Vector3.Distance(rung.Left, rung.Right), 16, 0.01f);
            using Route centre = match.CentreLine();
            Check.That(centre.LengthM == description.Circuit.LengthM && centre.Nearest(match.Grid[0].Position).DistanceM > centre.LengthM - 20);
        }

        public static void ABorrowedMatchIsReadAgainOnRequestAndOutlivesItsBorrower()
        {
            using var owner = new Match(@"{""version"": 1}");
            Match borrowed = Match.Borrow(owner.Handle);
            Check.That(borrowed.State.Tick == 0 && borrowed.Poses.Count == 0);
            owner.Tick();
            borrowed.Refresh();
            Check.That(borrowed.State.Tick == 1);
            borrowed.Dispose();
            Check.That(owner.State.Tick == 1);
            owner.Dispose();
            Check.Refuses(() => _ = owner.State, Status.InvalidHandle, "freed");
            using var sim = new PhysicsSim("kart");
            Check.Refuses(() => Match.Borrow(sim.Handle), Status.InvalidHandle, "another kind");
        }

        public static void TheShelvesGiveCircuitsAndPersonalitiesThatAMatchTakes()
        {
            ShelfEntry circuit = Library.Shelf("circuits").Entries.Single(it => it.Name == "oval");
            using var match = new Match($"{{\"version\": 1, \"venue\": {{\"circuit\": {circuit.JsonText}}}, \"rules\": \"none\"}}");
            foreach (ShelfEntry personality in Library.Shelf("personalities").Entries) match.Spawn("coupe", personality.JsonText);
            Check.That(match.Describe().Seats.Select(it => it.Driver).SequenceEqual(Library.Catalogue()["personalities"]));
        }

        public static void FramesReadingsAndNudgesMakeNoGarbage()
        {
            using Match match = Match.Load(RaceFile);
            int prop = match.AddProp(Shape.Circle(new Vector3(900, 0, 0), 1), 10), events = 0;
            float readings = 0;
            Garbage.IsNotMadeBy(() =>
            {
                match.Tune(1, new Tuning { Pace = 0.9f + 0.1f * match.State.Blend });
                match.PushProp(prop, Vector3.UnitX / 3);
                match.Advance(Player, 1.0 / 144);
                for (int seat = 0; seat < match.State.SeatCount; seat++)
                {
                    readings += match.Poses[seat].Orientation.W + match.Gauges[seat].Rpm;
                    readings += match.Standings[seat].Position + match.Drivers[seat].TargetSpeedMps;
                    foreach (Wheel wheel in match.WheelsOf(seat)) readings += wheel.Orientation.W;
                }
                foreach (Prop loose in match.Props) readings += loose.Position.X;
                foreach (MatchEvent happened in match.Events) events += happened.Kind == EventKind.Go ? 1 : 0;
            });
            Check.That(readings > 0 && events == 1);
        }
    }
}
