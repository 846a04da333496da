//! How finely a car is stepped, by its distance from the camera.

use godot::prelude::*;
use gripline::Detail;

use super::GriplineCar3D;

/// The distance is measured this often.
const REVIEW_S: f32 = 0.25;

impl GriplineCar3D {
    pub(super) fn review_detail(&mut self, position: Vector3, dt: f32) {
        self.detail_due_s -= dt;
        if self.detail_m <= 0.0 {
            self.detail = if self.detail_m < 0.0 { Detail::Full } else { Detail::Low };
        } else if self.detail_due_s <= 0.0 {
            let camera = self.base().get_viewport().and_then(|it| it.get_camera_3d());
            let apart_m = camera.map(|it| it.get_global_position().distance_to(position));
            let is_far = apart_m.is_some_and(|it| f64::from(it) > self.detail_m);
            self.detail = if is_far { Detail::Low } else { Detail::Full };
            self.detail_due_s = REVIEW_S;
        }
    }
}
