//! One tick of the world.

use super::solid::Statics;
use super::{Bodies, ContactKind, Events, Footprint, MAX_SEATS, Outline, TICK_S, Vehicle, World};
use crate::math::{Basis, Bounded, Vec2, Vec3};
use crate::vehicle::Controls;

/// A wreck has its brakes on this much.
const WRECK_BRAKE: f32 = 0.4;
/// Where vehicles pass through each other, bots shove aside a prop that is lighter than this.
const HEAVY_KG: f32 = 100.0;

/// What the boost control does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BoostRule {
    /// It burns the tank of a car that has one.
    #[default]
    Tank,
    /// It also gives any other car its thrust, for nothing.
    Free,
    /// It does not reach the car, since the mode acts on it.
    Mode,
}

impl BoostRule {
    pub fn free_if(is_free: bool) -> Self {
        if is_free { Self::Free } else { Self::Tank }
    }
}

/// What the rules say of one tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Conditions {
    /// Whether cars are held on their brakes, as in a countdown.
    pub is_held: bool,
    pub boost: BoostRule,
    /// The factor on damage, while fires burn and hits hurt.
    pub damage: Option<f32>,
    /// The time at the tick's end, for as long as a wreck counts.
    pub time_us: Option<u64>,
    /// A bit for each seat that is stepped in low detail.
    pub far: u64,
}

impl World {
    /// Moves everything by each vehicle's `controls`. The footprints must have been gathered.
    pub fn step(&mut self, conditions: &Conditions, events: &mut Events) {
        if self.contact == ContactKind::Hosted {
            return self.coast(events);
        }
        self.begin_tick();
        if !self.links.is_empty() {
            self.begin_towing();
        }
        self.drive_vehicles(conditions, events);
        self.move_loose_bodies();
        self.solve_solid_contacts();
        if self.contact == ContactKind::Flat {
            self.solve_flat_contacts();
        }
        if !self.links.is_empty() {
            self.hold_links();
        }
        self.gather_footprints();
        self.take_damage(conditions, events);
        self.scenery.trip_triggers(&self.vehicles, events);
        self.offer_pads(events);
    }

    #[inline(never)]
    fn coast(&mut self, events: &mut Events) {
        for rigid in self.vehicles.iter_mut().map(|it| &mut it.body.rigid) {
            (rigid.before, rigid.pose) =
                (rigid.pose, rigid.pose.moved(rigid.velocity, rigid.spin, TICK_S));
        }
        self.gather_footprints();
        self.scenery.trip_triggers(&self.vehicles, events);
        self.offer_pads(events);
    }

    pub fn gather_footprints(&mut self) {
        let cars = self.vehicles.iter().enumerate().filter(|it| it.1.is_in_play());
        // They are written in place, since to push one would be to copy it.
        self.footprints.resize(cars.clone().count(), Footprint::of_shape(0, Outline::circle(0.0)));
        for (room, (seat, vehicle)) in self.footprints.iter_mut().zip(cars) {
            *room = vehicle.body.footprint(seat);
        }
        let least_kg = if self.contact == ContactKind::None { HEAVY_KG } else { 0.0 };
        let props = (MAX_SEATS..)
            .zip(&self.scenery.props)
            .filter_map(|(key, it)| Some((key, it.as_ref()?)));
        self.footprints.extend(
            props.filter(|(_, it)| it.mass_kg >= Some(least_kg)).map(|(key, it)| it.footprint(key)),
        );
        if self.contact != ContactKind::None {
            let mut all = std::mem::take(&mut self.footprints);
            all.extend(self.trailers().map(|(key, it)| it.footprint(key)));
            self.footprints = all;
        }
    }

    fn begin_tick(&mut self) {
        self.hits.clear();
        for body in self.vehicles.iter_mut().flat_map(Vehicle::bodies_mut) {
            body.take_damage();
            body.rigid.before = body.rigid.pose;
        }
        self.scenery.props.iter_mut().flatten().for_each(|it| it.begin_tick());
        for debris in &mut self.debris {
            (debris.rigid.before, debris.loose_s) =
                (debris.rigid.pose, (debris.loose_s - TICK_S).at_least(0.0));
        }
        let bodies = Bodies {
            contact: self.contact,
            vehicles: &mut self.vehicles,
            props: &mut self.scenery.props,
            debris: &mut self.debris,
        };
        self.workspace.get().solid.begin_tick(&bodies);
    }

    fn move_loose_bodies(&mut self) {
        let (is_flat, fallen_m) = (self.contact == ContactKind::Flat, self.fallen_m);
        let mut bodies = Bodies {
            contact: self.contact,
            vehicles: &mut self.vehicles,
            props: &mut self.scenery.props,
            debris: &mut self.debris,
        };
        self.workspace.get().supports.push(&mut bodies);
        let props = bodies.props.iter_mut().flatten().map(|it| &mut it.rigid).filter(|_| !is_flat);
        for body in
            props.chain(bodies.debris.iter_mut().map(|it| &mut it.rigid)).filter(|it| !it.is_asleep)
        {
            if !body.is_free() {
                body.pose = body.pose.moved(body.velocity, body.spin, TICK_S);
            } else if body.pose.position.y < fallen_m {
                (body.is_asleep, body.velocity, body.spin) = (true, Vec3::ZERO, Vec3::ZERO);
            } else {
                body.advance(
                    &mut Basis::from(body.pose.orientation),
                    Vec3::ZERO,
                    Vec3::ZERO,
                    TICK_S,
                );
                body.limit_motion();
            }
        }
    }

    fn solve_solid_contacts(&mut self) {
        // The list is shared, and so cheap to hold while the props are changed.
        let solids = self.scenery.solids().clone();
        let statics = Statics {
            sheet: &self.ground.sheet,
            for_vehicles: if self.contact == ContactKind::Flat {
                &self.ground.shapes
            } else {
                &solids
            },
            for_others: &solids,
        };
        let mut bodies = Bodies {
            contact: self.contact,
            vehicles: &mut self.vehicles,
            props: &mut self.scenery.props,
            debris: &mut self.debris,
        };
        self.workspace.get().solid.end_tick(
            &mut bodies,
            &statics,
            &mut self.impulses,
            &mut self.hits,
        );
    }

    fn solve_flat_contacts(&mut self) {
        let Self { ground, vehicles, footprints, scenery, .. } = self;
        for footprint in footprints.iter_mut() {
            match (
                Bodies::vehicle(vehicles, footprint.key),
                scenery.props.get_mut(footprint.key.wrapping_sub(MAX_SEATS)),
            ) {
                (Some(body), _) => {
                    (footprint.velocity, footprint.spin_radps) =
                        (Vec2::from_world(body.rigid.velocity), body.rigid.spin.y.into())
                }
                (_, Some(Some(prop))) => *footprint = prop.slide(footprint.key),
                _ => {}
            }
        }
        let walls = scenery.flat_walls().clone();
        self.workspace.get().flat.solve(
            footprints,
            &walls,
            &mut self.flat_hits,
            |place, solved| match vehicles.get_mut(Bodies::seat(solved.key)) {
                Some(vehicle) => vehicle.part_mut(solved.key).0.push_to(solved, &footprints[place]),
                None => scenery.props[solved.key - MAX_SEATS]
                    .iter_mut()
                    .for_each(|it| it.edit_footprint(|body| *body = *solved)),
            },
        );
        self.hits.extend(&self.flat_hits.done);
        for prop in scenery
            .props
            .iter_mut()
            .flatten()
            .filter(|it| !ground.is_level() && it.rigid.pose != it.rigid.before)
        {
            let position = &mut prop.rigid.pose.position;
            position.y = ground.height_m(Vec2::from_world(*position), Some(position.y))
                - f64::from(prop.rigid.collider.bounds().low.y);
        }
    }
}

impl Vehicle {
    /// What the rules let through of its driver's controls.
    #[inline]
    pub fn driven_controls(&self, conditions: &Conditions) -> Controls {
        if conditions.is_held {
            Controls { brake: 1.0, handbrake: 1.0, clutch: 1.0, boost: 0.0, ..self.controls }
        } else if self.body.damage.is_wrecked() {
            Controls {
                brake: WRECK_BRAKE,
                handbrake: WRECK_BRAKE,
                steer: self.controls.steer,
                ..Controls::default()
            }
        } else {
            let has_boost = match conditions.boost {
                BoostRule::Tank => {
                    self.body.model.body_assists.is_some_and(|it| it.boost_tank_s > 0.0)
                }
                rule => rule == BoostRule::Free,
            };
            Controls { boost: if has_boost { self.controls.boost } else { 0.0 }, ..self.controls }
        }
    }
}
