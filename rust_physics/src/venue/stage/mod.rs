//! Rally stages: a road from a seed, with its country.

mod geometry;
mod plan;
mod relief;
mod roadside;
mod spec;

use std::collections::BTreeMap;

use plan::StageLayout;
use relief::Hills;
use roadside::Side;
pub use roadside::{EdgeKind, Fixture, FixtureKind};
pub use spec::{RallySpec, StageSpec, ThemeSpec};

use super::cells::Cells;
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::text::excerpt;
use crate::math::{Random, Vec2};
use crate::road::{PaceNote, Path, Place, Road, Section, Surroundings};

/// The road runs straight on this far past the finish, and has a level apron beyond each end.
const RUN_OUT_M: usize = 300;
const APRON_M: f64 = 14.0;
/// The road shapes the land no further out than this. It is looked for among points this far apart.
const REACH_M: f64 = 40.0;
const SEARCH_STEP: usize = 8;
const SECTION_M: [f64; 2] = [250.0, 600.0];
const SPLITS: u32 = 3;
/// Bots count on this much ground beside the road, and a car is still on the course this much further out.
const SHOULDER_M: f32 = 1.0;
const TOLERANCE_M: f32 = 4.0;
/// A stage has no run-off, so its racing line keeps this much further in.
const MARGIN_M: f32 = 0.75;

/// A stage that can be driven: a [`StageSpec`], built.
#[derive(Clone, Debug)]
pub struct Stage {
    spec: StageSpec,
    centre: Path,
    hills: Hills,
    /// These three are for each point of the centre line.
    heights_m: Vec<f64>,
    surfaces: Vec<u8>,
    sides: Vec<[Side; 2]>,
    verge: u8,
    water: u8,
    fixtures: Vec<Fixture>,
    walls: Vec<Vec<Vec2>>,
    splits_m: Vec<f64>,
    notes: Vec<PaceNote>,
    cells: Cells,
}

impl Stage {
    /// Builds a stage whose surfaces are all built in.
    ///
    /// # Errors
    /// If a field is not valid. The message names it.
    pub fn new(spec: &StageSpec) -> Result<Self, Error> {
        Self::with_surfaces(spec, &Shelf::Surfaces.names().map(str::to_owned).zip(0..).collect())
    }

    /// As [`Stage::new`], given the id of every surface by name.
    pub(crate) fn with_surfaces(
        spec: &StageSpec,
        ids: &BTreeMap<String, u8>,
    ) -> Result<Self, Error> {
        let spec: StageSpec = crate::files::json::typed(&crate::files::document::to_value(spec))?;
        let (theme, mut random) = (&spec.theme, Random::new(spec.seed));
        let id = |field: &str, name: &str| {
            ids.get(&name.trim().to_ascii_lowercase()).copied().ok_or_else(|| {
                let known = ids.keys().map(String::as_str).collect::<Vec<_>>().join(", ");
                Error::data(format!(
                    "theme.{field}: \"{}\" is not a surface; give one of {known}",
                    excerpt(name)
                ))
            })
        };
        let road = theme.road.keys().map(|name| id("road", name)).collect::<Result<Vec<_>, _>>()?;
        let weights: Vec<f32> = theme.road.values().copied().collect();
        if !weights.iter().all(|it| (0.0..=1e6).contains(it)) || weights.iter().all(|it| *it == 0.0)
        {
            return Err(Error::data(
                "theme.road must give weights from 0 to 1,000,000, with one above 0",
            ));
        }
        Shelf::Tyres.find(&theme.tyres).map_err(|error| error.within("theme.tyres"))?;

        let length_m = spec.length_m as usize;
        let plan = StageLayout::new(theme.twist, [length_m, length_m + RUN_OUT_M], &mut random);
        let (centre, hills) = (plan.path(), Hills::new(theme.hills, &mut random));
        let (count, reach) = (centre.points().len(), Vec2::new(REACH_M, REACH_M));
        let marks = centre.points().iter().step_by(SEARCH_STEP);
        let mut stage = Self {
            cells: Cells::new(REACH_M, marks.map(|&point| [point - reach, point + reach])),
            heights_m: hills.profile(centre.points()),
            surfaces: sections(&road, weights, count, &mut random),
            sides: vec![Default::default(); count],
            verge: id("verge", &theme.verge)?,
            water: id("fords", "water")?,
            splits_m: (1..=SPLITS)
                .map(|split| (spec.length_m * split / (SPLITS + 1)).into())
                .collect(),
            fixtures: Vec::new(),
            walls: Vec::new(),
            notes: Vec::new(),
            spec,
            centre,
            hills,
        };
        stage.shape_straights(&plan, &mut random);
        stage.furnish(&plan, &mut random);
        let names: BTreeMap<u8, &str> = ids.iter().map(|(name, &id)| (id, name.as_str())).collect();
        stage.notes = Surroundings {
            finish_m: Some(stage.length_m()),
            heights_m: &stage.heights_m,
            surfaces: &stage.surfaces.iter().map(|id| names[id]).collect::<Vec<_>>(),
            is_solid: &stage
                .sides
                .iter()
                .map(|sides| sides.map(|it| it.is_solid))
                .collect::<Vec<_>>(),
            falls_away: &stage
                .sides
                .iter()
                .map(|sides| sides.map(|it| it.edge == EdgeKind::Cliff))
                .collect::<Vec<_>>(),
        }
        .notes(&stage.centre);
        Ok(stage)
    }

    /// Each is early in its straight, which leaves room to land and to brake.
    fn shape_straights(&mut self, plan: &StageLayout, random: &mut Random) {
        let theme = &self.spec.theme;
        for straight in &plan.long_straights {
            let from = straight.start + random.within([40.0, 60.0]) as usize;
            if random.chance(theme.jumps) {
                relief::jump(&mut self.heights_m[from..], random.within([0.8, 1.15]));
            } else if random.chance(theme.fords) {
                self.surfaces[relief::ford(&mut self.heights_m, from)].fill(self.water);
            } else if random.chance(theme.crests) {
                relief::hump(
                    &mut self.heights_m[from - 15..],
                    random.within([58.0, 68.0]),
                    random.within([1.8, 2.3]),
                );
            }
        }
    }

    /// What it was built from.
    pub fn spec(&self) -> &StageSpec {
        &self.spec
    }

    /// The centre line, a point each metre. It starts at the start line, and runs on past the finish.
    pub fn centre(&self) -> &Path {
        &self.centre
    }

    /// From the start to the finish.
    pub fn length_m(&self) -> f64 {
        self.spec.length_m.into()
    }

    /// From the centre line to each edge of the road.
    #[inline]
    pub fn half_width_m(&self) -> f64 {
        0.5 * f64::from(self.spec.theme.width_m)
    }

    /// The road's height at each point of the centre line. It is level from side to side.
    pub fn heights_m(&self) -> &[f64] {
        &self.heights_m
    }

    /// The id of the road's surface from each point of the centre line to the next.
    pub fn road_surfaces(&self) -> &[u8] {
        &self.surfaces
    }

    /// What lies to the left and to the right of the road, this far along it.
    #[inline]
    pub fn edges(&self, distance_m: f64) -> [EdgeKind; 2] {
        self.sides[self.centre.between(distance_m).indices[0]].map(|side| side.edge)
    }

    /// Everything that stands beside the road, and the places for scenery and spectators.
    pub fn fixtures(&self) -> &[Fixture] {
        &self.fixtures
    }

    /// Where each split is timed.
    pub fn splits_m(&self) -> &[f64] {
        &self.splits_m
    }

    /// Its pace notes, in order.
    pub fn notes(&self) -> &[PaceNote] {
        &self.notes
    }

    /// The id of the surface anywhere on the map.
    pub fn surface_at(&self, point: Vec2) -> u8 {
        let place = self.place_of(point).filter(|&place| self.outside_m(place, point) <= 0.0);
        place.map_or(self.verge, |place| {
            self.surfaces[self.centre.between(place.distance_m).indices[0]]
        })
    }

    pub(crate) fn road(&self) -> Road {
        let half_m = self.half_width_m() as f32;
        let section = |&surface: &u8| {
            Section::new([half_m; 2], [half_m + SHOULDER_M; 2], surface).with_margins([MARGIN_M; 2])
        };
        Road {
            centre: self.centre.raised(|index| self.heights_m[index], |_| 0.0),
            sections: self.surfaces.iter().map(section).collect(),
            junctions: Vec::new(),
            has_heights: true,
            tolerance_m: TOLERANCE_M,
        }
    }

    pub(crate) fn is_ford(&self, distance_m: f64) -> bool {
        self.surfaces[self.centre.between(distance_m).indices[0]] == self.water
    }

    /// The nearest place on the road, if that is near enough to shape the land.
    pub(crate) fn place_of(&self, point: Vec2) -> Option<Place> {
        let apart = |mark: usize| {
            let apart = self.centre.points()[mark * SEARCH_STEP] - point;
            (apart.dot(apart), mark)
        };
        let (squared, mark) = self.cells.at(point).map(apart).min_by(|a, b| a.0.total_cmp(&b.0))?;
        (squared < REACH_M * REACH_M)
            .then(|| self.centre.follow(point, (mark * SEARCH_STEP) as f64))
    }
}

/// A surface that has not come yet is likelier than its weight, so that a short stage has most of them.
fn sections(ids: &[u8], weights: Vec<f32>, count: usize, random: &mut Random) -> Vec<u8> {
    let (mut surfaces, mut owed) = (Vec::new(), weights.clone());
    while surfaces.len() < count {
        let pick = random.pick(&owed);
        surfaces.extend(std::iter::repeat_n(ids[pick], random.within(SECTION_M) as usize));
        owed.iter_mut().zip(&weights).for_each(|(owed, weight)| *owed += weight);
        owed[pick] = weights[pick];
    }
    surfaces.truncate(count);
    surfaces
}
