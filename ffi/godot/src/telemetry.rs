//! One car's telemetry. Its doc comments are also its page in Godot's help.

use godot::classes::ProjectSettings;
use godot::prelude::*;
use gripline_abi::Failure;
use gripline_telemetry::{Settings, Telemetry};

use crate::game::Match;
use crate::json;
use crate::physics_sim::PhysicsSim;
use crate::status::{given, holder_methods, keep, whole};

/// Writes one car's telemetry to a CSV file, and sends it to dashboards as OutGauge or Forza "Dash"
/// packets.
///
/// Call `start`, then `record` or `record_seat` after every step. A `GriplineCar3D` gives the inputs in
/// its `stepped` signal. A `GriplineTelemetrySender` does all that.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineTelemetry {
    held: Option<Telemetry>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineTelemetry {
    /// Begins afresh, from a dictionary or JSON text such as
    /// `{"csv": "user://lap.csv", "outgauge": "127.0.0.1:4444", "forza": "127.0.0.1:5300"}`. What is
    /// left out is off. Returns the status. Bad settings change nothing.
    #[func]
    fn start(&mut self, settings: Variant) -> i32 {
        let held = &mut self.held;
        keep(&mut self.failure, || {
            let mut settings = Settings::from_json(&json::to_text(&settings, "settings")?)?;
            settings.csv = settings.csv.map(|path| {
                let path = ProjectSettings::singleton().globalize_path(&*path.to_string_lossy());
                path.to_string().into()
            });
            // The new file may be the old one, and must not be given the old one's last rows.
            if let Some(old) = held {
                _ = old.flush();
            }
            *held = Some(Telemetry::new(&settings)?);
            Ok(())
        });
        self.get_status()
    }

    /// Notes what `sim.step` was just given. Sending never blocks or fails. If the file cannot be
    /// written, one call is refused, and the packets go on. Returns the status.
    #[func]
    fn record(&mut self, sim: Option<Gd<PhysicsSim>>, inputs: PackedFloat32Array, dt: f32) -> i32 {
        self.act(|telemetry| {
            given(sim, "sim")?
                .bind()
                .lend(|sim| Ok(telemetry.record(sim, inputs.as_slice(), dt)?))
        })
    }

    /// The same for a seat of a match that has just advanced. It pauses while the match does.
    #[func]
    fn record_seat(&mut self, game: Option<Gd<Match>>, seat: i64) -> i32 {
        self.act(|telemetry| {
            let seat = whole(seat, "seat")?;
            Match::lend(game, |game| Ok(telemetry.record_seat(game, seat)?))
        })
    }

    /// Tells Forza's readers that the race is not on, so that shakers and motion rigs come to rest.
    /// The next sample undoes it.
    #[func]
    fn pause(&mut self) {
        self.held.iter_mut().for_each(Telemetry::pause);
    }

    /// Writes the rows that wait in memory. Returns the status, which is a refusal if any row was lost.
    #[func]
    fn flush(&mut self) -> i32 {
        self.act(|telemetry| Ok(telemetry.flush()?))
    }

    /// Pauses, and closes the file. Returns the status, as `flush` does.
    #[func]
    fn stop(&mut self) -> i32 {
        let held = self.held.take();
        keep(&mut self.failure, || Ok(held.map_or(Ok(()), |mut it| it.flush())?));
        self.get_status()
    }

    /// Since `start`: the `samples` taken, the packets `sent`, and those that the system `dropped`.
    #[func]
    fn get_counts(&self) -> VarDictionary {
        let counts = self.held.as_ref().map(Telemetry::counts).unwrap_or_default();
        vdict! {
            "samples" => counts.samples.cast_signed(),
            "sent" => counts.sent.cast_signed(),
            "dropped" => counts.dropped.cast_signed(),
        }
    }
}

holder_methods!(GriplineTelemetry, Telemetry);
