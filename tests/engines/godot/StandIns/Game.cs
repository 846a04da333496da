using System;
using System.Collections.Generic;
using System.Linq;
using StandIns;

namespace Godot
{
    /// <summary>Godot's physics loop over the root's children, and what a test may see of it.</summary>
    public static class Game
    {
        public static readonly Node Root = new();
        public static readonly BoxWorld World = new();
        public static readonly List<string> Errors = new(), Notes = new();
        public static readonly HashSet<string> Actions = new();
        /// <summary>Files that only Godot can read, as in an exported game.</summary>
        public static readonly Dictionary<string, string> Pack = new();
        public static readonly List<Action> Deferred = new();
        public static float StepS = 1f / 60;
        public static bool IsPaused, UsesSubThread, IsOnSubThread;

        public static void Run(float seconds)
        {
            for (int i = 0; i < Math.Round(seconds / StepS); i++) Tick();
        }

        public static void Tick()
        {
            (Engine.Frames, Engine.IsInPhysics) = (Engine.Frames + 1, true);
            Gather();
            foreach (Node node in Root.Children)
            {
                if (IsPaused) break;
                IsOnSubThread = UsesSubThread;
                node._PhysicsProcess(StepS);
                if (node.IsProcessing) node._Notification((int)Node.NotificationPhysicsProcess);
                IsOnSubThread = false;
            }
            foreach (Action call in Deferred) call();
            Deferred.Clear();
            if (!IsPaused && StepS > 0) World.Step(StepS);
            Engine.IsInPhysics = false;
        }

        public static void Clear()
        {
            Root.Children.ToList().ForEach(node => node.Free());
            Errors.Clear();
            Notes.Clear();
            Actions.Clear();
            World.Touches.Clear();
            (StepS, IsPaused, UsesSubThread) = (1f / 60, false, false);
        }

        private static void Gather()
        {
            World.Solids.Clear();
            World.Boxes.Clear();
            foreach (Node node in Root.Children)
            {
                if (node is not CollisionObject3D body) continue;
                World.Solids.Add(body.Solid);
                // The project's own damping is added to a body's, unless that replaces it.
                if (body is RigidBody3D rigid) body.Solid.Damping = rigid.LinearDamp + (rigid.LinearDampMode == RigidBody3D.DampMode.Combine ? 0.1f : 0);
                foreach (Node child in body.Children)
                {
                    if (child is not CollisionShape3D { Shape: not null, Box: Box box } placed) continue;
                    (box.Owner, box.Solid, box.Layers, box.Middle) = (body, body.Solid, body.CollisionLayer, placed.Position.Raw + placed.Middle);
                    World.Boxes.Add(box);
                }
            }
        }
    }
}
