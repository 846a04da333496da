//! A circuit from a CSV file of its centre line, or of its edges.

use std::f64::consts::PI;

use super::spec::{self, CircuitSpec};
use super::survey::{Frame, Survey};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::table::{Column, Row, Table};
use crate::files::text::excerpt;
use crate::math::{Bounded, Vec2};

const LENGTHS: &[(&str, f64)] =
    &[("m", 1.0), ("km", 1000.0), ("cm", 0.01), ("mm", 0.001), ("ft", 0.3048)];
const DEGREES: &[(&str, f64)] = &[("deg", 1.0), ("°", 1.0)];

const X: Column = Column { name: "x", aliases: &["east", "easting"], units: LENGTHS };
const Y: Column = Column { name: "y", aliases: &["north", "northing"], units: LENGTHS };
const LONGITUDE: Column = Column {
    name: "longitude",
    aliases: &["lon", "long", "lng", "gps_longitude", "gps_lon", "gps_long", "gps_lng"],
    units: DEGREES,
};
const LATITUDE: Column =
    Column { name: "latitude", aliases: &["lat", "gps_latitude", "gps_lat"], units: DEGREES };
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
const HEIGHT: Column = Column {
    name: "height",
    aliases: &[
        "z",
        "up",
        "elevation",
        "elev",
        "ele",
        "altitude",
        "alt",
        "gps_altitude",
        "gps_alt",
        "gps_height",
        "gps_elevation",
    ],
    units: LENGTHS,
};
const BANKING: Column = Column {
    name: "banking",
    aliases: &["bank", "bank_angle", "banking_angle", "camber", "superelevation"],
    units: &[("rad", 1.0), ("deg", PI / 180.0), ("degrees", PI / 180.0), ("°", PI / 180.0)],
};

macro_rules! edge {
    ($side:literal, $axis:literal) => {
        Column {
            name: concat!($side, "_", $axis),
            aliases: &[
                concat!($side, "_bound_", $axis),
                concat!($side, "_edge_", $axis),
                concat!($side, "_border_", $axis),
                concat!($axis, "_", $side),
            ],
            units: LENGTHS,
        }
    };
}
const EDGES: [Column; 4] =
    [edge!("left", "x"), edge!("left", "y"), edge!("right", "x"), edge!("right", "y")];
const EDGE_HEIGHTS: [Column; 2] = [edge!("left", "z"), edge!("right", "z")];
/// A last row may repeat the first.
const MAX_ROWS: usize = spec::MAX_POINTS + 1;

/// What a file with no headings holds. A lone third column could be a height or a width.
const LAYOUTS: [&[Column]; 2] = [&[X, Y], &[X, Y, RIGHT, LEFT]];
/// The description names at most this many columns that were not read.
const MAX_NAMED: usize = 4;

pub(super) fn read(text: &str) -> Result<CircuitSpec, Error> {
    let table = Table::new(text, &[X, Y]).or_else(|unheaded| {
        let other = [&[LONGITUDE, LATITUDE][..], &EDGES]
            .into_iter()
            .find_map(|it| Table::new(text, it).ok());
        other.or_else(|| Table::without_headings(text, &LAYOUTS)).ok_or(unheaded)
    })?;
    let has = |columns: &[Column]| columns.iter().all(|it| table.has(it));
    let (frame, [x, y]) = match has(&[X, Y]) {
        _ if has(&EDGES) && !has(&[LEFT, RIGHT]) => return between_edges(&table)?.circuit(),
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
    let survey = Survey {
        frame,
        points: points?,
        heights_m: column(&table, HEIGHT, spec::check_height)?,
        banking_rad: banking_rad(&table)?,
    };
    check_axes(&survey)?;
    let mut spec = survey.circuit()?;
    // Widths under a heading that is not known must not go missing unseen.
    let unread = Vec::from_iter(
        table.others(&[x, y, HEIGHT, BANKING]).into_iter().take(MAX_NAMED).map(excerpt),
    );
    if spec.narrow_to_fit && !unread.is_empty() {
        spec.description =
            format!("No column is headed as a width. Not read: {}.", unread.join(", "));
    }
    Ok(spec)
}

/// It is empty if the table has no such column, or nothing in it. Empty cells lie on a straight line between their neighbours.
fn column(
    table: &Table,
    column: Column,
    check: impl Fn(f64) -> Result<(), Error>,
) -> Result<Vec<f64>, Error> {
    let rows = if table.has(&column) {
        table.read(&[column], MAX_ROWS, Some(f64::NAN))?
    } else {
        Vec::new()
    };
    let mut given = Vec::new();
    for (index, &Row { line, values: [value] }) in
        rows.iter().enumerate().filter(|it| !it.1.values[0].is_nan())
    {
        check(value).map_err(|error| error.within(format_args!("line {line}")))?;
        given.push((index, value));
    }
    let Some(&(first, first_value)) = given.first() else { return Ok(Vec::new()) };
    given.push((first + rows.len(), first_value));
    let mut values = vec![0.0; rows.len()];
    for pair in given.windows(2) {
        let [(from, from_value), (to, to_value)] = [pair[0], pair[1]];
        for index in from..to {
            values[index % rows.len()] =
                from_value + (to_value - from_value) * (index - from) as f64 / (to - from) as f64;
        }
    }
    Ok(values)
}

/// With no unit, numbers that are too large for radians are degrees.
fn banking_rad(table: &Table) -> Result<Vec<f64>, Error> {
    let most =
        column(table, BANKING, |_| Ok(()))?.into_iter().map(f64::abs).fold(0.0, Bounded::at_least);
    let unit_rad = match table.gives_unit(&BANKING) || most == 0.0 {
        true => 1.0,
        false => ensure(
            most > spec::MAX_BANKING_RAD,
            "the banking has no unit; head it banking_deg or banking_rad",
        )
        .map(|()| PI / 180.0)?,
    };
    Ok(column(table, BANKING, |it| spec::check_banking(it * unit_rad))?
        .into_iter()
        .map(|it| it * unit_rad)
        .collect())
}

/// Two slips that would make a circuit of the wrong shape.
fn check_axes(survey: &Survey) -> Result<(), Error> {
    fn range(values: impl Iterator<Item = f64> + Clone) -> f64 {
        values.clone().fold(f64::MIN, Bounded::at_least) - values.fold(f64::MAX, Bounded::at_most)
    }
    if survey.frame == Frame::Degrees || survey.points.len() < 3 {
        return Ok(());
    }
    let [x_m, y_m] = [0, 1].map(|axis| range(survey.points.iter().map(|it| it[axis])));
    ensure(
        !(x_m > 0.0 && x_m + y_m < 1.0 && survey.points[0][..2].iter().all(|it| it.abs() <= 360.0)),
        "X and Y look like degrees, since the lap would be under a metre across; head them longitude and latitude",
    )?;
    ensure(
        survey.heights_m.is_empty()
            || range(survey.heights_m.iter().copied()) < y_m.at_least(0.3 * x_m),
        "Y looks like the height, and Z like a direction on the map; head the columns east, north and height",
    )
}

/// The line half way between pairs of points. A pair need not lie square to the road.
fn between_edges(table: &Table) -> Result<Survey, Error> {
    let rows = table.rows_up_to(&EDGES, MAX_ROWS)?;
    let [left_m, right_m] = EDGE_HEIGHTS.map(|it| column(table, it, spec::check_height));
    let (left_m, right_m, count) = (left_m?, right_m?, rows.len());
    ensure(left_m.len() == right_m.len(), "only one edge has heights; give left_z and right_z")?;
    let edges = |index: usize| {
        let ([a, b, c, d], height_m) = (rows[index % count].values, |all: &[f64]| {
            all.get(index % count).copied().unwrap_or(0.0)
        });
        [
            Vec2::new(a, b).at_height(height_m(&left_m)),
            Vec2::new(c, d).at_height(height_m(&right_m)),
        ]
    };
    let middle = |index: usize| edges(index)[0].lerp(edges(index)[1], 0.5);
    let mut survey = Survey {
        frame: Frame::Metres,
        points: Vec::new(),
        heights_m: Vec::new(),
        banking_rad: Vec::new(),
    };
    for (index, row) in rows.iter().enumerate() {
        let (along, across) =
            (middle(index + 1) - middle(index + count - 1), edges(index)[0] - edges(index)[1]);
        let (way, point) = (Vec2::from_world(along), Vec2::from_world(middle(index)));
        let (width_m, rise_m) = match way.length() > 1e-6 {
            true => (
                way.normalised().cross(Vec2::from_world(across)),
                across.y - along.y * way.dot(Vec2::from_world(across)) / way.dot(way),
            ),
            false => (Vec2::from_world(across).length(), across.y),
        };
        let (point, banking_rad) =
            (vec![point.x, point.y, width_m.abs()], libm::atan(rise_m / width_m));
        spec::check_point(&point)
            .and(spec::check_banking(banking_rad))
            .map_err(|error| error.within(format_args!("line {}", row.line)))?;
        survey.points.push(point);
        survey.heights_m.push(middle(index).y);
        survey.banking_rad.push(banking_rad);
    }
    Ok(survey)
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
    table.rows_up_to(columns, MAX_ROWS)?.into_iter().map(point).collect()
}
