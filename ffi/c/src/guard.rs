//! The one place where errors and panics become statuses.

use std::any::Any;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::status::{Failure, Status};

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs `call`. A panic in it becomes [`Status::Internal`], and the message of any failure becomes
/// this thread's [`last_error`].
///
/// # Errors
/// If `call` fails or panics.
#[inline]
pub fn guard<T>(call: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(call))
        .unwrap_or_else(|panic| Err(from_panic(&*panic)))
        .inspect_err(remember)
}

/// [`guard`], for a C function.
#[inline]
pub(crate) fn status_of(call: impl FnOnce() -> Result<(), Failure>) -> i32 {
    guard(call).map_or_else(|failure| failure.status(), |()| Status::Ok).code()
}

/// The message of the last call that failed on this thread, or nothing if none has.
pub fn last_error() -> String {
    LAST_ERROR.try_with(|last| last.borrow().to_string_lossy().into_owned()).unwrap_or_default()
}

pub(crate) fn last_error_pointer() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

#[cold]
fn remember(failure: &Failure) {
    // A message may quote a user's JSON, in which "\u0000" is legal.
    let message = CString::new(failure.to_string().replace('\0', "\\0")).unwrap_or_default();
    // A host may call in while its thread is ending, when there is nowhere to keep a message.
    let _ = LAST_ERROR.try_with(|last| last.replace(message));
}

#[cold]
fn from_panic(panic: &(dyn Any + Send)) -> Failure {
    let reason = (panic.downcast_ref::<&str>().copied())
        .or_else(|| panic.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("no reason was given");
    Failure::new(Status::Internal, format!("a bug in Gripline: {reason}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        assert_eq!(status_of(|| panic!("wheel {} fell off", 3)), Status::Internal.code());
        assert_eq!(last_error(), "a bug in Gripline: wheel 3 fell off");
    }

    #[test]
    fn a_nul_does_not_cut_a_message_short() {
        status_of(|| Err(Failure::new(Status::InvalidData, "a\0b")));
        assert_eq!(last_error(), "a\\0b");
    }
}
