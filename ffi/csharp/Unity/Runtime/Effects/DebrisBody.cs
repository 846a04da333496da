#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>A part that has fallen off a <see cref="CarController"/>. It hurts no car, and by default no wheel stands on it.</summary>
    [AddComponentMenu("")]
    internal sealed class DebrisBody : MonoBehaviour
    {
        private const int IgnoreRaycastLayer = 2;
        private const float LinearDamping = 0.3f, AngularDamping = 1;

        private Collider[] passedThrough = Array.Empty<Collider>();
        private float looseS;

        public void Launch(PartDescription part, in ThrownPart thrown, CarController car)
        {
            gameObject.layer = IgnoreRaycastLayer;
            gameObject.AddComponent<BoxCollider>().size = part.SizeM.SizeToUnity();
            Rigidbody body = gameObject.AddComponent<Rigidbody>();
            (body.mass, body.interpolation, body.collisionDetectionMode) = (part.MassKg, RigidbodyInterpolation.Interpolate, CollisionDetectionMode.Continuous);
            Bodies.Damp(body, LinearDamping, AngularDamping);
            Bodies.SetVelocity(body, thrown.Velocity.ToUnity());
            body.angularVelocity = thrown.AngularVelocity.SpinToUnity();
            (passedThrough, looseS) = (car.GetComponentsInChildren<Collider>(), thrown.LooseS);
            Ignore(true);
        }

        private void FixedUpdate()
        {
            if ((looseS -= Time.fixedDeltaTime) > 0) return;
            Ignore(false);
            enabled = false;
        }

        private void Ignore(bool ignores)
        {
            foreach (Collider other in passedThrough)
            {
                if (other != null) Physics.IgnoreCollision(GetComponent<BoxCollider>(), other, ignores);
            }
        }
    }
}
