//! Work on every core whose results keep their order, in memory that does not grow with the work.
//!
//! ```text
//! a thread that feeds → batches → the pool
//!                     └→ a slot for each batch's output, in order → this thread, which waits on each
//! ```

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::Failure;
use super::arguments::Jobs;
use super::console::Console;

/// A batch is sized to take about this long: enough to hide what it costs to hand over, and little enough to share evenly.
const BATCH_TIME: Duration = Duration::from_millis(1);
const LARGEST_BATCH: usize = 1000;
/// So many batches for each core may be under way, so that the others go on past a slow one.
const BATCHES_AHEAD: usize = 16;
/// How often the progress bar is kept up while nothing arrives.
const TICK: Duration = Duration::from_millis(100);

/// Gathers items into batches.
pub struct Feeder<T> {
    batch: RefCell<Vec<T>>,
    size: Arc<AtomicUsize>,
    /// False once no more output is wanted.
    dispatch: Box<dyn Fn(Vec<T>) -> bool + Send>,
}

impl<T> Feeder<T> {
    /// Until they end, or no more output is wanted.
    pub fn feed(&self, items: impl Iterator<Item = T>) {
        for item in items {
            self.batch.borrow_mut().push(item);
            let is_full = self.batch.borrow().len() >= self.size.load(Ordering::Relaxed);
            if is_full && !self.hand_over() {
                return;
            }
        }
        self.hand_over();
    }

    /// Sends off a batch before it is full, as is due before waiting for input.
    pub fn hand_over(&self) -> bool {
        let room = Vec::with_capacity(self.size.load(Ordering::Relaxed));
        let batch = self.batch.replace(room);
        batch.is_empty() || (self.dispatch)(batch)
    }
}

/// `work` adds what it makes of an item to its batch's output, and `take` is given each of those in turn.
pub fn run<T: Send + 'static, O: Default + Send + 'static>(
    jobs: Jobs,
    console: &mut Console,
    feed: impl FnOnce(&Feeder<T>) + Send + 'static,
    work: impl Fn(T, &mut O) + Send + Sync + 'static,
    mut take: impl FnMut(O, &mut Console) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let cores = jobs.count();
    let no_threads = |error: &dyn std::error::Error| {
        Failure::Message(format!(
            "cannot start {cores} jobs ({error}); try fewer with --jobs"
        ))
    };
    let pool = rayon_core::ThreadPoolBuilder::new()
        .num_threads(cores)
        .build()
        .map_err(|error| no_threads(&error))?;
    let (slots, in_order) = mpsc::sync_channel(cores * BATCHES_AHEAD);
    let size = Arc::new(AtomicUsize::new(1));
    let work_through = Arc::new(timed(work, size.clone()));
    let dispatch = move |batch: Vec<T>| {
        let (sender, slot) = mpsc::sync_channel(1);
        let work_through = work_through.clone();
        pool.spawn_fifo(move || _ = sender.send((batch.len(), work_through(batch))));
        slots.send(slot).is_ok()
    };
    let feeder = Feeder {
        batch: RefCell::default(),
        size,
        dispatch: Box::new(dispatch),
    };
    let feeding = thread::Builder::new()
        .spawn(move || feed(&feeder))
        .map_err(|error| no_threads(&error))?;
    while let Some(slot) = wait(&in_order, console)? {
        let (count, output) = wait(&slot, console)?.ok_or_else(cut_short)?;
        take(output, console)?;
        console.advance(count);
    }
    // Only here has it surely ended. When the output is no longer wanted, it may be waiting for input.
    feeding.join().map_err(|_| cut_short())
}

fn cut_short() -> Failure {
    Failure::Message("a thread has failed, so the output is cut short".to_owned())
}

/// Works through a batch, and sets the size of later ones by how long that took.
fn timed<T, O: Default>(work: impl Fn(T, &mut O), size: Arc<AtomicUsize>) -> impl Fn(Vec<T>) -> O {
    move |batch| {
        let (start, count, mut output) = (Instant::now(), batch.len(), O::default());
        batch.into_iter().for_each(|item| work(item, &mut output));
        let fitting = count as f64 * BATCH_TIME.div_duration_f64(start.elapsed());
        size.store(
            (fitting as usize).clamp(1, LARGEST_BATCH.min(2 * count)),
            Ordering::Relaxed,
        );
        output
    }
}

/// What has been printed goes out first, as whoever feeds a pipe may be waiting for it.
fn wait<T>(receiver: &Receiver<T>, console: &mut Console) -> Result<Option<T>, Failure> {
    if let Ok(value) = receiver.try_recv() {
        return Ok(Some(value));
    }
    console.flush()?;
    loop {
        match receiver.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) => console.advance(0),
            outcome => return Ok(outcome.ok()),
        }
    }
}
