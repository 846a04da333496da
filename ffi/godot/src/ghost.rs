//! Ghosts, and the recorder of a hosted car's.

use godot::prelude::*;
use gripline::{Ghost, GhostRecorder};
use gripline_abi::Failure;

use crate::files::{self, Folder};
use crate::game::Match;
use crate::json;
use crate::physics_sim::PhysicsSim;
use crate::status::{given, holder_methods, invalid, keep, unset, whole};

/// One car's run, to store, draw and verify. `GriplineGhost3D` draws one.
///
/// `Match.make_ghost` and `GriplineGhostRecorder` make them. A pose is a `GHOST_OUTPUT_` record, and
/// is empty if the call is refused.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineGhost {
    held: Option<Ghost>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineGhost {
    /// Opens a ghost's text, or the path of its file. Returns the status. A bad one changes nothing.
    #[func]
    fn open(&mut self, ghost: String) -> i32 {
        let read = |text: &str, _: &Folder| Ok(Ghost::new(text)?);
        let opened = keep(&mut self.failure, || match files::is_file(&ghost) {
            true => Folder::default().open(&ghost, Ghost::MAX_BYTES, read),
            false => read(&ghost, &Folder::default()),
        });
        self.held = opened.or(self.held.take());
        self.get_status()
    }

    /// The text to store or send.
    #[func]
    fn get_json(&mut self) -> String {
        self.look(|ghost| Ok(ghost.to_json()))
    }

    /// The time that it claims. Only `GriplineVerifier` says whether that is true.
    #[func]
    fn get_time_s(&mut self) -> f64 {
        self.look(|ghost| Ok(ghost.time_s()))
    }

    /// Its `mode`, `revision`, `time_s`, `steps`, `name`, `venue_hash` and `has_venue`, and its `car`
    /// as a match describes one, or `null` if that cannot be read.
    #[func]
    fn describe(&mut self) -> VarDictionary {
        self.look(|ghost| {
            Ok(json::with_vectors(json::to_dictionary(&ghost.describe())?.to_variant()).to())
        })
    }

    /// A hash of the path that it drove. A copy has the same one, even under another name.
    #[func]
    fn get_run_id(&mut self) -> String {
        self.look(|ghost| Ok(ghost.run_id()))
    }

    /// The same run with its venue given only by its hash, for a verifier that knows that venue.
    #[func]
    fn without_venue(&mut self) -> Option<Gd<Self>> {
        self.attempt(|ghost| Ok(Self::of(ghost.clone().without_venue())))
    }

    /// Its pose at a time since the start, with no gap.
    #[func]
    fn at(&mut self, time_s: f64) -> PackedFloat32Array {
        self.pose(|ghost| finite(&[time_s]).map(|()| ghost.at(time_s)))
    }

    /// Its pose beside a seat of a match, with the gap.
    #[func]
    fn beside(&mut self, game: Option<Gd<Match>>, seat: i64) -> PackedFloat32Array {
        self.pose(|ghost| Match::lend(game, |game| Ok(ghost.beside(game, whole(seat, "seat")?)?)))
    }

    /// Its pose, and the gap of a player who has got this far by this time.
    #[func]
    fn against(&mut self, time_s: f64, distance_m: f64) -> PackedFloat32Array {
        self.pose(|ghost| finite(&[time_s, distance_m]).map(|()| ghost.against(time_s, distance_m)))
    }

    /// Its pose, and the gap of a hosted player's centre of mass. `near_m` is the last call's
    /// `GHOST_OUTPUT_PLAYER_DISTANCE_M`, or 0 at the start.
    #[func]
    fn chased_by(&mut self, time_s: f64, position: Vector3, near_m: f64) -> PackedFloat32Array {
        let [x, y, z] = position.to_array().map(f64::from);
        self.pose(|ghost| {
            finite(&[time_s, x, y, z, near_m])?;
            Ok(ghost.chased_by(time_s, gripline::math::Vec3 { x, y, z }, near_m))
        })
    }

    /// Makes `game` this run, driving itself, with wheels, gauges and events. Returns the status.
    #[func]
    fn replay_in(&mut self, game: Option<Gd<Match>>) -> i32 {
        self.act(|ghost| Match::lend(game, |game| Ok(ghost.replay().map(|new| *game = new)?)))
    }
}

holder_methods!(GriplineGhost, Ghost);

impl GriplineGhost {
    pub(crate) fn of(ghost: Ghost) -> Gd<Self> {
        Gd::from_object(Self { held: Some(ghost), failure: None })
    }

    pub(crate) fn ghost(&self) -> Result<&Ghost, Failure> {
        self.held.as_ref().ok_or_else(|| unset("GriplineGhost"))
    }

    fn pose<const N: usize>(
        &mut self,
        find: impl FnOnce(&mut Ghost) -> Result<[f32; N], Failure>,
    ) -> PackedFloat32Array {
        self.attempt(find).map(|record| record.as_slice().into()).unwrap_or_default()
    }
}

fn finite(values: &[f64]) -> Result<(), Failure> {
    match values.iter().all(|it| it.is_finite()) {
        true => Ok(()),
        false => Err(invalid("the time, the position and the distance must be finite")),
    }
}

/// Makes a ghost of a hosted car, which can be drawn but not verified.
///
/// Call `start`, and connect a `GriplineCar3D`'s `stepped` to `add`.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineGhostRecorder {
    held: Option<GhostRecorder>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineGhostRecorder {
    /// Begins a run of this car under a driver's name, with the clock at 0. Returns the status.
    #[func]
    fn start(&mut self, sim: Option<Gd<PhysicsSim>>, name: String) -> i32 {
        let started = keep(&mut self.failure, || {
            given(sim, "sim")?.bind().lend(|sim| Ok(GhostRecorder::new(sim, &name)))
        });
        self.held = started.or(self.held.take());
        self.get_status()
    }

    /// Takes what one `PhysicsSim.step` was given. Returns the status.
    #[func]
    fn add(&mut self, inputs: PackedFloat32Array, dt: f32) -> i32 {
        self.act(|recorder| Ok(recorder.add(inputs.as_slice(), dt)?))
    }

    /// The run so far, or `null` if no step has been added.
    #[func]
    fn make_ghost(&mut self) -> Option<Gd<GriplineGhost>> {
        self.attempt(|recorder| Ok(GriplineGhost::of(recorder.ghost()?)))
    }
}

holder_methods!(GriplineGhostRecorder, GhostRecorder);
