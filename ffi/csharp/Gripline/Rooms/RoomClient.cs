using System;
using System.Collections.Generic;
using System.Text;

namespace Gripline
{
    /// <summary>
    /// A connection to <c>gripline serve</c>, which plays in its snapshot and relay rooms. Call <see cref="Update"/> in every
    /// frame, even in a pause, and draw <see cref="View"/>. Events are raised only from your own calls.
    /// </summary>
    public sealed class RoomClient : IDisposable
    {
        private const int Protocol = 1;
        private const double ConnectingS = 10;
        /// <summary>The server drops a client that says nothing for 20 s.</summary>
        private const double QuietS = 5;
        private const double InputsEveryS = 0.05;
        private const string NoServer = "no server answers";

        private readonly JsonWriter writer = new JsonWriter();
        private readonly byte[] packet = new byte[Packets.Capacity];
        private readonly Controls[] ownControls = new Controls[1];
        private readonly Dictionary<int, string> players = new Dictionary<int, string>();
        private readonly RelayRuns rivals;
        /// <summary>The requests that wait for the connection to open. The first is the greeting.</summary>
        private readonly Queue<string> unsent = new Queue<string>();
        private IRoomTransport? transport;
        private SnapshotClient? snapshots;
        private Match? run;
        private string? relaySetup;
        private string farewell = NoServer;
        private bool isDriving, isRunning;
        private long sceneRevision;
        private double speed = 1, quietS, unsentS;

        /// <summary>Takes over a transport, and greets the server with a player's name, or with a signed token.</summary>
        public RoomClient(IRoomTransport transport, string name, string? token = null)
        {
            this.transport = Native.Given(transport, nameof(transport));
            rivals = new RelayRuns((seat, rival) => RivalChanged?.Invoke(seat, rival));
            Send(Request("hello").Whole("protocol", Protocol).Text(token != null ? "token" : "name", token ?? name).EndText());
        }

        /// <summary>Each of the server's messages, once it has been acted on.</summary>
        public event Action<RoomMessage>? Received;
        /// <summary><see cref="View"/>, its scene or <see cref="Seat"/> has changed. The old view is freed straight afterwards.</summary>
        public event Action? ViewChanged;
        /// <summary>In a relay room, a seat has a new run of one car to draw, or with null has none. The old one is freed straight afterwards.</summary>
        public event Action<int, Match?>? RivalChanged;
        /// <summary>The connection failed or the server ended it, for this reason.</summary>
        public event Action<string>? Closed;

        /// <summary>Whether the player's car answers at once in a snapshot room. It is read on joining.</summary>
        public bool Predicts { get; set; } = true;
        /// <summary>False once the connection has ended.</summary>
        public bool IsAlive => transport != null;
        /// <summary>The room's match, or in a relay room the player's own run. It is null until there is one to draw.</summary>
        public MatchView? View { get; private set; }
        /// <summary>The seat of <see cref="View"/> that the player drives. It is null for a spectator.</summary>
        public int? Seat { get; private set; }
        /// <summary>The names of the people in the room, by the room's seats.</summary>
        public IReadOnlyDictionary<int, string> Players => players;
        /// <summary>In a relay room, the others' runs, by the room's seats.</summary>
        public IReadOnlyDictionary<int, Match> Rivals => rivals.BySeat;

        /// <summary>Checks an address such as <c>ws://127.0.0.1:7480</c>.</summary>
        /// <exception cref="GriplineException">It is not a WebSocket's.</exception>
        public static Uri ParseAddress(string address) => Uri.TryCreate(address, UriKind.Absolute, out Uri parsed) && parsed.Scheme is "ws" or "wss"
            ? parsed
            : throw new GriplineException(Status.InvalidInput, $"the address is \"{address}\"; give one such as ws://127.0.0.1:7480");

        /// <summary>Asks for a seat in a room, or to watch it. The answer is <c>joined</c> or <c>refused</c>.</summary>
        public void Join(string room, bool spectate = false) => Send(Request("join").Text("room", room).Flag("spectate", spectate).EndText());

        /// <summary>Asks to leave the room, and keeps the connection.</summary>
        public void Leave() => Send(Request("leave").EndText());

        /// <summary>Asks for the best times on a board. The answer is <c>board</c>.</summary>
        public void RequestBoard(string board) => Send(Request("board").Text("board", board).EndText());

        /// <summary>Sends a ghost to be verified. The answer is <c>ranked</c> or <c>unranked</c>.</summary>
        public void Submit(Ghost ghost) => Send(Request("submit").Text("ghost", Native.Given(ghost, nameof(ghost)).ToJson()).EndText());

        /// <summary>Sends any request, as a JSON object. It waits until the connection is open, and is dropped once that has ended.</summary>
        public void Send(string request)
        {
            if (transport == null) return;
            unsent.Enqueue(Native.Given(request, nameof(request)));
            Flush();
        }

        /// <summary>In a relay room, abandons the player's run and begins another. A spectator gets the venue alone.</summary>
        public void StartRun()
        {
            // A relayed match opens no file, whatever the server names.
            using Match offered = Match.Relayed(relaySetup ?? throw new InvalidOperationException("a run can be started only in a relay room"));
            using Match? last = run;
            run = new Match(offered.SoloSetup());
            isRunning = isDriving;
            if (isDriving)
            {
                run.Record();
                Send(Request("start").Text("setup", run.SoloSetup()).EndText());
            }
            else run.RemoveCar(0);
            Show(run, isDriving ? 0 : null);
        }

        /// <summary>Takes what has come, lets a frame pass with the player's controls, and sends what is due.</summary>
        /// <param name="controls">A spectator's are ignored.</param>
        /// <param name="dt">The frame's real length.</param>
        /// <param name="isPaused">Stops the runs of a relay room. A snapshot room goes on regardless.</param>
        public void Update(in Controls controls, double dt, bool isPaused = false)
        {
            if (transport == null) return;
            // Read first, so that what came just before the end is not lost.
            TransportState state = transport.State;
            // The first frame may hold all the time that a scene took to load, which the connection has not had.
            quietS += state == TransportState.Connecting ? Math.Min(dt, 1) : dt;
            try
            {
                Flush();
                while (transport != null && transport.TryReceive(out ArraySegment<byte> message, out bool isText))
                {
                    if (isText) Hear(new RoomMessage(Encoding.UTF8.GetString(message.Array, message.Offset, message.Count)));
                    else if (snapshots != null) snapshots.Receive(message);
                    else if (message.Count > 0) rivals.Feed(message[0], message.Slice(1));
                }
                if (snapshots != null) AdvanceSnapshots(snapshots, controls, dt);
                else if (run != null) AdvanceRuns(run, controls, isPaused ? 0 : dt);
            }
            catch (GriplineException refusal)
            {
                Fail($"what the server sent cannot be used: {refusal.Message}");
            }
            if (state == TransportState.Closed || (state == TransportState.Connecting && quietS > ConnectingS)) Fail(farewell);
            else if (state == TransportState.Open && quietS > QuietS) Send(Request("rooms").EndText());
        }

        /// <summary>Leaves the room, and ends the connection.</summary>
        public void Dispose()
        {
            transport?.Dispose();
            transport = null;
            ForgetRoom();
        }

        private JsonWriter Request(string type) => writer.Begin().Text("type", type);

        private void Flush()
        {
            while (unsent.Count > 0 && transport?.State == TransportState.Open) Transmit(Encoding.UTF8.GetBytes(unsent.Dequeue()), isText: true);
        }

        private void Transmit(ArraySegment<byte> message, bool isText = false)
        {
            transport?.Send(message, isText);
            quietS = 0;
        }

        private void Hear(RoomMessage message)
        {
            switch (message.Type)
            {
                case "welcome": farewell = "the connection was lost"; break;
                case "bye": farewell = message.Text("reason") ?? farewell; break;
                case "joined": Enter(message); break;
                case "left": ForgetRoom(); break;
                case "run" when run != null && message.Number("seat") is double seat: rivals.Start((int)seat, message.Text("setup") ?? ""); break;
                case "players":
                    players.Clear();
                    foreach (Json player in message.Fields["players"].Items)
                    {
                        if (player["seat"].IsNumber && !player["name"].IsNull) players[(int)player["seat"].Exact] = player["name"].Text;
                    }
                    rivals.KeepOnly(players.ContainsKey);
                    break;
            }
            Received?.Invoke(message);
        }

        private void Enter(RoomMessage joined)
        {
            ForgetRoom();
            (speed, isDriving) = (joined.Number("speed") ?? 1, joined.Number("seat") != null);
            if (joined.Text("kind") == "snapshot")
            {
                snapshots = new SnapshotClient();
                snapshots.SetPredicting(Predicts);
                return;
            }
            relaySetup = joined.Text("setup") ?? "";
            StartRun();
        }

        private void AdvanceSnapshots(SnapshotClient client, in Controls controls, double dt)
        {
            client.Advance(controls, dt * speed);
            int size = client.Packet(packet);
            if (size > 0) Transmit(new ArraySegment<byte>(packet, 0, size));
            if (client.SceneRevision == sceneRevision) return;
            sceneRevision = client.SceneRevision;
            Show(client.IsReady ? client : null, client.Seat);
        }

        private void AdvanceRuns(Match own, in Controls controls, double dt)
        {
            rivals.Advance(dt, speed);
            ownControls[0] = controls;
            own.Advance(ownControls, dt * speed);
            if (!isRunning) return;
            bool isHome = own.Standings[0].Finished;
            if ((unsentS += dt) < InputsEveryS && !isHome) return;
            unsentS = 0;
            for (int size; (size = own.TakeInputs(packet)) > 0;) Transmit(new ArraySegment<byte>(packet, 0, size));
            isRunning = !isHome;
            if (isHome && own.Results().Cars[0].FinishS is double timeS) Send(Request("finish").Exact("time_s", timeS).EndText());
        }

        private void Show(MatchView? view, int? seat)
        {
            (View, Seat) = (view, seat);
            ViewChanged?.Invoke();
        }

        private void ForgetRoom()
        {
            using MatchView? last = (MatchView?)snapshots ?? run;
            (snapshots, run, relaySetup, sceneRevision) = (null, null, null, 0);
            players.Clear();
            rivals.KeepOnly(_ => false);
            if (View != null) Show(null, null);
        }

        private void Fail(string reason)
        {
            if (transport == null) return;
            Dispose();
            Closed?.Invoke(reason);
        }
    }
}
