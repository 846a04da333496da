using System;
using System.Numerics;
using Gripline.Example;
using static Gripline.Tests.Driving;

namespace Gripline.Tests
{
    internal static class DriverTests
    {
        private static Itinerary Straight(float lengthM) => new Itinerary(new[] { Vector3.Zero, -Vector3.UnitZ * lengthM });

        private static void Run(CarController car, Driver bot, float seconds, params Obstacle[] others)
        {
            for (int tick = 0; tick < seconds / FlatWorld.Dt; tick++) car.Tick(bot, others, FlatWorld.Dt);
        }

        public static void ABotLapsACircuitAtItsSpeedLimitAndTimesIt()
        {
            using CarController car = NewCar(out FlatWorld world);
            using Route centre = Route.OfCircuit("oval");
            world.State.Orientation = Quaternion.CreateFromAxisAngle(Vector3.UnitY, centre.At(0).HeadingRad);
            using Driver bot = Driver.Round(car.Sim, "oval", "commuter", seed: 7);
            bot.Tune(new Tuning { SpeedLimitMps = 12, LaneM = 0 });
            float lapS = (float)centre.LengthM / 12;
            Run(car, bot, 2.3f * lapS);
            Check.That(bot.State.Laps == 2, bot.State.Laps);
            Check.Near(bot.State.LastLapS, lapS, 0.05f * lapS);
        }

        public static void ABotTurnsAtAJunctionAfterItsQuarryAndStopsAtALineWithoutOne()
        {
            using CarController car = NewCar(out FlatWorld world);
            var across = new Itinerary(new[] { new Vector3(-200, 0, -100), new Vector3(200, 0, -100) });
            using Driver bot = Driver.Through(car.Sim, new[] { Straight(300), across });
            Run(car, bot, 15, new Obstacle { Position = new Vector3(2, 0, -40), IsStopLine = true, WidthM = 8 });
            Check.Near(world.State.Position.Z, -37, 1.5f);
            bot.Tune(new Tuning { Chase = 0, Tactic = Tactic.Follow });
            Run(car, bot, 30, new Obstacle { Position = new Vector3(90, 0.5f, -98), HeadingRad = -MathF.PI / 2 });
            Check.Near(world.State.Position.X, 82, 3);
        }

        public static void AKartRacerDriftsAndTakesBoost()
        {
            using CarController car = NewCar(out _);
            car.Change("{\"assists\": \"kart_racer\"}");
            car.Sim.SetBoost(40);
            Drive(car, FullThrottle, 4);
            Drive(car, new Controls { Throttle = 1, Steer = 1, Handbrake = 1 }, 1);
            Check.That(car.Gauges.Drift == 1 && car.Gauges.DriftCharge > 1 && car.Gauges.BoostTank == 40, car.Gauges.DriftCharge);
        }

        public static void ABotGoesRoundAParkedCarAndStopsAtTheEndOfItsPath()
        {
            using CarController car = NewCar(out FlatWorld world), parked = NewCar(out FlatWorld spot);
            spot.State.Position.Z = -80;
            using Driver bot = Driver.Along(car.Sim, Straight(200), "commuter");
            bot.Tune(new Tuning { LaneM = 0 });
            float nearestM = float.MaxValue;
            for (int tick = 0; tick < 60 / FlatWorld.Dt; tick++)
            {
                car.Tick(bot, new[] { car.AsObstacle(), parked.AsObstacle() }, FlatWorld.Dt);
                nearestM = Math.Min(nearestM, Vector3.Distance(world.State.Position, spot.State.Position));
            }
            Check.That(nearestM > car.Description.SizeM.X, nearestM);
            Check.Near(world.State.Position.Z, -200, 6);
            Check.Near(car.Gauges.SpeedMps, 0, 0.1f);
        }

        public static void AnObstacleTakesItsBodysHeadingAndSize()
        {
            var body = new BodyState { Orientation = Quaternion.CreateFromYawPitchRoll(2, 0.1f, 0.2f) };
            var obstacle = new Obstacle(body, new Vector3(2, 1, 5));
            Check.Near(obstacle.HeadingRad, 2, 1e-5f);
            Check.That(obstacle is { WidthM: 2, LengthM: 5 });
        }

        public static void AFlippedBotAsksForARescueAndThenDrivesOn()
        {
            using CarController car = NewCar(out FlatWorld world);
            using Driver bot = Driver.Along(car.Sim, new Itinerary(new[] { Vector3.Zero, Vector3.UnitX * 500 }));
            BodyState flipped = world.State;
            flipped.Orientation = Quaternion.CreateFromAxisAngle(Vector3.UnitZ, MathF.PI);
            for (int tick = 0; tick < 10 / FlatWorld.Dt && !bot.State.WantsRescue; tick++)
            {
                world.State = flipped;
                car.Tick(bot, default, FlatWorld.Dt);
            }
            Check.That(bot.State.WantsRescue);
            world.State = bot.State.RescueBody;
            car.Sim.Reset();
            Run(car, bot, 4);
            Check.That(bot.State is { Rescues: 1, WantsRescue: false } && world.State.Velocity.X > 5, world.State.Velocity);
        }

        public static void ABotIsRefusedABadSetUpAnotherCarOrAFreedOne()
        {
            using CarController car = NewCar(out _), other = NewCar(out _);
            Check.Refuses(() => new Driver(car.Sim, "{}"), Status.InvalidData, "path");
            Check.Refuses(() => Driver.Round(car.Sim, "oval", "maniac"), Status.InvalidData, "maniac");
            using Driver bot = Driver.Along(car.Sim, Straight(100));
            Check.Throws<ArgumentException>(() => Run(other, bot, 1));
            Check.Refuses(() => Run(car, bot, 1, new Obstacle { WidthM = float.NaN }), Status.InvalidInput, "others[0].width_m");
            Check.Refuses(() => bot.Drive(default, default, FlatWorld.Dt), Status.ShortInput, "22");
            car.Dispose();
            Check.Refuses(() => Run(car, bot, 1), Status.InvalidHandle, "freed");
        }

        public static void DrivingReadingAndTuningMakeNoGarbage()
        {
            using CarController car = NewCar(out _);
            using Driver bot = Driver.Along(car.Sim, Straight(3000));
            var others = new Obstacle[1];
            Garbage.IsNotMadeBy(() =>
            {
                others[0] = car.AsObstacle();
                car.Tick(bot, others, FlatWorld.Dt);
                bot.Tune(new Tuning { SpeedLimitMps = 10 + bot.State.DistanceM / 100 });
            });
            Check.That(bot.State.DistanceM > 300, bot.State.DistanceM);
        }
    }
}
