//! The golden hashes, from the very library that is to be shipped. It needs no C compiler, so it runs on any system.

use std::ffi::{CStr, CString, c_char};
use std::fs;
use std::path::Path;
use std::ptr::null_mut;

use anyhow::{Context, Result, ensure};
use libloading::Library;

use crate::shell::root;

const MATCHES: [&str; 9] =
    ["match", "derby", "rally", "football", "attack", "hills", "ramps", "mesh", "vehicles"];
/// What seat 0 does throughout each of them, and for how long.
pub const CONTROLS: [f32; 16] = [1.0, 0.0, 0.1, 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0., 0.];
pub const TICKS: usize = 4800;
const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// Calls one of the header's functions, and fails unless it gives `GRIPLINE_OK`.
macro_rules! call {
    ($library:expr, $name:literal, $($value:expr => $type:ty),*) => {{
        // SAFETY: each use gives the header's own signature, and arrays as long as their counts.
        let status = unsafe { $library.get::<unsafe extern "C" fn($($type),*) -> i32>($name.as_bytes())?($($value),*) };
        ensure!(status == 0, "{} gave the status {status}", $name);
    }};
}

pub fn check(path: &Path) -> Result<()> {
    // SAFETY: it is our own library, which runs nothing as it loads that could go wrong.
    let library = unsafe { Library::new(path) }.with_context(|| path.display().to_string())?;
    compare("drive", &drive(&library)?)?;
    MATCHES.iter().try_for_each(|name| compare(name, &play(&library, name)?))?;
    println!("ok     {} gives the golden hashes", path.display());
    Ok(())
}

pub fn fixture(name: &str) -> Result<String> {
    Ok(fs::read_to_string(root().join("tests/fixtures").join(name))?.trim().into())
}

fn compare(name: &str, hash: &str) -> Result<()> {
    let golden = fixture(&format!("{name}.hash"))?;
    ensure!(hash == golden, "{name} gives the hash {hash}, and should give {golden}");
    Ok(())
}

fn drive(library: &Library) -> Result<String> {
    let (mut sim, mut input_count, mut output_count) = (0, 0, 0);
    call!(library, "gripline_sim_new", c"rally".as_ptr() => *const c_char, &mut sim => *mut u64);
    call!(library, "gripline_sim_counts", sim => u64, &mut input_count => *mut usize, &mut output_count => *mut usize);
    let bytes = fs::read(root().join("tests/fixtures/drive.f32"))?;
    let floats = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes));
    let (mut outputs, mut hash) = (vec![0.0_f32; output_count], FNV_OFFSET);
    for tick in floats.chunks_exact(1 + input_count) {
        call!(library, "gripline_sim_step", sim => u64, tick[1..].as_ptr() => *const f32, input_count => usize, tick[0] => f32,
            outputs.as_mut_ptr() => *mut f32, output_count => usize);
        let bytes = outputs.iter().flat_map(|it| it.to_le_bytes());
        hash = bytes.fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
    }
    Ok(format!("{hash:016x}"))
}

fn play(library: &Library, name: &str) -> Result<String> {
    let (setup, mut game, mut hash) =
        (CString::new(fixture(&format!("{name}-v1.json"))?)?, 0, [0_u8; 64]);
    call!(library, "gripline_match_new", setup.as_ptr() => *const c_char, &mut game => *mut u64);
    for _ in 0..TICKS {
        call!(library, "gripline_match_tick", game => u64, CONTROLS.as_ptr() => *const f32, CONTROLS.len() => usize);
    }
    call!(library, "gripline_match_hash", game => u64, hash.as_mut_ptr() => *mut u8, hash.len() => usize, null_mut() => *mut usize);
    Ok(CStr::from_bytes_until_nul(&hash)?.to_str()?.into())
}
