using Gripline.Tests;

namespace Gripline.Unity.Tests
{
    internal static class ReleasedTests
    {
        public static void EveryReleasedMemberIsStillThere() => Released.IsStillOffered(typeof(CarAsset), "unity");
    }
}
