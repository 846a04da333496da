//! The road of a course that has a path and no ground.

use super::materials::Materials;
use super::{CourseSpec, Gate, road};
use crate::error::Error;
use crate::files::document::ensure;
use crate::ground::Mesh;
use crate::math::{Bounded, Vec3};
use crate::road::{Path, Road, Section};

const USUAL_RUN_OFF_M: f32 = 8.0;
/// The run-off inside a bend ends this share of the way to its centre.
const INSIDE_SHARE: f32 = 0.9;
/// The racing line keeps this far from each edge.
const MARGIN_M: f32 = 0.5;
/// The mesh has a row for this many points of the road.
const STEP: usize = 2;
/// An open road runs on this far past its finish.
const RUN_OUT_M: f64 = 10.0;
/// The id of grass.
const RUN_OFF_SURFACE: u8 = 8;

pub(super) struct Ribbon {
    centre: Path,
    sections: Vec<Section>,
}

impl Ribbon {
    pub fn new(
        spec: &CourseSpec,
        points: &[Vec3<f64>],
        materials: &mut Materials,
    ) -> Result<Self, Error> {
        let mut ups = Vec::from_iter(
            spec.path_normals.as_chunks().0.iter().map(|&it| Vec3::from(it).double().unit()),
        );
        ensure(
            spec.path_normals.is_empty() || spec.path_normals.len() == spec.path.len(),
            "path_normals must have three numbers for each point of path",
        )?;
        ensure(ups.iter().all(|it| it.y > 0.1), "each of path_normals must point upwards")?;
        ensure(
            spec.path_surfaces.len() <= 1 || spec.path_surfaces.len() == points.len(),
            "path_surfaces must have a number for each point of path, or one for all",
        )?;
        let (surfaces, mut points) = (
            materials.take("path_surfaces", &spec.path_surfaces, points.len(), 2)?,
            points.to_vec(),
        );
        if let (&[.., before, last], false) = (&points[..], spec.closed) {
            points.push(last + (last - before).unit() * RUN_OUT_M);
            ups.extend(ups.last().copied());
        }
        let (centre, sources) = Path::through_controls(&points, &ups, spec.closed, 1.0)
            .map_err(|error| error.within("path"))?;
        let (half_m, run_off_m) =
            (0.5 * spec.width_m as f32, spec.run_off_m.unwrap_or(USUAL_RUN_OFF_M));
        let section = |(source, &curvature): (&crate::road::Between, &f32)| {
            let limit_m = |inwards: f32| {
                (INSIDE_SHARE / inwards.at_least(1e-6)).within(half_m, half_m + run_off_m)
            };
            let surface = surfaces[source.indices[0].min(surfaces.len() - 1)].unwrap_or(0);
            Section::new([half_m; 2], [curvature, -curvature].map(limit_m), surface)
                .with_margins([MARGIN_M; 2])
        };
        Ok(Self {
            sections: sources.iter().zip(centre.curvatures()).map(section).collect(),
            centre,
        })
    }

    pub fn mesh(&self) -> Mesh {
        let count = self.sections.len();
        let rows =
            Vec::from_iter((0..count - 1).step_by(STEP).chain([if self.centre.is_closed() {
                0
            } else {
                count - 1
            }]));
        let row = |&index: &usize| {
            let (frame, Section { widths_m, limits_m, .. }) =
                (self.centre.frames()[index], self.sections[index]);
            [limits_m[0], widths_m[0], -widths_m[1], -limits_m[1]]
                .map(|it| (frame.position + frame.left * f64::from(it)).single())
        };
        let cells =
            (0..rows.len() as u32 - 1).flat_map(|row| (0..3).map(move |column| 4 * row + column));
        let surface = |cell: u32| {
            [if cell % 4 == 1 {
                self.sections[rows[cell as usize / 4]].surface
            } else {
                RUN_OFF_SURFACE
            }; 2]
        };
        let triangles =
            cells.clone().flat_map(|it| [[it, it + 1, it + 4], [it + 1, it + 5, it + 4]]).collect();
        Mesh::of(
            rows.iter().flat_map(row).collect(),
            triangles,
            &Vec::from_iter(cells.flat_map(surface)),
        )
    }

    pub fn into_road(self, gates: &[Gate]) -> Road {
        road::assemble(self.centre, self.sections, gates)
    }
}
