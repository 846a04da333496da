//! Putting cars on the grid, and drivers in them.

use serde::Serialize;

use super::frames::Presses;
use super::seat::SeatSpec;
use super::{Adviser, Entry, Point, Seat};
use crate::driver::{Bot, KnownRoad, RoadMap};
use crate::error::Error;
use crate::math::{Bounded, Random, Vec2};
use crate::modes::{Contest, Mode, set_for_seat};
use crate::road::Place;
use crate::venue::{Formation, Site};
use crate::world::{Placement, Presence, World};

/// A road map that is made before there is any car is made for one this wide.
const USUAL_WIDTH_M: f32 = 2.0;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Seating {
    pub seats: Vec<Seat>,
    /// The longest car that the grid was laid out for.
    pub grid_m: f64,
    /// The venue's road as bots know it, once there has been one.
    #[serde(skip)]
    pub road_map: Option<KnownRoad>,
    /// Whether walls or patches have come or gone since the bots last looked.
    #[serde(skip)]
    pub is_stale: bool,
}

impl Seating {
    pub fn new(grid_m: f64) -> Self {
        Self { seats: Vec::new(), grid_m, road_map: None, is_stale: false }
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
        contest: &Contest,
    ) {
        let (site, formation) = (&*contest.site, contest.rules.formation(&contest.site.venue));
        let mut start = site.grid_slot(formation, index, count, self.grid_m, world);
        if let Some(Point { map, height_m }) = spec.condition.position {
            (start.point, start.height_m) = (map, height_m);
            // In a time attack a course is not followed, but passed gate by gate.
            if let Some(centre) = site
                .road()
                .map(|road| &road.centre)
                .filter(|_| formation == Formation::Apart || site.venue.course().is_none())
            {
                start.along_m = centre.ahead_m(
                    0.0,
                    centre
                        .nearest_in_space(map.at_height(world.ground.height_m(map, height_m)))
                        .distance_m,
                );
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
        let mut vehicle = seat.new_vehicle(start, &world.ground);
        let has_no_grid = site.venue.arena().is_some()
            || (site.venue.course().is_some() && site.road().is_none());
        if has_no_grid && formation == Formation::Apart && spec.condition.position.is_none() {
            world.gather_footprints();
            Placement { point: start.point, height_m: start.height_m, .. } =
                site.clear_placement(vehicle.body.footprint(index), start.height_m, world);
            vehicle = seat.new_vehicle(start, &world.ground);
        }
        world.set_vehicle(index, vehicle);
        set_for_seat(&mut self.seats, index, seat);
    }

    /// Stands a seat's car at its start again, as new.
    pub(super) fn renew(&mut self, index: usize, world: &mut World) {
        let (seat, old) = (&mut self.seats[index], &world.vehicles[index]);
        let mut vehicle = seat.new_vehicle(old.start, &world.ground);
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
            Some((_, timing)) => map
                .middle
                .track(body.rigid.pose.position, timing.runners[index].progress.place.distance_m),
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
    pub fn map_road(&mut self, world: &World, site: &Site) -> Result<(), Error> {
        let widths_m = self.seats.iter().map(|seat| seat.entry.own.spec.body.size_m[0]);
        self.map_road_for(widths_m.reduce(Bounded::at_least).unwrap_or(USUAL_WIDTH_M), world, site)
    }

    pub fn map_road_for(&mut self, width_m: f32, world: &World, site: &Site) -> Result<(), Error> {
        if let (None, Some(road)) = (&self.road_map, &site.road) {
            self.road_map =
                Some(KnownRoad::new(RoadMap::new(road.clone(), width_m)?, &world.scenery));
        }
        Ok(())
    }

    /// Tells the bots of any walls and patches that have come or gone.
    #[inline]
    pub(super) fn resurvey(&mut self, world: &World) {
        if std::mem::take(&mut self.is_stale) {
            let paths =
                self.seats.iter_mut().filter_map(|seat| Some(&mut seat.path.as_mut()?.road));
            paths.chain(&mut self.road_map).for_each(|road| road.update(&world.scenery));
        }
    }
}
