//! The records of sound, bent meshes and debris.

super::layouts! {
    /// One of the sounds that a car makes.
    voice {
        0 PULLING "The engine under load."
        1 COASTING "The engine with no load."
        2 SQUEAL "Tyres that slide on a hard road."
        3 CRUNCH "Tyres on loose ground."
        4 ROAR "The road and the wind."
        5 CRASH "A hit. It is played once, and the others loop."
    }

    /// How to play one voice. A mix has one of these for each `voice` code.
    voice_output [2] {
        0 LEVEL "A factor on its amplitude, from 0 to 1. At 0 it can be stopped."
        1 PITCH "A factor on its speed."
    }

    /// Where a mesh lies on a dented car.
    bend_input [19] {
        0 LEAST_X "The `least` of the car's `lattice`, m."
        1 LEAST_Y "The `least` of the car's `lattice`, m."
        2 LEAST_Z "The `least` of the car's `lattice`, m."
        3 MOST_X "The `most` of the car's `lattice`, m."
        4 MOST_Y "The `most` of the car's `lattice`, m."
        5 MOST_Z "The `most` of the car's `lattice`, m."
        6 POSITION_X "The mesh's origin, in car axes, from the centre of mass, m."
        7 POSITION_Y "The mesh's origin, in car axes, from the centre of mass, m."
        8 POSITION_Z "The mesh's origin, in car axes, from the centre of mass, m."
        9 RIGHT_X "The mesh's X axis, in car axes. Its length is the scale."
        10 RIGHT_Y "The mesh's X axis, in car axes. Its length is the scale."
        11 RIGHT_Z "The mesh's X axis, in car axes. Its length is the scale."
        12 UP_X "The mesh's Y axis."
        13 UP_Y "The mesh's Y axis."
        14 UP_Z "The mesh's Y axis."
        15 BACK_X "The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are."
        16 BACK_Y "The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are."
        17 BACK_Z "The mesh's Z axis. The three may be a mirror image, as a left-handed engine's are."
        18 CRUMPLE "The height of the folds in dented metal, as a share of the dent's depth. 0.22 suits steel."
    }

    /// How a part leaves a hosted car.
    throw_output [10] {
        0 POSITION_X "The part's middle, in the world, m."
        1 POSITION_Y "The part's middle, in the world, m."
        2 POSITION_Z "The part's middle, in the world, m."
        3 VELOCITY_X "In world axes, m/s."
        4 VELOCITY_Y "In world axes, m/s."
        5 VELOCITY_Z "In world axes, m/s."
        6 ANGULAR_VELOCITY_X "In world axes, rad/s."
        7 ANGULAR_VELOCITY_Y "In world axes, rad/s."
        8 ANGULAR_VELOCITY_Z "In world axes, rad/s."
        9 LOOSE_S "It starts inside its car, so let it pass through that for this long."
    }
}
