# Written by `cargo xtask generate`. Do not edit.
# gdlint: disable=max-file-lines
class_name GriplineSlots
extends RefCounted
## The names of the slots and codes in the records of a car, a match and a bot.

# Where the records lie.

## The index of the first wheel record in the inputs.
const FIRST_WHEEL_INPUT: int = 22
## The index of the first event record in the outputs.
const FIRST_EVENT_OUTPUT: int = 96
## The index of the first wheel record in the outputs.
const FIRST_WHEEL_OUTPUT: int = 224
## How many event records the outputs hold.
const EVENT_CAPACITY: int = 8
## How many contact records the inputs may hold.
const CONTACT_CAPACITY: int = 16
## How many touch records can be merged at once.
const TOUCH_CAPACITY: int = 128
## How many nodes a car's dent lattice has.
const DENT_NODES: int = 135

# How a call ended.

## The call did its work.
const STATUS_OK: int = 0
## A pointer that is needed was null.
const STATUS_NULL_POINTER: int = 1
## The handle is freed, made up, of another kind, or from another copy of the library.
const STATUS_INVALID_HANDLE: int = 2
## A name is unknown, or a car, set-up, command or route is malformed or out of range.
const STATUS_INVALID_DATA: int = 3
## A file could not be read or written.
const STATUS_IO: int = 4
## An input is not finite, is past its limit, or makes no sense.
const STATUS_INVALID_INPUT: int = 5
## There are fewer inputs than the car needs, or an array ends part way through a record.
const STATUS_SHORT_INPUT: int = 6
## The length of the tick or frame is outside the supported range.
const STATUS_INVALID_TIME_STEP: int = 7
## The car's numbers stopped being finite, and it was reset.
const STATUS_DIVERGED: int = 8
## The text does not fit in the buffer.
const STATUS_BUFFER_TOO_SMALL: int = 9
## The limit on live handles has been reached.
const STATUS_TOO_MANY_HANDLES: int = 10
## A bug in Gripline. Reset the car, or free the handle.
const STATUS_INTERNAL: int = 11
## No such steering wheel or other device is attached, or it has been unplugged.
const STATUS_NO_DEVICE: int = 12
## The system keeps a device, or its motor, from this program.
const STATUS_PERMISSION_DENIED: int = 13

# A match.

## How many times a second a match steps.
const TICK_HZ: int = 120
## The most seats that a match has.
const MAX_SEATS: int = 64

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
## Thrust along the nose, 0 to 1. A car with a tank of boost burns that.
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

# This record may follow the last wheel's. A host that has nothing to say in it may leave it
# out.

## How many `contact_input` records follow this one, up to 16.
const EXTRA_INPUT_CONTACT_COUNT: int = 0
## The record's length, reserved slots included.
const EXTRA_INPUT_STRIDE: int = 8

# A contact of the car's body in the host's last tick. All those with one other body make one
# hit.

## The point, in the world, m.
const CONTACT_INPUT_POSITION_X: int = 0
## The point, in the world, m.
const CONTACT_INPUT_POSITION_Y: int = 1
## The point, in the world, m.
const CONTACT_INPUT_POSITION_Z: int = 2
## In world axes, either way round.
const CONTACT_INPUT_NORMAL_X: int = 3
## In world axes, either way round.
const CONTACT_INPUT_NORMAL_Y: int = 4
## In world axes, either way round.
const CONTACT_INPUT_NORMAL_Z: int = 5
## Along the normal at the point, before the host's solver ran.
const CONTACT_INPUT_CLOSING_MPS: int = 6
## Any whole number up to 16,777,216 that tells the other body from the rest.
const CONTACT_INPUT_OTHER_ID: int = 7
## The other body's effective mass at the point, along the normal. 0 if it cannot move.
const CONTACT_INPUT_OTHER_MASS_KG: int = 8
## The pair's restitution, 0 to 1.
const CONTACT_INPUT_BOUNCE: int = 9
## Across the normal at the point, for scrapes.
const CONTACT_INPUT_SLIDING_MPS: int = 10
## The record's length, reserved slots included.
const CONTACT_INPUT_STRIDE: int = 16

# One point at which an engine found the car's body touching another, at the start of its last
# tick. All is in world axes.

## The point, m.
const TOUCH_INPUT_POSITION_X: int = 0
## The point, m.
const TOUCH_INPUT_POSITION_Y: int = 1
## The point, m.
const TOUCH_INPUT_POSITION_Z: int = 2
## Into the car.
const TOUCH_INPUT_NORMAL_X: int = 3
## Into the car.
const TOUCH_INPUT_NORMAL_Y: int = 4
## Into the car.
const TOUCH_INPUT_NORMAL_Z: int = 5
## The other body's at the point, less the car's, before the engine's solver ran, m/s.
const TOUCH_INPUT_VELOCITY_X: int = 6
## The same.
const TOUCH_INPUT_VELOCITY_Y: int = 7
## The same.
const TOUCH_INPUT_VELOCITY_Z: int = 8
## Any whole number up to 16,777,216 that tells the other body from the rest.
const TOUCH_INPUT_OTHER_ID: int = 9
## The pair's restitution, 0 to 1.
const TOUCH_INPUT_BOUNCE: int = 10
## One over the other body's mass. This and the rest are 0 if it cannot move.
const TOUCH_INPUT_OTHER_INVERSE_MASS: int = 11
## Its centre of mass, m.
const TOUCH_INPUT_OTHER_CENTRE_X: int = 12
## Its centre of mass, m.
const TOUCH_INPUT_OTHER_CENTRE_Y: int = 13
## Its centre of mass, m.
const TOUCH_INPUT_OTHER_CENTRE_Z: int = 14
## The inverse of its inertia tensor.
const TOUCH_INPUT_OTHER_INVERSE_INERTIA_XX: int = 15
## The same.
const TOUCH_INPUT_OTHER_INVERSE_INERTIA_YY: int = 16
## The same.
const TOUCH_INPUT_OTHER_INVERSE_INERTIA_ZZ: int = 17
## The same.
const TOUCH_INPUT_OTHER_INVERSE_INERTIA_XY: int = 18
## The same.
const TOUCH_INPUT_OTHER_INVERSE_INERTIA_XZ: int = 19
## The same.
const TOUCH_INPUT_OTHER_INVERSE_INERTIA_YZ: int = 20
## The record's length, reserved slots included.
const TOUCH_INPUT_STRIDE: int = 24

# Where a piece of shared ground is as a tick begins, and how it moves. All is in world axes.

## Its shape's origin, m.
const PLACEMENT_INPUT_POSITION_X: int = 0
## Its shape's origin, m.
const PLACEMENT_INPUT_POSITION_Y: int = 1
## Its shape's origin, m.
const PLACEMENT_INPUT_POSITION_Z: int = 2
## Its shape's X axis, whose length scales it.
const PLACEMENT_INPUT_RIGHT_X: int = 3
## Its shape's X axis, whose length scales it.
const PLACEMENT_INPUT_RIGHT_Y: int = 4
## Its shape's X axis, whose length scales it.
const PLACEMENT_INPUT_RIGHT_Z: int = 5
## Its Y axis.
const PLACEMENT_INPUT_UP_X: int = 6
## Its Y axis.
const PLACEMENT_INPUT_UP_Y: int = 7
## Its Y axis.
const PLACEMENT_INPUT_UP_Z: int = 8
## Its Z axis.
const PLACEMENT_INPUT_BACK_X: int = 9
## Its Z axis.
const PLACEMENT_INPUT_BACK_Y: int = 10
## Its Z axis.
const PLACEMENT_INPUT_BACK_Z: int = 11
## Its body's centre of mass, m.
const PLACEMENT_INPUT_CENTRE_X: int = 12
## Its body's centre of mass, m.
const PLACEMENT_INPUT_CENTRE_Y: int = 13
## Its body's centre of mass, m.
const PLACEMENT_INPUT_CENTRE_Z: int = 14
## Of that point, m/s.
const PLACEMENT_INPUT_VELOCITY_X: int = 15
## Of that point, m/s.
const PLACEMENT_INPUT_VELOCITY_Y: int = 16
## Of that point, m/s.
const PLACEMENT_INPUT_VELOCITY_Z: int = 17
## In rad/s.
const PLACEMENT_INPUT_ANGULAR_VELOCITY_X: int = 18
## In rad/s.
const PLACEMENT_INPUT_ANGULAR_VELOCITY_Y: int = 19
## In rad/s.
const PLACEMENT_INPUT_ANGULAR_VELOCITY_Z: int = 20
## The record's length, reserved slots included.
const PLACEMENT_INPUT_STRIDE: int = 24

# What a wheel does to the body under it.

## To hold over the tick, in world axes, N.
const PUSH_OUTPUT_FORCE_X: int = 0
## To hold over the tick, in world axes, N.
const PUSH_OUTPUT_FORCE_Y: int = 1
## To hold over the tick, in world axes, N.
const PUSH_OUTPUT_FORCE_Z: int = 2
## Where it acts, in the world, m.
const PUSH_OUTPUT_POSITION_X: int = 3
## Where it acts, in the world, m.
const PUSH_OUTPUT_POSITION_Y: int = 4
## Where it acts, in the world, m.
const PUSH_OUTPUT_POSITION_Z: int = 5
## The record's length, reserved slots included.
const PUSH_OUTPUT_STRIDE: int = 6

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
## At the steering wheel, as a mean over the last 1/60 s at most. Positive turns it to the
## right.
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
## The share of the tank that is left, 0 to 1. It is 0 for a car with no `fuel`.
const OUTPUT_FUEL: int = 29
## The same for the battery.
const OUTPUT_CHARGE: int = 30
## From the axles' own motors. It is negative as they brake.
const OUTPUT_MOTOR_POWER_W: int = 31
## From 1 (whole) to 0 (destroyed). Add a `part` code to this slot for that part's health.
const OUTPUT_HEALTH_FRONT_LEFT: int = 32
## From 1 to 0.
const OUTPUT_HEALTH_FRONT_RIGHT: int = 33
## From 1 to 0.
const OUTPUT_HEALTH_REAR_LEFT: int = 34
## From 1 to 0.
const OUTPUT_HEALTH_REAR_RIGHT: int = 35
## From 1 to 0.
const OUTPUT_HEALTH_LEFT_SIDE: int = 36
## From 1 to 0.
const OUTPUT_HEALTH_RIGHT_SIDE: int = 37
## From 1 to 0.
const OUTPUT_HEALTH_ENGINE: int = 38
## From 1 to 0.
const OUTPUT_HEALTH_FRONT_LEFT_TYRE: int = 39
## From 1 to 0.
const OUTPUT_HEALTH_FRONT_RIGHT_TYRE: int = 40
## From 1 to 0.
const OUTPUT_HEALTH_REAR_LEFT_TYRE: int = 41
## From 1 to 0.
const OUTPUT_HEALTH_REAR_RIGHT_TYRE: int = 42
## From 1 to 0.
const OUTPUT_HEALTH_BRAKES: int = 43
## From 1 to 0.
const OUTPUT_HEALTH_STEERING: int = 44
## From 1 to 0.
const OUTPUT_HEALTH_SUSPENSION: int = 45
## How thick the engine's smoke is, 0 to 1.
const OUTPUT_SMOKE: int = 64
## 1 while the engine burns.
const OUTPUT_FIRE: int = 65
## 1 once the engine is dead.
const OUTPUT_WRECKED: int = 66
## The energy of hits that the parts have taken since the last whole repair, before any scale.
const OUTPUT_ABSORBED_J: int = 67
## Changes when the dents do, so that they need be read only then.
const OUTPUT_DENT_REVISION: int = 68
## 1 while a drift to the right is held, and -1 to the left. Otherwise 0.
const OUTPUT_DRIFT: int = 69
## From 0 to 3. Its whole part is the stage that a drift has charged.
const OUTPUT_DRIFT_CHARGE: int = 70
## What is in the tank of boost. It holds 100, unless football's rules say otherwise.
const OUTPUT_BOOST_TANK: int = 71
## The share of full boost that acts, from the tank or in a burst.
const OUTPUT_BOOSTING: int = 72
## What is left of a burst of boost, from a drift or a pad.
const OUTPUT_BURST_S: int = 73
## With body assists, how long no wheel has touched the ground.
const OUTPUT_AIR_S: int = 74
## 1 while the car is being rolled back on to its wheels.
const OUTPUT_RIGHTING: int = 75
## 1 while a forgiving wall turns the car along itself.
const OUTPUT_GLANCING: int = 76
## How far a motorcycle leans from upright. Positive is to the right.
const OUTPUT_LEAN_RAD: int = 77
## How much a motorcycle's rider is holding it up by foot, 0 to 1.
const OUTPUT_FEET_DOWN: int = 78
## 1 while a hosted car is still and idle. After half a second of that, its body may sleep. In a
## match it is 0.
const OUTPUT_AT_REST: int = 79
## The record's length, reserved slots included.
const OUTPUT_STRIDE: int = 96

# One thing that happened in the tick.

## An `event_kind` code, or 0 in an unused record.
const EVENT_OUTPUT_KIND: int = 0
## A number whose meaning depends on the kind.
const EVENT_OUTPUT_VALUE: int = 1
## In an impact or a scrape, the other body's id. For a wreck, the id of what last hurt it
## within 8 s, or -1. Otherwise a `part` code.
const EVENT_OUTPUT_NUMBER: int = 2
## In an impact, how many whole parts' worth the car lost.
const EVENT_OUTPUT_DAMAGE: int = 3
## Of an impact or a scrape, in the world, m.
const EVENT_OUTPUT_POSITION_X: int = 4
## Of an impact or a scrape, in the world, m.
const EVENT_OUTPUT_POSITION_Y: int = 5
## Of an impact or a scrape, in the world, m.
const EVENT_OUTPUT_POSITION_Z: int = 6
## In an impact, the car's share of its energy.
const EVENT_OUTPUT_ENERGY_J: int = 7
## The record's length, reserved slots included.
const EVENT_OUTPUT_STRIDE: int = 16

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
## From the drivetrain and the axle's motor. Positive is forwards.
const WHEEL_OUTPUT_DRIVE_TORQUE_NM: int = 16
## The size of the torque from the brake and handbrake.
const WHEEL_OUTPUT_BRAKE_TORQUE_NM: int = 17
## How hard the tyre slides, 0 to 1, for sound and marks.
const WHEEL_OUTPUT_SKID: int = 18
## The id of the surface under the wheel. In the air it may be the last one.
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
## On shared ground, the host's number for the body under the wheel. Otherwise 0.
const WHEEL_OUTPUT_GROUND_BODY: int = 32
## The temperature of the brake disc. With no `brakes.discs`, the air's.
const WHEEL_OUTPUT_BRAKE_C: int = 33
## The factor on the brake's torque from fade.
const WHEEL_OUTPUT_BRAKE_BITE: int = 34
## The factor on grip from water that the tyre cannot clear. At 0.1 it aquaplanes.
const WHEEL_OUTPUT_WET_GRIP: int = 35
## From 1 (whole) to 0 (gone). Below 0.5 it is flat.
const WHEEL_OUTPUT_TYRE_HEALTH: int = 36
## The record's length, reserved slots included.
const WHEEL_OUTPUT_STRIDE: int = 40

# How far one node of the dent lattice has moved. A car has 135: X runs fastest, then Y, then Z.

## In car axes, m.
const DENT_OUTPUT_MOVE_X: int = 0
## In car axes, m.
const DENT_OUTPUT_MOVE_Y: int = 1
## In car axes, m.
const DENT_OUTPUT_MOVE_Z: int = 2
## The record's length, reserved slots included.
const DENT_OUTPUT_STRIDE: int = 3

# A corner of a car's hull. A hull is four rectangles, from the floor up, and each turns left as
# seen from above.

## In car axes, from the centre of mass, m.
const CORNER_OUTPUT_POSITION_X: int = 0
## In car axes, from the centre of mass, m.
const CORNER_OUTPUT_POSITION_Y: int = 1
## In car axes, from the centre of mass, m.
const CORNER_OUTPUT_POSITION_Z: int = 2
## The record's length, reserved slots included.
const CORNER_OUTPUT_STRIDE: int = 3

# What has a health of its own. The first eleven take hits.

## A corner. Its damage adds toe-out, and takes away lock to the left.
const PART_FRONT_LEFT: int = 0
## A corner. Its damage adds toe-out, and takes away lock to the right.
const PART_FRONT_RIGHT: int = 1
## A corner.
const PART_REAR_LEFT: int = 2
## A corner.
const PART_REAR_RIGHT: int = 3
## A side.
const PART_LEFT_SIDE: int = 4
## A side.
const PART_RIGHT_SIDE: int = 5
## It loses power, smokes below 0.5, burns below 0.2, and at 0 wrecks the car.
const PART_ENGINE: int = 6
## On the first axle. It is flat below 0.5, and at 0 the wheel is off.
const PART_FRONT_LEFT_TYRE: int = 7
## On the first axle. It is flat below 0.5, and at 0 the wheel is off.
const PART_FRONT_RIGHT_TYRE: int = 8
## On the last axle.
const PART_REAR_LEFT_TYRE: int = 9
## On the last axle.
const PART_REAR_RIGHT_TYRE: int = 10
## They weaken.
const PART_BRAKES: int = 11
## It turns the wheels less.
const PART_STEERING: int = 12
## It sags, and damps less.
const PART_SUSPENSION: int = 13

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

# The kinds of event. Only a match gives 5 to 11, 13 to 16, and 23 to 41.

## A gear was selected. The value is the gear.
const EVENT_KIND_SHIFT: int = 1
## The limiter began a cut. The value is its rpm.
const EVENT_KIND_LIMITER: int = 2
## The engine stalled.
const EVENT_KIND_STALL: int = 3
## The car touched down after 0.1 s or more in the air. The value is its speed into the ground,
## m/s.
const EVENT_KIND_LANDING: int = 4
## A second of a match's countdown began. The number is how many are left.
const EVENT_KIND_COUNTDOWN: int = 5
## The countdown ended.
const EVENT_KIND_GO: int = 6
## A car ended a sector. The number is the sector, from 1, and the value its time, s.
const EVENT_KIND_SECTOR: int = 7
## A car ended a lap. The number is the lap, from 1, and the value its time, s.
const EVENT_KIND_LAP: int = 8
## A car finished. The number is its position, and the value its time, s.
const EVENT_KIND_FINISH: int = 9
## The match ended. The seat is the winner's.
const EVENT_KIND_OVER: int = 10
## A car began to go the wrong way.
const EVENT_KIND_WRONG_WAY: int = 11
## A car or a prop hit another, or a wall. The value is their closing speed, m/s.
const EVENT_KIND_IMPACT: int = 12
## A stuck bot was put back on the road.
const EVENT_KIND_RESCUE: int = 13
## A car was righted or respawned on request.
const EVENT_KIND_RESPAWN: int = 14
## A car or a prop entered a trigger. The number is the trigger's id.
const EVENT_KIND_ENTER: int = 15
## A car or a prop left a trigger. The number is the trigger's id.
const EVENT_KIND_LEAVE: int = 16
## A car slides along something. It comes four times a second. The value is the sliding speed,
## m/s.
const EVENT_KIND_SCRAPE: int = 17
## A tyre went flat. The number is its `part` code.
const EVENT_KIND_PUNCTURE: int = 18
## A destroyed part fell off. The number is its `part` code.
const EVENT_KIND_PART_OFF: int = 19
## The engine began to smoke.
const EVENT_KIND_SMOKE: int = 20
## The engine caught fire.
const EVENT_KIND_FIRE: int = 21
## The engine died. In a match, the other seat is the last car that hit it within 8 s.
const EVENT_KIND_WRECKED: int = 22
## After a rollback, an event turned out not to happen. The number is its sequence, and the
## value its kind. The rest is as it was.
const EVENT_KIND_CANCELLED: int = 23
## A car ran into a snowbank. The value is its speed into it, m/s.
const EVENT_KIND_BANK: int = 24
## On a stage or a course, a car has been in the air for 0.1 s. The value is its speed, m/s.
const EVENT_KIND_TAKE_OFF: int = 25
## A car drove into a ford. The value is its speed, m/s.
const EVENT_KIND_SPLASH: int = 26
## A car went over a cliff. The value is its speed, m/s.
const EVENT_KIND_CLIFF: int = 27
## A car was put back on a stage or a course. The number is a `recovery_cause` code, and the
## value the time added, s.
const EVENT_KIND_RECOVERY: int = 28
## A car passed a split. The number is the split, from 1, and the value its time from the start,
## s.
const EVENT_KIND_SPLIT: int = 29
## A pace note fell due. The number is its index, and the value how far ahead it starts, m.
const EVENT_KIND_NOTE: int = 30
## Cars and ball were put on their spots. The number counts kickoffs, from 1.
const EVENT_KIND_KICKOFF: int = 31
## A car played the ball. The value is the ball's speed, m/s, and the number 1 for a dodge's
## kick.
const EVENT_KIND_TOUCH: int = 32
## A touch put the ball on target. The value is the ball's speed, m/s.
const EVENT_KIND_SHOT: int = 33
## A touch turned the ball off target. The value is the ball's speed before, m/s.
const EVENT_KIND_SAVE: int = 34
## The number is the `team` code, the seat the scorer, the other seat the assist, and the value
## the ball's speed, m/s.
const EVENT_KIND_GOAL: int = 35
## A car was demolished. The other seat did it, and the value is that one's speed, m/s.
const EVENT_KIND_DEMOLITION: int = 36
## A car took a boost pad. The number is the pad's index, and the value what it gained.
const EVENT_KIND_PAD: int = 37
## A car dodged. The value is the direction's heading, rad.
const EVENT_KIND_DODGE: int = 38
## The replay of a goal began.
const EVENT_KIND_REPLAY: int = 39
## Time ran out with the scores level.
const EVENT_KIND_OVERTIME: int = 40
## The recording reached its limit, and holds nothing after this tick. The number is 0 for its
## length, and 1 for its size.
const EVENT_KIND_RECORDING_STOPPED: int = 41
## A held drift began. The value is 1 to the right, and -1 to the left.
const EVENT_KIND_DRIFT: int = 42
## A drift charged a stage. The value is the stage, 1 to 3.
const EVENT_KIND_DRIFT_STAGE: int = 43
## A drift ended. The value is the stage that it earned, or 0.
const EVENT_KIND_DRIFT_END: int = 44
## The car began to boost. The value is the length of a burst, s, or 0 for the tank.
const EVENT_KIND_BOOST: int = 45
## The car hopped. The value is its speed upwards, m/s.
const EVENT_KIND_HOP: int = 46
## The car began to be rolled back on to its wheels.
const EVENT_KIND_RIGHTING: int = 47

# What a person does in a match. There is one record for each seat.

## 0 to 1.
const CONTROL_INPUT_THROTTLE: int = 0
## 0 to 1.
const CONTROL_INPUT_BRAKE: int = 1
## -1 (left) to 1 (right).
const CONTROL_INPUT_STEER: int = 2
## 0 to 1.
const CONTROL_INPUT_HANDBRAKE: int = 3
## The clutch pedal, 0 (up) to 1 (pressed).
const CONTROL_INPUT_CLUTCH: int = 4
## 1 shifts up and -1 down, once each time it is pressed.
const CONTROL_INPUT_SHIFT: int = 5
## Read only in H-pattern mode: -1 reverse, 0 neutral, 1 and up.
const CONTROL_INPUT_GEAR_LEVER: int = 6
## Thrust along the nose, 0 to 1.
const CONTROL_INPUT_BOOST: int = 7
## 1 respawns the car, once each time it is pressed.
const CONTROL_INPUT_RECOVER: int = 8
## In football, 1 dodges, or asks to skip a replay, once each time it is pressed.
const CONTROL_INPUT_DODGE: int = 9
## The record's length, reserved slots included.
const CONTROL_INPUT_STRIDE: int = 16

# The kinds of record that can be read from a match.

## One `state_output`.
const RECORD_KIND_STATE: int = 0
## A `pose_output` for each seat.
const RECORD_KIND_POSES: int = 1
## An `output` for each seat, as a hosted car gives it, with no events.
const RECORD_KIND_GAUGES: int = 2
## A `wheel_output` for each wheel of each seat in turn.
const RECORD_KIND_WHEELS: int = 3
## A `standing_output` for each seat.
const RECORD_KIND_STANDINGS: int = 4
## A `driver_output` for each seat. A person's holds only the controls.
const RECORD_KIND_DRIVERS: int = 5
## A `prop_output` for each prop.
const RECORD_KIND_PROPS: int = 6
## A `match_event_output` for each event that has not been read. Reading takes them.
const RECORD_KIND_EVENTS: int = 7
## A `strip_output` for each piece of the venue.
const RECORD_KIND_STRIPS: int = 8
## The `rung_output` records of every strip in turn.
const RECORD_KIND_RUNGS: int = 9
## A `grid_output` for each seat: where it starts.
const RECORD_KIND_GRID: int = 10
## 135 `dent_output` records for each seat in turn.
const RECORD_KIND_DENTS: int = 11
## A `debris_output` for each part that has fallen off.
const RECORD_KIND_DEBRIS: int = 12
## A `control_input` for each seat: the keys that its adviser would hold, or all zero.
const RECORD_KIND_ADVICE: int = 13
## A `road_output` for each metre of the road, on a circuit, a stage or a course that has one.
const RECORD_KIND_ROAD: int = 14
## A `fixture_output` for each thing that stands beside a stage.
const RECORD_KIND_FIXTURES: int = 15
## A `note_output` for each pace note of the road.
const RECORD_KIND_NOTES: int = 16
## In football, one `football_output`.
const RECORD_KIND_FOOTBALL: int = 17
## In football, one `ball_output`.
const RECORD_KIND_BALL: int = 18
## A `pad_output` for each boost pad of a pitch, or in the venue's `pads`.
const RECORD_KIND_PADS: int = 19
## In football, a `player_output` for each seat.
const RECORD_KIND_PLAYERS: int = 20
## A `triangle_output` for each triangle of a course.
const RECORD_KIND_TRIANGLES: int = 21
## A `gate_output` for a course's start, each checkpoint, and its finish.
const RECORD_KIND_GATES: int = 22
## 16 `corner_output` records for each seat in turn.
const RECORD_KIND_HULLS: int = 23
## A `pose_output` for each trailer that came with a seat's car. Its wheels follow those of all
## the seats.
const RECORD_KIND_TRAILERS: int = 24
## A `link_output` for each hitch and rope.
const RECORD_KIND_LINKS: int = 25

# The match as a whole.

## A `phase` code.
const STATE_OUTPUT_PHASE: int = 0
## 1 while paused.
const STATE_OUTPUT_PAUSED: int = 1
## Ticks since the set-up or the last rematch. It wraps at 16,777,216.
const STATE_OUTPUT_TICK: int = 2
## Since the start. Negative in the countdown, and still once the match is over, and in
## football's stoppages.
const STATE_OUTPUT_TIME_S: int = 3
## How far the poses are from the last tick's start (0) to its end (1).
const STATE_OUTPUT_BLEND: int = 4
## How many seats there are, empty ones included.
const STATE_OUTPUT_SEAT_COUNT: int = 5
## The length of the race, or 0 if there is none.
const STATE_OUTPUT_LAPS: int = 6
## The seat that leads, or -1.
const STATE_OUTPUT_LEADER: int = 7
## Until the time limit of a derby or of football, or the end of overtime. In a race, how long
## the others have once the winner is home. Otherwise -1.
const STATE_OUTPUT_TIME_LEFT_S: int = 8
## How many events wait to be read.
const STATE_OUTPUT_EVENT_COUNT: int = 9
## How many were dropped because too many were left unread.
const STATE_OUTPUT_EVENTS_DROPPED: int = 10
## How many cars are not wrecked.
const STATE_OUTPUT_CARS_RUNNING: int = 11
## Of a recording, a replay or a relayed run. Otherwise -1.
const STATE_OUTPUT_FIRST_TICK: int = 12
## The same, as far as it goes so far.
const STATE_OUTPUT_LAST_TICK: int = 13
## The first tick at which a replay was found to differ from its recording, or -1.
const STATE_OUTPUT_STRAYED_TICK: int = 14
## 1 while a recording grows. It is 0 once one has reached its limit.
const STATE_OUTPUT_RECORDING: int = 15
## 1 in a replay that is drawn from its trace, because another physics revision recorded it.
const STATE_OUTPUT_TRACED: int = 16
## The record's length, reserved slots included.
const STATE_OUTPUT_STRIDE: int = 32

# The stages of a match.

## Cars are held, and may rev.
const PHASE_COUNTDOWN: int = 0
## The clock runs.
const PHASE_RUNNING: int = 1
## The results stand. Cars may still drive.
const PHASE_OVER: int = 2

# Where to draw a car.

## The centre of mass in the world, m.
const POSE_OUTPUT_POSITION_X: int = 0
## The centre of mass in the world, m.
const POSE_OUTPUT_POSITION_Y: int = 1
## The centre of mass in the world, m.
const POSE_OUTPUT_POSITION_Z: int = 2
## The body's quaternion.
const POSE_OUTPUT_ORIENTATION_X: int = 3
## The body's quaternion.
const POSE_OUTPUT_ORIENTATION_Y: int = 4
## The body's quaternion.
const POSE_OUTPUT_ORIENTATION_Z: int = 5
## The body's quaternion.
const POSE_OUTPUT_ORIENTATION_W: int = 6
## In world axes, m/s.
const POSE_OUTPUT_VELOCITY_X: int = 7
## In world axes, m/s.
const POSE_OUTPUT_VELOCITY_Y: int = 8
## In world axes, m/s.
const POSE_OUTPUT_VELOCITY_Z: int = 9
## In world axes, rad/s.
const POSE_OUTPUT_ANGULAR_VELOCITY_X: int = 10
## In world axes, rad/s.
const POSE_OUTPUT_ANGULAR_VELOCITY_Y: int = 11
## In world axes, rad/s.
const POSE_OUTPUT_ANGULAR_VELOCITY_Z: int = 12
## 1, or 0 for a seat whose car was removed or is demolished.
const POSE_OUTPUT_PRESENT: int = 13
## The index of its first record among the wheels.
const POSE_OUTPUT_FIRST_WHEEL: int = 14
## How many wheels it has.
const POSE_OUTPUT_WHEEL_COUNT: int = 15
## About the world's Y axis. 0 faces -Z, and positive is to the left.
const POSE_OUTPUT_HEADING_RAD: int = 16
## From its nose to the way that it is going. Positive is to the left.
const POSE_OUTPUT_SLIP_RAD: int = 17
## How far it is in another's wake, 0 to 1.
const POSE_OUTPUT_SLIPSTREAM: int = 18
## Goes up when the seat's car or driver changes, so that `describe` can be read again.
const POSE_OUTPUT_REVISION: int = 19
## 1 while a wheel stands on a prop, a platform or another car.
const POSE_OUTPUT_CARRIED: int = 20
## 1 while it tows a trailer, or is one that is being towed.
const POSE_OUTPUT_HITCHED: int = 21
## Among `TRAILERS`, the seat whose car it came with.
const POSE_OUTPUT_SEAT: int = 22
## The record's length, reserved slots included.
const POSE_OUTPUT_STRIDE: int = 24

# A hitch or a rope between two vehicles. A seat may stand for its car, or for the trailer that
# came with that.

## What tows.
const LINK_OUTPUT_SEAT: int = 0
## What is towed.
const LINK_OUTPUT_TOWED_SEAT: int = 1
## Where it is fixed to what tows, in the world, m.
const LINK_OUTPUT_FROM_X: int = 2
## Where it is fixed to what tows, in the world, m.
const LINK_OUTPUT_FROM_Y: int = 3
## Where it is fixed to what tows, in the world, m.
const LINK_OUTPUT_FROM_Z: int = 4
## Where it is fixed to what is towed, in the world, m.
const LINK_OUTPUT_TO_X: int = 5
## Where it is fixed to what is towed, in the world, m.
const LINK_OUTPUT_TO_Y: int = 6
## Where it is fixed to what is towed, in the world, m.
const LINK_OUTPUT_TO_Z: int = 7
## On what is towed, in world axes, N.
const LINK_OUTPUT_FORCE_X: int = 8
## On what is towed, in world axes, N. At rest on the level, it is a trailer's nose weight.
const LINK_OUTPUT_FORCE_Y: int = 9
## On what is towed, in world axes, N.
const LINK_OUTPUT_FORCE_Z: int = 10
## A rope's length. It is 0 for a hitch.
const LINK_OUTPUT_ROPE_M: int = 11
## The record's length, reserved slots included.
const LINK_OUTPUT_STRIDE: int = 12

# A car's place in a race or a derby. A time that is not set is -1.

## From 1. It is 0 for an empty seat, and on a plain.
const STANDING_OUTPUT_POSITION: int = 0
## How many it has completed.
const STANDING_OUTPUT_LAPS: int = 1
## The one that it is in, from 1.
const STANDING_OUTPUT_SECTOR: int = 2
## Along the centre line, over all its laps. Negative on the grid.
const STANDING_OUTPUT_DISTANCE_M: int = 3
## The lap so far.
const STANDING_OUTPUT_LAP_S: int = 4
## Its last whole lap.
const STANDING_OUTPUT_LAST_LAP_S: int = 5
## Its best.
const STANDING_OUTPUT_BEST_LAP_S: int = 6
## Its last whole sector.
const STANDING_OUTPUT_LAST_SECTOR_S: int = 7
## Its time for the race.
const STANDING_OUTPUT_FINISH_S: int = 8
## How long ago the leader was where it is. -1 if over four laps.
const STANDING_OUTPUT_GAP_S: int = 9
## The same, behind the car one place ahead.
const STANDING_OUTPUT_INTERVAL_S: int = 10
## Whole laps behind the leader.
const STANDING_OUTPUT_LAPS_BEHIND: int = 11
## 1 while it faces and goes the wrong way.
const STANDING_OUTPUT_WRONG_WAY: int = 12
## 1 while it is beyond the run-off, or has not made up for a shortcut.
const STANDING_OUTPUT_OFF_COURSE: int = 13
## How often its bot has been put back on the road.
const STANDING_OUTPUT_RESCUES: int = 14
## 1 once it has finished.
const STANDING_OUTPUT_FINISHED: int = 15
## Its points in a derby or in football.
const STANDING_OUTPUT_SCORE: int = 16
## In a derby, how many whole parts' worth it has taken from others.
const STANDING_OUTPUT_DAMAGE_DEALT: int = 17
## In a derby, how many cars it has wrecked.
const STANDING_OUTPUT_WRECKS: int = 18
## When it was wrecked.
const STANDING_OUTPUT_WRECKED_S: int = 19
## The seat that is credited with that, or -1.
const STANDING_OUTPUT_WRECKED_BY: int = 20
## On a stage or a course, how often it has been put back, for any reason.
const STANDING_OUTPUT_RECOVERIES: int = 21
## What that has added to its times.
const STANDING_OUTPUT_PENALTY_S: int = 22
## On a stage, how many pace notes it has been called.
const STANDING_OUTPUT_NEXT_NOTE: int = 23
## In a rally, the sum of its finished stages. -1 once it has missed one.
const STANDING_OUTPUT_TOTAL_S: int = 24
## In a rally, how long its mechanics still have before the next stage.
const STANDING_OUTPUT_SERVICE_LEFT_S: int = 25
## In a rally, its place by `TOTAL_S` once it has finished this stage. Otherwise 0.
const STANDING_OUTPUT_OVERALL_POSITION: int = 26
## The record's length, reserved slots included.
const STANDING_OUTPUT_STRIDE: int = 48

# What a bot is doing.

## A `driver_mode` code.
const DRIVER_OUTPUT_MODE: int = 0
## 1 while its hazard lights are on.
const DRIVER_OUTPUT_HAZARD: int = 1
## The control as it gives it.
const DRIVER_OUTPUT_THROTTLE: int = 2
## The control as it gives it.
const DRIVER_OUTPUT_BRAKE: int = 3
## The control as it gives it.
const DRIVER_OUTPUT_STEER: int = 4
## The control as it gives it.
const DRIVER_OUTPUT_HANDBRAKE: int = 5
## The speed that it wants.
const DRIVER_OUTPUT_TARGET_SPEED_MPS: int = 6
## Where it means to be in a second, in the world, m.
const DRIVER_OUTPUT_AIM_X: int = 7
## Where it means to be in a second, in the world, m.
const DRIVER_OUTPUT_AIM_Y: int = 8
## Where it means to be in a second, in the world, m.
const DRIVER_OUTPUT_AIM_Z: int = 9
## Along its course.
const DRIVER_OUTPUT_DISTANCE_M: int = 10
## To the left of the middle of the road.
const DRIVER_OUTPUT_OFFSET_M: int = 11
## The seat, or the index among the others, of what it follows. 64 and up is a prop in a match,
## and -1 nothing.
const DRIVER_OUTPUT_LEADER: int = 12
## From its nose to that, or -1.
const DRIVER_OUTPUT_LEADER_GAP_M: int = 13
## What it has learnt that its car can do on this ground.
const DRIVER_OUTPUT_CORNERING_MPS2: int = 14
## What it has learnt that its car can do on this ground.
const DRIVER_OUTPUT_BRAKING_MPS2: int = 15
## How often it has been stuck since it last got going.
const DRIVER_OUTPUT_TRIES: int = 16
## Its setting.
const DRIVER_OUTPUT_SKILL: int = 17
## Its setting.
const DRIVER_OUTPUT_PACE: int = 18
## Hosted only: laps completed, or 1 at the end of an open path.
const DRIVER_OUTPUT_LAPS: int = 19
## Hosted only: the lap so far.
const DRIVER_OUTPUT_LAP_S: int = 20
## Hosted only: its last lap, or -1.
const DRIVER_OUTPUT_LAST_LAP_S: int = 21
## Hosted only: its best lap, or -1.
const DRIVER_OUTPUT_BEST_LAP_S: int = 22
## Hosted only: how often the host has put it back.
const DRIVER_OUTPUT_RESCUES: int = 23
## Hosted only: 1 while it asks to be put at the rescue pose.
const DRIVER_OUTPUT_WANTS_RESCUE: int = 24
## Hosted only: a clear place for its centre of mass, in the world, m.
const DRIVER_OUTPUT_RESCUE_X: int = 25
## Hosted only: a clear place for its centre of mass, in the world, m.
const DRIVER_OUTPUT_RESCUE_Y: int = 26
## Hosted only: a clear place for its centre of mass, in the world, m.
const DRIVER_OUTPUT_RESCUE_Z: int = 27
## Hosted only: its turn about the world's Y axis there.
const DRIVER_OUTPUT_RESCUE_HEADING_RAD: int = 28
## While it chases or flees, the gap between the two cars. Otherwise 0.
const DRIVER_OUTPUT_QUARRY_GAP_M: int = 29
## The record's length, reserved slots included.
const DRIVER_OUTPUT_STRIDE: int = 40

# What a bot is busy with.

## No bot drives.
const DRIVER_MODE_PERSON: int = 0
## Standing: in a countdown, at the end of its path, or with none.
const DRIVER_MODE_WAITING: int = 1
## On a clear road.
const DRIVER_MODE_DRIVING: int = 2
## Held up by another car.
const DRIVER_MODE_FOLLOWING: int = 3
## Pulled out to get by.
const DRIVER_MODE_PASSING: int = 4
## Holding a slide.
const DRIVER_MODE_DRIFTING: int = 5
## Backing out.
const DRIVER_MODE_REVERSING: int = 6
## Going to and fro to face the right way.
const DRIVER_MODE_TURNING_ROUND: int = 7
## Stopping for the view.
const DRIVER_MODE_SIGHTSEEING: int = 8
## Going straight on at a turn.
const DRIVER_MODE_MISSING_TURN: int = 9
## Waiting to be put back.
const DRIVER_MODE_STRANDED: int = 10
## In an arena: going for its target, which is the `LEADER`.
const DRIVER_MODE_CHARGING: int = 11
## The same, with its engine's end turned away.
const DRIVER_MODE_CHARGING_IN_REVERSE: int = 12
## In an arena: getting room for a charge.
const DRIVER_MODE_RUNNING_UP: int = 13
## In football: going for the ball, from behind it.
const DRIVER_MODE_CHALLENGING: int = 14
## In football: keeping between the ball and its own goal.
const DRIVER_MODE_SHADOWING: int = 15
## In football: fetching boost, or covering the far post.
const DRIVER_MODE_COVERING: int = 16
## Slowing or standing for a car or a person whose way crosses its own.
const DRIVER_MODE_GIVING_WAY: int = 17
## Slowing or standing for a closed line.
const DRIVER_MODE_AT_LINE: int = 18
## Going after its quarry.
const DRIVER_MODE_CHASING: int = 19
## Getting away from a chaser.
const DRIVER_MODE_FLEEING: int = 20

# A car or an obstacle that a hosted bot should mind.

## Its middle in the world, m.
const OBSTACLE_INPUT_POSITION_X: int = 0
## Its middle in the world, m.
const OBSTACLE_INPUT_POSITION_Y: int = 1
## Its middle in the world, m.
const OBSTACLE_INPUT_POSITION_Z: int = 2
## In world axes, m/s.
const OBSTACLE_INPUT_VELOCITY_X: int = 3
## In world axes, m/s.
const OBSTACLE_INPUT_VELOCITY_Y: int = 4
## In world axes, m/s.
const OBSTACLE_INPUT_VELOCITY_Z: int = 5
## About the world's Y axis. 0 faces -Z, and positive is to the left.
const OBSTACLE_INPUT_HEADING_RAD: int = 6
## 0 is taken as 1.8.
const OBSTACLE_INPUT_WIDTH_M: int = 7
## 0 is taken as 4.5.
const OBSTACLE_INPUT_LENGTH_M: int = 8
## 1 makes it no body, but a closed line of this width, which stops the traffic that has its
## heading.
const OBSTACLE_INPUT_STOP_LINE: int = 9
## The record's length, reserved slots included.
const OBSTACLE_INPUT_STRIDE: int = 12

# Where to draw a prop or a platform.

## Half its height below its middle, in the world, m. That is on the ground while it stands
## upright.
const PROP_OUTPUT_POSITION_X: int = 0
## Half its height below its middle, in the world, m. That is on the ground while it stands
## upright.
const PROP_OUTPUT_POSITION_Y: int = 1
## Half its height below its middle, in the world, m. That is on the ground while it stands
## upright.
const PROP_OUTPUT_POSITION_Z: int = 2
## About the world's Y axis. 0 faces -Z, and positive is to the left.
const PROP_OUTPUT_HEADING_RAD: int = 3
## In world axes, m/s.
const PROP_OUTPUT_VELOCITY_X: int = 4
## In world axes, m/s.
const PROP_OUTPUT_VELOCITY_Y: int = 5
## In world axes, m/s.
const PROP_OUTPUT_VELOCITY_Z: int = 6
## What `add_prop` or `add_platform` answered.
const PROP_OUTPUT_ID: int = 7
## Along its X, or its diameter.
const PROP_OUTPUT_WIDTH_M: int = 8
## Along its Z, or its diameter.
const PROP_OUTPUT_LENGTH_M: int = 9
## 1 for a cylinder or a ball. 0 for a box, or the box round a hull.
const PROP_OUTPUT_ROUND: int = 10
## Along its Y. It is 0 for a ball, whose width is its diameter.
const PROP_OUTPUT_HEIGHT_M: int = 11
## Its quaternion, about its middle.
const PROP_OUTPUT_ORIENTATION_X: int = 12
## Its quaternion.
const PROP_OUTPUT_ORIENTATION_Y: int = 13
## Its quaternion.
const PROP_OUTPUT_ORIENTATION_Z: int = 14
## Its quaternion.
const PROP_OUTPUT_ORIENTATION_W: int = 15
## The record's length, reserved slots included.
const PROP_OUTPUT_STRIDE: int = 16

# Where to draw a part that has fallen off.

## Its middle, in the world, m.
const DEBRIS_OUTPUT_POSITION_X: int = 0
## Its middle, in the world, m.
const DEBRIS_OUTPUT_POSITION_Y: int = 1
## Its middle, in the world, m.
const DEBRIS_OUTPUT_POSITION_Z: int = 2
## Its quaternion. Its own axes are those that it had on the car.
const DEBRIS_OUTPUT_ORIENTATION_X: int = 3
## Its quaternion.
const DEBRIS_OUTPUT_ORIENTATION_Y: int = 4
## Its quaternion.
const DEBRIS_OUTPUT_ORIENTATION_Z: int = 5
## Its quaternion.
const DEBRIS_OUTPUT_ORIENTATION_W: int = 6
## Whose car it came from.
const DEBRIS_OUTPUT_SEAT: int = 7
## A `part` code.
const DEBRIS_OUTPUT_PART: int = 8
## Along its own X, m.
const DEBRIS_OUTPUT_SIZE_X: int = 9
## Along its own Y, m.
const DEBRIS_OUTPUT_SIZE_Y: int = 10
## Along its own Z, m.
const DEBRIS_OUTPUT_SIZE_Z: int = 11
## The record's length, reserved slots included.
const DEBRIS_OUTPUT_STRIDE: int = 16

# Where to draw a ghost, and how a player stands to it.

## Its centre of mass in the world, m.
const GHOST_OUTPUT_POSITION_X: int = 0
## Its centre of mass in the world, m.
const GHOST_OUTPUT_POSITION_Y: int = 1
## Its centre of mass in the world, m.
const GHOST_OUTPUT_POSITION_Z: int = 2
## Its quaternion.
const GHOST_OUTPUT_ORIENTATION_X: int = 3
## Its quaternion.
const GHOST_OUTPUT_ORIENTATION_Y: int = 4
## Its quaternion.
const GHOST_OUTPUT_ORIENTATION_Z: int = 5
## Its quaternion.
const GHOST_OUTPUT_ORIENTATION_W: int = 6
## Along its nose, to spin its wheels by.
const GHOST_OUTPUT_SPEED_MPS: int = 7
## Of its road wheels. Positive is to the right.
const GHOST_OUTPUT_STEER_RAD: int = 8
## How far it has got.
const GHOST_OUTPUT_DISTANCE_M: int = 9
## 1 once its run is over.
const GHOST_OUTPUT_FINISHED: int = 10
## How long ago it was where the player is. Negative when the player is ahead.
const GHOST_OUTPUT_GAP_S: int = 11
## How far the player has got, by the same measure.
const GHOST_OUTPUT_PLAYER_DISTANCE_M: int = 12
## The record's length, reserved slots included.
const GHOST_OUTPUT_STRIDE: int = 16

# One thing that happened in a match.

## An `event_kind` code.
const MATCH_EVENT_OUTPUT_KIND: int = 0
## A measure whose meaning depends on the kind.
const MATCH_EVENT_OUTPUT_VALUE: int = 1
## A count or an id whose meaning depends on the kind.
const MATCH_EVENT_OUTPUT_NUMBER: int = 2
## The tick that it happened in. It wraps at 16,777,216.
const MATCH_EVENT_OUTPUT_TICK: int = 3
## One more than the event before. It wraps at 16,777,216.
const MATCH_EVENT_OUTPUT_SEQUENCE: int = 4
## Whose car it happened to, or -1.
const MATCH_EVENT_OUTPUT_SEAT: int = 5
## The id of the prop that it happened to, or -1.
const MATCH_EVENT_OUTPUT_PROP: int = 6
## In an impact or a scrape, the other car. For a wreck, the car to thank. Or -1.
const MATCH_EVENT_OUTPUT_OTHER_SEAT: int = 7
## In an impact or a scrape, the other prop, or -1. With neither, it hit a wall.
const MATCH_EVENT_OUTPUT_OTHER_PROP: int = 8
## Where, in the world, m.
const MATCH_EVENT_OUTPUT_POSITION_X: int = 9
## Where, in the world, m.
const MATCH_EVENT_OUTPUT_POSITION_Y: int = 10
## Where, in the world, m.
const MATCH_EVENT_OUTPUT_POSITION_Z: int = 11
## In an impact, how many whole parts' worth the seat's car lost.
const MATCH_EVENT_OUTPUT_DAMAGE: int = 12
## The same for the other car.
const MATCH_EVENT_OUTPUT_OTHER_DAMAGE: int = 13
## In an impact, the energy that the two shared.
const MATCH_EVENT_OUTPUT_ENERGY_J: int = 14
## The record's length, reserved slots included.
const MATCH_EVENT_OUTPUT_STRIDE: int = 24

# A ribbon or a line of the venue, in the order to paint them.

## A `strip_kind` code.
const STRIP_OUTPUT_KIND: int = 0
## The id of its surface.
const STRIP_OUTPUT_SURFACE: int = 1
## The index of its first record among the rungs.
const STRIP_OUTPUT_FIRST_RUNG: int = 2
## How many rungs it has.
const STRIP_OUTPUT_RUNG_COUNT: int = 3
## How tall a wall or a pillar is.
const STRIP_OUTPUT_HEIGHT_M: int = 4
## The record's length, reserved slots included.
const STRIP_OUTPUT_STRIDE: int = 8

# The first thing that a ray met.

## From where the ray began, or -1 if it met nothing.
const RAY_OUTPUT_DISTANCE_M: int = 0
## In the world, m.
const RAY_OUTPUT_POSITION_X: int = 1
## In the world, m.
const RAY_OUTPUT_POSITION_Y: int = 2
## In the world, m.
const RAY_OUTPUT_POSITION_Z: int = 3
## Of length one. It faces the ray.
const RAY_OUTPUT_NORMAL_X: int = 4
## Of length one. It faces the ray.
const RAY_OUTPUT_NORMAL_Y: int = 5
## Of length one. It faces the ray.
const RAY_OUTPUT_NORMAL_Z: int = 6
## The id of the surface there.
const RAY_OUTPUT_SURFACE: int = 7
## The car that it met, or -1.
const RAY_OUTPUT_SEAT: int = 8
## The id of the prop or platform that it met, or -1.
const RAY_OUTPUT_PROP: int = 9
## The record's length, reserved slots included.
const RAY_OUTPUT_STRIDE: int = 12

# What a strip is.

## A length of road with one surface, or an arena's floor or a patch on it.
const STRIP_KIND_ROAD: int = 0
## A kerb, just outside the road.
const STRIP_KIND_KERB: int = 1
## From the road's edge to the wall, under any kerb. On a stage, a part of the verge.
const STRIP_KIND_RUN_OFF: int = 2
## The foot of a wall. A line.
const STRIP_KIND_WALL: int = 3
## The middle of the road, for a minimap. A line.
const STRIP_KIND_CENTRE_LINE: int = 4
## The paint across the road.
const STRIP_KIND_START_LINE: int = 5
## The foot of a solid pillar. A line that closes.
const STRIP_KIND_PILLAR: int = 6
## One row of the open country round a stage or a hilly circuit, or a bank beside that circuit.
## It dips under the verges.
const STRIP_KIND_LAND: int = 7
## One face of a snowbank.
const STRIP_KIND_BANK: int = 8
## The paint across the road.
const STRIP_KIND_FINISH_LINE: int = 9
## The paint across the road where a split is timed.
const STRIP_KIND_SPLIT_LINE: int = 10
## A white line on a pitch.
const STRIP_KIND_MARKING: int = 11
## The side, the underside or the end of a bridge.
const STRIP_KIND_BRIDGE: int = 12
## The top or a side of a ramp in an arena.
const STRIP_KIND_RAMP: int = 13

# Two points across a strip. Each two rungs make a quad. On a line both points are the same.

## Looking along the strip, in the world, m.
const RUNG_OUTPUT_LEFT_X: int = 0
## Looking along the strip, in the world, m.
const RUNG_OUTPUT_LEFT_Y: int = 1
## Looking along the strip, in the world, m.
const RUNG_OUTPUT_LEFT_Z: int = 2
## Looking along the strip, in the world, m.
const RUNG_OUTPUT_RIGHT_X: int = 3
## Looking along the strip, in the world, m.
const RUNG_OUTPUT_RIGHT_Y: int = 4
## Looking along the strip, in the world, m.
const RUNG_OUTPUT_RIGHT_Z: int = 5
## The record's length, reserved slots included.
const RUNG_OUTPUT_STRIDE: int = 6

# Where a car starts.

## On the ground, in the world, m.
const GRID_OUTPUT_POSITION_X: int = 0
## On the ground, in the world, m.
const GRID_OUTPUT_POSITION_Y: int = 1
## On the ground, in the world, m.
const GRID_OUTPUT_POSITION_Z: int = 2
## About the world's Y axis. 0 faces -Z, and positive is to the left.
const GRID_OUTPUT_HEADING_RAD: int = 3
## The record's length, reserved slots included.
const GRID_OUTPUT_STRIDE: int = 8

# One metre of the road of a circuit, a stage or a course, in the order that it is driven.

## The middle of the road, in the world, m.
const ROAD_OUTPUT_POSITION_X: int = 0
## The middle of the road, in the world, m.
const ROAD_OUTPUT_POSITION_Y: int = 1
## The middle of the road, in the world, m.
const ROAD_OUTPUT_POSITION_Z: int = 2
## About the world's Y axis. 0 faces -Z, and positive is to the left.
const ROAD_OUTPUT_HEADING_RAD: int = 3
## One over its radius. Positive turns left.
const ROAD_OUTPUT_CURVATURE_PER_M: int = 4
## From edge to edge.
const ROAD_OUTPUT_WIDTH_M: int = 5
## The id of its surface.
const ROAD_OUTPUT_SURFACE: int = 6
## An `edge_kind` code.
const ROAD_OUTPUT_LEFT_EDGE: int = 7
## An `edge_kind` code.
const ROAD_OUTPUT_RIGHT_EDGE: int = 8
## How far its left edge is raised.
const ROAD_OUTPUT_BANKING_RAD: int = 9
## From this point to its left edge. The rest of its width is to the right.
const ROAD_OUTPUT_LEFT_M: int = 10
## The record's length, reserved slots included.
const ROAD_OUTPUT_STRIDE: int = 12

# What lies beside a stage's road.

## Ground that can be driven on.
const EDGE_KIND_VERGE: int = 0
## The ground falls away.
const EDGE_KIND_CLIFF: int = 1
## It holds a car in.
const EDGE_KIND_SNOWBANK: int = 2
## A stone wall.
const EDGE_KIND_WALL: int = 3

# Something that stands still in a venue.

## Its middle on the ground, in the world, m.
const FIXTURE_OUTPUT_POSITION_X: int = 0
## Its middle on the ground, in the world, m.
const FIXTURE_OUTPUT_POSITION_Y: int = 1
## Its middle on the ground, in the world, m.
const FIXTURE_OUTPUT_POSITION_Z: int = 2
## Towards the road, about the world's Y axis. 0 faces -Z, and positive is to the left.
const FIXTURE_OUTPUT_HEADING_RAD: int = 3
## A `fixture_kind` code.
const FIXTURE_OUTPUT_KIND: int = 4
## Seen from above. A tree's is its trunk's.
const FIXTURE_OUTPUT_RADIUS_M: int = 5
## How tall to draw it.
const FIXTURE_OUTPUT_HEIGHT_M: int = 6
## The record's length, reserved slots included.
const FIXTURE_OUTPUT_STRIDE: int = 12

# What a fixture is.

## Solid.
const FIXTURE_KIND_TREE: int = 0
## Solid.
const FIXTURE_KIND_ROCK: int = 1
## Solid.
const FIXTURE_KIND_POST: int = 2
## Where a bale starts. It moves, so draw it from the props, which begin with the bales.
const FIXTURE_KIND_BALE: int = 3
## Room for a building or the like. Nothing is there to hit.
const FIXTURE_KIND_SCENERY: int = 4
## Room for a few people. Nothing is there to hit.
const FIXTURE_KIND_SPECTATORS: int = 5

# One pace note. `describe` gives its text.

## A `note_kind` code.
const NOTE_OUTPUT_KIND: int = 0
## Along the road.
const NOTE_OUTPUT_START_M: int = 1
## Along the road.
const NOTE_OUTPUT_END_M: int = 2
## Of a bend: -1 left, 1 right. Otherwise 0.
const NOTE_OUTPUT_DIRECTION: int = 3
## Of a bend: 0 for a hairpin, then 1 (slow) to 6 (fast). Otherwise -1.
const NOTE_OUTPUT_GRADE: int = 4
## A bend's tightest.
const NOTE_OUTPUT_RADIUS_M: int = 5
## 1 if the bend goes on for a while.
const NOTE_OUTPUT_LONG: int = 6
## 1 if its second half is the tighter.
const NOTE_OUTPUT_TIGHTENS: int = 7
## 1 if its first half is the tighter.
const NOTE_OUTPUT_OPENS: int = 8
## 1 if something solid stands just inside it.
const NOTE_OUTPUT_DONT_CUT: int = 9
## 1 if the approach is much faster than the bend, or the ground outside it falls away.
const NOTE_OUTPUT_CAUTION: int = 10
## 1 if the next note follows at once.
const NOTE_OUTPUT_INTO: int = 11
## To the next note, if that is called. Otherwise 0.
const NOTE_OUTPUT_DISTANCE_M: int = 12
## The record's length, reserved slots included.
const NOTE_OUTPUT_STRIDE: int = 16

# What a pace note is about.

## A bend.
const NOTE_KIND_BEND: int = 0
## A brow that makes a fast car light.
const NOTE_KIND_CREST: int = 1
## A lip that throws a car.
const NOTE_KIND_JUMP: int = 2
## Water across the road.
const NOTE_KIND_FORD: int = 3
## The road changes to another surface.
const NOTE_KIND_SURFACE: int = 4
## The flying finish.
const NOTE_KIND_FINISH: int = 5

# Why a car was put back.

## Its driver or the game asked.
const RECOVERY_CAUSE_ASKED: int = 0
## It was off the course for too long.
const RECOVERY_CAUSE_OFF_COURSE: int = 1
## It went over a cliff, or fell off a course.
const RECOVERY_CAUSE_FELL: int = 2

# One triangle of a course. Both its faces are solid.

## A corner, in the world, m.
const TRIANGLE_OUTPUT_A_X: int = 0
## A corner, in the world, m.
const TRIANGLE_OUTPUT_A_Y: int = 1
## A corner, in the world, m.
const TRIANGLE_OUTPUT_A_Z: int = 2
## A corner, in the world, m.
const TRIANGLE_OUTPUT_B_X: int = 3
## A corner, in the world, m.
const TRIANGLE_OUTPUT_B_Y: int = 4
## A corner, in the world, m.
const TRIANGLE_OUTPUT_B_Z: int = 5
## A corner, in the world, m.
const TRIANGLE_OUTPUT_C_X: int = 6
## A corner, in the world, m.
const TRIANGLE_OUTPUT_C_Y: int = 7
## A corner, in the world, m.
const TRIANGLE_OUTPUT_C_Z: int = 8
## The id of its surface.
const TRIANGLE_OUTPUT_SURFACE: int = 9
## The record's length, reserved slots included.
const TRIANGLE_OUTPUT_STRIDE: int = 12

# A disc that a car must pass through.

## Its middle, in the world, m.
const GATE_OUTPUT_POSITION_X: int = 0
## Its middle, in the world, m.
const GATE_OUTPUT_POSITION_Y: int = 1
## Its middle, in the world, m.
const GATE_OUTPUT_POSITION_Z: int = 2
## The way through it.
const GATE_OUTPUT_FORWARD_X: int = 3
## The way through it.
const GATE_OUTPUT_FORWARD_Y: int = 4
## The way through it.
const GATE_OUTPUT_FORWARD_Z: int = 5
## Its radius.
const GATE_OUTPUT_RADIUS_M: int = 6
## From the start.
const GATE_OUTPUT_DISTANCE_M: int = 7
## The record's length, reserved slots included.
const GATE_OUTPUT_STRIDE: int = 12

# A game of football as a whole.

## A `period` code.
const FOOTBALL_OUTPUT_PERIOD: int = 0
## Its goals.
const FOOTBALL_OUTPUT_BLUE: int = 1
## Its goals.
const FOOTBALL_OUTPUT_ORANGE: int = 2
## 1 once the next goal wins.
const FOOTBALL_OUTPUT_OVERTIME: int = 3
## How fast the world is shown: 1, or less in slow motion and a replay. Velocities are scaled by
## it.
const FOOTBALL_OUTPUT_RATE: int = 4
## Until a kickoff's countdown, the slow motion or the replay ends. Otherwise 0.
const FOOTBALL_OUTPUT_PERIOD_LEFT_S: int = 5
## The `team` code of the last goal, or -1.
const FOOTBALL_OUTPUT_SCORING_TEAM: int = 6
## Its scorer's seat, or -1.
const FOOTBALL_OUTPUT_SCORER: int = 7
## The seat that assisted it, or -1.
const FOOTBALL_OUTPUT_ASSIST: int = 8
## The seat that turned it into its own goal, or -1.
const FOOTBALL_OUTPUT_OWN_GOAL: int = 9
## The record's length, reserved slots included.
const FOOTBALL_OUTPUT_STRIDE: int = 16

# What is going on in a game of football.

## Cars are held for the countdown.
const PERIOD_KICKOFF: int = 0
## The clock runs.
const PERIOD_PLAY: int = 1
## The slow motion after a goal.
const PERIOD_GOAL: int = 2
## The goal is shown again.
const PERIOD_REPLAY: int = 3
## The result stands.
const PERIOD_OVER: int = 4

# A side in football. The first half of the seats are blue.

## Defends the goal at +Z.
const TEAM_BLUE: int = 0
## Defends the goal at -Z.
const TEAM_ORANGE: int = 1

# Where to draw the ball.

## Its middle, in the world, m.
const BALL_OUTPUT_POSITION_X: int = 0
## Its middle, in the world, m.
const BALL_OUTPUT_POSITION_Y: int = 1
## Its middle, in the world, m.
const BALL_OUTPUT_POSITION_Z: int = 2
## In world axes, m/s. It rolls without slipping.
const BALL_OUTPUT_VELOCITY_X: int = 3
## In world axes, m/s.
const BALL_OUTPUT_VELOCITY_Y: int = 4
## In world axes, m/s.
const BALL_OUTPUT_VELOCITY_Z: int = 5
## About the world's Y axis. Positive curls it to the left.
const BALL_OUTPUT_SPIN_RADPS: int = 6
## Its radius.
const BALL_OUTPUT_RADIUS_M: int = 7
## The seat that last played it since the kickoff, or -1.
const BALL_OUTPUT_LAST_TOUCH: int = 8
## The `team` code of the side that would score if it rolled on, or -1.
const BALL_OUTPUT_ON_TARGET: int = 9
## The record's length, reserved slots included.
const BALL_OUTPUT_STRIDE: int = 12

# A boost pad.

## On the ground, in the world, m.
const PAD_OUTPUT_POSITION_X: int = 0
## On the ground, in the world, m.
const PAD_OUTPUT_POSITION_Y: int = 1
## On the ground, in the world, m.
const PAD_OUTPUT_POSITION_Z: int = 2
## A car whose middle comes this near takes it.
const PAD_OUTPUT_RADIUS_M: int = 3
## 1 for a big one.
const PAD_OUTPUT_BIG: int = 4
## Until it returns. 0 while it is there.
const PAD_OUTPUT_WAIT_S: int = 5
## What it adds to a tank.
const PAD_OUTPUT_BOOST: int = 6
## The burst of boost that it gives.
const PAD_OUTPUT_BURST_S: int = 7
## The record's length, reserved slots included.
const PAD_OUTPUT_STRIDE: int = 8

# One car in a game of football.

## A `team` code.
const PLAYER_OUTPUT_TEAM: int = 0
## What is in its tank.
const PLAYER_OUTPUT_BOOST: int = 1
## 1 while it burns.
const PLAYER_OUTPUT_BOOSTING: int = 2
## 1 during a dodge.
const PLAYER_OUTPUT_AIRBORNE: int = 3
## 1 if a press would dodge.
const PLAYER_OUTPUT_CAN_DODGE: int = 4
## 1 while it is fast enough to demolish.
const PLAYER_OUTPUT_SUPERSONIC: int = 5
## Until it returns, or 0.
const PLAYER_OUTPUT_DEMOLISHED_S: int = 6
## For all that follows.
const PLAYER_OUTPUT_POINTS: int = 7
## Its goals.
const PLAYER_OUTPUT_GOALS: int = 8
## Its assists.
const PLAYER_OUTPUT_ASSISTS: int = 9
## Its saves.
const PLAYER_OUTPUT_SAVES: int = 10
## Its shots.
const PLAYER_OUTPUT_SHOTS: int = 11
## How many cars it has demolished.
const PLAYER_OUTPUT_DEMOLITIONS: int = 12
## Its touches of the ball.
const PLAYER_OUTPUT_TOUCHES: int = 13
## Its own goals, which cost no points.
const PLAYER_OUTPUT_OWN_GOALS: int = 14
## The record's length, reserved slots included.
const PLAYER_OUTPUT_STRIDE: int = 24

# One of the sounds that a car makes.

## The engine under load.
const VOICE_PULLING: int = 0
## The engine with no load.
const VOICE_COASTING: int = 1
## Tyres that slide on a hard road.
const VOICE_SQUEAL: int = 2
## Tyres on loose ground.
const VOICE_CRUNCH: int = 3
## The road and the wind.
const VOICE_ROAR: int = 4
## A hit. It is played once, and the others loop.
const VOICE_CRASH: int = 5

# How to play one voice. A mix has one of these for each `voice` code.

## A factor on its amplitude, from 0 to 1. At 0 it can be stopped.
const VOICE_OUTPUT_LEVEL: int = 0
## A factor on its speed.
const VOICE_OUTPUT_PITCH: int = 1
## The record's length, reserved slots included.
const VOICE_OUTPUT_STRIDE: int = 2

# Where a mesh lies on a dented car.

## The `least` of the car's `lattice`, m.
const BEND_INPUT_LEAST_X: int = 0
## The `least` of the car's `lattice`, m.
const BEND_INPUT_LEAST_Y: int = 1
## The `least` of the car's `lattice`, m.
const BEND_INPUT_LEAST_Z: int = 2
## The `most` of the car's `lattice`, m.
const BEND_INPUT_MOST_X: int = 3
## The `most` of the car's `lattice`, m.
const BEND_INPUT_MOST_Y: int = 4
## The `most` of the car's `lattice`, m.
const BEND_INPUT_MOST_Z: int = 5
## The mesh's origin, in car axes, from the centre of mass, m.
const BEND_INPUT_POSITION_X: int = 6
## The mesh's origin, in car axes, from the centre of mass, m.
const BEND_INPUT_POSITION_Y: int = 7
## The mesh's origin, in car axes, from the centre of mass, m.
const BEND_INPUT_POSITION_Z: int = 8
## The mesh's X axis, in car axes. Its length is the scale.
const BEND_INPUT_RIGHT_X: int = 9
## The mesh's X axis, in car axes. Its length is the scale.
const BEND_INPUT_RIGHT_Y: int = 10
## The mesh's X axis, in car axes. Its length is the scale.
const BEND_INPUT_RIGHT_Z: int = 11
## The mesh's Y axis.
const BEND_INPUT_UP_X: int = 12
## The mesh's Y axis.
const BEND_INPUT_UP_Y: int = 13
## The mesh's Y axis.
const BEND_INPUT_UP_Z: int = 14
## The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are.
const BEND_INPUT_BACK_X: int = 15
## The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are.
const BEND_INPUT_BACK_Y: int = 16
## The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are.
const BEND_INPUT_BACK_Z: int = 17
## The height of the folds in dented metal, as a share of the dent's depth. 0.22 suits steel.
const BEND_INPUT_CRUMPLE: int = 18
## The record's length, reserved slots included.
const BEND_INPUT_STRIDE: int = 19

# How a part leaves a hosted car.

## The part's middle, in the world, m.
const THROW_OUTPUT_POSITION_X: int = 0
## The part's middle, in the world, m.
const THROW_OUTPUT_POSITION_Y: int = 1
## The part's middle, in the world, m.
const THROW_OUTPUT_POSITION_Z: int = 2
## In world axes, m/s.
const THROW_OUTPUT_VELOCITY_X: int = 3
## In world axes, m/s.
const THROW_OUTPUT_VELOCITY_Y: int = 4
## In world axes, m/s.
const THROW_OUTPUT_VELOCITY_Z: int = 5
## In world axes, rad/s.
const THROW_OUTPUT_ANGULAR_VELOCITY_X: int = 6
## In world axes, rad/s.
const THROW_OUTPUT_ANGULAR_VELOCITY_Y: int = 7
## In world axes, rad/s.
const THROW_OUTPUT_ANGULAR_VELOCITY_Z: int = 8
## It starts inside its car, so let it pass through that for this long.
const THROW_OUTPUT_LOOSE_S: int = 9
## The record's length, reserved slots included.
const THROW_OUTPUT_STRIDE: int = 10
