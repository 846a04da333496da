using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    /// <summary>A road for a bot to drive along.</summary>
    public sealed class Itinerary
    {
        /// <summary>A road whose middle curves through these points in the world.</summary>
        public Itinerary(IEnumerable<Vector3> points, bool closed = false) => (Points, Closed) = (points, closed);

        /// <summary>The middle of the road.</summary>
        public IEnumerable<Vector3> Points { get; }
        /// <summary>Whether the end joins the start. On an open road the bot stops at the end.</summary>
        public bool Closed { get; }
        /// <summary>The road's whole width, if not the usual one.</summary>
        public float? WidthM { get; set; }
        /// <summary>How far beyond each edge the bot may go to turn round, if not the usual distance.</summary>
        public float? RunOffM { get; set; }
        /// <summary>The surface's id from each point to the next. Missing ones are tarmac.</summary>
        public IEnumerable<int>? Surfaces { get; set; }
        /// <summary>The road's normal at each point, if it is banked.</summary>
        public IEnumerable<Vector3>? Normals { get; set; }

        /// <summary>Among streets, whether traffic goes along it in its own direction only.</summary>
        public bool OneWay { get; set; }

        internal JsonWriter Write(JsonWriter json) => Fields(json.Open("path")).Close();

        internal JsonWriter WriteStreet(JsonWriter json) => Fields(json.OpenItem()).Flag("one_way", OneWay).Close();

        private JsonWriter Fields(JsonWriter json) => json.Points("points", Points).Flag("closed", Closed)
            .Number("width_m", WidthM).Number("run_off_m", RunOffM).Wholes("surfaces", Surfaces).Points("normals", Normals);
    }
}
