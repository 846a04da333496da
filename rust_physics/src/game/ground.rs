//! What a tick asks of a venue, whichever kind it is.

use super::venue::Venue;
use crate::error::Error;
use crate::math::{Vec2, Vec3};
use crate::road::Path;
use crate::venue::{Strip, StripKind};
use crate::world::planar::VehicleBody;

/// On a course, ground is looked for from this far above where a car is put, or from the sky.
const HEADROOM_M: f64 = 1.0;
const SKY_M: f64 = 100_001.0;

/// The line that cars are followed along, on a circuit or a stage.
#[derive(Clone, Copy)]
pub(super) struct Road<'a> {
    pub centre: &'a Path,
    /// How far the course reaches to the left and right of each point.
    pub limits_m: &'a [[f32; 2]],
}

/// The lines at which they are timed, there or on a course.
#[derive(Clone, Copy)]
pub(super) struct Timing<'a> {
    /// Where each sector but the last ends, and where that does.
    pub sectors_m: &'a [f64],
    pub lap_m: f64,
    pub has_laps: bool,
    /// Whether a sector is told by its own time, and not by the time from the start.
    pub tells_sectors: bool,
}

impl Venue {
    #[inline]
    pub fn road(&self) -> Option<Road<'_>> {
        let centre = self
            .circuit
            .as_ref()
            .map(|it| it.centre())
            .or(self.stage.as_ref().map(|it| it.centre()))?;
        Some(Road { centre, limits_m: &self.limits_m })
    }

    #[inline]
    pub fn timing(&self) -> Option<Timing<'_>> {
        let (sectors_m, lap_m, has_laps) = match (&self.circuit, &self.stage, &self.course) {
            (Some(it), ..) => (it.sectors_m(), it.centre().length_m(), true),
            (_, Some(it), _) => (it.splits_m(), it.length_m(), false),
            // With no finish, the end is never reached.
            (.., Some(it)) => (
                &it.checkpoints_m[..],
                it.length_m() + f64::from(u8::from(!it.has_finish)),
                it.is_closed,
            ),
            _ => return None,
        };
        Some(Timing { sectors_m, lap_m, has_laps, tells_sectors: self.circuit.is_some() })
    }

    #[inline]
    pub fn is_level(&self) -> bool {
        self.stage.is_none() && self.course.is_none()
    }

    /// Whether cars pass through each other, as each drives against the clock.
    #[inline]
    pub fn keeps_cars_apart(&self) -> bool {
        !self.is_level()
    }

    /// The height and the normal of the ground at a point. A course may have several layers or none, so there it is the
    /// first below `height_m`.
    fn ground(&self, point: Vec2, height_m: Option<f64>) -> Option<(f64, Vec3)> {
        if let Some(course) = &self.course {
            let from_m = height_m.map_or(SKY_M, |it| it + HEADROOM_M);
            return course.mesh.ground_below(Vec3::new(point.x, from_m, -point.y), 2.0 * SKY_M);
        }
        let stage = self.stage.as_ref()?;
        let spot = stage.spot(point, stage.place_of(point).map_or(0.0, |it| it.distance_m));
        Some((spot.height_m, spot.normal))
    }

    /// Under a point in the world. Where a course has none, it is a floor well below everything.
    pub fn height_m(&self, point: Vec3<f64>) -> f64 {
        match (&self.stage, &self.course) {
            (Some(stage), _) => stage.height_at(Vec2::from_world(point)),
            (_, Some(course)) => self
                .ground(Vec2::from_world(point), Some(point.y))
                .map_or(course.mesh.lowest_m - 50.0, |it| it.0),
            _ => 0.0,
        }
    }

    /// Puts a car that has been placed on the level down on the real ground, or where there is none, at `height_m`.
    /// On a course it may be moved a few metres, away from an edge or out of a wall.
    pub fn lower(&self, body: &mut VehicleBody, height_m: Option<f64>) {
        if !self.is_level() {
            let ground = self.ground(body.point(), height_m);
            let on_course = self.course.as_ref().zip(ground);
            if !on_course.is_some_and(|(course, ground)| body.find_footing(&course.mesh, ground.0))
            {
                let (height_m, normal) = ground.unwrap_or((height_m.unwrap_or(0.0), Vec3::UP));
                body.tilt_onto(height_m, normal);
            }
        }
    }

    /// The height that a seat with no position of its own is lowered from.
    pub fn start_height_m(&self) -> Option<f64> {
        self.course.as_ref().map(|course| course.gates[0].position.y)
    }

    /// The distance from a point to the nearest wall, in an arena or on a pitch.
    pub fn clearance_m(&self, point: Vec2) -> Option<f64> {
        let in_arena = self.arena.as_ref().map(|arena| arena.clearance_m(point));
        in_arena.or_else(|| self.pitch.as_ref().map(|pitch| pitch.clearance_m(point)))
    }

    /// Whether a car may be put here.
    pub fn check_inside(&self, point: Vec2) -> Result<(), Error> {
        match self.clearance_m(point).is_some_and(|clear_m| clear_m <= 0.0) {
            true => Err(Error::data(format!(
                "position is [{}, {}] on the map, which is outside the wall or in a pillar",
                point.x, point.y
            ))),
            false => Ok(()),
        }
    }

    pub fn walls(&self) -> Vec<Vec<Vec2>> {
        let is_solid = |strip: &&Strip| matches!(strip.kind, StripKind::Wall | StripKind::Pillar);
        match &self.stage {
            Some(stage) => stage.solids(),
            None => self.strips().iter().filter(is_solid).map(|strip| strip.left.clone()).collect(),
        }
    }

    #[inline]
    pub fn surface_at(&self, point: Vec2) -> u8 {
        match (&self.circuit, &self.arena) {
            (Some(circuit), _) => circuit.surface_at(point),
            (_, Some(arena)) => (arena.patches.iter())
                .rposition(|it| {
                    (point - it.position).dot(point - it.position) <= it.radius_m * it.radius_m
                })
                .map_or(self.plain_surface, |index| self.patch_surfaces[index]),
            _ => self.stage.as_ref().map_or(self.plain_surface, |stage| stage.surface_at(point)),
        }
    }
}
