#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace Gripline.Tests
{
    /// <summary>Holds a namespace to a list of what was released. With GRIPLINE_RELEASING set, it then adds what is new.</summary>
    internal static class Released
    {
        private const BindingFlags Own =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        public static void IsStillOffered(Type example, string list)
        {
            string path = $"tests/released/{list}.txt";
            var today = new SortedSet<string>(
                example.Assembly.GetExportedTypes().Where(type => type.Namespace == example.Namespace).SelectMany(Lines),
                StringComparer.Ordinal);
            string[] released = File.ReadAllLines(path), gone = released.Where(line => !today.Contains(line)).ToArray();
            Check.That(gone.Length == 0, $"{path} promises these:\n{string.Join("\n", gone)}");
            if (Environment.GetEnvironmentVariable("GRIPLINE_RELEASING") != null) File.WriteAllLines(path, today);
            else Check.That(released.Length > 0);
        }

        private static IEnumerable<string> Lines(Type type) => type.GetMembers(Own).Select(member => member switch
        {
            FieldInfo { IsPublic: true, IsSpecialName: false } field =>
                $"{field.Name}: {Name(field.FieldType)}" + (field.IsLiteral && field.Name != "MinimumAbiVersion" ? FormattableString.Invariant($" = {field.GetRawConstantValue()}") : ""),
            MethodBase method when method.IsPublic || (method.IsFamily && !type.IsSealed) =>
                $"{method.Name}({string.Join(", ", method.GetParameters().Select(Parameter))})"
                + (method is MethodInfo { ReturnType: var result } ? $": {Name(result)}" : "") + (method.IsStatic ? " static" : ""),
            _ => null,
        }).Where(line => line != null).Select(line => $"{Name(type)}.{line}");

        private static string Parameter(ParameterInfo it) => $"{Name(it.ParameterType)} {it.Name}{(it.IsOptional ? "?" : "")}";

        private static string Name(Type type) => Regex.Replace(type.ToString(), @"\w+\.|`\d", "");
    }
}
