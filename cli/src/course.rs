//! A course as the command line names it, and what became of its materials.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use gripline::{CourseSpec, Shelf, text};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::lookup::{self, Source};
use crate::output::one_line;

/// The options of any command that takes a course.
#[derive(clap::Args)]
#[group(id = "course_changes")]
pub struct Changes {
    /// On a mesh, make a material a surface, or leave it out: Rock=concrete or Leaves=decor
    #[arg(long, value_name = "NAME=SURFACE", value_parser = pair)]
    material: Vec<(String, String)>,
}

fn pair(text: &str) -> Result<(String, String), String> {
    let (name, surface) = text.rsplit_once('=').ok_or("write it like Rock=concrete")?;
    Ok((name.trim().to_owned(), surface.trim().to_owned()))
}

/// Whether an argument is a built-in course, a model, or JSON that has a course's fields.
pub fn is_course(argument: &Path) -> bool {
    let has_ending =
        |ending: &str| argument.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let has_fields = || {
        let json = text::read(argument, CourseSpec::MAX_FILE_BYTES).ok();
        let fields = json
            .and_then(|it| serde_json::from_str::<Map<String, Value>>(&it).ok())
            .unwrap_or_default();
        let base = fields
            .get("base")
            .and_then(Value::as_str)
            .map(Path::new)
            .filter(|it| it.extension().is_none_or(|it| it != "json"));
        ["blocks", "vertices", "height_fields"].iter().any(|it| fields.contains_key(*it))
            || base.is_some_and(is_course)
    };
    argument.to_str().is_some_and(|it| Shelf::Courses.find(it).is_ok())
        || has_ending("glb")
        || has_ending("gltf")
        || (has_ending("json") && argument.is_file() && has_fields())
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.material.is_empty()
    }

    /// A set-up's `venue`, in the course's own folder. A mesh may be too large to go in the set-up's text.
    pub fn venue(&self, course: &Path) -> Result<Value> {
        let name = match lookup::source(Shelf::Courses, course)? {
            Source::BuiltIn(name) => name.to_owned(),
            Source::File(path) => {
                // Checked alone first, so that a fault in it is not laid on a set-up that the user
                // never wrote. A pipe can be read only once.
                if path.is_file() || path.is_dir() {
                    CourseSpec::load(path)?;
                }
                let name = path.file_name().and_then(|name| name.to_str());
                format!(
                    "./{}",
                    name.with_context(|| format!(
                        "{}: give a file whose name is UTF-8",
                        path.display()
                    ))?
                )
            }
        };
        let materials = Map::from_iter(
            self.material.iter().map(|(name, surface)| (name.clone(), json!(surface))),
        );
        Ok(
            json!({ "course": if self.is_empty() { json!(name) } else { json!({ "base": name, "materials": materials }) } }),
        )
    }
}

/// A part of [`gripline::Match::describe`].
#[derive(Clone, Serialize, Deserialize)]
pub struct Course {
    pub name: String,
    hash: String,
    pub closed: bool,
    pub length_m: f64,
    pub checkpoints_m: Vec<f64>,
    pub triangles: usize,
    materials: Vec<Material>,
    left_out: Vec<String>,
    unreached_gates: Vec<usize>,
    off_road_gates: Vec<usize>,
    jumps_m: Vec<[f64; 2]>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Material {
    name: String,
    surface: Option<String>,
    by: String,
    triangles: usize,
}

/// What was made of the file, in a line for each thing, or nothing.
impl fmt::Display for Course {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Material { name, surface, by, triangles } in &self.materials {
            let why = if by == "default" { ", since its name suggests nothing" } else { "" };
            let (name, surface) =
                (one_line(name), one_line(surface.as_deref().unwrap_or("left out")));
            let name = if name.is_empty() { "with no name" } else { &name };
            writeln!(f, "  Material {name}: {surface}{why} ({triangles} triangles)")?;
        }
        self.left_out
            .iter()
            .try_for_each(|name| writeln!(f, "  Material {}: left out", one_line(name)))?;
        for [from_m, to_m] in &self.jumps_m {
            writeln!(f, "  A jump from {from_m:.0} to {to_m:.0} m")?;
        }
        let name = |&gate: &usize| {
            if gate > self.checkpoints_m.len() {
                "the finish".to_owned()
            } else {
                format!("checkpoint {gate}")
            }
        };
        for gate in self.off_road_gates.iter().map(name) {
            writeln!(
                f,
                "  The only way to {gate} leaves the road. Look for a hole in it, or give a path."
            )?;
        }
        self.unreached_gates.iter().map(name).try_for_each(|gate| {
            writeln!(f, "  No way was found to {gate}, so the road goes straight there. Add a checkpoint, or give a path.")
        })
    }
}
