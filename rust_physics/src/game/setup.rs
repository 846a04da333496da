//! A match as its JSON gives it.

use std::path::Path;
use std::sync::Arc;

use garde::Validate;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::frames::FrameClock;
use super::seat::SeatSpec;
use super::{Entry, Match, Seating, Session};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json::{self, Seed};
use crate::files::text;
use crate::files::{document, packed};
use crate::math::Bounded;
use crate::modes::{Clock, Contest, Mode, ModeExtras, ModeKind, RulesSpec};
use crate::venue::{CourseSpec, RallySpec, Site, VenueSpec};
use crate::world::{MAX_SEATS, World};

pub(super) const VERSION: u32 = 1;

#[derive(Debug, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub(crate) struct MatchSpec {
    #[garde(range(min = VERSION, max = VERSION))]
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    pub seed: Seed,
    #[serde(default)]
    pub venue: VenueSpec,
    /// A mode's name, or an object with a `mode`.
    rules: Option<Value>,
    #[garde(length(max = MAX_SEATS))]
    #[serde(default)]
    pub seats: Vec<Map<String, Value>>,
    /// These two are laid over every car's.
    conditions: Option<Value>,
    surfaces: Option<Value>,
}

impl MatchSpec {
    pub fn from_fields(mut fields: Map<String, Value>) -> Result<Self, Error> {
        fields.shift_remove("$schema");
        json::require_version(&fields, VERSION)?;
        if let Some(name) = fields.get_mut("venue").filter(|venue| venue.is_string()) {
            let kind = VenueSpec::kind_named(name.as_str().unwrap_or_default());
            *name = serde_json::json!({ kind: name.take() });
        }
        let count = fields.get("seats").and_then(Value::as_array).map_or(0, Vec::len);
        ensure(
            count <= MAX_SEATS,
            &format!("seats has {count} entries; it must have at most {MAX_SEATS}"),
        )?;
        // A car's `null`s remove its fields, so they must outlast the tidying.
        let listed = fields.get_mut("seats").and_then(Value::as_array_mut);
        let objects = listed.into_iter().flatten().filter_map(Value::as_object_mut);
        let seats = objects.map(std::mem::take).collect();
        let mut spec: Self = json::tidied(fields.into())?;
        spec.seats = seats;
        let kinds: Vec<_> = spec.venue.kinds().collect();
        match (&kinds[..], RulesSpec::read(spec.rules.clone())?.mode) {
            ([first, second, ..], _) => {
                return Err(Error::data(format!(
                    "venue has both `{first}` and `{second}`; give one"
                )));
            }
            ([], Some(ModeKind::Derby)) => spec.venue.arena = Some("bowl".into()),
            ([], Some(ModeKind::Football)) => spec.venue.pitch = Some("stadium".into()),
            ([], Some(ModeKind::Attack)) => spec.venue.course = Some("stunt".into()),
            ([], Some(ModeKind::Rally)) => spec.venue.stage = Some("pinewood-1".into()),
            _ => {}
        }
        Ok(spec)
    }

    pub fn site(&self, folder: Option<&Path>) -> Result<Site, Error> {
        let given = [("conditions", &self.conditions), ("surfaces", &self.surfaces)];
        let weather =
            given.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value.clone()?)));
        Site::new(&self.venue, weather.collect(), folder)
    }
}

impl Match {
    /// As [`Match::new`], on a mesh that is given as arrays. The set-up's `venue.course` holds the markers, and may name
    /// `surfaces`. The arrays are that course's `vertices`, `triangles` and `triangle_surfaces`.
    ///
    /// # Errors
    /// As for [`Match::new`].
    pub fn on_mesh(
        setup: &str,
        vertices: &[f32],
        triangles: &[u32],
        surfaces: &[u8],
    ) -> Result<Self, Error> {
        let most = CourseSpec::MAX_TRIANGLES;
        document::ensure(
            vertices.len() <= 9 * most && triangles.len().max(surfaces.len()) <= 3 * most,
            &format!("the mesh has over {most} triangles"),
        )?;
        let mut fields = Value::Object(json::object(text::accept_up_to(setup, json::MAX_BYTES)?)?);
        let mesh = serde_json::json!({ "vertices": packed::base64(vertices), "triangles": packed::base64(triangles), "triangle_surfaces": packed::base64(surfaces) });
        json::overlay(&mut fields, serde_json::json!({ "venue": { "course": mesh } }));
        Self::from_setup(
            if let Value::Object(fields) = fields { fields } else { Map::new() },
            None,
            None,
        )
    }

    /// `site` stands for the set-up's own venue.
    pub(crate) fn from_setup(
        fields: Map<String, Value>,
        folder: Option<&Path>,
        site: Option<Arc<Site>>,
    ) -> Result<Self, Error> {
        let spec = MatchSpec::from_fields(fields)?;
        let site = site.map_or_else(|| spec.site(folder).map(Arc::new), Ok)?;
        let asked = RulesSpec::read(spec.rules)?;
        let rules = asked.on(&site, !spec.seats.is_empty())?;
        let rally = spec
            .venue
            .rally
            .map(|it| RallySpec::from_value(it, folder))
            .transpose()
            .map_err(|error| error.within("venue.rally"))?;
        let read_seat = |(index, fields)| {
            SeatSpec::read(fields, &site, folder)
                .map_err(|error| error.within(format_args!("seats[{index}]")))
        };
        let entrants: Vec<_> =
            spec.seats.into_iter().enumerate().map(read_seat).collect::<Result<_, _>>()?;
        let (count, mut world) =
            (entrants.iter().map(|(spec, _)| spec.count).sum(), site.world(rules.contact));
        let seats = entrants
            .iter()
            .enumerate()
            .flat_map(|(index, (spec, _))| std::iter::repeat_n((index, spec), spec.count));
        for (seat, (index, spec)) in seats.enumerate() {
            spec.settings
                .check_quarry(seat, count)
                .map_err(|error| error.within(format_args!("seats[{index}]")))?;
        }
        let mode = Mode::new(
            &site.venue,
            &rules,
            ModeExtras { football: asked.football, rally: rally.map(Arc::new), count },
            &mut world,
        )?;
        let grid_m = entrants.iter().fold(0.0, |most: f64, (_, entry)| {
            most.at_least(entry.own.spec.train_length_m().into())
        });
        Self::with_entrants(world, mode, Contest::new(site, rules, spec.seed.0), grid_m, &entrants)
    }

    /// At its start, with these cars on the grid.
    pub(super) fn with_entrants(
        world: World,
        mode: Mode,
        contest: Contest,
        grid_m: f64,
        entrants: &[(SeatSpec, Entry)],
    ) -> Result<Self, Error> {
        let seating = Seating::new(grid_m, &contest, &world)?;
        let mut game = Self { world, mode, session: Session::new(contest, seating) };
        let Session { seating, contest, .. } = &mut game.session;
        let site = &contest.site;
        let count = entrants.iter().map(|(spec, _)| spec.count).sum();
        let room = if seating.streets.is_some() {
            MAX_SEATS
        } else {
            site.grid_room(contest.rules.formation(&site.venue), grid_m)
        };
        ensure(
            count <= room,
            &format!("seats holds {count} cars; this venue's grid takes at most {room}"),
        )?;
        for (spec, entry) in entrants {
            (0..spec.count).for_each(|_| {
                seating.fill(
                    seating.seats.len(),
                    count,
                    spec,
                    entry.clone(),
                    &mut game.world,
                    contest,
                )
            });
        }
        if let Some(seat) = game
            .world
            .vehicles
            .iter()
            .position(|it| site.venue.check_inside(it.start.point).is_err())
        {
            return Err(Error::data(format!(
                "venue.arena: its pillars leave car {seat} no room to start"
            )));
        }
        if entrants.iter().any(|(spec, entry)| spec.advice || entry.personality.is_some()) {
            seating.map_road(&game.world, site)?;
        }
        game.restart();
        Ok(game)
    }

    /// Puts everything back where it started.
    pub(super) fn restart(&mut self) {
        let Self { world, mode, session: Session { contest, seating, frames, .. } } = self;
        world.restart(&mut contest.events);
        (contest.clock, contest.events.tick, *frames) =
            (Clock::new(&contest.rules), 0, FrameClock::default());
        mode.reset();
        for seat in 0..seating.seats.len() {
            seating.renew(seat, world);
            seating.enter(seat, world, mode, contest);
            if !world.vehicles[seat].is_seated() {
                mode.withdraw(seat);
            }
        }
        mode.start(world, contest);
        self.settle();
        self.session.contest.events.forget_told();
        if self.session.recorder.is_some() {
            self.start_recording();
        }
    }
}
