using System.Collections.Generic;
using System.Numerics;

namespace Gripline
{
    // Each acts before the next tick. A car or a driver is a built-in name or JSON text.
    public sealed partial class Match
    {
        private readonly JsonWriter writer = new JsonWriter();

        /// <summary>
        /// Carries out a JSON object such as <c>{"command": "respawn", "seat": 0}</c>. It gives the seat or
        /// the id that the command made, or -1.
        /// </summary>
        public int Command(string json) => Send(Native.Utf8(json));

        /// <summary>Stops the clock and the cars.</summary>
        public void Pause() => Send(Begin("pause"));

        /// <summary>Ends a pause.</summary>
        public void Resume() => Send(Begin("resume"));

        /// <summary>Puts everything back where it started, with a new seed if one is given.</summary>
        public void Rematch(ulong? seed = null) => Restart(Begin("rematch").Seed(seed));

        /// <summary>Starts to record, or starts again.</summary>
        public void Record() => Restart(Begin("record"));

        /// <summary>Goes to a tick of a replay, or as near as it has. Events on the way are not told.</summary>
        public void Seek(int tick) => Send(Begin("seek").Whole("tick", tick));

        /// <summary>Gives a seat to <c>person</c>, or to a bot with a personality.</summary>
        public void SetDriver(int seat, string driver, in Tuning tuning = default) =>
            Send(tuning.Write(Begin("set_driver", seat).NameOrObject("driver", driver)));

        /// <summary>Two drivers change cars, with their names and settings.</summary>
        public void Swap(int seat, int with) => Send(Begin("swap", seat).Whole("with", with));

        /// <summary>Changes a bot's settings. It makes no garbage, so it may be called in every frame.</summary>
        public void Tune(int seat, in Tuning tuning) => Send(tuning.Write(Begin("tune", seat)));

        /// <summary>Sends a bot along a path. With none it goes back to the circuit, or stands.</summary>
        public void Follow(int seat, Itinerary? path)
        {
            JsonWriter command = Begin("follow", seat);
            Send(path?.Write(command) ?? command);
        }

        /// <summary>Puts another car in a seat.</summary>
        public void SetCar(int seat, string car) => Send(Begin("change_car", seat).NameOrObject("car", car));

        /// <summary>Changes a seat's car as <see cref="PhysicsSim.Change"/> does.</summary>
        public void ChangeCar(int seat, string changes) => Send(Begin("change_car", seat).NameOrObject("changes", changes));

        /// <summary>Fits new tyres of the same kind, as a pit stop does.</summary>
        public void RenewTyres(int seat) => Send(Begin("renew_tyres", seat));

        /// <summary>Sets how full a seat's tank and battery are, each from 0 to 1. It makes no garbage.</summary>
        public void Refill(int seat, float fuel = 1, float charge = 1) =>
            Send(Begin("refill", seat).Number("fuel", fuel).Number("charge", charge));

        /// <summary>Sets the health of a part of a seat's car, from 0 to 1. It makes no garbage.</summary>
        public void SetHealth(int seat, Part part, float health) =>
            Send(Begin("set_health", seat).Whole("part", (int)part).Number("health", health));

        /// <summary>Makes a part as new and beats out its dents. With none, the whole car. It makes no garbage.</summary>
        public void Repair(int seat, Part? part = null) => Send(Begin("repair", seat).Number("part", (int?)part));

        /// <summary>Puts a car back on its wheels where it is.</summary>
        public void Right(int seat) => Send(Begin("right", seat));

        /// <summary>Puts a car back at a clear spot, or as the arguments say if any is given.</summary>
        public void Respawn(int seat, Vector3? position = null, float? headingRad = null, float? speedMps = null) =>
            Send(Begin("respawn", seat).Point("position", position).Number("heading_rad", headingRad).Number("speed_mps", speedMps));

        /// <summary>Adds a car, and gives its seat. With no position it stands clear of the others.</summary>
        public int Spawn(
            string car, string driver = "person", string? name = null,
            Vector3? position = null, float? headingRad = null, in Tuning tuning = default) =>
            Send(tuning.Write(Begin("spawn").NameOrObject("car", car).NameOrObject("driver", driver).Text("name", name)
                .Point("position", position).Number("heading_rad", headingRad)));

        /// <summary>Takes a car away. The other seats keep their numbers.</summary>
        public void RemoveCar(int seat) => Send(Begin("remove_car", seat));

        /// <summary>Strikes a car at a point in the world, or at its centre of mass. It makes no garbage.</summary>
        public void PushCar(int seat, Vector3 impulseNs, Vector3? position = null) =>
            Send(Begin("impulse", seat).Point("impulse_ns", impulseNs).Point("position", position));

        /// <summary>As <see cref="PushCar"/>, for a prop.</summary>
        public void PushProp(int id, Vector3 impulseNs, Vector3? position = null) =>
            Send(Begin("impulse").Whole("prop", id).Point("impulse_ns", impulseNs).Point("position", position));

        /// <summary>Adds a wall through some points, and gives its id.</summary>
        public int AddWall(IEnumerable<Vector3> points, bool closed = false) =>
            Send(Begin("add_wall").Points("points", points).Flag("closed", closed));

        /// <summary>The same, with a top at this height.</summary>
        public int AddWall(IEnumerable<Vector3> points, float heightM, bool closed = false) =>
            Send(Begin("add_wall").Points("points", points).Number("height_m", heightM).Flag("closed", closed));

        /// <summary>Adds a body that nothing can push, and gives its id. It moves at a steady velocity, or stands still.</summary>
        public int AddPlatform(in Shape shape, Vector3? velocity = null, Vector3? angularVelocity = null, string? surface = null) =>
            Send(shape.Write(Begin("add_platform")).Point("velocity", velocity).Point("angular_velocity", angularVelocity).Text("surface", surface));

        /// <summary>Adds a platform that goes to a point and back in each period, and gives its id.</summary>
        public int AddPlatform(in Shape shape, Vector3 to, float periodS, string? surface = null) =>
            Send(shape.Write(Begin("add_platform")).Point("to", to).Number("period_s", periodS).Text("surface", surface));

        /// <summary>Adds a body that cars can push, and gives its id.</summary>
        public int AddProp(in Shape shape, float massKg, float? groundFriction = null, float? bounce = null) =>
            Send(shape.Write(Begin("add_prop")).Number("mass_kg", massKg).Number("ground_friction", groundFriction).Number("bounce", bounce));

        /// <summary>Lays a patch of a surface, such as <c>ice</c>, and gives its id.</summary>
        public int AddPatch(in Shape shape, string surface) => Send(shape.Write(Begin("add_patch")).Text("surface", surface));

        /// <summary>Adds an area that gives events as cars and props enter and leave it, and gives its id.</summary>
        public int AddTrigger(in Shape shape) => Send(shape.Write(Begin("add_trigger")));

        /// <summary>Adds a line that stops the bots which come to it with this heading, while it is closed, and gives its id.</summary>
        public int AddLine(Vector3 position, float headingRad, float? widthM = null, bool closed = true) =>
            Send(Begin("add_line").Point("position", position).Number("heading_rad", headingRad).Number("width_m", widthM).Flag("closed", closed));

        /// <summary>Closes or opens a line. It makes no garbage.</summary>
        public void SetLine(int id, bool closed) => Send(Begin("set_line").Whole("id", id).Flag("closed", closed));

        /// <summary>Takes a wall, prop, platform, patch, trigger or line away.</summary>
        public void Remove(int id) => Send(Begin("remove").Whole("id", id));

        private JsonWriter Begin(string command) => writer.Begin().Text("command", command);

        private JsonWriter Begin(string command, int seat) => Begin(command).Whole("seat", seat);

        /// <summary>Inputs that still wait to be taken belong to the last run.</summary>
        private void Restart(JsonWriter command)
        {
            Send(command);
            EndRelay();
        }

        private int Send(JsonWriter command) => Send(command.End());

        private unsafe int Send(byte[]? command)
        {
            Revise();
            int made;
            fixed (byte* text = command) handle.Check(Native.gripline_match_command(Handle, text, &made));
            return made;
        }
    }
}
