using System;

namespace Gripline
{
    /// <summary>A refused call. The message names the file, line, field or slot at fault.</summary>
    public sealed class GriplineException : Exception
    {
        internal GriplineException(Status status, string message) : base(message) => Status = status;

        /// <summary>What kind of refusal it was.</summary>
        public Status Status { get; }
    }
}
