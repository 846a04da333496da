//! The watch that a sleeping car keeps on its ground, which its body does not touch.

use godot::prelude::*;

use super::{MARGIN_M, Manner, Senses, Wheel};
use crate::ground::{Body, World};

/// It searches round itself this often.
const SEARCH_S: f64 = 0.25;

#[derive(Clone, Copy)]
pub(super) struct Dozing {
    /// The ground's, when it fell asleep.
    revision: u64,
    /// Round the car.
    own: Aabb,
    searched_s: f64,
}

impl Senses {
    /// Whether every wheel that stands does so on shared ground that cannot move.
    pub fn is_on_fixed_ground(&self) -> bool {
        let Some(world) = self.world.as_ref().map(|it| it.borrow()) else { return false };
        let is_fixed = |it: &Wheel| {
            it.body == 0 || world.bodies.get(&it.body).is_some_and(|it| it.is_static())
        };
        self.is_round && !world.needs_rays() && self.wheels.iter().all(is_fixed)
    }

    /// The body that the first wheel stands on, if all of it is shared. A shape that is disabled could be enabled in the car's way.
    pub fn ground_body(&self) -> Option<Rid> {
        let world = self.world.as_ref()?.borrow();
        let body = world.bodies.get(&self.wheels.first()?.body)?;
        body.is_whole.then_some(body.rid)
    }

    /// Says that the car sleeps from now. The ground round it stays known.
    pub fn doze(&mut self) {
        if let (Some(world), Some((cube, searched_s))) = (&self.world, self.searched.take()) {
            let mut world = world.borrow_mut();
            let own = Aabb::new(cube.center(), Vector3::ZERO).grow(self.radius_m);
            world.keep(self.own);
            self.dozing = Some(Dozing { revision: world.store.ground.revision(), own, searched_s });
        }
    }

    /// In each tick that it sleeps through.
    pub fn is_ground_as_it_was(&mut self, manner: Manner, frame: u64, dt: f32) -> bool {
        let (Some(world), Some(dozing)) = (self.world.clone(), self.dozing) else { return false };
        let world = &mut *world.borrow_mut();
        world.begin_tick(frame, dt);
        let now_s = world.store.clock.now_s;
        if now_s - dozing.searched_s >= SEARCH_S {
            self.dozing = Some(Dozing { searched_s: now_s, ..dozing });
            if self.finds_news(world, dozing.own) {
                return false;
            }
        }
        let is_there = |wheels: &[Wheel]| {
            let body = world.bodies.get_mut(&wheels[0].body);
            wheels[0].body == 0
                || body.is_some_and(|it| {
                    it.is_trodden = true;
                    it.is_static()
                })
        };
        self.wheels.chunk_by(|a, b| a.body == b.body).all(is_there)
            && world.store.ground.revision() == dozing.revision
            && (manner.layers, manner.is_round) == (self.layers, self.is_round)
    }

    /// Whether what it passes through has changed, or something moves beside it. Fixed ground that it finds changes the revision.
    fn finds_news(&mut self, world: &mut World, own: Aabb) -> bool {
        world.visit(self.own, own, self.radius_m + MARGIN_M, Some(self.layers));
        world.keep(self.own);
        let moves = |it: &Body| {
            it.rid != self.own
                && !it.is_static()
                && it.bounds.intersects(own)
                && it.motion.velocity_at(own.center()) != Vector3::ZERO
        };
        world.bodies.values().any(moves) | self.review_filter(world)
    }
}
