//! The C and C# manuals quote only code that their suites compile and run.

use std::fs;

use crate::shell::root;

/// Without indentation, which a quotation loses.
fn flush_left(code: &str) -> String {
    code.lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

fn assert_quotes(page: &str, language: &str, sources: &[&str]) {
    let read = |name| flush_left(&fs::read_to_string(root().join(name)).unwrap());
    let code: String = sources.iter().copied().map(read).collect();
    let (text, fence) = (read(page), format!("```{language}\n"));
    assert!(text.contains(&fence), "{page} has no code");
    for rest in text.split(&fence).skip(1) {
        let (quotation, _) = rest.split_once("\n```").unwrap();
        // The `package` suite builds the C guide's whole program from the page itself.
        let is_program = quotation.contains("int main(void)");
        // The `csharp` suite does the same with a script for Godot.
        let is_script = quotation.starts_with(super::engines::GODOT_SCRIPT);
        assert!(
            is_program || is_script || code.contains(quotation),
            "{page} has code that is not in {sources:?}:\n{quotation}"
        );
    }
}

#[test]
fn the_c_manual_quotes_the_examples() {
    assert_quotes("docs/guides/c.md", "c", &["ffi/c/examples/drive.c", "ffi/c/examples/race.c"]);
}

#[test]
fn the_csharp_manual_quotes_a_test() {
    assert_quotes(
        "docs/guides/csharp.md",
        "csharp",
        &["tests/csharp/ManualTests.cs", "tests/csharp/HostingTests.cs"],
    );
}

#[test]
fn the_wheel_manual_quotes_a_test_in_each_language() {
    assert_quotes("docs/guides/wheels.md", "gdscript", &["tests/godot/wheel_driver.gd"]);
    assert_quotes("docs/guides/wheels.md", "c", &["tests/c/wheels.c"]);
    assert_quotes("docs/guides/wheels.md", "csharp", &["tests/csharp/WheelTests.cs"]);
}
