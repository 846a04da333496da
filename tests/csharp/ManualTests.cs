using System;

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
    }
}
