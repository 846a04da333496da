#nullable enable
#if ENABLE_LEGACY_INPUT_MANAGER && !(ENABLE_INPUT_SYSTEM && GRIPLINE_INPUT_SYSTEM)
using System;
using System.Collections.Generic;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>The keyboard, pads and touch screen, under the old Input Manager.</summary>
    internal static class Devices
    {
        private const int MostPads = 8, ButtonsPerPad = KeyCode.Joystick2Button0 - KeyCode.Joystick1Button0;
        /// <summary>As an Xbox pad has them on Windows and Linux.</summary>
        private const int South = 0, East = 1, LeftShoulder = 4, RightShoulder = 5, Back = 6;

        public static bool HasTouchScreen => Input.touchSupported;

        public static Vector3 Gravity() => Input.acceleration;

        public static DeviceInput Keys() => new DeviceInput
        {
            Throttle = Held(KeyCode.W, KeyCode.UpArrow),
            Brake = Held(KeyCode.S, KeyCode.DownArrow),
            Steer = Held(KeyCode.D, KeyCode.RightArrow) - Held(KeyCode.A, KeyCode.LeftArrow),
            Handbrake = Input.GetKey(KeyCode.Space),
            Dodge = Input.GetKey(KeyCode.Space),
            Boost = Held(KeyCode.LeftShift, KeyCode.RightShift) > 0,
            ShiftUp = Input.GetKey(KeyCode.E),
            ShiftDown = Input.GetKey(KeyCode.Q),
            Recover = Input.GetKey(KeyCode.R),
        };

        public static DeviceInput Pad(CarInput input)
        {
            if (input.Pad >= MostPads) return default;
            bool Button(int number) => Input.GetKey(KeyCode.Joystick1Button0 + input.Pad * ButtonsPerPad + number);
            // A new project's axes answer to these keys too, which must not count as the pad.
            DeviceInput keys = Keys();
            float steer = keys.Steer != 0 && input.SteerAxis == "Horizontal" ? 0 : Axis(input, input.SteerAxis, nameof(input.SteerAxis));
            float pedal = keys.Throttle + keys.Brake > 0 && input.ThrottleAxis == "Vertical" ? 0 : Axis(input, input.ThrottleAxis, nameof(input.ThrottleAxis));
            return new DeviceInput
            {
                Steer = steer,
                Throttle = Mathf.Max(pedal, 0),
                Brake = Mathf.Max(string.IsNullOrEmpty(input.BrakeAxis) ? -pedal : Axis(input, input.BrakeAxis, nameof(input.BrakeAxis)), 0),
                Handbrake = Button(South),
                Dodge = Button(South),
                Boost = Button(East),
                ShiftUp = Button(RightShoulder),
                ShiftDown = Button(LeftShoulder),
                Recover = Button(Back),
            };
        }

        public static void AddFingers(List<Numerics.Vector2> fingers)
        {
            for (int i = 0; i < Input.touchCount; i++)
            {
                Touch touch = Input.GetTouch(i);
                if (touch.phase is not (TouchPhase.Ended or TouchPhase.Canceled)) fingers.Add(new Numerics.Vector2(touch.position.x, touch.position.y));
            }
        }

        private static float Held(KeyCode one, KeyCode other) => Input.GetKey(one) || Input.GetKey(other) ? 1 : 0;

        private static float Axis(CarInput input, string axis, string field)
        {
            if (string.IsNullOrEmpty(axis) || input.MissingAxes.Contains(axis)) return 0;
            try
            {
                return DeviceInput.PastDeadZone(Input.GetAxisRaw(axis));
            }
            catch (ArgumentException)
            {
                input.MissingAxes.Add(axis);
                Debug.LogError($"Gripline: {input.name}: {field} is \"{axis}\", which the Input Manager does not have", input);
                return 0;
            }
        }
    }
}
#endif
