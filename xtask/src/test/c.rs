//! The C ABI from real C and C++.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::mock_wheel;
use crate::package::toolchain::Toolchain;
use crate::package::{self, Build, platform};
use crate::shell::{build_dev, program, read, root, run, target, tool};

const STRICT: [&str; 6] = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-O1", "-Iinclude"];
/// Even the box truck passes this in the example's six seconds of full throttle.
const EXAMPLE_SPEED_KMH: f32 = 35.0;
/// The C tests that replay the fixtures, and compare their hashes with the golden ones.
pub const GOLDEN: [&str; 3] = [
    "the_recorded_drive_gives_the_recorded_hash",
    "each_recorded_match_gives_its_recorded_hash",
    "the_recorded_ghosts_verify",
];

pub fn test() -> Result<()> {
    let (c, cpp) = (|| tool("CC", "cc"), tool("CXX", "c++")?);
    let library = libraries()?.c_plugin();
    let folder = target().join("c");

    let header =
        compile(cpp, "c++17", &["tests/c/header.cpp".into()], &library, &folder.join("header"))?;
    run(&mut program(header))?;

    let example = |name: &str| {
        let source = [format!("ffi/c/examples/{name}.c").into()];
        compile(c()?, "c99", &source, &library.with_extension("a"), &folder.join(name))
    };
    let drive = example("drive")?;
    for file in fs::read_dir(root().join("rust_physics/data/cars"))? {
        let path = file?.path();
        // A trailer has no engine.
        if !fs::read_to_string(&path)?.contains("\"coupling\"") {
            check_drive(&drive, &path.file_stem().unwrap_or_default().to_string_lossy())?;
        }
    }
    check_race(&example("race")?)?;
    check_released(&library, &folder)?;

    run(mock_wheel::plugged_into(&mut program(compile_tests(c()?, &library, &folder)?))?)
}

/// Builds the released program against the released header. Beside it goes a file that includes today's header
/// too, so the compiler refuses any constant or signature that differs, and the linker any function that is gone.
/// Only a limit may differ, by rising.
fn check_released(library: &Path, folder: &Path) -> Result<()> {
    let header = fs::read_to_string(root().join("tests/released/gripline.h"))?;
    let today = fs::read_to_string(root().join("include/gripline.h"))?;
    let (functions, constants) = (declared(&header, "gripline_"), declared(&header, "GRIPLINE_"));
    let kept = [declared(&today, "gripline_"), declared(&today, "GRIPLINE_")].concat();
    let gone = Vec::from_iter(functions.iter().chain(&constants).filter(|it| !kept.contains(it)));
    ensure!(gone.is_empty() && !functions.is_empty(), "the header has lost {gone:?}");

    let table: String = functions.iter().map(|it| format!("  (Function){it},\n")).collect();
    let limits = Vec::from_iter(constants.iter().filter(|it| it.starts_with("GRIPLINE_MAX_")));
    let noted: String =
        limits.iter().map(|it| format!("enum {{ OLD_{it} = {it} }};\n#undef {it}\n")).collect();
    let risen: String = limits
        .iter()
        .map(|it| format!("typedef char NO_LOWER_{it}[{it} >= OLD_{it} ? 1 : -1];\n"))
        .collect();
    let both = folder.join("both_headers.c");
    fs::write(
        &both,
        format!(
            "#include \"../tests/released/gripline.h\"\n#undef GRIPLINE_H\n#undef GRIPLINE_ABI_VERSION\n{noted}\
             #include <gripline.h>\n{risen}typedef void (*Function)(void);\nFunction released[] = {{\n{table}}};\n"
        ),
    )?;
    let sources = ["tests/released/program.c".into(), both];
    run(&mut program(compile(
        tool("CC", "cc")?,
        "c99",
        &sources,
        library,
        &folder.join("released"),
    )?))
}

/// The names with this prefix that a header's lines declare or define.
fn declared<'a>(header: &'a str, prefix: &str) -> Vec<&'a str> {
    let name = |line: &'a str| {
        let mut words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.find(|word| word.starts_with(prefix))
    };
    header.lines().filter(|line| !line.starts_with([' ', '/'])).filter_map(name).collect()
}

/// The same tests, with every access to memory checked, and every block accounted for at the end.
pub fn under_valgrind() -> Result<()> {
    let mut valgrind = tool("VALGRIND", "valgrind")?;
    let tests =
        compile_tests(tool("CC", "cc")?, &libraries()?.c_plugin(), &target().join("valgrind"))?;
    run(valgrind
        .args(["--error-exitcode=1", "--fair-sched=yes", "--leak-check=full"])
        .args(["--errors-for-leak-kinds=definite,indirect", "--show-leak-kinds=definite,indirect"])
        .arg("--suppressions=tests/c/valgrind.supp")
        .arg(tests))
}

pub fn is_release() -> bool {
    std::env::var_os("GRIPLINE_RELEASE").is_some()
}

/// The dev builds, which the Rust tests share. With `GRIPLINE_RELEASE` set, those that users get.
pub fn libraries() -> Result<Build> {
    if is_release() {
        return package::build_release(&Toolchain::find(platform::host()?)?);
    }
    build_dev(&["--lib", "--bin", "gripline"])?;
    Ok(platform::host()?.built_in(&target().join("debug")))
}

pub fn compile_tests(compiler: Command, library: &Path, folder: &Path) -> Result<PathBuf> {
    let files = fs::read_dir(root().join("tests/c"))?.map(|entry| Ok(entry?.path()));
    let mut sources = files.collect::<Result<Vec<_>>>()?;
    sources.retain(|file| file.extension().is_some_and(|extension| extension == "c"));
    compile(compiler, "c99", &sources, library, &folder.join("tests"))
}

pub fn compile(
    mut compiler: Command,
    standard: &str,
    sources: &[PathBuf],
    library: &Path,
    executable: &Path,
) -> Result<PathBuf> {
    fs::create_dir_all(executable.parent().context("an executable lies in a folder")?)?;
    compiler.arg(format!("-std={standard}")).args(STRICT).args(sources).arg(library);
    let is_windows = library.extension().is_some_and(|it| it == "dll");
    if library.extension().is_some_and(|it| it == "so" || it == "dylib") {
        let folder = library.parent().context("a library lies in a folder")?;
        compiler.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(folder);
        // Unlike a RUNPATH, this wins over cargo's library path, which leads to the dev build.
        compiler.args(cfg!(target_os = "linux").then_some("-Wl,--disable-new-dtags"));
    }
    let is_web = Path::new(compiler.get_program()).ends_with("emcc");
    run(compiler
        .arg(if is_web { "-Wno-error=version-check" } else { "-pthread" })
        .arg("-lm")
        .args((!is_windows).then_some("-ldl"))
        .arg("-o")
        .arg(executable))?;
    Ok(executable.to_owned())
}

/// The example itself fails if the car does not stop.
fn check_drive(example: &Path, car: &str) -> Result<()> {
    let table = read(program(example).arg(car))?;
    let speeds_kmh = table.lines().filter_map(|row| row.split_whitespace().nth(1)?.parse().ok());
    let top_kmh = speeds_kmh.fold(0.0, f32::max);
    ensure!(top_kmh > EXAMPLE_SPEED_KMH, "the example hardly moved the {car}:\n{table}");
    println!("ok     the example drives the {car} to {top_kmh} km/h and stops it");
    Ok(())
}

/// Three cars, two laps.
fn check_race(example: &Path) -> Result<()> {
    let report = read(&mut program(example))?;
    let counts = [" laps in ", ", finished", " is P1,"].map(|words| report.matches(words).count());
    ensure!(counts == [6, 3, 1], "the example's race did not end as it should:\n{report}");
    println!("ok     the example races three bots to the finish");
    Ok(())
}
