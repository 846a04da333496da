// Written by `cargo xtask generate`. Do not edit.

namespace Gripline
{
    /// <summary>The names of the slots in a step's inputs and outputs.</summary>
    public static class Slots
    {
        /// <summary>The index of the first wheel record in the inputs.</summary>
        public const int FirstWheelInput = 22;
        /// <summary>The index of the first event record in the outputs.</summary>
        public const int FirstEventOutput = 48;
        /// <summary>The index of the first wheel record in the outputs.</summary>
        public const int FirstWheelOutput = 112;
        /// <summary>How many event records the outputs hold.</summary>
        public const int EventCapacity = 8;

        /// <summary>The inputs begin with this record. One `wheel_input` record for each wheel follows it.</summary>
        public static class Input
        {
            /// <summary>0 to 1.</summary>
            public const int Throttle = 0;
            /// <summary>0 to 1.</summary>
            public const int Brake = 1;
            /// <summary>-1 (left) to 1 (right).</summary>
            public const int Steer = 2;
            /// <summary>0 to 1.</summary>
            public const int Handbrake = 3;
            /// <summary>The clutch pedal, 0 (up) to 1 (pressed).</summary>
            public const int Clutch = 4;
            /// <summary>1 shifts up and -1 down, once each time it is pressed.</summary>
            public const int Shift = 5;
            /// <summary>Read only in H-pattern mode: -1 reverse, 0 neutral, 1 and up.</summary>
            public const int GearLever = 6;
            /// <summary>Thrust along the nose, 0 to 1.</summary>
            public const int Boost = 7;
            /// <summary>How far the car is in another's wake, 0 to 1.</summary>
            public const int Slipstream = 8;
            /// <summary>The centre of mass in the world, m.</summary>
            public const int PositionX = 9;
            /// <summary>The centre of mass in the world, m.</summary>
            public const int PositionY = 10;
            /// <summary>The centre of mass in the world, m.</summary>
            public const int PositionZ = 11;
            /// <summary>The body's quaternion.</summary>
            public const int OrientationX = 12;
            /// <summary>The body's quaternion.</summary>
            public const int OrientationY = 13;
            /// <summary>The body's quaternion.</summary>
            public const int OrientationZ = 14;
            /// <summary>The body's quaternion.</summary>
            public const int OrientationW = 15;
            /// <summary>Of the centre of mass, in world axes, m/s.</summary>
            public const int VelocityX = 16;
            /// <summary>Of the centre of mass, in world axes, m/s.</summary>
            public const int VelocityY = 17;
            /// <summary>Of the centre of mass, in world axes, m/s.</summary>
            public const int VelocityZ = 18;
            /// <summary>In world axes, rad/s.</summary>
            public const int AngularVelocityX = 19;
            /// <summary>In world axes, rad/s.</summary>
            public const int AngularVelocityY = 20;
            /// <summary>In world axes, rad/s.</summary>
            public const int AngularVelocityZ = 21;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 22;
        }

        /// <summary>What one wheel's ray found. Wheels run front left, front right, rear left, rear right.</summary>
        public static class WheelInput
        {
            /// <summary>From the wheel's ray origin, along the car's -Y, to the ground. Negative for no hit.</summary>
            public const int DistanceM = 0;
            /// <summary>The ground's normal, in world axes.</summary>
            public const int NormalX = 1;
            /// <summary>The ground's normal, in world axes.</summary>
            public const int NormalY = 2;
            /// <summary>The ground's normal, in world axes.</summary>
            public const int NormalZ = 3;
            /// <summary>The ground's velocity at the hit, in world axes, m/s.</summary>
            public const int GroundVelocityX = 4;
            /// <summary>The ground's velocity at the hit, in world axes, m/s.</summary>
            public const int GroundVelocityY = 5;
            /// <summary>The ground's velocity at the hit, in world axes, m/s.</summary>
            public const int GroundVelocityZ = 6;
            /// <summary>The surface's id: a `surface` code, or one that the car's file adds. 0 is dry tarmac.</summary>
            public const int Surface = 7;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 8;
        }

        /// <summary>The outputs begin with this record. Eight `event_output` records follow it, then the wheels.</summary>
        public static class Output
        {
            /// <summary>The force to hold over the tick, in world axes, without gravity, N.</summary>
            public const int ForceX = 0;
            /// <summary>The force to hold over the tick, in world axes, without gravity, N.</summary>
            public const int ForceY = 1;
            /// <summary>The force to hold over the tick, in world axes, without gravity, N.</summary>
            public const int ForceZ = 2;
            /// <summary>The torque to hold over the tick, in world axes, about the centre of mass, N m.</summary>
            public const int TorqueX = 3;
            /// <summary>The torque to hold over the tick, in world axes, about the centre of mass, N m.</summary>
            public const int TorqueY = 4;
            /// <summary>The torque to hold over the tick, in world axes, about the centre of mass, N m.</summary>
            public const int TorqueZ = 5;
            /// <summary>The engine's speed.</summary>
            public const int Rpm = 6;
            /// <summary>-1 reverse, 0 neutral, 1 and up.</summary>
            public const int Gear = 7;
            /// <summary>Along the nose, over the ground. Negative when reversing.</summary>
            public const int SpeedMps = 8;
            /// <summary>Boost above the air's own pressure.</summary>
            public const int TurboPa = 9;
            /// <summary>The share of the available torque that the engine is making, 0 to 1.</summary>
            public const int EngineLoad = 10;
            /// <summary>At the flywheel. Negative is engine braking.</summary>
            public const int EngineTorqueNm = 11;
            /// <summary>1, or 0 when stalled.</summary>
            public const int EngineRunning = 12;
            /// <summary>1 while the limiter cuts.</summary>
            public const int Limiter = 13;
            /// <summary>0 (open) to 1 (closed).</summary>
            public const int ClutchEngagement = 14;
            /// <summary>The throttle as it acts, after any swap of the pedals.</summary>
            public const int Throttle = 15;
            /// <summary>The brake as it acts, after any swap of the pedals. It suits brake lights.</summary>
            public const int Brake = 16;
            /// <summary>The most that ABS takes from any wheel's brake, 0 to 1.</summary>
            public const int Abs = 17;
            /// <summary>The share of the throttle that traction control takes away, 0 to 1.</summary>
            public const int TractionControl = 18;
            /// <summary>At the steering wheel. Positive turns it to the right.</summary>
            public const int SteeringTorqueNm = 19;
            /// <summary>The steering wheel's angle. Positive is to the right.</summary>
            public const int SteeringWheelRad = 20;
            /// <summary>Aerodynamic drag.</summary>
            public const int DragN = 21;
            /// <summary>Aerodynamic downforce.</summary>
            public const int DownforceN = 22;
            /// <summary>How many wheels carry load.</summary>
            public const int WheelsOnGround = 23;
            /// <summary>How many event records this tick filled.</summary>
            public const int EventCount = 24;
            /// <summary>At the flywheel, as a mean over the tick.</summary>
            public const int EnginePowerW = 25;
            /// <summary>The steer as it acts, after the steering assists, -1 to 1.</summary>
            public const int Steer = 26;
            /// <summary>How hard stability control acts, 0 to 1.</summary>
            public const int StabilityControl = 27;
            /// <summary>1 while a sequential gearbox cuts the ignition.</summary>
            public const int IgnitionCut = 28;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 48;
        }

        /// <summary>One thing that happened in the tick.</summary>
        public static class EventOutput
        {
            /// <summary>An `event_kind` code, or 0 in an unused record.</summary>
            public const int Kind = 0;
            /// <summary>A number whose meaning depends on the kind.</summary>
            public const int Value = 1;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 8;
        }

        /// <summary>One wheel at the end of the tick.</summary>
        public static class WheelOutput
        {
            /// <summary>The hub in car axes, from the centre of mass, m.</summary>
            public const int PositionX = 0;
            /// <summary>The hub in car axes, from the centre of mass, m.</summary>
            public const int PositionY = 1;
            /// <summary>The hub in car axes, from the centre of mass, m.</summary>
            public const int PositionZ = 2;
            /// <summary>Positive is to the right. To pose a mesh, first turn it by minus this about Y.</summary>
            public const int SteerRad = 3;
            /// <summary>Positive leans the top to the right. Next turn the mesh by minus this about its own Z.</summary>
            public const int LeanRad = 4;
            /// <summary>Positive is forwards, -pi to pi. Last turn the mesh by minus this about its own X.</summary>
            public const int RotationRad = 5;
            /// <summary>Positive is forwards.</summary>
            public const int SpinRadps = 6;
            /// <summary>The ground's push along its normal.</summary>
            public const int LoadN = 7;
            /// <summary>From the resting position. Positive is up.</summary>
            public const int TravelM = 8;
            /// <summary>The damper's speed. Positive is up.</summary>
            public const int TravelMps = 9;
            /// <summary>Positive when driving, -1 when locked.</summary>
            public const int SlipRatio = 10;
            /// <summary>Positive when the wheel slides to its left.</summary>
            public const int SlipAngleRad = 11;
            /// <summary>The ground's push along the wheel's heading.</summary>
            public const int ForwardForceN = 12;
            /// <summary>The ground's push across it, to the left.</summary>
            public const int LeftForceN = 13;
            /// <summary>About the ground's normal. Positive turns the wheel left.</summary>
            public const int AligningMomentNm = 14;
            /// <summary>About the wheel's heading. Positive leans it right.</summary>
            public const int OverturningMomentNm = 15;
            /// <summary>From the drivetrain. Positive is forwards.</summary>
            public const int DriveTorqueNm = 16;
            /// <summary>The size of the torque from the brake and handbrake.</summary>
            public const int BrakeTorqueNm = 17;
            /// <summary>How hard the tyre slides, 0 to 1, for sound and marks.</summary>
            public const int Skid = 18;
            /// <summary>The id of the surface under the wheel.</summary>
            public const int Surface = 19;
            /// <summary>The temperature of the third of the tread nearest the car's middle, degrees Celsius.</summary>
            public const int InnerC = 20;
            /// <summary>The temperature of the tread's middle third.</summary>
            public const int MiddleC = 21;
            /// <summary>The temperature of the tread's outer third.</summary>
            public const int OuterC = 22;
            /// <summary>The temperature of the carcass, and of the air in it.</summary>
            public const int CarcassC = 23;
            /// <summary>Above the air's own pressure.</summary>
            public const int PressurePa = 24;
            /// <summary>From 0 when new to 1 when worn out.</summary>
            public const int Wear = 25;
            /// <summary>The factor on grip from the tread's temperature.</summary>
            public const int HeatGrip = 26;
            /// <summary>The factor on grip from pressure. It is 1 for a tyre with its own pressure terms.</summary>
            public const int PressureGrip = 27;
            /// <summary>The factor on grip from wear.</summary>
            public const int WearGrip = 28;
            /// <summary>The factor on grip along the wheel from the surface, with the tyre's affinity for it.</summary>
            public const int SurfaceGrip = 29;
            /// <summary>The heat that sliding and flexing make.</summary>
            public const int HeatingW = 30;
            /// <summary>The heat that leaves to the air and the road.</summary>
            public const int CoolingW = 31;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 40;
        }
    }

    /// <summary>The ids of the built-in surfaces. Your own take 32 to 255.</summary>
    public enum Surface
    {
        /// <summary>Dry tarmac.</summary>
        Tarmac = 0,
        /// <summary>Polished and patched.</summary>
        OldTarmac = 1,
        /// <summary>Under dust and grit.</summary>
        DirtyTarmac = 2,
        /// <summary>In rain.</summary>
        WetTarmac = 3,
        /// <summary>Dry concrete.</summary>
        Concrete = 4,
        /// <summary>Stone setts.</summary>
        Cobbles = 5,
        /// <summary>A circuit's painted, ribbed kerb.</summary>
        Kerb = 6,
        /// <summary>Artificial grass.</summary>
        Astroturf = 7,
        /// <summary>Mown grass.</summary>
        Grass = 8,
        /// <summary>Packed earth.</summary>
        Dirt = 9,
        /// <summary>A gravel road.</summary>
        Gravel = 10,
        /// <summary>Deep, loose gravel.</summary>
        GravelTrap = 11,
        /// <summary>Dry sand.</summary>
        Sand = 12,
        /// <summary>Deep mud.</summary>
        Mud = 13,
        /// <summary>Packed snow.</summary>
        Snow = 14,
        /// <summary>Bare ice.</summary>
        Ice = 15,
        /// <summary>A ford or a deep puddle.</summary>
        Water = 16,
    }

    /// <summary>The kinds of event.</summary>
    public enum EventKind
    {
        /// <summary>A gear was selected. The value is the gear.</summary>
        Shift = 1,
        /// <summary>The limiter began a cut. The value is its rpm.</summary>
        Limiter = 2,
        /// <summary>The engine stalled.</summary>
        Stall = 3,
        /// <summary>The car touched down after 0.1 s or more in the air. The value is its speed into the ground, m/s.</summary>
        Landing = 4,
    }
}
