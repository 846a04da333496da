using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Gripline
{
    /// <summary>What a host needs to build a match's scene.</summary>
    public sealed class MatchDescription
    {
        internal MatchDescription(Json json)
        {
            Seed = ulong.Parse(json["seed"].Text, CultureInfo.InvariantCulture);
            Mode = json["mode"].Word<MatchMode>();
            Contact = json["contact"].Word<ContactKind>();
            Laps = (int?)json["laps"].Optional;
            Circuit = json["circuit"].IsNull ? null : new CircuitDescription(json["circuit"]);
            Arena = json["arena"].IsNull ? null : new ArenaDescription(json["arena"]);
            Stage = json["stage"].IsNull ? null : new StageDescription(json["stage"]);
            Rally = json["rally"].IsNull ? null : new RallyDescription(json["rally"]);
            Course = json["course"].IsNull ? null : new CourseDescription(json["course"]);
            Pitch = json["pitch"].IsNull ? null : new PitchDescription(json["pitch"]);
            Football = json["football"].IsNull ? null : json["football"].Fields.ToDictionary(rule => rule.Name, rule => rule.Number);
            Notes = PaceNote.AllOf(json);
            double[] origin = json["origin"].Items.Select(part => part.Exact).ToArray();
            Origin = (origin[0], origin[1]);
            Surfaces = json["surfaces"].Fields.ToDictionary(surface => surface.Name, surface => (int)surface.Number);
            Seats = json["seats"].Items.Select(seat => new SeatDescription(seat, json["surfaces"])).ToArray();
        }

        /// <summary>What the bots' chances are drawn from.</summary>
        public ulong Seed { get; }
        /// <summary>Whose rules it runs by.</summary>
        public MatchMode Mode { get; }
        /// <summary>How its cars meet.</summary>
        public ContactKind Contact { get; }
        /// <summary>The length of the race, or null if there is none.</summary>
        public int? Laps { get; }
        /// <summary>Null unless the venue is one.</summary>
        public CircuitDescription? Circuit { get; }
        /// <summary>Null unless the venue is one.</summary>
        public ArenaDescription? Arena { get; }
        /// <summary>Null unless the venue is one.</summary>
        public StageDescription? Stage { get; }
        /// <summary>Null unless the stage is one of several.</summary>
        public RallyDescription? Rally { get; }
        /// <summary>Null unless the venue is one.</summary>
        public PitchDescription? Pitch { get; }
        /// <summary>Null unless the venue is one.</summary>
        public CourseDescription? Course { get; }
        /// <summary>Each number of football's rules, by its name in a set-up, such as <c>tank</c>. Null in any other mode.</summary>
        public IReadOnlyDictionary<string, float>? Football { get; }
        /// <summary>The road's. The number of a <see cref="EventKind.Note"/> event is an index into them.</summary>
        public IReadOnlyList<PaceNote> Notes { get; }
        /// <summary>The point of the circuit's own map that is the world's origin.</summary>
        public (double X, double Y) Origin { get; }
        /// <summary>The id of each surface, by name.</summary>
        public IReadOnlyDictionary<string, int> Surfaces { get; }
        /// <summary>Empty ones included.</summary>
        public IReadOnlyList<SeatDescription> Seats { get; }
    }

    /// <summary>The kinds of rules.</summary>
    public enum MatchMode
    {
        /// <summary>Free driving, with no end.</summary>
        None,
        /// <summary>Laps of a road.</summary>
        Race,
        /// <summary>The last car running wins, or the best score at a time limit.</summary>
        Derby,
        /// <summary>A stage against the clock.</summary>
        Rally,
        /// <summary>Two teams and a ball.</summary>
        Football,
        /// <summary>A course in three dimensions, against the clock.</summary>
        Attack,
    }

    /// <summary>The ways in which cars meet.</summary>
    public enum ContactKind
    {
        /// <summary>They pass through each other, but meet the venue.</summary>
        None,
        /// <summary>As seen from above.</summary>
        Flat,
        /// <summary>In three dimensions.</summary>
        Solid,
        /// <summary>The host moves them, and the match keeps only the rules.</summary>
        Hosted,
    }

    /// <summary>A match's circuit.</summary>
    public sealed class CircuitDescription
    {
        internal CircuitDescription(Json json)
        {
            (Name, LengthM, Level) = (json["name"].Text, json["length_m"].Exact, json["level"].Flag);
            SectorsM = json["sectors_m"].Items.Select(end => end.Exact).ToArray();
        }

        /// <summary>What it is called.</summary>
        public string Name { get; }
        /// <summary>Once round the centre line.</summary>
        public double LengthM { get; }
        /// <summary>Whether it has no heights and no banking.</summary>
        public bool Level { get; }
        /// <summary>Where each sector but the last ends.</summary>
        public IReadOnlyList<double> SectorsM { get; }
    }

    /// <summary>One seat's driver and car.</summary>
    public sealed class SeatDescription
    {
        internal SeatDescription(Json json, Json surfaces)
        {
            (Name, Driver, Present) = (json["name"].Text, json["driver"].Text, json["present"].Flag);
            Car = new CarDescription(json["car"], surfaces);
        }

        /// <summary>The driver's name.</summary>
        public string Name { get; }
        /// <summary><c>person</c>, or the name of the bot's personality.</summary>
        public string Driver { get; }
        /// <summary>False once its car has been removed.</summary>
        public bool Present { get; }
        /// <summary>The car's size and wheels.</summary>
        public CarDescription Car { get; }
    }
}
