//! The class of route tools. Its doc comments are also its page in Godot's help.

use godot::prelude::*;
use gripline::Circuit;
use gripline::math::Vec2;
use gripline::route::{self, Path, Performance, Place, SpeedPlan};
use gripline_abi::Failure;

use crate::files::Folder;
use crate::json;
use crate::physics_sim::{PhysicsSim, surface_id};
use crate::status::{given, invalid, keep, status_methods};

/// An open or closed line, as evenly spaced points.
///
/// Give it a shape with `through`, `along` or `load_circuit`. Only a circuit's has heights and banking.
/// Distances wrap round a closed route, and stop at the ends of an open one. Left is positive.
#[derive(GodotClass)]
#[class(init, base = RefCounted, tool)]
pub struct GriplineRoute {
    path: Option<Path>,
    widths_m: PackedVector2Array,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineRoute {
    /// Becomes the centripetal Catmull-Rom curve through `points`, with a point about every
    /// `spacing_m`. Returns the status. Bad points change nothing.
    #[func]
    fn through(&mut self, points: PackedVector3Array, closed: bool, spacing_m: f64) -> i32 {
        self.reshape(|| Ok((Path::through(&to_map(&points), closed, spacing_m)?, Vec::new())))
    }

    /// As `through`, along straight lines between the points.
    #[func]
    fn along(&mut self, points: PackedVector3Array, closed: bool, spacing_m: f64) -> i32 {
        self.reshape(|| Ok((Path::along(&to_map(&points), closed, spacing_m)?, Vec::new())))
    }

    /// Becomes a circuit's centre line, from a built-in name, a file's path or text, or a dictionary.
    /// Returns the status. A circuit that cannot be driven changes nothing.
    #[func]
    fn load_circuit(&mut self, circuit: Variant) -> i32 {
        self.reshape(|| {
            let spec = Folder::default().circuit(&json::to_text(&circuit, "the circuit")?)?;
            let circuit = Circuit::new(&spec)?;
            Ok((circuit.centre().clone(), circuit.widths_m().to_vec()))
        })
    }

    /// The points. A closed route's first is not repeated.
    #[func]
    fn get_points(&self) -> PackedVector3Array {
        self.read(|path| {
            let height_m = |index: usize| path.height_m(index as f64 * path.spacing_m());
            let points = path.points().iter().enumerate();
            points.map(|(index, &point)| to_world(point, height_m(index))).collect()
        })
    }

    /// One over the radius at each point.
    #[func]
    fn get_curvatures(&self) -> PackedFloat32Array {
        self.read(|path| path.curvatures().into())
    }

    /// For a circuit, the distances from each point to the road's left (`x`) and right (`y`) edges.
    #[func]
    fn get_widths_m(&self) -> PackedVector2Array {
        self.widths_m.clone()
    }

    /// From start to end, or once round.
    #[func]
    fn get_length_m(&self) -> f64 {
        self.read(Path::length_m)
    }

    /// From each point to the next.
    #[func]
    fn get_spacing_m(&self) -> f64 {
        self.read(Path::spacing_m)
    }

    /// Whether its end joins its start.
    #[func]
    fn is_closed(&self) -> bool {
        self.read(Path::is_closed)
    }

    /// The point `offset_m` to the left of it, at a distance along it.
    #[func]
    fn point_at(&self, distance_m: f64, offset_m: f64) -> Vector3 {
        self.read(|path| {
            let rise_m = offset_m * path.banking_rad(distance_m).tan();
            to_world(path.point(distance_m, offset_m), path.height_m(distance_m) + rise_m)
        })
    }

    /// How far its left edge is raised at a distance along it, in radians.
    #[func]
    fn banking_at(&self, distance_m: f64) -> f64 {
        self.read(|path| path.banking_rad(distance_m))
    }

    /// The direction of travel at a distance along it, as seen from above.
    #[func]
    fn direction_at(&self, distance_m: f64) -> Vector3 {
        self.read(|path| to_world(path.direction(distance_m), 0.0))
    }

    /// The curvature at a distance along it.
    #[func]
    fn curvature_at(&self, distance_m: f64) -> f32 {
        self.read(|path| path.curvature(distance_m))
    }

    /// The `distance_m` and `offset_m` of the nearest place on the whole route.
    #[func]
    fn nearest(&self, point: Vector3) -> VarDictionary {
        self.read(|path| place(path.nearest(from_world(point))))
    }

    /// As `nearest`, for a point that was last at `from_m`. It searches only from there, so it is
    /// quick, and a stretch that crosses cannot claim the point.
    #[func]
    fn follow(&self, point: Vector3, from_m: f64) -> VarDictionary {
        self.read(|path| place(path.follow(from_world(point), from_m)))
    }

    /// The route that runs `offset_m` to the left of this one, or `null`; see `get_status`.
    #[func]
    fn lane(&mut self, offset_m: f64) -> Option<Gd<Self>> {
        self.attempt(|path| Ok(path.lane(offset_m)?)).map(Self::of)
    }

    /// The route of least curvature that keeps a car on the road, or `null`; see `get_status`.
    /// `widths_m` is as `get_widths_m` gives it, or is one pair for the whole road.
    #[func]
    fn racing_line(&mut self, widths_m: PackedVector2Array, car_width_m: f32) -> Option<Gd<Self>> {
        let line = self.attempt(|path| {
            let mut widths_m: Vec<_> = widths_m.as_slice().iter().map(|it| [it.x, it.y]).collect();
            if let [everywhere] = widths_m[..] {
                widths_m.resize(path.points().len(), everywhere);
            }
            Ok(route::racing_line(path, &widths_m, car_width_m)?)
        });
        line.map(Self::of)
    }

    /// Measures a car on a surface, given by name or id, and plans its fastest run: `speeds_mps` at
    /// each point, `braking_points`, the ideal `time_s`, and the car's `performance`. Measuring is
    /// too slow for every frame. It is empty if refused; see `get_status`.
    #[func]
    fn plan(&mut self, sim: Option<Gd<PhysicsSim>>, surface: Variant) -> VarDictionary {
        let plan = self.attempt(|path| {
            let sim = given(sim, "sim")?;
            let car = (sim.bind())
                .lend(|sim| Ok(Performance::measure(sim.spec(), surface_id(sim, &surface)?)?))?;
            let SpeedPlan { speeds_mps, braking_points, time_s, .. } = SpeedPlan::new(path, &car);
            let fields = serde_json::json!({
                "braking_points": braking_points, "time_s": time_s, "performance": car,
            });
            let mut plan = json::to_dictionary(&fields.to_string())?;
            plan.set("speeds_mps", &PackedFloat32Array::from(speeds_mps).to_variant());
            Ok(plan)
        });
        plan.unwrap_or_default()
    }

    /// Its pace notes in order, each a Dictionary with `text`, `start_m`, `end_m`, `direction`, `grade` and the rest.
    #[func]
    fn get_notes(&self) -> VarArray {
        let notes = self.read(route::pace_notes);
        let fields = json::to_dictionary(&route::PaceNote::list_json(&notes)).unwrap_or_default();
        fields.get_or_nil("notes").try_to().unwrap_or_default()
    }
}

status_methods!(GriplineRoute);

impl GriplineRoute {
    fn of(path: Path) -> Gd<Self> {
        Gd::from_object(Self { path: Some(path), widths_m: PackedArray::new(), failure: None })
    }

    fn reshape(&mut self, make: impl FnOnce() -> Result<(Path, Vec<[f32; 2]>), Failure>) -> i32 {
        if let Some((path, widths_m)) = keep(&mut self.failure, make) {
            self.path = Some(path);
            self.widths_m = widths_m.into_iter().map(Vector2::from_array).collect();
        }
        self.get_status()
    }

    fn attempt<T>(&mut self, action: impl FnOnce(&Path) -> Result<T, Failure>) -> Option<T> {
        const NO_POINTS: &str = "it has no points; call through, along or load_circuit first";
        keep(&mut self.failure, || action(self.path.as_ref().ok_or_else(|| invalid(NO_POINTS))?))
    }

    /// Leaves the status alone. A route with no shape reads as empty.
    fn read<T: Default>(&self, reading: impl FnOnce(&Path) -> T) -> T {
        self.path.as_ref().map(reading).unwrap_or_default()
    }
}

fn to_world(point: Vec2, height_m: f64) -> Vector3 {
    Vector3::from_array(point.to_world(height_m as f32).to_array())
}

fn from_world(point: Vector3) -> Vec2 {
    Vec2::new(point.x.into(), (-point.z).into())
}

fn to_map(points: &PackedVector3Array) -> Vec<Vec2> {
    points.as_slice().iter().copied().map(from_world).collect()
}

fn place(place: Place) -> VarDictionary {
    vdict! { "distance_m" => place.distance_m, "offset_m" => place.offset_m }
}
