//! The records of a rally stage, and of a course.

super::layouts! {
    /// One metre of the road of a circuit, a stage or a course, in the order that it is driven.
    road_output [12] {
        0 POSITION_X "The middle of the road, in the world, m."
        1 POSITION_Y "The middle of the road, in the world, m."
        2 POSITION_Z "The middle of the road, in the world, m."
        3 HEADING_RAD "About the world's Y axis. 0 faces -Z, and positive is to the left."
        4 CURVATURE_PER_M "One over its radius. Positive turns left."
        5 WIDTH_M "From edge to edge."
        6 SURFACE "The id of its surface."
        7 LEFT_EDGE "An `edge_kind` code."
        8 RIGHT_EDGE "An `edge_kind` code."
        9 BANKING_RAD "How far its left edge is raised."
        10 LEFT_M "From this point to its left edge. The rest of its width is to the right."
    }

    /// What lies beside a stage's road.
    edge_kind {
        0 VERGE "Ground that can be driven on."
        1 CLIFF "The ground falls away."
        2 SNOWBANK "It holds a car in."
        3 WALL "A stone wall."
    }

    /// Something that stands still in a venue.
    fixture_output [12] {
        0 POSITION_X "Its middle on the ground, in the world, m."
        1 POSITION_Y "Its middle on the ground, in the world, m."
        2 POSITION_Z "Its middle on the ground, in the world, m."
        3 HEADING_RAD "Towards the road, about the world's Y axis. 0 faces -Z, and positive is to the left."
        4 KIND "A `fixture_kind` code."
        5 RADIUS_M "Seen from above. A tree's is its trunk's."
        6 HEIGHT_M "How tall to draw it."
    }

    /// What a fixture is.
    fixture_kind {
        0 TREE "Solid."
        1 ROCK "Solid."
        2 POST "Solid."
        3 BALE "Where a bale starts. It moves, so draw it from the props, which begin with the bales."
        4 SCENERY "Room for a building or the like. Nothing is there to hit."
        5 SPECTATORS "Room for a few people. Nothing is there to hit."
    }

    /// One pace note. `describe` gives its text.
    note_output [16] {
        0 KIND "A `note_kind` code."
        1 START_M "Along the road."
        2 END_M "Along the road."
        3 DIRECTION "Of a bend: -1 left, 1 right. Otherwise 0."
        4 GRADE "Of a bend: 0 for a hairpin, then 1 (slow) to 6 (fast). Otherwise -1."
        5 RADIUS_M "A bend's tightest."
        6 LONG "1 if the bend goes on for a while."
        7 TIGHTENS "1 if its second half is the tighter."
        8 OPENS "1 if its first half is the tighter."
        9 DONT_CUT "1 if something solid stands just inside it."
        10 CAUTION "1 if the approach is much faster than the bend, or the ground outside it falls away."
        11 INTO "1 if the next note follows at once."
        12 DISTANCE_M "To the next note, if that is called. Otherwise 0."
    }

    /// What a pace note is about.
    note_kind {
        0 BEND "A bend."
        1 CREST "A brow that makes a fast car light."
        2 JUMP "A lip that throws a car."
        3 FORD "Water across the road."
        4 SURFACE "The road changes to another surface."
        5 FINISH "The flying finish."
    }

    /// Why a car was put back.
    recovery_cause {
        0 ASKED "Its driver or the game asked."
        1 OFF_COURSE "It was off the course for too long."
        2 FELL "It went over a cliff, or fell off a course."
    }

    /// One triangle of a course. Both its faces are solid.
    triangle_output [12] {
        0 A_X "A corner, in the world, m."
        1 A_Y "A corner, in the world, m."
        2 A_Z "A corner, in the world, m."
        3 B_X "A corner, in the world, m."
        4 B_Y "A corner, in the world, m."
        5 B_Z "A corner, in the world, m."
        6 C_X "A corner, in the world, m."
        7 C_Y "A corner, in the world, m."
        8 C_Z "A corner, in the world, m."
        9 SURFACE "The id of its surface."
    }

    /// A disc that a car must pass through.
    gate_output [12] {
        0 POSITION_X "Its middle, in the world, m."
        1 POSITION_Y "Its middle, in the world, m."
        2 POSITION_Z "Its middle, in the world, m."
        3 FORWARD_X "The way through it."
        4 FORWARD_Y "The way through it."
        5 FORWARD_Z "The way through it."
        6 RADIUS_M "Its radius."
        7 DISTANCE_M "From the start."
    }
}
