//! From bytes and files to text.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use gripline::text::{decode, read};

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn windows_1252_keeps_its_punctuation() {
    assert_eq!(decode(b"\x93Coup\xE9\x94 \x96 1\x92250 \x80"), "“Coupé” – 1’250 €");
}

#[test]
fn a_long_column_of_degrees_in_latin_1_is_not_taken_for_another_script() {
    assert_eq!(decode(&b"45,61\xB0;9,28\xB0\n".repeat(500)), "45,61°;9,28°\n".repeat(500));
}

#[test]
fn what_another_program_added_to_a_marked_file_does_not_spoil_it() {
    assert_eq!(decode(b"\xEF\xBB\xBF20 \xB0C"), "20 °C");
    assert_eq!(decode(b"\xFF\xFE{\0}\0\n"), "{}");
}

#[test]
fn the_limit_holds_for_the_text_as_utf_8_and_no_text_is_cut_short() {
    let path = scratch("euros.txt");
    // Each byte becomes three, and 341 of them are 1,023.
    for count in 335..350 {
        fs::write(&path, vec![0x80; count]).unwrap();
        assert_eq!(read(&path, 1024).ok(), (count <= 341).then(|| "€".repeat(count)), "{count}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_over_the_limit_is_refused_unread_and_a_stream_at_the_limit() {
    const LIMIT: usize = 1 << 20;
    let bytes_read = || -> usize {
        let counts = fs::read_to_string("/proc/thread-self/io").unwrap();
        counts.split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    let path = scratch("large.txt");
    File::create(&path).unwrap().set_len(LIMIT as u64 + 1).unwrap();
    for (path, is_read) in [(path.as_path(), false), (Path::new("/dev/zero"), true)] {
        let before = bytes_read();
        let refusal = read(path, LIMIT).unwrap_err().to_string();
        assert!(refusal.ends_with("larger than the limit of 1024 KiB"), "{refusal}");
        assert_eq!(bytes_read() - before > LIMIT, is_read, "{}", path.display());
    }
}

#[test]
fn json_cannot_hide_from_its_limits_inside_a_string() {
    let refusal = gripline::check_json(r#"{"a": {"$serde_json::private::RawValue": "[0]"}}"#);
    assert!(refusal.unwrap_err().to_string().contains("is a reserved key"));
}
