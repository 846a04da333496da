//! What a path driver does in every tick. Its doc comments are also its page in Godot's help.

mod traffic;

use godot::classes::{Engine, INode};
use godot::prelude::*;
use gripline::contract::{driver_output, input};
use gripline_abi::Failure;
use serde_json::json;

use self::traffic::Traffic;
use crate::bot::GriplineDriver;
use crate::car::GriplineCar3D;

/// Feeds a `GriplineDriver` and works a car's controls, in each physics tick. `GriplinePathDriver` makes one for itself.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct GriplinePilot {
    #[var]
    bot: Option<Gd<GriplineDriver>>,
    /// Counts down in each tick, and emits `set_up_due` as it reaches 0.
    #[var]
    ticks_to_set_up: i64,
    /// Whether the bot has been set up, and may drive.
    #[var]
    is_driving: bool,
    /// Whether it worked the controls in the last tick.
    #[var(no_set)]
    has_controls: bool,

    car: Option<InstanceId>,
    quarry: Option<InstanceId>,
    tactic: String,
    /// The quarry's place among the others, as the bot was last told. That changes as those come and go.
    told: Option<Option<usize>>,
    laps: f32,
    was_refused: bool,
    #[init(val = "takes_input".into())]
    takes_input: StringName,
    #[init(val = Engine::singleton())]
    engine: Gd<Engine>,
    base: Base<Node>,
}

#[godot_api]
impl INode for GriplinePilot {
    fn physics_process(&mut self, delta: f64) {
        self.ticks_to_set_up -= 1;
        if self.ticks_to_set_up == 0 {
            self.signals().set_up_due().emit();
        }
        let Some(car) =
            self.car().filter(|it| self.is_driving && delta > 0.0 && !it.is_freeze_enabled())
        else {
            return;
        };
        if car.get(&self.takes_input).booleanize() {
            if self.has_controls {
                self.let_go();
            }
            return;
        }
        let state = self.drive(car, delta as f32);
        if std::mem::replace(&mut self.was_refused, state.is_none()) || state.is_none() {
            self.signals().status_changed().emit();
        }
        let Some(state) = state else { return };
        let laps = std::mem::replace(&mut self.laps, state[driver_output::LAPS]);
        if std::mem::replace(&mut self.has_controls, true) && self.laps > laps {
            self.signals().lap_completed().emit(f64::from(state[driver_output::LAST_LAP_S]));
        }
        if state[driver_output::WANTS_RESCUE] > 0.0 {
            self.signals().stuck().emit();
        }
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

    /// Says which car to drive, and what to chase or flee. Either may be null.
    #[func]
    fn assign(&mut self, car: Variant, quarry: Variant, tactic: String) {
        (self.car, self.quarry) = (car.object_id_unchecked(), quarry.object_id_unchecked());
        (self.tactic, self.told) = (tactic, None);
    }

    /// Releases the car's controls.
    #[func]
    fn let_go(&mut self) {
        self.has_controls = false;
        self.car().into_iter().for_each(|mut it| it.bind_mut().work_controls(&[0.0; _], false));
    }
}

impl GriplinePilot {
    fn car(&self) -> Option<Gd<GriplineCar3D>> {
        Gd::try_from_instance_id(self.car?).ok()
    }

    /// Gives the bot's state, unless it refused.
    fn drive(
        &mut self,
        mut car: Gd<GriplineCar3D>,
        dt: f32,
    ) -> Option<[f32; driver_output::STRIDE]> {
        let mut bot = self.bot.clone()?;
        let (quarry, tactic, told) = (self.quarry, &self.tactic, &mut self.told);
        let (inputs, state) =
            Traffic::with(&car, self.engine.get_physics_frames(), dt, |traffic| {
                let own = traffic
                    .index_of(car.instance_id_unchecked())
                    .and_then(|it| traffic.motions.get(it));
                let mut inputs: [f32; input::STRIDE] =
                    own.copied().unwrap_or_else(|| car.clone().bind_mut().motion_record(dt));
                let index = quarry.and_then(|it| traffic.index_of(it));
                bot.bind_mut().attempt(|driver, sim| -> Result<_, Failure> {
                    if told.replace(index) != Some(index) {
                        let settings = match &**tactic {
                            "flee" => json!({ "chase": null, "flee": index }),
                            tactic => json!({ "chase": index, "flee": null, "tactic": tactic }),
                        };
                        driver.tune(&settings.to_string())?;
                    }
                    sim.lend(|sim| {
                        Ok(driver.drive(sim, &mut inputs, traffic.records.as_flattened(), dt)?)
                    })?;
                    Ok((inputs, driver.state()))
                })
            })??;
        car.bind_mut().work_controls(&inputs, state[driver_output::HAZARD] > 0.0);
        Some(state)
    }
}
