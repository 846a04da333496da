using System;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class GroundTests
    {
        public static void AWheelBridgesAGapThatItsRayFallsThroughAndCountsASharedColliderOnce()
        {
            static CarController OverGaps(bool shares)
            {
                PlayMode.Clear();
                CarController car = Stage.Car();
                car.SharesGround = shares;
                float leftM = car.Core.Description.Wheels[0].RayOrigin.X;
                foreach (float side in new[] { -1f, 1 }) Stage.Block(new Vector3(leftM + side * 5.02f, -0.5f, 0), new Vector3(10, 1, 20));
                // With nothing under its left wheels, a car soon tips its rays out of the gap.
                PlayMode.Run(shares ? 1 : 0.02f);
                return car;
            }
            Check.That(OverGaps(false).Wheels[0].LoadN == 0);
            CarController car = OverGaps(true);
            Check.That(!car.GetGroundHit(0, out _) && car.GetGroundHit(1, out RaycastHit hit) && SceneGround.IsShared(hit.collider) && car.Wheels[1].GroundBody != 0);
            Check.Near(car.Wheels[0].LoadN / car.Wheels[1].LoadN, 1, 0.02f);
            Check.Near(car.Wheels.Sum(it => it.LoadN) / (9.81f * car.Body().mass), 1, 0.02f);
        }

        public static void EachSubmeshOfATurnedAndScaledMeshHasItsMaterialsSurface()
        {
            PlayMode.Clear();
            MeshCollider road = Sheet("Asphalt", "M_Gravel (Instance)");
            (road.transform.rotation, road.transform.localScale) = (Quaternion.AngleAxis(90, Vector3.up), new Vector3(20, 3, 20));
            CarController car = Stage.Car(position: Vector3.up * 3);
            PlayMode.Run(1);
            Check.Near(car.transform.position.y, 3, 0.03f);
            Check.That(car.Wheels[0].Surface == Surface.Tarmac && car.Wheels[1].Surface == Surface.Gravel && PlayMode.Notes.Count == 0);
            road.sharedMaterial = new PhysicsMaterial { name = "Ice" };
            SceneGround.Refresh(road);
            PlayMode.Run(0.4f);
            Check.That(car.Wheels.All(it => it.Surface == Surface.Ice && it.GroundBody != 0));
            road.gameObject.AddComponent<Stripes>();
            PlayMode.Run(0.4f);
            Check.That(car.Wheels[0].Surface == Surface.Snow && car.Wheels[1].Surface == Surface.Mud && SceneGround.IsShared(road));
        }

        public static void AMeshThatCannotBeReadIsNamedOnceAndFoundByRays()
        {
            PlayMode.Clear();
            MeshCollider road = Sheet("Grass", "Dirt");
            road.transform.localScale = new Vector3(20, 1, 20);
            road.sharedMesh.UploadMeshData(true);
            CarController car = Stage.Car(position: Vector3.up);
            PlayMode.Run(2);
            Check.That(PlayMode.Notes.Single().Contains("Sheet: each wheel finds it by one ray") && PlayMode.Notes[0].Contains("Read/Write") && !SceneGround.IsShared(road));
            Check.That(Math.Abs(car.transform.position.y - 1) < 0.03f && car.Wheels[0].Surface == Surface.Dirt && car.Wheels[2].Surface == Surface.Grass, car.transform.position);
        }

        public static void ATerrainGivesItsHeightsLayersAndHolesAndFollowsEdits()
        {
            PlayMode.Clear();
            var (heights, weights, solid) = (new float[33, 33], new float[80, 80, 2], new bool[32, 32]);
            for (int i = 0; i < heights.Length; i++) heights[i / 33, i % 33] = i / 33 / 32f;
            for (int i = 0; i < solid.Length; i++) solid[i / 32, i % 32] = (i / 32, i % 32) != (4, 20);
            for (int i = 0; i < 20 * 20; i++) weights[60 + i / 20, i % 20, 1] = 1;
            var data = new TerrainData { size = new Vector3(320, 8, 320) };
            data.terrainLayers = new[] { new TerrainLayer { name = "Meadow" }, new TerrainLayer { name = "NewLayer", diffuseTexture = new Texture2D(1, 1) { name = "dry_sand" } } };
            data.SetHeights(0, 0, heights);
            data.SetAlphamaps(0, 0, weights);
            data.SetHoles(0, 0, solid);
            GameObject terrain = Stage.At("Terrain", new Vector3(-100, 2, 0));
            terrain.transform.rotation = Quaternion.AngleAxis(30, Vector3.up);
            terrain.AddComponent<Terrain>();
            terrain.AddComponent<TerrainCollider>().terrainData = data;
            static CarController At(float x, float z) => Stage.Car(position: new Vector3(x, 2 + z / 40, z));
            (CarController onSand, CarController byHole, CarController inHole) = (At(-60, 280), At(115, 45), At(105, 45));
            onSand.Handbrake = byHole.Handbrake = 1;
            PlayMode.Run(1);
            Check.That(onSand.Wheels.All(it => it.Surface == Surface.Sand && it.GroundBody != 0) && byHole.Wheels.All(it => it.Surface == Surface.Grass && it.GroundBody != 0));
            Check.That(Math.Abs(onSand.transform.position.y - 9) < 0.05f && inHole.transform.position.y < -1, (onSand.transform.position, inHole.transform.position));

            for (int i = 0; i < heights.Length; i++) heights[i / 33, i % 33] -= 0.1f / 8;
            data.SetHeights(0, 0, heights);
            Check.That(!SceneGround.IsShared(terrain.GetComponent<Collider>()));
            PlayMode.Run(0.5f);
            Check.That(onSand.Wheels[0] is { Surface: Surface.Sand, GroundBody: 0 } && byHole.Wheels[0].Surface == Surface.Grass, "rays read the paint meanwhile");
            PlayMode.Run(1.5f);
            Check.That(Math.Abs(onSand.transform.position.y - 8.9f) < 0.05f && SceneGround.IsShared(terrain.GetComponent<Collider>()), onSand.transform.position);
            UnityEngine.Object.Destroy(inHole.gameObject);
            onSand.SharesGround = onSand.SleepsWhenParked = false;
            Garbage.IsNotMadeBy(PlayMode.Frame);
        }

        public static void RoundAndConvexCollidersAreScaledAsUnityScalesThem()
        {
            foreach (Action<GameObject> add in new Action<GameObject>[]
            {
                it => it.AddComponent<SphereCollider>().radius = 0.1f,
                it => (it.AddComponent<CapsuleCollider>().radius, it.GetComponent<CapsuleCollider>().direction) = (0.1f, 0),
                it => (it.AddComponent<CapsuleCollider>().radius, it.GetComponent<CapsuleCollider>().height) = (0.08f, 0.8f),
                it => (it.AddComponent<MeshCollider>().sharedMesh, it.GetComponent<MeshCollider>().convex, it.transform.localScale) = (PlayMode.Cube, true, Vector3.one * 0.8f),
            })
            {
                // Each reaches 0.4 m above its centre, and so 0.05 m above the road.
                CarController car = Stage.CarOnGround();
                CarDescription size = car.Core.Description;
                Vector3 hub = (size.Wheels[0].RestPosition - new Hull(size).Footprint).ToUnity();
                GameObject bump = Stage.At("Bump", new Vector3(hub.x, -0.35f, hub.z));
                bump.transform.localScale = new Vector3(1, 1, -4);
                add(bump);
                car.Handbrake = 1;
                PlayMode.Run(0.45f);
                Check.Near(car.WheelMeshes[0].position.y - car.WheelMeshes[1].position.y, 0.05f, 0.012f);
            }
        }

        public static void GroundThatIsLoadedMovedResizedOrTakenAwayIsFollowed()
        {
            foreach (Action<GameObject> takeAway in new Action<GameObject>[]
            {
                UnityEngine.Object.Destroy, it => it.SetActive(false), it => it.GetComponent<Collider>().enabled = false,
                it => it.GetComponent<Collider>().isTrigger = true, it => it.layer = 2, it => it.transform.position += Vector3.right * 100,
            })
            {
                CarController car = Stage.CarOnGround();
                PlayMode.Run(0.2f);
                GameObject deck = Stage.Block(new Vector3(0, -0.1f, 0), new Vector3(9, 0.2f, 9));
                for (int tick = 0; tick < 50; tick++)
                {
                    deck.transform.position += Vector3.up * 0.004f;
                    PlayMode.Frame();
                }
                PlayMode.Run(1);
                Check.That(Math.Abs(car.transform.position.y - 0.2f) < 0.02f && SceneGround.IsShared(deck.GetComponent<Collider>()), car.transform.position);
                deck.GetComponent<BoxCollider>().size = new Vector3(1, 0.5f, 1);
                PlayMode.Run(2);
                Check.That(Math.Abs(car.transform.position.y - 0.15f) < 0.02f && SceneGround.IsShared(deck.GetComponent<Collider>()), car.transform.position);
                takeAway(deck);
                PlayMode.Run(2);
                Check.Near(car.transform.position.y, 0, 0.02f);
            }
        }

        public static void AFastCarDoesNotPassThroughAThinWallAndNamesIt()
        {
            CarController car = Stage.CarOnGround();
            GameObject wall = Stage.Block(new Vector3(0, 2, 30), new Vector3(20, 4, 0.02f)), met = null;
            car.Happened += happened => met ??= happened.Kind == EventKind.Impact ? car.OtherIn(happened) : null;
            car.Respawn(Vector3.zero, Quaternion.identity, 70);
            PlayMode.Run(0.6f);
            Check.That(car.transform.position.z < 30 && met == wall, car.transform.position);
        }

        public static void AColliderThatEveryCarHasLeftIsForgotten()
        {
            CarController car = Stage.CarOnGround();
            Collider kerb = Stage.Block(new Vector3(3, 0, 0), Vector3.one).GetComponent<Collider>();
            PlayMode.Run(0.2f);
            Check.That(SceneGround.IsShared(kerb));
            car.Respawn(new Vector3(100, 0, 0), Quaternion.identity);
            PlayMode.Run(21);
            Check.That(!SceneGround.IsShared(kerb) && car.Wheels[0].GroundBody != 0);
        }

        /// <summary>A square 2 across at a height of 1, with one material towards -Z and another towards +Z.</summary>
        private static MeshCollider Sheet(params string[] materials)
        {
            var mesh = new Mesh { name = "Square", subMeshCount = 2, vertices = Enumerable.Range(0, 6).Select(i => new Vector3(i % 2 * 2 - 1, 1, i / 2 - 1)).ToArray() };
            mesh.SetTriangles(new[] { 0, 2, 3, 0, 3, 1 }, 0);
            mesh.SetTriangles(new[] { 2, 4, 5, 2, 5, 3 }, 1);
            MeshCollider sheet = new GameObject("Sheet").AddComponent<MeshCollider>();
            sheet.sharedMesh = mesh;
            sheet.gameObject.AddComponent<MeshRenderer>().sharedMaterials = materials.Select(name => new Material(new Shader()) { name = name }).ToArray();
            return sheet;
        }

        private sealed class Stripes : GroundSurface
        {
            public override string NameAt(in RaycastHit hit) => hit.point.x < 0 ? "snow" : "mud";
        }
    }
}
