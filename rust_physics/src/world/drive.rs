//! One vehicle's way through a tick, as if it were alone.

use multiversion::multiversion;

use super::lockstep::{self, Ticking};
use super::{RigidBody, Surveyed, TICK_S, VehicleBody};
use crate::ground::{Below, Facet, Mover, Push, Stance, Survey, WheelPlanes};
use crate::math::{Basis, Bounded, Lanes, Vec2, Vec3};
use crate::vehicle::{Chassis, Controls, Detail, MAX_WHEELS, Step, Wrench};

/// A tick is this many short steps.
const SUBSTEPS: i32 = 2;
const STEP_S: f32 = TICK_S / SUBSTEPS as f32;
/// A hull that is this far above the plane under each wheel is clear of a sheet.
const CLEAR_M: f32 = 0.05;
/// A car that is slower than this, and leans on its hull, does not move between the steps of a tick. Its contacts come after
/// them, so its tyres would feel it fall, and could never hold it still.
const PROPPED_MPS: f32 = 0.5;

/// What a vehicle is given for a tick.
pub(super) struct Orders<'a> {
    pub controls: Controls,
    pub detail: Detail,
    pub survey: Survey<'a>,
    /// Whether its hull touched anything in the last tick.
    pub has_contact: bool,
}

/// Memory that all vehicles share.
pub(super) struct Scratch {
    facets: Vec<Facet>,
    /// What the vehicle that is being driven has done to the bodies that it stands on.
    pub pushes: Vec<Push>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { facets: Vec::with_capacity(512), pushes: Vec::with_capacity(2 * MAX_WHEELS) }
    }
}

/// What a vehicle's hull is sure to be clear of in this tick.
#[derive(Clone, Copy)]
pub(super) struct Clearance {
    pub of_sheet: bool,
    pub of_shapes: bool,
}

pub(super) struct Drive<'a, const GROUPS: usize> {
    body: &'a mut VehicleBody,
    controls: Controls,
    survey: Survey<'a>,
    basis: Basis,
    planes: [WheelPlanes; GROUPS],
    /// How many short steps it has taken, and how many it takes as one.
    step: i32,
    stride: i32,
    /// Whether it surveys for the next tick too.
    looks_ahead: bool,
    is_propped: bool,
    /// Smooth ground is surveyed once for the whole tick, and rough ground for each step.
    is_surveyed: bool,
    is_rough: bool,
    /// Whether its hull is clear of the planes, and whether any of them is a triangle's.
    is_clear: bool,
    is_solid: bool,
    /// Whether it is clear of every triangle, for as long as the survey holds.
    is_aloof: bool,
}

impl VehicleBody {
    /// Whether nothing but the fixed ground acts on it.
    #[inline]
    fn is_alone(&self, orders: &Orders) -> bool {
        !orders.has_contact && orders.survey.movers.is_empty() && self.is_unburdened()
    }

    #[inline]
    fn is_unburdened(&self) -> bool {
        self.pull.is_none() && !self.handover.is_under_way()
    }

    /// Whether the last tick's survey holds for this one, if no other body is near.
    #[inline]
    pub(super) fn is_surveyed(&self) -> bool {
        self.surveyed.as_ref().is_some_and(|it| it.position == self.rigid.pose.position)
            && self.is_unburdened()
    }

    /// If its last step was of two ticks, goes on under that step's forces, and says so. That found its hull clear for both.
    #[inline]
    pub(super) fn finishes_stride(&mut self, orders: &Orders) -> bool {
        let finishes = std::mem::take(&mut self.is_midstride) && self.is_alone(orders);
        if finishes {
            let mut basis = Basis::from(self.rigid.pose.orientation);
            let torque = basis.to_local(self.wrench.torque);
            self.car.events.clear();
            self.rigid.advance(&mut basis, self.wrench.force, torque, TICK_S);
        }
        finishes
    }

    /// A car whose numbers stop being finite, as only extreme data can make them, is stood up again where it was.
    #[cold]
    fn start_again(&mut self, scratch: &mut Scratch) {
        let before = self.rigid.before;
        self.replace(self.model.clone(), Vec2::ZERO, Vec2::NORTH, 0.0);
        self.rigid.move_to(before);
        scratch.pushes.retain(|it| it.impulse_ns.length().is_finite());
    }
}

#[inline(never)]
pub(super) fn drive_alone<const GROUPS: usize>(
    body: &mut VehicleBody,
    orders: Orders,
    scratch: &mut Scratch,
) -> Clearance {
    let mut drive = Drive::<GROUPS>::new(body, orders);
    lockstep::run_alone::<GROUPS, _>(&mut drive, scratch);
    drive.end(scratch)
}

impl<'a, const GROUPS: usize> Drive<'a, GROUPS> {
    #[inline(always)]
    pub fn new(body: &'a mut VehicleBody, orders: Orders<'a>) -> Self {
        let is_alone = body.is_alone(&orders);
        let Orders { controls, detail, survey, has_contact } = orders;
        let is_known = is_alone && body.is_surveyed();
        let known = body.surveyed.take().filter(|_| is_known);
        let stride =
            if is_alone { body.car.stride::<GROUPS>(&body.model, &controls, detail) } else { 1 };
        body.car.begin_tick();
        Self {
            basis: body.rigid.pose.orientation.into(),
            planes: [known.as_ref().map_or_else(WheelPlanes::default, Surveyed::planes); GROUPS],
            step: 0,
            stride: if known.is_some() { stride.min(SUBSTEPS) } else { stride },
            looks_ahead: GROUPS == 1
                && is_alone
                && known.is_none()
                && body.car.is_riding_level()
                && !survey.is_plain(),
            is_propped: has_contact && body.rigid.velocity.length() < PROPPED_MPS,
            is_surveyed: known.is_some(),
            is_rough: false,
            is_clear: true,
            is_solid: known.is_some_and(|it| it.is_solid),
            is_aloof: known.is_some_and(|it| it.clear_at_mps == Some(body.rigid.velocity)),
            body,
            controls,
            survey,
        }
    }

    #[inline(always)]
    pub fn end(&mut self, scratch: &mut Scratch) -> Clearance {
        let VehicleBody { car, rigid, is_midstride, surveyed, .. } = self.body;
        if self.stride > SUBSTEPS {
            (*is_midstride, car.powertrain.engine.work_j) =
                (true, 0.5 * car.powertrain.engine.work_j);
        } else if self.looks_ahead && self.is_clear && !self.is_rough {
            *surveyed = Some(Surveyed::new(
                rigid.pose.position,
                &self.planes[0],
                self.is_aloof.then_some(rigid.velocity),
            ));
        }
        rigid.limit_motion();
        let RigidBody { velocity, spin, .. } = *rigid;
        if !(velocity.dot(velocity) + spin.dot(spin)).is_finite() {
            self.body.start_again(scratch);
        }
        let is_calm = spin.dot(spin) < 4.0;
        Clearance {
            of_sheet: self.is_clear && !self.is_solid && is_calm,
            of_shapes: self.is_aloof && is_calm,
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn survey<const GROUPS: usize>(drive: &mut Drive<GROUPS>, facets: &mut Vec<Facet>) {
    let VehicleBody { model, car, handover, rigid, .. } = &*drive.body;
    let (basis, &RigidBody { pose, velocity, spin, .. }) = (&drive.basis, rigid);
    let body = Mover { position: pose.position, velocity, spin };
    let stance = Stance { model, car, body, basis, above_m: handover.above_m() };
    let span = if drive.looks_ahead { 2 * SUBSTEPS } else { drive.stride.max(SUBSTEPS) };
    let mut depths_m = Lanes::ZERO;
    'spans: loop {
        let span_s = if drive.is_rough { STEP_S } else { span as f32 * STEP_S };
        for (group, planes) in drive.planes.iter_mut().enumerate() {
            let Ok(found) =
                drive.survey.planes(&stance, group, span_s, drive.is_rough, &mut [None; 4], facets)
            else {
                (drive.is_rough, drive.stride) = (true, 1);
                continue 'spans;
            };
            let falling_m =
                (-found.normal.dot(velocity.splat())).at_least(0.0) * span_s.at_least(TICK_S);
            depths_m = rigid.collider.support_m(basis.to_local_lanes(-found.normal));
            let gap_m = found.clearance_m - depths_m - falling_m;
            drive.is_solid |= found.is_solid;
            drive.is_clear &=
                (!model.wheels[group].present | (gap_m.above(CLEAR_M) & gap_m.below(10.0))).all();
            *planes = found;
        }
        break;
    }
    drive.is_surveyed = !drive.is_rough;
    drive.is_aloof = drive.is_clear && !drive.is_rough && {
        let (span_s, nearby) = (span as f32 * STEP_S, drive.survey.nearby);
        let margin_m = CLEAR_M + spin.length() * rigid.collider.reach_m() * span_s;
        nearby.is_empty()
            || rigid.sweep(pose.position, basis, velocity * span_s, margin_m).is_clear_of(
                nearby,
                &drive.planes[GROUPS - 1].normal,
                depths_m,
            )
    };
    if !drive.is_clear {
        drive.stride = drive.stride.min(SUBSTEPS);
    }
}

impl<const GROUPS: usize> Ticking for Drive<'_, GROUPS> {
    type Workspace = Scratch;

    #[inline(always)]
    fn form(&self) -> Option<u32> {
        self.body.car.form(&self.body.model, &self.body.handover)
    }

    #[inline(always)]
    fn next_step(&mut self, scratch: &mut Scratch) -> Step<'_, Below<'_>> {
        if !self.is_surveyed {
            survey(self, &mut scratch.facets);
        }
        let (VehicleBody { model, car, handover, rigid, .. }, basis) =
            (&mut *self.body, &self.basis);
        Step {
            car,
            handover,
            model,
            controls: &self.controls,
            chassis: Chassis {
                velocity: basis.to_local(rigid.velocity).snap(),
                spin: basis.to_local(rigid.spin).snap(),
            },
            ground: Below { planes: &self.planes, position: rigid.pose.position.single(), basis },
            dt: self.stride as f32 * STEP_S,
        }
    }

    #[inline(always)]
    fn advance(&mut self, local: Wrench, scratch: &mut Scratch) -> bool {
        let (VehicleBody { car, rigid, wrench, pull, .. }, basis) =
            (&mut *self.body, &mut self.basis);
        let step_s = self.stride as f32 * STEP_S;
        if !self.survey.movers.is_empty() {
            self.survey.press(car, &self.planes, basis, STEP_S, &mut scratch.pushes);
        }
        let last = std::mem::replace(
            wrench,
            Wrench { force: basis.to_world(local.force), torque: basis.to_world(local.torque) },
        );
        let (force, torque, dt) = match (self.is_propped, self.step) {
            (false, _) => (wrench.force, local.torque, step_s.at_most(TICK_S)),
            (true, 0) => (Vec3::ZERO, Vec3::ZERO, 0.0),
            (true, _) => (
                (wrench.force + last.force) * 0.5,
                (local.torque + basis.to_local(last.torque)) * 0.5,
                TICK_S,
            ),
        };
        let (force, torque) = pull
            .map_or((force, torque), |it| (force + it.force, torque + basis.to_local(it.torque)));
        rigid.advance(basis, force, torque, dt);
        self.planes.iter_mut().for_each(|it| it.advance(rigid.velocity, step_s));
        self.step += self.stride;
        self.step < SUBSTEPS
    }
}
