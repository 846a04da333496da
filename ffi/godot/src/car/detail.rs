//! How finely a car is stepped, by its distance from the camera.

use godot::prelude::*;
use gripline::Detail;

use super::Runner;

/// The distance is measured this often.
const REVIEW_S: f32 = 0.25;

impl Runner {
    pub(super) fn review_detail(&mut self, detail_m: f64, position: Vector3, frame: u64, dt: f32) {
        if detail_m <= 0.0 {
            self.detail = if detail_m < 0.0 { Detail::Full } else { Detail::Low };
        } else if frame >= self.detail_due_in {
            let camera = self.node.get_viewport().and_then(|it| it.get_camera_3d());
            let apart_m = camera.map(|it| it.get_global_position().distance_to(position));
            let is_far = apart_m.is_some_and(|it| f64::from(it) > detail_m);
            self.detail = if is_far { Detail::Low } else { Detail::Full };
            self.detail_due_in = frame + (REVIEW_S / dt) as u64;
        }
    }
}
