//! Every body that solid contact knows, by key.

use super::{ContactKind, Debris, MAX_SEATS, Prop, RigidBody, Scenery, Vehicle};

/// Debris is left lying by what goes more slowly than this.
const KICKING_MPS: f32 = 1.0;

/// A vehicle's key is its seat. Those of props follow, and then those of debris.
pub(crate) struct Bodies<'a> {
    pub contact: ContactKind,
    pub vehicles: &'a mut [Vehicle],
    pub props: &'a mut [Option<Prop>],
    pub debris: &'a mut [Debris],
}

impl Bodies<'_> {
    pub const FIRST_DEBRIS: usize = MAX_SEATS + Scenery::MAX_EACH;

    #[inline]
    pub fn is_debris(key: usize) -> bool {
        key >= Self::FIRST_DEBRIS
    }

    #[inline]
    fn debris_place(&self, key: usize) -> usize {
        self.debris.partition_point(|it| it.key() < key)
    }

    #[inline]
    pub fn get(&self, key: usize) -> &RigidBody {
        match key {
            ..MAX_SEATS => &self.vehicles[key].body.rigid,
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
            ..MAX_SEATS => &mut self.vehicles[key].body.rigid,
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
    }

    /// The lower key is first.
    #[inline]
    pub fn can_meet(&self, [key, other]: [usize; 2]) -> bool {
        match other {
            ..MAX_SEATS => self.contact == ContactKind::Solid,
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
