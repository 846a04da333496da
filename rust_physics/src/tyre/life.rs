//! A tyre's heat, pressure and wear, and what they do to its grip.
//!
//! All three are slow. Each step only adds up energy, and the rest is worked out 20 times a second.

use serde::Serialize;

use super::carcass::ContactPatch;
use super::fitted::FittedTyre;
use super::heat::{Duty, Heat, HeatModel};
use super::slip::Grip;
use crate::math::{Bounded, Lanes, Mask};
use crate::surface::ConditionsSpec;

/// A little under 1/20 s, so that rounding never adds a step.
const PERIOD_S: f32 = 0.0499;
const ATMOSPHERE_PA: f32 = 101_325.0;
const ZERO_C_IN_K: f32 = 273.15;
/// Pressures are set at this temperature.
const COLD_C: f32 = 20.0;
const USUAL_PRESSURE_PA: f32 = 220_000.0;
/// The best pressure over the cold one, when none is given: that of a tyre about 20 degrees warmer.
const USUAL_BEST_RATIO: f32 = 1.1;
/// Grip falls with the square of pressure's relative error, by this factor, up to an error of a half.
const PRESSURE_LOSS: f32 = 0.8;
const MAX_PRESSURE_ERROR: f32 = 0.5;
/// Stiffness follows pressure between these shares of the rated one.
const FIRMNESS_RANGE: [f32; 2] = [0.3, 1.6];
/// Grip falls to its cold or hot share over this many degrees outside the working range.
const FADE_C: f32 = 60.0;
const WORN_OUT_LOSS: f32 = 0.3;
/// A joule of sliding at this speed wears twice as much as a slow one.
const DOUBLE_WEAR_MPS: f32 = 5.0;
/// Load moves to one edge of the tread with camber, and as side force rolls the carcass under.
const EDGE_PER_RAD: f32 = 8.0;
const EDGE_PER_SIDE_FORCE: f32 = 0.25;
const MAX_EDGE: f32 = 0.7;

/// A tyre on its wheel.
pub(crate) struct Mounted<'a> {
    pub tyre: &'a FittedTyre,
    pub width_m: f32,
    pub pressure_pa: Option<f32>,
    pub best_pressure_pa: Option<f32>,
    pub rated_pressure_pa: Option<f32>,
}

impl Mounted<'_> {
    /// One over the pressure at which it has its usual stiffness, or 0 if that does not follow pressure. A tyre's own pressure terms come first.
    fn per_rated_pa(&self) -> f32 {
        self.rated_pressure_pa
            .filter(|_| !self.tyre.has_pressure_terms())
            .map_or(0.0, |it| 1.0 / it)
    }

    /// The factor on its stiffness while it is cold.
    pub fn firmness(&self) -> f32 {
        firmness(self.cold_pa().into(), self.per_rated_pa().into()).lane(0)
    }

    pub fn cold_pa(&self) -> f32 {
        let from_file =
            ["INFLPRES", "NOMPRES"].into_iter().find_map(|key| self.tyre.pressure_pa(key));
        self.pressure_pa.or(from_file).unwrap_or(USUAL_PRESSURE_PA)
    }

    /// A tyre's own pressure terms are centred on its nominal pressure, whatever the wheel says.
    pub fn best_pa(&self) -> f32 {
        let nominal_pa = self.tyre.pressure_pa("NOMPRES");
        let given_pa = self.best_pressure_pa.filter(|_| !self.tyre.has_pressure_terms());
        given_pa.or(nominal_pa).unwrap_or(USUAL_BEST_RATIO * self.cold_pa())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct LifeModel {
    conditions: ConditionsSpec,
    heat: HeatModel,
    radius_m: Lanes,
    /// The gas law's constant: absolute pressure over absolute temperature.
    pa_per_k: Lanes,
    per_best_pa: Lanes,
    per_rated_pa: Lanes,
    has_pressure_terms: Mask,
    /// The range of relative pressure that those terms are followed over.
    dpi_range: [Lanes; 2],
    working_range_c: [Lanes; 2],
    cold_loss: Lanes,
    hot_loss: Lanes,
    wear_per_j: Lanes,
}

impl LifeModel {
    pub fn new(tyres: &[Mounted; 4], rolling_radius_m: Lanes, conditions: &ConditionsSpec) -> Self {
        let each = |value: &dyn Fn(&Mounted) -> f32| Lanes::new(tyres.each_ref().map(value));
        let radius_m = each(&|it| it.tyre.radius_m);
        let width_m = each(&|it| it.width_m);
        let heat = HeatModel::new(
            radius_m,
            width_m,
            each(&|it| it.tyre.spec.rim_cooling.unwrap_or(0.0)),
            conditions.air_c,
            conditions.road_c,
        );
        Self {
            conditions: conditions.clone(),
            radius_m: rolling_radius_m,
            pa_per_k: (each(&|it| it.cold_pa()) + ATMOSPHERE_PA) / (COLD_C + ZERO_C_IN_K),
            per_best_pa: 1.0 / each(&|it| it.best_pa()),
            per_rated_pa: each(&|it| it.per_rated_pa()),
            has_pressure_terms: Mask::from_fn(|lane| tyres[lane].tyre.has_pressure_terms()),
            dpi_range: [0, 1].map(|end| each(&|it| it.tyre.dpi_range()[end])),
            working_range_c: [0, 1].map(|end| each(&|it| it.tyre.spec.working_range_c[end])),
            cold_loss: each(&|it| 1.0 - it.tyre.spec.cold_grip),
            hot_loss: each(&|it| 1.0 - it.tyre.spec.hot_grip),
            wear_per_j: 1.0 / (heat.tread_m2 * each(&|it| it.tyre.spec.life_j_per_m2)),
            heat,
        }
    }

    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.conditions.heat | self.conditions.pressure | self.conditions.wear
    }
}

/// What the ground does to a tyre, as factors on what tarmac does.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Exposure {
    pub cooling: Lanes,
    pub abrasion: Lanes,
}

/// Energy since the last update.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct EnergySums {
    pub sliding_j: Lanes,
    pub flexing_j: Lanes,
    pub wearing_j: Lanes,
    pub elapsed_s: f32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Life {
    pub heat: Heat,
    /// Above the air's own pressure.
    pub pressure_pa: Lanes,
    /// From 0 when new to 1 when worn out.
    pub wear: Lanes,
    /// The factors on grip from heat, pressure and wear.
    pub grip: [Lanes; 3],
    /// The relative pressure that a tyre's own pressure terms are given.
    pub dpi: Lanes,
    /// The factor on its slip stiffness from pressure.
    pub firmness: Lanes,
    pub tally: EnergySums,
}

impl Life {
    const EVEN: [Lanes; 3] = [Lanes::splat(1.0 / 3.0); 3];

    pub fn new(model: &LifeModel) -> Self {
        let conditions = &model.conditions;
        let mut life = Self {
            heat: Heat::new(conditions.new_tyre_c.unwrap_or(conditions.air_c)),
            pressure_pa: Lanes::ZERO,
            wear: Lanes::ZERO,
            grip: [Lanes::ONE; 3],
            dpi: Lanes::ZERO,
            firmness: Lanes::ONE,
            tally: EnergySums::default(),
        };
        life.derive(model, Self::EVEN);
        life
    }

    /// Works out what follows from its temperatures and wear. Its grip from heat is kept, since that depends on how it was loaded too.
    pub fn rederive(&mut self, model: &LifeModel) {
        let heat_grip = self.grip[0];
        self.derive(model, Self::EVEN);
        self.grip[0] = heat_grip;
    }

    /// These tyres under another model, with new ones in the lanes that are not `kept`.
    pub fn refitted(&self, model: &LifeModel, kept: Mask) -> Self {
        let mut life = Self::new(model);
        for (zone_c, old_c) in life.heat.tread_c.iter_mut().zip(self.heat.tread_c) {
            *zone_c = kept.select(old_c, *zone_c);
        }
        life.heat.carcass_c = kept.select(self.heat.carcass_c, life.heat.carcass_c);
        life.wear = kept.keep(self.wear);
        life.tally = self.tally;
        life.derive(model, Self::EVEN);
        life
    }

    /// Adds one step's energy, and says whether an update is due.
    #[inline(always)]
    pub fn tally(
        &mut self,
        model: &LifeModel,
        patch: &ContactPatch,
        grip: &Grip,
        spin_radps: Lanes,
        dt: f32,
    ) -> bool {
        let along_mps = spin_radps * model.radius_m - patch.forward_mps;
        let sliding_mps = (along_mps.squared() + patch.left_mps.squared()).sqrt();
        let sliding_j = (grip.fx_n * along_mps - grip.fy_n * patch.left_mps).at_least(0.0) * dt;
        let tally = &mut self.tally;
        tally.sliding_j += sliding_j;
        tally.wearing_j += sliding_j * (1.0 + sliding_mps * (1.0 / DOUBLE_WEAR_MPS));
        tally.flexing_j += grip.rolling_nm * (spin_radps.abs() * dt);
        tally.elapsed_s += dt;
        tally.elapsed_s >= PERIOD_S
    }

    /// Turns the tally into heat and wear.
    #[inline(always)]
    pub fn update(
        &mut self,
        model: &LifeModel,
        patch: &ContactPatch,
        grip: &Grip,
        spin_radps: Lanes,
        ground: &Exposure,
    ) {
        let tally = std::mem::take(&mut self.tally);
        let duty = Duty {
            sliding_j: tally.sliding_j.snap(),
            flexing_j: tally.flexing_j.snap(),
            spread: self.spread(model, patch, grip),
            // The air in the tyre carries the load, so the patch is load over pressure.
            contact_m2: patch.load_n * ground.cooling / self.pressure_pa.at_least(ATMOSPHERE_PA),
            tread_mps: spin_radps.abs() * model.radius_m,
            wind_mps: patch.forward_mps.abs() + patch.left_mps.abs(),
        };
        self.heat.step(&model.heat, &duty, tally.elapsed_s);
        let worn = tally.wearing_j.snap() * ground.abrasion * model.wear_per_j;
        self.wear = (self.wear + worn).at_most(1.0);
        self.derive(model, duty.spread);
    }

    /// The share of the load on the inner, middle and outer zones.
    #[inline(always)]
    fn spread(&self, model: &LifeModel, patch: &ContactPatch, grip: &Grip) -> [Lanes; 3] {
        const RIGHT_IS_INNER: Lanes = Lanes::new([1.0, -1.0, 1.0, -1.0]);
        let side_force = grip.fy_n / patch.load_n.at_least(1.0);
        let rightward = EDGE_PER_RAD * patch.camber_rad + EDGE_PER_SIDE_FORCE * side_force;
        let inward = (RIGHT_IS_INNER * rightward).within(-MAX_EDGE, MAX_EDGE);
        // Too much pressure crowns the tread, and too little stands it on its shoulders.
        let crown = self.pressure_error(model);
        let shoulder = 1.0 - 0.5 * crown;
        [shoulder + inward, 1.0 + crown, shoulder - inward].map(|share| share * (1.0 / 3.0))
    }

    #[inline(always)]
    fn pressure_error(&self, model: &LifeModel) -> Lanes {
        (self.pressure_pa * model.per_best_pa - 1.0).within(-MAX_PRESSURE_ERROR, MAX_PRESSURE_ERROR)
    }

    /// Works out pressure and grip from temperature and wear.
    #[inline(always)]
    fn derive(&mut self, model: &LifeModel, spread: [Lanes; 3]) {
        self.pressure_pa = model.pa_per_k * (self.heat.carcass_c + ZERO_C_IN_K) - ATMOSPHERE_PA;
        let conditions = &model.conditions;
        if conditions.heat {
            let [inner, middle, outer] = self.heat.tread_c;
            let tread_c = inner * spread[0] + middle * spread[1] + outer * spread[2];
            let [low_c, high_c] = model.working_range_c;
            self.grip[0] = 1.0
                - model.cold_loss * faded(low_c - tread_c)
                - model.hot_loss * faded(tread_c - high_c);
        }
        if conditions.pressure {
            let (error, [least, most]) = (self.pressure_error(model), model.dpi_range);
            self.firmness = firmness(self.pressure_pa, model.per_rated_pa);
            self.dpi = model.has_pressure_terms.keep(error.within(least, most));
            self.grip[1] = 1.0 - (!model.has_pressure_terms).keep(PRESSURE_LOSS * error.squared());
        }
        if conditions.wear {
            self.grip[2] = 1.0 - WORN_OUT_LOSS * self.wear;
        }
    }
}

#[inline(always)]
fn firmness(pressure_pa: Lanes, per_rated_pa: Lanes) -> Lanes {
    per_rated_pa.above(0.0).select(
        (pressure_pa * per_rated_pa).within(FIRMNESS_RANGE[0], FIRMNESS_RANGE[1]).sqrt(),
        1.0,
    )
}

/// Rises smoothly from 0 to 1 as a temperature goes `outside_c` past the working range.
#[inline(always)]
fn faded(outside_c: Lanes) -> Lanes {
    let share = (outside_c * (1.0 / FADE_C)).within(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
