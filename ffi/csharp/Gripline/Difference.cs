using System;
using System.Linq;

namespace Gripline
{
    /// <summary>The first thing in which two runs differ. Each way of finding it gives null if there is none.</summary>
    public sealed unsafe class Difference
    {
        private Difference(Json json)
        {
            string[] values = json["values"].Items.Select(value => value.Text).ToArray();
            (Tick, Field, Values) = ((long)json["tick"].Exact, json["field"].Text, (values[0], values[1]));
        }

        /// <summary>The tick after which they do. It is 0 for hosted cars.</summary>
        public long Tick { get; }
        /// <summary>A path into a save, such as <c>state.seats[0].controls.steer</c>.</summary>
        public string Field { get; }
        /// <summary>What each has there.</summary>
        public (string First, string Second) Values { get; }

        /// <summary>Between two matches as they stand.</summary>
        public static Difference? Between(Match first, Match second) =>
            Find((json, capacity, needed) => Native.gripline_match_difference(Native.Given(first, nameof(first)).Handle, Native.Given(second, nameof(second)).Handle, json, capacity, needed));

        /// <summary>Between two saves, of matches or of hosted cars.</summary>
        public static Difference? BetweenSaves(string first, string second) =>
            Find((json, capacity, needed) =>
            {
                fixed (byte* one = Native.Utf8(first), other = Native.Utf8(second))
                {
                    return Native.gripline_save_difference(one, other, json, capacity, needed);
                }
            });

        /// <summary>Plays copies of two replays side by side, from where they stand, until they differ or both end.</summary>
        public static Difference? InReplays(Match first, Match second) =>
            Find((json, capacity, needed) => Native.gripline_replay_difference(Native.Given(first, nameof(first)).Handle, Native.Given(second, nameof(second)).Handle, json, capacity, needed));

        /// <inheritdoc/>
        public override string ToString() => $"after tick {Tick}, {Field} is {Values.First} and {Values.Second}";

        private static Difference? Find(Native.TextSource find)
        {
            Library.Load();
            var json = new Json(Native.ReadJson(find, usualSize: 4096));
            GC.KeepAlive(find);
            return json.IsNull ? null : new Difference(json);
        }
    }
}
