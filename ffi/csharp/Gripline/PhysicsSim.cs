using System;
using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    /// <summary>
    /// A car on a rigid body that the host owns, behind flat arrays. <see cref="CarController"/> fills
    /// and reads them for you. A refused call throws <see cref="GriplineException"/>.
    /// </summary>
    public sealed unsafe partial class PhysicsSim : IDisposable
    {
        private readonly NativeHandle handle;

        /// <summary>Makes a car from a catalogue name or from JSON text.</summary>
        public PhysicsSim(string car) : this(NativeHandle.FromText(Native.gripline_sim_new, car)) { }

        private PhysicsSim(NativeHandle.Maker make) : this(NativeHandle.Make(make, Native.gripline_sim_free)) { }

        private PhysicsSim(NativeHandle handle)
        {
            this.handle = handle;
            Count();
        }

        /// <summary>Makes a car from a JSON file, and any .tir files that it names.</summary>
        public static PhysicsSim Load(string path) => new PhysicsSim(NativeHandle.FromText(Native.gripline_sim_load, path));

        /// <summary>Uses a car that something else owns, such as a Godot node. It is never freed from here.</summary>
        public static PhysicsSim Borrow(ulong handle) => new PhysicsSim(NativeHandle.Borrow(handle));

        /// <summary>The car's handle in the C ABI.</summary>
        public ulong Handle => handle.Id;

        /// <summary>How many inputs a step needs: 54 for four wheels.</summary>
        public int InputCount { get; private set; }

        /// <summary>How long the inputs must be for <see cref="WriteContacts"/>.</summary>
        public int InputCapacity => InputCount + Slots.ExtraInput.Stride + Slots.ContactCapacity * Slots.ContactInput.Stride;

        /// <summary>How many outputs a step gives.</summary>
        public int OutputCount { get; private set; }

        /// <summary>The body and rays that the host must set up.</summary>
        public CarDescription Describe() => new CarDescription(new Json(handle.ReadText(Native.gripline_sim_describe)));

        /// <summary>The complete car as JSON, which the constructor takes back.</summary>
        public string SpecJson() => handle.ReadText(Native.gripline_sim_spec);

        /// <summary>
        /// Puts the last tick's contacts after the wheels' inputs, in place of any that were there. Of more
        /// than <see cref="Slots.ContactCapacity"/>, those that close fastest are kept. It makes no garbage.
        /// </summary>
        public void WriteContacts(IReadOnlyList<Contact> contacts, float[] inputs)
        {
            if (inputs == null || inputs.Length < InputCapacity)
            {
                throw new GriplineException(Status.ShortInput, $"to hold contacts, inputs must be InputCapacity long: {InputCapacity}");
            }
            Contact.WriteAll(contacts ?? throw new ArgumentNullException(nameof(contacts)), inputs, InputCount);
        }

        /// <summary>
        /// Advances the car by one tick of <paramref name="dt"/> seconds. Shorter outputs get the slots
        /// that fit. A refused step leaves the car as it was and zeroes the outputs.
        /// </summary>
        public void Step(ReadOnlySpan<float> inputs, float dt, Span<float> outputs) =>
            Native.Check(TryStep(inputs, dt, outputs));

        /// <summary>As <see cref="Step"/>, but a refusal is returned, with its message in <see cref="Library.LastError"/>.</summary>
        public Status TryStep(ReadOnlySpan<float> inputs, float dt, Span<float> outputs)
        {
            fixed (float* read = Spans.Indexable(inputs), written = outputs)
            {
                // An empty span may pin as null, which the library would take for a different mistake.
                float nothing;
                return handle.KeptAlive(Native.gripline_sim_step(
                    Handle,
                    inputs.IsEmpty ? &nothing : read, (nuint)inputs.Length,
                    dt,
                    outputs.IsEmpty ? &nothing : written, (nuint)outputs.Length));
            }
        }

        /// <summary>
        /// Changes parts, assists or single numbers while the car drives on, as in <c>{"engine": "v8"}</c>.
        /// Read <see cref="Describe"/> again before the next step; <see cref="CarController.Change"/> does.
        /// </summary>
        public void Change(string changes) =>
            handle.GiveText(Native.gripline_sim_change, changes);

        /// <summary>
        /// Makes it fit to be driven by keys. If it has no steering aids, and no preset of assists but <c>road</c>, it takes
        /// the steering aids of this preset. Its ABS and traction control stay as they are.
        /// </summary>
        public void AidSteering(string preset = "arcade") => handle.GiveText(Native.gripline_sim_aid_steering, preset);

        /// <summary>How to start the body of a part that fell off in the last step. It is turned as the car is.</summary>
        public ThrownPart ThrowPart(Part part)
        {
            var thrown = new float[Slots.ThrowOutput.Stride];
            fixed (float* record = thrown) handle.Check(Native.gripline_sim_throw_part(Handle, (int)part, record, (nuint)thrown.Length));
            return new ThrownPart(new Record(thrown, 0));
        }

        /// <summary>Steps it in low detail, as suits traffic and far cars, or in full. It may be changed in any tick.</summary>
        public void SetLowDetail(bool isLow) => handle.Check(Native.gripline_sim_set_low_detail(Handle, isLow ? 1 : 0));

        /// <summary>Takes the place of a step while its body sleeps. Once the <c>AtRest</c> output is 0, wake the body and step again.</summary>
        public void Rest(float dt, Span<float> outputs)
        {
            fixed (float* first = outputs) handle.Check(Native.gripline_sim_rest(Handle, dt, first, (UIntPtr)outputs.Length));
        }

        /// <summary>Fits new tyres of the same kind, as a pit stop does.</summary>
        public void RenewTyres() => handle.Check(Native.gripline_sim_renew_tyres(Handle));

        /// <summary>Sets how full the tank and the battery are, each from 0 to 1. They run down only if <c>conditions.fuel_use</c> asks.</summary>
        public void Refill(float fuel = 1, float charge = 1) => handle.Check(Native.gripline_sim_refill(Handle, fuel, charge));

        /// <summary>Sets what is in the tank of boost, up to 100, and gives a burst of this many seconds, as a pickup or a pad does.</summary>
        public void SetBoost(float level, float burstS = 0) => handle.Check(Native.gripline_sim_set_boost(Handle, level, burstS));

        /// <summary>A part's health, from 1 (whole) to 0 (destroyed).</summary>
        public float Health(Part part)
        {
            float health;
            handle.Check(Native.gripline_sim_health(Handle, (int)part, &health));
            return health;
        }

        /// <summary>Sets a part's health, from 0 to 1. Its dents stay. The next step gives the events that follow.</summary>
        public void SetHealth(Part part, float health) => handle.Check(Native.gripline_sim_set_health(Handle, (int)part, health));

        /// <summary>Makes a part as new and beats out its dents. With none, the whole car.</summary>
        public void Repair(Part? part = null) => handle.Check(Native.gripline_sim_repair(Handle, (int?)part ?? Native.WholeCar));

        /// <summary>
        /// Gives how far each of the <see cref="Slots.DentNodes"/> nodes of the <see cref="Lattice"/> has moved, in
        /// car axes, as far as they fit. Call it when <see cref="Gauges.DentRevision"/> changes. It makes no garbage.
        /// </summary>
        public void ReadDents(Span<Vector3> dents)
        {
            if (dents.IsEmpty) return;
            fixed (Vector3* nodes = dents)
            {
                handle.Check(Native.gripline_sim_dents(Handle, (float*)nodes, (nuint)dents.Length * Slots.DentOutput.Stride));
            }
        }

        /// <summary>Says that the host has corrected the body, as netcode does, so that the change is not read as a force.</summary>
        public void Resync() => handle.Check(Native.gripline_sim_resync(Handle));

        /// <summary>
        /// Respawns the car at a speed along its nose, on new tyres, with wheel spin and gear to match.
        /// Its damage stays. The host moves its body and sets its velocity itself.
        /// </summary>
        public void Reset(float speedMps = 0) => handle.Check(Native.gripline_sim_reset(Handle, speedMps));

        /// <summary>Keeps its whole state in memory. Keep your body's beside it.</summary>
        public Checkpoint Checkpoint() =>
            new Checkpoint(handle.Derive(Native.gripline_sim_checkpoint));

        /// <summary>Goes back to a checkpoint, and to the car that it was then. It makes no garbage.</summary>
        public void Restore(Checkpoint checkpoint)
        {
            handle.Check(Native.Given(checkpoint, nameof(checkpoint)).Kept.KeptAlive(Native.gripline_sim_restore(Handle, checkpoint.Kept.Id)));
            Count();
        }

        /// <summary>The car and its whole state, as JSON to store or send.</summary>
        public string Save() => handle.ReadText(Native.gripline_sim_save);

        /// <summary>Becomes the car in a save. It may be of another kind, so read <see cref="Describe"/> again.</summary>
        public void LoadSave(string save)
        {
            handle.GiveText(Native.gripline_sim_load_save, save);
            Count();
        }

        /// <summary>A hash of its whole state.</summary>
        public string Hash() => handle.ReadText(Native.gripline_sim_hash);

        /// <summary>Frees the car. Later calls get <see cref="Status.InvalidHandle"/>.</summary>
        public void Dispose() => handle.Dispose();

        private void Count()
        {
            nuint inputs, outputs;
            handle.Check(Native.gripline_sim_counts(Handle, &inputs, &outputs));
            (InputCount, OutputCount) = ((int)inputs, (int)outputs);
        }
    }
}
