using System.Text.RegularExpressions;

namespace Gripline
{
    /// <summary>Pacejka .tir files as text, for hosts that have no file system.</summary>
    public static class TyreFile
    {
        private const int MaxBytes = 1 << 20;

        /// <summary>The text of a file, once a car has been found to take it.</summary>
        /// <exception cref="GriplineException">It is not a valid tyre. The message names the line or the coefficient.</exception>
        public static string Read(byte[] bytes)
        {
            if (Native.Given(bytes, nameof(bytes)).Length > MaxBytes) throw new GriplineException(Status.InvalidData, "larger than the limit of 1 MiB");
            string text = Library.DecodeText(bytes);
            using var trial = new PhysicsSim("hatchback");
            try
            {
                trial.Change(Changes(text));
            }
            catch (GriplineException refusal)
            {
                // The axle that it was tried on is no part of the file.
                throw new GriplineException(refusal.Status, Regex.Replace(refusal.Message, @"^axles\[0\][^ ]*: (tir: )?", ""));
            }
            return text;
        }

        /// <summary>The JSON for <see cref="PhysicsSim.Change"/> that fits this tyre to one axle, or with none to every wheel.</summary>
        public static string Changes(string text, int? axle = null) =>
            new JsonWriter().Begin().Open(axle == null ? "tyres" : $"axles[{axle}].tyre").Text("tir", Native.Given(text, nameof(text))).Close().EndText();
    }
}
