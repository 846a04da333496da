// Written by `cargo xtask generate`. Do not edit.

using System.Numerics;

namespace Gripline
{
    /// <summary>The whole car, as of its latest tick.</summary>
    public readonly partial struct Gauges
    {
        private readonly Record record;

        internal Gauges(Record record) => this.record = record;

        /// <summary>The force to hold over the tick, in world axes, without gravity, N.</summary>
        public Vector3 Force => record.Vector(Slots.Output.ForceX);
        /// <summary>The torque to hold over the tick, in world axes, about the centre of mass, N m.</summary>
        public Vector3 Torque => record.Vector(Slots.Output.TorqueX);
        /// <summary>The engine's speed.</summary>
        public float Rpm => record.Number(Slots.Output.Rpm);
        /// <summary>-1 reverse, 0 neutral, 1 and up.</summary>
        public int Gear => record.Whole(Slots.Output.Gear);
        /// <summary>Along the nose, over the ground. Negative when reversing.</summary>
        public float SpeedMps => record.Number(Slots.Output.SpeedMps);
        /// <summary>Boost above the air's own pressure.</summary>
        public float TurboPa => record.Number(Slots.Output.TurboPa);
        /// <summary>The share of the available torque that the engine is making, 0 to 1.</summary>
        public float EngineLoad => record.Number(Slots.Output.EngineLoad);
        /// <summary>At the flywheel. Negative is engine braking.</summary>
        public float EngineTorqueNm => record.Number(Slots.Output.EngineTorqueNm);
        /// <summary>1, or 0 when stalled.</summary>
        public bool EngineRunning => record.Flag(Slots.Output.EngineRunning);
        /// <summary>1 while the limiter cuts.</summary>
        public bool Limiter => record.Flag(Slots.Output.Limiter);
        /// <summary>0 (open) to 1 (closed).</summary>
        public float ClutchEngagement => record.Number(Slots.Output.ClutchEngagement);
        /// <summary>The throttle as it acts, after any swap of the pedals.</summary>
        public float Throttle => record.Number(Slots.Output.Throttle);
        /// <summary>The brake as it acts, after any swap of the pedals. It suits brake lights.</summary>
        public float Brake => record.Number(Slots.Output.Brake);
        /// <summary>The most that ABS takes from any wheel's brake, 0 to 1.</summary>
        public float Abs => record.Number(Slots.Output.Abs);
        /// <summary>The share of the throttle that traction control takes away, 0 to 1.</summary>
        public float TractionControl => record.Number(Slots.Output.TractionControl);
        /// <summary>At the steering wheel, as a mean over the last 1/60 s at most. Positive turns it to the right.</summary>
        public float SteeringTorqueNm => record.Number(Slots.Output.SteeringTorqueNm);
        /// <summary>The steering wheel's angle. Positive is to the right.</summary>
        public float SteeringWheelRad => record.Number(Slots.Output.SteeringWheelRad);
        /// <summary>Aerodynamic drag.</summary>
        public float DragN => record.Number(Slots.Output.DragN);
        /// <summary>Aerodynamic downforce.</summary>
        public float DownforceN => record.Number(Slots.Output.DownforceN);
        /// <summary>How many wheels carry load.</summary>
        public int WheelsOnGround => record.Whole(Slots.Output.WheelsOnGround);
        /// <summary>How many event records this tick filled.</summary>
        public int EventCount => record.Whole(Slots.Output.EventCount);
        /// <summary>At the flywheel, as a mean over the tick.</summary>
        public float EnginePowerW => record.Number(Slots.Output.EnginePowerW);
        /// <summary>The steer as it acts, after the steering assists, -1 to 1.</summary>
        public float Steer => record.Number(Slots.Output.Steer);
        /// <summary>How hard stability control acts, 0 to 1.</summary>
        public float StabilityControl => record.Number(Slots.Output.StabilityControl);
        /// <summary>1 while a sequential gearbox cuts the ignition.</summary>
        public bool IgnitionCut => record.Flag(Slots.Output.IgnitionCut);
        /// <summary>The share of the tank that is left, 0 to 1. It is 0 for a car with no `fuel`.</summary>
        public float Fuel => record.Number(Slots.Output.Fuel);
        /// <summary>The same for the battery.</summary>
        public float Charge => record.Number(Slots.Output.Charge);
        /// <summary>From the axles' own motors. It is negative as they brake.</summary>
        public float MotorPowerW => record.Number(Slots.Output.MotorPowerW);
        /// <summary>From 1 (whole) to 0 (destroyed). Add a `part` code to this slot for that part's health.</summary>
        public float HealthFrontLeft => record.Number(Slots.Output.HealthFrontLeft);
        /// <summary>From 1 to 0.</summary>
        public float HealthFrontRight => record.Number(Slots.Output.HealthFrontRight);
        /// <summary>From 1 to 0.</summary>
        public float HealthRearLeft => record.Number(Slots.Output.HealthRearLeft);
        /// <summary>From 1 to 0.</summary>
        public float HealthRearRight => record.Number(Slots.Output.HealthRearRight);
        /// <summary>From 1 to 0.</summary>
        public float HealthLeftSide => record.Number(Slots.Output.HealthLeftSide);
        /// <summary>From 1 to 0.</summary>
        public float HealthRightSide => record.Number(Slots.Output.HealthRightSide);
        /// <summary>From 1 to 0.</summary>
        public float HealthEngine => record.Number(Slots.Output.HealthEngine);
        /// <summary>From 1 to 0.</summary>
        public float HealthFrontLeftTyre => record.Number(Slots.Output.HealthFrontLeftTyre);
        /// <summary>From 1 to 0.</summary>
        public float HealthFrontRightTyre => record.Number(Slots.Output.HealthFrontRightTyre);
        /// <summary>From 1 to 0.</summary>
        public float HealthRearLeftTyre => record.Number(Slots.Output.HealthRearLeftTyre);
        /// <summary>From 1 to 0.</summary>
        public float HealthRearRightTyre => record.Number(Slots.Output.HealthRearRightTyre);
        /// <summary>From 1 to 0.</summary>
        public float HealthBrakes => record.Number(Slots.Output.HealthBrakes);
        /// <summary>From 1 to 0.</summary>
        public float HealthSteering => record.Number(Slots.Output.HealthSteering);
        /// <summary>From 1 to 0.</summary>
        public float HealthSuspension => record.Number(Slots.Output.HealthSuspension);
        /// <summary>How thick the engine's smoke is, 0 to 1.</summary>
        public float Smoke => record.Number(Slots.Output.Smoke);
        /// <summary>1 while the engine burns.</summary>
        public bool Fire => record.Flag(Slots.Output.Fire);
        /// <summary>1 once the engine is dead.</summary>
        public bool Wrecked => record.Flag(Slots.Output.Wrecked);
        /// <summary>The energy of hits that the parts have taken since the last whole repair, before any scale.</summary>
        public float AbsorbedJ => record.Number(Slots.Output.AbsorbedJ);
        /// <summary>Changes when the dents do, so that they need be read only then.</summary>
        public int DentRevision => record.Whole(Slots.Output.DentRevision);
        /// <summary>1 while a drift to the right is held, and -1 to the left. Otherwise 0.</summary>
        public float Drift => record.Number(Slots.Output.Drift);
        /// <summary>From 0 to 3. Its whole part is the stage that a drift has charged.</summary>
        public float DriftCharge => record.Number(Slots.Output.DriftCharge);
        /// <summary>What is in the tank of boost. It holds 100, unless football's rules say otherwise.</summary>
        public float BoostTank => record.Number(Slots.Output.BoostTank);
        /// <summary>The share of full boost that acts, from the tank or in a burst.</summary>
        public bool Boosting => record.Flag(Slots.Output.Boosting);
        /// <summary>What is left of a burst of boost, from a drift or a pad.</summary>
        public float BurstS => record.Number(Slots.Output.BurstS);
        /// <summary>With body assists, how long no wheel has touched the ground.</summary>
        public float AirS => record.Number(Slots.Output.AirS);
        /// <summary>1 while the car is being rolled back on to its wheels.</summary>
        public float Righting => record.Number(Slots.Output.Righting);
        /// <summary>1 while a forgiving wall turns the car along itself.</summary>
        public float Glancing => record.Number(Slots.Output.Glancing);
        /// <summary>How far a motorcycle leans from upright. Positive is to the right.</summary>
        public float LeanRad => record.Number(Slots.Output.LeanRad);
        /// <summary>How much a motorcycle's rider is holding it up by foot, 0 to 1.</summary>
        public float FeetDown => record.Number(Slots.Output.FeetDown);
        /// <summary>1 while a hosted car is still and idle. After half a second of that, its body may sleep. In a match it is 0.</summary>
        public float AtRest => record.Number(Slots.Output.AtRest);
    }

    /// <summary>One wheel, as of the car's latest tick.</summary>
    public readonly partial struct Wheel
    {
        private readonly Record record;

        internal Wheel(Record record) => this.record = record;

        /// <summary>The hub in car axes, from the centre of mass, m.</summary>
        public Vector3 Position => record.Vector(Slots.WheelOutput.PositionX);
        /// <summary>Positive is to the right. To pose a mesh, first turn it by minus this about Y.</summary>
        public float SteerRad => record.Number(Slots.WheelOutput.SteerRad);
        /// <summary>Positive leans the top to the right. Next turn the mesh by minus this about its own Z.</summary>
        public float LeanRad => record.Number(Slots.WheelOutput.LeanRad);
        /// <summary>Positive is forwards, -pi to pi. Last turn the mesh by minus this about its own X.</summary>
        public float RotationRad => record.Number(Slots.WheelOutput.RotationRad);
        /// <summary>Positive is forwards.</summary>
        public float SpinRadps => record.Number(Slots.WheelOutput.SpinRadps);
        /// <summary>The ground's push along its normal.</summary>
        public float LoadN => record.Number(Slots.WheelOutput.LoadN);
        /// <summary>From the resting position. Positive is up.</summary>
        public float TravelM => record.Number(Slots.WheelOutput.TravelM);
        /// <summary>The damper's speed. Positive is up.</summary>
        public float TravelMps => record.Number(Slots.WheelOutput.TravelMps);
        /// <summary>Positive when driving, -1 when locked.</summary>
        public float SlipRatio => record.Number(Slots.WheelOutput.SlipRatio);
        /// <summary>Positive when the wheel slides to its left.</summary>
        public float SlipAngleRad => record.Number(Slots.WheelOutput.SlipAngleRad);
        /// <summary>The ground's push along the wheel's heading.</summary>
        public float ForwardForceN => record.Number(Slots.WheelOutput.ForwardForceN);
        /// <summary>The ground's push across it, to the left.</summary>
        public float LeftForceN => record.Number(Slots.WheelOutput.LeftForceN);
        /// <summary>About the ground's normal. Positive turns the wheel left.</summary>
        public float AligningMomentNm => record.Number(Slots.WheelOutput.AligningMomentNm);
        /// <summary>About the wheel's heading. Positive leans it right.</summary>
        public float OverturningMomentNm => record.Number(Slots.WheelOutput.OverturningMomentNm);
        /// <summary>From the drivetrain and the axle's motor. Positive is forwards.</summary>
        public float DriveTorqueNm => record.Number(Slots.WheelOutput.DriveTorqueNm);
        /// <summary>The size of the torque from the brake and handbrake.</summary>
        public float BrakeTorqueNm => record.Number(Slots.WheelOutput.BrakeTorqueNm);
        /// <summary>How hard the tyre slides, 0 to 1, for sound and marks.</summary>
        public float Skid => record.Number(Slots.WheelOutput.Skid);
        /// <summary>The id of the surface under the wheel. In the air it may be the last one.</summary>
        public int Surface => record.Whole(Slots.WheelOutput.Surface);
        /// <summary>The temperature of the third of the tread nearest the car's middle, degrees Celsius.</summary>
        public float InnerC => record.Number(Slots.WheelOutput.InnerC);
        /// <summary>The temperature of the tread's middle third.</summary>
        public float MiddleC => record.Number(Slots.WheelOutput.MiddleC);
        /// <summary>The temperature of the tread's outer third.</summary>
        public float OuterC => record.Number(Slots.WheelOutput.OuterC);
        /// <summary>The temperature of the carcass, and of the air in it.</summary>
        public float CarcassC => record.Number(Slots.WheelOutput.CarcassC);
        /// <summary>Above the air's own pressure.</summary>
        public float PressurePa => record.Number(Slots.WheelOutput.PressurePa);
        /// <summary>From 0 when new to 1 when worn out.</summary>
        public float Wear => record.Number(Slots.WheelOutput.Wear);
        /// <summary>The factor on grip from the tread's temperature.</summary>
        public float HeatGrip => record.Number(Slots.WheelOutput.HeatGrip);
        /// <summary>The factor on grip from pressure. It is 1 for a tyre with its own pressure terms.</summary>
        public float PressureGrip => record.Number(Slots.WheelOutput.PressureGrip);
        /// <summary>The factor on grip from wear.</summary>
        public float WearGrip => record.Number(Slots.WheelOutput.WearGrip);
        /// <summary>The factor on grip along the wheel from the surface, with the tyre's affinity for it.</summary>
        public float SurfaceGrip => record.Number(Slots.WheelOutput.SurfaceGrip);
        /// <summary>The heat that sliding and flexing make.</summary>
        public float HeatingW => record.Number(Slots.WheelOutput.HeatingW);
        /// <summary>The heat that leaves to the air and the road.</summary>
        public float CoolingW => record.Number(Slots.WheelOutput.CoolingW);
        /// <summary>On shared ground, the host's number for the body under the wheel. Otherwise 0.</summary>
        public float GroundBody => record.Number(Slots.WheelOutput.GroundBody);
        /// <summary>The temperature of the brake disc. With no `brakes.discs`, the air's.</summary>
        public float BrakeC => record.Number(Slots.WheelOutput.BrakeC);
        /// <summary>The factor on the brake's torque from fade.</summary>
        public float BrakeBite => record.Number(Slots.WheelOutput.BrakeBite);
        /// <summary>The factor on grip from water that the tyre cannot clear. At 0.1 it aquaplanes.</summary>
        public float WetGrip => record.Number(Slots.WheelOutput.WetGrip);
        /// <summary>From 1 (whole) to 0 (gone). Below 0.5 it is flat.</summary>
        public float TyreHealth => record.Number(Slots.WheelOutput.TyreHealth);
    }

    /// <summary>One thing that happened in the tick.</summary>
    public readonly partial struct CarEvent
    {
        internal CarEvent(Record record)
        {
            Kind = (EventKind)record.Whole(Slots.EventOutput.Kind);
            Value = record.Number(Slots.EventOutput.Value);
            Number = record.Whole(Slots.EventOutput.Number);
            Damage = record.Number(Slots.EventOutput.Damage);
            Position = record.Vector(Slots.EventOutput.PositionX);
            EnergyJ = record.Number(Slots.EventOutput.EnergyJ);
        }

        /// <summary>An `event_kind` code, or 0 in an unused record.</summary>
        public EventKind Kind { get; }
        /// <summary>A number whose meaning depends on the kind.</summary>
        public float Value { get; }
        /// <summary>In an impact or a scrape, the other body's id. For a wreck, the id of what last hurt it within 8 s, or -1. Otherwise a `part` code.</summary>
        public int Number { get; }
        /// <summary>In an impact, how many whole parts' worth the car lost.</summary>
        public float Damage { get; }
        /// <summary>Of an impact or a scrape, in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>In an impact, the car's share of its energy.</summary>
        public float EnergyJ { get; }
    }

    /// <summary>The match as a whole.</summary>
    public readonly partial struct MatchState
    {
        internal MatchState(Record record)
        {
            Phase = (Phase)record.Whole(Slots.StateOutput.Phase);
            Paused = record.Flag(Slots.StateOutput.Paused);
            Tick = record.Whole(Slots.StateOutput.Tick);
            TimeS = record.Number(Slots.StateOutput.TimeS);
            Blend = record.Number(Slots.StateOutput.Blend);
            SeatCount = record.Whole(Slots.StateOutput.SeatCount);
            Laps = record.Whole(Slots.StateOutput.Laps);
            Leader = record.Whole(Slots.StateOutput.Leader);
            TimeLeftS = record.Number(Slots.StateOutput.TimeLeftS);
            EventCount = record.Whole(Slots.StateOutput.EventCount);
            EventsDropped = record.Whole(Slots.StateOutput.EventsDropped);
            CarsRunning = record.Whole(Slots.StateOutput.CarsRunning);
            FirstTick = record.Whole(Slots.StateOutput.FirstTick);
            LastTick = record.Whole(Slots.StateOutput.LastTick);
            StrayedTick = record.Whole(Slots.StateOutput.StrayedTick);
            Recording = record.Number(Slots.StateOutput.Recording);
            Traced = record.Number(Slots.StateOutput.Traced);
        }

        /// <summary>A `phase` code.</summary>
        public Phase Phase { get; }
        /// <summary>1 while paused.</summary>
        public bool Paused { get; }
        /// <summary>Ticks since the set-up or the last rematch. It wraps at 16,777,216.</summary>
        public int Tick { get; }
        /// <summary>Since the start. Negative in the countdown, and still once the match is over, and in football's stoppages.</summary>
        public float TimeS { get; }
        /// <summary>How far the poses are from the last tick's start (0) to its end (1).</summary>
        public float Blend { get; }
        /// <summary>How many seats there are, empty ones included.</summary>
        public int SeatCount { get; }
        /// <summary>The length of the race, or 0 if there is none.</summary>
        public int Laps { get; }
        /// <summary>The seat that leads, or -1.</summary>
        public int Leader { get; }
        /// <summary>Until the time limit of a derby or of football, or the end of overtime. In a race, how long the others have once the winner is home. Otherwise -1.</summary>
        public float TimeLeftS { get; }
        /// <summary>How many events wait to be read.</summary>
        public int EventCount { get; }
        /// <summary>How many were dropped because too many were left unread.</summary>
        public int EventsDropped { get; }
        /// <summary>How many cars are not wrecked.</summary>
        public int CarsRunning { get; }
        /// <summary>Of a recording, a replay or a relayed run. Otherwise -1.</summary>
        public int FirstTick { get; }
        /// <summary>The same, as far as it goes so far.</summary>
        public int LastTick { get; }
        /// <summary>The first tick at which a replay was found to differ from its recording, or -1.</summary>
        public int StrayedTick { get; }
        /// <summary>1 while a recording grows. It is 0 once one has reached its limit.</summary>
        public float Recording { get; }
        /// <summary>1 in a replay that is drawn from its trace, because another physics revision recorded it.</summary>
        public float Traced { get; }
    }

    /// <summary>Where to draw a car.</summary>
    public readonly partial struct CarPose
    {
        internal CarPose(Record record)
        {
            Position = record.Vector(Slots.PoseOutput.PositionX);
            Orientation = record.Rotation(Slots.PoseOutput.OrientationX);
            Velocity = record.Vector(Slots.PoseOutput.VelocityX);
            AngularVelocity = record.Vector(Slots.PoseOutput.AngularVelocityX);
            Present = record.Flag(Slots.PoseOutput.Present);
            FirstWheel = record.Whole(Slots.PoseOutput.FirstWheel);
            WheelCount = record.Whole(Slots.PoseOutput.WheelCount);
            HeadingRad = record.Number(Slots.PoseOutput.HeadingRad);
            SlipRad = record.Number(Slots.PoseOutput.SlipRad);
            Slipstream = record.Number(Slots.PoseOutput.Slipstream);
            Revision = record.Whole(Slots.PoseOutput.Revision);
            Carried = record.Flag(Slots.PoseOutput.Carried);
            Hitched = record.Flag(Slots.PoseOutput.Hitched);
            Seat = record.Whole(Slots.PoseOutput.Seat);
        }

        /// <summary>The centre of mass in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>The body's quaternion.</summary>
        public Quaternion Orientation { get; }
        /// <summary>In world axes, m/s.</summary>
        public Vector3 Velocity { get; }
        /// <summary>In world axes, rad/s.</summary>
        public Vector3 AngularVelocity { get; }
        /// <summary>1, or 0 for a seat whose car was removed or is demolished.</summary>
        public bool Present { get; }
        /// <summary>The index of its first record among the wheels.</summary>
        public int FirstWheel { get; }
        /// <summary>How many wheels it has.</summary>
        public int WheelCount { get; }
        /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
        public float HeadingRad { get; }
        /// <summary>From its nose to the way that it is going. Positive is to the left.</summary>
        public float SlipRad { get; }
        /// <summary>How far it is in another's wake, 0 to 1.</summary>
        public float Slipstream { get; }
        /// <summary>Goes up when the seat's car or driver changes, so that `describe` can be read again.</summary>
        public int Revision { get; }
        /// <summary>1 while a wheel stands on a prop, a platform or another car.</summary>
        public bool Carried { get; }
        /// <summary>1 while it tows a trailer, or is one that is being towed.</summary>
        public bool Hitched { get; }
        /// <summary>Among `TRAILERS`, the seat whose car it came with.</summary>
        public int Seat { get; }
    }

    /// <summary>A car's place in a race or a derby. A time that is not set is -1.</summary>
    public readonly partial struct Standing
    {
        internal Standing(Record record)
        {
            Position = record.Whole(Slots.StandingOutput.Position);
            Laps = record.Whole(Slots.StandingOutput.Laps);
            Sector = record.Whole(Slots.StandingOutput.Sector);
            DistanceM = record.Number(Slots.StandingOutput.DistanceM);
            LapS = record.Number(Slots.StandingOutput.LapS);
            LastLapS = record.Number(Slots.StandingOutput.LastLapS);
            BestLapS = record.Number(Slots.StandingOutput.BestLapS);
            LastSectorS = record.Number(Slots.StandingOutput.LastSectorS);
            FinishS = record.Number(Slots.StandingOutput.FinishS);
            GapS = record.Number(Slots.StandingOutput.GapS);
            IntervalS = record.Number(Slots.StandingOutput.IntervalS);
            LapsBehind = record.Whole(Slots.StandingOutput.LapsBehind);
            WrongWay = record.Flag(Slots.StandingOutput.WrongWay);
            OffCourse = record.Flag(Slots.StandingOutput.OffCourse);
            Rescues = record.Whole(Slots.StandingOutput.Rescues);
            Finished = record.Flag(Slots.StandingOutput.Finished);
            Score = record.Whole(Slots.StandingOutput.Score);
            DamageDealt = record.Number(Slots.StandingOutput.DamageDealt);
            Wrecks = record.Whole(Slots.StandingOutput.Wrecks);
            WreckedS = record.Number(Slots.StandingOutput.WreckedS);
            WreckedBy = record.Whole(Slots.StandingOutput.WreckedBy);
            Recoveries = record.Whole(Slots.StandingOutput.Recoveries);
            PenaltyS = record.Number(Slots.StandingOutput.PenaltyS);
            NextNote = record.Whole(Slots.StandingOutput.NextNote);
            TotalS = record.Number(Slots.StandingOutput.TotalS);
            ServiceLeftS = record.Whole(Slots.StandingOutput.ServiceLeftS);
            OverallPosition = record.Whole(Slots.StandingOutput.OverallPosition);
        }

        /// <summary>From 1. It is 0 for an empty seat, and on a plain.</summary>
        public int Position { get; }
        /// <summary>How many it has completed.</summary>
        public int Laps { get; }
        /// <summary>The one that it is in, from 1.</summary>
        public int Sector { get; }
        /// <summary>Along the centre line, over all its laps. Negative on the grid.</summary>
        public float DistanceM { get; }
        /// <summary>The lap so far.</summary>
        public float LapS { get; }
        /// <summary>Its last whole lap.</summary>
        public float LastLapS { get; }
        /// <summary>Its best.</summary>
        public float BestLapS { get; }
        /// <summary>Its last whole sector.</summary>
        public float LastSectorS { get; }
        /// <summary>Its time for the race.</summary>
        public float FinishS { get; }
        /// <summary>How long ago the leader was where it is. -1 if over four laps.</summary>
        public float GapS { get; }
        /// <summary>The same, behind the car one place ahead.</summary>
        public float IntervalS { get; }
        /// <summary>Whole laps behind the leader.</summary>
        public int LapsBehind { get; }
        /// <summary>1 while it faces and goes the wrong way.</summary>
        public bool WrongWay { get; }
        /// <summary>1 while it is beyond the run-off, or has not made up for a shortcut.</summary>
        public bool OffCourse { get; }
        /// <summary>How often its bot has been put back on the road.</summary>
        public int Rescues { get; }
        /// <summary>1 once it has finished.</summary>
        public bool Finished { get; }
        /// <summary>Its points in a derby or in football.</summary>
        public int Score { get; }
        /// <summary>In a derby, how many whole parts' worth it has taken from others.</summary>
        public float DamageDealt { get; }
        /// <summary>In a derby, how many cars it has wrecked.</summary>
        public int Wrecks { get; }
        /// <summary>When it was wrecked.</summary>
        public float WreckedS { get; }
        /// <summary>The seat that is credited with that, or -1.</summary>
        public int WreckedBy { get; }
        /// <summary>On a stage or a course, how often it has been put back, for any reason.</summary>
        public int Recoveries { get; }
        /// <summary>What that has added to its times.</summary>
        public float PenaltyS { get; }
        /// <summary>On a stage, how many pace notes it has been called.</summary>
        public int NextNote { get; }
        /// <summary>In a rally, the sum of its finished stages. -1 once it has missed one.</summary>
        public float TotalS { get; }
        /// <summary>In a rally, how long its mechanics still have before the next stage.</summary>
        public int ServiceLeftS { get; }
        /// <summary>In a rally, its place by `TOTAL_S` once it has finished this stage. Otherwise 0.</summary>
        public int OverallPosition { get; }
    }

    /// <summary>What a bot is doing.</summary>
    public readonly partial struct DriverState
    {
        internal DriverState(Record record)
        {
            Mode = (DriverMode)record.Whole(Slots.DriverOutput.Mode);
            Hazard = record.Flag(Slots.DriverOutput.Hazard);
            Throttle = record.Number(Slots.DriverOutput.Throttle);
            Brake = record.Number(Slots.DriverOutput.Brake);
            Steer = record.Number(Slots.DriverOutput.Steer);
            Handbrake = record.Number(Slots.DriverOutput.Handbrake);
            TargetSpeedMps = record.Number(Slots.DriverOutput.TargetSpeedMps);
            Aim = record.Vector(Slots.DriverOutput.AimX);
            DistanceM = record.Number(Slots.DriverOutput.DistanceM);
            OffsetM = record.Number(Slots.DriverOutput.OffsetM);
            Leader = record.Whole(Slots.DriverOutput.Leader);
            LeaderGapM = record.Number(Slots.DriverOutput.LeaderGapM);
            CorneringMps2 = record.Number(Slots.DriverOutput.CorneringMps2);
            BrakingMps2 = record.Number(Slots.DriverOutput.BrakingMps2);
            Tries = record.Whole(Slots.DriverOutput.Tries);
            Skill = record.Number(Slots.DriverOutput.Skill);
            Pace = record.Number(Slots.DriverOutput.Pace);
            Laps = record.Whole(Slots.DriverOutput.Laps);
            LapS = record.Number(Slots.DriverOutput.LapS);
            LastLapS = record.Number(Slots.DriverOutput.LastLapS);
            BestLapS = record.Number(Slots.DriverOutput.BestLapS);
            Rescues = record.Whole(Slots.DriverOutput.Rescues);
            WantsRescue = record.Flag(Slots.DriverOutput.WantsRescue);
            Rescue = record.Vector(Slots.DriverOutput.RescueX);
            RescueHeadingRad = record.Number(Slots.DriverOutput.RescueHeadingRad);
            QuarryGapM = record.Number(Slots.DriverOutput.QuarryGapM);
        }

        /// <summary>A `driver_mode` code.</summary>
        public DriverMode Mode { get; }
        /// <summary>1 while its hazard lights are on.</summary>
        public bool Hazard { get; }
        /// <summary>The control as it gives it.</summary>
        public float Throttle { get; }
        /// <summary>The control as it gives it.</summary>
        public float Brake { get; }
        /// <summary>The control as it gives it.</summary>
        public float Steer { get; }
        /// <summary>The control as it gives it.</summary>
        public float Handbrake { get; }
        /// <summary>The speed that it wants.</summary>
        public float TargetSpeedMps { get; }
        /// <summary>Where it means to be in a second, in the world, m.</summary>
        public Vector3 Aim { get; }
        /// <summary>Along its course.</summary>
        public float DistanceM { get; }
        /// <summary>To the left of the middle of the road.</summary>
        public float OffsetM { get; }
        /// <summary>The seat, or the index among the others, of what it follows. 64 and up is a prop in a match, and -1 nothing.</summary>
        public int Leader { get; }
        /// <summary>From its nose to that, or -1.</summary>
        public float LeaderGapM { get; }
        /// <summary>What it has learnt that its car can do on this ground.</summary>
        public float CorneringMps2 { get; }
        /// <summary>What it has learnt that its car can do on this ground.</summary>
        public float BrakingMps2 { get; }
        /// <summary>How often it has been stuck since it last got going.</summary>
        public int Tries { get; }
        /// <summary>Its setting.</summary>
        public float Skill { get; }
        /// <summary>Its setting.</summary>
        public float Pace { get; }
        /// <summary>Hosted only: laps completed, or 1 at the end of an open path.</summary>
        public int Laps { get; }
        /// <summary>Hosted only: the lap so far.</summary>
        public float LapS { get; }
        /// <summary>Hosted only: its last lap, or -1.</summary>
        public float LastLapS { get; }
        /// <summary>Hosted only: its best lap, or -1.</summary>
        public float BestLapS { get; }
        /// <summary>Hosted only: how often the host has put it back.</summary>
        public int Rescues { get; }
        /// <summary>Hosted only: 1 while it asks to be put at the rescue pose.</summary>
        public bool WantsRescue { get; }
        /// <summary>Hosted only: a clear place for its centre of mass, in the world, m.</summary>
        public Vector3 Rescue { get; }
        /// <summary>Hosted only: its turn about the world's Y axis there.</summary>
        public float RescueHeadingRad { get; }
        /// <summary>While it chases or flees, the gap between the two cars. Otherwise 0.</summary>
        public float QuarryGapM { get; }
    }

    /// <summary>A hitch or a rope between two vehicles. A seat may stand for its car, or for the trailer that came with that.</summary>
    public readonly partial struct Link
    {
        internal Link(Record record)
        {
            Seat = record.Whole(Slots.LinkOutput.Seat);
            TowedSeat = record.Number(Slots.LinkOutput.TowedSeat);
            From = record.Vector(Slots.LinkOutput.FromX);
            To = record.Vector(Slots.LinkOutput.ToX);
            Force = record.Vector(Slots.LinkOutput.ForceX);
            RopeM = record.Number(Slots.LinkOutput.RopeM);
        }

        /// <summary>What tows.</summary>
        public int Seat { get; }
        /// <summary>What is towed.</summary>
        public float TowedSeat { get; }
        /// <summary>Where it is fixed to what tows, in the world, m.</summary>
        public Vector3 From { get; }
        /// <summary>Where it is fixed to what is towed, in the world, m.</summary>
        public Vector3 To { get; }
        /// <summary>On what is towed, in world axes, N.</summary>
        public Vector3 Force { get; }
        /// <summary>A rope's length. It is 0 for a hitch.</summary>
        public float RopeM { get; }
    }

    /// <summary>Where to draw a prop or a platform.</summary>
    public readonly partial struct Prop
    {
        internal Prop(Record record)
        {
            Position = record.Vector(Slots.PropOutput.PositionX);
            HeadingRad = record.Number(Slots.PropOutput.HeadingRad);
            Velocity = record.Vector(Slots.PropOutput.VelocityX);
            Id = record.Whole(Slots.PropOutput.Id);
            WidthM = record.Number(Slots.PropOutput.WidthM);
            LengthM = record.Number(Slots.PropOutput.LengthM);
            Round = record.Flag(Slots.PropOutput.Round);
            HeightM = record.Number(Slots.PropOutput.HeightM);
            Orientation = record.Rotation(Slots.PropOutput.OrientationX);
        }

        /// <summary>Half its height below its middle, in the world, m. That is on the ground while it stands upright.</summary>
        public Vector3 Position { get; }
        /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
        public float HeadingRad { get; }
        /// <summary>In world axes, m/s.</summary>
        public Vector3 Velocity { get; }
        /// <summary>What `add_prop` or `add_platform` answered.</summary>
        public int Id { get; }
        /// <summary>Along its X, or its diameter.</summary>
        public float WidthM { get; }
        /// <summary>Along its Z, or its diameter.</summary>
        public float LengthM { get; }
        /// <summary>1 for a cylinder or a ball. 0 for a box, or the box round a hull.</summary>
        public bool Round { get; }
        /// <summary>Along its Y. It is 0 for a ball, whose width is its diameter.</summary>
        public float HeightM { get; }
        /// <summary>Its quaternion, about its middle.</summary>
        public Quaternion Orientation { get; }
    }

    /// <summary>Where to draw a part that has fallen off.</summary>
    public readonly partial struct Debris
    {
        internal Debris(Record record)
        {
            Position = record.Vector(Slots.DebrisOutput.PositionX);
            Orientation = record.Rotation(Slots.DebrisOutput.OrientationX);
            Seat = record.Whole(Slots.DebrisOutput.Seat);
            Part = (Part)record.Whole(Slots.DebrisOutput.Part);
            Size = record.Vector(Slots.DebrisOutput.SizeX);
        }

        /// <summary>Its middle, in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>Its quaternion. Its own axes are those that it had on the car.</summary>
        public Quaternion Orientation { get; }
        /// <summary>Whose car it came from.</summary>
        public int Seat { get; }
        /// <summary>A `part` code.</summary>
        public Part Part { get; }
        /// <summary>Along its own X, m.</summary>
        public Vector3 Size { get; }
    }

    /// <summary>One thing that happened in a match.</summary>
    public readonly partial struct MatchEvent
    {
        internal MatchEvent(Record record)
        {
            Kind = (EventKind)record.Whole(Slots.MatchEventOutput.Kind);
            Value = record.Number(Slots.MatchEventOutput.Value);
            Number = record.Whole(Slots.MatchEventOutput.Number);
            Tick = record.Whole(Slots.MatchEventOutput.Tick);
            Sequence = record.Whole(Slots.MatchEventOutput.Sequence);
            Seat = record.Whole(Slots.MatchEventOutput.Seat);
            Prop = record.Whole(Slots.MatchEventOutput.Prop);
            OtherSeat = record.Whole(Slots.MatchEventOutput.OtherSeat);
            OtherProp = record.Whole(Slots.MatchEventOutput.OtherProp);
            Position = record.Vector(Slots.MatchEventOutput.PositionX);
            Damage = record.Number(Slots.MatchEventOutput.Damage);
            OtherDamage = record.Number(Slots.MatchEventOutput.OtherDamage);
            EnergyJ = record.Number(Slots.MatchEventOutput.EnergyJ);
        }

        /// <summary>An `event_kind` code.</summary>
        public EventKind Kind { get; }
        /// <summary>A measure whose meaning depends on the kind.</summary>
        public float Value { get; }
        /// <summary>A count or an id whose meaning depends on the kind.</summary>
        public int Number { get; }
        /// <summary>The tick that it happened in. It wraps at 16,777,216.</summary>
        public int Tick { get; }
        /// <summary>One more than the event before. It wraps at 16,777,216.</summary>
        public int Sequence { get; }
        /// <summary>Whose car it happened to, or -1.</summary>
        public int Seat { get; }
        /// <summary>The id of the prop that it happened to, or -1.</summary>
        public int Prop { get; }
        /// <summary>In an impact or a scrape, the other car. For a wreck, the car to thank. Or -1.</summary>
        public int OtherSeat { get; }
        /// <summary>In an impact or a scrape, the other prop, or -1. With neither, it hit a wall.</summary>
        public int OtherProp { get; }
        /// <summary>Where, in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>In an impact, how many whole parts' worth the seat's car lost.</summary>
        public float Damage { get; }
        /// <summary>The same for the other car.</summary>
        public float OtherDamage { get; }
        /// <summary>In an impact, the energy that the two shared.</summary>
        public float EnergyJ { get; }
    }

    /// <summary>A ribbon or a line of the venue, in the order to paint them.</summary>
    public readonly partial struct Strip
    {
        internal Strip(Record record)
        {
            Kind = (StripKind)record.Whole(Slots.StripOutput.Kind);
            Surface = record.Whole(Slots.StripOutput.Surface);
            FirstRung = record.Whole(Slots.StripOutput.FirstRung);
            RungCount = record.Whole(Slots.StripOutput.RungCount);
            HeightM = record.Number(Slots.StripOutput.HeightM);
        }

        /// <summary>A `strip_kind` code.</summary>
        public StripKind Kind { get; }
        /// <summary>The id of its surface.</summary>
        public int Surface { get; }
        /// <summary>The index of its first record among the rungs.</summary>
        public int FirstRung { get; }
        /// <summary>How many rungs it has.</summary>
        public int RungCount { get; }
        /// <summary>How tall a wall or a pillar is.</summary>
        public float HeightM { get; }
    }

    /// <summary>Two points across a strip. Each two rungs make a quad. On a line both points are the same.</summary>
    public readonly partial struct Rung
    {
        internal Rung(Record record)
        {
            Left = record.Vector(Slots.RungOutput.LeftX);
            Right = record.Vector(Slots.RungOutput.RightX);
        }

        /// <summary>Looking along the strip, in the world, m.</summary>
        public Vector3 Left { get; }
        /// <summary>Looking along the strip, in the world, m.</summary>
        public Vector3 Right { get; }
    }

    /// <summary>Where a car starts.</summary>
    public readonly partial struct GridSlot
    {
        internal GridSlot(Record record)
        {
            Position = record.Vector(Slots.GridOutput.PositionX);
            HeadingRad = record.Number(Slots.GridOutput.HeadingRad);
        }

        /// <summary>On the ground, in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
        public float HeadingRad { get; }
    }

    /// <summary>Where to draw a ghost, and how a player stands to it.</summary>
    public readonly partial struct GhostPose
    {
        internal GhostPose(Record record)
        {
            Position = record.Vector(Slots.GhostOutput.PositionX);
            Orientation = record.Rotation(Slots.GhostOutput.OrientationX);
            SpeedMps = record.Number(Slots.GhostOutput.SpeedMps);
            SteerRad = record.Number(Slots.GhostOutput.SteerRad);
            DistanceM = record.Number(Slots.GhostOutput.DistanceM);
            Finished = record.Flag(Slots.GhostOutput.Finished);
            GapS = record.Number(Slots.GhostOutput.GapS);
            PlayerDistanceM = record.Number(Slots.GhostOutput.PlayerDistanceM);
        }

        /// <summary>Its centre of mass in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>Its quaternion.</summary>
        public Quaternion Orientation { get; }
        /// <summary>Along its nose, to spin its wheels by.</summary>
        public float SpeedMps { get; }
        /// <summary>Of its road wheels. Positive is to the right.</summary>
        public float SteerRad { get; }
        /// <summary>How far it has got.</summary>
        public float DistanceM { get; }
        /// <summary>1 once its run is over.</summary>
        public bool Finished { get; }
        /// <summary>How long ago it was where the player is. Negative when the player is ahead.</summary>
        public float GapS { get; }
        /// <summary>How far the player has got, by the same measure.</summary>
        public float PlayerDistanceM { get; }
    }

    /// <summary>One metre of the road of a circuit, a stage or a course, in the order that it is driven.</summary>
    public readonly partial struct RoadPoint
    {
        internal RoadPoint(Record record)
        {
            Position = record.Vector(Slots.RoadOutput.PositionX);
            HeadingRad = record.Number(Slots.RoadOutput.HeadingRad);
            CurvaturePerM = record.Number(Slots.RoadOutput.CurvaturePerM);
            WidthM = record.Number(Slots.RoadOutput.WidthM);
            Surface = record.Whole(Slots.RoadOutput.Surface);
            LeftEdge = (EdgeKind)record.Whole(Slots.RoadOutput.LeftEdge);
            RightEdge = (EdgeKind)record.Whole(Slots.RoadOutput.RightEdge);
            BankingRad = record.Number(Slots.RoadOutput.BankingRad);
            LeftM = record.Number(Slots.RoadOutput.LeftM);
        }

        /// <summary>The middle of the road, in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
        public float HeadingRad { get; }
        /// <summary>One over its radius. Positive turns left.</summary>
        public float CurvaturePerM { get; }
        /// <summary>From edge to edge.</summary>
        public float WidthM { get; }
        /// <summary>The id of its surface.</summary>
        public int Surface { get; }
        /// <summary>An `edge_kind` code.</summary>
        public EdgeKind LeftEdge { get; }
        /// <summary>An `edge_kind` code.</summary>
        public EdgeKind RightEdge { get; }
        /// <summary>How far its left edge is raised.</summary>
        public float BankingRad { get; }
        /// <summary>From this point to its left edge. The rest of its width is to the right.</summary>
        public float LeftM { get; }
    }

    /// <summary>Something that stands still in a venue.</summary>
    public readonly partial struct Fixture
    {
        internal Fixture(Record record)
        {
            Position = record.Vector(Slots.FixtureOutput.PositionX);
            HeadingRad = record.Number(Slots.FixtureOutput.HeadingRad);
            Kind = (FixtureKind)record.Whole(Slots.FixtureOutput.Kind);
            RadiusM = record.Number(Slots.FixtureOutput.RadiusM);
            HeightM = record.Number(Slots.FixtureOutput.HeightM);
        }

        /// <summary>Its middle on the ground, in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>Towards the road, about the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
        public float HeadingRad { get; }
        /// <summary>A `fixture_kind` code.</summary>
        public FixtureKind Kind { get; }
        /// <summary>Seen from above. A tree's is its trunk's.</summary>
        public float RadiusM { get; }
        /// <summary>How tall to draw it.</summary>
        public float HeightM { get; }
    }

    /// <summary>One pace note. `describe` gives its text.</summary>
    public readonly partial struct Note
    {
        internal Note(Record record)
        {
            Kind = (NoteKind)record.Whole(Slots.NoteOutput.Kind);
            StartM = record.Number(Slots.NoteOutput.StartM);
            EndM = record.Number(Slots.NoteOutput.EndM);
            Direction = record.Whole(Slots.NoteOutput.Direction);
            Grade = record.Whole(Slots.NoteOutput.Grade);
            RadiusM = record.Number(Slots.NoteOutput.RadiusM);
            Long = record.Flag(Slots.NoteOutput.Long);
            Tightens = record.Flag(Slots.NoteOutput.Tightens);
            Opens = record.Flag(Slots.NoteOutput.Opens);
            DontCut = record.Flag(Slots.NoteOutput.DontCut);
            Caution = record.Flag(Slots.NoteOutput.Caution);
            Into = record.Flag(Slots.NoteOutput.Into);
            DistanceM = record.Number(Slots.NoteOutput.DistanceM);
        }

        /// <summary>A `note_kind` code.</summary>
        public NoteKind Kind { get; }
        /// <summary>Along the road.</summary>
        public float StartM { get; }
        /// <summary>Along the road.</summary>
        public float EndM { get; }
        /// <summary>Of a bend: -1 left, 1 right. Otherwise 0.</summary>
        public int Direction { get; }
        /// <summary>Of a bend: 0 for a hairpin, then 1 (slow) to 6 (fast). Otherwise -1.</summary>
        public int Grade { get; }
        /// <summary>A bend's tightest.</summary>
        public float RadiusM { get; }
        /// <summary>1 if the bend goes on for a while.</summary>
        public bool Long { get; }
        /// <summary>1 if its second half is the tighter.</summary>
        public bool Tightens { get; }
        /// <summary>1 if its first half is the tighter.</summary>
        public bool Opens { get; }
        /// <summary>1 if something solid stands just inside it.</summary>
        public bool DontCut { get; }
        /// <summary>1 if the approach is much faster than the bend, or the ground outside it falls away.</summary>
        public bool Caution { get; }
        /// <summary>1 if the next note follows at once.</summary>
        public bool Into { get; }
        /// <summary>To the next note, if that is called. Otherwise 0.</summary>
        public float DistanceM { get; }
    }

    /// <summary>One triangle of a course. Both its faces are solid.</summary>
    public readonly partial struct Triangle
    {
        internal Triangle(Record record)
        {
            A = record.Vector(Slots.TriangleOutput.AX);
            B = record.Vector(Slots.TriangleOutput.BX);
            C = record.Vector(Slots.TriangleOutput.CX);
            Surface = record.Whole(Slots.TriangleOutput.Surface);
        }

        /// <summary>A corner, in the world, m.</summary>
        public Vector3 A { get; }
        /// <summary>A corner, in the world, m.</summary>
        public Vector3 B { get; }
        /// <summary>A corner, in the world, m.</summary>
        public Vector3 C { get; }
        /// <summary>The id of its surface.</summary>
        public int Surface { get; }
    }

    /// <summary>A disc that a car must pass through.</summary>
    public readonly partial struct Gate
    {
        internal Gate(Record record)
        {
            Position = record.Vector(Slots.GateOutput.PositionX);
            Forward = record.Vector(Slots.GateOutput.ForwardX);
            RadiusM = record.Number(Slots.GateOutput.RadiusM);
            DistanceM = record.Number(Slots.GateOutput.DistanceM);
        }

        /// <summary>Its middle, in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>The way through it.</summary>
        public Vector3 Forward { get; }
        /// <summary>Its radius.</summary>
        public float RadiusM { get; }
        /// <summary>From the start.</summary>
        public float DistanceM { get; }
    }

    /// <summary>A game of football as a whole.</summary>
    public readonly partial struct FootballState
    {
        internal FootballState(Record record)
        {
            Period = (Period)record.Whole(Slots.FootballOutput.Period);
            Blue = record.Whole(Slots.FootballOutput.Blue);
            Orange = record.Whole(Slots.FootballOutput.Orange);
            Overtime = record.Flag(Slots.FootballOutput.Overtime);
            Rate = record.Number(Slots.FootballOutput.Rate);
            PeriodLeftS = record.Number(Slots.FootballOutput.PeriodLeftS);
            ScoringTeam = record.Whole(Slots.FootballOutput.ScoringTeam);
            Scorer = record.Whole(Slots.FootballOutput.Scorer);
            Assist = record.Whole(Slots.FootballOutput.Assist);
            OwnGoal = record.Whole(Slots.FootballOutput.OwnGoal);
        }

        /// <summary>A `period` code.</summary>
        public Period Period { get; }
        /// <summary>Its goals.</summary>
        public int Blue { get; }
        /// <summary>Its goals.</summary>
        public int Orange { get; }
        /// <summary>1 once the next goal wins.</summary>
        public bool Overtime { get; }
        /// <summary>How fast the world is shown: 1, or less in slow motion and a replay. Velocities are scaled by it.</summary>
        public float Rate { get; }
        /// <summary>Until a kickoff's countdown, the slow motion or the replay ends. Otherwise 0.</summary>
        public float PeriodLeftS { get; }
        /// <summary>The `team` code of the last goal, or -1.</summary>
        public int ScoringTeam { get; }
        /// <summary>Its scorer's seat, or -1.</summary>
        public int Scorer { get; }
        /// <summary>The seat that assisted it, or -1.</summary>
        public int Assist { get; }
        /// <summary>The seat that turned it into its own goal, or -1.</summary>
        public int OwnGoal { get; }
    }

    /// <summary>Where to draw the ball.</summary>
    public readonly partial struct Ball
    {
        internal Ball(Record record)
        {
            Position = record.Vector(Slots.BallOutput.PositionX);
            Velocity = record.Vector(Slots.BallOutput.VelocityX);
            SpinRadps = record.Number(Slots.BallOutput.SpinRadps);
            RadiusM = record.Number(Slots.BallOutput.RadiusM);
            LastTouch = record.Whole(Slots.BallOutput.LastTouch);
            OnTarget = record.Whole(Slots.BallOutput.OnTarget);
        }

        /// <summary>Its middle, in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>In world axes, m/s. It rolls without slipping.</summary>
        public Vector3 Velocity { get; }
        /// <summary>About the world's Y axis. Positive curls it to the left.</summary>
        public float SpinRadps { get; }
        /// <summary>Its radius.</summary>
        public float RadiusM { get; }
        /// <summary>The seat that last played it since the kickoff, or -1.</summary>
        public int LastTouch { get; }
        /// <summary>The `team` code of the side that would score if it rolled on, or -1.</summary>
        public int OnTarget { get; }
    }

    /// <summary>A boost pad.</summary>
    public readonly partial struct Pad
    {
        internal Pad(Record record)
        {
            Position = record.Vector(Slots.PadOutput.PositionX);
            RadiusM = record.Number(Slots.PadOutput.RadiusM);
            Big = record.Flag(Slots.PadOutput.Big);
            WaitS = record.Number(Slots.PadOutput.WaitS);
            Boost = record.Number(Slots.PadOutput.Boost);
            BurstS = record.Number(Slots.PadOutput.BurstS);
        }

        /// <summary>On the ground, in the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>A car whose middle comes this near takes it.</summary>
        public float RadiusM { get; }
        /// <summary>1 for a big one.</summary>
        public bool Big { get; }
        /// <summary>Until it returns. 0 while it is there.</summary>
        public float WaitS { get; }
        /// <summary>What it adds to a tank.</summary>
        public float Boost { get; }
        /// <summary>The burst of boost that it gives.</summary>
        public float BurstS { get; }
    }

    /// <summary>One car in a game of football.</summary>
    public readonly partial struct Player
    {
        internal Player(Record record)
        {
            Team = (Team)record.Whole(Slots.PlayerOutput.Team);
            Boost = record.Number(Slots.PlayerOutput.Boost);
            Boosting = record.Flag(Slots.PlayerOutput.Boosting);
            Airborne = record.Flag(Slots.PlayerOutput.Airborne);
            CanDodge = record.Flag(Slots.PlayerOutput.CanDodge);
            Supersonic = record.Flag(Slots.PlayerOutput.Supersonic);
            DemolishedS = record.Number(Slots.PlayerOutput.DemolishedS);
            Points = record.Whole(Slots.PlayerOutput.Points);
            Goals = record.Whole(Slots.PlayerOutput.Goals);
            Assists = record.Whole(Slots.PlayerOutput.Assists);
            Saves = record.Whole(Slots.PlayerOutput.Saves);
            Shots = record.Whole(Slots.PlayerOutput.Shots);
            Demolitions = record.Whole(Slots.PlayerOutput.Demolitions);
            Touches = record.Whole(Slots.PlayerOutput.Touches);
            OwnGoals = record.Whole(Slots.PlayerOutput.OwnGoals);
        }

        /// <summary>A `team` code.</summary>
        public Team Team { get; }
        /// <summary>What is in its tank.</summary>
        public float Boost { get; }
        /// <summary>1 while it burns.</summary>
        public bool Boosting { get; }
        /// <summary>1 during a dodge.</summary>
        public bool Airborne { get; }
        /// <summary>1 if a press would dodge.</summary>
        public bool CanDodge { get; }
        /// <summary>1 while it is fast enough to demolish.</summary>
        public bool Supersonic { get; }
        /// <summary>Until it returns, or 0.</summary>
        public float DemolishedS { get; }
        /// <summary>For all that follows.</summary>
        public int Points { get; }
        /// <summary>Its goals.</summary>
        public int Goals { get; }
        /// <summary>Its assists.</summary>
        public int Assists { get; }
        /// <summary>Its saves.</summary>
        public int Saves { get; }
        /// <summary>Its shots.</summary>
        public int Shots { get; }
        /// <summary>How many cars it has demolished.</summary>
        public int Demolitions { get; }
        /// <summary>Its touches of the ball.</summary>
        public int Touches { get; }
        /// <summary>Its own goals, which cost no points.</summary>
        public int OwnGoals { get; }
    }

    /// <summary>The first thing that a ray met.</summary>
    public readonly partial struct RayHit
    {
        internal RayHit(Record record)
        {
            DistanceM = record.Number(Slots.RayOutput.DistanceM);
            Position = record.Vector(Slots.RayOutput.PositionX);
            Normal = record.Vector(Slots.RayOutput.NormalX);
            Surface = record.Whole(Slots.RayOutput.Surface);
            Seat = record.Whole(Slots.RayOutput.Seat);
            Prop = record.Whole(Slots.RayOutput.Prop);
        }

        /// <summary>From where the ray began, or -1 if it met nothing.</summary>
        public float DistanceM { get; }
        /// <summary>In the world, m.</summary>
        public Vector3 Position { get; }
        /// <summary>Of length one. It faces the ray.</summary>
        public Vector3 Normal { get; }
        /// <summary>The id of the surface there.</summary>
        public int Surface { get; }
        /// <summary>The car that it met, or -1.</summary>
        public int Seat { get; }
        /// <summary>The id of the prop or platform that it met, or -1.</summary>
        public int Prop { get; }
    }
}
