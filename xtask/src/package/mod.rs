//! `cargo xtask package`: the archives that users install from.

pub mod addon;
pub mod archive;
pub mod audit;
mod binding;
pub mod c;
pub mod golden;
mod licences;
pub mod nuget;
pub mod platform;
pub mod program;
pub mod toolchain;
pub mod unity;

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

pub use self::platform::Build;
use self::toolchain::Toolchain;
use crate::godot;
use crate::shell::target;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

const USAGE: &str = "\
usage: cargo xtask package [--strict] [--host-only | --from FOLDER]

  --strict       fail if a tool is missing, instead of leaving out what needs it
  --host-only    do not build for Windows and the web as well
  --from FOLDER  build no library, and pack those that `cargo xtask libraries` left in FOLDER";

pub fn run(arguments: &[&str]) -> Result<()> {
    let is_strict = arguments.contains(&"--strict");
    let source: Vec<_> = arguments.iter().copied().filter(|&it| it != "--strict").collect();
    let host = platform::host()?;
    let (from, wanted) = match source[..] {
        [] if cfg!(windows) => (None, vec![host, &platform::WEB]),
        [] => (None, vec![host, &platform::MINGW, &platform::WEB]),
        ["--host-only"] => (None, vec![host]),
        ["--from", folder] => (Some(std::path::absolute(folder)?), Vec::new()),
        _ => bail!(USAGE),
    };

    // What is missing is found out before the builds, not after them.
    let (mut toolchains, mut left_out) = (Vec::new(), Vec::new());
    for platform in wanted {
        match Toolchain::find(platform) {
            Ok(toolchain) => toolchains.push((toolchain, true)),
            Err(why) if platform.triple == host.triple => {
                left_out.push(format!("Linux systems that are older than this one: {why}"));
                toolchains.push((Toolchain::plain()?, false));
            }
            Err(why) => left_out.push(format!("{}: {why}", platform.label())),
        }
    }
    let has_dotnet =
        nuget::dotnet().map_err(|why| left_out.push(format!("the NuGet package: {why}"))).is_ok();
    if is_strict && !left_out.is_empty() {
        bail!("cannot build {}", left_out.join("\ncannot build "));
    }

    let mut builds = from.as_deref().map(platform::gather).transpose()?.unwrap_or_default();
    for (toolchain, is_portable) in toolchains {
        builds.push(if is_portable {
            build_for_players(&toolchain)?
        } else {
            build_release(&toolchain)?
        });
    }
    write_all(&builds, has_dotnet, &target().join("package"))?;
    left_out.iter().for_each(|omission| println!("left out {omission}"));
    Ok(())
}

/// `cargo xtask libraries`: one platform's share of a release, for `package --from`.
pub fn build_libraries(triple: &str) -> Result<()> {
    let toolchain = Toolchain::find(platform::named(triple)?).with_context(|| triple.to_owned())?;
    let folder = target().join("libraries").join(triple);
    for file in build_for_players(&toolchain)?.files() {
        let copy = folder.join(file_name(&file));
        godot::copy(&file, &copy)?;
        report(&copy)?;
    }
    Ok(())
}

pub fn build_release(toolchain: &Toolchain) -> Result<Build> {
    let has_program = toolchain.platform.built_in(Path::new("")).program().is_some();
    let packages = ["gripline-c", "gripline-godot", "gripline-cli"];
    toolchain.build(&packages[..2 + usize::from(has_program)], "release", &[])
}

fn build_for_players(toolchain: &Toolchain) -> Result<Build> {
    let build = build_release(toolchain)?;
    build.files().iter().try_for_each(|file| audit::check(build.platform.os, file))?;
    if (build.platform.os, build.platform.arch) == (OS, ARCH) {
        [build.c_plugin(), build.godot()].iter().try_for_each(|library| golden::check(library))?;
    }
    Ok(build)
}

pub fn write_all(builds: &[Build], with_nuget: bool, folder: &Path) -> Result<()> {
    remove_archives(folder)?;
    let write = |name: &str, writer: &dyn Fn(&Path) -> Result<()>| {
        writer(&folder.join(name))?;
        report(&folder.join(name))
    };
    write(addon::NAME, &|archive| addon::write(builds, archive))?;
    write(addon::FOR_ASSET_LIBRARY, &|archive| addon::write_for_asset_library(builds, archive))?;
    write(addon::CSHARP, &|archive| archive::write(&addon::csharp()?, archive))?;
    write(unity::NAME, &|archive| unity::write(builds, archive))?;
    for build in builds {
        write(&c::name(build), &|archive| c::write(build, archive))?;
        if let Some(file) = build.program() {
            write(&program::name(build), &|archive| program::write(build, &file, archive))?;
        }
    }
    if with_nuget {
        write(&nuget::name(), &|_| nuget::write(builds, folder))?;
    }
    let platforms: Vec<_> = builds.iter().map(|it| it.platform.label()).collect();
    println!("packed for {}", platforms.join(", "));
    Ok(())
}

fn report(file: &Path) -> Result<()> {
    println!("{:6.1} MB  {}", file.metadata()?.len() as f64 / 1e6, file.display());
    Ok(())
}

/// One from an earlier run would pass for part of this one.
fn remove_archives(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_file() && file_name(&path).to_lowercase().contains("gripline") {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
