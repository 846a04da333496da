//! The ground that cars are compared on: hills of 2 m triangles, with room for each car to circle alone.

pub const CARS: usize = 64;
/// Each car holds this speed and steering angle, so its tyres drive and corner at once.
pub const SPEED_MPS: f32 = 14.0;
pub const STEER_RAD: f32 = 0.07;
pub const CELL_M: f32 = 2.0;
/// Along each side.
pub const CELLS: u32 = 650;
const SPACING_M: f32 = 130.0;

pub struct Hills {
    pub vertices: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
}

impl Hills {
    pub fn new() -> Self {
        let vertex = |index: u32| {
            let [x, z] = [index % (CELLS + 1), index / (CELLS + 1)]
                .map(|it| (it as f32 - (CELLS / 2) as f32) * CELL_M);
            on_hills(x, z)
        };
        let quad = |cell: u32| {
            [[0, CELLS + 1, 1], [1, CELLS + 1, CELLS + 2]]
                .map(|corners| corners.map(|it| cell + cell / CELLS + it))
        };
        Self {
            vertices: (0..(CELLS + 1) * (CELLS + 1)).map(vertex).collect(),
            triangles: (0..CELLS * CELLS).flat_map(quad).collect(),
        }
    }
}

/// Where a car starts, on the ground.
pub fn start(car: usize) -> [f32; 3] {
    let [x, z] = [car % 8, car / 8].map(|place| (place as f32 - 3.5) * SPACING_M);
    on_hills(x, z)
}

/// The pedal that holds about this speed.
pub fn throttle(wanted_mps: f32, speed_mps: f32) -> f32 {
    (0.3 * (wanted_mps + 0.5 - speed_mps)).clamp(0.0, 1.0)
}

fn on_hills(x: f32, z: f32) -> [f32; 3] {
    [x, 1.5 * (x / 20.0).sin() * (z / 25.0).cos(), z]
}
