//! Values behind handles.
//!
//! Slots never move and each has its own lock, so using a value writes to no memory that another
//! value's user reads. Only making and freeing share a lock.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError, TryLockError};

use crate::handle::{Key, Kind, MAX_GENERATION};
use crate::status::{Failure, Status};

/// One slot for each index that a handle can hold.
pub const CAPACITY: usize = 1 << u16::BITS;
const PAGE_SLOTS: usize = 256;

/// Alone on its cache lines. Processors fetch those in pairs of 64 bytes, or singly at 128.
#[repr(align(128))]
struct Isolated<T>(T);

struct Slot<T> {
    generation: u32,
    value: Option<Box<Isolated<T>>>,
}

type Page<T> = Box<[Isolated<Mutex<Slot<T>>>]>;

/// A value that is locked for as long as this lives.
pub struct Lent<'a, T>(MutexGuard<'a, Slot<T>>);

impl<T> Lent<'_, T> {
    /// There is none if the handle was never made.
    #[inline]
    pub fn get(&mut self) -> Option<&mut T> {
        self.0.value.as_mut().map(|it| &mut it.0)
    }
}

struct Vacancies {
    freed: Vec<u16>,
    next_unused: usize,
}

pub struct Table<T> {
    kind: Kind,
    pages: [OnceLock<Page<T>>; CAPACITY / PAGE_SLOTS],
    vacancies: Isolated<Mutex<Vacancies>>,
}

impl<T> Table<T> {
    pub const fn new(kind: Kind) -> Self {
        let vacancies = Isolated(Mutex::new(Vacancies { freed: Vec::new(), next_unused: 0 }));
        Self { kind, pages: [const { OnceLock::new() }; _], vacancies }
    }

    pub fn insert(&self, value: T) -> Result<u64, Failure> {
        let index = self.vacancy().ok_or_else(|| {
            let message = format!("{CAPACITY} {} handles are live; free one first", self.kind.noun);
            Failure::new(Status::TooManyHandles, message)
        })?;
        let empty = |_| Isolated(Mutex::new(Slot { generation: 0, value: None }));
        let page = self.page(index).get_or_init(|| (0..PAGE_SLOTS).map(empty).collect());
        let mut slot = lock(&page[usize::from(index) % PAGE_SLOTS]);
        slot.value = Some(Box::new(Isolated(value)));
        Ok(self.kind.handle(Key { index, generation: slot.generation }))
    }

    #[inline]
    pub fn with<R>(&self, handle: u64, action: impl FnOnce(&mut T) -> R) -> Result<R, Failure> {
        let mut slot = self.slot(handle, self.kind.key(handle)?)?;
        let value = slot.value.as_mut().ok_or_else(|| self.stale(handle))?;
        Ok(action(&mut value.0))
    }

    #[inline]
    pub fn lend(&self, handle: u64) -> Result<Lent<'_, T>, Failure> {
        self.slot(handle, self.kind.key(handle)?).map(Lent)
    }

    /// It never waits, so several can be held at once.
    #[inline]
    pub fn try_lend(&self, handle: u64) -> Option<Lent<'_, T>> {
        let key = self.kind.key(handle).ok()?;
        let slot =
            match self.page(key.index).get()?[usize::from(key.index) % PAGE_SLOTS].0.try_lock() {
                Ok(slot) => slot,
                Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => return None,
            };
        (slot.generation == key.generation && slot.value.is_some()).then_some(Lent(slot))
    }

    pub fn remove(&self, handle: u64) -> Result<T, Failure> {
        let key = self.kind.key(handle)?;
        let mut slot = self.slot(handle, key)?;
        let value = slot.value.take().ok_or_else(|| self.stale(handle))?;
        slot.generation += 1;
        drop(slot);
        // A slot that has run out of generations is retired, so no old handle ever comes back.
        if key.generation < MAX_GENERATION {
            lock(&self.vacancies).freed.push(key.index);
        }
        Ok(value.0)
    }

    fn vacancy(&self) -> Option<u16> {
        let mut vacancies = lock(&self.vacancies);
        vacancies.freed.pop().or_else(|| {
            let index = u16::try_from(vacancies.next_unused).ok()?;
            vacancies.next_unused += 1;
            Some(index)
        })
    }

    fn page(&self, index: u16) -> &OnceLock<Page<T>> {
        &self.pages[usize::from(index) / PAGE_SLOTS]
    }

    #[inline]
    fn slot(&self, handle: u64, key: Key) -> Result<MutexGuard<'_, Slot<T>>, Failure> {
        (self.page(key.index).get())
            .map(|page| lock(&page[usize::from(key.index) % PAGE_SLOTS]))
            .filter(|slot| slot.generation == key.generation)
            .ok_or_else(|| self.stale(handle))
    }

    fn stale(&self, handle: u64) -> Failure {
        self.kind.refusal(handle, "has been freed, or was never made")
    }
}

/// A panic has been reported by the time its lock is found poisoned, and the host must still be
/// able to reset or free the value.
#[inline]
fn lock<T>(mutex: &Isolated<Mutex<T>>) -> MutexGuard<'_, T> {
    mutex.0.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guard;

    fn status<T>(result: Result<T, Failure>) -> Status {
        result.map_or_else(|failure| failure.status(), |_| Status::Ok)
    }

    #[test]
    fn a_full_table_refuses_a_value_until_one_is_freed() {
        let table = Table::new(Kind::SIM);
        let handles: Vec<_> = (0..CAPACITY).map(|n| table.insert(n).unwrap()).collect();
        assert_eq!(status(table.insert(0)), Status::TooManyHandles);
        assert_eq!(table.remove(handles[700]), Ok(700));
        assert_eq!(status(table.insert(0)), Status::Ok);
        assert_eq!(status(table.remove(handles[700])), Status::InvalidHandle);
        assert_eq!(table.with(handles[CAPACITY - 1], |n| *n), Ok(CAPACITY - 1));
    }

    #[test]
    fn a_handle_of_one_kind_is_refused_by_another() {
        let (sims, others) = (Table::new(Kind::SIM), Table::new(Kind::MATCH));
        let sim = sims.insert(()).unwrap();
        others.insert(()).unwrap();
        assert!(others.remove(sim).unwrap_err().to_string().ends_with("is of another kind"));
    }

    #[test]
    fn a_slot_is_retired_before_its_generations_repeat() {
        let table = Table::new(Kind::SIM);
        let first = table.insert(()).unwrap();
        lock(&table.page(0).get().unwrap()[0]).generation = MAX_GENERATION;
        table.remove(Kind::SIM.handle(Key { index: 0, generation: MAX_GENERATION })).unwrap();
        let next = table.insert(()).unwrap();
        assert_eq!(Kind::SIM.key(next).unwrap().index, 1);
        assert_eq!(status(table.remove(first)), Status::InvalidHandle);
    }

    #[test]
    fn a_value_in_use_holds_up_no_other() {
        let table = Table::new(Kind::SIM);
        let busy = table.insert(1).unwrap();
        let other = table.with(busy, |_| table.remove(table.insert(2)?)).flatten();
        assert_eq!(other, Ok(2));
    }

    #[test]
    fn a_value_can_be_freed_after_a_panic_in_its_use() {
        let table = Table::new(Kind::SIM);
        let handle = table.insert(7).unwrap();
        assert_eq!(status(guard(|| table.with(handle, |_| panic!("oops")))), Status::Internal);
        assert_eq!(table.remove(handle), Ok(7));
    }
}
