//! The core's behaviour, through its public API.
// Expected values are worked out with the platform's own maths, apart from the core's.
#![allow(clippy::disallowed_methods)]

mod allocations;
mod arcade;
mod architecture;
mod attack;
mod bad_input;
mod brochure;
mod car;
mod car_files;
mod circuit;
mod damage;
mod derby;
mod detail;
mod determinism;
mod drivers;
mod driving;
mod effects;
mod football;
mod game;
mod hills;
mod hosted;
mod net;
mod public_data;
mod rally;
#[path = "../../../tests/released/api.rs"]
mod released_api;
#[path = "../../../tests/released/program.rs"]
mod released_program;
mod replay;
mod rig;
mod schema;
mod solid;
mod speed_plan;
mod telemetry;
mod text;
mod town;
mod tyre;
mod vehicles;
mod workers;
