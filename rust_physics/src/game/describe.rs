//! What a match is made of, for a host to build its scene from.

use serde_json::json;

use super::game::Match;
use crate::contract::LAYOUTS;
use crate::hosted::describe::Description;

impl Match {
    /// As a set-up names it, such as `race`.
    pub fn mode(&self) -> &'static str {
        self.rules.mode.name()
    }

    /// Goes up with each release in which a run of this mode would go differently.
    pub fn physics_revision(&self) -> u32 {
        super::revision::of(self.mode()).unwrap_or(0)
    }

    /// What a host needs to build its scene, as JSON: the venue, each seat with its car's size and
    /// wheels, the surfaces' ids, and the length of each kind of record.
    pub fn describe(&self) -> String {
        let seats = self.seats.iter().map(|seat| {
            let car = Description::new(&seat.body.model).for_drawing();
            json!({ "name": seat.name, "driver": seat.entry.driver_name(), "present": seat.is_present, "car": car })
        });
        let circuit = self.circuit().map(|it| json!({ "name": it.name(), "length_m": it.centre().length_m(), "sectors_m": it.sectors_m() }));
        let stage = self.stage().map(|stage| {
            let mut fields = crate::files::document::to_value(stage.spec());
            (fields["official"], fields["splits_m"]) =
                (stage.spec().is_official().into(), stage.splits_m().into());
            fields
        });
        let rally = self.rally.as_ref().and_then(|rally| {
            let spec = rally.spec.as_ref()?;
            let stages: Vec<_> = spec.stages.iter().map(|it| json!({ "id": it.id, "name": it.name, "length_m": it.length_m })).collect();
            Some(json!({ "name": spec.name, "service_s": spec.service_s, "stages": stages, "stage_index": rally.earlier_us.len() }))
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
        json!({
            "tick_hz": Self::TICK_HZ,
            "seed": self.seed.to_string(),
            "laps": self.rules.laps,
            "mode": self.mode(),
            "revision": self.physics_revision(),
            "recorded_revision": self.playback.as_ref().map(|it| it.revision()),
            "circuit": circuit,
            "arena": self.arena(),
            "stage": stage,
            "course": self.venue.course.as_ref().map(|it| json!({ "name": it.name, "hash": it.hash, "closed": it.is_closed,
                "length_m": it.length_m(), "checkpoints_m": it.checkpoints_m, "triangles": it.mesh.surfaces.len() })),
            "pitch": self.pitch(),
            "football": self.football.as_ref().map(|it| crate::files::document::to_value(&it.rules)),
            "rally": rally,
            "notes": self.venue.notes(),
            "plain_surface": (self.venue.is_level() && self.venue.strips().is_empty()).then_some(self.venue.plain_surface),
            "origin": self.venue.origin,
            "surfaces": self.venue.surveyor.surface_ids(),
            "seats": seats.collect::<Vec<_>>(),
            "strides": strides,
        })
        .to_string()
    }
}
