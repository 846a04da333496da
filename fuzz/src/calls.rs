//! The C functions in any order, with any arguments that keep the header's promises about memory. Each byte
//! picks a function or one of its arguments.

use std::cell::RefCell;
use std::ffi::{CStr, c_char};
use std::ptr;

use gripline::math::Random;
use gripline::{Error, PhysicsSim, Rig};
use gripline_abi::Status;

type Function = (&'static str, fn(&mut Host) -> i32);

#[allow(unused_unsafe)]
const FUNCTIONS: &[Function] = include!(concat!(env!("OUT_DIR"), "/functions.rs"));

/// No count is over this, and each buffer has room for its square, as a count times a stride needs.
const MOST: usize = 512;
const COUNTS: [usize; 12] = [0, 1, 2, 3, 4, 12, 16, 32, 54, 64, 300, MOST];
const NUMBERS: [f64; 12] =
    [0.0, 0.004, 0.004, 0.02, 0.02, 0.3, 1.0, -1.0, 30.0, 1e30, f64::NAN, f64::INFINITY];
const TEXTS: [(&str, &CStr); 35] = [
    ("car", c"kart"),
    ("car", c"boxtruck"),
    ("changes", cr#"{"body.mass_kg": 900}"#),
    ("circuit", c"test_loop"),
    ("surface", c"ice"),
    ("shelf", c"cars"),
    ("description", cr#"{"shape": "plane"}"#),
    ("description", cr#"{"shape": "mesh", "kind": "loose"}"#),
    ("options", c""),
    ("setup", cr#"{"version": 1, "venue": "test_loop", "rules": {"contact": "hosted"}, "seats": [{}]}"#),
    ("settings", cr#"{"pace": 0.5}"#),
    ("setup", cr#"{"version": 1, "path": {"points": [[0, 0], [0, 90], [40, 120]]}}"#),
    ("setup", cr#"{"version": 1, "venue": "bowl", "seats": [{"count": 2}]}"#),
    ("setup", cr#"{"version": 1, "venue": "stadium", "seats": [{}, {"driver": "bot"}]}"#),
    ("setup", cr#"{"version": 1, "venue": "test_loop", "rules": {"countdown_s": 0}, "seats": [{}]}"#),
    ("setup", cr#"{"version": 1, "venue": {"course": {"blocks": [{"length_m": 2}]}}, "rules": {"countdown_s": 0}, "seats": [{"driver": "bot"}]}"#),
    ("setup", cr#"{"version": 1, "rules": "none", "venue": {"course": {"start": {"position": [0, 0, 0]}}}, "seats": [{}]}"#),
    ("setup", cr#"{"version": 1, "rules": "none", "seats": []}"#),
    ("setup", cr#"{"version": 1, "venue": "rampyard", "seats": [{"count": 2}]}"#),
    ("command", cr#"{"command": "add_wall", "points": [[-9, 2], [9, 2]], "height_m": 0.5}"#),
    ("command", cr#"{"command": "add_prop", "position": [0, 3, 0], "mass_kg": 0.1, "points": [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]]}"#),
    ("command", cr#"{"command": "add_platform", "position": [0, 0], "size_m": [6, 0.3, 6], "velocity": [0, 1, 0]}"#),
    ("command", cr#"{"command": "set_motion", "seat": 0, "position": [0, 1, 0], "velocity": [0, -90, 0]}"#),
    ("command", cr#"{"command": "record"}"#),
    ("command", cr#"{"command": "rematch"}"#),
    ("command", cr#"{"command": "pause"}"#),
    ("command", cr#"{"command": "seek", "tick": 3}"#),
    ("command", cr#"{"command": "spawn", "driver": "bot"}"#),
    ("command", cr#"{"command": "remove_car", "seat": 0}"#),
    ("command", cr#"{"command": "respawn", "seat": 0, "speed_mps": 90}"#),
    ("command", cr#"{"command": "change_car", "seat": 0, "car": "van"}"#),
    ("command", cr#"{"command": "set_health", "seat": 0, "part": "engine", "health": 0}"#),
    ("command", cr#"{"command": "add_prop", "position": [0, 3], "mass_kg": 9, "radius_m": 1}"#),
    ("command", cr#"{"command": "remove", "id": 1}"#),
    ("", c"\xff{"),
];

struct Host {
    choices: std::vec::IntoIter<u8>,
    /// Each with the name of the parameter that it came out of.
    handles: Vec<(&'static str, u64)>,
    /// What this call may write a handle to.
    made: Option<(&'static str, Box<u64>)>,
    list: Vec<u64>,
    inputs: Vec<f32>,
    points: Vec<f64>,
    /// One for each argument that is written to, so that none overlap.
    spare: [Vec<u64>; 6],
    taken: usize,
    /// The last packet and the last text that came out.
    packet: Vec<u8>,
    size: Box<usize>,
    text: Vec<u8>,
}

trait Argument {
    fn of(host: &mut Host, name: &'static str, choice: usize) -> Self;
}

impl Host {
    fn new() -> Self {
        let ring =
            |index: usize| 60.0 * (0.5 * (index / 2) as f64 + 1.57 * (index % 2) as f64).sin();
        Self {
            choices: Vec::new().into_iter(),
            handles: Vec::new(),
            made: None,
            list: vec![0; MOST],
            inputs: vec![0.0; MOST * MOST],
            points: (0..4 * MOST).map(ring).collect(),
            spare: std::array::from_fn(|_| vec![0; MOST * MOST]),
            taken: 0,
            packet: vec![0; 1 << 16],
            size: Box::new(0),
            text: vec![0; MOST + 1],
        }
    }

    fn give<T: Argument>(&mut self, name: &'static str) -> T {
        let choice = self.choices.next().unwrap_or(1);
        T::of(self, name, choice.into())
    }

    fn room<T>(&mut self, choice: usize) -> *mut T {
        self.taken += 1;
        if choice == 0 { ptr::null_mut() } else { self.spare[self.taken - 1].as_mut_ptr().cast() }
    }
}

macro_rules! arguments {
    ($($type:ty: |$host:pat_param, $name:pat_param, $choice:ident| $value:expr;)*) => {$(
        impl Argument for $type {
            fn of($host: &mut Host, $name: &'static str, $choice: usize) -> Self {
                $value
            }
        }
    )*};
}

arguments! {
    // Mostly a handle of the right kind, which may have been freed.
    u64: |host, name, choice| {
        let fits = |it: &&(&str, u64)| choice < 16 || it.0 == name || ["first", "second"].contains(&name);
        let found: Vec<_> = host.handles.iter().rev().filter(fits).collect();
        found.get(choice % found.len().clamp(1, 3)).map_or(choice as u64, |it| it.1)
    };
    usize: |host, name, choice| match name {
        "size" if choice > 16 => (*host.size).min(host.packet.len()),
        _ if choice > 128 => if name.starts_with("control") { 16 } else { MOST },
        _ => COUNTS[choice % COUNTS.len()],
    };
    u32: |_, name, choice| match choice {
        _ if name == "threads" => choice as u32 % 3,
        255 => u32::MAX,
        128.. => choice as u32 % 2,
        _ => choice as u32 % 24,
    };
    i32: |_, _, choice| [0, 0, 0, 1, -1, 5, 64, i32::MIN][choice % 8];
    f32: |_, _, choice| NUMBERS[choice % NUMBERS.len()] as f32;
    f64: |_, _, choice| NUMBERS[choice % NUMBERS.len()];
    *const c_char: |host, name, choice| {
        let found: Vec<_> = TEXTS.iter().filter(|it| choice < 16 || it.0 == name).collect();
        match found.get(choice % found.len().max(1)) {
            _ if choice == 0 => ptr::null(),
            Some((_, text)) => text.as_ptr(),
            None => TEXTS[host.handles.len() % TEXTS.len()].1.as_ptr(),
        }
    };
    *const f32: |host, _, choice| {
        if choice < 64 {
            host.inputs[choice] = NUMBERS[host.handles.len() % NUMBERS.len()] as f32;
        }
        if choice == 0 { ptr::null() } else { host.inputs.as_ptr() }
    };
    *const f64: |host, _, choice| if choice == 0 { ptr::null() } else { host.points.as_ptr() };
    *const u8: |host, _, choice| if choice == 0 { ptr::null() } else { host.packet.as_ptr() };
    *const u32: |host, _, choice| host.room::<u32>(choice).cast_const();
    *const u64: |host, _, choice| {
        host.list.iter_mut().zip(host.handles.iter().cycle().skip(choice)).for_each(|(place, it)| *place = it.1);
        if choice == 0 { ptr::null() } else { host.list.as_ptr() }
    };
    *mut u64: |host, name, choice| match &mut host.made {
        place @ None if choice > 0 => &raw mut *place.insert((name, Box::new(0))).1,
        _ => host.room(choice),
    };
    *mut usize: |host, name, choice| if name == "size" && choice > 0 { &raw mut *host.size } else { host.room(choice) };
    *mut u8: |host, _, choice| if choice == 0 { ptr::null_mut() } else { host.packet.as_mut_ptr() };
    *mut c_char: |host, _, choice| if choice == 0 { ptr::null_mut() } else { host.text.as_mut_ptr().cast() };
    *mut f32: |host, _, choice| host.room(choice);
    *mut f64: |host, _, choice| host.room(choice);
    *mut u32: |host, _, choice| host.room(choice);
    *mut i32: |host, _, choice| host.room(choice);
}

/// Each makes a car and a match, calls everything that makes a handle, and then goes on at random.
pub fn sequences() -> Vec<Vec<u8>> {
    let place = |name: &str| FUNCTIONS.iter().position(|it| it.0 == name).unwrap_or(0) as u8;
    let sequence = |seed: u64| {
        let mut random = Random::new(seed);
        let first = [
            place("gripline_sim_new"),
            200,
            200,
            place("gripline_match_new"),
            204 + seed as u8,
            200,
        ];
        first.into_iter().chain((0..600).map(|_| random.bits() as u8)).collect()
    };
    (0..6).map(sequence).collect()
}

pub fn sequence(bytes: &[u8]) -> Result<(), Error> {
    thread_local!(static HOST: RefCell<Host> = RefCell::new(Host::new()));
    thread_local!(static RESTING: Vec<f32> = {
        let mut rig = Rig::new(PhysicsSim::new("kart").expect("it is built in"));
        _ = rig.step(&gripline::Controls::default());
        rig.inputs().to_vec()
    });
    HOST.with_borrow_mut(|host| {
        host.inputs[..MOST].fill(0.0);
        RESTING.with(|resting| host.inputs[..resting.len()].copy_from_slice(resting));
        (host.choices, *host.size) = (Vec::from(bytes).into_iter(), 0);
        while let Some(choice) = host.choices.next() {
            let (name, call) = FUNCTIONS[usize::from(choice) % FUNCTIONS.len()];
            host.taken = 0;
            let status = call(host);
            assert_ne!(status, Status::Internal.code(), "{name} panicked");
            let made = host.made.take().filter(|_| status == 0);
            host.handles.extend(made.map(|(kind, handle)| (kind, *handle)));
        }
        for handle in std::mem::take(&mut host.handles) {
            host.handles = vec![handle];
            for (_, free) in FUNCTIONS.iter().filter(|it| it.0.ends_with("_free")) {
                free(host);
            }
        }
        host.handles.clear();
    });
    Ok(())
}
