//! The records of a match, and of a bot.

super::layouts! {
    /// What a person does in a match. There is one record for each seat.
    control_input [16] {
        0 THROTTLE "0 to 1."
        1 BRAKE "0 to 1."
        2 STEER "-1 (left) to 1 (right)."
        3 HANDBRAKE "0 to 1."
        4 CLUTCH "The clutch pedal, 0 (up) to 1 (pressed)."
        5 SHIFT "1 shifts up and -1 down, once each time it is pressed."
        6 GEAR_LEVER "Read only in H-pattern mode: -1 reverse, 0 neutral, 1 and up."
        7 BOOST "Thrust along the nose, 0 to 1."
        8 RECOVER "1 respawns the car, once each time it is pressed."
        9 DODGE "In football, 1 dodges, or asks to skip a replay, once each time it is pressed."
    }

    /// The kinds of record that can be read from a match.
    record_kind {
        0 STATE "One `state_output`."
        1 POSES "A `pose_output` for each seat."
        2 GAUGES "An `output` for each seat, as a hosted car gives it, with no events."
        3 WHEELS "A `wheel_output` for each wheel of each seat in turn."
        4 STANDINGS "A `standing_output` for each seat."
        5 DRIVERS "A `driver_output` for each seat. A person's holds only the controls."
        6 PROPS "A `prop_output` for each prop."
        7 EVENTS "A `match_event_output` for each event that has not been read. Reading takes them."
        8 STRIPS "A `strip_output` for each piece of the venue."
        9 RUNGS "The `rung_output` records of every strip in turn."
        10 GRID "A `grid_output` for each seat: where it starts."
        11 DENTS "135 `dent_output` records for each seat in turn."
        12 DEBRIS "A `debris_output` for each part that has fallen off."
        13 ADVICE "A `control_input` for each seat: the keys that its adviser would hold, or all zero."
        14 ROAD "A `road_output` for each metre of the road, on a circuit, a stage or a course that has one."
        15 FIXTURES "A `fixture_output` for each thing that stands beside a stage."
        16 NOTES "A `note_output` for each pace note of the road."
        17 FOOTBALL "In football, one `football_output`."
        18 BALL "In football, one `ball_output`."
        19 PADS "A `pad_output` for each boost pad of a pitch, or in the venue's `pads`."
        20 PLAYERS "In football, a `player_output` for each seat."
        21 TRIANGLES "A `triangle_output` for each triangle of a course."
        22 GATES "A `gate_output` for a course's start, each checkpoint, and its finish."
        23 HULLS "16 `corner_output` records for each seat in turn."
        24 TRAILERS "A `pose_output` for each trailer that came with a seat's car. Its wheels follow those of all the seats."
        25 LINKS "A `link_output` for each hitch and rope."
    }

    /// The match as a whole.
    state_output [32] {
        0 PHASE "A `phase` code."
        1 PAUSED "1 while paused."
        2 TICK "Ticks since the set-up or the last rematch. It wraps at 16,777,216."
        3 TIME_S "Since the start. Negative in the countdown, and still once the match is over, and in football's stoppages."
        4 BLEND "How far the poses are from the last tick's start (0) to its end (1)."
        5 SEAT_COUNT "How many seats there are, empty ones included."
        6 LAPS "The length of the race, or 0 if there is none."
        7 LEADER "The seat that leads, or -1."
        8 TIME_LEFT_S "Until the time limit of a derby or of football, or the end of overtime. In a race, how long the others have once the winner is home. Otherwise -1."
        9 EVENT_COUNT "How many events wait to be read."
        10 EVENTS_DROPPED "How many were dropped because too many were left unread."
        11 CARS_RUNNING "How many cars are not wrecked."
        12 FIRST_TICK "Of a recording, a replay or a relayed run. Otherwise -1."
        13 LAST_TICK "The same, as far as it goes so far."
        14 STRAYED_TICK "The first tick at which a replay was found to differ from its recording, or -1."
        15 RECORDING "1 while a recording grows. It is 0 once one has reached its limit."
        16 TRACED "1 in a replay that is drawn from its trace, because another physics revision recorded it."
    }

    /// The stages of a match.
    phase {
        0 COUNTDOWN "Cars are held, and may rev."
        1 RUNNING "The clock runs."
        2 OVER "The results stand. Cars may still drive."
    }

    /// Where to draw a car.
    pose_output [24] {
        0 POSITION_X "The centre of mass in the world, m."
        1 POSITION_Y "The centre of mass in the world, m."
        2 POSITION_Z "The centre of mass in the world, m."
        3 ORIENTATION_X "The body's quaternion."
        4 ORIENTATION_Y "The body's quaternion."
        5 ORIENTATION_Z "The body's quaternion."
        6 ORIENTATION_W "The body's quaternion."
        7 VELOCITY_X "In world axes, m/s."
        8 VELOCITY_Y "In world axes, m/s."
        9 VELOCITY_Z "In world axes, m/s."
        10 ANGULAR_VELOCITY_X "In world axes, rad/s."
        11 ANGULAR_VELOCITY_Y "In world axes, rad/s."
        12 ANGULAR_VELOCITY_Z "In world axes, rad/s."
        13 PRESENT "1, or 0 for a seat whose car was removed or is demolished."
        14 FIRST_WHEEL "The index of its first record among the wheels."
        15 WHEEL_COUNT "How many wheels it has."
        16 HEADING_RAD "About the world's Y axis. 0 faces -Z, and positive is to the left."
        17 SLIP_RAD "From its nose to the way that it is going. Positive is to the left."
        18 SLIPSTREAM "How far it is in another's wake, 0 to 1."
        19 REVISION "Goes up when the seat's car or driver changes, so that `describe` can be read again."
        20 CARRIED "1 while a wheel stands on a prop, a platform or another car."
        21 HITCHED "1 while it tows a trailer, or is one that is being towed."
        22 SEAT "Among `TRAILERS`, the seat whose car it came with."
    }

    /// A hitch or a rope between two vehicles. A seat may stand for its car, or for the trailer that came with that.
    link_output [12] {
        0 SEAT "What tows."
        1 TOWED_SEAT "What is towed."
        2 FROM_X "Where it is fixed to what tows, in the world, m."
        3 FROM_Y "Where it is fixed to what tows, in the world, m."
        4 FROM_Z "Where it is fixed to what tows, in the world, m."
        5 TO_X "Where it is fixed to what is towed, in the world, m."
        6 TO_Y "Where it is fixed to what is towed, in the world, m."
        7 TO_Z "Where it is fixed to what is towed, in the world, m."
        8 FORCE_X "On what is towed, in world axes, N."
        9 FORCE_Y "On what is towed, in world axes, N. At rest on the level, it is a trailer's nose weight."
        10 FORCE_Z "On what is towed, in world axes, N."
        11 ROPE_M "A rope's length. It is 0 for a hitch."
    }

    /// A car's place in a race or a derby. A time that is not set is -1.
    standing_output [48] {
        0 POSITION "From 1. It is 0 for an empty seat, and on a plain."
        1 LAPS "How many it has completed."
        2 SECTOR "The one that it is in, from 1."
        3 DISTANCE_M "Along the centre line, over all its laps. Negative on the grid."
        4 LAP_S "The lap so far."
        5 LAST_LAP_S "Its last whole lap."
        6 BEST_LAP_S "Its best."
        7 LAST_SECTOR_S "Its last whole sector."
        8 FINISH_S "Its time for the race."
        9 GAP_S "How long ago the leader was where it is. -1 if over four laps."
        10 INTERVAL_S "The same, behind the car one place ahead."
        11 LAPS_BEHIND "Whole laps behind the leader."
        12 WRONG_WAY "1 while it faces and goes the wrong way."
        13 OFF_COURSE "1 while it is beyond the run-off, or has not made up for a shortcut."
        14 RESCUES "How often its bot has been put back on the road."
        15 FINISHED "1 once it has finished."
        16 SCORE "Its points in a derby or in football."
        17 DAMAGE_DEALT "In a derby, how many whole parts' worth it has taken from others."
        18 WRECKS "In a derby, how many cars it has wrecked."
        19 WRECKED_S "When it was wrecked."
        20 WRECKED_BY "The seat that is credited with that, or -1."
        21 RECOVERIES "On a stage or a course, how often it has been put back, for any reason."
        22 PENALTY_S "What that has added to its times."
        23 NEXT_NOTE "On a stage, how many pace notes it has been called."
        24 TOTAL_S "In a rally, the sum of its finished stages. -1 once it has missed one."
        25 SERVICE_LEFT_S "In a rally, how long its mechanics still have before the next stage."
        26 OVERALL_POSITION "In a rally, its place by `TOTAL_S` once it has finished this stage. Otherwise 0."
    }

    /// What a bot is doing.
    driver_output [40] {
        0 MODE "A `driver_mode` code."
        1 HAZARD "1 while its hazard lights are on."
        2 THROTTLE "The control as it gives it."
        3 BRAKE "The control as it gives it."
        4 STEER "The control as it gives it."
        5 HANDBRAKE "The control as it gives it."
        6 TARGET_SPEED_MPS "The speed that it wants."
        7 AIM_X "Where it means to be in a second, in the world, m."
        8 AIM_Y "Where it means to be in a second, in the world, m."
        9 AIM_Z "Where it means to be in a second, in the world, m."
        10 DISTANCE_M "Along its course."
        11 OFFSET_M "To the left of the middle of the road."
        12 LEADER "The seat, or the index among the others, of what it follows. 64 and up is a prop in a match, and -1 nothing."
        13 LEADER_GAP_M "From its nose to that, or -1."
        14 CORNERING_MPS2 "What it has learnt that its car can do on this ground."
        15 BRAKING_MPS2 "What it has learnt that its car can do on this ground."
        16 TRIES "How often it has been stuck since it last got going."
        17 SKILL "Its setting."
        18 PACE "Its setting."
        19 LAPS "Hosted only: laps completed, or 1 at the end of an open path."
        20 LAP_S "Hosted only: the lap so far."
        21 LAST_LAP_S "Hosted only: its last lap, or -1."
        22 BEST_LAP_S "Hosted only: its best lap, or -1."
        23 RESCUES "Hosted only: how often the host has put it back."
        24 WANTS_RESCUE "Hosted only: 1 while it asks to be put at the rescue pose."
        25 RESCUE_X "Hosted only: a clear place for its centre of mass, in the world, m."
        26 RESCUE_Y "Hosted only: a clear place for its centre of mass, in the world, m."
        27 RESCUE_Z "Hosted only: a clear place for its centre of mass, in the world, m."
        28 RESCUE_HEADING_RAD "Hosted only: its turn about the world's Y axis there."
        29 QUARRY_GAP_M "While it chases or flees, the gap between the two cars. Otherwise 0."
    }

    /// What a bot is busy with.
    driver_mode {
        0 PERSON "No bot drives."
        1 WAITING "Standing: in a countdown, at the end of its path, or with none."
        2 DRIVING "On a clear road."
        3 FOLLOWING "Held up by another car."
        4 PASSING "Pulled out to get by."
        5 DRIFTING "Holding a slide."
        6 REVERSING "Backing out."
        7 TURNING_ROUND "Going to and fro to face the right way."
        8 SIGHTSEEING "Stopping for the view."
        9 MISSING_TURN "Going straight on at a turn."
        10 STRANDED "Waiting to be put back."
        11 CHARGING "In an arena: going for its target, which is the `LEADER`."
        12 CHARGING_IN_REVERSE "The same, with its engine's end turned away."
        13 RUNNING_UP "In an arena: getting room for a charge."
        14 CHALLENGING "In football: going for the ball, from behind it."
        15 SHADOWING "In football: keeping between the ball and its own goal."
        16 COVERING "In football: fetching boost, or covering the far post."
        17 GIVING_WAY "Slowing or standing for a car or a person whose way crosses its own."
        18 AT_LINE "Slowing or standing for a closed line."
        19 CHASING "Going after its quarry."
        20 FLEEING "Getting away from a chaser."
    }

    /// A car or an obstacle that a hosted bot should mind.
    obstacle_input [12] {
        0 POSITION_X "Its middle in the world, m."
        1 POSITION_Y "Its middle in the world, m."
        2 POSITION_Z "Its middle in the world, m."
        3 VELOCITY_X "In world axes, m/s."
        4 VELOCITY_Y "In world axes, m/s."
        5 VELOCITY_Z "In world axes, m/s."
        6 HEADING_RAD "About the world's Y axis. 0 faces -Z, and positive is to the left."
        7 WIDTH_M "0 is taken as 1.8."
        8 LENGTH_M "0 is taken as 4.5."
        9 STOP_LINE "1 makes it no body, but a closed line of this width, which stops the traffic that has its heading."
    }

    /// Where to draw a prop or a platform.
    prop_output [16] {
        0 POSITION_X "Half its height below its middle, in the world, m. That is on the ground while it stands upright."
        1 POSITION_Y "Half its height below its middle, in the world, m. That is on the ground while it stands upright."
        2 POSITION_Z "Half its height below its middle, in the world, m. That is on the ground while it stands upright."
        3 HEADING_RAD "About the world's Y axis. 0 faces -Z, and positive is to the left."
        4 VELOCITY_X "In world axes, m/s."
        5 VELOCITY_Y "In world axes, m/s."
        6 VELOCITY_Z "In world axes, m/s."
        7 ID "What `add_prop` or `add_platform` answered."
        8 WIDTH_M "Along its X, or its diameter."
        9 LENGTH_M "Along its Z, or its diameter."
        10 ROUND "1 for a cylinder or a ball. 0 for a box, or the box round a hull."
        11 HEIGHT_M "Along its Y. It is 0 for a ball, whose width is its diameter."
        12 ORIENTATION_X "Its quaternion, about its middle."
        13 ORIENTATION_Y "Its quaternion."
        14 ORIENTATION_Z "Its quaternion."
        15 ORIENTATION_W "Its quaternion."
    }

    /// Where to draw a part that has fallen off.
    debris_output [16] {
        0 POSITION_X "Its middle, in the world, m."
        1 POSITION_Y "Its middle, in the world, m."
        2 POSITION_Z "Its middle, in the world, m."
        3 ORIENTATION_X "Its quaternion. Its own axes are those that it had on the car."
        4 ORIENTATION_Y "Its quaternion."
        5 ORIENTATION_Z "Its quaternion."
        6 ORIENTATION_W "Its quaternion."
        7 SEAT "Whose car it came from."
        8 PART "A `part` code."
        9 SIZE_X "Along its own X, m."
        10 SIZE_Y "Along its own Y, m."
        11 SIZE_Z "Along its own Z, m."
    }

    /// Where to draw a ghost, and how a player stands to it.
    ghost_output [16] {
        0 POSITION_X "Its centre of mass in the world, m."
        1 POSITION_Y "Its centre of mass in the world, m."
        2 POSITION_Z "Its centre of mass in the world, m."
        3 ORIENTATION_X "Its quaternion."
        4 ORIENTATION_Y "Its quaternion."
        5 ORIENTATION_Z "Its quaternion."
        6 ORIENTATION_W "Its quaternion."
        7 SPEED_MPS "Along its nose, to spin its wheels by."
        8 STEER_RAD "Of its road wheels. Positive is to the right."
        9 DISTANCE_M "How far it has got."
        10 FINISHED "1 once its run is over."
        11 GAP_S "How long ago it was where the player is. Negative when the player is ahead."
        12 PLAYER_DISTANCE_M "How far the player has got, by the same measure."
    }

    /// One thing that happened in a match.
    match_event_output [24] {
        0 KIND "An `event_kind` code."
        1 VALUE "A measure whose meaning depends on the kind."
        2 NUMBER "A count or an id whose meaning depends on the kind."
        3 TICK "The tick that it happened in. It wraps at 16,777,216."
        4 SEQUENCE "One more than the event before. It wraps at 16,777,216."
        5 SEAT "Whose car it happened to, or -1."
        6 PROP "The id of the prop that it happened to, or -1."
        7 OTHER_SEAT "In an impact or a scrape, the other car. For a wreck, the car to thank. Or -1."
        8 OTHER_PROP "In an impact or a scrape, the other prop, or -1. With neither, it hit a wall."
        9 POSITION_X "Where, in the world, m."
        10 POSITION_Y "Where, in the world, m."
        11 POSITION_Z "Where, in the world, m."
        12 DAMAGE "In an impact, how many whole parts' worth the seat's car lost."
        13 OTHER_DAMAGE "The same for the other car."
        14 ENERGY_J "In an impact, the energy that the two shared."
    }

    /// A ribbon or a line of the venue, in the order to paint them.
    strip_output [8] {
        0 KIND "A `strip_kind` code."
        1 SURFACE "The id of its surface."
        2 FIRST_RUNG "The index of its first record among the rungs."
        3 RUNG_COUNT "How many rungs it has."
        4 HEIGHT_M "How tall a wall or a pillar is."
    }

    /// The first thing that a ray met.
    ray_output [12] {
        0 DISTANCE_M "From where the ray began, or -1 if it met nothing."
        1 POSITION_X "In the world, m."
        2 POSITION_Y "In the world, m."
        3 POSITION_Z "In the world, m."
        4 NORMAL_X "Of length one. It faces the ray."
        5 NORMAL_Y "Of length one. It faces the ray."
        6 NORMAL_Z "Of length one. It faces the ray."
        7 SURFACE "The id of the surface there."
        8 SEAT "The car that it met, or -1."
        9 PROP "The id of the prop or platform that it met, or -1."
    }

    /// What a strip is.
    strip_kind {
        0 ROAD "A length of road with one surface, or an arena's floor or a patch on it."
        1 KERB "A kerb, just outside the road."
        2 RUN_OFF "From the road's edge to the wall, under any kerb. On a stage, a part of the verge."
        3 WALL "The foot of a wall. A line."
        4 CENTRE_LINE "The middle of the road, for a minimap. A line."
        5 START_LINE "The paint across the road."
        6 PILLAR "The foot of a solid pillar. A line that closes."
        7 LAND "One row of the open country round a stage or a hilly circuit, or a bank beside that circuit. It dips under the verges."
        8 BANK "One face of a snowbank."
        9 FINISH_LINE "The paint across the road."
        10 SPLIT_LINE "The paint across the road where a split is timed."
        11 MARKING "A white line on a pitch."
        12 BRIDGE "The side, the underside or the end of a bridge."
        13 RAMP "The top or a side of a ramp in an arena."
    }

    /// Two points across a strip. Each two rungs make a quad. On a line both points are the same.
    rung_output [6] {
        0 LEFT_X "Looking along the strip, in the world, m."
        1 LEFT_Y "Looking along the strip, in the world, m."
        2 LEFT_Z "Looking along the strip, in the world, m."
        3 RIGHT_X "Looking along the strip, in the world, m."
        4 RIGHT_Y "Looking along the strip, in the world, m."
        5 RIGHT_Z "Looking along the strip, in the world, m."
    }

    /// Where a car starts.
    grid_output [8] {
        0 POSITION_X "On the ground, in the world, m."
        1 POSITION_Y "On the ground, in the world, m."
        2 POSITION_Z "On the ground, in the world, m."
        3 HEADING_RAD "About the world's Y axis. 0 faces -Z, and positive is to the left."
    }
}
