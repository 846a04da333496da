using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Gripline
{
    /// <summary>The functions of gripline.h, and its conventions for text and errors.</summary>
    internal static unsafe partial class Native
    {
        public const string Name = "gripline_c";
        public const int WholeCar = -1;
        public const int NoSeat = -1;
        public const int VerdictSize = 4096;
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

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_health(ulong sim, Part part, out float health);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_set_health(ulong sim, Part part, float health);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_repair(ulong sim, int part);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_dents(ulong sim, float* dents, nuint floatCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_new(byte[]? setup, out ulong match);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_new_on_mesh(
            byte[]? setup, float* vertices, nuint vertexCount, uint* triangles, nuint triangleCount, byte* surfaces, nuint surfaceCount, out ulong match);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_new_with_files(byte[]? setup, byte[]? folder, out ulong match);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_load(byte[]? path, out ulong match);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_free(ulong match);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_tick(ulong match, float* controls, nuint controlCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_advance(
            ulong match, float* controls, nuint controlCount, double dt, out uint ticks);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_read(
            ulong match, RecordKind kind, float* records, nuint capacity, out nuint needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_command(ulong match, byte[]? command, out int made);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_describe(ulong match, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_results(ulong match, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_car(ulong match, int seat, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_hash(ulong match, byte* text, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_driver_new(ulong sim, byte[]? setup, out ulong driver);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_driver_free(ulong driver);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_driver_drive(
            ulong driver, float* inputs, nuint inputCount, float* others, nuint otherCount, float dt);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_driver_tune(ulong driver, byte[]? settings);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_driver_state(ulong driver, float* outputs, nuint outputCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_new(double[] points, nuint count, uint flags, double spacingM, out ulong route);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_of_circuit(byte[]? circuit, out ulong route);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_load(byte[]? path, out ulong route);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_of_match(ulong match, out ulong route);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_free(ulong route);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_length(ulong route, out double lengthM, out double spacingM);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_points(ulong route, [Out] double[]? points, nuint capacity, out nuint needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_curvatures(
            ulong route, [Out] float[]? curvatures, nuint capacity, out nuint needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_at(
            ulong route, double distanceM, double offsetM, out double x, out double y, out double headingRad, out double curvature);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_nearest(
            ulong route, double x, double y, out double distanceM, out double offsetM);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_follow(
            ulong route, double x, double y, double fromM, out double distanceM, out double offsetM);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_lane(ulong route, double offsetM, out ulong lane);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_racing_line(
            ulong route, float[] widthsM, nuint widthCount, float carWidthM, out ulong line);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_notes(ulong route, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_route_plan(
            ulong route, byte[]? car, byte[]? surface, [Out] float[] speedsMps, nuint speedCapacity,
            [Out] float[] brakingPoints, nuint brakingCapacity, out nuint brakingNeeded, out double timeS);

        public delegate Status TextSource(byte* json, nuint capacity, nuint* needed);

        public static void Check(Status status)
        {
            if (status != Status.Ok) throw new GriplineException(status, Library.LastError);
        }

        public static T Given<T>(T argument, string name) where T : class => argument ?? throw new ArgumentNullException(name);

        /// <summary>Keeps the finaliser from an argument's handle during the call that gave this status.</summary>
        public static Status Using(object argument, Status status)
        {
            GC.KeepAlive(argument);
            return status;
        }

        public static string ReadJson(TextSource write)
        {
            nuint size;
            Check(write(null, 0, &size));
            fixed (byte* json = new byte[size])
            {
                Check(write(json, size, &size));
                return Encoding.UTF8.GetString(json, (int)size - 1);
            }
        }

        /// <summary>For text that is slow to make: it is made twice only if it is longer than usual.</summary>
        public static string ReadJson(TextSource write, int usualSize)
        {
            nuint size;
            fixed (byte* json = new byte[usualSize])
            {
                Status status = write(json, (nuint)usualSize, &size);
                if (status == Status.BufferTooSmall) return ReadJson(write, (int)size);
                Check(status);
                return Encoding.UTF8.GetString(json, (int)size - 1);
            }
        }

        public static byte[]? Utf8(string? text)
        {
            if (text == null) return null;
            RefuseNul(text);
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        public static void RefuseNul(string text)
        {
            int nul = text.IndexOf('\0');
            if (nul >= 0) throw new GriplineException(Status.InvalidData, $"character {nul} of the text is a NUL");
        }
    }
}
