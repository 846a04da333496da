using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Numerics;
using Gripline.Example;
using static Gripline.Tests.Driving;

namespace Gripline.Tests
{
    internal static class HostingTests
    {
        public static void TheDriveOnSharedGroundGivesTheRecordedHash()
        {
            using var ground = new SharedGround();
            using var sim = new PhysicsSim(Recording.Car);
            foreach (string piece in File.ReadLines("tests/fixtures/ground.jsonl")) ground.Add(piece);
            sim.SetGround(ground);
            Check.That(Recording.Replay(sim, Recording.Load("ground")) == File.ReadAllText("tests/fixtures/ground.hash").Trim());
        }

        public static void ACarRidesASharedMeshThatRisesAboveWhatItsRaysFindAndMakesNoGarbage()
        {
            using CarController car = NewCar(out FlatWorld world);
            Vector3[] vertices = { new(-50, 0, 50), new(50, 0, 50), new(0, 0, -50) };
            int[] triangles = { 0, 1, 2 };
            byte[] materials = { 1 };

            using var ground = new SharedGround();
            int piece = ground.AddMesh(vertices, triangles, materials, "Asphalt", "M_Gravel");
            car.Sim.SetGround(ground);

            float heightM = world.State.Position.Y, liftM = 0;
            var lift = new BodyState { Velocity = Vector3.UnitY * 0.2f };
            void Tick()
            {
                ground.Place(piece, Vector3.UnitY * liftM, Quaternion.Identity, lift);
                car.Tick(Idle, FlatWorld.Dt);
                car.Sim.PushOnGround(0, 1000);
                liftM += lift.Velocity.Y * FlatWorld.Dt;
            }
            while (liftM < 1) Tick();
            Check.Near(world.State.Position.Y - heightM, liftM, 0.01f);
            Check.That(car.Wheels[0].Surface == Surface.Gravel && car.Sim.SurfaceOf("M_Gravel") == Surface.Gravel && car.Sim.SurfaceOf("Blue") == null);
            Check.Near(-car.Sim.PushOnGround(0, 1000).Force.Y, car.Wheels[0].LoadN, 10);
            Garbage.IsNotMadeBy(Tick);
            ground.Remove(piece);
            Check.Refuses(() => ground.Remove(piece), Status.InvalidInput, "no such piece");
        }

        public static void ATouchMeetsTheMassThatATurnedBodyShowsThere()
        {
            using var sim = new PhysicsSim(Recording.Car);
            float[] inputs = Recording.GoodInputs();
            Array.Resize(ref inputs, sim.InputCapacity);
            var touch = new TouchPoint
            {
                Position = new Vector3(0.4f, 0.3f, -2), Normal = Vector3.UnitZ, Velocity = Vector3.UnitZ * 9,
                OtherMassKg = 80, OtherCentre = new Vector3(0, 0.6f, -2.5f), OtherInertiaKgm2 = new Vector3(5, 20, 60),
                OtherOrientation = Quaternion.CreateFromYawPitchRoll(0.3f, 0.9f, -0.5f),
            };
            sim.MergeTouches(new[] { touch }, FlatWorld.Dt, inputs);
            float wantedKg = Contact.EffectiveMassKg(80, touch.OtherInertiaKgm2, touch.OtherOrientation, touch.Position - touch.OtherCentre, touch.Normal);
            Check.Near(inputs[sim.InputCount + Slots.ExtraInput.Stride + Slots.ContactInput.OtherMassKg], wantedKg, 0.01f);
        }

        public static void ACarIsFittedToABoxOnFourWheels()
        {
            Vector3[] Box(Vector3 middle, Vector3 half) => new[] { middle - half, middle + half };
            var parts = new List<(string, Vector3[])> { ("body", Box(Vector3.UnitY, new Vector3(0.9f, 0.6f, 2.2f))) };
            foreach ((float x, float z) in new[] { (0.8f, 1.4f), (-0.8f, 1.4f), (0.8f, -1.3f), (-0.8f, -1.3f) })
            {
                parts.Add(("wheel", Box(new Vector3(x, 0.3f, z), new Vector3(0.1f, 0.3f, 0.3f))));
            }

            Fit fit = Fit.To(parts);
            using var sim = new PhysicsSim(fit.Car);

            CarDescription car = sim.Describe();
            Check.Near(car.Wheels[2].RestPosition.Z - car.Wheels[0].RestPosition.Z, 2.7f, 0.01f);
            Check.Near(Math.Abs(fit.HeadingRad), MathF.PI, 1e-3f);
            // The hull is 1.6 m above the road, which the tyres' squash puts 15 mm above their bottoms.
            Check.Near(car.HullPoints.Max(it => it.Y) + fit.CentreOfMass.Y, 1.615f, 0.01f);
            Check.That(fit.Wheels.Select(it => it.Parts.Single()).SequenceEqual(new[] { 1, 2, 3, 4 }) && car.Warnings.Count == 0);
            Check.Refuses(() => Fit.To(parts.Take(3).ToArray()), Status.InvalidData, "two to eight axles");
        }

        public static void TwoHostedBotsRaceFromTheGridToResults()
        {
            CarController[] cars = { NewCar(out FlatWorld first), NewCar(out FlatWorld second) };
            FlatWorld[] worlds = { first, second };

            using var match = new Match(@"{
                ""version"": 1, ""venue"": ""test_loop"", ""rules"": {""laps"": 1, ""contact"": ""hosted""},
                ""seats"": [{""driver"": ""racer"", ""count"": 2}]}");
            var controls = new Controls[cars.Length];
            Action<int, BodyState> place = (seat, body) => worlds[seat].State = body;

            while (match.State.Phase != Phase.Over && match.State.TimeS < 200)
            {
                match.Host(cars, controls, FlatWorld.Dt, place);
                for (int seat = 0; seat < cars.Length; seat++) cars[seat].Tick(controls[seat], FlatWorld.Dt);
            }

            Check.That(match.Results().Cars.All(it => it.FinishS > 30 && it.FinishS < 80), match.State.TimeS);
            Check.Refuses(() => match.Host(cars, new Controls[1], FlatWorld.Dt, place), Status.ShortInput, "one of each");
        }
    }
}
