//! The energy of a collision, and each body's part of it.

use crate::math::Vec3;

/// Two bodies that meet at a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Collision {
    /// Before the solver ran.
    pub closing_mps: f32,
    /// The share of that at which they part.
    pub bounce: f32,
    /// One over each body's effective mass at the point, along the normal. It is 0 for a wall.
    pub per_kg: [f32; 2],
}

impl Collision {
    /// Bumpers shrug off anything slower, so resting and pushing cost nothing.
    pub const HARMLESS_MPS: f32 = 1.5;
    /// Bodies that meet more slowly than this make no event.
    pub const SILENT_MPS: f32 = 0.5;
    /// Bodies that slide on each other faster than this scrape. That is told again this often.
    pub const SCRAPING_MPS: f32 = 2.0;
    pub const SCRAPE_EVERY_S: f32 = 0.25;

    /// `m v^2 (1 - e^2) / 2`, where `m` is the pair's effective mass.
    pub fn energy_j(&self) -> f32 {
        let Self { closing_mps, bounce, per_kg } = *self;
        if closing_mps < Self::HARMLESS_MPS {
            return 0.0;
        }
        0.5 * closing_mps * closing_mps * (1.0 - bounce * bounce) / (per_kg[0] + per_kg[1])
    }

    /// A body takes the share of the energy that it takes of the change in speed, so the lighter takes more.
    pub fn share(&self, body: usize) -> f32 {
        self.per_kg[body] / (self.per_kg[0] + self.per_kg[1])
    }
}

/// One car's part of a collision, in its own axes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub point: Vec3,
    /// The unit direction in which the car is pushed.
    pub inwards: Vec3,
    pub energy_j: f32,
    /// Who is to blame if the car is soon a wreck.
    pub by: Option<u32>,
}
