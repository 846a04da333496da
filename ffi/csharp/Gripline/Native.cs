using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Gripline
{
    /// <summary>The functions of gripline.h, and its conventions for text and errors.</summary>
    internal static unsafe class Native
    {
        public const string Name = "gripline_c";
        private const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Name, CallingConvention = C)]
        public static extern uint gripline_abi_version();

        [DllImport(Name, CallingConvention = C)]
        public static extern IntPtr gripline_last_error();

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_catalogue(byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_catalogue_shelf(byte[]? shelf, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_new(byte[]? car, out ulong sim);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_load(byte[]? path, out ulong sim);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_free(ulong sim);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_describe(ulong sim, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_spec(ulong sim, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_counts(ulong sim, out nuint inputCount, out nuint outputCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_step(
            ulong sim, float* inputs, nuint inputCount, float dt, float* outputs, nuint outputCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_change(ulong sim, byte[]? changes);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_renew_tyres(ulong sim);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_resync(ulong sim);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_reset(ulong sim, float speedMps);

        public delegate Status JsonWriter(byte* json, nuint capacity, nuint* needed);

        public static void Check(Status status)
        {
            if (status != Status.Ok) throw new GriplineException(status, Library.LastError);
        }

        public static string ReadJson(JsonWriter write)
        {
            nuint size;
            Check(write(null, 0, &size));
            fixed (byte* json = new byte[size])
            {
                Check(write(json, size, &size));
                return Encoding.UTF8.GetString(json, (int)size - 1);
            }
        }

        public static byte[]? Utf8(string? text)
        {
            if (text == null) return null;
            int nul = text.IndexOf('\0');
            if (nul >= 0) throw new GriplineException(Status.InvalidData, $"character {nul} of the text is a NUL");
            return Encoding.UTF8.GetBytes(text + '\0');
        }
    }
}
