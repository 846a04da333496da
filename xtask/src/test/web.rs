//! The libraries for Emscripten: the C tests under Node, and the example page in a real browser.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

use super::c::{GOLDEN, compile_tests};
use super::package::check_speed;
use crate::package::c::WEB_FLAGS;
use crate::package::toolchain::emcc;
use crate::package::{self, Build, golden, platform};
use crate::shell::{read, run, scratch, target, tool};

/// The names of the WebAssembly features that Unity's Emscripten refuses in a library.
const TOO_NEW: [&str; 3] = ["bulk-memory-opt", "call-indirect-overlong", "exception-handling"];
const BROWSER_FLAGS: [&str; 8] = [
    "--headless",
    "--enable-logging=stderr",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
];
const PATIENCE: Duration = Duration::from_secs(180);

pub fn test() -> Result<()> {
    let (node, folder) = (|| tool("NODE", "node"), target().join("web"));
    let build = super::cross::libraries(platform::WEB.triple)?;
    let compile = |library: &Path, flags: &[&str]| {
        let mut compiler = emcc()?;
        compiler.args(WEB_FLAGS).args(["-sNODERAWFS", "-sSTACK_OVERFLOW_CHECK=2"]).args(flags);
        compile_tests(compiler, library, &folder)
    };
    let bytes = fs::read(build.c_static())?;
    for feature in TOO_NEW {
        // A feature that an object uses is listed as a plus, its length and its name.
        let listed = [b"+", &[feature.len() as u8][..], feature.as_bytes()].concat();
        ensure!(
            !bytes.windows(listed.len()).any(|it| it == listed),
            "the C library uses {feature}"
        );
    }
    println!("-- the C library, under Node");
    run(node()?.arg(compile(&build.c_static(), &[])?))?;

    println!("-- the extension's C functions, loaded as a side module");
    crate::godot::copy(&build.godot(), &folder.join("gripline_godot.wasm"))?;
    run(node()?.arg(compile(&build.godot(), &["-sMAIN_MODULE=2"])?).args(GOLDEN))?;
    try_page(&build)
}

/// Builds the archive's page by the command in its source, and has it drive the recorded race.
fn try_page(build: &Build) -> Result<()> {
    let (folder, mut browser) = (scratch("web")?, tool("CHROMIUM", "chromium")?);
    let archive = folder.join(package::c::name(build));
    package::c::write(build, &archive)?;
    tar::Archive::new(GzDecoder::new(File::open(archive)?)).unpack(&folder)?;
    let page = folder.join(package::c::folder_name(build)).join("examples/web");
    let source = fs::read_to_string(page.join("race.c"))?;
    let command =
        source.lines().filter_map(|it| it.strip_prefix(" *   ")).flat_map(str::split_whitespace);
    run(emcc()?.current_dir(&page).args(command.skip(1).filter(|&it| it != "\\")))?;

    let setup: String =
        golden::fixture("match-v1.json")?.bytes().map(|it| format!("%{it:02x}")).collect();
    let (ticks, steer) = (golden::TICKS, golden::CONTROLS[2]);
    browser.args(BROWSER_FLAGS).args(is_root()?.then_some("--no-sandbox"));
    let profile = target().join("web/profile");
    _ = fs::remove_dir_all(&profile);
    browser.arg(format!("--user-data-dir={}", profile.display()));
    let shown = &first_message(browser.arg(format!(
        "file://{}/index.html#ticks={ticks}&steer={steer}&setup={setup}",
        page.display()
    )))?;
    let hash = golden::fixture("match.hash")?;
    ensure!(shown.contains(&hash), "the page should show the hash {hash}, and shows: {shown}");
    check_speed("the page, with the native hash,", shown)?;
    Ok(fs::remove_dir_all(folder)?)
}

/// What a page first writes to the console, which may be an error. It loads its module in the background, so nothing else tells when it is done.
fn first_message(browser: &mut Command) -> Result<String> {
    let mut browser = browser.stderr(Stdio::piped()).spawn()?;
    let log = BufReader::new(browser.stderr.take().context("the browser has no log")?);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let message = |line: String| Some(line.split_once(":CONSOLE")?.1.split('"').nth(1)?.into());
        log.lines().map_while(Result::ok).filter_map(message).try_for_each(|it| sender.send(it))
    });
    let message = receiver.recv_timeout(PATIENCE);
    browser.kill()?;
    browser.wait()?;
    message.context("the page wrote nothing to the console")
}

/// Chromium's sandbox refuses to start for root.
fn is_root() -> Result<bool> {
    Ok(cfg!(unix) && read(crate::shell::program("id").arg("-u"))?.trim() == "0")
}
