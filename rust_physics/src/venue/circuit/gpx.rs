//! A circuit from a GPX file: its one track, or its one route.

use roxmltree::{Document, Node, ParsingOptions};

use super::spec::CircuitSpec;
use super::survey::{Fix, Survey};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::text::excerpt;

/// The parser goes one call deeper for each level of elements.
const MAX_DEPTH: i32 = 64;

pub(super) fn read(text: &str) -> Result<CircuitSpec, Error> {
    check_depth(text)?;
    let document = Document::parse_with_options(text.trim_start(), ParsingOptions::default())
        .map_err(|error| Error::data(format!("not valid XML: {}", excerpt(&error.to_string()))))?;
    let root = document.root_element();
    let kind = root.tag_name().name();
    ensure(
        kind == "gpx",
        &format!("it is XML, of <{}>, but not GPX; save it as GPX, GeoJSON or CSV", excerpt(kind)),
    )?;
    let lines = |line: &'static str, point: &'static str| {
        let lines = named(root.children(), line)
            .map(|it| (it, named(it.descendants(), point).collect::<Vec<_>>()));
        Some(lines.filter(|it| !it.1.is_empty()).collect::<Vec<_>>()).filter(|it| !it.is_empty())
    };
    let lines = lines("trk", "trkpt").or_else(|| lines("rte", "rtept")).unwrap_or_default();
    let [(line, points)] = &lines[..] else {
        return Err(Error::data(format!(
            "it holds {} tracks or routes; give one, of one lap",
            lines.len()
        )));
    };
    let read = |point: &Node| {
        fix(point).map_err(|error| {
            error.within(format_args!("line {}", document.text_pos_at(point.range().start).row))
        })
    };
    let spec =
        Survey::of_fixes(&points.iter().map(read).collect::<Result<Vec<_>, _>>()?).circuit()?;
    Ok(CircuitSpec { name: text_of(line, "name").map(excerpt).unwrap_or_default(), ..spec })
}

fn check_depth(text: &str) -> Result<(), Error> {
    let mut depth = 0;
    for tag in text.split('<').skip(1).filter(|it| !it.starts_with(['!', '?'])) {
        let is_empty = tag
            .split_once('>')
            .is_some_and(|it| it.0.ends_with('/') && it.0.matches(['"', '\'']).count() % 2 == 0);
        depth =
            if tag.starts_with('/') { (depth - 1).max(0) } else { depth + i32::from(!is_empty) };
        if depth > MAX_DEPTH {
            return Err(Error::data(format!("its elements are nested over {MAX_DEPTH} deep")));
        }
    }
    Ok(())
}

fn named<'a>(
    nodes: impl Iterator<Item = Node<'a, 'a>>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'a>> {
    nodes.filter(move |it| it.tag_name().name() == name)
}

fn text_of<'a>(node: &Node<'a, 'a>, child: &'static str) -> Option<&'a str> {
    named(node.children(), child).next()?.text().map(str::trim).filter(|it| !it.is_empty())
}

fn fix<'a>(point: &Node<'a, 'a>) -> Result<Fix, Error> {
    let number = |name: &str, text: &str| {
        text.trim().parse::<f64>().map_err(|_| {
            Error::data(format!("{name} is \"{}\"; it must be a number", excerpt(text)))
        })
    };
    let [longitude, latitude] =
        ["lon", "lat"].map(|name| number(name, point.attribute(name).unwrap_or_default()));
    Fix::new(
        [longitude?, latitude?],
        text_of(point, "ele").map(|it| number("ele", it)).transpose()?,
    )
}
