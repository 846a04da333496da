using System;
using System.Linq;
using System.Numerics;

namespace Gripline.Tests
{
    internal static class SolidTests
    {
        private static Match NewYard() => new Match(@"{""version"": 1, ""rules"": {""mode"": ""none"", ""contact"": ""solid""}, ""seats"": [{}]}");

        private static float TopM(MatchView match, float x, float z) => match.CastRay(new(x, 50, z), new(x, -1, z))!.Value.Position.Y;

        public static void EachShapeComesToRestAtItsOwnHeight()
        {
            using Match match = NewYard();
            Vector3[] pyramid = { new(-1, 0, -1), new(1, 0, -1), new(1, 0, 1), new(-1, 0, 1), new(0, 1.5f, 0) };
            match.AddProp(Shape.Box(new(10, 1, 0), 2, 2).WithHeight(0.7f), 20);
            match.AddProp(Shape.Circle(new(20, 1, 0), 1).WithHeight(0.4f), 20);
            match.AddProp(Shape.Ball(new(30, 0, 0), 0.6f), 20);
            match.AddProp(Shape.Hull(new(40, 1, 0), pyramid), 20);
            match.Advance(Array.Empty<Controls>(), 5);
            foreach ((float x, float topM) in new[] { (10f, 0.7f), (20f, 0.4f), (30f, 1.2f), (40f, 1.5f) }) Check.Near(TopM(match, x, 0), topM, 0.02f);
            Check.That(match.Describe().Contact == ContactKind.Solid && match.Props[2] is { Round: true, HeightM: 0 });
        }

        public static void APlatformGoesToItsPointAndAWallHasATop()
        {
            using Match match = NewYard();
            int lift = match.AddPlatform(Shape.Box(new(10, 0, 0), 4, 4).WithHeight(1), to: new(10, 6, 0), periodS: 4);
            match.AddWall(new Vector3[] { new(-20, 0, -5), new(-20, 0, 5) }, heightM: 3);
            match.Advance(Array.Empty<Controls>(), 2);
            Check.Near(TopM(match, 10, 0), 7, 0.02f);
            Check.That(match.CastRay(new(10, 50, 0), new(10, -1, 0))?.Prop == lift && match.CastRay(new(10, 50, 0), new(10, 1, 0), bodies: false) == null);
            Check.That(match.CastRay(new(-10, 2.9f, 0), new(-30, 2.9f, 0)) != null && match.CastRay(new(-10, 3.1f, 0), new(-30, 3.1f, 0)) == null);

            int crate = match.AddProp(Shape.Box(new(30, 0, 0), 1, 1), 20);
            match.SetPropMotion(crate, position: new(30, 9, 0));
            Check.Near(TopM(match, 30, 0), 9.5f, 0.01f);
        }

        public static void ARayMeetsTheRoofOfTheHullAndMakesNoGarbage()
        {
            using Match match = NewYard();
            Vector3 middle = match.Poses[0].Position, above = middle + 9 * Vector3.UnitY;
            Check.Near(TopM(match, middle.X, middle.Z), middle.Y + match.HullOf(0).Max(it => it.Y), 0.05f);
            Check.That(match.CastRay(above, middle)?.Seat == 0 && match.CastRay(above, middle, skippedSeat: 0) == null);
            using var peer = new Rollback(match, 0, 0, 8);
            Check.That(peer.CastRay(above, middle)?.Seat == 0);
            Garbage.IsNotMadeBy(() => match.CastRay(above, middle));
        }

        public static void ACourseListsItsMaterialsAndAClientTakesItsVenue()
        {
            using Match match = Match.Load("tests/fixtures/mesh-v1.json");
            CourseDescription course = match.Describe().Course!;
            Check.That(course.Materials.Select(it => (it.Name, it.Surface)).SequenceEqual(new (string, string?)[] { ("Asphalt", "tarmac"), ("M_Grass", "grass") }));
            Check.That(course.UnreachedGates.Count + course.OffRoadGates.Count + course.LeftOut.Count == 0);
            using var client = new SnapshotClient();
            client.AddVenue(match);
            Check.That(client.CastRay(new(110, 50, 0), new(110, 0, 0)) == null, "it is not ready");
            using var ridgeway = new Match(@"{""version"": 1, ""venue"": ""ridgeway"", ""seats"": [{}]}");
            Check.That(ridgeway.Describe() is { Contact: ContactKind.Solid, Circuit: { Level: false } } && ridgeway.Strips.Any(it => it.Kind == StripKind.Bridge));
        }
    }
}
