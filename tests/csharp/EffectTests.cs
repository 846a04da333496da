using System;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Text;
using Gripline.Example;

namespace Gripline.Tests
{
    internal static class EffectTests
    {
        public static void EachVoiceHasAClipAndAnEnginesFollowsItsCylinders()
        {
            for (var voice = Voice.Pulling; voice <= Voice.Crash; voice++)
            {
                float[] clip = SoundMix.Clip(voice, 4);
                Check.That(clip.Length > SoundMix.ClipRateHz / 20 && clip.Max(Math.Abs) is > 0.05f and <= 1, voice);
            }
            Check.That(!SoundMix.Clip(Voice.Pulling, 4).SequenceEqual(SoundMix.Clip(Voice.Pulling, 8)));
            Check.Throws<GriplineException>(() => SoundMix.Clip(Voice.Pulling, 17));
            using var electric = new PhysicsSim("electric");
            Check.That(electric.Describe().Cylinders == 0);
        }

        public static void TheMixRisesWithTheRevsCrashesOnceAndFades()
        {
            using CarController car = Driving.NewCar(out _);
            var mix = new SoundMix();
            void Frame(Controls controls)
            {
                car.Tick(controls, FlatWorld.Dt);
                mix.Follow(car.Description, car.Gauges, car.Wheels, FlatWorld.Dt);
            }
            for (int tick = 0; tick < 50; tick++) Frame(Driving.Idle);
            float idle = mix.Pitch(Voice.Coasting);
            for (int tick = 0; tick < 100; tick++) Frame(Driving.FullThrottle);
            Check.That(mix.Pitch(Voice.Pulling) > 2 * idle && mix.Level(Voice.Pulling) > mix.Level(Voice.Coasting) && mix.Level(Voice.Crash) == 0);
            mix.Hit(10);
            Frame(Driving.Idle);
            Check.That(mix.Level(Voice.Crash) > 0);
            Frame(Driving.Idle);
            Check.That(mix.Level(Voice.Crash) == 0);
            Garbage.IsNotMadeBy(() => Frame(Driving.Idle));
            for (int tick = 0; tick < 100; tick++) mix.Fade(FlatWorld.Dt);
            Check.That(Enumerable.Range(0, SoundMix.Voices).All(voice => mix.Level((Voice)voice) == 0));
        }

        public static void AVertexAtANodeMovesAsTheNodeDoesInAMirroredAndScaledMesh()
        {
            using var sim = new PhysicsSim("coupe");
            Lattice lattice = sim.Describe().Lattice;
            var dents = new Vector3[Slots.DentNodes];
            dents[7] = new Vector3(0.05f, 0, 0.2f);
            Matrix4x4 toCar = Matrix4x4.CreateScale(0.01f, 0.01f, -0.01f) * Matrix4x4.CreateTranslation(0, 1, 0);
            Matrix4x4.Invert(toCar, out Matrix4x4 toMesh);
            Vector3[] vertices = { Vector3.Transform(lattice.PositionOf(7), toMesh), Vector3.Transform(lattice.Most, toMesh) };
            lattice.Bend(dents, toCar, vertices, crumple: 0);
            Check.Near(Vector3.Distance(Vector3.Transform(vertices[0], toCar), lattice.PositionOf(7) + dents[7]), 0, 1e-3f);
            Check.Near(Vector3.Distance(Vector3.Transform(vertices[1], toCar), lattice.Most), 0, 1e-3f);
            Check.Throws<ArgumentException>(() => lattice.Bend(dents, toCar, vertices, new Vector3[1]));
            Check.Throws<GriplineException>(() => lattice.Bend(new Vector3[3], toCar, vertices));
        }

        public static void AThrownWheelStartsAtItsHubWithTheCarsSpeedAndGoesOutwards()
        {
            using CarController car = Driving.NewCar(out FlatWorld world);
            Check.Refuses(() => car.Sim.ThrowPart(Part.FrontLeftTyre), Status.InvalidInput, "not stepped");
            Driving.Drive(car, Driving.FullThrottle, 3);
            ThrownPart thrown = car.Sim.ThrowPart(Part.FrontLeftTyre);
            Check.Near(Vector3.Distance(thrown.Position, world.State.Position + car.Wheels[0].Position), 0, 0.4f);
            Check.That(thrown.Velocity.X < 0 && thrown.Velocity.Z < world.State.Velocity.Z + 1 && thrown.LooseS > 0, thrown.Velocity);
        }

        public static void EachTyreBelongsToAWheelOfTheFirstOrLastAxle()
        {
            foreach ((string name, string wheels) in new[] { ("coupe", "0 1 2 3"), (File.ReadAllText("examples/six_wheeler.json"), "0 1 4 5") })
            {
                using var sim = new PhysicsSim(name);
                CarDescription car = sim.Describe();
                Check.That(string.Join(" ", Enumerable.Range(0, 4).Select(i => car.WheelOf(Part.FrontLeftTyre + i))) == wheels && car.WheelOf(Part.Engine) == null);
            }
        }

        public static void LockedWheelsLeaveJoinedMarksOfTheirWidthAndRollingOnesLeaveNone()
        {
            using CarController car = Driving.NewCar(out FlatWorld world);
            var trail = new SkidTrail(capacity: 8);
            void Frame(float handbrake)
            {
                car.Tick(new Controls { Handbrake = handbrake }, FlatWorld.Dt);
                trail.Follow(car.Description, world.State, car.Wheels, FlatWorld.Dt);
            }
            car.Sim.Reset(20);
            world.State.Velocity = new Vector3(0, 0, -20);
            for (int tick = 0; tick < 50; tick++) Frame(0);
            Check.That(trail.Laid == 0);
            for (int tick = 0; tick < 50; tick++) Frame(1);
            (SkidMark mark, SkidMark before) = (trail[trail.Laid - 1], trail[trail.Laid - 3]);
            Check.That(trail.Laid > trail.Capacity && mark.From == before.To && mark.To.Z < mark.From.Z - 0.49f, trail.Laid);
            Check.Near(mark.HalfWidth.X, car.Description.Wheels[3].WidthM / 2, 0.005f);
            Check.Near(mark.To.Y, 0.025f, 0.025f);

            long laid = trail.Laid;
            world.State.Position.X += 50;
            Frame(1);
            Check.That(trail.Laid == laid, "no mark joins the two places");
            Garbage.IsNotMadeBy(() => Frame(1));
        }

        public static void ATyreFileIsReadInAnyEncodingAndABadOneNamesItsFault()
        {
            string text = File.ReadAllText("tests/fixtures/made_up.tir");
            Check.That(TyreFile.Read(Encoding.Unicode.GetPreamble().Concat(Encoding.Unicode.GetBytes(text)).ToArray()) == text);
            Check.That(Library.DecodeText(new byte[] { 0x32, 0xB0, 0x80 }) == "2°€" && Library.DecodeText(Array.Empty<byte>()) == "");
            using var sim = new PhysicsSim("coupe");
            string before = sim.SpecJson();
            sim.Change(TyreFile.Changes(text, axle: 1));
            Check.That(sim.SpecJson() != before);
            string refusal = Check.Throws<GriplineException>(() => TyreFile.Read(Encoding.UTF8.GetBytes(text.Replace("FNOMIN = 4500", "FNOMIN = soft")))).Message;
            Check.That(refusal.Contains("FNOMIN") && !refusal.Contains("axles"), refusal);
            Check.Refuses(() => TyreFile.Read(new byte[(1 << 20) + 1]), Status.InvalidData, "1 MiB");
        }
    }
}
