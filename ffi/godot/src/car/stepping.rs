//! Steps all cars in one call. A car's node is locked only when it has something to tell a script.

use std::rc::{Rc, Weak};

use arrayvec::ArrayVec;
use godot::prelude::*;
use gripline::contract::{event_output_index, output};
use gripline::{BATCH, Job, step_batch};
use gripline_abi::{Failure, Status, guard, many};

use super::{GriplineCar3D, Runner};
use crate::fleet::Now;
use crate::senses::resolve;
use crate::shared::Shared;

const TICK_ADVICE: &str = "A tick lasts Engine.time_scale / Engine.physics_ticks_per_second";

/// A car that is in the tree.
pub struct Member {
    pub node: Gd<GriplineCar3D>,
    pub runner: Shared<Runner>,
}

/// What a step has left for a car's node to do.
struct News {
    car: Weak<Member>,
    outcome: Result<(), Failure>,
    has_new_looks: bool,
}

pub fn step_all(cars: &[Weak<Member>], now: Now) {
    let mut cars = cars.iter().filter_map(Weak::upgrade).filter(|it| it.is_due(now)).peekable();
    while cars.peek().is_some() {
        let ready =
            cars.by_ref().filter(|it| it.get_ready(now)).take(BATCH).map(|it| Rc::downgrade(&it));
        // A script may have removed one since it got ready.
        let ready: ArrayVec<_, BATCH> = ready.collect();
        let news =
            step(&ready.iter().filter_map(Weak::upgrade).collect::<ArrayVec<_, BATCH>>(), now);
        for News { car, outcome, has_new_looks } in news {
            if let Some(mut node) = car.upgrade().map(|it| it.node.clone()) {
                node.bind_mut().tell(outcome, has_new_looks, now.delta);
            }
        }
    }
}

fn step(cars: &[Rc<Member>], now: Now) -> ArrayVec<News, BATCH> {
    let (mut ready, mut news) = (ArrayVec::<_, BATCH>::new(), ArrayVec::new());
    let refused = |car, failure| News {
        car: Rc::downgrade(car),
        outcome: Err(failure),
        has_new_looks: false,
    };
    for car in cars {
        let mut runner = car.runner.borrow_mut();
        let Some(centre_of_mass) = runner.centre_of_mass.take() else { continue };
        let lent = guard(|| {
            let mut sim = many::lend(runner.handle)?;
            sim.get().map_or(Ok(()), |sim| runner.feel(sim, now.dt())).map(|()| sim)
        });
        match lent {
            Ok(sim) => ready.push((car, runner, sim, centre_of_mass)),
            Err(failure) => {
                runner.end_cruise();
                news.push(refused(car, failure));
            }
        }
    }
    // Those whose steps are as long go together.
    ready.sort_by_key(|(_, runner, ..)| runner.cruise.step_s().to_bits());
    let mut refusals = ArrayVec::<_, BATCH>::new();
    for alike in ready.chunk_by_mut(|a, b| a.1.cruise.step_s() == b.1.cruise.step_s()) {
        let step_s = alike[0].1.cruise.step_s();
        let jobs = alike.iter_mut().filter_map(|(_, runner, sim, _)| {
            let Runner { inputs, outputs, .. } = &mut **runner;
            Some(Job::new(sim.get()?, inputs, outputs))
        });
        let mut jobs: ArrayVec<_, BATCH> = jobs.collect();
        step_batch(&mut jobs, step_s);
        refusals.extend(jobs.into_iter().map(|it| it.refusal));
    }
    for ((car, mut runner, mut sim, centre_of_mass), refusal) in ready.into_iter().zip(refusals) {
        if let Some(error) = refusal {
            runner.end_cruise();
            news.push(refused(car, error.into()));
            continue;
        }
        sim.get().into_iter().for_each(|sim| runner.push(sim, now));
        drop(sim);
        let has_new_looks = runner.show(centre_of_mass, now);
        if has_new_looks || runner.has_news() {
            news.push(News { car: Rc::downgrade(car), outcome: Ok(()), has_new_looks });
        }
    }
    news
}

impl Runner {
    fn has_news(&self) -> bool {
        self.outputs[output::EVENT_COUNT] > 0.0
            || self.has_debris
            || !self.last_refusal.is_empty()
            || !self.senses.surfaces.unknown.is_empty()
            || self.is_listened_to()
    }
}

impl Member {
    /// Whether it is processed, and its last step has run out.
    fn is_due(&self, now: Now) -> bool {
        let (runs, mut runner) = (self.node.can_process(), self.runner.borrow_mut());
        if runs && runner.cruises_on(now) {
            return false;
        }
        runner.end_cruise();
        runs
    }

    /// Says whether it needs a step.
    fn get_ready(&self, now: Now) -> bool {
        let mut runner = self.runner.borrow_mut();
        let knobs = *runner.knobs.lock();
        let controls = runner.take_controls(&knobs);
        if runner.sleeps_on(&knobs, &controls, now) {
            // It may have fallen asleep out of sight.
            let centre_of_mass = runner.node.get_center_of_mass();
            let has_new_looks = runner.show(centre_of_mass, now);
            drop(runner);
            if has_new_looks {
                self.node.signals().looks_changed().emit();
            }
            return false;
        }
        let is_fitted = runner.is_fitted();
        drop(runner);
        if !is_fitted {
            self.node.clone().bind_mut().follow_script();
        }
        if !self.node.is_inside_tree() {
            return false;
        }
        self.node.clone().force_update_transform();
        let mut runner = self.runner.borrow_mut();
        runner.look(&knobs, &controls, now);
        let mut questions = runner.senses.take_questions();
        if !questions.is_empty() {
            drop(runner);
            resolve(&mut questions);
            runner = self.runner.borrow_mut();
        }
        let Runner { senses, inputs, centre_of_mass, .. } = &mut *runner;
        senses.answer(questions, inputs);
        centre_of_mass.is_some()
    }
}

impl GriplineCar3D {
    /// A mass that is refused is put back. So is one that a change through `sim` has overruled with its own.
    pub(super) fn follow_script(&mut self) {
        let mass_kg = self.base().get_mass();
        let fitted_kg = self.runner.borrow().design.as_ref().map(|it| it.1);
        let is_wanted = |known_kg| known_kg != mass_kg && fitted_kg.is_none_or(|it| it == known_kg);
        let changed = self.with_sim(|sim| match is_wanted(sim.describe().mass_kg) {
            true => Ok(sim.change(&serde_json::json!({ "body.mass_kg": mass_kg }).to_string())?),
            false => Ok(()),
        });
        self.accept(changed);
        self.fit_body();
    }

    fn tell(&mut self, outcome: Result<(), Failure>, has_new_looks: bool, delta: f64) {
        let outcome = outcome.map_err(|failure| match failure.status() {
            Status::InvalidTimeStep => {
                Failure::new(failure.status(), format!("{failure}. {TICK_ADVICE}"))
            }
            _ => failure,
        });
        self.report_surfaces();
        if self.accept(outcome).is_some() {
            if has_new_looks {
                self.signals().looks_changed().emit();
            }
            self.announce(delta);
        }
    }

    /// A handler may change the car, so the events are read from a copy.
    fn announce(&mut self, delta: f64) {
        let runner = self.runner.borrow();
        let (count, has_debris) = (runner.outputs[output::EVENT_COUNT] as usize, runner.has_debris);
        let outputs = (count > 0).then(|| PackedFloat32Array::from(runner.outputs.as_slice()));
        let inputs =
            runner.is_listened_to().then(|| PackedFloat32Array::from(runner.inputs.as_slice()));
        drop(runner);
        if let Some(inputs) = inputs {
            self.signals().stepped().emit(&inputs, delta);
        }
        if has_debris {
            self.ask_damage("review", &[]);
        }
        let Some(outputs) = outputs else { return };
        for first in (0..count).map(|event| event_output_index(event, 0)) {
            let event = crate::records::hosted_event(&outputs.as_slice()[first..]);
            self.signals().car_event().emit(&event);
            self.ask_damage("take_event", &[outputs.to_variant(), (first as i64).to_variant()]);
        }
    }

    /// Each of its methods says whether any part is off.
    fn ask_damage(&mut self, method: &str, arguments: &[Variant]) {
        if let Some(mut damage) = self.get_damage() {
            let lent = self.base_mut();
            let answer = damage.try_call(method, arguments);
            drop(lent);
            self.runner.borrow_mut().has_debris = answer.is_ok_and(|it| it.booleanize());
        }
    }
}
