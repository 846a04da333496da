using System;
using System.Globalization;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Gripline.Tests
{
    internal static class SimTests
    {
        private static void CheckIsTheRecordedCar(PhysicsSim sim)
        {
            string hash = Recording.Replay(sim);
            Check.That(hash == Recording.Hash, hash);
            sim.Dispose();
        }

        public static void TheRecordedDriveGivesTheRecordedHash() => CheckIsTheRecordedCar(new PhysicsSim(Recording.Car));

        public static void CarsOnDifferentThreadsEachGiveTheHash() =>
            Parallel.For(0, 16, _ => TheRecordedDriveGivesTheRecordedHash());

        public static void ACarLoadsFromAFile() =>
            CheckIsTheRecordedCar(PhysicsSim.Load($"rust_physics/data/cars/{Recording.Car}.json"));

        public static void ACarMadeFromItsSpecIsTheSameCar()
        {
            using var sim = new PhysicsSim(Recording.Car);
            CheckIsTheRecordedCar(new PhysicsSim(sim.SpecJson()));
        }

        public static void EveryCarInTheCatalogueDescribesItsArrays()
        {
            string[] cars = Library.Catalogue()["cars"];
            Check.That(cars.Contains("hatchback"));
            foreach (string name in cars)
            {
                using var sim = new PhysicsSim(name);
                CarDescription car = sim.Describe();
                Check.That(car.Inputs.Count == sim.InputCount && car.Outputs.Count == sim.OutputCount);
                Check.That(car.Outputs[Slots.FirstWheelOutput + Slots.WheelOutput.LoadN] == "wheel0.load_n");
                Check.That(car.Wheels.Any(wheel => wheel.Driven) == (car.Coupling == null), name);
            }
        }

        public static void ADescriptionKeepsItsTextAndNumbersUnderADecimalComma()
        {
            CultureInfo usual = CultureInfo.CurrentCulture;
            var comma = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            (comma.NumberFormat.NumberDecimalSeparator, comma.NumberFormat.NumberGroupSeparator) = (",", ".");
            CultureInfo.CurrentCulture = comma;
            using var sim = new PhysicsSim(
                "\uFEFF{\"version\": 1, \"base\": \"coupe\", \"name\": \"Škoda <車> & 🏁\", \"body.mass_kg\": 1234.5}");
            CarDescription car = sim.Describe();
            CultureInfo.CurrentCulture = usual;
            Check.That(car.Name == "Škoda <車> & 🏁", car.Name);
            Check.That(car.MassKg == 1234.5f, car.MassKg);
        }

        public static void ABorrowedCarOutlivesItsBorrower()
        {
            var owner = new PhysicsSim(Recording.Car);
            PhysicsSim.Borrow(owner.Handle).Dispose();
            CheckIsTheRecordedCar(owner);
        }

        public static void AForgottenCarIsFreedByTheCollector()
        {
            // On a thread of its own, since Mono keeps whatever a stale word on a stack points at.
            ulong handle = 0;
            var thread = new Thread(() => handle = new PhysicsSim("coupe").Handle);
            thread.Start();
            thread.Join();
            GC.Collect();
            GC.WaitForPendingFinalizers();
            Check.Refuses(() => PhysicsSim.Borrow(handle), Status.InvalidHandle, "freed");
        }
    }
}
