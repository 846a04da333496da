using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    /// <summary>The work that a car leaves out when it is parked, far away or out of sight.</summary>
    internal static class CostTests
    {
        public static void AParkedCarCastsFewRaysAndWakesAtThePedal()
        {
            CarController car = Parked(out _);
            (int batches, Vector3 place) = (PlayMode.Batches, car.transform.position);
            PlayMode.Run(5);
            Check.That(PlayMode.Batches - batches <= 5 / 0.25f + 1, PlayMode.Batches - batches);
            Check.That((car.transform.position - place).magnitude < 1e-3f, car.transform.position);
            car.Throttle = 1;
            PlayMode.Frame();
            Check.That(!car.Body().IsSleeping() && car.Gauges.Throttle > 0);
        }

        public static void ASleepingCarFallsWhenTheRoadGoes()
        {
            CarController car = Parked(out GameObject ground);
            UnityEngine.Object.Destroy(ground);
            PlayMode.Run(1.3f);
            Check.That(car.transform.position.y < -4.9f, car.transform.position);
        }

        public static void ASleepingCarIsHurtByWhatHitsIt()
        {
            CarController car = Parked(out _), other = Stage.Car(position: new Vector3(0, 0, -15));
            // Boxes meet only at corners here.
            Stage.Block(new Vector3(0, 0.65f, 0), new Vector3(1.2f, 0.2f, 4)).transform.SetParent(other.transform, false);
            other.Respawn(other.transform.position, Quaternion.identity, 15);
            int impacts = 0;
            car.Happened += it => impacts += it.Kind == EventKind.Impact ? 1 : 0;
            PlayMode.Run(1.5f);
            Check.That(impacts > 0 && car.transform.position.z > 1, (impacts, car.transform.position));
        }

        public static void OnlyACarFarFromTheCameraIsInLowDetail()
        {
            Vector3 Drive(float detailM)
            {
                CarController car = Stage.CarOnGround();
                new GameObject("Camera") { tag = "MainCamera", transform = { position = new Vector3(0, 200, 0) } }.AddComponent<Camera>();
                car.Respawn(Vector3.zero, Quaternion.identity, 15);
                (car.DetailM, car.Steer, car.Throttle) = (detailM, 0.05f, 0.2f);
                PlayMode.Run(4);
                return car.transform.position;
            }
            (Vector3 full, Vector3 low) = (Drive(-1), Drive(0));
            Check.That(!full.Equals(low) && (full - low).magnitude < 0.05f * full.magnitude, (full, low));
            Check.That(Drive(100).Equals(low) && Drive(400).Equals(full));
        }

        public static void WheelsAreSeldomPosedOutOfSight()
        {
            CarController car = Stage.CarOnGround();
            car.Respawn(Vector3.zero, Quaternion.identity, 5);
            PlayMode.Run(0.1f);
            int Turns() => Enumerable.Range(0, 16).Count(_ =>
            {
                Vector3 rim = car.WheelMeshes[0].localRotation * Vector3.forward;
                PlayMode.Frame();
                return (car.WheelMeshes[0].localRotation * Vector3.forward - rim).magnitude > 0.01f;
            });
            Check.Near(Turns(), 16, 0);
            PlayMode.IsAllCulled = true;
            Check.Near(Turns(), 2, 0);
        }

        private static CarController Parked(out GameObject ground)
        {
            ground = Stage.Ground();
            CarController car = Stage.Car();
            PlayMode.Run(5);
            return car;
        }
    }
}
