//! The JSON Schema of a car file, from the specs' own types, ranges and comments.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::VERSION;
use super::brochure::Brochure;
use crate::files::catalogue::Shelf;
use crate::vehicle::spec::CarSpec;

/// Where a name from a shelf may stand for an object.
const PARTS: [(&str, Shelf); 6] = [
    ("EngineSpec", Shelf::Engines),
    ("GearboxSpec", Shelf::Gearboxes),
    ("DifferentialSpec", Shelf::Differentials),
    ("TyreSpec", Shelf::Tyres),
    ("AssistsSpec", Shelf::Assists),
    ("SurfaceSpec", Shelf::Surfaces),
];

/// Ranges that the derive does not see, within optional lists and maps: the definition, the field,
/// what holds its entries, and their range. A test holds each to what the reader takes.
const INNER_RANGES: [(&str, &str, &str, [f64; 2]); 6] = [
    ("ConditionsSpec", "wind_mps", "items", [-100.0, 100.0]),
    ("BodySpec", "inertia_kgm2", "items", [1e-4, 1e7]),
    ("MotorcycleSpec", "fork_centre_m", "items", [-2.0, 2.0]),
    ("MotorcycleSpec", "fork_inertia_kgm2", "items", [-100.0, 100.0]),
    ("TyreSpec", "relaxation_length_m", "items", [0.02, 3.0]),
    ("TyreSpec", "affinity", "additionalProperties", [0.05, 20.0]),
];

impl CarSpec {
    /// The JSON Schema (draft 7) of a car file, for editors to check and complete it by.
    ///
    /// Any field may be left to a `base`, so the schema requires only `version`. It does not check
    /// keys that are paths, or rules that involve several fields.
    pub fn schema() -> String {
        let mut generator = SchemaSettings::draft07().into_generator();
        let brochure = generator.subschema_for::<Brochure>();
        let mut car = generator.into_root_schema_for::<Self>().to_value();
        add_limits(&mut car["definitions"]);
        shorten_numbers(&mut car);
        for (name, definition) in car["definitions"].as_object_mut().into_iter().flatten() {
            if name.ends_with("Spec") {
                allow_changes(definition);
            }
            if let Some(&(_, shelf)) = PARTS.iter().find(|(part, _)| part == name) {
                let names = Value::from_iter(shelf.names());
                definition["properties"]["base"] =
                    json!({"description": "A built-in one to start from.", "enum": names});
                *definition = json!({"description": definition["description"], "anyOf": [{"enum": names}, definition]});
            }
        }
        allow_changes(&mut car);
        car["title"] = "Gripline car".into();
        car["required"] = json!(["version"]);
        car["not"] = json!({"required": ["base", "brochure"]});
        let part = |about: &str, name: &str| json!({"description": about, "allOf": [{"$ref": format!("#/definitions/{name}")}]});
        let fields = &mut car["properties"];
        fields["version"] =
            json!({"description": fields["version"]["description"], "const": VERSION});
        fields["base"] = json!({
            "description": "A built-in car to start from, or a .json file beside this one.",
            "anyOf": [{"enum": Value::from_iter(Shelf::Cars.names())}, {"type": "string", "pattern": "\\.[jJ][sS][oO][nN]$"}],
        });
        fields["brochure"] = json!({"description": "A few figures to work a whole car out from, in place of `base`.", "allOf": [brochure]});
        fields["trailer"] = json!({
        "description": fields["trailer"]["description"],
        "anyOf": [{"enum": Value::from_iter(Shelf::Cars.names())}, {"type": ["object", "null"]}],
        });
        fields["tyres"] = part("The tyre of every axle.", "TyreSpec");
        fields["differentials"] = part("The front and rear differentials.", "DifferentialSpec");
        fields["$schema"] =
            json!({"description": "Where an editor finds this schema.", "type": "string"});
        format!("{car:#}")
    }
}

fn add_limits(definitions: &mut Value) {
    for (name, field, holder, [least, most]) in INNER_RANGES {
        let entry = &mut definitions[name]["properties"][field][holder];
        (entry["minimum"], entry["maximum"]) = (least.into(), most.into());
    }
    for (field, shelf) in [("engine", Shelf::Engines), ("gearbox", Shelf::Gearboxes)] {
        let field = &mut definitions["Brochure"]["properties"][field];
        let names: Value = shelf.names().map(Value::from).chain([Value::Null]).collect();
        *field = json!({"description": field["description"], "enum": names});
    }
}

/// Lets an object give only some fields, clear any with `null`, and have keys that are paths.
fn allow_changes(object: &mut Value) {
    object["x-needed"] = object["required"].take();
    object["patternProperties"] = json!({"[.\\[]": true});
    for field in
        object["properties"].as_object_mut().into_iter().flat_map(|fields| fields.values_mut())
    {
        allow_null(field);
        if let Some(entry) = field.get_mut("additionalProperties") {
            allow_null(entry);
        }
    }
    if let Some(object) = object.as_object_mut() {
        object.retain(|_, value| !value.is_null());
    }
}

fn allow_null(field: &mut Value) {
    let Some(field) = field.as_object_mut() else { return };
    if let Some(kind) = field.get_mut("type").filter(|kind| kind.is_string()) {
        *kind = json!([kind, "null"]);
    } else if let Some(Value::Array(mut choices)) =
        field.shift_remove("allOf").or_else(|| Some(json!([{"$ref": field.shift_remove("$ref")?}])))
    {
        choices.push(json!({"type": "null"}));
        field.insert("anyOf".into(), choices.into());
    }
}

/// A default of 0.1 is written as 0.1, and not as the nearest `f32` to it.
fn shorten_numbers(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, value| key != "format" || !value.is_string());
            fields.values_mut().for_each(shorten_numbers);
        }
        Value::Array(items) => items.iter_mut().for_each(shorten_numbers),
        Value::Number(number) if number.is_f64() => {
            *value = (number.as_f64().unwrap_or_default() as f32)
                .to_string()
                .parse()
                .unwrap_or_default();
        }
        _ => {}
    }
}
