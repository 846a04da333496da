using System.Linq;
using System.Numerics;
using Gripline.Example;
using static Gripline.Tests.Driving;

namespace Gripline.Tests
{
    /// <summary>Parts, tyres and surfaces, on a car that is driving.</summary>
    internal static class GarageTests
    {
        public static void AMovingCarTakesANewMassAndWheelsWithNoJolt()
        {
            using CarController car = NewCar(out FlatWorld world);
            Drive(car, FullThrottle, 6);
            (int gear, float massKg) = (car.Gauges.Gear, 1.5f * car.Description.MassKg);
            Vector3 before = world.State.Velocity;
            car.Change($"{{\"body.mass_kg\": {(int)massKg}, \"axles[*].wheel.radius_m\": 0.35}}");
            Drive(car, FullThrottle, FlatWorld.Dt);
            Check.Near(world.State.Velocity.Y, before.Y, 0.1f * FlatWorld.GravityMps2 * FlatWorld.Dt);
            Check.That(gear > 1 && car.Gauges.Gear == gear && world.State.Velocity.Z < before.Z);

            Drive(car, Idle, 3);
            float weightN = massKg * FlatWorld.GravityMps2;
            Check.Near(car.Wheels.Sum(wheel => wheel.LoadN), weightN, 0.02f * weightN);
            Check.Near(world.State.Position.Y, car.Description.CentreOfMassHeightM, 0.01f);
        }

        public static void TheHostIsFittedAtFirstAndAfterEachGoodChange()
        {
            var sim = new PhysicsSim("coupe");
            var host = new SpyHost(new FlatWorld(sim.Describe()));
            using var car = new CarController(sim, host);
            CarDescription stock = host.Fitted.Single();
            Check.Refuses(() => car.Change("{\"engine\": \"steam\"}"), Status.InvalidData, "rotary");
            Check.That(host.Fitted.Count == 1 && car.Description == stock);

            car.Change("{\"body.mass_kg\": 3000, \"axles[*].suspension.droop_travel_m\": 0.3}");
            Check.That(host.Fitted.Count == 2 && host.Fitted[1] == car.Description);
            Check.That(car.Description.MassKg == 3000 && car.Description.InertiaKgm2.Y > stock.InertiaKgm2.Y);
            car.Tick(Idle, FlatWorld.Dt);
            Check.That(host.RayLengthsM[0] > stock.Wheels[0].RayLengthM + 0.1f, host.RayLengthsM[0]);
        }

        public static void EveryPartOnEveryShelfFitsAMovingCar()
        {
            foreach (string label in Library.Catalogue().Keys.Where(it => it != "cars" && Library.Shelf(it).Key != null))
            {
                using CarController car = NewCar(out _);
                Drive(car, FullThrottle, 3);
                Shelf shelf = Library.Shelf(label);
                Check.That(shelf.Entries.Select(it => it.Name).SequenceEqual(Library.Catalogue()[label]));
                foreach (ShelfEntry part in shelf.Entries)
                {
                    car.Change($"{{\"{shelf.Key}\": \"{part.Name}\"}}");
                    Drive(car, FullThrottle, 0.2f);
                    Check.That(car.Sim.SpecJson().Contains(part.Description), part.Name);
                    Check.That(part.Description != "" && car.Gauges.SpeedMps > 3, part.Name);
                }
            }
        }

        public static void AnEntrysTextMakesThatCarAndAnUnknownShelfIsRefused()
        {
            using var sim = new PhysicsSim(Library.Shelf("cars").Entries.Single(it => it.Name == Recording.Car).JsonText);
            Check.That(Recording.Replay(sim) == Recording.Hash);
            Check.That(Library.Shelf("surfaces").Key == null);
            Check.Refuses(() => Library.Shelf("hats"), Status.InvalidData, "engines");
        }

        public static void DraggedTyresHeatAndWearAndRenewedOnesAreNew()
        {
            using CarController car = NewCar(out _);
            Drive(car, FullThrottle, 8);
            Wheel rear = car.Wheels[2];
            (float treadC, float pressurePa) = (rear.TreadC, rear.PressurePa);
            Drive(car, new Controls { Handbrake = 1 }, 2);
            float wear = rear.Wear;
            Check.That(rear.TreadC > treadC + 5 && rear.PressurePa > pressurePa && wear > 0, rear.TreadC);
            car.Sim.RenewTyres();
            Drive(car, Idle, FlatWorld.Dt);
            Check.That(rear.Wear < 0.05f * wear && rear.TreadC < treadC + 1, rear.TreadC);
        }

        public static void FuelRunsDownWhenAskedAndIsRefilled()
        {
            using CarController car = NewCar(out _);
            car.Change("{\"conditions.fuel_use\": 100}");
            Drive(car, FullThrottle, 5);
            Check.That(car.Gauges.Fuel > 0.5f && car.Gauges.Fuel < 0.95f, car.Gauges.Fuel);
            car.Sim.Refill();
            Drive(car, Idle, FlatWorld.Dt);
            Check.Near(car.Gauges.Fuel, 1, 0.001f);
            Check.Refuses(() => car.Sim.Refill(-1), Status.InvalidData, "fuel is -1");
        }

        public static void SlicksHaveAHotterWorkingRangeAndGripLessBelowIt()
        {
            using CarController car = NewCar(out _);
            float roadFromC = car.Description.Wheels[0].WorkingRangeC.From;
            car.Change("{\"tyres\": \"slick\"}");
            Drive(car, Idle, 1);
            (float fromC, float toC) = car.Description.Wheels[0].WorkingRangeC;
            Check.That(roadFromC < fromC && fromC < toC && car.Wheels[0].TreadC < fromC);
            Check.That(car.Wheels[0].HeatGrip < 1 && car.Wheels[0].Grip <= car.Wheels[0].HeatGrip);
        }

        public static void SurfacesGoByNameAndIdWhateverTheyAreCalled()
        {
            const string Own = "3 <wet> leaves é";
            using CarController car = NewCar(out FlatWorld world);
            car.Change($"{{\"surfaces\": {{\"{Own}\": {{\"id\": 40, \"grip_along\": 0.3}}}}}}");
            Check.That(car.Description.Surfaces["ice"] == Surface.Ice);
            world.Surface = car.Description.Surfaces[Own];
            Drive(car, Idle, 1);
            Check.That(car.Description.SurfaceName(car.Wheels[0].Surface) == Own);
            Check.Near(car.Wheels[0].Grip, 0.3f, 0.05f);
            world.Surface = 41;
            Check.That(car.Description.SurfaceName(41) == null);
            Check.Refuses(() => car.Tick(Idle, FlatWorld.Dt), Status.InvalidInput, "surface");
        }
    }
}
