using System;
using System.Linq;
using System.Numerics;
using Gripline.Example;

namespace Gripline.Tests
{
    /// <summary>What an engine's colliders, waypoints and hitches become.</summary>
    internal static class SceneTests
    {
        private const string Solo = "{\"version\": 1, \"venue\": \"oval\", \"rules\": {\"mode\": \"none\"}, \"seats\": [{}]}";

        public static void EachShapeHasTheSameTopOnSharedGroundAndInACourse()
        {
            Vector3[] corners = { new Vector3(-9, 1, 9), new Vector3(-9, 1, -9), new Vector3(9, 1, -9), new Vector3(9, 1, 9) };
            foreach ((GroundPiece piece, float topM) in new[]
            {
                (GroundPiece.Box(new Vector3(9, 2, 9), "M_Ice"), 1f), (GroundPiece.Capsule(100, 0, "M_Ice"), 100), (GroundPiece.Capsule(100, 230, "M_Ice"), 115),
                (GroundPiece.Mesh(corners, new[] { ("M_Ice", new[] { 0, 1, 2 }), ("M_Ice", new[] { 0, 2, 3 }) }), 1),
            })
            {
                piece.Offset = Matrix4x4.CreateTranslation(0, -topM, 0);
                using Match match = Course(piece).ToMatch(Solo);
                Check.That(Down(match, 0.01f, 0.02f) is { Surface: Surface.Ice } hit && Math.Abs(hit.Position.Y) < 0.01f, topM);

                using var ground = new SharedGround();
                int number = ground.Add(piece, Matrix4x4.Identity, body: 7, layers: 1u << 31);
                using CarController car = Driving.NewCar(out FlatWorld world);
                // The piece is lifted 1 m clear of the example's own plane.
                ground.Place(number, piece.Offset * Matrix4x4.CreateTranslation(0, 1, 0));
                world.State.Position.Y += 1;
                car.Sim.SetGround(ground);
                Driving.Drive(car, new Controls { Handbrake = 1 }, 0.6f);
                Check.That(car.Wheels[0] is { Surface: Surface.Ice, GroundBody: 7 }, topM);
                // A round shape's flat sides fall by up to a tenth from its pole.
                Check.Near(world.State.Position.Y - car.Description.CentreOfMassHeightM, 1, topM > 1 ? 0.2f : 0.01f);
            }
        }

        public static void ATerrainKeepsItsDiagonalsItsLayersAndJustItsHoles()
        {
            var (heights, solid, weights) = (new float[9, 9], new bool[8, 8], new float[2, 2, 2]);
            for (int cell = 0; cell < 64; cell++) solid[cell / 8, cell % 8] = cell != 5 * 8 + 2;
            (heights[1, 7], heights[6, 3], weights[1, 0, 1]) = (1, 0.5f, 0.6f);
            var terrain = new TerrainGrid(heights, new Vector3(80, 4, 160)) { Solid = solid, Weights = weights, Layers = new[] { "Grass_01", "SandDunes" } };
            CourseBuilder course = Course(terrain.ToPieces());
            course.Start = new CourseGate { Position = new Vector3(20, 0, -20), Forward = -Vector3.UnitZ, RadiusM = 10 };
            using Match match = course.ToMatch(Solo);
            Check.Near(Down(match, 70, -20)!.Value.Position.Y, 4, 0.01f);
            // The peak is on the diagonals of the cells before and after it, and off those of the other two.
            Check.Near(Down(match, 65, -10)!.Value.Position.Y, 2, 0.01f);
            Check.Near(Down(match, 75, -10)!.Value.Position.Y, 0, 0.01f);
            Check.Near(Down(match, 35, -130)!.Value.Position.Y, 1, 0.01f);
            for (int cell = 0; cell < 64; cell++)
            {
                (int row, int column) = (cell / 8, cell % 8);
                foreach (float across in new[] { 2f, 8 })
                {
                    int? expected = !solid[row, column] ? null : row >= 4 && column < 4 ? Surface.Sand : Surface.Grass;
                    Check.That(Down(match, 10 * column + across, -20 * row - 10)?.Surface == expected, (row, column));
                }
            }
            terrain.Solid = new bool[9, 9];
            Check.Refuses(() => terrain.ToPieces(), Status.InvalidData, "8 rows");
        }

        public static void ACourseKeepsTheSetUpsMaterialsAndRefusesWhatIsNoSetUp()
        {
            CourseBuilder course = Course(GroundPiece.Box(new Vector3(50, 0.01f, 50), "Floor"));
            using Match match = course.ToMatch(Solo.Replace("\"oval\"", "{\"course\": {\"materials\": {\"Floor\": \"mud\"}}, \"pads\": [{\"position\": [0, 9], \"burst_s\": 1}]}"));
            Check.That(match.Pads.Count == 1);
            Check.That(Down(match, 1, 2)?.Surface == Surface.Mud);
            Check.Refuses(() => course.ToMatch("{\"version\": oops}"), Status.InvalidData, "");
            Check.Refuses(() => course.ToMatch("[]"), Status.InvalidData, "the set-up");
            Check.Refuses(() => course.Add(GroundPiece.Convex(new Vector3[4], ""), Matrix4x4.Identity), Status.InvalidData, "convex");
        }

        public static void ASurveyFollowsAHillBetweenTwoWaypoints()
        {
            static float Hill(float z) => 10 * MathF.Sin(-z * MathF.PI / 200);
            Itinerary road = RoadSurvey.Through(new[] { Vector3.UnitY, new Vector3(0, 1, -200) }, false, (Vector3 from, float lengthM, out GroundHit hit) =>
            {
                hit = new GroundHit { DistanceM = from.Y - Hill(from.Z), Normal = Vector3.UnitY, Surface = from.Z < -100 ? Surface.Dirt : Surface.Tarmac };
                return hit.DistanceM >= 0 && hit.DistanceM <= lengthM;
            });
            Check.That(road.Points.Count() == 51 && road.Points.All(point => Math.Abs(point.Y - Hill(point.Z)) < 1e-3f) && road.Surfaces!.Last() == Surface.Dirt);
        }

        public static void ARaceSetUpTakesItsRulesAndPutsHostedCarsOnTheGrid()
        {
            using CarController car = Driving.NewCar(out FlatWorld world);
            var race = new RaceSetup { Laps = 2, Rules = "{\"countdown_s\": 5, \"contact\": \"solid\"}" };
            race.Course.Road = new Itinerary(Enumerable.Range(0, 12).Select(i => 60 * new Vector3(MathF.Cos(i * MathF.PI / 6), 0, MathF.Sin(i * MathF.PI / 6))), closed: true);
            race.Seats.Add(("Wren", car.Sim, "person"));
            using Match match = race.ToMatch();
            match.Host(new[] { car }, new Controls[1], FlatWorld.Dt, (_, body) => world.State = body);
            Check.That(match.Describe() is { Contact: ContactKind.Hosted, Laps: 2 } && match.State.TimeS < -4.9f && world.State.Position.X > 50, world.State.Position);
            race.Rules = "laps: 2";
            Check.Refuses(() => race.ToMatch(), Status.InvalidData, "Rules");
        }

        public static void ATowLinkPutsACarsOwnTrailerOnItsHitchAndARopePullsOnlyWhenTaut()
        {
            var semi = new PhysicsSim("semi");
            var trailer = new PhysicsSim(semi.TrailerJson()!);
            (var front, var back) = (new FlatWorld(semi.Describe()), new FlatWorld(trailer.Describe()));
            using CarController tractor = new CarController(semi, front), towed = new CarController(trailer, back);
            Check.Refuses(() => new TowLink(tractor, towed, mustReach: true), Status.InvalidInput, "m apart");
            var link = new TowLink(tractor, towed);
            back.State = link.Behind();
            Check.Near(Vector3.Distance(link.Hitch, link.Eye), 0, 1e-4f);
            link.Uncouple();

            using CarController car = Driving.NewCar(out _), wreck = Driving.NewCar(out FlatWorld behind);
            Check.That(car.Sim.TrailerJson() == null);
            Check.Throws<GriplineException>(() => new TowLink(car, wreck));
            var rope = new TowLink(car, wreck, ropeM: 5);
            behind.State = rope.Behind();
            float Pull()
            {
                car.Tick(Driving.Idle, FlatWorld.Dt);
                wreck.Tick(Driving.Idle, FlatWorld.Dt);
                return rope.Tick(0).Force.Z;
            }
            Check.That(Pull() == 0);
            behind.State.Position.Z += 1;
            Check.That(Pull() > 0);
        }

        private static CourseBuilder Course(params GroundPiece[] pieces)
        {
            var course = new CourseBuilder { Start = new CourseGate { Forward = -Vector3.UnitZ, RadiusM = 10 } };
            foreach (GroundPiece piece in pieces) course.Add(piece, Matrix4x4.Identity);
            return course;
        }

        private static RayHit? Down(Match match, float x, float z) => match.CastRay(new Vector3(x, 9, z), new Vector3(x, -9, z), bodies: false);
    }
}
