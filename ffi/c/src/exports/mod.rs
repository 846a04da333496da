//! The exported functions. Their comments become the header's.

pub mod client;
pub mod damage;
pub mod driver;
pub mod effects;
pub mod fit;
pub mod game;
pub mod ghost;
pub mod ground;
pub mod hosting;
pub mod library;
pub mod many;
pub mod ray;
pub mod relay;
pub mod remote;
pub mod rollback;
pub mod route;
pub mod saved;
pub mod server;
pub mod sim;
pub mod telemetry;
pub mod towing;
pub mod verifier;
pub mod wheel;
