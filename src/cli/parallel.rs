//! Shares out work of uneven length among the cores.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// What `work` gives for each number below `count`. They are begun in ascending order.
pub(super) fn map<T: Send + Sync>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let results: Vec<OnceLock<T>> = (0..count).map(|_| OnceLock::new()).collect();
    let taken = AtomicUsize::new(0);
    let worker = || {
        let places = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
        for place in places.take_while(|&it| it < count) {
            results[place].get_or_init(|| work(place));
        }
    };
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(worker))));
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}
