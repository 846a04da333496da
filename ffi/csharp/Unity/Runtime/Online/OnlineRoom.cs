#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>Plays a room of <c>gripline serve</c> in the <see cref="MatchRunner"/> on this object, with the controls of that one's player.</summary>
    [AddComponentMenu("Gripline/Online Room"), RequireComponent(typeof(MatchRunner)), DisallowMultipleComponent]
    // After scripts that set the controls, and before the runner draws.
    [DefaultExecutionOrder(90)]
    public sealed class OnlineRoom : MonoBehaviour
    {
        [Tooltip("A page that is served over HTTPS can reach only a wss:// address.")]
        public string Address = "ws://127.0.0.1:7480";
        public string PlayerName = "Player";
        [Tooltip("The room to join on connecting. Leave it empty to choose one from a script.")]
        public string Room = "race";
        [Tooltip("Whether it watches that room, and takes no seat.")]
        public bool Spectates;
        [Tooltip("Whether the player's car answers at once in a snapshot room.")]
        public bool Predicts = true;
        [Tooltip("Whether it connects as the scene starts.")]
        public bool ConnectsOnStart = true;

        private readonly Dictionary<int, MatchRunner> rivals = new Dictionary<int, MatchRunner>();
        private MatchRunner runner = null!;

        /// <summary>Each of the server's messages.</summary>
        public event Action<RoomMessage>? Received;
        /// <summary>The connection failed or the server ended it, for this reason. With no listener, the reason is logged.</summary>
        public event Action<string>? Closed;

        /// <summary>The connection, for its players, boards and other requests. Null while there is none.</summary>
        public RoomClient? Client { get; private set; }

        /// <summary>In a relay room, what draws each other player's run, by the room's seats.</summary>
        public IReadOnlyDictionary<int, MatchRunner> Rivals => rivals;

        /// <summary>Connects to <see cref="Address"/>, in place of any other server, and joins <see cref="Room"/>.</summary>
        /// <param name="token">For a server that has a secret, the player's signed token, in place of their name.</param>
        /// <exception cref="GriplineException">The address is not a WebSocket's.</exception>
        public void Connect(string? token = null)
        {
            Uri address = RoomClient.ParseAddress(Address);
            Disconnect();
#if UNITY_WEBGL && !UNITY_EDITOR
            var transport = new BrowserTransport(address);
#else
            var transport = new WebSocketTransport(address);
#endif
            RoomClient client = Client = new RoomClient(transport, PlayerName, token) { Predicts = Predicts };
            client.ViewChanged += () => runner.Show(client.View, client.Seat);
            client.RivalChanged += ShowRival;
            client.Received += Hear;
            client.Closed += Fail;
            if (!string.IsNullOrWhiteSpace(Room)) client.Join(Room, Spectates);
        }

        /// <summary>Leaves the room, and ends the connection.</summary>
        public void Disconnect()
        {
            Client?.Dispose();
            Client = null;
        }

        private void Awake()
        {
            runner = GetComponent<MatchRunner>();
            runner.LoadsOnStart = false;
        }

        private void Start()
        {
            try
            {
                if (ConnectsOnStart && Client == null) Connect();
            }
            catch (GriplineException refusal)
            {
                Fail(refusal.Message);
            }
        }

        private void Update() => Client?.Update(Client.Seat is int seat ? runner.Controls[seat] : default, Time.unscaledDeltaTime, isPaused: Time.timeScale == 0);

        private void OnDisable() => Disconnect();

        private void Hear(RoomMessage message)
        {
            if (message.Type == "refused") Debug.LogWarning($"Gripline: {name}: the server refused {message.Text("request")}: {message.Text("reason")}", this);
            Listeners.Tell(Received, message, this);
        }

        private void Fail(string reason)
        {
            Client = null;
            if (Closed == null) Debug.LogError($"Gripline: {name}: {Address}: {reason}", this);
            Listeners.Tell(Closed, reason, this);
        }

        private void ShowRival(int seat, Match? run)
        {
            if (rivals.Remove(seat, out MatchRunner old) && old != null)
            {
                old.Show(null);
                Destroy(old.gameObject);
            }
            if (run == null) return;
            MatchRunner rival = rivals[seat] = new GameObject($"Rival {seat}").AddComponent<MatchRunner>();
            rival.transform.SetParent(transform, false);
            (rival.LoadsOnStart, rival.DrawVenue, rival.FirstHue) = (false, false, seat + 1);
            (rival.CarPrefab, rival.TrailerPrefab, rival.HasEffects) = (runner.CarPrefab, runner.TrailerPrefab, runner.HasEffects);
            rival.Show(run);
        }
    }
}
