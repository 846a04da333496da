using System.Collections.Generic;
using Gripline.Example;

namespace Gripline.Tests
{
    /// <summary>A car on the example's flat world.</summary>
    internal static class Driving
    {
        public static readonly Controls Idle = default;
        public static readonly Controls FullThrottle = new Controls { Throttle = 1 };

        public static CarController NewCar(out FlatWorld world)
        {
            var sim = new PhysicsSim("hatchback");
            world = new FlatWorld(sim.Describe());
            return new CarController(sim, world);
        }

        public static List<CarEvent> Drive(CarController car, Controls controls, float seconds)
        {
            var events = new List<CarEvent>();
            for (int tick = 0; tick < seconds / FlatWorld.Dt; tick++)
            {
                car.Tick(controls, FlatWorld.Dt);
                events.AddRange(car.Events);
            }
            return events;
        }
    }
}
