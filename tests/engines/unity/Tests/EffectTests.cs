using System;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class EffectTests
    {
        private const string Plain = "{\"version\": 1, \"rules\": {\"damage\": 1}, \"seats\": [{}]}";

        public static void ACrashBendsACopyOfTheNoseBackAndARepairRestoresTheMesh()
        {
            CarController car = Stage.CarOnGround();
            car.gameObject.AddComponent<CarDents>();
            PlayMode.Frame();
            MeshFilter body = car.GetComponentsInChildren<MeshFilter>().Single(it => it.name == "Body");
            Mesh closed = Stage.At("Badge", default, car.transform).AddComponent<MeshFilter>().sharedMesh = new Mesh();
            closed.UploadMeshData(true);
            Stage.Block(new Vector3(0, 0, 6), new Vector3(9, 4, 2));
            car.Respawn(Vector3.zero, Quaternion.identity, 15);
            PlayMode.Run(1);
            IsDentedInFront(body);
            Check.That(car.WheelMeshes[0].GetComponent<MeshFilter>().sharedMesh == PlayMode.Cube && PlayMode.Notes.Single().Contains("Badge will not dent"));
            Mesh copy = body.sharedMesh;
            car.Core.Sim.Repair();
            car.Respawn(Vector3.zero, Quaternion.identity);
            PlayMode.Run(0.1f);
            Check.That(body.sharedMesh == PlayMode.Cube && copy == null);
        }

        public static void AMatchsCarIsDentedAndItsCrashIsHeard()
        {
            MatchRunner runner = Stage.Runner(Plain);
            runner.HasEffects = true;
            PlayMode.Frame();
            runner.Match.AddWall(new[] { new Vector3(-9, 0, 8).ToGripline(), new Vector3(9, 0, 8).ToGripline() });
            runner.Match.Respawn(0, System.Numerics.Vector3.Zero, 0, 15);
            PlayMode.Run(1);
            IsDentedInFront(runner.Cars[0].GetComponentsInChildren<MeshFilter>().Single(it => it.name == "Body"));
            var sources = runner.Cars[0].GetComponent<CarSound>().Sources;
            Check.That(sources[(int)Voice.Crash].isPlaying && sources[(int)Voice.Coasting].isPlaying);
            runner.Match.Pause();
            PlayMode.Run(2);
            Check.That(sources.All(it => !it.loop || !it.isPlaying));
            runner.Load(Plain);
            PlayMode.Run(0.1f);
            Stage.HasNoErrors();
        }

        public static void SoundFollowsTheRevsAndStopsOutOfRangeAndInAPause()
        {
            CarController car = Stage.CarOnGround();
            CarSound sound = car.gameObject.AddComponent<CarSound>();
            PlayMode.Run(1);
            AudioSource pulling = sound.Sources[(int)Voice.Pulling];
            (float idle, AudioClip four) = (sound.Sources[(int)Voice.Coasting].pitch, pulling.clip);
            (car.Throttle, sound.Cylinders) = (1, 8);
            PlayMode.Run(2);
            Check.That(pulling.isPlaying && pulling.pitch > 2 * idle && pulling.clip != four && pulling.clip.frequency == 22050 && !sound.Sources[(int)Voice.Crash].isPlaying);
            Time.timeScale = 0;
            PlayMode.Run(2);
            Check.That(!pulling.isPlaying);
            Time.timeScale = 1;
            new GameObject("Camera") { tag = "MainCamera", transform = { position = Vector3.up * 500 } }.AddComponent<Camera>();
            PlayMode.Run(0.5f);
            Check.That(!pulling.isPlaying);
            sound.IsClose = true;
            PlayMode.Run(0.5f);
            Check.That(pulling.isPlaying && pulling.spatialBlend == 0);
        }

        public static void ALostWheelBecomesABodyThatHurtsNothingUntilItIsRepaired()
        {
            CarController car = Stage.CarOnGround();
            CarDebris debris = car.gameObject.AddComponent<CarDebris>();
            GameObject piece = null;
            debris.PartFell += (part, it) => piece = part == Part.RearRightTyre ? it : null;
            car.Respawn(Vector3.zero, Quaternion.identity, 10);
            PlayMode.Run(0.1f);
            car.Core.Sim.SetHealth(Part.RearRightTyre, 0);
            PlayMode.Frame();
            Rigidbody body = piece.GetComponent<Rigidbody>();
            Check.That((piece.transform.position - car.WheelMeshes[3].position).magnitude < 0.5f && body.linearVelocity is { x: > 0, z: > 5 } && !car.WheelMeshes[3].gameObject.activeSelf);
            Check.That(body.mass == car.Core.Description.Parts[(int)Part.RearRightTyre].MassKg && PlayMode.World.Ignored.Count == 1);
            PlayMode.Run(1);
            int impacts = 0;
            car.Happened += it => impacts += it.Kind == EventKind.Impact && car.OtherIn(it) == piece ? 1 : 0;
            (piece.transform.position, body.linearVelocity) = (car.transform.position + new Vector3(0, 2.5f, 0), car.Body().linearVelocity + Vector3.down * 15);
            PlayMode.Run(0.3f);
            Check.That(PlayMode.World.Ignored.Count == 0 && piece.transform.position.y > 1 && impacts == 0, piece.transform.position);
            car.Core.Sim.Repair();
            PlayMode.Run(0.1f);
            Check.That(piece == null && debris.PieceOf(Part.RearRightTyre) == null && car.WheelMeshes[3].gameObject.activeSelf);
        }

        public static void ACarThatIsRespawnedAsItLosesAWheelThrowsNothing()
        {
            CarController car = Stage.CarOnGround();
            car.Happened += _ => car.Respawn(Vector3.zero, Quaternion.identity);
            CarDebris debris = car.gameObject.AddComponent<CarDebris>();
            car.Core.Sim.SetHealth(Part.FrontLeftTyre, 0);
            PlayMode.Run(0.1f);
            Stage.HasNoErrors();
            Check.That(debris.PieceOf(Part.FrontLeftTyre) == null && !car.WheelMeshes[0].gameObject.activeSelf);
        }

        public static void AMatchMovesItsOwnDebris()
        {
            MatchRunner runner = Stage.Runner(Plain);
            runner.HasEffects = true;
            PlayMode.Frame();
            runner.Match.SetHealth(0, Part.FrontLeft, 0);
            PlayMode.Run(1);
            GameObject piece = runner.Cars[0].GetComponent<CarDebris>().PieceOf(Part.FrontLeft);
            Check.That(piece.transform.position == runner.Match.Debris.Single().Position.ToUnity() && piece.GetComponent<Rigidbody>() == null);
            runner.Match.Repair(0);
            PlayMode.Run(0.1f);
            Check.That(piece == null);
        }

        public static void SkidMarksFaceUpFromTheGroundBehindEitherKindOfCarAndGoWithIt()
        {
            static void Look(Component car, float groundM)
            {
                PlayMode.Run(1);
                GameObject marks = PlayMode.Objects.Single(it => it.name == "Skid Marks");
                Mesh mesh = marks.GetComponent<MeshFilter>().sharedMesh;
                Vector3[] corners = mesh.triangles.Take(3).Select(index => marks.transform.TransformPoint(mesh.vertices[index])).ToArray();
                Check.That(Vector3.Cross(corners[1] - corners[0], corners[2] - corners[0]).normalized.y > 0.99f && mesh.colors[0].a > 0);
                Check.That(corners[0].y - groundM is > 0 and < 0.05f && corners[0].z < car.transform.position.z - 5, corners[0]);
                UnityEngine.Object.Destroy(car.gameObject);
                PlayMode.Frame();
                Check.That(marks == null && mesh == null);
            }
            CarController hosted = Stage.CarOnGround();
            hosted.gameObject.AddComponent<SkidMarks>().GetComponent<CarController>().Handbrake = 1;
            hosted.Respawn(Vector3.zero, Quaternion.identity, 20);
            Look(hosted, 0);

            MatchRunner runner = Stage.Runner(Plain);
            (runner.HasEffects, runner.transform.position, runner.Controls[0].Handbrake) = (true, Vector3.up * 5, 1);
            PlayMode.Frame();
            runner.Match.Respawn(0, System.Numerics.Vector3.Zero, 0, 20);
            Look(runner.Cars[0], 5);
        }

        public static void AnEffectWithNoCarSaysSoOnce()
        {
            foreach (Type effect in new[] { typeof(CarSound), typeof(SkidMarks), typeof(CarDents), typeof(CarDebris) })
            {
                PlayMode.Clear();
                PlayMode.Add(new GameObject("Lost"), effect);
                PlayMode.Run(0.1f);
                Stage.HasOneError($"Lost: {effect.Name} needs");
            }
        }

        private static void IsDentedInFront(MeshFilter body)
        {
            float[] backM = body.sharedMesh.vertices.Zip(PlayMode.Cube.vertices, (bent, rest) => (rest.z - bent.z) * body.transform.lossyScale.z).ToArray();
            // The cube's last four corners are its front.
            Check.That(backM.Skip(4).Max() > 0.03f && backM.Take(4).All(it => Math.Abs(it) < 0.005f), string.Join(" ", backM));
        }
    }
}
