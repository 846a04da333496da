#nullable enable
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Gripline.Unity
{
    /// <summary>A match's ground, walls, props and ball, in plain colours.</summary>
    [AddComponentMenu("")]
    internal sealed class VenueView : MonoBehaviour
    {
        /// <summary>Strips overlap, so each kind lies this much above the one that was painted before it.</summary>
        private const float LayerM = 0.003f;

        private readonly List<(Transform Body, PrimitiveType Form)> props = new();
        private List<Mesh> meshes = new List<Mesh>();
        private Transform? ball;

        public void Build(MatchView match)
        {
            var faces = new Dictionary<(StripKind Kind, int Surface), (List<Vector3> Corners, Vector3 Lift)>();
            foreach (Strip strip in match.Strips)
            {
                if (strip.Kind == StripKind.CentreLine) continue;
                (List<Vector3> corners, Vector3 lift) = Face(strip.Kind, strip.Surface);
                Records<Rung> rungs = match.RungsOf(strip);
                for (int i = 1; i < rungs.Count; i++)
                {
                    Vector3 from = rungs[i - 1].Left.ToUnity(), to = rungs[i].Left.ToUnity(), top = Vector3.up * strip.HeightM;
                    if (strip.Kind is StripKind.Wall or StripKind.Pillar)
                    {
                        Quad(corners, from, from + top, to + top, to);
                        Quad(corners, to, to + top, from + top, from);
                    }
                    else if (strip.Kind is StripKind.Land or StripKind.Bridge or StripKind.Ramp)
                    {
                        Vector3 rightFrom = rungs[i - 1].Right.ToUnity(), rightTo = rungs[i].Right.ToUnity();
                        Quad(corners, from, to, rightTo, rightFrom);
                        Quad(corners, rightFrom, rightTo, to, from);
                    }
                    else Quad(corners, from + lift, to + lift, rungs[i].Right.ToUnity() + lift, rungs[i - 1].Right.ToUnity() + lift);
                }
            }
            foreach (Triangle triangle in match.Triangles)
            {
                Vector3 a = triangle.A.ToUnity(), b = triangle.B.ToUnity(), c = triangle.C.ToUnity();
                Face(StripKind.Road, triangle.Surface).Corners.AddRange(new[] { a, b, c, c, b, a });
            }
            foreach (var ((kind, surface), face) in faces) Paint(kind.ToString(), ColourOf(kind, surface), face.Corners);
            foreach (Fixture fixture in match.Fixtures)
            {
                var size = new Vector3(2 * fixture.RadiusM, fixture.HeightM / 2, 2 * fixture.RadiusM);
                Blockout.Shape(PrimitiveType.Cylinder, fixture.Kind.ToString(), transform, Color.gray, fixture.Position.ToUnity() + Vector3.up * size.y, size);
            }
            if (match.Ball is Ball it) ball = Blockout.Shape(PrimitiveType.Sphere, "Ball", transform, Color.white, default, Vector3.one * (2 * it.RadiusM));

            (List<Vector3> Corners, Vector3 Lift) Face(StripKind kind, int surface)
            {
                if (!faces.ContainsKey((kind, surface))) faces.Add((kind, surface), (new List<Vector3>(), Vector3.up * (faces.Count * LayerM)));
                return faces[(kind, surface)];
            }
        }

        public void Follow(MatchView match)
        {
            if (ball != null && match.Ball is Ball it) ball.localPosition = it.Position.ToUnity();
            Records<Prop> all = match.Props;
            for (int i = 0; i < all.Count; i++)
            {
                Prop prop = all[i];
                PrimitiveType form = !prop.Round ? PrimitiveType.Cube : prop.HeightM == 0 ? PrimitiveType.Sphere : PrimitiveType.Cylinder;
                if (i < props.Count && props[i].Form != form) RemovePropsFrom(i);
                if (i == props.Count) props.Add((Blockout.Shape(form, "Prop", transform, Color.gray, default, default), form));
                float heightM = form == PrimitiveType.Sphere ? prop.WidthM : prop.HeightM;
                props[i].Body.localPosition = prop.Position.ToUnity() + Vector3.up * (heightM / 2);
                props[i].Body.localRotation = prop.Orientation.ToUnity();
                // Unity's cylinder is 2 tall.
                props[i].Body.localScale = new Vector3(prop.WidthM, form == PrimitiveType.Cylinder ? heightM / 2 : heightM, prop.LengthM);
            }
            RemovePropsFrom(all.Count);
        }

        private void RemovePropsFrom(int first)
        {
            for (int i = props.Count - 1; i >= first; i--)
            {
                Destroy(props[i].Body.gameObject);
                props.RemoveAt(i);
            }
        }

        private void OnDestroy() => meshes.ForEach(mesh => Destroy(mesh));

        /// <summary>Unity draws the side from which the corners run clockwise.</summary>
        private static void Quad(List<Vector3> corners, Vector3 a, Vector3 b, Vector3 c, Vector3 d) => corners.AddRange(new[] { a, b, c, a, c, d });

        private void Paint(string name, Color colour, List<Vector3> corners)
        {
            var order = new int[corners.Count];
            for (int i = 0; i < order.Length; i++) order[i] = i;
            var mesh = new Mesh { name = name, indexFormat = IndexFormat.UInt32, vertices = corners.ToArray(), triangles = order };
            mesh.RecalculateNormals();
            meshes.Add(mesh);
            Blockout.Shape(PrimitiveType.Cube, name, transform, colour, default, Vector3.one, mesh);
        }

        private static Color ColourOf(StripKind kind, int surface) => kind switch
        {
            StripKind.StartLine or StripKind.FinishLine or StripKind.SplitLine or StripKind.Marking => Color.white,
            StripKind.Wall or StripKind.Pillar or StripKind.Bridge => new Color(0.75f, 0.75f, 0.78f),
            _ => surface switch
            {
                Surface.Kerb => new Color(0.8f, 0.15f, 0.12f),
                Surface.Grass or Surface.Astroturf => new Color(0.25f, 0.45f, 0.2f),
                Surface.Dirt or Surface.Mud => new Color(0.4f, 0.3f, 0.2f),
                Surface.Gravel or Surface.GravelTrap or Surface.Sand => new Color(0.7f, 0.62f, 0.45f),
                Surface.Snow or Surface.Ice => new Color(0.88f, 0.92f, 0.97f),
                Surface.Water => new Color(0.2f, 0.4f, 0.6f),
                _ => new Color(0.25f, 0.25f, 0.27f),
            },
        };
    }
}
