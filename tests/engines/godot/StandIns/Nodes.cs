using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Godot
{
    public class GodotObject : IDisposable
    {
        public const long NotificationPredelete = 1;

        private static readonly Dictionary<ulong, GodotObject> Living = new();
        private static ulong lastId;
        private readonly ulong id = ++lastId;
        private readonly Dictionary<string, Variant> meta = new();

        public GodotObject() => Living.Add(id, this);

        public static GodotObject InstanceFromId(ulong instanceId) => Living.GetValueOrDefault(instanceId);
        public static bool IsInstanceValid(GodotObject instance) => instance != null && Living.ContainsKey(instance.id);
        public ulong GetInstanceId() => id;
        public bool HasMeta(StringName name) => meta.ContainsKey(name.ToString());
        public Variant GetMeta(StringName name, Variant @default = default) => meta[name.ToString()];
        public void SetMeta(StringName name, Variant value) => meta[name.ToString()] = value;
        public virtual void _Notification(int what) { }
        public void Dispose() => Living.Remove(id);
        public Variant Call(StringName method, params Variant[] args) => ((Senses)this).Answer(method.ToString(), args);

        public Error Connect(StringName signal, Callable callable, uint flags = 0)
        {
            ((Senses)this).Refused = (Action<string>)callable.Delegate;
            return Error.Ok;
        }

        public void Free()
        {
            _Notification((int)NotificationPredelete);
            if (this is Node node) node.Leave();
            Dispose();
        }
    }

    public class Node : GodotObject
    {
        public const long NotificationReady = 13, NotificationPhysicsProcess = 16;

        internal readonly List<Node> Children = new();
        internal Node Parent;
        internal bool IsProcessing;
        /// <summary>As in Godot, a node takes no child while its children are becoming ready.</summary>
        private bool isBusy;

        public enum InternalMode : long { Disabled, Front, Back }

        public StringName Name { get; set; } = "Node";

        public bool IsInsideTree() => this == Game.Root || (Parent?.IsInsideTree() ?? false);
        public Node GetParent() => Parent;
        public void SetPhysicsProcess(bool enable) => IsProcessing = enable;
        public double GetPhysicsProcessDeltaTime() => Game.StepS;
        public void ResetPhysicsInterpolation() { }
        public virtual void _Ready() { }
        public virtual void _PhysicsProcess(double delta) { }

        public void AddChild(Node node, bool forceReadableName = false, InternalMode @internal = InternalMode.Disabled)
        {
            if (isBusy)
            {
                GD.PushError($"{Name} is busy with its children");
                return;
            }
            Children.Add(node);
            node.Parent = this;
            if (IsInsideTree()) node.BecomeReady();
        }

        internal void Leave()
        {
            Parent?.Children.Remove(this);
            Children.ToList().ForEach(child => child.Free());
        }

        private void BecomeReady()
        {
            isBusy = true;
            Children.ToList().ForEach(child => child.BecomeReady());
            isBusy = false;
            _Ready();
            _Notification((int)NotificationReady);
        }
    }

    public class Node3D : Node
    {
        public const long NotificationExitWorld = 42;

        public virtual Transform3D Transform { get; set; } = Transform3D.Identity;
        public Vector3 Position { get => Transform.Origin; set => Transform = new Transform3D(Transform.Basis, value); }
        public Quaternion Quaternion { get => Transform.Basis.GetRotationQuaternion(); set => Transform = new Transform3D(new Basis(value), Position); }

        public Transform3D GlobalTransform
        {
            get => Parent is not Node3D { GlobalTransform: var above }
                ? Transform
                : new Transform3D(new Basis { Raw = Transform.Basis.Raw * above.Basis.Raw }, above * Position);
            set => Transform = Parent is Node3D ? throw new NotSupportedException() : value;
        }

        public void ForceUpdateTransform() { }
    }

    public static class ClassDB
    {
        public static Variant Instantiate(StringName @class) => @class.ToString() == "GriplineSenses" ? new Senses() : default(Variant);
    }

    public static class Engine
    {
        internal static ulong Frames;
        internal static bool IsInPhysics;

        public static ulong GetPhysicsFrames() => Frames;
        public static bool IsInPhysicsFrame() => IsInPhysics;
    }

    public static class GD
    {
        public static void PushError(string message) => Game.Errors.Add(message);
        public static void PushWarning(string message) => Game.Notes.Add(message);
        public static void Print(string what) => Game.Notes.Add(what);
    }

    public static class Input
    {
        public static float GetActionStrength(StringName action, bool exactMatch = false) => Game.Actions.Contains(action.ToString()) ? 1 : 0;
        public static float GetAxis(StringName negativeAction, StringName positiveAction) => GetActionStrength(positiveAction) - GetActionStrength(negativeAction);
    }

    /// <summary>A game that runs in the editor, in the project that GRIPLINE_PROJECT names.</summary>
    public static class OS
    {
        public static ulong GetMainThreadId() => 1;
        public static ulong GetThreadCallerId() => Game.IsOnSubThread ? 2UL : 1;
        public static string GetExecutablePath() => Environment.ProcessPath;

        public static bool HasFeature(string tagName) => tagName is "editor" or "debug"
            || OperatingSystem.IsOSPlatform(tagName)
            || tagName == (System.Runtime.InteropServices.RuntimeInformation.ProcessArchitecture.ToString() == "X64" ? "x86_64" : "arm64");
    }

    public static class ProjectSettings
    {
        public static string GlobalizePath(string path) => path.Replace("res://", Environment.GetEnvironmentVariable("GRIPLINE_PROJECT") + "/");
    }

    public class FileAccess : GodotObject
    {
        public static bool FileExists(string path) => Game.Pack.ContainsKey(path);
        public static string GetFileAsString(string path) => Game.Pack[path];
    }

    public class ConfigFile : GodotObject
    {
        private readonly List<(string Section, string Key, string Value)> entries = new();

        public Error Load(string path)
        {
            string section = "";
            foreach (string line in File.ReadLines(ProjectSettings.GlobalizePath(path)))
            {
                if (line.StartsWith('[')) section = line.Trim('[', ']');
                else if (line.Split(" = ") is [string key, string value]) entries.Add((section, key, value.Trim('"')));
            }
            return Error.Ok;
        }

        public string[] GetSectionKeys(string section) => entries.Where(it => it.Section == section).Select(it => it.Key).ToArray();
        public Variant GetValue(string section, string key, Variant @default = default) => entries.Single(it => (it.Section, it.Key) == (section, key)).Value;
    }
}
