namespace Gripline
{
    /// <summary>What a chaser does once it has caught up.</summary>
    public enum Tactic
    {
        /// <summary>It keeps just behind.</summary>
        Follow,
        /// <summary>It drives into its quarry.</summary>
        Ram,
        /// <summary>It gets in front and slows, and other chasers close the sides.</summary>
        BoxIn,
    }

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

        /// <summary>The seat that it chases, or for a hosted bot the index among its obstacles.</summary>
        public int? Chase;

        /// <summary>The same for what it flees.</summary>
        public int? Flee;

        /// <summary>What a chaser does once it has caught up.</summary>
        public Tactic? Tactic;

        /// <summary>With no <see cref="Chase"/> or <see cref="Flee"/>, it goes back to its road.</summary>
        public bool ClearPursuit;

        internal readonly JsonWriter Write(JsonWriter json)
        {
            if (ClearPursuit && Chase == null && Flee == null) json.Null("chase").Null("flee");
            if (Chase is int chased) json.Whole("chase", chased);
            if (Flee is int fled) json.Whole("flee", fled);
            json.Text("tactic", Tactic switch { null => null, Gripline.Tactic.Ram => "ram", Gripline.Tactic.BoxIn => "box_in", _ => "follow" });
            if (ClearLane && LaneM == null) json.Null("lane_m");
            if (ClearSpeedLimit && SpeedLimitMps == null) json.Null("speed_limit_mps");
            return json.Number("skill", Skill).Number("pace", Pace).Number("aim_m", AimM)
                .Number("lane_m", LaneM).Number("speed_limit_mps", SpeedLimitMps);
        }
    }
}
