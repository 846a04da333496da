//! `gripline track`.

use std::f64::consts::TAU;

use gripline::{CarSpec, RoadTest, Shelf};
use serde_json::json;

use crate::desk::Desk;

/// With `ring.csv`: anticlockwise round (1000, 0) at 100 m, with 4 m of road outside and 6 inside.
pub fn desk() -> Desk {
    let rows = (0..120).map(|step| {
        let (sine, cosine) = (TAU * f64::from(step) / 120.0).sin_cos();
        format!("{},{},4,6\n", 1000.0 + 100.0 * cosine, 100.0 * sine)
    });
    let desk = Desk::new();
    desk.write(
        "ring.csv",
        "# x_m,y_m,w_tr_right_m,w_tr_left_m\n".to_owned() + &String::from_iter(rows),
    );
    desk
}

fn line(desk: &Desk, options: &str) -> Vec<[f64; 2]> {
    desk.text(&format!("track ring.csv --line line.csv {options}"));
    let point = |row: &str| row.split_once(',').map(|(x, y)| [x, y].map(|it| it.parse().unwrap()));
    desk.read("line.csv").strip_prefix("x_m,y_m\n").unwrap().lines().filter_map(point).collect()
}

#[test]
fn the_line_is_in_the_files_own_frame_for_a_car_of_that_width() {
    let desk = desk();
    for (options, east_m, radius_m, goes_north) in [
        ("", 1000.0, 103.25, true),
        ("--width 3 --reverse", 1000.0, 102.5, false),
        ("--width 200cm --mirror", -1000.0, 103.0, true),
    ] {
        let points = line(&desk, options);
        assert!((points.len() as f64 - TAU * radius_m).abs() < 1.0);
        assert!(points.iter().all(|[x, y]| ((x - east_m).hypot(*y) - radius_m).abs() < 0.06));
        assert_eq!(points[1][1] > 0.0, goes_north);
    }
}

#[test]
fn the_summary_gives_the_circuits_figures() {
    let desk = desk();
    let json = desk.json("track ring.csv");
    assert_eq!([&json["name"], &json["width_m"]], [&json!("ring"), &json!([10.0, 10.0])]);
    assert!((json["length_m"].as_f64().unwrap() - TAU * 100.0).abs() < 0.01);
    assert!((json["line"]["bending_per_m"].as_f64().unwrap() - TAU / 103.25).abs() < 1e-4);
    assert!(desk.text("track figure_eight").contains("Crossings       508 with 920 m"));
    assert_eq!(desk.json("track oval --road-width 9")["width_m"], json!([9.0, 9.0]));
    assert!(Shelf::Circuits.names().all(|name| desk.text("track").contains(name)));
}

#[test]
fn a_cars_ideal_lap_of_a_ring_is_at_its_skid_pad_grip() {
    let (desk, car) = (desk(), CarSpec::new("hatchback").unwrap());
    let radius_m = 104.0 - 0.5 * f64::from(car.body.size_m[0]);
    for surface in ["tarmac", "snow"] {
        let test = RoadTest::run(&car, car.surface_id(surface).unwrap()).unwrap();
        let speed_mps = (f64::from(test.skidpad_g) * 9.81 * radius_m).sqrt();
        let json = desk.json(&format!("track ring.csv --car hatchback --surface {surface}"));
        let share = json["plan"]["ideal_lap_s"].as_f64().unwrap() * speed_mps / (TAU * radius_m);
        assert!((share - 1.0).abs() < 0.02, "{surface}: {share}");
        assert_eq!(json["plan"]["braking_points"], json!([]));
    }
    desk.refuses("track ring.csv --tyres slick", "--car");
}

#[test]
fn each_braking_point_is_printed_and_on_the_map() {
    let desk = desk();
    let text = desk.text("track oval --car coupe --plot map.svg");
    let (json, svg) = (desk.json("track oval --car coupe"), desk.read("map.svg"));
    let points = json["plan"]["braking_points"].as_array().unwrap();
    assert_eq!((points.len(), svg.matches("<circle").count()), (2, 2));
    for point in points {
        let [from, to] = ["from_mps", "to_mps"].map(|key| 3.6 * point[key].as_f64().unwrap());
        let words = format!("{from:.0} to {to:.0} km/h");
        assert!(text.contains(&words) && svg.contains(&words), "{text}");
    }
}

#[test]
fn a_saved_circuit_reads_back_and_a_base_is_found_beside_its_file() {
    let desk = desk();
    desk.write("saved.json", "my edits");
    desk.refuses("track ring.csv --save saved.json", "add --force");
    assert_eq!(desk.read("saved.json"), "my edits");
    let want = desk.json("track ring.csv --reverse --save saved.json --force");
    assert_eq!(desk.json("track saved.json"), want);
    desk.write("in/back.json", r#"{"base": "../ring.csv", "reversed": true}"#);
    assert_eq!(desk.json("track in/back.json"), want);
    assert_eq!(desk.json("track in/back.json --reverse"), desk.json("track ring.csv"));
    desk.write("self.json", r#"{"base": "self.json"}"#);
    desk.refuses("track self.json", "is one its own base?");
}

#[test]
fn the_map_holds_the_whole_circuit_and_its_name_stays_text() {
    let desk = desk();
    desk.write("named.json", r#"{"base": "ring.csv", "name": "<b>&"}"#);
    desk.text("track named.json --plot map.svg");
    let svg = desk.read("map.svg");
    assert!(svg.contains("&lt;b&gt;&amp;") && !svg.contains("<b>"));
    // The walls, 224 m across, take 900 pixels round (600, 590).
    let (_, rest) = svg.split_once("<polyline points=\"").unwrap();
    let pairs = rest.split(' ').map_while(|pair| pair.split_once(','));
    let points = Vec::from_iter(pairs.map(|(x, y)| [x, y].map(|it| it.parse::<f64>().unwrap())));
    let radius = |[x, y]: &[f64; 2]| (x - 600.0).hypot(y - 590.0);
    assert!(points.len() > 100 && points[1][1] < 590.0, "north is not up");
    assert!(points.iter().all(|point| (radius(point) - 103.25 * 900.0 / 224.0).abs() < 0.5));
}

#[test]
fn bad_input_names_the_file_and_leaves_the_outputs_alone() {
    let desk = desk();
    desk.write("line.csv", "old");
    desk.write("bad.csv", desk.read("ring.csv") + "1,2,x,4");
    for (arguments, words) in [
        ("bad.csv", "bad.csv: line 122, column 3 (right)"),
        ("nowhere", "no such file, and not among the built-in circuits: test_loop"),
        ("ring.csv --width 11", "ring.csv: the road is 10.00 m wide at 0 m, point (1100, 0)"),
        ("ring.csv --width -1", "the car's width is -1 m"),
        ("ring.csv --road-width 9", "ring.csv has its own widths"),
        ("ring.csv --save ring.csv", "ring.csv is an input"),
        ("ring.csv --plot no/map.svg", "cannot write no/map.svg"),
        ("ring.csv --plot line.csv", "line.csv is named for two outputs"),
    ] {
        desk.refuses(&format!("track {arguments} --line line.csv"), words);
        assert_eq!(desk.read("line.csv"), "old");
    }
}
