//! A town's streets, as bots know them: a way along each street in each direction, and one for each turn between two.

mod junctions;
mod route;

use std::sync::{Arc, Mutex, PoisonError, Weak};

pub(crate) use route::Route;
use serde_json::Value;

use super::road_map::{Junction, RoadKind};
use super::{Itinerary, KnownRoad, RoadMap};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;
use crate::ground::Ground;
use crate::math::{Vec2, Vec3};
use crate::road::Place;
use crate::world::{Footprint, Scenery};

const MAX_STREETS: usize = 1024;
const MAX_LENGTH_M: f64 = 200_000.0;
/// Bots keep to lanes on streets, so the racing line is made for no car in particular.
const CAR_WIDTH_M: f32 = 2.0;
/// Places to stand a car are this far apart, and this far clear of a junction.
const PARKING_M: [f64; 2] = [2.0, 4.0];

/// Hosted drivers that are given the same streets share them.
static SHARED: Mutex<Vec<(String, Weak<Streets>)>> = Mutex::new(Vec::new());

#[derive(Clone, Debug)]
pub(crate) struct Streets {
    /// The streets' own ways come first, and then the turns.
    ways: Vec<Way>,
}

#[derive(Clone, Debug)]
struct Way {
    road: KnownRoad,
    /// The turns that leave it.
    exits: Vec<Exit>,
    /// The same street in the other direction.
    opposite: Option<usize>,
    /// A turn begins well before its junction, so that a bot brakes for it in time, and ends on another way.
    onward: Option<Onward>,
}

#[derive(Clone, Copy, Debug)]
struct Exit {
    /// Along the way that it leaves: its junction, and where the turn's own way begins.
    junction_m: f64,
    start_m: f64,
    turn: usize,
}

#[derive(Clone, Copy, Debug)]
struct Onward {
    /// Where along the turn it has joined the other way, and where along that this is.
    joined_m: f64,
    way: usize,
    distance_m: f64,
}

impl Way {
    fn new(mut map: RoadMap, kind: RoadKind, junctions: Vec<Junction>) -> Self {
        (map.kind, map.junctions) = (kind, junctions);
        Self {
            road: KnownRoad::new(map, &Scenery::default()),
            exits: Vec::new(),
            opposite: None,
            onward: None,
        }
    }
}

impl Streets {
    /// From a list of paths, each of which may be `one_way`. `check` may refuse a path.
    pub fn new(
        given: &Value,
        ground: Option<&Ground>,
        check: impl Fn(&Itinerary) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let list = given.as_array().filter(|it| (1..=MAX_STREETS).contains(&it.len()));
        let list = list.ok_or_else(|| {
            Error::data(format!("streets must be a list of 1 to {MAX_STREETS} paths"))
        })?;
        let (mut stretches, mut length_m) = (Vec::new(), 0.0);
        for (index, street) in list.iter().enumerate() {
            let mut read = || {
                let (itinerary, is_one_way) = read_street(street.clone())?;
                check(&itinerary)?;
                length_m += itinerary.length_m();
                ensure(
                    length_m <= MAX_LENGTH_M,
                    &format!("the streets so far are over {} km long", MAX_LENGTH_M / 1000.0),
                )?;
                let backwards = (!is_one_way).then(|| itinerary.reversed());
                for it in [Some(itinerary), backwards].into_iter().flatten() {
                    stretches.push(junctions::Stretch {
                        street: index,
                        is_one_way,
                        map: it.map(CAR_WIDTH_M, ground)?,
                        itinerary: it,
                    });
                }
                Ok(())
            };
            read().map_err(|error: Error| error.within(format_args!("streets[{index}]")))?;
        }
        junctions::join(stretches, ground)
            .map(|ways| Self { ways })
            .map_err(|error| error.within("streets"))
    }

    /// As [`Streets::new`], with no ground.
    pub fn shared(
        given: &Value,
        check: impl Fn(&Itinerary) -> Result<(), Error>,
    ) -> Result<Arc<Self>, Error> {
        let text = given.to_string();
        let mut all = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|it| it.1.strong_count() > 0);
        if let Some(known) = all.iter().filter(|it| it.0 == text).find_map(|it| it.1.upgrade()) {
            given
                .as_array()
                .into_iter()
                .flatten()
                .try_for_each(|it| check(&read_street(it.clone())?.0))?;
            return Ok(known);
        }
        let streets = Arc::new(Self::new(given, None, check)?);
        all.push((text, Arc::downgrade(&streets)));
        Ok(streets)
    }

    /// Takes in the walls and patches that a game has added.
    pub fn update(&mut self, scenery: &Scenery) {
        self.ways.iter_mut().for_each(|it| it.road.update(scenery));
    }

    pub fn map(&self, way: usize) -> Option<&RoadMap> {
        self.ways.get(way).map(|it| &*it.road.map)
    }

    fn streets(&self) -> impl Iterator<Item = &RoadMap> {
        self.ways.iter().take_while(|it| it.onward.is_none()).map(|it| &*it.road.map)
    }

    /// The nearest street, in the direction that a car faces along it.
    pub fn find(&self, car: &Footprint) -> (usize, Place) {
        let nearest = self.streets().map(|map| map.nearest(car)).enumerate();
        let (way, (_, place)) = nearest.min_by(|a, b| a.1.0.total_cmp(&b.1.0)).unwrap_or_default();
        (way, place)
    }

    /// How far a car is from the middle of the nearest street.
    pub fn distance_m(&self, car: &Footprint) -> f64 {
        let (way, place) = self.find(car);
        (self.ways[way].road.map.middle.point(place.distance_m, 0.0) - car.position).length()
    }

    /// Places for cars to start from, clear of junctions. `lane` is a share of the way from the middle to the left edge.
    pub fn parking(&self, lane: f32) -> impl Iterator<Item = (Vec3<f64>, Vec2)> {
        self.streets().flat_map(move |map| {
            let middle = &map.middle;
            let is_clear = move |at_m: &f64| {
                map.junctions.iter().all(|it| {
                    middle.ahead_m(*at_m, it.distance_m).abs()
                        > f64::from(it.radius_m) + PARKING_M[1]
                })
            };
            let all_m = (2..(middle.length_m() / PARKING_M[0]) as usize)
                .map(|step| step as f64 * PARKING_M[0]);
            all_m.filter(is_clear).map(move |at_m| {
                (middle.position(at_m, map.lane_m(at_m, lane).into()), middle.direction(at_m))
            })
        })
    }
}

fn read_street(mut street: Value) -> Result<(Itinerary, bool), Error> {
    json::tidy(&mut street);
    let is_one_way = match street.as_object_mut().and_then(|it| it.shift_remove("one_way")) {
        None => false,
        Some(Value::Bool(it)) => it,
        Some(_) => return Err(Error::data("one_way must be true or false")),
    };
    let whole =
        json::typed(&street).map_err(|error| match error.to_string().contains("unknown field") {
            true => Error::data(format!("{error}, or `one_way`")),
            false => error,
        });
    Ok((whole?, is_one_way))
}
