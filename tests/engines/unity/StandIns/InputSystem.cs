#if GRIPLINE_INPUT_SYSTEM
using System;
using System.Linq;
using UnityEngine.InputSystem.Controls;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public abstract class InputControl { }
    public class InputDevice : InputControl { public bool enabled { get; internal set; } }
    public class Sensor : InputDevice { }
    public class Pointer : InputDevice { }
    public static class InputSystem { public static void EnableDevice(InputDevice device) => device.enabled = true; }

    public abstract class InputControl<TValue> : InputControl where TValue : struct
    {
        internal Func<TValue> Read;

        public TValue ReadValue() => Read();
    }

    public class Keyboard : InputDevice
    {
        private static readonly Keyboard Only = new Keyboard();

        public static Keyboard current => PlayMode.IsPhone ? null : Only;
        public KeyControl wKey { get; } = Key(KeyCode.W);
        public KeyControl aKey { get; } = Key(KeyCode.A);
        public KeyControl sKey { get; } = Key(KeyCode.S);
        public KeyControl dKey { get; } = Key(KeyCode.D);
        public KeyControl eKey { get; } = Key(KeyCode.E);
        public KeyControl qKey { get; } = Key(KeyCode.Q);
        public KeyControl rKey { get; } = Key(KeyCode.R);
        public KeyControl spaceKey { get; } = Key(KeyCode.Space);
        public KeyControl upArrowKey { get; } = Key(KeyCode.UpArrow);
        public KeyControl downArrowKey { get; } = Key(KeyCode.DownArrow);
        public KeyControl leftArrowKey { get; } = Key(KeyCode.LeftArrow);
        public KeyControl rightArrowKey { get; } = Key(KeyCode.RightArrow);
        public KeyControl leftShiftKey { get; } = Key(KeyCode.LeftShift);
        public KeyControl rightShiftKey { get; } = Key(KeyCode.RightShift);

        private static KeyControl Key(KeyCode key) => new KeyControl { Read = () => PlayMode.Keys.Contains(key) ? 1 : 0 };
    }

    public class Gamepad : InputDevice
    {
        private static readonly Gamepad[] Ports = { new Gamepad(0), new Gamepad(1) };

        private Gamepad(int port)
        {
            ButtonControl Button(PlayMode.Button button) => new ButtonControl { Read = () => PlayMode.Pads[port].Buttons.Contains(button) ? 1 : 0 };
            leftStick = new StickControl { Read = () => PlayMode.Pads[port].Stick };
            leftTrigger = new ButtonControl { Read = () => PlayMode.Pads[port].LeftTrigger };
            rightTrigger = new ButtonControl { Read = () => PlayMode.Pads[port].RightTrigger };
            (buttonSouth, buttonEast, selectButton) = (Button(PlayMode.Button.South), Button(PlayMode.Button.East), Button(PlayMode.Button.Back));
            (leftShoulder, rightShoulder) = (Button(PlayMode.Button.LeftShoulder), Button(PlayMode.Button.RightShoulder));
        }

        public static ReadOnlyArray<Gamepad> all => new ReadOnlyArray<Gamepad>(Ports, 0, PlayMode.Pads.Count);
        public StickControl leftStick { get; }
        public ButtonControl leftTrigger { get; }
        public ButtonControl rightTrigger { get; }
        public ButtonControl buttonSouth { get; }
        public ButtonControl buttonEast { get; }
        public ButtonControl leftShoulder { get; }
        public ButtonControl rightShoulder { get; }
        public ButtonControl selectButton { get; }
    }

    public class Touchscreen : Pointer
    {
        private static readonly Touchscreen Only = new Touchscreen();

        public static Touchscreen current => PlayMode.IsPhone || PlayMode.Fingers.Count > 0 ? Only : null;
        public ReadOnlyArray<TouchControl> touches { get; } = new ReadOnlyArray<TouchControl>(Enumerable.Range(0, 10).Select(i => new TouchControl(i)).ToArray(), 0, 10);
    }

    /// <summary>As in Unity, it reads nothing until it is enabled.</summary>
    public class Accelerometer : Sensor
    {
        private static readonly Accelerometer Only = new Accelerometer();

        public static Accelerometer current => PlayMode.IsPhone ? Only : null;
        public Vector3Control acceleration { get; } = new Vector3Control { Read = () => Only.enabled ? PlayMode.Gravity : default };
    }

    namespace Controls
    {
        public class AxisControl : InputControl<float> { }
        public class ButtonControl : AxisControl { public bool isPressed => ReadValue() >= 0.5f; }
        public class KeyControl : ButtonControl { }
        public class TouchPressControl : ButtonControl { }
        public class Vector2Control : InputControl<Vector2> { }
        public class Vector3Control : InputControl<Vector3> { }
        public class StickControl : Vector2Control { }

        public class TouchControl : InputControl<LowLevel.TouchState>
        {
            internal TouchControl(int finger)
            {
                press = new TouchPressControl { Read = () => finger < PlayMode.Fingers.Count && PlayMode.Fingers[finger].IsDown ? 1 : 0 };
                position = new Vector2Control { Read = () => PlayMode.Fingers[finger].Place };
            }

            public TouchPressControl press { get; }
            public Vector2Control position { get; }
        }
    }

    namespace LowLevel
    {
        public struct TouchState { }
    }

    namespace Utilities
    {
        public struct ReadOnlyArray<TValue>
        {
            private readonly ArraySegment<TValue> items;

            public ReadOnlyArray(TValue[] array, int index, int length) => items = new ArraySegment<TValue>(array, index, length);

            public int Count => items.Count;
            public TValue this[int index] => items[index];
        }
    }
}
#endif
