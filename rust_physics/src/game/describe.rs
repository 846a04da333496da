//! What a match is made of, for a host to build its scene from.

use serde_json::json;

use super::Match;
use crate::contract::LAYOUTS;
use crate::hosted::describe::Description;
use crate::math::Vec2;
use crate::modes::revision;
use crate::venue::{Course, Venue};

impl Match {
    /// As a set-up names it, such as `race`.
    pub fn mode(&self) -> &'static str {
        self.session.contest.rules.mode.name()
    }

    /// Goes up with each release in which a run of this mode would go differently.
    pub fn physics_revision(&self) -> u32 {
        revision::of(self.mode()).unwrap_or(0)
    }

    /// What a host needs to build its scene, as JSON: the venue, each seat with its car's size and
    /// wheels, the surfaces' ids, and the length of each kind of record.
    pub fn describe(&self) -> String {
        let (site, contest) = (self.site(), &self.session.contest);
        let seats = self.session.seating.seats.iter().zip(&self.world.vehicles).map(|(seat, vehicle)| {
            let car = Description::new(&vehicle.body.model).for_drawing();
            json!({ "name": seat.name, "driver": seat.entry.driver_name(), "present": vehicle.is_seated(), "car": car })
        });
        let circuit = self.circuit().map(|it| json!({ "name": it.name(), "length_m": it.centre().length_m(), "sectors_m": it.sectors_m(), "level": it.is_level() }));
        let stage = self.stage().map(|stage| {
            let mut fields = crate::files::document::to_value(stage.spec());
            (fields["official"], fields["splits_m"]) =
                (stage.spec().is_official().into(), stage.splits_m().into());
            fields
        });
        let is_ours = |name: &str| {
            ![
                "input",
                "wheel_input",
                "extra_input",
                "contact_input",
                "event_output",
                "obstacle_input",
            ]
            .contains(&name)
        };
        let strides: serde_json::Map<_, _> = (LAYOUTS.iter().filter(|it| is_ours(it.name)))
            .filter_map(|layout| Some((layout.name.to_owned(), layout.stride?.into())))
            .collect();
        let mut description = json!({
            "tick_hz": Self::TICK_HZ,
            "seed": contest.seed.to_string(),
            "laps": contest.rules.laps,
            "mode": self.mode(),
            "revision": self.physics_revision(),
            "recorded_revision": self.session.playback.as_ref().map(|it| it.recording.revision),
            "circuit": circuit,
            "arena": self.arena(),
            "stage": stage,
            "course": site.venue.course().map(Course::describe),
        "contact": contest.rules.contact,
            "pitch": self.pitch(),
            "football": null,
            "rally": null,
            "notes": site.notes(),
            "plain_surface": site.ground.below(Vec2::ZERO, None).filter(|_| matches!(site.venue, Venue::Plain)).map(|it| it.surface),
            "origin": site.origin,
            "surfaces": site.surveyor.surface_ids(),
            "seats": seats.collect::<Vec<_>>(),
            "strides": strides,
        });
        self.mode.describe(&mut description);
        description.to_string()
    }
}
