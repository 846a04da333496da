//! What a game asks of single wheels, beside what the driver does.

use serde::Serialize;

use super::{Car, CarModel};
use crate::error::{Error, ErrorKind};
use crate::math::{Lanes, Vec3, snap};

const MOST_NM: f32 = 1e6;

/// A game's own torques and steering for one wheel. Each is added to what the driver gives.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WheelOrder {
    /// Positive drives it forwards.
    pub drive_nm: f32,
    /// The most that its brake holds. ABS does not act on it.
    pub brake_nm: f32,
    /// Positive turns it to the right, up to half a turn.
    pub steer_rad: f32,
}

/// The same for four wheels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Orders {
    pub drive_nm: Lanes,
    pub brake_nm: Lanes,
    pub steer_rad: Lanes,
}

impl Orders {
    pub(super) fn turned(&self, axle: Vec3<Lanes>) -> Vec3<Lanes> {
        let (sin, cos) = (self.steer_rad.sin(), self.steer_rad.cos());
        Vec3::new(axle.x * cos - axle.z * sin, axle.y, axle.x * sin + axle.z * cos)
    }
}

impl Car {
    /// It stands until the wheel is given another.
    pub fn order(
        &mut self,
        model: &CarModel,
        wheel: usize,
        order: WheelOrder,
    ) -> Result<(), Error> {
        let (lane, WheelOrder { drive_nm, brake_nm, steer_rad }) =
            (model.checked_lane(wheel)?, order);
        let most_rad = if model.motorcycle.is_some() { 0.0 } else { std::f32::consts::PI };
        for (name, value, range) in [
            ("drive_nm", drive_nm, -MOST_NM..=MOST_NM),
            ("brake_nm", brake_nm, 0.0..=MOST_NM),
            ("steer_rad", steer_rad, 0.0 - most_rad..=most_rad),
        ] {
            let (least, most) = (range.start(), range.end());
            if !range.contains(&value) {
                let message = format!("{name} is {value}; it must be from {least} to {most}");
                return Err(Error::new(ErrorKind::InvalidInput, message));
            }
        }
        for (group, wheels) in self.wheels.iter_mut().enumerate() {
            let orders = wheels.orders.get_or_insert_default();
            let set = |all: Lanes, value: f32| {
                Lanes::from_fn(|it| if 4 * group + it == lane { snap(value) } else { all.lane(it) })
            };
            *orders = Orders {
                drive_nm: set(orders.drive_nm, drive_nm),
                brake_nm: set(orders.brake_nm, brake_nm),
                steer_rad: set(orders.steer_rad, steer_rad),
            };
        }
        // Either every group has orders or none has, so the first tells.
        if self.wheels.iter().all(|it| it.orders == Some(Orders::default())) {
            self.wheels.iter_mut().for_each(|it| (it.orders, it.motor_nm) = (None, Lanes::ZERO));
        }
        Ok(())
    }
}
