//! The table of live cars, which the C functions and every binding linked with them share.
//!
//! ```
//! use gripline::PhysicsSim;
//! use gripline_c::{Status, guard, sims};
//!
//! let handle = guard(|| sims::insert(PhysicsSim::new("coupe")?))?;
//! guard(|| Ok(sims::with(handle, |sim| sim.reset(10.0))??))?;
//! sims::remove(handle)?;
//! assert_eq!(sims::remove(handle).unwrap_err().status(), Status::InvalidHandle);
//! # Ok::<(), gripline_c::Failure>(())
//! ```

use gripline::PhysicsSim;

use crate::handle::Kind;
use crate::status::Failure;
use crate::table::Table;

static SIMS: Table<PhysicsSim> = Table::new(Kind::SIM);

/// Takes a car and gives its handle, which is never zero and fits an `i64`.
///
/// # Errors
/// If [`GRIPLINE_MAX_HANDLES`](crate::GRIPLINE_MAX_HANDLES) cars are live.
pub fn insert(sim: PhysicsSim) -> Result<u64, Failure> {
    SIMS.insert(sim)
}

/// Lends the car to `action`. The car is locked meanwhile, so `action` must not use this handle.
///
/// # Errors
/// If the handle is not that of a live car.
#[inline]
pub fn with<R>(handle: u64, action: impl FnOnce(&mut PhysicsSim) -> R) -> Result<R, Failure> {
    SIMS.with(handle, action)
}

/// Frees the car, once any other thread has finished with it.
///
/// # Errors
/// If the handle is not that of a live car.
pub fn remove(handle: u64) -> Result<(), Failure> {
    SIMS.remove(handle).map(drop)
}
