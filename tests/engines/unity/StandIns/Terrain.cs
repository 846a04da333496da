using System;

namespace UnityEngine
{
    public sealed class Terrain : Behaviour { }
    public class TerrainCollider : Collider { public TerrainData terrainData { get; set; } }
    public sealed class TerrainLayer : Object { public Texture2D diffuseTexture { get; set; } }

    public static class TerrainCallbacks
    {
        public delegate void HeightmapChangedCallback(Terrain terrain, RectInt heightRegion, bool synched);
        public delegate void TextureChangedCallback(Terrain terrain, string textureName, RectInt texelRegion, bool synched);

        public static event HeightmapChangedCallback heightmapChanged;
        public static event TextureChangedCallback textureChanged;

        internal static void Announce(TerrainData data, string texture = null)
        {
            foreach (GameObject it in PlayMode.Objects)
            {
                if (it.GetComponent<TerrainCollider>()?.terrainData != data) continue;
                if (texture == null) heightmapChanged?.Invoke(it.GetComponent<Terrain>(), default, true);
                else textureChanged?.Invoke(it.GetComponent<Terrain>(), texture, default, true);
            }
        }
    }

    /// <summary>Each map is set only as a whole. As in Unity, its first index runs along Z.</summary>
    public sealed class TerrainData : Object
    {
        internal float[,] Heights = new float[33, 33];
        internal bool[,] Solid;
        private float[,,] weights = new float[16, 16, 0];

        public Vector3 size { get; set; }
        public TerrainLayer[] terrainLayers { get; set; } = Array.Empty<TerrainLayer>();
        public int heightmapResolution => Heights.GetLength(0);
        public int holesResolution => heightmapResolution - 1;
        public int alphamapWidth => weights.GetLength(1);
        public int alphamapHeight => weights.GetLength(0);

        public float[,] GetHeights(int xBase, int yBase, int width, int height) => Heights;

        public float[,,] GetAlphamaps(int x, int y, int width, int height)
        {
            int layers = weights.GetLength(2);
            var part = new float[height, width, layers];
            for (int row = 0; row < height; row++) Array.Copy(weights, ((y + row) * alphamapWidth + x) * layers, part, row * width * layers, width * layers);
            return part;
        }

        public bool[,] GetHoles(int xBase, int yBase, int width, int height)
        {
            var solid = new bool[height, width];
            for (int i = 0; i < solid.Length; i++) solid[i / width, i % width] = Solid?[i / width, i % width] ?? true;
            return solid;
        }

        public void SetHeights(int xBase, int yBase, float[,] heights)
        {
            Heights = heights;
            TerrainCallbacks.Announce(this);
        }

        public void SetHoles(int xBase, int yBase, bool[,] holes)
        {
            Solid = holes;
            TerrainCallbacks.Announce(this, "holes");
        }

        public void SetAlphamaps(int x, int y, float[,,] map)
        {
            weights = map;
            TerrainCallbacks.Announce(this, "alphamap");
        }
    }
}
