using System;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class BotTests
    {
        public static void ABotLapsARingAtItsSpeedLimitAndLeavesTheCarToAPlayer()
        {
            CarController car = Stage.CarOnGround();
            car.transform.position = new Vector3(40, 0, 0);
            PathDriver driver = car.gameObject.AddComponent<PathDriver>();
            driver.Road = Stage.Ring(40);
            driver.Tune(new Tuning { SpeedLimitMps = 10, LaneM = 0 });
            float lapS = 0;
            driver.LapCompleted += timeS => lapS = timeS;
            PlayMode.Run(55);
            Check.Near(lapS, 2 * MathF.PI * 40 / 10, 1);
            Garbage.IsNotMadeBy(PlayMode.Frame);
            CarInput input = car.gameObject.AddComponent<CarInput>();
            PlayMode.Frame();
            Check.That(car.Bot == null && driver.State == null);
            input.enabled = false;
            PlayMode.Run(5);
            Check.Near(car.Gauges.SpeedMps, 10, 0.7f);
        }

        public static void ABotStopsAtAClosedLineAndThenForAPerson()
        {
            CarController car = Stage.CarOnGround();
            PathDriver driver = car.gameObject.AddComponent<PathDriver>();
            (driver.Streets, driver.Personality) = (new GameObject("Town").transform, "commuter");
            Stage.Road(new Vector3(0, 0, -20), new Vector3(0, 0, 300)).transform.SetParent(driver.Streets, false);
            StopLine line = Stage.At("Lights", new Vector3(0, 0, 50)).AddComponent<StopLine>();
            PlayMode.Run(16);
            Check.That(car.transform.position is { z: > 40 and < 49, x: > 0.5f } && Math.Abs(car.Gauges.SpeedMps) < 0.2f, car.transform.position);
            line.IsClosed = false;
            Stage.At("Queue", new Vector3(0, 0, 100)).AddComponent<TrafficObstacle>().WidthM = 20;
            PlayMode.Run(16);
            Check.That(car.transform.position.z is > 80 and < 99, car.transform.position);
        }

        public static void AChaserFindsAnyObjectAsCarsComeAndGoAndCanFleeIt()
        {
            CarController bystander = Stage.CarOnGround(), car = Stage.Car(position: new Vector3(20, 0, 0));
            PathDriver driver = car.gameObject.AddComponent<PathDriver>();
            (driver.Quarry, driver.Personality) = (Stage.At("Thief", new Vector3(80, 0, 80)).transform, "chaser");
            float GapM() => (car.transform.position - driver.Quarry.position).magnitude;
            PlayMode.Run(1);
            UnityEngine.Object.Destroy(bystander.gameObject);
            PlayMode.Run(15);
            Check.That(GapM() < 12, GapM());
            driver.Flees = true;
            PlayMode.Run(20);
            Check.That(GapM() > 50, GapM());
            Stage.HasNoErrors();
        }

        public static void ABotOnItsRoofIsPutBackOnItsRoad()
        {
            CarController car = Stage.CarOnGround();
            car.transform.SetPositionAndRotation(new Vector3(0, 2, 0), Quaternion.AngleAxis(180, Vector3.forward));
            PathDriver driver = car.gameObject.AddComponent<PathDriver>();
            driver.Road = Stage.Road(new Vector3(0, 1, -10), new Vector3(0, 1, 400));
            int rescues = 0;
            driver.Rescued += _ => rescues++;
            PlayMode.Run(20);
            Check.That(rescues == 1 && car.Gauges.WheelsOnGround == 4 && car.transform.position.z > 20, (rescues, car.transform.position));
        }

        public static void ABadRoadOrPersonalityIsNamedOnceAndAGoodOneThenDrives()
        {
            CarController car = Stage.CarOnGround();
            PathDriver driver = car.gameObject.AddComponent<PathDriver>();
            driver.Road = Stage.Road(Vector3.zero);
            PlayMode.Run(0.1f);
            Stage.HasOneError("Car: the road Road needs at least 2");
            (driver.Road, driver.Personality) = (Stage.Road(Vector3.zero, Vector3.forward * 99), "maniac");
            PlayMode.Run(0.1f);
            Stage.HasOneError("maniac");
            driver.Personality = "racer";
            PlayMode.Run(2);
            Check.That(car.Gauges.SpeedMps > 2);
        }
    }
}
