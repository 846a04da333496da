#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>One car's use of its scene's shared ground.</summary>
    internal sealed class GroundLink
    {
        /// <summary>A search covers the car's length, and its travel for this many searches.</summary>
        private const float SearchesAhead = 3;
        private const int LayerCount = 32;

        private (uint Wheels, uint Hull) layers;
        private double searchedS;

        /// <summary>Null while the car does not share.</summary>
        public SceneGround? Shared { get; private set; }

        /// <summary>Call it before each step. It makes no garbage unless there is a new collider near.</summary>
        public void Tick(bool shares, Rigidbody body, Gripline.CarController car, int wheelLayers)
        {
            SceneGround? wanted = shares ? SceneGround.Of(body.gameObject.scene.GetPhysicsScene()) : null;
            bool isChanged = wanted != Shared || (wanted != null && (uint)wheelLayers != layers.Wheels);
            if (!isChanged && (wanted == null || wanted.NowS - searchedS < SceneGround.SearchS)) return;
            (uint, uint) now = ((uint)wheelLayers, LayersMetBy(body));
            if (isChanged || now != layers) car.Sim.SetGround(wanted?.Ground, now.Item1, now.Item2);
            (Shared, layers) = (wanted, now);
            if (wanted == null) return;
            searchedS = wanted.NowS;
            float radiusM = car.Description.SizeM.Length() + Bodies.Velocity(body).magnitude * SearchesAhead * SceneGround.SearchS;
            if (float.IsFinite(radiusM + body.position.sqrMagnitude)) wanted.Search(body.worldCenterOfMass, radiusM, wheelLayers, car.Sim);
        }

        /// <summary>Has the next tick search, since the car is somewhere else.</summary>
        public void Hurry() => searchedS = double.NegativeInfinity;

        private static uint LayersMetBy(Rigidbody body)
        {
            (uint met, int own) = (0, body.gameObject.layer);
            for (int layer = 0; layer < LayerCount; layer++) met |= Physics.GetIgnoreLayerCollision(own, layer) ? 0 : 1u << layer;
            return body.detectCollisions ? met & ~(uint)body.excludeLayers.value : 0;
        }
    }
}
