//! State that a node shares with the code that runs all of its kind at once.
//!
//! gdext locks a node whenever its fields are used, which takes two system calls. So what is needed in every tick is kept here.

use std::rc::Rc;
use std::sync::{
    Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard, TryLockError,
    TryLockResult,
};

use godot::meta::shape::GodotShape;
use godot::prelude::*;

/// Plain values that scripts may set from any thread.
#[derive(Default)]
pub struct Settings<S>(Rc<Mutex<S>>);

impl<S> Clone for Settings<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S> Settings<S> {
    /// Nothing else may be called while it is held.
    pub fn lock(&self) -> MutexGuard<'_, S> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn property<T>(&self, field: fn(&mut S) -> &mut T) -> Property<S, T> {
        Property { settings: self.clone(), field }
    }
}

/// One of those, as a node's property.
pub struct Property<S, T> {
    settings: Settings<S>,
    field: fn(&mut S) -> &mut T,
}

impl<S, T: GodotConvert> GodotConvert for Property<S, T> {
    type Via = T::Via;

    fn godot_shape() -> GodotShape {
        T::godot_shape()
    }
}

impl<S, T: Var> Var for Property<S, T> {
    type PubType = T::Via;

    fn var_get(own: &Self) -> T::Via {
        T::var_get((own.field)(&mut own.settings.lock()))
    }

    fn var_set(own: &mut Self, value: T::Via) {
        T::var_set((own.field)(&mut own.settings.lock()), value);
    }

    fn var_pub_get(own: &Self) -> T::Via {
        Self::var_get(own)
    }

    fn var_pub_set(own: &mut Self, value: T::Via) {
        Self::var_set(own, value);
    }
}

impl<S, T: Export> Export for Property<S, T> {}

/// Working state. As with a `RefCell`, no script may run while it is borrowed, but scripts on several threads may read it at once.
#[derive(Default)]
pub struct Shared<T>(Rc<RwLock<T>>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(RwLock::new(value)))
    }

    pub fn borrow(&self) -> RwLockReadGuard<'_, T> {
        at_once(self.0.try_read())
    }

    pub fn borrow_mut(&self) -> RwLockWriteGuard<'_, T> {
        at_once(self.0.try_write())
    }
}

fn at_once<Guard>(attempt: TryLockResult<Guard>) -> Guard {
    attempt.unwrap_or_else(|error| match error {
        TryLockError::Poisoned(poisoned) => poisoned.into_inner(),
        TryLockError::WouldBlock => panic!("a Gripline node was used while it was being moved"),
    })
}
