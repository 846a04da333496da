using System;

namespace UnityEngine
{
    public enum KeyCode
    {
        Space = 32, A = 97, D = 100, E = 101, Q = 113, R = 114, S = 115, W = 119,
        UpArrow = 273, DownArrow = 274, RightArrow = 275, LeftArrow = 276, RightShift = 303, LeftShift = 304,
        Joystick1Button0 = 350, Joystick2Button0 = 370,
    }

    public enum TouchPhase { Moved = 1, Ended = 3, Canceled = 4 }

    public struct Touch
    {
        public Vector2 position { get; set; }
        public TouchPhase phase { get; set; }
    }

    /// <summary>It has a new project's two axes, and one for each trigger. As in Unity, it throws while the Input Manager is off.</summary>
    public class Input
    {
        public static bool touchSupported => On(PlayMode.IsPhone);
        public static int touchCount => On(PlayMode.Fingers.Count);
        public static Vector3 acceleration => On(PlayMode.Gravity);

        public static Touch GetTouch(int index) =>
            On(new Touch { position = PlayMode.Fingers[index].Place, phase = PlayMode.Fingers[index].IsDown ? TouchPhase.Moved : TouchPhase.Ended });

        public static bool GetKey(KeyCode key)
        {
            int button = key - KeyCode.Joystick1Button0;
            return On(button < 0 ? PlayMode.Keys.Contains(key) : button / 20 < PlayMode.Pads.Count && PlayMode.Pads[button / 20].Buttons.Contains((PlayMode.Button)(button % 20)));
        }

        public static float GetAxisRaw(string axisName)
        {
            PlayMode.Pad pad = PlayMode.Pads.Count > 0 ? PlayMode.Pads[0] : null;
            return On(axisName switch
            {
                "Horizontal" => Axis(KeyCode.D, KeyCode.A) + (pad?.Stick.x ?? 0),
                "Vertical" => Axis(KeyCode.W, KeyCode.S) + (pad?.Stick.y ?? 0),
                "Right Trigger" => pad?.RightTrigger ?? 0,
                "Left Trigger" => pad?.LeftTrigger ?? 0,
                _ => throw new ArgumentException($"there is no axis {axisName}"),
            });
        }

        private static float Axis(KeyCode more, KeyCode less) => (GetKey(more) ? 1 : 0) - (GetKey(less) ? 1 : 0);

#if ENABLE_LEGACY_INPUT_MANAGER
        private static T On<T>(T reading) => reading;
#else
        private static T On<T>(T reading) => throw new InvalidOperationException("the Input Manager is off");
#endif
    }
}
