//! The class that owns a whole world. Its doc comments are also its page in Godot's help.

use godot::prelude::*;
use gripline::MAX_STORED_BYTES;
use gripline_abi::{Failure, Status, guard, matches};
use serde_json::Value;

use crate::car::hosting;
use crate::files::{self, Folder};
use crate::ghost::GriplineGhost;
use crate::saved::GriplineCheckpoint;
use crate::status::{given, keep, status_methods};
use crate::{json, records};

/// The version of the set-up that a dictionary is taken to be, unless it says.
const VERSION: u32 = 1;

/// A whole world, stepped 120 times a second: a venue, up to 64 cars, their bots, and the rules.
///
/// Call `set_up`. Then each frame call `advance`, and `read` what you draw. `GriplineMatch3D` does
/// all that. A new one is an empty plain.
#[derive(GodotClass)]
#[class(base = RefCounted, tool)]
pub struct Match {
    /// 0, which every call refuses, if the table of handles was full.
    handle: u64,
    failure: Option<Failure>,
}

#[godot_api]
impl IRefCounted for Match {
    fn init(_base: Base<RefCounted>) -> Self {
        let made = guard(|| {
            matches::insert(build(&VarDictionary::new().to_variant(), gripline::Match::new)?)
        });
        Self { handle: *made.as_ref().unwrap_or(&0), failure: made.err() }
    }
}

#[godot_api]
impl Match {
    /// Becomes another match, from a dictionary, JSON text, or the path of a JSON file. Its circuit,
    /// its arena and its cars may be files. It also takes a save or a recording, as text or a file.
    /// Returns the status. A bad set-up changes nothing.
    #[func]
    fn set_up(&mut self, setup: Variant) -> i32 {
        self.attempt(|game| build(&setup, gripline::Match::new).map(|new| *game = new));
        self.get_status()
    }

    /// As `set_up`, on a course whose mesh is given as arrays. The set-up's `venue.course` holds its
    /// markers. `triangles` has three indices for each, or is empty if each three vertices are one.
    /// `surfaces` has a byte for each triangle: an index into the course's `surfaces`, or a surface's
    /// id if it names none. It is empty for tarmac. `GriplineCourse` makes all four from a scene.
    #[func]
    fn set_up_on_mesh(
        &mut self,
        setup: Variant,
        vertices: PackedVector3Array,
        triangles: PackedInt32Array,
        surfaces: PackedByteArray,
    ) -> i32 {
        self.attempt(|game| {
            let vertices = Vec::from_iter(vertices.as_slice().iter().flat_map(|it| it.to_array()));
            // A negative index becomes one past every vertex, which the core refuses.
            let triangles =
                Vec::from_iter(triangles.as_slice().iter().map(|it| it.cast_unsigned()));
            let on_mesh = |text: &str| {
                gripline::Match::on_mesh(text, &vertices, &triangles, surfaces.as_slice())
            };
            build(&setup, on_mesh).map(|new| *game = new)
        });
        self.get_status()
    }

    /// Steps by 1/120 s, unless paused. `controls` holds a `CONTROL_INPUT_` record for each seat, up
    /// to the last person's. Returns the status. A refused tick changes nothing.
    #[func]
    fn tick(&mut self, controls: PackedFloat32Array) -> i32 {
        self.attempt(|game| Ok(game.tick(&gripline::Match::controls(controls.as_slice())?)?));
        self.get_status()
    }

    /// Lets a frame of `dt` seconds pass, in as many ticks as it holds, and blends the poses between
    /// the last two. `controls` is as for `tick`. Returns the status.
    #[func]
    fn advance(&mut self, controls: PackedFloat32Array, dt: f64) -> i32 {
        self.attempt(
            |game| Ok(game.advance(&gripline::Match::controls(controls.as_slice())?, dt)?),
        );
        self.get_status()
    }

    /// Runs the rules of a match whose `rules.contact` is `hosted`, for one physics tick, before the cars step. `cars` has
    /// a `GriplineCar3D` for each seat. It works a bot's controls, holds every car in the countdown, and puts each on the
    /// grid or back on the road. Returns the status. `GriplineRace3D` does all that.
    #[func(gd_self)]
    fn host_cars(mut this: Gd<Self>, cars: AnyArray, dt: f64) -> i32 {
        let mut cars = Vec::from_iter(cars.iter_shared().map(|it| it.try_to().ok()));
        let directions = this.bind_mut().attempt(|game| hosting::host(game, &mut cars, dt));
        let status = this.bind().get_status();
        directions.into_iter().for_each(|it| hosting::direct(&mut cars, it));
        status
    }

    /// Carries out a dictionary such as `{"command": "respawn", "seat": 0}`, or JSON text. Returns
    /// the seat that it filled or the id of what it added, or else 0. A refused command changes
    /// nothing and returns -1; see `get_status`.
    #[func]
    fn command(&mut self, command: Variant) -> i64 {
        let answer = self.attempt(|game| {
            let mut fields = json::parse(&json::to_text(&command, "command")?)?;
            Folder::default().fill_car(fields.get_mut("car"))?;
            Ok(game.command(&Value::Object(fields).to_string())?)
        });
        answer.map_or(-1, |made| made.unwrap_or(0).into())
    }

    /// Every record of one kind, which is a `GriplineSlots.RECORD_KIND_` code. Reading events takes
    /// them. An unknown kind gives an empty array; see `get_status`.
    #[func]
    fn read(&mut self, kind: i64) -> PackedFloat32Array {
        self.attempt(|game| records::read(kind, |kind, out| game.read(kind, out)))
            .unwrap_or_default()
    }

    /// The first thing on the line between two points, as a `RAY_OUTPUT_` record whose distance is -1
    /// if there is none. Without `meets_bodies` it passes through cars, props and platforms. It always
    /// passes through one that it begins inside. A refused ray meets nothing; see `get_status`.
    #[func]
    fn cast_ray(
        &mut self,
        from: Vector3,
        to: Vector3,
        #[opt(default = true)] meets_bodies: bool,
    ) -> PackedFloat32Array {
        let (from, to) = (from.to_array(), to.to_array());
        records::ray(self.attempt(|game| Ok(game.cast_ray(from, to, |_| meets_bodies)?)))
    }

    /// Takes the events that have not been read, oldest first. Each has a `kind`, which is a
    /// `GriplineSlots.EVENT_KIND_` code, its `name`, such as `lap`, and a `value`, `number`, `tick`,
    /// `sequence` and `position`. Its `seat`, `prop`, `other_seat` and `other_prop` may be -1. An
    /// impact has a `damage`, an `other_damage` and an `energy_j`.
    #[func]
    fn take_events(&self) -> Array<VarDictionary> {
        self.look(|game| Ok(game.events().map(records::event).collect()))
    }

    /// The `hash`, `phase`, `time_s` and `winner`, and in `cars` how each seat stands. What is not
    /// set yet is `null`.
    #[func]
    fn get_results(&self) -> VarDictionary {
        self.look(|game| json::to_dictionary(&game.results().to_json()))
    }

    /// The `mode`, the `circuit` or the `arena`, the ids of the `surfaces`, and the `seats`, each with
    /// a `name`, a `driver` and a `car` as `PhysicsSim.describe` gives it. A position in an arena is a
    /// `Vector2` on the map.
    #[func]
    fn describe(&self) -> VarDictionary {
        self.look(|game| records::description(&game.describe()))
    }

    /// The complete car in a seat as JSON, or nothing if there is no such seat.
    #[func]
    fn get_spec_json(&self, seat: i64) -> String {
        self.look(|game| {
            let car = usize::try_from(seat).ok().and_then(|seat| game.car(seat));
            Ok(car.map(|car| car.to_json()).unwrap_or_default())
        })
    }

    /// A hash of the state after the last tick. It is the same on every machine and in every binding.
    #[func]
    fn get_hash(&self) -> String {
        self.look(|game| Ok(game.hash().to_string()))
    }

    /// The whole match as it is now, in memory.
    #[func]
    fn checkpoint(&self) -> Option<Gd<GriplineCheckpoint>> {
        self.look(|game| Ok(Some(GriplineCheckpoint::of_match(game))))
    }

    /// Goes to a checkpoint of any match. What then happens is told as new. Returns the status.
    #[func]
    fn restore(&mut self, checkpoint: Option<Gd<GriplineCheckpoint>>) -> i32 {
        self.attempt(|game| {
            given(checkpoint, "checkpoint")?.bind().game().map(|it| game.restore(it))
        });
        self.get_status()
    }

    /// As `restore`, to step the same ticks again. An event that happens again is not told twice, and
    /// one that does not is taken back by a `cancelled` event.
    #[func]
    fn roll_back(&mut self, checkpoint: Option<Gd<GriplineCheckpoint>>) -> i32 {
        self.attempt(|game| {
            given(checkpoint, "checkpoint")?.bind().game().map(|it| game.roll_back(it))
        });
        self.get_status()
    }

    /// The whole match as text to store or send, which `set_up` takes back.
    #[func]
    fn save(&self) -> String {
        self.look(|game| Ok(game.save()))
    }

    /// All since the `record` command, as text that `set_up` plays back. It is empty if refused.
    #[func]
    fn get_recording(&mut self) -> String {
        self.attempt(|game| Ok(game.recording()?)).unwrap_or_default()
    }

    /// The ghost of a finished race of one car that was recorded from its start, or else `null`.
    #[func]
    fn make_ghost(&mut self) -> Option<Gd<GriplineGhost>> {
        self.attempt(|game| Ok(GriplineGhost::of(game.ghost()?)))
    }

    /// The `mode`, `revision`, `venue` and `car` that a time in this match of one car is ranked under.
    /// It is empty if refused.
    #[func]
    fn get_identity(&mut self) -> VarDictionary {
        self.attempt(|game| json::to_dictionary(&serde_json::json!(game.identity()?).to_string()))
            .unwrap_or_default()
    }

    /// This match of one car as it starts, as text for a peer's `set_up_relayed`. It is empty if refused.
    #[func]
    fn get_solo_setup(&mut self) -> String {
        self.attempt(|game| Ok(game.solo_setup()?)).unwrap_or_default()
    }

    /// The only car's inputs since the last call, if it has recorded from its start.
    #[func]
    fn take_inputs(&self) -> PackedByteArray {
        self.look(|game| Ok(game.take_inputs().into()))
    }

    /// Becomes a peer's run, from its `get_solo_setup`. It goes only as far as the inputs that it is
    /// fed, and opens no file. Returns the status.
    #[func]
    fn set_up_relayed(&mut self, setup: String) -> i32 {
        self.attempt(|game| Ok(gripline::Match::relayed(&setup).map(|new| *game = new)?));
        self.get_status()
    }

    /// Takes more of a relayed run's inputs, which must all come, in order. Returns the status.
    #[func]
    fn feed_inputs(&mut self, inputs: PackedByteArray) -> i32 {
        self.attempt(|game| Ok(game.feed_inputs(inputs.as_slice())?));
        self.get_status()
    }

    /// This match's handle for the C functions that the extension exports. It lasts as long as this
    /// object, which frees it.
    #[func]
    fn get_handle(&self) -> i64 {
        self.handle.cast_signed()
    }
}

status_methods!(Match);

impl Match {
    /// Lends a script's match to another class.
    pub(crate) fn lend<T>(
        game: Option<Gd<Self>>,
        action: impl FnOnce(&mut gripline::Match) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        matches::with(given(game, "game")?.bind().handle, action)?
    }

    fn attempt<T>(
        &mut self,
        action: impl FnOnce(&mut gripline::Match) -> Result<T, Failure>,
    ) -> Option<T> {
        keep(&mut self.failure, || matches::with(self.handle, action)?)
    }

    /// Leaves the status alone. A match that was freed through its handle reads as empty.
    fn look<T: Default>(
        &self,
        reading: impl FnOnce(&mut gripline::Match) -> Result<T, Failure>,
    ) -> T {
        guard(|| matches::with(self.handle, reading)?).unwrap_or_default()
    }
}

impl Drop for Match {
    fn drop(&mut self) {
        // It fails only if the handle is gone already.
        let _ = guard(|| matches::remove(self.handle));
    }
}

fn build(
    setup: &Variant,
    make: impl Fn(&str) -> Result<gripline::Match, gripline::Error>,
) -> Result<gripline::Match, Failure> {
    let from_text = |text: &str, folder: &Folder| {
        let mut fields = json::parse(text)?;
        let is_dictionary = setup.get_type() == VariantType::DICTIONARY;
        if fields.contains_key("format") {
            let advice =
                "give a save or a recording as text, since Godot's JSON changes its numbers";
            return match is_dictionary {
                true => Err(Failure::new(Status::InvalidData, advice)),
                false => Ok(gripline::Match::new(text)?),
            };
        }
        if is_dictionary {
            fields.entry("version").or_insert(VERSION.into());
        }
        folder.fill_setup(&mut fields)?;
        Ok(make(&Value::Object(fields).to_string())?)
    };
    match json::to_text(setup, "the set-up")? {
        path if files::is_file(&path) => Folder::default().open(&path, MAX_STORED_BYTES, from_text),
        text => from_text(&text, &Folder::default()),
    }
}
