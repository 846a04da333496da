//! The C# constants and enums, and a struct for each output record.

use std::fmt::Write;

use anyhow::Result;
use gripline::contract::{self, LAYOUTS, Layout, Slot};
use gripline_abi::GRIPLINE_ABI_VERSION;
use heck::ToUpperCamelCase;

use super::{Constant, NOTICE};

/// Outputs that are not plain floats.
const WHOLE_NUMBERS: &str = "GEAR WHEELS_ON_GROUND EVENT_COUNT SURFACE TICK SEAT_COUNT LAPS LEADER \
    EVENTS_DROPPED FIRST_WHEEL WHEEL_COUNT REVISION POSITION SECTOR LAPS_BEHIND RESCUES TRIES ID \
    NUMBER SEQUENCE SEAT PROP OTHER_SEAT OTHER_PROP FIRST_RUNG RUNG_COUNT DENT_REVISION CARS_RUNNING \
    SCORE WRECKS WRECKED_BY FIRST_TICK LAST_TICK STRAYED_TICK RECOVERIES NEXT_NOTE DIRECTION GRADE \
    BLUE ORANGE SCORING_TEAM SCORER ASSIST OWN_GOAL LAST_TOUCH ON_TARGET POINTS GOALS ASSISTS SAVES \
    SHOTS DEMOLITIONS TOUCHES OWN_GOALS OVERALL_POSITION SERVICE_LEFT_S";
const FLAGS: &str = "ENGINE_RUNNING LIMITER IGNITION_CUT PAUSED PRESENT WRONG_WAY OFF_COURSE \
    FINISHED HAZARD WANTS_RESCUE ROUND FIRE WRECKED LONG TIGHTENS OPENS DONT_CUT CAUTION INTO \
    OVERTIME BIG BOOSTING AIRBORNE CAN_DODGE SUPERSONIC CARRIED HITCHED";

/// The records that a game may keep, by their names in C#.
const COPIED: &[(&str, Layout)] = &[
    ("CarEvent", contract::event_output::LAYOUT),
    ("MatchState", contract::state_output::LAYOUT),
    ("CarPose", contract::pose_output::LAYOUT),
    ("Standing", contract::standing_output::LAYOUT),
    ("DriverState", contract::driver_output::LAYOUT),
    ("Link", contract::link_output::LAYOUT),
    ("Prop", contract::prop_output::LAYOUT),
    ("Debris", contract::debris_output::LAYOUT),
    ("MatchEvent", contract::match_event_output::LAYOUT),
    ("Strip", contract::strip_output::LAYOUT),
    ("Rung", contract::rung_output::LAYOUT),
    ("GridSlot", contract::grid_output::LAYOUT),
    ("GhostPose", contract::ghost_output::LAYOUT),
    ("RoadPoint", contract::road_output::LAYOUT),
    ("Fixture", contract::fixture_output::LAYOUT),
    ("Note", contract::note_output::LAYOUT),
    ("Triangle", contract::triangle_output::LAYOUT),
    ("Gate", contract::gate_output::LAYOUT),
    ("FootballState", contract::football_output::LAYOUT),
    ("Ball", contract::ball_output::LAYOUT),
    ("Pad", contract::pad_output::LAYOUT),
    ("Player", contract::player_output::LAYOUT),
    ("RayHit", contract::ray_output::LAYOUT),
];

pub fn slots() -> Result<String> {
    let (mut records, mut codes) = (constants(Constant::offsets())?, String::new());
    for layout in LAYOUTS {
        let name = layout.name.to_upper_camel_case();
        if layout.stride.is_some() {
            let members = constants(Constant::of(layout))?;
            records += &block(layout.doc, &format!("public static class {name}"), &members);
        } else if layout.name == contract::surface::LAYOUT.name {
            // A game adds ids of its own, so these are plain numbers.
            let members = constants(Constant::of(layout))?;
            codes += &block(layout.doc, &format!("public static class {name}"), &members);
        } else {
            codes += &enumeration(layout.doc, &name, Constant::of(layout))?;
        }
    }
    let about = "The names of the slots in each kind of record.";
    Ok(file("", &(block(about, "public static class Slots", &records) + &codes)))
}

pub fn status() -> Result<String> {
    let statuses = enumeration("How a call ended.", "Status", Constant::statuses())?;
    let doc = "The oldest native library that this binding works with.";
    let version =
        constants([Constant::new("MINIMUM_ABI_VERSION", GRIPLINE_ABI_VERSION as _, doc)])?;
    let library = block("The native library.", "public static partial class Library", &version);
    Ok(file("", &(statuses + &library)))
}

pub fn readings() -> Result<String> {
    let (car, wheel) = (&contract::output::LAYOUT, &contract::wheel_output::LAYOUT);
    let mut text = view("Gauges", "The whole car, as of its latest tick.", car)?;
    text += &view("Wheel", "One wheel, as of the car's latest tick.", wheel)?;
    for (name, layout) in COPIED {
        text += &copy(name, layout)?;
    }
    Ok(file("using System.Numerics;\n\n", &text))
}

/// One slot, or the three or four that make a vector or a quaternion.
struct Property {
    doc: String,
    kind: String,
    name: String,
    /// An expression that reads it from `record`.
    value: String,
}

impl Property {
    fn of(layout: &Layout, slot: &Slot) -> Option<Self> {
        let is_in = |names: &str| names.split(' ').any(|name| name == slot.name);
        let has = |stem, end| layout.slots.iter().any(|it| it.name.strip_suffix(end) == Some(stem));
        let gist = slot.doc.split(". ").next().unwrap_or_default();
        let codes = LAYOUTS.iter().find(|it| gist.contains(&format!("`{}` code", it.name)));
        let enumeration = codes.map(|it| it.name.to_upper_camel_case());
        let (kind, reader, name) = match (slot.name.rsplit_once('_'), &enumeration) {
            (Some((stem, "Y" | "Z" | "W")), _) if has(stem, "_X") => return None,
            (Some((stem, "X")), _) if has(stem, "_W") => ("Quaternion", "Rotation", stem),
            (Some((stem, "X")), _) => ("Vector3", "Vector", stem),
            _ if is_in(WHOLE_NUMBERS) => ("int", "Whole", slot.name),
            _ if is_in(FLAGS) => ("bool", "Flag", slot.name),
            (_, Some(enumeration)) => (enumeration.as_str(), "Whole", slot.name),
            _ => ("float", "Number", slot.name),
        };
        let cast = enumeration.iter().find(|it| *it == kind).map(|it| format!("({it})"));
        let [record, constant] = [layout.name, slot.name].map(|it| it.to_upper_camel_case());
        Some(Self {
            doc: summary(slot.doc),
            kind: kind.to_owned(),
            name: name.to_upper_camel_case(),
            value: format!(
                "{}record.{reader}(Slots.{record}.{constant})",
                cast.unwrap_or_default()
            ),
        })
    }

    fn all(layout: &Layout) -> impl Iterator<Item = Self> {
        layout.slots.iter().filter_map(|slot| Self::of(layout, slot))
    }
}

/// A struct that reads a long record where it lies.
fn view(name: &str, about: &str, layout: &Layout) -> Result<String> {
    let mut members = "private readonly Record record;\n\n".to_owned();
    writeln!(members, "internal {name}(Record record) => this.record = record;\n")?;
    for Property { doc, kind, name, value } in Property::all(layout) {
        writeln!(members, "{doc}public {kind} {name} => {value};")?;
    }
    Ok(block(about, &format!("public readonly partial struct {name}"), &members))
}

/// A struct that holds its own copy of a record, so that a game may keep it.
fn copy(name: &str, layout: &Layout) -> Result<String> {
    let (mut assignments, mut properties) = (String::new(), String::new());
    for Property { doc, kind, name, value } in Property::all(layout) {
        writeln!(assignments, "{name} = {value};")?;
        writeln!(properties, "{doc}public {kind} {name} {{ get; }}")?;
    }
    let members = format!("internal {name}(Record record)\n{}\n{properties}", braced(&assignments));
    Ok(block(layout.doc, &format!("public readonly partial struct {name}"), &members))
}

fn constants(all: impl IntoIterator<Item = Constant>) -> Result<String> {
    members(all, "public const int ", ';')
}

fn enumeration(about: &str, name: &str, all: impl Iterator<Item = Constant>) -> Result<String> {
    Ok(block(about, &format!("public enum {name}"), &members(all, "", ',')?))
}

fn members(all: impl IntoIterator<Item = Constant>, start: &str, end: char) -> Result<String> {
    let mut text = String::new();
    for Constant { name, value, doc } in all {
        writeln!(text, "{}{start}{} = {value}{end}", summary(doc), name.to_upper_camel_case())?;
    }
    Ok(text)
}

fn file(usings: &str, body: &str) -> String {
    format!("// {NOTICE}\n\n{usings}namespace Gripline\n{}", braced(body))
}

fn block(about: &str, declaration: &str, body: &str) -> String {
    format!("\n{}{declaration}\n{}", summary(about), braced(body))
}

fn braced(body: &str) -> String {
    let indent = |line| format!("    {line}").trim_end().to_owned() + "\n";
    format!("{{\n{}}}\n", body.trim().lines().map(indent).collect::<String>())
}

fn summary(doc: &str) -> String {
    format!("/// <summary>{}</summary>\n", doc.replace('&', "&amp;").replace('<', "&lt;"))
}
