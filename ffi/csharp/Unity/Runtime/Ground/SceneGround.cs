#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// The static colliders near the cars of one physics scene, as ground that their wheels meet with their true radius and width.
    /// Unity tells nobody when a collider comes, goes or moves. So each car searches round itself, and the known ones are asked.
    /// </summary>
    public sealed class SceneGround
    {
        /// <summary>Each car searches this often, and every known collider is reviewed as often.</summary>
        internal const float SearchS = 0.1f;
        /// <summary>A collider is followed in every tick for the first time after it was found, and is forgotten after the second.</summary>
        private const float NearS = 0.5f, KeptS = 20;

        private static readonly List<SceneGround> All = new List<SceneGround>();

        private readonly PhysicsScene scene;
        private readonly Dictionary<Collider, SharedCollider> byCollider = new Dictionary<Collider, SharedCollider>();
        private readonly List<SharedCollider> known = new List<SharedCollider>();
        private readonly HashSet<string> warned = new HashSet<string>();
        private Collider[] found = new Collider[64];
        private double reviewedS;

        static SceneGround()
        {
            Reload.Before += FreeAll;
            TerrainCallbacks.heightmapChanged += (terrain, _, _) => Postpone(terrain);
            TerrainCallbacks.textureChanged += (terrain, _, _, _) => Postpone(terrain);
        }

        private SceneGround(PhysicsScene scene) => this.scene = scene;

        internal SharedGround Ground { get; } = new SharedGround();
        internal double NowS { get; private set; }

        /// <summary>Whether wheels meet a collider as shared ground now. If not, their rays find it.</summary>
        public static bool IsShared(Collider collider) => All.Exists(ground => ground.Has(collider));

        /// <summary>Has a collider read again. Call it after you edit its mesh or change its materials.</summary>
        public static void Refresh(Collider collider)
        {
            GroundSurface.Revision++;
            foreach (SceneGround ground in All)
            {
                if (ground.byCollider.TryGetValue(collider, out SharedCollider shared)) shared.Renew();
            }
        }

        internal static SceneGround Of(PhysicsScene scene)
        {
            foreach (SceneGround ground in All)
            {
                if (ground.scene == scene) return ground;
            }
            All.Add(new SceneGround(scene));
            return All[All.Count - 1];
        }

        internal static void TickAll(float dt)
        {
            foreach (SceneGround ground in All) ground.Tick(dt);
        }

        internal static void FreeAll()
        {
            foreach (SceneGround ground in All) ground.Ground.Dispose();
            All.Clear();
        }

        internal bool Has(Collider collider) => byCollider.TryGetValue(collider, out SharedCollider shared) && shared.IsShared;

        internal GameObject? Find(int id)
        {
            foreach (SharedCollider shared in known)
            {
                if (shared.Id == id && shared.Collider != null) return shared.Collider.gameObject;
            }
            return null;
        }

        /// <summary>Shares every static collider within a sphere. It makes no garbage unless one is new.</summary>
        internal void Search(Vector3 centre, float radiusM, int layers, PhysicsSim car)
        {
            int count;
            while ((count = scene.OverlapSphere(centre, radiusM, found, layers, QueryTriggerInteraction.Ignore)) == found.Length)
            {
                found = new Collider[2 * count];
            }
            for (int i = 0; i < count; i++)
            {
                if (!ColliderShapes.IsStatic(found[i])) continue;
                if (!byCollider.TryGetValue(found[i], out SharedCollider shared)) known.Add(byCollider[found[i]] = shared = new SharedCollider(found[i], Ground));
                shared.FoundS = NowS;
                if (shared.Share(car, NowS) is string reason && warned.Add(reason))
                {
                    Debug.LogWarning($"Gripline: {found[i].name}: each wheel finds it by one ray, since {reason}", found[i]);
                }
            }
            Array.Clear(found, 0, count);
        }

        private static void Postpone(Terrain terrain)
        {
            if (!terrain.TryGetComponent(out TerrainCollider collider)) return;
            foreach (SceneGround ground in All)
            {
                if (ground.byCollider.TryGetValue(collider, out SharedCollider shared)) shared.Postpone(ground.NowS);
            }
        }

        private void Tick(float dt)
        {
            NowS += dt;
            bool reviews = NowS - reviewedS >= SearchS;
            if (reviews) reviewedS = NowS;
            for (int i = known.Count - 1; i >= 0; i--)
            {
                SharedCollider shared = known[i];
                if (!reviews && NowS - shared.FoundS > NearS) continue;
                if (ColliderShapes.IsStatic(shared.Collider) && NowS - shared.FoundS < KeptS)
                {
                    if (reviews) shared.Review(NowS);
                    shared.Follow(NowS);
                    continue;
                }
                shared.Withdraw();
                byCollider.Remove(shared.Collider);
                known.RemoveAt(i);
            }
        }
    }
}
