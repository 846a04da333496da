//! A venue as flat arrays.

use super::{Fixture, Gate, Site, Stage, Strip};
use crate::contract::{
    fill, fixture_output, gate_output, grid_output, note_output, numbered, padded, put,
    record_kind, road_output, strip_output, triangle_output,
};
use crate::math::{Vec2, Vec3};
use crate::road::{Direction, PaceNote};

impl Site {
    /// As `Match::read`, if the kind is one of the venue's.
    pub fn read(&self, kind: usize, out: &mut [f32]) -> Option<usize> {
        Some(match kind {
            record_kind::STRIPS => {
                fill(out, numbered(self.strips().iter(), |it| it.left.len()), |(first, it)| {
                    strip(it, first)
                })
            }
            record_kind::RUNGS => {
                let rungs = self
                    .strips()
                    .iter()
                    .flat_map(|strip| (0..strip.left.len()).map(move |index| (strip, index)));
                fill(out, rungs, |(strip, index)| {
                    let [left_m, right_m] = strip.heights_m.get(index).copied().unwrap_or_default();
                    let [left, right] =
                        [strip.left[index].to_world(left_m), strip.right[index].to_world(right_m)];
                    [left.x, left.y, left.z, right.x, right.y, right.z]
                })
            }
            record_kind::ROAD => {
                let metres = self.venue.stage().into_iter().flat_map(|stage| {
                    (0..stage.heights_m().len()).map(move |index| (stage, index))
                });
                fill(out, metres, |(stage, index)| road(stage, index))
            }
            record_kind::FIXTURES => {
                fill(out, self.venue.stage().into_iter().flat_map(Stage::fixtures), fixture)
            }
            record_kind::TRIANGLES => {
                let all = self
                    .venue
                    .course()
                    .into_iter()
                    .flat_map(|it| (0..it.mesh.surfaces.len()).map(|index| (&it.mesh, index)));
                fill(out, all, |(mesh, index)| -> [f32; triangle_output::STRIDE] {
                    let [a, b, c] = mesh.corners(index);
                    padded(&[
                        a.x,
                        a.y,
                        a.z,
                        b.x,
                        b.y,
                        b.z,
                        c.x,
                        c.y,
                        c.z,
                        mesh.surfaces[index].into(),
                    ])
                })
            }
            record_kind::GATES => {
                let all =
                    self.venue.course().into_iter().flat_map(|it| {
                        it.gates.iter().map(|gate| (gate, it.marks[gate.mark].along_m))
                    });
                fill(out, all, |(&Gate { position, forward, radius_m, .. }, along_m)| -> [f32; gate_output::STRIDE] {
                    let [x, y, z] = position.map(|it| it as f32).to_array();
                    padded(&[x, y, z, forward.x, forward.y, forward.z, radius_m, along_m as f32])
                })
            }
            record_kind::NOTES => fill(out, self.notes().iter(), note),
            _ => return None,
        })
    }

    /// A point on the ground, and a heading.
    pub fn slot(&self, point: Vec2, nose: Vec2) -> [f32; grid_output::STRIDE] {
        let from = Vec3::new(point.x, self.venue.start_height_m().unwrap_or(0.0), -point.y);
        padded(
            &[point.x, self.ground.height_m(from), -point.y, nose.heading_rad()]
                .map(|it| it as f32),
        )
    }
}

// Each enum here lists its kinds in the order of their codes.
fn strip(strip: &Strip, first_rung: usize) -> [f32; strip_output::STRIDE] {
    let mut out = [0.0; strip_output::STRIDE];
    put(
        &mut out,
        0,
        [strip.kind as usize, strip.surface.into(), first_rung, strip.left.len()]
            .map(|it| it as f32),
    );
    out
}

fn road(stage: &Stage, index: usize) -> [f32; road_output::STRIDE] {
    let (centre, mut out) = (stage.centre(), [0.0; road_output::STRIDE]);
    put(
        &mut out,
        road_output::POSITION_X,
        centre.points()[index].to_world(stage.heights_m()[index] as f32).to_array(),
    );
    out[road_output::HEADING_RAD] = centre.directions()[index].heading_rad() as f32;
    out[road_output::CURVATURE_PER_M] = centre.curvatures()[index];
    out[road_output::WIDTH_M] = stage.spec().theme.width_m;
    out[road_output::SURFACE] = stage.road_surfaces()[index].into();
    put(
        &mut out,
        road_output::LEFT_EDGE,
        stage.edges(index as f64).map(|edge| f32::from(edge as u8)),
    );
    out
}

fn fixture(fixture: &Fixture) -> [f32; fixture_output::STRIDE] {
    let (Fixture { kind, position, ground_m, radius_m, height_m, heading_rad }, mut out) =
        (*fixture, [0.0; fixture_output::STRIDE]);
    put(
        &mut out,
        0,
        [position.x, ground_m, -position.y, heading_rad, f64::from(kind as u8), radius_m, height_m]
            .map(|it| it as f32),
    );
    out
}

fn note(note: &PaceNote) -> [f32; note_output::STRIDE] {
    let mut out = [0.0; note_output::STRIDE];
    out[note_output::KIND] = f32::from(note.kind as u8);
    put(&mut out, note_output::START_M, [note.start_m, note.end_m].map(|it| it as f32));
    out[note_output::DIRECTION] =
        note.direction.map_or(0.0, |it| if it == Direction::Left { -1.0 } else { 1.0 });
    out[note_output::GRADE] = note.grade.map_or(-1.0, f32::from);
    out[note_output::RADIUS_M] = note.radius_m.unwrap_or(0.0) as f32;
    put(
        &mut out,
        note_output::LONG,
        [note.long, note.tightens, note.opens, note.dont_cut, note.caution, note.into]
            .map(f32::from),
    );
    out[note_output::DISTANCE_M] = note.distance_m.unwrap_or(0) as f32;
    out
}
