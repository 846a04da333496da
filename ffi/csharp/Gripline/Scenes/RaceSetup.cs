using System.Collections.Generic;
using System.Linq;

namespace Gripline
{
    /// <summary>A race along a road, between cars that the host moves. Run its match with <see cref="Match.Host"/>.</summary>
    public sealed class RaceSetup
    {
        /// <summary>Its road, and any checkpoints.</summary>
        public CourseBuilder Course { get; } = new CourseBuilder();
        /// <summary>From pole position back. A driver is <c>person</c>, or a bot's personality.</summary>
        public List<(string Name, PhysicsSim Car, string Driver)> Seats { get; } = new();
        /// <summary>It counts only on a closed road.</summary>
        public int Laps { get; set; } = 3;
        /// <summary>A JSON object of any other rules, such as <c>{"countdown_s": 5}</c>.</summary>
        public string Rules { get; set; } = "";
        /// <summary>What the bots' chances are drawn from.</summary>
        public ulong Seed { get; set; }

        /// <summary>The match, which is recording. Dispose of it.</summary>
        public Match ToMatch()
        {
            Json rules = Json.Object(string.IsNullOrWhiteSpace(Rules) ? "{}" : Rules, nameof(Rules));
            JsonWriter json = new JsonWriter().Begin().Whole("version", 1).Seed(Seed).Open("rules").Text("contact", "hosted");
            if (rules["mode"].IsNull) json.Text("mode", "race");
            if (rules["laps"].IsNull && Course.IsClosed) json.Whole("laps", Laps);
            foreach (Json rule in rules.Fields.Where(rule => rule.Name != "contact" && !rule.IsNull)) json.Raw(rule.Name, rule.Source);
            json.Close().OpenList("seats");
            foreach ((string name, PhysicsSim car, string driver) in Seats)
            {
                json.OpenItem().Text("name", name).Raw("car", car.SpecJson()).NameOrObject("driver", driver).Close();
            }
            Match match = Course.ToMatch(json.CloseList().EndText());
            match.Record();
            return match;
        }
    }
}
