using System;
using System.Collections.Generic;
using Gripline;
using StandIns;
using N = System.Numerics;

namespace Godot
{
    /// <summary>The extension's GriplineSenses, for a world of boxes. The real one is tested inside Godot.</summary>
    internal sealed class Senses : GodotObject
    {
        private readonly Dictionary<Box, int> pieces = new();
        private readonly List<Gripline.TouchPoint> touches = new();
        private RigidBody3D body;
        private PhysicsSim sim;
        private SharedGround ground;
        private float[] inputs = new float[1024];
        private bool wasMoved;

        public Action<string> Refused { get; set; }

        public Variant Answer(string method, Variant[] arguments)
        {
            switch (method)
            {
                case "set_up":
                    (body, sim, ground) = ((RigidBody3D)arguments[0].AsGodotObject(), PhysicsSim.Borrow(arguments[1].AsUInt64()), new SharedGround());
                    sim.SetGround(ground, ignoredBodies: new[] { (int)body.GetInstanceId() });
                    break;
                case "look": return Look(arguments[1].AsSingle());
                case "get_input": return inputs[arguments[0].AsInt32()];
                case "collider_of": return InstanceFromId((ulong)arguments[0].AsInt32());
                case "push_back": PushBack(); break;
                case "forget" or "leave": wasMoved = true; break;
                case "refresh":
                    foreach (int piece in pieces.Values) ground.Remove(piece);
                    pieces.Clear();
                    break;
                default: throw new MissingMethodException(method);
            }
            return default;
        }

        private static BodyState MotionOf(Solid it) => new() { Position = it.Centre, Orientation = it.Rotation, Velocity = it.Velocity, AngularVelocity = it.Spin };

        private bool Look(float dt)
        {
            foreach (Box box in Game.World.Boxes)
            {
                if (!pieces.TryGetValue(box, out int piece)) pieces[box] = piece = Share(box);
                ground.Place(piece, box.Solid.Position + N.Vector3.Transform(box.Middle, box.Solid.Rotation), box.Solid.Rotation, MotionOf(box.Solid));
            }
            touches.Clear();
            foreach (StandIns.Touch it in Game.World.Touches)
            {
                if (it.Corner.Owner == body) Add(it.Face, it.Point, it.Normal, it.FaceVelocity - it.CornerVelocity);
                if (it.Face.Owner == body) Add(it.Corner, it.Point, -it.Normal, it.CornerVelocity - it.FaceVelocity);
            }
            if (wasMoved) touches.Clear();
            wasMoved = false;
            Solid own = body.Solid;
            own.Centre.CopyTo(inputs, Slots.Input.PositionX);
            new N.Vector4(own.Rotation.X, own.Rotation.Y, own.Rotation.Z, own.Rotation.W).CopyTo(inputs, Slots.Input.OrientationX);
            own.Velocity.CopyTo(inputs, Slots.Input.VelocityX);
            own.Spin.CopyTo(inputs, Slots.Input.AngularVelocityX);
            // The body may have become a car with other wheels since it was set up.
            sim = ((Gripline.GodotNet.CarController)body).Core.Sim;
            for (int first = Slots.FirstWheelInput; first < sim.InputCount; first += Slots.WheelInput.Stride) inputs[first + Slots.WheelInput.DistanceM] = -1;
            if (touches.Count > 0) sim.MergeTouches(touches, dt, inputs);
            return touches.Count > 0;
        }

        private int Share(Box box)
        {
            var owner = (Node)box.Owner;
            string material = owner.HasMeta("gripline_surface") ? owner.GetMeta("gripline_surface").AsString() : "tarmac";
            if (sim.SurfaceOf(material) == null) Refused($"{owner.Name} counts as tarmac: {material}");
            return ground.Add(FormattableString.Invariant(
                $$"""{"shape": "box", "size_m": [{{box.Size.X}}, {{box.Size.Y}}, {{box.Size.Z}}], "materials": ["{{material}}"], "body": {{owner.GetInstanceId()}} }"""));
        }

        private void Add(Box other, N.Vector3 point, N.Vector3 normal, N.Vector3 velocity) => touches.Add(new Gripline.TouchPoint
        {
            Position = point, Normal = normal, Velocity = velocity, OtherId = (int)((Node)other.Owner).GetInstanceId(),
            OtherMassKg = other.Solid.IsFree ? other.Solid.MassKg : 0,
            OtherCentre = other.Solid.Centre, OtherInertiaKgm2 = other.Solid.Inertia, OtherOrientation = other.Solid.Rotation,
        });

        private void PushBack()
        {
            ArraySegment<Wheel> wheels = ((Gripline.GodotNet.CarController)body).Wheels;
            for (int wheel = 0; wheel < wheels.Count; wheel++)
            {
                if (InstanceFromId((ulong)wheels[wheel].GroundBody) is not RigidBody3D under) continue;
                (N.Vector3 force, N.Vector3 position) = sim.PushOnGround(wheel, under.Mass);
                under.Solid.Push(force, position);
            }
        }
    }
}
