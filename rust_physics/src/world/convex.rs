//! Small convex polyhedra, which allocate nothing.

use arrayvec::ArrayVec;

use crate::math::{Basis, Bounded, Vec3};

pub(crate) const MAX_VERTICES: usize = 24;
const MAX_FACES: usize = 2 * MAX_VERTICES;
const MAX_CORNERS: usize = 4 * MAX_FACES;
/// Edges that are within this cosine of each other count as one direction.
const PARALLEL: f32 = 0.9995;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    /// Outwards. Its plane is where `normal . point` is `offset_m`.
    pub normal: Vec3,
    pub offset_m: f32,
    first: u8,
    count: u8,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Convex {
    pub vertices: ArrayVec<Vec3, MAX_VERTICES>,
    pub faces: ArrayVec<Face, MAX_FACES>,
    /// Each face's vertices in turn, turning left as seen from outside.
    corners: ArrayVec<u8, MAX_CORNERS>,
}

impl Convex {
    /// From rings of `count` points, each above the last, that turn left as seen from above.
    pub fn from_rings(points: impl Iterator<Item = Vec3>, count: u8) -> Self {
        let mut convex = Self { vertices: points.collect(), ..Self::default() };
        let top = convex.vertices.len() as u8 - count;
        for low in 0..top {
            let next = low / count * count + (low + 1) % count;
            convex.add_face([low, next, next + count, low + count].into_iter());
        }
        convex.add_face((0..count).rev());
        convex.add_face(top..top + count);
        convex
    }

    /// Roughly.
    pub fn ball(radius_m: f32) -> Self {
        const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;
        let rim = [
            (1.0, 0.0),
            (SLANT, -SLANT),
            (0.0, -1.0),
            (-SLANT, -SLANT),
            (-1.0, 0.0),
            (-SLANT, SLANT),
            (0.0, 1.0),
            (SLANT, SLANT),
        ];
        let rings = [(0.45, -0.89), (1.0, 0.0), (0.45, 0.89)].into_iter();
        Self::from_rings(
            rings.flat_map(|(share, y)| {
                rim.map(|(x, z)| Vec3::new(share * x, y, share * z) * radius_m)
            }),
            8,
        )
    }

    /// It has two faces.
    pub fn triangle(corners: [Vec3; 3], normal: Vec3) -> Self {
        let face = |normal: Vec3, first: u8| Face {
            normal,
            offset_m: normal.dot(corners[0]),
            first,
            count: 3,
        };
        Self {
            vertices: corners.into_iter().collect(),
            faces: [face(normal, 0), face(-normal, 3)].into_iter().collect(),
            corners: [0, 1, 2, 2, 1, 0].into_iter().collect(),
        }
    }

    /// The hull of at most [`MAX_VERTICES`] points, or `None` if they lie in one plane.
    pub fn around(points: &[Vec3]) -> Option<Self> {
        let mut convex = Self { vertices: points.iter().copied().collect(), ..Self::default() };
        let (count, slack_m) = (
            points.len(),
            1e-4 * points.iter().map(|it| (*it - points[0]).length()).fold(0.0, Bounded::at_least),
        );
        for (a, b, c) in
            (0..count).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| (a, b, c))))
        {
            let area = (points[b] - points[a]).cross(points[c] - points[a]);
            for normal in [area, -area]
                .into_iter()
                .filter(|it| it.length() > 1e4 * slack_m * slack_m)
                .map(Vec3::normalised)
            {
                let above_m = |index: usize| (points[index] - points[a]).dot(normal);
                if (0..count).all(|it| above_m(it) < slack_m)
                    && convex.faces.iter().all(|it| it.normal.dot(normal) < 0.99999)
                {
                    let outline = wrapped(
                        points,
                        (0..count).filter(|&it| above_m(it) > -slack_m).collect(),
                        normal,
                    );
                    if convex.faces.is_full() || convex.corners.remaining_capacity() < outline.len()
                    {
                        return None;
                    }
                    convex.add_face(outline.into_iter());
                }
            }
        }
        (convex.faces.len() >= 4).then_some(convex)
    }

    #[inline]
    fn add_face(&mut self, corners: impl Iterator<Item = u8>) {
        let first = self.corners.len();
        self.corners.extend(corners);
        let own = &self.corners[first..];
        let [start, second, last, middle] = [0, 1, own.len() - 1, own.len() / 2 + own.len() % 2]
            .map(|it| self.vertices[usize::from(own[it])]);
        // The diagonals of a quadrilateral give its area.
        let area = if own.len() == 3 {
            (second - start).cross(last - start)
        } else {
            (middle - start).cross(last - second)
        };
        let normal = area * (1.0 / area.length().at_least(1e-20));
        self.faces.push(Face {
            normal,
            offset_m: normal.dot(start),
            first: first as u8,
            count: own.len() as u8,
        });
    }

    #[must_use]
    pub fn turned(&self, basis: &Basis) -> Self {
        let mut turned = self.clone();
        turned
            .vertices
            .iter_mut()
            .chain(turned.faces.iter_mut().map(|it| &mut it.normal))
            .for_each(|it| *it = basis.to_world(*it));
        turned
    }

    #[must_use]
    pub fn moved(mut self, by: Vec3) -> Self {
        self.vertices.iter_mut().for_each(|it| *it += by);
        self.faces.iter_mut().for_each(|it| it.offset_m += it.normal.dot(by));
        self
    }

    #[inline]
    pub fn outline(&self, face: &Face) -> impl Iterator<Item = Vec3> + Clone {
        self.corners[face.first.into()..][..face.count.into()]
            .iter()
            .map(|&it| self.vertices[usize::from(it)])
    }

    /// A face's sides, from corner to corner.
    #[inline]
    pub fn sides(&self, face: &Face) -> impl Iterator<Item = (Vec3, Vec3)> {
        self.outline(face).zip(self.outline(face).cycle().skip(1))
    }

    /// A face as a fan.
    pub fn triangles(&self, face: &Face) -> impl Iterator<Item = [Vec3; 3]> {
        let first = self.outline(face).next().unwrap_or_default();
        self.sides(face)
            .skip(1)
            .take(usize::from(face.count) - 2)
            .map(move |(from, to)| [first, from, to])
    }

    /// The least and the most that it reaches along a direction.
    #[inline]
    pub fn span_m(&self, way: Vec3) -> [f32; 2] {
        self.vertices
            .iter()
            .map(|it| it.dot(way))
            .fold([f32::MAX, f32::MIN], |[low, high], it| [low.at_most(it), high.at_least(it)])
    }

    /// The face that looks most nearly in a direction.
    #[inline]
    pub fn facing(&self, way: Vec3) -> &Face {
        self.faces.iter().fold(&self.faces[0], |best, it| {
            if it.normal.dot(way) > best.normal.dot(way) { it } else { best }
        })
    }

    /// The unit directions of its edges, each once.
    pub fn edge_directions(&self) -> ArrayVec<Vec3, { MAX_CORNERS / 2 }> {
        let mut all = ArrayVec::<Vec3, _>::new();
        for (from, to) in self.faces.iter().flat_map(|face| self.sides(face)) {
            let (along, squared) = (to - from, (to - from).dot(to - from));
            if squared > 1e-10
                && all.iter().all(|it| it.dot(along) * it.dot(along) < PARALLEL * squared)
            {
                _ = all.try_push(along.normalised());
            }
        }
        all
    }

    /// How far a point is outside it, which is negative inside, and the unit direction out towards the point.
    pub fn distance_m(&self, point: Vec3) -> (f32, Vec3) {
        let above_m = |face: &Face| face.normal.dot(point) - face.offset_m;
        let highest = self
            .faces
            .iter()
            .fold(&self.faces[0], |best, it| if above_m(it) > above_m(best) { it } else { best });
        let is_over = self
            .sides(highest)
            .all(|(from, to)| (to - from).cross(highest.normal).dot(point - from) <= 0.0);
        if is_over || above_m(highest) < 0.0 {
            return (above_m(highest), highest.normal);
        }
        let from_side = |(from, to): (Vec3, Vec3)| {
            let along = to - from;
            point
                - from
                - along
                    * ((point - from).dot(along) / along.dot(along).at_least(1e-12))
                        .within(0.0, 1.0)
        };
        let seen = self.faces.iter().filter(|it| above_m(it) >= 0.0).flat_map(|it| self.sides(it));
        let apart = seen
            .map(from_side)
            .min_by(|a, b| a.dot(*a).total_cmp(&b.dot(*b)))
            .unwrap_or(highest.normal);
        (apart.length(), if apart.length() > 1e-6 { apart.normalised() } else { highest.normal })
    }

    /// Its centroid, and the mean square of its distance from that along each axis.
    pub fn moments(&self) -> (Vec3, Vec3) {
        let (mut volume, mut first, mut second) =
            (0.0, Vec3::<f64>::default(), Vec3::<f64>::default());
        // Each triangle makes a tetrahedron with the origin.
        for [a, b, c] in
            self.faces.iter().flat_map(|face| self.triangles(face)).map(|it| it.map(Vec3::double))
        {
            let (own, sum) = (a.dot(b.cross(c)), a + b + c);
            (volume, first) = (volume + own, first + sum * (own / 4.0));
            second += (a.scaled_by(a) + b.scaled_by(b) + c.scaled_by(c) + sum.scaled_by(sum))
                * (own / 20.0);
        }
        let centroid = first * (1.0 / volume);
        (centroid.single(), (second * (1.0 / volume) - centroid.scaled_by(centroid)).single())
    }
}

/// The outline of some points that lie in one plane, turning left about its normal, by gift wrapping.
fn wrapped(points: &[Vec3], among: Vec<usize>, normal: Vec3) -> Vec<u8> {
    let far_from = |from: usize| {
        move |a: &usize, b: &usize| {
            (points[*a] - points[from]).length().total_cmp(&(points[*b] - points[from]).length())
        }
    };
    let first = among.iter().copied().max_by(far_from(among[0])).unwrap_or(among[0]);
    let mut outline = vec![first as u8];
    while outline.len() < among.len() {
        let here = usize::from(outline[outline.len() - 1]);
        let is_further_right = |best: usize, it: usize| {
            let (to_best, to_it) = (points[best] - points[here], points[it] - points[here]);
            let turn = to_best.cross(to_it).dot(normal) / (to_best.length() * to_it.length());
            turn < -1e-4 || (turn < 1e-4 && far_from(here)(&it, &best).is_gt())
        };
        let others = among.iter().copied().filter(|&it| it != here);
        match others.reduce(|best, it| if is_further_right(best, it) { it } else { best }) {
            Some(next) if !outline.contains(&(next as u8)) => outline.push(next as u8),
            _ => break,
        }
    }
    if outline.len() < 3 { among.into_iter().map(|it| it as u8).collect() } else { outline }
}
