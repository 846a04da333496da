//! Each of Gripline's readers, and its C ABI, as a function of arbitrary bytes. Whatever a reader accepts is
//! then used. A target panics if Gripline does, or if it gives a number that is not finite.
//!
//! `cargo xtask fuzz` runs them under libFuzzer. The tests here run a few seeded changes of each.

mod calls;
mod files;
mod hosting;
mod mutate;
mod network;

pub use mutate::{mutated_bytes, mutated_json};

/// One thing to fuzz.
pub struct Target {
    /// As `cargo xtask fuzz` takes it.
    pub name: &'static str,
    /// Valid inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// It fails if the input is refused.
    pub run: fn(&[u8]) -> Result<(), gripline::Error>,
}

/// Every target.
pub const TARGETS: [Target; 11] = [
    Target { name: "tir", seeds: files::tyres, run: files::tyre },
    Target { name: "car", seeds: files::cars, run: files::car },
    Target { name: "match", seeds: files::setups, run: files::game },
    Target { name: "track", seeds: files::tracks, run: files::track },
    Target { name: "course", seeds: files::courses, run: files::course },
    Target { name: "ground", seeds: hosting::pieces, run: hosting::piece },
    Target { name: "model", seeds: hosting::models, run: hosting::model },
    Target { name: "ghost", seeds: files::ghosts, run: files::ghost },
    Target { name: "save", seeds: files::saves, run: files::save },
    Target { name: "network", seeds: network::sessions, run: network::session },
    Target { name: "c", seeds: calls::sequences, run: calls::sequence },
];

#[cfg(test)]
mod tests {
    use gripline::math::Random;

    use super::*;

    #[test]
    fn every_target_takes_its_seeds_and_survives_changes_to_them() {
        for Target { name, seeds, run } in TARGETS {
            let mut random = Random::new(11);
            for (index, seed) in seeds().iter().enumerate() {
                assert_eq!(run(seed).map_err(|it| it.to_string()), Ok(()), "{name}, seed {index}");
                for _ in 0..3 {
                    let json = mutated_json(seed, &mut random);
                    _ = run(&json.unwrap_or_else(|| mutated_bytes(seed, &mut random)));
                }
            }
        }
    }
}
