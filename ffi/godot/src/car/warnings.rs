//! How the car node shows in the editor's inspector and scene tree.

use godot::classes::Engine;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo, PropertyUsageFlags};
use gripline::Shelf;

use super::GriplineCar3D;
use super::wheels::place_under;

/// What the car sets on its body, which is then neither edited nor saved.
const FITTED: [&str; 7] = [
    "mass",
    "inertia",
    "linear_damp_mode",
    "linear_damp",
    "angular_damp_mode",
    "angular_damp",
    "can_sleep",
];
const RATES_HZ: std::ops::RangeInclusive<i32> = 30..=1000;

pub fn present(property: &mut PropertyInfo) {
    let hint = &mut property.hint_info;
    match property.property_name.to_string().as_str() {
        "car" => {
            hint.hint = PropertyHint::ENUM_SUGGESTION;
            hint.hint_string = Shelf::Cars.names().collect::<Vec<_>>().join(",").as_str().into();
        }
        "spec" => hint.hint_string = "GriplineCarSpec".into(),
        name if FITTED.contains(&name) => {
            property.usage = PropertyUsageFlags::EDITOR | PropertyUsageFlags::READ_ONLY;
        }
        _ => {}
    }
}

impl GriplineCar3D {
    pub(super) fn warnings(&self) -> Vec<String> {
        let (body, mut warnings) = (self.base(), Vec::new());
        let mut warn_if =
            |is_wrong: bool, warning: String| warnings.extend(is_wrong.then_some(warning));
        warn_if(!self.fault.is_empty(), format!("This car cannot be loaded: {}", self.fault));
        warn_if(
            self.knobs.lock().ground_mask == 0,
            "Ground Mask has no layer, so the wheels will find no ground.".into(),
        );
        warn_if(
            body.is_using_custom_integrator(),
            "Custom Integrator is on, so the car's forces will be ignored. Turn it off.".into(),
        );
        let rate_hz = Engine::singleton().get_physics_ticks_per_second();
        warn_if(
            !RATES_HZ.contains(&rate_hz),
            format!("Physics Ticks per Second is {rate_hz}. A car needs from 30 to 1000."),
        );
        let (given, wheels) =
            (self.wheel_nodes.len(), self.with_sim(|it| Ok(it.spec().wheel_count())));
        let (wheels, is_fitted) = (wheels.unwrap_or(given), self.wheel_rests.len() == given);
        warn_if(
            given != 0 && given != wheels && !(is_fitted && given.is_multiple_of(wheels)),
            format!("Wheel Nodes lists {given}, and this car has {wheels} wheels."),
        );
        let car = self.to_gd().upcast();
        for (index, node) in self.wheel_nodes.clone().upcast_any_array().iter_shared().enumerate() {
            let is_spare = is_fitted && index >= wheels && node.is_nil();
            let place = node.try_to::<Gd<Node>>().ok().and_then(|it| place_under(it, &car));
            warn_if(
                !is_spare && place.is_none(),
                format!("Wheel node {index} must be under the car."),
            );
        }
        warnings.extend(self.cautions.iter().cloned());
        warnings
    }
}
