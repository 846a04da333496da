using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    /// <summary>Runs the sample, and the scripts that are cut from the manual's Markdown.</summary>
    internal static class ManualTests
    {
        public static void TheYardsCarDrivesIntoTheCratesAndIsPutBack()
        {
            PlayMode.Clear();
            new GameObject("Yard").AddComponent<Samples.Yard>();
            PlayMode.Keys.Add(KeyCode.W);
            PlayMode.Run(7);
            CarController car = Fleet.Cars.Single();
            Check.That(car.transform.position.z > 80 && car.Gauges.AbsorbedJ > 0 && PlayMode.Errors.Count == 0, car.transform.position);
            PlayMode.Keys.Add(KeyCode.R);
            PlayMode.Frame();
            Check.That(car.transform.position.magnitude < 0.1f);
        }

        public static void TheRacesCameraFollowsThePlayerOffTheGrid()
        {
            PlayMode.Clear();
            new GameObject("Race").AddComponent<Samples.Race>();
            PlayMode.Keys.Add(KeyCode.W);
            PlayMode.Run(5);
            PlayMode.DrawGui();
            MatchRunner runner = Stage.All<MatchRunner>().Single();
            Check.That(runner.Cars[5].name == "Player" && (Camera.main.transform.position - runner.Cars[5].transform.position).magnitude < 8);
            Check.That(runner.Match.Gauges[5].SpeedMps > 4 && PlayMode.Gui.Single().Text.Contains("of 3 laps"), PlayMode.Gui[0].Text);
        }

        public static void TheTutorialsBotsFinishAheadOfAPlayerWhoIsShownDrivingOff()
        {
            PlayMode.Clear();
            new GameObject("Race").AddComponent<Oval>().gameObject.AddComponent<RaceHud>();
            PlayMode.Keys.Add(KeyCode.W);
            // A second after the start. Soon after that, a player who is flat out draws level with the last bot.
            PlayMode.Run(4);
            PlayMode.DrawGui();
            Check.That(PlayMode.Gui.Single().Text is string hud && hud.StartsWith("Place 4, 0 laps") && !hud.EndsWith(" 0 km/h"), PlayMode.Gui[0].Text);
            for (int second = 0; second < 200 && PlayMode.Notes.Count == 0; second++) PlayMode.Run(1);
            Stage.HasNoErrors();
            Check.That(PlayMode.Notes.Count == 4 && PlayMode.Notes[3].StartsWith("You came 4"), string.Join("\n", PlayMode.Notes));
        }

        public static void TheGuidesLimiterDrivesToTheRightAndHoldsItsSpeed()
        {
            CarController car = Stage.CarOnGround();
            car.gameObject.AddComponent<SpeedLimiter>();
            PlayMode.Keys.UnionWith(new[] { KeyCode.W, KeyCode.D });
            PlayMode.Run(2.5f);
            Check.That(car.transform.position.x > 1 && car.Gauges.SpeedMps > 2, car.transform.position);
            PlayMode.Keys.Remove(KeyCode.D);
            PlayMode.Run(12);
            Check.Near(car.Gauges.SpeedMps, 15, 0.5f);
        }

        public static void TheGuidesCrashLogNamesTheWall()
        {
            CarController car = Stage.CarOnGround();
            car.gameObject.AddComponent<CrashLog>();
            Stage.Block(new Vector3(0, 0, 6), new Vector3(9, 4, 2)).name = "Wall";
            car.Respawn(Vector3.zero, Quaternion.identity, 10);
            PlayMode.Run(1);
            Check.That(PlayMode.Notes.Any(it => it.Contains("Wall")), PlayMode.Notes.Count);
        }

        public static void ABotThatAScriptSetsFollowsItsWaypointsToTheRight()
        {
            CarController car = Stage.CarOnGround();
            Vector3[] waypoints = { Vector3.zero, new Vector3(0, 0, 30), new Vector3(30, 0, 60), new Vector3(90, 0, 60) };
            car.Bot = Driver.Along(car.Core.Sim, new Itinerary(waypoints.Select(point => point.ToGripline())), "commuter");
            PlayMode.Run(14);
            Check.That(car.transform.position is { x: > 30, z: > 50 and < 70 } && PlayMode.Errors.Count == 0, car.transform.position);
        }

        public static void TheGuidesRacerHearsTheStart()
        {
            PlayMode.Clear();
            MatchRunner runner = new GameObject("Race").AddComponent<Racer>().GetComponent<MatchRunner>();
            PlayMode.Keys.Add(KeyCode.W);
            PlayMode.Run(4.5f);
            Check.That(runner.Match.Gauges[0].SpeedMps > 2 && PlayMode.Notes.Count > 0, PlayMode.Notes.Count);
        }
    }
}
