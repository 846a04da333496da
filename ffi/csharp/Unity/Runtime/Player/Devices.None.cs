#nullable enable
#if !ENABLE_LEGACY_INPUT_MANAGER && !(ENABLE_INPUT_SYSTEM && GRIPLINE_INPUT_SYSTEM)
using System.Collections.Generic;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>For a project that has turned the Input Manager off, and lacks the Input System package. It has no devices to read.</summary>
    internal static class Devices
    {
        static Devices() => Debug.LogError("Gripline: there is no input; install the Input System package, or set Active Input Handling to Both", null);

        public static bool HasTouchScreen => false;

        public static Vector3 Gravity() => default;

        public static DeviceInput Keys() => default;

        public static DeviceInput Pad(CarInput input) => default;

        public static void AddFingers(List<System.Numerics.Vector2> fingers) { }
    }
}
#endif
