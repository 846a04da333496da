using System.Runtime.InteropServices;

namespace Gripline
{
    // Saved state, ghosts and verification.
    internal static unsafe partial class Native
    {
        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_checkpoint(ulong sim, out ulong checkpoint);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_restore(ulong sim, ulong checkpoint);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_save(ulong sim, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_load_save(ulong sim, byte[]? save);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sim_hash(ulong sim, byte* text, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_checkpoint(ulong match, out ulong checkpoint);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_restore(ulong match, ulong checkpoint);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_roll_back(ulong match, ulong checkpoint);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_checkpoint_free(ulong checkpoint);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_save(ulong match, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_recording(ulong match, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_difference(ulong first, ulong second, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_replay_difference(ulong first, ulong second, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_save_difference(
            byte[]? first, byte[]? second, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_new(byte[]? source, out ulong ghost);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_load(byte[]? path, out ulong ghost);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_ghost(ulong match, out ulong ghost);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_without_venue(ulong ghost, out ulong smaller);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_free(ulong ghost);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_json(ulong ghost, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_describe(ulong ghost, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_run_id(ulong ghost, byte* text, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_at(ulong ghost, double timeS, float* record, nuint floatCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_against(
            ulong ghost, double timeS, double distanceM, float* record, nuint floatCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_beside(ulong ghost, ulong match, int seat, float* record, nuint floatCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_chased_by(
            ulong ghost, double timeS, double x, double y, double z, double nearM, float* record, nuint floatCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_ghost_replay(ulong ghost, out ulong match);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_recorder_new(ulong sim, byte[]? name, out ulong recorder);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_recorder_add(ulong recorder, float* inputs, nuint inputCount, float dt);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_recorder_ghost(ulong recorder, out ulong ghost);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_recorder_free(ulong recorder);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_verifier_new(out ulong verifier);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_verifier_free(ulong verifier);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_verifier_add_venue(ulong verifier, ulong match);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_verifier_verify(
            ulong verifier, ulong ghost, out int verdict, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_verifier_drive(
            ulong verifier, byte[]? setup, byte* bytes, nuint size, out ulong ghost, out int verdict, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_identity(ulong match, byte* json, nuint capacity, nuint* needed);
    }
}
