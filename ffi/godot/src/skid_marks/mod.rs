//! The class behind `GriplineEffects3D.skid_marks`. Its doc comments are also its page in Godot's help.

mod trail;

use std::rc::Rc;

use godot::classes::geometry_instance_3d::ShadowCastingSetting;
use godot::classes::node::PhysicsInterpolationMode;
use godot::classes::{IMultiMeshInstance3D, MultiMeshInstance3D};
use godot::prelude::*;

use self::trail::Trail;
pub use self::trail::{Member, lay_all};
use crate::fleet;
use crate::shared::Shared;
use crate::source::Source;

/// The marks that one car's tyres leave as they slide. The newest take the place of the oldest. `GriplineEffects3D` makes one for itself.
#[derive(GodotClass)]
#[class(base = MultiMeshInstance3D, tool)]
pub struct GriplineSkidMarks {
    /// How many have been laid, the replaced ones included.
    #[var(get = get_laid, no_set)]
    laid: PhantomVar<i64>,
    trail: Shared<Trail>,
    member: Option<Rc<Member>>,
    base: Base<MultiMeshInstance3D>,
}

#[godot_api]
impl IMultiMeshInstance3D for GriplineSkidMarks {
    fn init(base: Base<MultiMeshInstance3D>) -> Self {
        let mut node = base.to_init_gd();
        node.set_as_top_level(true);
        node.set_cast_shadows_setting(ShadowCastingSetting::OFF);
        node.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
        Self { laid: PhantomVar::default(), trail: Shared::default(), member: None, base }
    }
}

#[godot_api]
impl GriplineSkidMarks {
    /// Ends every mark, so that none joins two places that the car did not drive between.
    #[func]
    fn lift(&mut self) {
        self.trail.borrow_mut().lift();
    }

    /// Where the mark of each wheel that is sliding ends.
    #[func]
    fn ends(&self) -> PackedVector3Array {
        self.trail.borrow().ends().collect()
    }

    #[func]
    fn get_laid(&self) -> i64 {
        self.trail.borrow().laid
    }

    /// From now on it follows `car`, whose wheels have these radii and widths. `ground` is its `GriplineMatch3D`, or null.
    #[func]
    fn _follow(
        &mut self,
        car: Option<Gd<Node3D>>,
        sizes_m: PackedVector2Array,
        ground: Option<Gd<Node3D>>,
    ) {
        self.trail.borrow_mut().fit(sizes_m.as_slice());
        let (node, trail) = (self.to_gd().upcast::<Node3D>(), self.trail.clone());
        let member = car.and_then(|car| {
            Some(Member { source: Source::of(car.clone())?, node, car, ground, trail })
        });
        self.member = member.and_then(fleet::add_skid_marks);
    }
}
