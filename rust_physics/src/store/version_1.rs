//! Turning version 1 of saves and recordings into version 2.
//!
//! Each function moves fields to their new places. What is left over, which can be worked out again, is not read. A
//! field that is missing becomes null, and the reader then names it.

use serde_json::{Map, Value, json};

use crate::files::json;

/// Takes the value at a path such as `/a/b`.
fn take(from: &mut Value, path: &str) -> Value {
    from.pointer_mut(path).map(Value::take).unwrap_or_default()
}

fn set(object: &mut Value, key: &str, value: Value) {
    object
        .as_object_mut()
        .into_iter()
        .zip([value])
        .for_each(|(fields, value)| _ = fields.insert(key.into(), value));
}

/// Moves the value at each path to a field of the object itself.
fn lift(object: &mut Value, moves: &[(&str, &str)]) {
    let values: Vec<_> = moves.iter().map(|(path, _)| take(object, path)).collect();
    moves.iter().zip(values).for_each(|((_, key), value)| set(object, key, value));
}

fn each<'a>(object: &'a mut Value, path: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    object.pointer_mut(path).and_then(Value::as_array_mut).into_iter().flatten()
}

fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    Map::from_iter(fields.map(|(key, value)| (key.to_owned(), value))).into()
}

pub(super) fn car_save(save: &mut Value) {
    let Some(state) = save.get_mut("state") else { return };
    cars(state);
    let count = take(state, "/knocks/count").as_f64().unwrap_or(0.0) as usize;
    lift(state, &[("/knocks/list", "impacts"), ("/knocks/quiet_s", "quiet_s")]);
    state
        .get_mut("impacts")
        .and_then(Value::as_array_mut)
        .into_iter()
        .for_each(|list| list.truncate(count));
}

/// The car of a body, and those that it is fading from.
fn cars(body: &mut Value) {
    each(body, "/handover/fading").for_each(wheels);
    wheels(body);
}

fn wheels(owner: &mut Value) {
    for group in each(owner, "/car/wheels") {
        let axle = ["/axle/x", "/axle/y", "/axle/z"].map(|path| take(group, path));
        set(group, "axle", axle.to_vec().into());
        lift(
            group,
            &[
                ("/underfoot/id", "surface"),
                ("/carcass/wound_ratio", "wound_ratio"),
                ("/carcass/wound_tan_angle", "wound_tan_angle"),
                ("/carcass/ratio", "ratio"),
                ("/carcass/tan_angle", "tan_angle"),
                ("/carcass/owed_ns", "owed_ns"),
                ("/carcass/grip", "grip"),
                ("/life/heat", "heat"),
                ("/life/grip/0", "heat_grip"),
                ("/life/wear", "wear"),
                ("/life/tally", "tally"),
            ],
        );
    }
}

pub(super) fn match_save(save: &mut Value) {
    let kind = ["circuit", "arena", "stage", "course"]
        .into_iter()
        .find(|kind| !save["venue"]["venue"][kind].is_null());
    let Some(state) = save.get_mut("state") else { return };
    let [ticks, countdown] = [&state["ticks"], &state["rules"]["countdown_ticks"]]
        .map(|it| it.as_f64().unwrap_or(0.0) as u64);
    set(state, "go_tick", countdown.into());
    set(state, "played_ticks", ticks.saturating_sub(countdown).into());
    lift(state, &[("/race/deadline_us", "deadline_us"), ("/survey/width_m", "mapped_width_m")]);
    let mode = mode(state, kind);
    // Boost was free in every match but football.
    let has_boost = mode.get("football").is_none();
    state.get_mut("rules").into_iter().for_each(|rules| set(rules, "boost", has_boost.into()));
    set(state, "mode", mode);
    each(state, "/seats").for_each(seat);
    state.get_mut("scenery").into_iter().for_each(scenery);
}

fn mode(state: &mut Value, venue: Option<&str>) -> Value {
    let tallies: Vec<_> = each(state, "/seats").map(|seat| take(seat, "/tally")).collect();
    let (mut timing, mut football) = (take(state, "/race"), take(state, "/football"));
    if football.is_object() {
        lift(&mut football, &[("/reel/frames", "reel")]);
        set(&mut football, "order", take(&mut timing, "/order"));
        set(&mut football, "winner", tallies.iter().position(|it| it["has_won"] == true).into());
        ["go_tick", "played_ticks"]
            .into_iter()
            .for_each(|key| set(state, key, football[key].take()));
        return object([("football", football)]);
    }
    match venue {
        Some("circuit") => object([("race", object([("timing", timing)]))]),
        Some("arena") => object([(
            "derby",
            object([("tallies", tallies.into()), ("order", take(&mut timing, "/order"))]),
        )]),
        Some("stage") => {
            let mut rally = take(state, "/rally");
            set(&mut rally, "timing", timing);
            object([("rally", rally)])
        }
        Some(_) => {
            let run = |runner: &mut Value| json!({  "recoveries": runner["on_course"][1] });
            let runs = each(&mut timing, "/runners").map(run).collect();
            object([("attack", object([("runs", runs), ("timing", timing)]))])
        }
        None => "free".into(),
    }
}

fn seat(seat: &mut Value) {
    lift(
        seat,
        &[("/entry/own", "model"), ("/entry/personality", "driver"), ("/given", "condition")],
    );
    let presence = match (seat["is_present"] == true, seat["is_demolished"] == true) {
        (false, _) => "Removed",
        (_, true) => "Away",
        _ => "InPlay",
    };
    set(seat, "presence", presence.into());
    let start = take(seat, "/start");
    set(seat, "start", json!({ "point": start[0], "nose": start[1], "along_m": start[2] }));
    if let Value::Array(path) = take(seat, "/itinerary")
        && let [itinerary, width_m] = &path[..]
    {
        let mut itinerary = itinerary.clone();
        json::make_whole(&mut itinerary);
        set(seat, "path", json!({ "itinerary": itinerary.to_string(), "width_m": width_m }));
    }
    // Specs that are not read are not held to the sizes of state.
    for path in ["/entry", "/body/model", "/bot/personality", "/adviser/bot/personality"] {
        take(seat, path);
    }
    seat.get_mut("body").into_iter().for_each(cars);
}

fn scenery(scenery: &mut Value) {
    lift(scenery, &[("/own_walls", "walls")]);
    for prop in each(scenery, "/props") {
        lift(
            prop,
            &[
                ("/start/outline", "outline"),
                ("/start/material", "material"),
                ("/prop/drag", "drag"),
                ("/prop/body", "now"),
            ],
        );
    }
    for list in ["/patches", "/triggers"] {
        for area in each(scenery, list).filter_map(|it| it.get_mut("area")) {
            let corners = take(area, "/corners");
            let is_circle = corners.as_array().is_some_and(Vec::is_empty);
            *area =
                object([if is_circle { ("circle", area.take()) } else { ("polygon", corners) }]);
        }
    }
}

/// Its start is a save of version 1, and is migrated as one.
pub(super) fn replay(file: &mut Value) {
    json::make_whole(file);
    let lines: String =
        each(file, "/commands").map(|it| format!("{} {}\n", it[0], it[1])).collect();
    set(file, "commands", lines.into());
}
