//! The records of car football. In a replay, poses, wheels, the ball and the players' flags are as they were then.

super::layouts! {
    /// A game of football as a whole.
    football_output [16] {
        0 PERIOD "A `period` code."
        1 BLUE "Its goals."
        2 ORANGE "Its goals."
        3 OVERTIME "1 once the next goal wins."
        4 RATE "How fast the world is shown: 1, or less in slow motion and a replay. Velocities are scaled by it."
        5 PERIOD_LEFT_S "Until a kickoff's countdown, the slow motion or the replay ends. Otherwise 0."
        6 SCORING_TEAM "The `team` code of the last goal, or -1."
        7 SCORER "Its scorer's seat, or -1."
        8 ASSIST "The seat that assisted it, or -1."
        9 OWN_GOAL "The seat that turned it into its own goal, or -1."
    }

    /// What is going on in a game of football.
    period {
        0 KICKOFF "Cars are held for the countdown."
        1 PLAY "The clock runs."
        2 GOAL "The slow motion after a goal."
        3 REPLAY "The goal is shown again."
        4 OVER "The result stands."
    }

    /// A side in football. The first half of the seats are blue.
    team {
        0 BLUE "Defends the goal at +Z."
        1 ORANGE "Defends the goal at -Z."
    }

    /// Where to draw the ball.
    ball_output [12] {
        0 POSITION_X "Its middle, in the world, m."
        1 POSITION_Y "Its middle, in the world, m."
        2 POSITION_Z "Its middle, in the world, m."
        3 VELOCITY_X "In world axes, m/s. It rolls without slipping."
        4 VELOCITY_Y "In world axes, m/s."
        5 VELOCITY_Z "In world axes, m/s."
        6 SPIN_RADPS "About the world's Y axis. Positive curls it to the left."
        7 RADIUS_M "Its radius."
        8 LAST_TOUCH "The seat that last played it since the kickoff, or -1."
        9 ON_TARGET "The `team` code of the side that would score if it rolled on, or -1."
    }

    /// A boost pad.
    pad_output [8] {
        0 POSITION_X "On the ground, in the world, m."
        1 POSITION_Y "On the ground, in the world, m."
        2 POSITION_Z "On the ground, in the world, m."
        3 RADIUS_M "A car whose middle comes this near takes it."
        4 BIG "1 for a big one."
        5 WAIT_S "Until it returns. 0 while it is there."
        6 BOOST "What it adds to a tank."
        7 BURST_S "The burst of boost that it gives."
    }

    /// One car in a game of football.
    player_output [24] {
        0 TEAM "A `team` code."
        1 BOOST "What is in its tank."
        2 BOOSTING "1 while it burns."
        3 AIRBORNE "1 during a dodge."
        4 CAN_DODGE "1 if a press would dodge."
        5 SUPERSONIC "1 while it is fast enough to demolish."
        6 DEMOLISHED_S "Until it returns, or 0."
        7 POINTS "For all that follows."
        8 GOALS "Its goals."
        9 ASSISTS "Its assists."
        10 SAVES "Its saves."
        11 SHOTS "Its shots."
        12 DEMOLITIONS "How many cars it has demolished."
        13 TOUCHES "Its touches of the ball."
        14 OWN_GOALS "Its own goals, which cost no points."
    }
}
