//! What the names in an artist's scene mean: which nodes are gates, and which materials are told apart.

use std::collections::{BTreeMap, BTreeSet};

use super::spec::{CourseSpec, GateSpec, MAX_LEFT_OUT, usual_radius_m};
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::document::ensure;
use crate::files::text::excerpt;
use crate::surface::{is_decor, plain_name};

/// Once there are this many materials, copies of one count as one.
const MAX_TOLD_APART: usize = 128;

/// Gathers a course's gates and materials from a scene's names. A glTF file is read with it, and so is a host's own scene.
#[derive(Clone, Debug, Default)]
pub struct CourseBuilder {
    pub(super) course: CourseSpec,
    checkpoints: BTreeMap<u32, GateSpec>,
    /// The solid nodes that are named as checkpoints are.
    solid_checkpoints: BTreeMap<u32, String>,
    left_out: BTreeSet<String>,
}

impl CourseBuilder {
    /// Takes an empty node as a gate, if its name is a gate's. `scale` is its radius in tens of metres.
    ///
    /// # Errors
    /// If there is already such a gate, or a checkpoint's name does not end in a number.
    pub fn add_marker(
        &mut self,
        name: &str,
        position: [f32; 3],
        forward: [f32; 3],
        scale: f32,
    ) -> Result<(), Error> {
        let gate = GateSpec { position, forward, radius_m: usual_radius_m() * scale };
        let old = match (plain_name(name).as_str(), checkpoint_suffix(name).as_deref()) {
            (name @ ("start" | "start_finish" | "startfinish"), _) => {
                self.course.closed = name != "start";
                self.course.start.replace(gate)
            }
            ("finish", _) => self.course.finish.replace(gate),
            (_, Some("")) => self.checkpoints.insert(0, gate),
            (_, Some("s") | None) => None,
            (_, Some(number)) => {
                let number = number.parse().map_err(|_| {
                    Error::data("a checkpoint's name must end in its number, as checkpoint_2 does")
                })?;
                self.checkpoints.insert(number, gate)
            }
        };
        ensure(old.is_none(), "there is already such a marker")
    }

    /// Notes a node that cannot be a gate. `label` is what [`CourseBuilder::unmarked_checkpoint`] calls it.
    pub fn add_solid(&mut self, name: &str, label: &str) {
        let number = checkpoint_suffix(name).and_then(|it| it.parse().ok());
        self.solid_checkpoints.extend(number.map(|it| (it, excerpt(label))));
    }

    /// A solid node that is named as a checkpoint, where no marker has that number.
    pub fn unmarked_checkpoint(&self) -> Option<&str> {
        let mut solids = self.solid_checkpoints.iter();
        solids.find(|it| !self.checkpoints.contains_key(it.0)).map(|it| it.1.as_str())
    }

    /// The index in [`CourseSpec::surfaces`] of a material, or `None` if its name begins with `decor`.
    ///
    /// # Errors
    /// If there are too many.
    pub fn add_material(&mut self, given: &str) -> Result<Option<u8>, Error> {
        if is_decor(given) {
            self.leave_out(given);
            return Ok(None);
        }
        let mut name = plain_name(given);
        if Shelf::Surfaces.find(&name).is_err() {
            self.course.materials.get_or_insert_default();
            name = excerpt(given);
            if self.course.surfaces.len() >= MAX_TOLD_APART {
                name = plain_name(&name);
            }
        }
        let surfaces = &mut self.course.surfaces;
        let index = surfaces.iter().position(|it| *it == name).unwrap_or(surfaces.len());
        let number = u8::try_from(index)
            .map_err(|_| Error::data("it takes the course past 256 materials"))?;
        surfaces.extend((index == surfaces.len()).then_some(name));
        Ok(Some(number))
    }

    /// The same for a name that must be a surface's own, so that a match refuses one that is misspelt.
    ///
    /// # Errors
    /// If there are too many.
    pub fn add_surface(&mut self, given: &str) -> Result<Option<u8>, Error> {
        let name = plain_name(given);
        let number = self.add_material(&name)?;
        if number.is_some() && Shelf::Surfaces.find(&name).is_err() {
            self.course.materials.get_or_insert_default().insert(excerpt(&name), name);
        }
        Ok(number)
    }

    /// Lists a name in [`CourseSpec::left_out`].
    pub fn leave_out(&mut self, name: &str) {
        self.left_out.insert(excerpt(name));
    }

    /// The course, with its checkpoints in order.
    ///
    /// # Errors
    /// If a checkpoint's number is skipped, or a gate is out of range.
    pub fn finish(self) -> Result<CourseSpec, Error> {
        let Self { mut course, mut checkpoints, left_out, .. } = self;
        // Some editors call the copy of `checkpoint` `checkpoint2`.
        if !checkpoints.contains_key(&1) {
            let unnumbered = checkpoints.remove(&0);
            checkpoints.extend(unnumbered.map(|gate| (1, gate)));
        }
        let mut numbers = (u32::from(!checkpoints.contains_key(&0))..).zip(checkpoints.keys());
        if let Some((wanted, _)) = numbers.find(|(wanted, number)| wanted != *number) {
            let fault = format!("checkpoint_{wanted} is missing, and a later one is there");
            return Err(Error::data(fault));
        }
        course.checkpoints = checkpoints.into_values().collect();
        course.left_out = left_out.into_iter().take(MAX_LEFT_OUT).collect();
        garde::Validate::validate(&course).map_err(|it| Error::data(it.to_string().trim()))?;
        Ok(course)
    }
}

/// What follows `checkpoint` in a name that begins with it, however that is spelt, or the number that follows `CP`.
fn checkpoint_suffix(name: &str) -> Option<String> {
    const GAPS: [char; 4] = ['_', '.', ' ', '-'];
    let name = name.trim().to_ascii_lowercase();
    let long =
        name.strip_prefix("check").and_then(|it| it.trim_start_matches(GAPS).strip_prefix("point"));
    let short =
        || name.strip_prefix("cp").filter(|it| it.trim_start_matches(GAPS).parse::<u32>().is_ok());
    Some(long.or_else(short)?.trim_start_matches(GAPS).to_owned())
}
