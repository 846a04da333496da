using System;
using System.Linq;
using Godot;
using Gripline.Tests;
using Car = Gripline.GodotNet.CarController;
using EventKind = Gripline.EventKind;

internal static class CarTests
{
    public static void ABareCarStandsAtItsHeightAndDrivesAlongMinusZ()
    {
        Car car = OnGround(new Car());
        Game.Run(2);
        Check.Near(car.Position.Y, car.Core.Description.CentreOfMassHeightM, 0.01f);
        car.Throttle = 1;
        Game.Run(9.6f);
        // The catalogue's hatchback reaches 100 km/h in that time, which it would not with Godot's damping left on.
        Check.Near(-car.LinearVelocity.Z * 3.6f, 100, 4);
        Check.That(Math.Abs(car.Position.X) < 1 && Game.Errors.Count == 0, car.Position);
    }

    public static void SteeringRightTurnsTheCarAndItsFrontWheelsRight()
    {
        Node3D[] wheels = { new(), new(), new(), new() };
        Car car = OnGround(new Car { WheelNodes = wheels, Throttle = 0.4f, Steer = 0.4f });
        Game.Run(3);
        Check.That(car.Position.X > 1 && car.AngularVelocity.Y < -0.2f, car.Position);
        Check.That(wheels[0].Position is { X: < -0.5f, Z: < -0.5f } && wheels[3].Position is { X: > 0.5f, Z: > 0.5f }, wheels[0].Position);
        Check.That((wheels[1].Transform.Basis * new Vector3(1, 0, 0)).Z > 0.1f, "the right end of a front axle swings back");
    }

    public static void APostOnTheRightHurtsTheFrontRightAndIsNamed()
    {
        Car car = OnGround(new Car());
        StaticBody3D post = Block(new StaticBody3D(), new Vector3(2.6f, 0, -12), new Vector3(4.4f, 4, 2));
        GodotObject met = null;
        car.Happened += happened => met ??= happened.Kind == EventKind.Impact ? car.OtherIn(happened) : null;
        car.Respawn(Transform3D.Identity, 10);
        Game.Run(1.5f);
        Check.That(car.Gauges.HealthFrontRight < 0.9f && car.Gauges.HealthFrontRight < car.Gauges.HealthFrontLeft - 0.05f, car.Gauges.HealthFrontRight);
        Check.That(car.Gauges.HealthRearLeft == 1 && met == post);
    }

    public static void ALightCrateHurtsLessThanAHeavyOne()
    {
        float AbsorbedJ(float massKg)
        {
            Car car = OnGround(new Car());
            Block(new RigidBody3D { Mass = massKg, Inertia = new Vector3(1, 1, 1) * massKg, GravityScale = 0 }, new Vector3(0, 0.8f, -4), new Vector3(1, 0.5f, 1));
            car.Respawn(Transform3D.Identity, 10);
            Game.Run(0.5f);
            return car.Gauges.AbsorbedJ;
        }
        (float light, float heavy) = (AbsorbedJ(100), AbsorbedJ(5000));
        Check.That(light > 0 && heavy > 4 * light, (light, heavy));
    }

    public static void ACarThatDrivesOffARaftPushesItBackWithTheSameMomentum()
    {
        Game.Clear();
        var raft = new RigidBody3D { Mass = 2e5f, Inertia = new Vector3(1e9f, 1e9f, 1e9f), GravityScale = 0, LinearDampMode = RigidBody3D.DampMode.Replace };
        Block(raft, new Vector3(0, -0.5f, 0), new Vector3(100, 1, 100));
        Car car = Add(new Car { Throttle = 1 });
        Game.Run(2);
        Check.That(car.LinearVelocity.Z < -3, car.LinearVelocity);
        Check.Near(raft.LinearVelocity.Z * raft.Mass / (-car.LinearVelocity.Z * car.Mass), 1, 0.05f);
        Check.Near(raft.LinearVelocity.Y * raft.Mass / (-2 * 9.8f * car.Mass), 1, 0.05f);
    }

    public static void ASurfaceThatChangesIsFollowedAndAnUnknownOneIsLogged()
    {
        Game.Clear();
        StaticBody3D ground = Block(new StaticBody3D { Name = "Lawn" }, new Vector3(0, -0.5f, 0), new Vector3(50, 1, 50));
        Car car = Add(new Car());
        foreach ((string given, int meant) in new[] { ("Ice", Gripline.Surface.Ice), ("custard", Gripline.Surface.Tarmac) })
        {
            ground.SetMeta("gripline_surface", given);
            car.ForgetSurfaces();
            Game.Run(0.2f);
            Check.That(car.Wheels[0].Surface == meant, meant);
        }
        Check.That(Game.Errors.Single().Contains("Lawn counts as tarmac: custard"), Game.Errors[0]);
    }

    public static void ABadCarIsLoggedAndAPackedFileReplacesTheOldOne()
    {
        Car car = OnGround(new Car { Car = "coupe" });
        car.Car = "sleigh";
        Check.That(car.Car == "coupe" && car.Mass == 1520 && Game.Errors.Single().Contains("sleigh"));
        Game.Pack["res://lorry.json"] = System.IO.File.ReadAllText("examples/six_wheeler.json");
        car.Car = "res://lorry.json";
        Game.Run(0.1f);
        Check.That(car.Wheels.Count == 6 && car.Mass > 3000 && Game.Errors.Count == 1, string.Join(" ", Game.Errors));
    }

    public static void ARefusedTickIsLoggedOnce()
    {
        OnGround(new Car { Steer = float.NaN });
        Game.Run(0.2f);
        Check.That(Game.Errors.Single().Contains("steer"), Game.Errors[0]);
    }

    public static void AChildMayReadTheCarInItsOwnReady()
    {
        var car = new Car();
        car.AddChild(new Passenger { WhenReady = () => Check.That(car.Wheels.Count == 4) });
        OnGround(car);
        Game.Run(0.5f);
        Check.That(car.Gauges.WheelsOnGround == 4 && Game.Errors.Count == 0, Game.Errors.FirstOrDefault());
    }

    public static void AStopWhileFrozenIsReadAsACorrectionAndNotAsAForce()
    {
        Gripline.Wheel WheelAfterAStop(bool resync)
        {
            Car car = OnGround(new Car());
            car.Respawn(Transform3D.Identity, 20);
            Game.Run(0.5f);
            (car.Freeze, car.LinearVelocity, car.AngularVelocity) = (true, Vector3.Zero, Vector3.Zero);
            Game.Run(0.1f);
            car.Freeze = false;
            if (resync) car.Core.Sim.Resync();
            Game.Tick();
            return car.Wheels[0];
        }
        (Gripline.Wheel told, Gripline.Wheel untold) = (WheelAfterAStop(true), WheelAfterAStop(false));
        Check.That(untold.LoadN == told.LoadN && untold.SpinRadps == told.SpinRadps, (untold.SpinRadps, told.SpinRadps));
    }

    public static void ACarThatIsRespawnedAfterItsStepRestsForThatTick()
    {
        Car car = OnGround(new Car { Steer = 0.5f });
        car.Respawn(Transform3D.Identity, 20);
        Game.Run(0.5f);
        car.Stepped += _ => car.Respawn(Transform3D.Identity);
        Game.Tick();
        Check.That(car.LinearVelocity.Raw.Length() < 1e-3f && car.AngularVelocity.Raw.Length() < 1e-3f, car.LinearVelocity);
    }

    public static void EachTickThatMovesTheBodyHasItsForceThroughAPauseAStoppedClockAndAnotherThread()
    {
        Car car = OnGround(new Car());
        int steps = 0;
        car.Stepped += _ => steps += Game.IsOnSubThread ? 100 : 1;
        Game.Run(1);
        Game.IsPaused = true;
        Game.Run(1);
        (Game.IsPaused, Game.StepS) = (false, 0);
        Game.Tick();
        Check.That(car.IsWeightless && steps == 60, steps);
        (Game.StepS, Game.UsesSubThread) = (1f / 60, true);
        Game.Tick();
        Check.That(!car.IsWeightless && steps == 61 && Math.Abs(car.LinearVelocity.Y) < 1e-3f, (steps, car.LinearVelocity));
    }

    public static void FreeingTheNodeFreesItsCar()
    {
        Car car = OnGround(new Car());
        ulong handle = car.Core.Sim.Handle;
        Gripline.PhysicsSim.Borrow(handle);
        car.Free();
        Check.Refuses(() => Gripline.PhysicsSim.Borrow(handle), Gripline.Status.InvalidHandle, "");
    }

    public static void ATickAgainstAWallMakesNoGarbage()
    {
        Car car = OnGround(new Car { Throttle = 0.3f, WheelNodes = new Node3D[] { new(), new() } });
        Block(new RigidBody3D { Mass = 1e7f, Inertia = new Vector3(1e9f, 1e9f, 1e9f), GravityScale = 0 }, new Vector3(0, 2.1f, -5), new Vector3(50, 4, 2));
        Game.Run(5);
        Check.That(Game.World.Touches.Count > 0);
        Garbage.IsNotMadeBy(Game.Tick);
    }

    public static void TheManualsCarDrivesFromTheKeys()
    {
        Car car = OnGround(new PlayerCar());
        Game.Actions.UnionWith(new[] { "ui_up", "ui_right" });
        Game.Run(3);
        Check.That(car.Position.X > 1 && car.Gauges.SpeedMps > 2 && car.Core.Description.Name == "coupe", car.Position);
    }

    private static Car OnGround(Car car)
    {
        Game.Clear();
        Block(new StaticBody3D(), new Vector3(0, -0.5f, 0), new Vector3(1000, 1, 1000));
        return Add(car);
    }

    private static Car Add(Car car)
    {
        Game.Root.AddChild(car);
        car.Respawn(Transform3D.Identity);
        return car;
    }

    private static T Block<T>(T body, Vector3 position, Vector3 size) where T : CollisionObject3D
    {
        body.Position = position;
        body.AddChild(new CollisionShape3D { Shape = new BoxShape3D { Size = size } });
        Game.Root.AddChild(body);
        return body;
    }

    private sealed class Passenger : Node
    {
        public Action WhenReady { get; init; }

        public override void _Ready() => WhenReady();
    }
}
