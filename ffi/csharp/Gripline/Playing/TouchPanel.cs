using System;
using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    /// <summary>What a button on a touch screen does.</summary>
    public enum TouchAction
    {
        /// <summary>Steers left.</summary>
        Left,
        /// <summary>Steers right.</summary>
        Right,
        /// <summary>The throttle.</summary>
        Throttle,
        /// <summary>The brake, which reverses when it is held at rest.</summary>
        Brake,
        /// <summary>The handbrake.</summary>
        Handbrake,
        /// <summary>Boost.</summary>
        Boost,
        /// <summary>Puts the car back on its wheels.</summary>
        Recover,
    }

    /// <summary>A square on the screen, in pixels from the bottom left.</summary>
    public struct TouchButton
    {
        /// <summary>What it does.</summary>
        public TouchAction Action;
        /// <summary>Its bottom left corner.</summary>
        public Vector2 Corner;
        /// <summary>The length of its side.</summary>
        public float Size;
        /// <summary>Whether a finger was on it at the last reading.</summary>
        public bool IsHeld;
    }

    /// <summary>On-screen buttons for any number of fingers, and steering by tilt. It makes no garbage.</summary>
    public sealed class TouchPanel
    {
        /// <summary>The gap round a button, as a share of its side. A finger in the nearer half of a gap still presses it.</summary>
        private const float Gap = 0.15f;
        /// <summary>The most buttons that lie across the screen, and up it.</summary>
        private const int Columns = 4, Rows = 3;
        private const float TiltDeadZoneRad = 0.03f;

        private readonly List<TouchButton> buttons = new List<TouchButton>();

        /// <summary>Those of the last <see cref="Arrange"/>.</summary>
        public IReadOnlyList<TouchButton> Buttons => buttons;

        /// <summary>
        /// The steering for a device that feels this gravity, with X to the right of its screen. It is the same whether the
        /// device is held upright like a wheel, or flat like a tray.
        /// </summary>
        public static float SteerOfTilt(Vector3 gravity, float fullLockRad)
        {
            float rollRad = MathF.Atan2(gravity.X, new Vector2(gravity.Y, gravity.Z).Length());
            if (!(Math.Abs(rollRad) > TiltDeadZoneRad)) return 0;
            return Math.Sign(rollRad) * Math.Min((Math.Abs(rollRad) - TiltDeadZoneRad) / Math.Max(fullLockRad - TiltDeadZoneRad, TiltDeadZoneRad), 1);
        }

        /// <summary>Lays the buttons out. They shrink if they would not fit.</summary>
        /// <param name="corner">The bottom left of the screen's safe area.</param>
        /// <param name="area">Its width and height.</param>
        /// <param name="share">A button's side, as a share of the area's shorter side.</param>
        /// <param name="steersByTilt">If so there are no steering buttons, and the brake is under the left thumb.</param>
        public void Arrange(Vector2 corner, Vector2 area, float share, bool steersByTilt)
        {
            float fitting = Math.Min(area.X / (Columns * (1 + Gap) + Gap), area.Y / (Rows * (1 + Gap) + Gap));
            float size = Math.Min(share * Math.Min(area.X, area.Y), fitting), gap = Gap * size, step = size + gap;
            (float left, float right) = (corner.X + gap, corner.X + area.X - step);
            (float bottom, float top) = (corner.Y + gap, corner.Y + area.Y - step);
            buttons.Clear();
            Add(TouchAction.Throttle, right, bottom);
            Add(TouchAction.Boost, right, bottom + step);
            Add(TouchAction.Recover, right, top);
            float brakes = steersByTilt ? left : right - step;
            Add(TouchAction.Brake, brakes, bottom);
            Add(TouchAction.Handbrake, brakes, bottom + step);
            if (steersByTilt) return;
            Add(TouchAction.Left, left, bottom);
            Add(TouchAction.Right, left + step, bottom);

            void Add(TouchAction action, float x, float y) => buttons.Add(new TouchButton { Action = action, Corner = new Vector2(x, y), Size = size });
        }

        /// <summary>What these fingers hold. One may slide from a button to the next.</summary>
        public DeviceInput Read(List<Vector2> fingers)
        {
            DeviceInput held = default;
            for (int i = 0; i < buttons.Count; i++)
            {
                TouchButton button = buttons[i];
                button.IsHeld = false;
                foreach (Vector2 finger in fingers)
                {
                    Vector2 off = Vector2.Abs(finger - button.Corner - new Vector2(button.Size / 2));
                    button.IsHeld |= Math.Max(off.X, off.Y) < button.Size * (1 + Gap) / 2;
                }
                buttons[i] = button;
                if (button.IsHeld) held |= InputOf(button.Action);
            }
            return held;
        }

        private static DeviceInput InputOf(TouchAction action) => action switch
        {
            TouchAction.Left => new DeviceInput { Steer = -1 },
            TouchAction.Right => new DeviceInput { Steer = 1 },
            TouchAction.Throttle => new DeviceInput { Throttle = 1 },
            TouchAction.Brake => new DeviceInput { Brake = 1 },
            TouchAction.Handbrake => new DeviceInput { Handbrake = true, Dodge = true },
            TouchAction.Boost => new DeviceInput { Boost = true },
            _ => new DeviceInput { Recover = true },
        };
    }
}
