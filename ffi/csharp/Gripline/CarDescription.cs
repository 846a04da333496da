using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Gripline
{
    /// <summary>A car as its host sees it. Points are in car axes, from the centre of mass.</summary>
    public sealed class CarDescription
    {
        private const int UsualCylinders = 4;

        private readonly Dictionary<int, string> surfaceNames;

        internal CarDescription(Json json) : this(json, json["surfaces"]) { }

        internal CarDescription(Json json, Json surfaces)
        {
            Name = json["name"].Text;
            MassKg = json["mass_kg"].Number;
            InertiaKgm2 = json["inertia_kgm2"].Vector;
            SizeM = json["size_m"].Vector;
            CentreOfMassHeightM = json["centre_of_mass_height_m"].Number;
            IdleRpm = json["idle_rpm"].Number;
            LimiterRpm = json["limiter_rpm"].Number;
            MaxTurboPa = json["max_turbo_pa"].Number;
            Gears = (int)json["gears"].Number;
            // A snapshot client is sent its descriptions, and an older server's lack these two.
            Cylinders = (int)(json["cylinders"].Optional ?? UsualCylinders);
            TowingEye = json["towing_eye"].IsNull ? default : json["towing_eye"].Vector;
            Wheels = json["wheels"].Items.Select(wheel => new WheelDescription(wheel)).ToArray();
            Form = json["form"].Text;
            Hitch = new Hitch(json["hitch"]);
            Coupling = json["coupling"].IsNull ? null : new Hitch(json["coupling"]);
            Trailer = json["trailer"].IsNull ? null : new CarDescription(json["trailer"], surfaces);
            Parts = json["parts"].Items.Select((part, code) => new PartDescription(part, code)).ToArray();
            Lattice = new Lattice(json["lattice"]);
            HullPoints = json["hull"].Items.Select(point => point.Vector).ToArray();
            Warnings = json["warnings"].Items.Select(warning => warning.Text).ToArray();
            Surfaces = surfaces.Fields.ToDictionary(surface => surface.Name, surface => (int)surface.Number);
            surfaceNames = Surfaces.ToDictionary(surface => surface.Value, surface => surface.Key);
            Inputs = json["inputs"].Items.Select(name => name.Text).ToArray();
            Outputs = json["outputs"].Items.Select(name => name.Text).ToArray();
        }

        /// <summary>The car's name.</summary>
        public string Name { get; }
        /// <summary>The mass to give the rigid body.</summary>
        public float MassKg { get; }
        /// <summary>The inertia to give it, about X, Y and Z.</summary>
        public Vector3 InertiaKgm2 { get; }
        /// <summary>Width, height and length.</summary>
        public Vector3 SizeM { get; }
        /// <summary>How high above the ground the body rests.</summary>
        public float CentreOfMassHeightM { get; }
        /// <summary>The engine's idle speed.</summary>
        public float IdleRpm { get; }
        /// <summary>The speed at which the limiter cuts.</summary>
        public float LimiterRpm { get; }
        /// <summary>The turbo's full boost, or 0 if there is none.</summary>
        public float MaxTurboPa { get; }
        /// <summary>The number of forward gears.</summary>
        public int Gears { get; }
        /// <summary>How many cylinders its sound should have, or 0 for an electric motor.</summary>
        public int Cylinders { get; }
        /// <summary>Where a rope or a hitch takes hold of it.</summary>
        public Vector3 TowingEye { get; }
        /// <summary>Front left, front right, then each axle behind.</summary>
        public IReadOnlyList<WheelDescription> Wheels { get; }
        /// <summary><c>car</c>, <c>motorcycle</c>, <c>tracked</c> or <c>trailer</c>.</summary>
        public string Form { get; }
        /// <summary>Where it tows from.</summary>
        public Hitch Hitch { get; }
        /// <summary>Where a trailer is towed by, or null.</summary>
        public Hitch? Coupling { get; }
        /// <summary>The trailer that comes with it, or null.</summary>
        public CarDescription? Trailer { get; }
        /// <summary>The parts that take hits, in the order of <see cref="Part"/>.</summary>
        public IReadOnlyList<PartDescription> Parts { get; }
        /// <summary>Where the nodes of its dents lie.</summary>
        public Lattice Lattice { get; }
        /// <summary>The corners of a convex collider for it: four rectangles, from the floor up.</summary>
        public IReadOnlyList<Vector3> HullPoints { get; }
        /// <summary>What is valid in the car, but is unlikely to be meant. Show them to whoever made it.</summary>
        public IReadOnlyList<string> Warnings { get; }
        /// <summary>The id of each surface that the car knows, by name.</summary>
        public IReadOnlyDictionary<string, int> Surfaces { get; }
        /// <summary>The name of each input, in order. A car in a match has none.</summary>
        public IReadOnlyList<string> Inputs { get; }
        /// <summary>The name of each output, in order. A car in a match has none.</summary>
        public IReadOnlyList<string> Outputs { get; }

        /// <summary>The index of the wheel that has this tyre, or null for a part that is no tyre.</summary>
        public int? WheelOf(Part part)
        {
            if (part is < Part.FrontLeftTyre or > Part.RearRightTyre) return null;
            (int end, int inner) = part <= Part.FrontRightTyre ? (0, 1) : (Wheels.Count - 1, Wheels.Count - 2);
            bool isPaired = (uint)inner < Wheels.Count && Wheels[inner].Axle == Wheels[end].Axle;
            return isPaired && part is Part.FrontRightTyre or Part.RearLeftTyre ? inner : end;
        }

        /// <summary>The name of the surface with this id, or null if the car knows none. It makes no garbage.</summary>
        public string? SurfaceName(int id) => surfaceNames.TryGetValue(id, out string name) ? name : null;
    }

    /// <summary>A point that a vehicle tows by, or is towed by.</summary>
    public sealed class Hitch
    {
        internal Hitch(Json json) =>
            (IsFifthWheel, Position, SwingRad) = (json["kind"].Text == "fifth_wheel", json["position"].Vector, json["swing_rad"].Number);

        /// <summary>Whether it keeps the trailer from rolling by itself. Otherwise it is a ball.</summary>
        public bool IsFifthWheel { get; }
        /// <summary>In car axes, from the centre of mass.</summary>
        public Vector3 Position { get; }
        /// <summary>How far a trailer can swing to either side.</summary>
        public float SwingRad { get; }
    }

    /// <summary>One wheel's ray and size.</summary>
    public sealed class WheelDescription
    {
        internal WheelDescription(Json json)
        {
            RayOrigin = json["ray_origin"].Vector;
            RayLengthM = json["ray_length_m"].Number;
            RadiusM = json["radius_m"].Number;
            WidthM = json["width_m"].Number;
            RestPosition = json["rest_position"].Vector;
            Driven = json["driven"].Flag;
            Twin = json["twin"].Flag;
            Axle = (int)json["axle"].Number;
            float[] range = json["working_range_c"].Items.Select(end => end.Number).ToArray();
            WorkingRangeC = (range[0], range[1]);
        }

        /// <summary>Where its ray starts. The ray runs along the car's -Y.</summary>
        public Vector3 RayOrigin { get; }
        /// <summary>How far to cast it.</summary>
        public float RayLengthM { get; }
        /// <summary>The tyre's radius.</summary>
        public float RadiusM { get; }
        /// <summary>The tyre's width.</summary>
        public float WidthM { get; }
        /// <summary>Whether it is two tyres side by side, whose widths together are <see cref="WidthM"/>.</summary>
        public bool Twin { get; }
        /// <summary>The axle that it is on, from 0 at the front.</summary>
        public int Axle { get; }
        /// <summary>The hub when the car rests on level ground.</summary>
        public Vector3 RestPosition { get; }
        /// <summary>Whether the engine turns it.</summary>
        public bool Driven { get; }
        /// <summary>The tread temperatures between which its tyre has full grip, in degrees Celsius.</summary>
        public (float From, float To) WorkingRangeC { get; }
    }
}
