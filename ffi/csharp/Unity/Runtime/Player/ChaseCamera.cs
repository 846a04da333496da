#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Follows a car from behind. It never rolls, and it comes closer rather than look through the ground or a wall.</summary>
    [AddComponentMenu("Gripline/Chase Camera"), DisallowMultipleComponent]
    // After the cars are drawn.
    [DefaultExecutionOrder(200)]
    public sealed class ChaseCamera : MonoBehaviour
    {
        [Tooltip("A Car Controller or a Match Car. For a Match Runner it follows the player's car, or else the first.")]
        public Transform? Target;
        [Tooltip("A factor on its distance from the car.")]
        [Range(0.3f, 4)] public float Distance = 1;
        [Tooltip("How quickly it swings round after the car.")]
        [Range(0.5f, 30)] public float SwingPerS = 4;

        private readonly ChaseView view = new ChaseView();
        private IDrawnCar? followed;
        private ErrorLog errors;

        /// <summary>Has the main camera follow a target. A scene with no main camera gets one.</summary>
        public static ChaseCamera OnMainCamera(Transform target)
        {
            Camera camera = Camera.main;
            if (camera == null) camera = new GameObject("Main Camera") { tag = "MainCamera" }.AddComponent<Camera>();
            if (FindAnyObjectByType<AudioListener>() == null) camera.gameObject.AddComponent<AudioListener>();
            if (!camera.TryGetComponent(out ChaseCamera chase)) chase = camera.gameObject.AddComponent<ChaseCamera>();
            chase.Target = target;
            return chase;
        }

        private void LateUpdate()
        {
            if (FindCar() is not { Description: CarDescription description } car) return;
            if (car != followed) view.Snap();
            (followed, view.Distance, view.SwingPerS) = (car, Distance, SwingPerS);
            view.Follow(description, car.InWorld(), car.Gauges.Drift != 0, Time.deltaTime);
            Vector3 aim = view.Aim.ToUnity(), back = view.Eye.ToUnity() - aim;
            if (!(back.sqrMagnitude > 0 && float.IsFinite(back.sqrMagnitude))) return;
            if (ObstacleM(car, aim, back) is float obstacleM) view.KeepBefore(obstacleM);
            transform.SetPositionAndRotation(view.Eye.ToUnity(), Quaternion.LookRotation(-back));
        }

        private IDrawnCar? FindCar()
        {
            if (Target == null) return null;
            if (Target.TryGetComponent(out IDrawnCar car)) return car;
            if (Target.TryGetComponent(out MatchRunner runner))
            {
                MatchCar? seated = runner.Cars.Count > 0 ? runner.Cars[runner.PlayerSeat ?? 0] : null;
                return seated != null ? seated : null;
            }
            errors.Report(this, $"ChaseCamera's Target, {Target.name}, has no Car Controller, Match Car or Match Runner");
            return null;
        }

        private static float? ObstacleM(IDrawnCar car, Vector3 aim, Vector3 back) => car switch
        {
            CarController hosted when Scenery.Cast(hosted, aim, back.normalized, back.magnitude, out RaycastHit hit) => hit.distance,
            MatchCar seated => seated.CastRay(aim, aim + back)?.DistanceM,
            _ => null,
        };
    }
}
