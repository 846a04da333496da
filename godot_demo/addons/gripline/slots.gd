# Written by `cargo xtask generate`. Do not edit.
class_name GriplineSlots
extends RefCounted
## The names of the slots in a step's inputs and outputs.

# Where the records lie.

## The index of the first wheel record in the inputs.
const FIRST_WHEEL_INPUT: int = 22
## The index of the first event record in the outputs.
const FIRST_EVENT_OUTPUT: int = 48
## The index of the first wheel record in the outputs.
const FIRST_WHEEL_OUTPUT: int = 112
## How many event records the outputs hold.
const EVENT_CAPACITY: int = 8

# The inputs begin with this record. One `wheel_input` record for each wheel follows it.

## 0 to 1.
const INPUT_THROTTLE: int = 0
## 0 to 1.
const INPUT_BRAKE: int = 1
## -1 (left) to 1 (right).
const INPUT_STEER: int = 2
## 0 to 1.
const INPUT_HANDBRAKE: int = 3
## The clutch pedal, 0 (up) to 1 (pressed).
const INPUT_CLUTCH: int = 4
## 1 shifts up and -1 down, once each time it is pressed.
const INPUT_SHIFT: int = 5
## Read only in H-pattern mode: -1 reverse, 0 neutral, 1 and up.
const INPUT_GEAR_LEVER: int = 6
## Thrust along the nose, 0 to 1.
const INPUT_BOOST: int = 7
## How far the car is in another's wake, 0 to 1.
const INPUT_SLIPSTREAM: int = 8
## The centre of mass in the world, m.
const INPUT_POSITION_X: int = 9
## The centre of mass in the world, m.
const INPUT_POSITION_Y: int = 10
## The centre of mass in the world, m.
const INPUT_POSITION_Z: int = 11
## The body's quaternion.
const INPUT_ORIENTATION_X: int = 12
## The body's quaternion.
const INPUT_ORIENTATION_Y: int = 13
## The body's quaternion.
const INPUT_ORIENTATION_Z: int = 14
## The body's quaternion.
const INPUT_ORIENTATION_W: int = 15
## Of the centre of mass, in world axes, m/s.
const INPUT_VELOCITY_X: int = 16
## Of the centre of mass, in world axes, m/s.
const INPUT_VELOCITY_Y: int = 17
## Of the centre of mass, in world axes, m/s.
const INPUT_VELOCITY_Z: int = 18
## In world axes, rad/s.
const INPUT_ANGULAR_VELOCITY_X: int = 19
## In world axes, rad/s.
const INPUT_ANGULAR_VELOCITY_Y: int = 20
## In world axes, rad/s.
const INPUT_ANGULAR_VELOCITY_Z: int = 21
## The record's length, reserved slots included.
const INPUT_STRIDE: int = 22

# What one wheel's ray found. Wheels run front left, front right, rear left, rear right.

## From the wheel's ray origin, along the car's -Y, to the ground. Negative for no hit.
const WHEEL_INPUT_DISTANCE_M: int = 0
## The ground's normal, in world axes.
const WHEEL_INPUT_NORMAL_X: int = 1
## The ground's normal, in world axes.
const WHEEL_INPUT_NORMAL_Y: int = 2
## The ground's normal, in world axes.
const WHEEL_INPUT_NORMAL_Z: int = 3
## The ground's velocity at the hit, in world axes, m/s.
const WHEEL_INPUT_GROUND_VELOCITY_X: int = 4
## The ground's velocity at the hit, in world axes, m/s.
const WHEEL_INPUT_GROUND_VELOCITY_Y: int = 5
## The ground's velocity at the hit, in world axes, m/s.
const WHEEL_INPUT_GROUND_VELOCITY_Z: int = 6
## The surface's id: a `surface` code, or one that the car's file adds. 0 is dry tarmac.
const WHEEL_INPUT_SURFACE: int = 7
## The record's length, reserved slots included.
const WHEEL_INPUT_STRIDE: int = 8

# The outputs begin with this record. Eight `event_output` records follow it, then the wheels.

## The force to hold over the tick, in world axes, without gravity, N.
const OUTPUT_FORCE_X: int = 0
## The force to hold over the tick, in world axes, without gravity, N.
const OUTPUT_FORCE_Y: int = 1
## The force to hold over the tick, in world axes, without gravity, N.
const OUTPUT_FORCE_Z: int = 2
## The torque to hold over the tick, in world axes, about the centre of mass, N m.
const OUTPUT_TORQUE_X: int = 3
## The torque to hold over the tick, in world axes, about the centre of mass, N m.
const OUTPUT_TORQUE_Y: int = 4
## The torque to hold over the tick, in world axes, about the centre of mass, N m.
const OUTPUT_TORQUE_Z: int = 5
## The engine's speed.
const OUTPUT_RPM: int = 6
## -1 reverse, 0 neutral, 1 and up.
const OUTPUT_GEAR: int = 7
## Along the nose, over the ground. Negative when reversing.
const OUTPUT_SPEED_MPS: int = 8
## Boost above the air's own pressure.
const OUTPUT_TURBO_PA: int = 9
## The share of the available torque that the engine is making, 0 to 1.
const OUTPUT_ENGINE_LOAD: int = 10
## At the flywheel. Negative is engine braking.
const OUTPUT_ENGINE_TORQUE_NM: int = 11
## 1, or 0 when stalled.
const OUTPUT_ENGINE_RUNNING: int = 12
## 1 while the limiter cuts.
const OUTPUT_LIMITER: int = 13
## 0 (open) to 1 (closed).
const OUTPUT_CLUTCH_ENGAGEMENT: int = 14
## The throttle as it acts, after any swap of the pedals.
const OUTPUT_THROTTLE: int = 15
## The brake as it acts, after any swap of the pedals. It suits brake lights.
const OUTPUT_BRAKE: int = 16
## The most that ABS takes from any wheel's brake, 0 to 1.
const OUTPUT_ABS: int = 17
## The share of the throttle that traction control takes away, 0 to 1.
const OUTPUT_TRACTION_CONTROL: int = 18
## At the steering wheel. Positive turns it to the right.
const OUTPUT_STEERING_TORQUE_NM: int = 19
## The steering wheel's angle. Positive is to the right.
const OUTPUT_STEERING_WHEEL_RAD: int = 20
## Aerodynamic drag.
const OUTPUT_DRAG_N: int = 21
## Aerodynamic downforce.
const OUTPUT_DOWNFORCE_N: int = 22
## How many wheels carry load.
const OUTPUT_WHEELS_ON_GROUND: int = 23
## How many event records this tick filled.
const OUTPUT_EVENT_COUNT: int = 24
## At the flywheel, as a mean over the tick.
const OUTPUT_ENGINE_POWER_W: int = 25
## The steer as it acts, after the steering assists, -1 to 1.
const OUTPUT_STEER: int = 26
## How hard stability control acts, 0 to 1.
const OUTPUT_STABILITY_CONTROL: int = 27
## 1 while a sequential gearbox cuts the ignition.
const OUTPUT_IGNITION_CUT: int = 28
## The record's length, reserved slots included.
const OUTPUT_STRIDE: int = 48

# One thing that happened in the tick.

## An `event_kind` code, or 0 in an unused record.
const EVENT_OUTPUT_KIND: int = 0
## A number whose meaning depends on the kind.
const EVENT_OUTPUT_VALUE: int = 1
## The record's length, reserved slots included.
const EVENT_OUTPUT_STRIDE: int = 8

# One wheel at the end of the tick.

## The hub in car axes, from the centre of mass, m.
const WHEEL_OUTPUT_POSITION_X: int = 0
## The hub in car axes, from the centre of mass, m.
const WHEEL_OUTPUT_POSITION_Y: int = 1
## The hub in car axes, from the centre of mass, m.
const WHEEL_OUTPUT_POSITION_Z: int = 2
## Positive is to the right. To pose a mesh, first turn it by minus this about Y.
const WHEEL_OUTPUT_STEER_RAD: int = 3
## Positive leans the top to the right. Next turn the mesh by minus this about its own Z.
const WHEEL_OUTPUT_LEAN_RAD: int = 4
## Positive is forwards, -pi to pi. Last turn the mesh by minus this about its own X.
const WHEEL_OUTPUT_ROTATION_RAD: int = 5
## Positive is forwards.
const WHEEL_OUTPUT_SPIN_RADPS: int = 6
## The ground's push along its normal.
const WHEEL_OUTPUT_LOAD_N: int = 7
## From the resting position. Positive is up.
const WHEEL_OUTPUT_TRAVEL_M: int = 8
## The damper's speed. Positive is up.
const WHEEL_OUTPUT_TRAVEL_MPS: int = 9
## Positive when driving, -1 when locked.
const WHEEL_OUTPUT_SLIP_RATIO: int = 10
## Positive when the wheel slides to its left.
const WHEEL_OUTPUT_SLIP_ANGLE_RAD: int = 11
## The ground's push along the wheel's heading.
const WHEEL_OUTPUT_FORWARD_FORCE_N: int = 12
## The ground's push across it, to the left.
const WHEEL_OUTPUT_LEFT_FORCE_N: int = 13
## About the ground's normal. Positive turns the wheel left.
const WHEEL_OUTPUT_ALIGNING_MOMENT_NM: int = 14
## About the wheel's heading. Positive leans it right.
const WHEEL_OUTPUT_OVERTURNING_MOMENT_NM: int = 15
## From the drivetrain. Positive is forwards.
const WHEEL_OUTPUT_DRIVE_TORQUE_NM: int = 16
## The size of the torque from the brake and handbrake.
const WHEEL_OUTPUT_BRAKE_TORQUE_NM: int = 17
## How hard the tyre slides, 0 to 1, for sound and marks.
const WHEEL_OUTPUT_SKID: int = 18
## The id of the surface under the wheel.
const WHEEL_OUTPUT_SURFACE: int = 19
## The temperature of the third of the tread nearest the car's middle, degrees Celsius.
const WHEEL_OUTPUT_INNER_C: int = 20
## The temperature of the tread's middle third.
const WHEEL_OUTPUT_MIDDLE_C: int = 21
## The temperature of the tread's outer third.
const WHEEL_OUTPUT_OUTER_C: int = 22
## The temperature of the carcass, and of the air in it.
const WHEEL_OUTPUT_CARCASS_C: int = 23
## Above the air's own pressure.
const WHEEL_OUTPUT_PRESSURE_PA: int = 24
## From 0 when new to 1 when worn out.
const WHEEL_OUTPUT_WEAR: int = 25
## The factor on grip from the tread's temperature.
const WHEEL_OUTPUT_HEAT_GRIP: int = 26
## The factor on grip from pressure. It is 1 for a tyre with its own pressure terms.
const WHEEL_OUTPUT_PRESSURE_GRIP: int = 27
## The factor on grip from wear.
const WHEEL_OUTPUT_WEAR_GRIP: int = 28
## The factor on grip along the wheel from the surface, with the tyre's affinity for it.
const WHEEL_OUTPUT_SURFACE_GRIP: int = 29
## The heat that sliding and flexing make.
const WHEEL_OUTPUT_HEATING_W: int = 30
## The heat that leaves to the air and the road.
const WHEEL_OUTPUT_COOLING_W: int = 31
## The record's length, reserved slots included.
const WHEEL_OUTPUT_STRIDE: int = 40

# The ids of the built-in surfaces. Your own take 32 to 255.

## Dry tarmac.
const SURFACE_TARMAC: int = 0
## Polished and patched.
const SURFACE_OLD_TARMAC: int = 1
## Under dust and grit.
const SURFACE_DIRTY_TARMAC: int = 2
## In rain.
const SURFACE_WET_TARMAC: int = 3
## Dry concrete.
const SURFACE_CONCRETE: int = 4
## Stone setts.
const SURFACE_COBBLES: int = 5
## A circuit's painted, ribbed kerb.
const SURFACE_KERB: int = 6
## Artificial grass.
const SURFACE_ASTROTURF: int = 7
## Mown grass.
const SURFACE_GRASS: int = 8
## Packed earth.
const SURFACE_DIRT: int = 9
## A gravel road.
const SURFACE_GRAVEL: int = 10
## Deep, loose gravel.
const SURFACE_GRAVEL_TRAP: int = 11
## Dry sand.
const SURFACE_SAND: int = 12
## Deep mud.
const SURFACE_MUD: int = 13
## Packed snow.
const SURFACE_SNOW: int = 14
## Bare ice.
const SURFACE_ICE: int = 15
## A ford or a deep puddle.
const SURFACE_WATER: int = 16

# The kinds of event.

## A gear was selected. The value is the gear.
const EVENT_KIND_SHIFT: int = 1
## The limiter began a cut. The value is its rpm.
const EVENT_KIND_LIMITER: int = 2
## The engine stalled.
const EVENT_KIND_STALL: int = 3
## The car touched down after 0.1 s or more in the air. The value is its speed into the ground,
## m/s.
const EVENT_KIND_LANDING: int = 4
