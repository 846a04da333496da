//! Putting props and debris to sleep. Bodies that touch make an island, which sleeps as one.

use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec3};
use crate::world::impulses::{Contact, SolverBody};
use crate::world::{Bodies, Collider, MAX_SEATS, TICK_S};

/// An island sleeps once no point of it has moved faster than this for this long.
const STILL_MPS: f32 = 0.04;
const SLEEP_S: f32 = 0.5;
/// A ball's rolling resistance, as a share of its weight.
const ROLLING: f32 = 0.02;

/// `islands` is workspace. For each solved body it holds another of its island, and for the last of those the least time that
/// any has been still.
pub(super) fn settle(
    contacts: &[Contact],
    solved: &[SolverBody],
    islands: &mut Vec<(usize, f32)>,
    bodies: &mut Bodies,
) {
    islands.clear();
    for (place, it) in solved.iter().enumerate() {
        let still_s = match it.key.map(|key| (key, bodies.get_mut(key))) {
            Some((MAX_SEATS..Bodies::FIRST_TRAILER, body)) => {
                if let (&Collider::Ball(radius_m), true) = (&body.collider, it.is_pushed) {
                    // Its spin holds 2/7 of a rolling ball's inertia.
                    let lost_radps = 3.5 * ROLLING * STANDARD_GRAVITY_MPS2 * TICK_S / radius_m;
                    body.spin =
                        body.spin * (1.0 - lost_radps / body.spin.length().at_least(lost_radps));
                }
                let is_still = body.velocity.length()
                    + body.spin.length() * body.collider.reach_m()
                    < STILL_MPS;
                body.still_s =
                    if is_still { (body.still_s + TICK_S).at_most(SLEEP_S) } else { 0.0 };
                body.still_s
            }
            Some(_) => 0.0,
            None if it.now.velocity.length() + it.now.spin.length() > 0.0 => 0.0,
            None => SLEEP_S,
        };
        islands.push((place, still_s));
    }
    let root = |islands: &[(usize, f32)], place: usize| {
        std::iter::successors(Some(place), |&it| Some(islands[it].0).filter(|&next| next != it))
            .last()
            .unwrap_or(place)
    };
    for contact in contacts.iter().filter(|it| it.pair.1.is_some()) {
        let [a, b] = contact.bodies.map(|place| root(islands, place));
        let still_s = islands[a].1.at_most(islands[b].1);
        (islands[a.max(b)].0, islands[a.min(b)].1) = (a.min(b), still_s);
        contact.bodies.into_iter().for_each(|place| islands[place].0 = a.min(b));
    }
    for (place, key) in solved.iter().enumerate().filter_map(|(place, it)| Some((place, it.key?))) {
        if islands[root(islands, place)].1 >= SLEEP_S {
            let body = bodies.get_mut(key);
            (body.is_asleep, body.velocity, body.spin) = (true, Vec3::ZERO, Vec3::ZERO);
        }
    }
}
