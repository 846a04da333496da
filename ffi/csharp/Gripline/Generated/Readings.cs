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
        /// <summary>At the steering wheel. Positive turns it to the right.</summary>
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
        /// <summary>From the drivetrain. Positive is forwards.</summary>
        public float DriveTorqueNm => record.Number(Slots.WheelOutput.DriveTorqueNm);
        /// <summary>The size of the torque from the brake and handbrake.</summary>
        public float BrakeTorqueNm => record.Number(Slots.WheelOutput.BrakeTorqueNm);
        /// <summary>How hard the tyre slides, 0 to 1, for sound and marks.</summary>
        public float Skid => record.Number(Slots.WheelOutput.Skid);
        /// <summary>The id of the surface under the wheel.</summary>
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
    }
}
