using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    /// <summary>The hosted race, ghosts and telemetry.</summary>
    internal static class RaceTests
    {
        public static void BotsRaceFromAGridToResultsAndTheReplayPutsThemBack()
        {
            HostedRace race = Race(out CarController[] cars);
            (MatchResults results, var kinds) = ((MatchResults)null, new List<EventKind>());
            race.Finished += it => results = it;
            race.Happened += it => kinds.Add(it.Kind);
            PlayMode.Run(1);
            Stage.HasNoErrors();
            Check.That(cars.All(it => it.transform.position is { x: > 40, z: < 0 } && it.transform.forward.z > 0.9f && Math.Abs(it.Gauges.SpeedMps) < 0.1f));
            PlayMode.Run(9);
            Vector3 then = cars[0].transform.position;
            PlayMode.Run(30);
            Check.That(results.Cars.All(it => it.FinishS > 0) && kinds.Contains(EventKind.Go) && race.RunningOrder()[0] == cars[results.Winner.Value]);

            Vector3 now = cars[0].transform.position;
            race.PlayReplay();
            PlayMode.Run(10);
            Check.That((cars[0].transform.position - then).magnitude < 1 && cars[0].Body().isKinematic, (cars[0].transform.position, then));
            race.StopReplay();
            Check.That(cars[0].transform.position == now && !cars[0].Body().isKinematic);
            PlayMode.Run(0.1f);
            Stage.HasNoErrors();
        }

        public static void APlayerWaitsForTheStartIsPutBackOnTheRoadAndOutlastsARival()
        {
            HostedRace race = Race(out CarController[] cars);
            race.Laps = 50;
            cars[1].gameObject.AddComponent<CarInput>();
            PlayMode.Keys.Add(KeyCode.W);
            PlayMode.Run(2);
            Check.That(Math.Abs(cars[1].Gauges.SpeedMps) < 0.1f && cars[1].Throttle == 1);
            PlayMode.Run(9);
            Check.That(cars[1].transform.position.magnitude > 65, cars[1].transform.position);
            PlayMode.Keys.Clear();
            PlayMode.Keys.Add(KeyCode.R);
            PlayMode.Run(0.1f);
            Check.Near(cars[1].transform.position.magnitude, 50, 5);
            Garbage.IsNotMadeBy(PlayMode.Frame);
            UnityEngine.Object.Destroy(cars[0].gameObject);
            PlayMode.Run(0.1f);
            Check.That(race.Field[0] == null && race.RunningOrder().Single() == cars[1] && race.StandingOf(cars[1])?.Position == 1);
            Stage.HasNoErrors();
        }

        public static void ARaceWithNoRoadOrABadFieldSaysSo()
        {
            HostedRace race = Race(out CarController[] cars);
            race.Road = null;
            PlayMode.Run(0.1f);
            Stage.HasOneError("Race: HostedRace needs a Road");
            race.Cars.AddRange(new[] { cars[0], cars[0] });
            race.StartRace();
            PlayMode.Run(0.1f);
            Stage.HasOneError("lists Car twice");
            PlayMode.Clear();
            new GameObject("Empty").AddComponent<HostedRace>();
            PlayMode.Run(0.1f);
            Stage.HasOneError("Empty: HostedRace has no cars");
        }

        public static void AGhostRetracesARecordedRunAndLeadsASlowerOne()
        {
            CarController car = Stage.CarOnGround();
            GhostRecording recording = car.gameObject.AddComponent<GhostRecording>();
            (car.Throttle, car.Steer) = (1, 0.05f);
            PlayMode.Run(1);
            car.Respawn(Vector3.zero, Quaternion.identity);
            PlayMode.Run(4);
            Vector3 then = car.transform.position;
            PlayMode.Run(1);
            GhostCar ghost = new GameObject("Ghost").AddComponent<GhostCar>();
            using (Ghost run = recording.ToGhost()) (ghost.File, ghost.Player) = (new TextAsset(run.ToJson()), car.transform);
            PlayMode.Run(1);
            car.Throttle = 0.4f;
            car.Respawn(Vector3.zero, Quaternion.identity);
            PlayMode.Run(4);
            Check.That((ghost.transform.position - then).magnitude < 0.05f && ghost.GapS > 0.3f, (ghost.transform.position, then, ghost.GapS));
            Check.That(ghost.GetComponentsInChildren<Renderer>().All(it => it.sharedMaterial.shader.name == "Sprites/Default") && ghost.GetComponentsInChildren<Collider>().Length == 0);
            new GameObject("Bad").AddComponent<GhostCar>().File = new TextAsset("{}") { name = "lap" };
            PlayMode.Frame();
            Stage.HasOneError("Bad: lap: ");
        }

        public static void AGhostKeepsToAMatchsClock()
        {
            MatchRunner runner = Stage.Runner("{\"version\": 1, \"venue\": {\"course\": {\"blocks\": [{\"length_m\": 60}]}}, \"seats\": [{}]}");
            runner.transform.position = new Vector3(9, 9, 9);
            runner.Load(runner.Setup);
            runner.Match.Record();
            runner.Controls[0].Throttle = 1;
            PlayMode.Run(12);
            GhostCar ghost = new GameObject("Ghost").AddComponent<GhostCar>();
            ghost.Player = runner.transform;
            ghost.Show(runner.Match.Ghost());
            runner.Load(runner.Setup);
            PlayMode.Run(5);
            Check.That((ghost.transform.position - runner.Cars[0].transform.position).magnitude < 0.1f && ghost.Pose?.SpeedMps > 3, ghost.transform.position);
        }

        public static void TelemetryWritesARowForEachSampleOfEitherKindOfCar()
        {
            foreach (Func<Component> make in new Func<Component>[] { () => Stage.CarOnGround(), () => Stage.Runner("{\"version\": 1, \"seats\": [{}]}") })
            {
                TelemetrySender sender = make().gameObject.AddComponent<TelemetrySender>();
                (sender.Csv, sender.RateHz) = ($"gripline-{Guid.NewGuid()}.csv", 10);
                PlayMode.Run(2);
                sender.enabled = false;
                string path = Path.Combine(Application.persistentDataPath, sender.Csv);
                Check.Near(File.ReadAllLines(path).Length, 1 + 20, 1);
                File.Delete(path);
                (sender.Csv, sender.Forza, sender.enabled) = ("", "127.0.0.1:port", true);
                PlayMode.Run(0.1f);
                Stage.HasOneError("forza");
            }
        }

        private static HostedRace Race(out CarController[] cars)
        {
            Stage.Ground();
            HostedRace race = new GameObject("Race").AddComponent<HostedRace>();
            (race.Road, race.Laps) = (Stage.Ring(50), 1);
            cars = new[] { Stage.Car(Stage.Asset("coupe")), Stage.Car(position: Vector3.right * 5) };
            foreach (CarController car in cars) car.transform.SetParent(race.transform, true);
            return race;
        }
    }
}
