//! A venue as flat arrays.

use super::{Fixture, Gate, Site, Stage, Strip};
use crate::contract::{
    fill, fixture_output, gate_output, grid_output, note_output, numbered, padded, put,
    record_kind, road_output, strip_output, triangle_output,
};
use crate::ground::Triangle;
use crate::road::{Direction, PaceNote, Road};
use crate::world::GridSlot;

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
                fill(out, self.strips().iter().flat_map(Strip::rungs), |[left, right]| {
                    [left.x, left.y, left.z, right.x, right.y, right.z]
                })
            }
            record_kind::ROAD => {
                let metres = self
                    .road()
                    .into_iter()
                    .flat_map(|road| (0..road.sections.len()).map(move |index| (road, index)));
                fill(out, metres, |(it, index)| road(it, self.venue.stage(), index))
            }
            record_kind::FIXTURES => {
                fill(out, self.venue.stage().into_iter().flat_map(Stage::fixtures), fixture)
            }
            record_kind::TRIANGLES => {
                let (mut slots, mut count) =
                    (out.as_chunks_mut::<{ triangle_output::STRIDE }>().0.iter_mut(), 0);
                for shape in self.venue.course().into_iter().flat_map(|it| it.ground.shapes.iter())
                {
                    shape.each(|Triangle { corners: [a, b, c], surface }| {
                        count += 1;
                        slots.next().into_iter().for_each(|slot| {
                            *slot = padded(&[
                                a.x,
                                a.y,
                                a.z,
                                b.x,
                                b.y,
                                b.z,
                                c.x,
                                c.y,
                                c.z,
                                surface.into(),
                            ])
                        });
                    });
                }
                count * triangle_output::STRIDE
            }
            record_kind::GATES => {
                let all = self.venue.course().into_iter().flat_map(|it| &it.gates);
                fill(out, all, |&Gate { position, forward, radius_m, along_m, .. }| -> [f32; gate_output::STRIDE] {
                    let [x, y, z] = position.single().to_array();
                    padded(&[x, y, z, forward.x, forward.y, forward.z, radius_m, along_m as f32])
                })
            }
            record_kind::NOTES => fill(out, self.notes().iter(), note),
            _ => return None,
        })
    }

    /// A point on the ground, and a heading.
    pub fn slot(
        &self,
        &GridSlot { point, nose, height_m, .. }: &GridSlot,
    ) -> [f32; grid_output::STRIDE] {
        padded(
            &[point.x, self.ground.height_m(point, height_m), -point.y, nose.heading_rad()]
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
    out[strip_output::HEIGHT_M] = strip.wall_height_m;
    out
}

fn road(road: &Road, stage: Option<&Stage>, index: usize) -> [f32; road_output::STRIDE] {
    let (centre, section, mut out) =
        (&road.centre, &road.sections[index], [0.0; road_output::STRIDE]);
    put(&mut out, road_output::POSITION_X, centre.frames()[index].position.single().to_array());
    out[road_output::HEADING_RAD] = centre.directions()[index].heading_rad() as f32;
    out[road_output::CURVATURE_PER_M] = centre.curvatures()[index];
    out[road_output::WIDTH_M] = section.widths_m[0] + section.widths_m[1];
    out[road_output::SURFACE] = section.surface.into();
    put(
        &mut out,
        road_output::LEFT_EDGE,
        stage.map_or([0.0; 2], |it| it.edges(index as f64).map(|edge| f32::from(edge as u8))),
    );
    out[road_output::BANKING_RAD] = centre.frames()[index].banking_rad() as f32;
    out[road_output::LEFT_M] = section.widths_m[0];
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
