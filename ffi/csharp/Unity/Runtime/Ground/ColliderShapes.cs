#nullable enable
using System;
using System.Linq;
using UnityEngine;
using Numerics = System.Numerics;

namespace Gripline.Unity
{
    /// <summary>Reads a collider as pieces of ground, with the rules for scale that Unity's physics has.</summary>
    internal static class ColliderShapes
    {
        /// <summary>Whether it is solid, and no body moves it.</summary>
        public static bool IsStatic(Collider collider) =>
            collider != null && collider.enabled && !collider.isTrigger && collider.gameObject.activeInHierarchy
            && collider.attachedRigidbody == null && collider.attachedArticulationBody == null;

        /// <summary>From the axes of its pieces to the world's. A terrain ignores its rotation and its scale.</summary>
        public static Numerics.Matrix4x4 Frame(Collider collider) =>
            Frame(collider.transform.position, collider is TerrainCollider ? Quaternion.identity : collider.transform.rotation);

        public static Numerics.Matrix4x4 Frame(Vector3 position, Quaternion rotation) =>
            Numerics.Matrix4x4.CreateFromQuaternion(rotation.ToGripline()) * Numerics.Matrix4x4.CreateTranslation(position.ToGripline());

        /// <summary>It changes when the pieces would, but for an edit inside a mesh's bounds or a terrain. It makes no garbage.</summary>
        public static (UnityEngine.Object? Source, Vector3 Centre, Vector3 Size) Outline(Collider collider) => collider switch
        {
            BoxCollider box => (null, box.center, box.size),
            SphereCollider sphere => (null, sphere.center, Vector3.one * sphere.radius),
            CapsuleCollider capsule => (null, capsule.center, new Vector3(capsule.radius, capsule.height, capsule.direction)),
            MeshCollider mesh when mesh.sharedMesh != null =>
                (mesh.sharedMesh, mesh.sharedMesh.bounds.center, mesh.sharedMesh.bounds.size * (mesh.convex ? -1 : 1)),
            TerrainCollider land when land.terrainData != null => (land.terrainData, default, land.terrainData.size),
            _ => default,
        };

        /// <summary>Its pieces. A kind that is not ground, such as a character, has none.</summary>
        /// <param name="car">It tells which names suggest a surface.</param>
        /// <param name="label">A name to use in place of its materials'.</param>
        /// <param name="takesHulls">If not, a convex mesh is read as its own triangles.</param>
        /// <exception cref="NotSupportedException">Its mesh cannot be read.</exception>
        public static GroundPiece[] Read(Collider collider, PhysicsSim car, string? label, bool takesHulls)
        {
            Vector3 scale = collider.transform.lossyScale;
            Numerics.Vector3 stretch = Numerics.Vector3.Abs(scale.SizeToGripline());
            string[] Names(int count) => label != null ? Enumerable.Repeat(label, count).ToArray() : SurfaceNames.OfParts(collider, count, car);
            Numerics.Matrix4x4 To(Vector3 centre) => Numerics.Matrix4x4.CreateTranslation(Vector3.Scale(centre, scale).ToGripline());
            GroundPiece piece;
            switch (collider)
            {
                case BoxCollider box:
                    piece = GroundPiece.Box(Numerics.Vector3.Abs(box.size.SizeToGripline()) * stretch, Names(1)[0]);
                    piece.Offset = To(box.center);
                    break;
                case SphereCollider sphere:
                    piece = GroundPiece.Capsule(sphere.radius * Math.Max(stretch.X, Math.Max(stretch.Y, stretch.Z)), 0, Names(1)[0]);
                    piece.Offset = To(sphere.center);
                    break;
                case CapsuleCollider capsule:
                    (float along, float across, Numerics.Matrix4x4 turn) = capsule.direction switch
                    {
                        0 => (stretch.X, Math.Max(stretch.Y, stretch.Z), Numerics.Matrix4x4.CreateRotationZ(MathF.PI / 2)),
                        1 => (stretch.Y, Math.Max(stretch.X, stretch.Z), Numerics.Matrix4x4.Identity),
                        _ => (stretch.Z, Math.Max(stretch.X, stretch.Y), Numerics.Matrix4x4.CreateRotationX(MathF.PI / 2)),
                    };
                    piece = GroundPiece.Capsule(capsule.radius * across, capsule.height * along, Names(1)[0]);
                    piece.Offset = turn * To(capsule.center);
                    break;
                case MeshCollider solid when solid.sharedMesh != null:
                    piece = ReadMesh(solid.sharedMesh, solid.convex && takesHulls, Names);
                    piece.Offset = Numerics.Matrix4x4.CreateScale(scale.SizeToGripline());
                    break;
                case TerrainCollider land when land.terrainData != null:
                    return ReadTerrain(land.terrainData, car, label, Names(1));
                default:
                    return Array.Empty<GroundPiece>();
            }
            return new[] { piece };
        }

        private static GroundPiece ReadMesh(Mesh mesh, bool isHull, Func<int, string[]> names)
        {
            if (!mesh.isReadable) throw new NotSupportedException($"its mesh {mesh.name} is not readable; turn on Read/Write in the model's import settings");
            Numerics.Vector3[] points = Array.ConvertAll(mesh.vertices, point => point.ToGripline());
            return isHull
                ? GroundPiece.Convex(points.Distinct().ToArray(), names(1)[0])
                : GroundPiece.Mesh(points, names(mesh.subMeshCount).Select((name, part) => (name, mesh.GetTriangles(part))).ToArray());
        }

        private static GroundPiece[] ReadTerrain(TerrainData data, PhysicsSim car, string? label, string[] unpainted)
        {
            int points = data.heightmapResolution;
            TerrainLayer[] layers = label == null ? data.terrainLayers : Array.Empty<TerrainLayer>();
            return new TerrainGrid(data.GetHeights(0, 0, points, points), data.size.SizeToGripline())
            {
                Solid = data.GetHoles(0, 0, data.holesResolution, data.holesResolution),
                Weights = layers.Length > 1 ? data.GetAlphamaps(0, 0, data.alphamapWidth, data.alphamapHeight) : null,
                Layers = layers.Length > 0 ? layers.Select(layer => SurfaceNames.OfLayer(layer, car)).ToArray() : unpainted,
            }.ToPieces();
        }
    }
}
