//! One shape of a body, as a piece of shared ground.

use std::task::{Poll, ready};

use godot::classes::{Image, PhysicsServer3D};
use godot::prelude::*;
use gripline::{GroundShape, PieceKind, PieceSpec, SharedGround};

use super::geometry::{Geometry, bounds_of};
use super::holder::{Holder, Tile};
use super::label::{self, Label};
use super::materials::{Coat, Drawn};
use super::motion::Motion;
use super::{Store, number_of};

/// To look a shape over and put it in place costs as much as to sort this many triangles.
const PLACING_COST: usize = 20;

/// What a body says of all its shapes.
#[derive(Clone, Default, PartialEq)]
pub struct Traits {
    pub layers: u32,
    pub kind: PieceKind,
    pub label: Option<Label>,
    pub drawn: Vec<Drawn>,
}

/// A part's body.
pub struct Whole<'a> {
    pub rid: Rid,
    pub holder: &'a Holder,
    pub motion: &'a Motion,
    pub traits: &'a Traits,
    /// It changes whenever the traits do.
    pub revision: usize,
}

/// All that a piece depends on.
#[derive(PartialEq)]
struct Seen {
    shape: Rid,
    local: Transform3D,
    revisions: (u64, usize, usize),
    is_absent: bool,
    label: Option<Label>,
    tile: Option<Tile>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum State {
    #[default]
    Waiting,
    Shared(u32),
    /// It is disabled, or has no surface.
    Absent,
    /// A line through it met nothing, as when a script has disabled it on the server.
    Hidden,
    /// Only a ray can find it.
    Refused,
}

#[derive(Default)]
pub struct Part {
    pub state: State,
    /// Its own, or else its body's.
    pub label: Option<Label>,
    /// The name of each of its materials' surfaces.
    pub surfaces: Vec<String>,
    /// In the body's axes.
    pub bounds: Aabb,
    seen: Option<Seen>,
    /// From the core's shape to the body, and the shape's bounds in its own axes.
    frame: Transform3D,
    own_bounds: Aabb,
    map: Option<Gd<Image>>,
}

impl Part {
    /// Brings it up to date, or leaves it waiting. It says whether it was made again.
    pub fn review(&mut self, index: i32, whole: &Whole, store: &mut Store) -> bool {
        if self.state == State::Waiting && !store.shapes.afford(PLACING_COST, store.clock) {
            return false;
        }
        let server = PhysicsServer3D::singleton();
        let (shape, local) = (
            server.body_get_shape(whole.rid, index),
            server.body_get_shape_transform(whole.rid, index),
        );
        let held =
            whole.holder.shape(index, shape, local, self.seen.as_ref().and_then(|it| it.tile));
        let (geometry, revision) = store.shapes.read(shape, held.resource.as_ref(), store.clock);
        let seen = Seen {
            shape,
            local,
            revisions: (revision, whole.revision, store.names.revision()),
            is_absent: held.is_disabled || geometry == Geometry::Empty,
            label: held.label,
            tile: held.tile,
        };
        let is_hidden = |part: &Self, store: &mut Store| {
            let place = whole.motion.place * part.frame;
            let line = || geometry.probe(part.own_bounds).map(|it| place * it);
            // Under Jolt, Godot 4.6 puts a plane on the wrong side of its origin.
            let is_doubtful = matches!(whole.holder, Holder::Server)
                || matches!(geometry, Geometry::Plane(it) if it.d != 0.0);
            is_doubtful && !store.queries.meets(whole.rid, line())
        };
        let is_made = match self.state {
            State::Waiting => true,
            state => {
                self.seen.as_ref() != Some(&seen)
                    || (state == State::Hidden && !is_hidden(self, store))
            }
        };
        if is_made {
            self.make(seen, &geometry, whole, store);
        }
        if matches!(self.state, State::Shared(_)) && is_hidden(self, store) {
            self.withdraw(&store.ground);
            self.state = State::Hidden;
        }
        is_made
    }

    fn make(&mut self, seen: Seen, geometry: &Geometry, whole: &Whole, store: &mut Store) {
        self.withdraw(&store.ground);
        let label = seen.label.clone().or_else(|| whole.traits.label.clone());
        if label != self.label {
            self.map =
                if let Some(Label::Map(map, _)) = &label { label::pixels(map) } else { None };
        }
        (self.label, self.frame) = (label, seen.local * geometry.frame());
        self.state = match self.build(&seen, geometry, whole, store) {
            _ if seen.is_absent => State::Absent,
            Poll::Pending => State::Waiting,
            Poll::Ready(shape) => {
                let piece = shape.and_then(|it| self.share(&it, geometry, whole, &store.ground));
                piece.map_or(State::Refused, State::Shared)
            }
        };
        self.seen = Some(seen);
    }

    fn build(
        &mut self,
        seen: &Seen,
        geometry: &Geometry,
        whole: &Whole,
        store: &mut Store,
    ) -> Poll<Option<GroundShape>> {
        let Store { shapes, names, clock, .. } = store;
        let tile = whole.holder.tile(seen.tile);
        let (name, drawn) = tile.as_ref().map_or(("", &whole.traits.drawn), |it| (&it.0, &it.1));
        let mut coat = match &self.label {
            None => Coat::new(drawn, name, &[], names),
            Some(Label::Table(table)) => Coat::new(drawn, name, table, names),
            Some(Label::Surface(surface)) => Coat::plain(names.of_surface(surface)),
            Some(_) => Coat::plain(String::new()),
        };
        self.surfaces.clone_from(&coat.surfaces);
        if seen.is_absent {
            return Poll::Ready(None);
        }
        let own = geometry.clone();
        let plain =
            ready!(shapes.build(seen.shape, 0, *clock, || (own.cost(), move || own.build())));
        let Some(plain) = plain else { return Poll::Ready(None) };
        self.own_bounds = bounds_of(&plain);
        self.bounds = self.frame * self.own_bounds;
        coat.trim(self.bounds);
        self.surfaces.clone_from(&coat.surfaces);
        if coat.is_plain() || self.frame.basis.determinant() == 0.0 {
            return Poll::Ready(Some(plain));
        }
        let to_shape = self.frame.affine_inverse();
        shapes.build(seen.shape, coat.key(to_shape), *clock, || {
            let (cost, work) = coat.plan(plain, to_shape);
            (2 * (cost + geometry.cost()), work)
        })
    }

    fn share(
        &self,
        shape: &GroundShape,
        geometry: &Geometry,
        whole: &Whole,
        ground: &SharedGround,
    ) -> Option<u32> {
        let (mut spec, placement) = (PieceSpec::default(), whole.motion.placement(self.frame));
        (spec.position, spec.axes, spec.faces) =
            (placement.position, placement.axes, geometry.faces());
        (spec.body, spec.layers, spec.kind) =
            (number_of(whole.rid), whole.traits.layers, whole.traits.kind);
        (spec.materials, spec.surface_from_inputs) = (self.surfaces.clone(), self.is_painted());
        let piece = ground.add(shape, &spec).ok()?;
        _ = ground.place(piece, &placement);
        Some(piece)
    }

    /// A place that the core refuses leaves it where it was.
    pub fn place(&self, motion: &Motion, ground: &SharedGround) {
        if let State::Shared(piece) = self.state {
            _ = ground.place(piece, &motion.placement(self.frame));
        }
    }

    pub fn withdraw(&mut self, ground: &SharedGround) {
        if let State::Shared(piece) = std::mem::take(&mut self.state) {
            _ = ground.remove(piece);
        }
    }

    /// Whether its surface must be asked for at each wheel.
    pub fn is_painted(&self) -> bool {
        matches!(self.label, Some(Label::Map(..) | Label::Callback(_)))
    }

    /// What it is made of at a point in the world: a surface, or a callback that knows.
    pub fn label_at(
        &self,
        point: Vector3,
        motion: &Motion,
        ground: &SharedGround,
    ) -> Option<Label> {
        match (&self.label, self.state) {
            (Some(Label::Map(_, colours)), _) => {
                let place =
                    Some(motion.place * self.frame).filter(|it| it.basis.determinant() != 0.0)?;
                let share = (place.affine_inverse() * point - self.own_bounds.position)
                    / self.own_bounds.size;
                let surface =
                    label::on_map(self.map.as_ref()?, colours, Vector2::new(share.x, share.z));
                surface.map(|it| Label::Surface(it.into()))
            }
            (Some(Label::Surface(_) | Label::Callback(_)), _) => self.label.clone(),
            (_, state) => {
                let material = match state {
                    State::Shared(piece) if self.surfaces.len() > 1 => {
                        ground.material_at(piece, point.to_array())
                    }
                    _ => None,
                };
                let surface = self.surfaces.get(usize::from(material.unwrap_or(0)))?;
                (!surface.is_empty()).then(|| Label::Surface(surface.clone()))
            }
        }
    }
}
