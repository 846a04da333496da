using System;
using Gripline.Example;

namespace Gripline.Tests
{
    /// <summary>The code that docs/csharp.md quotes.</summary>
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
    }
}
