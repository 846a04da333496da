//! What wheels and bodies stand on: a sheet that is worked out point by point, and shapes of triangles.

mod area;
mod height_field;
mod hull;
mod mesh;
mod nearby;
mod planes;
mod quad;
mod ray;
mod shapes;
mod sheet;
pub(crate) mod solids;
mod stance;
mod survey;
mod tree;
mod tyre;
mod wheel;

pub(crate) use area::{Area, Patch, patch_at};
pub(crate) use height_field::HeightField;
pub(crate) use hull::HullSweep;
pub(crate) use mesh::Mesh;
pub(crate) use nearby::{Facet, Nearby, Tag};
pub(crate) use planes::{Below, MIN_ALIGNMENT, WheelPlanes};
pub(crate) use quad::Quad;
pub(crate) use ray::{GroundHit, Ray};
pub(crate) use shapes::{Shape, Shapes, Triangle, WallLine};
pub(crate) use sheet::{Floor, Ribbon, Sheet, Spot, SurfaceMap};
pub(crate) use stance::{Stance, stands_on_vehicle};
pub(crate) use survey::{Mover, Push, Survey};

use crate::math::{Vec2, Vec3};

/// Ground is looked for from this far above where something is put, or from the sky.
const HEADROOM_M: f64 = 1.0;
const SKY_M: f64 = 100_001.0;
/// A car cannot stand on ground whose normal is less upright than this cosine.
const STEEPEST: f32 = 0.3;

/// A venue may have both parts, as an arena with ramps does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ground {
    pub sheet: Sheet,
    pub shapes: Shapes,
}

impl Ground {
    /// Level, of one surface, with round patches of others.
    pub fn floor(surface: u8, patches: Vec<(Vec2, f64, u8)>) -> Self {
        Self {
            sheet: Sheet::Plane(std::sync::Arc::new(Floor { surface, patches })),
            ..Self::default()
        }
    }

    #[inline]
    pub fn is_level(&self) -> bool {
        matches!(self.sheet, Sheet::Plane(_)) && self.shapes.is_empty()
    }

    /// The first ground that a car could stand on, at most `reach_m` below a point.
    pub fn within_reach(&self, point: Vec3<f64>, reach_m: f64) -> Option<Spot> {
        let ray = Ray { origin: point, direction: -Vec3::VERTICAL, length_m: reach_m };
        let on_shapes = self.shapes.cast(&ray, |hit| hit.normal.y > STEEPEST).map(|hit| Spot {
            height_m: point.y - hit.distance_m,
            normal: hit.normal,
            surface: hit.surface,
        });
        let on_sheet = self.sheet.spot(point, &mut None);
        let is_reached = |it: &Spot| it.height_m <= point.y && it.height_m >= point.y - reach_m;
        let both = on_sheet.filter(is_reached).into_iter().chain(on_shapes);
        both.reduce(|a, b| if b.height_m > a.height_m { b } else { a })
    }

    /// The first ground below `height_m`, or with none the highest. What is under a sheet comes up to it.
    pub fn below(&self, point: Vec2, height_m: Option<f64>) -> Option<Spot> {
        let from = point.at_height(height_m.map_or(SKY_M, |it| it + HEADROOM_M));
        self.within_reach(from, 2.0 * SKY_M)
            .or_else(|| self.sheet.spot(point.at_height(SKY_M), &mut None))
    }

    /// The same as a height. Where there is no ground, it is the one given, or zero.
    pub fn height_m(&self, point: Vec2, height_m: Option<f64>) -> f64 {
        self.below(point, height_m).map_or(height_m.unwrap_or(0.0), |it| it.height_m)
    }

    /// What is lower than this has fallen off the edge.
    pub fn fallen_m(&self) -> f64 {
        const FALLEN_M: f32 = 10.0;
        match self.sheet.is_endless() {
            true => f64::MIN,
            false => (self.shapes.bounds().low.y - FALLEN_M).into(),
        }
    }
}
