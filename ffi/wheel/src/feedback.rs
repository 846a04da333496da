//! From the car's torque to a share of the motor's strength. Positive is to the right.

use crate::calibration::Calibration;

/// How far past the lock the stop reaches its whole strength: ten degrees. A stiffer one would bounce,
/// since it is worked out only once a tick.
const STOP_DEPTH_RAD: f32 = 0.175;
/// The damper's greatest share of the motor, so that a jump in the rim's reading is no blow.
const MOST_DAMPING: f32 = 0.3;
/// How far back the clipping meter looks.
const METER_S: f32 = 1.0;

#[derive(Default)]
pub struct Feedback {
    smoothed: f32,
    /// The rim, when the motor was last driven.
    angle_rad: Option<f32>,
    /// What the motor was last asked for, from -1 to 1.
    pub force: f32,
    /// The share of recent time in which the car asked for more than the motor has.
    pub clipping: f32,
}

impl Feedback {
    /// `past_lock_rad` is zero within the lock, and otherwise has the sign of the rim's angle.
    pub fn advance(&mut self, feel: &Calibration, torque_nm: f32, past_lock_rad: f32, dt_s: f32) {
        let wanted = feel.gain * (torque_nm / feel.full_torque_nm);
        follow(&mut self.clipping, (wanted.abs() > 1.0).into(), METER_S, dt_s);
        // Clipped first, or one blow on a kerb would hold the motor at its limit as it died away.
        follow(&mut self.smoothed, wanted.clamp(-1.0, 1.0), feel.smoothing_s, dt_s);
        self.force = with_stop(self.smoothed, feel.soft_lock * feel.gain.min(1.0), past_lock_rad);
    }

    /// Adds the damper to the force. It is not smoothed, since a lagging damper is a spring.
    pub fn damp(&mut self, feel: &Calibration, angle_rad: f32, dt_s: f32) {
        let turned_rad = angle_rad - self.angle_rad.replace(angle_rad).unwrap_or(angle_rad);
        let torque_nm = feel.damper_nms_per_rad * turned_rad / dt_s.max(1e-3);
        let share =
            (feel.gain * torque_nm / feel.full_torque_nm).clamp(-MOST_DAMPING, MOST_DAMPING);
        self.force = (self.force - share).clamp(-1.0, 1.0);
    }

    pub fn let_go(&mut self) {
        (self.smoothed, self.force, self.angle_rad) = (0.0, 0.0, None);
    }
}

/// Solves `d(value)/dt = (target - value) / lag` exactly, so the rate of the calls does not matter.
fn follow(value: &mut f32, target: f32, lag_s: f32, dt_s: f32) {
    let left = if lag_s > 0.0 { (-dt_s / lag_s).exp() } else { 0.0 };
    *value = target + (*value - target) * left;
}

/// The stop takes over from the car, which cannot push through it, and never lightens the rim. It is
/// not smoothed, since a lagging spring oscillates.
fn with_stop(force: f32, strength: f32, past_lock_rad: f32) -> f32 {
    if strength == 0.0 {
        return force;
    }
    let depth = (past_lock_rad.abs() / STOP_DEPTH_RAD).min(1.0);
    let inwards = -past_lock_rad.signum();
    let from_car = force * inwards;
    inwards * (from_car + depth * (strength - from_car).max(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn feel(changes: &str) -> Calibration {
        Calibration::default()
            .changed(r#"{"full_torque_nm": 10}"#)
            .unwrap()
            .changed(changes)
            .unwrap()
    }

    fn hold(state: &mut Feedback, feel: &Calibration, torque_nm: f32, time_s: f32, rate_hz: f32) {
        for _ in 0..(time_s * rate_hz).round() as u32 {
            state.advance(feel, torque_nm, 0.0, 1.0 / rate_hz);
        }
    }

    #[test]
    fn smoothing_covers_63_percent_of_a_step_in_its_time_at_any_rate() {
        for rate_hz in [10.0, 30.0, 60.0, 240.0, 1000.0] {
            let mut state = Feedback::default();
            hold(&mut state, &feel(r#"{"smoothing_s": 0.1}"#), 5.0, 0.1, rate_hz);
            assert!((state.force - 0.5 * 0.632_12).abs() < 1e-4, "{rate_hz}: {}", state.force);
        }
    }

    #[test]
    fn the_damper_opposes_the_rim_by_its_speed() {
        let (mut state, feel) = (Feedback::default(), feel(r#"{"damper_nms_per_rad": 0.2}"#));
        let mut force_at = |angle_rad| {
            state.advance(&feel, 0.0, 0.0, 0.01);
            state.damp(&feel, angle_rad, 0.01);
            (state.force * 1000.0).round() / 1000.0
        };
        // 5 rad/s is 1 N m, of the motor's 10.
        assert_eq!([1.0, 1.05, 1.05, 1.0, -3.0].map(&mut force_at), [0.0, -0.1, 0.0, 0.1, 0.3]);
    }

    #[test]
    fn the_meter_reads_the_share_of_time_that_is_clipped() {
        let (mut state, feel) = (Feedback::default(), feel(r#"{"gain": 2}"#));
        hold(&mut state, &feel, 4.9, 1.0, 100.0);
        assert_eq!(state.clipping, 0.0);
        for _ in 0..200 {
            hold(&mut state, &feel, -5.1, 0.01, 100.0);
            hold(&mut state, &feel, 1.0, 0.03, 100.0);
        }
        assert!((state.clipping - 0.25).abs() < 0.01, "{}", state.clipping);
    }

    #[test]
    fn the_greatest_blow_dies_away_as_soon_as_one_that_just_clips() {
        let (mut state, feel) = (Feedback::default(), feel(r#"{"smoothing_s": 0.1, "gain": 4}"#));
        hold(&mut state, &feel, f32::MAX, 2.0, 60.0);
        hold(&mut state, &feel, 0.0, 0.1, 60.0);
        assert!((state.force - 0.367_88).abs() < 1e-4, "{}", state.force);
    }

    #[test]
    fn the_soft_lock_pushes_back_whatever_the_car_does() {
        let force = |changes, torque_nm, past_lock_rad| {
            let mut state = Feedback::default();
            state.advance(&feel(changes), torque_nm, past_lock_rad, 1.0);
            (state.force * 1000.0).round() / 1000.0
        };
        assert_eq!(force("{}", 0.0, 0.0875), -0.3);
        assert_eq!(force("{}", 0.0, -1.0), 0.6);
        assert_eq!(force("{}", 50.0, 0.2), -0.6);
        assert_eq!(force("{}", -9.0, 0.2), -0.9);
        assert_eq!(force(r#"{"soft_lock": 0}"#, 3.0, 0.2), 0.3);
        assert_eq!(force(r#"{"gain": 0.5}"#, 0.0, 0.2), -0.3);
        assert_eq!(force(r#"{"gain": 0}"#, 3.0, 0.2), 0.0);
    }
}
