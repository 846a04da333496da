using System;
using System.Linq;

namespace Gripline.Tests
{
    internal static class RefusalTests
    {
        private const float Dt = 1f / 60;

        /// <summary>The hash proves that the next steps work, and that the refused one changed nothing.</summary>
        private static void CheckStepIsRefused(float[]? inputs, float dt, Status status, string words)
        {
            using var sim = new PhysicsSim(Recording.Car);
            float[] outputs = Enumerable.Repeat(1f, sim.OutputCount).ToArray();
            Check.That(sim.TryStep(inputs, dt, outputs) == status && Library.LastError.Contains(words), Library.LastError);
            Check.That(outputs.All(value => value == 0));
            Check.Refuses(() => sim.Step(inputs, dt, outputs), status, words);
            Check.That(Recording.Replay(sim) == Recording.Hash);
        }

        private static float[] InputsWith(int slot, params float[] values)
        {
            float[] inputs = Recording.GoodInputs();
            values.CopyTo(inputs, slot);
            return inputs;
        }

        public static void NanAndInfinityAreRefusedByName()
        {
            CheckStepIsRefused(InputsWith(Slots.Input.Steer, float.NaN), Dt, Status.InvalidInput, "steer");
            CheckStepIsRefused(InputsWith(Slots.Input.VelocityY, float.PositiveInfinity), Dt, Status.InvalidInput, "velocity_y");
        }

        public static void AZeroQuaternionIsRefused() =>
            CheckStepIsRefused(InputsWith(Slots.Input.OrientationX, 0, 0, 0, 0), Dt, Status.InvalidInput, "quaternion");

        public static void AShortOrNullArrayIsRefused()
        {
            CheckStepIsRefused(new float[53], Dt, Status.ShortInput, "54");
            CheckStepIsRefused(null, Dt, Status.ShortInput, "54");
        }

        public static void ATickOfNoTimeOrTenSecondsIsRefused()
        {
            CheckStepIsRefused(Recording.GoodInputs(), 0, Status.InvalidTimeStep, "dt");
            CheckStepIsRefused(Recording.GoodInputs(), 10, Status.InvalidTimeStep, "dt");
        }

        public static void AFreedCarIsRefusedAndMayBeDisposedOfAgain()
        {
            using var sim = new PhysicsSim("coupe");
            sim.Dispose();
            Check.Refuses(() => sim.Step(Recording.GoodInputs(), Dt, new float[6]), Status.InvalidHandle, "freed");
            Check.Refuses(() => sim.Describe(), Status.InvalidHandle, "freed");
            Check.Refuses(() => sim.Reset(), Status.InvalidHandle, "freed");
            Check.Refuses(() => sim.Change("{}"), Status.InvalidHandle, "freed");
            Check.Refuses(sim.RenewTyres, Status.InvalidHandle, "freed");
            Check.Refuses(sim.Resync, Status.InvalidHandle, "freed");
        }

        public static void ABadCarIsRefusedWithThePlaceOfItsFault()
        {
            Check.Refuses(() => new PhysicsSim("{\n\"version\": 1,,"), Status.InvalidData, "line 2");
            Check.Refuses(() => new PhysicsSim("coupé"), Status.InvalidData, "coupé");
            Check.Refuses(() => new PhysicsSim("coupe\0 and more"), Status.InvalidData, "NUL");
            Check.Refuses(() => new PhysicsSim(null!), Status.NullPointer, "car");
            Check.Refuses(() => PhysicsSim.Load("absent.json"), Status.Io, "absent.json");
        }

        public static void AMissingLibraryFileIsNamedAndTheOneInUseCarriesOn()
        {
            Exception refusal = Check.Throws<SystemException>(() => Library.UseFile("absent-library"));
            Check.That(refusal.Message.Contains("absent-library"), refusal);
            SimTests.TheRecordedDriveGivesTheRecordedHash();
        }
    }
}
