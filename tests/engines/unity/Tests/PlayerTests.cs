using System;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class PlayerTests
    {
        public static void APlayerCarInAnEmptySceneDrivesOnGroundUnderASunWithACameraBehindIt()
        {
            PlayMode.Clear();
            CarController car = Player(new Vector3(3, 7, 0));
            PlayMode.Keys.Add(KeyCode.W);
            PlayMode.Run(4);
            Stage.HasNoErrors();
            (Transform eye, Vector3 place) = (Camera.main.transform, car.transform.position);
            Check.That(place.z > 15 && Math.Abs(place.y - 7) < 0.05f && Stage.All<Light>().Length == 1 && Stage.All<AudioListener>().Length == 1, place);
            Check.That(place - eye.position is { z: > 4 and < 9, y: < -1.5f } && Vector3.Dot(eye.forward, (place - eye.position).normalized) > 0.95f, eye.position);
            PlayMode.Keys.Add(KeyCode.D);
            PlayMode.Keys.Add(KeyCode.Space);
            PlayMode.Run(2);
            Check.That(car.GetComponent<SkidMarks>().Laid > 0);
            PlayMode.Keys.Remove(KeyCode.Space);
            Garbage.IsNotMadeBy(PlayMode.Frame);
        }

        public static void InALevelItAddsNothingTwiceAndIsLiftedOutOfTheGround()
        {
            Stage.Ground();
            new GameObject("Lamp").AddComponent<Light>();
            Camera camera = new GameObject("Own") { tag = "MainCamera" }.AddComponent<Camera>();
            CarController car = Player(new Vector3(0, -0.6f, 0));
            car.gameObject.AddComponent<CarInput>();
            PlayMode.Run(0.1f);
            Check.That(Math.Abs(car.transform.position.y) < 0.02f && !PlayMode.Objects.Any(it => it.name.StartsWith("Stand-in")), car.transform.position);
            Check.That(Stage.All<ChaseCamera>().Single().gameObject == camera.gameObject && car.GetComponentsInChildren<CarInput>().Length == 1);
        }

        public static void RecoveringPutsACarOnItsWheelsWithItsHeading()
        {
            Stage.Ground();
            CarController car = Player(new Vector3(0, 3, 0));
            car.transform.rotation = Quaternion.AngleAxis(90, Vector3.up) * Quaternion.AngleAxis(180, Vector3.forward);
            PlayMode.Run(2);
            int respawns = 0;
            car.Respawned += _ => respawns++;
            PlayMode.Pads.Add(new PlayMode.Pad { Buttons = { PlayMode.Button.Back } });
            PlayMode.Run(1);
            Check.That(respawns == 1 && car.Gauges.WheelsOnGround == 4 && car.transform.forward.x > 0.99f, (respawns, car.transform.forward));
        }

        public static void TheCameraComesInFrontOfAWallButNotOfACrate()
        {
            Stage.Ground();
            Player(default);
            GameObject wall = Stage.Block(new Vector3(0, 3, -4), new Vector3(9, 5, 1));
            PlayMode.Run(0.1f);
            Check.Near(Camera.main.transform.position.z, -3.25f, 0.02f);
            Stage.Floating(wall, 50);
            PlayMode.Run(0.1f);
            Check.That(Camera.main.transform.position.z < -5);
        }

        public static void AModelThatCannotBeReadAndATargetThatIsNoCarAreNamed()
        {
            Stage.Ground();
            CarController car = Player(default);
            GameObject model = Stage.At("Body", default, car.transform);
            (model.AddComponent<MeshFilter>().sharedMesh = new Mesh()).UploadMeshData(true);
            car.GetComponent<PlayerCar>().Model = model.transform;
            PlayMode.Run(0.1f);
            Stage.HasOneError("Model: the mesh of Body is not readable");
            ChaseCamera.OnMainCamera(model.transform);
            PlayMode.Run(0.1f);
            Stage.HasOneError("Target, Body,");
        }

        private static CarController Player(Vector3 position) => Stage.At("Player", position).AddComponent<PlayerCar>().GetComponent<CarController>();
    }
}
