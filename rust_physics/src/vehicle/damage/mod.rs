//! Damage: each part's health, the dents, and fire. Whoever owns the body reports its hits.

pub(crate) mod dents;
pub(crate) mod harm;
mod hit;
mod part;
mod shell;
mod spec;
mod tyres;

pub(crate) use dents::{Dents, LATTICE, NODES};
pub(crate) use harm::{Harm, WheelHarm};
pub(crate) use hit::{Blow, Collision};
pub use part::Part;
pub(crate) use part::{PARTS, SOLID_PARTS};
use serde::Serialize;
pub(crate) use shell::{ENGINE_SHARE, Piece, Shell};
pub use spec::{CarEnd, DamageSpec};

use super::spec::CarSpec;
use crate::error::{Error, ErrorKind};
use crate::math::{Bounded, snap};

/// Below these healths a tyre is flat, and an engine smokes and then burns.
const PUNCTURED: f32 = 0.5;
const SMOKING: f32 = 0.5;
const BURNING: f32 = 0.2;
/// The time that a fire takes to finish an engine that has just caught.
const BURN_S: f32 = 30.0;
/// A wreck is blamed on the last hit within this time.
const BLAME_S: f32 = 8.0;
/// A landing does harm from the first speed, and at the second would ruin the suspension.
pub(crate) const LANDING_MPS: [f32; 2] = [6.0, 16.0];
const WITH_A_LANDING: [f32; 3] = [0.2, 0.4, 1.0];

const MIDDLE_TYRES: usize = super::MAX_WHEELS - 4;

/// A turn for the worse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mishap {
    Puncture(Part),
    PartOff(Part),
    Smoke,
    Fire,
    Wrecked { by: Option<u32> },
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Damage {
    pub health: [f32; PARTS],
    /// The energy of hits that the parts have taken, before any scale.
    pub absorbed_j: f32,
    /// Whether health has changed since the car was last told of it.
    pub is_changed: bool,
    /// A bit for each mishap that has been told, and for each that waits to be.
    pub told: u32,
    pub untold: u32,
    /// Who last hit it, and how much longer that counts.
    pub blamed: Option<(u32, f32)>,
    pub dents: Dents,
    /// The health that each tyre of the axles between the first and the last has lost, by lane from the second axle.
    #[serde(skip_serializing_if = "is_whole")]
    pub middle_tyres: [f32; MIDDLE_TYRES],
}

fn is_whole(lost: &[f32; MIDDLE_TYRES]) -> bool {
    lost.iter().fold(true, |all, it| all & (*it == 0.0))
}

impl Damage {
    pub const NONE: Self = Self {
        health: [1.0; PARTS],
        absorbed_j: 0.0,
        is_changed: false,
        told: 0,
        untold: 0,
        blamed: None,
        dents: Dents::NONE,
        middle_tyres: [0.0; MIDDLE_TYRES],
    };

    #[inline(always)]
    pub fn health(&self, part: Part) -> f32 {
        self.health[part as usize]
    }

    #[inline(always)]
    pub fn is_wrecked(&self) -> bool {
        self.health(Part::Engine) == 0.0
    }

    /// How thick the smoke is, 0 to 1.
    #[inline(always)]
    pub fn smoke(&self) -> f32 {
        (1.0 - self.health(Part::Engine) * (1.0 / SMOKING)).at_least(0.0)
    }

    #[inline(always)]
    pub fn is_burning(&self) -> bool {
        self.health(Part::Engine) < BURNING && !self.is_wrecked()
    }

    /// Shares a blow among the parts near it, and says how many whole parts' worth it took.
    /// `scale` is the mode's.
    pub fn strike(&mut self, spec: &CarSpec, blow: &Blow, scale: f32) -> f32 {
        let scale = scale * spec.damage.scale;
        let energy_j = snap(blow.energy_j * scale);
        if energy_j == 0.0 {
            return 0.0;
        }
        self.dents.crush(spec, blow.point, blow.inwards, energy_j);
        if let Some(by) = blow.by.filter(|_| !self.is_wrecked()) {
            self.blamed = Some((by, BLAME_S));
        }
        let shares = Shell::of(spec).shares(spec, blow.point);
        let (mut worth, mut engine_j) = (0.0, energy_j * shares[Part::Engine as usize]);
        // Gives what the part could not take.
        let mut absorb = |part: Part, offered_j: f32| {
            let strength_j = part.strength_j() * spec.damage.armour;
            let lost = self.wear(part, offered_j / strength_j);
            self.strain(part.strains(), lost);
            worth += lost;
            self.absorbed_j += lost * strength_j / scale;
            if self.health(part) == 0.0 { offered_j - lost * strength_j } else { 0.0 }
        };
        for (&part, share) in Part::ALL.iter().zip(shares).filter(|it| it.0.detaches()) {
            engine_j += absorb(part, energy_j * share);
        }
        absorb(Part::Engine, engine_j.at_least(0.0));
        self.strike_middle_tyres(spec, blow.point, energy_j);
        self.take_stock();
        worth
    }

    /// Touches down as hard as a square landing at this speed into the ground.
    #[cold]
    pub fn land(&mut self, spec: &CarSpec, speed_mps: f32, scale: f32) {
        let [from, ruin] = LANDING_MPS.map(|mps| mps * mps);
        let hardness = (speed_mps * speed_mps - from) / (ruin - from) * scale * spec.damage.scale;
        if hardness > 0.0 {
            self.strain(WITH_A_LANDING, hardness / spec.damage.armour);
            self.take_stock();
        }
    }

    /// Lets time pass, in which a fire burns.
    #[inline(always)]
    pub fn age(&mut self, dt: f32) {
        self.blamed = self.blamed.map(|(by, left_s)| (by, left_s - dt)).filter(|it| it.1 >= 0.0);
        if self.is_burning() {
            self.wear(Part::Engine, dt * (BURNING / BURN_S));
            self.take_stock();
        }
    }

    /// Whether time alone will change nothing.
    pub fn is_settled(&self) -> bool {
        !(self.is_changed || self.is_burning() || self.has_news() || self.blamed.is_some())
    }

    pub fn check_health(part: Part, health: f32) -> Result<(), Error> {
        if (0.0..=1.0).contains(&health) {
            return Ok(());
        }
        let message = format!("the health of {} is {health}; it must be from 0 to 1", part.name());
        Err(Error::new(ErrorKind::InvalidInput, message))
    }

    /// Whether loaded state is sound.
    pub fn check(&self) -> Result<(), Error> {
        crate::files::document::ensure(
            self.untold >> self.mishaps().count() == 0,
            "damage.untold holds no mishap",
        )?;
        crate::files::document::ensure(
            self.middle_tyres.iter().all(|it| (0.0..=1.0).contains(it)),
            "damage.middle_tyres is out of range",
        )?;
        Part::ALL.iter().try_for_each(|&part| Self::check_health(part, self.health(part)))
    }

    /// Who last hit it, if that still counts.
    pub fn blamed(&self) -> Option<u32> {
        self.blamed.map(|it| it.0)
    }

    /// The health must have been checked. Dents stay.
    pub fn set(&mut self, part: Part, health: f32) {
        self.health[part as usize] = snap(health);
        self.take_stock();
    }

    /// Makes one part, or the whole car, as new, dents and all.
    pub fn repair(&mut self, part: Option<Part>) {
        self.dents.straighten(part);
        match part {
            Some(part) => self.health[part as usize] = 1.0,
            None => {
                (self.health, self.middle_tyres, self.absorbed_j, self.blamed) =
                    ([1.0; PARTS], [0.0; MIDDLE_TYRES], 0.0, None)
            }
        }
        self.take_stock();
    }

    #[inline(always)]
    pub fn has_news(&self) -> bool {
        self.untold != 0
    }

    /// Takes the next mishap that has not been told. Each is told once, until it is mended.
    pub fn news(&mut self) -> Option<Mishap> {
        let bit = self.untold.trailing_zeros() as usize;
        let (mishap, _) = self.mishaps().nth(bit)?;
        (self.told, self.untold) = (self.told | 1 << bit, self.untold & !(1 << bit));
        Some(mishap)
    }

    /// Takes on another's health and dents. Its own mishaps follow from those.
    pub fn copy_harm(&mut self, other: &Self) {
        let shown = std::mem::replace(&mut self.dents, other.dents);
        self.dents.follow(&shown, true);
        self.absorbed_j = other.absorbed_j;
        if (self.health, self.middle_tyres) != (other.health, other.middle_tyres) {
            (self.health, self.middle_tyres) = (other.health, other.middle_tyres);
            self.take_stock();
        }
    }

    /// Every mishap in the order of telling, and whether it has happened.
    fn mishaps(&self) -> impl Iterator<Item = (Mishap, bool)> {
        let engine = self.health(Part::Engine);
        let flats = Part::TYRES.map(|tyre| (Mishap::Puncture(tyre), self.health(tyre) < PUNCTURED));
        let losses = (Part::ALL.iter().filter(|part| part.detaches()))
            .map(|&part| (Mishap::PartOff(part), self.health(part) == 0.0));
        flats
            .into_iter()
            .chain(losses)
            .chain([
                (Mishap::Smoke, engine < SMOKING),
                (Mishap::Fire, self.is_burning()),
                (Mishap::Wrecked { by: self.blamed() }, self.is_wrecked()),
            ])
            .chain((0..MIDDLE_TYRES).map(|it| {
                (Mishap::Puncture(Part::TYRES[2 + it % 2]), 1.0 - self.middle_tyres[it] < PUNCTURED)
            }))
    }

    fn take_stock(&mut self) {
        let now =
            (self.mishaps().enumerate()).fold(0, |bits, (bit, it)| bits | u32::from(it.1) << bit);
        (self.told, self.untold, self.is_changed) = (self.told & now, now & !self.told, true);
    }

    /// Takes up to `amount` from a part's health, and says how much that was.
    fn wear(&mut self, part: Part, amount: f32) -> f32 {
        let health = &mut self.health[part as usize];
        let lost = amount.at_most(*health);
        *health = snap(*health - lost);
        lost
    }

    fn strain(&mut self, shares: [f32; 3], amount: f32) {
        for (part, share) in
            [Part::Brakes, Part::Steering, Part::Suspension].into_iter().zip(shares)
        {
            self.wear(part, share * amount);
        }
    }
}
