#nullable enable
using System.Collections.Generic;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>On-screen buttons within the safe area, and steering by tilt, for the <see cref="CarInput"/> on this object.</summary>
    [AddComponentMenu("Gripline/Touch Controls"), RequireComponent(typeof(CarInput)), DisallowMultipleComponent]
    public sealed class TouchControls : MonoBehaviour
    {
        private const float IdleAlpha = 0.5f, LetterShare = 0.2f;
        /// <summary>By <see cref="TouchAction"/>.</summary>
        private static readonly string[] Captions = { "<", ">", "Go", "Brake", "Slide", "Boost", "Reset" };

        [Tooltip("Steer by tilting the device, in place of the two steering buttons.")]
        public bool SteersByTilt;
        [Tooltip("The tilt that gives full lock, in degrees.")]
        [Range(5, 80)] public float FullLockDegrees = 30;
        [Tooltip("A button's side, as a share of the screen's shorter side.")]
        [Range(0.1f, 0.35f)] public float ButtonSize = 0.22f;
        [Tooltip("Turn it off to draw your own art over Buttons.")]
        public bool DrawsButtons = true;
        [Tooltip("Show the buttons before the first touch on a computer that has a touch screen too.")]
        public bool AlwaysShown;

        private readonly TouchPanel panel = new TouchPanel();
        private readonly List<Numerics.Vector2> fingers = new List<Numerics.Vector2>();
        private bool wasTouched;
        private GUIStyle? style;

        /// <summary>Where each button is in this frame, in pixels from the bottom left, and whether it is held.</summary>
        public IReadOnlyList<TouchButton> Buttons => panel.Buttons;

        /// <summary>It is true on a phone or a tablet, and elsewhere from the first touch.</summary>
        public bool IsShown => AlwaysShown || wasTouched || (Application.isMobilePlatform && Devices.HasTouchScreen);

        internal DeviceInput Read()
        {
            fingers.Clear();
            Devices.AddFingers(fingers);
            wasTouched |= fingers.Count > 0;
            Rect safe = Screen.safeArea;
            panel.Arrange(new Numerics.Vector2(safe.x, safe.y), new Numerics.Vector2(safe.width, safe.height), ButtonSize, SteersByTilt);
            DeviceInput held = panel.Read(fingers);
            if (SteersByTilt) held.Steer = TouchPanel.SteerOfTilt(Devices.Gravity().SizeToGripline(), FullLockDegrees * Mathf.Deg2Rad);
            return held;
        }

        /// <summary>Laying out makes garbage in every frame.</summary>
        private void Awake() => useGUILayout = false;

        private void OnGUI()
        {
            if (!DrawsButtons || !IsShown || !GetComponent<CarInput>().enabled) return;
            style ??= new GUIStyle(GUI.skin.box) { alignment = TextAnchor.MiddleCenter };
            Color before = GUI.color;
            for (int i = 0; i < Buttons.Count; i++)
            {
                TouchButton button = Buttons[i];
                style.fontSize = (int)(LetterShare * button.Size);
                GUI.color = new Color(1, 1, 1, button.IsHeld ? 1 : IdleAlpha);
                // The GUI counts down from the top.
                GUI.Box(new Rect(button.Corner.X, Screen.height - button.Corner.Y - button.Size, button.Size, button.Size), Captions[(int)button.Action], style);
            }
            GUI.color = before;
        }
    }
}
