//! Long work in short pieces, so that its caller can show progress between them, or stop.
//!
//! The work is an `async` block that no runtime drives: it reads as plain loops, and pauses
//! wherever it awaits [`Pace::tick`].

use std::cell::Cell;
use std::future::poll_fn;
use std::panic::resume_unwind;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use serde::Serialize;

/// A tick is about one transition, so a piece takes around a millisecond.
const TICKS_PER_PIECE: usize = 4_096;

/// How far a job has got.
#[derive(Clone, Copy, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Progress {
    /// States found, or points or runs measured.
    pub done: usize,
    /// How much of its memory, or of its list of runs, it has used: from 0 to 1.
    pub share: f64,
    /// How many random walks a search has taken.
    pub walks: usize,
}

/// The work's side of a [`Job`].
#[derive(Default)]
pub(crate) struct Pace {
    ticks: Cell<usize>,
    progress: Cell<Progress>,
}

impl Pace {
    /// Counts work done, and pauses if that ends a piece.
    pub fn tick(&self, work: usize) -> impl Future<Output = ()> {
        self.ticks.set(self.ticks.get() + work);
        poll_fn(|_| {
            if self.ticks.get() < TICKS_PER_PIECE {
                return Poll::Ready(());
            }
            self.ticks.set(0);
            Poll::Pending
        })
    }

    pub fn report(&self, done: usize, share: f64) {
        let walks = self.progress.get().walks;
        self.progress.set(Progress { done, share, walks });
    }

    pub fn report_walks(&self, walks: usize) {
        let progress = self.progress.get();
        self.progress.set(Progress { walks, ..progress });
    }

    pub fn count_walk(&self) {
        self.report_walks(self.progress.get().walks + 1);
    }

    /// Does some work to its end, on a thread whose progress nobody shows.
    pub fn unwatched<T>(work: impl AsyncFnOnce(&Pace) -> T) -> T {
        let pace = Pace::default();
        let mut work = pin!(work(&pace));
        loop {
            let context = &mut Context::from_waker(Waker::noop());
            if let Poll::Ready(result) = work.as_mut().poll(context) {
                return result;
            }
        }
    }
}

/// Does `work(0)`, `work(1)` and so on, each on a thread of its own where there are threads.
pub(super) fn in_parallel<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if cfg!(target_arch = "wasm32") {
        return (0..threads).map(work).collect();
    }
    std::thread::scope(|scope| {
        let work = &work;
        let others: Vec<_> = (1..threads)
            .map(|it| scope.spawn(move || work(it)))
            .collect();
        let others = others
            .into_iter()
            .map(|it| it.join().unwrap_or_else(|it| resume_unwind(it)));
        [work(0)].into_iter().chain(others).collect()
    })
}

/// Dropping it cancels the work. One job can await another, and then pauses when that does.
pub(crate) struct Job<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    pace: Rc<Pace>,
}

impl<T> Future for Job<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<T> {
        self.work.as_mut().poll(context)
    }
}

impl<T> Job<T> {
    pub fn new(work: impl AsyncFnOnce(&Pace) -> T + 'static) -> Job<T> {
        let pace = Rc::new(Pace::default());
        let shared = Rc::clone(&pace);
        let work = Box::pin(async move { work(&shared).await });
        Job { work, pace }
    }

    /// Does one piece. After it has given the result, it must not be called again.
    pub fn advance(&mut self) -> Option<T> {
        let context = &mut Context::from_waker(Waker::noop());
        match Pin::new(self).poll(context) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    pub fn progress(&self) -> Progress {
        self.pace.progress.get()
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }
}
