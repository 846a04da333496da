#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    internal static class Listeners
    {
        /// <summary>A listener that throws is logged, and does not keep the other cars from their tick.</summary>
        public static void Tell<T>(Action<T>? listeners, T news, UnityEngine.Object? source)
        {
            try
            {
                listeners?.Invoke(news);
            }
            catch (Exception exception)
            {
                Debug.LogException(exception, source);
            }
        }

        public static void Tell<T, U>(Action<T, U>? listeners, T first, U second, UnityEngine.Object source)
        {
            Tell<(T First, U Second)>(news => listeners?.Invoke(news.First, news.Second), (first, second), source);
        }
    }
}
