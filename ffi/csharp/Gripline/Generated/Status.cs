// Written by `cargo xtask generate`. Do not edit.

namespace Gripline
{
    /// <summary>How a call ended.</summary>
    public enum Status
    {
        /// <summary>The call did its work.</summary>
        Ok = 0,
        /// <summary>A pointer that is needed was null.</summary>
        NullPointer = 1,
        /// <summary>The handle is freed, made up, of another kind, or from another copy of the library.</summary>
        InvalidHandle = 2,
        /// <summary>A name is unknown, or a car, set-up, command or route is malformed or out of range.</summary>
        InvalidData = 3,
        /// <summary>A file could not be read or written.</summary>
        Io = 4,
        /// <summary>An input is not finite, is past its limit, or makes no sense.</summary>
        InvalidInput = 5,
        /// <summary>There are fewer inputs than the car needs, or an array ends part way through a record.</summary>
        ShortInput = 6,
        /// <summary>The length of the tick or frame is outside the supported range.</summary>
        InvalidTimeStep = 7,
        /// <summary>The car's numbers stopped being finite, and it was reset.</summary>
        Diverged = 8,
        /// <summary>The text does not fit in the buffer.</summary>
        BufferTooSmall = 9,
        /// <summary>The limit on live handles has been reached.</summary>
        TooManyHandles = 10,
        /// <summary>A bug in Gripline. Reset the car, or free the handle.</summary>
        Internal = 11,
        /// <summary>No such steering wheel or other device is attached, or it has been unplugged.</summary>
        NoDevice = 12,
        /// <summary>The system keeps a device, or its motor, from this program.</summary>
        PermissionDenied = 13,
    }

    /// <summary>The native library.</summary>
    public static partial class Library
    {
        /// <summary>The oldest native library that this binding works with.</summary>
        public const int MinimumAbiVersion = 2;
    }
}
