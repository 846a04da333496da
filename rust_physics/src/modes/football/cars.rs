//! What football adds to a car: boost, pads, dodges and demolitions.

use super::{Period, Player, ball, northwards, ticks};
use crate::contract::event_kind;
use crate::driver::{Footballer, TeamSheet};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec2, Vec3};
use crate::modes::{Football, Phase};
use crate::vehicle::Controls;
use crate::venue::{PitchSpec, Site};
use crate::world::{
    Body, Events, Footprint, Hit, MatchEvent, Pad, Placement, Presence, TICK_S, VehicleBody, World,
};

/// A hit is nose first if it pushes the car backwards within this cosine.
const NOSE_FIRST: f32 = 0.7;
/// A car keeps this share of its speed as it goes through another.
const KEPT: f32 = 0.9;
/// Controls nearer the middle than this point nowhere, and the dodge goes forwards.
const DEAD_ZONE: f64 = 0.2;
/// A car returns this share of the way from the middle to its own goal line, beside a post.
const RETURN_SHARE: f64 = 0.9;

impl Player {
    /// Whether the dodge button has just gone down.
    pub(super) fn presses(&mut self, controls: &Controls) -> bool {
        let is_down = controls.buttons & Controls::DODGE != 0;
        !std::mem::replace(&mut self.was_pressing, is_down) && is_down
    }

    pub(super) fn is_airborne(&self, air_s: f32) -> bool {
        self.dodge_ticks.is_some_and(|it| it < ticks(air_s))
    }
}

/// Adds to a car's velocity on the map, unless that takes it past `top_mps`, or faster than it already goes.
fn push(car: &mut VehicleBody, change: Vec2, top_mps: f32) {
    let old = Vec2::from_world(car.rigid.velocity);
    let (new, most_mps) = (old + change, old.length().at_least(top_mps.into()));
    car.rigid.velocity =
        (new * (most_mps / new.length().at_least(most_mps))).to_world(car.rigid.velocity.y);
}

/// Throws a car so that its wheels are off the ground for this long. It starts with them hanging clear.
pub(super) fn hop(car: &mut VehicleBody, air_s: f32) {
    let spec = &car.model.spec;
    let hanging_m = spec.axles[0].suspension.droop_travel_m + 0.06 * spec.axles[0].wheel.radius_m;
    car.rigid.pose.position.y =
        car.rigid.pose.position.y.at_least((spec.body.centre_of_mass_height_m + hanging_m).into());
    car.rigid.velocity.y = 0.5 * STANDARD_GRAVITY_MPS2 * air_s;
}

impl Football {
    /// What every bot knows of the game.
    #[inline]
    pub(super) fn team_sheet(&self, world: &World) -> Option<TeamSheet> {
        let player = |index: usize| {
            let (body, player) =
                (world.footprints.iter().find(|body| body.key == index)?, self.players.get(index)?);
            let Footprint { position, nose, velocity, .. } = *body;
            Some(Footballer {
                position,
                nose,
                velocity,
                team: player.stats.team,
                boost: world.vehicles[index].body.car.assists.boost.level / self.rules.tank,
                can_dodge: player.dodge_ticks.is_none(),
            })
        };
        Some(TeamSheet {
            ball: ball::footprint(world)?,
            damping_per_s: self.rules.ball_damping_per_s.into(),
            bounce: self.rules.ball_bounce.into(),
            players: std::array::from_fn(player),
            pads: self.pad_ticks.map(|ticks| ticks == 0),
        })
    }

    /// Once the controls are known, and before anything moves.
    #[inline]
    pub(super) fn boost_and_dodge(&mut self, phase: Phase, world: &mut World, events: &mut Events) {
        let rules = &self.rules;
        for (index, (vehicle, player)) in
            world.vehicles.iter_mut().zip(&mut self.players).enumerate()
        {
            let can_act =
                phase != Phase::Countdown && vehicle.is_in_play() && vehicle.wreck.is_none();
            let (car, controls) = (&mut vehicle.body, &vehicle.controls);
            let tank = &mut car.car.assists.boost;
            tank.is_ruled = true;
            let thrust =
                tank.burn(if can_act { controls.boost } else { 0.0 }, rules.burn_per_s, TICK_S);
            player.is_boosting = thrust > 0.0;
            if player.is_boosting {
                push(
                    car,
                    car.nose() * f64::from(thrust * rules.boost_mps2 * TICK_S),
                    rules.boost_top_mps,
                );
            }
            let whole_ticks = ticks(rules.dodge_air_s + rules.dodge_rest_s);
            player.dodge_ticks = player.dodge_ticks.map(|it| it + 1).filter(|&it| it < whole_ticks);
            if player.presses(controls) && can_act && player.dodge_ticks.is_none() {
                let asked = car.nose() * f64::from(controls.throttle - controls.brake)
                    - car.nose().left() * f64::from(controls.steer);
                let way = if asked.length() > DEAD_ZONE { asked.normalised() } else { car.nose() };
                push(car, way * f64::from(rules.dodge_mps), rules.dodge_top_mps);
                hop(car, rules.dodge_air_s);
                (player.dodge_ticks, player.has_kicked) = (Some(0), false);
                events.push(
                    MatchEvent::of_car(event_kind::DODGE, index, car.point())
                        .with(0, way.heading_rad() as f32),
                );
            }
            // It is held level, to come down on its wheels.
            if player.is_airborne(rules.dodge_air_s) {
                let up = car.rigid.pose.orientation.rotate(Vec3::UP);
                car.rigid.spin = (up.cross(Vec3::UP) * (4.0 / rules.dodge_air_s)
                    + Vec3::UP * (0.9 * car.rigid.spin.y))
                    .snap();
            }
            player.motion = [car.rigid.velocity, car.rigid.spin];
        }
    }

    pub(super) fn pad(&self, pitch: &PitchSpec, number: usize) -> Pad {
        let (spot, rules) = (pitch.pad(number), &self.rules);
        let (boost, gone_s) = if spot.is_big {
            (rules.big_pad, rules.big_pad_s)
        } else {
            (rules.small_pad, rules.small_pad_s)
        };
        Pad {
            position: spot.position.at_height(0.0),
            radius_m: spot.radius_m(),
            boost,
            burst_s: 0.0,
            gone_ticks: ticks(gone_s).max(1),
            capacity: rules.tank,
            is_big: spot.is_big,
        }
    }

    pub(super) fn hand_out_pads(
        &mut self,
        pitch: &PitchSpec,
        world: &mut World,
        events: &mut Events,
    ) {
        for number in 0..self.pad_ticks.len() {
            self.pad(pitch, number).offer(
                number,
                &mut self.pad_ticks[number],
                &world.footprints,
                &mut world.vehicles,
                events,
            );
        }
    }

    /// Two cars that meet nose to nose may demolish each other.
    pub(super) fn judge_crash(
        &mut self,
        hit: &Hit,
        pair: [usize; 2],
        world: &mut World,
        events: &mut Events,
    ) {
        let are_there = pair.iter().all(|&seat| world.vehicles[seat].is_in_play());
        for (side, [own, other]) in [pair, [pair[1], pair[0]]].into_iter().enumerate() {
            let ([velocity, spin], rules) = (self.players[own].motion, &self.rules);
            let speed_mps = world.vehicles[own].body.nose().dot(Vec2::from_world(velocity)) as f32;
            let are_opponents = self.players[own].stats.team != self.players[other].stats.team;
            if are_there
                && are_opponents
                && speed_mps >= rules.demolition_mps
                && hit.on_body[side][1].z > NOSE_FIRST
            {
                (world.vehicles[own].body.rigid.velocity, world.vehicles[own].body.rigid.spin) =
                    (velocity * KEPT, spin);
                (world.vehicles[other].presence, self.players[other].away_ticks) =
                    (Presence::Away, ticks(rules.demolished_s) + 1);
                (
                    world.vehicles[other].body.rigid.velocity,
                    world.vehicles[other].body.rigid.spin,
                ) = Default::default();
                if self.period == Period::Play {
                    let stats = &mut self.players[own].stats;
                    (stats.demolitions, stats.points) =
                        (stats.demolitions + 1, stats.points + rules.demolition_points);
                }
                let event = MatchEvent::of_car(
                    event_kind::DEMOLITION,
                    other,
                    world.vehicles[other].body.point(),
                );
                events.push(MatchEvent { other: Some(Body::Car(own)), ..event.with(0, speed_mps) });
            }
        }
    }

    /// Each comes back beside its own goal, on the side away from the ball.
    pub(super) fn return_cars(&mut self, site: &Site, world: &mut World, events: &mut Events) {
        let Some(pitch) = site.venue.pitch() else { return };
        for index in 0..world.vehicles.len() {
            let ball = ball::footprint(world).map_or(Vec2::ZERO, |it| it.position);
            let player = &mut self.players[index];
            player.away_ticks = player.away_ticks.saturating_sub(1);
            if world.vehicles[index].presence == Presence::Away && player.away_ticks == 0 {
                (world.vehicles[index].body.car.assists.boost.level, player.dodge_ticks) =
                    (self.rules.kickoff_boost.at_most(self.rules.tank), None);
                let nose = Vec2::NORTH * northwards(player.stats.team);
                let position = Vec2::new((0.5 * pitch.goal_width_m).copysign(-ball.x), 0.0)
                    - nose * (0.5 * RETURN_SHARE * pitch.length_m);
                let point = site
                    .clear_placement(
                        Footprint { position, nose, ..world.vehicles[index].body.footprint(index) },
                        None,
                        world,
                    )
                    .point;
                world.vehicles[index].presence = Presence::InPlay;
                world.put_down(index, Placement::at_rest(point, nose));
                events.push(MatchEvent::of_car(event_kind::RESPAWN, index, point));
            }
        }
    }
}
