//! The class that drives a run again.

use godot::prelude::*;
use gripline::{Identity, Rejection, Verifier};
use gripline_abi::Failure;
use serde_json::json;

use crate::game::Match;
use crate::ghost::GriplineGhost;
use crate::status::{given, holder_methods};

/// Holds runs to their claims. Verified means drivable, not driven by a person.
///
/// An answer's `verdict` is `verified`, with an `identity` as `Match.get_identity` gives it, or else
/// `refuted` or `cannot_judge`, with a `reason`. It is empty if the call is refused.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineVerifier {
    #[init(val = Some(Verifier::default()))]
    held: Option<Verifier>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineVerifier {
    /// Keeps a match's venue, for ghosts that give only its hash. Returns the status.
    #[func]
    fn add_venue(&mut self, game: Option<Gd<Match>>) -> i32 {
        self.act(|verifier| {
            Match::lend(game, |game| {
                verifier.add_venue(game);
                Ok(())
            })
        })
    }

    /// Drives a ghost's inputs, and requires all that it claims to agree exactly.
    #[func]
    fn verify(&mut self, ghost: Option<Gd<GriplineGhost>>) -> VarDictionary {
        self.attempt(|verifier| answer(verifier.verify(given(ghost, "ghost")?.bind().ghost()?)))
            .unwrap_or_default()
    }

    /// Drives a relayed run, from its `Match.get_solo_setup` and all its inputs. A verified answer
    /// also has its `ghost`.
    #[func]
    fn drive(&mut self, setup: String, inputs: PackedByteArray) -> VarDictionary {
        let found = self.attempt(|verifier| match verifier.drive(&setup, inputs.as_slice()) {
            Ok((ghost, identity)) => {
                let mut found = answer(Ok(identity))?;
                found.set("ghost", &GriplineGhost::of(ghost).to_variant());
                Ok(found)
            }
            Err(rejection) => answer(Err(rejection)),
        });
        found.unwrap_or_default()
    }
}

holder_methods!(GriplineVerifier, Verifier);

fn answer(verdict: Result<Identity, Rejection>) -> Result<VarDictionary, Failure> {
    let fields = match verdict {
        Ok(identity) => json!({ "verdict": "verified", "identity": identity }),
        Err(Rejection::Refuted(reason)) => json!({ "verdict": "refuted", "reason": reason }),
        Err(other) => json!({ "verdict": "cannot_judge", "reason": other.to_string() }),
    };
    crate::json::to_dictionary(&fields.to_string())
}
