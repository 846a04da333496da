//! Heights and banking from each kind of file.

use gripline::math::Random;

use super::*;

const COUNT: u32 = 400;
const RADIUS_M: f64 = 500.0;

/// A circle that starts at its eastern point, with one hill of 20 m each way.
fn rows<T>(row: impl FnMut((f64, f64, f64)) -> T) -> Vec<T> {
    let point = |step: u32| (TAU * f64::from(step) / f64::from(COUNT)).sin_cos();
    (0..COUNT)
        .map(point)
        .map(|(sine, cosine)| (RADIUS_M * cosine, RADIUS_M * sine, 20.0 * sine))
        .map(row)
        .collect()
}

fn csv(headings: &str, row: impl FnMut((f64, f64, f64)) -> String) -> String {
    format!("{headings}\n{}\n", rows(row).join("\n"))
}

/// Near the equator.
fn degrees(x: f64, y: f64) -> [f64; 2] {
    [x / 111_319.5, y / 110_574.3]
}

fn gpx(mut height: impl FnMut(f64) -> String) -> String {
    let points = rows(|(x, y, z)| {
        format!(
            r#"<trkpt lat="{1}" lon="{0}">{2}</trkpt>"#,
            degrees(x, y)[0],
            degrees(x, y)[1],
            height(z)
        )
    });
    format!(
        "<?xml version=\"1.0\"?>\n<gpx xmlns=\"http://www.topografix.com/GPX/1/1\"><trk><name>A &amp; B</name><trkseg>\n{}</trkseg></trk></gpx>",
        points.join("\n")
    )
}

/// How far its heights are from the hill's at worst, once the mean is taken out, and how sharp its sharpest bump is.
fn faults(text: &str) -> [f64; 2] {
    let built = circuit(&text.into());
    let (centre, along_m) = (built.centre(), (0..3140).map(f64::from));
    let errors_m: Vec<_> = along_m
        .clone()
        .map(|it| centre.height_m(it) - 20.0 * (TAU * it / centre.length_m()).sin())
        .collect();
    let mean_m = errors_m.iter().sum::<f64>() / 3140.0;
    let bumps = along_m.map(|it| {
        (centre.height_m(it - 4.0) - 2.0 * centre.height_m(it) + centre.height_m(it + 4.0)).abs()
            / 16.0
    });
    [errors_m.iter().map(|it| (it - mean_m).abs()).fold(0.0, f64::max), bumps.fold(0.0, f64::max)]
}

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let message = CircuitSpec::new(text).and_then(|it| Circuit::new(&it)).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn heights_come_from_csv_geojson_and_gpx() {
    let positions = rows(|(x, y, z)| [degrees(x, y)[0], degrees(x, y)[1], 800.0 + z]);
    for text in [
        csv("x,y,z", |(x, y, z)| format!("{x},{y},{z}")),
        csv("East (m);North (m);Elevation (ft)", |(x, y, z)| format!("{x};{y};{}", z / 0.3048)),
        csv("Time,GPS Latitude,GPS Longitude,GPS Altitude", |(x, y, z)| {
            format!("1,{},{},{z}", degrees(x, y)[1], degrees(x, y)[0])
        }),
        json!({ "type": "LineString", "coordinates": positions }).to_string(),
        gpx(|z| format!("<ele>{}</ele>", z + 160.0)),
    ] {
        assert!(faults(&text)[0] < 0.06, "{:?}: {}", faults(&text), &text[..60]);
    }
    assert_eq!(CircuitSpec::new(&gpx(|_| String::new())).unwrap().name, "A & B");
    assert!(
        [gpx(|_| String::new()), gpx(|_| "<ele>160</ele>".into())]
            .iter()
            .all(|it| circuit(&json!(it)).is_level())
    );
}

#[test]
fn noisy_gps_heights_are_smoothed_and_the_hill_is_kept() {
    let mut random = Random::new(1);
    // Each is up to 5 m out, every 8 m.
    let noisy = gpx(|z| format!("<ele>{}</ele>", z + f64::from(random.between(-5.0, 5.0))));
    let in_steps = gpx(|z| format!("<ele>{}</ele>", z.round()));
    let mut drift_m = 0.0;
    let drifting = gpx(|z| format!("<ele>{}</ele>", z + *(drift_m += 0.02, &drift_m).1));
    // At 60 m/s, a bump of 1 / 1200 m takes under a third of the car's weight.
    for (text, within_m) in [(noisy, 2.0), (in_steps, 0.4), (drifting, 1.0)] {
        let [error_m, bump] = faults(&text);
        assert!(error_m < within_m && bump < 1.0 / 1200.0, "{error_m} m, {bump}");
    }
}

#[test]
fn banking_comes_from_a_column_in_either_unit_or_from_pairs_of_edges() {
    let edges = |(x, y, z): (f64, f64, f64)| {
        // The pairs are skewed along the road, and so up its slope.
        let [left, right] = [(0.99, 0.004), (1.01, -0.004)].map(|(share, turn): (f64, f64)| {
            [
                share * (x - turn * y),
                share * (y + turn * x),
                z + 0.04 * x * turn + (share - 1.0) * 500.0 * 0.2,
            ]
        });
        format!("{},{},{},{},{},{}", right[0], right[1], right[2], left[0], left[1], left[2])
    };
    let banking_rad = -0.2_f64.atan();
    for text in [
        csv("x_m,y_m,banking_rad", |(x, y, _)| format!("{x},{y},{banking_rad}")),
        csv("x,y,Bank (deg)", |(x, y, _)| format!("{x},{y},{}", banking_rad.to_degrees())),
        csv("x,y,banking", |(x, y, _)| format!("{x},{y},{}", banking_rad.to_degrees())),
        csv(
            "right_bound_x,right_bound_y,right_bound_z,left_bound_x,left_bound_y,left_bound_z",
            edges,
        ),
    ] {
        let built = circuit(&text.into());
        [0.0, 700.0, 1600.0].iter().for_each(|&at_m| {
            assert_near(
                built.centre().banking_rad(at_m) as f32,
                banking_rad as f32,
                0.01,
                "the banking",
            )
        });
    }
}

#[test]
fn a_file_that_could_be_misread_is_refused_with_the_cause() {
    assert_refused(
        &csv("x,y,banking", |(x, y, _)| format!("{x},{y},0.3")),
        "head it banking_deg or banking_rad",
    );
    assert_refused(
        &csv("x,y,banking_rad", |(x, y, _)| format!("{x},{y},20")),
        "line 2: the banking is 20.00 rad",
    );
    assert_refused(&csv("x,y,z", |(x, y, z)| format!("{x},{z},{y}")), "Y looks like the height");
    assert_refused(
        &csv("X,Y", |(x, y, _)| format!("{},{}", degrees(x, y)[0] + 9.0, degrees(x, y)[1] + 45.0)),
        "X and Y look like degrees",
    );
    assert_refused(&gpx(|_| "<ele>high</ele>".into()), "line 3: ele is \"high\"");
    assert_refused(&gpx(|_| "<ele>".into()), "nested over 64 deep");
    assert_refused(&gpx(|_| String::new())[..900], "not valid XML");
    assert_refused("<kml></kml>", "of <kml>, but not GPX");
    assert_refused(r#"{"base": "oval", "heights_m": [1, 2]}"#, "heights_m has 2 numbers");
    let mut cliff = crate::game::ring(50.0, 8.0);
    cliff["heights_m"] = json!(Vec::from_iter((0..72).map(|it| if it < 30 { 0 } else { 40 })));
    assert_refused(&cliff.to_string(), "steeper than 45 degrees");
}

#[test]
fn an_empty_height_lies_between_its_neighbours_and_an_empty_column_is_no_column() {
    let mut index = 0;
    let patchy = csv("x,y,height", |(x, y, z)| {
        index += 1;
        format!("{x},{y},{}", if index % 4 == 2 { z.to_string() } else { String::new() })
    });
    // A chord over four rows misses the hill by 20 m x (4 x 2 pi / 400)^2 / 8, which is 1 cm.
    assert!(faults(&patchy)[0] < 0.05);
    assert!(
        circuit(&json!(csv("x,y,height,banking", |(x, y, _)| format!("{x},{y},,")))).is_level()
    );
}
