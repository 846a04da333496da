//! The arrays of a hosted step.

super::layouts! {
    /// The inputs begin with this record. One `wheel_input` record for each wheel follows it.
    input [22] {
        0 THROTTLE "0 to 1."
        1 BRAKE "0 to 1."
        2 STEER "-1 (left) to 1 (right)."
        3 HANDBRAKE "0 to 1."
        4 CLUTCH "The clutch pedal, 0 (up) to 1 (pressed)."
        5 SHIFT "1 shifts up and -1 down, once each time it is pressed."
        6 GEAR_LEVER "Read only in H-pattern mode: -1 reverse, 0 neutral, 1 and up."
        7 BOOST "Thrust along the nose, 0 to 1. A car with a tank of boost burns that."
        8 SLIPSTREAM "How far the car is in another's wake, 0 to 1."
        9 POSITION_X "The centre of mass in the world, m."
        10 POSITION_Y "The centre of mass in the world, m."
        11 POSITION_Z "The centre of mass in the world, m."
        12 ORIENTATION_X "The body's quaternion."
        13 ORIENTATION_Y "The body's quaternion."
        14 ORIENTATION_Z "The body's quaternion."
        15 ORIENTATION_W "The body's quaternion."
        16 VELOCITY_X "Of the centre of mass, in world axes, m/s."
        17 VELOCITY_Y "Of the centre of mass, in world axes, m/s."
        18 VELOCITY_Z "Of the centre of mass, in world axes, m/s."
        19 ANGULAR_VELOCITY_X "In world axes, rad/s."
        20 ANGULAR_VELOCITY_Y "In world axes, rad/s."
        21 ANGULAR_VELOCITY_Z "In world axes, rad/s."
    }

    /// What one wheel's ray found. Wheels run front left, front right, rear left, rear right.
    wheel_input [8] {
        0 DISTANCE_M "From the wheel's ray origin, along the car's -Y, to the ground. Negative for no hit."
        1 NORMAL_X "The ground's normal, in world axes."
        2 NORMAL_Y "The ground's normal, in world axes."
        3 NORMAL_Z "The ground's normal, in world axes."
        4 GROUND_VELOCITY_X "The ground's velocity at the hit, in world axes, m/s."
        5 GROUND_VELOCITY_Y "The ground's velocity at the hit, in world axes, m/s."
        6 GROUND_VELOCITY_Z "The ground's velocity at the hit, in world axes, m/s."
        7 SURFACE "The surface's id: a `surface` code, or one that the car's file adds. 0 is dry tarmac."
    }

    /// This record may follow the last wheel's. A host that has nothing to say in it may leave it out.
    extra_input [8] {
        0 CONTACT_COUNT "How many `contact_input` records follow this one, up to 16."
    }

    /// A contact of the car's body in the host's last tick. All those with one other body make one hit.
    contact_input [16] {
        0 POSITION_X "The point, in the world, m."
        1 POSITION_Y "The point, in the world, m."
        2 POSITION_Z "The point, in the world, m."
        3 NORMAL_X "In world axes, either way round."
        4 NORMAL_Y "In world axes, either way round."
        5 NORMAL_Z "In world axes, either way round."
        6 CLOSING_MPS "Along the normal at the point, before the host's solver ran."
        7 OTHER_ID "Any whole number up to 16,777,216 that tells the other body from the rest."
        8 OTHER_MASS_KG "The other body's effective mass at the point, along the normal. 0 if it cannot move."
        9 BOUNCE "The pair's restitution, 0 to 1."
        10 SLIDING_MPS "Across the normal at the point, for scrapes."
    }

    /// One point at which an engine found the car's body touching another, at the start of its last tick. All is in world axes.
    touch_input [24] {
        0 POSITION_X "The point, m."
        1 POSITION_Y "The point, m."
        2 POSITION_Z "The point, m."
        3 NORMAL_X "Into the car."
        4 NORMAL_Y "Into the car."
        5 NORMAL_Z "Into the car."
        6 VELOCITY_X "The other body's at the point, less the car's, before the engine's solver ran, m/s."
        7 VELOCITY_Y "The same."
        8 VELOCITY_Z "The same."
        9 OTHER_ID "Any whole number up to 16,777,216 that tells the other body from the rest."
        10 BOUNCE "The pair's restitution, 0 to 1."
        11 OTHER_INVERSE_MASS "One over the other body's mass. This and the rest are 0 if it cannot move."
        12 OTHER_CENTRE_X "Its centre of mass, m."
        13 OTHER_CENTRE_Y "Its centre of mass, m."
        14 OTHER_CENTRE_Z "Its centre of mass, m."
        15 OTHER_INVERSE_INERTIA_XX "The inverse of its inertia tensor."
        16 OTHER_INVERSE_INERTIA_YY "The same."
        17 OTHER_INVERSE_INERTIA_ZZ "The same."
        18 OTHER_INVERSE_INERTIA_XY "The same."
        19 OTHER_INVERSE_INERTIA_XZ "The same."
        20 OTHER_INVERSE_INERTIA_YZ "The same."
    }

    /// Where a piece of shared ground is as a tick begins, and how it moves. All is in world axes.
    placement_input [24] {
        0 POSITION_X "Its shape's origin, m."
        1 POSITION_Y "Its shape's origin, m."
        2 POSITION_Z "Its shape's origin, m."
        3 RIGHT_X "Its shape's X axis, whose length scales it."
        4 RIGHT_Y "Its shape's X axis, whose length scales it."
        5 RIGHT_Z "Its shape's X axis, whose length scales it."
        6 UP_X "Its Y axis."
        7 UP_Y "Its Y axis."
        8 UP_Z "Its Y axis."
        9 BACK_X "Its Z axis."
        10 BACK_Y "Its Z axis."
        11 BACK_Z "Its Z axis."
        12 CENTRE_X "Its body's centre of mass, m."
        13 CENTRE_Y "Its body's centre of mass, m."
        14 CENTRE_Z "Its body's centre of mass, m."
        15 VELOCITY_X "Of that point, m/s."
        16 VELOCITY_Y "Of that point, m/s."
        17 VELOCITY_Z "Of that point, m/s."
        18 ANGULAR_VELOCITY_X "In rad/s."
        19 ANGULAR_VELOCITY_Y "In rad/s."
        20 ANGULAR_VELOCITY_Z "In rad/s."
    }

    /// What a wheel does to the body under it.
    push_output [6] {
        0 FORCE_X "To hold over the tick, in world axes, N."
        1 FORCE_Y "To hold over the tick, in world axes, N."
        2 FORCE_Z "To hold over the tick, in world axes, N."
        3 POSITION_X "Where it acts, in the world, m."
        4 POSITION_Y "Where it acts, in the world, m."
        5 POSITION_Z "Where it acts, in the world, m."
    }

    /// The outputs begin with this record. Eight `event_output` records follow it, then the wheels.
    output [96] {
        0 FORCE_X "The force to hold over the tick, in world axes, without gravity, N."
        1 FORCE_Y "The force to hold over the tick, in world axes, without gravity, N."
        2 FORCE_Z "The force to hold over the tick, in world axes, without gravity, N."
        3 TORQUE_X "The torque to hold over the tick, in world axes, about the centre of mass, N m."
        4 TORQUE_Y "The torque to hold over the tick, in world axes, about the centre of mass, N m."
        5 TORQUE_Z "The torque to hold over the tick, in world axes, about the centre of mass, N m."
        6 RPM "The engine's speed."
        7 GEAR "-1 reverse, 0 neutral, 1 and up."
        8 SPEED_MPS "Along the nose, over the ground. Negative when reversing."
        9 TURBO_PA "Boost above the air's own pressure."
        10 ENGINE_LOAD "The share of the available torque that the engine is making, 0 to 1."
        11 ENGINE_TORQUE_NM "At the flywheel. Negative is engine braking."
        12 ENGINE_RUNNING "1, or 0 when stalled."
        13 LIMITER "1 while the limiter cuts."
        14 CLUTCH_ENGAGEMENT "0 (open) to 1 (closed)."
        15 THROTTLE "The throttle as it acts, after any swap of the pedals."
        16 BRAKE "The brake as it acts, after any swap of the pedals. It suits brake lights."
        17 ABS "The most that ABS takes from any wheel's brake, 0 to 1."
        18 TRACTION_CONTROL "The share of the throttle that traction control takes away, 0 to 1."
        19 STEERING_TORQUE_NM "At the steering wheel, as a mean over the last 1/60 s at most. Positive turns it to the right."
        20 STEERING_WHEEL_RAD "The steering wheel's angle. Positive is to the right."
        21 DRAG_N "Aerodynamic drag."
        22 DOWNFORCE_N "Aerodynamic downforce."
        23 WHEELS_ON_GROUND "How many wheels carry load."
        24 EVENT_COUNT "How many event records this tick filled."
        25 ENGINE_POWER_W "At the flywheel, as a mean over the tick."
        26 STEER "The steer as it acts, after the steering assists, -1 to 1."
        27 STABILITY_CONTROL "How hard stability control acts, 0 to 1."
        28 IGNITION_CUT "1 while a sequential gearbox cuts the ignition."
        29 FUEL "The share of the tank that is left, 0 to 1. It is 0 for a car with no `fuel`."
        30 CHARGE "The same for the battery."
        31 MOTOR_POWER_W "From the axles' own motors. It is negative as they brake."
        32 HEALTH_FRONT_LEFT "From 1 (whole) to 0 (destroyed). Add a `part` code to this slot for that part's health."
        33 HEALTH_FRONT_RIGHT "From 1 to 0."
        34 HEALTH_REAR_LEFT "From 1 to 0."
        35 HEALTH_REAR_RIGHT "From 1 to 0."
        36 HEALTH_LEFT_SIDE "From 1 to 0."
        37 HEALTH_RIGHT_SIDE "From 1 to 0."
        38 HEALTH_ENGINE "From 1 to 0."
        39 HEALTH_FRONT_LEFT_TYRE "From 1 to 0."
        40 HEALTH_FRONT_RIGHT_TYRE "From 1 to 0."
        41 HEALTH_REAR_LEFT_TYRE "From 1 to 0."
        42 HEALTH_REAR_RIGHT_TYRE "From 1 to 0."
        43 HEALTH_BRAKES "From 1 to 0."
        44 HEALTH_STEERING "From 1 to 0."
        45 HEALTH_SUSPENSION "From 1 to 0."
        64 SMOKE "How thick the engine's smoke is, 0 to 1."
        65 FIRE "1 while the engine burns."
        66 WRECKED "1 once the engine is dead."
        67 ABSORBED_J "The energy of hits that the parts have taken since the last whole repair, before any scale."
        68 DENT_REVISION "Changes when the dents do, so that they need be read only then."
        69 DRIFT "1 while a drift to the right is held, and -1 to the left. Otherwise 0."
        70 DRIFT_CHARGE "From 0 to 3. Its whole part is the stage that a drift has charged."
        71 BOOST_TANK "What is in the tank of boost. It holds 100, unless football's rules say otherwise."
        72 BOOSTING "The share of full boost that acts, from the tank or in a burst."
        73 BURST_S "What is left of a burst of boost, from a drift or a pad."
        74 AIR_S "With body assists, how long no wheel has touched the ground."
        75 RIGHTING "1 while the car is being rolled back on to its wheels."
        76 GLANCING "1 while a forgiving wall turns the car along itself."
        77 LEAN_RAD "How far a motorcycle leans from upright. Positive is to the right."
        78 FEET_DOWN "How much a motorcycle's rider is holding it up by foot, 0 to 1."
        79 AT_REST "1 while a hosted car is still and idle. After half a second of that, its body may sleep. In a match it is 0."
    }

    /// One thing that happened in the tick.
    event_output [16] {
        0 KIND "An `event_kind` code, or 0 in an unused record."
        1 VALUE "A number whose meaning depends on the kind."
        2 NUMBER "In an impact or a scrape, the other body's id. For a wreck, the id of what last hurt it within 8 s, or -1. Otherwise a `part` code."
        3 DAMAGE "In an impact, how many whole parts' worth the car lost."
        4 POSITION_X "Of an impact or a scrape, in the world, m."
        5 POSITION_Y "Of an impact or a scrape, in the world, m."
        6 POSITION_Z "Of an impact or a scrape, in the world, m."
        7 ENERGY_J "In an impact, the car's share of its energy."
    }

    /// One wheel at the end of the tick.
    wheel_output [40] {
        0 POSITION_X "The hub in car axes, from the centre of mass, m."
        1 POSITION_Y "The hub in car axes, from the centre of mass, m."
        2 POSITION_Z "The hub in car axes, from the centre of mass, m."
        3 STEER_RAD "Positive is to the right. To pose a mesh, first turn it by minus this about Y."
        4 LEAN_RAD "Positive leans the top to the right. Next turn the mesh by minus this about its own Z."
        5 ROTATION_RAD "Positive is forwards, -pi to pi. Last turn the mesh by minus this about its own X."
        6 SPIN_RADPS "Positive is forwards."
        7 LOAD_N "The ground's push along its normal."
        8 TRAVEL_M "From the resting position. Positive is up."
        9 TRAVEL_MPS "The damper's speed. Positive is up."
        10 SLIP_RATIO "Positive when driving, -1 when locked."
        11 SLIP_ANGLE_RAD "Positive when the wheel slides to its left."
        12 FORWARD_FORCE_N "The ground's push along the wheel's heading."
        13 LEFT_FORCE_N "The ground's push across it, to the left."
        14 ALIGNING_MOMENT_NM "About the ground's normal. Positive turns the wheel left."
        15 OVERTURNING_MOMENT_NM "About the wheel's heading. Positive leans it right."
        16 DRIVE_TORQUE_NM "From the drivetrain and the axle's motor. Positive is forwards."
        17 BRAKE_TORQUE_NM "The size of the torque from the brake and handbrake."
        18 SKID "How hard the tyre slides, 0 to 1, for sound and marks."
        19 SURFACE "The id of the surface under the wheel. In the air it may be the last one."
        20 INNER_C "The temperature of the third of the tread nearest the car's middle, degrees Celsius."
        21 MIDDLE_C "The temperature of the tread's middle third."
        22 OUTER_C "The temperature of the tread's outer third."
        23 CARCASS_C "The temperature of the carcass, and of the air in it."
        24 PRESSURE_PA "Above the air's own pressure."
        25 WEAR "From 0 when new to 1 when worn out."
        26 HEAT_GRIP "The factor on grip from the tread's temperature."
        27 PRESSURE_GRIP "The factor on grip from pressure. It is 1 for a tyre with its own pressure terms."
        28 WEAR_GRIP "The factor on grip from wear."
        29 SURFACE_GRIP "The factor on grip along the wheel from the surface, with the tyre's affinity for it."
        30 HEATING_W "The heat that sliding and flexing make."
        31 COOLING_W "The heat that leaves to the air and the road."
        32 GROUND_BODY "On shared ground, the host's number for the body under the wheel. Otherwise 0."
        33 BRAKE_C "The temperature of the brake disc. With no `brakes.discs`, the air's."
        34 BRAKE_BITE "The factor on the brake's torque from fade."
        35 WET_GRIP "The factor on grip from water that the tyre cannot clear. At 0.1 it aquaplanes."
        36 TYRE_HEALTH "From 1 (whole) to 0 (gone). Below 0.5 it is flat."
    }

    /// How far one node of the dent lattice has moved. A car has 135: X runs fastest, then Y, then Z.
    dent_output [3] {
        0 MOVE_X "In car axes, m."
        1 MOVE_Y "In car axes, m."
        2 MOVE_Z "In car axes, m."
    }

    /// A corner of a car's hull. A hull is four rectangles, from the floor up, and each turns left as seen from above.
    corner_output [3] {
        0 POSITION_X "In car axes, from the centre of mass, m."
        1 POSITION_Y "In car axes, from the centre of mass, m."
        2 POSITION_Z "In car axes, from the centre of mass, m."
    }

    /// What has a health of its own. The first eleven take hits.
    part {
        0 FRONT_LEFT "A corner. Its damage adds toe-out, and takes away lock to the left."
        1 FRONT_RIGHT "A corner. Its damage adds toe-out, and takes away lock to the right."
        2 REAR_LEFT "A corner."
        3 REAR_RIGHT "A corner."
        4 LEFT_SIDE "A side."
        5 RIGHT_SIDE "A side."
        6 ENGINE "It loses power, smokes below 0.5, burns below 0.2, and at 0 wrecks the car."
        7 FRONT_LEFT_TYRE "On the first axle. It is flat below 0.5, and at 0 the wheel is off."
        8 FRONT_RIGHT_TYRE "On the first axle. It is flat below 0.5, and at 0 the wheel is off."
        9 REAR_LEFT_TYRE "On the last axle."
        10 REAR_RIGHT_TYRE "On the last axle."
        11 BRAKES "They weaken."
        12 STEERING "It turns the wheels less."
        13 SUSPENSION "It sags, and damps less."
    }

    /// The ids of the built-in surfaces. Your own take 32 to 255.
    surface {
        0 TARMAC "Dry tarmac."
        1 OLD_TARMAC "Polished and patched."
        2 DIRTY_TARMAC "Under dust and grit."
        3 WET_TARMAC "In rain."
        4 CONCRETE "Dry concrete."
        5 COBBLES "Stone setts."
        6 KERB "A circuit's painted, ribbed kerb."
        7 ASTROTURF "Artificial grass."
        8 GRASS "Mown grass."
        9 DIRT "Packed earth."
        10 GRAVEL "A gravel road."
        11 GRAVEL_TRAP "Deep, loose gravel."
        12 SAND "Dry sand."
        13 MUD "Deep mud."
        14 SNOW "Packed snow."
        15 ICE "Bare ice."
        16 WATER "A ford or a deep puddle."
    }

    /// The kinds of event. Only a match gives 5 to 11, 13 to 16, and 23 to 41.
    event_kind {
        1 SHIFT "A gear was selected. The value is the gear."
        2 LIMITER "The limiter began a cut. The value is its rpm."
        3 STALL "The engine stalled."
        4 LANDING "The car touched down after 0.1 s or more in the air. The value is its speed into the ground, m/s."
        5 COUNTDOWN "A second of a match's countdown began. The number is how many are left."
        6 GO "The countdown ended."
        7 SECTOR "A car ended a sector. The number is the sector, from 1, and the value its time, s."
        8 LAP "A car ended a lap. The number is the lap, from 1, and the value its time, s."
        9 FINISH "A car finished. The number is its position, and the value its time, s."
        10 OVER "The match ended. The seat is the winner's."
        11 WRONG_WAY "A car began to go the wrong way."
        12 IMPACT "A car or a prop hit another, or a wall. The value is their closing speed, m/s."
        13 RESCUE "A stuck bot was put back on the road."
        14 RESPAWN "A car was righted or respawned on request."
        15 ENTER "A car or a prop entered a trigger. The number is the trigger's id."
        16 LEAVE "A car or a prop left a trigger. The number is the trigger's id."
        17 SCRAPE "A car slides along something. It comes four times a second. The value is the sliding speed, m/s."
        18 PUNCTURE "A tyre went flat. The number is its `part` code."
        19 PART_OFF "A destroyed part fell off. The number is its `part` code."
        20 SMOKE "The engine began to smoke."
        21 FIRE "The engine caught fire."
        22 WRECKED "The engine died. In a match, the other seat is the last car that hit it within 8 s."
        23 CANCELLED "After a rollback, an event turned out not to happen. The number is its sequence, and the value its kind. The rest is as it was."
        24 BANK "A car ran into a snowbank. The value is its speed into it, m/s."
        25 TAKE_OFF "On a stage or a course, a car has been in the air for 0.1 s. The value is its speed, m/s."
        26 SPLASH "A car drove into a ford. The value is its speed, m/s."
        27 CLIFF "A car went over a cliff. The value is its speed, m/s."
        28 RECOVERY "A car was put back on a stage or a course. The number is a `recovery_cause` code, and the value the time added, s."
        29 SPLIT "A car passed a split. The number is the split, from 1, and the value its time from the start, s."
        30 NOTE "A pace note fell due. The number is its index, and the value how far ahead it starts, m."
        31 KICKOFF "Cars and ball were put on their spots. The number counts kickoffs, from 1."
        32 TOUCH "A car played the ball. The value is the ball's speed, m/s, and the number 1 for a dodge's kick."
        33 SHOT "A touch put the ball on target. The value is the ball's speed, m/s."
        34 SAVE "A touch turned the ball off target. The value is the ball's speed before, m/s."
        35 GOAL "The number is the `team` code, the seat the scorer, the other seat the assist, and the value the ball's speed, m/s."
        36 DEMOLITION "A car was demolished. The other seat did it, and the value is that one's speed, m/s."
        37 PAD "A car took a boost pad. The number is the pad's index, and the value what it gained."
        38 DODGE "A car dodged. The value is the direction's heading, rad."
        39 REPLAY "The replay of a goal began."
        40 OVERTIME "Time ran out with the scores level."
        41 RECORDING_STOPPED "The recording reached its limit, and holds nothing after this tick. The number is 0 for its length, and 1 for its size."
        42 DRIFT "A held drift began. The value is 1 to the right, and -1 to the left."
        43 DRIFT_STAGE "A drift charged a stage. The value is the stage, 1 to 3."
        44 DRIFT_END "A drift ended. The value is the stage that it earned, or 0."
        45 BOOST "The car began to boost. The value is the length of a burst, s, or 0 for the tank."
        46 HOP "The car hopped. The value is its speed upwards, m/s."
        47 RIGHTING "The car began to be rolled back on to its wheels."
    }
}

/// How many event records the outputs hold.
pub const EVENT_CAPACITY: usize = crate::vehicle::MAX_EVENTS;
/// How many contact records the inputs may hold.
pub const CONTACT_CAPACITY: usize = 16;
/// How many touch records can be merged at once.
pub const TOUCH_CAPACITY: usize = 128;
/// How many nodes a car's dent lattice has.
pub const DENT_NODES: usize = crate::vehicle::damage::NODES;
/// The index of the first event record in the outputs.
pub const FIRST_EVENT_OUTPUT: usize = output::STRIDE;
/// The index of the first wheel record in the outputs.
pub const FIRST_WHEEL_OUTPUT: usize = FIRST_EVENT_OUTPUT + EVENT_CAPACITY * event_output::STRIDE;

/// The index in the inputs of one [`wheel_input`] slot of one wheel.
pub const fn wheel_input_index(wheel: usize, slot: usize) -> usize {
    input::STRIDE + wheel * wheel_input::STRIDE + slot
}

/// The index in the inputs of one [`contact_input`] slot of one contact, for a car with this many wheels.
pub const fn contact_input_index(wheel_count: usize, contact: usize, slot: usize) -> usize {
    wheel_input_index(wheel_count, 0) + extra_input::STRIDE + contact * contact_input::STRIDE + slot
}

/// The index in the outputs of one [`wheel_output`] slot of one wheel.
pub const fn wheel_output_index(wheel: usize, slot: usize) -> usize {
    FIRST_WHEEL_OUTPUT + wheel * wheel_output::STRIDE + slot
}

/// The index in the outputs of one [`event_output`] slot of one event.
pub const fn event_output_index(event: usize, slot: usize) -> usize {
    FIRST_EVENT_OUTPUT + event * event_output::STRIDE + slot
}
