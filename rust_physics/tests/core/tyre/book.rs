//! The Magic Formula as it is printed, in scalar f64, sharing no code with the core.
//!
//! Equation numbers and symbols are those of Pacejka, *Tire and Vehicle Dynamics*, third edition.
//! Where implementations differ, this follows the conventions listed in docs/guides/tyres.md.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_2_PI;

use gripline::TyrePoint;

/// The speed at which [`gripline::Tyre`] rolls.
const SPEED_MPS: f64 = 16.7;

/// The numbers of a tidy .tir file in SI units. Asking for one that it lacks is a panic.
pub struct Book(BTreeMap<String, f64>);

#[derive(Clone, Copy)]
struct At {
    fz: f64,
    dfz: f64,
    dpi: f64,
    kappa: f64,
    alpha: f64,
    gamma: f64,
}

struct PureY {
    fy0: f64,
    muy: f64,
    kya: f64,
    by_cy: f64,
    shf: f64,
}

/// `C atan(Bx - E(Bx - atan Bx))`.
fn magic(b: f64, c: f64, e: f64, x: f64) -> f64 {
    c * (b * x - e.min(1.0) * (b * x - (b * x).atan())).atan()
}

impl Book {
    pub fn new(tir: &str) -> Self {
        let entry = |line: &str| {
            let (key, rest) = line.split_once(" = ")?;
            Some((key.to_owned(), rest.split(' ').next()?.parse().ok()?))
        };
        Self(tir.lines().filter_map(entry).collect())
    }

    fn lookup(&self) -> impl Fn(&str) -> f64 {
        |name| self.0[name]
    }

    fn is_version_6(&self) -> bool {
        self.0["FITTYP"] > 60.0
    }

    /// `1 + a dpi + b dpi^2 ..`. At the nominal pressure a file needs no such coefficients.
    fn inflation(&self, names: &[&str], dpi: f64) -> f64 {
        let terms = names.iter().zip(1..).filter(|_| dpi != 0.0);
        1.0 + terms.map(|(name, power)| self.0[*name] * dpi.powi(power)).sum::<f64>()
    }

    /// Fx, Fy, Mx, My and Mz, at the nominal pressure.
    pub fn forces(&self, point: TyrePoint) -> [f64; 5] {
        self.at_dpi(point, 0.0)
    }

    /// The same at another pressure, by 4.E2b.
    pub fn inflated(&self, point: TyrePoint, pressure_pa: f32) -> [f64; 5] {
        self.at_dpi(point, (f64::from(pressure_pa) - self.0["NOMPRES"]) / self.0["NOMPRES"])
    }

    fn at_dpi(&self, point: TyrePoint, dpi: f64) -> [f64; 5] {
        let p = self.lookup();
        let [fz, kappa, alpha, gamma] =
            [point.load_n, point.slip_ratio, point.slip_angle_rad, point.camber_rad].map(f64::from);
        let fz0 = p("FNOMIN") * p("LFZO");
        let at = At { fz, dfz: (fz - fz0) / fz0, dpi, kappa, alpha, gamma };

        let (fx0, kxk) = self.pure_x(at);
        let (y, upright) = (self.pure_y(at), self.pure_y(At { gamma: 0.0, ..at }));
        let (gxa, gyk) = self.weights(at);
        let fx = gxa * fx0;
        let fy = gyk * y.fy0 + self.svyk(at, y.muy);
        let trailed =
            if self.is_version_6() { gyk * upright.fy0 } else { fy - self.svyk(at, upright.muy) };

        // 4.E71 to 4.E78
        let equivalent = |a: f64| a.tan().hypot(kappa * kxk / y.kya).atan();
        let s = p("UNLOADED_RADIUS")
            * (p("SSZ1") + p("SSZ2") * fy / p("FNOMIN") + (p("SSZ3") + p("SSZ4") * at.dfz) * gamma)
            * p("LS");
        let mz = -self.trail(at, equivalent) * trailed + self.mzr(at, &y, equivalent) + s * fx;
        [fx, fy, self.mx(at, fy), self.my(at, fx), mz]
    }

    /// 4.E9 to 4.E18: Fx0 and Kxk.
    fn pure_x(&self, At { fz, dfz, dpi, kappa, gamma, .. }: At) -> (f64, f64) {
        let p = self.lookup();
        let kappa_x = kappa + (p("PHX1") + p("PHX2") * dfz) * p("LHX");
        let cx = p("PCX1") * p("LCX");
        let mux = (p("PDX1") + p("PDX2") * dfz)
            * self.inflation(&["PPX3", "PPX4"], dpi)
            * (1.0 - p("PDX3") * gamma * gamma)
            * p("LMUX");
        let dx = mux * fz;
        let ex = (p("PEX1") + p("PEX2") * dfz + p("PEX3") * dfz * dfz)
            * (1.0 - p("PEX4") * kappa_x.signum())
            * p("LEX");
        let kxk = fz
            * (p("PKX1") + p("PKX2") * dfz)
            * (p("PKX3") * dfz).exp()
            * self.inflation(&["PPX1", "PPX2"], dpi)
            * p("LKX");
        let svx = fz * (p("PVX1") + p("PVX2") * dfz) * p("LVX") * p("LMUX");
        (dx * magic(kxk / (cx * dx), cx, ex, kappa_x).sin() + svx, kxk)
    }

    /// 4.E19 to 4.E30, and 4.E38.
    fn pure_y(&self, At { fz, dfz, dpi, alpha, gamma, .. }: At) -> PureY {
        let p = self.lookup();
        let fz0 = p("FNOMIN") * p("LFZO");
        let cy = p("PCY1") * p("LCY");
        let muy = (p("PDY1") + p("PDY2") * dfz)
            * self.inflation(&["PPY3", "PPY4"], dpi)
            * (1.0 - p("PDY3") * gamma * gamma)
            * p("LMUY");
        let dy = muy * fz;
        let peak_load = (p("PKY2") + p("PKY5") * gamma * gamma) * self.inflation(&["PPY2"], dpi);
        let kya = p("PKY1")
            * fz0
            * self.inflation(&["PPY1"], dpi)
            * (1.0 - p("PKY3") * gamma.abs())
            * (p("PKY4") * (fz / fz0 / peak_load).atan()).sin()
            * p("LKY");
        let svyg = fz * (p("PVY3") + p("PVY4") * dfz) * gamma * p("LKYC") * p("LMUY");
        let svy = fz * (p("PVY1") + p("PVY2") * dfz) * p("LVY") * p("LMUY") + svyg;
        let shyg = if self.is_version_6() {
            let kyg0 = fz * (p("PKY6") + p("PKY7") * dfz) * self.inflation(&["PPY5"], dpi);
            (kyg0 * p("LKYC") * gamma - svyg) / kya
        } else {
            p("PHY3") * gamma * p("LKYC")
        };
        let shy = (p("PHY1") + p("PHY2") * dfz) * p("LHY") + shyg;
        let alpha_y = alpha + shy;
        let ey = (p("PEY1") + p("PEY2") * dfz)
            * (1.0 + p("PEY5") * gamma * gamma
                - (p("PEY3") + p("PEY4") * gamma) * alpha_y.signum())
            * p("LEY");
        let by = kya / (cy * dy);
        let fy0 = dy * magic(by, cy, ey, alpha_y).sin() + svy;
        PureY { fy0, muy, kya, by_cy: by * cy, shf: shy + svy / kya }
    }

    /// 4.E51 to 4.E65: Gxa and Gyk.
    fn weights(&self, At { dfz, kappa, alpha, gamma, .. }: At) -> (f64, f64) {
        let p = self.lookup();
        let g = |b, c, e, x: f64, sh| magic(b, c, e, x + sh).cos() / magic(b, c, e, sh).cos();
        let bxa =
            (p("RBX1") + p("RBX3") * gamma * gamma) * (p("RBX2") * kappa).atan().cos() * p("LXAL");
        let byk = (p("RBY1") + p("RBY4") * gamma * gamma)
            * (p("RBY2") * (alpha - p("RBY3"))).atan().cos()
            * p("LYKA");
        (
            g(bxa, p("RCX1"), p("REX1") + p("REX2") * dfz, alpha, p("RHX1")),
            g(byk, p("RCY1"), p("REY1") + p("REY2") * dfz, kappa, p("RHY1") + p("RHY2") * dfz),
        )
    }

    /// 4.E66 and 4.E67.
    fn svyk(&self, At { fz, dfz, kappa, alpha, gamma, .. }: At, muy: f64) -> f64 {
        let p = self.lookup();
        let dvyk = muy
            * fz
            * (p("RVY1") + p("RVY2") * dfz + p("RVY3") * gamma)
            * (p("RVY4") * alpha).atan().cos();
        dvyk * (p("RVY5") * (p("RVY6") * kappa).atan()).sin() * p("LVYKA")
    }

    /// 4.E33 to 4.E35, and 4.E40 to 4.E44.
    fn trail(&self, at: At, equivalent: impl Fn(f64) -> f64) -> f64 {
        let (p, At { fz, dfz, dpi, alpha, gamma, .. }) = (self.lookup(), at);
        let alpha_t = alpha + p("QHZ1") + p("QHZ2") * dfz + (p("QHZ3") + p("QHZ4") * dfz) * gamma;
        let bt = (p("QBZ1") + p("QBZ2") * dfz + p("QBZ3") * dfz * dfz)
            * (1.0 + p("QBZ4") * gamma + p("QBZ5") * gamma.abs())
            * (p("LKY") / p("LMUY"));
        let ct = p("QCZ1");
        let dt = fz
            * (p("UNLOADED_RADIUS") / p("FNOMIN"))
            * (p("QDZ1") + p("QDZ2") * dfz)
            * self.inflation(&["PPZ1"], -dpi)
            * (1.0 + p("QDZ3") * gamma + p("QDZ4") * gamma * gamma)
            * p("LTR");
        let et = (p("QEZ1") + p("QEZ2") * dfz + p("QEZ3") * dfz * dfz)
            * (1.0 + (p("QEZ4") + p("QEZ5") * gamma) * FRAC_2_PI * (bt * ct * alpha_t).atan());
        dt * magic(bt, ct, et, equivalent(alpha_t)).cos() * alpha.cos()
    }

    /// 4.E36, 4.E37, and 4.E45 to 4.E47.
    fn mzr(&self, at: At, y: &PureY, equivalent: impl Fn(f64) -> f64) -> f64 {
        let (p, At { fz, dfz, dpi, alpha, gamma, .. }) = (self.lookup(), at);
        let br = p("QBZ9") * p("LKY") / p("LMUY") + p("QBZ10") * y.by_cy;
        let camber = (p("QDZ8") + p("QDZ9") * dfz) * self.inflation(&["PPZ2"], dpi)
            + (p("QDZ10") + p("QDZ11") * dfz) * gamma.abs();
        let dr = fz
            * p("UNLOADED_RADIUS")
            * ((p("QDZ6") + p("QDZ7") * dfz) * p("LRES") + camber * gamma * p("LKZC"))
            * p("LMUY");
        dr * (br * equivalent(alpha + y.shf)).atan().cos() * alpha.cos()
    }

    /// 4.E69, with the terms in QSX12 to QSX14 as MFeval has them.
    fn mx(&self, At { fz, dpi, gamma, .. }: At, fy: f64) -> f64 {
        let p = self.lookup();
        let (z, y) = (fz / p("FNOMIN"), fy / p("FNOMIN"));
        let of_fz = p("QSX1") * p("LVMX") - p("QSX2") * gamma * self.inflation(&["PPMX1"], dpi)
            + p("QSX3") * y
            + p("QSX4")
                * (p("QSX5") * (p("QSX6") * z).powi(2).atan()).cos()
                * (p("QSX7") * gamma + p("QSX8") * (p("QSX9") * y).atan()).sin()
            + p("QSX10") * (p("QSX11") * z).atan() * gamma
            - p("QSX12") * gamma * gamma.abs();
        let of_fy = p("QSX13") + p("QSX14") * gamma.abs();
        p("UNLOADED_RADIUS") * p("LMX") * (fz * of_fz + fy * of_fy)
    }

    /// 4.E70, negative in ISO axes.
    fn my(&self, At { fz, dpi, gamma, .. }: At, fx: f64) -> f64 {
        let p = self.lookup();
        let (z, v) = (fz / p("FNOMIN"), SPEED_MPS / p("LONGVL"));
        let arm = p("QSY1")
            + p("QSY2") * fx / p("FNOMIN")
            + p("QSY3") * v
            + p("QSY4") * v.powi(4)
            + (p("QSY5") + p("QSY6") * z) * gamma * gamma;
        let load = if self.is_version_6() { p("FNOMIN") * z.powf(p("QSY7")) } else { fz };
        let pressure = if dpi == 0.0 { 1.0 } else { (1.0 + dpi).powf(p("QSY8")) };
        -p("UNLOADED_RADIUS") * load * arm * pressure * p("LMY")
    }
}
