namespace Gripline
{
    /// <summary>Changes to a bot's settings. Each that is not set stays as it is.</summary>
    public struct Tuning
    {
        /// <summary>0 to 1. It starts at 1.</summary>
        public float? Skill;
        /// <summary>A factor on its speed, for rubber-banding. It starts at 1.</summary>
        public float? Pace;
        /// <summary>How far to the left of its line it aims.</summary>
        public float? AimM;
        /// <summary>It keeps this far to the left of the middle of the road.</summary>
        public float? LaneM;
        /// <summary>It goes no faster than this.</summary>
        public float? SpeedLimitMps;
        /// <summary>With no <see cref="LaneM"/>, it chooses its own line again.</summary>
        public bool ClearLane;
        /// <summary>With no <see cref="SpeedLimitMps"/>, it chooses its own speed again.</summary>
        public bool ClearSpeedLimit;

        internal readonly JsonWriter Write(JsonWriter json)
        {
            if (ClearLane && LaneM == null) json.Null("lane_m");
            if (ClearSpeedLimit && SpeedLimitMps == null) json.Null("speed_limit_mps");
            return json.Number("skill", Skill).Number("pace", Pace).Number("aim_m", AimM)
                .Number("lane_m", LaneM).Number("speed_limit_mps", SpeedLimitMps);
        }
    }
}
