//! Moves each vehicle through a tick as if it were alone, but for what its wheels stand on.

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::collider::in_world;
use super::drive::{Clearance, Drive, Orders, drive_alone};
use super::lockstep::{self, BATCH};
use super::solid::SolidSolver;
use super::{
    Bodies, Conditions, ContactKind, Events, MAX_SEATS, MatchEvent, RigidBody, TICK_S, Workspace,
    World,
};
use crate::contract::event_kind;
use crate::contract::gauges::kind_and_value;
use crate::ground::Survey;
use crate::math::Vec2;
use crate::vehicle::{Controls, Detail, MAX_WHEELS, by_groups};

/// Room for what a tick's forces add to a car's motion.
const MARGIN_M: f32 = 0.05;
/// A survey may be for this tick and the next.
const AHEAD_S: f32 = 2.0 * TICK_S;

/// A bit for each seat.
#[derive(Default)]
struct Seats {
    awake: u64,
    was_flying: u64,
    /// Those that stand on nothing that moves, and are yet to be driven.
    waiting: u64,
}

/// One for each seat's car, and then one for each seat's trailer.
fn bit(key: usize) -> u128 {
    1 << (Bodies::seat(key) + if key < MAX_SEATS { 0 } else { MAX_SEATS })
}

impl Conditions {
    fn detail(&self, seat: usize) -> Detail {
        if self.far >> seat & 1 == 1 { Detail::Low } else { Detail::Full }
    }
}

impl World {
    pub(super) fn drive_vehicles(&mut self, conditions: &Conditions, events: &mut Events) {
        let workspace = self.workspace.get();
        workspace.supports.begin_tick(&self.vehicles);
        let keys = self
            .impulses
            .iter()
            .filter(|it| !it.other.is_some_and(Bodies::is_debris))
            .flat_map(|it| [it.key, it.other.unwrap_or(it.key)]);
        let touching =
            keys.filter(|&key| Bodies::is_vehicle(key)).fold(0, |bits, key| bits | bit(key));
        let (count, mut seats) = (self.vehicles.len(), Seats::default());
        let trailers = workspace.solid.nearby.len() - count - 1;
        for key in (0..count).chain(Bodies::FIRST_TRAILER..Bodies::FIRST_TRAILER + trailers) {
            let has_contact = touching & bit(key) != 0;
            if self.is_awake(key, conditions.is_held || has_contact) {
                self.begin_drive(key, conditions, has_contact, &mut seats);
            }
        }
        if seats.waiting != 0 {
            drive_together(self, seats.waiting, conditions, touching as u64);
        }
        for (seat, vehicle) in
            self.vehicles.iter().enumerate().filter(|it| seats.awake >> it.0 & 1 == 1)
        {
            let (car, rigid) = (&vehicle.body.car, &vehicle.body.rigid);
            let takes_off =
                seats.was_flying >> seat & 1 == 0 && car.is_flying() && !self.ground.is_level();
            let own = car.events.as_slice().iter().map(kind_and_value);
            for (kind, value) in
                own.chain(takes_off.then(|| (event_kind::TAKE_OFF, rigid.velocity.length())))
            {
                let point = Vec2::from_world(rigid.before.position);
                events.push(MatchEvent::of_car(kind, seat, point).with(0, value));
            }
        }
    }

    /// Whether there is such a vehicle, and it does not sleep through this tick.
    #[inline]
    fn is_awake(&mut self, key: usize, is_disturbed: bool) -> bool {
        let Self { vehicles, workspace, links, .. } = self;
        let seat = Bodies::seat(key);
        if Bodies::vehicle(vehicles, key).is_none() || !vehicles[seat].is_in_play() {
            return false;
        }
        let is_carried = vehicles[seat].is_carried;
        !vehicles[seat].part_mut(key).0.dozes(|| {
            let is_prop = |it: &usize| !Bodies::is_vehicle(*it) && !Bodies::is_debris(*it);
            let pairs = &workspace.get().solid.pairs.all;
            is_carried
                || is_disturbed
                || links.iter().any(|it| it.keys.contains(&key))
                || pairs.iter().any(|it| it.contains(&key) && it.iter().any(is_prop))
        })
    }

    /// Finds what is round a vehicle. It then drives it, unless that can wait to be done with others.
    #[inline]
    fn begin_drive(
        &mut self,
        key: usize,
        conditions: &Conditions,
        has_contact: bool,
        seats: &mut Seats,
    ) {
        let Self { ground, scenery, vehicles, workspace, .. } = self;
        let Workspace { solid, supports, scratch, .. } = workspace.get();
        let Some(body) = Bodies::vehicle(vehicles, key) else { return };
        let shapes =
            if self.contact == ContactKind::Flat { &ground.shapes } else { scenery.solids() };
        let (&RigidBody { pose, velocity, spin, ref collider, .. }, nearby) =
            (&body.rigid, &mut solid.nearby[SolidSolver::nearby_place(key, vehicles.len())]);
        let is_known = !has_contact
            && body.is_surveyed()
            && !solid.pairs.all.iter().any(|it| it.contains(&key));
        if !(is_known || (shapes.is_empty() && nearby.is_empty() && solid.pairs.all.is_empty())) {
            let bounds = in_world(&body.bounds(), pose.position, &pose.orientation.into())
                .swept(velocity * AHEAD_S);
            nearby.focus(
                shapes,
                &bounds.grown(MARGIN_M + spin.length() * collider.reach_m() * AHEAD_S),
                velocity,
            );
        }
        supports.find((key, body), &solid.pairs.all, vehicles, &scenery.props, nearby);

        let seat = Bodies::seat(key);
        let (vehicle, own) = (&mut vehicles[seat], u64::from(key == seat) << seat);
        seats.awake |= own;
        seats.was_flying |= if vehicle.body.car.is_flying() { own } else { 0 };
        vehicle.is_carried &= key != seat;
        let body = &vehicle.body;
        if key == seat
            && body.model.wheels.len() == 1
            && supports.movers.is_empty()
            && !body.is_midstride
        {
            seats.waiting |= own;
            return;
        }
        let controls =
            if key == seat { vehicle.driven_controls(conditions) } else { Controls::default() };
        let (body, near_m) = vehicle.part_mut(key);
        let survey = Survey {
            sheet: &ground.sheet,
            rays: None,
            patches: &scenery.patches,
            nearby,
            movers: &supports.movers,
            near_m,
            supports: &mut [None; MAX_WHEELS],
        };
        let orders = Orders { controls, detail: conditions.detail(seat), survey, has_contact };
        let clearance = match body.finishes_stride(&orders) {
            true => Clearance { of_sheet: true, of_shapes: false },
            false => by_groups!(body.model, drive_alone(body, orders, scratch)),
        };
        solid.clear.note(own, clearance);
        vehicle.is_carried |= supports.keep_pushes(&mut scratch.pushes) && key == seat;
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn drive_together(world: &mut World, mut waiting: u64, conditions: &Conditions, touching: u64) {
    let World { ground, scenery, vehicles, workspace, .. } = world;
    let Workspace { solid, scratch, .. } = workspace.get();
    let mut cars = vehicles.iter_mut().zip(&solid.nearby).enumerate();
    while waiting != 0 {
        let (mut drives, mut seats) =
            (ArrayVec::<Drive<1>, BATCH>::new(), ArrayVec::<_, BATCH>::new());
        while !drives.is_full()
            && let Some((seat, (vehicle, nearby))) = cars.find(|it| waiting >> it.0 & 1 == 1)
        {
            let controls = vehicle.driven_controls(conditions);
            let survey = Survey {
                sheet: &ground.sheet,
                rays: None,
                patches: &scenery.patches,
                nearby,
                movers: &[],
                near_m: &mut vehicle.near_m,
                supports: &mut [],
            };
            let (detail, has_contact) = (conditions.detail(seat), touching >> seat & 1 == 1);
            drives.push(Drive::new(
                &mut vehicle.body,
                Orders { controls, detail, survey, has_contact },
            ));
            seats.push(seat);
            waiting ^= 1 << seat;
        }
        lockstep::run(&mut drives, scratch);
        for (drive, seat) in drives.iter_mut().zip(seats) {
            solid.clear.note(1 << seat, drive.end(scratch));
        }
    }
}
