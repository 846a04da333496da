using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace Gripline
{
    /// <summary>
    /// A value in the library's JSON. The reader is the one in netstandard2.1 that needs neither a
    /// package nor reflection. It presents JSON as XML, whose numbers ignore the user's locale.
    /// </summary>
    internal readonly struct Json
    {
        private readonly XElement element;

        public Json(string text) : this(Tree(text)) { }

        private Json(XElement element) => this.element = element;

        public static XElement Tree(string text)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text);
            using XmlReader reader = JsonReaderWriterFactory.CreateJsonReader(bytes, XmlDictionaryReaderQuotas.Max);
            return XElement.Load(reader);
        }

        /// <summary>The description from a client or a receiver, which is empty until that is ready.</summary>
        public static Json OnceReady(string text) =>
            text.Length > 0 ? new Json(text) : throw new InvalidOperationException("it has no description until IsReady");

        /// <summary>For text from outside the library, which is called <paramref name="name"/> in a refusal.</summary>
        public static Json Object(string text, string name)
        {
            try
            {
                var json = new Json(text.TrimStart('\uFEFF'));
                if (json.IsObject) return json;
            }
            catch (Exception fault) when (fault is XmlException or InvalidOperationException or FormatException)
            {
                throw new GriplineException(Status.InvalidData, $"{name} is not valid JSON: {fault.Message}");
            }
            throw new GriplineException(Status.InvalidData, $"{name} must be a JSON object");
        }

        public Json this[string field] => new Json(element?.Element(field)!);

        /// <summary>A key that XML cannot have as a name is kept in an attribute.</summary>
        public string Name => element.Attribute("item")?.Value ?? element.Name.LocalName;
        /// <summary>So is a field that is absent.</summary>
        public bool IsNull => element == null || element.Attribute("type")?.Value == "null";
        public bool IsObject => element?.Attribute("type")?.Value == "object";
        public bool IsNumber => element?.Attribute("type")?.Value == "number";
        public IEnumerable<Json> Fields => Items;
        /// <summary>A field that is absent has none.</summary>
        public IEnumerable<Json> Items => (element?.Elements() ?? Enumerable.Empty<XElement>()).Select(item => new Json(item));
        public string Text => element.Value;

        /// <summary>The value as JSON text again.</summary>
        public string Source
        {
            get
            {
                using var bytes = new System.IO.MemoryStream();
                using (XmlWriter writer = JsonReaderWriterFactory.CreateJsonWriter(bytes, new UTF8Encoding(false), ownsStream: false))
                {
                    new XElement(element) { Name = "root" }.WriteTo(writer);
                }
                return Encoding.UTF8.GetString(bytes.ToArray());
            }
        }

        public string? OptionalSource => IsNull ? null : Source;

        /// <summary>The member of that name, or -1 for one that only a newer library has.</summary>
        public T Word<T>() where T : struct, System.Enum =>
            System.Enum.TryParse(Text, ignoreCase: true, out T word) ? word : (T)System.Enum.ToObject(typeof(T), -1);
        public float Number => (float)element;
        public double Exact => (double)element;
        public double? Optional => IsNull ? null : Exact;
        public bool Flag => (bool)element;
        public Vector3 Vector => new Record(Items.Select(part => part.Number).ToArray(), 0).Vector(0);
    }
}
