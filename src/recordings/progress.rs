//! Opening a long recording takes seconds, so it is a future that pauses between pieces of the
//! work. The page draws in those pauses, and the command line goes straight on.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// The shares of the whole work that go to reading lines, to judging them and to preparing the replay.
pub(super) const READING: f64 = 0.6;
pub(super) const JUDGING: f64 = 0.34;
pub(super) const PREPARING: f64 = 1.0 - READING - JUDGING;

/// A share of the work. All the parts of one share count towards the same total.
#[derive(Clone)]
pub(crate) struct Progress {
    done: Rc<Cell<f64>>,
    share: f64,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            done: Rc::default(),
            share: 1.0,
        }
    }
}

impl Progress {
    /// From 0 to 1.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn done(&self) -> f64 {
        self.done.get()
    }

    pub(super) fn part(&self, fraction: f64) -> Progress {
        Progress {
            done: self.done.clone(),
            share: self.share * fraction,
        }
    }

    /// Counts a fraction of this share as done, and pauses.
    pub(super) async fn made(&self, fraction: f64) {
        self.done.set(self.done.get() + self.share * fraction);
        let mut has_paused = false;
        poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
            true => Poll::Ready(()),
            false => Poll::Pending,
        })
        .await;
    }
}

/// Does the next piece of the work, and gives the result after the last.
pub(crate) fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

pub(super) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}
