//! Files often have speed terms for rolling resistance that were fitted over only a few speeds, and run away at others.

use super::coefficients::Coefficients;
use super::slip::TEST_SPEED_MPS;

/// As a share of the load. A road tyre's is about 0.01, and one that is nearly flat has this.
const MOST: f32 = 0.05;
const FAST_KMH: f32 = 150.0;

/// The file's share of the load at 150 km/h, if its speed terms take that out of reason.
fn runaway(data: &Coefficients) -> Option<f32> {
    let pace = FAST_KMH / 3.6 / data.positive("LONGVL").unwrap_or(TEST_SPEED_MPS);
    let by_speed = data.get("QSY3") * pace + data.get("QSY4") * (pace * pace) * (pace * pace);
    let share = data.get("LMY") * (data.get("QSY1") + by_speed);
    (pace > 1.0 && by_speed > 0.0 && share > MOST).then_some(share)
}

/// Keeps a resistance that would run away at what was measured at the file's own speed.
pub(super) fn restrain(data: &mut Coefficients) {
    if runaway(data).is_some() {
        data.set("QSY1", data.get("QSY1") + data.get("QSY3") + data.get("QSY4"));
        data.set("QSY3", 0.0);
        data.set("QSY4", 0.0);
    }
}

pub(super) fn warning(data: &Coefficients) -> Option<String> {
    runaway(data).map(|share| format!(
        "its rolling resistance would be {share:.2} of its load at {FAST_KMH} km/h, where a road tyre's is about 0.012. On a car it keeps its value at LONGVL for every speed. Check QSY3 and QSY4 in the .tir file, or give the tyre a rolling_resistance"
    ))
}
