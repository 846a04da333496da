//! Putting cars on the grid, and drivers in them.

use std::sync::Arc;

use serde::Serialize;

use super::frames::Presses;
use super::seat::SeatSpec;
use super::{Adviser, Entry, Seat};
use crate::driver::{Bot, RoadMap};
use crate::error::Error;
use crate::math::{Bounded, Random, Vec2};
use crate::modes::{Contest, Mode, set_for_seat};
use crate::road::Place;
use crate::venue::{Site, Venue};
use crate::world::{Presence, World};

/// A road map that is made before there is any car is made for one this wide.
const USUAL_WIDTH_M: f32 = 2.0;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Seating {
    pub seats: Vec<Seat>,
    /// The longest car that the grid was laid out for.
    pub grid_m: f64,
    /// The venue's road as bots know it, once there has been one, and the width of car that it is for.
    #[serde(skip)]
    pub road_map: Option<Arc<RoadMap>>,
    #[serde(skip)]
    pub mapped_width_m: Option<f32>,
    /// Whether bots go by the surfaces that they find, since a patch has been added.
    #[serde(skip)]
    pub is_patched: bool,
}

impl Seating {
    pub fn new(grid_m: f64) -> Self {
        Self { seats: Vec::new(), grid_m, road_map: None, mapped_width_m: None, is_patched: false }
    }

    pub fn is_driven_by_hand(&self, seat: usize, world: &World) -> bool {
        world.vehicles[seat].is_seated() && self.seats[seat].bot.is_none()
    }

    /// The seats that people drive.
    pub fn people(&self, world: &World) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&seat| self.is_driven_by_hand(seat, world))
    }

    /// Fills a new seat, or an empty one, of `count`. The car is not yet entered.
    pub(super) fn fill(
        &mut self,
        index: usize,
        count: usize,
        spec: &SeatSpec,
        entry: Entry,
        world: &mut World,
        site: &Site,
    ) {
        let mut start = site.venue.grid_slot(index, count, self.grid_m);
        if let Some(position) = spec.condition.position {
            start.point = position.map;
            if let Some(centre) = site.road().map(|road| road.centre) {
                start.along_m = centre.ahead_m(0.0, centre.nearest(start.point).distance_m);
                start.nose = centre.direction(start.along_m);
            }
        }
        start.nose = spec.condition.heading_rad.map_or(start.nose, Vec2::from_heading);
        let name = match (&spec.name, spec.count) {
            (Some(name), 1) => name.clone(),
            (name, _) => format!("{} {}", name.as_deref().unwrap_or("Car"), index + 1),
        };
        let mut seat = Seat::new(name, entry, spec.condition.clone(), spec.settings);
        seat.adviser = spec.advice.then(Adviser::new);
        seat.revision = self.seats.get(index).map_or(0, |old| old.revision + 1);
        let mut vehicle = seat.new_vehicle(start, &world.ground, &site.venue);
        if site.venue.arena().is_some() && spec.condition.position.is_none() {
            world.gather_footprints();
            start.point = site.venue.clear_point(vehicle.body.footprint(index), world);
            vehicle = seat.new_vehicle(start, &world.ground, &site.venue);
        }
        world.set_vehicle(index, vehicle);
        set_for_seat(&mut self.seats, index, seat);
    }

    /// Stands a seat's car at its start again, as new.
    pub(super) fn renew(&mut self, index: usize, world: &mut World, venue: &Venue) {
        let (seat, old) = (&mut self.seats[index], &world.vehicles[index]);
        let mut vehicle = seat.new_vehicle(old.start, &world.ground, venue);
        vehicle.presence = if old.is_seated() { Presence::InPlay } else { Presence::Removed };
        (seat.rescues, seat.presses) = (0, Presses::default());
        seat.adviser.iter_mut().for_each(|it| *it = Adviser::new());
        world.set_vehicle(index, vehicle);
    }

    /// Enters a car that stands at its start, and seats its bot.
    pub(super) fn enter(
        &mut self,
        index: usize,
        world: &mut World,
        mode: &mut Mode,
        contest: &Contest,
    ) {
        mode.enter(index, world, contest);
        self.seat_driver(index, contest.seed);
        self.orient(index, world, mode, &contest.site);
    }

    /// Gives a seat the bot that its entry asks for, or none. It has yet to be oriented.
    pub(super) fn seat_driver(&mut self, index: usize, seed: u64) {
        let (seat, seed) =
            (&mut self.seats[index], Random::new(seed).bits().wrapping_add(index as u64));
        seat.bot = seat
            .entry
            .personality
            .clone()
            .map(|it| Bot::new(it, seat.settings, Random::new(seed).bits()));
    }

    /// Where on its road a seat's car is.
    pub(super) fn place_of(
        &self,
        index: usize,
        world: &World,
        mode: &Mode,
        site: &Site,
    ) -> Option<Place> {
        let (seat, body) = (&self.seats[index], &world.vehicles[index].body);
        let map = seat.road_map(&self.road_map)?;
        Some(match site.road().zip(mode.timing()).filter(|_| seat.path.is_none()) {
            Some((road, timing)) => map.middle.follow(
                body.point(),
                map.beside(road.centre, timing.runners[index].progress.place.distance_m),
            ),
            None => map.find(&body.footprint(index)),
        })
    }

    /// Tells a seat's bot and its adviser where their car is.
    pub(super) fn orient(&mut self, index: usize, world: &World, mode: &Mode, site: &Site) {
        let Some(place) = self.place_of(index, world, mode, site) else { return };
        let Seat { bot, adviser, .. } = &mut self.seats[index];
        bot.iter_mut()
            .chain(adviser.as_mut().map(|it| &mut it.bot))
            .for_each(|bot| bot.start_from(place));
    }

    /// Orients whoever has had their car put down somewhere else.
    #[inline]
    pub(super) fn orient_moved(&mut self, world: &mut World, mode: &Mode, site: &Site) {
        for index in 0..self.seats.len() {
            if std::mem::take(&mut world.vehicles[index].was_moved) {
                self.orient(index, world, mode, site);
            }
        }
    }

    /// Works out the racing line, for the widest car, unless that has been done.
    pub fn map_road(&mut self, world: &World, venue: &Venue) -> Result<(), Error> {
        let widths_m = self.seats.iter().map(|seat| seat.entry.own.spec.body.size_m[0]);
        let width_m =
            self.mapped_width_m.or(widths_m.reduce(Bounded::at_least)).unwrap_or(USUAL_WIDTH_M);
        let map = match venue {
            _ if self.road_map.is_some() => return Ok(()),
            Venue::Circuit(circuit) => RoadMap::round(circuit, width_m)?,
            Venue::Stage(stage) => RoadMap::along(stage, width_m)?,
            _ => return Ok(()),
        };
        (self.road_map, self.mapped_width_m) = (Some(Arc::new(map)), Some(width_m));
        if self.is_patched {
            self.resurvey(world);
        }
        Ok(())
    }

    /// Tells the bots of a change of surface.
    pub(super) fn resurvey(&mut self, world: &World) {
        self.is_patched = true;
        let paths = self.seats.iter_mut().filter_map(|seat| Some(&mut seat.path.as_mut()?.map));
        paths
            .chain(&mut self.road_map)
            .for_each(|map| Arc::make_mut(map).survey(|point| world.surface_at(point)));
    }
}
