//! A step allocates nothing.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use gripline::Controls;
use gripline::contract::surface;

use crate::driving::*;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

pub fn allocations(work: impl FnOnce()) -> u64 {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn a_step_allocates_nothing_from_the_first() {
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1, "the counter works");
    for car in every_car() {
        let mut rig = rig(car, &[]).at_hz(60.0);
        rig.position.y += 1.0;
        let count = allocations(|| {
            rig.hold(12.0, Controls { steer: 0.02, ..FLAT_OUT });
            rig.sim.resync();
            rig.hold(8.0, FULL_BRAKE);
            rig.place(1.0, 20.0).unwrap();
            rig.hold(1.0, HANDBRAKE);
            rig.sim.clone().step(rig.inputs(), 0.01, &mut [0.0; 6]).unwrap();
        });
        assert_eq!(count, 0, "{car}");

        rig.change(r#"{"engine": "v12", "gearbox": "auto", "assists": "arcade"}"#).unwrap();
        rig.surface = surface::MUD as u8;
        assert_eq!(allocations(|| rig.hold(2.0, FLAT_OUT)), 0, "{car}, as its parts change");
    }
}

#[test]
fn a_race_allocates_nothing() {
    use gripline::contract::record_kind;

    use crate::game::{Play, race};

    let seats = serde_json::json!([{ "driver": "racer" }, { "driver": "commuter" }, { "driver": "tourist" }]);
    let (mut game, mut out) = (race("parkland".into(), 9, seats), vec![0.0; 8192]);
    let mut drive = |game: &mut gripline::Match, seconds: u32| {
        for _ in 0..60 * seconds {
            game.advance(&[], 1.0 / 60.0).unwrap();
            (0..=record_kind::EVENTS).for_each(|kind| _ = game.read(kind, &mut out).unwrap());
        }
    };
    drive(&mut game, 10);
    game.play(0.0, &[]);
    assert_eq!(allocations(|| drive(&mut game, 120)), 0);
}

#[test]
fn cars_that_hit_walls_and_each_other_allocate_nothing() {
    use gripline::contract::event_kind;

    for contact in ["flat", "solid"] {
        let seats = serde_json::json!([{ "car": "brawler", "driver": "racer", "count": 12 }]);
        let setup = serde_json::json!({
            "version": 1, "venue": "bowl", "rules": { "mode": "derby", "contact": contact }, "seats": seats,
        });
        let (mut game, mut impacts) = (gripline::Match::new(&setup.to_string()).unwrap(), 0);
        game.advance(&[], 20.0).unwrap();
        game.events().for_each(drop);
        let count = allocations(|| {
            for _ in 0..120 * 20 {
                game.tick(&[]).unwrap();
                impacts += game.events().filter(|it| it.kind == event_kind::IMPACT).count();
            }
        });
        assert!(count == 0 && impacts > 20, "{contact}: {count} allocations, {impacts} impacts");
    }
}

#[test]
fn a_hosted_crash_allocates_nothing() {
    use gripline::contract::{contact_input_index, output, wheel_input_index};

    let mut rig = rig("rally", &[]);
    rig.hold(0.1, COAST);
    let (mut inputs, mut outputs) = (rig.inputs().to_vec(), rig.outputs().to_vec());
    inputs.resize(contact_input_index(4, 1, 0), 0.0);
    inputs[wheel_input_index(4, 0)] = 1.0;
    inputs[contact_input_index(4, 0, 0)..][..7]
        .copy_from_slice(&[0.5, 0.5, -2.0, 0.0, 0.0, 1.0, 40.0]);
    let count = allocations(|| {
        rig.sim.step(&inputs, 0.01, &mut outputs).unwrap();
        black_box(rig.sim.dents());
    });
    assert_eq!((count, outputs[output::WRECKED]), (0, 1.0));
}
