using System.Runtime.InteropServices;

namespace Gripline
{
    internal static unsafe partial class Native
    {
        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_telemetry_new(byte[]? settings, out ulong telemetry);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_telemetry_free(ulong telemetry);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_telemetry_record(ulong telemetry, ulong sim, float* inputs, nuint inputCount, float dt);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_telemetry_record_seat(ulong telemetry, ulong match, int seat);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_telemetry_pause(ulong telemetry);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_telemetry_flush(ulong telemetry);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_telemetry_counts(ulong telemetry, out ulong samples, out ulong sent, out ulong dropped);
    }
}
