using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Gripline
{
    /// <summary>
    /// A terrain as an engine keeps it: heights, holes and painted layers. Each array's first index is the row. Columns run
    /// along X from the origin, and rows along -Z. A cell's diagonal starts at its corner nearest the origin.
    /// </summary>
    public sealed class TerrainGrid
    {
        private readonly float[,] heights;
        private readonly Vector3 sizeM;

        /// <summary>Heights from 0 to 1, which are spread over this width, height and length.</summary>
        public TerrainGrid(float[,] heights, Vector3 sizeM)
        {
            (this.heights, this.sizeM) = (Native.Given(heights, nameof(heights)), sizeM);
            if (CellRows < 1 || CellColumns < 1) throw new ArgumentException("give at least 2 rows and 2 columns", nameof(heights));
        }

        /// <summary>For each cell, false if it is a hole. With none there are no holes.</summary>
        public bool[,]? Solid { get; set; }
        /// <summary>The weight of each layer, by row, column and layer, at any resolution. The strongest gives a cell its material.</summary>
        public float[,,]? Weights { get; set; }
        /// <summary>Each layer's name. With none it is all tarmac.</summary>
        public IReadOnlyList<string> Layers { get; set; } = Array.Empty<string>();

        private int CellRows => heights.GetLength(0) - 1;
        private int CellColumns => heights.GetLength(1) - 1;

        /// <summary>
        /// A height field, and a mesh too if there are holes. A height field loses every cell round a missing height, which is
        /// more than the hole, so the mesh puts the rest back.
        /// </summary>
        public GroundPiece[] ToPieces()
        {
            if (Solid != null && (Solid.GetLength(0), Solid.GetLength(1)) != (CellRows, CellColumns))
            {
                throw new GriplineException(Status.InvalidData, $"Solid must have {CellRows} rows and {CellColumns} columns, one fewer of each than the heights");
            }
            if (Layers.Count > byte.MaxValue + 1 || Weights?.GetLength(2) > Layers.Count)
            {
                throw new GriplineException(Status.InvalidData, $"Layers has {Layers.Count} names; give one for each layer of Weights, and at most 256");
            }
            IReadOnlyList<string> names = Layers.Count > 0 ? Layers : new[] { "tarmac" };
            // A height field's rows run along +Z, so the last comes first. That also gives its cells the same diagonal.
            var field = new float[heights.Length];
            var cells = new byte[CellRows * CellColumns];
            int Point(int row, int column) => (CellRows - row) * (CellColumns + 1) + column;
            for (int row = 0; row <= CellRows; row++)
            {
                for (int column = 0; column <= CellColumns; column++) field[Point(row, column)] = heights[row, column] * sizeM.Y;
            }
            bool hasHoles = false;
            EachCell((row, column) =>
            {
                cells[(CellRows - 1 - row) * CellColumns + column] = LayerAt(row, column);
                if (Solid?[row, column] != false) return;
                field[Point(row, column)] = field[Point(row, column + 1)] = field[Point(row + 1, column)] = field[Point(row + 1, column + 1)] = float.NaN;
                hasHoles = true;
            });
            GroundPiece land = GroundPiece.HeightField(CellColumns + 1, field, cells, names);
            land.Offset = Matrix4x4.CreateScale(sizeM.X / CellColumns, 1, sizeM.Z / CellRows) * Matrix4x4.CreateTranslation(0, 0, -sizeM.Z);
            if (!hasHoles) return new[] { land };

            var corners = new List<Vector3>();
            var rim = new List<(string, int[])>();
            EachCell((row, column) =>
            {
                float sum = field[Point(row, column)] + field[Point(row, column + 1)] + field[Point(row + 1, column)] + field[Point(row + 1, column + 1)];
                if (!Solid![row, column] || !float.IsNaN(sum)) return;
                int first = corners.Count;
                corners.AddRange(new[] { Corner(row, column), Corner(row + 1, column), Corner(row + 1, column + 1), Corner(row, column + 1) });
                rim.Add((names[LayerAt(row, column)], new[] { first, first + 1, first + 2, first, first + 2, first + 3 }));
            });
            return rim.Any() ? new[] { land, GroundPiece.Mesh(corners.ToArray(), rim) } : new[] { land };
        }

        /// <summary>The index of the layer that has the most weight at a row and a column of some <see cref="Weights"/>.</summary>
        public static int StrongestLayer(float[,,] weights, int row, int column)
        {
            int strongest = 0;
            for (int layer = 1; layer < weights.GetLength(2); layer++)
            {
                if (weights[row, column, layer] > weights[row, column, strongest]) strongest = layer;
            }
            return strongest;
        }

        private void EachCell(Action<int, int> visit)
        {
            for (int row = 0; row < CellRows; row++)
            {
                for (int column = 0; column < CellColumns; column++) visit(row, column);
            }
        }

        private Vector3 Corner(int row, int column) => sizeM * new Vector3((float)column / CellColumns, heights[row, column], (float)-row / CellRows);

        private byte LayerAt(int row, int column)
        {
            if (Weights == null || Weights.Length == 0) return 0;
            return (byte)StrongestLayer(Weights, (2 * row + 1) * Weights.GetLength(0) / (2 * CellRows), (2 * column + 1) * Weights.GetLength(1) / (2 * CellColumns));
        }
    }
}
