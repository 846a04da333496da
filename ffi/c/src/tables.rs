//! The live values of each kind, which the C functions and every binding linked with them share.

use gripline::{Match, PhysicsSim, SharedGround};

use crate::handle::Kind;
use crate::status::Failure;
use crate::table::Table;

macro_rules! shared_table {
    ($(#[$about:meta])* $module:ident: $value:ty = $kind:expr) => {
        $(#[$about])*
        pub mod $module {
            use super::*;

            pub(crate) static TABLE: Table<$value> = Table::new($kind);

            /// Takes a value and gives its handle, which is never zero and fits an `i64`.
            ///
            /// # Errors
            /// If [`GRIPLINE_MAX_HANDLES`](crate::GRIPLINE_MAX_HANDLES) of them are live.
            pub fn insert(value: $value) -> Result<u64, Failure> {
                TABLE.insert(value)
            }

            /// Lends the value to `action`. It is locked meanwhile, so `action` must not use this
            /// handle.
            ///
            /// # Errors
            /// If the handle is not that of a live one.
            #[inline]
            pub fn with<R>(
                handle: u64,
                action: impl FnOnce(&mut $value) -> R,
            ) -> Result<R, Failure> {
                TABLE.with(handle, action)
            }

            /// Frees the value, once any other thread has finished with it.
            ///
            /// # Errors
            /// If the handle is not that of a live one.
            pub fn remove(handle: u64) -> Result<(), Failure> {
                TABLE.remove(handle).map(drop)
            }
        }
    };
}

shared_table! {
    /// The live cars.
    ///
    /// ```
    /// use gripline::PhysicsSim;
    /// use gripline_abi::{Status, guard, sims};
    ///
    /// let handle = guard(|| sims::insert(PhysicsSim::new("coupe")?))?;
    /// guard(|| Ok(sims::with(handle, |sim| sim.reset(10.0))??))?;
    /// sims::remove(handle)?;
    /// assert_eq!(sims::remove(handle).unwrap_err().status(), Status::InvalidHandle);
    /// # Ok::<(), gripline_abi::Failure>(())
    /// ```
    sims: PhysicsSim = Kind::SIM
}

shared_table! {
    /// The live matches.
    matches: Match = Kind::MATCH
}

shared_table! {
    /// The live shared grounds.
    grounds: SharedGround = Kind::GROUND
}

/// Lends two cars to `action`. They are locked in one order, so two threads cannot wait for each other.
///
/// # Errors
/// If either handle is not live, or the two are the same.
pub fn with_two_sims<R>(
    [first, second]: [u64; 2],
    action: impl FnOnce(&mut gripline::PhysicsSim, &mut gripline::PhysicsSim) -> R,
) -> Result<R, crate::Failure> {
    // A stale handle may name the slot of a live one.
    [first, second].into_iter().try_for_each(|it| sims::with(it, |_| ()))?;
    match first.cmp(&second) {
        std::cmp::Ordering::Less => sims::with(first, |a| sims::with(second, |b| action(a, b)))?,
        std::cmp::Ordering::Greater => sims::with(second, |b| sims::with(first, |a| action(a, b)))?,
        std::cmp::Ordering::Equal => {
            Err(crate::Failure::new(crate::Status::InvalidInput, "a car cannot tow itself"))
        }
    }
}
