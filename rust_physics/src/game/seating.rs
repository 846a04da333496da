//! Putting cars on the grid, and drivers in them.

use std::sync::Arc;

use serde::Serialize;

use super::frames::Presses;
use super::seat::SeatSpec;
use super::{Adviser, Entry, Point, Seat};
use crate::driver::{Bot, KnownRoad, RoadMap, Roads, StopLine, Streets};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Random, Vec2, Vec3};
use crate::modes::{Contest, Mode, ModeKind, set_for_seat};

use crate::venue::{Formation, Site};
use crate::world::{Footprint, Outline, Placement, Presence, World};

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
    /// The venue's, if it has any and no game is being played on it.
    #[serde(skip)]
    pub streets: Option<Arc<Streets>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<StopLine>,
    /// Whether walls or patches have come or gone since the bots last looked.
    #[serde(skip)]
    pub is_stale: bool,
}

impl Seating {
    pub fn new(grid_m: f64, contest: &Contest, world: &World) -> Result<Self, Error> {
        let given = contest.site.source["venue"].get("streets");
        ensure(
            given.is_none() || contest.rules.mode == ModeKind::None,
            "venue.streets is for free driving; give \"rules\": \"none\"",
        )?;
        let mut streets = given
            .map(|it| Streets::new(it, Some(&world.ground), |_| Ok(())))
            .transpose()
            .map_err(|error| error.within("venue"))?;
        streets.iter_mut().for_each(|it| it.update(&world.scenery));
        Ok(Self {
            seats: Vec::new(),
            grid_m,
            road_map: None,
            streets: streets.map(Arc::new),
            lines: Vec::new(),
            is_stale: false,
        })
    }

    /// What bots with no path of their own drive on.
    pub(super) fn usual_roads(&self, mode: &Mode) -> Roads<'_> {
        usual_roads(&self.streets, &self.road_map, mode)
    }

    /// A place in the streets that is clear of other cars. The seats are spread evenly over all that there are.
    fn parking(
        &self,
        index: usize,
        count: usize,
        entry: &Entry,
        world: &mut World,
    ) -> Option<(Vec3<f64>, Vec2)> {
        let all = Vec::from_iter(
            self.streets.as_ref()?.parking(entry.personality.as_ref().map_or(0.0, |it| it.lane)),
        );
        world.gather_footprints();
        let car = Footprint::of_shape(index, Outline::of_car(&entry.fitted));
        let is_free = |it: &&(Vec3<f64>, Vec2)| {
            world.has_room_for(&Footprint {
                position: Vec2::from_world(it.0),
                height_m: it.0.y,
                nose: it.1,
                ..car
            })
        };
        all.iter().cycle().skip(index * all.len() / count).take(all.len()).find(is_free).copied()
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
        let parking = spec
            .condition
            .position
            .is_none()
            .then(|| self.parking(index, count, &entry, world))
            .flatten();
        if let Some((position, nose)) = parking {
            (start.point, start.nose, start.height_m) =
                (Vec2::from_world(position), nose, Some(position.y));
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
        if has_no_grid
            && formation == Formation::Apart
            && spec.condition.position.is_none()
            && parking.is_none()
        {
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
        self.orient(index, world, mode);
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

    /// Tells a bot where on its road a seat's car is.
    pub(super) fn orient_bot(&self, bot: &mut Bot, index: usize, world: &World, mode: &Mode) {
        let (seat, body) = (&self.seats[index], &world.vehicles[index].body);
        match (seat.roads(self.usual_roads(mode)), mode.timing()) {
            (Roads::None, _) => bot.pursuit = None,
            (Roads::One(map), Some(timing)) if seat.path.is_none() => {
                bot.start_from(map.middle.track(
                    body.rigid.pose.position,
                    timing.runners[index].progress.place.distance_m,
                ));
            }
            (roads, _) => bot.find_road(roads, &body.footprint(index)),
        }
    }

    /// The same for a seat's own bot and its adviser.
    pub(super) fn orient(&mut self, index: usize, world: &World, mode: &Mode) {
        let (mut bot, mut adviser) =
            (self.seats[index].bot.take(), self.seats[index].adviser.take());
        bot.iter_mut()
            .chain(adviser.as_mut().map(|it| &mut it.bot))
            .for_each(|bot| self.orient_bot(bot, index, world, mode));
        (self.seats[index].bot, self.seats[index].adviser) = (bot, adviser);
    }

    /// Orients whoever has had their car put down somewhere else.
    #[inline]
    pub(super) fn orient_moved(&mut self, world: &mut World, mode: &Mode) {
        for index in 0..self.seats.len() {
            if std::mem::take(&mut world.vehicles[index].was_moved) {
                self.orient(index, world, mode);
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
            self.streets.iter_mut().for_each(|it| Arc::make_mut(it).update(&world.scenery));
        }
    }
}

pub(super) fn usual_roads<'a>(
    streets: &'a Option<Arc<Streets>>,
    road: &'a Option<KnownRoad>,
    mode: &Mode,
) -> Roads<'a> {
    match (streets, road) {
        (Some(streets), _) => Roads::Streets(streets),
        (_, Some(road)) if mode.timing().is_some() => Roads::One(&road.map),
        _ => Roads::None,
    }
}
