#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>The strongest layer at a point of a terrain that rays find. Reading the paint makes garbage, so it is kept in tiles.</summary>
    internal static class TerrainPaint
    {
        private const int TileTexels = 32, MostTiles = 256;

        private static readonly Dictionary<(TerrainData Data, int Row, int Column), float[,,]> Tiles = new();

        static TerrainPaint() => TerrainCallbacks.textureChanged += (_, _, _, _) => Tiles.Clear();

        /// <summary>The point is from the terrain's origin.</summary>
        public static int LayerAt(TerrainData data, Vector3 point)
        {
            (int width, int height) = (data.alphamapWidth, data.alphamapHeight);
            int x = Math.Clamp((int)(point.x / data.size.x * width), 0, width - 1), y = Math.Clamp((int)(point.z / data.size.z * height), 0, height - 1);
            (int row, int column) = (y - y % TileTexels, x - x % TileTexels);
            if (!Tiles.TryGetValue((data, row, column), out float[,,] weights))
            {
                if (Tiles.Count >= MostTiles) Tiles.Clear();
                weights = Tiles[(data, row, column)] = data.GetAlphamaps(column, row, Math.Min(TileTexels, width - column), Math.Min(TileTexels, height - row));
            }
            return TerrainGrid.StrongestLayer(weights, y - row, x - column);
        }
    }
}
