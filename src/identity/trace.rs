//! Version 1 of the hash by which a link notices that its run now goes differently.
//!
//! The simulator folds each step's time, nodes, and kind of message or timer into its fingerprint.
//! Kinds and timers count by their places in the algorithm's lists, so those lists keep their order.

use crate::sim::{Run, Sim};

/// The hash covers the run until this long after its last event, or for this many steps.
const HASHED_TIMEOUTS: u64 = 4;
const HASHED_STEPS: u64 = 100_000;

/// Folds one more number into a running hash. The seeds of random streams come from it too.
#[inline]
pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(23) ^ value).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

pub(crate) fn trace_hash(run: &Run) -> u32 {
    // A link is opened before its program has run.
    if run.program().is_some() {
        return 0;
    }
    let mut sim = Sim::new(&run.setup);
    let last_event = run.events.last().map_or(0, |event| event.at);
    let horizon = last_event + HASHED_TIMEOUTS * sim.timeout();
    while sim.position().step < HASHED_STEPS
        && !sim.is_cut_short()
        && sim.step(&run.events, horizon)
    {}
    (sim.fingerprint() >> 32) as u32
}
