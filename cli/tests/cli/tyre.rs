//! `gripline tyre`: the summary and the plot.

use crate::desk::{Desk, MADE_UP, curves_inside_their_charts};

#[test]
fn the_summary_gives_the_friction_and_stiffness_that_the_coefficients_mean() {
    let desk = Desk::new();
    let tir = "FNOMIN=4000\nPCX1=1.6\nPDX1=1.2\nPKX1=20\nPCY1=1.5\nPDY1=0.9\nPKY1=-15\nPKY2=1";
    desk.write("plain.tir", tir);
    let json = desk.json("tyre plain.tir");
    // With E = 0 the peak is where C atan(Bx) is a right angle, and B is K / (C D).
    for (way, shape, friction, stiffness) in
        [("longitudinal", 1.6, 1.2, 20.0), ("lateral", 1.5, 0.9, 15.0)]
    {
        let peak_slip = (std::f64::consts::FRAC_PI_2 / shape).tan() * shape * friction / stiffness;
        for (key, want) in [
            ("peak_friction", friction),
            ("peak_slip", peak_slip),
            ("stiffness_n", stiffness * 4e3),
        ] {
            let got = json["loads"][1][way][key].as_f64().unwrap();
            assert!((got / want - 1.0).abs() < 0.005, "{way} {key}: {got}, not {want}");
        }
    }
    let text = desk.text("tyre plain.tir");
    assert!(text.contains("nominal load 4000 N") && text.contains("1.20"), "{text}");
    assert!(text.contains("no combined-slip coefficients for fx and fy"), "{text}");
}

#[test]
fn a_complete_file_is_not_said_to_lack_anything_on_either_side() {
    let desk = Desk::new();
    desk.write("right.tir", MADE_UP.replace("'LEFT'", "'RIGHT'"));
    for tyre in ["tyre.tir", "right.tir", "road"] {
        let json = desk.json(&format!("tyre {tyre}"));
        assert_eq!(json["combined_slip_filled_in"], serde_json::json!([]), "{tyre}");
        assert!(json["unfit_for_car"].is_null());
    }
}

#[test]
fn the_summary_says_why_a_car_would_refuse_a_tyre() {
    let desk = Desk::new();
    desk.write("flipped.tir", MADE_UP.replace("PKY1 = -", "PKY1 = "));
    assert!(desk.text("tyre flipped.tir").contains("A car cannot use this tyre: PKY1"));
    desk.refuses("tyre flipped.tir --on-car", "flipped.tir: PKY1");
}

#[test]
fn the_plot_replaces_its_file_with_curves_that_stay_in_their_charts() {
    let desk = Desk::new();
    desk.write("out.svg", "old ".repeat(100_000));
    desk.json("tyre tyre.tir --plot out.svg");
    let svg = desk.read("out.svg");
    assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"));
    for heading in ["Driving and braking", "Cornering", "Aligning moment", "Friction ellipse"] {
        assert!(svg.contains(heading), "{heading}");
    }
    let curves = curves_inside_their_charts(&svg);
    assert_eq!(curves.len(), 3 * 3 + 8);
    // Down the page is up in y. Fx rises with slip ratio, and Fy falls with slip angle.
    let rise = |curve: &[[f32; 2]]| curve[0][1] - curve[curve.len() - 1][1];
    assert!(rise(&curves[2]) > 100.0 && rise(&curves[5]) < -100.0);
}

#[test]
fn pressure_reaches_the_summary_the_points_and_the_plot() {
    let desk = Desk::new();
    desk.write("p.tir", format!("{MADE_UP}\nNOMPRES = 200000\nPPX3 = -0.2\n"));
    desk.write("points.csv", "fz,kappa,alpha,gamma\n4000,0.15,0,0");
    let ratio = |command: &str, pointer: &str, pressure: &str| {
        let figure = |more: &str| {
            desk.json(&format!("tyre p.tir {command} {more}")).pointer(pointer)?.as_f64()
        };
        figure(&format!("--pressure {pressure}")).unwrap() / figure("").unwrap()
    };
    // Friction goes as 1 - 0.2 dpi, and a car follows it as far as dpi = 0.5.
    let friction = "/loads/1/longitudinal/peak_friction";
    for (command, pointer, pressure, want) in [
        ("", friction, "300000", 0.9),
        ("", friction, "4bar", 0.8),
        ("--on-car", friction, "400kPa", 0.9),
        ("--eval points.csv", "/points/0/fx", "43.5psi", 0.9),
    ] {
        let got = ratio(command, pointer, pressure);
        assert!((got - want).abs() < 0.01, "{command} at {pressure}: {got}");
    }
    assert!(!desk.text("tyre p.tir --pressure 4bar --plot high.svg").contains("no combined-slip"));
    desk.text("tyre p.tir --plot nominal.svg");
    let [high, nominal] = ["high.svg", "nominal.svg"].map(|name| desk.read(name));
    assert!(high.contains("p.tir at 400 kPa"));
    assert_ne!(curves_inside_their_charts(&high)[1], curves_inside_their_charts(&nominal)[1]);

    desk.refuses("tyre p.tir --pressure 2.4", "p.tir: the pressure is 2.4 Pa");
    desk.refuses("tyre p.tir --pressure 2atm", "2.4bar");
    desk.refuses("tyre tyre.tir --pressure 2bar", "no pressure terms");
}

#[cfg(unix)]
#[test]
fn a_files_name_stays_text_in_the_plot() {
    let desk = Desk::new();
    desk.write("<b>R&D.tir", MADE_UP);
    desk.text("tyre <b>R&D.tir --plot out.svg");
    let svg = desk.read("out.svg");
    assert!(svg.contains("&lt;b&gt;R&amp;D.tir") && !svg.contains("<b>"));
}

#[test]
fn a_refused_command_leaves_every_file_as_it_was() {
    let desk = Desk::new();
    desk.write("out.svg", "old");
    desk.write("bad.tir", "\nPDX1 = one");
    desk.refuses("tyre bad.tir --plot out.svg", "bad.tir: line 2: PDX1");
    desk.refuses("tyre tyre.tir --eval absent.csv --plot out.svg", "absent.csv");
    desk.refuses("tyre tyre.tir --plot ./tyre.tir", "is an input");
    desk.refuses("tyre tyre.tir --plot absent/out.svg", "cannot write absent/out.svg");
    assert_eq!([desk.read("out.svg"), desk.read("tyre.tir")], ["old", MADE_UP]);
}
