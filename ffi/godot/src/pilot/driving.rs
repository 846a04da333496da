//! Runs all pilots in one call. A pilot's node is used only when it has something to tell a script.

use std::rc::Weak;

use godot::prelude::*;
use gripline::contract::{driver_output, input};
use gripline_abi::{Failure, guard};
use serde_json::json;

use super::GriplinePilot;
use super::traffic::Traffic;
use crate::bot::Seated;
use crate::car::{self, GriplineCar3D};
use crate::fleet::Now;
use crate::shared::{Settings, Shared};

/// The node's properties.
#[derive(Clone, Copy, Default)]
pub struct Duty {
    pub ticks_to_set_up: i64,
    pub is_driving: bool,
    pub has_controls: bool,
}

pub struct Pilot {
    duty: Settings<Duty>,
    pub seated: Option<Shared<Option<Seated>>>,
    car: Option<InstanceId>,
    quarry: Option<InstanceId>,
    tactic: String,
    /// The quarry's place among the others, as the bot was last told. That changes as those come and go.
    told: Option<Option<usize>>,
    laps: f32,
    was_refused: bool,
}

/// A pilot that is in the tree.
pub struct Member {
    pub node: Gd<GriplinePilot>,
    pub pilot: Shared<Pilot>,
}

pub fn run_all(pilots: &[Weak<Member>], cars: &[Weak<car::Member>], now: Now) {
    let takes_input = StringName::from("takes_input");
    let mut traffic = Traffic::new(cars, now.dt());
    for member in pilots.iter().filter_map(Weak::upgrade).filter(|it| it.node.can_process()) {
        member.run(&mut traffic, &takes_input, now);
    }
}

impl Member {
    /// Any signal's handler may free the node.
    fn run(&self, traffic: &mut Traffic, takes_input: &StringName, now: Now) {
        let duty = self.pilot.borrow().duty.clone();
        duty.lock().ticks_to_set_up -= 1;
        if duty.lock().ticks_to_set_up == 0 {
            self.node.signals().set_up_due().emit();
        }
        let (Duty { is_driving, has_controls, .. }, car) = (*duty.lock(), self.pilot.borrow().car);
        let car = car
            .filter(|_| is_driving && now.delta > 0.0 && self.node.is_instance_valid())
            .and_then(|it| traffic.find(it));
        let is_held = |car: &car::Member| {
            car.node.is_freeze_enabled() || car.runner.borrow().waits_for_server()
        };
        let Some((car, inputs)) = car.filter(|it| !is_held(&it.0)) else { return };
        if car.node.get(takes_input).booleanize() {
            if has_controls {
                self.pilot.borrow_mut().let_go();
            }
            return;
        }
        let driven = guard(|| self.pilot.borrow_mut().drive(traffic, inputs, now.dt()));
        if std::mem::replace(&mut self.pilot.borrow_mut().was_refused, driven.is_err())
            || driven.is_err()
        {
            let bot = self.node.bind().bot.clone();
            bot.into_iter()
                .for_each(|mut it| it.bind_mut().failure = driven.as_ref().err().cloned());
            self.node.signals().status_changed().emit();
        }
        let Ok((inputs, state)) = driven else { return };
        car.runner.borrow().knobs.lock().work_controls(&inputs, state[driver_output::HAZARD] > 0.0);
        let laps = std::mem::replace(&mut self.pilot.borrow_mut().laps, state[driver_output::LAPS]);
        duty.lock().has_controls = true;
        if has_controls && state[driver_output::LAPS] > laps && self.node.is_instance_valid() {
            self.node.signals().lap_completed().emit(f64::from(state[driver_output::LAST_LAP_S]));
        }
        if state[driver_output::WANTS_RESCUE] > 0.0 && self.node.is_instance_valid() {
            self.node.signals().stuck().emit();
        }
    }
}

impl Pilot {
    pub fn new(duty: Settings<Duty>) -> Self {
        let tactic = String::new();
        Self {
            duty,
            seated: None,
            car: None,
            quarry: None,
            tactic,
            told: None,
            laps: 0.0,
            was_refused: false,
        }
    }

    pub fn assign(&mut self, car: Option<InstanceId>, quarry: Option<InstanceId>, tactic: String) {
        (self.car, self.quarry, self.tactic, self.told) = (car, quarry, tactic, None);
    }

    pub fn let_go(&mut self) {
        self.duty.lock().has_controls = false;
        if let Some(car) =
            self.car.and_then(|it| Gd::<GriplineCar3D>::try_from_instance_id(it).ok())
        {
            car.bind().runner.borrow().knobs.lock().work_controls(&[0.0; _], false);
        }
    }

    /// Gives the inputs with their controls, and the bot's state.
    fn drive(
        &mut self,
        traffic: &Traffic,
        mut inputs: [f32; input::STRIDE],
        dt: f32,
    ) -> Result<([f32; input::STRIDE], [f32; driver_output::STRIDE]), Failure> {
        let seated = self.seated.get_or_insert_default();
        let mut seated = seated.borrow_mut();
        let (seated, index) =
            (Seated::of(&mut seated)?, self.quarry.and_then(|it| traffic.index_of(it)));
        if self.told.replace(index) != Some(index) {
            let settings = match &*self.tactic {
                "flee" => json!({ "chase": null, "flee": index }),
                tactic => json!({ "chase": index, "flee": null, "tactic": tactic }),
            };
            seated.driver.tune(&settings.to_string())?;
        }
        seated.drive(&mut inputs, traffic.records.as_flattened(), dt)?;
        Ok((inputs, seated.driver.state()))
    }
}
