using System;
using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    /// <summary>These run under the old Input Manager, and again under the new Input System.</summary>
    internal static class InputTests
    {
        public static void EachKeyWorksItsControlUntilTheKeyboardIsTurnedOff()
        {
            (CarController car, CarInput input) = Driven();
            foreach (var (key, holds) in new (KeyCode, Func<Controls, bool>)[]
            {
                (KeyCode.W, it => it.Throttle == 1), (KeyCode.UpArrow, it => it.Throttle == 1), (KeyCode.S, it => it.Brake == 1), (KeyCode.DownArrow, it => it.Brake == 1),
                (KeyCode.A, it => it.Steer == -1), (KeyCode.LeftArrow, it => it.Steer == -1), (KeyCode.D, it => it.Steer == 1), (KeyCode.RightArrow, it => it.Steer == 1),
                (KeyCode.Space, it => it.Handbrake == 1), (KeyCode.LeftShift, it => it.Boost == 1), (KeyCode.E, it => it.Shift == 1), (KeyCode.Q, it => it.Shift == -1),
            })
            {
                PlayMode.Keys.Clear();
                PlayMode.Keys.Add(key);
                foreach (bool uses in new[] { true, false })
                {
                    input.UsesKeyboard = uses;
                    PlayMode.Frame();
                    Check.That(holds(car.Controls) == uses, (key, uses));
                }
            }
            Stage.HasNoErrors();
        }

        public static void APadDrivesOnlyItsOwnCarAndADisabledInputLetsGo()
        {
            (CarController car, CarInput input) = Driven();
            (input.ThrottleAxis, input.BrakeAxis) = ("Right Trigger", "Left Trigger");
            PlayMode.Pads.Add(new PlayMode.Pad { Stick = new Vector2(-1, 0), RightTrigger = 0.55f, LeftTrigger = 0.05f, Buttons = { PlayMode.Button.East } });
            PlayMode.Pads.Add(new PlayMode.Pad { Buttons = { PlayMode.Button.South, PlayMode.Button.RightShoulder } });
            PlayMode.Frame();
            Check.Near(car.Throttle, 0.5f, 1e-5f);
            Check.That(car.Controls is { Steer: -1, Brake: 0, Boost: 1, Handbrake: 0, Shift: 0 });
            input.Pad = 1;
            PlayMode.Frame();
            Check.That(car.Controls is { Boost: 0, Handbrake: 1, Shift: 1, GearLever: 1 });
            input.enabled = false;
            Check.That(car.Controls is { Throttle: 0, Handbrake: 0, Shift: 0, GearLever: 1 });
        }

#if ENABLE_LEGACY_INPUT_MANAGER
        public static void ANewProjectsStickWorksThePedalsAndAMissingAxisIsNamedOnce()
        {
            (CarController car, CarInput input) = Driven();
            input.SteerAxis = "Tiller";
            PlayMode.Pads.Add(new PlayMode.Pad { Stick = new Vector2(1, -1) });
            PlayMode.Run(0.1f);
            Check.That(car.Controls is { Brake: 1, Throttle: 0, Steer: 0 });
            Stage.HasOneError("Car: SteerAxis is \"Tiller\"");
        }
#endif

        public static void FingersOnTheDrawnButtonsDriveWithinTheSafeArea()
        {
            (CarController car, _) = Driven();
            car.gameObject.AddComponent<TouchControls>();
            PlayMode.Frame();
            PlayMode.DrawGui();
            Check.That(PlayMode.Gui.Count == 0, "a computer shows no buttons");
            (PlayMode.IsPhone, PlayMode.SafeArea) = (true, new Rect(200, 100, 1600, 980));
            PlayMode.Frame();
            PlayMode.DrawGui();
            Check.That(PlayMode.Gui.Count == 7 && PlayMode.Gui.All(it => it.Place.x > 200 && it.Place.xMax < 1800 && it.Place.y > 0 && it.Place.y + it.Place.height < 980));
            Vector2 On(string caption)
            {
                Rect place = PlayMode.Gui.Single(it => it.Text == caption).Place;
                return new Vector2(place.x + place.width / 2, Screen.height - place.y - place.height / 2);
            }
            PlayMode.Fingers.AddRange(new[] { (On("Brake"), false), (On("Go"), true), (On(">"), true) });
            PlayMode.Frame();
            Check.That(car.Controls is { Throttle: 1, Steer: 1, Brake: 0 });
            Garbage.IsNotMadeBy(PlayMode.Frame);
        }

        public static void TiltingAPhoneToTheLeftSteersLeft()
        {
            (CarController car, _) = Driven();
            car.gameObject.AddComponent<TouchControls>().SteersByTilt = true;
            (PlayMode.IsPhone, PlayMode.Gravity) = (true, Quaternion.AngleAxis(-15, Vector3.forward) * Vector3.down);
            PlayMode.Frame();
            // That is half of full lock, less the dead zone.
            Check.Near(car.Steer, -0.47f, 0.01f);
        }

        public static void InputDrivesAMatchsFirstPersonOrTheSeatThatItIsGiven()
        {
            MatchRunner runner = Stage.Runner("{\"version\": 1, \"seats\": [{\"driver\": \"racer\"}, {}, {}]}");
            CarInput input = runner.gameObject.AddComponent<CarInput>();
            PlayMode.Keys.Add(KeyCode.W);
            PlayMode.Run(1);
            Check.That(runner.PlayerSeat == 1 && runner.Match.Gauges[1].SpeedMps > 1 && runner.Match.Gauges[2].Throttle == 0);
            input.Seat = 2;
            PlayMode.Run(0.5f);
            Check.That(runner.Match.Gauges[2].Throttle > 0);
            input.Seat = 3;
            PlayMode.Run(0.1f);
            Stage.HasOneError("Seat is 3");
        }

        public static void SteeringAidsOutlastAnEditAndMistakesAreNamed()
        {
            (CarController car, CarInput input) = Driven();
            CarAsset asset = car.Car = Stage.Asset("hatchback");
            asset.MassKg = 1300;
            PlayMode.Run(0.1f);
            using var aided = new PhysicsSim(asset.ToJson());
            aided.AidSteering();
            Check.That(car.Core.Sim.SpecJson() == aided.SpecJson() && aided.SpecJson() != asset.ToJson());
            input.SteeringAids = "magic";
            asset.Changed();
            PlayMode.Run(0.1f);
            Stage.HasOneError("Car: SteeringAids");
            new GameObject("Lost").AddComponent<CarInput>();
            PlayMode.Run(0.1f);
            Stage.HasOneError("Lost: CarInput needs");
        }

        private static (CarController, CarInput) Driven()
        {
            CarController car = Stage.CarOnGround();
            return (car, car.gameObject.AddComponent<CarInput>());
        }
    }
}
