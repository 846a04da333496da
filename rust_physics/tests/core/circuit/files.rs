//! JSON, CSV and GeoJSON.

use gripline::contract::surface::{GRAVEL, OLD_TARMAC, SAND};
use gripline::math::Vec2;
use gripline::{Circuit, CircuitSpec};
use serde_json::{Value, json};

use super::{assert_near, assert_refused, circle};

const HEADINGS: &str = "# x_m,y_m,w_tr_right_m,w_tr_left_m\n";
const ROWS: &str = "0.25,0,4.5,6\n100,0,4.5,6\n100,80,5,7\n0,80,4.5,6\n";

#[track_caller]
fn read(text: &str) -> CircuitSpec {
    CircuitSpec::new(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[test]
fn the_version_1_fixture_opens_and_is_written_back_the_same() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/circuit-v1.json");
    let spec = CircuitSpec::load(path).unwrap();
    assert_eq!(read(&spec.to_json()), spec);
    let circuit = Circuit::new(&spec).unwrap();
    assert_eq!((circuit.name(), circuit.widths_m()[0]), ("Fixture", [4.0, 7.0]));
    let places = [[-50.0, 86.6], [106.5, 0.0], [0.0, -105.5]];
    assert_eq!(
        places.map(|it| usize::from(circuit.surface_at(it.into()))),
        [GRAVEL, OLD_TARMAC, SAND]
    );
    assert_near(circuit.sectors_m()[0], 428.0, 1.0);
}

#[test]
fn a_base_is_changed_field_by_field() {
    let mut want = read("Oval");
    (want.surface, want.reversed) = ("ice".into(), true);
    assert_eq!(read(r#"{"base": "oval", "surface": "ice", "reversed": true}"#), want);
    let on_text = read(&json!({"base": ROWS, "walls": false}).to_string());
    assert_eq!((on_text.walls, on_text.points), (false, read(ROWS).points));
}

#[test]
fn a_csv_file_reads_the_same_however_a_spreadsheet_saved_it() {
    let clean = format!("{HEADINGS}{ROWS}");
    let want = read(&clean);
    assert_eq!(want.points[2], [100.0, 80.0, 7.0, 5.0]);
    let backwards = |row: &str| Vec::from_iter(row.rsplit(',')).join(",") + ",note\n";
    for text in [
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")),
        clean.replace(',', "\t"),
        clean.replace(',', "\t").replace('.', ","),
        clean.replace(',', ";").replace('.', ","),
        format!("Club circuit, 2024\n\n{}", clean.to_uppercase().replace('\n', ",,\n,,,\n")),
        format!("x,y,right,left\n{ROWS}"),
        format!("\"X (m)\",\"Y (m)\",Width Right [m],Left width\n{ROWS}"),
        format!("x_m,y_km,w_right,w_left\n{}", ROWS.replace(",80,", ",0.08,")),
        format!("x,y,right,left\n[m],[km],-,m\n{}", ROWS.replace(",80,", ",0.08,")),
        clean.replace("4.5", "4500 mm").replace("100", "100m"),
        clean.lines().map(backwards).collect(),
        ROWS.to_owned(),
        format!("My track\n{}", ROWS.replace(',', ";").replace('.', ",")),
    ] {
        assert_eq!(read(&text), want, "{text}");
    }
    let centre = |text: &str| Circuit::new(&read(text)).unwrap().centre().clone();
    for last in ["0.25,0,4.5,6", "0.3,0,4.5,6"] {
        assert_eq!(centre(&format!("{clean}{last}")), centre(&clean));
    }
}

#[test]
fn a_csv_file_may_give_one_width_or_none_and_says_what_it_did_not_read() {
    assert_eq!(read(&format!("x,y,z,width\n{ROWS}")).points[2], [100.0, 80.0, 7.0]);
    let bare = read(&format!("x,y,rechts,links\n{ROWS}"));
    assert_eq!(bare.points[2], [100.0, 80.0]);
    assert!(bare.narrow_to_fit && bare.description.ends_with("Not read: rechts, links."));
}

#[test]
fn a_bad_csv_file_is_refused_by_line() {
    let half = String::from_iter(circle(200.0)[..37].iter().map(|[x, y]| format!("{x},{y}\n")));
    for (text, words) in [
        (format!("{HEADINGS}{ROWS}1,two,3,4"), "line 6, column 2 (y): \"two\" is not a number"),
        (format!("{HEADINGS}{ROWS}1,2,3"), "line 6, column 4 (left): the cell is empty"),
        (format!("{HEADINGS}\n{ROWS}1,2,-3,9"), "line 7: a width is negative"),
        (format!("{ROWS}1,2,1,1"), "line 5: the road is 2.0 m wide"),
        (format!("x,y,right,z\n{ROWS}"), "line 1: no column is headed left"),
        (format!("x,y (yd),right,left\n{ROWS}"), "line 1, column 2 (y): the unit must be"),
        (format!("a,b,c,d\n{ROWS}"), "expected a CSV file headed x, y"),
        ("0,0,9\n90,0,9\n0,90,9".into(), "expected a CSV file headed x, y"),
        (format!("lat,lon,a,b\n{ROWS}"), "line 3: (0.0, 100.0) is not a longitude and a latitude"),
        (format!("{HEADINGS}1,2,3,4\n5,6,7,8"), "there are 2 points; a circuit takes from 3"),
        ("// Mine\n{}".into(), "not valid JSON: expected value at line 1"),
        (half, "the last point is 400 m from the first"),
    ] {
        assert_refused(CircuitSpec::new(&text), words);
    }
}

/// A hundredth of a degree each way, anticlockwise from the middle of its southern side.
fn block(longitude: f64) -> Vec<[f64; 2]> {
    let corners =
        [[0.0, 0.0], [0.005, 0.0], [0.005, 0.01], [-0.005, 0.01], [-0.005, 0.0], [0.0, 0.0]];
    corners.map(|[east, north]| [(longitude + east + 180.0) % 360.0 - 180.0, 60.0 + north]).into()
}

fn feature(kind: &str, coordinates: Value) -> Value {
    json!({"type": "Feature", "properties": null, "geometry": {"type": kind, "coordinates": coordinates}})
}

fn collection(features: &[Value]) -> String {
    json!({"type": "FeatureCollection", "features": features}).to_string()
}

/// At 60 degrees north, a degree is 55,800 m of longitude and 111,412 m of latitude.
#[test]
fn degrees_become_metres_east_and_north_of_the_start_even_across_the_date_line() {
    for longitude in [10.0, 179.999] {
        let spec = read(&feature("LineString", json!(block(longitude))).to_string());
        let circuit = Circuit::new(&spec).unwrap();
        let reach_m =
            |way: Vec2| circuit.centre().points().iter().map(|it| it.dot(way)).fold(0.0, f64::max);
        assert_near(circuit.centre().points()[0].length(), 0.0, 0.01);
        assert_near(reach_m(Vec2::new(1.0, 0.0)), 279.0, 0.05);
        assert_near(reach_m(Vec2::new(0.0, 1.0)), 1114.12, 0.05);
        super::soundness::assert_sound(&circuit);
    }
}

#[test]
fn the_lap_is_found_in_any_shape_of_geojson() {
    let ring = block(10.0);
    let line = feature("LineString", json!(ring));
    let want = read(&line.to_string());
    let backwards = Vec::from_iter(ring[1..4].iter().rev());
    let rows = String::from_iter(ring.iter().map(|[lon, lat]| format!("{lat},{lon}\n")));
    for text in [
        line["geometry"].to_string(),
        feature("Polygon", json!([ring])).to_string(),
        feature("MultiPolygon", json!([[ring]])).to_string(),
        feature("LineString", ring.iter().map(|[x, y]| json!([x, y, 45.0])).collect()).to_string(),
        feature("MultiLineString", json!([ring[..2], ring[3..], backwards])).to_string(),
        collection(&[
            feature("Point", json!(ring[0])),
            feature("LineString", json!(ring[..2])),
            line.clone(),
        ]),
        format!("Latitude,Longitude\n{rows}"),
    ] {
        assert_eq!(read(&text), want, "{text}");
    }
    let mut named = line;
    named["properties"] = json!({"Name": "Block", "width": "9.5 m"});
    let spec = read(&named.to_string());
    assert_eq!((spec.name.as_str(), spec.width_m), ("Block", 9.5));
}

#[test]
fn bad_geojson_is_refused_by_place() {
    let (ring, line) = (block(10.0), |points: Value| feature("LineString", points));
    for (features, words) in [
        (vec![], "there is no line in it"),
        (vec![line(json!(ring)); 2], "2 closed lines, among them features[0].geometry.coordinates"),
        (vec![line(json!(ring[..2])), line(json!(ring[3..]))], "leads on to 0 other lines"),
        (
            vec![line(json!([[1, 2], [1, "2"]]))],
            "geometry.coordinates[1]: give [longitude, latitude]",
        ),
        (vec![line(json!([[5e5, 4e6], [1, 2]]))], "coordinates[0]: (500000.0, 4000000.0) is not a"),
        (vec![line(json!([]))], "coordinates must hold at least two positions"),
        (vec![line(json!([[0, 0], [9, 0], [9, 9], [0, 0]]))], "it must be from 60 to 50000 m"),
        (vec![feature("Curve", json!(ring))], "features[0].geometry.type is \"Curve\""),
    ] {
        assert_refused(CircuitSpec::new(&collection(&features)), words);
    }
}
