//! The page that lists what is built in, with each car's road test.

use std::fmt::Write;

use anyhow::Result;
use gripline::contract::surface;
use gripline::{CarSpec, RoadTest, Shelf};

use super::NOTICE;

const INTRODUCTION: &str = "\
# Catalogue

Everything that is built in, by name. Each is a file in `rust_physics/data`,
to copy and change. [Cars](../guides/cars.md) says how to fit a part. The figures are those of
[`gripline car test`](cli.md), from new tyres at 20 °C. The football cars reach their top speed on
the skid pad at half their grip.
";

/// The surfaces on which tyre sets are compared.
const TYRE_TESTS: [&str; 5] = ["tarmac", "wet_tarmac", "gravel", "snow", "ice"];

pub fn page() -> Result<String> {
    let mut text = format!("<!-- {NOTICE} -->\n\n{INTRODUCTION}");
    let hatchback = CarSpec::new("hatchback")?;
    let stop_m = |car: &CarSpec, surface| -> Result<f32> {
        Ok(RoadTest::stop_m(car, car.surface_id(surface)?)?.unwrap_or(f32::INFINITY))
    };
    let usual_m = stop_m(&hatchback, "tarmac")?;
    for &shelf in Shelf::ALL {
        let (about, columns): (&str, &[&str]) = match shelf {
            Shelf::Cars => {
                ("", &["kg", "0-100 km/h, s", "60-0 km/h, m", "Top, km/h", "Skid pad, g"])
            }
            Shelf::Tyres => (
                "The hatchback's stop from 60 km/h, as a multiple of its stop on `road` tyres and `tarmac`.\n\n",
                &TYRE_TESTS,
            ),
            Shelf::Surfaces => {
                ("The stop is the same multiple, on `road` tyres.\n\n", &["Id", "Family", "Stop"])
            }
            _ => ("", &[]),
        };
        let (initial, rest) = shelf.label().split_at(1);
        let headings: String = columns.iter().map(|column| format!(" {column} |")).collect();
        writeln!(
            text,
            "\n## {}{rest}\n\n{about}| Name | What it is |{headings}",
            initial.to_uppercase()
        )?;
        writeln!(text, "|---|---|{}", "--:|".repeat(columns.len()))?;
        for name in shelf.names() {
            write!(text, "| `{name}` | {} |", shelf.description(name)?)?;
            match shelf {
                Shelf::Cars => road_test(&mut text, &CarSpec::new(name)?)?,
                Shelf::Tyres => {
                    let car = hatchback.with(&format!(r#"{{"tyres": "{name}"}}"#))?;
                    for surface in TYRE_TESTS {
                        write!(text, " {:.2} |", stop_m(&car, surface)? / usual_m)?;
                    }
                }
                Shelf::Surfaces => {
                    let spec = &hatchback.all_surfaces()[name];
                    let multiple = stop_m(&hatchback, name)? / usual_m;
                    write!(text, " {} | {} | {multiple:.2} |", spec.id, spec.family.name())?;
                }
                _ => {}
            }
            writeln!(text)?;
        }
    }
    Ok(text)
}

fn road_test(text: &mut String, car: &CarSpec) -> Result<()> {
    if !car.has_engine() {
        return Ok(write!(text, " {} | | | | |", car.body.mass_kg)?);
    }
    let test = RoadTest::run(car, surface::TARMAC as u8)?;
    let [time_s, stop_m] = [test.zero_to_100_s, test.brake_60_to_0_m]
        .map(|it| it.map_or("never".into(), |it| format!("{it:.1}")));
    let RoadTest { top_speed_kmh, skidpad_g, .. } = test;
    Ok(write!(
        text,
        " {} | {time_s} | {stop_m} | {top_speed_kmh:.0} | {skidpad_g:.2} |",
        car.body.mass_kg
    )?)
}
