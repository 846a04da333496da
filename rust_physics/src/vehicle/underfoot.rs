//! What the surface under each wheel does to it: grip, drag and bumps.

use std::collections::BTreeMap;

use serde::Serialize;

use super::body::{Footing, WheelGround};
use super::corner::Corners;
use crate::math::{Bounded, Lanes, Vec3};
use crate::surface::{Bumps, SurfaceSpec};
use crate::tyre::{ContactPatch, Exposure, Life, Purchase, TyreSpec, Water};

/// Bogging drag stops growing at this share of the load.
const MAX_BOGGING: f32 = 0.8;
/// Bumps tilt the ground only from this speed on, so that a parked car does not roll off one.
const FULL_TILT_MPS: f32 = 2.0;

/// One surface, as each of a group's two axles finds it.
#[derive(Clone, Debug)]
struct SurfaceEntry {
    surface: SurfaceSpec,
    affinity: [f32; 2],
    tread_m: [Option<f32>; 2],
}

/// Every surface that a car knows, in order of id.
#[derive(Clone, Debug)]
pub(crate) struct SurfaceTable(Vec<SurfaceEntry>);

impl SurfaceTable {
    pub fn new(surfaces: &BTreeMap<String, SurfaceSpec>, corners: &Corners) -> Self {
        let entry = |(name, surface): (&String, &SurfaceSpec)| SurfaceEntry {
            surface: SurfaceSpec { description: String::new(), ..*surface },
            affinity: [0, 2].map(|lane| affinity(&corners.at(lane).axle.tyre, name, surface)),
            tread_m: [0, 2].map(|lane| corners.at(lane).axle.tyre.tread_depth_m),
        };
        let mut entries: Vec<SurfaceEntry> = surfaces.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.surface.id);
        Self(entries)
    }

    fn find(&self, id: f32) -> Option<&SurfaceEntry> {
        let place = self.0.binary_search_by_key(&(id as u8), |entry| entry.surface.id).ok()?;
        Some(&self.0[place]).filter(|entry| f32::from(entry.surface.id) == id)
    }

    pub fn grip(&self, id: u8) -> [f32; 2] {
        let SurfaceEntry { surface, affinity, .. } = self.find(id.into()).unwrap_or(&self.0[0]);
        [surface.grip_along, surface.grip_across]
            .map(|grip| grip * affinity[0].at_most(affinity[1]))
    }

    pub fn knows(&self, id: f32) -> bool {
        self.find(id).is_some()
    }
}

fn affinity(tyre: &TyreSpec, name: &str, surface: &SurfaceSpec) -> f32 {
    [name, surface.family.name()]
        .iter()
        .find_map(|key| tyre.affinity.get(*key))
        .map_or(1.0, |it| *it)
}

/// The surfaces under four wheels. It is looked up only when one of them changes.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Underfoot {
    pub id: Lanes,
    /// Along the road and across it, with the tyre's affinity.
    pub grip: [Lanes; 2],
    /// From 0 with the wheels along the road, or where there is none, to 1 with them across it.
    pub crossways: f32,
    pub stiffness: Lanes,
    pub rolling_resistance: Lanes,
    pub bogging_s_per_m: Lanes,
    pub bump_height_m: Lanes,
    pub per_bump_length: Lanes,
    pub exposure: Exposure,
    pub water: Option<Water>,
    pub is_bumpy: bool,
    pub is_soft: bool,
}

impl Underfoot {
    /// An id that is not in the table is tarmac.
    #[cold]
    pub fn new(table: &SurfaceTable, id: Lanes) -> Self {
        let entries = id.to_array().map(|id| table.find(id).unwrap_or(&table.0[0]));
        let each =
            |value: fn(&SurfaceSpec) -> f32| Lanes::new(entries.map(|it| value(&it.surface)));
        let affinity = Lanes::from_fn(|lane| entries[lane].affinity[lane / 2]);
        let (bogging_s_per_m, bump_height_m) =
            (each(|s| s.bogging_s_per_m), each(|s| s.bump_height_m));
        let tread_m = |lane: usize| entries[lane].tread_m[lane / 2];
        let depth_m = Lanes::from_fn(|lane| {
            tread_m(lane).and(entries[lane].surface.water_depth_m).unwrap_or(0.0)
        });
        Self {
            id,
            water: depth_m.above(0.0).any().then(|| Water {
                depth_m,
                tread_m: Lanes::from_fn(|lane| tread_m(lane).unwrap_or(0.0)),
            }),
            grip: [each(|s| s.grip_along) * affinity, each(|s| s.grip_across) * affinity],
            crossways: 0.0,
            stiffness: each(|s| s.stiffness),
            rolling_resistance: each(|s| s.rolling_resistance),
            bogging_s_per_m,
            bump_height_m,
            per_bump_length: each(|s| 1.0 / s.bump_length_m),
            exposure: Exposure { cooling: each(|s| s.cooling), abrasion: each(|s| s.abrasion) },
            is_bumpy: bump_height_m.above(0.0).any(),
            is_soft: bogging_s_per_m.above(0.0).any(),
        }
    }

    #[inline(always)]
    pub fn purchase(&self, life: &Life, soundness: Lanes) -> Purchase {
        let [heat, pressure, wear] = life.grip;
        let condition = heat * pressure * wear * soundness;
        let turned = (self.grip[1] - self.grip[0]) * self.crossways;
        Purchase::new(
            [(self.grip[0] + turned) * condition, (self.grip[1] - turned) * condition],
            self.stiffness * life.firmness,
            life.dpi,
        )
    }

    /// Lays the bumps on the ground. Ground that moves has none, since they would not move with it.
    #[inline(always)]
    pub fn roughen(
        &self,
        footing: &mut Footing,
        ground: &(impl WheelGround + ?Sized),
        hubs: Vec3<Lanes>,
        speed_mps: Lanes,
    ) {
        let still = !footing.velocity.dot(footing.velocity).above(0.0);
        let below = hubs - footing.normal * footing.height_m;
        let (position, basis) = ground.pose();
        let Bumps { height_m, slope } =
            Bumps::at(position, basis, below, still.keep(self.bump_height_m), self.per_bump_length);
        let along_ground = slope - footing.normal * slope.dot(footing.normal);
        let tilted =
            footing.normal - along_ground * (speed_mps * (1.0 / FULL_TILT_MPS)).at_most(1.0);
        footing.normal = tilted * (1.0 / tilted.dot(tilted).sqrt());
        footing.height_m = footing.height_m - height_m;
    }

    /// The ground's drag on a ploughing wheel, forwards and to the left.
    #[inline(always)]
    pub fn bogging_n(&self, patch: &ContactPatch) -> [Lanes; 2] {
        if !self.is_soft {
            // To add this changes no bit.
            return [Lanes::splat(-0.0); 2];
        }
        let speed_mps = (patch.forward_mps.squared() + patch.left_mps.squared()).sqrt();
        let drag_s_per_m = self.bogging_s_per_m.at_most(MAX_BOGGING / speed_mps.at_least(1.0));
        let drag_ns_per_m = -(drag_s_per_m * patch.load_n);
        [drag_ns_per_m * patch.forward_mps, drag_ns_per_m * patch.left_mps]
    }
}
