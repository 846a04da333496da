//! A circuit from GeoJSON (RFC 7946): its one closed line, or its open lines joined end to end.

use serde_json::Value;

use super::spec::{self, CircuitSpec};
use super::survey::{Fix, Survey};
use crate::error::Error;
use crate::files::text::excerpt;

const MAX_LINES: usize = 1000;

struct Line<'a> {
    /// Where it is in the file, for a message.
    place: String,
    /// Its feature's.
    properties: &'a Value,
    /// At least two.
    positions: Vec<Fix>,
}

impl Line<'_> {
    fn ends(&self) -> [[f64; 2]; 2] {
        [0, self.positions.len() - 1].map(|index| self.positions[index].degrees)
    }

    fn is_closed(&self) -> bool {
        self.ends()[0] == self.ends()[1]
    }

    /// A property, by its name in any letter case.
    fn property(&self, name: &str) -> Option<&Value> {
        let mut properties = self.properties.as_object()?.iter();
        properties.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }
}

pub(super) fn read(document: &Value) -> Result<CircuitSpec, Error> {
    let mut lines = Vec::new();
    gather(document, "", &Value::Null, &mut lines)?;
    let line = lap(lines)?;
    let mut spec = Survey::of_fixes(&line.positions).circuit()?;
    spec.name = line.property("name").and_then(Value::as_str).map(excerpt).unwrap_or_default();
    if let Some(width) = line.property("width").filter(|width| !width.is_null()) {
        // OpenStreetMap writes it as text.
        let written = || width.as_str()?.trim_end_matches([' ', 'm']).parse().ok();
        let width_m = width.as_f64().or_else(written).ok_or_else(|| {
            Error::data(format!("{} is not a number of metres", excerpt(&width.to_string())))
        });
        spec.width_m =
            width_m.and_then(spec::check_width).map_err(|it| it.within("properties.width"))?;
    }
    Ok(spec)
}

/// Finds every line in an object. `place` leads to the object, and ends with a dot.
fn gather<'a>(
    object: &'a Value,
    place: &str,
    properties: &'a Value,
    lines: &mut Vec<Line<'a>>,
) -> Result<(), Error> {
    let members = |key: &'a str| {
        let items = list(&object[key], &format!("{place}{key}"))?.iter().enumerate();
        Ok(items.map(move |(index, item)| (item, format!("{place}{key}[{index}]"))))
    };
    let mut add = |(positions, place): (&Value, String)| {
        if lines.len() == MAX_LINES {
            return Err(Error::data(format!("{place}: more than the limit of {MAX_LINES} lines")));
        }
        lines.push(Line { positions: read_positions(positions, &place)?, place, properties });
        Ok(())
    };
    match object["type"].as_str().unwrap_or_default().to_ascii_lowercase().as_str() {
        kind @ ("featurecollection" | "geometrycollection") => {
            members(if kind.starts_with('f') { "features" } else { "geometries" })?
                .try_for_each(|(item, at)| gather(item, &format!("{at}."), properties, lines))
        }
        "feature" if object["geometry"].is_null() => Ok(()),
        "feature" => {
            gather(&object["geometry"], &format!("{place}geometry."), &object["properties"], lines)
        }
        "linestring" => add((&object["coordinates"], format!("{place}coordinates"))),
        "multilinestring" | "polygon" => members("coordinates")?.try_for_each(add),
        "multipolygon" => members("coordinates")?.try_for_each(|(rings, at)| {
            (list(rings, &at)?.iter().enumerate())
                .try_for_each(|(index, ring)| add((ring, format!("{at}[{index}]"))))
        }),
        "point" | "multipoint" => Ok(()),
        _ => Err(Error::data(format!(
            "{place}type is {}, which is no type of GeoJSON",
            excerpt(&object["type"].to_string())
        ))),
    }
}

fn list<'a>(value: &'a Value, place: &str) -> Result<&'a Vec<Value>, Error> {
    value.as_array().ok_or_else(|| Error::data(format!("{place} must be a list, in [ and ]")))
}

fn read_positions(positions: &Value, place: &str) -> Result<Vec<Fix>, Error> {
    let read = |position: &Value| match [0, 1].map(|axis| position[axis].as_f64()) {
        [Some(x), Some(y)] => Fix::new([x, y], position[2].as_f64()),
        _ => Err(Error::data("give [longitude, latitude], as numbers")),
    };
    let positions = list(positions, place)?;
    if positions.len() < 2 {
        return Err(Error::data(format!("{place} must hold at least two positions")));
    }
    (positions.iter().enumerate())
        .map(|(index, it)| read(it).map_err(|error| error.within(format_args!("{place}[{index}]"))))
        .collect()
}

/// Beside a closed line, open ones are pit lanes and the like.
fn lap(lines: Vec<Line<'_>>) -> Result<Line<'_>, Error> {
    let (mut closed, open): (Vec<_>, Vec<_>) = lines.into_iter().partition(Line::is_closed);
    match &closed[..] {
        [] => joined(open),
        [_] => Ok(closed.remove(0)),
        [first, second, ..] => Err(Error::data(format!(
            "there are {} closed lines, among them {} and {}; keep only the centre line",
            closed.len(),
            first.place,
            second.place
        ))),
    }
}

/// From the first line, on through whichever other starts or ends where the last one stopped.
fn joined(mut lines: Vec<Line<'_>>) -> Result<Line<'_>, Error> {
    if lines.is_empty() {
        return Err(Error::data("there is no line in it; give the centre line as a LineString"));
    }
    let mut lap = lines.remove(0);
    while !lines.is_empty() && !lap.is_closed() {
        let (end, place) = (lap.ends()[1], &lap.place);
        let onward = Vec::from_iter((0..lines.len()).filter(|&it| lines[it].ends().contains(&end)));
        let mut next = match onward[..] {
            [only] => lines.remove(only),
            _ => {
                return Err(Error::data(format!(
                    "{place} leads on to {} other lines at {end:?}; keep only the lines of one \
                     lap, end to end",
                    onward.len()
                )));
            }
        };
        if next.ends()[0] != end {
            next.positions.reverse();
        }
        lap.positions.extend(&next.positions[1..]);
        lap.place = next.place;
    }
    Ok(lap)
}
