using System;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class DrivingTests
    {
        public static void ABareCarStandsOnItsOriginAndDrivesAlongPlusZ()
        {
            CarController car = Stage.CarOnGround();
            PlayMode.Run(2);
            Check.That(car.transform.position.magnitude < 0.01f && car.WheelMeshes.Length == 4, car.transform.position);
            car.Throttle = 1;
            PlayMode.Run(9.6f);
            // The catalogue's hatchback reaches 100 km/h in that time.
            Check.Near(car.Body().linearVelocity.z * 3.6f, 100, 4);
            Check.That(Math.Abs(car.transform.position.x) < 1 && PlayMode.Errors.Count == 0, car.transform.position);
        }

        public static void SteeringRightTurnsRightAndLoadsTheLeftWheels()
        {
            CarController car = Stage.CarOnGround();
            car.Respawn(Vector3.zero, Quaternion.identity, 15);
            car.Steer = 0.1f;
            PlayMode.Run(1.5f);
            Check.That(car.transform.position.x > 2 && car.transform.forward.x > 0.2f, car.transform.position);
            Check.That(car.Wheels[0].LoadN > 1.3f * car.Wheels[1].LoadN && (car.transform.rotation * Vector3.right).y > 0.005f, "it leans outwards");
        }

        public static void WheelMeshesSitOnTheGroundSteerRightAndRollForwards()
        {
            Stage.Ground();
            CarController car = Stage.Car();
            car.WheelMeshes = Enumerable.Range(0, 4).Select(_ => new GameObject("Wheel").transform).ToArray();
            foreach (Transform mesh in car.WheelMeshes) mesh.SetParent(car.transform, false);
            car.WheelMeshes[3].localRotation = Quaternion.AngleAxis(180, Vector3.up);
            car.Respawn(Vector3.zero, Quaternion.identity, 1);
            car.Steer = 0.5f;
            PlayMode.Run(0.2f);

            (Transform frontLeft, Transform rearLeft, Transform rearRight) = (car.WheelMeshes[0], car.WheelMeshes[2], car.WheelMeshes[3]);
            Check.That(frontLeft.localPosition is { x: < -0.5f, z: > 1 } && rearRight.localPosition is { x: > 0.5f, z: < -1 }, frontLeft.localPosition);
            Check.Near(frontLeft.position.y, car.Core.Description.Wheels[0].RadiusM, 0.03f);
            Check.That((frontLeft.localRotation * Vector3.right).z < -0.1f, "the right end of a front axle swings back");
            Check.That((rearLeft.localRotation * Vector3.up).z > 0.3f, "the top of a wheel moves forwards");
            Check.That((rearRight.localRotation * Vector3.right).x < -0.99f, "a mesh that was turned round stays so");
        }

        public static void AHitOnOneSideHurtsThatSideAndNamesWhatItMet()
        {
            foreach (float side in new[] { 1f, -1 })
            {
                CarController car = Stage.CarOnGround();
                GameObject post = Stage.Block(new Vector3(2.6f * side, 0, 12), new Vector3(4.4f, 4, 2)), met = null;
                car.Happened += happened => met ??= happened.Kind == EventKind.Impact ? car.OtherIn(happened) : null;
                car.Respawn(Vector3.zero, Quaternion.identity, 10);
                PlayMode.Run(1.5f);
                Check.That((car.Gauges.HealthFrontLeft - car.Gauges.HealthFrontRight) * side > 0.05f, (car.Gauges.HealthFrontLeft, car.Gauges.HealthFrontRight));
                Check.That(car.Gauges.HealthRearLeft == 1 && car.Gauges.HealthRearRight == 1 && met == post);
            }
        }

        public static void AContactThatIsApartHurtsOnlyIfItCarriesAnImpulse()
        {
            static float AbsorbedJ(float separation, float impulse)
            {
                CarController car = Stage.CarOnGround();
                Collider wall = Stage.Block(new Vector3(50, 0, 0), Vector3.one).GetComponent<Collider>();
                car.Respawn(Vector3.zero, Quaternion.identity, 20);
                PlayMode.Run(0.1f);
                Vector3 nose = car.transform.position + new Vector3(0, 0.5f, 2), back = -Vector3.forward;
                PlayMode.ReportContact(car.GetComponent<Collider>(), wall, nose, back, separation, back * impulse);
                PlayMode.Run(0.1f);
                return car.Gauges.AbsorbedJ;
            }
            Check.That(AbsorbedJ(0.3f, 0) == 0 && AbsorbedJ(0.3f, 5000) > 0 && AbsorbedJ(-0.01f, 0) > 0);
        }

        public static void ARammedCarIsHurtBehindAndItsRammerInFront()
        {
            CarController rammer = Stage.CarOnGround(), rammed = Stage.Car(Stage.Asset("van"), new Vector3(0, 0, 6));
            // Boxes meet only at corners here, so the whole of this nose must lie within the van's tail.
            Stage.Block(new Vector3(0, 0.65f, 0), new Vector3(1.2f, 0.2f, 4)).transform.SetParent(rammer.transform, false);
            rammer.Respawn(Vector3.zero, Quaternion.identity, 10);
            PlayMode.Run(0.5f);
            Check.That(rammer.Gauges.HealthFrontLeft < 1 && rammer.Gauges.HealthRearLeft == 1, rammer.Gauges.HealthFrontLeft);
            Check.That(rammed.Gauges.HealthRearLeft < 1 && rammed.Gauges.HealthFrontLeft == 1, (rammed.Gauges.HealthRearLeft, rammed.Gauges.HealthFrontLeft));
            // Half the reduced mass of 1180 and 2350 kg, times the square of 10 m/s.
            Check.Near(rammer.Gauges.AbsorbedJ + rammed.Gauges.AbsorbedJ, 39300, 3000);
        }

        public static void ACrateHurtsByItsMassAndByTheSpeedBetweenThem()
        {
            static float AbsorbedJ(float massKg, float speedMps)
            {
                CarController car = Stage.CarOnGround();
                Stage.Floating(Stage.Block(new Vector3(0, 0.8f, 4), new Vector3(1, 0.5f, 1)), massKg).linearVelocity = Vector3.forward * speedMps;
                car.Respawn(Vector3.zero, Quaternion.identity, 10);
                PlayMode.Run(0.6f);
                return car.Gauges.AbsorbedJ;
            }
            (float light, float heavy, float fleeing) = (AbsorbedJ(100, 0), AbsorbedJ(5000, 0), AbsorbedJ(5000, 5));
            Check.That(light > 0 && heavy > 4 * light && fleeing > 0 && heavy > 3 * fleeing, (light, heavy, fleeing));
        }

        public static void AParkedCarRidesATurningPlatform()
        {
            Rigidbody platform = Stage.Ground().AddComponent<Rigidbody>();
            platform.isKinematic = true;
            CarController car = Stage.Car(position: new Vector3(5, 0, 0));
            car.Handbrake = 1;
            PlayMode.Run(0.5f);
            (platform.linearVelocity, platform.angularVelocity) = (new Vector3(0.2f, 0, 0.2f), Vector3.up * 0.05f);
            PlayMode.Run(8);
            Vector3 aboard = Quaternion.Inverse(platform.rotation) * (car.transform.position - platform.position);
            Check.That((aboard - new Vector3(5, 0.5f, 0)).magnitude < 0.1f && car.transform.forward.x > 0.35f, aboard);
        }

        public static void ACarThatTurnsOnARaftPushesItBackWithTheSameMomentum()
        {
            Rigidbody raft = Stage.Floating(Stage.Ground(), 2e5f);
            CarController car = Stage.Car();
            (car.Throttle, car.Steer) = (0.6f, 0.5f);
            PlayMode.Run(3);
            Vector3 own = car.Body().linearVelocity * car.Body().mass, both = own + raft.linearVelocity * raft.mass;
            Check.That(own.x > 3000 && new Vector3(both.x, 0, both.z).magnitude < 0.06f * own.magnitude, (own, both));
            Check.Near(both.y / (-3 * 9.81f * car.Body().mass), 1, 0.03f);
        }

        public static void WheelsIgnoreTriggersOtherLayersAndTheCarsOwnColliders()
        {
            CarController car = Stage.CarOnGround();
            Stage.Block(new Vector3(0, 0.05f, 0), new Vector3(9, 0.1f, 9)).GetComponent<Collider>().isTrigger = true;
            Stage.Block(new Vector3(0, 0.03f, 0), new Vector3(9, 0.06f, 9)).layer = 2;
            Stage.Block(new Vector3(0, 0.15f, 0), new Vector3(2, 0.05f, 4)).transform.SetParent(car.transform, false);
            PlayMode.Run(1);
            Check.That(car.GetGroundHit(0, out RaycastHit hit) && Math.Abs(hit.point.y) < 1e-3f && Math.Abs(car.transform.position.y) < 0.01f, hit.point);
            Check.That(car.GetComponent<BoxCollider>() == null && car.WheelMeshes.Length == 0, "it has its own collider and art");
        }

        public static void EachWheelReadsItsOwnSurfaceAndAnUnknownOneIsLoggedOnce()
        {
            CarController car = Stage.CarOnGround();
            GameObject verge = Stage.Block(new Vector3(5, 0, 0), new Vector3(10, 0.01f, 10));
            PlayMode.Run(0.1f);
            GroundSurface surface = verge.AddComponent<GroundSurface>();
            surface.Name = "ice";
            PlayMode.Run(0.1f);
            Check.That(car.Wheels[0].Surface == Surface.Tarmac && car.Wheels[1].Surface == Surface.Ice);
            surface.Name = "custard";
            PlayMode.Run(0.1f);
            Check.That(car.Wheels[1].Surface == Surface.Tarmac && PlayMode.Errors.Single().Contains("\"custard\" is not one of"));
        }

        public static void ManyCarsTakeOneBatchOfRaysAndMakeNoGarbage()
        {
            Stage.Ground().AddComponent<GroundSurface>().Name = "concrete";
            Stage.Block(new Vector3(0, 0, 6), new Vector3(100, 10, 2));
            CarController[] cars = Enumerable.Range(0, 3).Select(i => Stage.Car(position: Vector3.right * (5 * i))).ToArray();
            foreach (CarController car in cars) car.Throttle = 0.3f;
            cars[1].Car = Stage.Asset("");
            cars[1].Car.StreamingFile = "six_wheeler.json";
            PlayMode.Run(5);
            Check.That(cars[1].Wheels.Count == 6 && cars[1].Gauges.WheelsOnGround == 6 && cars[2].Gauges.WheelsOnGround == 4);
            int batches = PlayMode.Batches;
            PlayMode.Frame();
            Check.That(PlayMode.Batches == batches + 1 && PlayMode.World.Touches.Count >= cars.Length);
            Garbage.IsNotMadeBy(PlayMode.Frame);
        }

        public static void OneCarsRefusalOrListenerDoesNotStopTheOthers()
        {
            CarController broken = Stage.CarOnGround(), noisy = Stage.Car(position: Vector3.right * 5), sound = Stage.Car(position: Vector3.right * 10);
            (broken.Steer, sound.Throttle) = (float.NaN, 1);
            PlayMode.Run(1);
            Check.That(PlayMode.Errors.Single().Contains("steer") && sound.Gauges.SpeedMps > 1, PlayMode.Errors[0]);

            int steps = 0;
            noisy.Stepped += _ => throw new InvalidOperationException("oops");
            sound.Stepped += _ => steps++;
            PlayMode.Frame();
            Check.That(steps == 1 && PlayMode.Errors.Last().Contains("oops"));
        }

        public static void ACarThatIsRespawnedAfterItsStepRestsForThatTick()
        {
            CarController car = Stage.CarOnGround();
            car.Respawn(Vector3.zero, Quaternion.identity, 20);
            car.Steer = 0.5f;
            PlayMode.Run(0.5f);
            car.Stepped += _ => car.Respawn(Vector3.zero, Quaternion.identity);
            PlayMode.Frame();
            Check.That(car.Body().linearVelocity.magnitude < 1e-3f && car.Body().angularVelocity.magnitude < 1e-3f, car.Body().linearVelocity);
        }

        public static void AManualFleetStepsOnlyWhenItIsTold()
        {
            CarController car = Stage.CarOnGround();
            int steps = 0;
            car.Stepped += _ => steps++;
            Fleet.Manual = true;
            PlayMode.Frame();
            Fleet.Step(0.02f);
            Fleet.Manual = false;
            Check.That(steps == 1 && car.Wheels[0].LoadN > 0, steps);
        }
    }
}
