//! Checkpoints and saves.

use gripline::contract::output;
use gripline::{Difference, Part, PhysicsSim};

use super::*;

/// A race in which every kind of state is in use.
pub fn furnished() -> Match {
    let seats = json!([{ "car": "kart", "tyre_wear": 0.3 }, { "driver": "drifter", "car": "drift" }, { "driver": "tourist" }]);
    let mut game = race(ring(40.0, 14.0), 3, seats);
    drive(&mut game, 300);
    for command in [
        json!({ "command": "add_prop", "position": [-40, 0], "mass_kg": 30, "radius_m": 0.4 }),
        json!({ "command": "add_wall", "points": [[0, 0], [5, 5]] }),
        json!({ "command": "add_patch", "surface": "ice", "position": [0, 40], "radius_m": 6 }),
        json!({ "command": "add_trigger", "position": [40, 0], "size_m": [20, 60] }),
        json!({ "command": "follow", "seat": 2, "path": { "points": [[40, -20], [42, 0], [35, 25]] } }),
        json!({ "command": "change_car", "seat": 1, "changes": { "engine": "v8" } }),
        json!({ "command": "set_health", "seat": 1, "part": "rear_left", "health": 0 }),
    ] {
        game.order(command);
    }
    drive(&mut game, 20);
    game
}

#[test]
fn a_match_restored_in_mid_crash_runs_on_to_the_same_bits() {
    let mut game = brawl(1);
    for _ in 0..12 {
        while of_kind(&game.events().collect::<Vec<_>>(), event_kind::IMPACT).is_empty() {
            drive(&mut game, 1);
        }
        let (checkpoint, hash) = (game.checkpoint(), game.hash());
        drive(&mut game, 100);
        let (after, wheels, events) =
            (game.hash(), game.records(record_kind::WHEELS).unwrap(), game.events().count());
        drive(&mut game, 50);
        game.restore(&checkpoint);
        assert!(game.hash() == hash && hash != after);
        drive(&mut game, 100);
        assert_eq!(
            (game.hash(), game.records(record_kind::WHEELS).unwrap(), game.events().count()),
            (after, wheels, events)
        );
    }
}

#[test]
fn a_hosted_car_restored_or_loaded_in_mid_shift_gives_the_same_outputs() {
    let mut rig = rig("rally", &[]).at_hz(60.0).on("gravel");
    rig.sim.set_health(Part::RearLeftTyre, 0.2).unwrap();
    rig.until(FLAT_OUT, |rig| rig.out(output::GEAR) == 2.0);
    rig.change(r#"{"engine": "v8"}"#).unwrap();
    let (checkpoint, save, hash) = (rig.sim.checkpoint(), rig.sim.save(), rig.sim.hash());
    let mut steps = Vec::new();
    rig.watch(3.0, Controls { steer: 0.2, ..FLAT_OUT }, |rig| {
        steps.push((rig.inputs().to_vec(), rig.outputs().to_vec()))
    });
    assert_ne!(rig.sim.hash(), hash);

    let mut loaded = PhysicsSim::new("van").unwrap();
    loaded.load_save(&save).unwrap();
    rig.sim.restore(&checkpoint);
    for sim in [&mut rig.sim, &mut loaded] {
        assert_eq!(sim.hash(), hash);
        let mut got = vec![0.0; sim.output_count()];
        for (inputs, outputs) in &steps {
            sim.step(inputs, 1.0 / 60.0, &mut got).unwrap();
            got[output::DENT_REVISION] = outputs[output::DENT_REVISION];
            assert_eq!(&got, outputs);
        }
    }
}

#[test]
fn a_loaded_save_is_the_same_match_and_runs_on_as_it_does() {
    let mut game = furnished();
    let mut loaded = Match::new(&game.save()).unwrap();
    assert_eq!((loaded.save(), loaded.describe()), (game.save(), game.describe()));
    for game in [&mut game, &mut loaded] {
        drive(game, 240);
    }
    assert_eq!((Difference::between(&game, &loaded), game.hash()), (None, loaded.hash()));
}

#[test]
fn the_hash_sees_a_bots_mind_and_a_difference_is_named() {
    let mut save: Value = serde_json::from_str(&furnished().save()).unwrap();
    save["state"]["seats"][1]["bot"]["random"] = json!("5");
    let (game, other) = (furnished(), Match::new(&save.to_string()).unwrap());
    let difference = Difference::between(&game, &other).unwrap();
    assert_eq!((difference.tick, difference.field.as_str()), (320, "state.seats[1].bot.random"));
    assert_ne!(game.hash(), other.hash());
}

/// The pointer to every number, but for the later entries of long lists and the cars' specs.
fn numbers(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            (fields.iter().filter(|it| !["model", "own", "fitted"].contains(&it.0.as_str())))
                .for_each(|(key, it)| numbers(it, format!("{path}/{key}"), found))
        }
        Value::Array(items) => (items.iter().enumerate())
            .filter(|it| it.0 == 0 || (it.0 == 1 && path.ends_with("seats")))
            .for_each(|(index, it)| numbers(it, format!("{path}/{index}"), found)),
        Value::Number(_) => found.push(path),
        _ => {}
    }
}

#[test]
fn a_save_with_any_number_spoilt_is_refused_or_runs() {
    let (save, mut found): (Value, _) =
        (serde_json::from_str(&furnished().save()).unwrap(), Vec::new());
    numbers(&save["state"], "/state".into(), &mut found);
    let (mut random, mut refused, mut panicked) = (Random::new(3), 0, Vec::new());
    // Every count and index, and a sample of the measures.
    found.retain(|pointer| !save.pointer(pointer).unwrap().is_f64() || random.chance(0.15));
    for pointer in &found {
        let mut spoilt = save.clone();
        *spoilt.pointer_mut(pointer).unwrap() =
            json!([100, 999_999_999, -100][random.bits() as usize % 3]);
        let run = || {
            let mut game = Match::new(&spoilt.to_string()).ok()?;
            drive(&mut game, 8);
            (0..=record_kind::DEBRIS).try_for_each(|kind| game.records(kind).map(drop)).ok()
        };
        match std::panic::catch_unwind(run) {
            Ok(ran) => refused += usize::from(ran.is_none()),
            Err(_) => panicked.push(pointer),
        }
    }
    assert_eq!(panicked, [""; 0]);
    assert!((20..found.len()).contains(&refused), "{refused} of {}", found.len());
}
