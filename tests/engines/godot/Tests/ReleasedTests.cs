namespace Gripline.Tests
{
    internal static class ReleasedTests
    {
        public static void EveryReleasedMemberIsStillThere() => Released.IsStillOffered(typeof(GodotNet.CarController), "godot-net");
    }
}
