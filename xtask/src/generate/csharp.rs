//! The C# constants and enums, and typed views of the output records.

use std::fmt::Write;

use anyhow::Result;
use gripline::contract::{LAYOUTS, Layout, output, wheel_output};
use gripline_c::GRIPLINE_ABI_VERSION;
use heck::ToUpperCamelCase;

use super::{Constant, NOTICE};

/// Outputs that are not plain floats.
const WHOLE_NUMBERS: [&str; 4] = ["GEAR", "WHEELS_ON_GROUND", "EVENT_COUNT", "SURFACE"];
const FLAGS: [&str; 3] = ["ENGINE_RUNNING", "LIMITER", "IGNITION_CUT"];

pub fn slots() -> Result<String> {
    let (mut records, mut codes) = (constants(Constant::offsets())?, String::new());
    for layout in LAYOUTS {
        let name = layout.name.to_upper_camel_case();
        if layout.stride.is_some() {
            let members = constants(Constant::of(layout))?;
            records += &block(layout.doc, &format!("public static class {name}"), &members);
        } else {
            codes += &enumeration(layout.doc, &name, Constant::of(layout))?;
        }
    }
    let about = "The names of the slots in a step's inputs and outputs.";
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
    let gauges = view("Gauges", "The whole car, as of its latest tick.", &output::LAYOUT)?;
    let wheel = view("Wheel", "One wheel, as of the car's latest tick.", &wheel_output::LAYOUT)?;
    Ok(file("using System.Numerics;\n\n", &(gauges + &wheel)))
}

/// A struct with a property for each slot, or for each three that make a vector.
fn view(name: &str, about: &str, layout: &Layout) -> Result<String> {
    let mut members = "private readonly Record record;\n\n".to_owned();
    writeln!(members, "internal {name}(Record record) => this.record = record;\n")?;
    for slot in layout.slots {
        let (record, constant) =
            (layout.name.to_upper_camel_case(), slot.name.to_upper_camel_case());
        let (kind, reader, property) = match slot.name.rsplit_once('_') {
            Some((_, "Y" | "Z")) => continue,
            Some((vector, "X")) => ("Vector3", "Vector", vector),
            _ if WHOLE_NUMBERS.contains(&slot.name) => ("int", "Whole", slot.name),
            _ if FLAGS.contains(&slot.name) => ("bool", "Flag", slot.name),
            _ => ("float", "Number", slot.name),
        };
        let (doc, property) = (summary(slot.doc), property.to_upper_camel_case());
        let value = format!("record.{reader}(Slots.{record}.{constant})");
        writeln!(members, "{doc}public {kind} {property} => {value};")?;
    }
    Ok(block(about, &format!("public readonly partial struct {name}"), &members))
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
