using System;
using System.Linq;
using System.Reflection;

namespace Gripline.Tests
{
    /// <summary>
    /// Runs every public method of every class named *Tests, from the top of the workspace.
    /// An argument names the library file to bind to.
    /// </summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            foreach (string file in arguments) Library.UseFile(file);
            MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} passed, {tests.Length - passed} failed");
            return passed > 0 && passed == tests.Length ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                Console.WriteLine($"ok     {test.Name}");
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {test.Name}\n{failure.InnerException}");
                return false;
            }
        }
    }
}
