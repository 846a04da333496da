//! Every body that solid contact knows, by key.

use super::{ContactKind, Debris, MAX_SEATS, Prop, RigidBody, Scenery, Vehicle, VehicleBody};
use crate::vehicle::damage::SOLID_PARTS;

/// Debris is left lying by what goes more slowly than this.
const KICKING_MPS: f32 = 1.0;

/// A vehicle's key is its seat. Those of props follow, then those of debris, and then those of trailers.
pub(crate) struct Bodies<'a> {
    pub contact: ContactKind,
    pub vehicles: &'a mut [Vehicle],
    pub props: &'a mut [Option<Prop>],
    pub debris: &'a mut [Debris],
}

impl Bodies<'_> {
    pub const FIRST_DEBRIS: usize = MAX_SEATS + Scenery::MAX_EACH;

    pub const FIRST_TRAILER: usize = Self::FIRST_DEBRIS + MAX_SEATS * SOLID_PARTS;

    #[inline]
    pub fn is_debris(key: usize) -> bool {
        (Self::FIRST_DEBRIS..Self::FIRST_TRAILER).contains(&key)
    }

    /// Whether it is a seat's car or its trailer.
    #[inline]
    pub fn is_vehicle(key: usize) -> bool {
        !(MAX_SEATS..Self::FIRST_TRAILER).contains(&key)
    }

    /// The seat that a trailer is of. Any other key is left as it is.
    #[inline]
    pub fn seat(key: usize) -> usize {
        key.checked_sub(Self::FIRST_TRAILER).unwrap_or(key)
    }

    #[inline]
    pub fn vehicle(vehicles: &[Vehicle], key: usize) -> Option<&VehicleBody> {
        let vehicle = vehicles.get(Self::seat(key))?;
        if key < MAX_SEATS { Some(&vehicle.body) } else { Some(&vehicle.trailer.as_ref()?.body) }
    }

    #[inline]
    fn debris_place(&self, key: usize) -> usize {
        self.debris.partition_point(|it| it.key() < key)
    }

    #[inline]
    pub fn get(&self, key: usize) -> &RigidBody {
        match key {
            ..MAX_SEATS => &self.vehicles[key].body.rigid,
            Self::FIRST_TRAILER.. => {
                &Self::vehicle(self.vehicles, key)
                    .expect("a key is of a trailer that is there")
                    .rigid
            }
            Self::FIRST_DEBRIS.. => &self.debris[self.debris_place(key)].rigid,
            _ => {
                &self.props[key - MAX_SEATS]
                    .as_ref()
                    .expect("a key is of a prop that is there")
                    .rigid
            }
        }
    }

    #[inline]
    pub fn get_mut(&mut self, key: usize) -> &mut RigidBody {
        match key {
            ..MAX_SEATS | Self::FIRST_TRAILER.. => {
                &mut self.vehicles[Self::seat(key)].part_mut(key).0.rigid
            }
            Self::FIRST_DEBRIS.. => &mut self.debris[self.debris_place(key)].rigid,
            _ => {
                &mut self.props[key - MAX_SEATS]
                    .as_mut()
                    .expect("a key is of a prop that is there")
                    .rigid
            }
        }
    }

    /// In order of key. Under flat contact, props are left to that.
    #[inline]
    pub fn each(&self, mut visit: impl FnMut(usize, &RigidBody)) {
        let vehicles = self.vehicles.iter().enumerate().filter(|(_, it)| it.is_in_play());
        vehicles.for_each(|(seat, it)| visit(seat, &it.body.rigid));
        if self.contact != ContactKind::Flat {
            (MAX_SEATS..)
                .zip(self.props.iter())
                .for_each(|(key, it)| it.iter().for_each(|it| visit(key, &it.rigid)));
        }
        self.debris.iter().for_each(|it| visit(it.key(), &it.rigid));
        for (key, vehicle) in
            (Self::FIRST_TRAILER..).zip(self.vehicles.iter()).filter(|it| it.1.is_in_play())
        {
            vehicle.trailer.iter().for_each(|it| visit(key, &it.body.rigid));
        }
    }

    /// The lower key is first.
    #[inline]
    pub fn can_meet(&self, [key, other]: [usize; 2]) -> bool {
        match other {
            ..MAX_SEATS | Self::FIRST_TRAILER.. if Self::is_vehicle(key) => {
                let [own, theirs] =
                    [key, other].map(|it| Self::vehicle(self.vehicles, it).and_then(|it| it.train));
                self.contact == ContactKind::Solid && (own.is_none() || own != theirs)
            }
            Self::FIRST_TRAILER.. => !Self::is_debris(key),
            Self::FIRST_DEBRIS.. => {
                let debris = &self.debris[self.debris_place(other)];
                let may_kick =
                    key >= MAX_SEATS || self.contact != ContactKind::None || key == debris.seat;
                !Self::is_debris(key)
                    && may_kick
                    && debris.loose_s == 0.0
                    && (!debris.rigid.is_asleep || self.get(key).velocity.length() > KICKING_MPS)
            }
            _ => self.get(key).is_free() || self.get(other).is_free(),
        }
    }
}
