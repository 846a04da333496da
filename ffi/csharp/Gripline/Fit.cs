using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Gripline
{
    /// <summary>A car that has a model's shape, and how the model sits on it.</summary>
    public sealed class Fit
    {
        private const int UsualSize = 1 << 16;

        private Fit(string text)
        {
            var json = new Json(text);
            Car = json["car"].Source;
            Base = json["base"].Text;
            CentreOfMass = json["centre_of_mass"].Vector;
            HeadingRad = json["heading_rad"].Number;
            Wheels = json["wheels"].Items.Select(it => (it["parts"].Items.Select(part => (int)part.Number).ToArray(), it["hub"].Vector)).ToArray();
        }

        /// <summary>The whole car as JSON, which a <see cref="PhysicsSim"/> takes.</summary>
        public string Car { get; }
        /// <summary>The name of the car that it was scaled from.</summary>
        public string Base { get; }
        /// <summary>In the model's axes.</summary>
        public Vector3 CentreOfMass { get; }
        /// <summary>The way that the nose points in the model's axes, as a turn to the left about Y from -Z.</summary>
        public float HeadingRad { get; }
        /// <summary>Front left, front right, then each axle behind: the indices of the parts that turn with it, and its middle.</summary>
        public IReadOnlyList<(int[] Parts, Vector3 Hub)> Wheels { get; }

        /// <summary>Fills in the options that a caller left out.</summary>
        /// <param name="options">A JSON object, or empty.</param>
        /// <param name="likelyForward">For <c>likely_forward</c>.</param>
        /// <param name="car">A whole car as JSON, for <c>base</c>.</param>
        /// <param name="massKg">For <c>mass_kg</c>.</param>
        public static string WithDefaults(string options, Vector3 likelyForward, string? car = null, float? massKg = null)
        {
            Json given = Json.Object(string.IsNullOrWhiteSpace(options) ? "{}" : options, nameof(options));
            JsonWriter json = new JsonWriter().Begin();
            foreach (Json field in given.Fields.Where(field => !field.IsNull)) json.Raw(field.Name, field.Source);
            if (given["likely_forward"].IsNull) json.Point("likely_forward", likelyForward);
            if (given["base"].IsNull) json.Raw("base", car);
            if (given["mass_kg"].IsNull) json.Number("mass_kg", massKg);
            return json.EndText();
        }

        /// <summary>Finds a model's wheels, and scales a car to it.</summary>
        /// <param name="parts">The name and the vertices of each mesh, in axes that they share, in metres, with Y up.</param>
        /// <param name="options">A JSON object, which may have a <c>base</c> car, a <c>mass_kg</c>, a drive <c>layout</c> and the way <c>forward</c>.</param>
        /// <exception cref="GriplineException">The model is no car. The message says what was found.</exception>
        public static unsafe Fit To(IReadOnlyList<(string Name, Vector3[] Points)> parts, string options = "")
        {
            byte[]? names = Native.Utf8(string.Join("\n", Native.Given(parts, nameof(parts)).Select(it => it.Name?.Replace('\n', ' '))));
            uint[] counts = parts.Select(it => (uint)Native.Given(it.Points, nameof(parts)).Length).ToArray();
            Vector3[] all = parts.SelectMany(it => it.Points).ToArray();
            return new Fit(Native.ReadJson((json, capacity, needed) =>
            {
                Library.Load();
                fixed (byte* lines = names, fields = Native.Utf8(options))
                fixed (uint* each = counts)
                fixed (Vector3* points = all)
                {
                    return Native.gripline_fit(lines, each, (nuint)counts.Length, (float*)points, 3 * (nuint)all.Length, fields, json, capacity, needed);
                }
            }, UsualSize));
        }
    }
}
