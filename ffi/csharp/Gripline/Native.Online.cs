using System.Runtime.InteropServices;

namespace Gripline
{
    // Input relay, snapshots and rollback.
    internal static unsafe partial class Native
    {
        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_solo_setup(ulong match, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_relay_new(ulong match, out ulong relay);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_relay_free(ulong relay);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_relay_take(ulong relay, byte* bytes, nuint capacity, out nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_new_relayed(byte[]? setup, out ulong match);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_match_feed_inputs(ulong match, byte* bytes, nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_new(out ulong server);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_free(ulong server);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_join(ulong server, int seat, out uint id);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_set_seat(ulong server, uint id, int seat);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_leave(ulong server, uint id);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_silence(ulong server, uint id, out double silenceS);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_receive(ulong server, uint id, byte* packet, nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_packet(ulong server, uint id, byte* packet, nuint capacity, out nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_tick(ulong server, ulong match, float* controls, nuint controlCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_advance(
            ulong server, ulong match, float* controls, nuint controlCount, double dt, out uint ticks);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_server_notice(ulong server, ulong match);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_packet_json(byte* packet, nuint size, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_new(out ulong client);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_free(ulong client);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_receive(ulong client, byte* packet, nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_advance(ulong client, float* controls, nuint controlCount, double dt);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_packet(ulong client, byte* packet, nuint capacity, out nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_scene(ulong client, out uint revision, out int seat);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_set_predicting(ulong client, int predicting);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_read(
            ulong client, RecordKind kind, float* records, nuint capacity, out nuint needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_describe(ulong client, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_snapshot_client_snapshot(ulong client, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sender_new(out ulong sender);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sender_free(ulong sender);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sender_join(ulong sender, out uint id);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sender_leave(ulong sender, uint id);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sender_silence(ulong sender, uint id, out double silenceS);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sender_receive(ulong sender, uint id, byte* packet, nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sender_packet(ulong sender, uint id, byte* packet, nuint capacity, out nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_sender_record(
            ulong sender, ulong sim, float* inputs, nuint inputCount, float* outputs, nuint outputCount, float dt);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_new(out ulong receiver);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_free(ulong receiver);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_receive(ulong receiver, byte* packet, nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_advance(ulong receiver, double dt, out nuint outputCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_packet(ulong receiver, byte* packet, nuint capacity, out nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_pose(ulong receiver, float* pose, nuint floatCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_outputs(ulong receiver, float* outputs, nuint floatCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_dents(ulong receiver, float* dents, nuint floatCount);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_describe(ulong receiver, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_receiver_snapshot(ulong receiver, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_rollback_new(ulong match, int seat, uint delay, uint window, out ulong rollback);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_rollback_free(ulong rollback);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_rollback_advance(
            ulong rollback, float* controls, nuint controlCount, double dt, out uint ticks);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_rollback_packet(ulong rollback, byte* packet, nuint capacity, out nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_rollback_receive(ulong rollback, byte* packet, nuint size);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_rollback_read(
            ulong rollback, RecordKind kind, float* records, nuint capacity, out nuint needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_rollback_progress(ulong rollback, out ulong confirmedTicks, out ulong desyncTick);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_rollback_describe(ulong rollback, byte* json, nuint capacity, nuint* needed);

        [DllImport(Name, CallingConvention = C)]
        public static extern Status gripline_rollback_match(ulong rollback, out ulong match);
    }
}
