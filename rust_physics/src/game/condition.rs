//! Where a car starts, and in what condition, if its seat says.

use std::collections::BTreeMap;

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Point;
use crate::error::Error;
use crate::files::json;
use crate::math::Bounded;
use crate::vehicle::MAX_AXLES;
use crate::vehicle::body_assists::Boost;
use crate::vehicle::damage::{Damage, Part};
use crate::vehicle::powertrain::Spent;
use crate::world::VehicleBody;

#[derive(Clone, Debug, Default, Serialize, Deserialize, Validate)]
#[serde(default)]
#[garde(allow_unvalidated)]
pub(crate) struct StartCondition {
    pub position: Option<Point>,
    #[garde(range(min = -1000.0, max = 1000.0))]
    pub heading_rad: Option<f64>,
    /// By part.
    pub health: Option<BTreeMap<String, f32>>,
    /// By wheel.
    #[garde(length(max = 2 * MAX_AXLES), inner(inner(range(min = 0.0, max = 1.0))))]
    pub tyre_wear: Option<Vec<f32>>,
    #[garde(length(max = 2 * MAX_AXLES), inner(inner(range(min = -60.0, max = 300.0))))]
    pub tyre_c: Option<Vec<f32>>,
    /// How full the tank and the battery are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuel: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub charge: Option<f32>,
    /// What is in its tank of boost.
    #[garde(range(min = 0.0, max = Boost::FULL))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boost: Option<f32>,
}

impl StartCondition {
    pub const FIELDS: [&str; 8] =
        ["position", "heading_rad", "health", "tyre_wear", "tyre_c", "fuel", "charge", "boost"];

    /// Takes its own fields out of a seat's, and leaves the rest. One number serves for every wheel.
    pub fn take(fields: &mut Map<String, Value>) -> Result<Self, Error> {
        let mut own: Map<_, _> =
            Self::FIELDS.iter().filter_map(|name| fields.shift_remove_entry(*name)).collect();
        for (_, one) in
            own.iter_mut().filter(|(name, value)| name.starts_with("tyre_") && value.is_number())
        {
            *one = Value::Array(vec![one.take()]);
        }
        let given: Self = json::tidied(own.into())?;
        given.check().map(|()| given)
    }

    /// For a car that goes on with the damage, the tyres and the fuel that it has.
    pub fn carried(body: &VehicleBody) -> Self {
        let hurt = Part::ALL.iter().filter(|&&part| body.damage.health(part) < 1.0);
        let health: BTreeMap<_, _> =
            hurt.map(|&part| (part.name().to_owned(), body.damage.health(part))).collect();
        let wear: Vec<f32> =
            body.car.tyre_wear(&body.model).iter().map(|wear| wear.within(0.0, 1.0)).collect();
        let left = |spent: f64| (spent > 0.0).then_some((1.0 - spent) as f32);
        Self {
            health: Some(health).filter(|it| !it.is_empty()),
            tyre_wear: Some(wear).filter(|it| it.iter().any(|wear| *wear > 0.0)),
            fuel: left(body.car.spent.fuel),
            charge: left(body.car.spent.charge),
            ..Self::default()
        }
    }

    fn spent(&self) -> Result<Spent, Error> {
        Spent::leaving(self.fuel.unwrap_or(1.0), self.charge.unwrap_or(1.0))
    }

    pub fn check(&self) -> Result<(), Error> {
        self.spent()?;
        (self.health.iter().flatten())
            .try_for_each(|(part, &health)| Damage::check_health(part.parse()?, health))
            .map_err(|error| Error::data(error.to_string()).within("health"))
    }

    /// Ages a new car. What is already broken is no news.
    pub fn apply(&self, body: &mut VehicleBody) {
        body.car.spent = self.spent().unwrap_or_default();
        body.car.assists.boost.level = self.boost.unwrap_or(0.0);
        if self.tyre_wear.is_some() || self.tyre_c.is_some() {
            let [wear, temperatures_c] =
                [&self.tyre_wear, &self.tyre_c].map(|it| it.as_deref().unwrap_or_default());
            body.car.age_tyres(&body.model, wear, temperatures_c);
        }
        for (part, &health) in self.health.iter().flatten() {
            part.parse().into_iter().for_each(|part| body.damage.set(part, health));
        }
        while body.damage.news().is_some() {}
    }
}
