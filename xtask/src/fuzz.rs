//! `cargo xtask fuzz`: the targets in `fuzz/`, under cargo-fuzz.

use std::fs;

use anyhow::{Context, Result, ensure};

use crate::shell::{cargo, run as run_command, target};

const TARGETS: [&str; 11] =
    ["tir", "car", "match", "track", "course", "ground", "model", "ghost", "save", "network", "c"];
const USUAL_S: u32 = 600;
/// An input that takes longer than this, in a build that is several times slower than a release, is a hang.
const PATIENCE_S: u32 = 30;

/// Each argument is a target, or else the seconds to give each.
pub fn run(arguments: &[&str]) -> Result<()> {
    let (named, times): (Vec<&str>, Vec<&str>) =
        arguments.iter().partition(|it| TARGETS.contains(it));
    let time_s = times.first().map_or(Ok(USUAL_S), |it| it.parse());
    let time_s =
        time_s.with_context(|| format!("give seconds, or some of: {}", TARGETS.join(", ")))?;
    let mut failed = Vec::new();
    for name in TARGETS.into_iter().filter(|it| named.is_empty() || named.contains(it)) {
        let folder = target().join("fuzz");
        let corpus = folder.join("corpus").join(name);
        fs::create_dir_all(&corpus)?;
        let mut command = cargo();
        command.env("GRIPLINE_FUZZ", name).env("GRIPLINE_CORPUS", &corpus);
        command.env("CARGO_PROFILE_RELEASE_LTO", "off").env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "2");
        // A sanitizer needs a nightly compiler, and the core has no unsafe code for it to watch.
        command.args([
            "fuzz",
            "run",
            "--sanitizer",
            "none",
            "--no-trace-compares",
            "--features",
            "libfuzzer",
        ]);
        command.arg("--target-dir").arg(&folder).arg("fuzz").arg(&corpus).arg("--");
        command.args([format!("-max_total_time={time_s}"), format!("-timeout={PATIENCE_S}")]);
        command.arg(format!("-artifact_prefix={}/{name}-", folder.display()));
        failed.extend(
            run_command(command.args(["-max_len=400000", "-verbosity=0", "-print_final_stats=1"]))
                .err()
                .map(|_| name),
        );
    }
    ensure!(
        failed.is_empty(),
        "these failed, or cargo-fuzz is not installed: {}",
        failed.join(", ")
    );
    Ok(())
}
