//! One open device.

use std::time::Instant;

use crate::calibration::Calibration;
use crate::control::{Binding, Control, Reading};
use crate::error::{Error, ErrorKind, in_range};
use crate::feedback::Feedback;
use crate::lesson::Lesson;
use crate::listing::{DeviceInfo, find};
use crate::system::{FORCE_LIFE, Port, Sample};

/// A wheel, or any other game controller. Each tick, [`poll`](Self::poll) it, step the car, and
/// [`send_torque`](Self::send_torque). Dropping it lets go of the rim.
pub struct WheelDevice {
    info: DeviceInfo,
    /// Gone once the device is unplugged.
    port: Option<Port>,
    sample: Sample,
    calibration: Calibration,
    lock_rad: Option<f32>,
    lesson: Option<Lesson>,
    feedback: Feedback,
    /// When the force last began its life, unless it has been stopped since.
    started: Option<Instant>,
}

impl WheelDevice {
    /// Opens the device with this id or name in the [`list`](crate::list), or for `""` the first with
    /// force feedback. One that can be read but not driven opens, with a [`DeviceInfo::problem`].
    ///
    /// # Errors
    /// If there is no such device, or it cannot be read.
    pub fn open(device: &str) -> Result<Self, Error> {
        let mut info = find(device)?;
        let (port, sample) = Port::open(&info).map_err(|error| error.within(&info.name))?;
        info.problem = port.motor_fault().map(ToString::to_string);
        let mut calibration = Calibration::default();
        calibration.range_rad = port.range_rad().unwrap_or(calibration.range_rad);
        if sample.axes.is_empty() {
            calibration.bind(Control::Steering, None);
        }
        let (port, feedback) = (Some(port), Feedback::default());
        let (lock_rad, lesson, started) = (None, None, None);
        Ok(Self { info, port, sample, calibration, lock_rad, lesson, feedback, started })
    }

    /// Which device it is.
    pub fn info(&self) -> &DeviceInfo {
        &self.info
    }

    /// Whether it was still plugged in when it was last used.
    pub fn is_attached(&self) -> bool {
        self.port.is_some()
    }

    /// Reads the device, without waiting. A press that came and went since the last poll counts as held
    /// for this one.
    ///
    /// # Errors
    /// If it is unplugged or fails. Every control and the force are then zero.
    pub fn poll(&mut self) -> Result<Reading, Error> {
        self.sample.buttons.fill(false);
        let port = self.port.as_mut().ok_or_else(Error::unplugged);
        if let Err(error) = port.and_then(|port| port.read(&mut self.sample)) {
            self.sample.clear();
            return Err(self.fail(error));
        }
        if let Some(lesson) = &mut self.lesson {
            lesson.watch(&self.sample);
        }
        Ok(self.reading())
    }

    /// The controls at the last poll.
    pub fn reading(&self) -> Reading {
        self.calibration.read(&self.sample, self.lock_rad)
    }

    /// Each axis at the last poll, from 0 to 1, before calibration.
    pub fn axes(&self) -> &[f32] {
        &self.sample.axes
    }

    /// Each button at the last poll. If there is a hat, the last four are its up, right, down and left.
    pub fn buttons(&self) -> &[bool] {
        &self.sample.buttons
    }

    /// The calibration in use.
    pub fn calibration(&self) -> &Calibration {
        &self.calibration
    }

    /// Replaces the calibration.
    ///
    /// # Errors
    /// If it is out of range, or names an axis or a button that the device lacks. Nothing changes.
    pub fn calibrate(&mut self, calibration: Calibration) -> Result<(), Error> {
        calibration.check_fit(&self.sample).map(|()| self.calibration = calibration)
    }

    /// Says how far the car's steering wheel turns each way: its `steering.lock_rad` times its
    /// `steering.ratio`. Steer reaches 1 there, and the soft lock begins. 0 is the rim's whole range.
    ///
    /// # Errors
    /// Unless it is 0, or from 0.1 to 60.
    pub fn set_lock(&mut self, lock_rad: f32) -> Result<(), Error> {
        if lock_rad != 0.0 {
            in_range("lock_rad", lock_rad, 0.1..=60.0).map_err(Error::input)?;
        }
        self.lock_rad = (lock_rad != 0.0).then_some(lock_rad);
        Ok(())
    }

    /// Begins to learn a control from the polls that follow, while the player follows its
    /// [`instruction`](Control::instruction). There is no force meanwhile.
    ///
    /// # Errors
    /// As for [`poll`](Self::poll).
    pub fn learn(&mut self, control: Control) -> Result<(), Error> {
        self.release();
        self.poll()?;
        self.lesson = Some(Lesson::new(control, &self.sample));
        Ok(())
    }

    /// Ends the learning, and binds the control to what moved.
    ///
    /// # Errors
    /// If nothing was being learnt, or nothing moved far enough. The calibration is then as it was.
    pub fn finish_learning(&mut self) -> Result<(), Error> {
        let lesson = self.lesson.take().ok_or_else(|| Error::input("nothing is being learnt"))?;
        let binding = lesson.finish()?;
        // The first axis of a set of pedals is taken for steering, until it proves to be a pedal.
        if self.calibration.binding(Control::Steering).and_then(Binding::axis) == binding.axis() {
            self.calibration.bind(Control::Steering, None);
        }
        self.calibration.bind(lesson.control, Some(binding));
        Ok(())
    }

    /// Ends any learning, and changes nothing.
    pub fn cancel_learning(&mut self) {
        self.lesson = None;
    }

    /// Sends the car's `STEERING_TORQUE_NM`, `dt_s` after the last. The force lasts a quarter of a second
    /// at most, so a game that hangs lets go. A device with no motor takes it and does nothing.
    ///
    /// # Errors
    /// If the torque is not finite, `dt_s` is not from 0 to 1, or the motor cannot be driven. The force
    /// is then zero.
    pub fn send_torque(&mut self, torque_nm: f32, dt_s: f32) -> Result<(), Error> {
        let checked = match torque_nm.is_finite() {
            true => in_range("dt", dt_s, 0.0..=1.0),
            false => Err(format!("torque_nm is {torque_nm}; it must be finite")),
        };
        let sent = checked.map_err(Error::input).and_then(|()| self.drive(torque_nm, dt_s));
        sent.map_err(|error| self.fail(error))
    }

    /// Takes the force to zero at once, as for a pause. The next torque builds up from nothing.
    pub fn release(&mut self) {
        self.feedback.let_go();
        if let (Some(_), Some(port)) = (self.started.take(), &mut self.port) {
            port.stop();
        }
    }

    /// The share of the motor's strength in use, from -1 (left) to 1 (right).
    pub fn force(&self) -> f32 {
        if self.is_pushing() { self.feedback.force } else { 0.0 }
    }

    /// The share of about the last second of driving in which the car asked for more than the motor
    /// has, from 0 to 1. The player feels no detail then, and should lower the gain.
    pub fn clipping(&self) -> f32 {
        self.feedback.clipping
    }

    fn is_pushing(&self) -> bool {
        self.started.is_some_and(|started| started.elapsed() < FORCE_LIFE)
    }

    fn drive(&mut self, torque_nm: f32, dt_s: f32) -> Result<(), Error> {
        if !self.is_pushing() {
            self.feedback.let_go();
        }
        let (angle_rad, reach_rad) =
            (self.reading().angle_rad, self.calibration.reach_rad(self.lock_rad));
        let port = self.port.as_mut().ok_or_else(Error::unplugged)?;
        if !self.info.force_feedback || self.lesson.is_some() {
            return Ok(());
        }
        if let Some(fault) = port.motor_fault() {
            return Err(fault.clone());
        }
        let past_lock_rad = angle_rad - angle_rad.clamp(-reach_rad, reach_rad);
        self.feedback.advance(&self.calibration, torque_nm, past_lock_rad, dt_s);
        self.feedback.damp(&self.calibration, angle_rad, dt_s);
        port.set_force(self.feedback.force * self.calibration.force_sign())?;
        // Each start is another USB report, and a wheel takes only so many a second.
        if self.started.is_none_or(|started| started.elapsed() > FORCE_LIFE / 4) {
            self.started = Some(Instant::now());
            port.start()?;
        }
        Ok(())
    }

    fn fail(&mut self, error: Error) -> Error {
        self.release();
        if error.kind() == ErrorKind::NoDevice {
            self.port = None;
            self.sample.clear();
        }
        error.within(&self.info.name)
    }
}

impl Drop for WheelDevice {
    fn drop(&mut self) {
        self.release();
    }
}
