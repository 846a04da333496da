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

            static TABLE: Table<$value> = Table::new($kind);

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
    /// use gripline_c::{Status, guard, sims};
    ///
    /// let handle = guard(|| sims::insert(PhysicsSim::new("coupe")?))?;
    /// guard(|| Ok(sims::with(handle, |sim| sim.reset(10.0))??))?;
    /// sims::remove(handle)?;
    /// assert_eq!(sims::remove(handle).unwrap_err().status(), Status::InvalidHandle);
    /// # Ok::<(), gripline_c::Failure>(())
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
