//! Putting cars on the grid, and drivers in them.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::advice::Adviser;
use super::game::Match;
use super::race::{Race, Runner};
use super::seat::{Entry, Seat};
use super::setup::SeatSpec;
use crate::driver::{Bot, Itinerary, RoadMap};
use crate::error::Error;
use crate::math::{Bounded, Random, Vec2};
use crate::road::Progress;
use crate::vehicle::CarModel;
use crate::world::planar::Contacts;

impl Match {
    pub(super) fn check_seat(
        &self,
        fields: Map<String, Value>,
        folder: Option<&Path>,
    ) -> Result<(SeatSpec, Entry), Error> {
        let spec = SeatSpec::read(fields)?;
        if spec.given.position.is_some() && spec.count > 1 {
            return Err(Error::data(
                "count puts several cars at one position; give each its own seat",
            ));
        }
        spec.given.position.map_or(Ok(()), |position| self.venue.check_inside(position.map))?;
        let car = if spec.car.is_null() { &self.venue.usual_car() } else { &spec.car };
        let car = CarModel::from_value(car, folder).and_then(|car| self.venue.admit(car));
        let entry = Entry::new(
            car.map_err(|error| error.within("car"))?,
            Entry::personality(spec.driver.clone(), &self.venue)?,
        )?;
        Ok((spec, entry))
    }

    /// Fills a new seat, or an empty one, of `count`. The car is not yet entered.
    pub(super) fn add_seat(&mut self, index: usize, spec: &SeatSpec, entry: Entry, count: usize) {
        let (mut point, mut nose, mut along_m) = self.grid_slot(index, count);
        if let Some(position) = spec.given.position {
            point = position.map;
            if let Some(centre) = self.venue.road().map(|road| road.centre) {
                along_m = centre.ahead_m(0.0, centre.nearest(point).distance_m);
                nose = centre.direction(along_m);
            }
        }
        let nose = spec.given.heading_rad.map_or(nose, Vec2::from_heading);
        let name = match (&spec.name, spec.count) {
            (Some(name), 1) => name.clone(),
            (name, _) => format!("{} {}", name.as_deref().unwrap_or("Car"), index + 1),
        };
        let entry = (entry, Arc::new(spec.given.clone()));
        let mut seat = Seat::new(
            name.clone(),
            entry.clone(),
            spec.settings,
            (point, nose, along_m),
            &self.venue,
        );
        if self.venue.arena.is_some() && spec.given.position.is_none() {
            self.gather_bodies();
            let point = self.clear_of_others(seat.body.footprint(index));
            seat = Seat::new(name, entry, spec.settings, (point, nose, along_m), &self.venue);
        }
        seat.adviser = spec.advice.then(Adviser::new);
        match self.seats.get_mut(index) {
            Some(old) => *old = Seat { revision: old.revision + 1, ..seat.after(old) },
            None => self.seats.push(seat),
        }
    }

    /// Works out the racing line when the first bot needs it, for the widest car.
    pub(super) fn survey_for_bots(&mut self, is_needed: bool) -> Result<(), Error> {
        if is_needed && self.road_map.is_none() && self.venue.road().is_some() {
            let widths_m = self.seats.iter().map(|seat| seat.entry.own.spec.body.size_m[0]);
            let width_m = self.survey.width_m.or(widths_m.reduce(Bounded::at_least)).unwrap_or(2.0);
            let round = self.circuit().map(|circuit| RoadMap::round(circuit, width_m));
            let course = round.or_else(|| self.stage().map(|stage| RoadMap::along(stage, width_m)));
            self.road_map = course.transpose()?.map(Arc::new);
            self.survey.width_m = Some(width_m);
            if self.survey.is_patched {
                self.resurvey();
            }
        }
        Ok(())
    }

    /// Gives a seat its own path, made for a car of some width, or takes it away.
    pub(super) fn lay_path(
        &mut self,
        index: usize,
        itinerary: Option<(Arc<Itinerary>, f32)>,
    ) -> Result<(), Error> {
        let built = itinerary.as_ref().map(|(itinerary, width_m)| {
            crate::files::json::typed::<Itinerary>(&crate::files::document::to_value(itinerary))?
                .build(*width_m)
        });
        self.seats[index].path = built.transpose()?.map(|(mut course, _)| {
            course.survey(|point| self.scenery.surfaces_at(&self.venue, [point], 0.0)[0]);
            Arc::new(course)
        });
        self.seats[index].itinerary = itinerary;
        Ok(())
    }

    /// Tells the bots of a change of surface.
    pub(super) fn resurvey(&mut self) {
        self.survey.is_patched = true;
        let surface_at = |point| self.scenery.surfaces_at(&self.venue, [point], 0.0)[0];
        for course in
            self.seats.iter_mut().map(|seat| &mut seat.path).chain([&mut self.road_map]).flatten()
        {
            Arc::make_mut(course).survey(surface_at);
        }
    }

    /// Puts everything back where it started.
    pub(super) fn restart(&mut self) {
        self.gather_bodies();
        self.scenery.vacate(None, &self.bodies, &mut self.events);
        (self.ticks, self.events.tick, self.ended_us, self.is_paused) = (0, 0, None, false);
        (self.spare_ticks, self.blend, self.contacts, self.race) =
            (0.0, 1.0, Contacts::default(), Race::default());

        self.race.deadline_us = self.rules.time_limit_us;
        for loose in self.scenery.props.iter_mut().flatten() {
            (loose.prop.body, loose.before) = (loose.start, loose.start);
        }
        for index in 0..self.seats.len() {
            let old = &self.seats[index];
            let fresh = Seat::new(
                old.name.clone(),
                (old.entry.clone(), old.given.clone()),
                old.settings,
                old.start,
                &self.venue,
            )
            .after(old);
            self.seats[index] = Seat {
                path: old.path.clone(),
                itinerary: old.itinerary.clone(),
                adviser: old.adviser.as_ref().map(|_| Adviser::new()),
                is_present: old.is_present,
                revision: old.revision,
                ..fresh
            };
            self.enter(index);
        }
        let seats = &self.seats;
        self.race.order.retain(|&index| seats[index].is_present);
        self.start_football();
        self.events.forget_told();
        if self.tape.is_some() {
            self.start_tape();
        }
    }

    /// Enters a car that stands at its start, and seats its bot.
    pub(super) fn enter(&mut self, index: usize) {
        let (point, _, along_m) = self.seats[index].start;
        self.rally.iter_mut().for_each(|rally| rally.enter(index));
        if let Some(road) = self.venue.road() {
            let progress = Progress::new(road.centre, point, along_m);
            self.race.enter(index, Runner::new(progress, self.time_us()));
        } else if self.venue.course.is_some() {
            let mut runner = Runner::new(Progress::at(0.0), self.time_us());
            runner.on_course = Some((0, 0));
            self.race.enter(index, runner);
        } else if self.venue.arena.is_some() || self.football.is_some() {
            self.race.order.retain(|&it| it != index);
            self.race.order.push(index);
        }
        self.contacts.forget(index);
        self.seat_driver(index);
    }

    /// Gives a seat the bot that its entry asks for, or none.
    pub(super) fn seat_driver(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        let seed = Random::new(self.seed).bits().wrapping_add(index as u64);
        seat.bot = seat
            .entry
            .personality
            .clone()
            .map(|it| Bot::new(it, seat.settings, Random::new(seed).bits()));
        self.orient_bot(index);
    }

    /// Tells a bot where on its course its car is.
    pub(super) fn orient_bot(&mut self, index: usize) {
        let seat = &self.seats[index];
        let Some(course) = seat.course(&self.road_map) else { return };
        let place = match self.venue.road().filter(|_| seat.path.is_none()) {
            Some(road) => {
                let along_m =
                    course.beside(road.centre, self.race.runners[index].progress.place.distance_m);
                course.middle.follow(seat.body.point(), along_m)
            }
            None => course.find(&seat.body.footprint(index)),
        };
        let Seat { bot, adviser, .. } = &mut self.seats[index];
        bot.iter_mut()
            .chain(adviser.as_mut().map(|it| &mut it.bot))
            .for_each(|bot| bot.start_from(place));
    }
}
