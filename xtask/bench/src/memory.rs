//! How much memory a car and a match hold, by counting what is allocated.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use gripline::{CarSpec, PhysicsSim};

use crate::Outcome;
use crate::race::{race, ring};

thread_local!(static HELD: Cell<isize> = const { Cell::new(0) });
thread_local!(static PEAK: Cell<isize> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes on to the system's allocator as it came.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size().cast_signed());
        PEAK.set(PEAK.get().max(HELD.get()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size().cast_signed());
        unsafe { System.dealloc(block, layout) }
    }
}

/// What this thread has allocated and not freed.
pub fn held_bytes() -> isize {
    HELD.get()
}

/// The most that `work` held at once on this thread, in megabytes.
pub fn peak_mb<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let before = HELD.get();
    PEAK.set(before);
    let result = work();
    ((PEAK.get() - before) as f64 / 1e6, result)
}

pub fn run(car: &CarSpec) -> Outcome {
    let (sim, before) = (PhysicsSim::from_spec(car)?, held_bytes());
    let copy = Box::new(sim.clone());
    println!("A hosted car's own state takes {} bytes.", held_bytes() - before);
    drop(copy);

    let mut game = race(car, &ring(22), 24)?;
    game.advance(&[], 60.0)?;
    let length_km = game.circuit().map_or(0.0, |it| it.centre().length_m() / 1000.0);
    let size_mb = (held_bytes() - before) as f64 / 1e6;
    println!("A race of 24 on {length_km:.1} km holds {size_mb:.1} MB after a minute.");
    Ok(())
}
