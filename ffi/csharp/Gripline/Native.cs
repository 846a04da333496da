using System;
using System.Text;

namespace Gripline
{
    /// <summary>The C ABI's conventions for text and errors. Its functions are in Generated/Native.cs.</summary>
    internal static unsafe partial class Native
    {
        public const string Name = __DllName;
        public const int WholeCar = -1;
        public const int NoSeat = -1;
        public const int VerdictSize = 4096;

        public delegate Status TextSource(byte* json, nuint capacity, nuint* needed);

        public static void Check(Status status)
        {
            if (status != Status.Ok) throw new GriplineException(status, Library.LastError);
        }

        public static T Given<T>(T argument, string name) where T : class => argument ?? throw new ArgumentNullException(name);

        /// <summary>Keeps the finaliser from an argument's handle during the call that gave this status.</summary>
        public static Status Using(object argument, Status status)
        {
            GC.KeepAlive(argument);
            return status;
        }

        public static string ReadJson(TextSource write)
        {
            nuint size;
            Check(write(null, 0, &size));
            fixed (byte* json = new byte[size])
            {
                Check(write(json, size, &size));
                return Encoding.UTF8.GetString(json, (int)size - 1);
            }
        }

        /// <summary>For text that is slow to make: it is made twice only if it is longer than usual.</summary>
        public static string ReadJson(TextSource write, int usualSize)
        {
            nuint size;
            fixed (byte* json = new byte[usualSize])
            {
                Status status = write(json, (nuint)usualSize, &size);
                if (status == Status.BufferTooSmall) return ReadJson(write, (int)size);
                Check(status);
                return Encoding.UTF8.GetString(json, (int)size - 1);
            }
        }

        public static byte[]? Utf8(string? text)
        {
            if (text == null) return null;
            RefuseNul(text);
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        public static void RefuseNul(string text)
        {
            int nul = text.IndexOf('\0');
            if (nul >= 0) throw new GriplineException(Status.InvalidData, $"character {nul} of the text is a NUL");
        }
    }
}
