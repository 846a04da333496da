//! What each kind of contact tells the damage model and the rules.

use crate::math::Vec3;
use crate::vehicle::damage::{Collision, LANDING_MPS};

/// The cosine of the angle from straight up within which a push is on the floor.
const FLOOR: f32 = 0.9;

/// Two things that pressed on each other. All that stands still counts as one thing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub key: usize,
    /// `None` for a wall or the ground.
    pub other: Option<usize>,
    /// Where, and the direction from the first body into the other.
    pub point: Vec3<f64>,
    pub normal: Vec3,
    /// In each body's own axes: that point, and the direction in which the body is pushed.
    pub on_body: [[Vec3; 2]; 2],
    pub collision: Collision,
    /// The collision's energy, or less if the bodies did not lose that much.
    pub energy_j: f32,
    /// How fast each was moving into the other.
    pub approach_mps: [f32; 2],
    pub sliding_mps: f32,
    /// Whether they were apart before.
    pub is_new: bool,
}

impl Hit {
    /// Whether a car's floor met the ground, at a speed that a landing takes without harm. That is a scrape, and no blow.
    pub fn is_bottoming(&self) -> bool {
        super::Bodies::is_vehicle(self.key)
            && self.other.is_none()
            && self.on_body[0][1].y > FLOOR
            && self.collision.closing_mps < LANDING_MPS[0]
    }
}
