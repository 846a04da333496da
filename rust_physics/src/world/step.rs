//! One tick of the world.

use super::floor::Terrain;
use super::spatial::HullHit;
use super::{
    ContactKind, Events, Footprint, Loose, MAX_SEATS, MatchEvent, Prop, Scenery, Vehicle,
    VehicleBody, World,
};
use crate::contract::event_kind;
use crate::contract::gauges::kind_and_value;
use crate::ground::{Ground, Spot, SurfaceMap};
use crate::math::{Lanes, Vec2};
use crate::vehicle::Controls;

/// A wreck has its brakes on this much.
const WRECK_BRAKE: f32 = 0.4;
/// On a ribbon, a prop at rest is left alone until a car is this near to touching it.
const WAKING_M: f64 = 4.0;

/// What the rules say of one tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Conditions {
    /// Whether cars are held on their brakes, as in a countdown.
    pub is_held: bool,
    /// Whether the boost control gives thrust.
    pub has_boost: bool,
    /// The factor on damage, while fires burn and hits hurt.
    pub damage: Option<f32>,
    /// The time at the tick's end, for as long as a wreck counts.
    pub time_us: Option<u64>,
}

impl World {
    /// Moves everything by each vehicle's `controls`. The footprints must have been gathered.
    pub fn step(&mut self, conditions: &Conditions, events: &mut Events) {
        self.move_bodies(conditions, events);
        self.solve_contacts();
        self.gather_footprints();
        self.take_damage(conditions, events);
        self.move_debris();
        self.scenery.trip_triggers(&self.footprints, &self.vehicles, events);
    }

    pub fn gather_footprints(&mut self) {
        self.footprints.clear();
        let cars = self.vehicles.iter().enumerate().filter(|(_, it)| it.is_in_play());
        self.footprints.extend(cars.map(|(seat, it)| it.body.footprint(seat)));
        let (cars, can_sleep) = (self.footprints.len(), matches!(self.ground, Ground::Ribbon(_)));
        for Loose { prop: Prop { body, .. }, before, .. } in self.scenery.props.iter().flatten() {
            let is_near = |car: &Footprint| {
                let apart = car.position - body.position;
                let reach_m = car.outline.half_m[1]
                    + body.outline.half_m[0]
                    + body.outline.half_m[1]
                    + WAKING_M;
                apart.dot(apart) < reach_m * reach_m
            };
            let is_moving = || {
                body.velocity != Vec2::ZERO
                    || body.spin_radps != 0.0
                    || before.position != body.position
            };
            if !can_sleep || is_moving() || self.footprints[..cars].iter().any(is_near) {
                self.footprints.push(*body);
            }
        }
    }

    /// Moves each as if it were alone.
    fn move_bodies(&mut self, conditions: &Conditions, events: &mut Events) {
        for footprint in &mut self.footprints {
            let Some(vehicle) = self.vehicles.get_mut(footprint.key) else {
                if let Some(loose) = &mut self.scenery.props[footprint.key - MAX_SEATS] {
                    (loose.before, *footprint) = (loose.prop.body, loose.prop.slide());
                }
                continue;
            };
            let relief;
            let terrain = match &self.ground {
                Ground::Plane(map) => {
                    map.iter().for_each(|map| {
                        find_surfaces(&mut vehicle.body, footprint, &**map, &self.scenery)
                    });
                    Terrain::Level
                }
                Ground::Ribbon(ribbon) => {
                    relief = vehicle.body.survey(|point| {
                        let spot = ribbon.spot(point, vehicle.along_m);
                        Spot {
                            surface: self.scenery.patch_at(point).unwrap_or(spot.surface),
                            ..spot
                        }
                    });
                    Terrain::Relief(&relief)
                }
                Ground::Mesh(mesh) => {
                    self.nearby.gather(mesh, &vehicle.body);
                    Terrain::Mesh(&self.nearby)
                }
            };
            if let Some(hit) = vehicle.drive(conditions, terrain, footprint, events) {
                vehicle.take_hull_hit(
                    footprint.key,
                    &hit,
                    conditions.damage.unwrap_or(0.0),
                    events,
                );
            }
        }
    }

    fn solve_contacts(&mut self) {
        let (vehicles, footprints, mut props) =
            (&mut self.vehicles, &self.footprints, std::mem::take(&mut self.scenery.props));
        let apart = if self.contact == ContactKind::None { MAX_SEATS } else { 0 };
        self.contacts.solve(
            footprints,
            apart,
            self.scenery.walls(),
            |place, solved| match vehicles.get_mut(solved.key) {
                Some(vehicle) => vehicle.body.push_to(solved, &footprints[place]),
                None => {
                    props[solved.key - MAX_SEATS].iter_mut().for_each(|it| it.prop.body = *solved)
                }
            },
        );
        self.scenery.props = props;
    }
}

/// Tells a car on level ground what is under each wheel.
#[inline]
fn find_surfaces(car: &mut VehicleBody, body: &Footprint, map: &dyn SurfaceMap, scenery: &Scenery) {
    for (surfaces, wheels) in car.surfaces.iter_mut().zip(&car.model.wheels) {
        let [right_m, back_m] = [wheels.rest.x, wheels.rest.z].map(Lanes::to_array);
        let points: [Vec2; 4] = std::array::from_fn(|lane| {
            body.position
                - body.nose.left() * f64::from(right_m[lane])
                - body.nose * f64::from(back_m[lane])
        });
        let reach_m = 2.0 * (body.outline.half_m[0] + body.outline.half_m[1]);
        *surfaces = Lanes::new(scenery.surfaces_at(map, points, reach_m).map(f32::from));
    }
}

impl Vehicle {
    #[inline]
    fn drive(
        &mut self,
        conditions: &Conditions,
        terrain: Terrain,
        footprint: &mut Footprint,
        events: &mut Events,
    ) -> Option<HullHit> {
        let controls = if conditions.is_held {
            Controls { brake: 1.0, handbrake: 1.0, clutch: 1.0, boost: 0.0, ..self.controls }
        } else if self.body.damage.is_wrecked() {
            Controls {
                brake: WRECK_BRAKE,
                handbrake: WRECK_BRAKE,
                steer: self.controls.steer,
                ..Controls::default()
            }
        } else {
            Controls {
                boost: if conditions.has_boost { self.controls.boost } else { 0.0 },
                ..self.controls
            }
        };
        let was_flying = self.body.car.is_flying();
        self.before = self.body.pose;
        let hit = self.body.drive(&controls, terrain, footprint);
        let takes_off =
            !was_flying && self.body.car.is_flying() && !matches!(terrain, Terrain::Level);
        let own = self.body.car.events.as_slice().iter().map(kind_and_value);
        for (kind, value) in
            own.chain(takes_off.then(|| (event_kind::TAKE_OFF, self.body.velocity.length())))
        {
            events.push(MatchEvent::of_car(kind, footprint.key, footprint.position).with(0, value));
        }
        hit
    }
}
