// Written by `cargo xtask generate`. Do not edit.

namespace Gripline
{
    /// <summary>The names of the slots in each kind of record.</summary>
    public static class Slots
    {
        /// <summary>The index of the first wheel record in the inputs.</summary>
        public const int FirstWheelInput = 22;
        /// <summary>The index of the first event record in the outputs.</summary>
        public const int FirstEventOutput = 96;
        /// <summary>The index of the first wheel record in the outputs.</summary>
        public const int FirstWheelOutput = 224;
        /// <summary>How many event records the outputs hold.</summary>
        public const int EventCapacity = 8;
        /// <summary>How many contact records the inputs may hold.</summary>
        public const int ContactCapacity = 16;
        /// <summary>How many touch records can be merged at once.</summary>
        public const int TouchCapacity = 128;
        /// <summary>How many nodes a car's dent lattice has.</summary>
        public const int DentNodes = 135;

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
            /// <summary>Thrust along the nose, 0 to 1. A car with a tank of boost burns that.</summary>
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

        /// <summary>This record may follow the last wheel's. A host that has nothing to say in it may leave it out.</summary>
        public static class ExtraInput
        {
            /// <summary>How many `contact_input` records follow this one, up to 16.</summary>
            public const int ContactCount = 0;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 8;
        }

        /// <summary>A contact of the car's body in the host's last tick. All those with one other body make one hit.</summary>
        public static class ContactInput
        {
            /// <summary>The point, in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>The point, in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>The point, in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>In world axes, either way round.</summary>
            public const int NormalX = 3;
            /// <summary>In world axes, either way round.</summary>
            public const int NormalY = 4;
            /// <summary>In world axes, either way round.</summary>
            public const int NormalZ = 5;
            /// <summary>Along the normal at the point, before the host's solver ran.</summary>
            public const int ClosingMps = 6;
            /// <summary>Any whole number up to 16,777,216 that tells the other body from the rest.</summary>
            public const int OtherId = 7;
            /// <summary>The other body's effective mass at the point, along the normal. 0 if it cannot move.</summary>
            public const int OtherMassKg = 8;
            /// <summary>The pair's restitution, 0 to 1.</summary>
            public const int Bounce = 9;
            /// <summary>Across the normal at the point, for scrapes.</summary>
            public const int SlidingMps = 10;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 16;
        }

        /// <summary>One point at which an engine found the car's body touching another, at the start of its last tick. All is in world axes.</summary>
        public static class TouchInput
        {
            /// <summary>The point, m.</summary>
            public const int PositionX = 0;
            /// <summary>The point, m.</summary>
            public const int PositionY = 1;
            /// <summary>The point, m.</summary>
            public const int PositionZ = 2;
            /// <summary>Into the car.</summary>
            public const int NormalX = 3;
            /// <summary>Into the car.</summary>
            public const int NormalY = 4;
            /// <summary>Into the car.</summary>
            public const int NormalZ = 5;
            /// <summary>The other body's at the point, less the car's, before the engine's solver ran, m/s.</summary>
            public const int VelocityX = 6;
            /// <summary>The same.</summary>
            public const int VelocityY = 7;
            /// <summary>The same.</summary>
            public const int VelocityZ = 8;
            /// <summary>Any whole number up to 16,777,216 that tells the other body from the rest.</summary>
            public const int OtherId = 9;
            /// <summary>The pair's restitution, 0 to 1.</summary>
            public const int Bounce = 10;
            /// <summary>One over the other body's mass. This and the rest are 0 if it cannot move.</summary>
            public const int OtherInverseMass = 11;
            /// <summary>Its centre of mass, m.</summary>
            public const int OtherCentreX = 12;
            /// <summary>Its centre of mass, m.</summary>
            public const int OtherCentreY = 13;
            /// <summary>Its centre of mass, m.</summary>
            public const int OtherCentreZ = 14;
            /// <summary>The inverse of its inertia tensor.</summary>
            public const int OtherInverseInertiaXx = 15;
            /// <summary>The same.</summary>
            public const int OtherInverseInertiaYy = 16;
            /// <summary>The same.</summary>
            public const int OtherInverseInertiaZz = 17;
            /// <summary>The same.</summary>
            public const int OtherInverseInertiaXy = 18;
            /// <summary>The same.</summary>
            public const int OtherInverseInertiaXz = 19;
            /// <summary>The same.</summary>
            public const int OtherInverseInertiaYz = 20;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 24;
        }

        /// <summary>Where a piece of shared ground is as a tick begins, and how it moves. All is in world axes.</summary>
        public static class PlacementInput
        {
            /// <summary>Its shape's origin, m.</summary>
            public const int PositionX = 0;
            /// <summary>Its shape's origin, m.</summary>
            public const int PositionY = 1;
            /// <summary>Its shape's origin, m.</summary>
            public const int PositionZ = 2;
            /// <summary>Its shape's X axis, whose length scales it.</summary>
            public const int RightX = 3;
            /// <summary>Its shape's X axis, whose length scales it.</summary>
            public const int RightY = 4;
            /// <summary>Its shape's X axis, whose length scales it.</summary>
            public const int RightZ = 5;
            /// <summary>Its Y axis.</summary>
            public const int UpX = 6;
            /// <summary>Its Y axis.</summary>
            public const int UpY = 7;
            /// <summary>Its Y axis.</summary>
            public const int UpZ = 8;
            /// <summary>Its Z axis.</summary>
            public const int BackX = 9;
            /// <summary>Its Z axis.</summary>
            public const int BackY = 10;
            /// <summary>Its Z axis.</summary>
            public const int BackZ = 11;
            /// <summary>Its body's centre of mass, m.</summary>
            public const int CentreX = 12;
            /// <summary>Its body's centre of mass, m.</summary>
            public const int CentreY = 13;
            /// <summary>Its body's centre of mass, m.</summary>
            public const int CentreZ = 14;
            /// <summary>Of that point, m/s.</summary>
            public const int VelocityX = 15;
            /// <summary>Of that point, m/s.</summary>
            public const int VelocityY = 16;
            /// <summary>Of that point, m/s.</summary>
            public const int VelocityZ = 17;
            /// <summary>In rad/s.</summary>
            public const int AngularVelocityX = 18;
            /// <summary>In rad/s.</summary>
            public const int AngularVelocityY = 19;
            /// <summary>In rad/s.</summary>
            public const int AngularVelocityZ = 20;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 24;
        }

        /// <summary>What a wheel does to the body under it.</summary>
        public static class PushOutput
        {
            /// <summary>To hold over the tick, in world axes, N.</summary>
            public const int ForceX = 0;
            /// <summary>To hold over the tick, in world axes, N.</summary>
            public const int ForceY = 1;
            /// <summary>To hold over the tick, in world axes, N.</summary>
            public const int ForceZ = 2;
            /// <summary>Where it acts, in the world, m.</summary>
            public const int PositionX = 3;
            /// <summary>Where it acts, in the world, m.</summary>
            public const int PositionY = 4;
            /// <summary>Where it acts, in the world, m.</summary>
            public const int PositionZ = 5;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 6;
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
            /// <summary>At the steering wheel, as a mean over the last 1/60 s at most. Positive turns it to the right.</summary>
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
            /// <summary>The share of the tank that is left, 0 to 1. It is 0 for a car with no `fuel`.</summary>
            public const int Fuel = 29;
            /// <summary>The same for the battery.</summary>
            public const int Charge = 30;
            /// <summary>From the axles' own motors. It is negative as they brake.</summary>
            public const int MotorPowerW = 31;
            /// <summary>From 1 (whole) to 0 (destroyed). Add a `part` code to this slot for that part's health.</summary>
            public const int HealthFrontLeft = 32;
            /// <summary>From 1 to 0.</summary>
            public const int HealthFrontRight = 33;
            /// <summary>From 1 to 0.</summary>
            public const int HealthRearLeft = 34;
            /// <summary>From 1 to 0.</summary>
            public const int HealthRearRight = 35;
            /// <summary>From 1 to 0.</summary>
            public const int HealthLeftSide = 36;
            /// <summary>From 1 to 0.</summary>
            public const int HealthRightSide = 37;
            /// <summary>From 1 to 0.</summary>
            public const int HealthEngine = 38;
            /// <summary>From 1 to 0.</summary>
            public const int HealthFrontLeftTyre = 39;
            /// <summary>From 1 to 0.</summary>
            public const int HealthFrontRightTyre = 40;
            /// <summary>From 1 to 0.</summary>
            public const int HealthRearLeftTyre = 41;
            /// <summary>From 1 to 0.</summary>
            public const int HealthRearRightTyre = 42;
            /// <summary>From 1 to 0.</summary>
            public const int HealthBrakes = 43;
            /// <summary>From 1 to 0.</summary>
            public const int HealthSteering = 44;
            /// <summary>From 1 to 0.</summary>
            public const int HealthSuspension = 45;
            /// <summary>How thick the engine's smoke is, 0 to 1.</summary>
            public const int Smoke = 64;
            /// <summary>1 while the engine burns.</summary>
            public const int Fire = 65;
            /// <summary>1 once the engine is dead.</summary>
            public const int Wrecked = 66;
            /// <summary>The energy of hits that the parts have taken since the last whole repair, before any scale.</summary>
            public const int AbsorbedJ = 67;
            /// <summary>Changes when the dents do, so that they need be read only then.</summary>
            public const int DentRevision = 68;
            /// <summary>1 while a drift to the right is held, and -1 to the left. Otherwise 0.</summary>
            public const int Drift = 69;
            /// <summary>From 0 to 3. Its whole part is the stage that a drift has charged.</summary>
            public const int DriftCharge = 70;
            /// <summary>What is in the tank of boost. It holds 100, unless football's rules say otherwise.</summary>
            public const int BoostTank = 71;
            /// <summary>The share of full boost that acts, from the tank or in a burst.</summary>
            public const int Boosting = 72;
            /// <summary>What is left of a burst of boost, from a drift or a pad.</summary>
            public const int BurstS = 73;
            /// <summary>With body assists, how long no wheel has touched the ground.</summary>
            public const int AirS = 74;
            /// <summary>1 while the car is being rolled back on to its wheels.</summary>
            public const int Righting = 75;
            /// <summary>1 while a forgiving wall turns the car along itself.</summary>
            public const int Glancing = 76;
            /// <summary>How far a motorcycle leans from upright. Positive is to the right.</summary>
            public const int LeanRad = 77;
            /// <summary>How much a motorcycle's rider is holding it up by foot, 0 to 1.</summary>
            public const int FeetDown = 78;
            /// <summary>1 while a hosted car is still and idle. After half a second of that, its body may sleep. In a match it is 0.</summary>
            public const int AtRest = 79;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 96;
        }

        /// <summary>One thing that happened in the tick.</summary>
        public static class EventOutput
        {
            /// <summary>An `event_kind` code, or 0 in an unused record.</summary>
            public const int Kind = 0;
            /// <summary>A number whose meaning depends on the kind.</summary>
            public const int Value = 1;
            /// <summary>In an impact or a scrape, the other body's id. For a wreck, the id of what last hurt it within 8 s, or -1. Otherwise a `part` code.</summary>
            public const int Number = 2;
            /// <summary>In an impact, how many whole parts' worth the car lost.</summary>
            public const int Damage = 3;
            /// <summary>Of an impact or a scrape, in the world, m.</summary>
            public const int PositionX = 4;
            /// <summary>Of an impact or a scrape, in the world, m.</summary>
            public const int PositionY = 5;
            /// <summary>Of an impact or a scrape, in the world, m.</summary>
            public const int PositionZ = 6;
            /// <summary>In an impact, the car's share of its energy.</summary>
            public const int EnergyJ = 7;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 16;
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
            /// <summary>From the drivetrain and the axle's motor. Positive is forwards.</summary>
            public const int DriveTorqueNm = 16;
            /// <summary>The size of the torque from the brake and handbrake.</summary>
            public const int BrakeTorqueNm = 17;
            /// <summary>How hard the tyre slides, 0 to 1, for sound and marks.</summary>
            public const int Skid = 18;
            /// <summary>The id of the surface under the wheel. In the air it may be the last one.</summary>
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
            /// <summary>On shared ground, the host's number for the body under the wheel. Otherwise 0.</summary>
            public const int GroundBody = 32;
            /// <summary>The temperature of the brake disc. With no `brakes.discs`, the air's.</summary>
            public const int BrakeC = 33;
            /// <summary>The factor on the brake's torque from fade.</summary>
            public const int BrakeBite = 34;
            /// <summary>The factor on grip from water that the tyre cannot clear. At 0.1 it aquaplanes.</summary>
            public const int WetGrip = 35;
            /// <summary>From 1 (whole) to 0 (gone). Below 0.5 it is flat.</summary>
            public const int TyreHealth = 36;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 40;
        }

        /// <summary>How far one node of the dent lattice has moved. A car has 135: X runs fastest, then Y, then Z.</summary>
        public static class DentOutput
        {
            /// <summary>In car axes, m.</summary>
            public const int MoveX = 0;
            /// <summary>In car axes, m.</summary>
            public const int MoveY = 1;
            /// <summary>In car axes, m.</summary>
            public const int MoveZ = 2;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 3;
        }

        /// <summary>A corner of a car's hull. A hull is four rectangles, from the floor up, and each turns left as seen from above.</summary>
        public static class CornerOutput
        {
            /// <summary>In car axes, from the centre of mass, m.</summary>
            public const int PositionX = 0;
            /// <summary>In car axes, from the centre of mass, m.</summary>
            public const int PositionY = 1;
            /// <summary>In car axes, from the centre of mass, m.</summary>
            public const int PositionZ = 2;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 3;
        }

        /// <summary>What a person does in a match. There is one record for each seat.</summary>
        public static class ControlInput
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
            /// <summary>1 respawns the car, once each time it is pressed.</summary>
            public const int Recover = 8;
            /// <summary>In football, 1 dodges, or asks to skip a replay, once each time it is pressed.</summary>
            public const int Dodge = 9;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 16;
        }

        /// <summary>The match as a whole.</summary>
        public static class StateOutput
        {
            /// <summary>A `phase` code.</summary>
            public const int Phase = 0;
            /// <summary>1 while paused.</summary>
            public const int Paused = 1;
            /// <summary>Ticks since the set-up or the last rematch. It wraps at 16,777,216.</summary>
            public const int Tick = 2;
            /// <summary>Since the start. Negative in the countdown, and still once the match is over, and in football's stoppages.</summary>
            public const int TimeS = 3;
            /// <summary>How far the poses are from the last tick's start (0) to its end (1).</summary>
            public const int Blend = 4;
            /// <summary>How many seats there are, empty ones included.</summary>
            public const int SeatCount = 5;
            /// <summary>The length of the race, or 0 if there is none.</summary>
            public const int Laps = 6;
            /// <summary>The seat that leads, or -1.</summary>
            public const int Leader = 7;
            /// <summary>Until the time limit of a derby or of football, or the end of overtime. In a race, how long the others have once the winner is home. Otherwise -1.</summary>
            public const int TimeLeftS = 8;
            /// <summary>How many events wait to be read.</summary>
            public const int EventCount = 9;
            /// <summary>How many were dropped because too many were left unread.</summary>
            public const int EventsDropped = 10;
            /// <summary>How many cars are not wrecked.</summary>
            public const int CarsRunning = 11;
            /// <summary>Of a recording, a replay or a relayed run. Otherwise -1.</summary>
            public const int FirstTick = 12;
            /// <summary>The same, as far as it goes so far.</summary>
            public const int LastTick = 13;
            /// <summary>The first tick at which a replay was found to differ from its recording, or -1.</summary>
            public const int StrayedTick = 14;
            /// <summary>1 while a recording grows. It is 0 once one has reached its limit.</summary>
            public const int Recording = 15;
            /// <summary>1 in a replay that is drawn from its trace, because another physics revision recorded it.</summary>
            public const int Traced = 16;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 32;
        }

        /// <summary>Where to draw a car.</summary>
        public static class PoseOutput
        {
            /// <summary>The centre of mass in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>The centre of mass in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>The centre of mass in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>The body's quaternion.</summary>
            public const int OrientationX = 3;
            /// <summary>The body's quaternion.</summary>
            public const int OrientationY = 4;
            /// <summary>The body's quaternion.</summary>
            public const int OrientationZ = 5;
            /// <summary>The body's quaternion.</summary>
            public const int OrientationW = 6;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityX = 7;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityY = 8;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityZ = 9;
            /// <summary>In world axes, rad/s.</summary>
            public const int AngularVelocityX = 10;
            /// <summary>In world axes, rad/s.</summary>
            public const int AngularVelocityY = 11;
            /// <summary>In world axes, rad/s.</summary>
            public const int AngularVelocityZ = 12;
            /// <summary>1, or 0 for a seat whose car was removed or is demolished.</summary>
            public const int Present = 13;
            /// <summary>The index of its first record among the wheels.</summary>
            public const int FirstWheel = 14;
            /// <summary>How many wheels it has.</summary>
            public const int WheelCount = 15;
            /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
            public const int HeadingRad = 16;
            /// <summary>From its nose to the way that it is going. Positive is to the left.</summary>
            public const int SlipRad = 17;
            /// <summary>How far it is in another's wake, 0 to 1.</summary>
            public const int Slipstream = 18;
            /// <summary>Goes up when the seat's car or driver changes, so that `describe` can be read again.</summary>
            public const int Revision = 19;
            /// <summary>1 while a wheel stands on a prop, a platform or another car.</summary>
            public const int Carried = 20;
            /// <summary>1 while it tows a trailer, or is one that is being towed.</summary>
            public const int Hitched = 21;
            /// <summary>Among `TRAILERS`, the seat whose car it came with.</summary>
            public const int Seat = 22;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 24;
        }

        /// <summary>A hitch or a rope between two vehicles. A seat may stand for its car, or for the trailer that came with that.</summary>
        public static class LinkOutput
        {
            /// <summary>What tows.</summary>
            public const int Seat = 0;
            /// <summary>What is towed.</summary>
            public const int TowedSeat = 1;
            /// <summary>Where it is fixed to what tows, in the world, m.</summary>
            public const int FromX = 2;
            /// <summary>Where it is fixed to what tows, in the world, m.</summary>
            public const int FromY = 3;
            /// <summary>Where it is fixed to what tows, in the world, m.</summary>
            public const int FromZ = 4;
            /// <summary>Where it is fixed to what is towed, in the world, m.</summary>
            public const int ToX = 5;
            /// <summary>Where it is fixed to what is towed, in the world, m.</summary>
            public const int ToY = 6;
            /// <summary>Where it is fixed to what is towed, in the world, m.</summary>
            public const int ToZ = 7;
            /// <summary>On what is towed, in world axes, N.</summary>
            public const int ForceX = 8;
            /// <summary>On what is towed, in world axes, N. At rest on the level, it is a trailer's nose weight.</summary>
            public const int ForceY = 9;
            /// <summary>On what is towed, in world axes, N.</summary>
            public const int ForceZ = 10;
            /// <summary>A rope's length. It is 0 for a hitch.</summary>
            public const int RopeM = 11;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 12;
        }

        /// <summary>A car's place in a race or a derby. A time that is not set is -1.</summary>
        public static class StandingOutput
        {
            /// <summary>From 1. It is 0 for an empty seat, and on a plain.</summary>
            public const int Position = 0;
            /// <summary>How many it has completed.</summary>
            public const int Laps = 1;
            /// <summary>The one that it is in, from 1.</summary>
            public const int Sector = 2;
            /// <summary>Along the centre line, over all its laps. Negative on the grid.</summary>
            public const int DistanceM = 3;
            /// <summary>The lap so far.</summary>
            public const int LapS = 4;
            /// <summary>Its last whole lap.</summary>
            public const int LastLapS = 5;
            /// <summary>Its best.</summary>
            public const int BestLapS = 6;
            /// <summary>Its last whole sector.</summary>
            public const int LastSectorS = 7;
            /// <summary>Its time for the race.</summary>
            public const int FinishS = 8;
            /// <summary>How long ago the leader was where it is. -1 if over four laps.</summary>
            public const int GapS = 9;
            /// <summary>The same, behind the car one place ahead.</summary>
            public const int IntervalS = 10;
            /// <summary>Whole laps behind the leader.</summary>
            public const int LapsBehind = 11;
            /// <summary>1 while it faces and goes the wrong way.</summary>
            public const int WrongWay = 12;
            /// <summary>1 while it is beyond the run-off, or has not made up for a shortcut.</summary>
            public const int OffCourse = 13;
            /// <summary>How often its bot has been put back on the road.</summary>
            public const int Rescues = 14;
            /// <summary>1 once it has finished.</summary>
            public const int Finished = 15;
            /// <summary>Its points in a derby or in football.</summary>
            public const int Score = 16;
            /// <summary>In a derby, how many whole parts' worth it has taken from others.</summary>
            public const int DamageDealt = 17;
            /// <summary>In a derby, how many cars it has wrecked.</summary>
            public const int Wrecks = 18;
            /// <summary>When it was wrecked.</summary>
            public const int WreckedS = 19;
            /// <summary>The seat that is credited with that, or -1.</summary>
            public const int WreckedBy = 20;
            /// <summary>On a stage or a course, how often it has been put back, for any reason.</summary>
            public const int Recoveries = 21;
            /// <summary>What that has added to its times.</summary>
            public const int PenaltyS = 22;
            /// <summary>On a stage, how many pace notes it has been called.</summary>
            public const int NextNote = 23;
            /// <summary>In a rally, the sum of its finished stages. -1 once it has missed one.</summary>
            public const int TotalS = 24;
            /// <summary>In a rally, how long its mechanics still have before the next stage.</summary>
            public const int ServiceLeftS = 25;
            /// <summary>In a rally, its place by `TOTAL_S` once it has finished this stage. Otherwise 0.</summary>
            public const int OverallPosition = 26;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 48;
        }

        /// <summary>What a bot is doing.</summary>
        public static class DriverOutput
        {
            /// <summary>A `driver_mode` code.</summary>
            public const int Mode = 0;
            /// <summary>1 while its hazard lights are on.</summary>
            public const int Hazard = 1;
            /// <summary>The control as it gives it.</summary>
            public const int Throttle = 2;
            /// <summary>The control as it gives it.</summary>
            public const int Brake = 3;
            /// <summary>The control as it gives it.</summary>
            public const int Steer = 4;
            /// <summary>The control as it gives it.</summary>
            public const int Handbrake = 5;
            /// <summary>The speed that it wants.</summary>
            public const int TargetSpeedMps = 6;
            /// <summary>Where it means to be in a second, in the world, m.</summary>
            public const int AimX = 7;
            /// <summary>Where it means to be in a second, in the world, m.</summary>
            public const int AimY = 8;
            /// <summary>Where it means to be in a second, in the world, m.</summary>
            public const int AimZ = 9;
            /// <summary>Along its course.</summary>
            public const int DistanceM = 10;
            /// <summary>To the left of the middle of the road.</summary>
            public const int OffsetM = 11;
            /// <summary>The seat, or the index among the others, of what it follows. 64 and up is a prop in a match, and -1 nothing.</summary>
            public const int Leader = 12;
            /// <summary>From its nose to that, or -1.</summary>
            public const int LeaderGapM = 13;
            /// <summary>What it has learnt that its car can do on this ground.</summary>
            public const int CorneringMps2 = 14;
            /// <summary>What it has learnt that its car can do on this ground.</summary>
            public const int BrakingMps2 = 15;
            /// <summary>How often it has been stuck since it last got going.</summary>
            public const int Tries = 16;
            /// <summary>Its setting.</summary>
            public const int Skill = 17;
            /// <summary>Its setting.</summary>
            public const int Pace = 18;
            /// <summary>Hosted only: laps completed, or 1 at the end of an open path.</summary>
            public const int Laps = 19;
            /// <summary>Hosted only: the lap so far.</summary>
            public const int LapS = 20;
            /// <summary>Hosted only: its last lap, or -1.</summary>
            public const int LastLapS = 21;
            /// <summary>Hosted only: its best lap, or -1.</summary>
            public const int BestLapS = 22;
            /// <summary>Hosted only: how often the host has put it back.</summary>
            public const int Rescues = 23;
            /// <summary>Hosted only: 1 while it asks to be put at the rescue pose.</summary>
            public const int WantsRescue = 24;
            /// <summary>Hosted only: a clear place for its centre of mass, in the world, m.</summary>
            public const int RescueX = 25;
            /// <summary>Hosted only: a clear place for its centre of mass, in the world, m.</summary>
            public const int RescueY = 26;
            /// <summary>Hosted only: a clear place for its centre of mass, in the world, m.</summary>
            public const int RescueZ = 27;
            /// <summary>Hosted only: its turn about the world's Y axis there.</summary>
            public const int RescueHeadingRad = 28;
            /// <summary>While it chases or flees, the gap between the two cars. Otherwise 0.</summary>
            public const int QuarryGapM = 29;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 40;
        }

        /// <summary>A car or an obstacle that a hosted bot should mind.</summary>
        public static class ObstacleInput
        {
            /// <summary>Its middle in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>Its middle in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>Its middle in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityX = 3;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityY = 4;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityZ = 5;
            /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
            public const int HeadingRad = 6;
            /// <summary>0 is taken as 1.8.</summary>
            public const int WidthM = 7;
            /// <summary>0 is taken as 4.5.</summary>
            public const int LengthM = 8;
            /// <summary>1 makes it no body, but a closed line of this width, which stops the traffic that has its heading.</summary>
            public const int StopLine = 9;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 12;
        }

        /// <summary>Where to draw a prop or a platform.</summary>
        public static class PropOutput
        {
            /// <summary>Half its height below its middle, in the world, m. That is on the ground while it stands upright.</summary>
            public const int PositionX = 0;
            /// <summary>Half its height below its middle, in the world, m. That is on the ground while it stands upright.</summary>
            public const int PositionY = 1;
            /// <summary>Half its height below its middle, in the world, m. That is on the ground while it stands upright.</summary>
            public const int PositionZ = 2;
            /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
            public const int HeadingRad = 3;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityX = 4;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityY = 5;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityZ = 6;
            /// <summary>What `add_prop` or `add_platform` answered.</summary>
            public const int Id = 7;
            /// <summary>Along its X, or its diameter.</summary>
            public const int WidthM = 8;
            /// <summary>Along its Z, or its diameter.</summary>
            public const int LengthM = 9;
            /// <summary>1 for a cylinder or a ball. 0 for a box, or the box round a hull.</summary>
            public const int Round = 10;
            /// <summary>Along its Y. It is 0 for a ball, whose width is its diameter.</summary>
            public const int HeightM = 11;
            /// <summary>Its quaternion, about its middle.</summary>
            public const int OrientationX = 12;
            /// <summary>Its quaternion.</summary>
            public const int OrientationY = 13;
            /// <summary>Its quaternion.</summary>
            public const int OrientationZ = 14;
            /// <summary>Its quaternion.</summary>
            public const int OrientationW = 15;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 16;
        }

        /// <summary>Where to draw a part that has fallen off.</summary>
        public static class DebrisOutput
        {
            /// <summary>Its middle, in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>Its middle, in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>Its middle, in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>Its quaternion. Its own axes are those that it had on the car.</summary>
            public const int OrientationX = 3;
            /// <summary>Its quaternion.</summary>
            public const int OrientationY = 4;
            /// <summary>Its quaternion.</summary>
            public const int OrientationZ = 5;
            /// <summary>Its quaternion.</summary>
            public const int OrientationW = 6;
            /// <summary>Whose car it came from.</summary>
            public const int Seat = 7;
            /// <summary>A `part` code.</summary>
            public const int Part = 8;
            /// <summary>Along its own X, m.</summary>
            public const int SizeX = 9;
            /// <summary>Along its own Y, m.</summary>
            public const int SizeY = 10;
            /// <summary>Along its own Z, m.</summary>
            public const int SizeZ = 11;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 16;
        }

        /// <summary>Where to draw a ghost, and how a player stands to it.</summary>
        public static class GhostOutput
        {
            /// <summary>Its centre of mass in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>Its centre of mass in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>Its centre of mass in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>Its quaternion.</summary>
            public const int OrientationX = 3;
            /// <summary>Its quaternion.</summary>
            public const int OrientationY = 4;
            /// <summary>Its quaternion.</summary>
            public const int OrientationZ = 5;
            /// <summary>Its quaternion.</summary>
            public const int OrientationW = 6;
            /// <summary>Along its nose, to spin its wheels by.</summary>
            public const int SpeedMps = 7;
            /// <summary>Of its road wheels. Positive is to the right.</summary>
            public const int SteerRad = 8;
            /// <summary>How far it has got.</summary>
            public const int DistanceM = 9;
            /// <summary>1 once its run is over.</summary>
            public const int Finished = 10;
            /// <summary>How long ago it was where the player is. Negative when the player is ahead.</summary>
            public const int GapS = 11;
            /// <summary>How far the player has got, by the same measure.</summary>
            public const int PlayerDistanceM = 12;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 16;
        }

        /// <summary>One thing that happened in a match.</summary>
        public static class MatchEventOutput
        {
            /// <summary>An `event_kind` code.</summary>
            public const int Kind = 0;
            /// <summary>A measure whose meaning depends on the kind.</summary>
            public const int Value = 1;
            /// <summary>A count or an id whose meaning depends on the kind.</summary>
            public const int Number = 2;
            /// <summary>The tick that it happened in. It wraps at 16,777,216.</summary>
            public const int Tick = 3;
            /// <summary>One more than the event before. It wraps at 16,777,216.</summary>
            public const int Sequence = 4;
            /// <summary>Whose car it happened to, or -1.</summary>
            public const int Seat = 5;
            /// <summary>The id of the prop that it happened to, or -1.</summary>
            public const int Prop = 6;
            /// <summary>In an impact or a scrape, the other car. For a wreck, the car to thank. Or -1.</summary>
            public const int OtherSeat = 7;
            /// <summary>In an impact or a scrape, the other prop, or -1. With neither, it hit a wall.</summary>
            public const int OtherProp = 8;
            /// <summary>Where, in the world, m.</summary>
            public const int PositionX = 9;
            /// <summary>Where, in the world, m.</summary>
            public const int PositionY = 10;
            /// <summary>Where, in the world, m.</summary>
            public const int PositionZ = 11;
            /// <summary>In an impact, how many whole parts' worth the seat's car lost.</summary>
            public const int Damage = 12;
            /// <summary>The same for the other car.</summary>
            public const int OtherDamage = 13;
            /// <summary>In an impact, the energy that the two shared.</summary>
            public const int EnergyJ = 14;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 24;
        }

        /// <summary>A ribbon or a line of the venue, in the order to paint them.</summary>
        public static class StripOutput
        {
            /// <summary>A `strip_kind` code.</summary>
            public const int Kind = 0;
            /// <summary>The id of its surface.</summary>
            public const int Surface = 1;
            /// <summary>The index of its first record among the rungs.</summary>
            public const int FirstRung = 2;
            /// <summary>How many rungs it has.</summary>
            public const int RungCount = 3;
            /// <summary>How tall a wall or a pillar is.</summary>
            public const int HeightM = 4;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 8;
        }

        /// <summary>The first thing that a ray met.</summary>
        public static class RayOutput
        {
            /// <summary>From where the ray began, or -1 if it met nothing.</summary>
            public const int DistanceM = 0;
            /// <summary>In the world, m.</summary>
            public const int PositionX = 1;
            /// <summary>In the world, m.</summary>
            public const int PositionY = 2;
            /// <summary>In the world, m.</summary>
            public const int PositionZ = 3;
            /// <summary>Of length one. It faces the ray.</summary>
            public const int NormalX = 4;
            /// <summary>Of length one. It faces the ray.</summary>
            public const int NormalY = 5;
            /// <summary>Of length one. It faces the ray.</summary>
            public const int NormalZ = 6;
            /// <summary>The id of the surface there.</summary>
            public const int Surface = 7;
            /// <summary>The car that it met, or -1.</summary>
            public const int Seat = 8;
            /// <summary>The id of the prop or platform that it met, or -1.</summary>
            public const int Prop = 9;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 12;
        }

        /// <summary>Two points across a strip. Each two rungs make a quad. On a line both points are the same.</summary>
        public static class RungOutput
        {
            /// <summary>Looking along the strip, in the world, m.</summary>
            public const int LeftX = 0;
            /// <summary>Looking along the strip, in the world, m.</summary>
            public const int LeftY = 1;
            /// <summary>Looking along the strip, in the world, m.</summary>
            public const int LeftZ = 2;
            /// <summary>Looking along the strip, in the world, m.</summary>
            public const int RightX = 3;
            /// <summary>Looking along the strip, in the world, m.</summary>
            public const int RightY = 4;
            /// <summary>Looking along the strip, in the world, m.</summary>
            public const int RightZ = 5;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 6;
        }

        /// <summary>Where a car starts.</summary>
        public static class GridOutput
        {
            /// <summary>On the ground, in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>On the ground, in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>On the ground, in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
            public const int HeadingRad = 3;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 8;
        }

        /// <summary>One metre of the road of a circuit, a stage or a course, in the order that it is driven.</summary>
        public static class RoadOutput
        {
            /// <summary>The middle of the road, in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>The middle of the road, in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>The middle of the road, in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
            public const int HeadingRad = 3;
            /// <summary>One over its radius. Positive turns left.</summary>
            public const int CurvaturePerM = 4;
            /// <summary>From edge to edge.</summary>
            public const int WidthM = 5;
            /// <summary>The id of its surface.</summary>
            public const int Surface = 6;
            /// <summary>An `edge_kind` code.</summary>
            public const int LeftEdge = 7;
            /// <summary>An `edge_kind` code.</summary>
            public const int RightEdge = 8;
            /// <summary>How far its left edge is raised.</summary>
            public const int BankingRad = 9;
            /// <summary>From this point to its left edge. The rest of its width is to the right.</summary>
            public const int LeftM = 10;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 12;
        }

        /// <summary>Something that stands still in a venue.</summary>
        public static class FixtureOutput
        {
            /// <summary>Its middle on the ground, in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>Its middle on the ground, in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>Its middle on the ground, in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>Towards the road, about the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
            public const int HeadingRad = 3;
            /// <summary>A `fixture_kind` code.</summary>
            public const int Kind = 4;
            /// <summary>Seen from above. A tree's is its trunk's.</summary>
            public const int RadiusM = 5;
            /// <summary>How tall to draw it.</summary>
            public const int HeightM = 6;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 12;
        }

        /// <summary>One pace note. `describe` gives its text.</summary>
        public static class NoteOutput
        {
            /// <summary>A `note_kind` code.</summary>
            public const int Kind = 0;
            /// <summary>Along the road.</summary>
            public const int StartM = 1;
            /// <summary>Along the road.</summary>
            public const int EndM = 2;
            /// <summary>Of a bend: -1 left, 1 right. Otherwise 0.</summary>
            public const int Direction = 3;
            /// <summary>Of a bend: 0 for a hairpin, then 1 (slow) to 6 (fast). Otherwise -1.</summary>
            public const int Grade = 4;
            /// <summary>A bend's tightest.</summary>
            public const int RadiusM = 5;
            /// <summary>1 if the bend goes on for a while.</summary>
            public const int Long = 6;
            /// <summary>1 if its second half is the tighter.</summary>
            public const int Tightens = 7;
            /// <summary>1 if its first half is the tighter.</summary>
            public const int Opens = 8;
            /// <summary>1 if something solid stands just inside it.</summary>
            public const int DontCut = 9;
            /// <summary>1 if the approach is much faster than the bend, or the ground outside it falls away.</summary>
            public const int Caution = 10;
            /// <summary>1 if the next note follows at once.</summary>
            public const int Into = 11;
            /// <summary>To the next note, if that is called. Otherwise 0.</summary>
            public const int DistanceM = 12;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 16;
        }

        /// <summary>One triangle of a course. Both its faces are solid.</summary>
        public static class TriangleOutput
        {
            /// <summary>A corner, in the world, m.</summary>
            public const int AX = 0;
            /// <summary>A corner, in the world, m.</summary>
            public const int AY = 1;
            /// <summary>A corner, in the world, m.</summary>
            public const int AZ = 2;
            /// <summary>A corner, in the world, m.</summary>
            public const int BX = 3;
            /// <summary>A corner, in the world, m.</summary>
            public const int BY = 4;
            /// <summary>A corner, in the world, m.</summary>
            public const int BZ = 5;
            /// <summary>A corner, in the world, m.</summary>
            public const int CX = 6;
            /// <summary>A corner, in the world, m.</summary>
            public const int CY = 7;
            /// <summary>A corner, in the world, m.</summary>
            public const int CZ = 8;
            /// <summary>The id of its surface.</summary>
            public const int Surface = 9;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 12;
        }

        /// <summary>A disc that a car must pass through.</summary>
        public static class GateOutput
        {
            /// <summary>Its middle, in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>Its middle, in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>Its middle, in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>The way through it.</summary>
            public const int ForwardX = 3;
            /// <summary>The way through it.</summary>
            public const int ForwardY = 4;
            /// <summary>The way through it.</summary>
            public const int ForwardZ = 5;
            /// <summary>Its radius.</summary>
            public const int RadiusM = 6;
            /// <summary>From the start.</summary>
            public const int DistanceM = 7;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 12;
        }

        /// <summary>A game of football as a whole.</summary>
        public static class FootballOutput
        {
            /// <summary>A `period` code.</summary>
            public const int Period = 0;
            /// <summary>Its goals.</summary>
            public const int Blue = 1;
            /// <summary>Its goals.</summary>
            public const int Orange = 2;
            /// <summary>1 once the next goal wins.</summary>
            public const int Overtime = 3;
            /// <summary>How fast the world is shown: 1, or less in slow motion and a replay. Velocities are scaled by it.</summary>
            public const int Rate = 4;
            /// <summary>Until a kickoff's countdown, the slow motion or the replay ends. Otherwise 0.</summary>
            public const int PeriodLeftS = 5;
            /// <summary>The `team` code of the last goal, or -1.</summary>
            public const int ScoringTeam = 6;
            /// <summary>Its scorer's seat, or -1.</summary>
            public const int Scorer = 7;
            /// <summary>The seat that assisted it, or -1.</summary>
            public const int Assist = 8;
            /// <summary>The seat that turned it into its own goal, or -1.</summary>
            public const int OwnGoal = 9;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 16;
        }

        /// <summary>Where to draw the ball.</summary>
        public static class BallOutput
        {
            /// <summary>Its middle, in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>Its middle, in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>Its middle, in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>In world axes, m/s. It rolls without slipping.</summary>
            public const int VelocityX = 3;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityY = 4;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityZ = 5;
            /// <summary>About the world's Y axis. Positive curls it to the left.</summary>
            public const int SpinRadps = 6;
            /// <summary>Its radius.</summary>
            public const int RadiusM = 7;
            /// <summary>The seat that last played it since the kickoff, or -1.</summary>
            public const int LastTouch = 8;
            /// <summary>The `team` code of the side that would score if it rolled on, or -1.</summary>
            public const int OnTarget = 9;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 12;
        }

        /// <summary>A boost pad.</summary>
        public static class PadOutput
        {
            /// <summary>On the ground, in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>On the ground, in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>On the ground, in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>A car whose middle comes this near takes it.</summary>
            public const int RadiusM = 3;
            /// <summary>1 for a big one.</summary>
            public const int Big = 4;
            /// <summary>Until it returns. 0 while it is there.</summary>
            public const int WaitS = 5;
            /// <summary>What it adds to a tank.</summary>
            public const int Boost = 6;
            /// <summary>The burst of boost that it gives.</summary>
            public const int BurstS = 7;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 8;
        }

        /// <summary>One car in a game of football.</summary>
        public static class PlayerOutput
        {
            /// <summary>A `team` code.</summary>
            public const int Team = 0;
            /// <summary>What is in its tank.</summary>
            public const int Boost = 1;
            /// <summary>1 while it burns.</summary>
            public const int Boosting = 2;
            /// <summary>1 during a dodge.</summary>
            public const int Airborne = 3;
            /// <summary>1 if a press would dodge.</summary>
            public const int CanDodge = 4;
            /// <summary>1 while it is fast enough to demolish.</summary>
            public const int Supersonic = 5;
            /// <summary>Until it returns, or 0.</summary>
            public const int DemolishedS = 6;
            /// <summary>For all that follows.</summary>
            public const int Points = 7;
            /// <summary>Its goals.</summary>
            public const int Goals = 8;
            /// <summary>Its assists.</summary>
            public const int Assists = 9;
            /// <summary>Its saves.</summary>
            public const int Saves = 10;
            /// <summary>Its shots.</summary>
            public const int Shots = 11;
            /// <summary>How many cars it has demolished.</summary>
            public const int Demolitions = 12;
            /// <summary>Its touches of the ball.</summary>
            public const int Touches = 13;
            /// <summary>Its own goals, which cost no points.</summary>
            public const int OwnGoals = 14;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 24;
        }

        /// <summary>How to play one voice. A mix has one of these for each `voice` code.</summary>
        public static class VoiceOutput
        {
            /// <summary>A factor on its amplitude, from 0 to 1. At 0 it can be stopped.</summary>
            public const int Level = 0;
            /// <summary>A factor on its speed.</summary>
            public const int Pitch = 1;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 2;
        }

        /// <summary>Where a mesh lies on a dented car.</summary>
        public static class BendInput
        {
            /// <summary>The `least` of the car's `lattice`, m.</summary>
            public const int LeastX = 0;
            /// <summary>The `least` of the car's `lattice`, m.</summary>
            public const int LeastY = 1;
            /// <summary>The `least` of the car's `lattice`, m.</summary>
            public const int LeastZ = 2;
            /// <summary>The `most` of the car's `lattice`, m.</summary>
            public const int MostX = 3;
            /// <summary>The `most` of the car's `lattice`, m.</summary>
            public const int MostY = 4;
            /// <summary>The `most` of the car's `lattice`, m.</summary>
            public const int MostZ = 5;
            /// <summary>The mesh's origin, in car axes, from the centre of mass, m.</summary>
            public const int PositionX = 6;
            /// <summary>The mesh's origin, in car axes, from the centre of mass, m.</summary>
            public const int PositionY = 7;
            /// <summary>The mesh's origin, in car axes, from the centre of mass, m.</summary>
            public const int PositionZ = 8;
            /// <summary>The mesh's X axis, in car axes. Its length is the scale.</summary>
            public const int RightX = 9;
            /// <summary>The mesh's X axis, in car axes. Its length is the scale.</summary>
            public const int RightY = 10;
            /// <summary>The mesh's X axis, in car axes. Its length is the scale.</summary>
            public const int RightZ = 11;
            /// <summary>The mesh's Y axis.</summary>
            public const int UpX = 12;
            /// <summary>The mesh's Y axis.</summary>
            public const int UpY = 13;
            /// <summary>The mesh's Y axis.</summary>
            public const int UpZ = 14;
            /// <summary>The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are.</summary>
            public const int BackX = 15;
            /// <summary>The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are.</summary>
            public const int BackY = 16;
            /// <summary>The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are.</summary>
            public const int BackZ = 17;
            /// <summary>The height of the folds in dented metal, as a share of the dent's depth. 0.22 suits steel.</summary>
            public const int Crumple = 18;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 19;
        }

        /// <summary>How a part leaves a hosted car.</summary>
        public static class ThrowOutput
        {
            /// <summary>The part's middle, in the world, m.</summary>
            public const int PositionX = 0;
            /// <summary>The part's middle, in the world, m.</summary>
            public const int PositionY = 1;
            /// <summary>The part's middle, in the world, m.</summary>
            public const int PositionZ = 2;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityX = 3;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityY = 4;
            /// <summary>In world axes, m/s.</summary>
            public const int VelocityZ = 5;
            /// <summary>In world axes, rad/s.</summary>
            public const int AngularVelocityX = 6;
            /// <summary>In world axes, rad/s.</summary>
            public const int AngularVelocityY = 7;
            /// <summary>In world axes, rad/s.</summary>
            public const int AngularVelocityZ = 8;
            /// <summary>It starts inside its car, so let it pass through that for this long.</summary>
            public const int LooseS = 9;
            /// <summary>The record's length, reserved slots included.</summary>
            public const int Stride = 10;
        }
    }

    /// <summary>What has a health of its own. The first eleven take hits.</summary>
    public enum Part
    {
        /// <summary>A corner. Its damage adds toe-out, and takes away lock to the left.</summary>
        FrontLeft = 0,
        /// <summary>A corner. Its damage adds toe-out, and takes away lock to the right.</summary>
        FrontRight = 1,
        /// <summary>A corner.</summary>
        RearLeft = 2,
        /// <summary>A corner.</summary>
        RearRight = 3,
        /// <summary>A side.</summary>
        LeftSide = 4,
        /// <summary>A side.</summary>
        RightSide = 5,
        /// <summary>It loses power, smokes below 0.5, burns below 0.2, and at 0 wrecks the car.</summary>
        Engine = 6,
        /// <summary>On the first axle. It is flat below 0.5, and at 0 the wheel is off.</summary>
        FrontLeftTyre = 7,
        /// <summary>On the first axle. It is flat below 0.5, and at 0 the wheel is off.</summary>
        FrontRightTyre = 8,
        /// <summary>On the last axle.</summary>
        RearLeftTyre = 9,
        /// <summary>On the last axle.</summary>
        RearRightTyre = 10,
        /// <summary>They weaken.</summary>
        Brakes = 11,
        /// <summary>It turns the wheels less.</summary>
        Steering = 12,
        /// <summary>It sags, and damps less.</summary>
        Suspension = 13,
    }

    /// <summary>The ids of the built-in surfaces. Your own take 32 to 255.</summary>
    public static class Surface
    {
        /// <summary>Dry tarmac.</summary>
        public const int Tarmac = 0;
        /// <summary>Polished and patched.</summary>
        public const int OldTarmac = 1;
        /// <summary>Under dust and grit.</summary>
        public const int DirtyTarmac = 2;
        /// <summary>In rain.</summary>
        public const int WetTarmac = 3;
        /// <summary>Dry concrete.</summary>
        public const int Concrete = 4;
        /// <summary>Stone setts.</summary>
        public const int Cobbles = 5;
        /// <summary>A circuit's painted, ribbed kerb.</summary>
        public const int Kerb = 6;
        /// <summary>Artificial grass.</summary>
        public const int Astroturf = 7;
        /// <summary>Mown grass.</summary>
        public const int Grass = 8;
        /// <summary>Packed earth.</summary>
        public const int Dirt = 9;
        /// <summary>A gravel road.</summary>
        public const int Gravel = 10;
        /// <summary>Deep, loose gravel.</summary>
        public const int GravelTrap = 11;
        /// <summary>Dry sand.</summary>
        public const int Sand = 12;
        /// <summary>Deep mud.</summary>
        public const int Mud = 13;
        /// <summary>Packed snow.</summary>
        public const int Snow = 14;
        /// <summary>Bare ice.</summary>
        public const int Ice = 15;
        /// <summary>A ford or a deep puddle.</summary>
        public const int Water = 16;
    }

    /// <summary>The kinds of event. Only a match gives 5 to 11, 13 to 16, and 23 to 41.</summary>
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
        /// <summary>A second of a match's countdown began. The number is how many are left.</summary>
        Countdown = 5,
        /// <summary>The countdown ended.</summary>
        Go = 6,
        /// <summary>A car ended a sector. The number is the sector, from 1, and the value its time, s.</summary>
        Sector = 7,
        /// <summary>A car ended a lap. The number is the lap, from 1, and the value its time, s.</summary>
        Lap = 8,
        /// <summary>A car finished. The number is its position, and the value its time, s.</summary>
        Finish = 9,
        /// <summary>The match ended. The seat is the winner's.</summary>
        Over = 10,
        /// <summary>A car began to go the wrong way.</summary>
        WrongWay = 11,
        /// <summary>A car or a prop hit another, or a wall. The value is their closing speed, m/s.</summary>
        Impact = 12,
        /// <summary>A stuck bot was put back on the road.</summary>
        Rescue = 13,
        /// <summary>A car was righted or respawned on request.</summary>
        Respawn = 14,
        /// <summary>A car or a prop entered a trigger. The number is the trigger's id.</summary>
        Enter = 15,
        /// <summary>A car or a prop left a trigger. The number is the trigger's id.</summary>
        Leave = 16,
        /// <summary>A car slides along something. It comes four times a second. The value is the sliding speed, m/s.</summary>
        Scrape = 17,
        /// <summary>A tyre went flat. The number is its `part` code.</summary>
        Puncture = 18,
        /// <summary>A destroyed part fell off. The number is its `part` code.</summary>
        PartOff = 19,
        /// <summary>The engine began to smoke.</summary>
        Smoke = 20,
        /// <summary>The engine caught fire.</summary>
        Fire = 21,
        /// <summary>The engine died. In a match, the other seat is the last car that hit it within 8 s.</summary>
        Wrecked = 22,
        /// <summary>After a rollback, an event turned out not to happen. The number is its sequence, and the value its kind. The rest is as it was.</summary>
        Cancelled = 23,
        /// <summary>A car ran into a snowbank. The value is its speed into it, m/s.</summary>
        Bank = 24,
        /// <summary>On a stage or a course, a car has been in the air for 0.1 s. The value is its speed, m/s.</summary>
        TakeOff = 25,
        /// <summary>A car drove into a ford. The value is its speed, m/s.</summary>
        Splash = 26,
        /// <summary>A car went over a cliff. The value is its speed, m/s.</summary>
        Cliff = 27,
        /// <summary>A car was put back on a stage or a course. The number is a `recovery_cause` code, and the value the time added, s.</summary>
        Recovery = 28,
        /// <summary>A car passed a split. The number is the split, from 1, and the value its time from the start, s.</summary>
        Split = 29,
        /// <summary>A pace note fell due. The number is its index, and the value how far ahead it starts, m.</summary>
        Note = 30,
        /// <summary>Cars and ball were put on their spots. The number counts kickoffs, from 1.</summary>
        Kickoff = 31,
        /// <summary>A car played the ball. The value is the ball's speed, m/s, and the number 1 for a dodge's kick.</summary>
        Touch = 32,
        /// <summary>A touch put the ball on target. The value is the ball's speed, m/s.</summary>
        Shot = 33,
        /// <summary>A touch turned the ball off target. The value is the ball's speed before, m/s.</summary>
        Save = 34,
        /// <summary>The number is the `team` code, the seat the scorer, the other seat the assist, and the value the ball's speed, m/s.</summary>
        Goal = 35,
        /// <summary>A car was demolished. The other seat did it, and the value is that one's speed, m/s.</summary>
        Demolition = 36,
        /// <summary>A car took a boost pad. The number is the pad's index, and the value what it gained.</summary>
        Pad = 37,
        /// <summary>A car dodged. The value is the direction's heading, rad.</summary>
        Dodge = 38,
        /// <summary>The replay of a goal began.</summary>
        Replay = 39,
        /// <summary>Time ran out with the scores level.</summary>
        Overtime = 40,
        /// <summary>The recording reached its limit, and holds nothing after this tick. The number is 0 for its length, and 1 for its size.</summary>
        RecordingStopped = 41,
        /// <summary>A held drift began. The value is 1 to the right, and -1 to the left.</summary>
        Drift = 42,
        /// <summary>A drift charged a stage. The value is the stage, 1 to 3.</summary>
        DriftStage = 43,
        /// <summary>A drift ended. The value is the stage that it earned, or 0.</summary>
        DriftEnd = 44,
        /// <summary>The car began to boost. The value is the length of a burst, s, or 0 for the tank.</summary>
        Boost = 45,
        /// <summary>The car hopped. The value is its speed upwards, m/s.</summary>
        Hop = 46,
        /// <summary>The car began to be rolled back on to its wheels.</summary>
        Righting = 47,
    }

    /// <summary>The kinds of record that can be read from a match.</summary>
    public enum RecordKind
    {
        /// <summary>One `state_output`.</summary>
        State = 0,
        /// <summary>A `pose_output` for each seat.</summary>
        Poses = 1,
        /// <summary>An `output` for each seat, as a hosted car gives it, with no events.</summary>
        Gauges = 2,
        /// <summary>A `wheel_output` for each wheel of each seat in turn.</summary>
        Wheels = 3,
        /// <summary>A `standing_output` for each seat.</summary>
        Standings = 4,
        /// <summary>A `driver_output` for each seat. A person's holds only the controls.</summary>
        Drivers = 5,
        /// <summary>A `prop_output` for each prop.</summary>
        Props = 6,
        /// <summary>A `match_event_output` for each event that has not been read. Reading takes them.</summary>
        Events = 7,
        /// <summary>A `strip_output` for each piece of the venue.</summary>
        Strips = 8,
        /// <summary>The `rung_output` records of every strip in turn.</summary>
        Rungs = 9,
        /// <summary>A `grid_output` for each seat: where it starts.</summary>
        Grid = 10,
        /// <summary>135 `dent_output` records for each seat in turn.</summary>
        Dents = 11,
        /// <summary>A `debris_output` for each part that has fallen off.</summary>
        Debris = 12,
        /// <summary>A `control_input` for each seat: the keys that its adviser would hold, or all zero.</summary>
        Advice = 13,
        /// <summary>A `road_output` for each metre of the road, on a circuit, a stage or a course that has one.</summary>
        Road = 14,
        /// <summary>A `fixture_output` for each thing that stands beside a stage.</summary>
        Fixtures = 15,
        /// <summary>A `note_output` for each pace note of the road.</summary>
        Notes = 16,
        /// <summary>In football, one `football_output`.</summary>
        Football = 17,
        /// <summary>In football, one `ball_output`.</summary>
        Ball = 18,
        /// <summary>A `pad_output` for each boost pad of a pitch, or in the venue's `pads`.</summary>
        Pads = 19,
        /// <summary>In football, a `player_output` for each seat.</summary>
        Players = 20,
        /// <summary>A `triangle_output` for each triangle of a course.</summary>
        Triangles = 21,
        /// <summary>A `gate_output` for a course's start, each checkpoint, and its finish.</summary>
        Gates = 22,
        /// <summary>16 `corner_output` records for each seat in turn.</summary>
        Hulls = 23,
        /// <summary>A `pose_output` for each trailer that came with a seat's car. Its wheels follow those of all the seats.</summary>
        Trailers = 24,
        /// <summary>A `link_output` for each hitch and rope.</summary>
        Links = 25,
    }

    /// <summary>The stages of a match.</summary>
    public enum Phase
    {
        /// <summary>Cars are held, and may rev.</summary>
        Countdown = 0,
        /// <summary>The clock runs.</summary>
        Running = 1,
        /// <summary>The results stand. Cars may still drive.</summary>
        Over = 2,
    }

    /// <summary>What a bot is busy with.</summary>
    public enum DriverMode
    {
        /// <summary>No bot drives.</summary>
        Person = 0,
        /// <summary>Standing: in a countdown, at the end of its path, or with none.</summary>
        Waiting = 1,
        /// <summary>On a clear road.</summary>
        Driving = 2,
        /// <summary>Held up by another car.</summary>
        Following = 3,
        /// <summary>Pulled out to get by.</summary>
        Passing = 4,
        /// <summary>Holding a slide.</summary>
        Drifting = 5,
        /// <summary>Backing out.</summary>
        Reversing = 6,
        /// <summary>Going to and fro to face the right way.</summary>
        TurningRound = 7,
        /// <summary>Stopping for the view.</summary>
        Sightseeing = 8,
        /// <summary>Going straight on at a turn.</summary>
        MissingTurn = 9,
        /// <summary>Waiting to be put back.</summary>
        Stranded = 10,
        /// <summary>In an arena: going for its target, which is the `LEADER`.</summary>
        Charging = 11,
        /// <summary>The same, with its engine's end turned away.</summary>
        ChargingInReverse = 12,
        /// <summary>In an arena: getting room for a charge.</summary>
        RunningUp = 13,
        /// <summary>In football: going for the ball, from behind it.</summary>
        Challenging = 14,
        /// <summary>In football: keeping between the ball and its own goal.</summary>
        Shadowing = 15,
        /// <summary>In football: fetching boost, or covering the far post.</summary>
        Covering = 16,
        /// <summary>Slowing or standing for a car or a person whose way crosses its own.</summary>
        GivingWay = 17,
        /// <summary>Slowing or standing for a closed line.</summary>
        AtLine = 18,
        /// <summary>Going after its quarry.</summary>
        Chasing = 19,
        /// <summary>Getting away from a chaser.</summary>
        Fleeing = 20,
    }

    /// <summary>What a strip is.</summary>
    public enum StripKind
    {
        /// <summary>A length of road with one surface, or an arena's floor or a patch on it.</summary>
        Road = 0,
        /// <summary>A kerb, just outside the road.</summary>
        Kerb = 1,
        /// <summary>From the road's edge to the wall, under any kerb. On a stage, a part of the verge.</summary>
        RunOff = 2,
        /// <summary>The foot of a wall. A line.</summary>
        Wall = 3,
        /// <summary>The middle of the road, for a minimap. A line.</summary>
        CentreLine = 4,
        /// <summary>The paint across the road.</summary>
        StartLine = 5,
        /// <summary>The foot of a solid pillar. A line that closes.</summary>
        Pillar = 6,
        /// <summary>One row of the open country round a stage or a hilly circuit, or a bank beside that circuit. It dips under the verges.</summary>
        Land = 7,
        /// <summary>One face of a snowbank.</summary>
        Bank = 8,
        /// <summary>The paint across the road.</summary>
        FinishLine = 9,
        /// <summary>The paint across the road where a split is timed.</summary>
        SplitLine = 10,
        /// <summary>A white line on a pitch.</summary>
        Marking = 11,
        /// <summary>The side, the underside or the end of a bridge.</summary>
        Bridge = 12,
        /// <summary>The top or a side of a ramp in an arena.</summary>
        Ramp = 13,
    }

    /// <summary>What lies beside a stage's road.</summary>
    public enum EdgeKind
    {
        /// <summary>Ground that can be driven on.</summary>
        Verge = 0,
        /// <summary>The ground falls away.</summary>
        Cliff = 1,
        /// <summary>It holds a car in.</summary>
        Snowbank = 2,
        /// <summary>A stone wall.</summary>
        Wall = 3,
    }

    /// <summary>What a fixture is.</summary>
    public enum FixtureKind
    {
        /// <summary>Solid.</summary>
        Tree = 0,
        /// <summary>Solid.</summary>
        Rock = 1,
        /// <summary>Solid.</summary>
        Post = 2,
        /// <summary>Where a bale starts. It moves, so draw it from the props, which begin with the bales.</summary>
        Bale = 3,
        /// <summary>Room for a building or the like. Nothing is there to hit.</summary>
        Scenery = 4,
        /// <summary>Room for a few people. Nothing is there to hit.</summary>
        Spectators = 5,
    }

    /// <summary>What a pace note is about.</summary>
    public enum NoteKind
    {
        /// <summary>A bend.</summary>
        Bend = 0,
        /// <summary>A brow that makes a fast car light.</summary>
        Crest = 1,
        /// <summary>A lip that throws a car.</summary>
        Jump = 2,
        /// <summary>Water across the road.</summary>
        Ford = 3,
        /// <summary>The road changes to another surface.</summary>
        Surface = 4,
        /// <summary>The flying finish.</summary>
        Finish = 5,
    }

    /// <summary>Why a car was put back.</summary>
    public enum RecoveryCause
    {
        /// <summary>Its driver or the game asked.</summary>
        Asked = 0,
        /// <summary>It was off the course for too long.</summary>
        OffCourse = 1,
        /// <summary>It went over a cliff, or fell off a course.</summary>
        Fell = 2,
    }

    /// <summary>What is going on in a game of football.</summary>
    public enum Period
    {
        /// <summary>Cars are held for the countdown.</summary>
        Kickoff = 0,
        /// <summary>The clock runs.</summary>
        Play = 1,
        /// <summary>The slow motion after a goal.</summary>
        Goal = 2,
        /// <summary>The goal is shown again.</summary>
        Replay = 3,
        /// <summary>The result stands.</summary>
        Over = 4,
    }

    /// <summary>A side in football. The first half of the seats are blue.</summary>
    public enum Team
    {
        /// <summary>Defends the goal at +Z.</summary>
        Blue = 0,
        /// <summary>Defends the goal at -Z.</summary>
        Orange = 1,
    }

    /// <summary>One of the sounds that a car makes.</summary>
    public enum Voice
    {
        /// <summary>The engine under load.</summary>
        Pulling = 0,
        /// <summary>The engine with no load.</summary>
        Coasting = 1,
        /// <summary>Tyres that slide on a hard road.</summary>
        Squeal = 2,
        /// <summary>Tyres on loose ground.</summary>
        Crunch = 3,
        /// <summary>The road and the wind.</summary>
        Roar = 4,
        /// <summary>A hit. It is played once, and the others loop.</summary>
        Crash = 5,
    }
}
