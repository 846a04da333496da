//! How this machine builds for a platform.

use std::env::consts::OS;
use std::env::var_os;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::platform::{self, Build, Platform};
use crate::shell::{cargo, cross_cargo, cross_rustc, read, run, target, tool};

/// The oldest glibc that the Linux libraries run on. Godot's own builds need the same.
pub const GLIBC: (u32, u32) = (2, 28);
/// Android 7, as for Godot.
const ANDROID_API: u32 = 24;
const WEB_RUSTFLAGS: &[&str] = &[
    // The Emscripten in Unity refuses newer features than these.
    "-Ctarget-cpu=mvp",
    "-Ctarget-feature=+mutable-globals,+sign-ext,+nontrapping-fptoint,+simd128",
    // Neither engine's web build has the exceptions that unwinding needs.
    "-Cpanic=abort",
    "-Zemscripten-wasm-eh=false",
    "-Cllvm-args=-enable-emscripten-cxx-exceptions=0",
    // The extension is a side module. It takes its system libraries from Godot, and must share no symbol with another extension.
    "-Clink-arg=-sSIDE_MODULE=2",
    "-Zlink-native-libraries=no",
    "-Zdefault-visibility=hidden",
];

pub struct Toolchain {
    pub platform: &'static Platform,
    linker: Linker,
    /// Whether it is the Rust that built this program, and not the one in `GRIPLINE_CROSS_RUST`.
    is_usual: bool,
    builds_std: bool,
}

enum Linker {
    /// The one that Cargo would choose.
    Usual,
    /// Zig's, through cargo-zigbuild. It holds every version of glibc, and macOS's system library.
    Zig,
    Named(PathBuf),
    /// There is none here, so the code can only be compiled.
    Missing,
}

impl Toolchain {
    /// For this machine's own system and C library, with nothing but Rust.
    pub fn plain() -> Result<Self> {
        Ok(Self {
            platform: platform::host()?,
            linker: Linker::Usual,
            is_usual: true,
            builds_std: false,
        })
    }

    /// The error says what this machine lacks.
    pub fn find(platform: &'static Platform) -> Result<Self> {
        Self::with(platform, linker(platform)?)
    }

    /// One that only compiles.
    pub fn without_linker(platform: &'static Platform) -> Result<Self> {
        Self::with(platform, Linker::Missing)
    }

    fn with(platform: &'static Platform, linker: Linker) -> Result<Self> {
        let is_usual = platform.triple == platform::host()?.triple;
        let sysroot = PathBuf::from(read(cross_rustc().args(["--print", "sysroot"]))?.trim());
        let has = |part: &str| sysroot.join("lib/rustlib").join(part).is_dir();
        // The web's standard library must be built with our flags too.
        let builds_std = platform.os == "web" || !(is_usual || has(platform.triple));
        if builds_std && !has("src/rust/library") {
            let advice = match platform.os {
                "web" => "component add rust-src".into(),
                _ => format!("target add {}", platform.triple),
            };
            bail!("the Rust in {} cannot build for it; run `rustup {advice}`", sysroot.display());
        }
        Ok(Self { platform, linker, is_usual, builds_std })
    }

    /// Builds some of `gripline-c`, `gripline-godot` and `gripline-cli`, in one call where it can, so that they share the core.
    pub fn build(&self, packages: &[&str], profile: &str, flags: &[&str]) -> Result<Build> {
        let is_static = |package: &&str| match self.platform.os {
            "web" => *package == "gripline-c",
            os => os == "ios" || matches!(self.linker, Linker::Missing),
        };
        let (archives, linked): (Vec<_>, Vec<_>) = packages.iter().copied().partition(is_static);
        for package in archives {
            self.run(
                "rustc",
                &[package],
                profile,
                &[flags, &["--crate-type", "staticlib"]].concat(),
            )?;
        }
        if !linked.is_empty() {
            let command = if matches!(self.linker, Linker::Zig) { "zigbuild" } else { "build" };
            self.run(command, &linked, profile, flags)?;
        }
        let folder = self.folder().join(self.target().map_or("", |_| self.platform.triple));
        Ok(self.platform.built_in(&folder.join(profile)))
    }

    /// Compiles them, and makes no machine code.
    pub fn check(&self, packages: &[&str], profile: &str, flags: &[&str]) -> Result<()> {
        self.run("check", packages, profile, flags)
    }

    fn run(&self, command: &str, packages: &[&str], profile: &str, flags: &[&str]) -> Result<()> {
        let mut cargo = if self.is_usual { cargo() } else { cross_cargo() };
        cargo
            .args([command, "--profile", profile])
            .args(flags)
            .arg("--target-dir")
            .arg(self.folder());
        cargo.args(packages.iter().flat_map(|package| ["--package", package]));
        cargo.args(self.target().into_iter().flat_map(|target| ["--target".into(), target]));
        if let Linker::Named(linker) = &self.linker {
            let triple = self.platform.triple.to_uppercase().replace('-', "_");
            cargo.env(format!("CARGO_TARGET_{triple}_LINKER"), linker);
        }
        if self.platform.os == "web" {
            cargo.env("CARGO_TARGET_WASM32_UNKNOWN_EMSCRIPTEN_RUSTFLAGS", WEB_RUSTFLAGS.join(" "));
        }
        if self.builds_std {
            cargo.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=std,panic_abort,panic_unwind");
        }
        run(&mut cargo).with_context(|| format!("could not build for {}", self.platform.triple))
    }

    fn target(&self) -> Option<String> {
        let triple = self.platform.triple;
        match self.linker {
            Linker::Usual if self.is_usual => None,
            Linker::Zig if self.platform.os == "linux" => {
                Some(format!("{triple}.{}.{}", GLIBC.0, GLIBC.1))
            }
            _ => Some(triple.into()),
        }
    }

    /// Two toolchains cannot share one.
    fn folder(&self) -> PathBuf {
        if self.is_usual { target() } else { target().join("cross") }
    }
}

pub fn mingw_cc() -> Result<Command> {
    tool("MINGW_CC", "x86_64-w64-mingw32-gcc")
}

pub fn emcc() -> Result<Command> {
    tool("EMCC", "emcc")
}

fn linker(platform: &Platform) -> Result<Linker> {
    let named = |command: Command| Linker::Named(command.get_program().into());
    Ok(match platform.os {
        "web" => named(emcc()?),
        "android" => Linker::Named(ndk_clang(platform)?),
        "ios" => Linker::Missing,
        "windows" | "macos" if platform.os == OS => Linker::Usual,
        "windows" if platform.is_msvc() => bail!("MSVC's linker runs only on Windows"),
        "windows" => named(mingw_cc()?),
        _ => {
            let found = Command::new("cargo-zigbuild").arg("--version").output();
            found.context(
                "there is no cargo-zigbuild on the PATH; run `pip install cargo-zigbuild`",
            )?;
            Linker::Zig
        }
    })
}

fn ndk_clang(platform: &Platform) -> Result<PathBuf> {
    let ndk =
        var_os("ANDROID_NDK_HOME").context("set ANDROID_NDK_HOME to the Android NDK's folder")?;
    let (system, extension) = match OS {
        "windows" => ("windows", ".cmd"),
        "macos" => ("darwin", ""),
        _ => ("linux", ""),
    };
    let tools = Path::new(&ndk).join(format!("toolchains/llvm/prebuilt/{system}-x86_64/bin"));
    Ok(tools.join(format!("{}{ANDROID_API}-clang{extension}", platform.triple)))
}
