/* Gripline: car physics for games made in other engines.
 *
 * Every function that returns int32_t returns a status: 0 is success, and gripline_last_error()
 * explains anything else. The caller owns every buffer. Any function may be called on any thread.
 */

#ifndef GRIPLINE_H
#define GRIPLINE_H

/* Written by `cargo xtask generate`. Do not edit. */

#include <stddef.h>
#include <stdint.h>

/* Statuses. */
#define GRIPLINE_OK                                   0 /**< The call did its work. */
#define GRIPLINE_NULL_POINTER                         1 /**< A pointer that is needed was null. */
#define GRIPLINE_INVALID_HANDLE                       2 /**< The handle is freed, made up, of another kind, or from another copy of the library. */
#define GRIPLINE_INVALID_DATA                         3 /**< A name is unknown, or a car, set-up, command or route is malformed or out of range. */
#define GRIPLINE_IO                                   4 /**< A file could not be read or written. */
#define GRIPLINE_INVALID_INPUT                        5 /**< An input is not finite, is past its limit, or makes no sense. */
#define GRIPLINE_SHORT_INPUT                          6 /**< There are fewer inputs than the car needs, or an array ends part way through a record. */
#define GRIPLINE_INVALID_TIME_STEP                    7 /**< The length of the tick or frame is outside the supported range. */
#define GRIPLINE_DIVERGED                             8 /**< The car's numbers stopped being finite, and it was reset. */
#define GRIPLINE_BUFFER_TOO_SMALL                     9 /**< The text does not fit in the buffer. */
#define GRIPLINE_TOO_MANY_HANDLES                    10 /**< The limit on live handles has been reached. */
#define GRIPLINE_INTERNAL                            11 /**< A bug in Gripline. Reset the car, or free the handle. */
#define GRIPLINE_NO_DEVICE                           12 /**< No such steering wheel or other device is attached, or it has been unplugged. */
#define GRIPLINE_PERMISSION_DENIED                   13 /**< The system keeps a device, or its motor, from this program. */

/* The inputs begin with this record. One `wheel_input` record for each wheel follows it. */
#define GRIPLINE_INPUT_THROTTLE                       0 /**< 0 to 1. */
#define GRIPLINE_INPUT_BRAKE                          1 /**< 0 to 1. */
#define GRIPLINE_INPUT_STEER                          2 /**< -1 (left) to 1 (right). */
#define GRIPLINE_INPUT_HANDBRAKE                      3 /**< 0 to 1. */
#define GRIPLINE_INPUT_CLUTCH                         4 /**< The clutch pedal, 0 (up) to 1 (pressed). */
#define GRIPLINE_INPUT_SHIFT                          5 /**< 1 shifts up and -1 down, once each time it is pressed. */
#define GRIPLINE_INPUT_GEAR_LEVER                     6 /**< Read only in H-pattern mode: -1 reverse, 0 neutral, 1 and up. */
#define GRIPLINE_INPUT_BOOST                          7 /**< Thrust along the nose, 0 to 1. A car with a tank of boost burns that. */
#define GRIPLINE_INPUT_SLIPSTREAM                     8 /**< How far the car is in another's wake, 0 to 1. */
#define GRIPLINE_INPUT_POSITION_X                     9 /**< The centre of mass in the world, m. */
#define GRIPLINE_INPUT_POSITION_Y                    10 /**< The centre of mass in the world, m. */
#define GRIPLINE_INPUT_POSITION_Z                    11 /**< The centre of mass in the world, m. */
#define GRIPLINE_INPUT_ORIENTATION_X                 12 /**< The body's quaternion. */
#define GRIPLINE_INPUT_ORIENTATION_Y                 13 /**< The body's quaternion. */
#define GRIPLINE_INPUT_ORIENTATION_Z                 14 /**< The body's quaternion. */
#define GRIPLINE_INPUT_ORIENTATION_W                 15 /**< The body's quaternion. */
#define GRIPLINE_INPUT_VELOCITY_X                    16 /**< Of the centre of mass, in world axes, m/s. */
#define GRIPLINE_INPUT_VELOCITY_Y                    17 /**< Of the centre of mass, in world axes, m/s. */
#define GRIPLINE_INPUT_VELOCITY_Z                    18 /**< Of the centre of mass, in world axes, m/s. */
#define GRIPLINE_INPUT_ANGULAR_VELOCITY_X            19 /**< In world axes, rad/s. */
#define GRIPLINE_INPUT_ANGULAR_VELOCITY_Y            20 /**< In world axes, rad/s. */
#define GRIPLINE_INPUT_ANGULAR_VELOCITY_Z            21 /**< In world axes, rad/s. */
#define GRIPLINE_INPUT_STRIDE                        22 /**< The record's length, reserved slots included. */

/* What one wheel's ray found. Wheels run front left, front right, rear left, rear right. */
#define GRIPLINE_WHEEL_INPUT_DISTANCE_M               0 /**< From the wheel's ray origin, along the car's -Y, to the ground. Negative for no hit. */
#define GRIPLINE_WHEEL_INPUT_NORMAL_X                 1 /**< The ground's normal, in world axes. */
#define GRIPLINE_WHEEL_INPUT_NORMAL_Y                 2 /**< The ground's normal, in world axes. */
#define GRIPLINE_WHEEL_INPUT_NORMAL_Z                 3 /**< The ground's normal, in world axes. */
#define GRIPLINE_WHEEL_INPUT_GROUND_VELOCITY_X        4 /**< The ground's velocity at the hit, in world axes, m/s. */
#define GRIPLINE_WHEEL_INPUT_GROUND_VELOCITY_Y        5 /**< The ground's velocity at the hit, in world axes, m/s. */
#define GRIPLINE_WHEEL_INPUT_GROUND_VELOCITY_Z        6 /**< The ground's velocity at the hit, in world axes, m/s. */
#define GRIPLINE_WHEEL_INPUT_SURFACE                  7 /**< The surface's id: a `surface` code, or one that the car's file adds. 0 is dry tarmac. */
#define GRIPLINE_WHEEL_INPUT_STRIDE                   8 /**< The record's length, reserved slots included. */

/* This record may follow the last wheel's. A host that has nothing to say in it may leave it out. */
#define GRIPLINE_EXTRA_INPUT_CONTACT_COUNT            0 /**< How many `contact_input` records follow this one, up to 16. */
#define GRIPLINE_EXTRA_INPUT_STRIDE                   8 /**< The record's length, reserved slots included. */

/* A contact of the car's body in the host's last tick. All those with one other body make one hit. */
#define GRIPLINE_CONTACT_INPUT_POSITION_X             0 /**< The point, in the world, m. */
#define GRIPLINE_CONTACT_INPUT_POSITION_Y             1 /**< The point, in the world, m. */
#define GRIPLINE_CONTACT_INPUT_POSITION_Z             2 /**< The point, in the world, m. */
#define GRIPLINE_CONTACT_INPUT_NORMAL_X               3 /**< In world axes, either way round. */
#define GRIPLINE_CONTACT_INPUT_NORMAL_Y               4 /**< In world axes, either way round. */
#define GRIPLINE_CONTACT_INPUT_NORMAL_Z               5 /**< In world axes, either way round. */
#define GRIPLINE_CONTACT_INPUT_CLOSING_MPS            6 /**< Along the normal at the point, before the host's solver ran. */
#define GRIPLINE_CONTACT_INPUT_OTHER_ID               7 /**< Any whole number up to 16,777,216 that tells the other body from the rest. */
#define GRIPLINE_CONTACT_INPUT_OTHER_MASS_KG          8 /**< The other body's effective mass at the point, along the normal. 0 if it cannot move. */
#define GRIPLINE_CONTACT_INPUT_BOUNCE                 9 /**< The pair's restitution, 0 to 1. */
#define GRIPLINE_CONTACT_INPUT_SLIDING_MPS           10 /**< Across the normal at the point, for scrapes. */
#define GRIPLINE_CONTACT_INPUT_STRIDE                16 /**< The record's length, reserved slots included. */

/* One point at which an engine found the car's body touching another, at the start of its last tick. All is in world axes. */
#define GRIPLINE_TOUCH_INPUT_POSITION_X               0 /**< The point, m. */
#define GRIPLINE_TOUCH_INPUT_POSITION_Y               1 /**< The point, m. */
#define GRIPLINE_TOUCH_INPUT_POSITION_Z               2 /**< The point, m. */
#define GRIPLINE_TOUCH_INPUT_NORMAL_X                 3 /**< Into the car. */
#define GRIPLINE_TOUCH_INPUT_NORMAL_Y                 4 /**< Into the car. */
#define GRIPLINE_TOUCH_INPUT_NORMAL_Z                 5 /**< Into the car. */
#define GRIPLINE_TOUCH_INPUT_VELOCITY_X               6 /**< The other body's at the point, less the car's, before the engine's solver ran, m/s. */
#define GRIPLINE_TOUCH_INPUT_VELOCITY_Y               7 /**< The same. */
#define GRIPLINE_TOUCH_INPUT_VELOCITY_Z               8 /**< The same. */
#define GRIPLINE_TOUCH_INPUT_OTHER_ID                 9 /**< Any whole number up to 16,777,216 that tells the other body from the rest. */
#define GRIPLINE_TOUCH_INPUT_BOUNCE                  10 /**< The pair's restitution, 0 to 1. */
#define GRIPLINE_TOUCH_INPUT_OTHER_INVERSE_MASS      11 /**< One over the other body's mass. This and the rest are 0 if it cannot move. */
#define GRIPLINE_TOUCH_INPUT_OTHER_CENTRE_X          12 /**< Its centre of mass, m. */
#define GRIPLINE_TOUCH_INPUT_OTHER_CENTRE_Y          13 /**< Its centre of mass, m. */
#define GRIPLINE_TOUCH_INPUT_OTHER_CENTRE_Z          14 /**< Its centre of mass, m. */
#define GRIPLINE_TOUCH_INPUT_OTHER_INVERSE_INERTIA_XX  15 /**< The inverse of its inertia tensor. */
#define GRIPLINE_TOUCH_INPUT_OTHER_INVERSE_INERTIA_YY  16 /**< The same. */
#define GRIPLINE_TOUCH_INPUT_OTHER_INVERSE_INERTIA_ZZ  17 /**< The same. */
#define GRIPLINE_TOUCH_INPUT_OTHER_INVERSE_INERTIA_XY  18 /**< The same. */
#define GRIPLINE_TOUCH_INPUT_OTHER_INVERSE_INERTIA_XZ  19 /**< The same. */
#define GRIPLINE_TOUCH_INPUT_OTHER_INVERSE_INERTIA_YZ  20 /**< The same. */
#define GRIPLINE_TOUCH_INPUT_STRIDE                  24 /**< The record's length, reserved slots included. */

/* Where a piece of shared ground is as a tick begins, and how it moves. All is in world axes. */
#define GRIPLINE_PLACEMENT_INPUT_POSITION_X           0 /**< Its shape's origin, m. */
#define GRIPLINE_PLACEMENT_INPUT_POSITION_Y           1 /**< Its shape's origin, m. */
#define GRIPLINE_PLACEMENT_INPUT_POSITION_Z           2 /**< Its shape's origin, m. */
#define GRIPLINE_PLACEMENT_INPUT_RIGHT_X              3 /**< Its shape's X axis, whose length scales it. */
#define GRIPLINE_PLACEMENT_INPUT_RIGHT_Y              4 /**< Its shape's X axis, whose length scales it. */
#define GRIPLINE_PLACEMENT_INPUT_RIGHT_Z              5 /**< Its shape's X axis, whose length scales it. */
#define GRIPLINE_PLACEMENT_INPUT_UP_X                 6 /**< Its Y axis. */
#define GRIPLINE_PLACEMENT_INPUT_UP_Y                 7 /**< Its Y axis. */
#define GRIPLINE_PLACEMENT_INPUT_UP_Z                 8 /**< Its Y axis. */
#define GRIPLINE_PLACEMENT_INPUT_BACK_X               9 /**< Its Z axis. */
#define GRIPLINE_PLACEMENT_INPUT_BACK_Y              10 /**< Its Z axis. */
#define GRIPLINE_PLACEMENT_INPUT_BACK_Z              11 /**< Its Z axis. */
#define GRIPLINE_PLACEMENT_INPUT_CENTRE_X            12 /**< Its body's centre of mass, m. */
#define GRIPLINE_PLACEMENT_INPUT_CENTRE_Y            13 /**< Its body's centre of mass, m. */
#define GRIPLINE_PLACEMENT_INPUT_CENTRE_Z            14 /**< Its body's centre of mass, m. */
#define GRIPLINE_PLACEMENT_INPUT_VELOCITY_X          15 /**< Of that point, m/s. */
#define GRIPLINE_PLACEMENT_INPUT_VELOCITY_Y          16 /**< Of that point, m/s. */
#define GRIPLINE_PLACEMENT_INPUT_VELOCITY_Z          17 /**< Of that point, m/s. */
#define GRIPLINE_PLACEMENT_INPUT_ANGULAR_VELOCITY_X  18 /**< In rad/s. */
#define GRIPLINE_PLACEMENT_INPUT_ANGULAR_VELOCITY_Y  19 /**< In rad/s. */
#define GRIPLINE_PLACEMENT_INPUT_ANGULAR_VELOCITY_Z  20 /**< In rad/s. */
#define GRIPLINE_PLACEMENT_INPUT_STRIDE              24 /**< The record's length, reserved slots included. */

/* What a wheel does to the body under it. */
#define GRIPLINE_PUSH_OUTPUT_FORCE_X                  0 /**< To hold over the tick, in world axes, N. */
#define GRIPLINE_PUSH_OUTPUT_FORCE_Y                  1 /**< To hold over the tick, in world axes, N. */
#define GRIPLINE_PUSH_OUTPUT_FORCE_Z                  2 /**< To hold over the tick, in world axes, N. */
#define GRIPLINE_PUSH_OUTPUT_POSITION_X               3 /**< Where it acts, in the world, m. */
#define GRIPLINE_PUSH_OUTPUT_POSITION_Y               4 /**< Where it acts, in the world, m. */
#define GRIPLINE_PUSH_OUTPUT_POSITION_Z               5 /**< Where it acts, in the world, m. */
#define GRIPLINE_PUSH_OUTPUT_STRIDE                   6 /**< The record's length, reserved slots included. */

/* The outputs begin with this record. Eight `event_output` records follow it, then the wheels. */
#define GRIPLINE_OUTPUT_FORCE_X                       0 /**< The force to hold over the tick, in world axes, without gravity, N. */
#define GRIPLINE_OUTPUT_FORCE_Y                       1 /**< The force to hold over the tick, in world axes, without gravity, N. */
#define GRIPLINE_OUTPUT_FORCE_Z                       2 /**< The force to hold over the tick, in world axes, without gravity, N. */
#define GRIPLINE_OUTPUT_TORQUE_X                      3 /**< The torque to hold over the tick, in world axes, about the centre of mass, N m. */
#define GRIPLINE_OUTPUT_TORQUE_Y                      4 /**< The torque to hold over the tick, in world axes, about the centre of mass, N m. */
#define GRIPLINE_OUTPUT_TORQUE_Z                      5 /**< The torque to hold over the tick, in world axes, about the centre of mass, N m. */
#define GRIPLINE_OUTPUT_RPM                           6 /**< The engine's speed. */
#define GRIPLINE_OUTPUT_GEAR                          7 /**< -1 reverse, 0 neutral, 1 and up. */
#define GRIPLINE_OUTPUT_SPEED_MPS                     8 /**< Along the nose, over the ground. Negative when reversing. */
#define GRIPLINE_OUTPUT_TURBO_PA                      9 /**< Boost above the air's own pressure. */
#define GRIPLINE_OUTPUT_ENGINE_LOAD                  10 /**< The share of the available torque that the engine is making, 0 to 1. */
#define GRIPLINE_OUTPUT_ENGINE_TORQUE_NM             11 /**< At the flywheel. Negative is engine braking. */
#define GRIPLINE_OUTPUT_ENGINE_RUNNING               12 /**< 1, or 0 when stalled. */
#define GRIPLINE_OUTPUT_LIMITER                      13 /**< 1 while the limiter cuts. */
#define GRIPLINE_OUTPUT_CLUTCH_ENGAGEMENT            14 /**< 0 (open) to 1 (closed). */
#define GRIPLINE_OUTPUT_THROTTLE                     15 /**< The throttle as it acts, after any swap of the pedals. */
#define GRIPLINE_OUTPUT_BRAKE                        16 /**< The brake as it acts, after any swap of the pedals. It suits brake lights. */
#define GRIPLINE_OUTPUT_ABS                          17 /**< The most that ABS takes from any wheel's brake, 0 to 1. */
#define GRIPLINE_OUTPUT_TRACTION_CONTROL             18 /**< The share of the throttle that traction control takes away, 0 to 1. */
#define GRIPLINE_OUTPUT_STEERING_TORQUE_NM           19 /**< At the steering wheel, as a mean over the last 1/60 s at most. Positive turns it to the right. */
#define GRIPLINE_OUTPUT_STEERING_WHEEL_RAD           20 /**< The steering wheel's angle. Positive is to the right. */
#define GRIPLINE_OUTPUT_DRAG_N                       21 /**< Aerodynamic drag. */
#define GRIPLINE_OUTPUT_DOWNFORCE_N                  22 /**< Aerodynamic downforce. */
#define GRIPLINE_OUTPUT_WHEELS_ON_GROUND             23 /**< How many wheels carry load. */
#define GRIPLINE_OUTPUT_EVENT_COUNT                  24 /**< How many event records this tick filled. */
#define GRIPLINE_OUTPUT_ENGINE_POWER_W               25 /**< At the flywheel, as a mean over the tick. */
#define GRIPLINE_OUTPUT_STEER                        26 /**< The steer as it acts, after the steering assists, -1 to 1. */
#define GRIPLINE_OUTPUT_STABILITY_CONTROL            27 /**< How hard stability control acts, 0 to 1. */
#define GRIPLINE_OUTPUT_IGNITION_CUT                 28 /**< 1 while a sequential gearbox cuts the ignition. */
#define GRIPLINE_OUTPUT_FUEL                         29 /**< The share of the tank that is left, 0 to 1. It is 0 for a car with no `fuel`. */
#define GRIPLINE_OUTPUT_CHARGE                       30 /**< The same for the battery. */
#define GRIPLINE_OUTPUT_MOTOR_POWER_W                31 /**< From the axles' own motors. It is negative as they brake. */
#define GRIPLINE_OUTPUT_HEALTH_FRONT_LEFT            32 /**< From 1 (whole) to 0 (destroyed). Add a `part` code to this slot for that part's health. */
#define GRIPLINE_OUTPUT_HEALTH_FRONT_RIGHT           33 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_REAR_LEFT             34 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_REAR_RIGHT            35 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_LEFT_SIDE             36 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_RIGHT_SIDE            37 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_ENGINE                38 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_FRONT_LEFT_TYRE       39 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_FRONT_RIGHT_TYRE      40 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_REAR_LEFT_TYRE        41 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_REAR_RIGHT_TYRE       42 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_BRAKES                43 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_STEERING              44 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_HEALTH_SUSPENSION            45 /**< From 1 to 0. */
#define GRIPLINE_OUTPUT_SMOKE                        64 /**< How thick the engine's smoke is, 0 to 1. */
#define GRIPLINE_OUTPUT_FIRE                         65 /**< 1 while the engine burns. */
#define GRIPLINE_OUTPUT_WRECKED                      66 /**< 1 once the engine is dead. */
#define GRIPLINE_OUTPUT_ABSORBED_J                   67 /**< The energy of hits that the parts have taken since the last whole repair, before any scale. */
#define GRIPLINE_OUTPUT_DENT_REVISION                68 /**< Changes when the dents do, so that they need be read only then. */
#define GRIPLINE_OUTPUT_DRIFT                        69 /**< 1 while a drift to the right is held, and -1 to the left. Otherwise 0. */
#define GRIPLINE_OUTPUT_DRIFT_CHARGE                 70 /**< From 0 to 3. Its whole part is the stage that a drift has charged. */
#define GRIPLINE_OUTPUT_BOOST_TANK                   71 /**< What is in the tank of boost. It holds 100, unless football's rules say otherwise. */
#define GRIPLINE_OUTPUT_BOOSTING                     72 /**< The share of full boost that acts, from the tank or in a burst. */
#define GRIPLINE_OUTPUT_BURST_S                      73 /**< What is left of a burst of boost, from a drift or a pad. */
#define GRIPLINE_OUTPUT_AIR_S                        74 /**< With body assists, how long no wheel has touched the ground. */
#define GRIPLINE_OUTPUT_RIGHTING                     75 /**< 1 while the car is being rolled back on to its wheels. */
#define GRIPLINE_OUTPUT_GLANCING                     76 /**< 1 while a forgiving wall turns the car along itself. */
#define GRIPLINE_OUTPUT_LEAN_RAD                     77 /**< How far a motorcycle leans from upright. Positive is to the right. */
#define GRIPLINE_OUTPUT_FEET_DOWN                    78 /**< How much a motorcycle's rider is holding it up by foot, 0 to 1. */
#define GRIPLINE_OUTPUT_AT_REST                      79 /**< 1 while a hosted car is still and idle. After half a second of that, its body may sleep. In a match it is 0. */
#define GRIPLINE_OUTPUT_STRIDE                       96 /**< The record's length, reserved slots included. */

/* One thing that happened in the tick. */
#define GRIPLINE_EVENT_OUTPUT_KIND                    0 /**< An `event_kind` code, or 0 in an unused record. */
#define GRIPLINE_EVENT_OUTPUT_VALUE                   1 /**< A number whose meaning depends on the kind. */
#define GRIPLINE_EVENT_OUTPUT_NUMBER                  2 /**< In an impact or a scrape, the other body's id. For a wreck, the id of what last hurt it within 8 s, or -1. Otherwise a `part` code. */
#define GRIPLINE_EVENT_OUTPUT_DAMAGE                  3 /**< In an impact, how many whole parts' worth the car lost. */
#define GRIPLINE_EVENT_OUTPUT_POSITION_X              4 /**< Of an impact or a scrape, in the world, m. */
#define GRIPLINE_EVENT_OUTPUT_POSITION_Y              5 /**< Of an impact or a scrape, in the world, m. */
#define GRIPLINE_EVENT_OUTPUT_POSITION_Z              6 /**< Of an impact or a scrape, in the world, m. */
#define GRIPLINE_EVENT_OUTPUT_ENERGY_J                7 /**< In an impact, the car's share of its energy. */
#define GRIPLINE_EVENT_OUTPUT_STRIDE                 16 /**< The record's length, reserved slots included. */

/* One wheel at the end of the tick. */
#define GRIPLINE_WHEEL_OUTPUT_POSITION_X              0 /**< The hub in car axes, from the centre of mass, m. */
#define GRIPLINE_WHEEL_OUTPUT_POSITION_Y              1 /**< The hub in car axes, from the centre of mass, m. */
#define GRIPLINE_WHEEL_OUTPUT_POSITION_Z              2 /**< The hub in car axes, from the centre of mass, m. */
#define GRIPLINE_WHEEL_OUTPUT_STEER_RAD               3 /**< Positive is to the right. To pose a mesh, first turn it by minus this about Y. */
#define GRIPLINE_WHEEL_OUTPUT_LEAN_RAD                4 /**< Positive leans the top to the right. Next turn the mesh by minus this about its own Z. */
#define GRIPLINE_WHEEL_OUTPUT_ROTATION_RAD            5 /**< Positive is forwards, -pi to pi. Last turn the mesh by minus this about its own X. */
#define GRIPLINE_WHEEL_OUTPUT_SPIN_RADPS              6 /**< Positive is forwards. */
#define GRIPLINE_WHEEL_OUTPUT_LOAD_N                  7 /**< The ground's push along its normal. */
#define GRIPLINE_WHEEL_OUTPUT_TRAVEL_M                8 /**< From the resting position. Positive is up. */
#define GRIPLINE_WHEEL_OUTPUT_TRAVEL_MPS              9 /**< The damper's speed. Positive is up. */
#define GRIPLINE_WHEEL_OUTPUT_SLIP_RATIO             10 /**< Positive when driving, -1 when locked. */
#define GRIPLINE_WHEEL_OUTPUT_SLIP_ANGLE_RAD         11 /**< Positive when the wheel slides to its left. */
#define GRIPLINE_WHEEL_OUTPUT_FORWARD_FORCE_N        12 /**< The ground's push along the wheel's heading. */
#define GRIPLINE_WHEEL_OUTPUT_LEFT_FORCE_N           13 /**< The ground's push across it, to the left. */
#define GRIPLINE_WHEEL_OUTPUT_ALIGNING_MOMENT_NM     14 /**< About the ground's normal. Positive turns the wheel left. */
#define GRIPLINE_WHEEL_OUTPUT_OVERTURNING_MOMENT_NM  15 /**< About the wheel's heading. Positive leans it right. */
#define GRIPLINE_WHEEL_OUTPUT_DRIVE_TORQUE_NM        16 /**< From the drivetrain and the axle's motor. Positive is forwards. */
#define GRIPLINE_WHEEL_OUTPUT_BRAKE_TORQUE_NM        17 /**< The size of the torque from the brake and handbrake. */
#define GRIPLINE_WHEEL_OUTPUT_SKID                   18 /**< How hard the tyre slides, 0 to 1, for sound and marks. */
#define GRIPLINE_WHEEL_OUTPUT_SURFACE                19 /**< The id of the surface under the wheel. In the air it may be the last one. */
#define GRIPLINE_WHEEL_OUTPUT_INNER_C                20 /**< The temperature of the third of the tread nearest the car's middle, degrees Celsius. */
#define GRIPLINE_WHEEL_OUTPUT_MIDDLE_C               21 /**< The temperature of the tread's middle third. */
#define GRIPLINE_WHEEL_OUTPUT_OUTER_C                22 /**< The temperature of the tread's outer third. */
#define GRIPLINE_WHEEL_OUTPUT_CARCASS_C              23 /**< The temperature of the carcass, and of the air in it. */
#define GRIPLINE_WHEEL_OUTPUT_PRESSURE_PA            24 /**< Above the air's own pressure. */
#define GRIPLINE_WHEEL_OUTPUT_WEAR                   25 /**< From 0 when new to 1 when worn out. */
#define GRIPLINE_WHEEL_OUTPUT_HEAT_GRIP              26 /**< The factor on grip from the tread's temperature. */
#define GRIPLINE_WHEEL_OUTPUT_PRESSURE_GRIP          27 /**< The factor on grip from pressure. It is 1 for a tyre with its own pressure terms. */
#define GRIPLINE_WHEEL_OUTPUT_WEAR_GRIP              28 /**< The factor on grip from wear. */
#define GRIPLINE_WHEEL_OUTPUT_SURFACE_GRIP           29 /**< The factor on grip along the wheel from the surface, with the tyre's affinity for it. */
#define GRIPLINE_WHEEL_OUTPUT_HEATING_W              30 /**< The heat that sliding and flexing make. */
#define GRIPLINE_WHEEL_OUTPUT_COOLING_W              31 /**< The heat that leaves to the air and the road. */
#define GRIPLINE_WHEEL_OUTPUT_GROUND_BODY            32 /**< On shared ground, the host's number for the body under the wheel. Otherwise 0. */
#define GRIPLINE_WHEEL_OUTPUT_BRAKE_C                33 /**< The temperature of the brake disc. With no `brakes.discs`, the air's. */
#define GRIPLINE_WHEEL_OUTPUT_BRAKE_BITE             34 /**< The factor on the brake's torque from fade. */
#define GRIPLINE_WHEEL_OUTPUT_WET_GRIP               35 /**< The factor on grip from water that the tyre cannot clear. At 0.1 it aquaplanes. */
#define GRIPLINE_WHEEL_OUTPUT_TYRE_HEALTH            36 /**< From 1 (whole) to 0 (gone). Below 0.5 it is flat. */
#define GRIPLINE_WHEEL_OUTPUT_STRIDE                 40 /**< The record's length, reserved slots included. */

/* How far one node of the dent lattice has moved. A car has 135: X runs fastest, then Y, then Z. */
#define GRIPLINE_DENT_OUTPUT_MOVE_X                   0 /**< In car axes, m. */
#define GRIPLINE_DENT_OUTPUT_MOVE_Y                   1 /**< In car axes, m. */
#define GRIPLINE_DENT_OUTPUT_MOVE_Z                   2 /**< In car axes, m. */
#define GRIPLINE_DENT_OUTPUT_STRIDE                   3 /**< The record's length, reserved slots included. */

/* A corner of a car's hull. A hull is four rectangles, from the floor up, and each turns left as seen from above. */
#define GRIPLINE_CORNER_OUTPUT_POSITION_X             0 /**< In car axes, from the centre of mass, m. */
#define GRIPLINE_CORNER_OUTPUT_POSITION_Y             1 /**< In car axes, from the centre of mass, m. */
#define GRIPLINE_CORNER_OUTPUT_POSITION_Z             2 /**< In car axes, from the centre of mass, m. */
#define GRIPLINE_CORNER_OUTPUT_STRIDE                 3 /**< The record's length, reserved slots included. */

/* What has a health of its own. The first eleven take hits. */
#define GRIPLINE_PART_FRONT_LEFT                      0 /**< A corner. Its damage adds toe-out, and takes away lock to the left. */
#define GRIPLINE_PART_FRONT_RIGHT                     1 /**< A corner. Its damage adds toe-out, and takes away lock to the right. */
#define GRIPLINE_PART_REAR_LEFT                       2 /**< A corner. */
#define GRIPLINE_PART_REAR_RIGHT                      3 /**< A corner. */
#define GRIPLINE_PART_LEFT_SIDE                       4 /**< A side. */
#define GRIPLINE_PART_RIGHT_SIDE                      5 /**< A side. */
#define GRIPLINE_PART_ENGINE                          6 /**< It loses power, smokes below 0.5, burns below 0.2, and at 0 wrecks the car. */
#define GRIPLINE_PART_FRONT_LEFT_TYRE                 7 /**< On the first axle. It is flat below 0.5, and at 0 the wheel is off. */
#define GRIPLINE_PART_FRONT_RIGHT_TYRE                8 /**< On the first axle. It is flat below 0.5, and at 0 the wheel is off. */
#define GRIPLINE_PART_REAR_LEFT_TYRE                  9 /**< On the last axle. */
#define GRIPLINE_PART_REAR_RIGHT_TYRE                10 /**< On the last axle. */
#define GRIPLINE_PART_BRAKES                         11 /**< They weaken. */
#define GRIPLINE_PART_STEERING                       12 /**< It turns the wheels less. */
#define GRIPLINE_PART_SUSPENSION                     13 /**< It sags, and damps less. */

/* The ids of the built-in surfaces. Your own take 32 to 255. */
#define GRIPLINE_SURFACE_TARMAC                       0 /**< Dry tarmac. */
#define GRIPLINE_SURFACE_OLD_TARMAC                   1 /**< Polished and patched. */
#define GRIPLINE_SURFACE_DIRTY_TARMAC                 2 /**< Under dust and grit. */
#define GRIPLINE_SURFACE_WET_TARMAC                   3 /**< In rain. */
#define GRIPLINE_SURFACE_CONCRETE                     4 /**< Dry concrete. */
#define GRIPLINE_SURFACE_COBBLES                      5 /**< Stone setts. */
#define GRIPLINE_SURFACE_KERB                         6 /**< A circuit's painted, ribbed kerb. */
#define GRIPLINE_SURFACE_ASTROTURF                    7 /**< Artificial grass. */
#define GRIPLINE_SURFACE_GRASS                        8 /**< Mown grass. */
#define GRIPLINE_SURFACE_DIRT                         9 /**< Packed earth. */
#define GRIPLINE_SURFACE_GRAVEL                      10 /**< A gravel road. */
#define GRIPLINE_SURFACE_GRAVEL_TRAP                 11 /**< Deep, loose gravel. */
#define GRIPLINE_SURFACE_SAND                        12 /**< Dry sand. */
#define GRIPLINE_SURFACE_MUD                         13 /**< Deep mud. */
#define GRIPLINE_SURFACE_SNOW                        14 /**< Packed snow. */
#define GRIPLINE_SURFACE_ICE                         15 /**< Bare ice. */
#define GRIPLINE_SURFACE_WATER                       16 /**< A ford or a deep puddle. */

/* The kinds of event. Only a match gives 5 to 11, 13 to 16, and 23 to 41. */
#define GRIPLINE_EVENT_KIND_SHIFT                     1 /**< A gear was selected. The value is the gear. */
#define GRIPLINE_EVENT_KIND_LIMITER                   2 /**< The limiter began a cut. The value is its rpm. */
#define GRIPLINE_EVENT_KIND_STALL                     3 /**< The engine stalled. */
#define GRIPLINE_EVENT_KIND_LANDING                   4 /**< The car touched down after 0.1 s or more in the air. The value is its speed into the ground, m/s. */
#define GRIPLINE_EVENT_KIND_COUNTDOWN                 5 /**< A second of a match's countdown began. The number is how many are left. */
#define GRIPLINE_EVENT_KIND_GO                        6 /**< The countdown ended. */
#define GRIPLINE_EVENT_KIND_SECTOR                    7 /**< A car ended a sector. The number is the sector, from 1, and the value its time, s. */
#define GRIPLINE_EVENT_KIND_LAP                       8 /**< A car ended a lap. The number is the lap, from 1, and the value its time, s. */
#define GRIPLINE_EVENT_KIND_FINISH                    9 /**< A car finished. The number is its position, and the value its time, s. */
#define GRIPLINE_EVENT_KIND_OVER                     10 /**< The match ended. The seat is the winner's. */
#define GRIPLINE_EVENT_KIND_WRONG_WAY                11 /**< A car began to go the wrong way. */
#define GRIPLINE_EVENT_KIND_IMPACT                   12 /**< A car or a prop hit another, or a wall. The value is their closing speed, m/s. */
#define GRIPLINE_EVENT_KIND_RESCUE                   13 /**< A stuck bot was put back on the road. */
#define GRIPLINE_EVENT_KIND_RESPAWN                  14 /**< A car was righted or respawned on request. */
#define GRIPLINE_EVENT_KIND_ENTER                    15 /**< A car or a prop entered a trigger. The number is the trigger's id. */
#define GRIPLINE_EVENT_KIND_LEAVE                    16 /**< A car or a prop left a trigger. The number is the trigger's id. */
#define GRIPLINE_EVENT_KIND_SCRAPE                   17 /**< A car slides along something. It comes four times a second. The value is the sliding speed, m/s. */
#define GRIPLINE_EVENT_KIND_PUNCTURE                 18 /**< A tyre went flat. The number is its `part` code. */
#define GRIPLINE_EVENT_KIND_PART_OFF                 19 /**< A destroyed part fell off. The number is its `part` code. */
#define GRIPLINE_EVENT_KIND_SMOKE                    20 /**< The engine began to smoke. */
#define GRIPLINE_EVENT_KIND_FIRE                     21 /**< The engine caught fire. */
#define GRIPLINE_EVENT_KIND_WRECKED                  22 /**< The engine died. In a match, the other seat is the last car that hit it within 8 s. */
#define GRIPLINE_EVENT_KIND_CANCELLED                23 /**< After a rollback, an event turned out not to happen. The number is its sequence, and the value its kind. The rest is as it was. */
#define GRIPLINE_EVENT_KIND_BANK                     24 /**< A car ran into a snowbank. The value is its speed into it, m/s. */
#define GRIPLINE_EVENT_KIND_TAKE_OFF                 25 /**< On a stage or a course, a car has been in the air for 0.1 s. The value is its speed, m/s. */
#define GRIPLINE_EVENT_KIND_SPLASH                   26 /**< A car drove into a ford. The value is its speed, m/s. */
#define GRIPLINE_EVENT_KIND_CLIFF                    27 /**< A car went over a cliff. The value is its speed, m/s. */
#define GRIPLINE_EVENT_KIND_RECOVERY                 28 /**< A car was put back on a stage or a course. The number is a `recovery_cause` code, and the value the time added, s. */
#define GRIPLINE_EVENT_KIND_SPLIT                    29 /**< A car passed a split. The number is the split, from 1, and the value its time from the start, s. */
#define GRIPLINE_EVENT_KIND_NOTE                     30 /**< A pace note fell due. The number is its index, and the value how far ahead it starts, m. */
#define GRIPLINE_EVENT_KIND_KICKOFF                  31 /**< Cars and ball were put on their spots. The number counts kickoffs, from 1. */
#define GRIPLINE_EVENT_KIND_TOUCH                    32 /**< A car played the ball. The value is the ball's speed, m/s, and the number 1 for a dodge's kick. */
#define GRIPLINE_EVENT_KIND_SHOT                     33 /**< A touch put the ball on target. The value is the ball's speed, m/s. */
#define GRIPLINE_EVENT_KIND_SAVE                     34 /**< A touch turned the ball off target. The value is the ball's speed before, m/s. */
#define GRIPLINE_EVENT_KIND_GOAL                     35 /**< The number is the `team` code, the seat the scorer, the other seat the assist, and the value the ball's speed, m/s. */
#define GRIPLINE_EVENT_KIND_DEMOLITION               36 /**< A car was demolished. The other seat did it, and the value is that one's speed, m/s. */
#define GRIPLINE_EVENT_KIND_PAD                      37 /**< A car took a boost pad. The number is the pad's index, and the value what it gained. */
#define GRIPLINE_EVENT_KIND_DODGE                    38 /**< A car dodged. The value is the direction's heading, rad. */
#define GRIPLINE_EVENT_KIND_REPLAY                   39 /**< The replay of a goal began. */
#define GRIPLINE_EVENT_KIND_OVERTIME                 40 /**< Time ran out with the scores level. */
#define GRIPLINE_EVENT_KIND_RECORDING_STOPPED        41 /**< The recording reached its limit, and holds nothing after this tick. The number is 0 for its length, and 1 for its size. */
#define GRIPLINE_EVENT_KIND_DRIFT                    42 /**< A held drift began. The value is 1 to the right, and -1 to the left. */
#define GRIPLINE_EVENT_KIND_DRIFT_STAGE              43 /**< A drift charged a stage. The value is the stage, 1 to 3. */
#define GRIPLINE_EVENT_KIND_DRIFT_END                44 /**< A drift ended. The value is the stage that it earned, or 0. */
#define GRIPLINE_EVENT_KIND_BOOST                    45 /**< The car began to boost. The value is the length of a burst, s, or 0 for the tank. */
#define GRIPLINE_EVENT_KIND_HOP                      46 /**< The car hopped. The value is its speed upwards, m/s. */
#define GRIPLINE_EVENT_KIND_RIGHTING                 47 /**< The car began to be rolled back on to its wheels. */

/* What a person does in a match. There is one record for each seat. */
#define GRIPLINE_CONTROL_INPUT_THROTTLE               0 /**< 0 to 1. */
#define GRIPLINE_CONTROL_INPUT_BRAKE                  1 /**< 0 to 1. */
#define GRIPLINE_CONTROL_INPUT_STEER                  2 /**< -1 (left) to 1 (right). */
#define GRIPLINE_CONTROL_INPUT_HANDBRAKE              3 /**< 0 to 1. */
#define GRIPLINE_CONTROL_INPUT_CLUTCH                 4 /**< The clutch pedal, 0 (up) to 1 (pressed). */
#define GRIPLINE_CONTROL_INPUT_SHIFT                  5 /**< 1 shifts up and -1 down, once each time it is pressed. */
#define GRIPLINE_CONTROL_INPUT_GEAR_LEVER             6 /**< Read only in H-pattern mode: -1 reverse, 0 neutral, 1 and up. */
#define GRIPLINE_CONTROL_INPUT_BOOST                  7 /**< Thrust along the nose, 0 to 1. */
#define GRIPLINE_CONTROL_INPUT_RECOVER                8 /**< 1 respawns the car, once each time it is pressed. */
#define GRIPLINE_CONTROL_INPUT_DODGE                  9 /**< In football, 1 dodges, or asks to skip a replay, once each time it is pressed. */
#define GRIPLINE_CONTROL_INPUT_STRIDE                16 /**< The record's length, reserved slots included. */

/* The kinds of record that can be read from a match. */
#define GRIPLINE_RECORD_KIND_STATE                    0 /**< One `state_output`. */
#define GRIPLINE_RECORD_KIND_POSES                    1 /**< A `pose_output` for each seat. */
#define GRIPLINE_RECORD_KIND_GAUGES                   2 /**< An `output` for each seat, as a hosted car gives it, with no events. */
#define GRIPLINE_RECORD_KIND_WHEELS                   3 /**< A `wheel_output` for each wheel of each seat in turn. */
#define GRIPLINE_RECORD_KIND_STANDINGS                4 /**< A `standing_output` for each seat. */
#define GRIPLINE_RECORD_KIND_DRIVERS                  5 /**< A `driver_output` for each seat. A person's holds only the controls. */
#define GRIPLINE_RECORD_KIND_PROPS                    6 /**< A `prop_output` for each prop. */
#define GRIPLINE_RECORD_KIND_EVENTS                   7 /**< A `match_event_output` for each event that has not been read. Reading takes them. */
#define GRIPLINE_RECORD_KIND_STRIPS                   8 /**< A `strip_output` for each piece of the venue. */
#define GRIPLINE_RECORD_KIND_RUNGS                    9 /**< The `rung_output` records of every strip in turn. */
#define GRIPLINE_RECORD_KIND_GRID                    10 /**< A `grid_output` for each seat: where it starts. */
#define GRIPLINE_RECORD_KIND_DENTS                   11 /**< 135 `dent_output` records for each seat in turn. */
#define GRIPLINE_RECORD_KIND_DEBRIS                  12 /**< A `debris_output` for each part that has fallen off. */
#define GRIPLINE_RECORD_KIND_ADVICE                  13 /**< A `control_input` for each seat: the keys that its adviser would hold, or all zero. */
#define GRIPLINE_RECORD_KIND_ROAD                    14 /**< A `road_output` for each metre of the road, on a circuit, a stage or a course that has one. */
#define GRIPLINE_RECORD_KIND_FIXTURES                15 /**< A `fixture_output` for each thing that stands beside a stage. */
#define GRIPLINE_RECORD_KIND_NOTES                   16 /**< A `note_output` for each pace note of the road. */
#define GRIPLINE_RECORD_KIND_FOOTBALL                17 /**< In football, one `football_output`. */
#define GRIPLINE_RECORD_KIND_BALL                    18 /**< In football, one `ball_output`. */
#define GRIPLINE_RECORD_KIND_PADS                    19 /**< A `pad_output` for each boost pad of a pitch, or in the venue's `pads`. */
#define GRIPLINE_RECORD_KIND_PLAYERS                 20 /**< In football, a `player_output` for each seat. */
#define GRIPLINE_RECORD_KIND_TRIANGLES               21 /**< A `triangle_output` for each triangle of a course. */
#define GRIPLINE_RECORD_KIND_GATES                   22 /**< A `gate_output` for a course's start, each checkpoint, and its finish. */
#define GRIPLINE_RECORD_KIND_HULLS                   23 /**< 16 `corner_output` records for each seat in turn. */
#define GRIPLINE_RECORD_KIND_TRAILERS                24 /**< A `pose_output` for each trailer that came with a seat's car. Its wheels follow those of all the seats. */
#define GRIPLINE_RECORD_KIND_LINKS                   25 /**< A `link_output` for each hitch and rope. */

/* The match as a whole. */
#define GRIPLINE_STATE_OUTPUT_PHASE                   0 /**< A `phase` code. */
#define GRIPLINE_STATE_OUTPUT_PAUSED                  1 /**< 1 while paused. */
#define GRIPLINE_STATE_OUTPUT_TICK                    2 /**< Ticks since the set-up or the last rematch. It wraps at 16,777,216. */
#define GRIPLINE_STATE_OUTPUT_TIME_S                  3 /**< Since the start. Negative in the countdown, and still once the match is over, and in football's stoppages. */
#define GRIPLINE_STATE_OUTPUT_BLEND                   4 /**< How far the poses are from the last tick's start (0) to its end (1). */
#define GRIPLINE_STATE_OUTPUT_SEAT_COUNT              5 /**< How many seats there are, empty ones included. */
#define GRIPLINE_STATE_OUTPUT_LAPS                    6 /**< The length of the race, or 0 if there is none. */
#define GRIPLINE_STATE_OUTPUT_LEADER                  7 /**< The seat that leads, or -1. */
#define GRIPLINE_STATE_OUTPUT_TIME_LEFT_S             8 /**< Until the time limit of a derby or of football, or the end of overtime. In a race, how long the others have once the winner is home. Otherwise -1. */
#define GRIPLINE_STATE_OUTPUT_EVENT_COUNT             9 /**< How many events wait to be read. */
#define GRIPLINE_STATE_OUTPUT_EVENTS_DROPPED         10 /**< How many were dropped because too many were left unread. */
#define GRIPLINE_STATE_OUTPUT_CARS_RUNNING           11 /**< How many cars are not wrecked. */
#define GRIPLINE_STATE_OUTPUT_FIRST_TICK             12 /**< Of a recording, a replay or a relayed run. Otherwise -1. */
#define GRIPLINE_STATE_OUTPUT_LAST_TICK              13 /**< The same, as far as it goes so far. */
#define GRIPLINE_STATE_OUTPUT_STRAYED_TICK           14 /**< The first tick at which a replay was found to differ from its recording, or -1. */
#define GRIPLINE_STATE_OUTPUT_RECORDING              15 /**< 1 while a recording grows. It is 0 once one has reached its limit. */
#define GRIPLINE_STATE_OUTPUT_TRACED                 16 /**< 1 in a replay that is drawn from its trace, because another physics revision recorded it. */
#define GRIPLINE_STATE_OUTPUT_STRIDE                 32 /**< The record's length, reserved slots included. */

/* The stages of a match. */
#define GRIPLINE_PHASE_COUNTDOWN                      0 /**< Cars are held, and may rev. */
#define GRIPLINE_PHASE_RUNNING                        1 /**< The clock runs. */
#define GRIPLINE_PHASE_OVER                           2 /**< The results stand. Cars may still drive. */

/* Where to draw a car. */
#define GRIPLINE_POSE_OUTPUT_POSITION_X               0 /**< The centre of mass in the world, m. */
#define GRIPLINE_POSE_OUTPUT_POSITION_Y               1 /**< The centre of mass in the world, m. */
#define GRIPLINE_POSE_OUTPUT_POSITION_Z               2 /**< The centre of mass in the world, m. */
#define GRIPLINE_POSE_OUTPUT_ORIENTATION_X            3 /**< The body's quaternion. */
#define GRIPLINE_POSE_OUTPUT_ORIENTATION_Y            4 /**< The body's quaternion. */
#define GRIPLINE_POSE_OUTPUT_ORIENTATION_Z            5 /**< The body's quaternion. */
#define GRIPLINE_POSE_OUTPUT_ORIENTATION_W            6 /**< The body's quaternion. */
#define GRIPLINE_POSE_OUTPUT_VELOCITY_X               7 /**< In world axes, m/s. */
#define GRIPLINE_POSE_OUTPUT_VELOCITY_Y               8 /**< In world axes, m/s. */
#define GRIPLINE_POSE_OUTPUT_VELOCITY_Z               9 /**< In world axes, m/s. */
#define GRIPLINE_POSE_OUTPUT_ANGULAR_VELOCITY_X      10 /**< In world axes, rad/s. */
#define GRIPLINE_POSE_OUTPUT_ANGULAR_VELOCITY_Y      11 /**< In world axes, rad/s. */
#define GRIPLINE_POSE_OUTPUT_ANGULAR_VELOCITY_Z      12 /**< In world axes, rad/s. */
#define GRIPLINE_POSE_OUTPUT_PRESENT                 13 /**< 1, or 0 for a seat whose car was removed or is demolished. */
#define GRIPLINE_POSE_OUTPUT_FIRST_WHEEL             14 /**< The index of its first record among the wheels. */
#define GRIPLINE_POSE_OUTPUT_WHEEL_COUNT             15 /**< How many wheels it has. */
#define GRIPLINE_POSE_OUTPUT_HEADING_RAD             16 /**< About the world's Y axis. 0 faces -Z, and positive is to the left. */
#define GRIPLINE_POSE_OUTPUT_SLIP_RAD                17 /**< From its nose to the way that it is going. Positive is to the left. */
#define GRIPLINE_POSE_OUTPUT_SLIPSTREAM              18 /**< How far it is in another's wake, 0 to 1. */
#define GRIPLINE_POSE_OUTPUT_REVISION                19 /**< Goes up when the seat's car or driver changes, so that `describe` can be read again. */
#define GRIPLINE_POSE_OUTPUT_CARRIED                 20 /**< 1 while a wheel stands on a prop, a platform or another car. */
#define GRIPLINE_POSE_OUTPUT_HITCHED                 21 /**< 1 while it tows a trailer, or is one that is being towed. */
#define GRIPLINE_POSE_OUTPUT_SEAT                    22 /**< Among `TRAILERS`, the seat whose car it came with. */
#define GRIPLINE_POSE_OUTPUT_STRIDE                  24 /**< The record's length, reserved slots included. */

/* A hitch or a rope between two vehicles. A seat may stand for its car, or for the trailer that came with that. */
#define GRIPLINE_LINK_OUTPUT_SEAT                     0 /**< What tows. */
#define GRIPLINE_LINK_OUTPUT_TOWED_SEAT               1 /**< What is towed. */
#define GRIPLINE_LINK_OUTPUT_FROM_X                   2 /**< Where it is fixed to what tows, in the world, m. */
#define GRIPLINE_LINK_OUTPUT_FROM_Y                   3 /**< Where it is fixed to what tows, in the world, m. */
#define GRIPLINE_LINK_OUTPUT_FROM_Z                   4 /**< Where it is fixed to what tows, in the world, m. */
#define GRIPLINE_LINK_OUTPUT_TO_X                     5 /**< Where it is fixed to what is towed, in the world, m. */
#define GRIPLINE_LINK_OUTPUT_TO_Y                     6 /**< Where it is fixed to what is towed, in the world, m. */
#define GRIPLINE_LINK_OUTPUT_TO_Z                     7 /**< Where it is fixed to what is towed, in the world, m. */
#define GRIPLINE_LINK_OUTPUT_FORCE_X                  8 /**< On what is towed, in world axes, N. */
#define GRIPLINE_LINK_OUTPUT_FORCE_Y                  9 /**< On what is towed, in world axes, N. At rest on the level, it is a trailer's nose weight. */
#define GRIPLINE_LINK_OUTPUT_FORCE_Z                 10 /**< On what is towed, in world axes, N. */
#define GRIPLINE_LINK_OUTPUT_ROPE_M                  11 /**< A rope's length. It is 0 for a hitch. */
#define GRIPLINE_LINK_OUTPUT_STRIDE                  12 /**< The record's length, reserved slots included. */

/* A car's place in a race or a derby. A time that is not set is -1. */
#define GRIPLINE_STANDING_OUTPUT_POSITION             0 /**< From 1. It is 0 for an empty seat, and on a plain. */
#define GRIPLINE_STANDING_OUTPUT_LAPS                 1 /**< How many it has completed. */
#define GRIPLINE_STANDING_OUTPUT_SECTOR               2 /**< The one that it is in, from 1. */
#define GRIPLINE_STANDING_OUTPUT_DISTANCE_M           3 /**< Along the centre line, over all its laps. Negative on the grid. */
#define GRIPLINE_STANDING_OUTPUT_LAP_S                4 /**< The lap so far. */
#define GRIPLINE_STANDING_OUTPUT_LAST_LAP_S           5 /**< Its last whole lap. */
#define GRIPLINE_STANDING_OUTPUT_BEST_LAP_S           6 /**< Its best. */
#define GRIPLINE_STANDING_OUTPUT_LAST_SECTOR_S        7 /**< Its last whole sector. */
#define GRIPLINE_STANDING_OUTPUT_FINISH_S             8 /**< Its time for the race. */
#define GRIPLINE_STANDING_OUTPUT_GAP_S                9 /**< How long ago the leader was where it is. -1 if over four laps. */
#define GRIPLINE_STANDING_OUTPUT_INTERVAL_S          10 /**< The same, behind the car one place ahead. */
#define GRIPLINE_STANDING_OUTPUT_LAPS_BEHIND         11 /**< Whole laps behind the leader. */
#define GRIPLINE_STANDING_OUTPUT_WRONG_WAY           12 /**< 1 while it faces and goes the wrong way. */
#define GRIPLINE_STANDING_OUTPUT_OFF_COURSE          13 /**< 1 while it is beyond the run-off, or has not made up for a shortcut. */
#define GRIPLINE_STANDING_OUTPUT_RESCUES             14 /**< How often its bot has been put back on the road. */
#define GRIPLINE_STANDING_OUTPUT_FINISHED            15 /**< 1 once it has finished. */
#define GRIPLINE_STANDING_OUTPUT_SCORE               16 /**< Its points in a derby or in football. */
#define GRIPLINE_STANDING_OUTPUT_DAMAGE_DEALT        17 /**< In a derby, how many whole parts' worth it has taken from others. */
#define GRIPLINE_STANDING_OUTPUT_WRECKS              18 /**< In a derby, how many cars it has wrecked. */
#define GRIPLINE_STANDING_OUTPUT_WRECKED_S           19 /**< When it was wrecked. */
#define GRIPLINE_STANDING_OUTPUT_WRECKED_BY          20 /**< The seat that is credited with that, or -1. */
#define GRIPLINE_STANDING_OUTPUT_RECOVERIES          21 /**< On a stage or a course, how often it has been put back, for any reason. */
#define GRIPLINE_STANDING_OUTPUT_PENALTY_S           22 /**< What that has added to its times. */
#define GRIPLINE_STANDING_OUTPUT_NEXT_NOTE           23 /**< On a stage, how many pace notes it has been called. */
#define GRIPLINE_STANDING_OUTPUT_TOTAL_S             24 /**< In a rally, the sum of its finished stages. -1 once it has missed one. */
#define GRIPLINE_STANDING_OUTPUT_SERVICE_LEFT_S      25 /**< In a rally, how long its mechanics still have before the next stage. */
#define GRIPLINE_STANDING_OUTPUT_OVERALL_POSITION    26 /**< In a rally, its place by `TOTAL_S` once it has finished this stage. Otherwise 0. */
#define GRIPLINE_STANDING_OUTPUT_STRIDE              48 /**< The record's length, reserved slots included. */

/* What a bot is doing. */
#define GRIPLINE_DRIVER_OUTPUT_MODE                   0 /**< A `driver_mode` code. */
#define GRIPLINE_DRIVER_OUTPUT_HAZARD                 1 /**< 1 while its hazard lights are on. */
#define GRIPLINE_DRIVER_OUTPUT_THROTTLE               2 /**< The control as it gives it. */
#define GRIPLINE_DRIVER_OUTPUT_BRAKE                  3 /**< The control as it gives it. */
#define GRIPLINE_DRIVER_OUTPUT_STEER                  4 /**< The control as it gives it. */
#define GRIPLINE_DRIVER_OUTPUT_HANDBRAKE              5 /**< The control as it gives it. */
#define GRIPLINE_DRIVER_OUTPUT_TARGET_SPEED_MPS       6 /**< The speed that it wants. */
#define GRIPLINE_DRIVER_OUTPUT_AIM_X                  7 /**< Where it means to be in a second, in the world, m. */
#define GRIPLINE_DRIVER_OUTPUT_AIM_Y                  8 /**< Where it means to be in a second, in the world, m. */
#define GRIPLINE_DRIVER_OUTPUT_AIM_Z                  9 /**< Where it means to be in a second, in the world, m. */
#define GRIPLINE_DRIVER_OUTPUT_DISTANCE_M            10 /**< Along its course. */
#define GRIPLINE_DRIVER_OUTPUT_OFFSET_M              11 /**< To the left of the middle of the road. */
#define GRIPLINE_DRIVER_OUTPUT_LEADER                12 /**< The seat, or the index among the others, of what it follows. 64 and up is a prop in a match, and -1 nothing. */
#define GRIPLINE_DRIVER_OUTPUT_LEADER_GAP_M          13 /**< From its nose to that, or -1. */
#define GRIPLINE_DRIVER_OUTPUT_CORNERING_MPS2        14 /**< What it has learnt that its car can do on this ground. */
#define GRIPLINE_DRIVER_OUTPUT_BRAKING_MPS2          15 /**< What it has learnt that its car can do on this ground. */
#define GRIPLINE_DRIVER_OUTPUT_TRIES                 16 /**< How often it has been stuck since it last got going. */
#define GRIPLINE_DRIVER_OUTPUT_SKILL                 17 /**< Its setting. */
#define GRIPLINE_DRIVER_OUTPUT_PACE                  18 /**< Its setting. */
#define GRIPLINE_DRIVER_OUTPUT_LAPS                  19 /**< Hosted only: laps completed, or 1 at the end of an open path. */
#define GRIPLINE_DRIVER_OUTPUT_LAP_S                 20 /**< Hosted only: the lap so far. */
#define GRIPLINE_DRIVER_OUTPUT_LAST_LAP_S            21 /**< Hosted only: its last lap, or -1. */
#define GRIPLINE_DRIVER_OUTPUT_BEST_LAP_S            22 /**< Hosted only: its best lap, or -1. */
#define GRIPLINE_DRIVER_OUTPUT_RESCUES               23 /**< Hosted only: how often the host has put it back. */
#define GRIPLINE_DRIVER_OUTPUT_WANTS_RESCUE          24 /**< Hosted only: 1 while it asks to be put at the rescue pose. */
#define GRIPLINE_DRIVER_OUTPUT_RESCUE_X              25 /**< Hosted only: a clear place for its centre of mass, in the world, m. */
#define GRIPLINE_DRIVER_OUTPUT_RESCUE_Y              26 /**< Hosted only: a clear place for its centre of mass, in the world, m. */
#define GRIPLINE_DRIVER_OUTPUT_RESCUE_Z              27 /**< Hosted only: a clear place for its centre of mass, in the world, m. */
#define GRIPLINE_DRIVER_OUTPUT_RESCUE_HEADING_RAD    28 /**< Hosted only: its turn about the world's Y axis there. */
#define GRIPLINE_DRIVER_OUTPUT_QUARRY_GAP_M          29 /**< While it chases or flees, the gap between the two cars. Otherwise 0. */
#define GRIPLINE_DRIVER_OUTPUT_STRIDE                40 /**< The record's length, reserved slots included. */

/* What a bot is busy with. */
#define GRIPLINE_DRIVER_MODE_PERSON                   0 /**< No bot drives. */
#define GRIPLINE_DRIVER_MODE_WAITING                  1 /**< Standing: in a countdown, at the end of its path, or with none. */
#define GRIPLINE_DRIVER_MODE_DRIVING                  2 /**< On a clear road. */
#define GRIPLINE_DRIVER_MODE_FOLLOWING                3 /**< Held up by another car. */
#define GRIPLINE_DRIVER_MODE_PASSING                  4 /**< Pulled out to get by. */
#define GRIPLINE_DRIVER_MODE_DRIFTING                 5 /**< Holding a slide. */
#define GRIPLINE_DRIVER_MODE_REVERSING                6 /**< Backing out. */
#define GRIPLINE_DRIVER_MODE_TURNING_ROUND            7 /**< Going to and fro to face the right way. */
#define GRIPLINE_DRIVER_MODE_SIGHTSEEING              8 /**< Stopping for the view. */
#define GRIPLINE_DRIVER_MODE_MISSING_TURN             9 /**< Going straight on at a turn. */
#define GRIPLINE_DRIVER_MODE_STRANDED                10 /**< Waiting to be put back. */
#define GRIPLINE_DRIVER_MODE_CHARGING                11 /**< In an arena: going for its target, which is the `LEADER`. */
#define GRIPLINE_DRIVER_MODE_CHARGING_IN_REVERSE     12 /**< The same, with its engine's end turned away. */
#define GRIPLINE_DRIVER_MODE_RUNNING_UP              13 /**< In an arena: getting room for a charge. */
#define GRIPLINE_DRIVER_MODE_CHALLENGING             14 /**< In football: going for the ball, from behind it. */
#define GRIPLINE_DRIVER_MODE_SHADOWING               15 /**< In football: keeping between the ball and its own goal. */
#define GRIPLINE_DRIVER_MODE_COVERING                16 /**< In football: fetching boost, or covering the far post. */
#define GRIPLINE_DRIVER_MODE_GIVING_WAY              17 /**< Slowing or standing for a car or a person whose way crosses its own. */
#define GRIPLINE_DRIVER_MODE_AT_LINE                 18 /**< Slowing or standing for a closed line. */
#define GRIPLINE_DRIVER_MODE_CHASING                 19 /**< Going after its quarry. */
#define GRIPLINE_DRIVER_MODE_FLEEING                 20 /**< Getting away from a chaser. */

/* A car or an obstacle that a hosted bot should mind. */
#define GRIPLINE_OBSTACLE_INPUT_POSITION_X            0 /**< Its middle in the world, m. */
#define GRIPLINE_OBSTACLE_INPUT_POSITION_Y            1 /**< Its middle in the world, m. */
#define GRIPLINE_OBSTACLE_INPUT_POSITION_Z            2 /**< Its middle in the world, m. */
#define GRIPLINE_OBSTACLE_INPUT_VELOCITY_X            3 /**< In world axes, m/s. */
#define GRIPLINE_OBSTACLE_INPUT_VELOCITY_Y            4 /**< In world axes, m/s. */
#define GRIPLINE_OBSTACLE_INPUT_VELOCITY_Z            5 /**< In world axes, m/s. */
#define GRIPLINE_OBSTACLE_INPUT_HEADING_RAD           6 /**< About the world's Y axis. 0 faces -Z, and positive is to the left. */
#define GRIPLINE_OBSTACLE_INPUT_WIDTH_M               7 /**< 0 is taken as 1.8. */
#define GRIPLINE_OBSTACLE_INPUT_LENGTH_M              8 /**< 0 is taken as 4.5. */
#define GRIPLINE_OBSTACLE_INPUT_STOP_LINE             9 /**< 1 makes it no body, but a closed line of this width, which stops the traffic that has its heading. */
#define GRIPLINE_OBSTACLE_INPUT_STRIDE               12 /**< The record's length, reserved slots included. */

/* Where to draw a prop or a platform. */
#define GRIPLINE_PROP_OUTPUT_POSITION_X               0 /**< Half its height below its middle, in the world, m. That is on the ground while it stands upright. */
#define GRIPLINE_PROP_OUTPUT_POSITION_Y               1 /**< Half its height below its middle, in the world, m. That is on the ground while it stands upright. */
#define GRIPLINE_PROP_OUTPUT_POSITION_Z               2 /**< Half its height below its middle, in the world, m. That is on the ground while it stands upright. */
#define GRIPLINE_PROP_OUTPUT_HEADING_RAD              3 /**< About the world's Y axis. 0 faces -Z, and positive is to the left. */
#define GRIPLINE_PROP_OUTPUT_VELOCITY_X               4 /**< In world axes, m/s. */
#define GRIPLINE_PROP_OUTPUT_VELOCITY_Y               5 /**< In world axes, m/s. */
#define GRIPLINE_PROP_OUTPUT_VELOCITY_Z               6 /**< In world axes, m/s. */
#define GRIPLINE_PROP_OUTPUT_ID                       7 /**< What `add_prop` or `add_platform` answered. */
#define GRIPLINE_PROP_OUTPUT_WIDTH_M                  8 /**< Along its X, or its diameter. */
#define GRIPLINE_PROP_OUTPUT_LENGTH_M                 9 /**< Along its Z, or its diameter. */
#define GRIPLINE_PROP_OUTPUT_ROUND                   10 /**< 1 for a cylinder or a ball. 0 for a box, or the box round a hull. */
#define GRIPLINE_PROP_OUTPUT_HEIGHT_M                11 /**< Along its Y. It is 0 for a ball, whose width is its diameter. */
#define GRIPLINE_PROP_OUTPUT_ORIENTATION_X           12 /**< Its quaternion, about its middle. */
#define GRIPLINE_PROP_OUTPUT_ORIENTATION_Y           13 /**< Its quaternion. */
#define GRIPLINE_PROP_OUTPUT_ORIENTATION_Z           14 /**< Its quaternion. */
#define GRIPLINE_PROP_OUTPUT_ORIENTATION_W           15 /**< Its quaternion. */
#define GRIPLINE_PROP_OUTPUT_STRIDE                  16 /**< The record's length, reserved slots included. */

/* Where to draw a part that has fallen off. */
#define GRIPLINE_DEBRIS_OUTPUT_POSITION_X             0 /**< Its middle, in the world, m. */
#define GRIPLINE_DEBRIS_OUTPUT_POSITION_Y             1 /**< Its middle, in the world, m. */
#define GRIPLINE_DEBRIS_OUTPUT_POSITION_Z             2 /**< Its middle, in the world, m. */
#define GRIPLINE_DEBRIS_OUTPUT_ORIENTATION_X          3 /**< Its quaternion. Its own axes are those that it had on the car. */
#define GRIPLINE_DEBRIS_OUTPUT_ORIENTATION_Y          4 /**< Its quaternion. */
#define GRIPLINE_DEBRIS_OUTPUT_ORIENTATION_Z          5 /**< Its quaternion. */
#define GRIPLINE_DEBRIS_OUTPUT_ORIENTATION_W          6 /**< Its quaternion. */
#define GRIPLINE_DEBRIS_OUTPUT_SEAT                   7 /**< Whose car it came from. */
#define GRIPLINE_DEBRIS_OUTPUT_PART                   8 /**< A `part` code. */
#define GRIPLINE_DEBRIS_OUTPUT_SIZE_X                 9 /**< Along its own X, m. */
#define GRIPLINE_DEBRIS_OUTPUT_SIZE_Y                10 /**< Along its own Y, m. */
#define GRIPLINE_DEBRIS_OUTPUT_SIZE_Z                11 /**< Along its own Z, m. */
#define GRIPLINE_DEBRIS_OUTPUT_STRIDE                16 /**< The record's length, reserved slots included. */

/* Where to draw a ghost, and how a player stands to it. */
#define GRIPLINE_GHOST_OUTPUT_POSITION_X              0 /**< Its centre of mass in the world, m. */
#define GRIPLINE_GHOST_OUTPUT_POSITION_Y              1 /**< Its centre of mass in the world, m. */
#define GRIPLINE_GHOST_OUTPUT_POSITION_Z              2 /**< Its centre of mass in the world, m. */
#define GRIPLINE_GHOST_OUTPUT_ORIENTATION_X           3 /**< Its quaternion. */
#define GRIPLINE_GHOST_OUTPUT_ORIENTATION_Y           4 /**< Its quaternion. */
#define GRIPLINE_GHOST_OUTPUT_ORIENTATION_Z           5 /**< Its quaternion. */
#define GRIPLINE_GHOST_OUTPUT_ORIENTATION_W           6 /**< Its quaternion. */
#define GRIPLINE_GHOST_OUTPUT_SPEED_MPS               7 /**< Along its nose, to spin its wheels by. */
#define GRIPLINE_GHOST_OUTPUT_STEER_RAD               8 /**< Of its road wheels. Positive is to the right. */
#define GRIPLINE_GHOST_OUTPUT_DISTANCE_M              9 /**< How far it has got. */
#define GRIPLINE_GHOST_OUTPUT_FINISHED               10 /**< 1 once its run is over. */
#define GRIPLINE_GHOST_OUTPUT_GAP_S                  11 /**< How long ago it was where the player is. Negative when the player is ahead. */
#define GRIPLINE_GHOST_OUTPUT_PLAYER_DISTANCE_M      12 /**< How far the player has got, by the same measure. */
#define GRIPLINE_GHOST_OUTPUT_STRIDE                 16 /**< The record's length, reserved slots included. */

/* One thing that happened in a match. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_KIND              0 /**< An `event_kind` code. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_VALUE             1 /**< A measure whose meaning depends on the kind. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_NUMBER            2 /**< A count or an id whose meaning depends on the kind. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_TICK              3 /**< The tick that it happened in. It wraps at 16,777,216. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_SEQUENCE          4 /**< One more than the event before. It wraps at 16,777,216. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_SEAT              5 /**< Whose car it happened to, or -1. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_PROP              6 /**< The id of the prop that it happened to, or -1. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_OTHER_SEAT        7 /**< In an impact or a scrape, the other car. For a wreck, the car to thank. Or -1. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_OTHER_PROP        8 /**< In an impact or a scrape, the other prop, or -1. With neither, it hit a wall. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_POSITION_X        9 /**< Where, in the world, m. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_POSITION_Y       10 /**< Where, in the world, m. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_POSITION_Z       11 /**< Where, in the world, m. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_DAMAGE           12 /**< In an impact, how many whole parts' worth the seat's car lost. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_OTHER_DAMAGE     13 /**< The same for the other car. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_ENERGY_J         14 /**< In an impact, the energy that the two shared. */
#define GRIPLINE_MATCH_EVENT_OUTPUT_STRIDE           24 /**< The record's length, reserved slots included. */

/* A ribbon or a line of the venue, in the order to paint them. */
#define GRIPLINE_STRIP_OUTPUT_KIND                    0 /**< A `strip_kind` code. */
#define GRIPLINE_STRIP_OUTPUT_SURFACE                 1 /**< The id of its surface. */
#define GRIPLINE_STRIP_OUTPUT_FIRST_RUNG              2 /**< The index of its first record among the rungs. */
#define GRIPLINE_STRIP_OUTPUT_RUNG_COUNT              3 /**< How many rungs it has. */
#define GRIPLINE_STRIP_OUTPUT_HEIGHT_M                4 /**< How tall a wall or a pillar is. */
#define GRIPLINE_STRIP_OUTPUT_STRIDE                  8 /**< The record's length, reserved slots included. */

/* The first thing that a ray met. */
#define GRIPLINE_RAY_OUTPUT_DISTANCE_M                0 /**< From where the ray began, or -1 if it met nothing. */
#define GRIPLINE_RAY_OUTPUT_POSITION_X                1 /**< In the world, m. */
#define GRIPLINE_RAY_OUTPUT_POSITION_Y                2 /**< In the world, m. */
#define GRIPLINE_RAY_OUTPUT_POSITION_Z                3 /**< In the world, m. */
#define GRIPLINE_RAY_OUTPUT_NORMAL_X                  4 /**< Of length one. It faces the ray. */
#define GRIPLINE_RAY_OUTPUT_NORMAL_Y                  5 /**< Of length one. It faces the ray. */
#define GRIPLINE_RAY_OUTPUT_NORMAL_Z                  6 /**< Of length one. It faces the ray. */
#define GRIPLINE_RAY_OUTPUT_SURFACE                   7 /**< The id of the surface there. */
#define GRIPLINE_RAY_OUTPUT_SEAT                      8 /**< The car that it met, or -1. */
#define GRIPLINE_RAY_OUTPUT_PROP                      9 /**< The id of the prop or platform that it met, or -1. */
#define GRIPLINE_RAY_OUTPUT_STRIDE                   12 /**< The record's length, reserved slots included. */

/* What a strip is. */
#define GRIPLINE_STRIP_KIND_ROAD                      0 /**< A length of road with one surface, or an arena's floor or a patch on it. */
#define GRIPLINE_STRIP_KIND_KERB                      1 /**< A kerb, just outside the road. */
#define GRIPLINE_STRIP_KIND_RUN_OFF                   2 /**< From the road's edge to the wall, under any kerb. On a stage, a part of the verge. */
#define GRIPLINE_STRIP_KIND_WALL                      3 /**< The foot of a wall. A line. */
#define GRIPLINE_STRIP_KIND_CENTRE_LINE               4 /**< The middle of the road, for a minimap. A line. */
#define GRIPLINE_STRIP_KIND_START_LINE                5 /**< The paint across the road. */
#define GRIPLINE_STRIP_KIND_PILLAR                    6 /**< The foot of a solid pillar. A line that closes. */
#define GRIPLINE_STRIP_KIND_LAND                      7 /**< One row of the open country round a stage or a hilly circuit, or a bank beside that circuit. It dips under the verges. */
#define GRIPLINE_STRIP_KIND_BANK                      8 /**< One face of a snowbank. */
#define GRIPLINE_STRIP_KIND_FINISH_LINE               9 /**< The paint across the road. */
#define GRIPLINE_STRIP_KIND_SPLIT_LINE               10 /**< The paint across the road where a split is timed. */
#define GRIPLINE_STRIP_KIND_MARKING                  11 /**< A white line on a pitch. */
#define GRIPLINE_STRIP_KIND_BRIDGE                   12 /**< The side, the underside or the end of a bridge. */
#define GRIPLINE_STRIP_KIND_RAMP                     13 /**< The top or a side of a ramp in an arena. */

/* Two points across a strip. Each two rungs make a quad. On a line both points are the same. */
#define GRIPLINE_RUNG_OUTPUT_LEFT_X                   0 /**< Looking along the strip, in the world, m. */
#define GRIPLINE_RUNG_OUTPUT_LEFT_Y                   1 /**< Looking along the strip, in the world, m. */
#define GRIPLINE_RUNG_OUTPUT_LEFT_Z                   2 /**< Looking along the strip, in the world, m. */
#define GRIPLINE_RUNG_OUTPUT_RIGHT_X                  3 /**< Looking along the strip, in the world, m. */
#define GRIPLINE_RUNG_OUTPUT_RIGHT_Y                  4 /**< Looking along the strip, in the world, m. */
#define GRIPLINE_RUNG_OUTPUT_RIGHT_Z                  5 /**< Looking along the strip, in the world, m. */
#define GRIPLINE_RUNG_OUTPUT_STRIDE                   6 /**< The record's length, reserved slots included. */

/* Where a car starts. */
#define GRIPLINE_GRID_OUTPUT_POSITION_X               0 /**< On the ground, in the world, m. */
#define GRIPLINE_GRID_OUTPUT_POSITION_Y               1 /**< On the ground, in the world, m. */
#define GRIPLINE_GRID_OUTPUT_POSITION_Z               2 /**< On the ground, in the world, m. */
#define GRIPLINE_GRID_OUTPUT_HEADING_RAD              3 /**< About the world's Y axis. 0 faces -Z, and positive is to the left. */
#define GRIPLINE_GRID_OUTPUT_STRIDE                   8 /**< The record's length, reserved slots included. */

/* One metre of the road of a circuit, a stage or a course, in the order that it is driven. */
#define GRIPLINE_ROAD_OUTPUT_POSITION_X               0 /**< The middle of the road, in the world, m. */
#define GRIPLINE_ROAD_OUTPUT_POSITION_Y               1 /**< The middle of the road, in the world, m. */
#define GRIPLINE_ROAD_OUTPUT_POSITION_Z               2 /**< The middle of the road, in the world, m. */
#define GRIPLINE_ROAD_OUTPUT_HEADING_RAD              3 /**< About the world's Y axis. 0 faces -Z, and positive is to the left. */
#define GRIPLINE_ROAD_OUTPUT_CURVATURE_PER_M          4 /**< One over its radius. Positive turns left. */
#define GRIPLINE_ROAD_OUTPUT_WIDTH_M                  5 /**< From edge to edge. */
#define GRIPLINE_ROAD_OUTPUT_SURFACE                  6 /**< The id of its surface. */
#define GRIPLINE_ROAD_OUTPUT_LEFT_EDGE                7 /**< An `edge_kind` code. */
#define GRIPLINE_ROAD_OUTPUT_RIGHT_EDGE               8 /**< An `edge_kind` code. */
#define GRIPLINE_ROAD_OUTPUT_BANKING_RAD              9 /**< How far its left edge is raised. */
#define GRIPLINE_ROAD_OUTPUT_LEFT_M                  10 /**< From this point to its left edge. The rest of its width is to the right. */
#define GRIPLINE_ROAD_OUTPUT_STRIDE                  12 /**< The record's length, reserved slots included. */

/* What lies beside a stage's road. */
#define GRIPLINE_EDGE_KIND_VERGE                      0 /**< Ground that can be driven on. */
#define GRIPLINE_EDGE_KIND_CLIFF                      1 /**< The ground falls away. */
#define GRIPLINE_EDGE_KIND_SNOWBANK                   2 /**< It holds a car in. */
#define GRIPLINE_EDGE_KIND_WALL                       3 /**< A stone wall. */

/* Something that stands still in a venue. */
#define GRIPLINE_FIXTURE_OUTPUT_POSITION_X            0 /**< Its middle on the ground, in the world, m. */
#define GRIPLINE_FIXTURE_OUTPUT_POSITION_Y            1 /**< Its middle on the ground, in the world, m. */
#define GRIPLINE_FIXTURE_OUTPUT_POSITION_Z            2 /**< Its middle on the ground, in the world, m. */
#define GRIPLINE_FIXTURE_OUTPUT_HEADING_RAD           3 /**< Towards the road, about the world's Y axis. 0 faces -Z, and positive is to the left. */
#define GRIPLINE_FIXTURE_OUTPUT_KIND                  4 /**< A `fixture_kind` code. */
#define GRIPLINE_FIXTURE_OUTPUT_RADIUS_M              5 /**< Seen from above. A tree's is its trunk's. */
#define GRIPLINE_FIXTURE_OUTPUT_HEIGHT_M              6 /**< How tall to draw it. */
#define GRIPLINE_FIXTURE_OUTPUT_STRIDE               12 /**< The record's length, reserved slots included. */

/* What a fixture is. */
#define GRIPLINE_FIXTURE_KIND_TREE                    0 /**< Solid. */
#define GRIPLINE_FIXTURE_KIND_ROCK                    1 /**< Solid. */
#define GRIPLINE_FIXTURE_KIND_POST                    2 /**< Solid. */
#define GRIPLINE_FIXTURE_KIND_BALE                    3 /**< Where a bale starts. It moves, so draw it from the props, which begin with the bales. */
#define GRIPLINE_FIXTURE_KIND_SCENERY                 4 /**< Room for a building or the like. Nothing is there to hit. */
#define GRIPLINE_FIXTURE_KIND_SPECTATORS              5 /**< Room for a few people. Nothing is there to hit. */

/* One pace note. `describe` gives its text. */
#define GRIPLINE_NOTE_OUTPUT_KIND                     0 /**< A `note_kind` code. */
#define GRIPLINE_NOTE_OUTPUT_START_M                  1 /**< Along the road. */
#define GRIPLINE_NOTE_OUTPUT_END_M                    2 /**< Along the road. */
#define GRIPLINE_NOTE_OUTPUT_DIRECTION                3 /**< Of a bend: -1 left, 1 right. Otherwise 0. */
#define GRIPLINE_NOTE_OUTPUT_GRADE                    4 /**< Of a bend: 0 for a hairpin, then 1 (slow) to 6 (fast). Otherwise -1. */
#define GRIPLINE_NOTE_OUTPUT_RADIUS_M                 5 /**< A bend's tightest. */
#define GRIPLINE_NOTE_OUTPUT_LONG                     6 /**< 1 if the bend goes on for a while. */
#define GRIPLINE_NOTE_OUTPUT_TIGHTENS                 7 /**< 1 if its second half is the tighter. */
#define GRIPLINE_NOTE_OUTPUT_OPENS                    8 /**< 1 if its first half is the tighter. */
#define GRIPLINE_NOTE_OUTPUT_DONT_CUT                 9 /**< 1 if something solid stands just inside it. */
#define GRIPLINE_NOTE_OUTPUT_CAUTION                 10 /**< 1 if the approach is much faster than the bend, or the ground outside it falls away. */
#define GRIPLINE_NOTE_OUTPUT_INTO                    11 /**< 1 if the next note follows at once. */
#define GRIPLINE_NOTE_OUTPUT_DISTANCE_M              12 /**< To the next note, if that is called. Otherwise 0. */
#define GRIPLINE_NOTE_OUTPUT_STRIDE                  16 /**< The record's length, reserved slots included. */

/* What a pace note is about. */
#define GRIPLINE_NOTE_KIND_BEND                       0 /**< A bend. */
#define GRIPLINE_NOTE_KIND_CREST                      1 /**< A brow that makes a fast car light. */
#define GRIPLINE_NOTE_KIND_JUMP                       2 /**< A lip that throws a car. */
#define GRIPLINE_NOTE_KIND_FORD                       3 /**< Water across the road. */
#define GRIPLINE_NOTE_KIND_SURFACE                    4 /**< The road changes to another surface. */
#define GRIPLINE_NOTE_KIND_FINISH                     5 /**< The flying finish. */

/* Why a car was put back. */
#define GRIPLINE_RECOVERY_CAUSE_ASKED                 0 /**< Its driver or the game asked. */
#define GRIPLINE_RECOVERY_CAUSE_OFF_COURSE            1 /**< It was off the course for too long. */
#define GRIPLINE_RECOVERY_CAUSE_FELL                  2 /**< It went over a cliff, or fell off a course. */

/* One triangle of a course. Both its faces are solid. */
#define GRIPLINE_TRIANGLE_OUTPUT_A_X                  0 /**< A corner, in the world, m. */
#define GRIPLINE_TRIANGLE_OUTPUT_A_Y                  1 /**< A corner, in the world, m. */
#define GRIPLINE_TRIANGLE_OUTPUT_A_Z                  2 /**< A corner, in the world, m. */
#define GRIPLINE_TRIANGLE_OUTPUT_B_X                  3 /**< A corner, in the world, m. */
#define GRIPLINE_TRIANGLE_OUTPUT_B_Y                  4 /**< A corner, in the world, m. */
#define GRIPLINE_TRIANGLE_OUTPUT_B_Z                  5 /**< A corner, in the world, m. */
#define GRIPLINE_TRIANGLE_OUTPUT_C_X                  6 /**< A corner, in the world, m. */
#define GRIPLINE_TRIANGLE_OUTPUT_C_Y                  7 /**< A corner, in the world, m. */
#define GRIPLINE_TRIANGLE_OUTPUT_C_Z                  8 /**< A corner, in the world, m. */
#define GRIPLINE_TRIANGLE_OUTPUT_SURFACE              9 /**< The id of its surface. */
#define GRIPLINE_TRIANGLE_OUTPUT_STRIDE              12 /**< The record's length, reserved slots included. */

/* A disc that a car must pass through. */
#define GRIPLINE_GATE_OUTPUT_POSITION_X               0 /**< Its middle, in the world, m. */
#define GRIPLINE_GATE_OUTPUT_POSITION_Y               1 /**< Its middle, in the world, m. */
#define GRIPLINE_GATE_OUTPUT_POSITION_Z               2 /**< Its middle, in the world, m. */
#define GRIPLINE_GATE_OUTPUT_FORWARD_X                3 /**< The way through it. */
#define GRIPLINE_GATE_OUTPUT_FORWARD_Y                4 /**< The way through it. */
#define GRIPLINE_GATE_OUTPUT_FORWARD_Z                5 /**< The way through it. */
#define GRIPLINE_GATE_OUTPUT_RADIUS_M                 6 /**< Its radius. */
#define GRIPLINE_GATE_OUTPUT_DISTANCE_M               7 /**< From the start. */
#define GRIPLINE_GATE_OUTPUT_STRIDE                  12 /**< The record's length, reserved slots included. */

/* A game of football as a whole. */
#define GRIPLINE_FOOTBALL_OUTPUT_PERIOD               0 /**< A `period` code. */
#define GRIPLINE_FOOTBALL_OUTPUT_BLUE                 1 /**< Its goals. */
#define GRIPLINE_FOOTBALL_OUTPUT_ORANGE               2 /**< Its goals. */
#define GRIPLINE_FOOTBALL_OUTPUT_OVERTIME             3 /**< 1 once the next goal wins. */
#define GRIPLINE_FOOTBALL_OUTPUT_RATE                 4 /**< How fast the world is shown: 1, or less in slow motion and a replay. Velocities are scaled by it. */
#define GRIPLINE_FOOTBALL_OUTPUT_PERIOD_LEFT_S        5 /**< Until a kickoff's countdown, the slow motion or the replay ends. Otherwise 0. */
#define GRIPLINE_FOOTBALL_OUTPUT_SCORING_TEAM         6 /**< The `team` code of the last goal, or -1. */
#define GRIPLINE_FOOTBALL_OUTPUT_SCORER               7 /**< Its scorer's seat, or -1. */
#define GRIPLINE_FOOTBALL_OUTPUT_ASSIST               8 /**< The seat that assisted it, or -1. */
#define GRIPLINE_FOOTBALL_OUTPUT_OWN_GOAL             9 /**< The seat that turned it into its own goal, or -1. */
#define GRIPLINE_FOOTBALL_OUTPUT_STRIDE              16 /**< The record's length, reserved slots included. */

/* What is going on in a game of football. */
#define GRIPLINE_PERIOD_KICKOFF                       0 /**< Cars are held for the countdown. */
#define GRIPLINE_PERIOD_PLAY                          1 /**< The clock runs. */
#define GRIPLINE_PERIOD_GOAL                          2 /**< The slow motion after a goal. */
#define GRIPLINE_PERIOD_REPLAY                        3 /**< The goal is shown again. */
#define GRIPLINE_PERIOD_OVER                          4 /**< The result stands. */

/* A side in football. The first half of the seats are blue. */
#define GRIPLINE_TEAM_BLUE                            0 /**< Defends the goal at +Z. */
#define GRIPLINE_TEAM_ORANGE                          1 /**< Defends the goal at -Z. */

/* Where to draw the ball. */
#define GRIPLINE_BALL_OUTPUT_POSITION_X               0 /**< Its middle, in the world, m. */
#define GRIPLINE_BALL_OUTPUT_POSITION_Y               1 /**< Its middle, in the world, m. */
#define GRIPLINE_BALL_OUTPUT_POSITION_Z               2 /**< Its middle, in the world, m. */
#define GRIPLINE_BALL_OUTPUT_VELOCITY_X               3 /**< In world axes, m/s. It rolls without slipping. */
#define GRIPLINE_BALL_OUTPUT_VELOCITY_Y               4 /**< In world axes, m/s. */
#define GRIPLINE_BALL_OUTPUT_VELOCITY_Z               5 /**< In world axes, m/s. */
#define GRIPLINE_BALL_OUTPUT_SPIN_RADPS               6 /**< About the world's Y axis. Positive curls it to the left. */
#define GRIPLINE_BALL_OUTPUT_RADIUS_M                 7 /**< Its radius. */
#define GRIPLINE_BALL_OUTPUT_LAST_TOUCH               8 /**< The seat that last played it since the kickoff, or -1. */
#define GRIPLINE_BALL_OUTPUT_ON_TARGET                9 /**< The `team` code of the side that would score if it rolled on, or -1. */
#define GRIPLINE_BALL_OUTPUT_STRIDE                  12 /**< The record's length, reserved slots included. */

/* A boost pad. */
#define GRIPLINE_PAD_OUTPUT_POSITION_X                0 /**< On the ground, in the world, m. */
#define GRIPLINE_PAD_OUTPUT_POSITION_Y                1 /**< On the ground, in the world, m. */
#define GRIPLINE_PAD_OUTPUT_POSITION_Z                2 /**< On the ground, in the world, m. */
#define GRIPLINE_PAD_OUTPUT_RADIUS_M                  3 /**< A car whose middle comes this near takes it. */
#define GRIPLINE_PAD_OUTPUT_BIG                       4 /**< 1 for a big one. */
#define GRIPLINE_PAD_OUTPUT_WAIT_S                    5 /**< Until it returns. 0 while it is there. */
#define GRIPLINE_PAD_OUTPUT_BOOST                     6 /**< What it adds to a tank. */
#define GRIPLINE_PAD_OUTPUT_BURST_S                   7 /**< The burst of boost that it gives. */
#define GRIPLINE_PAD_OUTPUT_STRIDE                    8 /**< The record's length, reserved slots included. */

/* One car in a game of football. */
#define GRIPLINE_PLAYER_OUTPUT_TEAM                   0 /**< A `team` code. */
#define GRIPLINE_PLAYER_OUTPUT_BOOST                  1 /**< What is in its tank. */
#define GRIPLINE_PLAYER_OUTPUT_BOOSTING               2 /**< 1 while it burns. */
#define GRIPLINE_PLAYER_OUTPUT_AIRBORNE               3 /**< 1 during a dodge. */
#define GRIPLINE_PLAYER_OUTPUT_CAN_DODGE              4 /**< 1 if a press would dodge. */
#define GRIPLINE_PLAYER_OUTPUT_SUPERSONIC             5 /**< 1 while it is fast enough to demolish. */
#define GRIPLINE_PLAYER_OUTPUT_DEMOLISHED_S           6 /**< Until it returns, or 0. */
#define GRIPLINE_PLAYER_OUTPUT_POINTS                 7 /**< For all that follows. */
#define GRIPLINE_PLAYER_OUTPUT_GOALS                  8 /**< Its goals. */
#define GRIPLINE_PLAYER_OUTPUT_ASSISTS                9 /**< Its assists. */
#define GRIPLINE_PLAYER_OUTPUT_SAVES                 10 /**< Its saves. */
#define GRIPLINE_PLAYER_OUTPUT_SHOTS                 11 /**< Its shots. */
#define GRIPLINE_PLAYER_OUTPUT_DEMOLITIONS           12 /**< How many cars it has demolished. */
#define GRIPLINE_PLAYER_OUTPUT_TOUCHES               13 /**< Its touches of the ball. */
#define GRIPLINE_PLAYER_OUTPUT_OWN_GOALS             14 /**< Its own goals, which cost no points. */
#define GRIPLINE_PLAYER_OUTPUT_STRIDE                24 /**< The record's length, reserved slots included. */

/* One of the sounds that a car makes. */
#define GRIPLINE_VOICE_PULLING                        0 /**< The engine under load. */
#define GRIPLINE_VOICE_COASTING                       1 /**< The engine with no load. */
#define GRIPLINE_VOICE_SQUEAL                         2 /**< Tyres that slide on a hard road. */
#define GRIPLINE_VOICE_CRUNCH                         3 /**< Tyres on loose ground. */
#define GRIPLINE_VOICE_ROAR                           4 /**< The road and the wind. */
#define GRIPLINE_VOICE_CRASH                          5 /**< A hit. It is played once, and the others loop. */

/* How to play one voice. A mix has one of these for each `voice` code. */
#define GRIPLINE_VOICE_OUTPUT_LEVEL                   0 /**< A factor on its amplitude, from 0 to 1. At 0 it can be stopped. */
#define GRIPLINE_VOICE_OUTPUT_PITCH                   1 /**< A factor on its speed. */
#define GRIPLINE_VOICE_OUTPUT_STRIDE                  2 /**< The record's length, reserved slots included. */

/* Where a mesh lies on a dented car. */
#define GRIPLINE_BEND_INPUT_LEAST_X                   0 /**< The `least` of the car's `lattice`, m. */
#define GRIPLINE_BEND_INPUT_LEAST_Y                   1 /**< The `least` of the car's `lattice`, m. */
#define GRIPLINE_BEND_INPUT_LEAST_Z                   2 /**< The `least` of the car's `lattice`, m. */
#define GRIPLINE_BEND_INPUT_MOST_X                    3 /**< The `most` of the car's `lattice`, m. */
#define GRIPLINE_BEND_INPUT_MOST_Y                    4 /**< The `most` of the car's `lattice`, m. */
#define GRIPLINE_BEND_INPUT_MOST_Z                    5 /**< The `most` of the car's `lattice`, m. */
#define GRIPLINE_BEND_INPUT_POSITION_X                6 /**< The mesh's origin, in car axes, from the centre of mass, m. */
#define GRIPLINE_BEND_INPUT_POSITION_Y                7 /**< The mesh's origin, in car axes, from the centre of mass, m. */
#define GRIPLINE_BEND_INPUT_POSITION_Z                8 /**< The mesh's origin, in car axes, from the centre of mass, m. */
#define GRIPLINE_BEND_INPUT_RIGHT_X                   9 /**< The mesh's X axis, in car axes. Its length is the scale. */
#define GRIPLINE_BEND_INPUT_RIGHT_Y                  10 /**< The mesh's X axis, in car axes. Its length is the scale. */
#define GRIPLINE_BEND_INPUT_RIGHT_Z                  11 /**< The mesh's X axis, in car axes. Its length is the scale. */
#define GRIPLINE_BEND_INPUT_UP_X                     12 /**< The mesh's Y axis. */
#define GRIPLINE_BEND_INPUT_UP_Y                     13 /**< The mesh's Y axis. */
#define GRIPLINE_BEND_INPUT_UP_Z                     14 /**< The mesh's Y axis. */
#define GRIPLINE_BEND_INPUT_BACK_X                   15 /**< The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are. */
#define GRIPLINE_BEND_INPUT_BACK_Y                   16 /**< The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are. */
#define GRIPLINE_BEND_INPUT_BACK_Z                   17 /**< The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are. */
#define GRIPLINE_BEND_INPUT_CRUMPLE                  18 /**< The height of the folds in dented metal, as a share of the dent's depth. 0.22 suits steel. */
#define GRIPLINE_BEND_INPUT_STRIDE                   19 /**< The record's length, reserved slots included. */

/* How a part leaves a hosted car. */
#define GRIPLINE_THROW_OUTPUT_POSITION_X              0 /**< The part's middle, in the world, m. */
#define GRIPLINE_THROW_OUTPUT_POSITION_Y              1 /**< The part's middle, in the world, m. */
#define GRIPLINE_THROW_OUTPUT_POSITION_Z              2 /**< The part's middle, in the world, m. */
#define GRIPLINE_THROW_OUTPUT_VELOCITY_X              3 /**< In world axes, m/s. */
#define GRIPLINE_THROW_OUTPUT_VELOCITY_Y              4 /**< In world axes, m/s. */
#define GRIPLINE_THROW_OUTPUT_VELOCITY_Z              5 /**< In world axes, m/s. */
#define GRIPLINE_THROW_OUTPUT_ANGULAR_VELOCITY_X      6 /**< In world axes, rad/s. */
#define GRIPLINE_THROW_OUTPUT_ANGULAR_VELOCITY_Y      7 /**< In world axes, rad/s. */
#define GRIPLINE_THROW_OUTPUT_ANGULAR_VELOCITY_Z      8 /**< In world axes, rad/s. */
#define GRIPLINE_THROW_OUTPUT_LOOSE_S                 9 /**< It starts inside its car, so let it pass through that for this long. */
#define GRIPLINE_THROW_OUTPUT_STRIDE                 10 /**< The record's length, reserved slots included. */

/* Where the records lie. */
#define GRIPLINE_FIRST_WHEEL_INPUT                   22 /**< The index of the first wheel record in the inputs. */
#define GRIPLINE_FIRST_EVENT_OUTPUT                  96 /**< The index of the first event record in the outputs. */
#define GRIPLINE_FIRST_WHEEL_OUTPUT                 224 /**< The index of the first wheel record in the outputs. */
#define GRIPLINE_EVENT_CAPACITY                       8 /**< How many event records the outputs hold. */
#define GRIPLINE_CONTACT_CAPACITY                    16 /**< How many contact records the inputs may hold. */
#define GRIPLINE_TOUCH_CAPACITY                     128 /**< How many touch records can be merged at once. */
#define GRIPLINE_DENT_NODES                         135 /**< How many nodes a car's dent lattice has. */

/** The index of one slot of one record. For the length of an array, give the wheel count and 0. */
#define GRIPLINE_WHEEL_INPUT_INDEX(wheel, slot) \
  (GRIPLINE_FIRST_WHEEL_INPUT + (wheel) * GRIPLINE_WHEEL_INPUT_STRIDE + (slot))
#define GRIPLINE_WHEEL_OUTPUT_INDEX(wheel, slot) \
  (GRIPLINE_FIRST_WHEEL_OUTPUT + (wheel) * GRIPLINE_WHEEL_OUTPUT_STRIDE + (slot))
#define GRIPLINE_EVENT_OUTPUT_INDEX(event, slot) \
  (GRIPLINE_FIRST_EVENT_OUTPUT + (event) * GRIPLINE_EVENT_OUTPUT_STRIDE + (slot))
#define GRIPLINE_DENT_OUTPUT_INDEX(node, slot) ((node) * GRIPLINE_DENT_OUTPUT_STRIDE + (slot))

/** The same for the inputs that follow the last wheel's, so they take the car's wheel count. */
#define GRIPLINE_EXTRA_INPUT_INDEX(wheel_count, slot) GRIPLINE_WHEEL_INPUT_INDEX(wheel_count, slot)
#define GRIPLINE_CONTACT_INPUT_INDEX(wheel_count, contact, slot) \
  (GRIPLINE_EXTRA_INPUT_INDEX(wheel_count, GRIPLINE_EXTRA_INPUT_STRIDE) + \
   (contact) * GRIPLINE_CONTACT_INPUT_STRIDE + (slot))

/**
 * In place of a part, for `gripline_sim_repair`.
 */
#define GRIPLINE_WHOLE_CAR -1

/**
 * Samples in each second of `gripline_sound_clip`.
 */
#define GRIPLINE_CLIP_RATE_HZ 22050

/**
 * The most cars in a match.
 */
#define GRIPLINE_MAX_SEATS 64

/**
 * How many of a match's ticks make a second.
 */
#define GRIPLINE_TICK_HZ 120

/**
 * The size of a hash's text, with its closing NUL.
 */
#define GRIPLINE_HASH_SIZE 17

/**
 * Goes up when a function or a slot is added. Nothing is ever changed or taken away.
 */
#define GRIPLINE_ABI_VERSION 2

/**
 * How many handles of one kind may be live at once.
 */
#define GRIPLINE_MAX_HANDLES 65536

/**
 * The greatest count that an array may be given with.
 */
#define GRIPLINE_MAX_FLOATS 16777216

/**
 * A flag for `gripline_route_new`: the end joins the start.
 */
#define GRIPLINE_ROUTE_CLOSED 1

/**
 * A flag for `gripline_route_new`: straight lines join the points.
 */
#define GRIPLINE_ROUTE_STRAIGHT 2

/**
 * The floats of one braking point: its distance along the route and how far the car slows for, in
 * m, then the speeds before and after, in m/s.
 */
#define GRIPLINE_BRAKING_POINT_STRIDE 4

/**
 * The longest save or recording that is read, in bytes.
 */
#define GRIPLINE_MAX_STORED_BYTES 2146435072

/**
 * Room for any packet. Those of snapshots are at most 1,200 bytes.
 */
#define GRIPLINE_PACKET_CAPACITY 2048

/**
 * In place of a seat, for a client that watches.
 */
#define GRIPLINE_NO_SEAT -1

/**
 * The run may be true, but has another revision, an unknown venue, or only a trace.
 */
#define GRIPLINE_VERDICT_CANNOT_JUDGE 0

/**
 * The run is not what its inputs give.
 */
#define GRIPLINE_VERDICT_REFUTED 1

/**
 * The inputs drive that time. It does not mean that a person gave them.
 */
#define GRIPLINE_VERDICT_VERIFIED 2

/**
 * Room for any verdict's JSON. A reason is cut at 600 characters.
 */
#define GRIPLINE_VERDICT_SIZE 4096

/**
 * How many slots `gripline_wheel_poll` fills: from `THROTTLE` to `SHIFT`.
 */
#define GRIPLINE_WHEEL_CONTROL_COUNT 6

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Makes a snapshot client that has heard nothing yet. Each joining needs a new one.
 *
 * # Safety
 * `client` is null or can be written.
 */
int32_t gripline_snapshot_client_new(uint64_t *client);

/**
 * Frees a client.
 */
int32_t gripline_snapshot_client_free(uint64_t client);

/**
 * Gives it the venue of a match, so that a server with the same one need not send it. A venue whose set-up is over
 * 12 MiB is never sent. The match may then be freed.
 */
int32_t gripline_snapshot_client_add_venue(uint64_t client,
                                           uint64_t match);

/**
 * Takes a packet from the server. One that is late or repeated is ignored.
 *
 * # Safety
 * `packet` is null or holds `size` bytes.
 */
int32_t gripline_snapshot_client_receive(uint64_t client, const uint8_t *packet, size_t size);

/**
 * Lets a frame of 0 to 60 seconds pass, and draws the match anew. `controls` holds one seat's, or
 * none.
 *
 * # Safety
 * `controls` is null or holds `control_count` floats.
 */
int32_t gripline_snapshot_client_advance(uint64_t client,
                                         const float *controls,
                                         size_t control_count,
                                         double dt);

/**
 * The packet for the server, or a `*size` of 0 if none is due. Call it after each advance, even
 * when watching. `capacity` must be at least `GRIPLINE_PACKET_CAPACITY`.
 *
 * # Safety
 * `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
 */
int32_t gripline_snapshot_client_packet(uint64_t client,
                                        uint8_t *packet,
                                        size_t capacity,
                                        size_t *size);

/**
 * `*revision` is 0 until it has records to read, and changes when the description, the venue, the
 * grid or its own seat does. `*seat` gets the seat that it drives, or `GRIPLINE_NO_SEAT`.
 *
 * # Safety
 * Each of `revision` and `seat` is null or can be written.
 */
int32_t gripline_snapshot_client_scene(uint64_t client, uint32_t *revision, int32_t *seat);

/**
 * Unless `predicting` is 0, draws its own car where the controls will have taken it. It starts
 * off.
 */
int32_t gripline_snapshot_client_set_predicting(uint64_t client, int32_t predicting);

/**
 * As `gripline_match_read`. Slots that are not sent read as zero.
 *
 * # Safety
 * `records` is null or has room for `capacity` floats. `needed` is null or can be written.
 */
int32_t gripline_snapshot_client_read(uint64_t client,
                                      uint32_t kind,
                                      float *records,
                                      size_t capacity,
                                      size_t *needed);

/**
 * As `gripline_match_describe`. It is "" until the client is ready. The buffer is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_snapshot_client_describe(uint64_t client,
                                          char *json,
                                          size_t capacity,
                                          size_t *needed);

/**
 * The newest snapshot as JSON, for debugging. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_snapshot_client_snapshot(uint64_t client,
                                          char *json,
                                          size_t capacity,
                                          size_t *needed);

/**
 * The health of one part, such as `GRIPLINE_PART_ENGINE`, from 1 (whole) to 0 (destroyed). It is 0
 * on failure. Each step's outputs hold every part's too.
 *
 * # Safety
 * `health` is null or can be written.
 */
int32_t gripline_sim_health(uint64_t sim, int32_t part, float *health);

/**
 * Sets a part's health, from 0 to 1. Its dents stay. The next step gives the events that follow.
 */
int32_t gripline_sim_set_health(uint64_t sim, int32_t part, float health);

/**
 * Makes a part as new and beats out its dents, or all of them with `GRIPLINE_WHOLE_CAR`.
 */
int32_t gripline_sim_repair(uint64_t sim, int32_t part);

/**
 * How far each node of the dent lattice has moved: `GRIPLINE_DENT_NODES` records of the
 * `GRIPLINE_DENT_OUTPUT_` slots. Read it when `GRIPLINE_OUTPUT_DENT_REVISION` changes. `dents` is
 * filled as the outputs of `gripline_sim_step` are. It allocates nothing.
 *
 * # Safety
 * `dents` is null or has room for its count of floats.
 */
int32_t gripline_sim_dents(uint64_t sim, float *dents, size_t float_count);

/**
 * Sets the health of any wheel's tyre, from 1 (whole) to 0 (gone). The `TYRE_HEALTH` output of that wheel gives it.
 */
int32_t gripline_sim_set_tyre_health(uint64_t sim,
                                     uint32_t wheel,
                                     float health);

/**
 * Makes a bot for a car, from JSON such as `{"circuit": "oval", "personality": "commuter"}`. It
 * reads no file. If the personality has its own assists, the car is changed to them. On failure
 * `*driver` is 0, and the car is as it was.
 *
 * # Safety
 * `setup` is null or ends with a NUL. `driver` is null or can be written.
 */
int32_t gripline_driver_new(uint64_t sim, const char *setup, uint64_t *driver);

/**
 * Frees a bot, and not its car. The two may be freed in either order.
 */
int32_t gripline_driver_free(uint64_t driver);

/**
 * Writes the controls into its car's `inputs`. Call it before each `gripline_sim_step`, once they
 * hold the body's motion.
 *
 * `others` holds `GRIPLINE_OBSTACLE_INPUT_STRIDE` floats for each of up to 1024 cars and obstacles,
 * and may hold this car's too. `other_count` counts floats. A refused call changes nothing.
 *
 * # Safety
 * Each array is null or holds its count of floats, and no other thread writes to it meanwhile.
 * With a count of 0, `others` may be null.
 */
int32_t gripline_driver_drive(uint64_t driver,
                              float *inputs,
                              size_t input_count,
                              const float *others,
                              size_t other_count,
                              float dt);

/**
 * Changes `skill`, `pace`, `aim_m`, `lane_m` or `speed_limit_mps`, given as a JSON object. `null`
 * restores a default.
 *
 * # Safety
 * `settings` is null or ends with a NUL.
 */
int32_t gripline_driver_tune(uint64_t driver, const char *settings);

/**
 * What the bot is doing, its laps and any rescue that it asks for, by the
 * `GRIPLINE_DRIVER_OUTPUT_` slots. `outputs` is filled as by `gripline_sim_step`.
 *
 * # Safety
 * `outputs` is null or has room for its count of floats.
 */
int32_t gripline_driver_state(uint64_t driver, float *outputs, size_t output_count);

/**
 * The mono samples of one voice, such as `GRIPLINE_VOICE_SQUEAL`. `cylinders` is from the car's description: up to 16, or 0
 * for an electric motor. `needed` gets how many there are, and as many as fit are written.
 *
 * # Safety
 * `samples` is null or has room for `capacity` floats. `needed` is null or can be written.
 */
int32_t gripline_sound_clip(uint32_t voice,
                            uint32_t cylinders,
                            float *samples,
                            size_t capacity,
                            size_t *needed);

/**
 * Moves a car's sounds on by a frame of `dt` seconds. `voices` holds a record of the `GRIPLINE_VOICE_OUTPUT_` slots for each
 * of the six voices. Start it at zero, and keep it from frame to frame.
 *
 * `gauges` and `wheels` are the car's records, hosted or from a match. With no gauges, every sound fades. The two speeds are
 * from its description. `hit_mps` is the closing speed of its hardest impact since the last frame, or 0: the crash's level is
 * above 0 only when it should be played. It allocates nothing.
 *
 * # Safety
 * Each array is null or holds its count of floats, and `voices` can be written.
 */
int32_t gripline_sound_mix(const float *gauges,
                           size_t gauge_count,
                           const float *wheels,
                           size_t wheel_float_count,
                           float idle_rpm,
                           float limiter_rpm,
                           float hit_mps,
                           float dt,
                           float *voices,
                           size_t voice_float_count);

/**
 * Bends a mesh round a car's dents, in place. Always start from the mesh with no dents. `bend` is one record of the
 * `GRIPLINE_BEND_INPUT_` slots, and `dents` is as `gripline_sim_dents` gives it. `vertices` has x, y and z for each. So has
 * `normals`, which may be null.
 *
 * # Safety
 * Each array is null or holds its count of floats. `vertices` and `normals` both hold `float_count`, and can be written.
 */
int32_t gripline_dents_bend(const float *bend,
                            size_t bend_count,
                            const float *dents,
                            size_t dent_float_count,
                            float *vertices,
                            float *normals,
                            size_t float_count);

/**
 * Where to start the body of a part that fell off in the last step, and how it moves: one record of the
 * `GRIPLINE_THROW_OUTPUT_` slots, or as many floats as fit in `count`. It is turned as the car is.
 *
 * # Safety
 * `thrown` is null or has room for `count` floats.
 */
int32_t gripline_sim_throw_part(uint64_t sim,
                                int32_t part,
                                float *thrown,
                                size_t count);

/**
 * Finds a model's wheels, and scales a car to it. The model has `part_count` meshes. `names` has a line for each, and
 * `point_counts` says how many vertices each has. `points` has x, y and z for all of those in turn, in the model's axes, in
 * metres, with Y up. `options` is a JSON object, or empty.
 *
 * The JSON that it gives has the `car`, its `centre_of_mass` and `heading_rad` in the model's axes, and the `parts` and `hub`
 * of each of its `wheels`. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * Each text is null or ends with a NUL. Each array is null or holds its count. `json` is null or has room for `capacity`
 * bytes. `needed` is null or can be written.
 */
int32_t gripline_fit(const char *names,
                     const uint32_t *point_counts,
                     size_t part_count,
                     const float *points,
                     size_t float_count,
                     const char *options,
                     char *json,
                     size_t capacity,
                     size_t *needed);

/**
 * Sets a match up from the JSON text of a set-up, a save or a recording. It reads no file. On
 * failure `*match` is 0.
 *
 * # Safety
 * `setup` is null or ends with a NUL. `match` is null or can be written.
 */
int32_t gripline_match_new(const char *setup, uint64_t *match);

/**
 * As `gripline_match_new`, on a course whose mesh is given as arrays. The set-up's `venue.course` holds its markers.
 * `vertices` has x, y and z of each. `triangles` has three indices for each, or is empty if each three vertices are
 * one. `surfaces` has a surface's id for each triangle, or is empty for tarmac. Each count is of the array's numbers.
 *
 * # Safety
 * `setup` is null or ends with a NUL. Each array is null or holds its count. `match` is null or can be written.
 */
int32_t gripline_match_new_on_mesh(const char *setup,
                                   const float *vertices,
                                   size_t float_count,
                                   const uint32_t *triangles,
                                   size_t index_count,
                                   const uint8_t *surfaces,
                                   size_t surface_count,
                                   uint64_t *match);

/**
 * As `gripline_match_new`, where the cars and the circuit may be files, which are looked for in
 * `folder`. Paths are UTF-8 on every system.
 *
 * # Safety
 * Each text is null or ends with a NUL. `match` is null or can be written.
 */
int32_t gripline_match_new_with_files(const char *setup, const char *folder, uint64_t *match);

/**
 * As `gripline_match_new_with_files`, from a JSON file and its own folder.
 *
 * # Safety
 * `path` is null or ends with a NUL. `match` is null or can be written.
 */
int32_t gripline_match_load(const char *path, uint64_t *match);

/**
 * Frees a match. If another thread is stepping it, that call finishes first.
 */
int32_t gripline_match_free(uint64_t match);

/**
 * Steps by one tick, unless the match is paused.
 *
 * `controls` holds `GRIPLINE_CONTROL_INPUT_STRIDE` floats for each seat from the first, and
 * `control_count` counts floats. Those of bots are ignored, and a seat with none has its pedals
 * up. A refused tick changes nothing.
 *
 * # Safety
 * `controls` holds its count of floats. With a count of 0 it may be null.
 */
int32_t gripline_match_tick(uint64_t match, const float *controls, size_t control_count);

/**
 * Lets a frame of 0 to 60 seconds pass, and blends the poses between the last two ticks. `*ticks`
 * gets how many the frame held. A button pressed in a frame that holds none acts in the next
 * tick. `controls` is as for `gripline_match_tick`.
 *
 * # Safety
 * `controls` holds its count of floats. With a count of 0 it may be null. `ticks` is null or can
 * be written.
 */
int32_t gripline_match_advance(uint64_t match,
                               const float *controls,
                               size_t control_count,
                               double dt,
                               uint32_t *ticks);

/**
 * Reads the records of one kind, such as `GRIPLINE_RECORD_KIND_POSES`. It allocates nothing.
 *
 * `records` gets as many whole ones as fit in `capacity` floats, and the rest of it is left
 * alone. `*needed` gets how many floats all of them take. To ask for that alone, pass a null
 * `records` and a `capacity` of 0. Events that are written are taken, and the rest wait for the
 * next read. A refused read zeroes `records` and `*needed`.
 *
 * # Safety
 * `records` is null or has room for `capacity` floats. `needed` is null or can be written.
 */
int32_t gripline_match_read(uint64_t match,
                            uint32_t kind,
                            float *records,
                            size_t capacity,
                            size_t *needed);

/**
 * Carries out a JSON object such as `{"command": "respawn", "seat": 0}` before the next tick.
 * `*answer` gets the seat that "spawn" filled, the id of what was added, or whatever else the
 * command answers with, and otherwise -1. A
 * refused command changes nothing.
 *
 * # Safety
 * `command` is null or ends with a NUL. `answer` is null or can be written.
 */
int32_t gripline_match_command(uint64_t match, const char *command, int32_t *answer);

/**
 * What a host needs to build its scene, as JSON: the circuit, each seat with its car's size and
 * wheels, and the surfaces' ids. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_match_describe(uint64_t match, char *json, size_t capacity, size_t *needed);

/**
 * How every seat stands, with names and exact times, as JSON. The buffer is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_match_results(uint64_t match, char *json, size_t capacity, size_t *needed);

/**
 * The complete car in a seat as JSON, which `gripline_sim_new` and `gripline_route_plan` take.
 * The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_match_car(uint64_t match,
                           int32_t seat,
                           char *json,
                           size_t capacity,
                           size_t *needed);

/**
 * A hash of the state after the last tick, as text of `GRIPLINE_HASH_SIZE` bytes. It is the same
 * on every machine, whatever the frame times were and whatever has been read. The buffer is
 * filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `text` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_match_hash(uint64_t match, char *text, size_t capacity, size_t *needed);

/**
 * Opens a ghost of any physics revision from JSON text. That proves nothing about its time: see
 * `gripline_verifier_verify`.
 *
 * # Safety
 * `source` is null or ends with a NUL. `ghost` is null or can be written.
 */
int32_t gripline_ghost_new(const char *source, uint64_t *ghost);

/**
 * As `gripline_ghost_new`, from a file.
 *
 * # Safety
 * `path` is null or ends with a NUL. `ghost` is null or can be written.
 */
int32_t gripline_ghost_load(const char *path, uint64_t *ghost);

/**
 * The ghost of a finished race of one car that was recorded from its start.
 *
 * # Safety
 * `ghost` is null or can be written.
 */
int32_t gripline_match_ghost(uint64_t match, uint64_t *ghost);

/**
 * A smaller copy that gives its venue only by hash, for a verifier that has been given that venue.
 *
 * # Safety
 * `smaller` is null or can be written.
 */
int32_t gripline_ghost_without_venue(uint64_t ghost, uint64_t *smaller);

/**
 * Frees a ghost.
 */
int32_t gripline_ghost_free(uint64_t ghost);

/**
 * The whole ghost, to store or send. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_ghost_json(uint64_t ghost, char *json, size_t capacity, size_t *needed);

/**
 * As JSON: its `mode`, `revision`, `time_s`, `steps`, `name`, `venue_hash` and `has_venue`, and
 * its `car` as a match describes one. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_ghost_describe(uint64_t ghost, char *json, size_t capacity, size_t *needed);

/**
 * A hash of the path that it drove. A copy has the same one, even under another name. The buffer
 * is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `text` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_ghost_run_id(uint64_t ghost, char *text, size_t capacity, size_t *needed);

/**
 * Where to draw it at a time since the start: the `GRIPLINE_GHOST_OUTPUT_` slots, with no gap.
 * `record` is filled as the outputs of `gripline_sim_step` are. It allocates nothing.
 *
 * # Safety
 * `record` is null or has room for `float_count` floats.
 */
int32_t gripline_ghost_at(uint64_t ghost, double time_s, float *record, size_t float_count);

/**
 * As `gripline_ghost_at`, with the gap to a player who has got this far by this time.
 *
 * # Safety
 * `record` is null or has room for `float_count` floats.
 */
int32_t gripline_ghost_against(uint64_t ghost,
                               double time_s,
                               double distance_m,
                               float *record,
                               size_t float_count);

/**
 * As `gripline_ghost_at`, with the gap to a seat of a match, in step with its blended poses.
 *
 * # Safety
 * `record` is null or has room for `float_count` floats.
 */
int32_t gripline_ghost_beside(uint64_t ghost,
                              uint64_t match,
                              int32_t seat,
                              float *record,
                              size_t float_count);

/**
 * As `gripline_ghost_at`, with the gap to a hosted player at a point in the world. `near_m` is the
 * last call's `GRIPLINE_GHOST_OUTPUT_PLAYER_DISTANCE_M`, or 0 at the start.
 *
 * # Safety
 * `record` is null or has room for `float_count` floats.
 */
int32_t gripline_ghost_chased_by(uint64_t ghost,
                                 double time_s,
                                 double x,
                                 double y,
                                 double z,
                                 double near_m,
                                 float *record,
                                 size_t float_count);

/**
 * The run as a match that drives itself. A hosted car's ghost is refused, and so is one without
 * its venue.
 *
 * # Safety
 * `match` is null or can be written.
 */
int32_t gripline_ghost_replay(uint64_t ghost, uint64_t *match);

/**
 * Starts a hosted car's ghost, under a driver's name. It can be drawn but not verified.
 *
 * # Safety
 * `name` is null or ends with a NUL. `recorder` is null or can be written.
 */
int32_t gripline_recorder_new(uint64_t sim, const char *name, uint64_t *recorder);

/**
 * Takes the inputs and the `dt` of one step.
 *
 * # Safety
 * `inputs` is null or holds `input_count` floats.
 */
int32_t gripline_recorder_add(uint64_t recorder, const float *inputs, size_t input_count, float dt);

/**
 * The run so far. It needs at least one step.
 *
 * # Safety
 * `ghost` is null or can be written.
 */
int32_t gripline_recorder_ghost(uint64_t recorder, uint64_t *ghost);

/**
 * Frees a recorder.
 */
int32_t gripline_recorder_free(uint64_t recorder);

/**
 * Makes a ground with nothing in it. On failure `*ground` is 0.
 *
 * # Safety
 * `ground` is null or can be written.
 */
int32_t gripline_ground_new(uint64_t *ground);

/**
 * Frees the handle. Cars that were given the ground keep it as it is.
 */
int32_t gripline_ground_free(uint64_t ground);

/**
 * Adds a piece, and gives its number, or 0 on failure. `description` is a JSON object such as
 * `{"shape": "box", "size_m": [4, 0.1, 1], "position": [0, 0, -9], "materials": ["kerb"]}`.
 *
 * `values` holds a mesh's vertices, a height field's heights or a convex shape's points. `triangles` holds a mesh's indices,
 * and `materials` a number for each triangle or cell. An array that is not needed may be null, with a count of 0. All are
 * copied. A large shape takes a while, but holds up no car, so it may be added from another thread.
 *
 * # Safety
 * `description` is null or ends with a NUL. Each array is null or holds its count. `piece` is null or can be written.
 */
int32_t gripline_ground_add(uint64_t ground,
                            const char *description,
                            const float *values,
                            size_t value_count,
                            const uint32_t *triangles,
                            size_t index_count,
                            const uint8_t *materials,
                            size_t material_count,
                            uint32_t *piece);

/**
 * Moves a piece, or gives it a velocity, by a record of `GRIPLINE_PLACEMENT_INPUT_STRIDE` floats. Call it before the cars
 * step, in each tick in which either has changed.
 *
 * # Safety
 * `placement` is null or holds `count` floats.
 */
int32_t gripline_ground_place(uint64_t ground,
                              uint32_t piece,
                              const float *placement,
                              size_t count);

/**
 * Takes a piece away. A later one may be given its number.
 */
int32_t gripline_ground_remove(uint64_t ground, uint32_t piece);

/**
 * Has a car's wheels meet a ground, as well as whatever their rays find. With a `ground` of 0 they meet only that.
 *
 * They stand on pieces that are on any of `wheel_layers`. Those that are also on any of `hull_layers` are what your own
 * collider for the car meets, and the car keeps that from passing through them at speed. It passes through the
 * `ignored` bodies.
 *
 * # Safety
 * `ignored` is null or holds `ignored_count` numbers.
 */
int32_t gripline_sim_set_ground(uint64_t sim,
                                uint64_t ground,
                                uint32_t wheel_layers,
                                uint32_t hull_layers,
                                const uint32_t *ignored,
                                size_t ignored_count);

/**
 * What a wheel did in the last step to the rigid body that it stood on, which has this mass. `push` gets a record of
 * `GRIPLINE_PUSH_OUTPUT_STRIDE` floats, or as many as fit in `count`. The push on a light body is held down, so that it is
 * not shot away.
 *
 * # Safety
 * `push` is null or has room for `count` floats.
 */
int32_t gripline_sim_push_on_ground(uint64_t sim,
                                    uint32_t wheel,
                                    float mass_kg,
                                    float *push,
                                    size_t count);

/**
 * The id of the surface that a material's name suggests to this car, as `M_Gravel` does, or -1 if it suggests none.
 *
 * # Safety
 * `material` is null or ends with a NUL. `surface` is null or can be written.
 */
int32_t gripline_sim_surface_of(uint64_t sim,
                                const char *material,
                                int32_t *surface);

/**
 * Writes the contacts in a car's `inputs`, which must already hold its body's motion, and have room for
 * `GRIPLINE_CONTACT_CAPACITY` contacts. `touches` has a record of `GRIPLINE_TOUCH_INPUT_STRIDE` floats for each point that
 * your engine found in its last tick, which lasted `dt`. The points against one body become one contact.
 *
 * # Safety
 * Each array is null or holds its count of floats, and `inputs` can be written.
 */
int32_t gripline_sim_merge_touches(uint64_t sim,
                                   const float *touches,
                                   size_t touch_count,
                                   float dt,
                                   float *inputs,
                                   size_t input_count);

/**
 * Runs the rules of a match whose `rules.contact` is `hosted`, for one of your ticks. Call it before the cars step.
 *
 * `sims` has a car for each seat. That of seat `i` has `input_stride` floats at `inputs + i * input_stride`, with its
 * body's motion and any person's controls. Those controls are replaced by what is to act: a bot's, or the brakes in a countdown.
 *
 * `*placed` gets a bit for each seat whose car must be put somewhere, on the grid or back on the road. That car has been
 * reset, and its new motion is in its inputs. Give its body that motion before you cast its rays.
 *
 * # Safety
 * `sims` is null or holds `count` handles. `inputs` is null or holds `count` strides, and can be written. `placed` is null or can be written.
 */
int32_t gripline_match_host(uint64_t match,
                            const uint64_t *sims,
                            size_t count,
                            float *inputs,
                            size_t input_stride,
                            double dt,
                            uint64_t *placed);

/**
 * The library's `GRIPLINE_ABI_VERSION`. A program works with any library whose version is at
 * least its header's.
 */
uint32_t gripline_abi_version(void);

/**
 * The message of the last call that failed on this thread, in UTF-8, or "" if none has. It is
 * never null, and lasts until another call fails on this thread or the thread ends.
 */
const char *gripline_last_error(void);

/**
 * A status's name, such as "INVALID_HANDLE", or "UNKNOWN". It lasts as long as the library.
 */
const char *gripline_status_name(int32_t status);

/**
 * The built-in names as JSON, such as `{"cars": ["coupe"], "tyres": ["road"]}`. The buffer is
 * filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_catalogue(char *json, size_t capacity, size_t *needed);

/**
 * One shelf of the catalogue, such as "engines", as JSON:
 * `{"key": "engine", "entries": [{"name": "v8", "description": "...", "json": "..."}]}`.
 *
 * `key` fits an entry to a car, as in `{"engine": "v8"}`, and is null for what is no part of
 * a car. An entry's `json` is the text of its file. The buffer is filled as
 * by `gripline_sim_describe`.
 *
 * # Safety
 * `shelf` is null or ends with a NUL. `json` is null or has room for `capacity` bytes. `needed` is
 * null or can be written.
 */
int32_t gripline_catalogue_shelf(const char *shelf, char *json, size_t capacity, size_t *needed);

/**
 * A file's bytes as UTF-8, from any encoding that Gripline reads: UTF-8, UTF-16 with a byte order mark, or Windows-1252.
 * It is for a host that reads its own files. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `bytes` is null or holds `size` of them. `text` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_decode_text(const uint8_t *bytes,
                             size_t size,
                             char *text,
                             size_t capacity,
                             size_t *needed);

/**
 * `gripline_sim_step` for `count` cars, across cores, to the same bits as one by one. Car `i` reads
 * `input_stride` floats from `inputs + i * input_stride`, and its outputs lie likewise. The strides
 * act as that call's counts, so inputs beyond a car's last wheel are its contacts: zero them if it
 * has none.
 *
 * `statuses[i]` gets car `i`'s status. A refused car is left as it was, with zeros for outputs, and
 * stops no other. A car that is listed twice steps once, and is refused at its later place. The call
 * gives the status and message of the first refused car. If the call itself is bad, no car steps,
 * and each gets the call's status.
 *
 * A few cars stay on the calling thread. More start the threads of `gripline_set_threads`.
 *
 * # Safety
 * `sims` is null or holds `count` handles, and `statuses` is null, if they are not wanted, or has
 * room for as many. `inputs` and `outputs` are null or hold `count` strides each. Only those two may
 * overlap, and no other thread writes to any array meanwhile.
 */
int32_t gripline_sim_step_many(const uint64_t *sims,
                               size_t count,
                               const float *inputs,
                               size_t input_stride,
                               float dt,
                               float *outputs,
                               size_t output_stride,
                               int32_t *statuses);

/**
 * Sets how many threads `gripline_sim_step_many` may use, counting the caller's: up to 256, or 0, the
 * default, for one for each core. It waits for any such step, and for the old threads to end.
 *
 * The threads sleep inside the library. Give 1 before you unload it or fork, and not from `DllMain`,
 * where Windows lets no thread end.
 */
int32_t gripline_set_threads(uint32_t threads);

/**
 * The first thing on the line between two points of the world, each given as x, y and z, and up to 10 km apart.
 * It meets the ground and the walls. Unless `bodies` is 0 it also meets props, and every car but that of `skipped_seat`,
 * which may be `GRIPLINE_NO_SEAT`. `hit` gets a record of `GRIPLINE_RAY_OUTPUT_STRIDE` floats, or as many as fit in
 * `hit_count`. Its distance is -1 if nothing was met. It allocates nothing.
 *
 * # Safety
 * `from` and `to` are null or hold three floats. `hit` is null or has room for `hit_count`.
 */
int32_t gripline_match_cast_ray(uint64_t match,
                                const float *from,
                                const float *to,
                                int32_t bodies,
                                int32_t skipped_seat,
                                float *hit,
                                size_t hit_count);

/**
 * As `gripline_match_cast_ray`, in the match as this peer draws it.
 *
 * # Safety
 * `from` and `to` are null or hold three floats. `hit` is null or has room for `hit_count`.
 */
int32_t gripline_rollback_cast_ray(uint64_t rollback,
                                   const float *from,
                                   const float *to,
                                   int32_t bodies,
                                   int32_t skipped_seat,
                                   float *hit,
                                   size_t hit_count);

/**
 * As `gripline_match_cast_ray`, among the ground and the walls alone. It meets nothing until the client is ready.
 *
 * # Safety
 * `from` and `to` are null or hold three floats. `hit` is null or has room for `hit_count`.
 */
int32_t gripline_snapshot_client_cast_ray(uint64_t client,
                                          const float *from,
                                          const float *to,
                                          float *hit,
                                          size_t hit_count);

/**
 * A set-up that names no file and no built-in thing, for a match's one car as it starts. Send it
 * before the inputs. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_match_solo_setup(uint64_t match, char *json, size_t capacity, size_t *needed);

/**
 * Makes the stream of inputs of a match of one car, to which the "record" command is given before
 * its first tick. Each run needs a new one. It does not keep the match alive.
 *
 * # Safety
 * `relay` is null or can be written.
 */
int32_t gripline_relay_new(uint64_t match, uint64_t *relay);

/**
 * Frees a relay.
 */
int32_t gripline_relay_free(uint64_t relay);

/**
 * Takes the inputs since the last call, at most nine bytes for each tick. `*size` gets how many
 * bytes were written. Those that do not fit wait for the next call.
 *
 * # Safety
 * `bytes` is null or has room for `capacity` bytes. `size` is null or can be written.
 */
int32_t gripline_relay_take(uint64_t relay, uint8_t *bytes, size_t capacity, size_t *size);

/**
 * A match from a `gripline_match_solo_setup` that goes only as far as the inputs that it has been
 * fed.
 *
 * # Safety
 * `setup` is null or ends with a NUL. `match` is null or can be written.
 */
int32_t gripline_match_new_relayed(const char *setup, uint64_t *match);

/**
 * Takes more of a relayed run's inputs. They may be cut anywhere, but must all come, in order.
 *
 * # Safety
 * `bytes` is null or holds `size` bytes.
 */
int32_t gripline_match_feed_inputs(uint64_t match, const uint8_t *bytes, size_t size);

/**
 * Makes a sender, which turns a hosted car's steps into snapshots for its peers.
 *
 * # Safety
 * `sender` is null or can be written.
 */
int32_t gripline_sender_new(uint64_t *sender);

/**
 * Frees a sender.
 */
int32_t gripline_sender_free(uint64_t sender);

/**
 * Adds a peer, and gives its id.
 *
 * # Safety
 * `id` is null or can be written.
 */
int32_t gripline_sender_join(uint64_t sender, uint32_t *id);

/**
 * Forgets a peer. An unknown id is refused.
 */
int32_t gripline_sender_leave(uint64_t sender, uint32_t id);

/**
 * How long it is since a peer joined or was last heard, so that you can drop it.
 *
 * # Safety
 * `silence_s` is null or can be written.
 */
int32_t gripline_sender_silence(uint64_t sender, uint32_t id, double *silence_s);

/**
 * Takes a packet from a peer. One that is late or repeated is ignored, and a refused one changes
 * nothing.
 *
 * # Safety
 * `packet` is null or holds `size` bytes.
 */
int32_t gripline_sender_receive(uint64_t sender, uint32_t id, const uint8_t *packet, size_t size);

/**
 * The next packet that is due to a peer. Call it until `*size` is 0. `capacity` must be at least
 * `GRIPLINE_PACKET_CAPACITY`.
 *
 * # Safety
 * `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
 */
int32_t gripline_sender_packet(uint64_t sender,
                               uint32_t id,
                               uint8_t *packet,
                               size_t capacity,
                               size_t *size);

/**
 * Notes what `gripline_sim_step` was just given, and gave. Call it after every step.
 *
 * # Safety
 * `inputs` is null or holds `input_count` floats. `outputs` is null or holds `output_count`
 * floats.
 */
int32_t gripline_sender_record(uint64_t sender,
                               uint64_t sim,
                               const float *inputs,
                               size_t input_count,
                               const float *outputs,
                               size_t output_count,
                               float dt);

/**
 * Makes a receiver, which draws another's hosted car. Each joining needs a new one.
 *
 * # Safety
 * `receiver` is null or can be written.
 */
int32_t gripline_receiver_new(uint64_t *receiver);

/**
 * Frees a receiver.
 */
int32_t gripline_receiver_free(uint64_t receiver);

/**
 * Takes a packet from the car's owner. One that is late or repeated is ignored.
 *
 * # Safety
 * `packet` is null or holds `size` bytes.
 */
int32_t gripline_receiver_receive(uint64_t receiver, const uint8_t *packet, size_t size);

/**
 * Lets a frame of 0 to 60 seconds pass, and draws the car anew. `*output_count` gets how many
 * outputs it has, which is 0 until it is ready.
 *
 * # Safety
 * `output_count` is null or can be written.
 */
int32_t gripline_receiver_advance(uint64_t receiver, double dt, size_t *output_count);

/**
 * The acknowledgement for the owner, or a `*size` of 0 if none is due. `capacity` must be at least
 * `GRIPLINE_PACKET_CAPACITY`.
 *
 * # Safety
 * `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
 */
int32_t gripline_receiver_packet(uint64_t receiver, uint8_t *packet, size_t capacity, size_t *size);

/**
 * The `GRIPLINE_POSE_OUTPUT_` slots, whose revision goes up when the owner changes the car. `pose`
 * gets the slots that fit, and the rest of it is zeroed.
 *
 * # Safety
 * `pose` is null or has room for `float_count` floats.
 */
int32_t gripline_receiver_pose(uint64_t receiver, float *pose, size_t float_count);

/**
 * The outputs, laid out as a step's. Each event is in them for one advance, and slots that are not
 * sent read as zero. `outputs` gets the slots that fit, and the rest of it is zeroed.
 *
 * # Safety
 * `outputs` is null or has room for `float_count` floats.
 */
int32_t gripline_receiver_outputs(uint64_t receiver, float *outputs, size_t float_count);

/**
 * The dents, laid out as by `gripline_sim_dents`. `dents` gets the slots that fit, and the rest of
 * it is zeroed.
 *
 * # Safety
 * `dents` is null or has room for `float_count` floats.
 */
int32_t gripline_receiver_dents(uint64_t receiver, float *dents, size_t float_count);

/**
 * As `gripline_sim_describe`. It is "" until the receiver is ready. The buffer is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_receiver_describe(uint64_t receiver, char *json, size_t capacity, size_t *needed);

/**
 * The newest snapshot as JSON, for debugging. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_receiver_snapshot(uint64_t receiver, char *json, size_t capacity, size_t *needed);

/**
 * Starts one peer's session on a copy of a match. Every seat with a person in it is a peer, up to
 * 8, and this one drives `seat`. Its controls act `delay` ticks late, 0 to 60. It waits for the
 * others once it has guessed `window` ticks, 1 to 60.
 *
 * # Safety
 * `rollback` is null or can be written.
 */
int32_t gripline_rollback_new(uint64_t match,
                              int32_t seat,
                              uint32_t delay,
                              uint32_t window,
                              uint64_t *rollback);

/**
 * Frees a session.
 */
int32_t gripline_rollback_free(uint64_t rollback);

/**
 * Puts right what was guessed wrong, and lets a frame pass. `controls` holds one seat's, or none.
 * `*ticks` gets how many new ticks that held: none while it waits for a peer.
 *
 * # Safety
 * `controls` is null or holds `control_count` floats. `ticks` is null or can be written.
 */
int32_t gripline_rollback_advance(uint64_t rollback,
                                  const float *controls,
                                  size_t control_count,
                                  double dt,
                                  uint32_t *ticks);

/**
 * What to send to every other peer, after each frame. `capacity` must be at least
 * `GRIPLINE_PACKET_CAPACITY`.
 *
 * # Safety
 * `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
 */
int32_t gripline_rollback_packet(uint64_t rollback, uint8_t *packet, size_t capacity, size_t *size);

/**
 * Takes another peer's packet, which is trusted to say whose it is. A refused one changes nothing.
 *
 * # Safety
 * `packet` is null or holds `size` bytes.
 */
int32_t gripline_rollback_receive(uint64_t rollback, const uint8_t *packet, size_t size);

/**
 * As `gripline_match_read`. `GRIPLINE_EVENT_KIND_CANCELLED` takes back an event that was guessed
 * wrong.
 *
 * # Safety
 * `records` is null or has room for `capacity` floats. `needed` is null or can be written.
 */
int32_t gripline_rollback_read(uint64_t rollback,
                               uint32_t kind,
                               float *records,
                               size_t capacity,
                               size_t *needed);

/**
 * The match's ticks up to `*confirmed_ticks` are certain. `*desync_tick` gets the first at which a
 * peer's hash was found to differ, or `UINT64_MAX` if there is none. Both are 0 on failure.
 *
 * # Safety
 * Each of `confirmed_ticks` and `desync_tick` is null or can be written.
 */
int32_t gripline_rollback_progress(uint64_t rollback,
                                   uint64_t *confirmed_ticks,
                                   uint64_t *desync_tick);

/**
 * `*is_over` gets 1 once the match has ended for certain, so that every peer has the same results, and otherwise 0.
 *
 * # Safety
 * `is_over` is null or can be written.
 */
int32_t gripline_rollback_is_over(uint64_t rollback,
                                  int32_t *is_over);

/**
 * As `gripline_match_describe`. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_rollback_describe(uint64_t rollback, char *json, size_t capacity, size_t *needed);

/**
 * A copy of the match as it is guessed to be now, for its results, its hash or a save.
 *
 * # Safety
 * `match` is null or can be written.
 */
int32_t gripline_rollback_match(uint64_t rollback, uint64_t *match);

/**
 * Resamples a line about every `spacing_m`, along the centripetal Catmull-Rom curve through
 * `points`. Those are x, y pairs on the map, where (x, y) is the world's (x, 0, -y), and `count`
 * counts doubles. `flags` is 0 or a sum of `GRIPLINE_ROUTE_` flags. On failure `*route` is 0.
 *
 * # Safety
 * `points` is null or holds `count` doubles. `route` is null or can be written.
 */
int32_t gripline_route_new(const double *points,
                           size_t count,
                           uint32_t flags,
                           double spacing_m,
                           uint64_t *route);

/**
 * The centre line of a circuit, given by a built-in name or by the text of a JSON, CSV or GeoJSON
 * file. It knows the road's widths.
 *
 * # Safety
 * `circuit` is null or ends with a NUL. `route` is null or can be written.
 */
int32_t gripline_route_of_circuit(const char *circuit, uint64_t *route);

/**
 * As `gripline_route_of_circuit`, from a file.
 *
 * # Safety
 * `path` is null or ends with a NUL. `route` is null or can be written.
 */
int32_t gripline_route_load(const char *path, uint64_t *route);

/**
 * As `gripline_route_of_circuit`, for a match's circuit or stage, in the frame of its poses.
 *
 * # Safety
 * `route` is null or can be written.
 */
int32_t gripline_route_of_match(uint64_t match, uint64_t *route);

/**
 * Frees a route. Those that were made from it live on.
 */
int32_t gripline_route_free(uint64_t route);

/**
 * Its length, and the distance from each point to the next. Both are 0 on failure.
 *
 * # Safety
 * Each pointer can be written, or is null if that number is not wanted.
 */
int32_t gripline_route_length(uint64_t route, double *length_m, double *spacing_m);

/**
 * Its evenly spaced points, as x, y pairs. A closed route's first is not repeated.
 *
 * `points` gets the doubles that fit, and `*needed` how many there are. To ask for that alone,
 * pass a null `points` and a `capacity` of 0. A refused call zeroes both.
 *
 * # Safety
 * `points` is null or has room for `capacity` doubles. `needed` is null or can be written.
 */
int32_t gripline_route_points(uint64_t route, double *points, size_t capacity, size_t *needed);

/**
 * One over the radius at each point. Positive turns left. The array is filled as by
 * `gripline_route_points`.
 *
 * # Safety
 * `curvatures` is null or has room for `capacity` floats. `needed` is null or can be written.
 */
int32_t gripline_route_curvatures(uint64_t route,
                                  float *curvatures,
                                  size_t capacity,
                                  size_t *needed);

/**
 * The point `offset_m` to the left of the route at a distance along it, and the route's heading
 * and curvature there. A heading of 0 is the map's +y, and positive is to the left. Distances
 * wrap round a closed route, and stop at the ends of an open one.
 *
 * # Safety
 * Each pointer can be written, or is null if that number is not wanted.
 */
int32_t gripline_route_at(uint64_t route,
                          double distance_m,
                          double offset_m,
                          double *x,
                          double *y,
                          double *heading_rad,
                          double *curvature);

/**
 * How far along the route its nearest place to (x, y) is, and how far to the left of it the point
 * lies. It looks at every point; to track a moving car, use `gripline_route_follow`.
 *
 * # Safety
 * Each pointer can be written, or is null if that number is not wanted.
 */
int32_t gripline_route_nearest(uint64_t route,
                               double x,
                               double y,
                               double *distance_m,
                               double *offset_m);

/**
 * As `gripline_route_nearest`, for a point that was last at `from_m`. It searches only from there,
 * so a stretch that passes close by, or crosses, cannot claim the point.
 *
 * # Safety
 * Each pointer can be written, or is null if that number is not wanted.
 */
int32_t gripline_route_follow(uint64_t route,
                              double x,
                              double y,
                              double from_m,
                              double *distance_m,
                              double *offset_m);

/**
 * Makes the route that runs `offset_m` to the left of this one. Where a bend is too tight for
 * that, the lane cuts the corner and does not loop.
 *
 * # Safety
 * `lane` is null or can be written.
 */
int32_t gripline_route_lane(uint64_t route, double offset_m, uint64_t *lane);

/**
 * Makes the line of least curvature that keeps a car on the road of which `route` is the middle.
 *
 * `widths_m` is the room to the left and to the right: a pair for each point, or one pair for
 * them all. `width_count` counts floats. Give none for a circuit's own widths.
 *
 * # Safety
 * `widths_m` holds its count of floats. With a count of 0 it may be null. `line` is null or can be
 * written.
 */
int32_t gripline_route_racing_line(uint64_t route,
                                   const float *widths_m,
                                   size_t width_count,
                                   float car_width_m,
                                   uint64_t *line);

/**
 * Plans the fastest way along a route: a flying lap of a closed one, or an open one from rest to
 * rest. `car` is as for `gripline_sim_new`, and `surface` is a name such as "tarmac". The car is
 * first measured on a test rig, so plan while loading and not in a frame.
 *
 * `speeds_mps` gets the speed at each point, and `braking_points` gets
 * `GRIPLINE_BRAKING_POINT_STRIDE` floats for each, in order. Both are filled as by
 * `gripline_route_points`. There is at most one braking point for every two points. `*time_s` gets
 * the ideal time.
 *
 * # Safety
 * Each text is null or ends with a NUL. Each array is null or has room for its capacity of floats.
 * `braking_needed` and `time_s` are null or can be written.
 */
int32_t gripline_route_plan(uint64_t route,
                            const char *car,
                            const char *surface,
                            float *speeds_mps,
                            size_t speed_capacity,
                            float *braking_points,
                            size_t braking_capacity,
                            size_t *braking_needed,
                            double *time_s);

/**
 * A route's pace notes, as JSON: an object whose `notes` are as a match describes them. `json` is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_route_notes(uint64_t route,
                             char *json,
                             size_t capacity,
                             size_t *needed);

/**
 * Keeps a car's whole state in memory. The host keeps its own body's beside it.
 *
 * # Safety
 * `checkpoint` is null or can be written.
 */
int32_t gripline_sim_checkpoint(uint64_t sim, uint64_t *checkpoint);

/**
 * Goes back to a checkpoint of any car, and becomes the car that it was. The checkpoint may be
 * used again.
 */
int32_t gripline_sim_restore(uint64_t sim, uint64_t checkpoint);

/**
 * The car and its whole state, as JSON to store or send. The buffer is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_sim_save(uint64_t sim, char *json, size_t capacity, size_t *needed);

/**
 * Becomes the car in a save. It may be of another kind, so read `gripline_sim_describe` and
 * `gripline_sim_counts` again. A refused save changes nothing.
 *
 * # Safety
 * `save` is null or ends with a NUL.
 */
int32_t gripline_sim_load_save(uint64_t sim, const char *save);

/**
 * A hash of a car's whole state, as text of `GRIPLINE_HASH_SIZE` bytes. The buffer is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `text` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_sim_hash(uint64_t sim, char *text, size_t capacity, size_t *needed);

/**
 * Keeps a match's whole state in memory, but for unread events and the pause.
 *
 * # Safety
 * `checkpoint` is null or can be written.
 */
int32_t gripline_match_checkpoint(uint64_t match, uint64_t *checkpoint);

/**
 * Goes back, or forward, to a checkpoint of any match. Unread events from after it are dropped,
 * and whatever then happens is told as new.
 */
int32_t gripline_match_restore(uint64_t match, uint64_t checkpoint);

/**
 * As `gripline_match_restore`, for stepping the same ticks again. An event that happens again is
 * not told twice, and one that does not is taken back by `GRIPLINE_EVENT_KIND_CANCELLED`.
 */
int32_t gripline_match_roll_back(uint64_t match, uint64_t checkpoint);

/**
 * Frees a checkpoint.
 */
int32_t gripline_checkpoint_free(uint64_t checkpoint);

/**
 * The whole match as JSON to store or send. `gripline_match_new` loads it. The buffer is filled as
 * by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_match_save(uint64_t match, char *json, size_t capacity, size_t *needed);

/**
 * What has been recorded since the "record" command, as JSON. `gripline_match_new` plays it back,
 * and that match takes the "seek" command. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_match_recording(uint64_t match, char *json, size_t capacity, size_t *needed);

/**
 * The first thing in which two matches differ as they stand, as JSON: `null`, or `{"tick": 7,
 * "field": "state.seats[0].controls.steer", "values": ["0.0", "0.5"]}`. The buffer is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_match_difference(uint64_t first,
                                  uint64_t second,
                                  char *json,
                                  size_t capacity,
                                  size_t *needed);

/**
 * As `gripline_match_difference`, at the first tick in which two replays differ. Each call plays
 * copies of them from where they stand, and leaves them as they are. The buffer is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_replay_difference(uint64_t first,
                                   uint64_t second,
                                   char *json,
                                   size_t capacity,
                                   size_t *needed);

/**
 * As `gripline_match_difference`, between two saves of matches or of cars.
 *
 * # Safety
 * `first` is null or ends with a NUL. `second` is null or ends with a NUL. `json` is null or has
 * room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_save_difference(const char *first,
                                 const char *second,
                                 char *json,
                                 size_t capacity,
                                 size_t *needed);

/**
 * Makes a snapshot server with no clients.
 *
 * # Safety
 * `server` is null or can be written.
 */
int32_t gripline_snapshot_server_new(uint64_t *server);

/**
 * Frees a server.
 */
int32_t gripline_snapshot_server_free(uint64_t server);

/**
 * Adds a client that drives a person's seat, or with `GRIPLINE_NO_SEAT` watches. Ids begin at 1,
 * and none is used twice.
 *
 * # Safety
 * `id` is null or can be written.
 */
int32_t gripline_snapshot_server_join(uint64_t server, int32_t seat, uint32_t *id);

/**
 * Moves a client to another seat, or to `GRIPLINE_NO_SEAT`.
 */
int32_t gripline_snapshot_server_set_seat(uint64_t server, uint32_t id, int32_t seat);

/**
 * Forgets a client. An unknown id is refused.
 */
int32_t gripline_snapshot_server_leave(uint64_t server, uint32_t id);

/**
 * How long it is since a client joined or was last heard, so that you can drop it.
 *
 * # Safety
 * `silence_s` is null or can be written.
 */
int32_t gripline_snapshot_server_silence(uint64_t server, uint32_t id, double *silence_s);

/**
 * Takes a packet from a client. One that is late or repeated is ignored, and a refused one changes
 * nothing.
 *
 * # Safety
 * `packet` is null or holds `size` bytes.
 */
int32_t gripline_snapshot_server_receive(uint64_t server,
                                         uint32_t id,
                                         const uint8_t *packet,
                                         size_t size);

/**
 * The next packet that is due to a client. Call it until `*size` is 0. `capacity` must be at least
 * `GRIPLINE_PACKET_CAPACITY`.
 *
 * # Safety
 * `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
 */
int32_t gripline_snapshot_server_packet(uint64_t server,
                                        uint32_t id,
                                        uint8_t *packet,
                                        size_t capacity,
                                        size_t *size);

/**
 * As `gripline_match_tick`, where `controls` is for the seats that no client has.
 *
 * # Safety
 * `controls` is null or holds `control_count` floats.
 */
int32_t gripline_snapshot_server_tick(uint64_t server,
                                      uint64_t match,
                                      const float *controls,
                                      size_t control_count);

/**
 * As `gripline_match_advance`, where `controls` is for the seats that no client has. Go on calling
 * it while the match is paused. The match's events are copied, and left for you to read.
 *
 * # Safety
 * `controls` is null or holds `control_count` floats. `ticks` is null or can be written.
 */
int32_t gripline_snapshot_server_advance(uint64_t server,
                                         uint64_t match,
                                         const float *controls,
                                         size_t control_count,
                                         double dt,
                                         uint32_t *ticks);

/**
 * Copies the match's new events. It is needed only between giving the match a command and reading
 * its events.
 */
int32_t gripline_snapshot_server_notice(uint64_t server, uint64_t match);

/**
 * Any packet of a server, a client, a sender or a receiver, as JSON for debugging. The buffer is
 * filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `packet` is null or holds `size` bytes. `json` is null or has room for `capacity` bytes.
 * `needed` is null or can be written.
 */
int32_t gripline_packet_json(const uint8_t *packet,
                             size_t size,
                             char *json,
                             size_t capacity,
                             size_t *needed);

/**
 * Makes a car from a catalogue name or from JSON text. On failure `*sim` is 0, which is never a
 * handle.
 *
 * # Safety
 * `car` is null or ends with a NUL. `sim` is null or can be written.
 */
int32_t gripline_sim_new(const char *car, uint64_t *sim);

/**
 * Makes a car from a JSON file, and any .tir files that it names. `path` is UTF-8 on every
 * system. On failure `*sim` is 0.
 *
 * # Safety
 * `path` is null or ends with a NUL. `sim` is null or can be written.
 */
int32_t gripline_sim_load(const char *path, uint64_t *sim);

/**
 * Frees a car. If another thread is stepping it, that step finishes first.
 */
int32_t gripline_sim_free(uint64_t sim);

/**
 * The body, rays and slot names that the host needs, as JSON.
 *
 * `*needed` gets the text's size with its closing NUL. To ask for that alone, pass a null `json`
 * and a `capacity` of 0. A buffer that is too small gets "" and `GRIPLINE_BUFFER_TOO_SMALL`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_sim_describe(uint64_t sim, char *json, size_t capacity, size_t *needed);

/**
 * The complete car as JSON, which `gripline_sim_new` takes back. The buffer is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_sim_spec(uint64_t sim, char *json, size_t capacity, size_t *needed);

/**
 * How many inputs a step needs without contacts, and how many outputs it gives.
 * Both are 0 on failure.
 *
 * # Safety
 * Each pointer can be written, or is null if that count is not wanted.
 */
int32_t gripline_sim_counts(uint64_t sim, size_t *input_count, size_t *output_count);

/**
 * Advances the car by one tick of `dt` seconds. Contacts may follow the last wheel's inputs: see
 * `GRIPLINE_CONTACT_INPUT_INDEX`.
 *
 * A shorter `outputs` gets the slots that fit, and the rest of a longer one is zeroed. A refused
 * step leaves the car as it was and zeroes the outputs. A good step allocates nothing, unless
 * the arrays overlap or are misaligned, when they are copied.
 *
 * # Safety
 * Each array is null or holds its count of floats, and no other thread writes to it meanwhile.
 */
int32_t gripline_sim_step(uint64_t sim,
                          const float *inputs,
                          size_t input_count,
                          float dt,
                          float *outputs,
                          size_t output_count);

/**
 * Changes parts, assists or single numbers while the car drives on, with no jolt. `changes` is a
 * JSON object such as `{"engine": "v8", "body.mass_kg": 1400}`.
 *
 * The mass, the inertia and the rays may have changed: read `gripline_sim_describe` again before
 * the next step. A change that gives a bad car, or another number of axles, changes nothing.
 *
 * # Safety
 * `changes` is null or ends with a NUL.
 */
int32_t gripline_sim_change(uint64_t sim, const char *changes);

/**
 * Fits new tyres of the same kind, as a pit stop does.
 */
int32_t gripline_sim_renew_tyres(uint64_t sim);

/**
 * With `is_low` other than 0, steps the car in low detail, as suits traffic and far cars. It may be changed in any tick.
 */
int32_t gripline_sim_set_low_detail(uint64_t sim,
                                    int32_t is_low);

/**
 * Takes the place of a step while the car's body sleeps. Do not apply the force that it gives.
 * Once the body wakes, a control moves or the `AT_REST` output is 0, call `gripline_sim_resync` and step again.
 *
 * # Safety
 * `outputs` is null or has room for `output_count` floats.
 */
int32_t gripline_sim_rest(uint64_t sim,
                          float dt,
                          float *outputs,
                          size_t output_count);

/**
 * Sets how full the tank and the battery are, each from 0 to 1. They run down only if the car's
 * `conditions.fuel_use` asks.
 */
int32_t gripline_sim_refill(uint64_t sim, float fuel, float charge);

/**
 * Sets what is in the car's tank of boost, up to 100, and gives it a burst of this many seconds, as a pickup or a
 * pad does. The `BOOST_TANK` output gives what is there now.
 */
int32_t gripline_sim_set_boost(uint64_t sim,
                               float level,
                               float burst_s);

/**
 * Says that the host has corrected the body, as netcode does, so that the change since the last
 * step is not read as a force.
 */
int32_t gripline_sim_resync(uint64_t sim);

/**
 * Respawns the car at a speed along its nose, on new tyres, with wheel spin and gear to match.
 * Its damage stays. The host moves its body and sets its velocity itself.
 */
int32_t gripline_sim_reset(uint64_t sim, float speed_mps);

/**
 * Makes a car fit to be driven by keys. If it has no steering aids, and no preset of assists but "road", it takes the steering
 * aids of this preset, such as "arcade". Its ABS and traction control stay as they are.
 *
 * # Safety
 * `preset` is null or ends with a NUL.
 */
int32_t gripline_sim_aid_steering(uint64_t sim,
                                  const char *preset);

/**
 * Starts one car's telemetry, from JSON such as
 * `{"csv": "lap.csv", "outgauge": "127.0.0.1:4444", "forza": "127.0.0.1:5300", "rate_hz": 60}`.
 * What is left out is off. The file is replaced, unless a setting is bad. On failure `*telemetry` is 0.
 *
 * # Safety
 * `settings` is null or ends with a NUL. `telemetry` is null or can be written.
 */
int32_t gripline_telemetry_new(const char *settings,
                               uint64_t *telemetry);

/**
 * Pauses it, closes its file and frees it. To learn whether every row was written, flush it first.
 */
int32_t gripline_telemetry_free(uint64_t telemetry);

/**
 * Notes a hosted car. Call it after every step, with what that was given. Sending never blocks or
 * fails. If the file cannot be written, one call gives `GRIPLINE_IO`, and the packets go on.
 *
 * # Safety
 * `inputs` is null or holds its count of floats.
 */
int32_t gripline_telemetry_record(uint64_t telemetry,
                                  uint64_t sim,
                                  const float *inputs,
                                  size_t input_count,
                                  float dt);

/**
 * The same for a seat of a match, after every tick or advance. It pauses while the match does.
 */
int32_t gripline_telemetry_record_seat(uint64_t telemetry, uint64_t match, int32_t seat);

/**
 * Tells Forza's readers that the race is not on, so that shakers and motion rigs come to rest. The
 * next sample undoes it.
 */
int32_t gripline_telemetry_pause(uint64_t telemetry);

/**
 * Writes the rows that wait in memory. It gives `GRIPLINE_IO` if any row, now or earlier, was lost.
 */
int32_t gripline_telemetry_flush(uint64_t telemetry);

/**
 * How many samples it has taken, how many packets the system took, and how many it did not. All are
 * 0 on failure.
 *
 * # Safety
 * Each pointer can be written, or is null if that count is not wanted.
 */
int32_t gripline_telemetry_counts(uint64_t telemetry,
                                  uint64_t *samples,
                                  uint64_t *sent,
                                  uint64_t *dropped);

/**
 * Says that a car tows a trailer. Call it in each tick, before they step, with the handbrake that the car is being given: it
 * passes the brakes on. Join the two bodies with a joint of your own, from the car's `hitch` to the trailer's `coupling`.
 */
int32_t gripline_sim_tow(uint64_t sim,
                         uint64_t trailer,
                         float handbrake);

/**
 * Says that it no longer does. The trailer puts down its stand, and holds its brakes on.
 */
int32_t gripline_sim_uncouple(uint64_t sim, uint64_t trailer);

/**
 * What a rope from a car's hitch to another's nose does to each, once both have stepped. `pulls` gets two records of
 * `GRIPLINE_PUSH_OUTPUT_STRIDE` floats, the tow car's first, or as many floats as fit in `count`.
 *
 * # Safety
 * `pulls` is null or has room for `count` floats.
 */
int32_t gripline_sim_rope_pull(uint64_t sim,
                               uint64_t towed,
                               float length_m,
                               float *pulls,
                               size_t count);

/**
 * Gives a wheel a drive torque, a brake and a steering angle of the game's own, until it is given others. Each is added to what
 * the driver gives. Positive drives it forwards, and turns it to the right.
 */
int32_t gripline_sim_set_wheel(uint64_t sim,
                               uint32_t wheel,
                               float drive_nm,
                               float brake_nm,
                               float steer_rad);

/**
 * Makes a verifier. It keeps the venues that it builds, and many threads may verify with it at
 * once.
 *
 * # Safety
 * `verifier` is null or can be written.
 */
int32_t gripline_verifier_new(uint64_t *verifier);

/**
 * Frees a verifier.
 */
int32_t gripline_verifier_free(uint64_t verifier);

/**
 * Keeps a match's venue for good, for ghosts that give only its hash.
 */
int32_t gripline_verifier_add_venue(uint64_t verifier, uint64_t match);

/**
 * Drives a ghost's inputs, and holds it to its claims. `GRIPLINE_OK` means only that the call did
 * its work: `*verdict` says whether the run is verified, and is 0 on failure.
 *
 * `json` gets `{"identity": {...}}`, as from `gripline_match_identity`, or `{"reason": "..."}`. It
 * is filled as by `gripline_sim_describe`, and `GRIPLINE_VERDICT_SIZE` bytes are always enough.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. Each of `verdict` and `needed` is null or can
 * be written.
 */
int32_t gripline_verifier_verify(uint64_t verifier,
                                 uint64_t ghost,
                                 int32_t *verdict,
                                 char *json,
                                 size_t capacity,
                                 size_t *needed);

/**
 * As `gripline_verifier_verify`, for a relayed run's `gripline_match_solo_setup` and all its
 * inputs. `*ghost` gets its ghost if it is verified, and otherwise 0.
 *
 * # Safety
 * `setup` is null or ends with a NUL. `bytes` is null or holds `size` bytes. `json` is null or has
 * room for `capacity` bytes. Each of `ghost`, `verdict` and `needed` is null or can be written.
 */
int32_t gripline_verifier_drive(uint64_t verifier,
                                const char *setup,
                                const uint8_t *bytes,
                                size_t size,
                                uint64_t *ghost,
                                int32_t *verdict,
                                char *json,
                                size_t capacity,
                                size_t *needed);

/**
 * What a time in this match of one car would be ranked under, as JSON: its `mode`, `revision`,
 * `venue` and `car`. A server compares it with a verified ghost's. The buffer is filled as by
 * `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_match_identity(uint64_t match, char *json, size_t capacity, size_t *needed);

/**
 * The attached game controllers as JSON, those with force feedback first: `{"devices": [{"id":
 * "...", "name": "...", "vendor": 1133, "product": 49743, "force_feedback": true, "problem": null}]}`.
 *
 * `problem` says what keeps this program from the device, and the remedy. The buffer is filled as
 * by `gripline_sim_describe`. It takes too long to call each frame.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_wheel_list(char *json,
                            size_t capacity,
                            size_t *needed);

/**
 * Opens the device with this `id` or `name` in the list, or for "" the first with force feedback.
 *
 * # Safety
 * `device` is null or ends with a NUL. `wheel` is null or can be written.
 */
int32_t gripline_wheel_open(const char *device, uint64_t *wheel);

/**
 * Takes the force to zero, and closes the device.
 */
int32_t gripline_wheel_free(uint64_t wheel);

/**
 * The device's entry in the list, with its `axis_count` and `button_count`. The buffer is filled as
 * by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_wheel_describe(uint64_t wheel, char *json, size_t capacity, size_t *needed);

/**
 * Reads the device, without waiting. `controls` gets the first `GRIPLINE_WHEEL_CONTROL_COUNT` slots
 * of a car's inputs or of a seat's controls, and any more are zeroed. On failure all are zero, and
 * so is the force. `GRIPLINE_NO_DEVICE` means that it was unplugged.
 *
 * # Safety
 * `controls` is null or has room for `count` floats.
 */
int32_t gripline_wheel_poll(uint64_t wheel, float *controls, size_t count);

/**
 * Each axis at the last poll, from 0 to 1, before calibration. Those that fit are written, and
 * any spare floats are zeroed.
 *
 * # Safety
 * `axes` is null or has room for `count` floats.
 */
int32_t gripline_wheel_axes(uint64_t wheel, float *axes, size_t count);

/**
 * `*is_down` gets 1 if a button was down at the last poll, or went down since the one before, and
 * otherwise 0. One that the device lacks is up. A hat is the last four: up, right, down and left.
 *
 * # Safety
 * `is_down` is null or can be written.
 */
int32_t gripline_wheel_button(uint64_t wheel, uint32_t button, int32_t *is_down);

/**
 * Sends the car's `STEERING_TORQUE_NM` as force feedback. Call it each tick, after the poll and
 * the step. The force lasts a quarter of a second at most, and a refused call takes it to zero.
 */
int32_t gripline_wheel_send_torque(uint64_t wheel, float torque_nm, float dt);

/**
 * Takes the force to zero at once. Call it when the game pauses.
 */
int32_t gripline_wheel_release(uint64_t wheel);

/**
 * Says how far the car's steering wheel turns each way: its `steering.lock_rad` times its
 * `steering.ratio`. Steer reaches 1 there, and the soft lock begins. 0 is the rim's whole range.
 */
int32_t gripline_wheel_set_lock(uint64_t wheel, float lock_rad);

/**
 * The rim's angle and the share of the motor's strength in use, both positive to the right, and
 * the share of about the last second in which the car asked for more than the motor has.
 *
 * # Safety
 * Each pointer is null or can be written.
 */
int32_t gripline_wheel_meters(uint64_t wheel, float *angle_rad, float *force, float *clipping);

/**
 * The calibration, as JSON to store. The buffer is filled as by `gripline_sim_describe`.
 *
 * # Safety
 * `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
 */
int32_t gripline_wheel_calibration(uint64_t wheel, char *json, size_t capacity, size_t *needed);

/**
 * Replaces the calibration with a stored one.
 *
 * # Safety
 * `calibration` is null or ends with a NUL.
 */
int32_t gripline_wheel_calibrate(uint64_t wheel, const char *calibration);

/**
 * Changes some fields of the calibration, such as `{"gain": 0.8, "smoothing_s": 0.03}`.
 *
 * # Safety
 * `changes` is null or ends with a NUL.
 */
int32_t gripline_wheel_change(uint64_t wheel, const char *changes);

/**
 * Begins to learn "steering", "throttle", "brake", "clutch", "handbrake", "shift_up" or
 * "shift_down". Keep polling while the player works it through its whole travel. For steering, that
 * is from the centre fully right, then fully left. There is no force meanwhile.
 *
 * # Safety
 * `control` is null or ends with a NUL.
 */
int32_t gripline_wheel_learn(uint64_t wheel, const char *control);

/**
 * Ends the learning, and binds the control to what moved. If nothing moved far enough, the status
 * is `GRIPLINE_INVALID_INPUT` and the calibration is as it was.
 */
int32_t gripline_wheel_finish_learning(uint64_t wheel);

/**
 * Ends any learning, and changes nothing.
 */
int32_t gripline_wheel_cancel_learning(uint64_t wheel);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GRIPLINE_H */
