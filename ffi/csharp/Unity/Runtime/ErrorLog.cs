#nullable enable
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Logs a component's errors under its object's name, each once however many ticks it lasts.</summary>
    internal struct ErrorLog
    {
        private string? last;

        public void Report(Object source, string message)
        {
            if (message != last) Debug.LogError($"Gripline: {source.name}: {message}", source);
            last = message;
        }

        public void Clear() => last = null;
    }
}
