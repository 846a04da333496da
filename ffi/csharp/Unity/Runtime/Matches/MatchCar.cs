#nullable enable
using System;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>What a <see cref="MatchRunner"/> draws for one seat, nose along +Z. It needs no Rigidbody and no collider.</summary>
    [AddComponentMenu("Gripline/Match Car"), DisallowMultipleComponent]
    public sealed class MatchCar : MonoBehaviour, IDrawnCar
    {
        /// <summary>A match that has not ticked for this long is paused, or is a replay at its end.</summary>
        private const float HeldS = 0.1f;

        [Tooltip("The point on the road midway between the first and last axles, in metres from this object's origin.")]
        public Vector3 Footprint;
        [Tooltip("Front left, front right, then each axle behind. Each has its pivot at its hub, and starts pointing straight ahead.")]
        public Transform?[] WheelMeshes = Array.Empty<Transform>();

        private WheelRig rig = new WheelRig();
        private Vector3 centreOfMass;
        private Wheel[] wheels = Array.Empty<Wheel>();
        private Action<float>? hit;
        private int tick;
        private float heldS;

        event Action<float>? IDrawnCar.Hit { add => hit += value; remove => hit -= value; }

        /// <summary>Its index in the match's records. A trailer has its tow car's.</summary>
        public int Seat { get; private set; }

        /// <summary>Its size and wheels. Null once its match has gone.</summary>
        public CarDescription? Description { get; private set; }

        /// <summary>The trailer that came with its car, or null.</summary>
        public MatchCar? Trailer { get => trailer; internal set => trailer = value; }

        private MatchCar? trailer;

        internal MatchView? View { get; private set; }
        internal bool IsTrailer { get; private set; }
        internal CarPose Latest { get; private set; }
        internal BodyState InMatch => new BodyState { Position = Latest.Position, Orientation = Latest.Orientation, Velocity = Latest.Velocity };

        Gauges IDrawnCar.Gauges => View!.Gauges[Seat];
        ArraySegment<Wheel> IDrawnCar.Wheels => wheels;
        Transform?[] IDrawnCar.WheelMeshes => WheelMeshes;
        Transform IDrawnCar.Transform => transform;
        Vector3 IDrawnCar.CentreOfMass => centreOfMass;
        Vector3 IDrawnCar.Velocity => transform.parent.rotation * Latest.Velocity.ToUnity();
        bool IDrawnCar.IsRunning => heldS <= HeldS && wheels.Length == Description?.Wheels.Count;

        /// <summary>A match keeps the dents of its seats' cars alone.</summary>
        void IDrawnCar.ReadDents(Numerics.Vector3[] dents)
        {
            Records<Numerics.Vector3> all = View!.DentsOf(Seat);
            for (int node = 0; node < dents.Length; node++) dents[node] = IsTrailer ? default : all[node];
        }

        internal void Fit(MatchView view, int seat, CarDescription car, bool isTrailer) =>
            (View, Seat, Description, IsTrailer, centreOfMass) = (view, seat, car, isTrailer, Footprint - new Hull(car).Footprint.ToUnity());

        /// <summary>Says that its match may be freed at any time, while the object lasts until the end of the frame.</summary>
        internal void Release()
        {
            (View, Description) = (null, null);
            if (trailer != null) trailer.Release();
        }

        internal void Pose(MatchView view, in CarPose pose)
        {
            if (gameObject.activeSelf != pose.Present) gameObject.SetActive(pose.Present);
            if (!pose.Present) return;
            (Latest, heldS, tick) = (pose, view.State.Tick == tick ? heldS + Time.unscaledDeltaTime : 0, view.State.Tick);
            Quaternion turn = pose.Orientation.ToUnity();
            (transform.localPosition, transform.localRotation) = (pose.Position.ToUnity() - turn * centreOfMass, turn);
            if (wheels.Length != pose.WheelCount) wheels = new Wheel[pose.WheelCount];
            for (int i = 0; i < wheels.Length; i++) rig.Pose(transform, centreOfMass, WheelMeshes, i, wheels[i] = view.Wheels[pose.FirstWheel + i]);
        }

        internal void TellOfHit(float closingMps) => Listeners.Tell(hit, closingMps, this);

        /// <summary>Meets the match's ground and walls, between two points in Unity's world.</summary>
        internal RayHit? CastRay(Vector3 from, Vector3 to) =>
            View?.CastRay(transform.parent.InverseTransformPoint(from).ToGripline(), transform.parent.InverseTransformPoint(to).ToGripline(), bodies: false);
    }
}
