using System;
using System.Numerics;

namespace Gripline
{
    /// <summary>
    /// Draws another's hosted car from a <see cref="CarSender"/>'s packets, with the readings of a
    /// <see cref="CarController"/>. Slots that are not sent read as zero. Each joining needs a new one.
    /// </summary>
    public sealed unsafe class CarReceiver : IDisposable
    {
        private readonly NativeHandle handle = NativeHandle.Make(Native.gripline_receiver_new, Native.gripline_receiver_free);
        private readonly PacketLink link;
        private readonly float[] pose = new float[Slots.PoseOutput.Stride];
        private readonly CarEvent[] events = new CarEvent[Slots.EventCapacity];
        private float[] outputs = new float[Slots.FirstWheelOutput];
        private Wheel[] wheels = Array.Empty<Wheel>();

        /// <summary>One that has heard nothing yet.</summary>
        public CarReceiver() => link = new PacketLink(handle, Native.gripline_receiver_receive, Native.gripline_receiver_packet);

        /// <summary>Whether the last advance drew the car. Until then it has no wheels, and every reading is zero.</summary>
        public bool IsReady => wheels.Length > 0;

        /// <summary>Where to draw it. Its revision goes up when the owner changes the car.</summary>
        public CarPose Pose => new CarPose(new Record(pose, 0));

        /// <summary>Speed, rpm, gear and the rest.</summary>
        public Gauges Gauges => new Gauges(new Record(outputs, 0));

        /// <summary>Front left, front right, then each axle behind.</summary>
        public ArraySegment<Wheel> Wheels => new ArraySegment<Wheel>(wheels);

        /// <summary>What happened in the last advance.</summary>
        public ArraySegment<CarEvent> Events => new ArraySegment<CarEvent>(events, 0, Gauges.EventCount);

        /// <summary>The car's size and wheels. Ask again when the pose's revision changes.</summary>
        /// <exception cref="InvalidOperationException">It is not ready.</exception>
        public CarDescription Describe() => new CarDescription(Json.OnceReady(handle.ReadText(Native.gripline_receiver_describe)));

        /// <summary>Lets a frame's time pass, and draws the car anew. It makes no garbage once it is ready.</summary>
        public void Advance(double dt)
        {
            nuint count;
            handle.Check(Native.gripline_receiver_advance(handle.Id, dt, &count));
            if (count == 0) return;
            if ((int)count != outputs.Length) wheels = Wheel.AllIn(outputs = new float[count]);
            fixed (float* floats = outputs) handle.Check(Native.gripline_receiver_outputs(handle.Id, floats, count));
            fixed (float* floats = pose) handle.Check(Native.gripline_receiver_pose(handle.Id, floats, (nuint)pose.Length));
            CarEvent.ReadAll(outputs, events);
        }

        /// <summary>As <see cref="PhysicsSim.ReadDents"/>.</summary>
        public void ReadDents(Span<Vector3> dents)
        {
            if (dents.IsEmpty) return;
            fixed (Vector3* nodes = dents)
            {
                handle.Check(Native.gripline_receiver_dents(handle.Id, (float*)nodes, (nuint)dents.Length * Slots.DentOutput.Stride));
            }
        }

        /// <summary>Takes a packet from the car's owner. One that is late or repeated is ignored.</summary>
        public void Receive(ReadOnlySpan<byte> packet) => link.Receive(packet);

        /// <summary>
        /// Writes the acknowledgement for the owner and gives its size, or 0 if none is due.
        /// The buffer must be <see cref="Packets.Capacity"/> long.
        /// </summary>
        public int Packet(Span<byte> buffer) => link.Packet(buffer);

        /// <summary>The newest snapshot as JSON, for debugging.</summary>
        public string SnapshotJson() => handle.ReadText(Native.gripline_receiver_snapshot);

        /// <summary>Frees it.</summary>
        public void Dispose() => handle.Dispose();
    }
}
