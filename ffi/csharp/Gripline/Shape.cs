using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    /// <summary>The form of a prop, a platform, a patch or a trigger. A position is the middle of its base, in the world.</summary>
    public struct Shape
    {
        private Vector3? position;
        private float? radiusM;
        private Vector2? sizeM;
        private float? heightM;
        private float? headingRad;
        private bool isBall;
        private IEnumerable<Vector3>? corners;

        /// <summary>A circle about a point. As a prop it is a cylinder.</summary>
        public static Shape Circle(Vector3 position, float radiusM) => new Shape { position = position, radiusM = radiusM };

        /// <summary>A box about a point. At a heading of 0, its width lies along X and its length along Z.</summary>
        public static Shape Box(Vector3 position, float widthM, float lengthM, float headingRad = 0) =>
            new Shape { position = position, sizeM = new Vector2(widthM, lengthM), headingRad = headingRad };

        /// <summary>A polygon, for a patch or a trigger.</summary>
        public static Shape Polygon(IEnumerable<Vector3> corners) => new Shape { corners = corners };

        /// <summary>A ball, for a prop or a platform.</summary>
        public static Shape Ball(Vector3 position, float radiusM) => new Shape { position = position, radiusM = radiusM, isBall = true };

        /// <summary>The convex hull of some points in its own axes, for a prop or a platform.</summary>
        public static Shape Hull(Vector3 position, IEnumerable<Vector3> points, float headingRad = 0) =>
            new Shape { position = position, corners = points, headingRad = headingRad };

        /// <summary>The same circle, box or polygon, this tall. A patch or a trigger then has a floor and a ceiling.</summary>
        public readonly Shape WithHeight(float heightM)
        {
            Shape tall = this;
            tall.heightM = heightM;
            return tall;
        }

        internal readonly JsonWriter Write(JsonWriter json) => (isBall ? json.Flag("ball", true) : json)
            .Point("position", position).Number("radius_m", radiusM).Pair("size_m", sizeM).Number("height_m", heightM)
            .Number("heading_rad", headingRad).Points("points", corners);
    }
}
