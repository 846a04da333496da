using System;
using System.Globalization;
using System.Linq;
using System.Numerics;

namespace Gripline.Tests
{
    internal static class CommandTests
    {
        private static readonly Controls[] FlatOut = { Driving.FullThrottle };

        /// <summary>One coupe at the origin, facing -Z.</summary>
        private static Match NewPlain() => new Match(@"{""version"": 1, ""seats"": [{}]}");

        private static Vector3 Ahead(float metres, float rightM = 0) => new Vector3(rightM, 0, -metres);

        public static void APauseHoldsTheClockAndARematchStartsItAgain()
        {
            using Match match = NewPlain();
            match.Pause();
            Check.That(match.Advance(FlatOut, 1) == 0 && match.State.Paused);
            match.Resume();
            Check.That(match.Advance(FlatOut, 1) == Match.TickHz && match.State.Tick == Match.TickHz);
            match.Rematch(ulong.MaxValue);
            Check.That(match.State.Tick == 0 && match.Describe().Seed == ulong.MaxValue);
        }

        public static void CarsAreSpawnedSwappedChangedAndRemoved()
        {
            const string name = "\"Égret\" \\ 🏁\t";
            using Match match = NewPlain();
            int seat = match.Spawn("van", "commuter", name + 1, Ahead(20, 5), 1, new Tuning { Skill = 0.25f });
            Check.That(seat == 1 && match.Drivers[1].Skill == 0.25f);
            Check.Near(match.Poses[1].HeadingRad, 1, 1e-3f);
            Check.Near(match.Poses[1].Position.Z, -20, 1e-3f);
            match.Swap(0, 1);
            Check.That(match.Describe().Seats[0] is { Name: name + "1", Driver: "commuter" });
            match.SetDriver(0, "person");
            match.SetCar(0, "\uFEFF {\"base\": \"kart\", \"name\": \"mine\"}");
            match.ChangeCar(0, "{\"body.mass_kg\": 200}");
            match.RemoveCar(1);
            Check.That(match.Describe().Seats[0] is { Driver: "person", Car: { Name: "mine", MassKg: 200 } });
            Check.That(!match.Poses[1].Present && match.CarJson(0).Contains("mine"));
        }

        public static void ACarIsRespawnedRightedAndPushed()
        {
            using Match match = NewPlain();
            match.Respawn(0, Ahead(30, 4), MathF.PI / 2, 10);
            Check.Near(Vector3.Distance(match.Poses[0].Velocity, -10 * Vector3.UnitX), 0, 0.01f);
            match.PushCar(0, Vector3.UnitZ * 2 * match.Describe().Seats[0].Car.MassKg);
            Check.Near(match.Poses[0].Velocity.Z, 2, 0.01f);
            match.Right(0);
            Check.Near(match.Poses[0].Position.X, 4, 0.01f);
            Check.That(match.Events.Count(it => it.Kind == EventKind.Respawn) == 2);
        }

        public static void ACarMeetsATriggerAPatchAndAWallInTurn()
        {
            using Match match = NewPlain();
            int trigger = match.AddTrigger(Shape.Box(Ahead(10), 20, 2));
            match.AddPatch(Shape.Polygon(new[] { Ahead(20, -9), Ahead(20, 9), Ahead(60, 9), Ahead(60, -9) }), "concrete");
            match.Remove(match.AddWall(new[] { Ahead(15, -9), Ahead(15, 9) }));
            match.AddWall(new[] { Ahead(40, -9), Ahead(50), Ahead(40, 9) }, closed: true);
            match.Advance(FlatOut, 8);
            MatchEvent entered = match.Events.Single(it => it.Kind == EventKind.Enter);
            Check.That(entered.Number == trigger && entered.Seat == 0);
            Check.Near(entered.Position.Z, -9, 0.2f);
            Check.Near(match.Events.First(it => it.Kind == EventKind.Impact).Position.Z, -40, 0.5f);
            Check.That(match.WheelsOf(0)[0].Surface == Surface.Concrete);
        }

        public static void APropOnAFrictionlessFloorKeepsItsImpulseInAnyLocale()
        {
            CultureInfo usual = CultureInfo.CurrentCulture, commas = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            (commas.NumberFormat.NumberDecimalSeparator, commas.NumberFormat.NegativeSign) = (",", "−");
            CultureInfo.CurrentCulture = commas;
            try
            {
                using Match match = NewPlain();
                int id = match.AddProp(Shape.Box(Ahead(20.5f), 1.5f, 2.5f), massKg: 2.5f, groundFriction: 0);
                match.PushProp(id, new Vector3(5, 0, 1e-9f));
                match.Advance(default, 1);
                Check.That(match.Props.Single() is { WidthM: 1.5f, LengthM: 2.5f, Round: false } prop && prop.Id == id);
                Check.Near(Vector3.Distance(match.Props[0].Position, Ahead(20.5f, 2)), 0, 0.03f);
            }
            finally
            {
                CultureInfo.CurrentCulture = usual;
            }
        }

        public static void ABotFollowsAPathAtItsLimitUntilThatIsCleared()
        {
            using Match match = NewPlain();
            match.SetDriver(0, "racer", new Tuning { SpeedLimitMps = 8, LaneM = 2 });
            match.Follow(0, new Itinerary(new[] { Ahead(0), Ahead(900) }) { WidthM = 10, RunOffM = 0, Surfaces = new[] { 0 } });
            match.Advance(default, 15);
            Check.Near(match.Gauges[0].SpeedMps, 8, 1);
            Check.Near(match.Poses[0].Position.X, -2, 0.5f);
            match.Tune(0, new Tuning { ClearSpeedLimit = true, ClearLane = true });
            match.Advance(default, 5);
            Check.That(match.Gauges[0].SpeedMps > 15, match.Gauges[0].SpeedMps);
            match.Follow(0, null);
            match.Advance(default, 1);
            Check.That(match.Drivers[0].Mode == DriverMode.Waiting, match.Drivers[0].Mode);
        }

        public static void ABadCommandNamesItsFieldAndTheNextOneWorks()
        {
            using Match match = NewPlain();
            Check.Refuses(() => match.Tune(0, new Tuning { Pace = float.NaN }), Status.InvalidData, "pace");
            Check.Refuses(() => match.Tune(0, new Tuning { Skill = 2 }), Status.InvalidData, "skill");
            Check.Refuses(() => match.AddTrigger(default), Status.InvalidData, "position");
            Check.Refuses(() => match.Spawn("tractor"), Status.InvalidData, "tractor");
            Check.Refuses(() => match.Spawn(null!), Status.NullPointer, "car");
            Check.Refuses(() => match.Command("{\"command\": \"fly\"}"), Status.InvalidData, "fly");
            Check.That(match.Command("{\"command\": \"spawn\"}") == 1 && match.Spawn("kart") == 2);
        }
    }
}
