//! Reading .tir files as vendors and editors write them.

use gripline::{CarSpec, ErrorKind, Tyre, TyreForces, TyrePoint, text};

use super::{MADE_UP, edited, fitting, line_of, random_points, without, worst_share};

fn readings(tyre: &Tyre) -> Vec<TyreForces> {
    random_points(50).map(|point| tyre.forces(point)).collect()
}

#[track_caller]
fn assert_same(what: &str, tir: &str, clean: &str) {
    let read = |tir| readings(&Tyre::from_tir(tir).unwrap_or_else(|e| panic!("{what}: {e}")));
    assert!(read(tir) == read(clean), "{what} reads differently");
}

#[track_caller]
fn assert_says(tir: &str, words: &str) {
    let error = Tyre::from_tir(tir).map(|_| ()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidData);
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn layout_case_and_comments_change_nothing() {
    let tables = "[SHAPE]\n{radial width}\n 1.0 0.0\n 0.9 1.0\n[ACME]\nRIG = 'A=1'\nNOTE = ''\n";
    for (what, tir) in [
        ("CRLF", MADE_UP.replace('\n', "\r\n")),
        ("CR", MADE_UP.replace('\n', "\r")),
        ("a BOM before a key", format!("\u{FEFF}PCX1 = 1.58\n{}", without(&["PCX1"]))),
        ("lower case", MADE_UP.to_lowercase()),
        ("tabs", MADE_UP.replace(" = ", "\t=").replace('\n', " \n\n\t")),
        ("comments", MADE_UP.replace('\n', "$PDX1 = 9\n! PDY1 = 9\n$---- [units]\n")),
        ("no quotes", MADE_UP.replace('\'', "")),
        ("decimal commas", MADE_UP.replace('.', ",")),
        ("a title", format!("LS series, rig 2\n{MADE_UP}")),
        ("tables and vendor sections", format!("{tables}{MADE_UP}{tables}")),
        ("MASS as a number", format!("{MADE_UP}[INERTIA]\nMASS = 9.3\nIXX =\n")),
        ("a repeated line", format!("{MADE_UP}FNOMIN = 4500.0")),
        ("a lost heading", MADE_UP.replace("[MODEL]", "")),
        ("no FITTYP", without(&["FITTYP", "PROPERTY_FILE_FORMAT"])),
        ("exponents", edited(&[("FNOMIN", "+4.5000e+003"), ("PKX1", "2.25D1"), ("LHX", ".9")])),
        ("unit spellings", edited(&[("FORCE", "'Newton'"), ("ANGLE", "\"radian\"")])),
    ] {
        assert_same(what, &tir, MADE_UP);
    }
}

#[test]
fn utf_16_and_latin_1_read_as_utf_8_does() {
    let tir = format!("$ 20 °C\n{MADE_UP}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{FEFF}{tir}").encode_utf16().flat_map(bytes).collect()
    };
    let latin1 = tir.chars().map(|c| c as u8).collect();
    let with_bom = format!("\u{FEFF}{tir}").into_bytes();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1, with_bom] {
        assert_eq!(text::decode(&bytes), tir);
    }
}

#[test]
fn what_is_absent_is_zero_but_scaling_factors_are_one_and_pky4_is_two() {
    let defaults = [("PDX3", "0"), ("LMUY", "1"), ("PKY4", "2")];
    assert_same("absent", &without(&defaults.map(|(key, _)| key)), &edited(&defaults));
    assert_same("empty", &edited(&defaults.map(|(key, _)| (key, ""))), &edited(&defaults));
}

#[test]
fn other_units_are_converted() {
    let converted = edited(&[
        ("LENGTH", "'mm'"),
        ("FORCE", "'kN'"),
        ("ANGLE", "'degrees'"),
        ("TIME", "'millisecond'"),
        ("UNLOADED_RADIUS", "320"),
        ("FNOMIN", "4.5"),
        ("LONGVL", "20"),
        ("CAMMAX", "7.161972"),
    ]);
    // Only a car holds camber to CAMMAX.
    let [got, want] =
        [&converted, MADE_UP].map(|tir| readings(&Tyre::from_tir(tir).unwrap().on_car().unwrap()));
    let columns: [fn(&TyreForces) -> f32; 3] = [|f| f.fy_n, |f| f.my_nm, |f| f.mz_nm];
    for column in columns {
        let pairs = got.iter().zip(&want).map(|(got, want)| (column(got), column(want).into()));
        assert!(worst_share(pairs) < 1e-5);
    }
}

#[test]
fn an_error_names_the_line_and_the_key() {
    for (key, value) in
        [("PDX1", "1.1.4"), ("PKY1", "NaN"), ("QBZ1", "1e99"), ("FNOMIN", "4,500"), ("FORCE", "ox")]
    {
        let words = format!("line {}: {key} is '{value}'", line_of(key));
        assert_says(&edited(&[(key, value)]), &words);
        assert_says(&edited(&[(key, value)]).replace('\n', "\r\n"), &words);
    }
    assert_says(&format!("{MADE_UP}PCX1 = 2"), &format!("but 1.58 on line {}", line_of("PCX1")));
    for separator in [" ", ": ", "\t", ","] {
        let tir = MADE_UP.replace("PKY1 = ", &format!("PKY1{separator}"));
        assert_says(&tir, &format!("line {}: put = between PKY1", line_of("PKY1")));
    }
}

#[test]
fn a_file_that_is_no_tyre_is_refused() {
    for other in ["", "fz,kappa\n1,2", "{\"version\": 1}", "\0\0\0"] {
        assert_says(other, "not a Magic Formula tyre file");
    }
    assert_says(&without(&["FNOMIN"]), "FNOMIN is missing");
    assert_says(&edited(&[("LFZO", "0")]), "LFZO");
    let error = Tyre::load("absent.tir").unwrap_err();
    assert!(error.kind() == ErrorKind::Io && error.to_string().starts_with("absent.tir: "));
}

#[test]
fn a_car_refuses_a_tyre_that_would_push_the_wrong_way() {
    let tir = edited(&[("PKY1", "20.5")]);
    let point = TyrePoint { load_n: 4000.0, slip_angle_rad: 0.1, ..TyrePoint::default() };
    assert!(Tyre::from_tir(&tir).unwrap().forces(point).fy_n > 0.0);
    let message = CarSpec::new("coupe").unwrap().with(&fitting(&tir)).unwrap_err().to_string();
    assert!(message.contains("axles[0].tyre") && message.contains("PKY1"), "{message}");
}

#[test]
fn a_file_may_be_one_mebibyte_and_no_more() {
    let full = MADE_UP.to_owned() + &"\n".repeat((1 << 20) - MADE_UP.len());
    assert_same("a full file", &full, MADE_UP);
    assert_says(&(full + "\n"), "larger than the limit of 1024 KiB");
    let message = Tyre::from_tir(&edited(&[("PDX1", &"é".repeat(9000))])).unwrap_err().to_string();
    assert!(message.chars().count() < 200, "a message quotes the whole of a long value");
}

#[test]
fn a_file_cut_short_anywhere_is_refused_or_gives_finite_forces() {
    let point = random_points(1).next().unwrap();
    let tyres = (0..MADE_UP.len()).filter_map(|end| Tyre::from_tir(&MADE_UP[..end]).ok());
    for tyre in tyres.flat_map(|tyre| [tyre.on_car().ok(), Some(tyre)]).flatten() {
        let f = tyre.forces(point);
        assert!([f.fx_n, f.fy_n, f.mx_nm, f.my_nm, f.mz_nm].iter().all(|f| f.is_finite()), "{f:?}");
    }
}
