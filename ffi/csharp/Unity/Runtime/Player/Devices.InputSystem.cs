#nullable enable
#if ENABLE_INPUT_SYSTEM && GRIPLINE_INPUT_SYSTEM
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>The keyboard, pads and touch screen, under the Input System package.</summary>
    internal static class Devices
    {
        public static bool HasTouchScreen => Touchscreen.current != null;

        public static Vector3 Gravity()
        {
            Accelerometer sensor = Accelerometer.current;
            if (sensor == null) return default;
            // A sensor starts disabled.
            if (!sensor.enabled) InputSystem.EnableDevice(sensor);
            return sensor.acceleration.ReadValue();
        }

        public static DeviceInput Keys() => Keyboard.current is not Keyboard keys ? default : new DeviceInput
        {
            Throttle = Held(keys.wKey, keys.upArrowKey),
            Brake = Held(keys.sKey, keys.downArrowKey),
            Steer = Held(keys.dKey, keys.rightArrowKey) - Held(keys.aKey, keys.leftArrowKey),
            Handbrake = keys.spaceKey.isPressed,
            Dodge = keys.spaceKey.isPressed,
            Boost = Held(keys.leftShiftKey, keys.rightShiftKey) > 0,
            ShiftUp = keys.eKey.isPressed,
            ShiftDown = keys.qKey.isPressed,
            Recover = keys.rKey.isPressed,
        };

        public static DeviceInput Pad(CarInput input)
        {
            if (input.Pad >= Gamepad.all.Count) return default;
            Gamepad pad = Gamepad.all[input.Pad];
            return new DeviceInput
            {
                Throttle = DeviceInput.PastDeadZone(pad.rightTrigger.ReadValue()),
                Brake = DeviceInput.PastDeadZone(pad.leftTrigger.ReadValue()),
                // The Input System gives a stick a dead zone of its own.
                Steer = pad.leftStick.ReadValue().x,
                Handbrake = pad.buttonSouth.isPressed,
                Dodge = pad.buttonSouth.isPressed,
                Boost = pad.buttonEast.isPressed,
                ShiftUp = pad.rightShoulder.isPressed,
                ShiftDown = pad.leftShoulder.isPressed,
                Recover = pad.selectButton.isPressed,
            };
        }

        public static void AddFingers(List<Numerics.Vector2> fingers)
        {
            Touchscreen screen = Touchscreen.current;
            for (int i = 0; screen != null && i < screen.touches.Count; i++)
            {
                if (!screen.touches[i].press.isPressed) continue;
                Vector2 place = screen.touches[i].position.ReadValue();
                fingers.Add(new Numerics.Vector2(place.x, place.y));
            }
        }

        private static float Held(KeyControl one, KeyControl other) => one.isPressed || other.isPressed ? 1 : 0;
    }
}
#endif
