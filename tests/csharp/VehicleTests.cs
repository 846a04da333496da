using System.Numerics;
using Gripline.Example;
using static Gripline.Tests.Driving;

namespace Gripline.Tests
{
    /// <summary>Trailers, ropes and single wheels.</summary>
    internal static class VehicleTests
    {
        public static void ASemiIsOneSeatWhoseTrailerIsLetGoAndFetched()
        {
            using var match = new Match(@"{""version"": 1, ""seats"": [{""car"": ""semi""}]}");
            Controls[] idle = { Idle };
            match.Advance(idle, 3);
            Check.That(match.Trailers.Count == 1 && match.Trailers[0].Hitched && match.Links[0].Force.Y > 10000);
            match.Uncouple(0);
            match.Advance(idle, 1);
            Check.That(!match.Trailers[0].Hitched && match.Links.Count == 0);
            match.Couple(0, fetch: true);
            match.Advance(idle, 1);
            Check.Near(Vector3.Distance(match.Links[0].From, match.Links[0].To), 0, 0.01f);
        }

        public static void TorquesOfTheGamesOwnDriveACarInNeutral()
        {
            using CarController car = NewCar(out FlatWorld world);
            car.Sim.SetWheel(0, 300);
            car.Sim.SetWheel(1, 300);
            Drive(car, new Controls { Clutch = 1 }, 2);
            float byHandMps = 2 * 600 / car.Description.Wheels[0].RadiusM / car.Description.MassKg;
            Check.Near(-world.State.Velocity.Z, byHandMps, 0.2f * byHandMps);
        }

        public static void OnlyATrailerThatFitsIsTowedAndASlackRopePullsNothing()
        {
            using PhysicsSim car = new PhysicsSim("suv"), caravan = new PhysicsSim("caravan"), other = new PhysicsSim("coupe");
            car.Tow(caravan);
            car.Uncouple(caravan);
            Check.Refuses(() => car.Tow(other), Status.InvalidData, "coupling");
            Check.That(car.RopePull(other, 20).Force == Vector3.Zero && caravan.Describe().Coupling != null);
        }
    }
}
