//! The C suite, with every golden hash, built for this very processor and for Windows.

use std::fs::{self, File};
use std::process::Command;

use anyhow::Result;
use zip::ZipArchive;

use super::c::compile_tests;
use super::mock_wheel;
use super::package::c::{use_static_target, write_guide_project};
use super::package::check_speed;
use crate::package::toolchain::mingw_cc;
use crate::package::{self, Build, platform};
use crate::shell::{cargo, program, read, run, scratch, target, tool};

const LIBRARY: [&str; 4] = ["build", "--release", "--package", "gripline-c"];

/// With every instruction that the processor has, fused multiply-add among them.
pub fn native() -> Result<()> {
    let folder = target().join("native");
    let mut build = cargo();
    build.env("RUSTFLAGS", "-C target-cpu=native").env("CARGO_PROFILE_RELEASE_LTO", "off");
    run(build.args(LIBRARY).arg("--target-dir").arg(&folder))?;
    run(&mut program(compile_tests(
        tool("CC", "cc")?,
        &folder.join("release/libgripline_c.a"),
        &folder,
    )?))
}

/// Under Wine.
pub fn windows() -> Result<()> {
    let (mut compiler, mut wine) = (mingw_cc()?, wine()?);
    let library = super::cross::libraries(platform::MINGW.triple)?;
    let built = &library.folder;
    compiler.arg("-static");
    let tests = compile_tests(compiler, &library.c_plugin(), built)?.with_extension("exe");
    run(wine.arg(&tests))?;
    println!("-- with a mock wheel");
    mock_wheel::run_in_wine(self::wine()?, mingw_cc()?, &tests, &library.c_plugin())?;
    try_windows_archive(&library)
}

/// Builds the C guide's program with each of CMake's targets.
fn try_windows_archive(library: &Build) -> Result<()> {
    let folder = scratch("windows")?;
    let archive = folder.join(package::c::name(library));
    package::c::write(library, &archive)?;
    ZipArchive::new(File::open(archive)?)?.extract(&folder)?;
    let build_and_run = |trial: &str| {
        read(
            program("cmake")
                .current_dir(&folder)
                .env("CC", mingw_cc()?.get_program())
                .env("CMAKE_PREFIX_PATH", folder.join(package::c::folder_name(library)))
                .args(["-B", "build", "-DCMAKE_SYSTEM_NAME=Windows"]),
        )?;
        read(program("cmake").arg("--build").arg(folder.join("build")))?;
        check_speed(trial, &read(wine()?.current_dir(&folder).arg("build/first.exe"))?)
    };
    write_guide_project(&folder)?;
    build_and_run("CMake's shared target for Windows")?;
    fs::remove_dir_all(folder.join("build"))?;
    use_static_target(&folder)?;
    build_and_run("CMake's static target for Windows")?;
    Ok(fs::remove_dir_all(folder)?)
}

fn wine() -> Result<Command> {
    let mut wine = tool("WINE", "wine")?;
    let folder = target().join("windows/wine");
    fs::create_dir_all(&folder)?;
    run(mingw_cc()?
        .args(["-shared", "tests/package/bcryptprimitives.c", "-o"])
        .arg(folder.join("bcryptprimitives.dll")))?;
    // The path is searched last, so a Wine that has that DLL uses its own.
    wine.env("WINEPATH", folder).env("WINEDEBUG", "-all,err+module");
    Ok(wine)
}
