//! A parked car, whose body sleeps and which is not stepped.

use godot::prelude::*;
use gripline::contract::{input, output};

use super::Runner;
use super::knobs::Knobs;
use crate::fleet::Now;

/// It sleeps once it has been at rest for this long.
const SLEEP_S: f32 = 0.5;

#[derive(Default)]
pub struct Sleep {
    still_s: f32,
    /// While it sleeps: the controls that it was left with.
    controls: Option<[f32; input::SLIPSTREAM]>,
}

impl Runner {
    /// After a step. It says whether the body was put to sleep, and so needs no force.
    pub(super) fn may_doze(&mut self, dt: f32) -> bool {
        let is_still = self.outputs[output::AT_REST] > 0.0
            && self.knobs.lock().sleeps_when_parked
            && self.senses.is_on_fixed_ground()
            && !self.is_listened_to();
        self.sleep.still_s = if is_still { self.sleep.still_s + dt } else { 0.0 };
        if self.sleep.still_s < SLEEP_S {
            return false;
        }
        self.sleep.controls = self.inputs.first_chunk().copied();
        self.senses.doze();
        self.set_asleep(true);
        true
    }

    /// Says whether it sleeps through this tick, under these controls. If not, it takes a step, and may then sleep again at once.
    pub(super) fn sleeps_on(&mut self, knobs: &Knobs, controls: &[f32], now: Now) -> bool {
        let dt = now.dt();
        let (Some(left), Some(server)) = (&self.sleep.controls, &self.server) else { return false };
        let is_left_alone = controls.starts_with(left)
            && server.body.is_sleeping()
            && knobs.sleeps_when_parked
            && !self.has_new_mass()
            && !self.is_listened_to();
        if is_left_alone && self.senses.is_ground_as_it_was(knobs.manner(), now.physics_frame, dt) {
            let outputs = self.outputs.as_mut_slice();
            let rested = gripline_abi::sims::with(self.handle, |sim| sim.rest(dt, outputs));
            if matches!(rested, Ok(Ok(()))) && outputs[output::AT_REST] > 0.0 {
                return true;
            }
        }
        let still_s = if is_left_alone { self.sleep.still_s } else { 0.0 };
        self.wake();
        self.sleep.still_s = still_s;
        false
    }

    pub(super) fn wake(&mut self) {
        if std::mem::take(&mut self.sleep).controls.is_some() {
            self.set_asleep(false);
            _ = gripline_abi::sims::with(self.handle, gripline::PhysicsSim::resync);
        }
    }

    /// Godot gives its signal only for a change that it made itself.
    fn set_asleep(&mut self, is_asleep: bool) {
        let body = &mut self.node;
        let was_asleep = body.is_sleeping();
        body.set_sleeping(is_asleep);
        if was_asleep != is_asleep {
            body.call_deferred("emit_signal", &["sleeping_state_changed".to_variant()]);
        }
    }
}
