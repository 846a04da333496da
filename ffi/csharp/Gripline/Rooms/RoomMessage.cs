namespace Gripline
{
    /// <summary>One of the server's messages, such as <c>welcome</c>, <c>results</c> or <c>ranked</c>.</summary>
    public sealed class RoomMessage
    {
        internal RoomMessage(string text)
        {
            (JsonText, Fields) = (text, Json.Object(text, "the message"));
            Type = Text("type") ?? throw new GriplineException(Status.InvalidData, "the message has no type");
        }

        /// <summary>What kind it is.</summary>
        public string Type { get; }
        /// <summary>All of it, for the fields that are lists or objects.</summary>
        public string JsonText { get; }

        internal Json Fields { get; }

        /// <summary>A field as text, or null if it has none.</summary>
        public string? Text(string field) => Fields[field].IsNull ? null : Fields[field].Text;

        /// <summary>A field that is a number, or null.</summary>
        public double? Number(string field) => Fields[field].IsNumber ? Fields[field].Exact : null;
    }
}
