using System;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class TowingTests
    {
        public static void ASemiMakesItsTrailerTowsItBrakesItAndBringsItToARespawn()
        {
            CarController car = Stage.CarOnGround(Stage.Asset("semi"));
            TowHitch hitch = car.gameObject.AddComponent<TowHitch>();
            (car.Throttle, car.Steer) = (1, 0.1f);
            PlayMode.Run(8);
            Stage.HasNoErrors();
            (CarController trailer, ConfigurableJoint joint) = (hitch.Trailer, car.GetComponent<ConfigurableJoint>());
            float GapM() => (car.transform.TransformPoint(joint.anchor) - trailer.transform.TransformPoint(joint.connectedAnchor)).magnitude;
            Check.That(trailer.Gauges.SpeedMps > 3 && GapM() < 0.05f && trailer.Wheels.All(it => it.LoadN > 0), (trailer.Gauges.SpeedMps, GapM()));
            Check.That(joint.axis == Vector3.up && joint.angularZMotion == ConfigurableJointMotion.Locked);
            Check.Near(joint.highAngularXLimit.limit * Mathf.Deg2Rad, car.Core.Description.Hitch.SwingRad, 1e-4f);
            (car.Throttle, car.Brake) = (0, 1);
            PlayMode.Run(0.4f);
            Check.That(Math.Abs(trailer.Wheels[0].BrakeTorqueNm) > 100);
            car.Brake = 0;
            car.Respawn(new Vector3(100, 0, 0), Quaternion.AngleAxis(90, Vector3.up));
            Check.That(GapM() < 1e-3f && trailer.transform.position.x < 99, GapM());
            Garbage.IsNotMadeBy(PlayMode.Frame);

            PlayMode.Reload(() => { });
            PlayMode.Run(0.2f);
            Check.That(hitch.IsCoupled && hitch.Trailer == trailer && Fleet.Cars.Count == 2 && car.GetComponentsInChildren<ConfigurableJoint>().Length == 1);
            car.Car = Stage.Asset("coupe");
            PlayMode.Run(0.2f);
            Check.That(trailer == null && !hitch.IsCoupled && car.GetComponent<ConfigurableJoint>() == null);
            Stage.HasNoErrors();
        }

        public static void ARopePullsAnotherCarUntilThatIsDestroyed()
        {
            CarController car = Stage.CarOnGround(Stage.Asset("pickup")), wreck = Stage.Car(position: new Vector3(30, 0, 0));
            TowHitch hitch = car.gameObject.AddComponent<TowHitch>();
            (hitch.Trailer, hitch.RopeM, car.Throttle) = (wreck, 6, 0.5f);
            PlayMode.Run(6);
            Check.That(wreck.Gauges.SpeedMps > 2 && Math.Abs(wreck.transform.position.x) < 1, wreck.transform.position);
            Check.Near(PlayMode.Objects.Single(it => it.name == "Rope").transform.localScale.z, 6, 0.6f);
            UnityEngine.Object.Destroy(wreck.gameObject);
            PlayMode.Run(0.1f);
            Check.That(!hitch.IsCoupled && !PlayMode.Objects.Any(it => it.name == "Rope"));
            Stage.HasNoErrors();
        }

        public static void ATrailerIsCoupledOnlyFromNearAndStaysBehindWhenItIsLetGo()
        {
            CarController car = Stage.CarOnGround(Stage.Asset("pickup")), caravan = Stage.Car(Stage.Asset("caravan"), new Vector3(0, 0, -30));
            TowHitch hitch = car.gameObject.AddComponent<TowHitch>();
            Check.That(!hitch.Couple(caravan, fetch: false) && !hitch.IsCoupled);
            Stage.HasOneError("m apart");
            Check.That(!hitch.Couple(Stage.Car(position: Vector3.right * 20)));
            Stage.HasOneError("Car: ");
            Check.That(hitch.Couple(caravan));
            PlayMode.Run(1);
            hitch.Uncouple();
            PlayMode.Run(1);
            Check.That(hitch.Couple(caravan, fetch: false));
            hitch.Uncouple();
            Vector3 parked = caravan.transform.position;
            car.Throttle = 1;
            PlayMode.Run(3);
            Check.That(car.transform.position.z > 5 && (caravan.transform.position - parked).magnitude < 0.3f, caravan.transform.position);
        }
    }
}
