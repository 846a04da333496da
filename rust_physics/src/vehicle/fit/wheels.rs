//! Which of a model's parts are wheels, and which way it faces.

use super::{Facing, ModelPart, middle, size};
use crate::error::Error;
use crate::files::text::excerpt;
use crate::math::{Aabb, Bounded, Vec3};
use crate::surface::words;
use crate::vehicle::MAX_AXLES;

const WHEEL_WORDS: [&str; 3] = ["wheel", "tyre", "tire"];
const FRONT_WORDS: [&str; 6] = ["front", "fl", "fr", "lf", "rf", "f"];
const REAR_WORDS: [&str; 7] = ["rear", "back", "rl", "rr", "lr", "bl", "br"];
/// A tyre comes within this share of its own height of the ground.
const GROUNDED_SHARE: f32 = 0.25;
/// Its length is within this share of its height, and it is no wider than this many times that.
const ROUND_SHARE: f32 = 0.15;
const WIDEST: f32 = 1.6;
/// A part turns with it if their middles are within this share of its height, seen along the axle.
const CENTRED_SHARE: f32 = 0.08;
const MAX_TYRES: usize = 8 * MAX_AXLES;

#[derive(Clone, Debug)]
pub(super) struct Wheel {
    pub parts: Vec<usize>,
    /// Of its tyres, as the car faces.
    pub bounds: Aabb,
}

/// The parts that stand on the ground, and that could be round. If enough are named as wheels, only those count.
fn tyres(parts: &[ModelPart], boxes: &[Aabb]) -> Vec<usize> {
    let is_compact = |&index: &usize| {
        let Vec3 { x, y, z } = size(&boxes[index]);
        y > 0.0 && (0.65 * y..(1.0 + WIDEST) * y).contains(&x.at_least(z))
    };
    let mut found = Vec::from_iter((0..parts.len()).filter(is_compact));
    let is_named = |&index: &usize| {
        WHEEL_WORDS.iter().any(|it| {
            parts[index].name.rsplit('/').take(2).any(|name| name.to_ascii_lowercase().contains(it))
        })
    };
    let grounded = |all: Vec<usize>| {
        let ground_m = all.iter().map(|&it| boxes[it].low.y).fold(f32::MAX, Bounded::at_most);
        Vec::from_iter(
            all.into_iter()
                .filter(|&it| boxes[it].low.y - ground_m < GROUNDED_SHARE * size(&boxes[it]).y),
        )
    };
    let named = grounded(found.iter().copied().filter(is_named).collect());
    let unnamed = grounded(found);
    found =
        if named.len() >= 4 || (named.len() >= 2 && unnamed.len() < 4) { named } else { unnamed };
    // A body may be as squat as a wheel, but it lies over the middles of others.
    let covers = |a: usize, b: usize| {
        size(&boxes[a]).y > 1.5 * size(&boxes[b]).y
            && boxes[a].meets(&Aabb::of([middle(&boxes[b])]))
            && (middle(&boxes[a]) - middle(&boxes[b])).length() > size(&boxes[b]).y
    };
    Vec::from_iter(found.iter().copied().filter(|&a| !found.iter().any(|&b| covers(a, b))))
}

/// The wheels that the tyres make if the car faces this way, as at least so many axles from the front, each one wheel, or left then right.
fn axles(
    parts: &[ModelPart],
    tyres: &[usize],
    facing: Facing,
    least: usize,
) -> Option<Vec<Vec<Wheel>>> {
    let mut wheels = Vec::<Wheel>::new();
    for &part in tyres {
        let bounds = facing.bounds(&parts[part]);
        let Vec3 { x, y, z } = size(&bounds);
        if (z - y).abs() > ROUND_SHARE * y || x > WIDEST * y {
            continue;
        }
        // Twin tyres are one wheel.
        match wheels.iter_mut().find(|it| {
            it.bounds.meets(&Aabb::around(middle(&bounds), Vec3::new(0.9 * x, 0.0, 0.0)))
        }) {
            Some(wheel) => (wheel.bounds, _) = (wheel.bounds.with(bounds), wheel.parts.push(part)),
            None => wheels.push(Wheel { parts: vec![part], bounds }),
        }
    }
    wheels.sort_by(|a, b| middle(&a.bounds).z.total_cmp(&middle(&b.bounds).z));
    let is_abreast =
        |a: &Wheel, b: &Wheel| (middle(&b.bounds) - middle(&a.bounds)).z < 0.25 * size(&a.bounds).y;
    let mut axles = Vec::from_iter(wheels.chunk_by(is_abreast).map(<[Wheel]>::to_vec));
    axles
        .iter_mut()
        .for_each(|it| it.sort_by(|a, b| middle(&a.bounds).x.total_cmp(&middle(&b.bounds).x)));
    let is_square = |axle: &Vec<Wheel>| {
        let slack_m = 0.25 * size(&axle[0].bounds).y;
        (axle.len() == 1 || (axle.len() == 2 && track_m(axle) > slack_m))
            && (centre(axle) - centre(&axles[0])).x.abs() < slack_m
    };
    let can_stand = axles.len() == 2 || axles.iter().any(|it| it.len() == 2);
    ((least..=MAX_AXLES).contains(&axles.len()) && can_stand && axles.iter().all(is_square))
        .then_some(axles)
}

pub(super) fn centre(axle: &[Wheel]) -> Vec3 {
    (middle(&axle[0].bounds) + middle(&axle[axle.len() - 1].bounds)) * 0.5
}

pub(super) fn track_m(axle: &[Wheel]) -> f32 {
    middle(&axle[axle.len() - 1].bounds).x - middle(&axle[0].bounds).x
}

/// How many pairs of the wheels' names agree that the car faces this way, less how many do not. One name alone may be chance.
fn agreement(parts: &[ModelPart], axles: &[Vec<Wheel>]) -> i32 {
    let vote = |wheel: &Wheel| {
        let name = parts[wheel.parts[0]].name.rsplit('/').take(2).map(words).collect::<String>();
        let has = |word: &&str| {
            name.contains(&format!("_{word}_")) || (word.len() > 3 && name.contains(word))
        };
        i32::from(FRONT_WORDS.iter().any(has)) - i32::from(REAR_WORDS.iter().any(has))
    };
    (axles[0].iter().map(vote).sum::<i32>() - axles[axles.len() - 1].iter().map(vote).sum::<i32>())
        / 2
}

/// `forward` settles which end is the front. Unless it `is_sure`, the wheels' names come first.
pub(super) fn find(
    parts: &[ModelPart],
    forward: Vec3,
    is_sure: bool,
    is_trailer: bool,
) -> Result<(Facing, Vec<Vec<Wheel>>), Error> {
    let boxes = Vec::from_iter(parts.iter().map(|it| Facing { nose: Vec3::FORWARD }.bounds(it)));
    let tyres = tyres(parts, &boxes);
    let middles = Vec::from_iter(tyres.iter().take(MAX_TYRES).map(|&it| middle(&boxes[it])));
    // One pair of them is an axle, or is a motorcycle.
    let mut noses = Vec::<Vec3>::new();
    for across in middles
        .iter()
        .flat_map(|&a| middles.iter().map(move |&b| Vec3 { y: 0.0, ..a - b }))
        .filter(|it| it.length() > 1e-3)
    {
        for nose in
            [Vec3::UP.cross(across), across].into_iter().take(if tyres.len() < 4 { 2 } else { 1 })
        {
            let nose = nose.normalised().snap();
            noses.extend(noses.iter().all(|it| it.dot(nose) < 0.999).then_some(nose));
        }
    }
    let layouts = noses.into_iter().filter(|_| tyres.len() <= MAX_TYRES).filter_map(|nose| {
        Some((
            Facing { nose },
            axles(parts, &tyres, Facing { nose }, if is_trailer { 1 } else { 2 })?,
        ))
    });
    let rank = |(facing, axles): &(Facing, Vec<Vec<Wheel>>)| {
        // Wheels as wide as they are tall are round either way, and then a car is longer than it is wide.
        let is_long = (centre(&axles[axles.len() - 1]) - centre(&axles[0])).z > track_m(&axles[0]);
        (
            axles.iter().map(Vec::len).sum::<usize>(),
            !is_trailer || axles.iter().all(|it| it.len() == 2),
            if is_sure {
                i32::from(facing.nose.dot(forward.normalised()) > 0.7)
            } else {
                agreement(parts, axles)
            },
            is_long,
            (1000.0 * facing.nose.dot(forward.normalised())) as i32,
        )
    };
    let Some((facing, mut axles)) = layouts.max_by_key(rank) else {
        let names = Vec::from_iter(tyres.iter().take(8).map(|&it| {
            format!("\"{}\"", excerpt(parts[it].name.rsplit('/').next().unwrap_or_default()))
        }));
        let found = if names.is_empty() {
            "no part looks like a wheel".to_owned()
        } else {
            format!("the parts that look like wheels are {}", names.join(", "))
        };
        return Err(Error::data(format!(
            "the model needs two to eight axles of one wheel or a pair, each wheel a mesh of its own, standing on the ground with Y up; {found}"
        )));
    };
    let others = Vec::from_iter(parts.iter().map(|it| facing.bounds(it)));
    for Wheel { parts, bounds } in axles.iter_mut().flatten() {
        let height_m = size(bounds).y;
        let room = Aabb::around(
            middle(bounds),
            size(bounds) * 0.5 + Vec3::new(0.3, 0.02, 0.02) * height_m,
        );
        let turns_too = |it: &Aabb| {
            room.holds(it)
                && Vec3 { x: 0.0, ..middle(it) - middle(bounds) }.length()
                    < CENTRED_SHARE * height_m
        };
        *parts = Vec::from_iter(
            (0..others.len()).filter(|it| parts.contains(it) || turns_too(&others[*it])),
        );
        parts.sort_by(|&a, &b| size(&others[b]).y.total_cmp(&size(&others[a]).y));
    }
    Ok((facing, axles))
}
