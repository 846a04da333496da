using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Gripline.Tests
{
    internal static class RoomTests
    {
        private const double Dt = 0.02;

        public static void APlayerDrivesInASnapshotRoomAndASpectatorSeesIt()
        {
            using var server = new LocalServer();
            using RoomClient player = Connect(server, "Wren \"W\""), spectator = Connect(server, "Owl");
            player.Join("race");
            spectator.Join("race", spectate: true);
            void Frame()
            {
                player.Update(Driving.FullThrottle, Dt);
                spectator.Update(default, Dt);
            }
            LocalServer.Until(() => player.Seat is int seat && spectator.View?.Gauges[seat].Throttle > 0.5f && spectator.View.Gauges[seat].SpeedMps > 5, Frame);
            Check.That(spectator.Seat == null && spectator.Players[player.Seat!.Value] == "Wren \"W\"" && player.View!.Describe().Seats.Count == 2);
            player.Update(Driving.FullThrottle, 15);
            player.Leave();
            LocalServer.Until(() => player.View == null && spectator.Players.Count == 0, Frame);
            Check.That(player.IsAlive);
        }

        public static void ARelayedRunIsRankedAtItsOwnTimeAndARivalDrivesItAgainExactly()
        {
            using var server = new LocalServer();
            using RoomClient player = Connect(server, "Wren"), watcher = Connect(server, "Owl");
            var heard = new List<RoomMessage>();
            player.Received += heard.Add;
            player.Join("trial");
            watcher.Join("trial", spectate: true);
            void Frame()
            {
                player.Update(Driving.FullThrottle, Dt);
                watcher.Update(default, Dt);
            }
            LocalServer.Until(() => heard.Exists(it => it.Type is "ranked" or "unranked") && watcher.Rivals.Values.Any(it => it.Standings[0].Finished), Frame);
            double timeS = ((Match)player.View!).Results().Cars[0].FinishS!.Value;
            Check.That(heard.Exists(it => it.Type == "ranked" && it.Number("time_s") == timeS && it.Number("rank") == 1), string.Join("\n", heard.Select(it => it.JsonText)));
            Check.That(watcher.Rivals.Values.Single().Results().Cars[0].FinishS == timeS && !watcher.View!.Poses[0].Present);

            using Ghost ghost = ((Match)player.View).Ghost();
            player.Submit(ghost);
            player.RequestBoard("dash");
            LocalServer.Until(() => heard.Exists(it => it.Type == "board"), Frame);
            Check.That(heard.Count(it => it.Type == "ranked") == 2 && heard.Single(it => it.Type == "board").Number("total") == 1);
            player.StartRun();
            player.Update(default, 15);
            LocalServer.Until(() => watcher.Rivals.Values.Any(it => !it.Standings[0].Finished), Frame);
            player.Dispose();
            LocalServer.Until(() => watcher.Rivals.Count == 0, Frame);
        }

        public static void ARefusalKeepsTheConnectionAndAFarewellOrALossGivesItsReason()
        {
            using var server = new LocalServer();
            using RoomClient lost = Connect(server, "Wren"), rude = Connect(server, new string('x', 65));
            (string? refusal, string? farewell, string? loss) = (null, null, null);
            lost.Received += it => refusal ??= it.Type == "refused" ? it.Text("request") : null;
            lost.Closed += reason => loss = reason;
            rude.Closed += reason => farewell = reason;
            lost.Join("moon");
            LocalServer.Until(() => refusal != null, () => lost.Update(default, Dt));
            LocalServer.Until(() => farewell != null, () => rude.Update(default, Dt));
            Check.That(refusal == "join" && lost.IsAlive && farewell!.Contains("64"), farewell);
            server.Stop();
            LocalServer.Until(() => loss != null, () => lost.Update(default, Dt));
            Check.That(loss == "the connection was lost" && !lost.IsAlive, loss);
        }

        public static void AClientKeepsAQuietConnectionAliveAndGivesUpOnOneThatNeverOpens()
        {
            var wire = new Wire { State = TransportState.Open };
            using var quiet = new RoomClient(wire, "Wren", token: "abc");
            for (int second = 0; second < 19; second++) quiet.Update(default, 1);
            Check.That(wire.Sent[0] == "{\"type\":\"hello\",\"protocol\":1,\"token\":\"abc\"}" && wire.Sent.Count(it => it.Contains("rooms")) == 3, wire.Sent.Count);

            using var waiting = new RoomClient(wire = new Wire(), "Wren");
            string? reason = null;
            waiting.Closed += it => reason = it;
            waiting.Update(default, 60);
            for (int second = 1; second < 10; second++) waiting.Update(default, 1);
            Check.That(reason == null && wire.Sent.Count == 0);
            waiting.Update(default, 2);
            Check.That(reason == "no server answers" && wire.State == TransportState.Closed);
            Check.Refuses(() => RoomClient.ParseAddress("localhost:7480"), Status.InvalidInput, "such as ws://");
        }

        public static void WhatIsNoGriplineMessageEndsTheConnectionAndAnUnknownTypeDoesNot()
        {
            foreach (string text in new[] { "<html>", "", "[1]", "{}", "{\"type\": \"joined\", \"kind\": \"relay\", \"setup\": 3}", "{\"type\": \"new\"}" })
            {
                var wire = new Wire { State = TransportState.Open, Next = text };
                using var client = new RoomClient(wire, "Wren");
                string? reason = null;
                client.Closed += it => reason = it;
                client.Update(default, Dt);
                Check.That(text.Contains("new") ? client.IsAlive : reason?.Contains("cannot be used") == true, (text, reason));
            }
        }

        public static void AFrameOfARelayRoomMakesNoGarbageOfItsOwn()
        {
            using var match = new Match("{\"version\": 1, \"venue\": \"oval\", \"rules\": {\"laps\": 9}, \"seats\": [{}]}");
            string setup = match.SoloSetup().Replace("\\", "\\\\").Replace("\"", "\\\"").Replace("\n", " ");
            var wire = new Wire { State = TransportState.Open, Next = $"{{\"type\": \"joined\", \"kind\": \"relay\", \"seat\": 3, \"setup\": \"{setup}\"}}" };
            using var client = new RoomClient(wire, "Wren");
            // The first inputs that it sends make the library's handle for them.
            while (wire.Packets == 0 && client.IsAlive) client.Update(default, Dt);
            Garbage.IsNotMadeBy(() => client.Update(default, Dt));
            Check.That(client.Seat == 0 && client.View!.State.TimeS > 30 && wire.Packets > 400, wire.Packets);
        }

        private static RoomClient Connect(LocalServer server, string name) => new RoomClient(new WebSocketTransport(RoomClient.ParseAddress(server.Address)), name);

        private sealed class Wire : IRoomTransport
        {
            public readonly List<string> Sent = new List<string>();
            public string? Next;
            public int Packets;

            public TransportState State { get; set; }

            public void Send(ArraySegment<byte> message, bool isText)
            {
                if (isText) Sent.Add(Encoding.UTF8.GetString(message.ToArray()));
                else Packets++;
            }

            public bool TryReceive(out ArraySegment<byte> message, out bool isText)
            {
                (message, isText, Next) = (Next == null ? Array.Empty<byte>() : Encoding.UTF8.GetBytes(Next), Next != null, null);
                return isText;
            }

            public void Dispose() => State = TransportState.Closed;
        }
    }
}
