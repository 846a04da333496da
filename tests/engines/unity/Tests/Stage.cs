using System.Linq;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    /// <summary>Builds scenes as a user's script would.</summary>
    internal static class Stage
    {
        /// <summary>Begins a new scene.</summary>
        public static GameObject Ground()
        {
            PlayMode.Clear();
            return Block(new Vector3(0, -0.5f, 0), new Vector3(1000, 1, 1000));
        }

        public static CarController CarOnGround(CarAsset asset = null)
        {
            Ground();
            return Car(asset);
        }

        public static CarController Car(CarAsset asset = null, Vector3 position = default)
        {
            CarController car = new GameObject("Car") { transform = { position = position } }.AddComponent<CarController>();
            car.Car = asset;
            return car;
        }

        public static CarAsset Asset(string name, params (string Path, string Value)[] settings)
        {
            CarAsset asset = ScriptableObject.CreateInstance<CarAsset>();
            (asset.name, asset.Base) = ("Asset", name);
            asset.Settings.AddRange(settings.Select(it => new CarAsset.Setting { Path = it.Path, Value = it.Value }));
            return asset;
        }

        public static GameObject Block(Vector3 position, Vector3 size)
        {
            GameObject block = GameObject.CreatePrimitive(PrimitiveType.Cube);
            (block.transform.position, block.transform.localScale) = (position, size);
            return block;
        }

        /// <summary>It floats, and hardly turns.</summary>
        public static Rigidbody Floating(GameObject block, float massKg)
        {
            Rigidbody body = block.AddComponent<Rigidbody>();
            (body.mass, body.inertiaTensor, body.useGravity) = (massKg, Vector3.one * (1e4f * massKg), false);
            return body;
        }

        public static GameObject At(string name, Vector3 position, Transform parent = null)
        {
            var made = new GameObject(name);
            made.transform.SetParent(parent, false);
            made.transform.position = position;
            return made;
        }

        public static RoadPath Road(params Vector3[] points)
        {
            RoadPath road = new GameObject("Road").AddComponent<RoadPath>();
            foreach (Vector3 point in points) At("Point", point, road.transform);
            return road;
        }

        /// <summary>It is closed, and goes round the origin from +X towards +Z.</summary>
        public static RoadPath Ring(float radiusM)
        {
            RoadPath road = Road(Enumerable.Range(0, 12).Select(i => Quaternion.AngleAxis(-30 * i, Vector3.up) * Vector3.right * radiusM).ToArray());
            road.Closed = true;
            return road;
        }

        public static MatchRunner Runner(string setup)
        {
            PlayMode.Clear();
            MatchRunner runner = new GameObject("Runner").AddComponent<MatchRunner>();
            runner.Setup = setup;
            return runner;
        }

        public static void HasNoErrors([System.Runtime.CompilerServices.CallerLineNumber] int line = 0) =>
            Gripline.Tests.Check.That(PlayMode.Errors.Count == 0, PlayMode.Errors.FirstOrDefault(), line);

        public static void HasOneError(string words, [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
        {
            Gripline.Tests.Check.That(PlayMode.Errors.Count == 1 && PlayMode.Errors[0].Contains(words), string.Join("\n", PlayMode.Errors), line);
            PlayMode.Errors.Clear();
        }

        public static Rigidbody Body(this Component car) => car.GetComponent<Rigidbody>();

        public static T[] All<T>() => PlayMode.Objects.Select(it => it.GetComponent<T>()).Where(it => it != null).ToArray();
    }
}
