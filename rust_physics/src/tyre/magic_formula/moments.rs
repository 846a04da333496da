//! Overturning (4.E69) and rolling resistance (4.E70) moments.

use super::terms::{Line, Point, Source};
use crate::math::{Bounded, Lanes, OneCar, Width, pack};
use crate::tyre::slip::TEST_SPEED_MPS;

#[derive(Clone, Debug)]
pub(super) struct Overturning<W: Width = OneCar> {
    radius_m: Lanes<W>,
    per_rated_load: Lanes<W>,
    offset: Lanes<W>,
    camber: Lanes<W>,
    side_force: Lanes<W>,
    /// `QSX4` to `QSX14`, which only 6.x files have.
    further: Option<[Lanes<W>; 11]>,
}

pack!(Overturning { radius_m, per_rated_load, offset, camber, side_force, further });

impl Overturning {
    pub fn new(c: &Source) -> Self {
        let further = || std::array::from_fn(|i| c.get(&format!("QSX{}", i + 4)));
        Self {
            radius_m: c.get("UNLOADED_RADIUS") * c.get("LMX"),
            per_rated_load: 1.0 / c.get("FNOMIN"),
            offset: c.get("QSX1") * c.get("LVMX"),
            camber: c.get("QSX2"),
            side_force: c.get("QSX3"),
            further: c.has_any(&["QSX4", "QSX10", "QSX12", "QSX13", "QSX14"]).then(further),
        }
    }
}

impl<W: Width> Overturning<W> {
    #[inline(always)]
    pub fn moment_nm(&self, at: &Point<W>, fy_n: Lanes<W>) -> Lanes<W> {
        let side = fy_n * self.per_rated_load;
        let share = self.offset * at.slip.rolling
            - self.camber * at.inflation.overturning_camber * at.camber
            + self.side_force * side;
        let mut moment_n = at.slip.load_n * share;
        if let Some(further) = &self.further {
            moment_n += self.further_terms_n(further, at, fy_n);
        }
        self.radius_m * moment_n
    }

    #[inline(always)]
    fn further_terms_n(&self, further: &[Lanes<W>; 11], at: &Point<W>, fy_n: Lanes<W>) -> Lanes<W> {
        let [q4, q5, q6, q7, q8, q9, q10, q11, q12, q13, q14] = *further;
        let (load, side) = (at.slip.load_n * self.per_rated_load, fy_n * self.per_rated_load);
        let wave = (q5 * (q6 * load).squared().atan()).cos()
            * (q7 * at.camber + q8 * (q9 * side).atan()).sin();
        let lean = (q10 * (q11 * load).atan() - q12 * at.camber_size) * at.camber;
        at.slip.load_n * (q4 * wave + lean) + fy_n * (q13 + q14 * at.camber_size)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Rolling<W: Width = OneCar> {
    per_rated_load: Lanes<W>,
    per_test_speed: Lanes<W>,
    /// Over longitudinal force.
    arm_m: Line<W>,
    speed_m: Lanes<W>,
    speed_fourth_m: Lanes<W>,
    /// Over load.
    camber_squared_m: Line<W>,
    /// In 5.2 the moment is proportional to load. In 6.x it goes as load to the power `QSY7`.
    extra_load_exponent: Option<Lanes<W>>,
}

pack!(Rolling {
    per_rated_load,
    per_test_speed,
    arm_m,
    speed_m,
    speed_fourth_m,
    camber_squared_m,
    extra_load_exponent
});

impl Rolling {
    pub fn new(c: &Source) -> Self {
        let scale_m = c.get("UNLOADED_RADIUS") * c.get("LMY");
        let test_speed = c.get("LONGVL");
        let has_exponent = c.version_6() & c.get("QSY7").above(0.0);
        Self {
            per_rated_load: 1.0 / c.get("FNOMIN"),
            per_test_speed: 1.0 / test_speed.above(0.0).select(test_speed, TEST_SPEED_MPS),
            arm_m: c.line("QSY1", "QSY2", scale_m),
            speed_m: c.get("QSY3") * scale_m,
            speed_fourth_m: c.get("QSY4") * scale_m,
            camber_squared_m: c.line("QSY5", "QSY6", scale_m),
            extra_load_exponent: has_exponent.any().then(|| has_exponent.keep(c.get("QSY7") - 1.0)),
        }
    }
}

impl<W: Width> Rolling<W> {
    /// The moment's size. It always opposes rolling.
    #[inline(always)]
    pub fn moment_nm(&self, at: &Point<W>, fx_n: Lanes<W>) -> Lanes<W> {
        let load = at.slip.load_n * self.per_rated_load;
        let speed = at.slip.speed_mps * self.per_test_speed;
        let arm_m = self.arm_m.at(fx_n * self.per_rated_load)
            + self.speed_m * speed
            + self.speed_fourth_m * speed.squared().squared()
            + self.camber_squared_m.at(load) * at.camber_squared;
        let moment_nm = at.slip.load_n * arm_m.at_least(0.0) * at.inflation.rolling;
        match self.extra_load_exponent {
            Some(exponent) => moment_nm * load.pow(exponent),
            None => moment_nm,
        }
    }
}
