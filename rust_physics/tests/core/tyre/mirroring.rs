//! A tyre that was measured for one side of a car, on both.

use gripline::{Controls, Tyre, TyrePoint};

use super::{MADE_UP, edited, fitting, random_points, upright};
use crate::driving::*;

#[test]
fn a_right_hand_file_is_mirrored_on_a_cars_left_and_only_there() {
    let left = Tyre::from_tir(MADE_UP).unwrap();
    let right = Tyre::from_tir(&edited(&[("TYRESIDE", "'Right'")])).unwrap();
    let (left_on_car, right_on_car) = (left.on_car().unwrap(), right.on_car().unwrap());
    for point in random_points(500) {
        assert_eq!(left.forces(point), right.forces(point));
        let (slip_angle_rad, camber_rad) = (-point.slip_angle_rad, -point.camber_rad);
        let a = left_on_car.forces(point);
        let b = right_on_car.forces(TyrePoint { slip_angle_rad, camber_rad, ..point });
        let mirrored = [b.fx_n, -b.fy_n, -b.mx_nm, b.my_nm, -b.mz_nm];
        assert_eq!([a.fx_n, a.fy_n, a.mx_nm, a.my_nm, a.mz_nm], mirrored, "{point:?}");
    }
}

#[test]
fn hands_off_a_car_on_an_asymmetric_file_drives_and_stops_in_a_straight_line() {
    for (car, side) in every_car().flat_map(|car| [(car, "LEFT"), (car, "RIGHT")]) {
        let tir = edited(&[("TYRESIDE", side), ("PHY1", "0.01")]);
        let pull_n = upright(&Tyre::from_tir(&tir).unwrap(), 4000.0, 0.0, 0.0).fy_n;
        assert!(pull_n.abs() > 400.0, "rolling straight, the tyre pulls only {pull_n} N");

        let mut rig = rig(car, &[&fitting(&tir), NO_REVERSE, NO_REACTION]);
        rig.hold(12.0, Controls { throttle: 0.6, ..COAST });
        rig.until(Controls { brake: 0.5, ..COAST }, |rig| rig.speed_mps() < 0.1);
        let (aside_m, ahead_m) = (rig.position.x, -rig.position.z);
        assert!(ahead_m > 50.0 && aside_m.abs() < 0.01, "{car}: {aside_m} m off in {ahead_m} m");
    }
}
