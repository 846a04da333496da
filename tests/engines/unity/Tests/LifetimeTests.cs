using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class LifetimeTests
    {
        public static void DestroyingTheLastCarFreesItsHandleAndTheRays()
        {
            CarController car = Stage.CarOnGround();
            PlayMode.Frame();
            ulong handle = car.Core.Sim.Handle;
            Check.That(PlayMode.NativeArrays == 2);
            PlayMode.Clear();
            Check.Refuses(() => PhysicsSim.Borrow(handle), Status.InvalidHandle, "");
            Check.That(PlayMode.NativeArrays == 0 && Fleet.Cars.Count == 0);
            Check.Refuses(() => car.Change("{}"), Status.InvalidHandle, "");
        }

        public static void AReloadFreesEveryHandleAndPlayGoesOnWhereItWas()
        {
            CarController car = Stage.CarOnGround();
            MatchRunner runner = new GameObject("Race").AddComponent<MatchRunner>();
            car.Throttle = 1;
            car.Core.Sim.SetHealth(Part.Brakes, 0.5f);
            PlayMode.Run(2);
            (ulong sim, ulong match, int tick, float speedMps) = (car.Core.Sim.Handle, runner.Match.Handle, runner.Match.State.Tick, car.Gauges.SpeedMps);
            int objects = PlayMode.Objects.Count;

            PlayMode.Reload(meanwhile: () =>
            {
                Check.Refuses(() => PhysicsSim.Borrow(sim), Status.InvalidHandle, "");
                Check.Refuses(() => Match.Borrow(match), Status.InvalidHandle, "");
                Check.That(PlayMode.NativeArrays == 0 && car.Core.Sim.Handle == sim, "reaching for the car makes no other");
            });
            PlayMode.Run(0.2f);
            Check.That(car.Gauges.HealthBrakes == 0.5f && car.Gauges.SpeedMps > speedMps, car.Gauges.SpeedMps);
            Check.Near(runner.Match.State.Tick - tick, 0.2f * Match.TickHz, 1);
            Check.That(PlayMode.Objects.Count == objects && PlayMode.Errors.Count == 0, PlayMode.Objects.Count);
        }

        public static void ADisabledOrKinematicCarRestsAndKeepsItsDamage()
        {
            CarController car = Stage.CarOnGround();
            int steps = 0;
            car.Stepped += _ => steps++;
            car.Core.Sim.SetHealth(Part.Engine, 0.7f);
            car.enabled = false;
            PlayMode.Frame();
            (car.enabled, car.Body().isKinematic) = (true, true);
            PlayMode.Frame();
            car.Body().isKinematic = false;
            PlayMode.Frame();
            Check.That(steps == 1 && car.Gauges.HealthEngine == 0.7f, steps);
        }

        public static void ABlockoutHasNoCollidersAndTakesThePipelinesShaderInAPlayer()
        {
            CarController car = Stage.CarOnGround();
            PlayMode.Pipeline = new Pipeline();
            PlayMode.Frame();
            Renderer[] parts = car.GetComponentsInChildren<Renderer>();
            Check.That(parts.Length == 6 && parts.All(it => it.sharedMaterial.shader == PlayMode.Pipeline.defaultShader), parts.Length);
            Check.That(car.GetComponentsInChildren<Collider>().Single().gameObject == car.gameObject);
        }

        private sealed class Pipeline : UnityEngine.Rendering.RenderPipelineAsset { }

        public static void CollidersLeftOnWheelsAreNamed()
        {
            CarController car = Stage.CarOnGround();
            GameObject old = new GameObject("Old"), mesh = Stage.Block(Vector3.up, Vector3.one);
            old.AddComponent<WheelCollider>().transform.SetParent(car.transform, false);
            mesh.transform.SetParent(car.transform, false);
            car.WheelMeshes = new[] { mesh.transform };
            PlayMode.Frame();
            Check.That(PlayMode.Errors.Any(it => it.Contains("WheelCollider from Old")) && PlayMode.Errors.Any(it => it.Contains("collider from Cube")));
        }
    }
}
