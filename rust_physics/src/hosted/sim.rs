//! A hosted car behind flat arrays.

use std::sync::Arc;

use super::describe::Description;
use super::ground::Link;
use super::pushes::Footholds;
use super::tick::{rest, tick};
use super::{GroundFilter, HostedCar, SharedGround, inputs, outputs};
use crate::contract::{DENT_NODES, wheel_input_index, wheel_output_index};
use crate::error::{Error, ErrorKind};
use crate::files::catalogue::Shelf;
use crate::files::document;
use crate::vehicle::body_assists::Boost;
use crate::vehicle::damage::{Damage, Part};
use crate::vehicle::powertrain::Spent;
use crate::vehicle::specs::CarSpec;
use crate::vehicle::{CarModel, Detail, WheelOrder, by_groups};

/// A car on a rigid body that the host owns.
///
/// Each tick the host fills the inputs, calls [`PhysicsSim::step`], and applies the force and
/// torque that come out. A clone is an independent car that shares this one's constants.
#[derive(Clone, Debug)]
pub struct PhysicsSim {
    pub(crate) model: Arc<CarModel>,
    pub(crate) hosted: HostedCar,
    pub(super) footholds: Footholds,
    pub(super) ground: Option<Box<Link>>,
    pub(super) detail: Detail,
}

/// See [`PhysicsSim::design`].
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Design(Arc<CarModel>);

impl PhysicsSim {
    /// A car from a catalogue name or from JSON text.
    ///
    /// # Errors
    /// As for [`CarSpec::new`].
    pub fn new(car: &str) -> Result<Self, Error> {
        CarModel::parse(car).map(Self::from_model)
    }

    /// A car from a spec, which is checked again in case it was edited.
    ///
    /// # Errors
    /// If the spec is not valid. The message names the field.
    pub fn from_spec(spec: &CarSpec) -> Result<Self, Error> {
        CarModel::from_spec(spec).map(Self::from_model)
    }

    fn from_model(model: CarModel) -> Self {
        Self::of(HostedCar::new(&model), model.shared())
    }

    pub(crate) fn of(hosted: HostedCar, model: Arc<CarModel>) -> Self {
        Self { model, hosted, footholds: Footholds::default(), ground: None, detail: Detail::Full }
    }

    /// Has its wheels meet this ground, as well as whatever their rays find, or with `None` only that.
    /// The ground is no part of a checkpoint or a save: a car keeps the one that it has.
    pub fn set_ground(&mut self, ground: Option<&SharedGround>, filter: &GroundFilter) {
        match (&mut self.ground, ground) {
            (Some(link), Some(ground)) => link.change(ground, filter),
            _ => self.ground = ground.map(|it| Box::new(Link::new(it, filter))),
        }
    }

    /// Has its wheels meet whatever shared ground another car's do, as a copy that steps the same inputs again must.
    pub fn set_ground_of(&mut self, other: &Self) {
        self.ground.clone_from(&other.ground);
    }

    /// Sets how finely it is stepped, at any time. Like the ground, this is no part of a checkpoint or a save.
    pub fn set_detail(&mut self, detail: Detail) {
        self.detail = detail;
    }

    /// Takes the place of a step while its body sleeps. Its tyres and brakes cool, and the outputs are brought up to date.
    /// Once `AT_REST` is 0, wake the body and step again.
    ///
    /// # Errors
    /// If `outputs` is too short, or `dt` is not from 0.00001 to 0.25.
    pub fn rest(&mut self, dt: f32, outputs: &mut [f32]) -> Result<(), Error> {
        let (needed, given) = (self.output_count(), outputs.len());
        let outputs = outputs.get_mut(..needed).ok_or_else(|| {
            Error::new(
                ErrorKind::ShortInput,
                format!("outputs has room for {given} floats; this car needs {needed}"),
            )
        })?;
        by_groups!(self.model, rest(self, dt, outputs))
    }

    /// Whether it has been given shared ground.
    pub fn has_ground(&self) -> bool {
        self.ground.is_some()
    }

    /// Becomes another car, and keeps its ground.
    #[doc(hidden)]
    pub fn replace(&mut self, other: Self) {
        *self = Self { ground: self.ground.take(), detail: self.detail, ..other };
    }

    /// It is the same for as long as [`PhysicsSim::describe`] is.
    #[doc(hidden)]
    pub fn design(&self) -> Design {
        Design(self.model.clone())
    }

    /// Whether it is still of that design.
    #[doc(hidden)]
    pub fn has_design(&self, design: &Design) -> bool {
        Arc::ptr_eq(&self.model, &design.0)
    }

    /// What the car is made of.
    pub fn spec(&self) -> &CarSpec {
        &self.model.spec
    }

    /// Changes parts, assists or single numbers, given as for [`CarSpec::with`], while the car drives on.
    /// The forces cross over to the new car's in half a second, so there is no jolt.
    ///
    /// The mass, the inertia and the rays may have changed: read [`PhysicsSim::describe`] again before
    /// the next step.
    ///
    /// # Errors
    /// If the result is not a valid car, or has another number of axles or wheels. The car is then as it was.
    pub fn change(&mut self, changes: &str) -> Result<(), Error> {
        self.hand_over(CarModel::changed(self.spec(), changes)?)
    }

    /// As [`PhysicsSim::change`], to a whole spec.
    ///
    /// # Errors
    /// As for [`PhysicsSim::change`].
    pub fn change_to(&mut self, spec: &CarSpec) -> Result<(), Error> {
        self.hand_over(CarModel::from_spec(spec)?)
    }

    /// Makes the car fit to be driven by keys, which are all or nothing. If it has no steering aids, and no preset of assists but
    /// `road`, it takes the steering aids of this preset, such as `arcade`. Its ABS and traction control stay as they are.
    ///
    /// # Errors
    /// If there is no such preset.
    pub fn aid_steering(&mut self, preset: &str) -> Result<(), Error> {
        let preset = document::parse(document::object(Shelf::Assists.find(preset)?)?.into())?;
        let Some(assists) = self.spec().assists.with_steering_of(&preset) else { return Ok(()) };
        self.change_to(&CarSpec { assists, ..self.spec().clone() })
    }

    fn hand_over(&mut self, model: CarModel) -> Result<(), Error> {
        let [old, new] = [&*self.model, &model].map(|model| model.spec.axles.len());
        if old != new {
            return Err(Error::data(format!(
                "axles has {new} entries; a car cannot change from {old}, so make a new one"
            )));
        }
        if !model.is_built_like(&self.model) {
            return Err(Error::data(
                "axles has other wheels; a car cannot change between single wheels and pairs, so make a new one",
            ));
        }
        if model.spec != self.model.spec {
            self.hosted.change(&self.model, &model);
            self.model = Arc::new(model);
        }
        Ok(())
    }

    /// Fits new tyres of the same kind, as a pit stop does.
    pub fn renew_tyres(&mut self) {
        self.hosted.car.renew_tyres(&self.model);
    }

    /// Sets how full the tank and the battery are, each from 0 to 1. They run down only if `conditions.fuel_use` asks.
    ///
    /// # Errors
    /// If either is out of range.
    pub fn refill(&mut self, fuel: f32, charge: f32) -> Result<(), Error> {
        Spent::leaving(fuel, charge).map(|it| self.hosted.car.spent = it)
    }

    /// What is in its tank of boost, from 0 to 100.
    pub fn boost(&self) -> f32 {
        self.hosted.car.assists.boost.level
    }

    /// Sets what is in its tank of boost, up to 100, and gives it a burst of this many seconds, as a pickup or a pad does.
    /// Only a car with body assists uses either.
    ///
    /// # Errors
    /// If either is negative or not finite, or the burst is over a minute.
    pub fn set_boost(&mut self, level: f32, burst_s: f32) -> Result<(), Error> {
        self.hosted.car.assists.boost.set(&self.model, level, burst_s, Boost::FULL)
    }

    /// A part's health, from 1 (whole) to 0 (destroyed).
    pub fn health(&self, part: Part) -> f32 {
        self.hosted.damage.health(part)
    }

    /// Sets a part's health. Its dents stay. The next step gives the events that follow.
    ///
    /// # Errors
    /// If the health is not from 0 to 1.
    pub fn set_health(&mut self, part: Part, health: f32) -> Result<(), Error> {
        Damage::check_health(part, health).map(|()| self.hosted.damage.set(part, health))
    }

    /// The same for any wheel's tyre.
    ///
    /// # Errors
    /// If there is no such wheel, or the health is not from 0 to 1.
    pub fn set_tyre_health(&mut self, wheel: usize, health: f32) -> Result<(), Error> {
        self.hosted.damage.set_tyre(&self.model.spec, self.model.checked_lane(wheel)?, health)
    }

    /// Gives a wheel a drive torque, a brake and a steering angle of the game's own, until it is given others.
    ///
    /// # Errors
    /// If there is no such wheel, or a number is out of range. A motorcycle's wheels cannot be steered.
    pub fn set_wheel(&mut self, wheel: usize, order: WheelOrder) -> Result<(), Error> {
        self.hosted.car.order(&self.model, wheel, order)
    }

    /// Makes a part as new and beats out its dents. With `None`, the whole car.
    pub fn repair(&mut self, part: Option<Part>) {
        self.hosted.damage.repair(part);
    }

    /// How far each node of the dent lattice has moved, in car axes. X runs fastest, then Y, then Z.
    /// Read it when the `DENT_REVISION` output changes.
    pub fn dents(&self) -> [[f32; 3]; DENT_NODES] {
        self.hosted.damage.dents.displacements(self.spec())
    }

    /// The body, rays and slots that the host must set up.
    pub fn describe(&self) -> Description {
        Description::new(&self.model)
    }

    /// How many inputs a step needs: 54 for four wheels. Contacts may follow them.
    pub fn input_count(&self) -> usize {
        wheel_input_index(self.model.wheel_count(), 0)
    }

    /// How many outputs a step gives.
    pub fn output_count(&self) -> usize {
        wheel_output_index(self.model.wheel_count(), 0)
    }

    /// Advances the car by one tick of `dt` seconds. It allocates nothing unless it fails.
    ///
    /// A shorter `outputs` gets the slots that fit, and the rest of a longer one is zeroed.
    ///
    /// # Errors
    /// If `inputs` is too short, an input is not finite or is past its limit, or `dt` is not from
    /// 0.00001 to 0.25. The outputs are then zero and the car is as it was.
    pub fn step(&mut self, inputs: &[f32], dt: f32, outputs: &mut [f32]) -> Result<(), Error> {
        outputs::fitted(self.output_count(), outputs, |it| {
            by_groups!(self.model, tick(self, inputs, dt, it))
        })
    }

    /// Says that the host has corrected the body, as netcode does, so that the change since the
    /// last step is not read as a force.
    pub fn resync(&mut self) {
        self.hosted.resync();
    }

    /// Respawns the car at a speed along its nose, on new tyres, with wheel spin and gear to match. Its damage
    /// and its fuel stay. The host moves its body and sets its velocity itself.
    ///
    /// # Errors
    /// If the speed is not finite or is over 2000 m/s in size.
    pub fn reset(&mut self, speed_mps: f32) -> Result<(), Error> {
        let most = inputs::MAX_SPEED_MPS;
        if !(-most..=most).contains(&speed_mps) {
            let message =
                format!("the speed is {speed_mps} m/s; it must be from -{most} to {most}");
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        self.hosted.reset(&self.model, crate::math::snap(speed_mps));
        Ok(())
    }
}
