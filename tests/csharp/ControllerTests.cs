using System;
using System.Linq;
using System.Numerics;
using Gripline.Example;
using static Gripline.Tests.Driving;

namespace Gripline.Tests
{
    internal static class ControllerTests
    {
        public static void AParkedCarIdlesWithItsWeightOnItsWheels()
        {
            using CarController car = NewCar(out FlatWorld world);
            Drive(car, Idle, 3);
            float weightN = car.Description.MassKg * FlatWorld.GravityMps2;
            Check.Near(car.Wheels.Sum(wheel => wheel.LoadN), weightN, 0.01f * weightN);
            Check.Near(world.State.Position.Y, car.Description.CentreOfMassHeightM, 0.005f);
            Check.Near(car.Gauges.Rpm, car.Description.IdleRpm, 100);
            Check.That(car.Gauges.EngineRunning && car.Gauges.WheelsOnGround == 4);
        }

        public static void ThrottleDrivesItAlongMinusZAndUpThroughTheGears()
        {
            using CarController car = NewCar(out FlatWorld world);
            CarEvent lastShift = Drive(car, FullThrottle, 10).Last(it => it.Kind == EventKind.Shift);
            Check.That(car.Gauges.SpeedMps > 20, car.Gauges.SpeedMps);
            Check.Near(-world.State.Velocity.Z, car.Gauges.SpeedMps, 0.2f);
            Check.That(car.Gauges.Gear > 1 && lastShift.Value == car.Gauges.Gear, lastShift.Value);
            Check.Near(car.Wheels[3].SpinRadps * car.Description.Wheels[3].RadiusM, car.Gauges.SpeedMps, 1.5f);
        }

        public static void SteeringRightTurnsTheFrontWheelsAndTheCarToTheRight()
        {
            using CarController car = NewCar(out FlatWorld world);
            Drive(car, new Controls { Throttle = 0.3f, Steer = 0.3f }, 4);
            Check.That(world.State.Position.X > 1 && world.State.AngularVelocity.Y < 0, world.State.Position);
            Vector3 axle = Vector3.Transform(Vector3.UnitX, car.Wheels[0].Orientation);
            Check.That(axle.Z > 0.05f && Math.Abs(axle.Y) < 0.1f, axle);
        }

        public static void AResetCarRollsOnAndTheBrakeSlowsIt()
        {
            using CarController car = NewCar(out FlatWorld world);
            world.State.Velocity = -Vector3.UnitZ * 30;
            car.Sim.Reset(30);
            Drive(car, Idle, FlatWorld.Dt);
            Check.Near(car.Wheels[2].SlipRatio, 0, 0.02f);
            Drive(car, new Controls { Brake = 1 }, 2);
            Check.That(car.Gauges.SpeedMps < 18, car.Gauges.SpeedMps);
        }

        public static void ADroppedCarFindsNoGroundAndThenLands()
        {
            using CarController car = NewCar(out FlatWorld world);
            world.State.Position.Y += 1;
            Drive(car, Idle, 0.1f);
            Check.That(car.Gauges.WheelsOnGround == 0);
            Check.That(Drive(car, Idle, 1).Any(it => it.Kind == EventKind.Landing));
        }

        public static void TheGroundsVelocityAndSurfaceReachTheCar()
        {
            using CarController car = NewCar(out FlatWorld world);
            (world.GroundVelocity, world.Surface) = (Vector3.UnitX, 1);
            Drive(car, new Controls { Handbrake = 1 }, 4);
            Check.Near(world.State.Velocity.X, 1, 0.05f);
            Check.That(car.Wheels[1].Surface == 1);
        }

        public static void ABrokenBodyGetsNoRayAndNoForceAndTheNextTickWorks()
        {
            var sim = new PhysicsSim("hatchback");
            var world = new FlatWorld(sim.Describe());
            var host = new SpyHost(world);
            using var car = new CarController(sim, host);
            world.State.Orientation = default;
            Check.Refuses(() => car.Tick(FullThrottle, FlatWorld.Dt), Status.InvalidInput, "quaternion");
            Check.That(world.State.Velocity == Vector3.Zero && host.RayLengthsM.Count == 0);
            world.State.Orientation = Quaternion.Identity;
            Drive(car, FullThrottle, 2);
            Check.That(car.Gauges.SpeedMps > 2, car.Gauges.SpeedMps);
        }

        public static void TicksAndReadingsMakeNoGarbage()
        {
            using CarController car = NewCar(out FlatWorld world);
            car.Change("{\"engine\": \"v6\"}");
            float readings = 0;
            int events = 0;
            void TickAndRead()
            {
                world.Surface = car.Description.Surfaces[world.Surface == 0 ? "concrete" : "tarmac"];
                car.Tick(FullThrottle, FlatWorld.Dt);
                Wheel first = car.Wheels[0];
                readings += first.TreadC + first.Grip + first.Wear + car.Description.Wheels[0].WorkingRangeC.To;
                readings += car.Description.SurfaceName(first.Surface)!.Length;
                foreach (Wheel wheel in car.Wheels) readings += wheel.LoadN + wheel.Orientation.W + car.Gauges.Rpm;
                foreach (CarEvent happened in car.Events) events += happened.Kind == EventKind.Shift ? 1 : 0;
            }

            Garbage.IsNotMadeBy(TickAndRead);
            Check.That(readings > 0 && events > 0);
        }
    }
}
