//! A bot for a car on a host's rigid body.

use std::sync::Arc;

use garde::Validate;
use serde::Deserialize;
use serde_json::Value;

use super::{
    Bot, Itinerary, PersonalitySpec, RoadMap, Roads, Senses, Settings, StopLine, Streets, Tuning,
};
use crate::contract::{driver_output, obstacle_input, write_controls};
use crate::error::{Error, ErrorKind};
use crate::files::json::{self, Seed};
use crate::hosted::tick::check_dt;
use crate::hosted::{PhysicsSim, inputs};
use crate::math::{Basis, Bounded, Vec2, Vec3};
use crate::road::{Laps, Place, Road, Stride, seconds};
use crate::venue::{Circuit, CircuitSpec};
use crate::world::{Footprint, Outline};

pub(super) const MAX_OTHERS: usize = 1024;
/// A car that moves this much further than its speed explains was put there.
const JUMP_M: f64 = 2.0;
/// Another body this far above or below is on another level, and one this near is the car itself.
const LEVEL_M: f64 = 3.5;
const SELF_M: f64 = 0.3;
/// A lap is timed from the first step if the car starts this near past the line.
const START_M: f64 = 10.0;
const USUAL_SIZE_M: [f32; 2] = [1.8, 4.5];

#[derive(Default, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
struct DriverSpec {
    #[garde(dive)]
    path: Option<Itinerary>,
    circuit: Option<Value>,
    streets: Option<Value>,
    personality: Option<Value>,
    seed: Seed,
}

#[derive(Clone, Debug)]
enum Course {
    /// It only chases or flees.
    Open,
    Road(Arc<RoadMap>),
    Streets(Arc<Streets>),
}

impl Course {
    fn roads(&self) -> Roads<'_> {
        match self {
            Self::Open => Roads::None,
            Self::Road(map) => Roads::One(map),
            Self::Streets(streets) => Roads::Streets(streets),
        }
    }
}

/// Drives a [`PhysicsSim`] along a path or through streets, by writing the controls into its inputs. It times its laps,
/// and asks the host for a rescue when it is stuck.
#[derive(Clone, Debug)]
pub struct Driver {
    bot: Bot,
    course: Course,
    others: Vec<Footprint>,
    lines: Vec<StopLine>,
    /// The car at the last call, if there was one.
    last: Option<Footprint>,
    ride_m: f32,
    total_m: f64,
    time_us: f64,
    laps: Laps,
    rescue: Option<Place>,
    rescues: u32,
}

impl Driver {
    /// A driver for this car, from JSON that gives a `path`, a `circuit`, `streets`, or a car to `chase` or `flee`, and may give a
    /// `personality`, a `seed` and anything that [`Driver::tune`] takes. If the personality has its
    /// own assists, the car is changed to them.
    ///
    /// # Errors
    /// If the JSON is not valid. The message names the field, and the car is as it was.
    pub fn new(sim: &mut PhysicsSim, setup: &str) -> Result<Self, Error> {
        let mut fields =
            json::object(crate::files::text::accept_up_to(setup, CircuitSpec::MAX_FILE_BYTES)?)?;
        let mut settings = Settings::default();
        Tuning::take(&mut fields)?.apply(&mut settings);
        let spec: DriverSpec = json::tidied(fields.into())?;
        let personality = PersonalitySpec::from_value(spec.personality.unwrap_or("racer".into()))
            .map_err(|error| error.within("personality"))?;
        let width_m = sim.spec().body.size_m[0];
        let check = |path: &Itinerary| path.check_surfaces(sim.spec());
        let course = match (spec.path, spec.circuit, spec.streets) {
            (Some(path), None, None) => Course::Road(
                check(&path)
                    .and_then(|()| path.map(width_m, None))
                    .map_err(|error| error.within("path"))?
                    .into(),
            ),
            (None, Some(circuit), None) => {
                Course::Road(round(circuit, sim).map_err(|error| error.within("circuit"))?.into())
            }
            (None, None, Some(streets)) => Course::Streets(Streets::shared(&streets, check)?),
            (None, None, None) if settings.quarry.is_some() => Course::Open,
            (None, None, None) => {
                return Err(Error::data(
                    "give a path or a circuit, or else streets, or a car to chase or flee",
                ));
            }
            _ => return Err(Error::data("give a path or a circuit or streets, not two of them")),
        };
        if let Some(changes) = personality.car_changes(sim.spec()) {
            sim.change(&changes)?;
        }
        Ok(Self {
            bot: Bot::new(Arc::new(personality), settings, spec.seed.0),
            course,
            others: Vec::new(),
            lines: Vec::new(),
            last: None,
            ride_m: 0.0,
            total_m: 0.0,
            time_us: 0.0,
            laps: Laps::default(),
            rescue: None,
            rescues: 0,
        })
    }

    /// Changes `skill`, `pace`, `aim_m`, `lane_m`, `speed_limit_mps`, `chase`, `flee` or `tactic`, given as a JSON object.
    /// `null` restores a default.
    ///
    /// # Errors
    /// If a field is unknown or out of range. Nothing has then changed.
    pub fn tune(&mut self, settings: &str) -> Result<(), Error> {
        let mut fields = json::object(crate::files::text::accept(settings)?)?;
        let tuning = Tuning::take(&mut fields)?;
        Tuning::refuse_others(&fields)?;
        tuning.apply(&mut self.bot.settings);
        Ok(())
    }

    /// Call it before each [`PhysicsSim::step`], once `inputs` holds the body's motion. It fills in
    /// the controls there. `others` holds an [`obstacle_input`] record for each car and obstacle, and
    /// may hold this car's too.
    ///
    /// # Errors
    /// If an input is not valid, as for a step, or if there are over 1024 others. Nothing has then changed.
    pub fn drive(
        &mut self,
        sim: &PhysicsSim,
        inputs: &mut [f32],
        others: &[f32],
        dt: f32,
    ) -> Result<(), Error> {
        let motion = inputs::motion(inputs)?;
        let others = check_others(others)?;
        check_dt(dt)?;
        let basis = Basis::from(motion.orientation);
        let body = Footprint {
            position: Vec2::from_world(motion.position),
            nose: Vec2::from_world(-basis.z).normalised(),
            velocity: Vec2::from_world(motion.velocity),
            spin_radps: motion.spin.y.into(),
            height_m: motion.position.y.into(),
            climb_mps: motion.velocity.y,
            rise: -basis.z.y,
            ..Footprint::of_shape(usize::MAX, Outline::of_car(&sim.model))
        };
        self.track(&body, basis.y.y, sim.hosted.was_reset(), dt);
        if self.bot.is_due(dt) {
            self.look(others, &body, sim);
            let quarry = self
                .bot
                .settings
                .quarry
                .and_then(|it| Some(footprint(it.key, others.get(it.key)?, &body)));
            let (model, car, roads) = (&*sim.model, &sim.hosted.car, self.course.roads());
            let quarry =
                quarry.as_ref().filter(|it| (it.position - body.position).length() > SELF_M);
            self.bot.think(
                Senses {
                    model,
                    car,
                    body: &body,
                    up: basis.y,
                    spin: motion.spin,
                    others: &self.others,
                    lines: &self.lines,
                    quarry,
                },
                roads,
                1.0,
            );
            let road = self.bot.road(roads).filter(|_| self.bot.wants_rescue());
            self.rescue = road
                .map(|road| self.bot.restart_place(road, &body, car.train.trailer, &self.others));
            self.ride_m = model.spec.body.centre_of_mass_height_m;
        }
        write_controls(&self.bot.controls, inputs);
        Ok(())
    }

    /// Sorts the records into bodies on its own level, and lines.
    fn look(
        &mut self,
        records: &[[f32; obstacle_input::STRIDE]],
        me: &Footprint,
        sim: &PhysicsSim,
    ) {
        // A trailer is not given with a name, but it points at its tow car's hitch.
        let hitch = me.position - me.nose * f64::from(sim.model.hitch.position.z);
        let is_own_trailer = |it: &Footprint| {
            sim.hosted.car.train.trailer.is_some_and(|own| {
                let to_hitch = hitch - it.position;
                to_hitch.cross(it.nose).abs() < own.half_width_m.into()
                    && (0.0..2.0 * f64::from(own.wheelbase_m)).contains(&to_hitch.dot(it.nose))
            })
        };
        self.others.clear();
        self.lines.clear();
        for (key, record) in records.iter().enumerate() {
            let it = footprint(key, record, me);
            let apart_m = (it.position - me.position).length();
            // A road may climb by this slope.
            if (it.height_m - me.height_m).abs() >= LEVEL_M.at_least(0.15 * apart_m) {
                continue;
            }
            if record[obstacle_input::STOP_LINE] > 0.5 {
                self.lines.push(StopLine {
                    id: 0,
                    position: it.position,
                    height_m: it.height_m,
                    way: it.nose,
                    width_m: 2.0 * it.outline.half_m[0],
                    is_closed: true,
                });
            } else if apart_m > SELF_M && !is_own_trailer(&it) {
                self.others.push(it);
            }
        }
    }

    /// Follows the car along the course, and times it. A car that was moved keeps its laps.
    fn track(&mut self, body: &Footprint, upright: f32, was_reset: bool, dt: f32) {
        let (roads, before) = (self.course.roads(), self.last.replace(*body));
        let reach_m = JUMP_M + 2.0 * body.velocity.length() * f64::from(dt);
        let has_jumped = before.is_none_or(|it| (it.position - body.position).length() > reach_m);
        // A rescue may not move the car far, so it is known by the car's being at the pose.
        let rescue = self.rescue.zip(self.bot.road(roads)).and_then(|(spot, map)| {
            let road = &map.road.centre;
            let is_there = (Vec2::from_world(road.position(spot.distance_m, spot.offset_m))
                - body.position)
                .length()
                < SELF_M;
            (is_there && upright > 0.75 && body.nose.dot(road.direction(spot.distance_m)) > 0.99)
                .then(|| road.track(body.in_world(), spot.distance_m))
        });
        let was_moved = has_jumped || rescue.is_some() || (was_reset && self.rescue.is_some());
        if was_moved {
            self.rescues += u32::from(self.rescue.take().is_some());
            match rescue {
                Some(place) => self.bot.start_from(place),
                None => self.bot.find_road(roads, body),
            }
        }

        let Roads::One(map) = roads else { return };
        let road = &map.road.centre;
        let place =
            if was_moved { self.bot.place } else { road.track(body.in_world(), self.total_m) };
        let from_m = self.total_m;
        self.total_m = match before {
            Some(_) => from_m + road.ahead_m(from_m, place.distance_m),
            None if road.is_closed() && place.distance_m > START_M => {
                place.distance_m - road.length_m()
            }
            None => place.distance_m,
        };
        let from_us = self.time_us;
        self.time_us += if before.is_some() { 1e6 * f64::from(dt) } else { 0.0 };
        let stride = Stride { total_m: [from_m, self.total_m], time_us: [from_us, self.time_us] };
        if from_m < 0.0 && self.laps.done == 0 {
            self.laps = Laps::starting_at(stride.reached(0.0).unwrap_or(self.time_us as u64));
        }
        let lap_m = road.length_m() - if road.is_closed() { 0.0 } else { super::habits::ARRIVED_M };
        self.laps.cross(&stride, lap_m, &[]);
    }

    /// What it is doing, as a [`driver_output`] record.
    pub fn state(&self) -> [f32; driver_output::STRIDE] {
        let (centre, mut out) = (
            self.bot.road(self.course.roads()).map(|it| &it.road.centre),
            [0.0; driver_output::STRIDE],
        );
        let time_s = |time_us: Option<u64>| time_us.map_or(-1.0, |it| seconds(it) as f32);
        self.bot.write(&mut out);
        out[driver_output::AIM_Y] = centre.map_or(self.last.map_or(0.0, |it| it.height_m), |it| {
            it.height_m(self.bot.place.distance_m)
        }) as f32;
        out[driver_output::LAPS] = self.laps.done as f32;
        out[driver_output::LAP_S] =
            time_s(Some((self.time_us as u64).saturating_sub(self.laps.lap_began_us)));
        out[driver_output::LAST_LAP_S] = time_s(self.laps.last_us);
        out[driver_output::BEST_LAP_S] = time_s(self.laps.best_us);
        out[driver_output::RESCUES] = self.rescues as f32;
        if let Some((Place { distance_m, offset_m, .. }, centre)) = self.rescue.zip(centre) {
            let position = centre.position(distance_m, offset_m).single() + Vec3::UP * self.ride_m;
            out[driver_output::WANTS_RESCUE] = 1.0;
            out[driver_output::RESCUE_X..=driver_output::RESCUE_Z]
                .copy_from_slice(&position.to_array());
            out[driver_output::RESCUE_HEADING_RAD] =
                centre.direction(distance_m).heading_rad() as f32;
        }
        out
    }
}

fn round(circuit: Value, sim: &PhysicsSim) -> Result<RoadMap, Error> {
    let circuit = Circuit::with_surfaces(
        &CircuitSpec::from_value(circuit, None)?,
        &sim.spec().surface_ids(),
    )?;
    // A host may lay a level circuit at any height.
    RoadMap::new(
        Road { has_heights: !circuit.is_level(), ..Road::clone(circuit.road()) }.into(),
        sim.spec().body.size_m[0],
    )
}

fn check_others(values: &[f32]) -> Result<&[[f32; obstacle_input::STRIDE]], Error> {
    let records = crate::contract::records(values, &obstacle_input::LAYOUT, "others")?;
    if records.len() > MAX_OTHERS {
        let message =
            format!("there are {} others; a driver takes at most {MAX_OTHERS}", records.len());
        return Err(Error::new(ErrorKind::InvalidInput, message));
    }
    Ok(records)
}

fn footprint(key: usize, record: &[f32; obstacle_input::STRIDE], me: &Footprint) -> Footprint {
    let vector = |x: usize| Vec2::from_world(Vec3::new(record[x], 0.0, record[x + 2]));
    let position = vector(obstacle_input::POSITION_X);
    let half_m = [0, 1].map(|axis| match record[obstacle_input::WIDTH_M + axis] {
        size_m if size_m > 0.0 => 0.5 * f64::from(size_m),
        _ => 0.5 * f64::from(USUAL_SIZE_M[axis]),
    });
    Footprint {
        key,
        outline: Outline { half_m, rounding_m: 0.0, ahead_m: 0.0 },
        position,
        nose: Vec2::from_heading(record[obstacle_input::HEADING_RAD].into()),
        velocity: vector(obstacle_input::VELOCITY_X),
        spin_radps: 0.0,
        height_m: record[obstacle_input::POSITION_Y].into(),
        climb_mps: record[obstacle_input::VELOCITY_X + 1],
        rise: 0.0,
        ..*me
    }
}
