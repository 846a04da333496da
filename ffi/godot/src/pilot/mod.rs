//! What a path driver does in every tick. Its doc comments are also its page in Godot's help.

mod driving;
mod traffic;

use std::rc::Rc;

use godot::classes::INode;
use godot::prelude::*;

use self::driving::{Duty, Pilot};
pub use self::driving::{Member, run_all};
use crate::bot::GriplineDriver;
use crate::car::GriplineCar3D;
use crate::fleet;
use crate::shared::{Property, Settings, Shared};

/// Feeds a `GriplineDriver` and works a car's controls, in each physics tick. `GriplinePathDriver` makes one for itself.
#[derive(GodotClass)]
#[class(base = Node)]
pub struct GriplinePilot {
    #[var(set = set_bot)]
    bot: Option<Gd<GriplineDriver>>,
    /// Counts down in each tick, and emits `set_up_due` as it reaches 0.
    #[var]
    ticks_to_set_up: Property<Duty, i64>,
    /// Whether the bot has been set up, and may drive.
    #[var]
    is_driving: Property<Duty, bool>,
    /// Whether it worked the controls in the last tick.
    #[var(no_set)]
    has_controls: Property<Duty, bool>,

    pilot: Shared<Pilot>,
    /// While it is in the tree.
    member: Option<Rc<Member>>,
    base: Base<Node>,
}

#[godot_api]
impl INode for GriplinePilot {
    fn init(base: Base<Node>) -> Self {
        let duty = Settings::<Duty>::default();
        Self {
            bot: None,
            ticks_to_set_up: duty.property(|it| &mut it.ticks_to_set_up),
            is_driving: duty.property(|it| &mut it.is_driving),
            has_controls: duty.property(|it| &mut it.has_controls),
            pilot: Shared::new(Pilot::new(duty)),
            member: None,
            base,
        }
    }

    fn enter_tree(&mut self) {
        let member = Member { node: self.to_gd(), pilot: self.pilot.clone() };
        self.member = Some(fleet::add_pilot(self.base().get_tree(), member));
    }

    fn exit_tree(&mut self) {
        self.member = None;
    }
}

#[godot_api]
impl GriplinePilot {
    #[signal]
    fn set_up_due();
    #[signal]
    fn lap_completed(time_s: f64);
    /// The bot wants to be put back on its road.
    #[signal]
    fn stuck();
    /// The bot refused a tick, or took one after that.
    #[signal]
    fn status_changed();

    #[func]
    fn set_bot(&mut self, bot: Option<Gd<GriplineDriver>>) {
        self.pilot.borrow_mut().seated = bot.as_ref().map(|it| it.bind().seated.clone());
        self.bot = bot;
    }

    /// Says which car to drive, and what to chase or flee. Either may be null.
    #[func]
    fn assign(&mut self, car: Variant, quarry: Variant, tactic: String) {
        let car = car.try_to::<Gd<GriplineCar3D>>().ok().map(|it| it.instance_id());
        self.pilot.borrow_mut().assign(car, quarry.object_id_unchecked(), tactic);
    }

    /// Releases the car's controls.
    #[func]
    fn let_go(&mut self) {
        self.pilot.borrow_mut().let_go();
    }
}
