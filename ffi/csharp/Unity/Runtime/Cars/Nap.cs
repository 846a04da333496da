#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>A parked car's sleep. Its body does not touch the road, so it wakes for one tick now and then to see that the road is still there.</summary>
    internal sealed class Nap
    {
        private const float SettleS = 0.5f, LengthS = 0.25f;

        private float stillS, leftS;
        private Controls parkedWith;

        /// <summary>After a step, in which the car was still or was not.</summary>
        public void Consider(bool isStill, Rigidbody body, in Controls controls, float dt)
        {
            stillS = isStill ? stillS + dt : 0;
            if (stillS < SettleS) return;
            (leftS, parkedWith) = (LengthS, controls);
            body.Sleep();
        }

        /// <summary>Says whether the car sleeps through this tick.</summary>
        public bool GoesOn(bool maySleep, Gripline.CarController car, Rigidbody body, in Controls controls, float dt)
        {
            if (leftS <= 0) return false;
            leftS -= dt;
            bool isLeftAlone = maySleep && body.IsSleeping() && Key(controls).Equals(Key(parkedWith));
            if (isLeftAlone && leftS > 0 && car.Rest(dt)) return true;
            if (!isLeftAlone) stillS = 0;
            leftS = 0;
            body.WakeUp();
            car.Sim.Resync();
            return false;
        }

        private static (float, float, float, float, float, float, int) Key(in Controls it) =>
            (it.Throttle, it.Brake, it.Steer, it.Handbrake, it.Clutch, it.Boost, 3 * it.GearLever + it.Shift);
    }
}
