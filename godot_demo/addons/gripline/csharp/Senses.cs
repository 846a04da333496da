#if GRIPLINE
#nullable enable
using System;
using Godot;
using Numerics = System.Numerics;

namespace Gripline.GodotNet
{
    /// <summary>The extension's GriplineSenses, which finds the ground and the contacts. Its calls make no garbage.</summary>
    internal sealed class Senses : IDisposable
    {
        private static readonly StringName LookName = "look", InputName = "get_input", PushName = "push_back", ColliderName = "collider_of";
        private static readonly StringName ForgetName = "forget", LeaveName = "leave", RefreshName = "refresh";

        private readonly GodotObject native = ClassDB.Instantiate("GriplineSenses").AsGodotObject();
        private readonly Variant[] one = new Variant[1], two = new Variant[2];

        public Senses(RigidBody3D body, PhysicsSim sim, Action<string> report)
        {
            native.Call("set_up", body, sim.Handle);
            native.Connect("refused", Callable.From(report));
        }

        /// <summary>Says whether it found more than shared ground.</summary>
        public bool Look(uint groundMask, float dt)
        {
            (two[0], two[1]) = (groundMask, dt);
            return native.Call(LookName, two).AsBool();
        }

        public float Number(int slot) => Ask(InputName, slot).AsSingle();
        public Numerics.Vector3 Vector(int x) => new Numerics.Vector3(Number(x), Number(x + 1), Number(x + 2));
        public GodotObject? Collider(int number) => Ask(ColliderName, number).AsGodotObject();

        public void PushBack() => native.Call(PushName);
        public void Forget() => native.Call(ForgetName);
        public void Leave() => native.Call(LeaveName);
        public void Refresh() => native.Call(RefreshName);
        public void Dispose() => native.Dispose();

        private Variant Ask(StringName method, int argument)
        {
            one[0] = argument;
            return native.Call(method, one);
        }
    }
}
#endif
