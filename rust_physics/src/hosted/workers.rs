//! Stepping many hosted cars at once.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, JoinHandle};

use arrayvec::ArrayVec;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::sim::PhysicsSim;
use super::tick::{Job, step_batch};
use crate::error::{Error, ErrorKind};
use crate::vehicle::STEP_HZ;
use crate::world::lockstep::BATCH;

/// Waking a thread takes some tens of microseconds, and so do this many substeps.
const SUBSTEPS_A_THREAD: usize = 128;
/// The cars are cut into a run for each two threads, up to this many.
const MAX_RUNS: usize = 16;
/// About 50 microseconds.
const SPINS: usize = 2048;

/// Steps many hosted cars across cores, to the same bits as one by one.
///
/// The calling thread works too. The others start at the first step that needs them, sleep between
/// steps, and have ended once this is dropped. Where none can start, as on wasm32, the caller does it all.
///
/// ```
/// use gripline::contract::input;
/// use gripline::{PhysicsSim, Workers};
///
/// let mut sims = vec![PhysicsSim::new("coupe")?; 500];
/// let stride = sims[0].input_count();
/// let mut inputs = vec![0.0; sims.len() * stride];
/// let mut outputs = vec![0.0; sims.len() * sims[0].output_count()];
/// for own in inputs.chunks_mut(stride) {
///     own[input::ORIENTATION_W] = 1.0;
///     own[input::STRIDE..].chunks_mut(8).for_each(|wheel| wheel[0] = -1.0);
/// }
///
/// let workers = Workers::default();
/// let refused = workers.step(&mut sims, &inputs, 1.0 / 60.0, &mut outputs)?;
/// assert!(refused.is_empty());
/// # Ok::<(), gripline::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Workers {
    /// The caller's included. 0 is one for each core.
    most_threads: usize,
    helpers: OnceLock<Helpers>,
}

/// See [`Workers::step_with`].
#[doc(hidden)]
#[derive(Debug)]
pub struct Share<'a, Car, Refusal> {
    pub car: &'a mut Car,
    pub inputs: &'a [f32],
    pub outputs: &'a mut [f32],
    pub refusal: Option<Refusal>,
    pub index: usize,
}

/// A pool of our own, since the threads of rayon's global one never end, and a host may unload us.
#[derive(Debug, Default)]
struct Helpers {
    pool: Option<ThreadPool>,
    threads: Vec<JoinHandle<()>>,
}

impl Workers {
    /// The most threads that a step uses.
    pub const MAX_THREADS: usize = 256;

    /// With at most this many threads, counting the caller's, or with 0 one for each core.
    pub const fn new(most_threads: usize) -> Self {
        Self { most_threads, helpers: OnceLock::new() }
    }

    /// [`PhysicsSim::step`] for each car. `inputs` and `outputs` are each cut into one equal share for
    /// each car, in order. Gives the index and the error of each car that was refused, which stops no other.
    ///
    /// It allocates one small job for each thread that it wakes, and nothing for a few cars.
    ///
    /// # Errors
    /// If an array is empty or cannot be cut evenly. No car has then stepped, and the outputs are zero.
    pub fn step(
        &self,
        sims: &mut [PhysicsSim],
        inputs: &[f32],
        dt: f32,
        outputs: &mut [f32],
    ) -> Result<Vec<(usize, Error)>, Error> {
        self.step_with(sims, inputs, dt, outputs, |shares| {
            let mut jobs: ArrayVec<_, BATCH> =
                shares.iter_mut().map(|it| Job::new(it.car, it.inputs, it.outputs)).collect();
            step_batch(&mut jobs, dt);
            let refusals: ArrayVec<_, BATCH> = jobs.into_iter().map(|it| it.refusal).collect();
            shares.iter_mut().zip(refusals).for_each(|(share, it)| share.refusal = it);
        })
    }

    /// As [`Workers::step`], for cars that are kept some other way. `step` gets them a batch at a time, so a thread that the
    /// system holds up keeps few waiting. `dt` only tells how much work there is.
    ///
    /// # Errors
    /// As for [`Workers::step`].
    #[doc(hidden)]
    pub fn step_with<Car: Send, Refusal: Send>(
        &self,
        cars: &mut [Car],
        inputs: &[f32],
        dt: f32,
        outputs: &mut [f32],
        step: impl Fn(&mut [Share<Car, Refusal>]) + Sync,
    ) -> Result<Vec<(usize, Refusal)>, Error> {
        let count = cars.len();
        if count == 0 {
            outputs.fill(0.0);
            return Ok(Vec::new());
        }
        let strides = stride("inputs", inputs.len(), count)
            .and_then(|first| Ok((first, stride("outputs", outputs.len(), count)?)));
        let (input_stride, output_stride) = strides.inspect_err(|_| outputs.fill(0.0))?;

        let helpers = self.helpers(threads_worth_waking(count, dt));
        let threads = 1 + helpers.map_or(0, |(_, wanted)| wanted);
        let run_length = count.div_ceil(threads.div_ceil(2).min(MAX_RUNS));
        let all = Cars { first: 0, cars, inputs, outputs, strides: [input_stride, output_stride] };
        let runs: ArrayVec<_, MAX_RUNS> =
            all.chunks(run_length).map(|it| Mutex::new(it.chunks(BATCH))).collect();
        let refused = Mutex::new(Vec::new());
        // Each thread begins at its own end of a run. So it has much the same cars in each tick, and they stay in its core's cache.
        run(helpers, |thread| {
            let take = |turn: usize| {
                let mut run = lock(&runs[(thread / 2 + turn) % runs.len()]);
                if thread.is_multiple_of(2) { run.next() } else { run.next_back() }
            };
            while let Some(cars) = (0..runs.len()).find_map(take) {
                let mut batch: ArrayVec<_, BATCH> = cars.shares().collect();
                step(&mut batch);
                for Share { outputs, refusal, index, .. } in &mut batch {
                    if let Some(refusal) = refusal.take() {
                        outputs.fill(0.0);
                        lock(&refused).push((*index, refusal));
                    }
                }
            }
        });
        let mut refused = refused.into_inner().unwrap_or_else(PoisonError::into_inner);
        refused.sort_unstable_by_key(|(index, _)| *index);
        Ok(refused)
    }

    /// The pool, and how many of its threads to wake.
    fn helpers(&self, wanted: usize) -> Option<(&ThreadPool, usize)> {
        let helpers =
            (wanted > 0).then(|| self.helpers.get_or_init(|| Helpers::start(self.most_threads)));
        helpers?.pool.as_ref().map(|pool| (pool, wanted.min(pool.current_num_threads())))
    }
}

/// Calls `work` on this thread and on each helper, with that thread's number, and waits for them all.
fn run(helpers: Option<(&ThreadPool, usize)>, work: impl Fn(usize) + Sync) {
    let Some((pool, count)) = helpers else { return work(0) };
    let done = AtomicUsize::new(0);
    let help = || {
        work(pool.current_thread_index().map_or(0, |it| it + 1));
        done.fetch_add(1, Ordering::Relaxed);
    };
    pool.in_place_scope(|scope| {
        (0..count).for_each(|_| scope.spawn(|_| help()));
        work(0);
        // Each has less than a batch left, which is sooner done than this thread could be put to sleep and woken.
        let is_busy = |_: &usize| done.load(Ordering::Relaxed) < count;
        (0..SPINS).take_while(is_busy).chain(0..SPINS / 64).for_each(|_| std::hint::spin_loop());
    });
}

/// Some cars that follow each other, with their shares of the arrays.
struct Cars<'a, Car> {
    first: usize,
    cars: &'a mut [Car],
    inputs: &'a [f32],
    outputs: &'a mut [f32],
    /// Of the inputs, and of the outputs.
    strides: [usize; 2],
}

impl<'a, Car> Cars<'a, Car> {
    fn chunks(self, count: usize) -> impl DoubleEndedIterator<Item = Self> {
        let Self { first, cars, inputs, outputs, strides } = self;
        let arrays = inputs.chunks(count * strides[0]).zip(outputs.chunks_mut(count * strides[1]));
        cars.chunks_mut(count).zip(arrays).enumerate().map(
            move |(index, (cars, (inputs, outputs)))| Self {
                first: first + index * count,
                cars,
                inputs,
                outputs,
                strides,
            },
        )
    }

    fn shares<Refusal>(self) -> impl Iterator<Item = Share<'a, Car, Refusal>> {
        self.chunks(1).map(|Self { first, cars, inputs, outputs, .. }| Share {
            car: &mut cars[0],
            inputs,
            outputs,
            refusal: None,
            index: first,
        })
    }
}

impl Helpers {
    fn start(most_threads: usize) -> Self {
        let total = match most_threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            given => given,
        };
        if total == 1 {
            return Self::default();
        }
        let mut threads = Vec::new();
        let pool = ThreadPoolBuilder::new()
            .num_threads(total.min(Workers::MAX_THREADS) - 1)
            .spawn_handler(|worker| {
                let named = thread::Builder::new().name(format!("gripline-{}", worker.index()));
                named.spawn(|| worker.run()).map(|thread| threads.push(thread))
            })
            .build();
        Self { pool: pool.ok(), threads }
    }
}

impl Drop for Helpers {
    fn drop(&mut self) {
        // The pool only asks its threads to end.
        self.pool = None;
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}

/// Besides the caller's.
fn threads_worth_waking(cars: usize, dt: f32) -> usize {
    let substeps = ((dt * STEP_HZ + 0.5) as usize).max(1);
    (cars.saturating_mul(substeps) / SUBSTEPS_A_THREAD).min(cars / BATCH).saturating_sub(1)
}

fn stride(name: &str, floats: usize, cars: usize) -> Result<usize, Error> {
    if floats > 0 && floats.is_multiple_of(cars) {
        return Ok(floats / cars);
    }
    let message = format!(
        "{name} has {floats} floats; give as many, and at least 1, for each of {cars} cars"
    );
    Err(Error::new(ErrorKind::ShortInput, message))
}

/// A panic in a step reaches the caller through the scope, so its poison says nothing new.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
