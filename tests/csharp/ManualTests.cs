using System;
using System.Numerics;
using Gripline.Example;

namespace Gripline.Tests
{
    /// <summary>The code that docs/guides/csharp.md quotes.</summary>
    internal static class ManualTests
    {
        public static void TheFirstExampleDrivesOff()
        {
            var sim = new PhysicsSim("coupe");
            ICarHost host = new FlatWorld(sim.Describe());
            using var car = new CarController(sim, host);

            for (int tick = 0; tick < 250; tick++)
            {
                car.Tick(new Controls { Throttle = 1 }, FlatWorld.Dt);
                foreach (CarEvent happened in car.Events)
                {
                    if (happened.Kind == EventKind.Shift) Console.WriteLine($"gear {happened.Value}");
                }
            }
            Console.WriteLine($"{car.Gauges.SpeedMps} m/s, {car.Wheels[0].LoadN} N on the front left");

            Check.That(car.Gauges.SpeedMps > 10 && car.Gauges.Gear > 1, car.Gauges.SpeedMps);
        }

        public static void TheSecondExampleFitsColdSlicks()
        {
            using CarController car = Driving.NewCar(out _);

            car.Change("{\"engine\": \"v8\", \"tyres\": \"slick\", \"body.mass_kg\": 1400}");
            car.Tick(new Controls { Throttle = 1 }, FlatWorld.Dt);

            Wheel wheel = car.Wheels[0];
            bool cold = wheel.TreadC < car.Description.Wheels[0].WorkingRangeC.From;
            Console.WriteLine($"{wheel.Grip:P0} grip on {car.Description.SurfaceName(wheel.Surface)}");

            Check.That(cold && car.Description.MassKg == 1400);
        }

        public static void TheCrashExampleDentsTheCar()
        {
            using CarController car = Driving.NewCar(out FlatWorld world);

            world.WallZ = -30;
            var dents = new Vector3[Slots.DentNodes];
            int drawn = car.Gauges.DentRevision;

            for (int tick = 0; tick < 400; tick++)
            {
                car.Tick(new Controls { Throttle = 1 }, FlatWorld.Dt);
                if (car.Gauges.DentRevision == drawn) continue;
                drawn = car.Gauges.DentRevision;
                car.Sim.ReadDents(dents);
                Console.WriteLine($"engine at {car.Gauges.Health(Part.Engine):P0}");
            }
            car.Sim.Repair(Part.Engine);

            Check.That(Array.Exists(dents, dent => dent.Z > 0.02f) && car.Sim.Health(Part.Engine) == 1);
        }

        public static void TheRaceExampleIsWonByABot()
        {
            using var match = new Match(@"{
                ""version"": 1, ""venue"": ""test_loop"", ""rules"": {""laps"": 1},
                ""seats"": [{""driver"": ""racer"", ""count"": 3}, {""driver"": ""person""}]}");
            var controls = new Controls[match.State.SeatCount];

            while (match.State.Phase != Phase.Over)
            {
                controls[3] = new Controls { Throttle = 0.3f };
                match.Advance(controls, 1.0 / 60);
                foreach (MatchEvent happened in match.Events)
                {
                    if (happened.Kind == EventKind.Lap) Console.WriteLine($"seat {happened.Seat}: {happened.Value} s");
                }
            }
            Console.WriteLine($"P{match.Standings[3].Position}, at {match.Poses[3].Position}");

            Check.That(match.Results().Winner < 3 && match.Standings[3].Position == 4);
        }

        public static void TheBotExampleArrives()
        {
            using CarController car = Driving.NewCar(out FlatWorld world);

            var road = new Itinerary(new[] { Vector3.Zero, new Vector3(0, 0, -100), new Vector3(60, 0, -200) });
            using Driver bot = Driver.Along(car.Sim, road, "commuter");
            Obstacle[] others = { new Obstacle { Position = new Vector3(1, 0, -60) } };

            while (bot.State.Laps == 0 && bot.State.LapS < 90)
            {
                car.Tick(bot, others, FlatWorld.Dt);
                if (!bot.State.WantsRescue) continue;
                world.State = bot.State.RescueBody;
                car.Sim.Reset();
            }

            Check.That(Vector3.Distance(world.State.Position, new Vector3(60, 0, -200)) < 10, world.State.Position);
        }

        public static void TheRouteExampleBrakesForBothHairpins()
        {
            using Route centre = Route.OfCircuit("test_loop");
            using Route line = centre.RacingLine(carWidthM: 1.8f);
            SpeedPlan plan = line.Plan("coupe");
            foreach (BrakingPoint point in plan.BrakingPoints)
            {
                Console.WriteLine($"brake to {point.ToMps} m/s from {line.At(point.DistanceM).Position}");
            }

            Check.That(plan.BrakingPoints.Count >= 2, plan.BrakingPoints.Count);
        }

        public static void TheGhostExampleIsRanked()
        {
            using Match match = new Match(ReplayTests.Solo), official = new Match(ReplayTests.Solo);
            var controls = new Controls[1];

            match.Record();
            while (match.State.Phase != Phase.Over) match.Advance(controls, 1.0 / 60);
            using Ghost ghost = match.Ghost();

            using var verifier = new Verifier();
            Verification found = verifier.Verify(ghost);
            bool ranked = found.Verdict == Verdict.Verified && found.Identity == official.Identity();
            Console.WriteLine(ranked ? $"{ghost.Describe().TimeS} s" : found.Reason ?? "another car or venue");

            Check.That(ranked, found.Reason);
        }

        public static void TheOnlineExampleDrivesOff()
        {
            using var match = new Match(ReplayTests.TwoPeople);

            using var server = new SnapshotServer(match);
            using var client = new SnapshotClient();
            int id = server.Join(seat: 0);
            var packet = new byte[Packets.Capacity];

            for (int frame = 0; frame < 180; frame++)
            {
                server.Advance(default, 1.0 / 60);
                for (int size; (size = server.Packet(id, packet)) > 0;) client.Receive(packet.AsSpan(0, size));

                client.Advance(new Controls { Throttle = 1 }, 1.0 / 60);
                int reply = client.Packet(packet);
                if (reply > 0) server.Receive(id, packet.AsSpan(0, reply));
            }
            if (client.IsReady) Console.WriteLine($"{client.Gauges[0].SpeedMps} m/s");

            Check.That(client.Seat == 0 && client.Gauges[0].SpeedMps > 5);
        }
    }
}
