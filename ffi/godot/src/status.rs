//! How every class says that it refused a call.

use gripline_abi::{Failure, Status};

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

/// The same and more, for a class that also has a field `held: Option<$held>`, which is `None` until
/// it is set up.
macro_rules! holder_methods {
    ($class:ident, $held:ty) => {
        $crate::status::status_methods!($class);

        #[allow(dead_code, reason = "not every class needs all three")]
        impl $class {
            /// Runs `action`, and keeps how it ended. A refusal gives nothing.
            fn attempt<T>(
                &mut self,
                action: impl FnOnce(&mut $held) -> Result<T, Failure>,
            ) -> Option<T> {
                let unset = || $crate::status::unset(stringify!($class));
                $crate::status::keep(&mut self.failure, || {
                    action(self.held.as_mut().ok_or_else(unset)?)
                })
            }

            /// The same, giving the status.
            fn act(&mut self, action: impl FnOnce(&mut $held) -> Result<(), Failure>) -> i32 {
                self.attempt(action);
                self.get_status()
            }

            /// Leaves the status alone. It reads as empty until it is set up.
            fn look<T: Default>(
                &mut self,
                reading: impl FnOnce(&mut $held) -> Result<T, Failure>,
            ) -> T {
                let held = self.held.as_mut();
                held.and_then(|held| gripline_abi::guard(|| reading(held)).ok()).unwrap_or_default()
            }
        }
    };
}

pub(crate) use {holder_methods, status_methods};

pub fn invalid(message: impl Into<String>) -> Failure {
    Failure::new(Status::InvalidInput, message.into())
}

pub fn unset(class: &str) -> Failure {
    invalid(format!("the {class} is not set up"))
}

/// An object that a script may have left `null`.
pub fn given<T>(object: Option<T>, name: &str) -> Result<T, Failure> {
    object.ok_or_else(|| invalid(format!("{name} is null")))
}

/// A count, an index or an id, from a script's integer.
pub fn whole<T: TryFrom<i64>>(value: i64, name: &str) -> Result<T, Failure> {
    let fault = if value < 0 { "none is negative" } else { "none is so large" };
    T::try_from(value).map_err(|_| invalid(format!("{name} is {value}; {fault}")))
}

pub fn of(failure: &Option<Failure>) -> Status {
    failure.as_ref().map_or(Status::Ok, Failure::status)
}

/// Runs `action`, and keeps in `failure` how it ended.
pub fn keep<T>(
    failure: &mut Option<Failure>,
    action: impl FnOnce() -> Result<T, Failure>,
) -> Option<T> {
    *failure = None;
    gripline_abi::guard(action).map_err(|refusal| *failure = Some(refusal)).ok()
}

/// Says where a failure lies, as in `seats[2]: ...`.
pub fn within(place: impl std::fmt::Display) -> impl FnOnce(Failure) -> Failure {
    move |failure| Failure::new(failure.status(), format!("{place}: {failure}"))
}
