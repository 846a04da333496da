//! What is asked of a physics space.

use godot::classes::{
    BoxShape3D, PhysicsDirectSpaceState3D, PhysicsRayQueryParameters3D,
    PhysicsShapeQueryParameters3D,
};
use godot::prelude::*;

/// Half the size of the smallest cube that is searched, and the ratio of each size to the one before.
const LEAST_REACH_M: f32 = 3.0;
const GROWTH: f32 = 1.25;
const SIZES: usize = 24;
const MOST_HITS: i32 = 16;
/// A probe looks through this many other bodies.
const MOST_HIDING: usize = 8;

pub struct Hit {
    pub body: Rid,
    pub shape: usize,
    pub point: Vector3,
    pub normal: Vector3,
}

/// A ray and its answer's keys, made once.
pub struct Ray {
    pub parameters: Gd<PhysicsRayQueryParameters3D>,
    keys: [Variant; 4],
}

impl Ray {
    pub fn new() -> Self {
        Self {
            parameters: PhysicsRayQueryParameters3D::new_gd(),
            keys: ["rid", "shape", "position", "normal"].map(|it| it.to_variant()),
        }
    }

    pub fn cast(
        &mut self,
        space: &mut Gd<PhysicsDirectSpaceState3D>,
        [from, to]: [Vector3; 2],
    ) -> Option<Hit> {
        self.parameters.set_from(from);
        self.parameters.set_to(to);
        self.read(&space.intersect_ray(&self.parameters).upcast_any_dictionary())
    }

    /// From what `intersect_ray` gives.
    pub fn read(&self, found: &AnyDictionary) -> Option<Hit> {
        let [body, shape, point, normal] = &self.keys;
        Some(Hit {
            body: found.get(body)?.try_to().ok()?,
            shape: found.get(shape)?.try_to::<u32>().ok()? as usize,
            point: found.get(point)?.try_to().ok()?,
            normal: found.get(normal)?.try_to().ok()?,
        })
    }
}

pub struct Queries {
    pub space: Gd<PhysicsDirectSpaceState3D>,
    pub space_rid: Rid,
    probe: Ray,
    search: Gd<PhysicsShapeQueryParameters3D>,
    cubes: [Option<Gd<BoxShape3D>>; SIZES],
    /// The size and the layers of the last search.
    aim: Option<(usize, u32)>,
}

impl Queries {
    pub fn new(space: Gd<PhysicsDirectSpaceState3D>, space_rid: Rid) -> Self {
        Self {
            space,
            space_rid,
            probe: Ray::new(),
            search: PhysicsShapeQueryParameters3D::new_gd(),
            cubes: Default::default(),
            aim: None,
        }
    }

    pub fn pass_over(&mut self, bodies: impl Iterator<Item = Rid>) {
        self.search.set_exclude(&bodies.collect::<Array<Rid>>());
    }

    /// Sets the cube that is searched, which reaches at least so far from its middle, and gives it.
    pub fn aim(&mut self, middle: Vector3, reach_m: f32, layers: u32) -> Aabb {
        let sizes = std::iter::successors(Some(LEAST_REACH_M), |it| Some(it * GROWTH)).enumerate();
        let (size, half_m) =
            sizes.take(SIZES).find(|it| it.1 >= reach_m || it.0 == SIZES - 1).unwrap_or_default();
        if self.aim.replace((size, layers)) != Some((size, layers)) {
            let cube = self.cubes[size].get_or_insert_with(|| {
                let mut cube = BoxShape3D::new_gd();
                cube.set_size(Vector3::splat(2.0 * half_m));
                cube
            });
            self.search.set_shape_rid(cube.get_rid());
            self.search.set_collision_mask(layers);
        }
        self.search.set_transform(Transform3D::new(Basis::IDENTITY, middle));
        Aabb::new(middle, Vector3::ZERO).grow(half_m)
    }

    /// Some of the bodies in the cube. One that has many triangles there may crowd out the rest.
    pub fn search(&mut self) -> Vec<Rid> {
        let found = self.space.intersect_shape_ex(&self.search).max_results(MOST_HITS).done();
        found.iter_shared().filter_map(|it| it.get("rid")?.try_to().ok()).collect()
    }

    /// Whether a line meets a body.
    pub fn meets(&mut self, body: Rid, line: [Vector3; 2]) -> bool {
        let mut others = Array::new();
        while others.len() < MOST_HIDING {
            self.probe.parameters.set_exclude(&others);
            match self.probe.cast(&mut self.space, line) {
                Some(hit) if hit.body != body => others.push(hit.body),
                hit => return hit.is_some(),
            }
        }
        true
    }
}
