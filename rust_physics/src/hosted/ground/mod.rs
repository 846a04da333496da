//! Ground that a host shares once, for all its cars.

mod cruising;
mod guard;
mod link;
mod piece;
mod shape;

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

pub(super) use guard::MAX_STOPS;
pub use link::GroundFilter;
pub(super) use link::{Link, Sight, Span, View};
use parry2d_f64::math::Vector;
use parry2d_f64::partitioning::Bvh;
use piece::Piece;
pub use piece::{Faces, PieceKind, PiecePlacement, PieceSpec};
pub use shape::GroundShape;

use crate::error::{Error, ErrorKind};
use crate::files::document::ensure;
use crate::files::{json, text};
use crate::ground::Ray;
use crate::math::{Aabb, Vec3};

/// The shapes that a host's cars drive on. Their wheels meet it with their true radius and width, as a match's do.
///
/// A clone is the same ground. It may be changed between any two steps, from any thread.
///
/// ```
/// use gripline::{GroundFilter, GroundShape, PhysicsSim, PieceSpec, SharedGround};
///
/// let ground = SharedGround::new();
/// ground.add(&GroundShape::plane(), &PieceSpec::made_of(&["M_Gravel"]))?;
/// let mut sim = PhysicsSim::new("rally")?;
/// sim.set_ground(Some(&ground), &GroundFilter::default());
/// # Ok::<(), gripline::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct SharedGround(Arc<RwLock<Pieces>>);

#[derive(Debug, Default)]
pub(super) struct Pieces {
    /// A piece's number is one more than its place here.
    slots: Vec<Option<Piece>>,
    vacant: Vec<u32>,
    /// Of those that stand still, and of those that move.
    trees: [Bvh; 2],
    /// It goes up whenever what stands still changes.
    revision: u64,
    /// The name of every material that a piece has had.
    materials: Vec<String>,
}

impl Pieces {
    fn get(&self, number: u32) -> Option<&Piece> {
        self.slots.get(number.wrapping_sub(1) as usize)?.as_ref()
    }

    #[inline]
    fn near(&self, moving: bool, bounds: &Aabb, mut visit: impl FnMut(u32, &Piece)) {
        for number in self.trees[usize::from(moving)].intersect_aabb(&on_map(bounds)) {
            self.get(number)
                .filter(|it| it.bounds.meets(bounds))
                .into_iter()
                .for_each(|it| visit(number, it));
        }
    }

    fn insert(&mut self, number: u32, piece: Piece) {
        self.trees[usize::from(piece.is_moving)].insert(on_map(&piece.bounds), number);
        self.revision += u64::from(!piece.is_moving);
        self.slots[number as usize - 1] = Some(piece);
    }

    fn take(&mut self, number: u32) -> Result<Piece, Error> {
        let slot = self.slots.get_mut(number.wrapping_sub(1) as usize);
        let piece = slot.and_then(Option::take).ok_or_else(|| no_piece(number))?;
        self.trees[usize::from(piece.is_moving)].remove(number);
        self.revision += u64::from(!piece.is_moving);
        Ok(piece)
    }

    fn material(&mut self, name: &String) -> Result<u16, Error> {
        let index = self.materials.iter().position(|it| it == name).unwrap_or(self.materials.len());
        ensure(
            index < SharedGround::MAX_MATERIALS,
            "materials: the ground has had too many different ones",
        )?;
        self.materials.extend((index == self.materials.len()).then(|| name.clone()));
        Ok(index as u16)
    }
}

fn no_piece(number: u32) -> Error {
    Error::new(ErrorKind::InvalidInput, format!("piece is {number}; the ground has no such piece"))
}

impl SharedGround {
    /// The most pieces at once.
    pub const MAX_PIECES: usize = 1 << 20;
    /// The most different names of materials, over its whole life.
    pub const MAX_MATERIALS: usize = 4096;

    /// With nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// A thread that asks again, while it holds this, may wait for ever behind one that would write.
    pub(super) fn read(&self) -> RwLockReadGuard<'_, Pieces> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Pieces> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }

    /// Puts a shape in the world, and gives the piece's number, which is never 0. Many pieces can share one shape.
    ///
    /// # Errors
    /// If the spec is not valid, does not name all the shape's materials, or a limit is passed. The message names the field.
    pub fn add(&self, shape: &GroundShape, spec: &PieceSpec) -> Result<u32, Error> {
        let mut piece = Piece::new(shape, spec)?;
        let mut pieces = self.write();
        piece.materials =
            spec.materials.iter().map(|it| pieces.material(it)).collect::<Result<_, _>>()?;
        if pieces.vacant.is_empty() {
            let count = pieces.slots.len();
            ensure(count < Self::MAX_PIECES, "the ground has as many pieces as it can hold")?;
            pieces.slots.push(None);
            pieces.vacant.push(count as u32 + 1);
        }
        let number = pieces.vacant.pop().unwrap_or_default();
        pieces.insert(number, piece);
        Ok(number)
    }

    /// As [`SharedGround::add`], from a JSON object with a `shape` and the fields of a [`PieceSpec`], and from arrays.
    ///
    /// # Errors
    /// As for that, and for the shape's own function.
    #[doc(hidden)]
    pub fn add_json(
        &self,
        piece: &str,
        values: &[f32],
        triangles: &[u32],
        materials: &[u8],
    ) -> Result<u32, Error> {
        let mut fields = json::object(text::accept(piece)?)?;
        let like =
            |number| Ok(self.read().get(number).ok_or_else(|| no_piece(number))?.shape.clone());
        let shape = GroundShape::take(&mut fields, values, triangles, materials, like)?;
        self.add(&shape, &json::tidied(fields.into())?)
    }

    /// Moves a piece, or gives it a velocity. Call it before the cars step, in each tick in which either has changed.
    ///
    /// # Errors
    /// If there is no such piece, or the placement is not valid. The piece is then as it was.
    pub fn place(&self, piece: u32, placement: &PiecePlacement) -> Result<(), Error> {
        let mut pieces = self.write();
        if pieces.get(piece).ok_or_else(|| no_piece(piece))?.placement == *placement {
            return Ok(());
        }
        let mut taken = pieces.take(piece)?;
        let outcome = taken.place(placement);
        pieces.insert(piece, taken);
        outcome
    }

    /// Takes a piece away. A later one may be given its number.
    ///
    /// # Errors
    /// If there is no such piece.
    pub fn remove(&self, piece: u32) -> Result<(), Error> {
        let mut pieces = self.write();
        pieces.take(piece).map(|_| pieces.vacant.push(piece))
    }

    /// The number of a piece's material at a point, if it passes within 5 cm above or below that.
    pub fn material_at(&self, piece: u32, point: [f32; 3]) -> Option<u8> {
        const REACH_M: f32 = 0.05;
        let (point, mut best) =
            (Some(Vec3::from(point)).filter(|it| it.length().is_finite())?, (f64::MAX, None));
        let ray = Ray {
            origin: (point + Vec3::UP * REACH_M).double(),
            direction: -Vec3::VERTICAL,
            length_m: (2.0 * REACH_M).into(),
        };
        self.read().get(piece)?.near(
            &Aabb::around(point, Vec3::new(0.01, REACH_M, 0.01)),
            |_, it| {
                if let Some((distance_m, _)) = ray.meet(it.corners).filter(|it| it.0 < best.0) {
                    best = (distance_m, Some(it.surface));
                }
            },
        );
        best.1
    }

    /// How many pieces it has.
    pub fn piece_count(&self) -> usize {
        let pieces = self.read();
        pieces.slots.len() - pieces.vacant.len()
    }

    /// It changes whenever a piece that stands still comes, goes or is moved. A car that sleeps should then take a step.
    pub fn revision(&self) -> u64 {
        self.read().revision
    }
}

#[inline]
fn on_map(Aabb { low, high }: &Aabb) -> parry2d_f64::bounding_volume::Aabb {
    let [low, high] = [low, high].map(|it| Vector::new(it.x.into(), it.z.into()));
    parry2d_f64::bounding_volume::Aabb::new(low, high)
}
