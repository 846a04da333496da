//! The core's shapes for Godot's. Each is built once, and a large one on another thread.

use std::collections::BTreeMap;
use std::task::Poll;
use std::thread::JoinHandle;

use godot::classes::Shape3D;
use godot::prelude::*;
use gripline::GroundShape;

use super::geometry::Geometry;
use super::{Clock, FRESH_S};

/// In triangles: the most work that a tick begins, and the largest shape that it builds by itself.
const TICK_COST: usize = 2000;
/// A large shape is taken up after this long for each triangle, which is three times what it needs. So the tick in which
/// that happens does not depend on the machine.
const WAIT_S: f64 = 2e-6;
/// A shape that must be copied to be compared is left for this long for each triangle.
const COMPARING_S: f64 = 1e-5;
/// A shape that no car has been near for this long is forgotten.
const KEPT_S: f64 = 60.0;

enum Build {
    Running(JoinHandle<Option<GroundShape>>, f64),
    Done(Option<GroundShape>),
}

impl Build {
    fn finish(&mut self) -> Option<GroundShape> {
        let shape = match std::mem::replace(self, Self::Done(None)) {
            Self::Running(thread, _) => thread.join().ok().flatten(),
            Self::Done(shape) => shape,
        };
        *self = Self::Done(shape.clone());
        shape
    }

    fn is_busy(&self) -> bool {
        matches!(self, Self::Running(thread, _) if !thread.is_finished())
    }
}

struct Entry {
    geometry: Geometry,
    revision: u64,
    read_s: f64,
    /// By a hash of the materials that it was given, or 0.
    builds: BTreeMap<u64, Build>,
}

#[derive(Default)]
pub struct Shapes {
    entries: BTreeMap<u64, Entry>,
    /// Of shapes that changed while they were being built.
    outdated: Vec<Build>,
    revisions: u64,
    spent: usize,
}

impl Shapes {
    pub fn begin_tick(&mut self) {
        self.spent = 0;
    }

    /// Counts some work, unless this tick has done its share.
    pub fn afford(&mut self, cost: usize, clock: Clock) -> bool {
        let can = clock.is_urgent || self.spent < TICK_COST;
        self.spent += if can { cost } else { 0 };
        can
    }

    /// A shape's data, and a number that changes whenever that does.
    pub fn read(
        &mut self,
        shape: Rid,
        resource: Option<&Gd<Shape3D>>,
        clock: Clock,
    ) -> (Geometry, u64) {
        let blank = || Entry {
            geometry: Geometry::Unknown,
            revision: 0,
            read_s: f64::MIN,
            builds: BTreeMap::new(),
        };
        let entry = self.entries.entry(shape.to_u64()).or_insert_with(blank);
        let is_copied = resource.is_none() && matches!(entry.geometry, Geometry::Triangles(..));
        let rest_s = if is_copied { entry.geometry.cost() as f64 * COMPARING_S } else { 0.0 };
        if clock.now_s - entry.read_s >= rest_s.max(FRESH_S) {
            let geometry = Geometry::read(shape, resource);
            if geometry != entry.geometry {
                self.revisions += 1;
                entry.revision = self.revisions;
                self.outdated.extend(std::mem::take(&mut entry.builds).into_values());
            }
            (entry.geometry, entry.read_s) = (geometry, clock.now_s);
        }
        (entry.geometry.clone(), entry.revision)
    }

    /// One build of a shape that has been read. `plan` is asked the first time, for the work's cost and the work.
    pub fn build<W: FnOnce() -> Option<GroundShape> + Send + 'static>(
        &mut self,
        shape: Rid,
        key: u64,
        clock: Clock,
        plan: impl FnOnce() -> (usize, W),
    ) -> Poll<Option<GroundShape>> {
        let Some(entry) = self.entries.get_mut(&shape.to_u64()) else { return Poll::Ready(None) };
        let build = entry.builds.entry(key).or_insert_with(|| {
            let (cost, work) = plan();
            self.spent += cost.min(TICK_COST);
            // A web build has no threads.
            if cost <= TICK_COST || cfg!(target_family = "wasm") {
                return Build::Done(work());
            }
            let thread = std::thread::Builder::new().name("gripline ground".into()).spawn(work);
            thread.map_or(Build::Done(None), |it| {
                Build::Running(it, clock.now_s + cost as f64 * WAIT_S)
            })
        });
        match build {
            Build::Running(_, due_s) if clock.now_s < *due_s && !clock.is_urgent => Poll::Pending,
            _ => Poll::Ready(build.finish()),
        }
    }

    pub fn sweep(&mut self, clock: Clock) {
        self.outdated.retain(Build::is_busy);
        self.entries.retain(|_, it| {
            clock.now_s - it.read_s < KEPT_S || it.builds.values().any(Build::is_busy)
        });
    }
}

impl Drop for Shapes {
    /// Godot may be about to unload the code that the threads run.
    fn drop(&mut self) {
        let builds = self.entries.values_mut().flat_map(|it| it.builds.values_mut());
        builds.chain(&mut self.outdated).for_each(|it| _ = it.finish());
    }
}
