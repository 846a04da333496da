using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Gripline
{
    /// <summary>
    /// A steering wheel with force feedback, a set of pedals, or any other game controller, on Linux or Windows.
    /// Each tick, <see cref="Poll"/> it, step the car, and <see cref="SendTorque"/>. Neither allocates.
    /// </summary>
    public sealed unsafe class WheelDevice : IDisposable
    {
        private const int UsualListSize = 8192;
        private static readonly string[] ControlNames =
            { "steering", "throttle", "brake", "clutch", "handbrake", "shift_up", "shift_down" };

        private readonly NativeHandle handle;
        private readonly float[] controls = new float[Slots.ControlInput.Stride];
        private readonly float[] axes;

        /// <summary>Opens the device with this id or name, or by default the first with force feedback.</summary>
        /// <exception cref="GriplineException">It is not attached, or there is no permission to read it.</exception>
        public WheelDevice(string device = "")
        {
            handle = NativeHandle.Make(
                NativeHandle.FromText(Native.gripline_wheel_open, device), Native.gripline_wheel_free);
            var json = new Json(handle.ReadText(Native.gripline_wheel_describe));
            (Info, ButtonCount) = (new WheelDeviceInfo(json), (int)json["button_count"].Number);
            axes = new float[(int)json["axis_count"].Number];
        }

        /// <summary>Which device it is.</summary>
        public WheelDeviceInfo Info { get; }
        /// <summary>If there is a hat, the last four are its up, right, down and left.</summary>
        public int ButtonCount { get; }
        /// <summary>False once it is found unplugged. Open it again when it is back.</summary>
        public bool IsAttached { get; private set; } = true;
        /// <summary>Each axis at the last poll, from 0 to 1, before calibration.</summary>
        public IReadOnlyList<float> Axes => axes;
        /// <summary>The rim's angle, even past the lock. Positive is to the right.</summary>
        public float AngleRad => Meters().AngleRad;
        /// <summary>The share of the motor's strength in use, from -1 (left) to 1 (right).</summary>
        public float Force => Meters().Force;
        /// <summary>The share of about the last second in which the car asked for more than the motor has.</summary>
        public float Clipping => Meters().Clipping;

        /// <summary>What works each control, and how the force feels, as JSON to store.</summary>
        public string Calibration
        {
            get => handle.ReadText(Native.gripline_wheel_calibration);
            set => handle.GiveText(Native.gripline_wheel_calibrate, value);
        }

        /// <summary>Multiplies the car's torque, from 0 to 4. It is part of the calibration.</summary>
        public float Gain
        {
            get => new Json(Calibration)["gain"].Number;
            set => Change("gain", value);
        }

        /// <summary>The time in which the force covers 63 % of a step, from 0 to 1. It is part of the calibration.</summary>
        public float SmoothingS
        {
            get => new Json(Calibration)["smoothing_s"].Number;
            set => Change("smoothing_s", value);
        }

        /// <summary>The attached game controllers, those with force feedback first. It takes too long to call each frame.</summary>
        public static IReadOnlyList<WheelDeviceInfo> List()
        {
            Library.Load();
            var json = new Json(Native.ReadJson(Native.gripline_wheel_list, UsualListSize));
            return json["devices"].Items.Select(device => new WheelDeviceInfo(device)).ToArray();
        }

        /// <summary>Reads the device, without waiting. Once it is unplugged, every control is zero and nothing is thrown.</summary>
        public Controls Poll()
        {
            fixed (float* slots = controls, raw = axes)
            {
                if (IsAttached) CheckUnlessUnplugged(Native.gripline_wheel_poll(handle.Id, slots, (nuint)controls.Length));
                if (raw != null) handle.Check(Native.gripline_wheel_axes(handle.Id, raw, (nuint)axes.Length));
            }
            return IsAttached ? new Controls(new Record(controls, 0)) : default;
        }

        /// <summary>Whether a button was down at the last poll, or went down since the one before.</summary>
        public bool IsButtonDown(int button)
        {
            int isDown;
            handle.Check(Native.gripline_wheel_button(handle.Id, unchecked((uint)button), &isDown));
            return isDown != 0;
        }

        /// <summary>
        /// Sends the car's steering torque as force feedback. The force lasts a quarter of a second at most.
        /// It does nothing once the device is unplugged, or if <see cref="Info"/> has a problem.
        /// </summary>
        public void SendTorque(float torqueNm, float dt)
        {
            if (!IsAttached || Info.Problem != null) return;
            CheckUnlessUnplugged(Native.gripline_wheel_send_torque(handle.Id, torqueNm, dt));
        }

        /// <summary>Takes the force to zero at once. Call it when the game pauses.</summary>
        public void Release() => handle.Check(Native.gripline_wheel_release(handle.Id));

        /// <summary>
        /// Says how far the car's steering wheel turns each way: its steering.lock_rad times its steering.ratio.
        /// Steer reaches 1 there, and the soft lock begins. 0 is the rim's whole range.
        /// </summary>
        public void SetLock(float lockRad) => handle.Check(Native.gripline_wheel_set_lock(handle.Id, lockRad));

        /// <summary>Changes some fields of the calibration, given as a JSON object.</summary>
        public void Change(string changes) => handle.GiveText(Native.gripline_wheel_change, changes);

        /// <summary>Begins to learn a control. Keep polling while the player works it. There is no force meanwhile.</summary>
        public void Learn(WheelControl control)
        {
            string name = ControlNames.ElementAtOrDefault((int)control) ?? control.ToString();
            handle.GiveText(Native.gripline_wheel_learn, name);
        }

        /// <summary>Ends the learning, and binds the control to what moved.</summary>
        /// <exception cref="GriplineException">Nothing moved far enough. The calibration is as it was.</exception>
        public void FinishLearning() => handle.Check(Native.gripline_wheel_finish_learning(handle.Id));

        /// <summary>Ends any learning, and changes nothing.</summary>
        public void CancelLearning() => handle.Check(Native.gripline_wheel_cancel_learning(handle.Id));

        /// <summary>Takes the force to zero, and closes the device.</summary>
        public void Dispose() => handle.Dispose();

        /// <summary>What is not finite goes as text, which the library refuses under the field's name.</summary>
        private void Change(string field, float value)
        {
            string number = value.ToString("R", CultureInfo.InvariantCulture);
            Change(float.IsFinite(value) ? $"{{\"{field}\": {number}}}" : $"{{\"{field}\": \"{number}\"}}");
        }

        private void CheckUnlessUnplugged(Status status)
        {
            if (status == Status.NoDevice) IsAttached = false;
            else handle.Check(status);
        }

        private (float AngleRad, float Force, float Clipping) Meters()
        {
            float angleRad, force, clipping;
            handle.Check(Native.gripline_wheel_meters(handle.Id, &angleRad, &force, &clipping));
            return (angleRad, force, clipping);
        }
    }
}
