//! One car's telemetry, to a CSV file and to dashboards.

use std::ffi::c_char;

use gripline_telemetry::{Settings, Telemetry};

use crate::buffers::{Floats, answer, create, read_text};
use crate::guard::status_of;
use crate::handle::Kind;
use crate::table::Table;
use crate::transfer::seat_index;
use crate::{matches, sims};

/// A call that also needs a car or a match locks this first.
static TELEMETRY: Table<Telemetry> = Table::new(Kind::TELEMETRY);

/// Starts one car's telemetry, from JSON such as
/// `{"csv": "lap.csv", "outgauge": "127.0.0.1:4444", "forza": "127.0.0.1:5300", "rate_hz": 60}`.
/// What is left out is off. The file is replaced, unless a setting is bad. On failure `*telemetry` is 0.
///
/// # Safety
/// `settings` is null or ends with a NUL. `telemetry` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_telemetry_new(
    settings: *const c_char,
    telemetry: *mut u64,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("telemetry", telemetry, || {
            let settings = Settings::from_json(read_text("settings", settings)?)?;
            TELEMETRY.insert(Telemetry::new(&settings)?)
        })
    }
}

/// Pauses it, closes its file and frees it. To learn whether every row was written, flush it first.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_telemetry_free(telemetry: u64) -> i32 {
    status_of(|| TELEMETRY.remove(telemetry).map(drop))
}

/// Notes a hosted car. Call it after every step, with what that was given. Sending never blocks or
/// fails. If the file cannot be written, one call gives `GRIPLINE_IO`, and the packets go on.
///
/// # Safety
/// `inputs` is null or holds its count of floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_telemetry_record(
    telemetry: u64,
    sim: u64,
    inputs: *const f32,
    input_count: usize,
    dt: f32,
) -> i32 {
    status_of(|| {
        // SAFETY: the caller's promise.
        let inputs = unsafe { Floats::new("inputs", inputs, input_count)?.read() };
        Ok(TELEMETRY
            .with(telemetry, |it| sims::with(sim, |sim| it.record(sim, &inputs, dt)))???)
    })
}

/// The same for a seat of a match, after every tick or advance. It pauses while the match does.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_telemetry_record_seat(telemetry: u64, r#match: u64, seat: i32) -> i32 {
    status_of(|| {
        let seat = seat_index(seat)?;
        let record = |it: &mut Telemetry| matches::with(r#match, |game| it.record_seat(game, seat));
        Ok(TELEMETRY.with(telemetry, record)???)
    })
}

/// Tells Forza's readers that the race is not on, so that shakers and motion rigs come to rest. The
/// next sample undoes it.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_telemetry_pause(telemetry: u64) -> i32 {
    status_of(|| TELEMETRY.with(telemetry, Telemetry::pause))
}

/// Writes the rows that wait in memory. It gives `GRIPLINE_IO` if any row, now or earlier, was lost.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_telemetry_flush(telemetry: u64) -> i32 {
    status_of(|| Ok(TELEMETRY.with(telemetry, Telemetry::flush)??))
}

/// How many samples it has taken, how many packets the system took, and how many it did not. All are
/// 0 on failure.
///
/// # Safety
/// Each pointer can be written, or is null if that count is not wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_telemetry_counts(
    telemetry: u64,
    samples: *mut u64,
    sent: *mut u64,
    dropped: *mut u64,
) -> i32 {
    let counts =
        || TELEMETRY.with(telemetry, |it| it.counts()).map(|it| [it.samples, it.sent, it.dropped]);
    // SAFETY: the caller's promise.
    unsafe { answer([samples, sent, dropped], counts) }
}
