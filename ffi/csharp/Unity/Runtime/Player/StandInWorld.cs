#nullable enable
using System.Linq;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Ground and a sun, for a scene that has none yet.</summary>
    internal static class StandInWorld
    {
        private const float WidthM = 4000, DepthM = 2, ChequerM = 5, SearchM = 1e5f;
        private const int MostSearched = 1024;
        private static readonly Color Pale = new Color(0.45f, 0.47f, 0.49f), Dark = new Color(0.33f, 0.34f, 0.36f);

        public static void Complete(CarController car)
        {
            if (!HasGround(car)) AddGround(car);
            if (Object.FindAnyObjectByType<Light>() == null) AddSun();
        }

        private static void AddSun()
        {
            Light sun = new GameObject("Stand-in Sun").AddComponent<Light>();
            (sun.type, sun.shadows) = (LightType.Directional, LightShadows.Soft);
            sun.transform.rotation = Quaternion.LookRotation(new Vector3(-0.35f, -0.8f, 0.5f));
        }

        private static bool HasGround(CarController car)
        {
            var found = new Collider[MostSearched];
            int count = car.gameObject.scene.GetPhysicsScene().OverlapSphere(car.transform.position, SearchM, found, car.GroundLayers, QueryTriggerInteraction.Ignore);
            return count == found.Length || found.Take(count).Any(Scenery.IsFirm);
        }

        private static void AddGround(CarController car)
        {
            var ground = new GameObject("Stand-in Ground") { layer = Enumerable.Range(0, 32).FirstOrDefault(layer => (car.GroundLayers >> layer & 1) != 0) };
            ground.transform.position = car.transform.position + car.transform.rotation * car.Footprint + Vector3.down * (DepthM / 2);
            var size = new Vector3(WidthM, DepthM, WidthM);
            ground.AddComponent<BoxCollider>().size = size;

            // Chequers show the car's speed.
            var chequers = new Texture2D(2, 2) { filterMode = FilterMode.Point };
            chequers.SetPixels(new[] { Pale, Dark, Dark, Pale });
            chequers.Apply();
            Material paving = Blockout.Shape(PrimitiveType.Cube, "Paving", ground.transform, Color.white, default, size).GetComponent<Renderer>().material;
            (paving.mainTexture, paving.mainTextureScale) = (chequers, new Vector2(WidthM / (2 * ChequerM), WidthM / (2 * ChequerM)));
        }
    }
}
