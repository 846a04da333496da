//! Telling a copied run from an honest one.

#[path = "../../../../tests/leaderboard/drivers.rs"]
mod drivers;

use std::collections::BTreeSet;

use drivers::{DEVICES, DISGUISES, Driver, Run};
use gripline::{Fingerprint, Ghost, OutputHash, RunInputs};

use super::*;

/// A lap of bends both ways, and a ring, on which every moment of a run is like every other.
fn circuits() -> [Value; 2] {
    [json!(fixture_circuit()), ring(30.0, 12.0)].map(|circuit| {
        let rules = json!({ "laps": 1, "countdown_s": 1, "damage": 0 });
        json!({ "version": 1, "venue": { "circuit": circuit }, "rules": rules, "seats": [{ "car": "coupe" }] })
    })
}

fn fixture_circuit() -> gripline::CircuitSpec {
    gripline::CircuitSpec::load(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../tests/fixtures/kidney-v1.csv"
    ))
    .unwrap()
}

fn inputs(run: &Run) -> RunInputs {
    RunInputs::new(&run.game.ghost().unwrap())
}

fn shared_keys(run: &RunInputs, stored: &RunInputs) -> usize {
    let sought = BTreeSet::from_iter(run.search_keys());
    stored.index_keys().iter().filter(|key| sought.contains(key)).count()
}

#[test]
fn a_disguised_copy_is_found_by_its_keys_and_told_by_its_moves() {
    for (setup, device) in circuits().iter().flat_map(|it| DEVICES.map(|device| (it, device))) {
        let run = Driver::new(device, 1).drive(setup);
        let original = inputs(&run);
        let stored = Fingerprint::from_bytes(&original.fingerprint().to_bytes()).unwrap();
        for disguise in DISGUISES {
            let mut controls = run.controls.clone();
            (disguise.apply)(&mut controls);
            let copy = inputs(&Driver::new(device, 2).drive_after(setup, &controls));
            let keys = shared_keys(&copy, &original);
            assert!(keys > 0 && copy.is_copy_of(&stored), "{device:?}, with {}", disguise.name);
        }
    }
}

#[test]
fn none_of_a_hundred_honest_runs_is_a_copy_of_another() {
    let [_, setup] = &circuits();
    for device in DEVICES {
        let runs =
            Vec::from_iter((0..100).map(|seed| inputs(&Driver::new(device, seed).drive(setup))));
        for (later, run) in runs.iter().enumerate() {
            let original = runs[..later].iter().position(|it| run.is_copy_of(it.fingerprint()));
            assert_eq!(original, None, "run {later} on {device:?}");
        }
    }
}

#[test]
fn a_run_that_shares_only_its_first_third_is_no_copy() {
    let [setup, _] = circuits();
    for device in DEVICES {
        let run = Driver::new(device, 1).drive(&setup);
        let other =
            Driver::new(device, 2).drive_after(&setup, &run.controls[..run.controls.len() / 3]);
        assert!(!inputs(&other).is_copy_of(inputs(&run).fingerprint()), "{device:?}");
    }
}

#[test]
fn a_fingerprint_and_its_keys_are_the_same_in_every_release() {
    let run = RunInputs::new(&Ghost::new(&fixture("boosted-ghost-v1.json")).unwrap());
    let (bytes, mut hash) = (run.fingerprint().to_bytes(), OutputHash::default());
    hash.add(&Vec::from_iter(bytes.iter().copied().map(f32::from)));
    let keys = run.index_keys().into_iter().fold(0, i64::wrapping_add);
    assert_eq!(
        (hash.to_string().as_str(), keys),
        ("6fb29b369869408b", 3116821403518058901),
        "leaderboards store both"
    );
    assert!(Fingerprint::from_bytes(&bytes[..bytes.len() - 1]).is_err());
}
