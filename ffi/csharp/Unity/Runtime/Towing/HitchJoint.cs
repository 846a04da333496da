#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>The joint between a car's hitch and a trailer's coupling.</summary>
    internal static class HitchJoint
    {
        public static ConfigurableJoint Between(CarController car, CarController trailer)
        {
            Hitch hitch = car.Core.Description.Hitch;
            Rigidbody own = car.GetComponent<Rigidbody>(), towed = trailer.GetComponent<Rigidbody>();
            // A joint measures its angles from the pose in which it is set up, so the trailer is straight for that.
            (Quaternion ownTurn, Quaternion towedTurn) = (own.rotation, towed.rotation);
            car.transform.SetPositionAndRotation(own.position, ownTurn);
            trailer.transform.SetPositionAndRotation(towed.position, towed.rotation = ownTurn);

            ConfigurableJoint joint = car.gameObject.AddComponent<ConfigurableJoint>();
            joint.autoConfigureConnectedAnchor = false;
            (joint.anchor, joint.connectedAnchor) = (Anchor(car, hitch), Anchor(trailer, trailer.Core.Description.Coupling!));
            // A joint turns furthest about its X, so that stands upright. Y is then the pitch, and Z the roll.
            (joint.axis, joint.secondaryAxis) = (Vector3.up, Vector3.right);
            joint.xMotion = joint.yMotion = joint.zMotion = ConfigurableJointMotion.Locked;
            joint.angularXMotion = joint.angularYMotion = ConfigurableJointMotion.Limited;
            joint.angularZMotion = hitch.IsFifthWheel ? ConfigurableJointMotion.Locked : ConfigurableJointMotion.Limited;
            (joint.lowAngularXLimit, joint.highAngularXLimit) = (Limit(-hitch.SwingRad), Limit(hitch.SwingRad));
            joint.angularYLimit = joint.angularZLimit = Limit(TowLink.TiltRad);
            joint.enableCollision = false;
            joint.connectedBody = towed;

            trailer.transform.rotation = towed.rotation = towedTurn;
            return joint;
        }

        /// <summary>Moves a trailer the last of the way to the hitch, which the joint would do with a jolt.</summary>
        public static void Shift(CarController trailer, Vector3 by)
        {
            Rigidbody body = trailer.GetComponent<Rigidbody>();
            trailer.transform.position = body.position += by;
        }

        /// <summary>An anchor is scaled with its object.</summary>
        private static Vector3 Anchor(CarController car, Hitch point) =>
            ((car.Host!.CentreOfMass + point.Position.ToUnity()).SizeToGripline() / car.transform.lossyScale.SizeToGripline()).SizeToUnity();

        private static SoftJointLimit Limit(float rad) => new SoftJointLimit { limit = rad * Mathf.Rad2Deg };
    }
}
