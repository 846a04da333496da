//! What each of a course's materials becomes.

use std::collections::BTreeMap;

use serde::Serialize;

use super::CourseSpec;
use crate::error::Error;
use crate::files::text::excerpt;
use crate::surface::{Meaning, meaning, plain_name};

/// One line of a course's description.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Material {
    pub name: String,
    /// `None` if it was left out.
    pub surface: Option<String>,
    /// `given` by `materials`, its own `name`, or the `default`.
    pub by: &'static str,
    pub triangles: usize,
    #[serde(skip)]
    pub id: Option<u8>,
}

pub(super) fn surface_id(ids: &BTreeMap<String, u8>, name: &str) -> Result<u8, Error> {
    ids.get(&name.trim().to_ascii_lowercase()).copied().ok_or_else(|| {
        let known = ids.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
        Error::data(format!("\"{}\" is not a surface; give one of {known}", excerpt(name)))
    })
}

/// By the number that a triangle or a cell gives.
pub(super) struct Materials(Vec<Option<Material>>);

impl Materials {
    pub fn new(spec: &CourseSpec, ids: &BTreeMap<String, u8>) -> Result<Self, Error> {
        let material = |name: &str, id: Option<u8>, by| {
            let surface = ids.iter().find(|it| Some(*it.1) == id).map(|it| it.0.clone());
            Material { name: name.to_owned(), surface, by, triangles: 0, id }
        };
        let given = spec.materials.iter().flatten();
        let is_for = |key: &str, name: &str| {
            key.eq_ignore_ascii_case(name)
                || key.to_ascii_lowercase().replace([' ', '-'], "_") == plain_name(name)
        };
        if let Some((key, _)) = given.clone().find(|(key, _)| {
            !spec.surfaces.iter().chain(&spec.left_out).any(|name| is_for(key, name))
        }) {
            let known = excerpt(&spec.surfaces.join(", "));
            return Err(Error::data(format!(
                "materials: no material is named \"{}\"; there are {known}",
                excerpt(key)
            )));
        }
        let named = |(index, name): (usize, &String)| {
            let own = given.clone().filter(|it| is_for(it.0, name)).max_by_key(|it| it.0.len());
            Ok(Some(match (own, meaning(name, ids)) {
                (Some((_, to)), _) if to.eq_ignore_ascii_case("decor") => {
                    material(name, None, "given")
                }
                (Some((key, to)), _) => material(
                    name,
                    Some(
                        surface_id(ids, to)
                            .map_err(|it| it.within(format_args!("materials.{}", excerpt(key))))?,
                    ),
                    "given",
                ),
                _ if spec.materials.is_none() => {
                    let advice = "To have it taken as a material's name, add \"materials\": {}";
                    material(
                        name,
                        Some(surface_id(ids, name).map_err(|it| {
                            Error::data(format!("surfaces[{index}]: {it}. {advice}"))
                        })?),
                        "name",
                    )
                }
                (_, Meaning::Surface(id)) => material(name, Some(id), "name"),
                (_, Meaning::Decor) => material(name, None, "name"),
                (_, Meaning::Unknown) => material(name, Some(0), "default"),
            }))
        };
        let by_id =
            |id: u8| ids.iter().find(|it| *it.1 == id).map(|it| material(it.0, Some(id), "name"));
        Ok(Self(match spec.surfaces.is_empty() {
            true => (0..=u8::MAX).map(by_id).collect(),
            false => spec.surfaces.iter().enumerate().map(named).collect::<Result<_, Error>>()?,
        }))
    }

    /// The surface of each of `count` things, of `triangles` each, or `None` for one that is left out. `numbers` has one
    /// for each, one for all, or none.
    pub fn take(
        &mut self,
        field: &str,
        numbers: &[u8],
        count: usize,
        triangles: usize,
    ) -> Result<Vec<Option<u8>>, Error> {
        let numbers = if numbers.is_empty() { &[0] } else { numbers };
        let surface = |(index, &number): (usize, &u8)| {
            let material = self.0.get_mut(usize::from(number)).and_then(Option::as_mut);
            let material = material.ok_or_else(|| {
                Error::data(format!("{field}[{index}] is {number}, which is no surface"))
            })?;
            material.triangles += triangles * if numbers.len() == 1 { count } else { 1 };
            Ok(material.id)
        };
        numbers.iter().enumerate().map(surface).collect()
    }

    /// Whether its name says nothing of what it is.
    pub fn is_unknown(&self, number: u8) -> bool {
        self.0
            .get(usize::from(number))
            .and_then(Option::as_ref)
            .is_some_and(|it| it.by == "default")
    }

    /// Those that are used.
    pub fn listed(self) -> Vec<Material> {
        self.0.into_iter().flatten().filter(|it| it.triangles > 0).collect()
    }
}
