using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    /// <summary>The outline on the ground of a prop, a patch or a trigger. Points are in the world.</summary>
    public struct Shape
    {
        private Vector3? position;
        private float? radiusM;
        private Vector2? sizeM;
        private float? headingRad;
        private IEnumerable<Vector3>? corners;

        /// <summary>A circle about a point.</summary>
        public static Shape Circle(Vector3 position, float radiusM) => new Shape { position = position, radiusM = radiusM };

        /// <summary>A box about a point. At a heading of 0, its width lies along X and its length along Z.</summary>
        public static Shape Box(Vector3 position, float widthM, float lengthM, float headingRad = 0) =>
            new Shape { position = position, sizeM = new Vector2(widthM, lengthM), headingRad = headingRad };

        /// <summary>A polygon, which a prop cannot be.</summary>
        public static Shape Polygon(IEnumerable<Vector3> corners) => new Shape { corners = corners };

        internal readonly JsonWriter Write(JsonWriter json) => json.Point("position", position).Number("radius_m", radiusM)
            .Pair("size_m", sizeM).Number("heading_rad", headingRad).Points("points", corners);
    }
}
