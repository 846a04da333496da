//! A circuit from a CSV file of its centre line.

use super::spec::{self, CircuitSpec};
use super::survey::{self, Frame};
use crate::error::Error;
use crate::files::table::{Column, Row, Table};
use crate::files::text::excerpt;

const LENGTHS: &[(&str, f64)] =
    &[("m", 1.0), ("km", 1000.0), ("cm", 0.01), ("mm", 0.001), ("ft", 0.3048)];
const DEGREES: &[(&str, f64)] = &[("deg", 1.0), ("°", 1.0)];

const X: Column = Column { name: "x", aliases: &["east", "easting"], units: LENGTHS };
const Y: Column = Column { name: "y", aliases: &["north", "northing"], units: LENGTHS };
const LONGITUDE: Column =
    Column { name: "longitude", aliases: &["lon", "long", "lng"], units: DEGREES };
const LATITUDE: Column = Column { name: "latitude", aliases: &["lat"], units: DEGREES };
const WIDTH: Column =
    Column { name: "width", aliases: &["w", "track_width", "road_width"], units: LENGTHS };
const LEFT: Column = Column {
    name: "left",
    aliases: &["w_tr_left", "w_left", "width_left", "left_width", "track_width_left", "wl"],
    units: LENGTHS,
};
const RIGHT: Column = Column {
    name: "right",
    aliases: &["w_tr_right", "w_right", "width_right", "right_width", "track_width_right", "wr"],
    units: LENGTHS,
};
/// What a file with no headings holds. A lone third column could be a height or a width.
const LAYOUTS: [&[Column]; 2] = [&[X, Y], &[X, Y, RIGHT, LEFT]];
/// The description names at most this many columns that were not read.
const MAX_NAMED: usize = 4;

pub(super) fn read(text: &str) -> Result<CircuitSpec, Error> {
    let table = Table::new(text, &[X, Y]).or_else(|unheaded| {
        let in_degrees = Table::new(text, &[LONGITUDE, LATITUDE]).ok();
        in_degrees.or_else(|| Table::without_headings(text, &LAYOUTS)).ok_or(unheaded)
    })?;
    let (frame, [x, y]) = match table.has(&X) && table.has(&Y) {
        true => (Frame::Metres, [X, Y]),
        false => (Frame::Degrees, [LONGITUDE, LATITUDE]),
    };
    let points = if table.has(&LEFT) || table.has(&RIGHT) {
        points(&table, &[x, y, LEFT, RIGHT], frame)
    } else if table.has(&WIDTH) {
        points(&table, &[x, y, WIDTH], frame)
    } else {
        points(&table, &[x, y], frame)
    };
    let mut spec = survey::circuit(points?, frame)?;
    // Widths under a heading that is not known must not go missing unseen.
    let unread = Vec::from_iter(table.others(&[x, y]).into_iter().take(MAX_NAMED).map(excerpt));
    if spec.narrow_to_fit && !unread.is_empty() {
        spec.description =
            format!("No column is headed as a width. Not read: {}.", unread.join(", "));
    }
    Ok(spec)
}

fn points<const N: usize>(
    table: &Table,
    columns: &[Column; N],
    frame: Frame,
) -> Result<Vec<Vec<f64>>, Error> {
    let point = |Row { line, values }: Row<N>| {
        let checked = frame.check(&values).and_then(|()| spec::check_point(&values));
        checked.map(|()| values.to_vec()).map_err(|error| error.within(format_args!("line {line}")))
    };
    // A last row may repeat the first.
    table.rows_up_to(columns, spec::MAX_POINTS + 1)?.into_iter().map(point).collect()
}
