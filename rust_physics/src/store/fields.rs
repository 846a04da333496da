//! Leaving fields out of a set-up before it is hashed.

use serde_json::{Map, Value};

/// Fields that a set-up has gained since release 0.1, each with the JSON of the value that
/// stands for its absence. A field is hashed only when it holds another value, so adding one
/// moves no board and refutes no ghost. A new field of a car, a venue, a seat or the rules
/// belongs here, unless it is not written while it is unset.
const ADDED: [Added; 1] = [Added { path: "rules.boost", default: "false" }];

struct Added {
    path: &'static str,
    default: &'static str,
}

/// Removes each field that has been added since release 0.1 and holds its default.
pub(super) fn remove_added_defaults(setup: &mut Value) {
    for Added { path, default } in ADDED {
        let mut default = serde_json::from_str(default).unwrap_or_default();
        crate::files::json::make_whole(&mut default);
        visit(setup, path, &mut |object, key| {
            let mut given = object.get(key).cloned();
            given.iter_mut().for_each(crate::files::json::make_whole);
            if given.as_ref() == Some(&default) {
                object.shift_remove(key);
            }
        });
    }
}

/// Removes the fields that a path leads to.
pub(super) fn remove(value: &mut Value, path: &str) {
    visit(value, path, &mut |object, key| _ = object.shift_remove(key));
}

/// Calls `edit` with each object that a path such as `axles.*.tyre.name` ends in, and with the
/// path's last key. `*` stands for every item of a list, or every field of an object.
pub(super) fn visit(
    value: &mut Value,
    path: &str,
    edit: &mut dyn FnMut(&mut Map<String, Value>, &str),
) {
    match (path.split_once('.'), value) {
        (None, Value::Object(object)) => edit(object, path),
        (Some(("*", rest)), Value::Array(items)) => {
            items.iter_mut().for_each(|item| visit(item, rest, edit));
        }
        (Some(("*", rest)), Value::Object(object)) => {
            object.values_mut().for_each(|field| visit(field, rest, edit));
        }
        (Some((key, rest)), Value::Object(object)) => {
            object.get_mut(key).into_iter().for_each(|field| visit(field, rest, edit));
        }
        _ => {}
    }
}
