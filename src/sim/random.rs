//! Seeded randomness that is the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub(super) use crate::identity::trace::mix;
use crate::protocol::{Id, Millis};

/// Each node and link has its own stream, so that one more draw in one place moves no other.
#[derive(Clone)]
pub(crate) struct Stream(Pcg32);

impl Stream {
    pub fn new(seed: u64) -> Stream {
        Stream(Pcg32::seed_from_u64(seed))
    }

    pub(super) fn for_node(seed: u64, node: Id) -> Stream {
        Stream::new(mix(mix(1, seed), node.into()))
    }

    pub(super) fn for_link(seed: u64, from: Id, to: Id) -> Stream {
        Stream::new(mix(mix(mix(2, seed), from.into()), to.into()))
    }

    /// Both ends included. The range must be narrower than 2³².
    #[inline]
    pub fn between(&mut self, low: Millis, high: Millis) -> Millis {
        if low == high {
            return low;
        }
        low + ((u64::from(self.0.next_u32()) * (high - low + 1)) >> 32)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.between(0, last as u64) as usize);
        }
    }

    #[inline(always)]
    pub fn chance(&mut self, probability: f64) -> bool {
        probability > 0.0 && f64::from(self.0.next_u32()) < probability * 4_294_967_296.0
    }
}
