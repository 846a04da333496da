using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Gripline.Tests
{
    /// <summary>Input, touch buttons and the chase camera.</summary>
    internal static class PlayingTests
    {
        public static void OnlyACarWithNoSteeringAidsIsGivenThem()
        {
            using PhysicsSim plain = new PhysicsSim("hatchback"), sporty = new PhysicsSim("{\"version\": 1, \"base\": \"coupe\", \"assists\": \"sport\"}");
            (string plainBefore, string sportyBefore) = (plain.SpecJson(), sporty.SpecJson());
            plain.AidSteering();
            sporty.AidSteering();
            Check.That(plain.SpecJson() != plainBefore && sporty.SpecJson() == sportyBefore);
            Check.That(Check.Throws<GriplineException>(() => plain.AidSteering("magic")).Message.Contains("magic"));
        }

        public static void DevicesAddUpAndAHeldButtonMovesTheLeverOnce()
        {
            DeviceInput both = new DeviceInput { Throttle = 0.3f, Steer = 0.8f } | new DeviceInput { Throttle = 0.6f, Steer = 0.8f, ShiftUp = true };
            Controls first = both.After(default, gears: 2), held = both.After(first, 2);
            Check.That(first is { Throttle: 0.6f, Steer: 1, Shift: 1, GearLever: 1 } && held.GearLever == 1);
            Check.That(both.After(new Controls { GearLever = 2 }, 2).GearLever == 2);
            Check.That(DeviceInput.PastDeadZone(0.09f) == 0 && DeviceInput.PastDeadZone(-1) == -1 && DeviceInput.PastDeadZone(float.NaN) == 0);
            Check.Near(DeviceInput.PastDeadZone(0.55f), 0.5f, 1e-6f);
        }

        public static void ButtonsStayApartAndWithinTheSafeAreaOfAnyScreen()
        {
            var (panel, corner) = (new TouchPanel(), new Vector2(130, 60));
            foreach (Vector2 area in new[] { new Vector2(2270, 1100), new Vector2(1100, 2270), new Vector2(800, 800) })
            {
                foreach ((float share, bool tilts) in new[] { (0.1f, false), (0.35f, false), (0.35f, true) })
                {
                    panel.Arrange(corner, area, share, tilts);
                    Check.That(panel.Buttons.Count == (tilts ? 5 : 7));
                    foreach (TouchButton button in panel.Buttons.ToArray())
                    {
                        Vector2 far = button.Corner + new Vector2(button.Size);
                        Check.That(Vector2.Max(button.Corner, corner) == button.Corner && Vector2.Min(far, corner + area) == far, (area, button.Action));
                        panel.Read(new List<Vector2> { button.Corner, far });
                        Check.That(panel.Buttons.Single(it => it.IsHeld).Action == button.Action, (area, button.Action));
                    }
                }
            }
        }

        public static void TwoThumbsSteerAndAccelerateAtOnce()
        {
            var panel = new TouchPanel();
            panel.Arrange(default, new Vector2(1920, 1080), 0.2f, steersByTilt: false);
            var fingers = new List<Vector2> { new Vector2(100, 100), new Vector2(1800, 100), new Vector2(960, 540) };
            Check.That(panel.Read(fingers) is { Steer: -1, Throttle: 1, Brake: 0, Recover: false });
            Garbage.IsNotMadeBy(() =>
            {
                panel.Arrange(default, new Vector2(1920, 1080), 0.2f, steersByTilt: false);
                panel.Read(fingers);
            });
        }

        public static void TiltSteersAlikeUprightAndFlat()
        {
            (float sin, float cos) = (MathF.Sin(0.265f), MathF.Cos(0.265f));
            // That is half way from the dead zone of 0.03 to the lock.
            Check.Near(TouchPanel.SteerOfTilt(new Vector3(sin, -cos, 0), 0.5f), 0.5f, 1e-4f);
            Check.Near(TouchPanel.SteerOfTilt(new Vector3(-sin, 0, -cos), 0.5f), -0.5f, 1e-4f);
            Check.That(TouchPanel.SteerOfTilt(Vector3.UnitX, 0.5f) == 1 && TouchPanel.SteerOfTilt(default, 0.5f) == 0);
        }

        public static void TheChaseViewSwingsTheShortWayAtItsRateAndStandsBackForATrailer()
        {
            using PhysicsSim coupe = new PhysicsSim("coupe"), semi = new PhysicsSim("semi");
            (CarDescription car, var view) = (coupe.Describe(), new ChaseView());
            static BodyState Heading(float rad) => new BodyState { Orientation = Quaternion.CreateFromAxisAngle(Vector3.UnitY, rad) };
            view.Follow(car, Heading(3), false, 0.02f);
            view.Follow(car, Heading(-3), false, MathF.Log(2) / view.SwingPerS);
            Check.That(Math.Abs(view.Eye.X) < 1e-3f && view.Eye.Z < -car.SizeM.Z && view.Eye.Y > view.Aim.Y, view.Eye);
            view.KeepBefore(2);
            Check.Near(Vector3.Distance(view.Eye, view.Aim), 1.75f, 1e-4f);
            view.Snap();
            view.Follow(car, new BodyState { Orientation = Quaternion.Identity, Velocity = Vector3.UnitX }, isDrifting: true, 0.02f);
            Check.That(view.Eye.X < -car.SizeM.Z, view.Eye);
            view.Snap();
            view.Follow(semi.Describe(), Heading(0), false, 0.02f);
            Check.That(view.Eye.Z > semi.Describe().Trailer!.SizeM.Z, view.Eye);
        }
    }
}
