//! Which times may be ranked together: hashes of all that changes the driving, and nothing else.
//!
//! Leaderboards are stored under these hashes, so they must not change from release to release.

use serde::Serialize;
use serde_json::{Value, json};

use super::fields;
use crate::error::Error;
use crate::files::document::{content_hash, to_value};
use crate::files::json;
use crate::game::Match;
use crate::tyre::parse_tir;

/// The fields of a set-up that a venue's hash stands for.
pub(super) const VENUE_FIELDS: [&str; 3] = ["venue", "conditions", "surfaces"];

/// What cannot change a time in a venue.
const IDLE_IN_VENUE: [&str; 13] = [
    "venue.streets",
    "venue.*.version",
    "venue.*.name",
    "venue.*.description",
    "venue.course.left_out",
    "venue.stage.id",
    "venue.stage.theme.name",
    "venue.stage.theme.description",
    "surfaces.*.description",
    // It chooses the usual car's tyres, and the car has a hash of its own.
    "venue.stage.theme.tyres",
    // These only split a lap's time.
    "venue.circuit.sectors_m",
    // It decides whether a circuit is refused. One that is built is the same either way.
    "venue.circuit.narrow_to_fit",
    // Only the autopilot reads it.
    "venue.course.blocks.*.speed_mps",
];

/// What cannot change the time of a car that is alone.
const IDLE_IN_RULES: [&str; 2] = ["finish_within_s", "slipstream"];

/// What cannot change a time in a car.
const IDLE_IN_CAR: [&str; 24] = [
    "version",
    "name",
    "description",
    "engine.name",
    "engine.description",
    "gearbox.name",
    "gearbox.description",
    "drivetrain.*.name",
    "drivetrain.*.description",
    "axles.*.tyre.name",
    "axles.*.tyre.description",
    "surfaces.*.description",
    // These scale what is shown, or felt in a steering wheel.
    "damage.dent_scale",
    "engine.turbo.pressure_pa",
    "steering.ratio",
    "steering.power_assist",
    "steering.parking_assist",
    "steering.assist_knee_nm",
    "steering.tyre_twist",
    "steering.assist_lag_s",
    "steering.scrub_radius_m",
    "steering.friction_nm",
    "steering.damping_nms_per_rad",
    // A car that is alone has no one to follow.
    "aero.slipstream_share",
];

/// What a time was set on and in. Times with equal identities may be ranked together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Identity {
    /// Such as `race`.
    pub mode: String,
    /// The mode's physics revision.
    pub revision: u32,
    /// A hash of the venue, the weather, the rules, and where and in what condition the car starts.
    /// Names, descriptions and whatever else cannot change a time are left out.
    pub venue: String,
    /// A hash of the car, without those things and without its assists, but for those that push its body.
    pub car: String,
}

impl Identity {
    /// `venue_hash` is the [`driving_hash`] of the match's venue.
    pub(super) fn new(game: &Match, venue_hash: &str) -> Result<Self, Error> {
        let (rules, seat) = game.solo_parts()?;
        let has_boost = rules["boost"] == true;
        let mut setup = json!({ "venue": venue_hash, "rules": rules, "seats": [seat] });
        fields::remove_added_defaults(&mut setup);

        let mut car = setup["seats"][0]["car"].take();
        // Aids that work the controls are each player's own choice. Those that push the body are not.
        car["assists"] = car["assists"]["body"].take();
        IDLE_IN_CAR.iter().for_each(|path| fields::remove(&mut car, path));
        if !has_boost {
            fields::remove(&mut car, "aero.boost_thrust_n");
        }
        fields::visit(&mut car, "axles.*.tyre.tir", &mut |tyre, key| {
            tyre.get_mut(key).into_iter().for_each(keep_only_coefficients);
        });

        IDLE_IN_RULES.iter().for_each(|path| fields::remove(&mut setup["rules"], path));
        fields::remove(&mut setup, "seats.*.name");
        Ok(Self {
            mode: game.mode().into(),
            revision: game.physics_revision(),
            venue: hash_without_nulls(setup),
            car: hash_without_nulls(car),
        })
    }
}

/// A hash of all that changes the driving in a venue. `source` is a set-up that a match wrote.
pub(super) fn driving_hash(source: &Value) -> String {
    let mut venue = Value::from_iter(VENUE_FIELDS.map(|key| (key, source[key].clone())));
    fields::remove_added_defaults(&mut venue);
    IDLE_IN_VENUE.iter().for_each(|path| fields::remove(&mut venue, path));
    hash_without_nulls(venue)
}

/// A .tir file also holds comments, its own name, and values that the model does not read.
fn keep_only_coefficients(tir: &mut Value) {
    if let Some(Ok(coefficients)) = tir.as_str().map(parse_tir) {
        *tir = to_value(&coefficients);
    }
}

fn hash_without_nulls(mut value: Value) -> String {
    json::tidy(&mut value);
    content_hash(&value)
}

impl Match {
    /// What a time in this match of one car would be ranked under. A server compares it with a verified ghost's.
    ///
    /// # Errors
    /// As for [`Match::solo_setup`].
    pub fn identity(&self) -> Result<Identity, Error> {
        Identity::new(self, &driving_hash(&self.solo_value()?))
    }
}
