//! Trailers and tow ropes in a world.
//!
//! Each body crosses a tick as if alone, under the force that its joint carried in the last. What that leaves over is put right
//! after the contacts, whichever kind those are.

use serde::Serialize;

use super::joint::Joint;
use super::{Bodies, ContactKind, MAX_SEATS, Pose, TICK_S, VehicleBody, World};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Quat, STANDARD_GRAVITY_MPS2, Vec2, Vec3};
use crate::vehicle::Wrench;
use crate::vehicle::towing::Train;

/// A hitch takes up this share of what its force was short by, but no more than this share of the lighter body's weight. More is a crash.
const LEARNING_SHARE: f32 = 0.5;
const MOST_LEARNT_SHARE: f32 = 0.3;
/// A body that presses on something is this much less readily moved by its joint.
const PRESSED_EASE: f32 = 0.02;
/// A trailer can be coupled from this share of its width away. A hitch that is further apart than this has had its tow car moved.
const REACH_SHARE: f32 = 0.4;
const JUMP_M: f32 = 3.0;
/// A trailer that is put down tilts this far at most to reach the ground.
const MOST_TILT_RAD: f32 = 0.4;

/// The trailer that came with a seat's car. It stays that seat's, whoever tows it.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Trailer {
    pub body: VehicleBody,
    /// As for a [`Vehicle`](super::Vehicle).
    #[serde(skip)]
    pub near_m: Option<f64>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Link {
    /// Of what tows, and of what is towed.
    pub keys: [usize; 2],
    pub rope_m: Option<f32>,
    /// On what is towed, at the joint, in world axes. A hitch's acts through the next tick.
    pub pull: Wrench,
}

impl World {
    fn joint(&self, Link { keys, rope_m, .. }: &Link) -> Result<Joint, Error> {
        let [Some(tow), Some(towed)] =
            keys.map(|key| Bodies::vehicle(&self.vehicles, key).map(|it| &it.model))
        else {
            return Err(Error::data("a link is to a vehicle that is not there"));
        };
        match *rope_m {
            Some(length_m) => Ok(Joint::Rope([tow.hitch.position, towed.towing_eye()], length_m)),
            None => tow.joint_with(towed).map(Joint::Hitch),
        }
    }

    fn body(&self, key: usize) -> &VehicleBody {
        Bodies::vehicle(&self.vehicles, key).expect("a link is between vehicles that are there")
    }

    fn body_mut(&mut self, key: usize) -> &mut VehicleBody {
        self.vehicles[Bodies::seat(key)].part_mut(key).0
    }

    /// The link's ends in the world, `blend` of the way through the last tick.
    pub(super) fn ends(&self, link: &Link, blend: f32) -> [Vec3; 2] {
        let points = self.joint(link).map_or([Vec3::ZERO; 2], |it| it.points());
        [0, 1].map(|it| {
            let pose = self.body(link.keys[it]).rigid.drawn_pose(blend);
            pose.position.single() + pose.orientation.rotate(points[it])
        })
    }

    /// The key of the last vehicle in the train that begins at this one.
    pub fn last_in_train(&self, key: usize) -> usize {
        let next = |key: &usize| {
            self.links
                .iter()
                .find(|it| it.keys[0] == *key && it.rope_m.is_none())
                .map(|it| it.keys[1])
        };
        std::iter::successors(Some(key), next).last().unwrap_or(key)
    }

    /// Whether a link can be added to those that there are.
    pub fn check_link(&self, link: &Link) -> Result<(), Error> {
        let [tow, towed] = link.keys;
        let ahead =
            |key: &usize| self.links.iter().find(|it| it.keys[1] == *key).map(|it| it.keys[0]);
        ensure(
            self.links.iter().all(|it| it.keys[0] != tow),
            "it is towing something already; uncouple that first",
        )?;
        ensure(ahead(&towed).is_none(), "that is being towed already; uncouple it first")?;
        ensure(
            std::iter::successors(Some(tow), ahead).all(|it| it != towed),
            "a vehicle cannot tow itself, or what tows it",
        )?;
        ensure(
            link.rope_m.is_none_or(|it| (0.1..=100.0).contains(&it)),
            "rope_m must be from 0.1 to 100",
        )?;
        self.joint(link).map(drop)
    }

    /// With `fetch`, what is to be towed is first put in place from wherever it is.
    pub fn couple(
        &mut self,
        keys: [usize; 2],
        rope_m: Option<f32>,
        fetch: bool,
    ) -> Result<(), Error> {
        let mut link = Link { keys, rope_m, pull: Wrench::default() };
        self.check_link(&link)?;
        let ([from, to], model) = (self.ends(&link, 1.0), &self.body(keys[1]).model);
        let (gap_m, reach_m) =
            ((to - from).length(), rope_m.unwrap_or(REACH_SHARE * model.spec.body.size_m[0]));
        ensure(
            fetch || gap_m <= reach_m,
            &format!(
                "the two are {gap_m:.2} m apart; bring them within {reach_m:.2} m, or give \"fetch\": true"
            ),
        )?;
        link.pull.force.y = if rope_m.is_none() { model.spec.nose_weight_n() } else { 0.0 };
        self.links.push(link);
        if fetch {
            self.fetch_towed(keys[0]);
        } else if rope_m.is_none() {
            let rigid = &mut self.body_mut(keys[1]).rigid;
            rigid.pose.position += Vec3 { y: 0.0, ..from - to }.double();
        }
        self.relink();
        Ok(())
    }

    /// Takes away the links for which this is true, and any that no longer fit their vehicles.
    pub fn unlink(&mut self, is_gone: impl Fn(&Link) -> bool) {
        for index in (0..self.links.len()).rev() {
            if is_gone(&self.links[index]) || self.joint(&self.links[index]).is_err() {
                self.links.remove(index);
            }
        }
        self.relink();
    }

    /// Gives the vehicles that are hitched together something in common.
    pub fn mark_trains(&mut self) {
        self.vehicles
            .iter_mut()
            .flat_map(|it| it.bodies_mut())
            .for_each(|it| (it.train, it.pull) = (None, None));
        for index in 0..self.links.len() {
            let Link { keys, rope_m: None, .. } = self.links[index] else { continue };
            let train = Some(self.last_in_train(keys[0]));
            keys.into_iter().for_each(|key| self.body_mut(key).train = train);
        }
    }

    /// The same, and tells each what it tows, and how its tow car brakes.
    fn relink(&mut self) {
        self.mark_trains();
        self.vehicles
            .iter_mut()
            .flat_map(|it| it.bodies_mut())
            .for_each(|it| it.car.train = Train::default());
        for index in 0..self.links.len() {
            let Link { keys: [tow, towed], rope_m: None, .. } = self.links[index] else { continue };
            let brake = self
                .body(tow)
                .car
                .trailer_brake(self.vehicles[Bodies::seat(tow)].controls.handbrake);
            self.body_mut(tow).car.train.trailer = Some(self.body(towed).model.as_towed());
            self.body_mut(towed).car.train.brake = Some(brake);
        }
    }

    /// Gives a seat the trailer that its car now comes with, coupled, unless it has that one already.
    pub fn fit_trailer(&mut self, seat: usize) {
        let (vehicle, key) = (&mut self.vehicles[seat], Bodies::FIRST_TRAILER + seat);
        let wanted =
            vehicle.body.model.trailer.clone().filter(|_| self.contact != ContactKind::Hosted);
        let is_new = wanted.as_ref().map(|it| &it.spec)
            != vehicle.trailer.as_ref().map(|it| &it.body.model.spec);
        if is_new {
            vehicle.trailer = wanted.map(|it| {
                Box::new(Trailer {
                    body: VehicleBody::new(it, Vec2::ZERO, Vec2::NORTH),
                    near_m: None,
                })
            });
            let has_trailer = vehicle.trailer.is_some();
            self.forget_contacts(key);
            self.unlink(|it| it.keys.contains(&key) || (has_trailer && it.keys[0] == seat));
            // The car's file was checked for this.
            _ = has_trailer.then(|| self.couple([seat, key], None, true));
        } else if !self.links.is_empty() {
            self.unlink(|_| false);
        }
    }

    /// Stands all that a vehicle tows in a line behind it.
    pub fn fetch_towed(&mut self, key: usize) {
        let Some((link, Ok(joint))) =
            self.links.iter().find(|it| it.keys[0] == key).map(|it| (*it, self.joint(it)))
        else {
            return;
        };
        let (tow, [hitch, eye]) = (self.body(key), joint.points());
        let (Pose { position, orientation }, velocity, nose) =
            (tow.rigid.pose, tow.rigid.velocity, tow.nose());
        let hitch = position
            + orientation
                .rotate(hitch - Vec3::FORWARD * (0.9 * link.rope_m.unwrap_or(0.0)))
                .double();
        let (ground, towed) =
            (&self.ground, self.vehicles[Bodies::seat(link.keys[1])].part_mut(link.keys[1]).0);
        let point = Vec2::from_world(hitch - orientation.rotate(eye).double());
        towed.place(point, nose, nose.dot(Vec2::from_world(velocity)) as f32);
        if link.rope_m.is_some() {
            towed.lower_onto(ground, Some(hitch.y));
        } else {
            let (wheelbase_m, height_m) =
                (towed.model.wheelbase_m, eye.y + towed.model.spec.body.centre_of_mass_height_m);
            let foot = hitch + orientation.rotate(Vec3::new(0.0, -height_m, wheelbase_m)).double();
            let spot = ground.below(
                Vec2::from_world(foot),
                Some(foot.y + f64::from(MOST_TILT_RAD * wheelbase_m)),
            );
            let tilt_rad = spot
                .map_or(0.0, |it| it.clearance_m(foot.y) / wheelbase_m)
                .within(-MOST_TILT_RAD, MOST_TILT_RAD);
            let orientation = (orientation
                * Quat::from_axis_angle(Vec3::new(1.0, 0.0, 0.0), tilt_rad))
            .normalised();
            towed
                .rigid
                .move_to(Pose { position: hitch - orientation.rotate(eye).double(), orientation });
            towed.rigid.velocity = velocity;
        }
        if let Some(vehicle) = self.vehicles.get_mut(link.keys[1]) {
            vehicle.was_moved = true;
        }
        self.forget_contacts(link.keys[1]);
        self.fetch_towed(link.keys[1]);
    }

    /// Before the vehicles are driven.
    #[inline(never)]
    pub(super) fn begin_towing(&mut self) {
        self.relink();
        for index in 0..self.links.len() {
            let (link, Ok(joint @ Joint::Hitch(_))) =
                (self.links[index], self.joint(&self.links[index]))
            else {
                continue;
            };
            if joint.between(link.keys.map(|it| &self.body(it).rigid)).gap_m() > JUMP_M {
                self.fetch_towed(link.keys[0]);
            }
            let pulls =
                joint.between(link.keys.map(|it| &self.body(it).rigid)).on_bodies(link.pull);
            for (key, pull) in link.keys.into_iter().zip(pulls) {
                let body = self.body_mut(key);
                body.pull = Some(body.pull.unwrap_or_default() + pull);
            }
        }
    }

    /// After the contacts.
    #[inline(never)]
    pub(super) fn hold_links(&mut self) {
        for index in 0..self.links.len() {
            let (link, Ok(joint)) = (self.links[index], self.joint(&self.links[index])) else {
                continue;
            };
            let is_pressed = |key: usize| {
                self.hits
                    .iter()
                    .any(|it| (it.key == key || it.other == Some(key)) && !it.is_bottoming())
            };
            let ease = link.keys.map(|key| if is_pressed(key) { PRESSED_EASE } else { 1.0 });
            let [mut tow, mut towed] = link.keys.map(|it| self.body(it).rigid.clone());
            let [all, steady] = joint.between([&tow, &towed]).enforce([&mut tow, &mut towed], ease);
            let most_n = MOST_LEARNT_SHARE * STANDARD_GRAVITY_MPS2
                / tow.inertia.per_kg.at_least(towed.inertia.per_kg);
            let share = (LEARNING_SHARE / TICK_S)
                .at_most(most_n / (steady.force.length() + steady.torque.length()).at_least(1e-9));
            self.links[index].pull = match joint {
                Joint::Rope(..) => {
                    Wrench { force: (all.force * (1.0 / TICK_S)).snap(), torque: Vec3::ZERO }
                }
                Joint::Hitch(_) => Wrench {
                    force: (link.pull.force + steady.force * share).snap(),
                    torque: joint
                        .between([&tow, &towed])
                        .along_rows(link.pull.torque + steady.torque * share),
                },
            };
            (self.body_mut(link.keys[0]).rigid, self.body_mut(link.keys[1]).rigid) = (tow, towed);
        }
    }

    /// Those in play, with their keys.
    pub fn trailers(&self) -> impl Iterator<Item = (usize, &VehicleBody)> {
        let seats = (Bodies::FIRST_TRAILER..Bodies::FIRST_TRAILER + MAX_SEATS).zip(&self.vehicles);
        seats.filter_map(|(key, it)| {
            Some((key, &it.trailer.as_ref().filter(|_| it.is_in_play())?.body))
        })
    }
}
