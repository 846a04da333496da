//! Rays under the hubs, for ground that is not shared.

use godot::prelude::*;
use gripline::contract::{wheel_input, wheel_input_index};

use super::chassis::Chassis;
use super::{Senses, write_vector};
use crate::ground::{State, World, number_of};

const NO_HIT_M: f32 = -1.0;

impl Senses {
    /// Writes each wheel's record.
    pub(super) fn cast(&mut self, world: &mut World, chassis: &Chassis, inputs: &mut [f32]) {
        let casts = (!self.is_round || world.needs_rays()) && chassis.pose.is_finite();
        for (index, wheel) in self.wheels.iter_mut().enumerate() {
            let record = &mut inputs[wheel_input_index(index, 0)..][..wheel_input::STRIDE];
            record.fill(0.0);
            (record[wheel_input::DISTANCE_M], wheel.hit) = (NO_HIT_M, None);
            if !casts {
                continue;
            }
            self.ray_count += 1;
            let origin = chassis.pose * wheel.origin;
            let line = [origin, origin - chassis.pose.basis.col_b() * wheel.length_m];
            let Some(hit) = self.ray.cast(&mut world.store.queries.space, line) else { continue };
            if let Some((body, store)) = world.meet(hit.body, Aabb::new(hit.point, Vector3::ZERO)) {
                let part = body.parts.get(hit.shape);
                let has_exception = body.exceptions.others().any(|it| it == self.own);
                if has_exception
                    || (self.is_round
                        && part.is_some_and(|it| matches!(it.state, State::Shared(_))))
                {
                    continue;
                }
                wheel.hit = Some(number_of(hit.body));
                write_vector(
                    record,
                    wheel_input::GROUND_VELOCITY_X,
                    body.motion.velocity_at(hit.point),
                );
                let label = part.and_then(|it| it.label_at(hit.point, &body.motion, &store.ground));
                self.questions.extend(label.map(|it| (index, hit.point, number_of(hit.body), it)));
            }
            record[wheel_input::DISTANCE_M] = origin.distance_to(hit.point);
            write_vector(record, wheel_input::NORMAL_X, hit.normal);
        }
    }
}
