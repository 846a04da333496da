//! From the points at which an engine found a car's body touching others, to one contact for each body.

use arrayvec::ArrayVec;

use super::{Motion, PhysicsSim, inputs};
use crate::contract::{
    CONTACT_CAPACITY, TOUCH_CAPACITY, contact_input, extra_input, put, records, touch_input,
};
use crate::error::{Error, ErrorKind};
use crate::math::{Basis, Bounded, Quat, Vec3};
use crate::vehicle::CarModel;

/// Two points are on one face if their normals are within this cosine.
const SAME_FACE: f32 = 0.9;
/// Passes over a face's points to share the blow among them. A slower meeting does not need them.
const PASSES: usize = 24;
const GENTLE_MPS: f32 = 0.5;

type Touch = [f32; touch_input::STRIDE];

fn vector(touch: &Touch, x: usize) -> Vec3 {
    Vec3::new(touch[x], touch[x + 1], touch[x + 2]).snap()
}

/// How a body gives way.
struct Response {
    centre: Vec3,
    per_kg: f32,
    /// The columns of its inverse inertia, in world axes.
    per_kgm2: [Vec3; 3],
}

impl Response {
    fn of_car(model: &CarModel, centre: Vec3, basis: &Basis) -> Self {
        let column = |axis: Vec3| basis.to_world(basis.to_local(axis).scaled_by(model.per_inertia));
        Self {
            centre,
            per_kg: model.per_mass,
            per_kgm2: crate::math::Affine::IDENTITY.axes.map(column),
        }
    }

    fn of_other(touch: &Touch) -> Self {
        let [xx, yy, zz, xy, xz, yz] =
            std::array::from_fn(|it| touch[touch_input::OTHER_INVERSE_INERTIA_XX + it]);
        Self {
            centre: vector(touch, touch_input::OTHER_CENTRE_X),
            per_kg: touch[touch_input::OTHER_INVERSE_MASS],
            per_kgm2: [Vec3::new(xx, xy, xz), Vec3::new(xy, yy, yz), Vec3::new(xz, yz, zz)],
        }
    }

    /// The speed along `normal` that one point gains for each N s along it at another.
    fn between(&self, at: Vec3, pushed_at: Vec3, normal: Vec3) -> f32 {
        let (Vec3 { x, y, z }, [a, b, c]) =
            ((pushed_at - self.centre).cross(normal), self.per_kgm2);
        self.per_kg + (a * x + b * y + c * z).dot((at - self.centre).cross(normal))
    }
}

struct Point {
    place: Vec3,
    normal: Vec3,
    closing_mps: f32,
    /// Of the closing speed, while the blow is shared out.
    left_mps: f32,
    impulse_ns: f32,
}

/// Shares out the impulse that stops the hardest point's face, which engines do not tell. So both cars of a pair find the
/// same point, normal and closing speed.
fn centre_of_pressure(pair: [&Response; 2], points: &mut [Point]) -> (Vec3, Vec3, f32) {
    let harder =
        |a: usize, b: usize| if points[b].closing_mps > points[a].closing_mps { b } else { a };
    let Point { place, normal, closing_mps, .. } = points[(0..points.len()).fold(0, harder)];
    let response = |at, by| pair[0].between(at, by, normal) + pair[1].between(at, by, normal);
    for _ in 0..if closing_mps > GENTLE_MPS { PASSES } else { 0 } {
        for index in 0..points.len() {
            let pushed = &mut points[index];
            if pushed.normal.dot(normal) >= SAME_FACE {
                let by = pushed.place;
                let more_ns = (pushed.left_mps / response(by, by).at_least(pair[0].per_kg))
                    .at_least(-pushed.impulse_ns);
                pushed.impulse_ns += more_ns;
                points.iter_mut().for_each(|it| it.left_mps -= more_ns * response(it.place, by));
            }
        }
    }
    let total_ns: f32 = points.iter().map(|point| point.impulse_ns).sum();
    if total_ns <= 0.0 {
        return (place, normal, closing_mps);
    }
    let shift = points.iter().fold(Vec3::ZERO, |sum, it| sum + (it.place - place) * it.impulse_ns);
    let closing: f32 = points.iter().map(|it| it.closing_mps * it.impulse_ns).sum();
    (place + shift * (1.0 / total_ns), normal, closing / total_ns)
}

/// `touches` are all against one body, and there is at least one.
fn merge<'a>(
    model: &CarModel,
    body: &Motion,
    touches: impl Iterator<Item = &'a Touch>,
    first: &Touch,
    dt: f32,
) -> [f32; contact_input::STRIDE] {
    let (mut points, mut sliding_mps) = (ArrayVec::<_, TOUCH_CAPACITY>::new(), 0.0_f32);
    for touch in touches {
        let (normal, meeting) = (
            vector(touch, touch_input::NORMAL_X).normalised(),
            vector(touch, touch_input::VELOCITY_X),
        );
        let closing_mps = meeting.dot(normal);
        sliding_mps = sliding_mps.at_least((meeting - normal * closing_mps).length());
        points.push(Point {
            place: vector(touch, touch_input::POSITION_X),
            normal,
            closing_mps,
            left_mps: closing_mps,
            impulse_ns: 0.0,
        });
    }
    let (own, theirs) = (
        Response::of_car(model, body.position - body.velocity * dt, &body.orientation.into()),
        Response::of_other(first),
    );
    let (centre, normal, closing_mps) = centre_of_pressure([&own, &theirs], &mut points);
    // A contact is found before its tick moves the body, so it is carried along to where that is now.
    let (turn, per_kg) =
        (Quat::IDENTITY.turned(body.spin * dt), theirs.between(centre, centre, normal));
    let mut record = [0.0; contact_input::STRIDE];
    put(
        &mut record,
        contact_input::POSITION_X,
        (body.position + turn.rotate(centre - own.centre)).to_array(),
    );
    put(&mut record, contact_input::NORMAL_X, turn.rotate(normal).to_array());
    record[contact_input::CLOSING_MPS] = closing_mps;
    record[contact_input::SLIDING_MPS] = sliding_mps;
    record[contact_input::OTHER_ID] = first[touch_input::OTHER_ID];
    record[contact_input::OTHER_MASS_KG] = if per_kg > 1e-12 { 1.0 / per_kg } else { 0.0 };
    record[contact_input::BOUNCE] = first[touch_input::BOUNCE].within(0.0, 1.0);
    record
}

impl PhysicsSim {
    /// How long the inputs must be to hold as many contacts as a step takes.
    pub fn input_capacity(&self) -> usize {
        crate::contract::contact_input_index(self.model.wheel_count(), CONTACT_CAPACITY, 0)
    }

    /// Writes the contacts in `inputs`, which must already hold the body's motion. `touches` has a [`touch_input`] record
    /// for each point that the engine found in its last tick, which lasted `dt`.
    ///
    /// The points against one body become one contact, at their centre of pressure. If there are too many bodies, those
    /// that close fastest are kept. It allocates nothing.
    ///
    /// # Errors
    /// If `inputs` is shorter than [`PhysicsSim::input_capacity`], a number is not valid, or there are over 128 points.
    /// The inputs are then as they were.
    pub fn merge_touches(&self, touches: &[f32], dt: f32, inputs: &mut [f32]) -> Result<(), Error> {
        let (touches, needed) = (
            records::<{ touch_input::STRIDE }>(touches, &touch_input::LAYOUT, "touches")?,
            self.input_capacity(),
        );
        if inputs.len() < needed {
            return Err(Error::new(
                ErrorKind::ShortInput,
                format!(
                    "{} inputs were given; to hold contacts, this car needs {needed}",
                    inputs.len()
                ),
            ));
        } else if touches.len() > TOUCH_CAPACITY {
            return Err(Error::new(
                ErrorKind::InvalidInput,
                format!("there are {} touches; the limit is {TOUCH_CAPACITY}", touches.len()),
            ));
        }
        let (body, dt) = (inputs::motion(inputs)?, super::tick::check_dt(dt)?);
        let (extra, room) = inputs[self.input_count()..needed].split_at_mut(extra_input::STRIDE);
        let (contacts, mut count) = (room.as_chunks_mut().0, 0);
        for (index, first) in touches.iter().enumerate() {
            let is_same = |it: &&Touch| it[touch_input::OTHER_ID] == first[touch_input::OTHER_ID];
            if touches[..index].iter().any(|it| is_same(&it)) {
                continue;
            }
            let (new, speed) = (
                merge(&self.model, &body, touches.iter().filter(is_same), first, dt),
                |it: &[f32; _]| it[contact_input::CLOSING_MPS],
            );
            let place = match count < CONTACT_CAPACITY {
                true => contacts.get_mut(count),
                false => contacts
                    .iter_mut()
                    .min_by(|a, b| speed(a).total_cmp(&speed(b)))
                    .filter(|it| speed(it) < speed(&new)),
            };
            place.into_iter().for_each(|it| *it = new);
            count += 1;
        }
        extra.fill(0.0);
        extra[extra_input::CONTACT_COUNT] = count.min(CONTACT_CAPACITY) as f32;
        Ok(())
    }
}
