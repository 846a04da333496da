//! A platform that squeezes a body against something that cannot give way. No impulse satisfies both contacts, so the
//! body would be pressed into the ground, and then be thrown out by its own springs. The platform stops instead.

use crate::math::Vec3;
use crate::world::impulses::{self, Contact, Motion, SolverBody};
use crate::world::{Bodies, MAX_SEATS};

/// What faces a push within this cosine stops it. A gentler slope turns it aside.
const HEAD_ON: f32 = 0.7;
/// A platform that closes more slowly than this is not pushing.
const PUSHING_MPS: f32 = 1e-3;

/// After a solve. Holds each platform that is jammed for this tick, and solves again without its motion.
#[inline]
pub(super) fn stop_platforms(
    contacts: &mut [Contact],
    all: &mut [SolverBody],
    bodies: &mut Bodies,
) {
    for index in 0..contacts.len() {
        if let Some((key, pushed, way)) = platform_push(&contacts[index], all)
            && is_blocked(key, pushed, way, contacts, all)
        {
            hold(key, contacts, all, bodies);
        }
    }
}

/// Which of a contact's two bodies nothing moves, if it carries a load from one that is.
fn fixed_side(contact: &Contact, all: &[SolverBody]) -> Option<usize> {
    (0..2).find(|&side| all[contact.bodies[side]].key.is_none()).filter(|_| is_loaded(contact))
}

fn is_loaded(contact: &Contact) -> bool {
    contact.impulses_ns[0] > 0.0 && !contact.pair.1.is_some_and(Bodies::is_debris)
}

fn key_of(contact: &Contact, side: usize) -> Option<usize> {
    [Some(contact.pair.0), contact.pair.1][side]
}

/// The way that one of a contact's bodies pushes the other.
fn push_of(contact: &Contact, side: usize) -> Vec3 {
    if side == 0 { -contact.point.normal } else { contact.point.normal }
}

/// The key of a platform that moves into a body here, that body's place, and the way that it is pushed.
#[inline]
fn platform_push(contact: &Contact, all: &[SolverBody]) -> Option<(usize, usize, Vec3)> {
    contact.pair.1?;
    let side = fixed_side(contact, all)?;
    let way = push_of(contact, side);
    (all[contact.bodies[side]].now.at(contact.point.arms[side]).dot(way) > PUSHING_MPS).then_some((
        key_of(contact, side)?,
        contact.bodies[1 - side],
        way,
    ))
}

/// Follows a push from body to body, and says whether it ends on the ground, a wall or another platform.
fn is_blocked(
    platform: usize,
    pushed: usize,
    way: Vec3,
    contacts: &[Contact],
    all: &mut [SolverBody],
) -> bool {
    all.iter_mut().enumerate().for_each(|(place, it)| it.is_in_chain = place == pushed);
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for contact in contacts.iter().filter(|it| is_loaded(it)) {
            for side in 0..2 {
                let [from, to] = [contact.bodies[side], contact.bodies[1 - side]];
                if !all[from].is_in_chain || push_of(contact, side).dot(way) < HEAD_ON {
                    continue;
                } else if all[to].key.is_some() {
                    has_grown |= !std::mem::replace(&mut all[to].is_in_chain, true);
                } else if key_of(contact, 1 - side) != Some(platform) {
                    // One that gets out of the way as fast as it is followed blocks nothing.
                    let leaving = all[to].now.at(contact.point.arms[1 - side]);
                    if leaving.dot(way) < speed_mps(platform, way, contacts, all) - PUSHING_MPS {
                        return true;
                    }
                }
            }
        }
    }
    false
}

/// The fastest that any of a platform's points of contact goes one way.
fn speed_mps(platform: usize, way: Vec3, contacts: &[Contact], all: &[SolverBody]) -> f32 {
    sides_of(platform, contacts)
        .map(|(it, side)| all[it.bodies[side]].now.at(it.point.arms[side]).dot(way))
        .fold(0.0, crate::math::Bounded::at_least)
}

fn sides_of(key: usize, contacts: &[Contact]) -> impl Iterator<Item = (&Contact, usize)> {
    let sides = contacts.iter().flat_map(|it| [(it, 0), (it, 1)]);
    sides.filter(move |&(it, side)| key_of(it, side) == Some(key))
}

#[inline(never)]
fn hold(key: usize, contacts: &mut [Contact], all: &mut [SolverBody], bodies: &mut Bodies) {
    sides_of(key, contacts).for_each(|(it, side)| all[it.bodies[side]].first = Motion::default());
    all.iter_mut().for_each(|it| it.now = it.first);
    contacts.iter_mut().for_each(|it| it.impulses_ns = [0.0; 3]);
    impulses::solve(contacts, all);

    let Some(Some(prop)) = bodies.props.get_mut(key.wrapping_sub(MAX_SEATS)) else { return };
    let has_moved = std::mem::replace(&mut prop.rigid.pose, prop.rigid.before) != prop.rigid.before;
    // Its way out and its way back are mirror images in time, so this turns it round where it is.
    if let Some(shuttle) = prop.shuttle.as_mut().filter(|_| has_moved) {
        let period_ticks = shuttle.period_ticks.max(1);
        shuttle.ticks = (period_ticks - shuttle.ticks % period_ticks + 1) % period_ticks;
    }
}
