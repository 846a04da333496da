using System;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class MatchTests
    {
        private const string Plain = "{\"version\": 1, \"seats\": [{\"name\": \"Me\"}]}";

        public static void AMatchsCarDrivesAlongItsNoseAndSteersRight()
        {
            MatchRunner runner = Runner(Plain);
            Transform car = runner.Cars[0].transform;
            (Vector3 start, Vector3 ahead, Vector3 right) = (car.position, car.forward, car.rotation * Vector3.right);
            runner.Controls[0] = new Controls { Throttle = 0.5f, Steer = 0.2f };
            PlayMode.Run(3);
            Check.That(Vector3.Dot(car.position - start, ahead) > 4 && Vector3.Dot(car.position - start, right) > 0.5f, car.position);
            Check.That(Math.Abs(car.position.y) < 0.05f && runner.Cars[0].WheelMeshes[0].localPosition is { x: < 0, z: > 0 }, car.position);
            Garbage.IsNotMadeBy(PlayMode.Frame);
        }

        public static void APrefabIsCopiedForEachSeatAsSeatsComeAndGo()
        {
            PlayMode.Clear();
            MatchCar prefab = new GameObject("Prefab").AddComponent<MatchCar>();
            prefab.WheelMeshes = new[] { new GameObject("Wheel").transform };
            MatchRunner runner = new GameObject("Runner").AddComponent<MatchRunner>();
            (runner.CarPrefab, runner.DrawVenue, runner.SetupFile) = (prefab, false, new TextAsset(Plain));
            PlayMode.Frame();
            MatchCar first = runner.Cars[0];
            int seat = runner.Match.Command("{\"command\": \"spawn\", \"position\": [10, 0, -20]}");
            runner.Match.RemoveCar(0);
            PlayMode.Frame();
            Check.That(runner.Cars[0] == first && first.name == "Me" && !first.gameObject.activeSelf && Stage.All<Renderer>().Length == 0);
            Check.That((runner.Cars[seat].transform.position - new Vector3(10, 0, 20)).magnitude < 0.5f, runner.Cars[seat].transform.position);
            Check.That(runner.Cars[seat].WheelMeshes[0].localPosition.z > 1);
        }

        public static void EveryModeHasGroundThatFacesUpUnderItsFirstCar()
        {
            foreach (string rules in new[] { "\"venue\": \"test_loop\"", "\"rules\": \"derby\"", "\"rules\": \"rally\"", "\"rules\": \"football\"", "\"rules\": \"attack\"" })
            {
                int count = rules.Contains("derby") || rules.Contains("football") ? 2 : 1;
                MatchRunner runner = Runner($"{{\"version\": 1, {rules}, \"seats\": [{{\"count\": {count}}}]}}");
                Vector3 car = runner.Cars[0].transform.position;
                Check.That(Stage.All<MeshFilter>().Any(it => it.sharedMesh != PlayMode.Cube && Covers(it.sharedMesh.vertices, car)), rules);
                Check.That(PlayMode.Objects.Any(it => it.name == "Ball") == rules.Contains("football") && Stage.All<Collider>().Length == 0, rules);
            }
        }

        public static void ABadSetUpIsLoggedAndALaterOneLeavesTheMatchRunning()
        {
            MatchRunner runner = Runner("{\"version\": 1, \"venue\": \"moon\"}");
            Check.That(runner.Match == null && PlayMode.Errors.Single().Contains("moon"));
            runner.Load(Plain);
            Check.Throws<GriplineException>(() => runner.Load("{"));
            PlayMode.Frame();
            Check.That(runner.Match.State.Tick > 0);
        }

        public static void BotsRaceOnAScenesCollidersFromItsStartToItsFinish()
        {
            MatchRunner runner = Stage.Runner("{\"version\": 1, \"rules\": {\"mode\": \"race\"}, \"seats\": [{\"driver\": \"racer\", \"count\": 2}]}");
            runner.transform.SetPositionAndRotation(new Vector3(7, 1, 0), Quaternion.AngleAxis(40, Vector3.up));
            Transform level = runner.Course = new GameObject("Level").transform;
            GameObject road = Stage.Block(new Vector3(100, 4.5f, 30), new Vector3(260, 1, 14));
            road.transform.SetParent(level, true);
            road.GetComponent<Renderer>().sharedMaterial.name = "M_Gravel";
            foreach ((float x, MarkerKind kind) in new[] { (0f, MarkerKind.Start), (80, MarkerKind.Checkpoint), (160, MarkerKind.Finish) })
            {
                CourseMarker marker = Stage.At(kind.ToString(), new Vector3(x, 5, 30), level).AddComponent<CourseMarker>();
                (marker.Kind, marker.transform.rotation) = (kind, Quaternion.AngleAxis(90, Vector3.up));
            }
            PlayMode.Run(8);
            Stage.HasNoErrors();
            Vector3 car = runner.Cars[0].transform.position;
            Check.That(car.x > 20 && Math.Abs(car.y - 5) < 0.1f && Math.Abs(car.z - 30) < 7 && runner.Match.WheelsOf(0)[0].Surface == Surface.Gravel, car);
            PlayMode.Run(15);
            Check.That(runner.Match.Results().Winner != null && !PlayMode.Objects.Any(it => it.name == "Road"), "the scene draws its own ground");
        }

        public static void ACourseThatIsNotOneNamesTheObjectAtFault()
        {
            MatchRunner runner = Stage.Runner(Plain);
            Transform level = runner.Course = new GameObject("Level").transform;
            PlayMode.Frame();
            Stage.HasOneError("Level has no static collider");
            string Refusal() => Check.Throws<ArgumentException>(() => runner.Load(Plain)).Message;
            MeshCollider hill = Stage.At("Hill", default, level).AddComponent<MeshCollider>();
            Check.That(Refusal().Contains("has no start"));
            foreach (string name in new[] { "First", "Second" }) Stage.At(name, default, level).AddComponent<CourseMarker>().Kind = MarkerKind.Start;
            Check.That(Refusal().StartsWith("Second: there is already"));
            (hill.sharedMesh = new Mesh()).UploadMeshData(true);
            Check.That(Refusal().StartsWith("Hill: ") && Refusal().Contains("Read/Write"));
        }

        public static void ATrailerAndARopeAreDrawnWhereTheMatchHasThem()
        {
            MatchRunner runner = Runner("{\"version\": 1, \"seats\": [{\"car\": \"semi\"}, {}, {}]}");
            runner.Match.Couple(1, with: 2, ropeM: 5, fetch: true);
            runner.Controls[0] = new Controls { Throttle = 1 };
            PlayMode.Run(3);
            (MatchCar tractor, MatchCar trailer) = (runner.Cars[0], runner.Cars[0].Trailer);
            Check.That(Vector3.Dot(tractor.transform.position - trailer.transform.position, tractor.transform.forward) is > 3 and < 15 && trailer.WheelMeshes.Length >= 4);
            Check.Near(trailer.WheelMeshes[0].position.y, trailer.Description.Wheels[0].RadiusM, 0.05f);
            Check.Near(PlayMode.Objects.Single(it => it.name == "Rope").transform.localScale.z, 4.5f, 0.5f);
            runner.Match.Uncouple(1);
            runner.Match.SetCar(0, "coupe");
            PlayMode.Frame();
            Check.That(trailer == null && runner.Cars[0].Trailer == null && !PlayMode.Objects.Any(it => it.name == "Rope"));
        }

        public static void ARunnerShowsASnapshotClientWithItsTrailerAndEffects()
        {
            MatchRunner runner = Stage.Runner("");
            (runner.LoadsOnStart, runner.HasEffects) = (false, true);
            using var match = new Match("{\"version\": 1, \"seats\": [{\"car\": \"semi\"}]}");
            using var server = new SnapshotServer(match);
            using var client = new SnapshotClient();
            (int id, var packet) = (server.Join(0), new byte[Packets.Capacity]);
            for (int frame = 0; frame < 200; frame++)
            {
                server.Advance(default, 0.02);
                for (int size; (size = server.Packet(id, packet)) > 0;) client.Receive(packet.AsSpan(0, size));
                client.Advance(new Controls { Throttle = 1 }, 0.02);
                if (client.Packet(packet) is int reply and > 0) server.Receive(id, packet.AsSpan(0, reply));
                if (client.IsReady && runner.View == null) runner.Show(client, client.Seat);
                PlayMode.Frame();
            }
            Transform trailer = runner.Cars[0].Trailer.WheelMeshes[0];
            Vector3 wheel = (match.Trailers[0].Position + match.Wheels[match.Trailers[0].FirstWheel].Position).ToUnity();
            Check.That(match.Gauges[0].SpeedMps > 1 && (trailer.position - wheel).magnitude < 0.6f, (trailer.position, wheel));
            runner.Show(null);
            client.Dispose();
            PlayMode.Frame();
            Stage.HasNoErrors();
        }

        private static MatchRunner Runner(string setup)
        {
            MatchRunner runner = Stage.Runner(setup);
            PlayMode.Frame();
            return runner;
        }

        /// <summary>Unity's front face is the one that the cross product of two edges points out of.</summary>
        private static bool Covers(Vector3[] corners, Vector3 point) => Enumerable.Range(0, corners.Length / 3).Any(face =>
            Math.Abs(corners[3 * face].y - point.y) < 0.5f && Enumerable.Range(0, 3).All(edge =>
            {
                Vector3 from = corners[3 * face + edge], to = corners[3 * face + (edge + 1) % 3];
                return from != to && Vector3.Cross(to - from, point - from).y >= 0;
            }));
    }
}
