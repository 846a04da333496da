#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    // Standing the car somewhere.
    public sealed partial class CarController
    {
        private const float RecoveryDepthM = 1000;
        /// <summary>A bot's rescue is put on any ground from this far above its road to this far below.</summary>
        private const float RescueAboveM = 2, RescueBelowM = 5;
        /// <summary>Wheels this share of their radius into the ground are not just a squashed spring.</summary>
        private const float SunkRadii = 0.5f;

        internal BodyState BodyState
        {
            get
            {
                _ = Core;
                return Host!.Body;
            }
        }

        /// <summary>The race that it is running in, which decides where it is put back.</summary>
        internal HostedRace? Race { get; set; }

        internal void AskToRecover()
        {
            if (Race != null) Race.Respawn(this);
            else Recover();
        }

        /// <summary>Gives the body a motion that is in Gripline's axes, and leaves the car's own state alone.</summary>
        internal void Place(in BodyState motion)
        {
            Quaternion turn = motion.Orientation.ToUnity();
            Vector3 footprint = motion.Position.ToUnity() + turn * new Hull(Core.Description).Footprint.ToUnity();
            Place(footprint, turn, Vector3.Dot(motion.Velocity.ToUnity(), turn * Vector3.forward));
        }

        internal void Rescue(in DriverState bot)
        {
            Vector3 spot = bot.Rescue.ToUnity() + Axes.HeadingToUnity(bot.RescueHeadingRad) * new Hull(Core.Description).Footprint.ToUnity();
            bool found = Scenery.Cast(this, spot + Vector3.up * RescueAboveM, Vector3.down, RescueAboveM + RescueBelowM, out RaycastHit ground);
            StandOn(found ? ground.point : spot, found ? ground.normal : Vector3.up, bot.RescueHeadingRad);
        }

        /// <summary>A car that was dropped into a scene by eye is often partly in the ground.</summary>
        internal void LiftIfSunk()
        {
            CarDescription car = Core.Description;
            Vector3 roof = transform.position + transform.rotation * Footprint + Vector3.up * car.SizeM.Y;
            if (Scenery.Cast(this, roof, Vector3.down, car.SizeM.Y - SunkRadii * car.Wheels[0].RadiusM, out RaycastHit ground))
            {
                StandOn(ground.point, ground.normal, Core.AsObstacle().HeadingRad);
            }
        }

        private void StandOn(Vector3 point, Vector3 normal, float headingRad) =>
            Respawn(point, Quaternion.FromToRotation(Vector3.up, normal) * Axes.HeadingToUnity(headingRad));

        private void Place(Vector3 position, Quaternion rotation, float speedMps)
        {
            Host!.Place(position, rotation, speedMps);
            Listeners.Tell(Respawned, this, this);
        }
    }
}
