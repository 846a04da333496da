//! The C archive, used by following the guide that opens docs/guides/c.md to the letter.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::check_speed;
use crate::godot;
use crate::package::{self, Build, VERSION};
use crate::shell::read;
use crate::test::pages;

/// The archive that the guide names.
const IN_GUIDE: &str = "gripline-c-linux-x86_64";
const SHARED: &str = "libgripline_c.so";

pub fn try_out(library: &Build, packages: &Path, folder: &Path) -> Result<()> {
    let (archive, top) = (package::c::name(library), package::c::folder_name(library));
    godot::copy(&packages.join(&archive), &folder.join(archive))?;
    write_guide_project(folder)?;
    let follow = |script: &str| read(&mut shell(&script.replace(IN_GUIDE, &top), folder));
    let check = |trial: &str, script: &str, program: &str, is_shared: bool| {
        check_speed(trial, &follow(script)?)?;
        // Each library that a program loads is listed so, by its soname if it has one.
        let loads = follow(&format!("readelf --dynamic {program}"))?;
        let as_expected = match is_shared {
            true => loads.contains(&format!("[{SHARED}]")),
            false => !loads.contains(SHARED),
        };
        ensure!(as_expected, "{trial} is not linked as it should be:\n{loads}");
        Ok(())
    };

    let [unpack, cmake, pkg_config] = guide("sh")?;
    follow(&unpack)?;
    check("CMake's shared target", &cmake, "build/first", true)?;
    use_static_target(folder)?;
    check("CMake's static target", &cmake, "build/first", false)?;
    check("pkg-config's gripline", &pkg_config, "first", true)?;
    let statically = pkg_config.replace("--libs gripline", "--libs gripline-static");
    check("pkg-config's gripline-static", &statically, "first", false)?;

    let tutorial = pages::read("docs/tutorials/c.md")?;
    fs::write(folder.join("race.c"), pages::blocks(&tutorial, "c").concat())?;
    let results = follow(&pages::blocks(&tutorial, "sh").concat())?;
    let is_whole = (1..=4).all(|place| results.contains(&format!("in place {place},")));
    ensure!(
        is_whole && !results.contains("of 0.000") && !results.contains("of -"),
        "the tutorial's race gave:\n{results}"
    );
    println!("ok     the tutorial's four cars finish their race");

    follow(&format!(
        "mv {IN_GUIDE} 'moved here' && cd 'moved here' && cmake -S examples -B build"
    ))?;
    follow("cd 'moved here' && cmake --build build --parallel && build/drive")?;
    println!("ok     the examples build after the archive has moved");
    check_versions(folder, &folder.join("moved here"))
}

pub fn write_guide_project(folder: &Path) -> Result<()> {
    let ([program], [lists]) = (guide("c")?, guide("cmake")?);
    fs::write(folder.join("first.c"), program)?;
    Ok(fs::write(folder.join("CMakeLists.txt"), lists)?)
}

pub fn use_static_target(folder: &Path) -> Result<()> {
    let [lists] = guide("cmake")?;
    Ok(fs::write(folder.join("CMakeLists.txt"), lists.replace("::shared", "::static"))?)
}

/// The guide's blocks of code in one language.
fn guide<const N: usize>(language: &str) -> Result<[String; N]> {
    let page = pages::read("docs/guides/c.md")?;
    let guide = page.split("\n## ").find(|section| section.starts_with("A first program"));
    let blocks = pages::blocks(
        guide.context("docs/guides/c.md has no section named A first program")?,
        language,
    );
    let wrong = || format!("the guide in docs/guides/c.md should have {N} blocks of {language}");
    blocks.try_into().ok().with_context(wrong)
}

fn shell(script: &str, folder: &Path) -> Command {
    let mut shell = Command::new("sh");
    // Cargo's library path leads to the libraries in the checkout.
    shell.args(["-ec", script]).current_dir(folder).env_remove("LD_LIBRARY_PATH");
    shell.env("CFLAGS", "-Wall -Wextra -Werror");
    shell
}

fn check_versions(folder: &Path, prefix: &Path) -> Result<()> {
    let asks = [
        (format!("{VERSION} EXACT"), true),
        ("0.0.1".into(), true),
        (format!("0.0.1...{VERSION}"), true),
        (format!("0.0.1...<{VERSION}"), false),
        ("0.0.1 EXACT".into(), false),
        ("99".into(), false),
    ];
    for (index, (version, is_met)) in asks.into_iter().enumerate() {
        let lists = format!(
            "cmake_minimum_required(VERSION 3.19)\nproject(ask NONE)\n\
             find_package(gripline {version} QUIET)\nmessage(STATUS \"found=${{gripline_FOUND}}\")\n"
        );
        fs::write(folder.join("CMakeLists.txt"), lists)?;
        let mut cmake = shell(&format!("cmake -B ask{index}"), folder);
        let is_found = read(cmake.env("CMAKE_PREFIX_PATH", prefix))?.contains("found=1");
        ensure!(is_found == is_met, "find_package(gripline {version}) gave {is_found}");
    }
    println!("ok     CMake takes this version for an earlier one, and not for a later");
    Ok(())
}
