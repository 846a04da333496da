using System;
using System.Numerics;

namespace Gripline
{
    /// <summary>
    /// Shapes that cars' wheels meet with their true radius and width. Add your static geometry once, and give this to
    /// <see cref="PhysicsSim.SetGround"/>. A large shape takes a while, but holds up no car, so any thread may add one.
    /// </summary>
    public sealed unsafe class SharedGround : IDisposable
    {
        /// <summary>With nothing in it.</summary>
        public SharedGround() => Kept = NativeHandle.Make(Native.gripline_ground_new, Native.gripline_ground_free);

        internal NativeHandle Kept { get; }

        /// <summary>
        /// Adds a piece from a JSON object such as <c>{"shape": "sphere", "radius_m": 2}</c>, and gives its number.
        /// <paramref name="values"/> holds a mesh's vertices, a height field's heights or a convex shape's points.
        /// <paramref name="materials"/> has a number for each triangle or cell.
        /// </summary>
        public int Add(string piece, float[]? values = null, int[]? triangles = null, byte[]? materials = null)
        {
            fixed (float* floats = values) return Add(Native.Utf8(piece), floats, values?.Length ?? 0, triangles, materials);
        }

        /// <summary>
        /// Adds a mesh, and gives the piece's number. With no <paramref name="triangles"/>, each three vertices are one.
        /// <paramref name="materials"/> has an index into <paramref name="names"/> for each triangle.
        /// </summary>
        public int AddMesh(Vector3[] vertices, int[]? triangles = null, byte[]? materials = null, params string[] names)
        {
            byte[] piece = new JsonWriter().Begin().Text("shape", "mesh").Texts("materials", names).End();
            fixed (Vector3* points = Native.Given(vertices, nameof(vertices))) return Add(piece, (float*)points, 3 * vertices.Length, triangles, materials);
        }

        /// <summary>Adds the piece of a body that stands here, and gives its number.</summary>
        /// <param name="piece">Its shape and materials.</param>
        /// <param name="frame">From its body's axes to the world's.</param>
        /// <param name="body">Your own number for that body, up to 16,777,216. Events give it back.</param>
        /// <param name="layers">A bit for each layer that it is on.</param>
        /// <param name="surfaceFromInputs">Whether each wheel's <see cref="GroundHit.Surface"/> counts in place of its materials.</param>
        public int Add(GroundPiece piece, in Matrix4x4 frame, int body = 0, uint layers = 1, bool surfaceFromInputs = false)
        {
            Matrix4x4 place = Native.Given(piece, nameof(piece)).Offset * frame;
            byte[] json = piece.WriteShape(new JsonWriter().Begin()).Point("position", place.Translation).Points("axes", GroundPiece.AxesOf(place))
                .Whole("body", body).Bits("layers", layers).Flag("surface_from_inputs", surfaceFromInputs).End();
            fixed (float* values = piece.Values) return Add(json, values, piece.Values?.Length ?? 0, piece.Triangles, piece.Materials);
        }

        /// <summary>Moves a piece that is at rest, and may scale it. It makes no garbage.</summary>
        /// <param name="piece">Its number.</param>
        /// <param name="place">From its shape's axes to the world's.</param>
        public void Place(int piece, in Matrix4x4 place) => Place(piece, place, default(BodyState));

        /// <summary>Moves a piece, or gives it a velocity, before the cars step. It makes no garbage.</summary>
        /// <param name="piece">Its number.</param>
        /// <param name="position">Of its shape's origin.</param>
        /// <param name="orientation">Of its shape.</param>
        /// <param name="body">The motion of the body that it is part of. By default it is at rest.</param>
        public void Place(int piece, Vector3 position, Quaternion orientation, in BodyState body = default) =>
            Place(piece, Matrix4x4.CreateFromQuaternion(orientation) * Matrix4x4.CreateTranslation(position), body);

        private void Place(int piece, in Matrix4x4 place, in BodyState body)
        {
            Vector3* record = stackalloc Vector3[Slots.PlacementInput.Stride / 3];
            record[Slots.PlacementInput.PositionX / 3] = place.Translation;
            record[Slots.PlacementInput.RightX / 3] = new Vector3(place.M11, place.M12, place.M13);
            record[Slots.PlacementInput.UpX / 3] = new Vector3(place.M21, place.M22, place.M23);
            record[Slots.PlacementInput.BackX / 3] = new Vector3(place.M31, place.M32, place.M33);
            record[Slots.PlacementInput.CentreX / 3] = body.Position;
            record[Slots.PlacementInput.VelocityX / 3] = body.Velocity;
            record[Slots.PlacementInput.AngularVelocityX / 3] = body.AngularVelocity;
            Kept.Check(Native.gripline_ground_place(Kept.Id, (uint)piece, (float*)record, Slots.PlacementInput.Stride));
        }

        /// <summary>Takes a piece away. A later one may be given its number.</summary>
        public void Remove(int piece) => Kept.Check(Native.gripline_ground_remove(Kept.Id, (uint)piece));

        /// <summary>Frees the handle. Cars that were given the ground keep it as it is.</summary>
        public void Dispose() => Kept.Dispose();

        private int Add(byte[]? piece, float* values, int count, int[]? triangles, byte[]? materials)
        {
            fixed (int* indices = triangles)
            fixed (byte* text = piece, numbers = materials)
            {
                uint number;
                Kept.Check(Native.gripline_ground_add(
                    Kept.Id, text, values, (nuint)count,
                    (uint*)indices, (nuint)(triangles?.Length ?? 0), numbers, (nuint)(materials?.Length ?? 0), &number));
                return (int)number;
            }
        }
    }
}
