//! Finding where along a path a point is.

use multiversion::multiversion;

use super::{Between, Frame, Path, Place};
use crate::math::{Bounded, Vec2, Vec3};

/// [`Path::follow`] moves by at most this many points in one call.
const MAX_FOLLOW_STEPS: usize = 64;

impl Path {
    /// The place on the whole path that is nearest to a point. It looks at every point; to track a
    /// moving car, use [`Path::follow`].
    pub fn nearest(&self, point: Vec2) -> Place {
        let squared =
            |index: &usize| (self.points()[*index] - point).dot(self.points()[*index] - point);
        let index =
            (0..self.points().len()).min_by(|a, b| squared(a).total_cmp(&squared(b))).unwrap_or(0);
        self.follow(point, index as f64 * self.spacing_m())
    }

    /// The place of a point that was last at `from_m`. It searches only from there, so another
    /// stretch that passes close by, or crosses, cannot claim it. The distance changes smoothly as
    /// the point moves, and is 0 exactly on the line across the start.
    #[inline]
    pub fn follow(&self, point: Vec2, from_m: f64) -> Place {
        let between = self.walk(from_m, |index| self.past_m(point, index));
        Place::new(
            (between.indices[0] as f64 + between.share) * self.spacing_m(),
            self.beside(point, between).1,
        )
    }

    /// How far a point on the map is past the line across one of the path's.
    #[inline]
    pub(crate) fn past_m(&self, point: Vec2, index: usize) -> f64 {
        (point - self.points()[index]).dot(self.directions()[index])
    }

    /// The path's direction at a place, and how far to the left of that place a point is.
    #[inline]
    pub(crate) fn beside(
        &self,
        point: Vec2,
        Between { indices: [from, to], share }: Between,
    ) -> (Vec2, f64) {
        let way = self.directions()[from].lerp(self.directions()[to], share);
        (way, way.cross(point - self.points()[from].lerp(self.points()[to], share)))
    }

    /// As [`Path::nearest`], for a point in the world.
    pub(crate) fn nearest_in_space(&self, position: Vec3<f64>) -> Place {
        let apart_m = |index: &usize| (self.frames()[*index].position - position).norm();
        let index =
            (0..self.frames().len()).min_by(|a, b| apart_m(a).total_cmp(&apart_m(b))).unwrap_or(0);
        self.track(position, index as f64 * self.spacing_m())
    }

    /// As [`Path::follow`], for a point in the world.
    #[inline]
    pub(crate) fn track(&self, position: Vec3<f64>, from_m: f64) -> Place {
        track(self, position, from_m)
    }

    /// The same, with the two points that it lies between, and the path's axes there.
    #[inline(always)]
    pub(crate) fn track_framed(&self, position: Vec3<f64>, from_m: f64) -> (Place, Between, Frame) {
        let frames = self.frames();
        let between @ Between { indices: [from, to], share } = self.walk(
            from_m,
            #[inline(always)]
            |index| (position - frames[index].position).dot(frames[index].forward),
        );
        let frame = frames[from].lerp(&frames[to], share);
        let apart = position - frame.position;
        let place = Place {
            distance_m: (from as f64 + share) * self.spacing_m(),
            offset_m: apart.dot(frame.left),
            height_m: apart.dot(frame.up),
        };
        (place, between, frame)
    }

    /// From a distance to the two points that something lies between, given how far past each point it is.
    #[inline(always)]
    pub(crate) fn walk(&self, from_m: f64, past_m: impl Fn(usize) -> f64) -> Between {
        let (spans, mut index) = (self.spans(), self.between(from_m).indices[0]);
        let (mut past, mut past_next) = (past_m(index), past_m(self.next(index)));
        for _ in 0..MAX_FOLLOW_STEPS {
            if past < 0.0 && (self.is_closed() || index > 0) {
                index = index.checked_sub(1).unwrap_or(spans - 1);
                (past, past_next) = (past_m(index), past);
            } else if past_next >= 0.0 && (self.is_closed() || index + 1 < spans) {
                index = self.next(index);
                (past, past_next) = (past_next, past_m(self.next(index)));
            } else {
                break;
            }
        }
        let (next, share) =
            (self.next(index), (past / (past - past_next).at_least(1e-12)).within(0.0, 1.0));
        Between { indices: [index, next], share }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn track(path: &Path, position: Vec3<f64>, from_m: f64) -> Place {
    path.track_framed(position, from_m).0
}
