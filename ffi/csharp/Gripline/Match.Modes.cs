using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Gripline
{
    // The commands of a rally, of football and of a course.
    public sealed partial class Match
    {
        /// <summary>Turns a seat's <see cref="MatchView.Advice"/> on or off, in any mode.</summary>
        public void Advise(int seat, bool advice = true) => Send(Begin("advise", seat).Flag("advice", advice));

        /// <summary>
        /// The autopilot's time in a new car like this seat's, to the millisecond. It drives the whole way,
        /// so ask while loading and not in a frame.
        /// </summary>
        public double ParS(int seat) => Send(Begin("par", seat)) / 1000.0;

        /// <summary>
        /// Between stages, mends these parts in turn while the time lasts, and gives the seconds that are left.
        /// With no list the mechanics choose.
        /// </summary>
        public int Service(int seat, IEnumerable<Part>? parts = null) =>
            Send(Begin("service", seat).Texts("parts", parts?.Select(NameOf)));

        /// <summary>Services each car that has had none, starts the next stage, and gives its index. Build the scene again.</summary>
        public int NextStage() => Send(Begin("next_stage"));

        /// <summary>Ends the replay of a goal, if one is showing.</summary>
        public void SkipReplay() => Send(Begin("skip_replay"));

        /// <summary>Puts the ball somewhere on the pitch. Heights are ignored.</summary>
        public void PlaceBall(Vector3 position, Vector3? velocity = null, float? spinRadps = null) =>
            Send(Begin("place_ball").Point("position", position).Point("velocity", velocity).Number("spin_radps", spinRadps));

        /// <summary>
        /// A seat takes another's car or trailer in tow, or with none its own trailer. With <paramref name="ropeM"/> it is by a rope.
        /// With <paramref name="fetch"/>, what is towed is first put in place.
        /// </summary>
        public void Couple(int seat, int? with = null, float? ropeM = null, bool fetch = false) =>
            Send(Begin("couple", seat).Number("with", with).Number("rope_m", ropeM).Flag("fetch", fetch));

        /// <summary>Lets go of the last thing that a seat tows.</summary>
        public void Uncouple(int seat) => Send(Begin("uncouple", seat));

        /// <summary>As <see cref="PhysicsSim.SetWheel"/>.</summary>
        public void SetWheel(int seat, int wheel, float driveNm, float brakeNm = 0, float steerRad = 0) =>
            Send(Begin("set_wheel", seat).Whole("wheel", wheel).Number("drive_nm", driveNm).Number("brake_nm", brakeNm).Number("steer_rad", steerRad));

        /// <summary>Sets what is in a seat's tank, up to what it holds.</summary>
        public void SetBoost(int seat, float boost) => Send(Begin("set_boost", seat).Number("boost", boost));

        /// <summary>Adds to a seat's tank, and gives its car a burst of this many seconds, as a pickup or a pad does.</summary>
        public void AddBoost(int seat, float amount, float burstS = 0) => Send(Begin("set_boost", seat).Number("add", amount).Number("burst_s", burstS));

        /// <summary>Sets any of a car's motion, in the world. It may be in the air, or any way up.</summary>
        public void SetMotion(int seat, Vector3? position = null, Quaternion? orientation = null, Vector3? velocity = null, Vector3? angularVelocity = null) =>
            SendMotion(Begin("set_motion", seat), position, orientation, velocity, angularVelocity);

        /// <summary>As <see cref="SetMotion"/>, for a prop or a platform.</summary>
        public void SetPropMotion(int id, Vector3? position = null, Quaternion? orientation = null, Vector3? velocity = null, Vector3? angularVelocity = null) =>
            SendMotion(Begin("set_motion").Whole("prop", id), position, orientation, velocity, angularVelocity);

        private void SendMotion(JsonWriter command, Vector3? position, Quaternion? orientation, Vector3? velocity, Vector3? angularVelocity) =>
            Send(command.Point("position", position).Point("velocity", velocity).Point("angular_velocity", angularVelocity)
                .Numbers("orientation", orientation is { } turn ? new[] { turn.X, turn.Y, turn.Z, turn.W } : null));

        /// <summary>As JSON has it, such as <c>front_left</c>.</summary>
        private static string NameOf(Part part) =>
            string.Concat(part.ToString().Select(it => char.IsUpper(it) ? $"_{char.ToLowerInvariant(it)}" : $"{it}")).TrimStart('_');
    }
}
