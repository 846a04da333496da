//! Lines on the map, and the tools that work on them.

use std::ffi::c_char;
use std::sync::Arc;

use gripline::math::Vec2;
use gripline::route::{PaceNote, Path, Performance, SpeedPlan, pace_notes, racing_line};
use gripline::{CarSpec, Circuit, CircuitSpec, Match};

use crate::buffers::{
    Array, Floats, answer, create, fill_or_zero, read_text, write_if_wanted, write_json,
};
use crate::guard::status_of;
use crate::handle::Kind;
use crate::matches;
use crate::status::{Failure, Status};
use crate::table::Table;

/// A flag for `gripline_route_new`: the end joins the start.
pub const GRIPLINE_ROUTE_CLOSED: u32 = 1;
/// A flag for `gripline_route_new`: straight lines join the points.
pub const GRIPLINE_ROUTE_STRAIGHT: u32 = 2;

/// The floats of one braking point: its distance along the route and how far the car slows for, in
/// m, then the speeds before and after, in m/s.
pub const GRIPLINE_BRAKING_POINT_STRIDE: usize = 4;

/// The greatest coordinate or distance that may be asked about.
const FURTHEST_M: f64 = 1e9;

struct Route {
    path: Path,
    /// To the left and right of each point. Only a circuit's centre line has them.
    widths_m: Vec<[f32; 2]>,
}

/// A route never changes, so it is locked only while it is looked up.
static ROUTES: Table<Arc<Route>> = Table::new(Kind::ROUTE);

/// Resamples a line about every `spacing_m`, along the centripetal Catmull-Rom curve through
/// `points`. Those are x, y pairs on the map, where (x, y) is the world's (x, 0, -y), and `count`
/// counts doubles. `flags` is 0 or a sum of `GRIPLINE_ROUTE_` flags. On failure `*route` is 0.
///
/// # Safety
/// `points` is null or holds `count` doubles. `route` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_new(
    points: *const f64,
    count: usize,
    flags: u32,
    spacing_m: f64,
    route: *mut u64,
) -> i32 {
    let resample = |numbers: &[f64]| {
        if flags & !(GRIPLINE_ROUTE_CLOSED | GRIPLINE_ROUTE_STRAIGHT) != 0 {
            let message = format!("flags is {flags}; give 0, or a sum of GRIPLINE_ROUTE_ flags");
            return Err(Failure::new(Status::InvalidInput, message));
        }
        let points: Vec<_> =
            pairs("points", numbers)?.iter().map(|&[x, y]| Vec2::new(x, y)).collect();
        let join = if flags & GRIPLINE_ROUTE_STRAIGHT == 0 { Path::through } else { Path::along };
        keep(join(&points, flags & GRIPLINE_ROUTE_CLOSED != 0, spacing_m)?)
    };
    // SAFETY: the caller's promise.
    unsafe {
        create("route", route, || resample(&Array::optional("points", points, count)?.read()))
    }
}

/// The centre line of a circuit, given by a built-in name or by the text of a JSON, CSV or GeoJSON
/// file. It knows the road's widths.
///
/// # Safety
/// `circuit` is null or ends with a NUL. `route` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_of_circuit(circuit: *const c_char, route: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("route", route, || {
            keep_centre(&Circuit::new(&CircuitSpec::new(read_text("circuit", circuit)?)?)?)
        })
    }
}

/// As `gripline_route_of_circuit`, from a file.
///
/// # Safety
/// `path` is null or ends with a NUL. `route` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_load(path: *const c_char, route: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("route", route, || {
            keep_centre(&Circuit::new(&CircuitSpec::load(read_text("path", path)?)?)?)
        })
    }
}

/// As `gripline_route_of_circuit`, for a match's circuit or stage, in the frame of its poses.
///
/// # Safety
/// `route` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_of_match(r#match: u64, route: *mut u64) -> i32 {
    let centre = |game: &mut Match| match (game.circuit(), game.stage()) {
        (Some(circuit), _) => keep_centre(circuit),
        (_, Some(stage)) => keep(stage.centre().clone()),
        _ => Err(Failure::new(Status::InvalidData, "the match's venue has no circuit or stage")),
    };
    // SAFETY: the caller's promise.
    unsafe { create("route", route, || matches::with(r#match, centre)?) }
}

/// Frees a route. Those that were made from it live on.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_route_free(route: u64) -> i32 {
    status_of(|| ROUTES.remove(route).map(drop))
}

/// Its length, and the distance from each point to the next. Both are 0 on failure.
///
/// # Safety
/// Each pointer can be written, or is null if that number is not wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_length(
    route: u64,
    length_m: *mut f64,
    spacing_m: *mut f64,
) -> i32 {
    let measure = || find(route).map(|it| [it.path.length_m(), it.path.spacing_m()]);
    // SAFETY: the caller's promise.
    unsafe { answer([length_m, spacing_m], measure) }
}

/// Its evenly spaced points, as x, y pairs. A closed route's first is not repeated.
///
/// `points` gets the doubles that fit, and `*needed` how many there are. To ask for that alone,
/// pass a null `points` and a `capacity` of 0. A refused call zeroes both.
///
/// # Safety
/// `points` is null or has room for `capacity` doubles. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_points(
    route: u64,
    points: *mut f64,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([needed], || {
            fill_or_zero(Array::optional("points", points, capacity)?, |points| {
                Ok([points.give(find(route)?.path.points().iter().flat_map(|it| [it.x, it.y]))])
            })
        })
    }
}

/// One over the radius at each point. Positive turns left. The array is filled as by
/// `gripline_route_points`.
///
/// # Safety
/// `curvatures` is null or has room for `capacity` floats. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_curvatures(
    route: u64,
    curvatures: *mut f32,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([needed], || {
            fill_or_zero(Floats::optional("curvatures", curvatures, capacity)?, |curvatures| {
                Ok([curvatures.give(find(route)?.path.curvatures().iter().copied())])
            })
        })
    }
}

/// The point `offset_m` to the left of the route at a distance along it, and the route's heading
/// and curvature there. A heading of 0 is the map's +y, and positive is to the left. Distances
/// wrap round a closed route, and stop at the ends of an open one.
///
/// # Safety
/// Each pointer can be written, or is null if that number is not wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_at(
    route: u64,
    distance_m: f64,
    offset_m: f64,
    x: *mut f64,
    y: *mut f64,
    heading_rad: *mut f64,
    curvature: *mut f64,
) -> i32 {
    let sample = || {
        let (path, distance_m) = (&find(route)?.path, metres("distance_m", distance_m)?);
        let point = path.point(distance_m, metres("offset_m", offset_m)?);
        let heading_rad = path.direction(distance_m).heading_rad();
        Ok([point.x, point.y, heading_rad, path.curvature(distance_m).into()])
    };
    // SAFETY: the caller's promise.
    unsafe { answer([x, y, heading_rad, curvature], sample) }
}

/// How far along the route its nearest place to (x, y) is, and how far to the left of it the point
/// lies. It looks at every point; to track a moving car, use `gripline_route_follow`.
///
/// # Safety
/// Each pointer can be written, or is null if that number is not wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_nearest(
    route: u64,
    x: f64,
    y: f64,
    distance_m: *mut f64,
    offset_m: *mut f64,
) -> i32 {
    let search = || {
        let place = find(route)?.path.nearest(point(x, y)?);
        Ok([place.distance_m, place.offset_m])
    };
    // SAFETY: the caller's promise.
    unsafe { answer([distance_m, offset_m], search) }
}

/// As `gripline_route_nearest`, for a point that was last at `from_m`. It searches only from there,
/// so a stretch that passes close by, or crosses, cannot claim the point.
///
/// # Safety
/// Each pointer can be written, or is null if that number is not wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_follow(
    route: u64,
    x: f64,
    y: f64,
    from_m: f64,
    distance_m: *mut f64,
    offset_m: *mut f64,
) -> i32 {
    let search = || {
        let place = find(route)?.path.follow(point(x, y)?, metres("from_m", from_m)?);
        Ok([place.distance_m, place.offset_m])
    };
    // SAFETY: the caller's promise.
    unsafe { answer([distance_m, offset_m], search) }
}

/// Makes the route that runs `offset_m` to the left of this one. Where a bend is too tight for
/// that, the lane cuts the corner and does not loop.
///
/// # Safety
/// `lane` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_lane(route: u64, offset_m: f64, lane: *mut u64) -> i32 {
    let make = || keep(find(route)?.path.lane(metres("offset_m", offset_m)?)?);
    // SAFETY: the caller's promise.
    unsafe { create("lane", lane, make) }
}

/// Makes the line of least curvature that keeps a car on the road of which `route` is the middle.
///
/// `widths_m` is the room to the left and to the right: a pair for each point, or one pair for
/// them all. `width_count` counts floats. Give none for a circuit's own widths.
///
/// # Safety
/// `widths_m` holds its count of floats. With a count of 0 it may be null. `line` is null or can be
/// written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_racing_line(
    route: u64,
    widths_m: *const f32,
    width_count: usize,
    car_width_m: f32,
    line: *mut u64,
) -> i32 {
    let solve = |widths_m: &[f32]| {
        let road = find(route)?;
        let widths_m = match pairs("widths_m", widths_m)? {
            [] => &road.widths_m,
            [pair] => &vec![*pair; road.path.points().len()],
            each => each,
        };
        keep(racing_line(&road.path, widths_m, car_width_m)?)
    };
    // SAFETY: the caller's promise.
    unsafe {
        create("line", line, || solve(&Floats::optional("widths_m", widths_m, width_count)?.read()))
    }
}

/// Plans the fastest way along a route: a flying lap of a closed one, or an open one from rest to
/// rest. `car` is as for `gripline_sim_new`, and `surface` is a name such as "tarmac". The car is
/// first measured on a test rig, so plan while loading and not in a frame.
///
/// `speeds_mps` gets the speed at each point, and `braking_points` gets
/// `GRIPLINE_BRAKING_POINT_STRIDE` floats for each, in order. Both are filled as by
/// `gripline_route_points`. There is at most one braking point for every two points. `*time_s` gets
/// the ideal time.
///
/// # Safety
/// Each text is null or ends with a NUL. Each array is null or has room for its capacity of floats.
/// `braking_needed` and `time_s` are null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_plan(
    route: u64,
    car: *const c_char,
    surface: *const c_char,
    speeds_mps: *mut f32,
    speed_capacity: usize,
    braking_points: *mut f32,
    braking_capacity: usize,
    braking_needed: *mut usize,
    time_s: *mut f64,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        write_if_wanted(time_s, 0.0);
        answer([braking_needed], || {
            let speeds = Floats::optional("speeds_mps", speeds_mps, speed_capacity)?;
            let braking = Floats::optional("braking_points", braking_points, braking_capacity)?;
            let planned = || plan(route, read_text("car", car)?, read_text("surface", surface)?);
            let plan = fill_or_zero(speeds, |_| fill_or_zero(braking, |_| planned()))?;
            write_if_wanted(time_s, plan.time_s);
            speeds.give(plan.speeds_mps);
            Ok([braking.give(plan.braking_points.iter().flat_map(|it| {
                [it.distance_m as f32, it.length_m as f32, it.from_mps, it.to_mps]
            }))])
        })
    }
}

/// A route's pace notes, as JSON: an object whose `notes` are as a match describes them. `json` is filled as by
/// `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_route_notes(
    route: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    status_of(|| unsafe {
        write_json(
            find(route).map(|it| PaceNote::list_json(&pace_notes(&it.path))),
            json,
            capacity,
            needed,
        )
    })
}

fn plan(route: u64, car: &str, surface: &str) -> Result<SpeedPlan, Failure> {
    let (route, car) = (find(route)?, CarSpec::new(car)?);
    Ok(SpeedPlan::new(&route.path, &Performance::measure(&car, car.surface_id(surface)?)?))
}

fn find(route: u64) -> Result<Arc<Route>, Failure> {
    ROUTES.with(route, |route| Arc::clone(route))
}

fn keep(path: Path) -> Result<u64, Failure> {
    ROUTES.insert(Arc::new(Route { path, widths_m: Vec::new() }))
}

fn keep_centre(circuit: &Circuit) -> Result<u64, Failure> {
    let (path, widths_m) = (circuit.centre().clone(), circuit.widths_m().to_vec());
    ROUTES.insert(Arc::new(Route { path, widths_m }))
}

fn pairs<'a, T>(name: &str, numbers: &'a [T]) -> Result<&'a [[T; 2]], Failure> {
    let (pairs, []) = numbers.as_chunks() else {
        let message = format!("{name} holds {} numbers; give them in pairs", numbers.len());
        return Err(Failure::new(Status::ShortInput, message));
    };
    Ok(pairs)
}

fn point(x: f64, y: f64) -> Result<Vec2, Failure> {
    Ok(Vec2::new(metres("x", x)?, metres("y", y)?))
}

fn metres(name: &str, value: f64) -> Result<f64, Failure> {
    if value.abs() <= FURTHEST_M {
        return Ok(value);
    }
    let message = format!("{name} is {value:?}; it must be within {FURTHEST_M:e} m of 0");
    Err(Failure::new(Status::InvalidInput, message))
}
