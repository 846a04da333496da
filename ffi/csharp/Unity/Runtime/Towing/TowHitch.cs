#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// Tows a trailer, or any car by a rope, behind the car on this object. It makes the joint, passes the brakes on, and brings what
    /// it tows along when the car respawns. With no <see cref="Trailer"/>, it makes the one that the car comes with, as <c>semi</c> does.
    /// </summary>
    [AddComponentMenu("Gripline/Tow Hitch"), RequireComponent(typeof(CarController)), DisallowMultipleComponent]
    public sealed class TowHitch : MonoBehaviour
    {
        [Tooltip("What it tows from the start. To change that while the game runs, call Couple.")]
        public CarController? Trailer;
        [Tooltip("Over 0, it tows by a rope of this length. It is read at each coupling.")]
        [Min(0)] public float RopeM;
        [Tooltip("Whether it draws its rope.")]
        public bool DrawsRope = true;

        private CarController car = null!;
        [NonSerialized] private CarController? towed;
        [NonSerialized] private bool isFetching;
        private TowLink? link;
        private ErrorLog errors;
        /// <summary>What the joint and the trailer were made for.</summary>
        private (CarDescription? Car, CarDescription? Towed) fitted;
        // Unity carries these over a reload of the scripts.
        private ConfigurableJoint? joint;
        private Transform? rope;
        private CarController? made;
        private string madeFrom = "";
        private bool isDue = true;
        /// <summary>The trailer that it made has been uncoupled, and so belongs to the scene.</summary>
        private bool wasLeft;

        /// <summary>It made a trailer, which is now <see cref="Trailer"/>. Give that your own model here.</summary>
        public event Action<CarController>? TrailerMade;

        /// <summary>Whether it is towing now.</summary>
        public bool IsCoupled => link != null;

        /// <summary>Takes a car in tow. With <paramref name="fetch"/> that is put in place behind the car, and otherwise it must be near enough.</summary>
        /// <returns>False if it is refused. The reason is logged.</returns>
        public bool Couple(CarController other, bool fetch = true)
        {
            Uncouple();
            try
            {
                if (other == null || other == car || !other.isActiveAndEnabled || !isActiveAndEnabled) throw new ArgumentException("TowHitch must be enabled, and needs another enabled car to tow");
                car.FollowAsset();
                other.FollowAsset();
                link = new TowLink(car.Core, other.Core, RopeM, mustReach: !fetch);
            }
            catch (Exception refusal) when (refusal is GriplineException or ArgumentException)
            {
                errors.Clear();
                errors.Report(this, refusal.Message);
                return false;
            }
            Trailer = towed = other;
            (car.Couplings, other.Couplings) = (car.Couplings + 1, other.Couplings + 1);
            other.Freeing += Release;
            if (fetch) Fetch(car);
            else if (!link.IsRope) HitchJoint.Shift(other, Vector3.Scale((link.Hitch - link.Eye).ToUnity(), new Vector3(1, 0, 1)));
            Join();
            return true;
        }

        /// <summary>Lets go. A trailer puts down its stand, and holds its brakes on. From then on it outlasts the car.</summary>
        public void Uncouple()
        {
            wasLeft |= link != null && towed == made;
            Release();
            isDue = false;
        }

        private void OnEnable()
        {
            car = GetComponent<CarController>();
            car.Respawned += Fetch;
            car.Freeing += Release;
            Fleet.Preparing += Prepare;
        }

        private void OnDisable()
        {
            car.Respawned -= Fetch;
            car.Freeing -= Release;
            Fleet.Preparing -= Prepare;
            Release();
        }

        private void OnDestroy()
        {
            if (made != null && !wasLeft) Destroy(made.gameObject);
        }

        private void LateUpdate()
        {
            if (link is not { IsRope: true } || !DrawsRope) return;
            if (rope == null) rope = Blockout.Rope(new GameObject("Tow Rope").transform);
            Blockout.Stretch(rope, Drawn(car, car.Core.Description.Hitch.Position), Drawn(towed!, towed!.Core.Description.TowingEye));

            static Vector3 Drawn(CarController it, System.Numerics.Vector3 point) => it.transform.position + it.transform.rotation * (it.Host!.CentreOfMass + point.ToUnity());
        }

        private void Prepare(float dt)
        {
            if (towed is not null && !(towed.isActiveAndEnabled && car.isActiveAndEnabled)) Release();
            if (!car.isActiveAndEnabled) return;
            car.FollowAsset();
            if (fitted.Car != car.Core.Description) MakeOwnTrailer();
            if (isDue && Trailer != null && Trailer.isActiveAndEnabled) Couple(Trailer);
            if (link != null && fitted != (car.Core.Description, towed!.Core.Description)) Join();
            fitted.Car = car.Core.Description;
            try
            {
                if (link?.Tick(car.Acting.Handbrake) is not var (force, from, to) || !link.IsRope) return;
                car.GetComponent<Rigidbody>().AddForceAtPosition(force.ToUnity(), from.ToUnity());
                towed!.GetComponent<Rigidbody>().AddForceAtPosition(-force.ToUnity(), to.ToUnity());
            }
            catch (GriplineException refusal)
            {
                errors.Report(this, refusal.Message);
                Uncouple();
            }
        }

        private void MakeOwnTrailer()
        {
            if (Trailer != null && Trailer != made) return;
            string file = (car.Core.Description.Trailer != null ? car.Core.Sim.TrailerJson() : null) ?? "";
            if (file == madeFrom) return;
            madeFrom = file;
            Release();
            if (made != null && !wasLeft) Destroy(made.gameObject);
            wasLeft = false;
            Trailer = made = file.Length > 0 ? new GameObject($"{name} Trailer") { layer = gameObject.layer }.AddComponent<CarController>() : null;
            if (made == null) return;
            made.Car = ScriptableObject.CreateInstance<CarAsset>();
            (made.Car.File, made.GroundLayers, made.SharesGround, made.DetailM) = (new TextAsset(file), car.GroundLayers, car.SharesGround, car.DetailM);
            made.GetComponent<Rigidbody>().interpolation = GetComponent<Rigidbody>().interpolation;
            isDue = true;
            Listeners.Tell(TrailerMade, made, this);
        }

        private void Fetch(CarController respawned)
        {
            // Cars that tow each other in a ring would fetch for ever.
            if (link == null || isFetching) return;
            isFetching = true;
            BodyState behind = link.Behind();
            towed!.Core.Sim.Reset(Vector3.Dot(behind.Velocity.ToUnity(), behind.Orientation.ToUnity() * Vector3.forward));
            towed.Place(behind);
            isFetching = false;
        }

        private void Join()
        {
            Destroy(joint);
            joint = link!.IsRope || towed!.Core.Description.Coupling == null ? null : HitchJoint.Between(car, towed);
            fitted = (car.Core.Description, towed!.Core.Description);
        }

        /// <summary>It couples again once both cars are back.</summary>
        private void Release()
        {
            if (link == null) return;
            link.Uncouple();
            towed!.Freeing -= Release;
            (car.Couplings, towed.Couplings) = (car.Couplings - 1, towed.Couplings - 1);
            Destroy(joint);
            if (rope != null) Destroy(rope.parent.gameObject);
            (link, towed, joint, rope, isDue) = (null, null, null, null, true);
        }
    }
}
