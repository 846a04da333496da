//! Smooth ground that one tick surveyed for the next as well.

use serde::Serialize;

use crate::ground::WheelPlanes;
use crate::math::{Lanes, Vec3};

/// The planes under a vehicle's one group of wheels. They stand still, and its hull is clear of them.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Surveyed {
    /// They hold only if the vehicle is still where that tick left it.
    pub position: Vec3<f64>,
    pub normal: Vec3<Lanes>,
    pub clearance_m: Lanes,
    pub surface: Lanes,
    pub is_solid: bool,
    /// While it has this velocity, its hull is clear of every triangle too.
    pub clear_at_mps: Option<Vec3>,
}

impl Surveyed {
    #[inline(always)]
    pub fn new(position: Vec3<f64>, planes: &WheelPlanes, clear_at_mps: Option<Vec3>) -> Self {
        let &WheelPlanes { normal, clearance_m, surface, is_solid, .. } = planes;
        Self { position, normal, clearance_m, surface, is_solid, clear_at_mps }
    }

    #[inline(always)]
    pub fn planes(&self) -> WheelPlanes {
        let &Self { normal, clearance_m, surface, is_solid, .. } = self;
        WheelPlanes { normal, clearance_m, surface, is_solid, ..WheelPlanes::default() }
    }
}
