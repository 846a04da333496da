using System;
using System.Linq;
using System.Numerics;
using Gripline.Example;

namespace Gripline.Tests
{
    internal static class OnlineTests
    {
        private const double FrameS = 1.0 / 60;
        private static readonly byte[] Buffer = new byte[Packets.Capacity];

        /// <summary>Reads as a game would, and counts the events of one kind.</summary>
        private static int Draw(MatchView view, EventKind kind)
        {
            int count = 0;
            for (int seat = 0; seat < view.State.SeatCount; seat++)
            {
                _ = view.Poses[seat].Position.X + view.Gauges[seat].Rpm + view.WheelsOf(seat)[0].RotationRad + view.DentsOf(seat)[0].X;
            }
            foreach (MatchEvent happened in view.Events) count += happened.Kind == kind ? 1 : 0;
            return count;
        }

        public static void AClientGivesTheServersRecordsWithNoGarbage()
        {
            using var match = new Match(ReplayTests.Solo);
            using var server = new SnapshotServer(match);
            using var client = new SnapshotClient();
            int id = server.Join(), finishes = 0;
            Check.That(!client.IsReady && client.State.SeatCount == 0 && client.Strips.Count == 0);
            Check.Throws<InvalidOperationException>(() => client.Describe());
            void Frame()
            {
                server.Advance(default, FrameS);
                for (int size; (size = server.Packet(id, Buffer)) > 0;) client.Receive(Buffer.AsSpan(0, size));
                client.Advance(default, FrameS);
                if (client.Packet(Buffer) is > 0 and int reply) server.Receive(id, Buffer.AsSpan(0, reply));
                finishes += Draw(client, EventKind.Finish);
            }
            for (int frame = 0; frame < 60; frame++) Frame();
            Garbage.IsNotMadeBy(Frame);
            match.Pause();
            for (int frame = 0; frame < 60; frame++) Frame();
            Check.That(client is { IsReady: true, Seat: null } && finishes == 1 && client.Strips.Count == match.Strips.Count);
            Check.Near(Vector3.Distance(client.Poses[0].Position, match.Poses[0].Position), 0, 0.01f);
            Check.That(client.Describe().Seats[0].Name == "Wren" && client.SnapshotJson().Contains("rpm") && server.SilenceS(id) < 0.2);

            server.SetSeat(id, 0);
            for (int frame = 0; frame < 60; frame++) Frame();
            Check.That(client.Seat == 0);
            Check.Refuses(() => client.Receive(new byte[] { 255 }), Status.InvalidData, "packet");
            Check.Refuses(() => server.Packet(id, new byte[10]), Status.BufferTooSmall, "2048");
            server.Leave(id);
            Check.Refuses(() => server.SilenceS(id), Status.InvalidInput, "id is 1");
        }

        public static void APeerDrawsAHostedCarAndItsDentsWithNoGarbage()
        {
            using CarController car = Driving.NewCar(out FlatWorld world);
            using var sender = new CarSender();
            using var receiver = new CarReceiver();
            int id = sender.Join(), shifts = 0, drawnShifts = 0;
            (car.Sender, world.WallZ) = (sender, -60);
            Controls controls = Driving.FullThrottle;
            void Frame()
            {
                car.Tick(controls, FlatWorld.Dt);
                for (int size; (size = sender.Packet(id, Buffer)) > 0;) receiver.Receive(Buffer.AsSpan(0, size));
                receiver.Advance(FlatWorld.Dt);
                if (receiver.Packet(Buffer) is > 0 and int reply) sender.Receive(id, Buffer.AsSpan(0, reply));
                foreach (CarEvent happened in car.Events) shifts += happened.Kind == EventKind.Shift ? 1 : 0;
                foreach (CarEvent happened in receiver.Events) drawnShifts += happened.Kind == EventKind.Shift ? 1 : 0;
            }
            Check.That(!receiver.IsReady && receiver.Events.Count == 0);
            for (int frame = 0; frame < 500; frame++) Frame();
            controls = new Controls { Handbrake = 1 };
            Garbage.IsNotMadeBy(Frame);
            Check.That(receiver.Describe().Name == "hatchback" && receiver.Wheels.Count == 4 && shifts > 0 && drawnShifts == shifts);
            Check.Near(Vector3.Distance(receiver.Pose.Position, world.State.Position), 0, 0.01f);
            Check.Near(receiver.Gauges.Health(Part.Engine), car.Gauges.Health(Part.Engine), 0.01f);
            var (drawn, dents) = (new Vector3[Slots.DentNodes], new Vector3[Slots.DentNodes]);
            receiver.ReadDents(drawn);
            car.Sim.ReadDents(dents);
            Check.That(dents.Max(it => it.Length()) > 0.05f && drawn.Zip(dents, Vector3.Distance).Max() < 0.01f);
            car.Tick(controls, 1f / 30);
            Check.That(Packets.ToJson(Buffer.AsSpan(0, sender.Packet(id, Buffer))).StartsWith("{"));
        }

        public static void TwoPeersAgreeWithNoGarbageAndAnotherSetUpIsNoticed()
        {
            using Match match = new Match(ReplayTests.TwoPeople), other = new Match(ReplayTests.TwoPeople);
            other.SetHealth(0, Part.Engine, 0.5f);
            foreach (Match start in new[] { match, other })
            {
                using Rollback first = new Rollback(match, 0, 2, 30), second = new Rollback(start, 1, 2, 30);
                int frame = 0, respawns = 0;
                void Frame()
                {
                    first.Advance(default, FrameS);
                    second.Advance(new Controls { Throttle = frame / 40 % 2, Recover = frame == 101 }, FrameS);
                    respawns += Draw(first, EventKind.Respawn);
                    if (frame++ % 4 != 0) return;
                    second.Receive(Buffer.AsSpan(0, first.Packet(Buffer)));
                    first.Receive(Buffer.AsSpan(0, second.Packet(Buffer)));
                }
                Garbage.IsNotMadeBy(Frame);
                Check.That((first.DesyncTick == null) == (start == match) && first.ConfirmedTicks > 3500 && !first.IsOver && respawns == 1, first.DesyncTick);
                using Match now = first.ToMatch();
                Check.That(now.State.Tick == first.State.Tick && first.Gauges[1].SpeedMps > 1 && first.Describe().Seats.Count == 2);
            }
        }
    }
}
