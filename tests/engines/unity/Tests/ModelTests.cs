using System;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class ModelTests
    {
        public static void ACarFittedToATurnedModelInCentimetresDrivesWithItsWheelsInTheirArches()
        {
            CarController car = Stage.CarOnGround();
            Transform model = new GameObject("Van").transform;
            model.SetParent(car.transform, false);
            (model.localRotation, model.localScale) = (Quaternion.AngleAxis(90, Vector3.up), Vector3.one * 0.01f);
            Part(model, "Body", new Vector3(0, 110, 0), new Vector3(90, 70, 230));
            (string Name, Vector3 Hub)[] wheels =
            {
                ("Wheel_FL", new Vector3(-80, 33, 150)), ("Wheel_FR", new Vector3(80, 33, 150)),
                ("Wheel_RL", new Vector3(-80, 33, -140)), ("Wheel_RR", new Vector3(80, 33, -140)),
            };
            Transform[] meshes = wheels.Select(it => Part(model, it.Name, it.Hub, new Vector3(10, 33, 33))).ToArray();
            PlayMode.Run(0.1f);

            car.FitToModel(model);
            car.Respawn(Vector3.zero, Quaternion.identity);
            car.Throttle = 0.5f;
            PlayMode.Run(3);
            Check.That(car.transform.position.z > 5 && Math.Abs(model.position.y) < 0.03f && PlayMode.Errors.Count == 0, car.transform.position);
            for (int i = 0; i < 4; i++) Check.Near((meshes[i].TransformPoint(wheels[i].Hub) - model.TransformPoint(wheels[i].Hub)).magnitude, 0, 0.04f);
        }

        public static void AFitKeepsTheAssetsPartsAndWithOptionsStillFacesForwards()
        {
            CarController car = Stage.CarOnGround(Stage.Asset("coupe", ("assists", "kart_racer")));
            Transform model = Stage.At("Van", default, car.transform).transform;
            Part(model, "Body", new Vector3(0, 1.1f, 0), new Vector3(0.9f, 0.7f, 2.3f));
            foreach (int corner in new[] { 0, 1, 2, 3 }) Part(model, $"Wheel{corner}", new Vector3(corner % 2 * 1.6f - 0.8f, 0.33f, corner / 2 * 3 - 1.5f), new Vector3(0.1f, 0.33f, 0.33f));
            car.FitToModel(model, "{\"mass_kg\": 1800}");
            Check.That(model.forward.z > 0.99f && car.Core.Description.MassKg == 1800, model.forward);
            Check.That(car.Core.Sim.SpecJson().Contains("kart_racer"));
        }

        /// <summary>Its pivot is the model's.</summary>
        private static Transform Part(Transform model, string name, Vector3 middle, Vector3 half)
        {
            var part = new GameObject(name);
            part.transform.SetParent(model, false);
            Vector3 Corner(int it) => middle + Vector3.Scale(half, new Vector3(2 * (it & 1) - 1, (it & 2) - 1, (it >> 2) * 2 - 1));
            part.AddComponent<MeshFilter>().sharedMesh = new Mesh { vertices = Enumerable.Range(0, 8).Select(Corner).ToArray() };
            part.AddComponent<MeshRenderer>();
            return part.transform;
        }
    }
}
