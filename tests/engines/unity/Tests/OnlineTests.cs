using System.Linq;
using Gripline.Tests;
using UnityEngine;

namespace Gripline.Unity.Tests
{
    internal static class OnlineTests
    {
        public static void TheKeyboardDrivesASeatOfASnapshotRoomUntilTheServerGoes()
        {
            using var server = new LocalServer();
            PlayMode.Clear();
            OnlineRoom room = Join(server, "race", "Wren");
            MatchRunner runner = room.GetComponent<MatchRunner>();
            runner.HasEffects = true;
            ChaseCamera.OnMainCamera(room.transform);
            PlayMode.Keys.Add(KeyCode.W);
            int starts = 0;
            runner.Happened += it => starts += it.Kind == EventKind.Go ? 1 : 0;
            LocalServer.Until(() => runner.PlayerSeat is int seat && runner.View.Gauges[seat] is { SpeedMps: > 5, Throttle: 1 }, PlayMode.Frame);
            Check.That(runner.Match == null && runner.Cars.Count == 2 && starts == 1, starts);
            Check.That((Camera.main.transform.position - runner.Cars[runner.PlayerSeat.Value].transform.position).magnitude < 10);
            server.Stop();
            LocalServer.Until(() => room.Client == null, PlayMode.Frame);
            Stage.HasOneError("the connection was lost");
            Check.That(runner.View == null && runner.Cars.Count == 0);
        }

        public static void TwoPlayersOfARelayRoomSeeEachOtherAndTheGuidesScriptHearsTheirRanks()
        {
            using var server = new LocalServer();
            PlayMode.Clear();
            (OnlineRoom one, OnlineRoom other) = (Join(server, "trial", "Wren"), Join(server, "trial", "Owl"));
            other.GetComponent<CarInput>().enabled = false;
            one.gameObject.AddComponent<RankLog>();
            PlayMode.Keys.Add(KeyCode.W);
            LocalServer.Until(() => PlayMode.Notes.Contains("rank 1") && other.Rivals.Values.Any(it => it.Cars[0].transform.position.z > 40), PlayMode.Frame);
            Check.That(one.Rivals.Values.Single().Cars[0].transform.position.z < 20);
            one.Disconnect();
            LocalServer.Until(() => other.Rivals.Count == 0, PlayMode.Frame);
            Stage.HasNoErrors();
            PlayMode.Clear();
        }

        public static void AnAddressThatIsNoWebSocketsIsNamed()
        {
            PlayMode.Clear();
            new GameObject("Room").AddComponent<OnlineRoom>().Address = "nonsense";
            PlayMode.Run(0.1f);
            Stage.HasOneError("give one such as ws://");
        }

        private static OnlineRoom Join(LocalServer server, string name, string player)
        {
            OnlineRoom room = new GameObject(player).AddComponent<OnlineRoom>();
            (room.Address, room.Room, room.PlayerName) = (server.Address, name, player);
            room.gameObject.AddComponent<CarInput>();
            return room;
        }
    }
}
