//! From the contacts that a host reports to hits on its car.

use serde::Serialize;

use super::Motion;
use crate::math::{Basis, Bounded, Vec3};
use crate::vehicle::body_assists::{BodyAssists, WallHit};
use crate::vehicle::damage::{Blow, Collision, Damage, Shell};
use crate::vehicle::{CarModel, MAX_EVENTS};

/// A host that looks ahead for contacts reports one collision in two ticks. A contact within this distance
/// of the last tick's with the same body is that collision again, and only its excess counts.
const SAME_PLACE_M: f32 = 0.5;
/// A contact further than this from the bodywork is from before a teleport.
const FURTHEST_M: f32 = 10.0;
/// Two contacts with one body are on the same face if their normals are within this cosine.
const SAME_FACE: f32 = 0.9;

/// A contact as the host gives it, in world axes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HostContact {
    pub point: Vec3,
    /// Of length one, either way round.
    pub normal: Vec3,
    pub closing_mps: f32,
    pub sliding_mps: f32,
    pub other: u32,
    pub other_per_kg: f32,
    pub bounce: f32,
}

/// What one other body did to the car in a tick.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Impact {
    pub other: u32,
    /// In the world, and in car axes.
    pub point: Vec3,
    pub own_point: Vec3,
    pub inwards: Vec3,
    pub can_move: bool,
    /// What a hit through the centre of mass would have cost.
    pub square_j: f32,
    /// Whether it is to be told as an impact, and as a scrape.
    pub is_impact: bool,
    pub is_scrape: bool,
    pub closing_mps: f32,
    pub sliding_mps: f32,
    /// In whole parts' worth.
    pub damage: f32,
    /// The car's share, and what of it was new.
    pub energy_j: f32,
    pub new_j: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Impacts {
    pub count: usize,
    /// How long until a scrape is told again.
    pub quiet_s: f32,
    /// The hardest, as many as a tick can tell of.
    pub list: [Impact; MAX_EVENTS],
}

impl Serialize for Impacts {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.as_slice(), self.quiet_s).serialize(serializer)
    }
}

impl Impacts {
    #[inline(always)]
    pub fn as_slice(&self) -> &[Impact] {
        &self.list[..self.count]
    }

    pub fn is_sound(&self) -> bool {
        self.count <= MAX_EVENTS
    }

    /// A tick with no contact.
    #[inline(always)]
    pub fn none(&mut self, dt: f32) {
        (self.count, self.quiet_s) = (0, (self.quiet_s - dt).at_least(0.0));
    }

    /// Makes one hit for each other body.
    #[cold]
    pub fn take(
        &mut self,
        (model, damage, assists): (&CarModel, &mut Damage, &mut BodyAssists),
        body: &Motion,
        touches: &[HostContact],
        dt: f32,
    ) {
        let (before, basis) = (*self, Basis::from(body.orientation));
        self.none(dt);
        for (index, party) in touches.iter().map(HostContact::party).enumerate() {
            if touches[..index].iter().any(|earlier| earlier.party() == party) {
                continue;
            }
            let own = touches
                .iter()
                .filter(|it| it.party() == party)
                .filter_map(|it| it.local(model, body, &basis));
            let Some(touch @ HostContact { other, .. }) = merged(own) else { continue };
            let per_kg = [model.per_mass_at(touch.point, touch.normal), touch.other_per_kg];
            let collision =
                Collision { closing_mps: touch.closing_mps, bounce: touch.bounce, per_kg };
            let energy_j = collision.energy_j() * collision.share(0);

            let last = before.as_slice().iter().find(|it| it.can_move.then_some(it.other) == party);
            let echo = last.filter(|last| (last.own_point - touch.point).length() < SAME_PLACE_M);
            let mut new_j = (energy_j - echo.map_or(0.0, |echo| echo.energy_j)).at_least(0.0);
            let square = Collision { per_kg: [model.per_mass, touch.other_per_kg], ..collision };
            let square_j = energy_j.at_least(square.energy_j() * square.share(0));
            // One corner and then the other cost no more than both at once.
            if let Some(last) = last.filter(|last| last.inwards.dot(touch.normal) > SAME_FACE) {
                new_j =
                    new_j.at_most((square_j.at_least(last.square_j) - last.energy_j).at_least(0.0));
            }
            let wall = WallHit {
                normal: basis.to_world(touch.normal).snap(),
                slope: touch.normal.y,
                closing_mps: touch.closing_mps,
                sliding_mps: touch.sliding_mps,
            };
            let scale = if party.is_none() { assists.hit_wall(model, &wall) } else { 1.0 };
            let blow = Blow {
                point: touch.point,
                inwards: touch.normal,
                energy_j: new_j,
                by: Some(other),
            };
            let is_impact =
                new_j > 0.0 || (last.is_none() && touch.closing_mps > Collision::SILENT_MPS);
            let is_scrape = touch.sliding_mps > Collision::SCRAPING_MPS && self.quiet_s == 0.0;
            if is_scrape {
                self.quiet_s = Collision::SCRAPE_EVERY_S;
            }
            self.keep(Impact {
                other,
                point: body.position + basis.to_world(touch.point),
                own_point: touch.point,
                inwards: touch.normal,
                can_move: party.is_some(),
                square_j,
                is_impact,
                is_scrape,
                closing_mps: touch.closing_mps,
                sliding_mps: touch.sliding_mps,
                damage: damage.strike(&model.spec, &blow, scale),
                energy_j,
                new_j,
            });
        }
    }

    fn keep(&mut self, impact: Impact) {
        if let Some(room) = self.list.get_mut(self.count) {
            (*room, self.count) = (impact, self.count + 1);
            return;
        }
        let softest = self.list.iter_mut().min_by(|a, b| a.energy_j.total_cmp(&b.energy_j));
        if let Some(softest) = softest.filter(|it| it.energy_j < impact.energy_j) {
            *softest = impact;
        }
    }
}

impl HostContact {
    /// Everything that cannot move is one body, so that a wall made of pieces hits once.
    fn party(&self) -> Option<u32> {
        (self.other_per_kg > 0.0).then_some(self.other)
    }

    /// In car axes, on or in the bodywork's box, with its normal into that.
    fn local(&self, model: &CarModel, body: &Motion, basis: &Basis) -> Option<Self> {
        let (shell, normal) = (Shell::of(&model.spec), basis.to_local(self.normal));
        let point = basis.to_local(self.point - body.position);
        let within = shell.within(point);
        let from_middle = within.scaled_by(shell.half_m);
        let is_outwards = normal.dot(from_middle) > 0.0;
        ((point - shell.middle - from_middle).length() < FURTHEST_M).then(|| Self {
            point: (shell.middle + from_middle).snap(),
            normal: if is_outwards { -normal } else { normal }.snap(),
            ..*self
        })
    }
}

/// The hardest of one body's contacts. If others on the same face close nearly as fast, the car cannot
/// turn away from it, and the hit is at the point between them that is nearest the centre of mass.
fn merged(touches: impl Iterator<Item = HostContact> + Clone) -> Option<HostContact> {
    let mut hardest =
        touches.clone().reduce(|a, b| if b.closing_mps > a.closing_mps { b } else { a })?;
    let (mut least, mut most) = (hardest.point.to_array(), hardest.point.to_array());
    for touch in touches {
        hardest.sliding_mps = hardest.sliding_mps.at_least(touch.sliding_mps);
        if touch.normal.dot(hardest.normal) > SAME_FACE
            && touch.closing_mps >= 0.5 * hardest.closing_mps
        {
            for (axis, part) in touch.point.to_array().into_iter().enumerate() {
                (least[axis], most[axis]) = (least[axis].at_most(part), most[axis].at_least(part));
            }
        }
    }
    Some(HostContact {
        point: [0, 1, 2].map(|axis| 0.0_f32.within(least[axis], most[axis])).into(),
        ..hardest
    })
}
