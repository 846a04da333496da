//! How every class says that it refused a call.

use gripline_c::{Failure, Status};

/// Gives the methods that read it to a class with a field `failure: Option<Failure>`.
macro_rules! status_methods {
    ($class:ident) => {
        #[godot_api(secondary)]
        impl $class {
            /// How the last call that can be refused ended: 0, or a status of the C API.
            #[func]
            fn get_status(&self) -> i32 {
                $crate::status::of(&self.failure).code()
            }

            /// The name of that status, such as `OK` or `INVALID_INPUT`.
            #[func]
            fn get_status_name(&self) -> GString {
                $crate::status::of(&self.failure).name().into()
            }

            /// What was at fault in that call, or nothing if it worked.
            #[func]
            fn get_error_message(&self) -> String {
                self.failure.as_ref().map(ToString::to_string).unwrap_or_default()
            }
        }
    };
}

pub(crate) use status_methods;

pub fn of(failure: &Option<Failure>) -> Status {
    failure.as_ref().map_or(Status::Ok, Failure::status)
}

/// Runs `action`, and keeps in `failure` how it ended.
pub fn keep<T>(
    failure: &mut Option<Failure>,
    action: impl FnOnce() -> Result<T, Failure>,
) -> Option<T> {
    *failure = None;
    gripline_c::guard(action).map_err(|refusal| *failure = Some(refusal)).ok()
}

/// Says where a failure lies, as in `seats[2]: ...`.
pub fn within(place: impl std::fmt::Display) -> impl FnOnce(Failure) -> Failure {
    move |failure| Failure::new(failure.status(), format!("{place}: {failure}"))
}
